//! Seeing early that a long shape has too many tours, by counting only some of them.
//!
//! One tour is searched for, and the order of the squares is cut into stretches. The tours that
//! differ from that one only inside stretches are quick to count, since few states outlive a
//! stretch. If even those are too many, all are.

use std::ops::ControlFlow;

use super::{budget::Budget, graph::Graph, order::Order, plan::Plan, sweep::count_cycles};
use crate::{
    base::{Progress, Result, Status, try_filled},
    knight::{Shape, TourKind, TourSearch},
};

/// With fewer squares, this would seldom find enough tours.
const FEWEST_SQUARES: usize = 300;
/// How many squares a stretch has.
const STRETCH: usize = 32;
/// After so many stretches, the tour is followed to its end.
const MOST_STRETCHES: usize = 40;
/// How many starts of an open tour are tried, and with how many steps for each square.
const STARTS: usize = 4;
const STEPS_PER_SQUARE: u64 = 500;
/// The search, and then a second graph.
const BYTES_PER_SQUARE: u64 = 256 + Graph::BYTES_PER_SQUARE;

/// Whether the tours are proved to be too many, within `memory` bytes. Fails only if `poll` does.
pub fn has_too_many_tours(
    shape: Shape<'_>,
    graph: &Graph,
    order: &Order,
    memory: u64,
    poll: &mut dyn FnMut() -> Result<()>,
) -> Result<bool> {
    if graph.squares.len() < FEWEST_SQUARES {
        return Ok(false);
    }
    let relay = |_, _| poll().map_or(ControlFlow::Break(()), ControlFlow::Continue);
    let (budget, mut progress) = (Budget::new(memory), Progress::new(relay));
    match count_some(shape, graph, order, &budget, &mut progress) {
        Err(error) if error.status() == Status::Cancelled => Err(error),
        tours => Ok(tours == Ok(u128::MAX)),
    }
}

fn count_some(
    shape: Shape<'_>,
    graph: &Graph,
    order: &Order,
    budget: &Budget,
    progress: &mut Progress<'_>,
) -> Result<u128> {
    let (board, squares) = (shape.board, graph.squares.len());
    budget.spend(8 * board.area() + BYTES_PER_SQUARE * squares as u64)?;
    let Some(grid) = one_tour(shape, graph, progress)? else { return Ok(0) };
    let mut places = try_filled(squares, || 0)?;
    order.vertices.iter().enumerate().for_each(|(place, &vertex)| places[vertex] = place);

    // The link comes after the last square, and before the first.
    let number = |vertex| graph.squares.get(vertex).map_or(0, |&at| grid[board.index(at)] as usize);
    let is_in_tour = |a, b| [1, graph.len() - 1].contains(&number(a).abs_diff(number(b)));
    let stretch = |vertex| places.get(vertex).map(|place: &usize| place / STRETCH);
    let is_free = |a, b| stretch(a) == stretch(b) && stretch(a) < Some(MOST_STRETCHES);
    let fewer = graph.with_edges_settled(|a, b| (!is_free(a, b)).then(|| is_in_tour(a, b)));

    let order = Order { vertices: order.vertices.clone(), mirror: None };
    let plan = Plan::new(&fewer, &order, budget, &mut || progress.report(0, 0))?;
    count_cycles(&plan, 1, budget, progress)
}

/// The grid of a tour that the count would count, if one is soon found.
fn one_tour(
    shape: Shape<'_>,
    graph: &Graph,
    progress: &mut Progress<'_>,
) -> Result<Option<Vec<i32>>> {
    let (kind, starts) = match (graph.link(), graph.start) {
        (None, _) => (TourKind::Closed, vec![graph.squares[0]]),
        (_, Some(start)) => (TourKind::Any, vec![start]),
        (Some(link), None) => {
            let ends = graph.edges(link).filter(|edge| edge.is_forced).chain(graph.edges(link));
            (TourKind::Any, ends.take(STARTS).map(|edge| graph.squares[edge.to]).collect())
        }
    };
    let mut grid = try_filled(shape.board.area() as usize, || 0)?;
    for start in starts {
        let budget = STEPS_PER_SQUARE * graph.squares.len() as u64;
        let search = TourSearch { budget, ..TourSearch::new(start, kind) };
        match search.run_on(shape, &mut grid, progress) {
            Ok(()) => return Ok(Some(grid)),
            Err(error) if matches!(error.status(), Status::NoTour | Status::Undecided) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knight::{Board, Square, TourCounter, count::order::best};

    #[test]
    fn the_tours_that_are_like_one_are_some_of_all_and_on_one_stretch_every_closed_one() {
        let (open, closed, corner) = (TourKind::Any, TourKind::Closed, Some(Square::new(0, 0)));
        for (rows, cols) in [(3, 10), (5, 6), (3, 30), (5, 14)] {
            let board = Board::new(rows, cols).unwrap();
            for (kind, start) in [(closed, None), (open, corner), (open, None)] {
                let graph = Graph::new(board, board.squares().collect(), kind, start);
                let graph = graph.unwrap().unwrap();
                let order = best(&graph, &mut || Ok(())).unwrap().unwrap();
                let (budget, mut progress) = (Budget::new(1 << 30), Progress::none());
                let some = count_some(
                    Shape::new(board, None).unwrap(),
                    &graph,
                    &order,
                    &budget,
                    &mut progress,
                )
                .unwrap();
                let all = TourCounter::new().start(start).count(board, kind).unwrap();
                let is_whole = kind == closed && graph.len() <= STRETCH;
                assert!(0 < some && some <= all && (some == all) == is_whole, "{board} {kind:?}");
            }
        }
    }
}
