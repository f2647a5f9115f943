//! Seeing at once that a count needs many times its memory. `forecast` is closer, but slower.
//!
//! Samples start from random states and go through the coming steps, each by one random choice. If
//! few of them meet in the same state, there must be many states. With `once` states seen once and
//! `twice` seen twice, about `once² / (2 · twice)` or more have not been seen (Chao's bound). That
//! holds however unevenly the samples fall: unevenness only makes it too low.

use super::{
    budget::Budget,
    group::Group,
    needs::Needs,
    paths::{PathMirror, Paths, SPREAD},
    plan::Plan,
    step::Step,
};
use crate::{
    base::{Result, reserve},
    knight::random::Random,
};

/// How many steps ahead the samples go.
const HORIZON: usize = 48;
/// The first try has so many samples, and each later one four times as many.
const FEWEST_SAMPLES: usize = 1 << 12;
/// There may be a sample for so many bytes that the count has in use, and as many to spare.
const BYTES_PER_SAMPLE: u64 = 128;

/// Whether some layer after this one, which `done` steps have made, is sure not to fit.
pub fn will_far_overflow<P: Paths>(
    layer: &[Group],
    plan: &Plan,
    done: usize,
    budget: &Budget,
    poll: &mut dyn FnMut() -> Result<()>,
) -> Result<bool> {
    let room = (budget.limit() / Group::state_bytes::<P>(plan.slots, 1)) as f64;
    let most_samples = budget.used().min(budget.limit() - budget.used()) / BYTES_PER_SAMPLE;
    let mut random = Random::new(0);
    let mut size = FEWEST_SAMPLES;
    while size as u64 <= most_samples {
        let mut samples = draw::<P>(layer, size, &mut random)?;
        let mut is_in_doubt = false;
        for step in plan.steps[done..].iter().take(HORIZON) {
            poll()?;
            let mirror = PathMirror::new(step.mirror.as_ref(), plan.slots);
            samples.retain_mut(|state| advance(state, step, &mirror, &mut random));
            let (least, most) = unseen_states(&samples)?;
            if least > room {
                return Ok(true);
            }
            // The bound rises with the number of samples.
            is_in_doubt |= 2.0 * most > room;
        }
        if !is_in_doubt {
            break;
        }
        size *= 4;
    }
    Ok(false)
}

/// States of a layer, each drawn on its own and with about the same chance.
fn draw<P: Paths>(layer: &[Group], size: usize, random: &mut Random) -> Result<Vec<(Needs, P)>> {
    let states: usize = layer.iter().map(Group::len).sum();
    let (mut places, mut samples) = (Vec::new(), Vec::new());
    reserve(&mut places, size)?;
    reserve(&mut samples, size)?;
    places.extend((0..size).map(|_| random.word() % states as u64));
    places.sort_unstable();

    let (mut group, mut passed) = (0, 0);
    for place in places {
        while place as usize >= passed + layer[group].len() {
            passed += layer[group].len();
            group += 1;
        }
        samples.push((layer[group].needs, layer[group].paths(place as usize - passed)));
    }
    Ok(samples)
}

/// Moves a state on by a random choice that the count would keep. Returns false if there is none.
fn advance<P: Paths>(
    state: &mut (Needs, P),
    step: &Step,
    mirror: &PathMirror<P>,
    random: &mut Random,
) -> bool {
    let (needs, paths) = *state;
    let follow = |&choice| {
        let change = step.change(needs, choice)?;
        Some((change.needs, change.apply(paths)?, change.is_mirrored))
    };
    // Most states have many ends of paths, so the samples spread best if they lean that way.
    let ends = |needs: Needs| u64::from((needs.some() ^ needs.two()).count_ones());
    let choices = step.choices(needs).iter().filter_map(follow);
    let next = choices.max_by_key(|next| 10 * ends(next.0) + random.word() % 64);
    let Some((needs, paths, is_mirrored)) = next else { return false };
    *state = (needs, if is_mirrored { mirror.apply(paths) } else { paths });
    true
}

/// Chao's bound, as low and as high as chance leaves it.
fn unseen_states<P: Paths>(samples: &[(Needs, P)]) -> Result<(f64, f64)> {
    let mut hashes = Vec::new();
    reserve(&mut hashes, samples.len())?;
    hashes.extend(
        samples.iter().map(|(needs, paths)| paths.hash().hash() ^ needs.0.wrapping_mul(SPREAD)),
    );
    hashes.sort_unstable();
    let seen = |times| hashes.chunk_by(u64::eq).filter(|same| same.len() == times).count() as f64;
    let (once, twice) = (seen(1), seen(2));

    // Chance puts `twice` so far below what is expected less than once in a billion times.
    let most_twice = twice + 7.0 * twice.sqrt() + 21.0;
    let least_twice = (twice - 2.0 * twice.sqrt()).max(0.0);
    Ok((once * once / (2.0 * most_twice), once * once / (2.0 * least_twice + 0.01)))
}
