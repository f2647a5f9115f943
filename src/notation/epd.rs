//! Extended Position Description: a position and its operations, on one line.

use std::{fmt, str::FromStr};

use super::epd_text::{Line, Operand, Operation, append, fault, quoted};
use crate::{
    base::{Error, Printable, Result},
    chess::{Game, Position, Rules},
};

/// A position with operations. It parses from a line of EPD, and displays as one.
///
/// The move counters are written only as the operations `hmvc` and `fmvn`. An operand that is no
/// number, no moves and no single text is an [`Operand::Text`], and is written back as it stood. A
/// remark that does not begin with a letter, such as `00:35;`, is an opcode with no operand.
///
/// ```
/// use destrier::notation::{Epd, Operand};
///
/// let mut epd: Epd = r#"6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra8#; id "back rank";"#.parse()?;
/// assert_eq!(epd.get("bm"), Some(&Operand::Moves(vec!["a1a8".parse()?])));
/// epd.set("dm", &Operand::Integer(1))?;
/// assert!(epd.to_string().ends_with(r#"w - - bm Ra8#; id "back rank"; dm 1;"#));
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Epd {
    position: Position,
    operations: Vec<(String, Operand)>,
    /// Each operand as it stands in the line that is written.
    written: Vec<String>,
}

impl Epd {
    /// A position with no operations yet.
    pub fn new(position: Position) -> Self {
        Self { position, operations: Vec::new(), written: Vec::new() }
    }

    /// Reads a line, and validates its position and its moves. FEN's two counters may come before
    /// the operations. Of an opcode that is repeated, the last operand counts.
    pub fn parse(line: impl AsRef<[u8]>, rules: Rules) -> Result<Self> {
        let Line { fen, operations } = Line::parse(line.as_ref(), false)?;
        let mut epd = Self::new(Position::from_fen(fen, rules)?);
        for operation in &operations {
            epd.read(operation).map_err(|error| in_operation(&operation.opcode, &error))?;
        }
        // Escapes and check marks can make the written line the longer one.
        epd.line().map(|_| epd)
    }

    /// The position, with the counters that the operations give.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The opcodes and their operands, in their order.
    pub fn operations(&self) -> &[(String, Operand)] {
        &self.operations
    }

    /// The operand of an opcode.
    pub fn get(&self, opcode: &str) -> Option<&Operand> {
        self.operations.iter().find(|(name, _)| name == opcode).map(|(_, operand)| operand)
    }

    /// Adds an operation, or replaces its operand. What would not be read back is refused.
    pub fn set(&mut self, opcode: &str, operand: &Operand) -> Result<()> {
        let written = self.write(opcode, operand).map_err(|error| in_operation(opcode, &error))?;
        let mut changed = self.clone();
        changed.set_written(opcode, &written)?;
        if !matches!(operand, Operand::Text(_))
            && matches!(changed.get(opcode), Some(Operand::Text(_)))
        {
            let error = fault(&written, "would be read back as a text");
            return Err(in_operation(opcode, &error));
        }
        *self = changed;
        Ok(())
    }

    /// The same with one operand as it would stand in a line, such as `e4 d4`, `12` or `"a text"`.
    pub fn set_written(&mut self, opcode: &str, operand: &str) -> Result<()> {
        let mut line = self.position.fen().to_string();
        append(&mut line, opcode, operand)?;
        let rules = Rules { lenient: true, chess960: self.position.is_chess960() };
        let Line { fen, operations } = Line::parse(line.as_bytes(), false)?;
        let mut changed = Self { position: Position::from_fen(fen, rules)?, ..self.clone() };
        changed.read(&operations[0]).map_err(|error| in_operation(opcode, &error))?;
        changed.line().map(|_| *self = changed)
    }

    /// An operand as plain text: a text without its quotes, a number's digits, or moves in SAN.
    pub fn text(&self, opcode: &str) -> Option<String> {
        match self.get(opcode)? {
            Operand::Text(text) => Some(text.clone()),
            other => self.write(opcode, other).ok(),
        }
    }

    /// Adds an operation, or replaces the one with its opcode.
    fn read(&mut self, operation: &Operation) -> Result<()> {
        let Operation { opcode, is_verbatim, .. } = operation;
        let read_moves = |words: &[String]| {
            let mut game = Game::from_position(self.position).playing_on();
            let read =
                |word| if opcode == "pv" { game.play_text(word) } else { game.parse_move(word) };
            words.iter().map(read).collect::<Result<_>>()
        };
        let moves = operation.moves(read_moves, |_| true)?;
        let operand = moves.map_or_else(|| operation.operand.clone(), Operand::Moves);
        let written = match &operand {
            Operand::Text(text) if *is_verbatim => text.clone(),
            other => self.write(opcode, other)?,
        };
        if let Some(index) = self.operations.iter().position(|(name, _)| name == opcode) {
            (self.operations[index].1, self.written[index]) = (operand, written);
        } else {
            self.operations.push((opcode.clone(), operand));
            self.written.push(written);
        }
        Ok(())
    }

    fn write(&self, opcode: &str, operand: &Operand) -> Result<String> {
        Ok(match operand {
            Operand::None => String::new(),
            Operand::Text(text) => quoted(text),
            Operand::Integer(number) => number.to_string(),
            Operand::Float(number) if number.is_finite() => format!("{number:?}"),
            Operand::Float(number) => return Err(fault(&number.to_string(), "is not finite")),
            Operand::Moves(moves) => {
                let (mut position, mut words) = (self.position, Vec::new());
                for &m in moves {
                    words.push(position.san(m)?.to_string());
                    if opcode == "pv" {
                        position.play_unchecked(m);
                    }
                }
                words.join(" ")
            }
        })
    }

    fn line(&self) -> Result<String> {
        let mut line = self.position.fen().split(' ').take(4).collect::<Vec<_>>().join(" ");
        for ((opcode, _), operand) in self.operations.iter().zip(&self.written) {
            append(&mut line, opcode, operand)?;
        }
        Ok(line)
    }
}

fn in_operation(opcode: &str, error: &Error) -> Error {
    let message = format_args!("in the operation '{}', {error}", Printable(opcode.as_bytes()));
    Error::new(error.status(), message)
        .with_squares(error.squares().iter().copied())
        .with_token(error.token())
}

/// Reads by [`Rules::STANDARD`]. [`Epd::parse`] takes other rules.
impl FromStr for Epd {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        Self::parse(line, Rules::STANDARD)
    }
}

impl fmt::Display for Epd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // No `Epd` is made whose line cannot be written.
        f.write_str(&self.line().map_err(|_| fmt::Error)?)
    }
}
