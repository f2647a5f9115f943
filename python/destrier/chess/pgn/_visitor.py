"""What a visitor can hear while a game is read, and the two simplest visitors."""

from __future__ import annotations

from typing import Literal, TypeVar

from destrier.chess import Board, Move
from destrier.pgn import _visitors
from destrier.pgn._visitors import SKIP, SkipType

T = TypeVar("T")


class BaseVisitor(_visitors.BaseVisitor[T]):
    """Hears of a game's parts in the order of its text, from `read_game` or a node's `accept`.

    Override what you need, and `result`.
    """

    def begin_parse_san(self, board: Board, san: str) -> SkipType | None:
        """While reading: a move's text. SKIP passes over it."""

    def parse_san(self, board: Board, san: str) -> Move:
        """While reading: the move that a text means."""
        return board.parse_san(san)

    def handle_error(self, error: Exception) -> None:
        """While reading: a bad move or start. If this returns, the rest of that line is skipped."""
        raise error


class BoardBuilder(BaseVisitor[Board]):
    """Gives the board at the end of the main line, with that line on its stack."""

    def begin_variation(self) -> SkipType:
        return SKIP

    def visit_board(self, board: Board) -> None:
        self.board = board

    def result(self) -> Board:
        return self.board


class SkipVisitor(BaseVisitor[Literal[True]]):
    """Skips a game."""

    def begin_game(self) -> SkipType:
        return SKIP

    end_headers = begin_variation = begin_game

    def result(self) -> Literal[True]:
        return True
