//! Users' text in messages and tables.

use std::ffi::OsStr;

use destrier::base::Printable;

/// Text that cannot steer a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|ch| Printable(ch.encode_utf8(&mut [0; 4]).as_bytes()).to_string()).collect()
}

/// The same for a file's name. Bytes that are not UTF-8 are escaped, so that two names stay two.
pub fn printable_name(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks
        .map(|chunk| format!("{}{}", printable(chunk.valid()), Printable(chunk.invalid())))
        .collect()
}

/// Whether a spreadsheet would run the text. A dash alone, which is PGN's "does not apply", is safe.
pub fn is_formula(text: &str) -> bool {
    text.starts_with(['\t', '\r'])
        || text != "-" && text.trim_start().starts_with(['=', '+', '-', '@'])
}
