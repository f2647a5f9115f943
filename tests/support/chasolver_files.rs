//! chasolver's test positions, read from its crate, which Cargo fetches for `benches/`.

use std::{fs, path::Path, process::Command};

/// Each FEN of a file such as `lichess.txt`, with whether White and Black can mate.
pub fn read(benches: &Path, name: &str) -> Vec<(String, [bool; 2])> {
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--locked", "--format-version=1", "--manifest-path"])
        .arg(benches.join("Cargo.toml"))
        .output()
        .expect("Cargo runs");
    assert!(metadata.status.success(), "{}", String::from_utf8_lossy(&metadata.stderr));
    let metadata: serde_json::Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let mut packages = metadata["packages"].as_array().unwrap().iter();
    let package = packages.find(|package| package["name"] == "chasolver").unwrap();
    let manifest = Path::new(package["manifest_path"].as_str().unwrap());
    let text = fs::read_to_string(manifest.with_file_name("tests").join(name)).unwrap();
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| (line[3..].into(), [&line[..1] == "W", &line[1..2] == "B"])).collect()
}
