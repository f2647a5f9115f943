//! What stands where and attacks what, and changing that.

use destrier::chess::{Bitboard, Board, Color, Piece, Position};
use pyo3::{prelude::*, types::PyDict};

use super::{
    arguments::{Object, square as square_of, squares},
    state::{Holder, LoosePieces},
    values::LoosePiece,
};
use crate::{
    arguments::{color as color_of, integer, piece_kind, truth},
    errors::raise,
    square_set::{LooseSquareSet, trimmed_bitboard},
};

type Set<'py> = Bound<'py, LooseSquareSet>;

#[pymethods]
impl LoosePieces {
    /// The piece on a square.
    fn piece_at<'py>(
        slf: &Bound<'py, Self>,
        square: &Object<'_>,
    ) -> PyResult<Option<Bound<'py, LoosePiece>>> {
        let square = square_of(square)?;
        let piece = slf.ask(|position| position.board().piece_at(square));
        piece.map(|piece| LoosePiece::of(slf.py(), piece)).transpose()
    }

    /// The type of the piece on a square.
    fn piece_type_at(slf: &Bound<'_, Self>, square: &Object<'_>) -> PyResult<Option<u8>> {
        square_of(square).map(|square| slf.ask(|at| Some(at.board().kind_at(square)? as u8)))
    }

    /// The side of the piece on a square.
    fn color_at(slf: &Bound<'_, Self>, square: &Object<'_>) -> PyResult<Option<bool>> {
        let square = square_of(square)?;
        Ok(slf.ask(|position| Some(position.board().piece_at(square)?.color == Color::White)))
    }

    /// The pieces by square, from h8 down to a1.
    #[pyo3(signature = (*, mask=18446744073709551615))]
    fn piece_map<'py>(
        slf: &Bound<'py, Self>,
        #[pyo3(from_py_with = trimmed_bitboard)] mask: u64,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (board, pieces) = (slf.ask(|position| *position.board()), PyDict::new(slf.py()));
        for square in (board.occupied() & Bitboard(mask)).into_iter().rev() {
            let piece = board.piece_at(square).map(|piece| LoosePiece::of(slf.py(), piece));
            pieces.set_item(u8::from(square), piece.transpose()?)?;
        }
        Ok(pieces)
    }

    /// Where a side's king stands, if it has one that never was a pawn.
    fn king(slf: &Bound<'_, Self>, color: &Object<'_>) -> PyResult<Option<u8>> {
        color_of(color).map(|side| slf.ask(|position| position.king(side).map(u8::from)))
    }

    /// Where a side's pieces of one type stand.
    fn pieces<'py>(
        slf: &Bound<'py, Self>,
        piece_type: &Object<'_>,
        color: &Object<'_>,
    ) -> PyResult<Set<'py>> {
        LooseSquareSet::of(slf.py(), Self::pieces_mask(slf, piece_type, color)?)
    }

    /// `pieces`, as a bitboard.
    #[inline]
    fn pieces_mask(
        slf: &Bound<'_, Self>,
        piece_type: &Object<'_>,
        color: &Object<'_>,
    ) -> PyResult<u64> {
        let (side, kind) = (color_of(color)?, piece_kind(piece_type)?);
        Ok(slf.ask(|at| at.board().by_color(side) & at.board().by_kind(kind)).0)
    }

    /// The squares that the piece on a square attacks or defends, pinned or not.
    fn attacks<'py>(slf: &Bound<'py, Self>, square: &Object<'_>) -> PyResult<Set<'py>> {
        LooseSquareSet::of(slf.py(), Self::attacks_mask(slf, square)?)
    }

    /// `attacks`, as a bitboard.
    fn attacks_mask(slf: &Bound<'_, Self>, square: &Object<'_>) -> PyResult<u64> {
        square_of(square).map(|square| slf.ask(|position| position.board().attacks_from(square)).0)
    }

    /// A side's pieces that attack a square. `occupied` names other squares that stop sliders.
    #[pyo3(signature = (color, square, occupied=None))]
    fn attackers<'py>(
        slf: &Bound<'py, Self>,
        color: &Object<'_>,
        square: &Object<'_>,
        occupied: Option<&Object<'_>>,
    ) -> PyResult<Set<'py>> {
        LooseSquareSet::of(slf.py(), Self::attackers_mask(slf, color, square, occupied)?)
    }

    /// `attackers`, as a bitboard.
    #[pyo3(signature = (color, square, occupied=None))]
    fn attackers_mask(
        slf: &Bound<'_, Self>,
        color: &Object<'_>,
        square: &Object<'_>,
        occupied: Option<&Object<'_>>,
    ) -> PyResult<u64> {
        let (side, square) = (color_of(color)?, square_of(square)?);
        let occupied = occupied.map(squares).transpose()?;
        Ok(slf.ask(|at| at.attackers(side, square, occupied.unwrap_or(at.board().occupied()))).0)
    }

    /// Whether there are any `attackers`.
    #[pyo3(signature = (color, square, occupied=None))]
    fn is_attacked_by(
        slf: &Bound<'_, Self>,
        color: &Object<'_>,
        square: &Object<'_>,
        occupied: Option<&Object<'_>>,
    ) -> PyResult<bool> {
        Ok(Self::attackers_mask(slf, color, square, occupied)? != 0)
    }

    /// The whole line along which a square is pinned to a side's king, or every square.
    fn pin<'py>(
        slf: &Bound<'py, Self>,
        color: &Object<'_>,
        square: &Object<'_>,
    ) -> PyResult<Set<'py>> {
        LooseSquareSet::of(slf.py(), Self::pin_mask(slf, color, square)?)
    }

    /// `pin`, as a bitboard.
    fn pin_mask(slf: &Bound<'_, Self>, color: &Object<'_>, square: &Object<'_>) -> PyResult<u64> {
        let (side, square) = (color_of(color)?, square_of(square)?);
        Ok(slf.ask(|position| position.pin_line(side, square)).unwrap_or(Bitboard::ALL).0)
    }

    /// Whether a square is pinned to a side's king.
    fn is_pinned(slf: &Bound<'_, Self>, color: &Object<'_>, square: &Object<'_>) -> PyResult<bool> {
        Ok(Self::pin_mask(slf, color, square)? != u64::MAX)
    }

    fn _chess960_pos(slf: &Bound<'_, Self>) -> Option<u32> {
        slf.ask(|at| at.board().scharnagl_number().filter(|_| at.promoted.is_empty()))
    }

    fn _has_pieces_of(slf: &Bound<'_, Self>, other: &Bound<'_, Self>) -> bool {
        slf.ask(|position| *position.board()) == other.ask(|position| *position.board())
    }

    /// Takes another board's pieces.
    fn _take_pieces(slf: &Bound<'_, Self>, other: &Bound<'_, Self>) {
        let (other, assigned) = other.with(|state| (state.game.position, state.assigned));
        slf.with(|state| {
            let position = &mut state.game.position;
            (position.setup.board, position.promoted) = (other.setup.board, other.promoted);
            state.assigned = assigned;
        });
    }

    // These leave the move stack alone. Subclasses in python-chess's style use them by these names.

    #[pyo3(signature = (square, piece_type, color, promoted=false))]
    fn _set_piece_at(
        slf: &Bound<'_, Self>,
        square: &Object<'_>,
        piece_type: &Object<'_>,
        color: &Object<'_>,
        #[pyo3(from_py_with = truth)] promoted: bool,
    ) -> PyResult<()> {
        let (square, piece) =
            (square_of(square)?, Piece::new(color_of(color)?, piece_kind(piece_type)?));
        slf.edit(|game| game.position.put(square, Some(piece), promoted));
        Ok(())
    }

    fn _remove_piece_at(slf: &Bound<'_, Self>, square: &Object<'_>) -> PyResult<Option<u8>> {
        let (kind, square) = (Self::piece_type_at(slf, square)?, square_of(square)?);
        slf.edit(|game| game.position.put(square, None, false));
        Ok(kind)
    }

    fn _clear_board(slf: &Bound<'_, Self>) {
        arrange(slf, Default::default());
    }

    fn _reset_board(slf: &Bound<'_, Self>) {
        arrange(slf, *Position::start().board());
    }

    fn _set_chess960_pos(slf: &Bound<'_, Self>, scharnagl: &Object<'_>) -> PyResult<()> {
        let board = Board::from_scharnagl(integer(scharnagl, "the position's number")?);
        board.map(|board| arrange(slf, board)).map_err(raise)
    }
}

fn arrange(pieces: &Bound<'_, LoosePieces>, board: Board) {
    pieces.edit(|game| {
        (game.position.setup.board, game.position.promoted) = (board, Bitboard::EMPTY)
    });
}
