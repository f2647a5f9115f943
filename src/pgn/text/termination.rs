//! Why a game ended, in the words of sites and programs.

pub const TERMINATION: &str = "Termination";

/// The words of a text in small letters, with one blank round each. chess.com begins with the
/// winner's name, which could be any word, and is left out.
pub fn words(text: &str) -> String {
    let text = text.to_lowercase();
    let text = &text[text.rfind(" won ").unwrap_or(0)..];
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(String::from(" "), |all, word| all + word + " ")
}

/// Whether a `Termination` tag, or the last comment of a game without one, says that a flag fell.
pub fn means_timeout(text: &str) -> bool {
    /// These say so only if they are all of the text.
    const LABELS: [&str; 13] = [
        "time",
        "on time",
        "timeout",
        "time out",
        "timed out",
        "outoftime",
        "out of time",
        "timeforfeit",
        "time loss",
        "time expired",
        "flag",
        "flagged",
        "flagfall",
    ];
    const PHRASES: [&str; 15] = [
        " time forfeit ",
        " won on time ",
        " wins on time ",
        " win on time ",
        " lost on time ",
        " loses on time ",
        " loss on time ",
        " forfeits on time ",
        " forfeited on time ",
        " forfeit on time ",
        " won by time ",
        " by timeout ",
        " ran out of time ",
        " flag fall ",
        " flag fell ",
    ];
    let words = words(text);
    LABELS.contains(&words.trim()) || PHRASES.iter().any(|phrase| words.contains(phrase))
}
