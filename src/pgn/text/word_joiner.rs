//! The invisible U+2060 that version 0.1 wrote before a few rare characters. Its files still open.

pub const MARK: &str = "\u{2060}";

/// Where version 0.1 put a [`MARK`] into a tag value or comment: before the first character beyond
/// ASCII, if each of those has the bytes of a word's end in Windows-1252 (`ß…`).
pub fn mark_offset(text: &str) -> Option<usize> {
    let (before, rest) = text.split_once(MARK).filter(|(before, _)| before.is_ascii())?;
    let mut rest = rest.trim_start_matches(MARK).chars();
    let (first, rest) = (rest.next()?, rest.as_str());
    let mut others = rest.char_indices().filter(|(_, c)| !c.is_ascii());
    (ends_word(before, first) && others.all(|(at, c)| ends_word(&rest[..at], c)))
        .then_some(before.len())
}

fn ends_word(before: &str, c: char) -> bool {
    let is_punctuation = |byte| b"\x85\x91\x92\x93\x94\x96\x97\xa0\xab\xbb".contains(byte);
    let mut bytes = [0; 4];
    match (before.as_bytes(), c.encode_utf8(&mut bytes).as_bytes()) {
        ([.., b'A'..=b'Z' | b'a'..=b'z'], [0xdf, _]) => true,
        ([.., b'A'..=b'Z', b'A'..=b'Z'], [0xc8 | 0xc9 | 0xd2..=0xde, rest @ ..])
        | ([.., b'a'..=b'z', b'a'..=b'z'], [0xe0 | 0xe8 | 0xe9, rest @ ..]) => {
            rest.iter().all(is_punctuation)
        }
        _ => false,
    }
}
