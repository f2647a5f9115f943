//! A board's pickle. It holds only standard notations, so that every later release can read it.

use destrier::{
    chess::{Color, Game, Move, Position, Rules, Termination},
    notation::FenStyle,
};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyDict, PyList},
};

use super::state::{Declaration, State};
use crate::{
    arguments::color,
    errors::{invalid, raise, refuse},
};

const VERSION: u32 = 1;

/// The FEN that keeps all of a position.
pub const WHOLE_FEN: FenStyle = FenStyle { shredder: true, always_en_passant: true };

/// All but the instance's attributes.
pub fn write<'py>(py: Python<'py>, state: &State) -> PyResult<Bound<'py, PyDict>> {
    let (game, pickle) = (&state.game, PyDict::new(py));
    let moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
    pickle.set_item("version", VERSION)?;
    pickle.set_item("fen", game.start().fen_with(WHOLE_FEN).as_str())?;
    pickle.set_item("chess960", game.start().is_chess960())?;
    pickle.set_item("lenient", state.lenient)?;
    pickle.set_item("play_on", game.plays_on())?;
    if game.dead_positions() {
        pickle.set_item("dead_positions", true)?;
    }
    pickle.set_item("moves", moves.join(" "))?;
    pickle.set_item("end", write_end(py, state)?)?;
    Ok(pickle)
}

/// The termination's name, and then the arguments of the call that declared it.
fn write_end<'py>(py: Python<'py>, state: &State) -> PyResult<Option<Bound<'py, PyList>>> {
    use Termination::{Agreement, FiftyMoves, FlagFall, Resignation, Threefold};
    let termination = state.game.outcome().map(|outcome| outcome.termination);
    let (
        Some(termination @ (FiftyMoves | Threefold | Resignation | Agreement | FlagFall)),
        Some(call),
    ) = (termination, state.declaration)
    else {
        return Ok(None);
    };
    let argument = match call {
        Declaration::Claim(intended) => Some(intended.map(|m| m.to_string()).into_py_any(py)?),
        Declaration::Agreement => None,
        Declaration::Resignation(loser) | Declaration::FlagFall(loser) => {
            Some((loser == Color::White).into_py_any(py)?)
        }
    };
    let end = PyList::new(py, [termination.name()])?;
    argument.map_or(Ok(()), |argument| end.append(argument))?;
    Ok(Some(end))
}

/// Replays the game that [`write`] recorded.
pub fn read(pickle: &Bound<'_, PyAny>) -> PyResult<State> {
    let version = pickle.get_item("version")?;
    if version.ne(VERSION)? {
        let message = "this release of destrier cannot read a pickle of version";
        return Err(invalid(format_args!("{message} {version}")));
    }
    let is_set = |name| pickle.get_item(name)?.is_truthy();
    let text = |name| pickle.get_item(name)?.extract::<String>();

    let rules = Rules { lenient: true, chess960: is_set("chess960")? };
    let mut game =
        Game::new(Position::from_fen(text("fen")?, rules).map_err(raise)?, is_set("play_on")?);
    for uci in text("moves")?.split_whitespace() {
        Move::from_uci(uci).and_then(|m| game.play(m)).map_err(refuse)?;
    }
    let mut state = State::new(game, is_set("lenient")?);
    if is_set("end")? {
        state.declare(read_end(&pickle.get_item("end")?)?).map_err(refuse)?;
    }
    // Only now, as this release may prove a position dead in which the writer's played on.
    Ok(state.with_dead_positions(pickle.contains("dead_positions")? && is_set("dead_positions")?))
}

fn read_end(end: &Bound<'_, PyAny>) -> PyResult<Declaration> {
    Ok(match end.get_item(0)?.extract::<&str>()? {
        "fifty_moves" | "threefold" => {
            let intended = end.get_item(1)?.extract::<Option<String>>()?;
            Declaration::Claim(intended.map(Move::from_uci).transpose().map_err(refuse)?)
        }
        "agreement" => Declaration::Agreement,
        "resignation" => Declaration::Resignation(color(&end.get_item(1)?)?),
        "flag_fall" => Declaration::FlagFall(color(&end.get_item(1)?)?),
        _ => return Err(invalid("the pickle's game has an end that no player can declare")),
    })
}
