//! Parts of the board that the knight cannot reach, or can reach through one square only.

use super::{
    forced::{EdgeState, Forced},
    index_vec::{IndexVec, NONE, try_with_capacity},
};
use crate::base::Result;

/// Squares that every way from the start reaches through one other, a cut vertex. A tour that
/// enters them cannot come out.
#[derive(Clone, Copy)]
pub struct Pocket {
    pub cut_vertex: u32,
    /// One of the squares.
    pub inside: u32,
}

/// A layout that no tour fits.
pub enum Split {
    /// No way leads from the start to this square.
    Unreached(u32),
    /// Every way between these two squares passes through the start.
    AtStart([u32; 2]),
    /// A pocket, where the tour is to be closed or to end elsewhere.
    Pocket(Pocket),
    /// Two pockets that have no square in common.
    TwoPockets([Pocket; 2]),
}

/// Finds what is wrong with the edges that are left, by Hopcroft and Tarjan's depth-first search.
/// If an open tour has just one pocket to end in, its other endings are excluded.
pub fn find_split(forced: &mut Forced<'_>) -> Result<Option<Split>> {
    let graph = forced.graph;
    let nodes = graph.node_count();
    // When each square was reached, and the earliest that an edge from it or below it leads to.
    let (mut time, mut earliest) = (IndexVec::new(nodes, NONE)?, IndexVec::new(nodes, 0)?);
    let (mut path, mut clock) = (try_with_capacity(nodes)?, 1);
    let (mut first_branch, mut split) = (None, None);
    // The innermost pocket, and the times of its squares.
    let (mut pocket, mut pocket_times) = (None, 0..NONE);

    let root = if graph.is_square(graph.start) { graph.start } else { 0 };
    time[root] = 0;
    path.push((root, graph.moves(root).iter()));
    while let Some((node, moves)) = path.last_mut() {
        let node = *node;
        if let Some(link) = moves.find(|link| forced.state[link.edge] != EdgeState::Excluded) {
            if time[link.to] == NONE {
                (time[link.to], earliest[link.to]) = (clock, clock);
                clock += 1;
                path.push((link.to, graph.moves(link.to).iter()));
            }
            earliest[node] = earliest[node].min(time[link.to]);
            continue;
        }
        path.pop();
        let Some(&(cut_vertex, _)) = path.last() else { break };
        earliest[cut_vertex] = earliest[cut_vertex].min(earliest[node]);
        if cut_vertex == root {
            if let Some(other) = first_branch.replace(node) {
                split = Some(Split::AtStart([other, node]));
            }
        } else if earliest[node] >= time[cut_vertex] {
            let found = Pocket { cut_vertex, inside: node };
            match pocket {
                _ if !graph.is_open() => split = Some(Split::Pocket(found)),
                None => (pocket, pocket_times) = (Some(found), time[node]..clock),
                Some(other) if pocket_times.start < time[node] => {
                    split = Some(Split::TwoPockets([other, found]));
                }
                Some(_) => {}
            }
        }
    }

    if let Some(node) = graph.square_nodes().find(|&node| time[node] == NONE) {
        return Ok(Some(Split::Unreached(node)));
    }
    if root != graph.start {
        // The tour may start in a pocket, so only squares that are cut off rule it out.
        return Ok(None);
    }
    if let Some(end) = graph.end {
        let without_end = pocket.filter(|_| !pocket_times.contains(&time[end]));
        return Ok(split.or(without_end.map(Split::Pocket)));
    }
    if split.is_none() && pocket.is_some() {
        for link in graph.links(graph.finish) {
            let is_outside = link.to != graph.start && !pocket_times.contains(&time[link.to]);
            if is_outside && forced.is_undecided(link.edge) {
                forced.decide(link.edge, EdgeState::Excluded);
            }
        }
    }
    Ok(split)
}
