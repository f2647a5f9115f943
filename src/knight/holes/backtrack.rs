//! Trying every way: take an edge, and if that leads to no tour, exclude it.

use super::{
    budget::Budget,
    cover::Cover,
    forced::{EdgeState, Forced},
    index_vec::{IndexVec, try_with_capacity},
    propagate::propagate,
};
use crate::base::Result;

/// Whether there is a tour, which `cover` then is; or None if so many steps were too few.
///
/// `failures` counts how often a guess at each edge has failed at once. It is kept from one call
/// to the next.
pub fn backtrack(
    known: &Forced<'_>,
    cover: &mut Cover<'_>,
    failures: &mut IndexVec<u32>,
    steps: u64,
    budget: &mut Budget<'_, '_>,
) -> Result<Option<bool>> {
    let stop = budget.spent().saturating_add(steps);
    let mut forced = Forced::new(known.graph)?;
    let mut guesses = try_with_capacity(known.graph.edge_count())?;
    forced.restore(known);

    while let Some(edge) = edge_to_guess(&forced, cover, failures)? {
        guesses.push((edge, EdgeState::Taken));
        let mut is_consistent = forced.decide(edge, EdgeState::Taken);
        while !(is_consistent && propagate(&mut forced, cover, budget)?) {
            let (failed, _) = guesses[guesses.len() - 1];
            failures[failed] = failures[failed].saturating_add(1);
            while guesses.pop_if(|guess| guess.1 == EdgeState::Excluded).is_some() {}
            let Some(last) = guesses.last_mut() else { return Ok(Some(false)) };
            last.1 = EdgeState::Excluded;
            forced.restore(known);
            is_consistent = guesses.iter().all(|&(edge, state)| forced.decide(edge, state));
        }
        if budget.spent() >= stop {
            return Ok(None);
        }
    }
    Ok(Some(true))
}

/// The next edge to branch on, or None if the cover is a tour.
///
/// It is the edge that has failed most often: otherwise one bad spot would be met again under every
/// guess made elsewhere. If none has failed, it leaves the loop that has the fewest ways out.
fn edge_to_guess(
    forced: &Forced<'_>,
    cover: &Cover<'_>,
    failures: &IndexVec<u32>,
) -> Result<Option<u32>> {
    let (graph, loops) = (cover.graph, cover.loops()?);
    if loops.count == 1 {
        return Ok(None);
    }
    let undecided = (0..graph.edge_count()).filter(|&edge| forced.is_undecided(edge));
    if let Some(edge) =
        undecided.clone().filter(|&it| failures[it] > 0).max_by_key(|&it| failures[it])
    {
        return Ok(Some(edge));
    }

    let loops_at = |edge| graph.ends[edge].map(|node| loops.first_of[node]);
    let ways_out = undecided.filter(|&edge| loops_at(edge)[0] != loops_at(edge)[1]);
    let mut counts = IndexVec::new(graph.node_count(), 0_u32)?;
    ways_out.clone().flat_map(loops_at).for_each(|first| counts[first] += 1);
    let edge = ways_out.min_by_key(|&edge| {
        let ([one, other], [from, to]) = (loops_at(edge), graph.ends[edge]);
        (counts[one].min(counts[other]), forced.left[from] + forced.left[to])
    });
    Ok(Some(edge.expect("propagation leaves the squares connected")))
}
