//! The one game, and the functions that set it, query it and move in it without I/O.

use std::{
    ffi::{CStr, c_char, c_int},
    ptr::NonNull,
};

use super::{
    or_zero,
    state::{self, state},
};
use crate::{
    chess::{Board, Grid, Square},
    classic::{Game, Reply, Request, Verb},
    ffi::{
        boundary::{borrow, check, store},
        types::color,
    },
};

/// The side that moves first. Its pieces are positive.
pub const WHITE: c_int = 1;
/// The other side. Its pieces are negative.
pub const BLACK: c_int = -1;
/// A square with no piece.
pub const EMPTY: c_int = 0;
/// A white pawn; a black one is BLACK * PAWN.
pub const PAWN: c_int = 1;
/// A white knight.
pub const KNIGHT: c_int = 2;
/// A white bishop.
pub const BISHOP: c_int = 3;
/// A white rook.
pub const ROOK: c_int = 4;
/// A white queen.
pub const QUEEN: c_int = 5;
/// A white king.
pub const KING: c_int = 6;

/// Goes back to the starting position.
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_initBoard"))]
pub extern "C" fn initBoard() {
    state().set_game(Game::start());
}

/// Sets the position and the side to move, WHITE or BLACK. Returns 1, or 0 and changes nothing if
/// that is no chess position: it needs one king a side, no pawn on a back rank, no more pieces than
/// promotions explain, and only a check that the last move could have given. (For any other board
/// there is isLegalMoveOn.) A king and a rook on their home squares may castle.
///
/// Setting the position that already stands changes nothing: the rights to castle and to take en
/// passant stay as they are.
/// cbindgen:ptrs-as-arrays=[[board; 8]]
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_setBoard"))]
pub unsafe extern "C" fn setBoard(board: *mut [c_int; 8], turn: c_int) -> c_int {
    or_zero(|| {
        // A copy, since this may be the very board that `useRules` keeps in step.
        let grid: Grid = *unsafe { borrow(board.cast(), "board") }?;
        let mut state = state();
        let mut game = state.stored;
        game.set_grid(&grid, color(turn)?)?;
        state.set_game(game);
        Ok(true)
    })
}

/// Copies the position to `board`.
/// cbindgen:ptrs-as-arrays=[[board; 8]]
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_getBoard"))]
pub unsafe extern "C" fn getBoard(board: *mut [c_int; 8]) {
    or_zero(|| unsafe { store(board.cast(), state().game().to_grid()) }.map(|()| true));
}

/// The side to move: WHITE or BLACK.
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_getTurn"))]
pub extern "C" fn getTurn() -> c_int {
    state().stored.position().turn().sign()
}

/// 1 if the side to move is in check, otherwise 0.
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_isInCheck"))]
pub extern "C" fn isInCheck() -> c_int {
    or_zero(|| Ok(state().game().position().is_check()))
}

/// 1 exactly when mv would accept these squares now. isLegalMove(6, 4, 4, 4) asks about e2 to e4.
///
/// To write your own, see useRules. If yours is static, declare it before including this header.
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_isLegalMove"))]
pub extern "C" fn isLegalMove(srcI: c_int, srcJ: c_int, trgI: c_int, trgJ: c_int) -> c_int {
    is_legal(Verb::Move, (srcI, srcJ), (trgI, trgJ))
}

/// 1 exactly when cp would accept these squares now. For one of your own, see isLegalMove.
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_isLegalCapture"))]
pub extern "C" fn isLegalCapture(srcI: c_int, srcJ: c_int, trgI: c_int, trgJ: c_int) -> c_int {
    is_legal(Verb::Capture, (srcI, srcJ), (trgI, trgJ))
}

/// Makes the shell play by your rules; without this call, your own isLegalMove is never asked.
/// Overwrites `board` with the current game, and keeps it in step. What you change on it is part
/// of the game. The board and the functions must last until the next useRules.
///
/// From now on, an mv or cp that has the right turn and suitable squares is played exactly if
/// `move` or `capture` returns other than 0, whatever that does to the position. Where the
/// assignment decides otherwise, stderr says why, also for movePiece, capturePiece and runCommand.
///
/// The two are called with no lock held, so they may call getTurn or any other function here, and
/// are then answered by the library's own rules. A NULL function restores those for its command,
/// and a NULL `board` keeps none.
/// cbindgen:ptrs-as-arrays=[[board; 8]]
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_useRules"))]
pub unsafe extern "C" fn useRules(
    r#move: Option<unsafe extern "C" fn(c_int, c_int, c_int, c_int) -> c_int>,
    capture: Option<unsafe extern "C" fn(c_int, c_int, c_int, c_int) -> c_int>,
    board: *mut [c_int; 8],
) {
    if !board.is_aligned() {
        return;
    }
    let mut state = state();
    (state.is_legal_move, state.is_legal_capture) = (r#move, capture);
    state.board = NonNull::new(board.cast());
    let game = state.stored;
    state.set_game(game);
}

/// For a program that keeps its own board: 1 if the piece moves so, its path is clear and the
/// target is empty. It knows no turn, check, castling or en passant, and needs no kings; but
/// every square must hold EMPTY or a piece.
/// cbindgen:ptrs-as-arrays=[[board; 8]]
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_isLegalMoveOn"))]
pub unsafe extern "C" fn isLegalMoveOn(
    board: *mut [c_int; 8],
    srcI: c_int,
    srcJ: c_int,
    trgI: c_int,
    trgJ: c_int,
) -> c_int {
    unsafe { is_legal_on(board, Verb::Move, (srcI, srcJ), (trgI, trgJ)) }
}

/// As isLegalMoveOn, for a target that holds a piece of the other side.
/// cbindgen:ptrs-as-arrays=[[board; 8]]
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_isLegalCaptureOn"))]
pub unsafe extern "C" fn isLegalCaptureOn(
    board: *mut [c_int; 8],
    srcI: c_int,
    srcJ: c_int,
    trgI: c_int,
    trgJ: c_int,
) -> c_int {
    unsafe { is_legal_on(board, Verb::Capture, (srcI, srcJ), (trgI, trgJ)) }
}

/// mv with no I/O, as in movePiece("e2", "e4"): 1 if the move was played, otherwise 0. A pawn
/// becomes a queen unless the target names a piece, as in "e8n".
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_movePiece"))]
pub unsafe extern "C" fn movePiece(source: *const c_char, target: *const c_char) -> c_int {
    unsafe { play(Verb::Move, source, target) }
}

/// cp with no I/O; otherwise as movePiece.
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_capturePiece"))]
pub unsafe extern "C" fn capturePiece(source: *const c_char, target: *const c_char) -> c_int {
    unsafe { play(Verb::Capture, source, target) }
}

/// A row and a column.
/// cbindgen:ignore
type Indices = (c_int, c_int);

fn square((row, column): Indices) -> Option<Square> {
    let rank = 7u8.checked_sub(row.try_into().ok()?)?;
    Square::from_coords(column.try_into().ok()?, rank)
}

fn is_legal(verb: Verb, source: Indices, target: Indices) -> c_int {
    let Some((source, target)) = square(source).zip(square(target)) else { return 0 };
    or_zero(|| Ok(state::judge(Request { verb, source, target, promotion: None }, false).is_ok()))
}

unsafe fn is_legal_on(
    board: *mut [c_int; 8],
    verb: Verb,
    source: Indices,
    target: Indices,
) -> c_int {
    let Some((from, to)) = square(source).zip(square(target)) else { return 0 };
    or_zero(|| {
        let board = Board::from_grid(unsafe { borrow(board.cast::<Grid>(), "board") }?)?;
        Ok(board.piece_at(to).is_some() == (verb == Verb::Capture) && board.reaches(from, to))
    })
}

unsafe fn play(verb: Verb, source: *const c_char, target: *const c_char) -> c_int {
    or_zero(|| {
        let request =
            unsafe { Request::parse(verb, c_string_bytes(source)?, c_string_bytes(target)?) };
        Ok(request.is_some_and(|request| {
            !matches!(state::play(request, true, |same| same), Reply::Refused(_))
        }))
    })
}

/// A C string's bytes. The shell takes a line of any length, so there is no limit.
pub(super) unsafe fn c_string_bytes<'a>(text: *const c_char) -> crate::Result<&'a [u8]> {
    check(text, "text").map(|()| unsafe { CStr::from_ptr(text) }.to_bytes())
}
