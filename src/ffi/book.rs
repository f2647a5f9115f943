//! Polyglot opening books.

use std::io::Read;

use super::{
    pgn::{
        check::dsr_pgn_listener,
        reader::{dsr_pgn_reader, open},
    },
    prelude::*,
    types::DSR_PASS,
};
use crate::{
    base::reserve,
    book::{Book, Builder},
    chess::Move,
    pgn::Faulty,
};

/// An opening book in the Polyglot format, checked and held in memory.
pub struct dsr_book(Book);

/// A move of a book.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dsr_book_entry {
    /// The move, as dsr_play takes it.
    pub played: dsr_move,
    /// How good it is, beside the position's other moves. A move with 0 is not to be played.
    pub weight: u16,
    /// What some programs learn about the move.
    pub learn: u32,
}

fn read_book(source: impl Read, len: u64) -> Result<dsr_book> {
    let mut bytes = Vec::new();
    reserve(&mut bytes, len.try_into().unwrap_or(usize::MAX))?;
    source.take(len).read_to_end(&mut bytes)?;
    Book::new(bytes).map(dsr_book)
}

/// Reads a book's file. One that is cut short, out of order or no book fails with
/// DSR_DAMAGED_BOOK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_book_new_path(
    path: *const c_char,
    out: *mut *mut dsr_book,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (file, len) = open(path)?;
        let len = len.ok_or_else(|| Error::new(Status::Io, "a book must be a regular file"))?;
        store_handle(out, read_book(file, len)?)
    })
}

/// The same from `size` bytes of memory, which are copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_book_new_buffer(
    data: *const c_void,
    size: usize,
    out: *mut *mut dsr_book,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        store_handle(out, read_book(array(data.cast::<u8>(), size, "data")?, size as u64)?)
    })
}

/// Builds a book from the first `plies` moves of the reader's remaining games. It has the moves
/// that were played in at least `min_games` games and did not always lose; 20 and 3 are usual. A
/// weight is twice the mover's wins, plus the draws and unknown results. Free it with
/// dsr_book_free.
///
/// A game with a fault goes to `listener` and adds nothing; with no listener, it fails the call.
/// `listener` and `progress` are optional, and both get `context`. Progress counts bytes, and then
/// starts again for the sorting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_book_build(
    reader: *mut dsr_pgn_reader,
    plies: u32,
    min_games: u32,
    threads: u32,
    listener: dsr_pgn_listener,
    progress: dsr_progress,
    context: *mut c_void,
    out: *mut *mut dsr_book,
    error: *mut dsr_error,
) -> Status {
    let faulty =
        |game: Faulty<'_>| match listener.map(|hear| hear(context, &game.error().into(), 0)) {
            None => Err(game.error().clone()),
            Some(0) => Ok(()),
            Some(_) => Err(Error::new(Status::Cancelled, "the listener cancelled the book")),
        };
    guard(error, || {
        let reader = &mut borrow_mut(reader, "reader")?.0;
        check(out, "out")?;
        let (mut builder, progress) =
            (Builder::new(plies as usize), &mut observer(progress, context));
        builder.add(reader, threads as usize, progress, faulty)?;
        store_handle(out, dsr_book(builder.finish(min_games, progress)?))
    })
}

/// Frees a book.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_book_free(book: *mut dsr_book) {
    free_handle(book)
}

/// Gives a position's legal moves in the book's order, those of weight 0 too. `*needed` is their
/// number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_book_moves(
    book: *const dsr_book,
    position: *const dsr_position,
    buffer: *mut dsr_book_entry,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (book, position) = (&borrow(book, "book")?.0, types::position(position)?);
        let slots = output(book.moves(position).count(), buffer, capacity, needed)?;
        for (slot, (m, entry)) in slots.iter_mut().zip(book.moves(position)) {
            *slot = dsr_book_entry { played: m.bits(), weight: entry.weight, learn: entry.learn };
        }
        Ok(())
    })
}

/// Chooses one of those moves, with chances in proportion to the weights, or gives DSR_PASS if
/// none has any weight. The same seed gives the same move, so use another for each choice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_book_choose(
    book: *const dsr_book,
    position: *const dsr_position,
    seed: u64,
    out: *mut dsr_move,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let chosen = borrow(book, "book")?.0.choose(types::position(position)?, seed);
        store(out, chosen.map_or(DSR_PASS, Move::bits))
    })
}

/// Gives the bytes of the book's file: 16 for each entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_book_write(
    book: *const dsr_book,
    buffer: *mut u8,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let bytes = borrow(book, "book")?.0.as_bytes();
        output(bytes.len(), buffer, capacity, needed)?.copy_from_slice(bytes);
        Ok(())
    })
}
