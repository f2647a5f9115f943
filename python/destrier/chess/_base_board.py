"""Pieces on squares, with no turn and no moves."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import destrier
from destrier import FILE_NAMES, STARTING_BOARD_FEN, WHITE, Bitboard, Color, Square
from destrier._core import LoosePieces
from destrier.chess._bitboards import flip_vertical
from destrier.chess._values import Pickled, Piece
from destrier.svg import Png, Svg

if TYPE_CHECKING:
    from typing_extensions import Self

_BITBOARDS = ("pawns", "knights", "bishops", "rooks", "queens", "kings", "occupied", "promoted")


class BaseBoard(LoosePieces, Pickled):
    """Pieces on squares, in any arrangement. `BaseBoard(None)` is empty."""

    _PICKLED: tuple[str, ...] = (*_BITBOARDS, "occupied_co")

    def __init__(self, board_fen: str | None = STARTING_BOARD_FEN) -> None:
        if board_fen is None:
            self._clear_board()
        else:
            self._set_board_fen(board_fen)

    @classmethod
    def empty(cls) -> Self:
        """A board with no piece."""
        return cls(None)

    @classmethod
    def from_chess960_pos(cls, scharnagl: int) -> Self:
        """The Chess960 starting position with this number, 0 to 959."""
        board = cls.empty()
        board.set_chess960_pos(scharnagl)
        return board

    def piece_count(self) -> int:
        """How many pieces there are, kings and pawns included."""
        return self.occupied.bit_count()

    def _after_edit(self) -> None:
        """Is called after each change to the pieces. A Board clears its move stack here."""

    def reset_board(self) -> None:
        """Puts the pieces where they start. This and every edit clears a Board's move stack."""
        self._reset_board()
        self._after_edit()

    def clear_board(self) -> None:
        """Takes every piece off."""
        self._clear_board()
        self._after_edit()

    def set_piece_at(
        self, square: Square, piece: destrier.Piece | None, promoted: bool = False
    ) -> None:
        """Puts a piece on a square, or empties it."""
        if piece is None:
            self._remove_piece_at(square)
        else:
            self._set_piece_at(square, piece.piece_type, piece.color, promoted)
        self._after_edit()

    def remove_piece_at(self, square: Square) -> Piece | None:
        """Empties a square, and returns what stood there."""
        piece = self.piece_at(square)
        self._remove_piece_at(square)
        self._after_edit()
        return piece

    def set_board_fen(self, fen: str) -> None:
        """Sets the pieces from a FEN's first field."""
        self._set_board_fen(fen)
        self._after_edit()

    def set_piece_map(self, pieces: Mapping[Square, destrier.Piece]) -> None:
        """Sets all the pieces."""
        arranged = LoosePieces()
        for square, piece in pieces.items():
            arranged._set_piece_at(square, piece.piece_type, piece.color)
        self._take_pieces(arranged)
        self._after_edit()

    def set_chess960_pos(self, scharnagl: int) -> None:
        """Sets up the Chess960 starting position with this number, 0 to 959."""
        self._set_chess960_pos(scharnagl)
        self._after_edit()

    def chess960_pos(self) -> int | None:
        """The number of this Chess960 starting position, or None if it is not one."""
        return self._chess960_pos()

    def apply_transform(self, f: Callable[[Bitboard], Bitboard]) -> None:
        """Moves the pieces by a function on bitboards, such as `flip_vertical` or `shift_up`."""
        moved = LoosePieces()
        for name in _BITBOARDS:
            setattr(moved, name, f(getattr(self, name)))
        moved.occupied_co = [f(side) for side in self.occupied_co]
        self._take_pieces(moved)
        self._after_edit()

    def transform(self, f: Callable[[Bitboard], Bitboard]) -> Self:
        """A copy with no moves, after `apply_transform`."""
        board = self._without_moves()
        board.apply_transform(f)
        return board

    def apply_mirror(self) -> None:
        """Swaps the colours, and turns the board upside down."""
        self.apply_transform(flip_vertical)
        self.occupied_co = self.occupied_co[::-1]

    def mirror(self) -> Self:
        """A copy with no moves, after `apply_mirror`."""
        board = self._without_moves()
        board.apply_mirror()
        return board

    def _without_moves(self) -> Self:
        return self.copy()

    def copy(self) -> Self:
        """An independent board. It is made by calling the class with None."""
        board = type(self)(None)
        board._take_pieces(self)
        return board

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        board = memo[id(self)] = self.copy()
        return board

    def __eq__(self, board: object) -> bool:
        return self._has_pieces_of(board) if isinstance(board, BaseBoard) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.board_fen()!r})"

    def unicode(
        self,
        *,
        invert_color: bool = False,
        borders: bool = False,
        empty_square: str = "⭘",
        orientation: Color = WHITE,
    ) -> str:
        """The board in figurines. `invert_color` suits light text on a dark screen."""
        step = 1 if orientation else -1
        rule = "  " + "-" * 17
        lines = []
        for rank in range(8)[::-step]:
            pieces = map(self.piece_at, range(8 * rank, 8 * rank + 8)[::step])
            row = [
                piece.unicode_symbol(invert_color=invert_color) if piece else empty_square
                for piece in pieces
            ]
            lines += [rule, f"{rank + 1} |{'|'.join(row)}|"] if borders else [" ".join(row)]
        if borders:
            lines += [rule, "   " + " ".join(FILE_NAMES[::step])]
        return "\n".join(lines)

    def _notebook_svg(self, **options: Any) -> Svg:
        # Programs that draw nothing need not wait for this import.
        from destrier.chess import svg

        return svg.board(self, **options)

    def png(self, **options: object) -> Png:
        """The picture that a notebook shows, as the bytes of a PNG file. The options are those of
        `svg.board`. It needs `pip install destrier[png]`."""
        return self._notebook_svg(**options).png()

    def _repr_svg_(self) -> str:
        return self._notebook_svg(size=400)
