//! Strict validation accepts a double check exactly if some legal move gives it.

use destrier::{
    Board, Color, Move, Piece,
    PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook},
    Position, Rules, Setup, Square, Status, pgn,
};

use crate::{CHESS960, Dice, LENIENT, STRICT, position, random_game};

/// The kings, and a few white men that often give check.
fn sparse_board(dice: &mut Dice) -> Board {
    let mut board = Board::default();
    let mut place = |color, kind, dice: &mut Dice| {
        board.set(Square::new(dice.below(64) as u8).unwrap(), Some(Piece::new(color, kind)));
    };
    for kind in [Pawn, Pawn, Knight, Bishop, Bishop, Rook, Rook, Queen] {
        place(Color::White, kind, dice);
    }
    place(Color::Black, Pawn, dice);
    place(Color::White, King, dice);
    place(Color::Black, King, dice);
    board
}

/// Validates each double check that a legal move gives, and counts them.
fn accept_double_checks(position: &Position) -> usize {
    let next = position.legal_moves().into_iter().map(|m| position.after(m));
    let accept = |next: Position| {
        let rules = Rules { chess960: next.is_chess960(), ..STRICT };
        assert_eq!(next.to_setup().validate(rules), Ok(next), "from {position}");
    };
    next.filter(|next| next.checkers().has_several()).map(accept).count()
}

#[test]
fn every_double_check_of_a_played_move_is_accepted() {
    let in_games: usize =
        (0..400).flat_map(random_game).map(|(at, _)| accept_double_checks(&at)).sum();
    let mut dice = Dice::new(1);
    let setups = (0..60_000).map(|_| Setup::new(sparse_board(&mut dice), Color::White));
    let starts = setups.filter_map(|setup| setup.validate(STRICT).ok());
    let elsewhere: usize = starts.map(|start| accept_double_checks(&start)).sum();
    assert!(in_games > 100 && elsewhere > 500, "{in_games} {elsewhere}");
}

#[test]
fn en_passant_and_promotion_give_double_checks_of_their_own() {
    for (fen, text) in [
        // Two sliders, of which neither has moved.
        ("8/8/4k3/3pP3/8/1B6/8/K3R3 w - d6", "exd6"),
        // The pawn, and the file that it has left.
        ("8/4k3/8/3pP3/8/8/8/K3R3 w - d6", "exd6"),
        // Two rooks, and two queens.
        ("3rk3/4P3/8/8/8/8/8/K3R3 w", "exd8=R"),
        ("3rk3/4P3/8/8/8/8/8/K3Q3 w", "exd8=Q"),
        ("8/R2P1k2/8/8/8/8/8/K7 w", "d8=N"),
    ] {
        let mut next = position(fen);
        next.play_text(text).unwrap();
        assert_eq!(Position::from_fen(next.fen(), STRICT), Ok(next));
        assert_eq!(next.checkers().len(), 2, "{fen}");
    }
}

#[test]
fn every_check_by_castling_in_chess960_is_accepted() {
    let (mut dice, mut checks) = (Dice::new(2), 0);
    for _ in 0..20_000 {
        let mut board = sparse_board(&mut dice);
        let old_king = board.by_kind(King) & board.by_color(Color::White);
        old_king.into_iter().for_each(|square| board.set(square, None));
        let [king, rook] = [King, Rook].map(|kind| {
            let square = Square::new(dice.below(8) as u8).unwrap();
            board.set(square, Some(Piece::new(Color::White, kind)));
            square
        });
        let setup = Setup { castling_rooks: rook.bit(), ..Setup::new(board, Color::White) };
        if let Ok(mut position) = setup.validate(CHESS960)
            && position.play(Move::new(king, rook, None)).is_ok()
        {
            assert_eq!(position.to_setup().validate(CHESS960), Ok(position));
            checks += usize::from(position.is_check());
        }
    }
    assert!(checks > 50, "{checks}");
}

/// Tries every man back on every empty square, as itself or as a pawn, with and without a victim.
fn has_a_last_move(end: &Position) -> bool {
    let board = end.board();
    let leads_here =
        |from: Square, to: Square, kind: PieceKind, victim: Option<(Square, PieceKind)>| {
            let mut setup = Setup::new(*board, Color::White);
            setup.board.set(to, None);
            setup.board.set(from, Some(Piece::new(Color::White, kind)));
            if let Some((square, kind)) = victim {
                setup.board.set(square, Some(Piece::new(Color::Black, kind)));
                setup.en_passant = (square != to).then_some(to);
            }
            let m = Move::new(from, to, board.kind_at(to).filter(|&now| now != kind));
            setup
                .validate(LENIENT)
                .is_ok_and(|mut start| start.play(m).is_ok() && start.board() == board)
        };
    board.by_color(Color::White).into_iter().any(|to| {
        let behind =
            Square::from_coords(to.file(), 4).filter(|&square| board.piece_at(square).is_none());
        let victims = [None, Some((to, Rook)), behind.map(|square| (square, Pawn))];
        (!board.occupied()).into_iter().any(|from| {
            let kinds = [board.kind_at(to).unwrap(), Pawn];
            kinds
                .iter()
                .any(|&kind| victims.iter().any(|&victim| leads_here(from, to, kind, victim)))
        })
    })
}

#[test]
fn a_double_check_is_refused_exactly_if_no_last_move_is_found() {
    let (mut dice, mut counts) = (Dice::new(3), [0, 0]);
    for _ in 0..12_000 {
        let setup = Setup::new(sparse_board(&mut dice), Color::Black);
        let Some(end) = setup.validate(LENIENT).ok().filter(|end| end.checkers().len() == 2) else {
            continue;
        };
        let is_refused =
            setup.validate(STRICT).is_err_and(|error| error.status() == Status::ImpossibleCheck);
        assert_ne!(is_refused, has_a_last_move(&end), "{end}");
        counts[usize::from(is_refused)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn two_bishops_cannot_both_have_come_to_give_check() {
    let error = Position::from_fen("8/8/8/8/8/2b1k1b1/8/3RKR2 w - -", STRICT).unwrap_err();
    let message = "no move can have put White in check from the bishop on c3 and the bishop on g3";
    assert_eq!((error.status(), error.message()), (Status::ImpossibleCheck, message));
}

#[test]
fn pgn_from_such_a_position_opens_with_a_warning_and_keeps_its_castling_rights() {
    let text = r#"[FEN "1k1r4/8/8/8/8/2b3b1/8/4K3 w d - 0 1"] 1. Kf1 O-O *"#;
    let game = pgn::Reader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!((game.mainline().count(), game.warnings().len()), (2, 1));
}
