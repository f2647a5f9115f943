"""The parts of a position, not yet checked."""

from __future__ import annotations

from dataclasses import dataclass, field

from destrier._pieces import WHITE, Color, Piece
from destrier._squares import Bitboard, Square


@dataclass
class Setup:
    """A position being set up piece by piece; at first an empty board.

    Anything goes until `Board.from_setup` validates it.
    """

    pieces: dict[Square, Piece] = field(default_factory=dict)
    turn: Color = WHITE
    #: The rooks that may castle.
    castling_rights: Bitboard = 0
    #: The square that a pawn has just passed with a double step.
    ep_square: Square | None = None
    halfmove_clock: int = 0
    fullmove_number: int = 1
