//! In which order to take the squares. The work grows about fourfold with each square of the
//! frontier, so the cost of several orders is estimated, and the cheapest is used.

use super::{
    graph::{Edge, Graph},
    needs::MAX_SLOTS,
};
use crate::{base::Result, knight::Square};

/// From how many squares, spread over the board, the greedy order is tried as well.
const GREEDY_STARTS: usize = 32;

/// An order of the squares' vertices.
pub struct Order {
    pub vertices: Vec<usize>,
    /// Each vertex's mirror image, if the board is symmetric and the order makes use of it.
    pub mirror: Option<Vec<usize>>,
}

/// The best order found, or `None` if each has too wide a frontier. `poll` may cancel the search.
pub fn best(graph: &Graph, poll: &mut dyn FnMut() -> Result<()>) -> Result<Option<Order>> {
    let (mut best, mut least) = (None, f64::INFINITY);
    let mut consider = |order: Order| {
        if let Some(cost) = cost(graph, &order).filter(|&cost| cost < least) {
            (best, least) = (Some(order), cost);
        }
        poll()
    };
    for by_columns in [false, true] {
        for backwards in [false, true] {
            let order = by_lines(graph, by_columns, backwards);
            let first = order.vertices[0];
            consider(order)?;
            consider(greedy(graph, first))?;
        }
    }
    for first in (0..graph.squares.len()).step_by(graph.squares.len().div_ceil(GREEDY_STARTS)) {
        consider(greedy(graph, first))?;
    }
    Ok(best)
}

/// Line by line. Within a line each square is followed by its mirror image, and every second pair
/// comes first: 0 7 2 5 3 4 1 6. Then one square joins the frontier as each leaves it.
pub fn by_lines(graph: &Graph, by_columns: bool, backwards: bool) -> Order {
    let turn = |square: Square| if by_columns { square.transposed() } else { square };
    let cols = graph.squares.iter().map(|&square| turn(square).col);
    let (left, right) = (cols.clone().min().unwrap_or(0), cols.max().unwrap_or(0));

    let place = |vertex: &usize| {
        let Square { row, col } = turn(graph.squares[*vertex]);
        let from_edge = (col - left).min(right - col);
        let pair = if from_edge % 2 == 0 { from_edge } else { i32::MAX - from_edge };
        (if backwards { -row } else { row }, pair, col)
    };
    let mut vertices: Vec<_> = (0..graph.squares.len()).collect();
    vertices.sort_unstable_by_key(place);

    let image = |square: Square| {
        let Square { row, col } = turn(square);
        turn(Square::new(row, left + (right - col)))
    };
    let images = graph.squares.iter().map(|&square| graph.vertex(image(square)));
    let mirror = images.chain(graph.link().map(Some)).collect::<Option<_>>();
    Order {
        vertices,
        mirror: mirror.filter(|_| [graph.start, graph.end].iter().all(|&it| it.map(image) == it)),
    }
}

/// Always the square that widens the frontier least. This follows a corridor round its bends.
fn greedy(graph: &Graph, first: usize) -> Order {
    let (mut seen, mut vertices) = (vec![false; graph.len()], Vec::new());
    seen[graph.squares.len()..].fill(true);
    seen[first] = true;
    let mut frontier = vec![first];
    while frontier.len() <= MAX_SLOTS {
        let unseen = |&place: &usize| graph.edges(frontier[place]).filter(|e| !seen[e.to]).count();
        let Some(place) = (0..frontier.len()).min_by_key(unseen) else { break };
        let vertex = frontier.remove(place);
        vertices.push(vertex);
        for edge in graph.edges(vertex) {
            if !std::mem::replace(&mut seen[edge.to], true) {
                frontier.push(edge.to);
            }
        }
    }
    Order { vertices, mirror: None }
}

/// A rough measure of all the states that an order makes, or `None` if its frontier is too wide.
fn cost(graph: &Graph, order: &Order) -> Option<f64> {
    /// By how much a frontier square multiplies the states, if up to 0, 1 or 2 of its edges could
    /// lie on either side of the frontier.
    const GROWTH: [f64; 3] = [1.3, 2.6, 4.0];

    let (mut taken, mut frontier) = (vec![false; graph.len()], Vec::new());
    let mut growth = vec![GROWTH[2]; graph.len()];
    let mut total = 0.0;
    for &vertex in &order.vertices {
        taken[vertex] = true;
        frontier.retain(|&other| other != vertex);
        for Edge { to, .. } in graph.edges(vertex).filter(|edge| !taken[edge.to]) {
            if !frontier.contains(&to) {
                frontier.push(to);
            }
            if Some(to) != graph.link() {
                let choices = |side| {
                    graph.edges(to).filter(|edge| !edge.is_forced && taken[edge.to] == side).count()
                };
                growth[to] = GROWTH[choices(true).min(choices(false)).min(graph.need(to))];
            }
        }
        if frontier.len() > MAX_SLOTS {
            return None;
        }
        total += frontier.iter().map(|&other| growth[other]).product::<f64>();
    }
    let is_whole = order.vertices.len() == graph.squares.len();
    is_whole.then_some(if order.mirror.is_some() { total / 2.0 } else { total })
}
