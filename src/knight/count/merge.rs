//! One thread's share of a step: old groups in, new groups out.

use std::mem;

use super::{
    budget::Budget,
    group::Group,
    paths::{PathMirror, Paths},
    step::{Change, Step},
    tally::Tally,
};
use crate::base::{Result, Worker, reserve};

/// Threads share the budget, so each tells it of its groups only after about so many bytes.
const BATCH: u64 = 1 << 16;

/// What came of some groups.
#[derive(Default)]
pub struct Share {
    pub groups: Vec<Group>,
    /// How many tours were completed.
    pub tours: u128,
}

/// Takes groups through a step, and frees them. They are sorted by class, with no class split.
pub fn merge<P: Paths>(
    groups: &mut [Group],
    step: &Step,
    slots: usize,
    budget: &Budget,
    worker: &mut Worker<'_, '_>,
) -> Result<Share> {
    let (mut share, mut tally) = (Share::default(), Tally::<P>::default());
    let mirror = PathMirror::new(step.mirror.as_ref(), slots);
    // Each change, with the place in its class of the group that it applies to.
    let mut arrivals: Vec<(Change, usize)> = Vec::new();
    let (mut unreported, mut scratch) = (0, 0);

    for class in groups.chunk_by_mut(|a, b| a.class == b.class) {
        list_arrivals(class, step, &mut arrivals)?;
        for same in arrivals.chunk_by(|a, b| a.0.needs == b.0.needs) {
            let needs = same[0].0.needs;
            if step.finishes(needs) {
                let states = same.iter().flat_map(|&(_, from)| class[from].states::<P>());
                share.tours = states.fold(share.tours, |sum, (_, count)| sum.saturating_add(count));
                continue;
            }

            let most = same.iter().map(|&(_, from)| class[from].len()).sum();
            let wanted = Tally::<P>::bytes_for(most) + size_of_val(&arrivals[..]) as u64;
            if wanted > scratch {
                budget.spend(wanted - mem::replace(&mut scratch, wanted))?;
            }
            tally.restart(most)?;
            for &(change, from) in same {
                let changed = |(paths, count)| {
                    let paths = change.apply(paths)?;
                    Some((if change.is_mirrored { mirror.apply(paths) } else { paths }, count))
                };
                tally.add_all(class[from].states().filter_map(changed));
            }

            let (paths, counts) = tally.entries();
            if !paths.is_empty() {
                let group = Group::new(needs, slots, paths, counts)?;
                unreported += group.bytes();
                reserve(&mut share.groups, 1)?;
                share.groups.push(group);
            }
            if unreported > BATCH {
                budget.spend(mem::take(&mut unreported))?;
                worker.advance(0)?;
            }
        }
        budget.free(class.iter_mut().map(|group| mem::take(group).bytes()).sum());
    }
    budget.spend(unreported)?;
    budget.free(scratch);
    Ok(share)
}

/// Lists the changes to the groups of a class, sorted by the needs that they lead to.
fn list_arrivals(class: &[Group], step: &Step, arrivals: &mut Vec<(Change, usize)>) -> Result<()> {
    arrivals.clear();
    for (from, group) in class.iter().enumerate() {
        let choices = step.choices(group.needs);
        reserve(arrivals, choices.len())?;
        let changes = choices.iter().filter_map(|&choice| step.change(group.needs, choice));
        arrivals.extend(changes.map(|change| (change, from)));
    }
    arrivals.sort_unstable_by_key(|(change, _)| change.needs);
    Ok(())
}
