//! Seeing early that a long shape has too many tours, by counting only some of them.
//!
//! One tour is searched for, and the order of the squares is cut into stretches. The tours that
//! differ from that one only inside stretches are quick to count, since few states outlive a
//! stretch. If even those are too many, all are.

use std::ops::ControlFlow;

use super::{budget::Budget, graph::Graph, order::Order, plan::Plan, sweep::count_cycles};
use crate::{
    base::{Progress, Result, Status, try_filled},
    knight::{holes, puzzle::Puzzle},
};

/// With fewer squares, this would seldom find enough tours.
const FEWEST_SQUARES: usize = 300;
/// How many squares a stretch has.
const STRETCH: usize = 32;
/// After so many stretches, the tour is followed to its end.
const MOST_STRETCHES: usize = 40;
/// How many steps the search for one tour may take for each square.
const STEPS_PER_SQUARE: u64 = 2000;
/// The search, and then a second graph.
const BYTES_PER_SQUARE: u64 = 256 + Graph::BYTES_PER_SQUARE;

/// Whether the tours are proved to be too many, within `memory` bytes. Fails only if `poll` does.
pub fn has_too_many_tours(
    puzzle: Puzzle<'_>,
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
    match count_some(puzzle, graph, order, &budget, &mut progress) {
        Err(error) if error.status() == Status::Cancelled => Err(error),
        tours => Ok(tours == Ok(u128::MAX)),
    }
}

fn count_some(
    puzzle: Puzzle<'_>,
    graph: &Graph,
    order: &Order,
    budget: &Budget,
    progress: &mut Progress<'_>,
) -> Result<u128> {
    let (board, squares) = (puzzle.shape.board, graph.squares.len());
    budget.spend(8 * board.area() + BYTES_PER_SQUARE * squares as u64)?;
    let start = puzzle.start.or(puzzle.is_cycle().then(|| graph.squares[0]));
    let limit = Some(STEPS_PER_SQUARE * squares as u64);
    let Ok(tour) = holes::search(Puzzle { start, ..puzzle }, None, limit, progress)? else {
        return Ok(0);
    };
    let mut grid = try_filled(board.area() as usize, || 0)?;
    board.number(&tour, &mut grid)?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knight::{Board, Shape, Square, TourCounter, TourKind, count::order::best};

    #[test]
    fn the_tours_that_are_like_one_are_some_of_all_and_on_one_stretch_every_closed_one() {
        let (open, closed, corner) = (TourKind::Any, TourKind::Closed, Some(Square::new(0, 0)));
        for (rows, cols) in [(3, 10), (5, 6), (3, 30), (5, 14)] {
            let board = Board::new(rows, cols).unwrap();
            for (kind, start) in [(closed, None), (open, corner), (open, None)] {
                let puzzle =
                    Puzzle::new(Shape::new(board, None).unwrap(), start, None, kind).unwrap();
                let graph = Graph::new(puzzle).unwrap().unwrap();
                let order = best(&graph, &mut || Ok(())).unwrap().unwrap();
                let (budget, mut progress) = (Budget::new(1 << 30), Progress::none());
                let some = count_some(puzzle, &graph, &order, &budget, &mut progress).unwrap();
                let all = TourCounter::new().start(start).count(board, kind).unwrap();
                let is_whole = kind == closed && graph.len() <= STRETCH;
                assert!(0 < some && some <= all && (some == all) == is_whole, "{board} {kind:?}");
            }
        }
    }
}
