//! Why a move is illegal: the sentences, and that each reason is true on a plain array.

use destrier::{
    Status,
    chess::{AnyPosition, Grid, Move, PieceKind, Position, Square},
};

use crate::{CHESS960, position, random_game};

#[test]
fn each_refusal_names_the_thing_and_the_cause() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
    for (fen, text, squares, sentence) in [
        (start, "e3e4", "e3", "there is no piece on e3"),
        (start, "e7e5", "e7", "the pawn on e7 is Black's, and it is White's turn"),
        (start, "Bg1-f3", "g1", "the piece on g1 is a knight, not a bishop"),
        (start, "Nd2", "d2", "the knight on b1 cannot go to d2: the pawn on d2 is White's own"),
        (start, "Bc4", "e2", "the bishop on f1 is blocked by the pawn on e2"),
        (start, "a1a8", "a2", "the rook on a1 is blocked by the pawn on a2"),
        (start, "O-O-O", "d1", "castling is blocked by the queen on d1"),
        (start, "Ne3", "b1 g1", "White has no knight that can go to e3 in one move"),
        (
            start,
            "Qe3",
            "d1",
            "the queen on d1 cannot go to e3: a queen moves only along ranks, files and diagonals",
        ),
        (
            "4k3/8/8/8/4P3/8/8/4K3 w",
            "e3",
            "e4",
            "the pawn on e4 cannot go to e3: a pawn never moves backwards",
        ),
        ("4k3/8/8/3p4/4P3/8/8/4K3 w", "d5", "d5", "White has no pawn on the d-file"),
        (
            "4k3/8/8/8/8/1N6/6N1/4K1N1 w",
            "Ngd4",
            "g1 g2",
            "White has no knight on the g-file that can go to d4 in one move",
        ),
        (start, "Sf4", "", "'Sf4' is no move: the pieces' letters are K, Q, R, B and N"),
        (start, "Nxf3", "f3", "Nxf3 is written as a capture, but takes nothing"),
        (
            "4k3/8/2n5/1B6/8/8/8/4K3 b",
            "Nd4",
            "b5",
            "the knight on c6 is pinned to the king by the bishop on b5",
        ),
        (
            "4k3/8/8/8/8/8/3N4/4K1N1 w",
            "Nf3",
            "g1 d2",
            "Nf3 is ambiguous: the knights on g1 and d2 both reach f3",
        ),
        (
            "4k3/8/8/8/4p3/4P3/8/4K3 w",
            "e4",
            "e4",
            "the pawn on e3 is blocked by the pawn on e4: a pawn captures only diagonally",
        ),
        (
            "4k3/8/8/8/8/8/P7/r3K3 w",
            "a3",
            "a1",
            "the king would still be in check from the rook on a1",
        ),
        (
            "4k3/8/8/8/8/8/P7/r3K3 w",
            "Kf1",
            "a1",
            "the king would be in check on f1 from the rook on a1",
        ),
        (
            "4kr2/8/8/8/8/8/8/4K2R w K",
            "O-O",
            "f8",
            "the king may not castle across f1, which is attacked by the rook on f8",
        ),
        (
            "4k1r1/8/8/8/8/8/8/4K2R w K",
            "O-O",
            "g8",
            "castling would put the king in check on g1 from the rook on g8",
        ),
        (
            "7k/8/8/KPp4r/8/8/8/8 w - c6",
            "bxc6",
            "h5",
            "capturing en passant would leave the king in check from the rook on h5",
        ),
        (
            "4k3/8/8/3pP3/8/8/8/4K3 w",
            "exd6",
            "e5",
            "the pawn on e5 cannot go to d6: any chance to take the pawn on d5 en passant has lapsed, as there is one only right after a double step",
        ),
        // Of a blocked rook and a pinned one, the pinned one gets further.
        (
            "4r1k1/8/8/8/8/8/RP2R3/4K3 w",
            "Rc2",
            "e8",
            "the rook on e2 is pinned to the king by the rook on e8",
        ),
    ] {
        let error = position(fen).parse_move(text).unwrap_err();
        let named: Vec<_> =
            error.squares().iter().map(|&n| Square::new(n).unwrap().to_string()).collect();
        assert_eq!((error.message(), named.join(" ").as_str()), (sentence, squares));
    }
}

#[test]
fn a_move_that_is_legal_in_another_language_gets_a_hint_at_naming_it() {
    for (fen, text, codes) in [
        ("4k3/8/8/8/8/8/8/4K1N1 w", "Sf3", "da, de, no, pl, sv"),
        ("4k3/8/8/8/8/8/8/4K1N1 w", "1. Cf3!", "es, fr, it, pt, ro"),
        ("4k3/8/8/8/8/8/8/4K1N1 w", "Pf3", "nl"),
        ("4k3/8/8/8/8/8/8/4K1N1 w", "Крd2", "ru, uk"),
        ("4k3/P7/8/8/8/8/8/4K3 w", "a8=W", "pl"),
    ] {
        let error = position(fen).parse_move(text).unwrap_err();
        let hint = format!("({codes}): name yours with --language or language=");
        assert!(error.message().ends_with(&hint), "{error}");
        assert_eq!(error.token(), text);
    }
    let mut games = destrier::pgn::Reader::new("1. e4 e5 2. Sf3 *".as_bytes());
    assert!(games.next().unwrap().unwrap_err().message().contains("--language"));
}

#[test]
fn in_chess960_a_rook_may_not_castle_away_from_shielding_its_king() {
    let position = Position::from_fen("4k3/8/8/8/8/8/8/rRK5 w B", CHESS960).unwrap();
    let error = position.parse_move("O-O-O").unwrap_err();
    assert_eq!((error.status(), error.squares()), (Status::KingIntoCheck, &[0][..]));
    assert!(!position.legal_moves().contains(&crate::uci("c1b1")));
}

type Cell = (i32, i32);

fn cell(square: Square) -> Cell {
    (7 - i32::from(square.rank()), i32::from(square.file()))
}

fn at(grid: &mut Grid, (row, column): Cell) -> &mut i32 {
    &mut grid[row as usize][column as usize]
}

/// The cells after `from` and before `to`, if they share a line.
fn path(from: Cell, to: Cell) -> Vec<Cell> {
    let (down, right) = (to.0 - from.0, to.1 - from.1);
    let on_line = down == 0 || right == 0 || down.abs() == right.abs();
    let length = if on_line { down.abs().max(right.abs()) } else { 0 };
    (1..length).map(|n| (from.0 + n * down.signum(), from.1 + n * right.signum())).collect()
}

fn attacks_if_clear(piece: i32, from: Cell, to: Cell) -> bool {
    let (rows, columns) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
    match piece.abs() {
        1 => to.0 - from.0 == -piece && columns == 1,
        2 => rows * columns == 2,
        3 => rows == columns,
        4 => rows * columns == 0,
        5 => rows == columns || rows * columns == 0,
        _ => rows.max(columns) == 1,
    }
}

fn attacks(mut grid: Grid, from: Cell, to: Cell) -> bool {
    attacks_if_clear(*at(&mut grid, from), from, to)
        && path(from, to).iter().all(|&c| *at(&mut grid, c) == 0)
}

#[test]
fn every_pair_of_squares_is_a_listed_move_or_has_a_true_reason() {
    let mut seen = std::collections::HashSet::new();
    // Random games seldom have castling refused for an attack, so add the moves of an open board.
    let open = position("r3k2r/1q3b2/2n5/8/8/5N2/2B3Q1/R3K2R w KQkq");
    let after_each =
        |parent: Position| parent.legal_moves().into_iter().map(move |m| parent.after(m));
    let games = (0..40).flat_map(random_game).step_by(2).map(|(position, _)| position);
    for position in games.chain(after_each(open).flat_map(after_each).step_by(3)) {
        let (listed, side) = (position.legal_moves(), position.turn().sign());
        for (from, to) in Square::all().flat_map(|from| Square::all().map(move |to| (from, to))) {
            let promotes =
                position.board().kind_at(from) == Some(PieceKind::Pawn) && to.rank() % 7 == 0;
            let m = Move::new(from, to, promotes.then_some(PieceKind::Queen));
            let illegal = AnyPosition::from(position).check_move(m).err();
            assert_eq!(position.why_illegal(m), illegal);
            assert_eq!(illegal.is_none(), listed.contains(&m), "{position} {m}");
            assert_eq!(illegal.is_none(), position.is_legal(m), "{position} {m}");
            let Some(illegal) = illegal else { continue };
            seen.insert(illegal.status());
            assert!(illegal.squares().any() || m.is_null());
            if illegal.status() == Status::EmptySquare {
                assert_eq!(position.piece_at(from), None);
            } else if !m.is_null() {
                let culprits: Vec<_> = illegal.squares().into_iter().map(cell).collect();
                assert!(
                    is_true(&position, side, m, illegal.status(), &culprits),
                    "{position} {m}: {illegal}"
                );
            }
        }
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}

fn is_true(position: &Position, side: i32, m: Move, status: Status, culprits: &[Cell]) -> bool {
    let (mut grid, from, to) = (position.to_grid(), cell(m.from()), cell(m.to()));
    let (piece, target, king) =
        (*at(&mut grid, from), *at(&mut grid, to), cell(position.king(position.turn())));
    if position.castling_wing(m).is_some() {
        return is_true_of_castling(position, m, status, culprits);
    }
    let ahead = (from.0 - to.0) * side;
    let pushes = piece.abs() == 1
        && from.1 == to.1
        && (ahead == 1 || (ahead == 2 && 2 * from.0 == 7 + 5 * side));
    let in_passing = piece.abs() == 1 && !pushes && position.passed_square() == Some(m.to());
    let has_shape = pushes
        || (attacks_if_clear(piece, from, to) && (piece.abs() > 1 || target != 0 || in_passing));

    let mut after = grid;
    *at(&mut after, if in_passing { (from.0, to.1) } else { from }) = 0;
    (*at(&mut after, from), *at(&mut after, to)) = (0, piece);
    let attack = |grid: Grid, king: Cell| {
        let is_enemy = |&(row, column): &Cell| grid[row as usize][column as usize] * side < 0;
        !culprits.is_empty() && culprits.iter().all(|c| is_enemy(c) && attacks(grid, *c, king))
    };
    match status {
        Status::WrongTurn => piece * side < 0,
        Status::OwnPiece => target * side > 0,
        Status::WrongShape => !has_shape,
        Status::PathBlocked => {
            let mut way = path(from, to).into_iter().chain(pushes.then_some(to));
            has_shape && way.find(|&c| *at(&mut grid, c) != 0).as_slice() == culprits
        }
        Status::KingIntoCheck => from == king && attack(after, to),
        Status::StillInCheck => attack(grid, king) && attack(after, king),
        Status::ExposesKing => !attack(grid, king) && attack(after, king),
        _ => false,
    }
}

fn is_true_of_castling(position: &Position, m: Move, status: Status, culprits: &[Cell]) -> bool {
    let (mut grid, king, short) = (position.to_grid(), cell(m.from()), m.to() > m.from());
    let on_rank = |short_file, long_file| (king.0, if short { short_file } else { long_file });
    let rook = if position.is_chess960() { cell(m.to()) } else { on_rank(7, 0) };
    let (king_target, rook_target) = (on_rank(6, 2), on_rank(5, 3));
    let attack = |grid, target| culprits.iter().all(|&c| attacks(grid, c, target));
    match status {
        Status::NoCastlingRight => {
            position.castling_rooks().into_iter().all(|right| cell(right) != rook)
        }
        Status::PathBlocked => {
            let way =
                [path(king, king_target), path(rook, rook_target), vec![king_target, rook_target]];
            let blocks = |&c: &Cell| c != king && c != rook && *at(&mut grid, c) != 0;
            way.concat().into_iter().filter(blocks).any(|c| [c] == culprits)
        }
        Status::CastlingOutOfCheck => attack(grid, king),
        Status::CastlingThroughCheck => {
            path(king, king_target).into_iter().any(|c| attack(grid, c))
        }
        Status::KingIntoCheck => {
            (*at(&mut grid, king), *at(&mut grid, rook)) = (0, 0);
            attack(grid, king_target)
        }
        _ => false,
    }
}
