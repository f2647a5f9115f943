//! The rules and their notation on arrangements that a `Position` refuses.

use destrier::{
    Color, Game, Position, Status, Termination,
    chess::{AnyPosition, Variant},
    notation::{Language, MoveSyntax},
};

use crate::{LENIENT, uci};

fn refused(fen: &str) -> AnyPosition {
    assert!(Position::from_fen(fen, LENIENT).is_err(), "{fen} is valid");
    AnyPosition::from_fen(fen, false, Variant::CHESS).unwrap()
}

#[test]
fn a_refusal_has_its_reason_whatever_the_kings() {
    for (fen, m, sentence) in [
        ("8/8/8/8/8/8/3P4/2B5 w", "c1e3", "the bishop on c1 is blocked by the pawn on d2"),
        ("8/8/8/8/8/8/8/7R w K", "e1g1", "there is no piece on e1"),
        (
            "r7/8/8/8/8/8/B7/K6K w",
            "a2b3",
            "the bishop on a2 is pinned to the king by the rook on a8",
        ),
        ("r7/8/8/8/8/8/8/K6K w", "h1h2", "the king would still be in check from the rook on a8"),
        ("6r1/8/8/8/8/8/8/K6K w", "h1g1", "the king would be in check on g1 from the rook on g8"),
        (
            "P7/8/8/8/8/8/8/8 w",
            "a8a7",
            "the pawn on a8 cannot go to a7: a pawn never moves backwards",
        ),
        (
            "8/8/8/8/8/8/8/P7 w",
            "a1a3",
            "the pawn on a1 cannot go to a3: a pawn moves two squares only from its starting rank",
        ),
    ] {
        assert_eq!(refused(fen).check_move(uci(m)).unwrap_err().to_string(), sentence);
    }
}

#[test]
fn any_move_can_be_played() {
    let position = refused("r3k2r/8/8/8/8/8/8/R3K2K w Qkq - 3 9");
    for (m, fen) in [
        ("e1c1", "r3k2r/8/8/8/8/8/8/2KR3K b kq - 4 9"),
        ("e1g1", "r3k2r/8/8/8/8/8/8/R5KK b kq - 4 9"),
        ("a1e8", "r3R2r/8/8/8/8/8/8/4K2K b - - 0 9"),
        ("h8a1", "r3k3/8/8/8/8/8/8/r3K2K b q - 0 9"),
        ("d4d5", "r3k2r/8/8/8/8/8/8/R3K2K b Qkq - 4 9"),
    ] {
        assert_eq!(position.after(uci(m)).fen(), fen, "{m}");
    }
}

#[test]
fn fen_keeps_any_arrangement_and_only_the_rights_that_hold() {
    let position = refused("P3k2r/8/8/3pP3/8/8/8/R6p w KQkq d6 0 7");
    assert_eq!(position.fen(), "P3k2r/8/8/3pP3/8/8/8/R6p w k d6 0 7");
    assert_eq!(position.after(uci("e5d6")).fen(), "P3k2r/8/3P4/8/8/8/8/R6p b k - 0 7");
    assert_eq!(refused("8/8/8/4P3/8/8/8/8 w - d6").fen(), "8/8/8/4P3/8/8/8/8 w - - 0 1");
}

#[test]
fn san_is_written_and_read_on_any_arrangement() {
    let position = refused("6k1/5ppp/8/8/8/8/8/R1K1K2P w");
    for (m, san) in [("c1d2", "Kcd2"), ("e1f2", "Kf2"), ("h1h2", "h2"), ("a1a8", "Ra8#")] {
        assert_eq!(position.san(uci(m)).unwrap(), san);
        assert_eq!(position.parse_move_as(san, MoveSyntax::San), Ok(uci(m)));
    }
    assert_eq!(position.parse_move_in("Ta8", Language::GERMAN), Ok(uci("a1a8")));
    let error = position.parse_move_as("Kd2", MoveSyntax::Any).unwrap_err();
    assert_eq!(error.status(), Status::Ambiguous);
    assert_eq!(error.message(), "Kd2 is ambiguous: the kings on c1 and e1 both reach d2");
}

#[test]
fn a_game_is_refereed_on_any_arrangement() {
    let start = Game::from_any(refused("6k1/5ppp/8/8/8/8/8/R7 w"));
    let mut game = start.clone();
    assert_eq!(game.play_text("Rb2").unwrap_err().status(), Status::NoSuchMove);
    game.play_text("Ra8").unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "White won by checkmate");
    assert_eq!(game.play_text("h6").unwrap_err().status(), Status::GameOver);
    assert_eq!((game.undo(), game.outcome()), (Some(uci("a1a8")), None));

    for round in 1..=4 {
        assert_eq!((game.repetitions(), game.claims().threefold), (round, round >= 3));
        for text in ["Ra2", "Kf8", "Ra1", "Kg8"] {
            game.play_text(text).unwrap();
        }
    }
    assert_eq!(game.outcome().unwrap().termination, Termination::Fivefold);

    assert_eq!(start.clone().resign(Color::Black).unwrap().winner, Some(Color::White));
    let mut against_bare_kings = Game::from_any(refused("k6k/8/8/8/8/8/8/1R4K1 w"));
    assert_eq!(against_bare_kings.flag_fall(Color::White).unwrap().winner, None);
}
