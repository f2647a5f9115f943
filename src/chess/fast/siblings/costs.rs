//! How many replies a piece of ours takes away by standing on each square.

use crate::chess::{
    Bitboard, Position,
    attacks::{Axis, PawnSteps},
    fast::kernel::{Axes, Kernel, by_axis},
};

/// A number from 0 to 7 for each square: set `n` holds bit `n` of all 64.
type Planes = [Bitboard; 3];

pub struct Costs {
    /// Each cost plus [`NONE`](Self::NONE), because a piece that a pawn can take adds a reply.
    planes: Planes,
    /// The squares whose costs are not in the planes.
    pub unknown: Bitboard,
    /// By axis, the squares on a line along which one of their pieces moves. A piece that leaves one
    /// changes the costs further along that line, so its move along the same axis is not calm.
    pub linked: [Bitboard; 4],
}

impl Costs {
    /// How a cost of 0 is stored.
    pub const NONE: usize = 1;

    /// Leaves out what their `pinned` pieces can do. A knight's moves cost nothing: it goes to a
    /// square whether or not a piece of ours is there.
    #[inline(always)]
    pub fn new<K: Kernel>(kernel: K, position: &Position, pinned: Bitboard) -> Self {
        let (board, them) = (position.board(), position.them());
        let (free, empty) = (them & !pinned, !board.occupied());
        let mut costs = Self::of_pawns(board.pawns & free, PawnSteps::of(!position.turn()), empty);

        // A piece keeps a slider from the squares behind it.
        let sliders = kernel.axes(by_axis(board.diagonals & free, board.straights & free));
        let (open, targets) = (kernel.axes([empty; 4]), kernel.axes([!them; 4]));
        let (up, down) = (sliders.rays::<true>(open), sliders.rays::<false>(open));
        let (above, below) = (room::<_, false>(open, targets), room::<_, true>(open, targets));
        let ones = ((up & above[0]) | (down & below[0])).sets();
        let twos = ((up & above[1]) | (down & below[1])).sets();
        let fours = ((up & above[2]) | (down & below[2])).sets();
        costs.unknown |= (up & down).union();
        for (axis, attacked) in (up | down).sets().into_iter().enumerate() {
            costs.add([ones[axis], twos[axis], fours[axis]]);
            costs.linked[axis] |= attacked;
        }
        costs
    }

    /// A piece stops a pawn's one or two steps, but may give one or two pawns something to take.
    #[inline(always)]
    fn of_pawns(pawns: Bitboard, steps: &PawnSteps, empty: Bitboard) -> Self {
        let first = pawns.stepped(steps.ahead);
        let second = (first & steps.third_rank & empty).stepped(steps.ahead);
        let stops_two = first & steps.third_rank & empty.stepped(-steps.ahead);
        let stops_one = (first | second) ^ stops_two;
        let left = (pawns & steps.has_left).stepped(steps.left);
        let right = (pawns & steps.has_right).stepped(steps.right);

        // The bits of 1 + stops - captures.
        let ones = !(stops_one ^ left ^ right);
        let twos = (stops_two & !(left & right)) | (stops_one & !(left | right));
        let negative = left & right & !(first | second);
        // A promotion is four moves.
        let promotions = (first | left | right) & Bitboard::BACK_RANKS;

        let mut linked = [Bitboard::EMPTY; 4];
        linked[Axis::File as usize] = (first & steps.third_rank) | second;
        Self { planes: [ones, twos, Bitboard::EMPTY], unknown: negative | promotions, linked }
    }

    #[inline(always)]
    fn add(&mut self, planes: Planes) {
        let mut carry = Bitboard::EMPTY;
        for (sum, plane) in self.planes.iter_mut().zip(planes) {
            (*sum, carry) = (*sum ^ plane ^ carry, (*sum & plane) | ((*sum ^ plane) & carry));
        }
        self.unknown |= carry;
    }

    /// The sum of the stored costs of some squares. The [`NONE`](Self::NONE) in each cancels out
    /// between a move's origin and its target.
    #[inline(always)]
    pub fn sum(&self, squares: Bitboard) -> usize {
        let [ones, twos, fours] = self.planes;
        (ones & squares).len() + 2 * (twos & squares).len() + 4 * (fours & squares).len()
    }

    /// The squares that cost something, or are linked.
    #[inline(always)]
    pub fn notable(&self) -> Bitboard {
        let ([ones, twos, fours], [a, b, c, d]) = (self.planes, self.linked);
        !ones | twos | fours | a | b | c | d
    }
}

/// For each square, to how many `targets` a slider could go on from it, as three planes of bits.
/// `BACK` is the direction opposite to the slider's.
#[inline(always)]
fn room<A: Axes, const BACK: bool>(open: A, targets: A) -> [A; 3] {
    let before_open = open.step::<BACK>();
    let mut at_least = [targets.step::<BACK>(); 6];
    for count in 1..6 {
        at_least[count] = at_least[count - 1].along::<BACK>(1) & before_open;
    }
    let [one, two, three, four, five, six] = at_least;
    [one ^ two ^ three ^ four ^ five ^ six, two ^ four ^ six, four]
}
