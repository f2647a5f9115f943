//! `Board`, and the ways in which its methods reach its state.

mod methods;
mod options;
mod pickles;
mod setups;
mod state;

use destrier::{
    Error, Status,
    chess::{
        Bitboard, Color, Declaration, Game, MateSearch, Move, MoveFilter, Outcome, Perft,
        PieceKind, Position, Rules, Setup, Verdict,
    },
    notation::{Fen, FenStyle, Language},
    pgn,
    render::{BoardText, Symbols},
};
use pyo3::{
    exceptions::PyAttributeError,
    intern,
    prelude::*,
    types::{PyDict, PyIterator, PyType},
};

use self::{
    pickles::WHOLE_FEN,
    state::{Reading, State},
};
use crate::{
    arguments::{amount, color_of},
    errors::{raise, refuse},
    interpreter::{call, call_with, long_call},
    locked::Locked,
    moves::{self, GivenMove, PyMove, move_text},
    outcomes,
};

type Object<'py> = Bound<'py, PyAny>;

/// The option's name in a record. The library's games have no such option: they take no FENs.
const LENIENT: &str = "lenient";

/// Board(fen=None, chess960=False, lenient=False, play_on=False, *, dead_positions=False)
/// --
///
/// A game of chess: a valid position, and the moves that led to it.
///
/// Args:
///     fen: Where the game starts; by default, the starting position.
///     chess960: Castling follows Chess960's rules, and is written king onto rook.
///     lenient: Accept extra material and impossible checks, and drop a bad castling right or en
///         passant square.
///     play_on: Automatic draws do not stop play, and a side that is not in check may pass.
///     dead_positions: The game is drawn as soon as `winnability` proves that neither side can mate.
///
/// Wherever a method takes a move, it takes a Move or any move text. Boards are equal if their
/// FENs and variants are, whatever their histories.
// `object.__new__` makes the instances, so zeroed memory must be a board: one with no state yet.
#[pyclass(module = "destrier", frozen, subclass, dict, weakref)]
pub struct Board(Locked<Option<Box<State>>>);

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Board>()?;
    crate::blank::leave_blank::<Board>(module)
}

impl Board {
    /// A lenient board that holds this game.
    pub fn of(py: Python<'_>, game: Game) -> PyResult<Bound<'_, Self>> {
        Bound::new(py, Self::holding(State::new(game, true)))
    }

    /// An instance of `class` that holds a recorded game as it was played.
    pub fn from_record<'py>(
        class: &Bound<'py, PyType>,
        record: &pgn::Game,
    ) -> PyResult<Bound<'py, Self>> {
        let game = class.py().detach(|| Game::from_record(record)).map_err(raise)?;
        let strict = Rules { lenient: false, chess960: game.start().is_chess960() };
        let lenient =
            record.has_option(LENIENT) || game.start().to_setup().validate(strict).is_err();
        Self::instance(class, State::new(game, lenient))
    }

    fn holding(state: State) -> Self {
        Self(Locked::new(Some(Box::new(state))))
    }

    /// An instance of `class`, made without its `__init__`.
    fn instance<'py>(class: &Bound<'py, PyType>, state: State) -> PyResult<Bound<'py, Self>> {
        let py = class.py();
        if class.is(py.get_type::<Self>()) && !state.needs_search {
            return Bound::new(py, Self::holding(state));
        }
        let board = call(&class.getattr(intern!(py, "__new__"))?, (class,))?.cast_into::<Self>()?;
        board.get().replace(py, state)?;
        Ok(board)
    }

    /// A board of the same class, with the same attributes, and the state that `derive` gives.
    fn sibling<'py>(
        slf: &Bound<'py, Self>,
        derive: impl FnOnce(&State) -> destrier::Result<State> + Send,
    ) -> PyResult<Bound<'py, Self>> {
        let state = slf.get().with(slf.py(), |state| derive(state))?.map_err(raise)?;
        let (board, attributes) = (Self::instance(&slf.get_type(), state)?, vars(slf)?);
        if !attributes.is_empty() {
            vars(&board)?.update(attributes.as_mapping())?;
        }
        Ok(board)
    }

    fn replace(&self, py: Python<'_>, state: State) -> PyResult<()> {
        self.0.with(py, |held| *held = Some(Box::new(state)));
        self.change(py, |_| ())
    }

    /// Changes the position, and then finds out whether it is dead, if the game asks that.
    #[inline(always)]
    fn change<R>(&self, py: Python<'_>, work: impl FnOnce(&mut State) -> R + Send) -> PyResult<R> {
        let (result, needs_search) = self.with(py, |state| (work(state), state.needs_search))?;
        if needs_search {
            self.search_for_dead_position(py)?;
        }
        Ok(result)
    }

    #[cold]
    fn search_for_dead_position(&self, py: Python<'_>) -> PyResult<()> {
        let position = self.position(py)?;
        let is_dead = py.detach(|| position.is_dead().unwrap_or(false));
        self.with(py, |state| {
            // A thread that has changed the board meanwhile makes a search of its own.
            if state.needs_search && *state.game.position() == position {
                state.game.replace_dead(Some(is_dead));
                state.needs_search = false;
            }
        })
    }

    /// Uses the state, under the rules of [`Locked::with`].
    #[inline(always)]
    fn with<R>(&self, py: Python<'_>, work: impl FnOnce(&mut State) -> R + Send) -> PyResult<R> {
        self.0.with(py, |state| state.as_deref_mut().map(work)).ok_or_else(not_initialised)
    }

    /// Asks the game something, under the rules of [`Locked::with`].
    #[inline(always)]
    pub fn read<R>(&self, py: Python<'_>, ask: impl FnOnce(&Game) -> R + Send) -> PyResult<R> {
        self.with(py, |state| ask(&state.game))
    }

    /// Asks the current position something.
    #[inline(always)]
    fn ask<R>(&self, py: Python<'_>, ask: impl FnOnce(&Position) -> R + Send) -> PyResult<R> {
        self.read(py, |game| ask(game.position()))
    }

    /// The current position.
    pub fn position(&self, py: Python<'_>) -> PyResult<Position> {
        self.ask(py, |position| *position)
    }

    fn of_both_sides(&self, py: Python<'_>, kind: PieceKind) -> PyResult<u64> {
        self.ask(py, |position| position.board().by_kind(kind).0)
    }

    /// Asks the position something about a caller's move.
    #[inline(always)]
    pub fn about_move<R, E: Into<Error>>(
        &self,
        m: &Object<'_>,
        language: Option<Language>,
        ask: impl FnOnce(&Position, Move) -> Result<R, E> + Send,
    ) -> PyResult<R> {
        let given = GivenMove::new(m)?;
        let answer = self.with(m.py(), |state| {
            ask(state.game.position(), state.resolve(&given, language.into())?).map_err(Into::into)
        });
        answer?.map_err(refuse)
    }

    /// Whether a legal move is of some kind. A pass is of none.
    #[inline(always)]
    fn move_is(
        &self,
        m: &Object<'_>,
        kind: impl FnOnce(&Position, Move) -> bool + Send,
    ) -> PyResult<bool> {
        self.about_move(m, None, |position, m| match m.is_null() {
            true => Ok(false),
            false => position.why_illegal(m).map_or_else(|| Ok(kind(position, m)), Err),
        })
    }

    fn parse_as<'py>(&self, text: &Object<'py>, reading: Reading) -> PyResult<Bound<'py, PyMove>> {
        let (py, given) = (text.py(), GivenMove::Text(move_text(text)?));
        PyMove::of(py, self.with(py, |state| state.resolve(&given, reading))?.map_err(refuse)?)
    }

    #[inline(always)]
    fn play<'py>(
        &self,
        py: Python<'py>,
        given: &GivenMove<'_>,
        reading: Reading,
    ) -> PyResult<Bound<'py, PyMove>> {
        let played = self.change(py, |state| {
            let m = state.resolve_to_play(given, reading)?;
            state.play(m).map(|()| m)
        });
        PyMove::of(py, played?.map_err(refuse)?)
    }

    #[inline(always)]
    fn list<'py>(&self, py: Python<'py>, filter: MoveFilter) -> PyResult<Object<'py>> {
        moves::legal_moves(py, &self.position(py)?.filtered_moves(filter))
    }

    fn generate<'py>(
        &self,
        py: Python<'py>,
        filter: MoveFilter,
        masks: [u64; 2],
    ) -> PyResult<Bound<'py, PyIterator>> {
        let [from, to] = masks.map(Bitboard);
        let mut moves = self.position(py)?.filtered_moves(filter).to_vec();
        moves.retain(|m| from.contains(m.from()) && to.contains(m.to()));
        moves::legal_moves(py, &moves)?.try_iter()
    }

    fn end(&self, py: Python<'_>, claim_draw: bool) -> PyResult<Option<Outcome>> {
        self.read(py, |game| {
            game.outcome().or_else(|| claim_draw.then(|| game.claimable_draw())?)
        })
    }

    /// The record of the game, from which `from_game` makes the same board.
    pub fn record(&self, py: Python<'_>) -> PyResult<pgn::Game> {
        let record = self.with(py, |state| {
            let mut record = pgn::Game::from_played(&state.game)?;
            if state.lenient {
                record.add_option(LENIENT)?;
            }
            Ok::<_, Error>(record)
        });
        record?.map_err(raise)
    }

    /// What a subclass's `outcome` says, which may have ends of its own.
    fn overridden_end<'py>(slf: &Bound<'py, Self>, claim_draw: bool) -> PyResult<Object<'py>> {
        let keywords = PyDict::new(slf.py());
        keywords.set_item(intern!(slf.py(), "claim_draw"), claim_draw)?;
        call_with(&slf.getattr(intern!(slf.py(), "outcome"))?, (), Some(&keywords))
    }

    /// Ends the game by a resignation or a flag fall. Other threads run during the search for a
    /// mate, so it is made again if one of them has changed the position.
    fn forfeit<'py>(
        &self,
        py: Python<'py>,
        loser: Color,
        kind: fn(Color, Verdict) -> Declaration,
    ) -> PyResult<Object<'py>> {
        loop {
            let position = self.read(py, |game| game.check_open().map(|()| *game.position()))?;
            let position = position.map_err(raise)?;
            let answer = long_call(py, None, |progress| {
                MateSearch::new().progress(progress).run(&position, !loser)
            })?;
            let declaration = kind(loser, answer.verdict());
            let is_declared = self.with(py, |State { game, .. }| {
                let is_unchanged = *game.position() == position && game.check_open().is_ok();
                is_unchanged.then(|| game.set_declaration(declaration)).is_some()
            })?;
            if is_declared {
                return outcomes::judged(py, declaration.outcome(), declaration.is_unproved());
            }
        }
    }

    fn fen_as(&self, py: Python<'_>, shredder: bool, always_en_passant: bool) -> PyResult<Fen> {
        self.ask(py, |position| position.fen_with(FenStyle { shredder, always_en_passant }))
    }

    fn fen_field(&self, py: Python<'_>, shredder: bool, field: usize) -> PyResult<String> {
        Ok(self.fen_as(py, shredder, false)?.split(' ').nth(field).unwrap_or_default().into())
    }

    /// Starts a new game from the position that `make` gives, unless it fails.
    fn restart(
        &self,
        py: Python<'_>,
        make: impl FnOnce(&State) -> destrier::Result<Position> + Send,
    ) -> PyResult<()> {
        self.change(py, |state| make(state).map(|start| *state = state.starting_at(start)))?
            .map_err(raise)
    }

    /// Gives `set_fen` an edited position. Leniency first drops the rights that no longer fit.
    fn edit(
        slf: &Bound<'_, Self>,
        edited: impl FnOnce(&Position, Rules) -> destrier::Result<Position>,
    ) -> PyResult<()> {
        let position = slf.get().position(slf.py())?;
        let rules = Rules { lenient: true, chess960: position.is_chess960() };
        Self::restart_from_fen(slf, &edited(&position, rules).map_err(raise)?.fen_with(WHOLE_FEN))
    }

    fn edit_pieces(slf: &Bound<'_, Self>, change: impl FnOnce(&mut Setup)) -> PyResult<()> {
        Self::edit(slf, |position, rules| {
            let mut setup = position.to_setup();
            change(&mut setup);
            setup.validate(rules)
        })
    }

    fn restart_from_fen(slf: &Bound<'_, Self>, fen: &str) -> PyResult<()> {
        match is_plain(slf) {
            true => slf.get().restart(slf.py(), |state| Position::from_fen(fen, state.rules())),
            false => call(&slf.getattr(intern!(slf.py(), "set_fen"))?, (fen,)).map(drop),
        }
    }

    /// Changes a part of the position. That is refused once a move has been played, since it would
    /// lose the history without saying so.
    fn assign(&self, py: Python<'_>, change: impl FnOnce(&mut Setup) + Send) -> PyResult<()> {
        self.restart(py, |state| {
            if !state.game.moves().is_empty() {
                let message = "assigning to a board would lose its moves: call clear_stack() first";
                return Err(Error::new(Status::InvalidArgument, message));
            }
            let mut setup = state.game.position().to_setup();
            change(&mut setup);
            setup.validate(state.rules())
        })
    }

    fn draw(&self, py: Python<'_>, symbols: Symbols, frame: bool, white: bool) -> PyResult<String> {
        let (position, bottom) = (&self.position(py)?, color_of(white));
        Ok(BoardText { position, bottom, coordinates: frame, symbols }.to_string())
    }

    /// Counts on a copy of the position, so other threads may change the board meanwhile.
    fn count<T: Send>(
        &self,
        depth: &Object<'_>,
        (threads, hash_bytes): (u32, usize),
        progress: Option<&Object<'_>>,
        count: impl FnOnce(Perft<'_>, &Position, u32) -> destrier::Result<T> + Send,
    ) -> PyResult<T> {
        let (py, depth) = (depth.py(), amount(depth, "depth")?);
        let position = self.position(py)?;
        long_call(py, progress, |progress| {
            let perft = Perft::new().threads(threads as usize).hash_bytes(hash_bytes);
            count(perft.progress(progress), &position, depth)
        })
    }
}

/// Whether a board is of no subclass, so that none of its methods is overridden.
#[inline]
fn is_plain(board: &Bound<'_, Board>) -> bool {
    board.is_exact_instance_of::<Board>()
}

fn vars<'py>(board: &Object<'py>) -> PyResult<Bound<'py, PyDict>> {
    Ok(board.getattr(intern!(board.py(), "__dict__"))?.cast_into()?)
}

#[cold]
fn not_initialised() -> PyErr {
    PyAttributeError::new_err("the board has no position: Board.__init__ was not called")
}
