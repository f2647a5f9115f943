//! A guess at how to mate on an open board: both kings go to a corner, and the winner gets a piece
//! that can mate there.

use super::geometry::{all_ahead, king_distance};
use crate::chess::{
    Bitboard, Color, Move,
    PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook},
    Position, Square, attacks,
};

/// How far it is to some goal, from each square.
type Distances = [u8; 64];

/// Indexed by the goal's square. For a king both files and ranks count, so that any step towards the
/// goal shortens the distance.
static FOR_KINGS: [Distances; 64] = table(false);
static FOR_KNIGHTS: [Distances; 64] = table(true);
static ANYWHERE: Distances = [0; 64];

const fn table(for_knights: bool) -> [Distances; 64] {
    /// A knight's moves for so many files and ranks, away from the corners.
    const fn knight_moves(long: usize, short: usize) -> usize {
        match (long, short) {
            (1, 0) => 3,
            (2, 2) => 4,
            _ => {
                let (by_length, by_sum) = (long.div_ceil(2), (long + short).div_ceil(3));
                let least = if by_length > by_sum { by_length } else { by_sum };
                least + (least + long + short) % 2
            }
        }
    }

    let (mut table, mut pair) = ([[0; 64]; 64], 0_usize);
    while pair < 64 * 64 {
        let (a, b) = (pair / 64, pair % 64);
        let (files, ranks) = ((a % 8).abs_diff(b % 8), (a / 8).abs_diff(b / 8));
        let (long, short) = if files > ranks { (files, ranks) } else { (ranks, files) };
        table[a][b] =
            if for_knights { 3 * knight_moves(long, short) } else { 2 * long + short } as u8;
        pair += 1;
    }
    table
}

/// What one side wants.
struct Goals {
    /// For each kind of piece, by its number: the distances to the square where it should stand.
    targets: [&'static Distances; 7],
    /// The squares from which pawns should advance, and what they should promote to.
    pushed_pawns: Bitboard,
    promotion: PieceKind,
    /// What a capture is worth.
    capture: i32,
    /// Whether to put men where the other side's pawns can take them.
    sacrifices: bool,
}

impl Goals {
    fn new(promotion: PieceKind, capture: i32) -> Self {
        Self {
            targets: [&ANYWHERE; 7],
            pushed_pawns: Bitboard::EMPTY,
            promotion,
            capture,
            sacrifices: false,
        }
    }

    fn send(&mut self, kind: PieceKind, target: Square) {
        let table = if kind == Knight { &FOR_KNIGHTS } else { &FOR_KINGS };
        self.targets[kind as usize] = &table[target.index()];
    }
}

/// Where the mate is to be.
#[derive(Clone, Copy)]
struct Corner {
    square: Square,
    swaps_files_and_ranks: bool,
}

impl Corner {
    /// One of the corners of these colours that are about nearest to the kings.
    fn choose(position: &Position, winner: Color, colours: Bitboard, seed: u32) -> Self {
        let corners = Bitboard::BACK_RANKS & (Bitboard::file(0) | Bitboard::file(7)) & colours;
        let effort = |&corner: &Square| {
            let [ours, theirs] =
                [winner, !winner].map(|side| king_distance(position.king(side), corner));
            // Two bits of the seed for each corner add a little, so that playouts try different ones.
            let random = (seed >> (8 + (corner.file() & 2) + (corner.rank() & 4))) as u8 & 3;
            theirs.max(ours.saturating_sub(2)) + random
        };
        let square = corners.into_iter().min_by_key(effort).unwrap_or(Square::A1);
        Self { square, swaps_files_and_ranks: seed & 1 == 1 }
    }

    /// Mirrors a square of a mate in the corner a1 into this corner.
    fn relative(self, square: Square) -> Square {
        let swapped = Square::at(square.rank(), square.file());
        let square = if self.swaps_files_and_ranks { swapped } else { square };
        Square::wrapping((square.index() ^ self.square.index()) as u32)
    }
}

/// All squares of the colours on which these stand.
fn colours_of(squares: Bitboard) -> Bitboard {
    let [dark, light] =
        [Bitboard::DARK, !Bitboard::DARK].map(|all| all.when((squares & all).any()));
    dark | light
}

/// Both sides' goals. A capture or a promotion calls for a new plan.
pub struct Plan {
    winner: Color,
    ours: Goals,
    theirs: Goals,
}

impl Plan {
    /// `seed` is any number. It picks among plans that are about as good.
    pub fn new(position: &Position, winner: Color, seed: u32) -> Self {
        let board = position.board();
        let mut plan = Self { winner, ours: Goals::new(Queen, 6), theirs: Goals::new(Knight, -20) };
        let has = |men: Bitboard| (men & board.by_color(winner)).any();
        if has(board.straights | board.pawns) {
            plan.send_kings(Corner::choose(position, winner, Bitboard::ALL, seed));
            if !has(board.straights) {
                plan.promote(position);
            }
        } else {
            plan.mate_with_minor_pieces(position, seed);
        }
        plan
    }

    fn send_kings(&mut self, corner: Corner) {
        self.theirs.send(King, corner.square);
        self.ours.send(King, corner.relative(Square::B3));
    }

    fn promote(&mut self, position: &Position) {
        let (board, winner) = (position.board(), self.winner);
        let pawns = board.pawns & board.by_color(winner);
        let free = pawns & !all_ahead(!winner, board.pawns);
        self.ours.pushed_pawns = free | all_ahead(winner, free);
        self.theirs.sacrifices = true;
        if free.is_empty() {
            // The king goes to clear a file.
            let (king, blockers) =
                (position.king(winner), (board.pawns ^ pawns) & all_ahead(winner, pawns));
            let nearest = blockers.into_iter().min_by_key(|&square| king_distance(king, square));
            self.ours.send(King, nearest.unwrap_or(king));
            self.ours.capture = 10;
        }
    }

    /// The loser hems its king in with a piece that cannot parry the check.
    fn mate_with_minor_pieces(&mut self, position: &Position, seed: u32) {
        let (board, winner) = (position.board(), self.winner);
        let bishops = board.by_kind(Bishop) & board.by_color(winner);
        let theirs = |kind| board.by_kind(kind) & board.by_color(!winner);
        // A bishop mates in a corner of its own colour, and blocks next to a corner of the other.
        let colours = match (bishops.any(), (theirs(Knight) | theirs(Rook)).any()) {
            (true, _) => colours_of(bishops),
            (false, false) if theirs(Bishop).is_single() => !colours_of(theirs(Bishop)),
            (false, _) => Bitboard::ALL,
        };
        let corner = Corner::choose(position, winner, colours, seed);
        self.send_kings(corner);
        self.ours.capture = -4;
        self.ours.send(Bishop, corner.relative(Square::C1));
        self.ours
            .send(Knight, corner.relative(if bishops.any() { Square::D2 } else { Square::D4 }));

        let has_fit_bishop = (theirs(Bishop) & !colours_of(corner.square.bit())).any();
        if theirs(Knight).any() {
            self.theirs.send(Knight, corner.relative(Square::B1));
        } else if theirs(Rook).any() && bishops.is_empty() {
            self.theirs.send(Rook, corner.relative(Square::B1));
            self.ours.send(King, corner.relative(Square::A3));
        } else if has_fit_bishop && bishops.is_empty() {
            self.theirs.send(Bishop, corner.relative(Square::A2));
            self.ours.send(King, corner.relative(Square::C1));
        } else if has_fit_bishop {
            self.theirs.send(Bishop, corner.relative(Square::B1));
        } else {
            self.theirs.pushed_pawns = theirs(Pawn) | all_ahead(!winner, theirs(Pawn));
        }
    }

    /// The move that serves the plan best, give or take a little that depends on `random`.
    pub fn choose(&self, position: &Position, moves: &[Move], random: u32) -> Move {
        let (board, turn) = (position.board(), position.turn());
        let goals = if turn == self.winner { &self.ours } else { &self.theirs };
        let offers = attacks::of_pawns(!turn, board.pawns & position.them()).when(goals.sacrifices);
        let pushed_pawns = goals.pushed_pawns & board.pawns;
        let score = |m: Move| {
            let (from, to) = (m.from(), m.to());
            let way = goals.targets[board.kind_at(from).map_or(0, |kind| kind as usize)];
            2 * (i32::from(way[from.index()]) - i32::from(way[to.index()]))
                + i32::from(pushed_pawns.contains(from))
                    * (7 + i32::from(turn.relative_rank(to.rank())))
                + i32::from(position.them().contains(to)) * goals.capture
                + i32::from(offers.contains(to)) * 5
                + m.promotion().map_or(0, |kind| if kind == goals.promotion { 4 } else { -20 })
        };
        // From 0 to 127. The score counts 16 times, so this can outweigh up to 8 points of it.
        let noise = |m: Move| {
            let product = u32::from(m.bits()).wrapping_mul(random | 1);
            ((product ^ product >> 15).wrapping_mul(0x9e37_79b1) >> 25) as i32
        };
        // With the move in the low bits, finding the best takes no branch.
        let ranked = moves.iter().map(|&m| (16 * score(m) + noise(m)) << 16 | i32::from(m.bits()));
        Move::from_bits(ranked.max().unwrap_or(0) as u16)
    }
}
