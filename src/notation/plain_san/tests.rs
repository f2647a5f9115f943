//! The fast reader against the full one.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::chess::AnyPosition;

fn replayed(mut replay: Replay, word: &[u8]) -> Option<Replay> {
    let mut bytes = [b' '; 8];
    bytes.get_mut(..word.len())?.copy_from_slice(word);
    let san = PlainSan::read(&bytes, word.len())?;
    replay.play(san.mover(), san.to()).map(|_| replay)
}

#[test]
fn a_replay_reaches_the_position_that_the_rules_reach_or_declines() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut below = |bound: usize| dice.next_u64() as usize % bound;
    let (mut taken, mut declined) = (0, 0);
    for game in 0..40 {
        let mut position = Position::chess960_start(518 + 11 * game).unwrap();
        let (mut start, mut replay) = (position, Replay::new(&position));
        while position.legal_move_count() > 0 && position.fullmove_number() < 70 {
            // Any head with any target, so with every way of being illegal.
            for head in HEADS
                .iter()
                .enumerate()
                .filter(|&(n, _)| n == 0 || below(8) == 0)
                .map(|found| found.1)
            {
                let letters = head.letters.to_le_bytes().into_iter().filter(|&byte| byte != 0);
                for to in Square::all() {
                    let word: Vec<u8> = letters.clone().chain(to.name()).collect();
                    if let Some(next) = replayed(replay, &word) {
                        let expected = position
                            .after(AnyPosition::from(position).read_any(&word, None).unwrap());
                        assert_eq!(next.position(&start).to_setup(), expected.to_setup());
                    }
                }
            }
            let moves = position.legal_moves();
            let chosen = moves[below(moves.len())];
            let next = replayed(replay, position.san(chosen).unwrap().as_bytes());
            position.play_unchecked(chosen);
            *(if next.is_some() { &mut taken } else { &mut declined }) += 1;
            (start, replay) = next.map_or((position, Replay::new(&position)), |next| (start, next));
        }
    }
    assert!(taken > 30 * declined && declined > 0, "{taken} taken, {declined} declined");
}

#[test]
fn the_fast_reader_never_disagrees_with_the_full_reader() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut below = |bound: usize| dice.next_u64() as usize % bound;
    let (mut position, mut taken) = (Position::start(), 0);
    for _ in 0..3000 {
        let moves = position.legal_moves();
        if moves.is_empty() || position.halfmove_clock() > 20 {
            position = Position::chess960_start(below(960) as u32).unwrap();
            continue;
        }
        for &m in &moves {
            let mut text = position.san(m).unwrap().as_bytes().to_vec();
            for _ in 0..3 {
                if let Some(fast) = position.read_plain_san(&text) {
                    assert_eq!(
                        AnyPosition::from(position).read_any(&text, None),
                        Ok(fast),
                        "{position}"
                    );
                    taken += 1;
                }
                let letters = b"abcdefgh12345678KQRBNPxO-+#=\0";
                let (place, letter) = (below(text.len() + 1), letters[below(letters.len())]);
                let end = (place + below(2)).min(text.len());
                text.splice(place..end, [letter].into_iter().take(below(4)));
            }
        }
        position.play_unchecked(moves[below(moves.len())]);
    }
    assert!(taken > 50_000, "the fast reader took only {taken} moves");
}
