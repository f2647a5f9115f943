//! Counting the replies to all of a position's moves, several moves at a time.
//!
//! This is where perft spends its time. Each lane of a vector holds the position after one move,
//! and counts its legal moves by whole directions: pieces that slide or jump the same way never
//! reach the same square, so the size of one set of targets counts the moves of them all.
//!
//! "Our" side is the one that replies. The board is flipped if need be, so that it plays upwards.

use super::{
    kernel::{BitboardVector, Kernel},
    movegen, siblings,
};
use crate::{
    base::call_with,
    chess::{
        Bitboard, Color, MAX_MOVES, Move, Position, Square, Wing,
        attacks::{self, Attacks},
        castling::Castling,
    },
};

/// Marks a lane's move as the king's part of castling.
const CASTLES: u16 = 1 << 15;

/// The number of legal moves after each of a position's, summed. `list` is room to work in.
#[inline(always)]
pub fn count<K: Kernel>(kernel: K, position: &Position, list: &mut [Move; MAX_MOVES]) -> u64 {
    let (calm, listed) = siblings::sift(kernel, position, list);
    let mut total = en_passant_replies(position, listed.double_steps);
    let (mut parent, mut len) = (Parent::new(position), listed.simple);
    for index in listed.simple..listed.all {
        let m = list[index];
        if let Some(castling) = position.castling_meant_by(m) {
            list[len] = parent.add_castling(castling);
            len += 1;
        } else {
            let next = &position.after(m);
            total += call_with!(kernel, |kernel| movegen::count(kernel, next)) as u64;
        }
    }

    // Lanes beyond the last move get the null move, and count nothing. The pass that the calm moves
    // need is therefore written as a move from a square to itself, where it takes nothing.
    let square = (!position.them() & !Square::A1.bit()).first_or_a1();
    let pass = Move::new(square, square, None);
    list[len..][..9].fill(Move::NULL);
    if calm.count > 0 {
        list[len] = pass;
        len += 1;
    }

    let (mut start, mut after_pass) = (0, kernel.splat(0));
    while start < len {
        let moves = list[start..].first_chunk().expect("a list ends before its buffer does");
        let moves = kernel.splat(0).load(moves);
        let counts = parent.replies(moves);
        total += counts.total();
        after_pass = counts.unless(moves ^ kernel.splat(pass.bits().into()));
        start += K::BitboardVector::WIDTH;
    }
    total - after_pass.total() + calm.replies(after_pass.total())
}

/// The captures en passant that answer the double steps. They are rare, so the lanes leave them out.
#[inline(always)]
fn en_passant_replies(position: &Position, double_steps: Bitboard) -> u64 {
    let (board, turn) = (position.board(), position.turn());
    let watched = attacks::of_pawns(!turn, board.pawns & position.them());
    let mut total = 0;
    for passed in double_steps.stepped(-turn.forward()) & watched {
        let step = passed.offset(-turn.forward()).bit() | passed.offset(turn.forward()).bit();
        let mut next = *position;
        next.board.pawns ^= step;
        next.board.colors[turn as usize] ^= step;
        (next.turn, next.passed) = (!turn as u8, passed.into());
        total += next.en_passant_capturers().len() as u64;
    }
    total
}

/// One side's pieces, in one position or in each lane.
#[derive(Clone, Copy)]
struct Side<T> {
    all: T,
    pawns: T,
    knights: T,
    diagonals: T,
    straights: T,
    king: T,
}

/// What the positions in all lanes share.
struct Parent {
    ours: Side<u64>,
    theirs: Side<u64>,
    /// What turns a move's bits into those on the flipped board.
    flip: u64,
    around_king: &'static Attacks,
    they_promote: bool,
    /// By wing, the squares that their rook leaves and reaches, if they castle.
    their_rooks: [u64; 2],
    /// For each of our rooks that could castle after some move: it, the squares that must be
    /// empty, and those that must not be attacked.
    castlings: [[u64; 3]; 2],
    castling_count: usize,
}

const FILE_A: u64 = Bitboard::file(0).0;
const FILE_H: u64 = Bitboard::file(7).0;

impl Parent {
    #[inline(always)]
    fn new(position: &Position) -> Self {
        let flipped = position.turn() == Color::White;
        let upright = |set: Bitboard| if flipped { set.flipped() } else { set };
        let board = position.board().map(upright);
        let side = |color| {
            let all = board.by_color(color).0;
            Side {
                all,
                pawns: board.pawns.0 & all,
                knights: board.knights.0 & all,
                diagonals: board.diagonals.0 & all,
                straights: board.straights.0 & all,
                king: board.kings.0 & all,
            }
        };
        let (ours, theirs) = (side(!position.turn()), side(position.turn()));
        let king = Bitboard(ours.king).first_or_a1();

        let (mut castlings, mut castling_count) = ([[0; 3]; 2], 0);
        for rook in (upright(position.castling) & Bitboard::rank(0)).into_iter().take(2) {
            let castling = Castling::new(king, rook);
            castlings[castling_count % 2] =
                [rook.bit().0, castling.crossed().0, castling.king_path().0];
            // If a piece of ours is in the way, no move of theirs clears it: a capture only replaces it.
            castling_count += usize::from(castling.crossed().0 & ours.all == 0);
        }
        Self {
            ours,
            theirs,
            flip: if flipped { 56 << 6 | 56 } else { 0 },
            around_king: attacks::reach(king),
            they_promote: theirs.pawns & Bitboard::rank(1).0 != 0,
            their_rooks: [0; 2],
            castlings,
            castling_count,
        }
    }

    /// The move that stands for one of their castlings in a lane.
    #[inline(always)]
    fn add_castling(&mut self, castling: Castling) -> Move {
        let on_last_rank = |square: Square| Square::at(square.file(), 7).bit().0;
        self.their_rooks[Wing::of(castling.rook, castling.king) as usize] =
            on_last_rank(castling.rook) ^ on_last_rank(castling.rook_target);
        Move::from_bits(Move::new(castling.king, castling.king_target, None).bits() | CASTLES)
    }

    /// Both sides' pieces after each lane's move.
    #[inline(always)]
    fn play<L: BitboardVector>(&self, moves: L) -> (Side<L>, Side<L>) {
        let (upright, square) = (moves ^ moves.splat(self.flip), moves.splat(63));
        let (from, to) = ((upright & square).bit(), (upright.shifted(-6) & square).bit());
        let (ours, theirs) = (&self.ours, &self.theirs);
        let ours = Side {
            all: to.splat(ours.all) & !to,
            pawns: to.splat(ours.pawns) & !to,
            knights: to.splat(ours.knights) & !to,
            diagonals: to.splat(ours.diagonals) & !to,
            straights: to.splat(ours.straights) & !to,
            king: to.splat(ours.king),
        };
        let mut theirs = Side {
            all: to.splat(theirs.all) ^ (from ^ to),
            pawns: moved(theirs.pawns, from, to),
            knights: moved(theirs.knights, from, to),
            diagonals: moved(theirs.diagonals, from, to),
            straights: moved(theirs.straights, from, to),
            king: moved(theirs.king, from, to),
        };
        if self.their_rooks != [0; 2] {
            let [kingside, queenside] = self.their_rooks;
            let to_g8 = to & to.splat(Square::G8.bit().0);
            let rook = to.splat(kingside).when(to_g8) | to.splat(queenside).unless(to_g8);
            let rook = rook.when(moves & moves.splat(CASTLES.into()));
            (theirs.all, theirs.straights) = (theirs.all ^ rook, theirs.straights ^ rook);
        }
        if self.they_promote {
            // Knight, bishop, rook and queen are 0b010, 0b011, 0b100 and 0b101. The pawn is left
            // on the first rank too, from where it attacks nothing.
            let (odd, high) = (moves & moves.splat(1 << 12), moves & moves.splat(4 << 12));
            theirs.knights = theirs.knights | to.when(moves & moves.splat(2 << 12)).unless(odd);
            theirs.diagonals = theirs.diagonals | to.when(odd);
            theirs.straights = theirs.straights | to.when(high);
        }
        (ours, theirs)
    }

    /// Bit counts of the legal replies to each lane's move.
    #[inline(always)]
    fn replies<L: BitboardVector>(&self, moves: L) -> L {
        let (ours, theirs) = self.play(moves);
        let around = self.around_king;
        let empty = !(ours.all | theirs.all);
        let Threats { attacked, checks, pinned } = self.threats(&ours, &theirs, empty);

        let checkers = checks & theirs.all;
        let second_checker = checkers & (checkers - moves.splat(1));
        let targets = (checks | (!ours.all).unless(checks)).unless(second_checker);

        let mut counts = (moves.splat(around.king.0) & !ours.all & !attacked).bit_counts();
        for &[rook, crossed, path] in &self.castlings[..self.castling_count.min(2)] {
            let obstacles = (moves.splat(rook) & (pinned | !ours.all))
                | (moves.splat(crossed) & !empty)
                | (moves.splat(path) & attacked);
            counts = counts + moves.splat(1).unless(obstacles);
        }

        // A pinned piece moves only along the line that it shares with its king.
        let on_file = !pinned | moves.splat(around.file.0);
        let on_rank = !pinned | moves.splat(around.rank.0);
        let on_diagonal = !pinned | moves.splat(around.diagonal.0);
        let on_antidiagonal = !pinned | moves.splat(around.antidiagonal.0);

        let one_ahead = (ours.pawns & on_file).shifted(8) & empty;
        let two_ahead = (one_ahead & moves.splat(Bitboard::rank(2).0)).shifted(8) & empty;
        let pushes = (one_ahead | two_ahead) & targets;
        let lefts = step(ours.pawns & on_antidiagonal, 7) & theirs.all & targets;
        let rights = step(ours.pawns & on_diagonal, 9) & theirs.all & targets;
        counts = counts + (pushes | lefts).bit_counts() + rights.bit_counts();
        if self.ours.pawns & Bitboard::rank(6).0 != 0 {
            // Three more moves for each promotion; the three sets' last ranks share one count.
            let last = moves.splat(Bitboard::rank(7).0);
            let promotions =
                ((pushes & last) | (lefts & last).shifted(-8) | (rights & last).shifted(-16))
                    .bit_counts();
            counts = counts + promotions + promotions + promotions;
        }

        // Our knights stand where they stood, unless they are taken.
        for knight in Bitboard(self.ours.knights) {
            let free = moves.splat(knight.bit().0) & ours.knights & !pinned;
            counts = counts
                + (moves.splat(attacks::reach(knight).knight.0) & targets).when(free).bit_counts();
        }
        if self.ours.diagonals != 0 {
            counts = counts + slides(ours.diagonals & on_diagonal, 9, empty, targets);
            counts = counts + slides(ours.diagonals & on_antidiagonal, 7, empty, targets);
        }
        if self.ours.straights != 0 {
            counts = counts + slides(ours.straights & on_file, 8, empty, targets);
            counts = counts + slides(ours.straights & on_rank, 1, empty, targets);
        }
        counts.when(moves)
    }

    #[inline(always)]
    fn threats<L: BitboardVector>(&self, ours: &Side<L>, theirs: &Side<L>, empty: L) -> Threats<L> {
        let around = self.around_king;
        let beside_king = step(theirs.king, 1) | step(theirs.king, -1);
        let ahead = step(theirs.pawns, 1) | step(theirs.pawns, -1);
        let row = beside_king | theirs.king;
        let one_aside = step(theirs.knights, 1) | step(theirs.knights, -1);
        let two_aside = step(theirs.knights, 2) | step(theirs.knights, -2);
        let mut threats = Threats {
            attacked: beside_king
                | (row | two_aside).shifted(8)
                | (row | two_aside | ahead).shifted(-8)
                | one_aside.shifted(16)
                | one_aside.shifted(-16),
            checks: (theirs.pawns & empty.splat(around.pawn[Color::White as usize].0))
                | (theirs.knights & empty.splat(around.knight.0)),
            pinned: empty.splat(0),
        };
        let open = empty | ours.king;
        if self.they_promote || self.theirs.diagonals != 0 {
            self.add_axis(&mut threats, theirs.diagonals, 9, around.diagonal, open);
            self.add_axis(&mut threats, theirs.diagonals, 7, around.antidiagonal, open);
        }
        if self.they_promote || self.theirs.straights != 0 {
            self.add_axis(&mut threats, theirs.straights, 8, around.file, open);
            self.add_axis(&mut threats, theirs.straights, 1, around.rank, open);
        }
        threats.pinned = threats.pinned & ours.all;
        threats
    }

    /// Adds what `sliders` do along one axis, whose `line` passes through our king.
    #[inline(always)]
    fn add_axis<L: BitboardVector>(
        &self,
        threats: &mut Threats<L>,
        sliders: L,
        by: i32,
        line: Bitboard,
        open: L,
    ) {
        // Kings are mostly on their first rank, where only a slider beside it could come from below.
        let at_home = by != 1 && self.ours.king <= Bitboard::rank(0).0;
        let up = if at_home { step(sliders, by) } else { rays(sliders, by, open) };
        let down = rays(sliders, -by, open);
        threats.attacked = threats.attacked | up | down;

        // A piece is pinned if a ray from the king and a slider's ray from the other way both end on it.
        let below_king = self.ours.king.wrapping_sub(1);
        let above = open.splat(line.0 & !below_king);
        let blockers = above & !open;
        let king_up = above & (blockers ^ (blockers - open.splat(1)));
        threats.meet(king_up, down, sliders);
        if !at_home {
            threats.meet(rays(open.splat(self.ours.king), -by, open), up, sliders);
        }
    }
}

struct Threats<L> {
    /// What the other side would attack if our king were off the board.
    attacked: L,
    /// The pieces that give check, and the squares between them and the king.
    checks: L,
    pinned: L,
}

impl<L: BitboardVector> Threats<L> {
    #[inline(always)]
    fn meet(&mut self, king_ray: L, opposite_rays: L, sliders: L) {
        self.pinned = self.pinned | (king_ray & opposite_rays);
        self.checks = self.checks | king_ray.when(king_ray & sliders);
    }
}

/// `pieces` after the move from `from` to `to`, in the lanes where it is one of them that moves.
#[inline(always)]
fn moved<L: BitboardVector>(pieces: u64, from: L, to: L) -> L {
    let pieces = from.splat(pieces);
    pieces ^ (from ^ to).when(pieces & from)
}

/// The squares on which a step of `by` can end without having gone round the board's side.
#[inline(always)]
fn wrap_mask(by: i32) -> u64 {
    match by.rem_euclid(8) {
        1 => !FILE_A,
        2 => !(FILE_A | FILE_A << 1),
        6 => !(FILE_H | FILE_H >> 1),
        7 => !FILE_H,
        _ => !0,
    }
}

#[inline(always)]
fn step<L: BitboardVector>(pieces: L, by: i32) -> L {
    pieces.shifted(by) & pieces.splat(wrap_mask(by))
}

/// A Kogge-Stone fill: what `sliders` attack in one direction, across the `open` squares.
#[inline(always)]
fn rays<L: BitboardVector>(sliders: L, by: i32, open: L) -> L {
    if by == 1 {
        // Along a rank to the right, a subtraction's borrow does the same.
        let stops = !open | open.splat(FILE_H);
        return stops ^ (stops - step(sliders, 1));
    }
    let (mut reached, mut open) = (sliders, open & open.splat(wrap_mask(by)));
    for count in [1, 2, 4] {
        reached = reached | (reached.shifted(count * by) & open);
        open = open & open.shifted(count * by);
    }
    step(reached, by)
}

/// Bit counts of the moves of `sliders` both ways along one axis.
#[inline(always)]
fn slides<L: BitboardVector>(sliders: L, by: i32, empty: L, targets: L) -> L {
    (rays(sliders, by, empty) & targets).bit_counts()
        + (rays(sliders, -by, empty) & targets).bit_counts()
}
