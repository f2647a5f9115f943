//! The shell's commands, on C's standard streams or on strings.

use std::{
    ffi::{c_char, c_int},
    fmt, slice,
    sync::Mutex,
};

use super::{
    board::c_string_bytes,
    lock, or_zero,
    state::{self, state},
    stdio::{Output, Stdin},
};
use crate::{
    classic::{PROMOTION_QUESTION, Refusal, Reply, Request, Verb, Words, script},
    ffi::boundary::catch,
};

/// The size of a buffer for a command word. It holds one letter more than "show" and "quit", so
/// that a longer word, once cut to fit, is not mistaken for them.
pub const MAX_COMMAND_TOKEN_LENGTH: c_int = 6;

/// Locked separately from the game, so that other threads may use the game while one waits for input.
/// cbindgen:ignore
static INPUT: Mutex<Words<Stdin>> = Mutex::new(Words::new(Stdin));

/// Reads the next word of stdin into `command`, in lower case, and returns '\n' if it is the last
/// of its line and ' ' if not. Of a longer word, the first maxLength - 1 bytes are kept.
///
/// Tabs and no-break spaces are blanks; LF, CRLF, CR and the end of the input end a line; empty
/// lines and invisible marks are passed over. After the end of the input, the word is "quit".
/// cbindgen:ptrs-as-arrays=[[command;]]
#[allow(rustdoc::broken_intra_doc_links, reason = "cbindgen's brackets are no link")]
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_getCommandWord"))]
pub unsafe extern "C" fn getCommandWord(command: *mut c_char, maxLength: c_int) -> c_char {
    let Some(mut word) = (unsafe { TruncatingBuffer::new(command, maxLength) }) else { return 0 };
    let ending = catch(|| {
        let ends_line = with_input(|words| words.read(|byte| word.push(&[byte])));
        if ends_line.is_none() {
            word.push(b"quit");
        }
        Ok(if ends_line == Some(false) { b' ' } else { b'\n' })
    });
    ending.unwrap_or(b'\n') as c_char
}

/// Reads the rest of an mv command from stdin, and plays it or prints why not. It announces check,
/// mate and stalemate, and asks which piece a pawn becomes. After "Illegal chess move", the reason
/// goes to stderr.
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_handleMove"))]
pub extern "C" fn handleMove() {
    handle(|| read_and_play(Verb::Move));
}

/// As handleMove, for the rest of a cp command.
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_handleCapture"))]
pub extern "C" fn handleCapture() {
    handle(|| read_and_play(Verb::Capture));
}

/// Prints the board as numbers between tabs.
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_handleShow"))]
pub extern "C" fn handleShow() {
    handle(|| state().game().show());
}

/// Runs a command with no I/O, and writes to `out` what the shell would print after its prompt.
/// As with snprintf, the text is cut to capacity - 1 bytes and its whole length is returned; one
/// command's is under 256 bytes. With NULL and 0 it only measures, and plays no move.
///
/// A pawn becomes a queen unless a piece is named. Several lines run in order, up to a "quit".
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_runCommand"))]
pub unsafe extern "C" fn runCommand(
    line: *const c_char,
    out: *mut c_char,
    capacity: c_int,
) -> c_int {
    if capacity < 0 || (out.is_null() && capacity > 0) {
        return 0;
    }
    or_zero(|| {
        // A copy, since a caller may well read a line into a buffer and have it answered there.
        let line = unsafe { c_string_bytes(line) }?;
        let mut commands = Vec::new();
        crate::base::reserve(&mut commands, line.len())?;
        commands.extend_from_slice(line);

        let mut printed = unsafe { TruncatingBuffer::new(out, capacity) }.unwrap_or_default();
        run_commands(&commands, &mut printed, !out.is_null());
        Ok(c_int::try_from(printed.len).unwrap_or(c_int::MAX))
    })
}

fn handle(command: impl FnOnce() -> Reply) {
    or_zero(|| {
        let reply = command();
        Output::stdout().show(reply);
        if let Reply::Refused(Refusal::Illegal(_, reason)) = reply {
            Output::stderr().show(format_args!("{reason}\n"));
        }
        Ok(true)
    });
}

fn run_commands(commands: &[u8], printed: &mut TruncatingBuffer<'_>, plays: bool) {
    let mut locked = state();
    let mut game = locked.game();
    if [Verb::Move, Verb::Capture].into_iter().all(|verb| locked.function(verb).is_none()) {
        if game.run(commands, printed).is_ok() && plays {
            locked.set_game(game);
        }
        return;
    }
    // The student's functions must see each position, so even a measuring run plays, and undoes it.
    drop(locked);
    let _ = script::run(commands, printed, |request| match request {
        Some(request) => state::play(request, plays, |same| same),
        None => state().game().show(),
    });
    if !plays {
        state().set_game(game);
    }
}

fn read_and_play(verb: Verb) -> Reply {
    let ask_for_piece = |mut request: Request| {
        while request.promotion.is_none() && state().game().promotes(request) {
            Output::stdout().show(PROMOTION_QUESTION);
            request.promotion = with_input(Words::promotion_answer);
        }
        request
    };
    let request = with_input(|words| Request::read(verb, words));
    request.map_or_else(Reply::Refused, |request| state::play(request, true, ask_for_piece))
}

/// Reads from `stdin`, and leaves there for the driver's `getchar` all that was only looked at.
fn with_input<T>(read: impl FnOnce(&mut Words<Stdin>) -> T) -> T {
    Output::stdout().flush();
    let mut words = lock(&INPUT);
    let result = read(&mut words);
    words.give_back(Stdin::take_back);
    result
}

/// A C string that keeps what fits and counts it all, as `snprintf` does.
#[derive(Default)]
struct TruncatingBuffer<'a> {
    /// Includes the room for the closing NUL.
    buffer: &'a mut [u8],
    len: usize,
}

impl TruncatingBuffer<'_> {
    /// An empty text, or `None` if there is no room even for that.
    unsafe fn new(buffer: *mut c_char, capacity: c_int) -> Option<Self> {
        let capacity = usize::try_from(capacity).ok().filter(|&n| n > 0 && !buffer.is_null())?;
        let buffer = unsafe { slice::from_raw_parts_mut(buffer.cast(), capacity) };
        buffer[0] = 0;
        Some(Self { buffer, len: 0 })
    }

    fn push(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if let Some(end) = self.buffer.get_mut(self.len..self.len + 2) {
                end.copy_from_slice(&[byte, 0]);
            }
            self.len += 1;
        }
    }
}

impl fmt::Write for TruncatingBuffer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text.as_bytes());
        Ok(())
    }
}
