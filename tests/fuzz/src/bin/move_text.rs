//! Lines of move text, played as a game. A first line that is a FEN sets the position.
#![no_main]

use destrier::{
    chess::{Game, Move, Position, Rules},
    notation::{Language, MoveSyntax},
};
use destrier_fuzz::{check_error, check_legal_move, choose};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut lines = data.split(|&byte| byte == b'\n').peekable();
    let rules = Rules { lenient: true, chess960: data.starts_with(b" ") };
    let start = lines.peek().and_then(|fen| Position::from_fen(fen, rules).ok());
    let game = Game::from_position(start.unwrap_or_default());
    let mut game = if data.ends_with(b"\n") { game.playing_on() } else { game };

    for text in lines {
        let before = *game.position();
        check_text(&before, text);
        // Text that is no move chooses one, so that games grow long.
        let fallback = || choose(&before.legal_moves(), *text.first()?);
        let Some(next) = game.parse_move(text).ok().or_else(fallback) else { continue };
        match game.play(next) {
            Ok(()) => assert_eq!(game.position(), &before.after(next)),
            Err(error) => {
                check_error(&error);
                assert!(game.outcome().is_some() && game.position() == &before);
            }
        }
    }
    while game.undo().is_some() {}
    assert_eq!(game.position(), &start.unwrap_or_default());
});

fn check_text(position: &Position, text: &[u8]) {
    let any = position.parse_move(text);
    match &any {
        Ok(found) => {
            assert!(position.legal_moves().contains(found), "{position} {found}");
            check_legal_move(position, *found);
        }
        Err(error) => check_error(error),
    }
    for syntax in [MoveSyntax::San, MoveSyntax::Uci] {
        match position.parse_move_as(text, syntax) {
            Ok(found) => assert_eq!(any, Ok(found), "a stricter syntax read another move"),
            Err(error) => check_error(&error),
        }
    }
    let language = Language::ALL[text.len() % Language::ALL.len()];
    match position.parse_move_in(text, language) {
        Ok(found) => {
            let written = position.san_in(found, language).unwrap();
            assert_eq!(position.parse_move_in(written, language), Ok(found));
        }
        Err(error) => check_error(&error),
    }
    if let Ok(written) = Move::from_uci(text) {
        assert_eq!(position.is_legal(written), position.legal_moves().contains(&written));
    }
}
