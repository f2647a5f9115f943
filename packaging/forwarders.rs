//! The part of `build.rs` that makes the static library of Windows and macOS.
//!
//! A program may define any of the course's names itself, and still call the others. So each name
//! gets an archive member of its own, which a linker takes only if the name is still undefined. It
//! holds one C function, which calls the Rust function under its other name, `dsr_classic_NAME`.

use std::{env, fs, path::Path};

/// Adds a member for each function that `header` declares.
pub fn compile(header: &str) {
    println!("cargo::rerun-if-changed={header}");
    let header = fs::read_to_string(header).expect("the header is readable");
    let directory = env::var_os("OUT_DIR").expect("set by cargo");
    let mut build = cc::Build::new();
    for declaration in header.lines().filter(|line| is_declaration(line)) {
        let (name, code) = forwarder(declaration).expect("a declaration fits on one line");
        let path = Path::new(&directory).join(format!("forward_{name}.c"));
        fs::write(&path, code).expect("OUT_DIR is writable");
        build.file(path);
    }
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|env| env == "msvc") {
        // Name no C runtime, so that the program may choose any.
        build.flag_if_supported("-Zl");
    } else if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        bundle_import_libraries(&build);
    }
    build.compile("forwarders");
}

fn is_declaration(line: &str) -> bool {
    line.starts_with(|first: char| first.is_ascii_lowercase()) && line.contains('(')
}

/// The name that a line such as `void ch(int i, int j, int a[9][9]);` declares, and its C code.
fn forwarder(declaration: &str) -> Option<(&str, String)> {
    let (start, parameters) = declaration.strip_suffix(");")?.split_once('(')?;
    let name = last_word(start);
    let result = start.strip_suffix(name)?;
    // The commas in a function pointer's own parameters do not count.
    let mut depth = 0;
    let is_separator = |ch| {
        depth += i32::from(ch == '(') - i32::from(ch == ')');
        ch == ',' && depth == 0
    };
    let arguments: Vec<_> =
        parameters.split(is_separator).map(last_word).filter(|&word| word != "void").collect();
    let arguments = arguments.join(", ");
    let give = if result == "void " { "" } else { "return " };
    let code = format!(
        "{result}dsr_classic_{name}({parameters});\n\
         {start}({parameters}) {{ {give}dsr_classic_{name}({arguments}); }}\n"
    );
    Some((name, code))
}

/// The `a` of `int a[9][9]`, `char *a` or `int (*a)(int)`.
fn last_word(text: &str) -> &str {
    let text = text.split_once(['[', ')']).map_or(text, |(before, _)| before);
    text.rsplit_once([' ', '*']).map_or(text, |(_, word)| word)
}

/// Rust needs these and MinGW's gcc does not add them. With them inside the archive,
/// `gcc driver.c libdestrier.a` works on Windows as it does elsewhere.
fn bundle_import_libraries(build: &cc::Build) {
    for library in ["ntdll", "userenv", "ws2_32", "dbghelp"] {
        let mut compiler = build.get_compiler().to_command();
        let found = compiler.arg(format!("-print-file-name=lib{library}.a")).output();
        let path = String::from_utf8(found.expect("the C compiler runs").stdout).expect("UTF-8");
        let directory = Path::new(path.trim()).parent().expect("the compiler names a file");
        println!("cargo::rustc-link-search=native={}", directory.display());
        println!("cargo::rustc-link-lib=static={library}");
    }
}
