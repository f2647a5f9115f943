//! The two classes, and what they hold.

use destrier::chess::{
    Board, Color, Setup,
    loose::{LooseGame, LoosePosition},
};
use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::locked::Locked;

pub struct State {
    pub game: LooseGame,
    /// The bitboards as the caller has assigned them, until the position is changed in another way.
    /// They are assigned one at a time, and meanwhile contradict each other.
    pub assigned: Option<[u64; 9]>,
}

/// Pieces on squares, in any arrangement.
#[pyclass(module = "destrier._core", frozen, subclass)]
pub struct LoosePieces(pub Locked<State>);

/// The same with the rest of a position, and the positions before it.
#[pyclass(module = "destrier._core", extends = LoosePieces, frozen, subclass)]
pub struct LooseBoard;

#[pymethods]
impl LoosePieces {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> Self {
        let empty = LoosePosition::new(Setup::new(Board::default(), Color::White));
        Self(Locked::new(State { game: LooseGame::new(empty), assigned: None }))
    }
}

#[pymethods]
impl LooseBoard {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(
        _args: &Bound<'_, PyTuple>,
        _kwargs: Option<&Bound<'_, PyDict>>,
    ) -> PyClassInitializer<Self> {
        PyClassInitializer::from(LoosePieces::new(_args, _kwargs)).add_subclass(Self)
    }
}

impl LoosePieces {
    pub fn position(&self, py: Python<'_>) -> LoosePosition {
        self.0.with(py, |state| state.game.position)
    }
}

/// The ways to a board's state. Each is under the rules of [`Locked::with`].
pub trait Holder {
    fn with<R>(&self, work: impl FnOnce(&mut State) -> R + Send) -> R;

    #[inline(always)]
    fn ask<R>(&self, ask: impl FnOnce(&LoosePosition) -> R + Send) -> R {
        self.with(|state| ask(&state.game.position))
    }

    /// Changes anything but the pieces.
    #[inline(always)]
    fn assign(&self, change: impl FnOnce(&mut LoosePosition) + Send) {
        self.with(|state| change(&mut state.game.position));
    }

    /// Changes the pieces, and perhaps more.
    #[inline(always)]
    fn edit<R>(&self, change: impl FnOnce(&mut LooseGame) -> R + Send) -> R {
        self.with(|state| {
            state.assigned = None;
            change(&mut state.game)
        })
    }
}

impl Holder for Bound<'_, LoosePieces> {
    #[inline(always)]
    fn with<R>(&self, work: impl FnOnce(&mut State) -> R + Send) -> R {
        self.get().0.with(self.py(), work)
    }
}

impl Holder for Bound<'_, LooseBoard> {
    #[inline(always)]
    fn with<R>(&self, work: impl FnOnce(&mut State) -> R + Send) -> R {
        self.as_super().with(work)
    }
}
