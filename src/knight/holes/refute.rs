//! Looking for a reason that a person can check, the simplest first.

use super::{
    budget::Budget,
    cover::Cover,
    forced::{Clash, Fate, Forced},
    graph::Graph,
    pockets::{Pocket, Split, find_split},
    reason::{MOST_LISTED, Reason},
    table::{NONE, Table, with_room},
};
use crate::{base::Result, knight::Square};

/// The smallest crowd is sought from so many squares of each colour.
const CROWDS_TRIED: usize = 4;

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
    let mut dead_ends = with_room(graph.node_count())?;
    for node in graph.square_nodes() {
        match graph.moves(node).len() {
            0 => return Ok(Some(Reason::NoNeighbour(graph.squares[node]))),
            1 if !graph.is_open() || node != graph.start => dead_ends.push(node),
            _ => {}
        }
    }
    Ok(match dead_ends[..] {
        [] => None,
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
    if let Some(split) = find_split(&mut Forced::new(graph)?)? {
        return Ok(by_split(graph, split));
    }
    let mut forced = Forced::new(graph)?;
    if let Err(clash) = forced.follow_rules() {
        return by_forced_moves(&forced, clash);
    }
    let mut cover = Cover::empty(graph)?;
    if !cover.complete(&Forced::new(graph)?, budget)? {
        return by_crowd(&cover);
    }
    Ok(by_closed_set(&cover)?.unwrap_or(Reason::EveryWayTried))
}

/// The nodes' squares, in reading order.
fn squares(graph: &Graph, nodes: &[u32]) -> Result<Vec<Square>> {
    let mut is_listed = Table::new(graph.node_count(), false)?;
    nodes.iter().for_each(|&node| is_listed[node] = true);
    let mut squares = with_room(nodes.len() as u32)?;
    squares.extend(graph.square_nodes().filter(|&it| is_listed[it]).map(|it| graph.squares[it]));
    Ok(squares)
}

fn by_split(graph: &Graph, split: Split) -> Reason {
    let (start, square) = (graph.squares[graph.start], |node| graph.squares[node]);
    let pair = |pocket: Pocket| (square(pocket.inside), square(pocket.door));
    match split {
        Split::Unreached(node) => Reason::Unreached { start, square: square(node) },
        Split::AtStart(sides) => Reason::SplitAtStart { start, sides: sides.map(square) },
        Split::Pocket(pocket) => Reason::Pocket { start, pocket: pair(pocket) },
        Split::TwoPockets(pockets) => Reason::TwoPockets { start, pockets: pockets.map(pair) },
    }
}

/// Names only those forced moves that the clash depends on.
fn by_forced_moves(forced: &Forced<'_>, clash: Clash) -> Result<Reason> {
    let graph = forced.graph;
    let (Clash::Starved(node) | Clash::Loop(node)) = clash;
    let mut matters = Table::new(graph.node_count(), false)?;
    if let Clash::Loop(_) = clash {
        mark_path(forced, forced.last_two(node), &mut matters);
    }
    mark_losses(forced, node, &mut matters);
    let mut steps = with_room(graph.node_count())?;
    for &earlier in forced.history.iter().rev() {
        if steps.len() > MOST_LISTED {
            // Sifting takes long, and nobody will read so many.
            steps.push(graph.squares[earlier]);
        } else if matters[earlier] {
            steps.push(graph.squares[earlier]);
            mark_losses(forced, earlier, &mut matters);
        }
    }
    steps.reverse();

    let square = graph.squares[node];
    if let Clash::Loop(_) = clash {
        steps.push(square);
        return Ok(Reason::Loop { forced: steps });
    }
    let neighbours = forced.links_left(node).filter(|link| link.to != graph.finish).count();
    Ok(Reason::Starved { square, neighbours, forced: steps })
}

/// Marks the squares whose forced moves cost `node` its lost edges.
fn mark_losses(forced: &Forced<'_>, node: u32, matters: &mut Table<bool>) {
    for link in forced.graph.links(node).iter().filter(|link| forced.fate[link.edge] == Fate::Lost)
    {
        match forced.cause[link.edge] {
            NONE => mark_path(forced, [node, link.to], matters),
            full => forced.links_left(full).for_each(|link| mark(forced, link.edge, matters)),
        }
    }
}

/// Marks the squares that forced the path between two nodes.
fn mark_path(forced: &Forced<'_>, [from, to]: [u32; 2], matters: &mut Table<bool>) {
    let taken = |node| forced.links_left(node).filter(|link| forced.fate[link.edge] == Fate::Taken);
    for first in taken(from) {
        let path = std::iter::successors(Some(first), |last| {
            taken(last.to).find(|link| link.edge != last.edge && last.to != to)
        });
        if path.clone().any(|link| link.to == to) {
            path.for_each(|link| mark(forced, link.edge, matters));
        }
    }
}

fn mark(forced: &Forced<'_>, edge: u32, matters: &mut Table<bool>) {
    if forced.cause[edge] != NONE {
        matters[forced.cause[edge]] = true;
    }
}

/// `cover` is as full as can be, with no edge decided but the tie, and is not full.
fn by_crowd(cover: &Cover<'_>) -> Result<Reason> {
    let graph = cover.graph;
    let mut smallest = Vec::new();
    for colour in [true, false] {
        let lacking =
            graph.nodes().filter(|&it| graph.has_last_colour[it] == colour && cover.has_room(it));
        for node in lacking.take(CROWDS_TRIED) {
            let crowd = crowd_around(cover, node)?;
            if !crowd.contains(&graph.finish)
                && (smallest.is_empty() || crowd.len() < smallest.len())
            {
                smallest = crowd;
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
    Ok(Reason::Crowd { squares: squares(graph, &smallest)?, needed, offered })
}

/// The nodes that compete with `node` for its neighbours, those that compete with them, and so on.
fn crowd_around(cover: &Cover<'_>, node: u32) -> Result<Vec<u32>> {
    let graph = cover.graph;
    let mut is_seen = Table::new(graph.node_count(), false)?;
    let (mut crowd, mut next) = (with_room(graph.node_count())?, 0);
    crowd.push(node);
    is_seen[node] = true;
    while let Some(&member) = crowd.get(next) {
        next += 1;
        for wanted in graph.links(member).iter().filter(|link| !cover.is_used[link.edge]) {
            for rival in cover.pairs[wanted.to].iter().filter(|link| !graph.is_tie(link.edge)) {
                if !std::mem::replace(&mut is_seen[rival.to], true) {
                    crowd.push(rival.to);
                }
            }
        }
    }
    Ok(crowd)
}

/// Squares that use up their neighbours' moves. `cover` is full, with no edge decided but the tie.
fn by_closed_set(cover: &Cover<'_>) -> Result<Option<Reason>> {
    let graph = cover.graph;
    // The finish is next to nearly all of the last colour, so it must not count as a member.
    for colour in [true, false].into_iter().filter(|&colour| colour || !graph.is_open()) {
        // Take in the start's loop, and every loop that is a move from a square of this colour.
        let mut is_in = Table::new(graph.node_count(), false)?;
        let (mut members, mut next) = (with_room(graph.node_count())?, 0);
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
        let mut others = with_room(graph.node_count())?;
        others
            .extend(graph.nodes().filter(|&it| !is_in[it] && graph.has_last_colour[it] != colour));
        if !others.is_empty() {
            let fewer = if members.len() < others.len() { members } else { others };
            return Ok(Some(Reason::ClosedSet(squares(graph, &fewer)?)));
        }
    }
    Ok(None)
}
