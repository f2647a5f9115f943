//! Estimating the number of tours, to see early that it will not fit in 128 bits.
//!
//! This is the count's sweep with few states. When there are too many, the light ones are dropped
//! at random, and those that stay are made heavier to match. So on average the answer is right.

use super::{
    needs::Needs,
    paths::{PathMirror, Wide},
    plan::Plan,
};
use crate::{
    base::{Result, reserve},
    knight::random::Random,
};

/// About so many states are kept.
const STATES: usize = 1 << 12;

/// Roughly the number of cycles through every vertex.
pub fn cycles(plan: &Plan, poll: &mut dyn FnMut() -> Result<()>) -> Result<f64> {
    let (mut layer, mut arrivals) = (vec![((Needs::default(), Wide::default()), 1.0)], Vec::new());
    let (mut random, mut cycles) = (Random::new(0), 0.0);
    for step in &plan.steps {
        poll()?;
        let mirror = PathMirror::<Wide>::new(step.mirror.as_ref(), plan.slots);
        for ((needs, paths), ways) in layer.drain(..) {
            reserve(&mut arrivals, step.choices(needs).len())?;
            for change in step.choices(needs).iter().filter_map(|&it| step.change(needs, it)) {
                if step.finishes(change.needs) {
                    cycles += ways;
                } else if let Some(paths) = change.apply(paths) {
                    let paths = if change.is_mirrored { mirror.apply(paths) } else { paths };
                    arrivals.push(((change.needs, paths), ways));
                }
            }
        }
        arrivals.sort_by_key(|arrival| arrival.0);

        let all: f64 = arrivals.iter().map(|arrival| arrival.1).sum();
        if all.is_infinite() {
            // Nothing can be told from here on.
            return Ok(cycles);
        }
        let least = if arrivals.len() > STATES { all / STATES as f64 } else { 0.0 };
        for same in arrivals.chunk_by(|a, b| a.0 == b.0) {
            let ways: f64 = same.iter().map(|arrival| arrival.1).sum();
            if ways > least * (random.word() as f64 / u64::MAX as f64) {
                layer.push((same[0].0, ways.max(least)));
            }
        }
        arrivals.clear();
    }
    Ok(cycles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knight::{
        Board, Shape, TourKind,
        count::{budget::Budget, graph::Graph, order},
        puzzle::Puzzle,
    };

    #[test]
    fn estimates_are_near_the_published_counts() {
        for (rows, cols, tours) in [(6, 8, 55_488_142.0), (8, 8, 13_267_364_410_532.0)] {
            let shape = Shape::new(Board::new(rows, cols).unwrap(), None).unwrap();
            let puzzle = Puzzle::new(shape, None, None, TourKind::Closed).unwrap();
            let (graph, poll) = (Graph::new(puzzle).unwrap().unwrap(), &mut || Ok(()));
            let order = order::best(&graph, poll).unwrap().unwrap();
            let plan = Plan::new(&graph, &order, &Budget::new(1 << 30), poll).unwrap();
            let ratio = cycles(&plan, poll).unwrap() / tours;
            assert!((0.5..2.0).contains(&ratio), "{ratio}");
        }
    }
}
