//! Deciding every edge that can be decided without a guess.

use super::{
    budget::Budget,
    cover::Cover,
    forced::{Fate, Forced},
    pockets::find_split,
    table::{NONE, Table, with_room},
};
use crate::base::Result;

/// Returns false if there is no tour. Otherwise the cover is full and obeys `forced`, and every
/// open edge lies on a round of arrows.
pub fn narrow(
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
        let lost_before = forced.all_lost;
        if find_split(forced)?.is_some()
            || forced.follow_rules().is_err()
            || !cover.complete(forced, budget)?
        {
            return Ok(false);
        }
        // Two covers differ by rounds of arrows. So an edge on none is in every cover, or in none.
        let group = groups(forced, cover)?;
        for (edge, &[one, other]) in (0..).zip(graph.ends.iter()) {
            if forced.is_open(edge) && group[one] != group[other] {
                forced.decide(edge, if cover.is_used[edge] { Fate::Taken } else { Fate::Lost });
            }
        }
        if forced.all_lost == lost_before {
            return Ok(true);
        }
    }
}

/// Gives nodes the same number if arrows lead from each to the other, by Tarjan's method.
fn groups(forced: &Forced<'_>, cover: &Cover<'_>) -> Result<Table<u32>> {
    let nodes = cover.graph.node_count();
    let (mut time, mut earliest) = (Table::new(nodes, NONE)?, Table::new(nodes, NONE)?);
    let (mut group, mut clock) = (Table::new(nodes, NONE)?, 0);
    let (mut path, mut ungrouped) = (with_room(nodes)?, with_room(nodes)?);

    for first in 0..nodes {
        if time[first] == NONE {
            path.push((first, cover.candidates(first).iter()));
        }
        while let Some((node, links)) = path.last_mut() {
            let node = *node;
            if time[node] == NONE {
                (time[node], earliest[node]) = (clock, clock);
                clock += 1;
                ungrouped.push(node);
            }
            match links.find(|&&link| cover.is_arrow(forced, node, link)).map(|link| link.to) {
                Some(to) if time[to] == NONE => path.push((to, cover.candidates(to).iter())),
                Some(to) if group[to] == NONE => earliest[node] = earliest[node].min(time[to]),
                Some(_) => {}
                None => {
                    path.pop();
                    if let Some(&(parent, _)) = path.last() {
                        earliest[parent] = earliest[parent].min(earliest[node]);
                    }
                    if earliest[node] == time[node] {
                        while let Some(member) = ungrouped.pop_if(|it| time[*it] >= time[node]) {
                            group[member] = node;
                        }
                    }
                }
            }
        }
    }
    Ok(group)
}
