//! The 64 squares.

use std::fmt::{self, Write};

/// A square, numbered rank by rank: a1 is 0, b1 is 1, and h8 is 63.
///
/// ```
/// use destrier::Square;
/// let square: Square = "e4".parse()?;
/// assert_eq!(square, Square::E4);
/// assert_eq!((square.file(), square.rank(), square.index()), (4, 3, 28));
/// # Ok::<(), destrier::Error>(())
/// ```
// It has 32 bits because the compiler would widen a byte again at every use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u32);

impl Square {
    /// The square with this number, if it is below 64.
    ///
    /// ```
    /// use destrier::Square;
    /// assert_eq!(Square::new(63), Some(Square::H8));
    /// assert_eq!(Square::new(64), None);
    /// ```
    #[inline]
    pub const fn new(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index as u32)) } else { None }
    }

    /// The square on this file and rank, both from 0 to 7.
    ///
    /// ```
    /// use destrier::Square;
    /// assert_eq!(Square::from_coords(2, 0), Some(Square::C1));
    /// ```
    #[inline]
    pub const fn from_coords(file: u8, rank: u8) -> Option<Self> {
        if file | rank < 8 { Some(Self::at(file, rank)) } else { None }
    }

    /// The square with this name, `a1` to `h8`.
    #[inline]
    pub const fn parse(name: &[u8]) -> Option<Self> {
        match *name {
            [file, rank] => Self::from_coords(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
            _ => None,
        }
    }

    /// All squares, from a1 to h8.
    ///
    /// ```
    /// use destrier::{Position, Square};
    /// let start = Position::start();
    /// assert_eq!(Square::all().filter_map(|square| start.piece_at(square)).count(), 32);
    /// ```
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..64).map(Self)
    }

    /// Only the low six bits count, which keeps every square on the board at no cost in branches.
    #[inline]
    pub(crate) const fn wrapping(index: u32) -> Self {
        Self(index & 63)
    }

    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self::wrapping(rank as u32 * 8 + file as u32)
    }

    /// The number, 0 to 63.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop the bounds check of a table.
        (self.0 & 63) as usize
    }

    /// The file, 0 (a) to 7 (h).
    #[inline]
    pub const fn file(self) -> u8 {
        (self.0 & 7) as u8
    }

    /// The rank, 0 (the first) to 7.
    #[inline]
    pub const fn rank(self) -> u8 {
        (self.0 >> 3 & 7) as u8
    }

    /// The name, as two ASCII characters.
    #[inline]
    pub const fn name(self) -> [u8; 2] {
        [b'a' + self.file(), b'1' + self.rank()]
    }

    /// The same square from the other side's view: e2 for e7.
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self::wrapping(self.index() as u32 ^ 56)
    }

    #[inline]
    pub(crate) const fn offset(self, step: i32) -> Self {
        Self::wrapping((self.0 as i32 + step) as u32)
    }
}

/// Defines a constant for each square, in the order of their numbers.
macro_rules! constants {
    ($($name:ident)+) => {
        enum Number { $($name),+ }

        #[allow(missing_docs, reason = "the names say it all")]
        impl Square {
            $(pub const $name: Self = Self(Number::$name as u32);)+
        }
    };
}

constants! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl From<Square> for u8 {
    fn from(square: Square) -> Self {
        square.0 as u8
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().into_iter().try_for_each(|letter| f.write_char(letter.into()))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
