"""The moves of a board, as collections that follow it."""

from __future__ import annotations

from collections.abc import Iterator

from destrier._core import LooseBoard, MoveIterator
from destrier.chess._values import Move


class _Moves:
    def __init__(self, board: LooseBoard) -> None:
        self.board = board

    def __iter__(self) -> Iterator[Move]:
        raise NotImplementedError

    def __bool__(self) -> bool:
        return any(self)

    def count(self) -> int:
        """How many moves there are."""
        moves = iter(self)
        return moves.__length_hint__() if type(moves) is MoveIterator else len(list(moves))

    def __repr__(self) -> str:
        board = self.board
        names = ", ".join(board.san(m) if board.is_legal(m) else board.uci(m) for m in self)
        return f"<{type(self).__name__} at {id(self):#x} ({names})>"


class LegalMoveGenerator(_Moves):
    """The legal moves of a board, as it stands whenever they are asked for."""

    def __iter__(self) -> Iterator[Move]:
        return self.board.generate_legal_moves()

    def __contains__(self, move: Move) -> bool:
        return self.board.is_legal(move)


class PseudoLegalMoveGenerator(_Moves):
    """The same with the moves that leave their king in check."""

    def __iter__(self) -> Iterator[Move]:
        return self.board.generate_pseudo_legal_moves()

    def __contains__(self, move: Move) -> bool:
        return self.board.is_pseudo_legal(move)
