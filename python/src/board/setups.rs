//! Positions in parts: the `Setup` of `destrier._setup`, a mapping of pieces, and a grid.

use destrier::chess::{self, Bitboard, Color, Grid, Setup, Square};
use pyo3::{
    prelude::*,
    types::{PyDict, PyMapping},
};

use crate::{
    Object,
    arguments::{color, integer, square},
    cache::Imported,
    errors::{invalid, wrong_type},
    pieces::PyPiece,
    square_set::bitboard,
};

fn class(py: Python<'_>) -> PyResult<&Object<'_>> {
    static CLASS: Imported = Imported::new("destrier._setup", "Setup");
    CLASS.get(py)
}

pub fn read_setup(setup: &Object<'_>) -> PyResult<Setup> {
    if !setup.is_instance(class(setup.py())?)? {
        return Err(wrong_type("setup must be a destrier.Setup", setup));
    }
    let counter = |name| integer(&setup.getattr(name)?, name);
    Ok(Setup {
        castling_rooks: Bitboard(bitboard(&setup.getattr("castling_rights")?)?),
        turn: color(&setup.getattr("turn")?)?,
        en_passant: optional_square(&setup.getattr("ep_square")?)?,
        halfmove_clock: counter("halfmove_clock")?,
        fullmove_number: counter("fullmove_number")?,
        board: read_pieces(&setup.getattr("pieces")?)?,
    })
}

pub fn write_setup<'py>(py: Python<'py>, setup: &Setup) -> PyResult<Object<'py>> {
    let parts = (
        write_pieces(py, &setup.board, Bitboard::ALL)?,
        setup.turn == Color::White,
        setup.castling_rooks.0,
        setup.en_passant.map(u8::from),
        setup.halfmove_clock,
        setup.fullmove_number,
    );
    class(py)?.call1(parts)
}

pub fn optional_square(value: &Object<'_>) -> PyResult<Option<Square>> {
    (!value.is_none()).then(|| square(value)).transpose()
}

pub fn read_pieces(pieces: &Object<'_>) -> PyResult<chess::Board> {
    if !pieces.is_instance_of::<PyMapping>() && !pieces.hasattr("keys")? {
        return Err(wrong_type("pieces must be a mapping from squares", pieces));
    }
    let mut board = chess::Board::default();
    let plain = pieces.py().get_type::<PyDict>().call1((pieces,))?;
    for (key, piece) in plain.cast_into::<PyDict>()? {
        let piece = PyPiece::given(&piece)?;
        board.set(square(&key)?, piece);
    }
    Ok(board)
}

/// From h8 down to a1.
pub fn write_pieces<'py>(
    py: Python<'py>,
    board: &chess::Board,
    mask: Bitboard,
) -> PyResult<Bound<'py, PyDict>> {
    let pieces = PyDict::new(py);
    for square in Square::all().rev().filter(|&square| mask.contains(square)) {
        if let Some(piece) = board.piece_at(square) {
            pieces.set_item(u8::from(square), PyPiece::of(py, piece)?)?;
        }
    }
    Ok(pieces)
}

pub fn read_grid(rows: &Object<'_>) -> PyResult<Grid> {
    let eight = |items: &Object<'_>| match items.len()? {
        8 => Ok(()),
        _ => Err(invalid("a grid has 8 rows of 8 numbers")),
    };
    eight(rows)?;
    rows.try_iter()?.try_for_each(|row| eight(&row?))?;
    let mut grid = Grid::default();
    for (numbers, row) in grid.iter_mut().zip(rows.try_iter()?) {
        for (number, cell) in numbers.iter_mut().zip(row?.try_iter()?) {
            *number = integer(&cell?, "a piece")?;
        }
    }
    Ok(grid)
}
