//! Boards that have a tour by construction: a knight's walk is grown by chance, and every square
//! that it misses is blocked. Nothing here knows how the library searches, and no board is
//! dropped for being hard. The library's tests use this file too.

const MOVES: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
const NOWHERE: usize = usize::MAX;

/// Where the walk may go, and how much of the board it is to miss.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// So many squares in a hundred are blocked, most of them before the walk, evenly at random.
    Scattered(usize),
    /// So many are blocked, all by the walk's own course: it leaves clumps of holes and thin necks.
    Clumped(usize),
    /// So many are blocked, by short cuts in a walk that had covered nearly all. Squares with many
    /// neighbours go first, so that few moves are left to choose from.
    Thinned(usize),
    /// A maze with no circuit, whose passages have this width and whose walls have that.
    Maze(usize, usize),
    /// One corridor that winds to and fro, of this width, between walls of that.
    Corridor(usize, usize),
}

pub const FAMILIES: [Family; 8] = [
    Family::Scattered(10),
    Family::Scattered(30),
    Family::Clumped(30),
    Family::Thinned(30),
    Family::Maze(3, 1),
    Family::Maze(4, 2),
    Family::Corridor(3, 2),
    Family::Corridor(4, 2),
];

pub struct Puzzle {
    pub blocked: Vec<u8>,
    /// Its row and column.
    pub start: [i32; 2],
}

/// A square board with a closed tour, or else with an open one from `start`.
pub fn puzzle(family: Family, side: usize, is_closed: bool, seed: u64) -> Puzzle {
    let (area, mut ground) = (side * side, Ground { side, is_vacant: Vec::new(), seed });
    let walk = (0..100).find_map(|_| grow(&mut ground, family, is_closed));
    let (walk, mut blocked) = (walk.expect("room for a long walk"), vec![1; area]);
    walk.iter().for_each(|&square| blocked[square] = 0);
    Puzzle { blocked, start: [(walk[0] / side) as i32, (walk[0] % side) as i32] }
}

/// A walk, unless it got stuck with a fifth of its room left: that would be too easy.
fn grow(ground: &mut Ground, family: Family, is_closed: bool) -> Option<Vec<usize>> {
    let area = ground.side * ground.side;
    ground.is_vacant = vec![true; area];
    let room = match family {
        Family::Scattered(percent) => {
            for square in 0..area {
                ground.is_vacant[square] = ground.below(1000) >= 9 * percent;
            }
            area - area * percent / 100
        }
        Family::Clumped(percent) | Family::Thinned(percent) => area - area * percent / 100,
        Family::Maze(width, wall) => ground.dig(width, wall, true),
        Family::Corridor(width, wall) => ground.dig(width, wall, false),
    };
    let for_loop = if is_closed { room } else { room - room / 100 };
    let mut walk = ground.first_move().to_vec();
    match family {
        Family::Scattered(_) | Family::Clumped(_) => {
            ground.grow_ends(&mut walk, for_loop, 20_000);
            ground.close(&mut walk);
        }
        Family::Thinned(_) => walk = ground.reshape(&walk, area),
        Family::Maze(..) | Family::Corridor(..) => {}
    }
    walk = ground.reshape(&walk, for_loop);
    let turn = ground.below(walk.len());
    walk.rotate_left(turn);
    if !is_closed {
        ground.grow_ends(&mut walk, room, 5_000);
    }
    (5 * walk.len() > 4 * room).then_some(walk)
}

struct Ground {
    side: usize,
    /// Neither a wall nor a square of the walk.
    is_vacant: Vec<bool>,
    seed: u64,
}

impl Ground {
    /// SplitMix64.
    fn below(&mut self, bound: usize) -> usize {
        self.seed = self.seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.seed ^ self.seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((((mixed ^ mixed >> 31) >> 32) * bound as u64) >> 32) as usize
    }

    /// The squares a move away, from one chosen by chance.
    fn moves(&mut self, from: usize) -> impl Iterator<Item = usize> + use<> {
        let (side, first, stride) = (self.side as i32, self.below(8), 1 + 2 * self.below(4));
        let (row, col) = (from as i32 / side, from as i32 % side);
        (0..8).filter_map(move |turn| {
            let (down, right) = MOVES[(first + turn * stride) % 8];
            let is_on = (0..side).contains(&(row + down)) && (0..side).contains(&(col + right));
            is_on.then(|| ((row + down) * side + col + right) as usize)
        })
    }

    /// Takes two squares a move apart, from which there is room to go on.
    fn first_move(&mut self) -> [usize; 2] {
        loop {
            let first = self.below(self.is_vacant.len());
            let vacant: Vec<_> = self.moves(first).filter(|&to| self.is_vacant[to]).collect();
            if self.is_vacant[first] && vacant.len() > 3 {
                (self.is_vacant[first], self.is_vacant[vacant[0]]) = (false, false);
                return [first, vacant[0]];
            }
        }
    }

    /// Digs passages between cells, depth first, and returns how many squares they have.
    fn dig(&mut self, width: usize, wall: usize, is_maze: bool) -> usize {
        let (pitch, cells) = (width + wall, (self.side + wall) / (width + wall));
        let (mut path, mut is_dug) = (vec![(0_usize, 0_usize)], vec![false; cells * cells]);
        self.is_vacant.fill(false);
        while let Some(&(row, col)) = path.last() {
            is_dug[row * cells + col] = true;
            let mut next = vec![
                (row, col + 1),
                (row, col.wrapping_sub(1)),
                (row + 1, col),
                (row.wrapping_sub(1), col),
            ];
            next.retain(|&(row, col)| row < cells && col < cells && !is_dug[row * cells + col]);
            if next.is_empty() {
                path.pop();
                continue;
            }
            let to = next[if is_maze { self.below(next.len()) } else { 0 }];
            for line in row.min(to.0) * pitch..row.max(to.0) * pitch + width {
                let across = col.min(to.1) * pitch..col.max(to.1) * pitch + width;
                self.is_vacant[line * self.side..][across].fill(true);
            }
            path.push(to);
        }
        self.is_vacant.iter().filter(|&&is_vacant| is_vacant).count()
    }

    /// Grows or shrinks a closed walk to `wanted` squares, or as near as it gets. Again and again,
    /// up to six of its squares give way to a random detour.
    fn reshape(&mut self, walk: &[usize], wanted: usize) -> Vec<usize> {
        let (area, is_growing) = (self.is_vacant.len(), walk.len() < wanted);
        let mut next = vec![NOWHERE; area];
        walk.iter().zip(walk.iter().cycle().skip(1)).for_each(|(&from, &to)| next[from] = to);
        let (mut members, mut length, mut idle) = (walk.to_vec(), walk.len(), 0);
        let (mut old, mut new) = (Vec::new(), Vec::new());
        while (length < wanted) == is_growing && idle < 20 * area {
            idle += 1;
            let index = self.below(members.len());
            let from = members[index];
            if next[from] == NOWHERE {
                members.swap_remove(index);
                continue;
            }
            if !is_growing
                && self.moves(next[from]).filter(|&to| !self.is_vacant[to]).count()
                    < 8 - idle / area / 4
            {
                continue;
            }
            old.clear();
            let mut to = next[from];
            for _ in 0..self.below(7).min(length - 2) {
                old.push(to);
                self.is_vacant[to] = true;
                to = next[to];
            }
            new.clear();
            let lengths = if is_growing { old.len()..=old.len() + 8 } else { 0..=old.len() };
            let mut is_joined = !is_growing && self.is_move(from, to);
            while !is_joined && new.len() < *lengths.end() {
                let here = *new.last().unwrap_or(&from);
                let Some(step) = self.moves(here).find(|&to| self.is_vacant[to]) else { break };
                new.push(step);
                self.is_vacant[step] = false;
                is_joined = lengths.contains(&new.len()) && self.is_move(step, to);
            }
            if !is_joined {
                new.iter().for_each(|&square| self.is_vacant[square] = true);
                old.iter().for_each(|&square| self.is_vacant[square] = false);
                continue;
            }
            members.extend(new.iter().filter(|&&square| next[square] == NOWHERE));
            old.iter().for_each(|&square| next[square] = NOWHERE);
            next[from] = new.iter().rfold(to, |after, &square| {
                next[square] = after;
                square
            });
            if new.len() != old.len() {
                (length, idle) = (length + new.len() - old.len(), idle.saturating_sub(area));
            }
        }
        let first = next.iter().copied().find(|&to| to != NOWHERE);
        std::iter::successors(first, |&square| Some(next[square])).take(length).collect()
    }

    fn is_move(&self, one: usize, other: usize) -> bool {
        (one / self.side).abs_diff(other / self.side)
            * (one % self.side).abs_diff(other % self.side)
            == 2
    }

    /// Grows an open walk at both ends, to `wanted` squares or as near as it gets. An end that is
    /// stuck is rotated, so the ends wander all over the board and into its dead ends. One that
    /// stays stuck is dropped.
    fn grow_ends(&mut self, walk: &mut Vec<usize>, wanted: usize, turns: usize) {
        let (mut turns, mut idle) = (turns.min(2 * wanted), 0);
        while walk.len() < wanted && turns > 0 {
            let end = walk[walk.len() - 1];
            if let Some(to) = self.moves(end).find(|&to| self.is_vacant[to]) {
                self.is_vacant[to] = false;
                walk.push(to);
                idle = 0;
                continue;
            }
            (turns, idle) = (turns - 1, idle + 1);
            self.rotate(walk);
            if idle % 50 == 0 && walk.len() > 2 {
                self.drop_end(walk);
            }
        }
    }

    /// Gives up the last square, and turns to the other end.
    fn drop_end(&mut self, walk: &mut Vec<usize>) {
        self.is_vacant[walk[walk.len() - 1]] = true;
        walk.pop();
        walk.reverse();
    }

    /// Pósa's rotation: the last square moves onto the walk, and the part beyond is turned round.
    /// Returns where that part begins.
    fn rotate(&mut self, walk: &mut [usize]) -> usize {
        let mut moves = self.moves(walk[walk.len() - 1]).filter(|&to| !self.is_vacant[to]);
        let onto = moves.find_map(|to| walk.iter().rposition(|&square| square == to));
        let first = onto.expect("the square before is a move away") + 1;
        walk[first..].reverse();
        first
    }

    /// Rotates, more often towards the start than away, until the ends are a move apart. An end
    /// that takes too long is dropped.
    fn close(&mut self, walk: &mut Vec<usize>) {
        let side = self.side;
        let gap = |walk: &[usize]| {
            let (first, last) = (walk[0], walk[walk.len() - 1]);
            (first / side).abs_diff(last / side) + (first % side).abs_diff(last % side)
        };
        let mut turns = 0;
        while !self.is_move(walk[0], walk[walk.len() - 1]) {
            turns += 1;
            if walk.len() % 2 == 1 || turns % 100 == 0 {
                self.drop_end(walk);
            }
            let before = gap(walk);
            let turned = self.rotate(walk);
            if gap(walk) > before && self.below(3) > 0 {
                walk[turned..].reverse();
            }
        }
    }
}
