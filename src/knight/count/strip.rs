//! Finding one tour of a narrow strip, in a time in proportion to its length.
//!
//! The count's sweep goes forwards until it completes a tour, which is then traced back through the
//! layers. Only some of those are kept; the ones between are made again when they are needed.

use super::{
    budget::Budget,
    graph::Graph,
    group::Group,
    merge::{Share, merge},
    needs::{Needs, Slots},
    order::{self, Order},
    paths::Narrow,
    plan::Plan,
    step::Step,
    sweep::advance,
};
use crate::{
    base::{Progress, Result, reserve, try_filled},
    knight::{Square, puzzle::Puzzle, random::Random},
};

type State = (Needs, Narrow);

/// A tour's squares in order, or None if there is none. The strip may be up to five wide.
pub fn sweep_strip(
    puzzle: Puzzle<'_>,
    seed: Option<u64>,
    progress: &mut Progress<'_>,
) -> Result<Option<Vec<Square>>> {
    let Some(graph) = Graph::new(puzzle)? else { return Ok(None) };
    let by_columns = !puzzle.shape.extent().is_tall();
    let order = Order { mirror: None, ..order::by_lines(&graph, by_columns, false) };
    let (budget, total) = (Budget::new(u64::MAX), order.vertices.len());
    let plan = Plan::new(&graph, &order, &budget, &mut || progress.report(0, 0))?;
    let mut next_layer = |layer: &[Group], done: usize| -> Result<Share> {
        budget.spend(layer.iter().map(Group::bytes).sum())?;
        let poll = &mut || progress.report(0, 0);
        poll()?;
        advance(layer.to_vec(), &plan, done, merge::<Narrow>, (1, 1), &budget, poll)
    };

    let (spacing, mut kept) = (total.isqrt(), Vec::new());
    let mut layer = vec![Group::new::<Narrow>(Needs::default(), plan.slots, &[0], &[1])?];
    let mut steps = 0;
    loop {
        if steps == total || layer.is_empty() {
            return Ok(None);
        }
        let share = next_layer(&layer, steps)?;
        let before = std::mem::replace(&mut layer, share.groups);
        kept.extend((steps % spacing == 0).then_some(before));
        steps += 1;
        if share.tours > 0 {
            break;
        }
    }

    let (mut random, mut state) = (Random::new(seed.unwrap_or(0)), None);
    let mut chosen = try_filled(steps, || 0)?;
    for (stretch, layer) in kept.into_iter().enumerate().rev() {
        let (first, mut layers) = (stretch * spacing, vec![layer]);
        for done in first..steps.min(first + spacing) - 1 {
            layers.push(next_layer(&layers[done - first], done)?.groups);
        }
        for (done, layer) in (first..steps).zip(layers).rev() {
            let (earlier, uses) = step_back(&layer, &plan.steps[done], state, &mut random);
            (state, chosen[done]) = (Some(earlier), uses);
        }
    }
    follow(&graph, &order, &plan, &chosen, puzzle.start).map(Some)
}

/// A random one of the states that lead to `later`, and the slots that get an edge on the way.
/// None stands for the finished tour.
fn step_back(
    layer: &[Group],
    step: &Step,
    later: Option<State>,
    random: &mut Random,
) -> (State, Slots) {
    let mut ways = Vec::new();
    for group in layer {
        for &choice in step.choices(group.needs) {
            let is_wanted = |needs| later.map_or(step.finishes(needs), |later| later.0 == needs);
            let change = step.change(group.needs, choice).filter(|change| is_wanted(change.needs));
            let Some(change) = change else { continue };
            let leads_there =
                |paths| later.is_none_or(|later| change.apply(paths) == Some(later.1));
            let states = group.states().filter(|&(paths, _)| leads_there(paths));
            ways.extend(states.map(|(paths, _)| ((group.needs, paths), choice.uses)));
        }
    }
    ways[random.index(ways.len())]
}

/// Lays the edges that were chosen at each step, and the forced ones, and walks along them.
fn follow(
    graph: &Graph,
    order: &Order,
    plan: &Plan,
    chosen: &[Slots],
    start: Option<Square>,
) -> Result<Vec<Square>> {
    let mut is_taken = try_filled(graph.len(), || false)?;
    let mut neighbours = try_filled(graph.len(), || [0; 2])?;
    for (&vertex, &uses) in order.vertices.iter().zip(chosen) {
        is_taken[vertex] = true;
        for edge in graph.edges(vertex).filter(|edge| !is_taken[edge.to]) {
            if edge.is_forced || uses >> plan.slot_of[edge.to] & 1 == 1 {
                for (from, to) in [(vertex, edge.to), (edge.to, vertex)] {
                    neighbours[from] = [to, neighbours[from][0]];
                }
            }
        }
    }

    let link = graph.link();
    let any_start = || link.map_or(0, |link| neighbours[link][0]);
    let mut here = start.and_then(|start| graph.vertex(start)).unwrap_or_else(any_start);
    let (mut before, mut tour) = (link.unwrap_or(neighbours[here][0]), Vec::new());
    reserve(&mut tour, graph.squares.len())?;
    while tour.len() < graph.squares.len() {
        tour.push(graph.squares[here]);
        let [one, other] = neighbours[here];
        (before, here) = (here, if one == before { other } else { one });
    }
    Ok(tour)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knight::{Board, Shape, TourKind, holes};

    #[test]
    fn the_sweep_finds_a_tour_exactly_where_the_search_does() {
        let (mut random, mut tours) = (Random::new(1), 0);
        for round in 0..600 {
            let sides = [3 + round as i32 % 2, 4 + random.index(11) as i32];
            let board = Board::new(sides[round / 2 % 2], sides[1 - round / 2 % 2]).unwrap();
            let mut blocked = vec![0; board.area() as usize];
            (0..random.index(4)).for_each(|_| blocked[random.index(board.area() as usize)] = 1);
            let shape = Shape::new(board, Some(&blocked)).unwrap();
            let free: Vec<_> = shape.free_squares().collect();
            let [start, end] = [(); 2].map(|()| Some(free[random.index(free.len())]));
            let (start, end, kind) = match random.index(4) {
                0 => (None, None, TourKind::Any),
                1 => (start, None, TourKind::Any),
                2 => (start, end.filter(|_| end != start), TourKind::Any),
                _ => (start, None, TourKind::Closed),
            };
            let puzzle = Puzzle::new(shape, start, end, kind).unwrap();
            let swept = sweep_strip(puzzle, Some(round as u64), &mut Progress::none()).unwrap();
            let searched = holes::search(puzzle, None, None, &mut Progress::none()).unwrap();
            assert_eq!(swept.is_some(), searched.is_ok(), "{puzzle:?}");

            let Some(mut tour) = swept else { continue };
            let (first, last) = (tour[0], tour[tour.len() - 1]);
            assert_eq!((start.unwrap_or(first), end.unwrap_or(last)), (first, last));
            assert!(tour.windows(2).all(|step| step[0].attacks(step[1])));
            assert!(kind == TourKind::Any || last.attacks(first));
            tour.sort();
            assert_eq!(tour, free);
            tours += 1;
        }
        assert!(tours > 60, "{tours}");
    }
}
