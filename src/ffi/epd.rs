//! EPD: a position with operations.

use super::prelude::*;
use crate::{
    base::Printable,
    chess::Move,
    notation::{Epd, MAX_EPD_BYTES, Operand},
};

/// A line of EPD: a position, and operations such as `bm Nf3;` or `id "test 1";`.
pub struct dsr_epd(Epd);

/// From dsr_epd_kind: there is no such operation.
pub const DSR_EPD_ABSENT: i32 = 0;
/// From dsr_epd_kind: the operation has no operand.
pub const DSR_EPD_EMPTY: i32 = 1;
/// From dsr_epd_kind: a text, or what fits no other kind, such as the #1 of `bm #1;`.
pub const DSR_EPD_TEXT: i32 = 2;
/// From dsr_epd_kind: a number, whose digits dsr_epd_text gives.
pub const DSR_EPD_NUMBER: i32 = 3;
/// From dsr_epd_kind: legal moves. They are a choice for bm and am, a line for pv, and otherwise
/// just one.
pub const DSR_EPD_MOVES: i32 = 4;

unsafe fn utf8<'a>(pointer: *const c_char, name: &str) -> Result<&'a str> {
    let bytes = text(pointer, MAX_EPD_BYTES, name)?;
    str::from_utf8(bytes).map_err(|_| invalid(format_args!("the argument '{name}' is not UTF-8")))
}

fn absent(opcode: &str, what: &str) -> crate::Error {
    invalid(format_args!("the EPD has no operation '{}'{what}", Printable(opcode.as_bytes())))
}

/// Makes an EPD of a position, with no operations yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_new(
    position: *const dsr_position,
    out: *mut *mut dsr_epd,
    error: *mut dsr_error,
) -> Status {
    guard(error, || store_handle(out, dsr_epd(Epd::new(*types::position(position)?))))
}

/// Reads one line of at most 65,536 bytes, and validates its position and its moves. FEN's two
/// counters may come before the operations. Flags: DSR_LENIENT, DSR_CHESS960.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_new_line(
    line: *const c_char,
    flags: u32,
    out: *mut *mut dsr_epd,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let epd = Epd::parse(text(line, MAX_EPD_BYTES, "line")?, types::rules(flags)?)?;
        store_handle(out, dsr_epd(epd))
    })
}

/// Frees an EPD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_free(epd: *mut dsr_epd) {
    free_handle(epd)
}

/// Gives the position, with the counters of the operations hmvc and fmvn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_position(
    epd: *const dsr_epd,
    out: *mut dsr_position,
    error: *mut dsr_error,
) -> Status {
    guard(error, || store(out, (*borrow(epd, "epd")?.0.position()).into()))
}

/// The number of operations.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_count(epd: *const dsr_epd) -> i32 {
    query(|| Ok(borrow(epd, "epd")?.0.operations().len() as i32))
}

/// Gives the opcode of an operation, counted from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_opcode(
    epd: *const dsr_epd,
    index: u32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let found = borrow(epd, "epd")?.0.operations().get(index as usize);
        let missing = || invalid(format_args!("the EPD has no operation number {index}"));
        output_text(&found.ok_or_else(missing)?.0, buffer, capacity, needed)
    })
}

/// What kind of operand an opcode has: DSR_EPD_ABSENT to DSR_EPD_MOVES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_kind(epd: *const dsr_epd, opcode: *const c_char) -> i32 {
    query(|| {
        Ok(match borrow(epd, "epd")?.0.get(utf8(opcode, "opcode")?) {
            None => DSR_EPD_ABSENT,
            Some(Operand::None) => DSR_EPD_EMPTY,
            Some(Operand::Text(_)) => DSR_EPD_TEXT,
            Some(Operand::Integer(_) | Operand::Float(_)) => DSR_EPD_NUMBER,
            Some(Operand::Moves(_)) => DSR_EPD_MOVES,
        })
    })
}

/// Gives any operand as plain text: a text without its quotes, a number's digits, or moves in SAN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_text(
    epd: *const dsr_epd,
    opcode: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (epd, opcode) = (&borrow(epd, "epd")?.0, utf8(opcode, "opcode")?);
        let text = epd.text(opcode).ok_or_else(|| absent(opcode, ""))?;
        output_text(text, buffer, capacity, needed)
    })
}

/// Gives the moves of an operand that is DSR_EPD_MOVES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_moves(
    epd: *const dsr_epd,
    opcode: *const c_char,
    buffer: *mut dsr_move,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (epd, opcode) = (&borrow(epd, "epd")?.0, utf8(opcode, "opcode")?);
        let Some(Operand::Moves(moves)) = epd.get(opcode) else {
            return Err(absent(opcode, " with moves"));
        };
        output(moves.len(), buffer.cast::<Move>(), capacity, needed)?.copy_from_slice(moves);
        Ok(())
    })
}

/// Adds an operation, or replaces its operand. `operand` is as it would stand in a line: a number,
/// or moves in any notation with blanks between them, or "" for none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_set(
    epd: *mut dsr_epd,
    opcode: *const c_char,
    operand: *const c_char,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        borrow_mut(epd, "epd")?.0.set_written(utf8(opcode, "opcode")?, utf8(operand, "operand")?)
    })
}

/// The same with any text, which gets its quotes and escapes here.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_set_text(
    epd: *mut dsr_epd,
    opcode: *const c_char,
    value: *const c_char,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let operand = Operand::Text(utf8(value, "value")?.into());
        borrow_mut(epd, "epd")?.0.set(utf8(opcode, "opcode")?, &operand)
    })
}

/// Writes the line, with no line end. The counters are written only if they are operations.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_epd_write(
    epd: *const dsr_epd,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || output_text(borrow(epd, "epd")?.0.to_string(), buffer, capacity, needed))
}
