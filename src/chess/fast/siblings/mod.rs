//! Counting the replies to most of a position's moves without playing them.
//!
//! The replies are counted once, as if the side to move had passed. A *calm* move takes nothing, and
//! changes no check, no pin, and no square that the other king could step to. All that it does to
//! the replies is to stop being in the way on one square, and to be in the way on another. So with
//! each square's *cost*, the number of replies that a piece takes away by standing there,
//!
//! ```text
//! replies after a calm move = replies after a pass + cost(from) - cost(to)
//! ```
//!
//! and whole sets of moves are summed at once. A move that may not be calm is only listed, so to
//! suspect too many moves costs time, and never a wrong count.
//!
//! In this folder "our" side is the one that moves.

mod costs;
mod suspects;

use self::{costs::Costs, suspects::Suspects};
use super::{
    kernel::Kernel,
    movegen,
    sink::{Listed, Sink, Writer},
};
use crate::{
    base::call_with,
    chess::{
        Bitboard, Color, MAX_MOVES, Move, MoveFilter, Position, Square,
        attacks::{self, Axis, Leaper, Origin},
    },
};

/// A position's calm moves.
#[derive(Clone, Copy, Default)]
pub struct Calm {
    pub count: usize,
    costs_of_origins: usize,
    costs_of_targets: usize,
}

impl Calm {
    /// The number of replies to them all.
    #[inline(always)]
    pub fn replies(self, after_pass: u64) -> u64 {
        // Only a corrupt position could make this negative.
        (self.count as u64 * after_pass + self.costs_of_origins as u64)
            .saturating_sub(self.costs_of_targets as u64)
    }
}

/// Sums up the calm moves, and lists the others.
#[inline(always)]
pub fn sift<K: Kernel>(
    kernel: K,
    position: &Position,
    out: &mut [Move; MAX_MOVES],
) -> (Calm, Listed) {
    // A side in check cannot pass, so there is no count to correct. With only pawns to move, playing
    // each move is quicker.
    let board = position.board();
    if (position.us() & !board.pawns & !board.kings).is_empty() || position.is_check() {
        let listed =
            call_with!(kernel, |kernel| movegen::list(kernel, position, MoveFilter::ALL, out));
        return (Calm::default(), listed);
    }
    // In one function, the two steps would want more registers than there are.
    let (suspects, costs) = &call_with!(kernel, |kernel| {
        let mut suspects = Suspects::new(kernel, position);
        let costs = Costs::new(kernel, position, suspects.pinned);
        suspects.add_squares(costs.unknown);
        (suspects, costs)
    });
    call_with!(kernel, |kernel| {
        let mut sieve = Sieve {
            others: Writer::new(kernel, out),
            calm: Calm::default(),
            suspects,
            costs,
            notable: suspects.from | costs.notable(),
            queens: board.diagonals & board.straights,
        };
        movegen::generate(kernel, position, MoveFilter::ALL, &mut sieve);
        (sieve.calm, sieve.others.finish())
    })
}

/// Takes the generator's moves: it sums the costs of the calm ones, and lists the others.
struct Sieve<'a, K> {
    others: Writer<'a, K>,
    calm: Calm,
    suspects: &'a Suspects,
    costs: &'a Costs,
    /// The squares that are suspect or have a cost. A piece that leaves any other needs no closer look.
    notable: Bitboard,
    queens: Bitboard,
}

impl<K: Kernel> Sieve<'_, K> {
    /// A piece that may move along `axes`, and is suspect if it lands on one of `landings`.
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard, landings: Bitboard, axes: &[Axis]) {
        let (mut calm, mut cost) = (targets & !(landings | self.suspects.to), Costs::NONE);
        if self.notable.contains(from) {
            calm = calm.when(!self.suspects.from.contains(from));
            for &axis in axes {
                let is_linked = self.costs.linked[axis as usize].contains(from);
                calm &= !attacks::reach(from).line(axis).when(is_linked);
            }
            cost = self.costs.sum(from.bit());
        }
        self.add(calm, calm.len() * cost);
        self.others.each(from, targets ^ calm);
    }

    #[inline(always)]
    fn add(&mut self, targets: Bitboard, costs_of_origins: usize) {
        self.calm.count += targets.len();
        self.calm.costs_of_origins += costs_of_origins;
        self.calm.costs_of_targets += self.costs.sum(targets);
    }
}

impl<K: Kernel> Sink for Sieve<'_, K> {
    const WRITES_ALL: bool = false;

    #[inline(always)]
    fn leaps(&mut self, leaper: Leaper, from: Origin, targets: Bitboard) {
        let targets = attacks::reach(from).leaps(leaper) & targets;
        match leaper {
            Leaper::Knight => self.piece(from.square(), targets, self.suspects.knights, &[]),
            // No slider attacks our king, so its two squares can depend on each other only by lying
            // in the way of the same pawn.
            Leaper::King => self.piece(from.square(), targets, self.suspects.king, &[Axis::File]),
        }
    }

    #[inline(always)]
    fn slides(&mut self, [a, b]: [Axis; 2], from: Origin, occupied: Bitboard, targets: Bitboard) {
        let (kernel, &Suspects { diagonals, straights, .. }) = (self.others.kernel, self.suspects);
        let reached = kernel.along(a, from, occupied) | kernel.along(b, from, occupied);
        let (own, other) =
            if [a, b] == Axis::ROOK { (straights, diagonals) } else { (diagonals, straights) };
        let landings = own | other.when(self.queens.contains(from.square()));
        self.piece(from.square(), reached & targets, landings, &[a, b]);
    }

    #[inline(always)]
    fn pushes(&mut self, targets: Bitboard, step: i32) {
        let &Suspects { from, to, pawns, .. } = self.suspects;
        let origins = from | self.costs.linked[Axis::File as usize];
        let calm = targets & !(to | pawns | origins.stepped(step));
        self.add(calm, self.costs.sum(calm.stepped(-step)));
        self.others.each_pawn(targets ^ calm, step);
    }

    /// En passant is counted apart, so these can be calm too.
    #[inline(always)]
    fn double_steps(&mut self, targets: Bitboard, color: Color) {
        self.others.double_steps = targets;
        self.pushes(targets, 2 * color.forward());
    }

    #[inline(always)]
    fn pawn_captures(&mut self, targets: Bitboard, step: i32) {
        self.others.each_pawn(targets, step);
    }

    #[inline(always)]
    fn promotions(&mut self, targets: Bitboard, step: i32) {
        self.others.promotions(targets, step);
    }

    #[inline(always)]
    fn compound(&mut self, m: Move) {
        self.others.compound(m);
    }
}
