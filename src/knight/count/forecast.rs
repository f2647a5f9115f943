//! Forecasting the memory that a count will take, at a fraction of its cost.
//!
//! The coming steps are made for the groups alone, without their states. A group's states differ
//! only in how the ends of paths are paired, so it is enough to follow what share of all pairings
//! each group has. The shares that arrive in a group are taken to overlap as by chance. In truth
//! they overlap more, so up to a third too many states are forecast. That about makes up for the
//! threads' tables, which the budget counts and the forecast does not.

use super::{
    budget::Budget,
    group::{Group, OVERHEAD},
    needs::{Needs, Slots},
    paths::Paths,
    plan::Plan,
    step::{Change, Step},
};
use crate::base::{Result, reserve};

/// How many steps ahead a forecast goes, unless it has come near the limit.
pub const HORIZON: usize = 48;

/// A group without its states.
#[derive(Clone, Copy)]
struct Outline {
    needs: Needs,
    /// The slots at which a path ends.
    ends: Slots,
    /// The share of all pairings of those that are states.
    share: f32,
    /// The sum of the states' numbers, which decides how many words each takes.
    ways: f32,
}

/// Whether the layers after this one, which `done` steps have made, will outgrow the budget.
pub fn will_overflow<P: Paths>(
    layer: &[Group],
    plan: &Plan,
    done: usize,
    budget: &Budget,
    poll: &mut dyn FnMut() -> Result<()>,
) -> Result<bool> {
    let (mut outlines, mut arrivals) = (Vec::new(), Vec::new());
    reserve(&mut outlines, layer.len())?;
    outlines.extend(layer.iter().map(|group| Outline::of::<P>(group, plan.slots)));
    let mut old_bytes = layer.iter().map(Group::bytes).sum::<u64>() as f64;

    let (limit, mut peak) = (budget.limit() as f64, 0.0);
    for (ahead, step) in plan.steps[done..].iter().enumerate() {
        // Further on, a board that grows no wider only has longer numbers.
        if ahead >= HORIZON && peak < limit / 3.0 {
            break;
        }
        for outline in &outlines {
            let choices = step.choices(outline.needs);
            reserve(&mut arrivals, choices.len())?;
            let changes = choices.iter().filter_map(|&choice| step.change(outline.needs, choice));
            arrivals.extend(changes.filter_map(|change| outline.after(change, step)));
        }
        poll()?;
        arrivals.sort_unstable_by_key(|outline| outline.needs);
        poll()?;
        outlines.clear();
        reserve(&mut outlines, arrivals.len())?;
        let groups = arrivals.chunk_by(|a, b| a.needs == b.needs);
        outlines.extend(groups.filter_map(|same| same.iter().copied().reduce(Outline::union)));
        arrivals.clear();

        // As in the budget, half of the old layer counts as still in use.
        let bytes: f64 = outlines.iter().map(|outline| outline.bytes::<P>(plan.slots)).sum();
        peak = f64::max(peak, bytes + old_bytes / 2.0);
        if peak > limit {
            return Ok(true);
        }
        old_bytes = bytes;
    }
    Ok(false)
}

impl Outline {
    fn of<P: Paths>(group: &Group, slots: usize) -> Self {
        let paths: P = group.paths(0);
        let ends =
            (0..slots as u8).filter(|&slot| paths.get(slot) != 0).map(|slot| 1 << slot).sum();
        let ways = group.states::<P>().map(|(_, count)| count as f32).sum();
        Self { needs: group.needs, ends, share: group.len() as f32 / pairings(ends), ways }
    }

    /// None if the change can only close a cycle.
    fn after(self, change: Change, step: &Step) -> Option<Self> {
        let ends = self.ends ^ 1 << change.joins.0 ^ 1 << change.joins.1;
        let (before, after) = (self.ends.count_ones(), ends.count_ones());
        let (mut share, mut ways) = (self.share, self.ways);
        if after > before {
            // The two new ends are paired with each other, and so with none of the rest.
            share /= (after - 1) as f32;
        } else if after < before {
            // Two paths have become one. Any of the ends that are left may have been joined on.
            share = (0..after).fold(0.0, |union, _| either(union, share));
            ways *= after as f32 / (before - 1) as f32;
        }
        let mirror = step.mirror.as_ref().filter(|_| change.is_mirrored);
        let ends = mirror.map_or(ends, |mirror| Needs(ends.into()).mirrored(mirror).some());
        (share > 0.0).then_some(Self { needs: change.needs, ends, share, ways })
    }

    fn union(self, other: Self) -> Self {
        Self { share: either(self.share, other.share), ways: self.ways + other.ways, ..self }
    }

    fn bytes<P: Paths>(self, slots: usize) -> f64 {
        let states = self.share * pairings(self.ends);
        // The largest number is somewhere between the mean and the sum.
        let largest = self.ways / states.sqrt();
        f64::from(states) * Group::state_bytes::<P>(slots, largest as u128) as f64 + OVERHEAD as f64
    }
}

/// The chance of at least one of two independent events.
fn either(one: f32, other: f32) -> f32 {
    one + other - one * other
}

/// In how many ways these ends can be paired.
fn pairings(ends: Slots) -> f32 {
    (1..ends.count_ones()).step_by(2).map(|partners| partners as f32).product()
}
