//! What it costs to load the library.

use std::{fs, process::Command};

const BUILD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../build");

pub fn run() {
    let library = format!("{BUILD}/libdestrier.so");
    let once = |_| -> f64 {
        let output = Command::new(format!("{BUILD}/bench-startup")).arg(&library).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().parse().expect("milliseconds")
    };
    let mut times: Vec<_> = (0..21).map(once).collect();
    times.sort_by(f64::total_cmp);
    let megabytes = fs::metadata(&library).unwrap().len() as f64 / 1e6;
    println!("load and list the first moves: {:.2} ms (target under 2)", times[10]);
    println!("shared library: {megabytes:.2} MB");
}
