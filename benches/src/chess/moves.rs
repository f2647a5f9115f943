//! Listing, testing and playing moves.

use std::{hint::black_box, ptr::null_mut};

use shakmaty::{CastlingMode, EnPassantMode, Position as _, fen::Fen};

use super::{
    library::{dsr_is_legal, dsr_legal_moves, dsr_play},
    samples::{self, Sample, bits, over, race},
};

pub fn run() {
    let samples = samples::draw();
    samples.iter().for_each(check);
    list(&samples);
    is_legal(&samples);
    play(&samples);
}

/// The races compare only counts, so the moves and the positions themselves are compared here.
fn check(sample: &Sample) {
    let (mut ours, m) = sample.ours(sample.played_uci());
    let mut moves = [0; 512];
    let count = dsr_legal_moves(&ours, &mut moves) as usize;
    let theirs = sample.position.legal_moves();
    assert_eq!(count, theirs.len());
    assert!(
        theirs.iter().all(|m| moves[..count].contains(&bits(m.to_uci(CastlingMode::Standard))))
    );

    assert_eq!(unsafe { dsr_play(&mut ours, m, null_mut()) }, 0);
    let after = sample.position.clone().play(sample.played).unwrap();
    assert_eq!(ours.fen(), Fen::from_position(&after, EnPassantMode::Legal).to_string());
}

fn list(samples: &[Sample]) {
    let (mut ours, mut cozy) = ([0; 512], ["a1a2".parse::<cozy_chess::Move>().unwrap(); 256]);
    race("list the legal moves")
        .enter(
            "destrier",
            over(samples, |s| s.ours(s.attempt).0, move |p| dsr_legal_moves(p, &mut ours) as u64),
        )
        .enter(
            "gigachess",
            over(
                samples,
                |s| s.giga(s.attempt).0,
                |board| {
                    let mut moves = gigachess::movegen::MoveList::new();
                    board.generate_moves_into(&mut moves);
                    black_box(&moves).len() as u64
                },
            ),
        )
        .enter(
            "cozy-chess",
            over(
                samples,
                |s| s.cozy(s.attempt).0,
                move |board| {
                    let mut count = 0;
                    board.generate_moves(|moves| {
                        for m in moves {
                            cozy[count % 256] = m;
                            count += 1;
                        }
                        false
                    });
                    black_box(&cozy);
                    count as u64
                },
            ),
        )
        .enter(
            "shakmaty",
            over(samples, |s| s.position.clone(), |p| black_box(&p.legal_moves()).len() as u64),
        )
        .judge(3.0);
}

fn is_legal(samples: &[Sample]) {
    race("is this move legal")
        .enter(
            "destrier",
            over(samples, |s| s.ours(s.attempt), |(p, m)| dsr_is_legal(p, *m) as u64),
        )
        .enter("gigachess", over(samples, |s| s.giga(s.attempt), |(p, m)| p.is_legal(*m).into()))
        .enter("cozy-chess", over(samples, |s| s.cozy(s.attempt), |(p, m)| p.is_legal(*m).into()))
        .enter(
            "shakmaty",
            over(
                samples,
                |s| (s.position.clone(), s.attempt),
                |(p, m)| m.to_move(p).is_ok().into(),
            ),
        )
        .judge(1.6);
}

fn play(samples: &[Sample]) {
    fn on_copy<P: Clone>(position: &P, play: impl FnOnce(&mut P) -> bool) -> u64 {
        let mut copy = position.clone();
        let played = play(&mut copy);
        black_box(&copy);
        played.into()
    }

    race("copy and play, checked")
        .enter(
            "destrier",
            over(
                samples,
                |s| s.ours(s.played_uci()),
                |(p, m)| on_copy(p, |p| unsafe { dsr_play(p, *m, null_mut()) } == 0),
            ),
        )
        .enter(
            "gigachess",
            over(
                samples,
                |s| s.giga(s.played_uci()),
                |(p, m)| on_copy(p, |p| p.play_fast(*m).is_ok()),
            ),
        )
        .enter(
            "cozy-chess",
            over(
                samples,
                |s| s.cozy(s.played_uci()),
                |(p, m)| on_copy(p, |p| p.try_play(*m).is_ok()),
            ),
        )
        .enter(
            "shakmaty",
            over(
                samples,
                |s| (s.position.clone(), s.played),
                |(p, m)| black_box(&p.clone().play(*m)).is_ok().into(),
            ),
        )
        .judge(1.2);
}
