//! A FEN, and after a line break the choices of a game from it. A mating line must mate, and nothing
//! that follows an "unwinnable" position may be winnable.
#![no_main]

use destrier::{Color, MateSearch, Position, Rules, Verdict};
use destrier_fuzz::choose;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut parts = input.splitn(2, |&byte| byte == b'\n');
    let (fen, choices) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let Ok(mut position) = Position::from_fen(fen, Rules { lenient: true, chess960: true }) else {
        return;
    };
    let first = Color::ALL.map(|side| verdict(&position, side));
    for &choice in choices.iter().take(200) {
        let Some(m) = choose(&position.legal_moves(), choice) else { break };
        position.play(m).unwrap();
    }
    for (side, first) in Color::ALL.into_iter().zip(first) {
        assert_ne!((first, verdict(&position, side)), (Verdict::Unwinnable, Verdict::Winnable));
    }
});

fn verdict(start: &Position, side: Color) -> Verdict {
    let answer = MateSearch::new().nodes(500).run(start, side).unwrap();
    assert!(answer.nodes() <= 500 && (1..256).contains(&answer.to_string().len()));
    let mut position = *start;
    answer.line().iter().for_each(|&m| position.play(m).unwrap());
    let has_mated = position.is_checkmate() && position.turn() != side;
    assert_eq!(has_mated, answer.verdict() == Verdict::Winnable, "{start}");
    answer.verdict()
}
