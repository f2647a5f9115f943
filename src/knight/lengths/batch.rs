//! A batch of uniform walks, one to a lane, with no branch on what happens in any one lane.
//!
//! A square's *key* is `4 * row + col` modulo 32, which tells apart the 32 squares of a colour.
//! So the free squares of a colour fit one lane, each move adds a constant to the key, and a
//! rotation by the knight's key brings its eight neighbours to eight fixed bits.
//!
//! A round makes two moves from one random word. All lanes therefore stand on the same colour,
//! and a lane that is stuck starts its next walk with the next round.

use super::vector::{Kernel, Vector};
use crate::knight::{
    Board, Square,
    random::{LEFT_OVER, Random, SHARES},
};

/// How many walks visited each number of squares, from 0 to 64.
pub type Histogram = [u64; 65];

/// Seeded histograms depend on this, so it can never change.
const LANES: usize = 64;
/// How many rounds pass before the lengths that they found are counted.
const ROUNDS: usize = 32;

/// A square's bit is its key plus this, which leaves four moves in each half of a rotated word:
/// on bits 6, 8, 9 and 13 of the low half, and on bits 1, 5, 6 and 8 of the high half.
const CENTRE: u32 = 15;
/// The factors that bring those bits to the top four of the low half, and of the high half.
const GATHER: [u32; 2] = [1 << 0 | 1 << 6, 1 << 7 | 1 << 13];

/// For each gathered set of moves up the board, and of moves down it, a *list*: four times their
/// number in the low byte, and then how far each changes the key, four bits apiece.
///
/// The upward moves are in reading order and the downward ones in reverse, with zeros past the
/// end. So the k-th move of n is entry k of one list and entry n - 1 - k of the other, one of
/// which is 0, and the lists need never be joined.
const UPWARD: [u32; 16] = lists([-9, -7, -6, -2], GATHER[0], ENTRY);
const DOWNWARD: [u32; 16] = lists([9, 7, 6, 2], GATHER[1], ENTRY + 4);
/// The bit where the chosen entry is once a list has been shifted.
const ENTRY: u32 = 8;

const fn lists(key_steps: [i32; 4], gather: u32, first_bit: u32) -> [u32; 16] {
    let (mut table, mut set) = ([0; 16], 0);
    while set < 16 {
        let (mut bits, mut list, mut member) = (0, 0, 0);
        while member < 4 {
            if set >> member & 1 == 1 {
                bits |= 1 << ((CENTRE as i32 + key_steps[member]) % 16);
                list += (key_steps[member].unsigned_abs() << (first_bit + list % 256)) + 4;
            }
            member += 1;
        }
        table[((bits * gather) >> 12) as usize % 16] = list;
        set += 1;
    }
    table
}

fn key(square: Square) -> u32 {
    (4 * square.row + square.col) as u32 % 32
}

fn bit(key: u32) -> u32 {
    (1_u32 << CENTRE).rotate_left(key)
}

/// The board as the walks from one start see it.
pub struct MoveTable {
    start: u32,
    /// By key, the rotated bits of the moves that stay on the board: from the start's colour,
    /// and from the other.
    moves: [[u32; 32]; 2],
}

impl MoveTable {
    pub fn new(start: Square) -> Self {
        let mut moves = [[0; 32]; 2];
        for from in Board::CHESS.squares() {
            let targets: u32 = Board::CHESS.moves(from).map(|to| bit(key(to))).sum();
            moves[from.colour() ^ start.colour()][key(from) as usize] =
                targets.rotate_right(key(from));
        }
        Self { start: key(start), moves }
    }
}

/// Adds `walks` walks to the histogram.
#[inline(always)]
pub fn run<K: Kernel<Vector = L>, L: Vector<Cpu = K>>(
    cpu: K,
    table: &MoveTable,
    mut random: Random,
    walks: u32,
    histogram: &mut Histogram,
) {
    let (mut states, mut quotas) = ([[0; LANES]; 4], [0; LANES]);
    for lane in 0..LANES {
        // The set bit keeps the state from being all zeros, which it would never leave.
        let (low, high) = (random.word() | 1, random.word());
        for (state, word) in states.iter_mut().zip([low, low >> 32, high, high >> 32]) {
            state[lane] = word as u32;
        }
        quotas[lane] = (walks + (LANES - 1 - lane) as u32) / LANES as u32;
    }
    let mut groups = Vec::with_capacity(LANES / L::WIDTH);
    for lane in (0..LANES).step_by(L::WIDTH) {
        let [a, b, c, d] = &states;
        let (a, b) = (L::load(cpu, &a[lane..]), L::load(cpu, &b[lane..]));
        let (c, d) = (L::load(cpu, &c[lane..]), L::load(cpu, &d[lane..]));
        let walks_left = L::load(cpu, &quotas[lane..]);
        groups.push(Group {
            generator: Xoshiro([a, b, c, d]),
            walk: Walk::new(a, table),
            walks_left,
        });
    }

    let (mut lengths, mut walks_left) = ([0; ROUNDS * LANES], walks as usize);
    while walks_left > 0 {
        let mut ended = 0;
        for _ in 0..ROUNDS {
            for group in &mut groups {
                ended += group.round(table, &mut lengths[ended..]);
            }
        }
        lengths[..ended].iter().for_each(|&length| histogram[length as usize] += 1);
        walks_left -= ended;
    }
}

/// As many lanes as one register holds.
struct Group<L> {
    generator: Xoshiro<L>,
    walk: Walk<L>,
    /// A lane that has made its share walks on, but is not counted.
    walks_left: L,
}

impl<L: Vector> Group<L> {
    /// Makes two moves. Writes the lengths of the walks that end, and returns how many they are.
    #[inline(always)]
    fn round(&mut self, table: &MoveTable, lengths: &mut [u32]) -> usize {
        let word = self.generator.next_fair();
        let mut walk = self.walk;
        let first_moved = walk.step(table, 0, word);
        let second_moved = walk.step(table, 1, word.high_half());
        let goes_on = first_moved.and(second_moved);

        // A mask is -1 where it is set.
        let counts = goes_on.not().and(self.walks_left.greater_than(word.splat(0)));
        self.walks_left = self.walks_left.add(counts);
        let written = walk.length.sub(first_moved).compress(counts, lengths);

        let new = Walk::new(word, table);
        self.walk = Walk {
            key: goes_on.select(walk.key, new.key),
            free: [
                goes_on.select(walk.free[0], new.free[0]),
                goes_on.select(walk.free[1], new.free[1]),
            ],
            length: goes_on.select(walk.length.add(word.splat(2)), new.length),
        };
        written
    }
}

#[derive(Clone, Copy)]
struct Walk<L> {
    /// The knight's key, modulo 32.
    key: L,
    /// The unvisited squares of the start's colour, and of the other.
    free: [L; 2],
    /// How many squares it had visited when this round began.
    length: L,
}

impl<L: Vector> Walk<L> {
    #[inline(always)]
    fn new(like: L, table: &MoveTable) -> Self {
        let free = [like.splat(!bit(table.start)), like.splat(u32::MAX)];
        Self { key: like.splat(table.start), free, length: like.splat(1) }
    }

    /// Moves from `colour` by the low half of `draw`. Returns the mask of the lanes that could;
    /// the others are left in a state that means nothing.
    #[inline(always)]
    fn step(&mut self, table: &MoveTable, colour: usize, draw: L) -> L {
        let free = &mut self.free[1 - colour];
        let options = free.rotate_right(self.key).and(self.key.look_up_32(&table.moves[colour]));
        let sets = options.mul_low_16(draw.splat(GATHER[1] << 16 | GATHER[0]));
        let upward = sets.shift_right(draw.splat(12)).look_up_16(&UPWARD);
        let downward = sets.shift_right(draw.splat(28)).look_up_16(&DOWNWARD);

        // Both are four times what their names say, which makes them shifts.
        let count = upward.add(downward).and(draw.splat(0xff));
        let choice = draw.mul_high_16(count).and(draw.splat(0x1c));
        let up = upward.shift_right(choice).and(draw.splat(0xf << ENTRY));
        let down = downward.shift_right(count.sub(choice)).and(draw.splat(0xf << ENTRY));

        self.key = self.key.add(down.sub(up).shift_right(draw.splat(ENTRY)));
        *free = free.and(draw.splat(!bit(0)).rotate_right(draw.splat(0).sub(self.key)));
        count.greater_than(draw.splat(0))
    }
}

/// Blackman and Vigna's xoshiro128++, a generator in each lane.
#[derive(Clone, Copy)]
struct Xoshiro<L>([L; 4]);

impl<L: Vector> Xoshiro<L> {
    #[inline(always)]
    fn next(&mut self) -> L {
        let [a, b, c, d] = self.0;
        let (c, d) = (c.xor(a), d.xor(b));
        let word = a.add(self.0[3]).rotate_right(a.splat(32 - 7)).add(a);
        self.0 =
            [a.xor(d), b.xor(c), c.xor(b.shift_left(a.splat(9))), d.rotate_right(a.splat(32 - 11))];
        word
    }

    /// Each lane's next word of which both halves pass [`crate::knight::random::is_fair`].
    #[inline(always)]
    fn next_fair(&mut self) -> L {
        let mut word = self.next();
        loop {
            let (shares, limit) = (u32::from(SHARES), word.splat(LEFT_OVER.into()));
            let products = word.mul_low_16(word.splat(shares << 16 | shares));
            if !products.has_half_below(LEFT_OVER) {
                return word;
            }
            // One word in 2,048. Only its own lane may draw again.
            let unfair = limit
                .greater_than(products.low_half())
                .or(limit.greater_than(products.high_half()));
            let mut redrawn = *self;
            word = unfair.select(redrawn.next(), word);
            for (state, redrawn) in self.0.iter_mut().zip(redrawn.0) {
                *state = unfair.select(redrawn, *state);
            }
        }
    }
}
