//! Looking for a reason that a person can check, the simplest first.

use super::{
    budget::Budget,
    cover::Cover,
    forced::{Conflict, EdgeState, Forced},
    graph::Graph,
    index_vec::{IndexVec, NONE, try_with_capacity},
    pockets::{Pocket, Split, find_split},
    reason::{MAX_LISTED, Reason},
};
use crate::{base::Result, knight::Square};

/// The smallest deficient set is sought from so many squares of each colour.
const SETS_TRIED: usize = 4;

/// A reason that needs no more than counting: colours, or one square's neighbours.
pub fn by_counting(graph: &Graph) -> Result<Option<Reason>> {
    if !graph.is_square(graph.start) {
        return Ok(None);
    }
    let colour = graph.squares[graph.start].colour();
    let same = graph.squares.iter().filter(|square| square.colour() == colour).count();
    let other = graph.squares.len() - same;
    if same != other && !(graph.is_open() && same == other + 1) {
        return Ok(Some(Reason::Colours(same, other)));
    }
    if let Some(end) = graph.end.filter(|&end| !graph.has_last_colour[end]) {
        return Ok(Some(Reason::EndColour { end: graph.squares[end], free: same + other }));
    }
    let mut dead_ends = try_with_capacity(graph.node_count())?;
    for node in graph.square_nodes() {
        match graph.moves(node).len() {
            0 => return Ok(Some(Reason::NoNeighbour(graph.squares[node]))),
            1 if !graph.is_open() || node != graph.start && Some(node) != graph.end => {
                dead_ends.push(node)
            }
            _ => {}
        }
    }
    Ok(match dead_ends[..] {
        [] => None,
        [other, ..] if graph.end.is_some() => Some(Reason::OtherEnd(graph.squares[other])),
        [end] if graph.is_open() => {
            (!graph.has_last_colour[end]).then(|| Reason::WrongEnd(graph.squares[end]))
        }
        _ => Some(Reason::DeadEnds(squares(graph, &dead_ends)?)),
    })
}

/// The best reason for a board that is known to have no tour.
pub fn explain(graph: &Graph, budget: &mut Budget<'_, '_>) -> Result<Reason> {
    if !graph.is_square(graph.start) {
        return Ok(Reason::EveryWayTried);
    }
    if let Some(split) = find_split(&mut before_any_rule(graph)?)? {
        return Ok(by_split(graph, split));
    }
    let mut forced = Forced::new(graph)?;
    if let Err(conflict) = forced.follow_rules() {
        return by_forced_moves(&forced, conflict);
    }
    let mut cover = Cover::empty(graph)?;
    if !cover.complete(&before_any_rule(graph)?, budget)? {
        return by_deficient_set(&cover);
    }
    Ok(by_closed_set(&cover)?.unwrap_or(Reason::EveryWayTried))
}

/// Keeps the move between a given start and end, which rule 3 excludes at once. A reader would see
/// that move on the board, and take a reason that ignores it for false.
fn before_any_rule(graph: &Graph) -> Result<Forced<'_>> {
    let mut forced = Forced::new(graph)?;
    let excluded = forced.state.iter_mut().filter(|state| **state == EdgeState::Excluded);
    excluded.for_each(|state| *state = EdgeState::Undecided);
    Ok(forced)
}

/// The nodes' squares, in reading order.
fn squares(graph: &Graph, nodes: &[u32]) -> Result<Vec<Square>> {
    let mut is_listed = IndexVec::new(graph.node_count(), false)?;
    nodes.iter().for_each(|&node| is_listed[node] = true);
    let mut squares = try_with_capacity(nodes.len() as u32)?;
    squares.extend(graph.square_nodes().filter(|&it| is_listed[it]).map(|it| graph.squares[it]));
    Ok(squares)
}

fn by_split(graph: &Graph, split: Split) -> Reason {
    let (start, square) = (graph.squares[graph.start], |node| graph.squares[node]);
    let pair = |pocket: Pocket| (square(pocket.inside), square(pocket.cut_vertex));
    match split {
        Split::Unreached(node) => Reason::Unreached { start, square: square(node) },
        Split::AtStart(sides) => Reason::SplitAtStart { start, sides: sides.map(square) },
        Split::Pocket(pocket) => Reason::Pocket { start, pocket: pair(pocket) },
        Split::TwoPockets(pockets) => Reason::TwoPockets { start, pockets: pockets.map(pair) },
    }
}

/// Names only those forced moves that the conflict depends on.
fn by_forced_moves(forced: &Forced<'_>, conflict: Conflict) -> Result<Reason> {
    let graph = forced.graph;
    let (Conflict::Starved(node) | Conflict::Loop(node)) = conflict;
    let mut matters = IndexVec::new(graph.node_count(), false)?;
    if let Conflict::Loop(_) = conflict {
        mark_path(forced, forced.last_two(node), &mut matters);
    }
    mark_exclusions(forced, node, &mut matters);
    let mut steps = try_with_capacity(graph.node_count())?;
    for &earlier in forced.history.iter().rev() {
        if steps.len() > MAX_LISTED {
            // Past what a sentence lists, finding which moves matter is not worth its time.
            steps.push(graph.squares[earlier]);
        } else if matters[earlier] {
            steps.push(graph.squares[earlier]);
            mark_exclusions(forced, earlier, &mut matters);
        }
    }
    steps.reverse();

    let square = graph.squares[node];
    if let Conflict::Loop(_) = conflict {
        steps.push(square);
        return Ok(Reason::Loop { forced: steps });
    }
    let neighbours = forced.links_left(node).filter(|link| link.to != graph.finish).count();
    Ok(Reason::Starved { square, neighbours, forced: steps })
}

/// Marks the squares whose forced moves cost `node` its excluded edges.
fn mark_exclusions(forced: &Forced<'_>, node: u32, matters: &mut IndexVec<bool>) {
    for link in forced
        .graph
        .links(node)
        .iter()
        .filter(|link| forced.state[link.edge] == EdgeState::Excluded)
    {
        match forced.cause[link.edge] {
            NONE => mark_path(forced, [node, link.to], matters),
            full => forced.links_left(full).for_each(|link| mark(forced, link.edge, matters)),
        }
    }
}

/// Marks the squares that forced the path between two nodes.
fn mark_path(forced: &Forced<'_>, [from, to]: [u32; 2], matters: &mut IndexVec<bool>) {
    let taken =
        |node| forced.links_left(node).filter(|link| forced.state[link.edge] == EdgeState::Taken);
    for first in taken(from) {
        let path = std::iter::successors(Some(first), |last| {
            taken(last.to).find(|link| link.edge != last.edge && last.to != to)
        });
        if path.clone().any(|link| link.to == to) {
            path.for_each(|link| mark(forced, link.edge, matters));
        }
    }
}

fn mark(forced: &Forced<'_>, edge: u32, matters: &mut IndexVec<bool>) {
    if forced.cause[edge] != NONE {
        matters[forced.cause[edge]] = true;
    }
}

/// Squares that need more moves than their neighbours can take, as in Hall's theorem. `cover` is
/// as full as can be, with no edge decided but the fixed ones, and is not full.
fn by_deficient_set(cover: &Cover<'_>) -> Result<Reason> {
    let graph = cover.graph;
    let mut smallest = Vec::new();
    for colour in [true, false] {
        let lacking =
            graph.nodes().filter(|&it| graph.has_last_colour[it] == colour && cover.has_room(it));
        for node in lacking.take(SETS_TRIED) {
            let set = deficient_set_around(cover, node)?;
            if !set.contains(&graph.finish) && (smallest.is_empty() || set.len() < smallest.len()) {
                smallest = set;
            }
        }
    }

    // The neighbours can take no more than the cover gives them. An end of the tour needs one move.
    let mut needed = 2 * smallest.len();
    let mut offered = 0;
    for link in smallest.iter().flat_map(|&node| cover.pairs[node]).filter(|link| link.edge != NONE)
    {
        if link.to == graph.finish { needed -= 1 } else { offered += 1 }
    }
    Ok(Reason::Deficient { squares: squares(graph, &smallest)?, needed, offered })
}

/// The nodes that compete with `node` for its neighbours, those that compete with them, and so on.
fn deficient_set_around(cover: &Cover<'_>, node: u32) -> Result<Vec<u32>> {
    let graph = cover.graph;
    let mut is_seen = IndexVec::new(graph.node_count(), false)?;
    let (mut set, mut next) = (try_with_capacity(graph.node_count())?, 0);
    set.push(node);
    is_seen[node] = true;
    while let Some(&member) = set.get(next) {
        next += 1;
        for wanted in graph.links(member).iter().filter(|link| !cover.is_used[link.edge]) {
            for rival in cover.pairs[wanted.to]
                .iter()
                .filter(|link| !graph.fixed_edges().contains(&link.edge))
            {
                if !std::mem::replace(&mut is_seen[rival.to], true) {
                    set.push(rival.to);
                }
            }
        }
    }
    Ok(set)
}

/// Squares that use up their neighbours' moves. `cover` is full, with no edge decided but the fixed
/// one.
fn by_closed_set(cover: &Cover<'_>) -> Result<Option<Reason>> {
    let graph = cover.graph;
    // The finish is next to nearly all of the last colour, so it must not count as a member.
    for colour in [true, false].into_iter().filter(|&colour| colour || !graph.is_open()) {
        // Take in the start's loop, and every loop that is a move from a square of this colour.
        let mut is_in = IndexVec::new(graph.node_count(), false)?;
        let (mut members, mut next) = (try_with_capacity(graph.node_count())?, 0);
        let mut take_in = |first: u32, members: &mut Vec<u32>| {
            if !is_in[first] {
                cover.walk(first).for_each(|node| is_in[node] = true);
                members.extend(cover.walk(first).filter(|&it| graph.has_last_colour[it] == colour));
            }
        };
        take_in(graph.start, &mut members);
        while let Some(&member) = members.get(next) {
            next += 1;
            graph.moves(member).iter().for_each(|link| take_in(link.to, &mut members));
        }

        // If some are left out, those of the other colour are such a set too.
        let mut others = try_with_capacity(graph.node_count())?;
        others
            .extend(graph.nodes().filter(|&it| !is_in[it] && graph.has_last_colour[it] != colour));
        if !others.is_empty() {
            let fewer = if members.len() < others.len() { members } else { others };
            return Ok(Some(Reason::ClosedSet(squares(graph, &fewer)?)));
        }
    }
    Ok(None)
}
