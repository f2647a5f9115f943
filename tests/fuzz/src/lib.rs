//! What the fuzz targets share: reading choices from bytes, and what must always hold.

use destrier::{
    Error, Status,
    chess::{Move, Position, Rules},
    ffi::library::dsr_error,
    notation::MoveSyntax,
};

/// The fuzzer's input, as a supply of numbers. Past its end, they are 0.
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(count.min(self.0.len()));
        self.0 = rest;
        taken
    }

    pub fn array<const N: usize>(&mut self) -> [u8; N] {
        let taken = self.take(N);
        std::array::from_fn(|index| taken.get(index).copied().unwrap_or(0))
    }

    pub fn byte(&mut self) -> u8 {
        self.array::<1>()[0]
    }

    /// Some bytes, whose count comes first.
    pub fn counted(&mut self) -> &'a [u8] {
        let count = self.byte();
        self.take(count.into())
    }

    /// Mostly a number from -2 to `usual`, and sometimes any.
    pub fn number(&mut self, usual: u8) -> i32 {
        match self.byte() {
            255 => i32::from_le_bytes(self.array()),
            254 => i32::MAX - i32::from(self.byte()),
            253 => i32::MIN + i32::from(self.byte()),
            small => i32::from(small) % (i32::from(usual) + 3) - 2,
        }
    }
}

/// One of `items`, or `None` if there are none.
pub fn choose<T: Copy>(items: &[T], choice: u8) -> Option<T> {
    items.get(usize::from(choice).checked_rem(items.len())?).copied()
}

/// Whether a call succeeded. If not, its report must say the same as its status.
pub fn call(body: impl FnOnce(*mut dsr_error) -> Status) -> bool {
    let mut error: dsr_error = unsafe { std::mem::zeroed() };
    let status = body(&mut error);
    assert!(status == error.status && status != Status::Internal);
    assert_eq!(status == Status::Ok, error.message[0] == 0);
    status == Status::Ok
}

/// An error names its cause in a sentence that is safe to print.
pub fn check_error(error: &Error) {
    assert!(!matches!(error.status(), Status::Ok | Status::Internal), "{error}");
    assert!(!error.message().is_empty());
    assert!(
        !error.message().chars().chain(error.token().chars()).any(char::is_control),
        "{error:?}"
    );
    assert!(error.squares().iter().all(|&square| square < 64));
}

/// A valid position survives FEN, and its moves survive SAN and UCI.
pub fn check_position(position: &Position) {
    let rules = Rules { lenient: true, chess960: position.is_chess960() };
    assert_eq!(Position::from_fen(position.fen(), rules).as_ref(), Ok(position));

    let moves = position.legal_moves();
    assert_eq!(moves.len(), position.legal_move_count(), "{position}");
    assert_eq!(moves.is_empty(), position.is_checkmate() || position.is_stalemate(), "{position}");
    for &legal in moves.iter() {
        check_legal_move(position, legal);
    }
}

/// Every way of judging and writing a legal move agrees.
pub fn check_legal_move(position: &Position, legal: Move) {
    assert!(
        position.is_legal(legal) && position.why_illegal(legal).is_none(),
        "{position} {legal}"
    );
    let san = position.san(legal).unwrap();
    for (text, syntax) in [(san.as_str(), MoveSyntax::San), (&legal.to_string(), MoveSyntax::Uci)] {
        assert_eq!(position.parse_move_as(text, syntax), Ok(legal), "{position} {text}");
        assert_eq!(position.parse_move(text), Ok(legal), "{position} {text}");
    }
    assert_eq!(position.after(legal).is_check(), san.ends_with(['+', '#']), "{position} {san}");
}
