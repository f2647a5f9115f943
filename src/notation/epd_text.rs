//! The syntax of EPD, which needs no position: moves are still words here.

use std::fmt::Display;

use super::{
    Language,
    move_text::MoveText,
    typeset::{INVISIBLE, plain, plain_chars},
};
use crate::{
    base::{Error, Printable, Result, Status},
    chess::Move,
};

/// The longest line of EPD that is read or written.
pub const MAX_EPD_BYTES: usize = 1 << 16;

/// What follows an opcode.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Operand {
    /// Nothing, as in `draw_offer;`.
    None,
    /// A text in quotes, or anything that fits no other kind, such as the `#1` of `bm #1;`.
    Text(String),
    /// A whole number.
    Integer(i128),
    /// Any other finite number.
    Float(f64),
    /// Legal moves: a choice for `bm` and `am`, a line for `pv`, and otherwise just one.
    Moves(Vec<Move>),
}

/// An operation, as far as it can be read without a position.
#[derive(Clone, Debug)]
pub struct Operation {
    /// The first word, or the whole of a remark that does not begin with a letter.
    pub opcode: String,
    /// The operand, unless [`moves`](Self::moves) finds moves in it.
    pub operand: Operand,
    /// The operand is a text that is to be written back as it is, with no quotes added.
    pub is_verbatim: bool,
    /// The moves with which the operand begins, if it may have any.
    words: Option<Vec<String>>,
}

impl Operation {
    /// Whether the operand is a list of moves, and not just one.
    pub fn takes_list(&self) -> bool {
        matches!(self.opcode.as_str(), "am" | "bm" | "pv")
    }

    fn takes_moves(&self) -> bool {
        self.takes_list() || matches!(self.opcode.as_str(), "pm" | "sm")
    }

    /// The operand's moves, if it is made of moves. `read` is the board's parser. If that refuses
    /// a word after an opcode that need not have moves, the word is a text.
    pub fn moves<T, E>(
        &self,
        read: impl FnOnce(&[String]) -> Result<T, E>,
        is_refusal: impl FnOnce(&E) -> bool,
    ) -> Result<Option<T>, E> {
        match self.words.as_deref().map(read).transpose() {
            Err(error) if !self.takes_moves() && is_refusal(&error) => Ok(None),
            read => Ok(read?.filter(|_| !self.is_verbatim)),
        }
    }

    fn new(opcode: String, operand: Operand) -> Self {
        Self { opcode, operand, is_verbatim: false, words: None }
    }

    /// Reads an operand that is not just one text in quotes.
    fn unquoted(opcode: String, text: &str) -> Self {
        let mut operation = Self::new(opcode, Operand::Text(text.into()));
        let plain: String = plain_chars(text).collect();
        if text.is_empty() && !operation.takes_list() {
            operation.operand = Operand::None;
        } else if operation.takes_moves() {
            // A promotion may have blanks in it: f8 = Q.
            let plain = plain.replace("8 = ", "8=").replace("1 = ", "1=");
            let words = plain.split([' ', ',']).map(bare_move).filter(|word| !word.is_empty());
            let choices = words.clone().filter(|&word| word != "or");
            let moves: Vec<_> =
                choices.take_while(|word| looks_like_move(word)).map(String::from).collect();
            operation.is_verbatim = moves.len() < words.count()
                || (moves.is_empty() && !text.is_empty())
                || (moves.len() > 1 && !operation.takes_list());
            operation.words = Some(moves);
        } else if plain.contains([' ', '"']) {
            operation.is_verbatim = true;
        } else if is_numeral(&plain) {
            let number = number(&plain);
            operation.is_verbatim = number.is_none();
            operation.operand = number.unwrap_or(operation.operand);
        } else {
            operation.words = Some(vec![plain]);
        }
        operation
    }
}

/// A word without the move number and the marks that suites put round their moves.
fn bare_move(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let word = after_digits.strip_prefix('.').map_or(word, |rest| rest.trim_start_matches('.'));
    let bare = word.trim_end_matches(['+', '#', '!', '?']);
    match ["/ep", "e.p."].iter().find_map(|mark| bare.strip_suffix(mark)) {
        Some(step) => step,
        None if bare.is_empty() => bare,
        None => word.trim_end_matches(['!', '?']),
    }
}

/// True of a mistyped move too, such as `Nf9`, so that it is refused and not taken for a text.
fn looks_like_move(word: &str) -> bool {
    let bytes = word.as_bytes();
    MoveText::parse(bytes, Language::ENGLISH).is_ok()
        // But in `e4=10` a move is given points.
        || (!bytes.windows(2).any(|pair| matches!(pair, [b'=', b'0'..=b'9']))
            && bytes.windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'0'..=b'9']))
            && bytes[1..].iter().all(|byte| b"abcdefgh0123456789x-=QRBN+#".contains(byte)))
}

/// A line of EPD in its parts, for a board that reads FEN and moves by rules of its own.
#[derive(Clone, Debug)]
pub struct Line {
    /// The position, with the counters that the line gives.
    pub fen: String,
    /// The operations, in their order.
    pub operations: Vec<Operation>,
}

impl Line {
    /// Cuts a line into its parts. With `is_loose`, as for python-chess's programs, a text need not
    /// be closed, a whole FEN with no operation is refused, and a lone number is no counter.
    pub fn parse(text: &[u8], is_loose: bool) -> Result<Self> {
        check_length(text.len())?;
        let text = str::from_utf8(text).map_err(|_| {
            Error::new(Status::Syntax, "the EPD is not UTF-8: save the file in that encoding")
        })?;
        // Some programs write the NUL that ends a C string.
        let mut cursor = Cursor(text.trim_matches(|c| is_blank(c) || c == '\0'));
        let mut fields: Vec<_> = (0..4).map_while(|_| cursor.word()).collect();
        if fields.is_empty() {
            return Err(Error::new(Status::Syntax, "the EPD has no position"));
        }
        fields.extend(["w", "-", "-"][fields.len() - 1..].iter().map(|&field| field.into()));
        let is_count = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        if !(is_loose && is_count(cursor.0.trim_matches(|c| is_blank(c) || c == ';'))) {
            fields.extend((0..2).map_while(|_| cursor.word_if(is_count)));
        }
        let has_counters = fields.len() > 4;
        fields.extend(["0", "1"][fields.len() - 4..].iter().map(|&field| field.into()));

        let mut operations = Vec::new();
        while let Some(operation) = cursor.operation(is_loose)? {
            let Operation { opcode, operand, .. } = &operation;
            if let Some(counter) = ["hmvc", "fmvn"].iter().position(|name| name == opcode) {
                fields[4 + counter] = match operand {
                    Operand::Integer(count @ 0..) => count.to_string(),
                    Operand::Text(count) if !count.is_empty() && is_count(count) => count.clone(),
                    _ => return Err(fault(opcode, "needs a whole number that is not negative")),
                };
            }
            operations.push(operation);
        }
        if cursor.0.contains(|c| plain(c) == '\n') {
            return Err(several_lines());
        }
        if is_loose && has_counters && operations.is_empty() {
            let message = "this is FEN and not EPD: it has move counters, and no operation";
            return Err(Error::new(Status::Syntax, message));
        }
        Ok(Self { fen: fields.join(" "), operations })
    }
}

/// What is still to be read.
struct Cursor<'a>(&'a str);

fn is_blank(c: char) -> bool {
    matches!(plain(c), ' ' | '\n' | INVISIBLE)
}

impl<'a> Cursor<'a> {
    /// The next character of this line that is no blank.
    fn peek(&mut self) -> Option<char> {
        self.0 = self.0.trim_start_matches(|c| is_blank(c) && plain(c) != '\n');
        self.0.chars().next().map(plain).filter(|&c| c != '\n')
    }

    fn word(&mut self) -> Option<String> {
        self.word_if(|_| true)
    }

    fn word_if(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
        self.peek()?;
        let end = self.0.find(|c| matches!(plain(c), ' ' | '\n' | ';' | '"'));
        let (word, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        let word: String = plain_chars(word).collect();
        (!word.is_empty() && is_wanted(&word)).then(|| self.0 = rest).map(|()| word)
    }

    fn operation(&mut self, is_loose: bool) -> Result<Option<Operation>> {
        // Some programs write a dash where there is no operation.
        while self.word_if(|word| word == "-").is_some() || self.peek() == Some(';') {
            self.0 = self.0.trim_start_matches(';');
        }
        let Some(first) = self.peek() else { return Ok(None) };
        if !first.is_alphabetic() {
            return Ok(Some(Operation::new(self.rest_of_operation()?.into(), Operand::None)));
        }
        let opcode = self.word().unwrap_or_default();
        if opcode.contains(char::is_control) {
            return Err(no_opcode(&opcode));
        }
        if self.peek() == Some('"') {
            let mut ahead = Cursor(self.0);
            let text = ahead.text(is_loose)?;
            // Before a standard opcode, the semicolon has only been left out.
            let is_at_end = ahead.peek().is_none_or(|next| next == ';');
            if is_at_end || Cursor(ahead.0).word_if(is_standard_opcode).is_some() {
                *self = ahead;
                return Ok(Some(Operation::new(opcode, Operand::Text(text))));
            }
        }
        Ok(Some(Operation::unquoted(opcode, self.rest_of_operation()?)))
    }

    /// Reads to the next semicolon outside quotes. A quote inside a word, as in 0'40", opens none.
    fn rest_of_operation(&mut self) -> Result<&'a str> {
        let start = self.0;
        while let Some(next) = self.peek().filter(|&next| next != ';') {
            if next == '"' {
                self.text(false)?;
            } else {
                self.0 = self.0.trim_start_matches(|c| !matches!(plain(c), ' ' | '\n' | ';'));
            }
        }
        let text = start[..start.len() - self.0.len()].trim_matches(is_blank);
        if text.contains(|c| plain(c) == '\n') { Err(several_lines()) } else { Ok(text) }
    }

    /// Reads from an opening quote. Only if that is typeset can a typeset one close the text.
    fn text(&mut self, may_stay_open: bool) -> Result<String> {
        let (mut chars, mut text) = (self.0.chars(), String::new());
        let is_typeset = chars.next() != Some('"');
        while let Some(c) = chars.next() {
            let escape =
                ESCAPES.iter().find(|pair| c == '\\' && chars.as_str().starts_with(pair.1));
            if let Some(&(meant, _)) = escape {
                chars.next();
                text.push(meant);
            } else if c == '"' || (is_typeset && plain(c) == '"') {
                self.0 = chars.as_str();
                return Ok(text);
            } else {
                text.push(c);
            }
        }
        let rest = std::mem::take(&mut self.0);
        if may_stay_open { Ok(text) } else { Err(fault(rest, "has no closing quote")) }
    }
}

fn is_standard_opcode(word: &str) -> bool {
    const OPCODES: &str = "acd acn acs am bm ce dm eco fmvn hmvc id nic noop pm pv rc resign sm";
    matches!(word.as_bytes(), [b'c' | b'v', b'0'..=b'9'])
        || word.starts_with("draw_")
        || OPCODES.split(' ').any(|opcode| opcode == word)
}

/// A character, and what stands for it after a backslash. Any other backslash is itself.
const ESCAPES: [(char, char); 5] =
    [('\\', '\\'), ('"', '"'), ('\n', 'n'), ('\r', 'r'), ('\t', 't')];

fn is_numeral(word: &str) -> bool {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    digits.starts_with(|c: char| c.is_ascii_digit() || c == '.') && word.parse::<f64>().is_ok()
}

/// `None` if the number is too large to be held.
fn number(numeral: &str) -> Option<Operand> {
    match numeral.contains(['.', 'e', 'E']) {
        true => numeral.parse().ok().filter(|float: &f64| float.is_finite()).map(Operand::Float),
        false => numeral.parse().ok().map(Operand::Integer),
    }
}

/// A text as an operand: in quotes, and on one line.
pub fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        match ESCAPES.iter().find(|pair| pair.0 == c) {
            Some(&(_, letter)) => out.extend(['\\', letter]),
            None => out.push(c),
        }
    }
    out + "\""
}

/// Adds an operation to a line. `operand` is as it is to be written, and may be empty. What would
/// not be read back as this one operation is refused.
pub fn append(line: &mut String, opcode: &str, operand: &str) -> Result<()> {
    let text = [opcode, if operand.is_empty() { "" } else { " " }, operand, ";"].concat();
    // Right after the position, a number would be read as a move counter.
    let is_exposed = !line.ends_with(';') && opcode.starts_with(|c: char| c.is_ascii_digit());
    let gap = if is_exposed { "; " } else { " " };
    check_length(line.len() + gap.len() + text.len())?;
    let mut cursor = Cursor(&text);
    if cursor.operation(false)?.is_none_or(|read| read.opcode != opcode) {
        return Err(no_opcode(opcode));
    }
    if cursor.operation(false)?.is_some() || !cursor.0.is_empty() {
        return Err(fault(operand, "is more than one operation's operand"));
    }
    line.extend([gap, &text]);
    Ok(())
}

fn no_opcode(word: &str) -> Error {
    fault(word, "is no opcode: that is one word, which begins with a letter")
}

fn check_length(len: usize) -> Result<()> {
    let message = format_args!("a line of EPD is limited to {MAX_EPD_BYTES} bytes");
    if len > MAX_EPD_BYTES { Err(Error::new(Status::TooLarge, message)) } else { Ok(()) }
}

fn several_lines() -> Error {
    Error::new(Status::Syntax, "the EPD has several lines: read one at a time")
}

#[cold]
pub(super) fn fault(token: &str, complaint: impl Display) -> Error {
    let shown = Printable(token.as_bytes());
    let message = format_args!("in the EPD, '{shown}' {complaint}");
    Error::new(Status::Syntax, message).with_token(token)
}

/// The error for a text that was given as FEN, if it is EPD with an operation.
#[cold]
pub(super) fn given_as_fen(text: &[u8]) -> Option<Error> {
    let operation = Line::parse(text, false).ok()?.operations.into_iter().next()?;
    let is_clear = text.contains(&b';') || text.contains(&b'"') || operation.takes_list();
    let opcode = operation.opcode;
    let shown = Printable(opcode.as_bytes());
    let message = format_args!(
        "this is EPD and not FEN: it has the operation '{shown}'. Read it as EPD, or cut that off"
    );
    is_clear.then(|| Error::new(Status::Syntax, message).with_token(&opcode))
}
