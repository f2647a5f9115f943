//! Says which interpreter the module is for, and leaves Python's symbols to it.

fn main() {
    pyo3_build_config::use_pyo3_cfgs();
    pyo3_build_config::add_extension_module_link_args();
    // See `sleep_if_exiting` in src/interpreter.rs.
    if std::env::var("TARGET").is_ok_and(|target| target.contains("-linux-gnu")) {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-wrap,_Unwind_GetLanguageSpecificData");
    }
}
