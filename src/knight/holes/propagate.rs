//! Deciding every edge that can be decided without a guess.

use super::{
    budget::Budget,
    cover::Cover,
    forced::{EdgeState, Forced},
    index_vec::{IndexVec, NONE, try_with_capacity},
    pockets::find_split,
};
use crate::base::Result;

/// Returns false if there is no tour. Otherwise the cover is full and obeys `forced`, and every
/// undecided edge lies on an alternating cycle.
pub fn propagate(
    forced: &mut Forced<'_>,
    cover: &mut Cover<'_>,
    budget: &mut Budget<'_, '_>,
) -> Result<bool> {
    let graph = forced.graph;
    loop {
        budget.spend(6 * graph.node_count())?;
        if forced.follow_rules().is_err() {
            return Ok(false);
        }
        let excluded_before = forced.excluded_count;
        if find_split(forced)?.is_some()
            || forced.follow_rules().is_err()
            || !cover.complete(forced, budget)?
        {
            return Ok(false);
        }
        // Two covers differ by alternating cycles. So an edge on none is in every cover, or in
        // none.
        let component = strong_components(forced, cover)?;
        for (edge, &[one, other]) in (0..).zip(graph.ends.iter()) {
            if forced.is_undecided(edge) && component[one] != component[other] {
                forced.decide(
                    edge,
                    if cover.is_used[edge] { EdgeState::Taken } else { EdgeState::Excluded },
                );
            }
        }
        if forced.excluded_count == excluded_before {
            return Ok(true);
        }
    }
}

/// Gives nodes the same number if arcs lead from each to the other, by Tarjan's method.
fn strong_components(forced: &Forced<'_>, cover: &Cover<'_>) -> Result<IndexVec<u32>> {
    let nodes = cover.graph.node_count();
    let (mut time, mut earliest) = (IndexVec::new(nodes, NONE)?, IndexVec::new(nodes, NONE)?);
    let (mut component, mut clock) = (IndexVec::new(nodes, NONE)?, 0);
    let (mut path, mut stack) = (try_with_capacity(nodes)?, try_with_capacity(nodes)?);

    for first in 0..nodes {
        if time[first] == NONE {
            path.push((first, cover.candidates(first).iter()));
        }
        while let Some((node, links)) = path.last_mut() {
            let node = *node;
            if time[node] == NONE {
                (time[node], earliest[node]) = (clock, clock);
                clock += 1;
                stack.push(node);
            }
            match links.find(|&&link| cover.is_arc(forced, node, link)).map(|link| link.to) {
                Some(to) if time[to] == NONE => path.push((to, cover.candidates(to).iter())),
                Some(to) if component[to] == NONE => earliest[node] = earliest[node].min(time[to]),
                Some(_) => {}
                None => {
                    path.pop();
                    if let Some(&(parent, _)) = path.last() {
                        earliest[parent] = earliest[parent].min(earliest[node]);
                    }
                    if earliest[node] == time[node] {
                        while let Some(member) = stack.pop_if(|it| time[*it] >= time[node]) {
                            component[member] = node;
                        }
                    }
                }
            }
        }
    }
    Ok(component)
}
