//! Whether a side can still mate. Every mating line is replayed by cozy-chess.

mod exhaustive;
mod games;
mod vectors;

use std::ops::ControlFlow;

use cozy_chess::{GameStatus, util::parse_uci_move};
use destrier::{
    Color::{self, Black, White},
    Game, MateSearch, Position, Progress, Rules, Status, Verdict, Winnability,
    notation::FenStyle,
};

use crate::{LENIENT, position, random_game};

const LOCKED: &str = "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w";
/// White cannot mate, but there are too many positions to see that by visiting them.
const HARD: &str = "8/4b3/6r1/4q3/ppp5/bkp4Q/qnp5/n1K5 b";

/// `None` for some positions that no game can reach.
fn peer(position: &Position) -> Option<cozy_chess::Board> {
    let fen = position.fen_with(FenStyle { shredder: true, ..FenStyle::default() });
    let without_counters = fen.rsplitn(3, ' ').last().unwrap();
    cozy_chess::Board::from_fen(&format!("{without_counters} 0 1"), true).ok()
}

fn is_mate_by(board: &cozy_chess::Board, side: Color) -> bool {
    board.side_to_move() as usize != side as usize && board.status() == GameStatus::Won
}

/// The verdict, once its line is seen to mate and the quick test to agree.
fn verdict(start: &Position, side: Color, nodes: u64) -> Verdict {
    let answer = MateSearch::new().nodes(nodes).run(start, side).unwrap();
    assert!(answer.nodes() <= nodes && answer.to_string().len() < 256, "{start}: {answer}");
    let quick = start.quick_winnability(side);
    assert!(quick.verdict() == Verdict::Unknown || quick == answer, "{start}");
    match answer.verdict() {
        Verdict::Winnable => replay(start, &answer),
        _ => assert_eq!(answer.line(), []),
    }
    answer.verdict()
}

fn replay(start: &Position, answer: &Winnability) {
    let (mut game, mut board) = (Game::from_position(*start).playing_on(), peer(start));
    for &m in answer.line() {
        game.play(m).unwrap();
        assert_eq!(game.repetitions(), 1, "{start}");
        if let Some(board) = &mut board {
            let theirs = match start.is_chess960() {
                true => m.to_string().parse().unwrap(),
                false => parse_uci_move(board, &m.to_string()).unwrap(),
            };
            board.play(theirs);
        }
    }
    assert_eq!(game.outcome().and_then(|end| end.winner), Some(answer.side()), "{start}");
    assert!(board.is_none_or(|board| is_mate_by(&board, answer.side())), "{start}");
}

fn can_mate(fen: &str, side: Color) -> bool {
    let found =
        verdict(&Position::from_fen(fen, LENIENT).unwrap(), side, MateSearch::DEFAULT_NODES);
    assert_ne!(found, Verdict::Unknown, "{fen}");
    found == Verdict::Winnable
}

#[test]
fn each_answer_has_its_reason_in_words() {
    for (fen, reason) in [
        ("7k/6Q1/6K1/8/8/8/8/8 b", "White has given mate"),
        ("7k/8/6K1/8/8/8/8/R7 w", "White can mate at once"),
        ("7K/6q1/6k1/8/8/8/8/R7 w", "White has been mated"),
        ("7k/5Q2/6K1/8/8/8/8/8 b", "it is stalemate"),
        ("7k/8/8/8/8/8/8/KN6 w", "White has not the material to mate"),
        (LOCKED, "the pawns are locked, and no white piece can ever reach the black king"),
        ("3Bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", "White can mate in"),
        (
            "B3k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w",
            "the pawns are locked, and the black king will always have a way out of check",
        ),
        ("kR6/8/K7/8/8/8/8/8 b", "whatever is played, White is left without the material to mate"),
    ] {
        let answer = position(fen).winnability(White).unwrap().to_string();
        assert!(answer.starts_with(reason), "{fen}: {answer}");
    }
    let unknown = MateSearch::new().nodes(3).run(&Position::start(), Black).unwrap();
    assert_eq!(unknown.to_string(), "a search of 3 nodes does not show whether Black can mate");
}

#[test]
fn a_capture_en_passant_opens_a_wall() {
    let wall = "4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b -";
    assert!(!can_mate(&format!("{wall} -"), Black));
    assert!(can_mate(&format!("{wall} c3"), Black));
    // The pawn has yet to make its double step.
    assert!(can_mate("4k3/8/8/p1p1p1p1/PpPpPp1p/1P1P1P1P/6P1/4K3 w", Black));
}

#[test]
fn castling_frees_men_that_have_no_other_move() {
    // King and rook change places, and then the rook can get out.
    for (rights, expected) in [("G", Verdict::Winnable), ("-", Verdict::Unwinnable)] {
        let fen = format!("k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB w {rights}");
        let start = Position::from_fen(fen, Rules { chess960: true, ..LENIENT }).unwrap();
        assert_eq!(verdict(&start, White, 100_000), expected);
    }
}

#[test]
fn a_mate_that_no_move_can_give_counts_though_the_material_cannot_mate() {
    let fen = "8/8/8/8/8/2b1k1b1/8/3RKR2 w";
    assert!(can_mate(fen, Black) && !can_mate(fen, White));
}

#[test]
fn a_king_that_can_only_take_by_giving_stalemate_frees_no_pawn() {
    let caged = position("8/8/8/6p1/6P1/2k3PK/6PP/8 w");
    assert!(caged.is_dead().unwrap());
    // The king's step would stalemate, but for the squares that it lets go of.
    assert!(can_mate("6k1/6P1/6K1/8/8/8/8/8 w", White));
}

#[test]
fn the_move_counters_play_no_part() {
    let [early, late] = ["0 1", "149 200"].map(|counters| {
        position(&format!("4k3/8/8/8/8/8/8/R3K3 w - - {counters}")).winnability(White).unwrap()
    });
    assert_eq!((early.verdict(), &early), (Verdict::Winnable, &late));
}

#[test]
fn positions_of_random_games_are_decided() {
    for (position, _) in (0..40).flat_map(random_game).step_by(7) {
        for side in Color::ALL {
            assert_ne!(verdict(&position, side, 100_000), Verdict::Unknown, "{position}");
        }
    }
}

#[test]
fn a_board_full_of_men_is_searched_on_a_small_stack() {
    let search = || {
        assert!(can_mate(
            "qqqqkqqq/qqqqqqqq/qqqqqqqq/pppppppp/PPPPPPPP/QQQQQQQQ/QQQQQQQQ/QQQQKQQQ w",
            White
        ));
        assert!(!can_mate("8/8/8/6p1/6P1/2k3PK/6PP/8 w", White));
        assert_eq!(
            verdict(&Position::from_fen(HARD, LENIENT).unwrap(), White, 5000),
            Verdict::Unknown
        );
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(search).unwrap().join().unwrap();
}

#[test]
fn the_budget_is_spent_exactly_and_has_a_limit() {
    let hard = Position::from_fen(HARD, LENIENT).unwrap();
    for nodes in [0, 1, 2, 81, 3000] {
        let answer = MateSearch::new().nodes(nodes).run(&hard, White).unwrap();
        assert_eq!((answer.verdict(), answer.nodes()), (Verdict::Unknown, nodes));
    }
    let with = |nodes| MateSearch::new().nodes(nodes).run(&Position::start(), White);
    assert!(with(MateSearch::MAX_NODES).is_ok());
    assert_eq!(with(MateSearch::MAX_NODES + 1).unwrap_err().status(), Status::TooLarge);
}

#[test]
fn a_long_search_can_be_cancelled() {
    let stop = Progress::new(|done, total| {
        assert!(done < 10_000 && total == MateSearch::MAX_NODES);
        ControlFlow::Break(())
    });
    let search = MateSearch::new().nodes(MateSearch::MAX_NODES).progress(stop);
    let error = search.run(&Position::from_fen(HARD, LENIENT).unwrap(), White).unwrap_err();
    assert_eq!(error.status(), Status::Cancelled);
}
