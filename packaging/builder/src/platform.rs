//! The system that is built for, and the names of its files.

use std::process::Command;

use crate::{Result, output, setting, tool};

/// The number changes only if the C interface is ever broken.
pub const SONAME: &str = "libdestrier.so.0";
pub const INSTALL_NAME: &str = "@rpath/libdestrier.dylib";

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Elf,
    Macos,
    Mingw,
    Msvc,
}

pub struct Platform {
    pub system: System,
    pub processor: String,
    /// What to tell Cargo, if its default will not do.
    target: Option<String>,
    pub command: &'static str,
    pub shared: &'static str,
    /// On Windows, what a program links with in order to use the shared library.
    pub import_library: Option<&'static str>,
    pub static_library: &'static str,
    /// What goes with the static library. The first flag drops what a program does not call.
    pub link_flags: &'static str,
}

impl Platform {
    /// That of `RUST_TARGET`, or else that of the C compiler.
    pub fn detect() -> Result<Self> {
        use System::*;
        let named = setting("RUST_TARGET");
        let machine = named.clone().map_or_else(|| output(cc().arg("-dumpmachine")), Ok)?;
        let processor = machine.split('-').next().unwrap_or_default().replace("arm64", "aarch64");
        let is = |word| machine.contains(word);
        let (system, suffix, shared, import_library, link_flags) = if is("msvc") {
            let libraries = "ntdll userenv ws2_32 dbghelp";
            (Msvc, "pc-windows-msvc", "destrier.dll", Some("destrier.dll.lib"), libraries)
        } else if is("mingw") || is("windows") {
            (Mingw, "pc-windows-gnu", "destrier.dll", Some("libdestrier.dll.a"), "")
        } else if is("apple") {
            (Macos, "apple-darwin", "libdestrier.dylib", None, "-Wl,-dead_strip")
        } else {
            (Elf, "", "libdestrier.so", None, "-Wl,--gc-sections -lpthread -ldl -lm")
        };
        Ok(Self {
            system,
            // On Windows and macOS, Rust's default need not suit the C compiler.
            target: named.or((system != Elf).then(|| format!("{processor}-{suffix}"))),
            processor,
            command: if import_library.is_some() { "destrier.exe" } else { "destrier" },
            shared,
            import_library,
            static_library: if system == Msvc { "destrier.lib" } else { "libdestrier.a" },
            link_flags,
        })
    }

    pub fn cargo(&self, subcommand: &str, profile: &str) -> Command {
        let mut cargo = tool("CARGO", "cargo");
        cargo.args([subcommand, "--profile", profile]);
        cargo.args(self.target.iter().map(|target| format!("--target={target}")));
        // Cargo would look for a job server that make does not give it.
        cargo.env_remove("MAKEFLAGS").env_remove("MFLAGS");
        if self.system == System::Macos {
            cargo.env("MACOSX_DEPLOYMENT_TARGET", oldest_macos());
        }
        cargo
    }

    /// The directory where Cargo leaves its files.
    pub fn made_by_cargo(&self, profile: &str) -> String {
        let directory = setting("CARGO_TARGET_DIR").unwrap_or("target".into());
        format!("{directory}/{}/{profile}", self.target.as_deref().unwrap_or("."))
    }
}

pub fn cc() -> Command {
    tool("CC", "cc")
}

/// Left alone, the C compiler would build for its own version of macOS, and Rust for an older one.
pub fn oldest_macos() -> String {
    setting("MACOSX_DEPLOYMENT_TARGET").unwrap_or("11.0".into())
}
