//! The installed tree, and the files that describe the libraries to pkg-config, CMake and make.

use std::{env, fs, path};

use crate::platform::{INSTALL_NAME, Platform, SONAME, System};
use crate::{Result, clear, setting, write};

enum Content {
    /// A copy of this file.
    Data(String),
    Program(String),
    Text(String),
    Link(String),
}

pub fn install(platform: &Platform, out: &str) -> Result {
    let read = |path| fs::read(path).map_err(|error| format!("cannot read {path}: {error}"));
    for (path, content) in &tree(platform, out)? {
        println!("install {path}");
        clear(path)?;
        match content {
            Content::Data(from) | Content::Program(from) => write(path, &read(from)?)?,
            Content::Text(text) => write(path, text.as_bytes())?,
            #[cfg(unix)]
            Content::Link(to) => std::os::unix::fs::symlink(to, path)?,
            #[cfg(windows)]
            Content::Link(to) => std::os::windows::fs::symlink_file(to, path)?,
        }
        #[cfg(unix)]
        if !matches!(content, Content::Link(_)) {
            let mode = if matches!(content, Content::Program(_)) { 0o755 } else { 0o644 };
            fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))?;
        }
    }
    Ok(())
}

pub fn uninstall(platform: &Platform, out: &str) -> Result {
    for (path, _) in tree(platform, out)? {
        println!("uninstall {path}");
        if fs::symlink_metadata(&path).is_ok() {
            fs::remove_file(&path).map_err(|error| format!("cannot remove {path}: {error}"))?;
        }
        // Our own directories go with their last file.
        let (directory, _) = path.rsplit_once('/').unwrap_or_default();
        if directory.ends_with("/cmake/destrier") || directory.ends_with("/course") {
            let _ = fs::remove_dir(directory);
        }
    }
    Ok(())
}

/// Tells make and CMake what the files in `out` will be. The latter is not at the top of `out`,
/// where `find_package` would take it for an installation.
pub fn describe(platform: &Platform, out: &str) -> Result {
    let Platform { command, shared, static_library, link_flags, .. } = platform;
    let exe = command.trim_start_matches("destrier");
    let variables = format!(
        "EXE := {exe}\nSHARED := $(OUT)/{shared}\nSTATIC := $(OUT)/{static_library}\n\
         LINK_FLAGS := {link_flags}\nVERSION := {}\n",
        version()?
    );
    write(&format!("{out}/package/platform.mk"), variables.as_bytes())?;
    let (out, include) = (absolute(out)?, absolute("include")?);
    let shared = format!("{out}/{}", if platform.system == System::Elf { SONAME } else { shared });
    let config = cmake_config(platform, &format!("{out}/package"), &include, &out, &shared);
    write(&format!("{out}/package/targets.cmake"), config.as_bytes())
}

/// Each installed file. Installing and uninstalling walk this one list, so neither can miss one.
fn tree(platform: &Platform, out: &str) -> Result<Vec<(String, Content)>> {
    let prefix = absolute(&env::var("PREFIX")?)?;
    let directory = |name, usual| absolute(&setting(name).unwrap_or(format!("{prefix}/{usual}")));
    let (bin, lib) = (directory("BINDIR", "bin")?, directory("LIBDIR", "lib")?);
    let (include, version) = (directory("INCLUDEDIR", "include")?, version()?);
    let built = |name: &str| format!("{out}/{name}");

    let mut files = headers("include", &include)?;
    files.push((format!("{bin}/{}", platform.command), Content::Program(built(platform.command))));
    for name in [platform.static_library].into_iter().chain(platform.import_library) {
        files.push((format!("{lib}/{name}"), Content::Data(built(name))));
    }
    let (shared, source) = match platform.system {
        System::Mingw | System::Msvc => (format!("{bin}/{}", platform.shared), platform.shared),
        System::Macos => (format!("{lib}/{}", platform.shared), platform.shared),
        System::Elf => {
            let name = format!("libdestrier.so.{version}");
            files.push((format!("{lib}/libdestrier.so"), Content::Link(SONAME.into())));
            files.push((format!("{lib}/{SONAME}"), Content::Link(name.clone())));
            (format!("{lib}/{name}"), SONAME)
        }
    };
    files.push((shared.clone(), Content::Program(built(source))));

    // A directory under the prefix is named through it, so that pkg-config can follow a moved tree.
    let for_pkg_config = |path: &str| match path.strip_prefix(&format!("{prefix}/")) {
        Some(rest) => format!("${{prefix}}/{}", escape(rest, " #\"'")),
        None => escape(path, " #\"'"),
    };
    let pkg_config = include_str!("../destrier.pc.in")
        .replace("@PREFIX@", &setting("PC_PREFIX").unwrap_or(for_pkg_config(&prefix)))
        .replace("@LIBDIR@", &for_pkg_config(&lib))
        .replace("@INCLUDEDIR@", &for_pkg_config(&include))
        .replace("@RUN_PATH@", if platform.system == System::Macos { RUN_PATH } else { "" })
        .replace("@LINK_FLAGS@", platform.link_flags)
        .replace("@VERSION@", &version);
    files.push((format!("{lib}/pkgconfig/destrier.pc"), Content::Text(pkg_config)));

    let package = format!("{lib}/cmake/destrier");
    let config = cmake_config(platform, &package, &include, &lib, &shared);
    let is_wide = platform.processor.contains("64") || platform.processor == "s390x";
    let versions = include_str!("../destrier-config-version.cmake.in")
        .replace("@POINTER_SIZE@", if is_wide { "8" } else { "4" })
        .replace("@VERSION@", &version);
    files.push((format!("{package}/destrier-config.cmake"), Content::Text(config)));
    files.push((format!("{package}/destrier-config-version.cmake"), Content::Text(versions)));

    let stage = absolute(&setting("DESTDIR").unwrap_or_default())?;
    Ok(files.into_iter().map(|(path, content)| (format!("{stage}{path}"), content)).collect())
}

const RUN_PATH: &str = " -Wl,-rpath,${libdir}";

fn headers(from: &str, to: &str) -> Result<Vec<(String, Content)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name().display().to_string();
        let (from, to) = (format!("{from}/{name}"), format!("{to}/{name}"));
        if path::Path::new(&from).is_dir() {
            files.extend(headers(&from, &to)?);
        } else if name.ends_with(".h") || name.ends_with(".hpp") {
            files.push((to, Content::Data(from)));
        }
    }
    Ok(files)
}

/// `here` is the directory of the file itself.
fn cmake_config(platform: &Platform, here: &str, include: &str, lib: &str, shared: &str) -> String {
    let soname = if platform.system == System::Macos { INSTALL_NAME } else { SONAME };
    let import_library = platform.import_library.map(|name| format!("{lib}/{name}"));
    let static_library = format!("{lib}/{}", platform.static_library);
    let paths =
        [here, include, shared, &static_library, import_library.as_deref().unwrap_or(shared)];
    let mut text = include_str!("../destrier-config.cmake.in").to_owned();
    for (name, path) in ["HERE", "INCLUDEDIR", "SHARED", "STATIC", "IMPLIB"].iter().zip(paths) {
        text = text.replace(&format!("@{name}@"), &escape(path, "\"$"));
    }
    text.replace("@SONAME@", soname).replace("@LINK_FLAGS@", &platform.link_flags.replace(' ', ";"))
}

/// Puts a backslash before each of `special`, and before each backslash.
fn escape(text: &str, special: &str) -> String {
    let escaped = |c| if c == '\\' || special.contains(c) { vec!['\\', c] } else { vec![c] };
    text.chars().flat_map(escaped).collect()
}

/// An empty path stays empty. Some shells leave the tilde of `PREFIX=~/.local` to us.
fn absolute(path: &str) -> Result<String> {
    let path = match path.strip_prefix('~') {
        Some(rest) if rest.is_empty() || rest.starts_with('/') => env::var("HOME")? + rest,
        _ if path.is_empty() || path.starts_with('/') => path.into(),
        _ => path::absolute(path)?.display().to_string(),
    };
    Ok(path.replace(path::MAIN_SEPARATOR, "/").trim_end_matches('/').into())
}

fn version() -> Result<String> {
    let manifest = fs::read_to_string("Cargo.toml")?;
    let quoted = manifest.lines().find_map(|line| line.strip_prefix("version = "));
    Ok(quoted.ok_or("Cargo.toml has no version")?.trim_matches('"').into())
}
