//! The positions that come with chasolver, and its verdicts on them. Cargo must fetch that crate, so
//! `make test` asks for the samples, and `make test-slow` for the whole files.

#[path = "../../support/chasolver_files.rs"]
mod chasolver_files;

use std::path::Path;

use destrier::{Color, MateSearch, Position, Setup, Verdict};

use super::{exhaustive, verdict};
use crate::{Dice, LENIENT};

fn read(name: &str) -> Vec<(Position, [bool; 2])> {
    let lines = chasolver_files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("benches"), name);
    lines
        .iter()
        .map(|(fen, can_mate)| (Position::from_fen(fen, LENIENT).unwrap(), *can_mate))
        .collect()
}

/// Checks the verdicts on every `step`th position, and returns the share that is decided.
fn decided(name: &str, step: usize, nodes: u64) -> f64 {
    let (mut asked, mut unknown) = (0, 0);
    for (position, can_mate) in read(name).iter().step_by(step) {
        for side in Color::ALL {
            asked += 1;
            match verdict(position, side, nodes) {
                Verdict::Unknown => unknown += 1,
                found => assert_eq!(
                    found == Verdict::Winnable,
                    can_mate[side as usize],
                    "{side} in {position}"
                ),
            }
        }
    }
    println!("{name}: {unknown} of {asked} unknown");
    1.0 - f64::from(unknown) / f64::from(asked)
}

#[test]
#[ignore = "needs chasolver's crate"]
fn a_sample_of_the_hard_positions_is_judged_rightly() {
    assert!(decided("positions.txt", 12, 10_000) >= 0.9);
}

#[test]
#[ignore = "needs chasolver's crate"]
fn a_sample_of_the_lichess_positions_is_all_decided() {
    assert_eq!(decided("lichess.txt", 16, MateSearch::DEFAULT_NODES), 1.0);
}

#[test]
#[ignore = "needs chasolver's crate"]
fn the_quick_test_is_never_wrong_and_proves_most() {
    for (name, at_least) in [("positions.txt", 2300), ("lichess.txt", 2410)] {
        let mut proved = 0;
        for (position, can_mate) in read(name) {
            for side in Color::ALL {
                let is_proved = position.quick_winnability(side).verdict() == Verdict::Unwinnable;
                assert!(!(is_proved && can_mate[side as usize]), "{side} in {position}");
                proved += usize::from(is_proved);
            }
        }
        assert!(proved >= at_least, "{name}: {proved}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn at_length_99_in_100_hard_positions_are_decided_and_all_from_lichess() {
    assert!(decided("positions.txt", 1, MateSearch::DEFAULT_NODES) >= 0.99);
    assert_eq!(decided("lichess.txt", 1, MateSearch::DEFAULT_NODES), 1.0);
}

/// Their authors built them round the exceptions to rules like ours, so more lie close by.
#[test]
#[ignore = "takes minutes"]
fn at_length_no_mate_is_missed_a_small_change_away_from_the_hard_positions() {
    let mut dice = Dice::new(1);
    let change = |(position, _): &(Position, _)| {
        let mut board = *position.board();
        let men: Vec<_> = board.occupied().into_iter().collect();
        let square = men[dice.below(men.len())];
        let (man, how) = (board.piece_at(square)?, dice.below(3));
        match how {
            0 => exhaustive::add_any_man(&mut board, &mut dice),
            1 => exhaustive::scatter(&mut board, man.color, man.kind, &mut dice),
            _ => {}
        }
        board.set(square, (how == 0).then_some(man));
        Setup::new(board, Color::ALL[dice.below(2)]).validate(LENIENT).ok()
    };
    let positions = read("positions.txt");
    let confirmed =
        exhaustive::confirm(positions.iter().cycle().take(15_000).filter_map(change), 10_000);
    assert!(confirmed >= 1000, "{confirmed}");
}
