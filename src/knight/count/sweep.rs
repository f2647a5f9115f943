//! The count itself: a layer of states goes through each step in turn.

use std::{
    ops::ControlFlow,
    sync::{Mutex, PoisonError},
};

use super::{
    budget::Budget,
    estimate, forecast,
    group::Group,
    merge::{Share, merge},
    needs::Needs,
    paths::{Narrow, Paths, Wide},
    plan::Plan,
    samples::will_far_overflow,
    step::Step,
};
use crate::base::{Progress, Result, Worker, reserve, run_jobs};

/// A job is worth a thread if its groups take so many bytes.
const JOB_BYTES: u64 = 1 << 18;
/// Enough to keep many threads busy to the end of a step.
const MAX_JOBS: u64 = 1024;
/// The budget does not see a thread's stack and heap, so each must have so many bytes to spare.
const THREAD_BYTES: u64 = 1 << 23;
/// A count that stays below so many bytes is quicker to try than to forecast.
const FIRST_FORECAST: u64 = 1 << 24;
/// The close forecast waits until a layer takes one part in so many of the limit.
const PARTS_FOR_FORECAST: u64 = 128;
/// The number of tours is estimated once a layer has so many bytes, if there are so many squares.
/// Fewer squares cannot have 2¹²⁸ tours within any memory.
const ESTIMATE_FROM: (u64, usize) = (1 << 20, 100);
/// An estimate of so many cycles is believed to mean too many.
const TOO_MANY: f64 = 4.0 * u128::MAX as f64;

type Merge = fn(&mut [Group], &Step, usize, &Budget, &mut Worker<'_, '_>) -> Result<Share>;
type Forecast = fn(&[Group], &Plan, usize, &Budget, &mut dyn FnMut() -> Result<()>) -> Result<bool>;

/// All that depends on how paths are packed. The rest is compiled only once.
struct Packing {
    /// The one state before the first step.
    first: Group,
    merge: Merge,
    will_far_overflow: Forecast,
    will_overflow: Forecast,
}

impl Packing {
    fn of<P: Paths>(slots: usize) -> Result<Self> {
        let first = Group::new(Needs::default(), slots, &[P::default()], &[1])?;
        Ok(Self {
            first,
            merge: merge::<P>,
            will_far_overflow: will_far_overflow::<P>,
            will_overflow: forecast::will_overflow::<P>,
        })
    }
}

/// The number of cycles through every vertex, or `u128::MAX` if there are that many or more.
pub fn count_cycles(
    plan: &Plan,
    threads: usize,
    budget: &Budget,
    progress: &mut Progress<'_>,
) -> Result<u128> {
    let Packing { first, merge, will_far_overflow, will_overflow } = if plan.slots <= Narrow::SLOTS
    {
        Packing::of::<Narrow>(plan.slots)?
    } else {
        Packing::of::<Wide>(plan.slots)?
    };
    let plan_bytes = budget.used();
    budget.spend(first.bytes())?;
    let (mut layer, mut tours, mut next_sampling) = (vec![first], 0u128, FIRST_FORECAST);
    let mut next_forecast = FIRST_FORECAST.max(budget.limit() / PARTS_FOR_FORECAST);
    let (mut is_estimated, mut foreseen) = (plan.steps.len() < ESTIMATE_FROM.1, 0);

    for done in 0..plan.steps.len() {
        let mut poll = || progress.report(done as u64, plan.steps.len() as u64);
        let layer_bytes = budget.used() - plan_bytes;
        if layer_bytes > ESTIMATE_FROM.0
            && !std::mem::replace(&mut is_estimated, true)
            && estimate::cycles(plan, &mut poll)? > TOO_MANY
        {
            return Ok(u128::MAX);
        }
        if layer_bytes > next_sampling {
            next_sampling = 4 * layer_bytes;
            if will_far_overflow(&layer, plan, done, budget, &mut poll)? {
                return Err(budget.refusal(", as a sample of its partial tours shows"));
            }
        }
        if layer_bytes > next_forecast && done >= foreseen {
            (next_forecast, foreseen) = (8 * layer_bytes, done + forecast::HORIZON);
            if will_overflow(&layer, plan, done, budget, &mut poll)? {
                return Err(budget.refusal(", by a forecast of its partial tours"));
            }
        }

        let jobs = (layer_bytes / JOB_BYTES).clamp(1, MAX_JOBS) as usize;
        let share = advance(layer, plan, done, merge, (jobs, threads), budget, &mut poll)?;
        (layer, tours) = (share.groups, tours.saturating_add(share.tours));
        if layer.is_empty() {
            break;
        }
    }
    Ok(tours)
}

/// Takes a layer through the step that follows `done` others, in about so many jobs.
pub fn advance(
    mut layer: Vec<Group>,
    plan: &Plan,
    done: usize,
    merge: Merge,
    (jobs, threads): (usize, usize),
    budget: &Budget,
    poll: &mut dyn FnMut() -> Result<()>,
) -> Result<Share> {
    let step = &plan.steps[done];
    let jobs = divide(&mut layer, step, jobs);
    let job = |job: usize, worker: &mut Worker<'_, '_>| {
        let mut groups = jobs[job].lock().unwrap_or_else(PoisonError::into_inner);
        merge(&mut groups, step, plan.slots, budget, worker)
    };
    let relay = |_, _| poll().map_or(ControlFlow::Break(()), ControlFlow::Continue);
    let spare = (budget.limit() - budget.used()) / THREAD_BYTES;
    let threads = threads.min(jobs.len()).min(spare.clamp(1, MAX_JOBS) as usize);
    let shares = run_jobs(jobs.len(), threads, 0, &mut Progress::new(relay), job)?;

    budget.end_step();
    drop(jobs);
    drop(layer);
    let mut all = Share::default();
    reserve(&mut all.groups, shares.iter().map(|share| share.groups.len()).sum())?;
    for share in shares {
        all.tours = all.tours.saturating_add(share.tours);
        all.groups.extend(share.groups);
    }
    Ok(all)
}

/// Sorts a layer by class, and cuts it into about so many jobs, between classes.
fn divide<'a>(mut layer: &'a mut [Group], step: &Step, jobs: usize) -> Vec<Mutex<&'a mut [Group]>> {
    for group in &mut *layer {
        group.class = (step.class(group.needs).0.hash() >> 32) as u32;
    }
    layer.sort_unstable_by_key(|group| group.class);

    let (size, mut parts) = (layer.len().div_ceil(jobs), Vec::new());
    while !layer.is_empty() {
        let last = layer[size.min(layer.len()) - 1].class;
        let (part, rest) = layer.split_at_mut(layer.partition_point(|group| group.class <= last));
        parts.push(Mutex::new(part));
        layer = rest;
    }
    parts
}
