//! The letters that other languages give the pieces.

use std::{fmt, str::FromStr};

use crate::{
    base::{Error, Printable, Result, Status},
    chess::PieceKind,
};

/// A language in which moves are written. It is named by its ISO 639-1 code.
///
/// ```
/// use destrier::{Position, notation::Language};
///
/// let start = Position::start();
/// let knight = start.parse_move_in("Sf3", Language::GERMAN)?;
/// assert_eq!(start.san_in(knight, "fr".parse()?)?, "Cf3");
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language(&'static Letters);

/// A code, and the letters of [`PIECES`].
type Letters = (&'static str, [&'static str; 5]);

const PIECES: [PieceKind; 5] =
    [PieceKind::King, PieceKind::Queen, PieceKind::Rook, PieceKind::Bishop, PieceKind::Knight];

macro_rules! languages {
    ($($name:ident $code:literal $letters:tt)+) => {
        impl Language {
            $(
                #[doc = concat!("`", $code, "`: ", stringify!($letters), " for K, Q, R, B and N.")]
                pub const $name: Self = Self(&($code, $letters));
            )+
            /// Every language, in the order of their codes.
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }
    };
}

// All but Russian, Slovak and Ukrainian are in section 17 of the PGN standard.
languages! {
    CZECH      "cs" ["K", "D", "V", "S", "J"]
    DANISH     "da" ["K", "D", "T", "L", "S"]
    GERMAN     "de" ["K", "D", "T", "L", "S"]
    ENGLISH    "en" ["K", "Q", "R", "B", "N"]
    SPANISH    "es" ["R", "D", "T", "A", "C"]
    ESTONIAN   "et" ["K", "L", "V", "O", "R"]
    FINNISH    "fi" ["K", "D", "T", "L", "R"]
    FRENCH     "fr" ["R", "D", "T", "F", "C"]
    HUNGARIAN  "hu" ["K", "V", "B", "F", "H"]
    ICELANDIC  "is" ["K", "D", "H", "B", "R"]
    ITALIAN    "it" ["R", "D", "T", "A", "C"]
    DUTCH      "nl" ["K", "D", "T", "L", "P"]
    NORWEGIAN  "no" ["K", "D", "T", "L", "S"]
    POLISH     "pl" ["K", "H", "W", "G", "S"]
    PORTUGUESE "pt" ["R", "D", "T", "B", "C"]
    ROMANIAN   "ro" ["R", "D", "T", "N", "C"]
    RUSSIAN    "ru" ["Кр", "Ф", "Л", "С", "К"]
    SLOVAK     "sk" ["K", "D", "V", "S", "J"]
    SWEDISH    "sv" ["K", "D", "T", "L", "S"]
    UKRAINIAN  "uk" ["Кр", "Ф", "Т", "С", "К"]
}

impl Language {
    /// The ISO 639-1 code, such as `de`.
    pub fn code(self) -> &'static str {
        self.0.0
    }

    /// What SAN writes for a piece: nothing for a pawn.
    ///
    /// ```
    /// use destrier::{PieceKind, notation::Language};
    /// assert_eq!(Language::RUSSIAN.letter(PieceKind::King), "Кр");
    /// ```
    pub fn letter(self, kind: PieceKind) -> &'static str {
        PIECES.iter().position(|&piece| piece == kind).map_or("", |index| self.0.1[index])
    }

    pub(crate) fn is_cyrillic(self) -> bool {
        !self.0.1[0].is_ascii()
    }

    /// As `K, Q, R, B and N`.
    pub(super) fn list_of_letters(self) -> String {
        format!("{} and {}", self.0.1[..4].join(", "), self.0.1[4])
    }

    /// The piece that a figurine, or a letter in either case, stands for.
    pub(super) fn piece<'a>(self, name: &'a str) -> Option<PieceKind> {
        let mut chars = name.chars();
        match (chars.next()?, chars.next()) {
            (c @ '♔'..='♟', None) => {
                Some(PIECES.get((c as usize - '♔' as usize) % 6).map_or(PieceKind::Pawn, |&p| p))
            }
            (c @ 'A'..='z', None) if self == Self::ENGLISH => PieceKind::from_letter(c as u8),
            _ => {
                let capitals = |text: &'a str| {
                    text.chars().map(move |c| self.latin(c)).flat_map(char::to_uppercase)
                };
                let is_named = |&kind: &_| capitals(self.letter(kind)).eq(capitals(name));
                let named = PIECES.into_iter().find(is_named);
                // No other pawn's letter is read: the German B would turn an English Bb5 into b5.
                named.or(capitals(name).eq(['P']).then_some(PieceKind::Pawn))
            }
        }
    }

    /// People who type in Cyrillic mix its letters with the Latin ones that look the same.
    pub(super) fn latin(self, c: char) -> char {
        if c.is_ascii() || !self.is_cyrillic() {
            return c;
        }
        let mut twins = "АаСсЕеКкОоРрТтХх".chars().zip("AaCcEeKkOoPpTtXx".chars());
        twins.find(|twin| twin.0 == c).map_or(c, |twin| twin.1)
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self> {
        let known = Self::ALL.iter().find(|language| language.code().eq_ignore_ascii_case(code));
        known.copied().ok_or_else(|| {
            let codes: Vec<_> = Self::ALL.iter().map(|language| language.code()).collect();
            let (code, codes) = (Printable(code.as_bytes()), codes.join(", "));
            let message = format_args!("the language '{code}' is none of {codes}");
            Error::new(Status::InvalidArgument, message)
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.code()).finish()
    }
}
