//! What the boards that brute force can check never reach: wide frontiers, and odd orders.

use super::{
    needs::{MAX_SLOTS, Mirror},
    order::Order,
    paths::{Narrow, PathMirror, Paths, Wide},
    *,
};
use crate::knight::random::Random;

fn shuffled(len: usize, random: &mut Random) -> Vec<usize> {
    let mut numbers: Vec<_> = (0..len).collect();
    numbers.sort_by_cached_key(|_| random.word());
    numbers
}

#[test]
fn no_order_and_no_packing_changes_the_count() {
    let (board, mut random) = (Board::new(5, 5).unwrap(), Random::new(1));
    let puzzle = Puzzle::new(Shape::new(board, None).unwrap(), None, None, TourKind::Any);
    let graph = Graph::new(puzzle.unwrap()).unwrap().unwrap();
    for _ in 0..10 {
        let order = Order { vertices: shuffled(25, &mut random), mirror: None };
        for least_slots in [0, Wide::SLOTS] {
            let budget = Budget::new(1 << 30);
            let mut plan = Plan::new(&graph, &order, &budget, &mut || Ok(())).unwrap();
            plan.slots = plan.slots.max(least_slots);
            let cycles = sweep::count_cycles(&plan, 1, &budget, &mut Progress::none());
            assert_eq!(cycles, Ok(1728 / 2));
        }
    }
}

/// Joins paths at random until one is left, beside a plain list of each path's two ends.
fn compare_with_a_list_of_ends<P: Paths>(slots: usize, random: &mut Random) {
    let images = shuffled(slots, random);
    let mirror: Mirror = std::array::from_fn(|slot| *images.get(slot).unwrap_or(&slot) as u8);
    let path_mirror = PathMirror::<P>::new(Some(&mirror), slots);
    let mut ends: Vec<_> = shuffled(slots, random).iter().map(|&at| (at as u8, at as u8)).collect();
    let mut paths = P::default();
    while ends.len() > 1 {
        let mut take = || ends.swap_remove(random.word() as usize % ends.len());
        let ((a, end_a), (b, end_b)) = (take(), take());
        ends.push((end_a, end_b));
        paths = paths.joined(a, b).unwrap();
        assert!(paths.joined(end_a, end_b).is_none());

        let mut words = vec![0; P::words(slots)];
        paths.write(&mut words);
        assert!(P::read(&words) == paths);

        let (mut expected, mirrored) = ([0; MAX_SLOTS], path_mirror.apply(paths));
        for (a, b) in ends.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            expected[usize::from(a)] = a ^ b;
            let (a, b) = (mirror[usize::from(a)], mirror[usize::from(b)]);
            assert_eq!(mirrored.get(a), a ^ b);
        }
        assert!((0..slots).all(|slot| paths.get(slot as u8) == expected[slot]));
    }
}

#[test]
fn each_packing_keeps_the_ends_of_paths_in_all_its_slots() {
    let mut random = Random::new(2);
    for _ in 0..20 {
        (2..=16).for_each(|slots| compare_with_a_list_of_ends::<Narrow>(slots, &mut random));
        (17..=25).for_each(|slots| compare_with_a_list_of_ends::<Wide>(slots, &mut random));
    }
}
