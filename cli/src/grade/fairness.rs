//! Whether a knight's choices had equal chances.
//!
//! Each test is a sequential likelihood-ratio test, which is easiest to see as betting. A gambler
//! sorts the open squares into kinds, learns which kinds were chosen too often so far, and bets on
//! the next choice at fair odds.
//!
//! If the chances are equal, no way of betting ever multiplies the stake by `THRESHOLD` with a
//! probability above 1 / `THRESHOLD` (Ville's inequality), however many walks there are. Six
//! gamblers play, so a fair program is accused less than once in 10^9 gradings.

use std::collections::BTreeMap;

use destrier::knight::{Board, Square};

use super::table;

const THRESHOLD: f64 = 1e10;
/// With fewer walks, not even a first move that never varies would be found out.
pub const FEWEST_WALKS: usize = 40;

/// A knight's moves, clockwise, in rows down and columns to the right.
const DIRECTIONS: [(i32, i32); 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// One step of a walk.
struct Choice {
    /// For each direction that is open, how many moves would be open after it.
    onward: [Option<usize>; 8],
    taken: usize,
    /// The direction that this walk took when the same ones were last open.
    earlier: Option<usize>,
}

/// Sorts a choice's open directions into kinds.
type Classifier = fn(&Choice, usize) -> usize;

/// A kind that was chosen too often.
struct Favourite {
    kind: usize,
    chosen: f64,
    expected: f64,
}

/// The evidence that first moves are unfair, if it is beyond doubt.
pub fn first_moves(walks: &[Vec<Square>]) -> Option<String> {
    let choices: Vec<_> = walks.iter().flat_map(|walk| choices(walk).take(1)).collect();
    let (Favourite { kind, chosen, .. }, _) = bet(&choices, |_, direction| direction)?;
    let square = table::name(leap(walks[0][0], kind));
    Some(format!("{chosen} of {} walks began with the move to {square}", walks.len()))
}

/// The same for all the other moves.
pub fn later_moves(walks: &[Vec<Square>]) -> Option<String> {
    let by_direction = |kind: usize| {
        let (rows, columns) = DIRECTIONS[kind];
        format!("the move of {rows:+} in the row and {columns:+} in the column")
    };
    let by_onward = |kind| {
        format!("a square with {} onward moves", ["the fewest", "more than the fewest"][kind])
    };
    let by_gap = |kind| format!("a direction that {} next to a closed one", ["is not", "is"][kind]);
    let by_repeat = |kind| {
        let choice = if kind == 1 { "the same direction as" } else { "another direction than" };
        format!("{choice} when the same ones were last open")
    };
    let gamblers: [(Classifier, &dyn Fn(usize) -> String); 5] = [
        (|c, d| usize::from(c.onward[d].as_ref() != c.onward.iter().flatten().min()), &by_onward),
        (|c, d| usize::from(c.onward[(d + 7) % 8].is_none()), &by_gap),
        (|c, d| usize::from(c.onward[(d + 1) % 8].is_none()), &by_gap),
        (|_, direction| direction, &by_direction),
        (repeats, &by_repeat),
    ];
    let choices: Vec<_> = walks.iter().flat_map(|walk| choices(walk).skip(1)).collect();
    // One bias lets several gamblers win, and the one who wins most has named it best.
    let winners =
        gamblers.into_iter().filter_map(|(classify, name)| Some((bet(&choices, classify)?, name)));
    let ((Favourite { kind, chosen, expected }, _), name) =
        winners.max_by(|a, b| a.0.1.total_cmp(&b.0.1))?;
    let name = name(kind);
    Some(format!(
        "your knight chose {name} {chosen} times, where equal chances give about {expected:.0}"
    ))
}

/// Whether the same open directions always led to the same choice within a walk, beyond doubt. This
/// is the last gambler of [`later_moves`], so it accuses no further program.
pub fn repeats_its_choices(walks: &[Vec<Square>]) -> bool {
    let choices: Vec<_> = walks.iter().flat_map(|walk| choices(walk).skip(1)).collect();
    let always = choices.iter().all(|choice| choice.earlier.is_none_or(|d| d == choice.taken));
    always && bet(&choices, repeats).is_some()
}

fn repeats(choice: &Choice, direction: usize) -> usize {
    choice.earlier.map_or(2, |earlier| usize::from(earlier == direction))
}

fn leap(from: Square, direction: usize) -> Square {
    let (rows, columns) = DIRECTIONS[direction];
    Square::new(from.row + rows, from.col + columns)
}

fn choices(walk: &[Square]) -> impl Iterator<Item = Choice> {
    let mut last_taken = BTreeMap::new();
    (1..walk.len()).map(move |step| {
        let is_open = |to: &Square| Board::CHESS.contains(*to) && !walk[..step].contains(to);
        let targets: [_; 8] = std::array::from_fn(|direction| leap(walk[step - 1], direction));
        let onward = |to| is_open(&to).then(|| Board::CHESS.moves(to).filter(is_open).count());
        let taken = targets.iter().position(|&to| to == walk[step]).expect("the walk is legal");
        let onward = targets.map(onward);
        let earlier = last_taken.insert(onward.map(|moves| moves.is_some()), taken);
        Choice { onward, taken, earlier }
    })
}

/// The most favoured kind, if betting on it and against the others would have won, and the logarithm
/// of the final stake.
fn bet(choices: &[Choice], classify: Classifier) -> Option<(Favourite, f64)> {
    let mut kinds = BTreeMap::<usize, Favourite>::new();
    let (mut log_ratio, mut has_won) = (0.0_f64, false);
    for choice in choices {
        let open = (0..8).filter(|&direction| choice.onward[direction].is_some());
        let open: Vec<_> = open.map(|direction| classify(choice, direction)).collect();
        let (taken, fair_share) = (classify(choice, choice.taken), 1.0 / open.len() as f64);

        let weight = |kind| kinds.get(kind).map_or(1.0, |k| (k.chosen + 1.0) / (k.expected + 1.0));
        let share = weight(&taken) / open.iter().map(weight).sum::<f64>();
        log_ratio += (share / fair_share).ln();
        has_won |= log_ratio >= THRESHOLD.ln();

        for &kind in &open {
            kinds.entry(kind).or_insert(Favourite { kind, chosen: 0.0, expected: 0.0 }).expected +=
                fair_share;
        }
        kinds.entry(taken).and_modify(|kind| kind.chosen += 1.0);
    }
    let excess = |kind: &Favourite| kind.chosen - kind.expected;
    let favourite = kinds.into_values().max_by(|a, b| excess(a).total_cmp(&excess(b)))?;
    has_won.then_some((favourite, log_ratio))
}
