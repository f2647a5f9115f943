//! What the C interface promises of its hot calls: no allocation, and safety on any bytes.
#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    mem::MaybeUninit,
    ptr::null_mut,
};

use destrier::{
    Status,
    ffi::{
        move_text::*, moves::*, perft::dsr_perft, position::*, queries::*, types::dsr_position,
        winnability::*,
    },
};

use crate::{Dice, random_game};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn listing_testing_and_playing_never_allocate_even_to_refuse() {
    let plies: Vec<_> = (0..20).flat_map(random_game).collect();
    let (mut dice, mut moves, mut error) =
        (Dice::new(5), [0; DSR_MAX_MOVES], MaybeUninit::uninit());
    let before = ALLOCATIONS.get();
    assert!(before > 0, "the allocator counts");
    for (position, played) in plies {
        let mut position = dsr_position::from(position);
        unsafe {
            assert!(dsr_legal_moves(&position, moves.as_mut_ptr()) > 0);
            assert!(dsr_legal_captures(&position, moves.as_mut_ptr()) >= 0);
            let wrong = played.bits() ^ (dice.below(64) as u16) << 6;
            let status = dsr_play(&mut position.clone(), wrong, error.as_mut_ptr());
            assert_eq!(dsr_is_legal(&position, wrong), i32::from(status == Status::Ok));
            assert_eq!(dsr_play(&mut position, played.bits(), error.as_mut_ptr()), Status::Ok);
        }
    }
    assert_eq!(ALLOCATIONS.get(), before);
}

#[test]
fn damaged_positions_never_panic_or_overrun_a_buffer() {
    let (mut dice, none) = (Dice::new(6), null_mut());
    for (position, _) in (0..150).flat_map(random_game) {
        let mut position = dsr_position::from(position);
        for _ in 0..1 << dice.below(5) {
            let damage =
                [1 << dice.below(64), dice.word(), dice.word() & dice.word(), !0][dice.below(4)];
            let word = dice.below(10);
            // The magic number, in the tenth word, stays: without it nothing is tried.
            position.opaque[word] ^= if word == 9 { damage & 0xffff_ffff } else { damage };
        }
        let (mut moves, mut text, mut number) = ([0; DSR_MAX_MOVES], [0; DSR_FEN_SIZE], 0);
        let mut error = MaybeUninit::uninit();
        unsafe {
            let count = dsr_legal_moves(&position, moves.as_mut_ptr());
            assert!((0..=DSR_MAX_MOVES as i32).contains(&count));
            assert!(dsr_is_checkmate(&position) >= 0 && dsr_legal_move_count(&position) >= 0);
            assert_eq!(
                dsr_perft(&position, 2, 1, 64, None, null_mut(), &mut number, none),
                Status::Ok
            );
            assert_eq!(dsr_position_hash(&position, &mut number, none), Status::Ok);
            if dice.below(8) == 0 {
                let (side, mut answer) = ([1, -1][dice.below(2)], MaybeUninit::uninit());
                let answer = answer.as_mut_ptr();
                assert_eq!(
                    dsr_winnability(&position, side, 100, None, null_mut(), answer, none),
                    Status::Ok
                );
            }
            assert!(dsr_is_unwinnable_quick(&position, 1) >= 0);
            for flags in [0, DSR_FEN_SHREDDER] {
                assert_eq!(
                    dsr_position_to_fen(&position, flags, text.as_mut_ptr(), none),
                    Status::Ok
                );
            }
            for m in [
                moves[dice.below(count.max(1) as usize)],
                dice.word() as u16 & 0xfff,
                dice.word() as u16,
            ] {
                text[..DSR_SAN_SIZE].fill(0);
                assert_ne!(
                    dsr_move_to_san(&position, m, text.as_mut_ptr(), none),
                    Status::Internal
                );
                assert_eq!(text[7], 0, "SAN has at most seven letters");
                assert_ne!(
                    dsr_move_parse(&position, text.as_ptr(), &mut moves[0], none),
                    Status::Internal
                );
                assert_ne!(
                    dsr_play(&mut position.clone(), m, error.as_mut_ptr()),
                    Status::Internal
                );
                assert_eq!(dsr_play_unchecked(&mut position.clone(), m, none), Status::Ok);
            }
        }
    }
}
