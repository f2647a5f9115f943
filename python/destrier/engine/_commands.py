"""The commands `position` and `go`."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Iterable

from destrier._any_board import AnyBoard, AnyMove, scratch
from destrier._core import Board
from destrier.engine._errors import EngineError
from destrier.engine._process import one_line


@dataclasses.dataclass(repr=False)
class Limit:
    """When a search ends: at the first of these that is reached. Times are in seconds.

    Attributes:
        time, depth, nodes: Search so long, so many plies deep, or so many positions.
        mate: Search for a mate in so many moves.
        white_clock, black_clock, white_inc, black_inc: The time left, and that gained by a move.
        remaining_moves: The moves to the next time control.
        clock_id: It means nothing to a UCI engine.
    """

    time: float | None = None
    depth: int | None = None
    nodes: int | None = None
    mate: int | None = None
    white_clock: float | None = None
    black_clock: float | None = None
    white_inc: float | None = None
    black_inc: float | None = None
    remaining_moves: int | None = None
    clock_id: object = None

    def __repr__(self) -> str:
        given = (f"{name}={value!r}" for name, value in vars(self).items() if value is not None)
        return f"Limit({', '.join(given)})"


#: A limit's fields, their words in UCI, their units, and the least to send: to many engines 0
#: means that there is no limit.
_WORDS = [
    ("white_clock", "wtime", 1000, 1),
    ("black_clock", "btime", 1000, 1),
    ("white_inc", "winc", 1000, 0),
    ("black_inc", "binc", 1000, 0),
    ("remaining_moves", "movestogo", 1, 0),
    ("depth", "depth", 1, 1),
    ("nodes", "nodes", 1, 1),
    ("mate", "mate", 1, 1),
    ("time", "movetime", 1000, 1),
]


def go(board: AnyBoard, limit: Limit | None, root_moves: Iterable[AnyMove] | None) -> str:
    """What follows `go`."""
    if limit is not None and not hasattr(limit, "white_clock"):
        raise TypeError(f"limit must be a Limit, such as Limit(time=0.1), not {limit!r}")
    words = ["infinite"] if limit is None else []
    for field, word, unit, least in _WORDS if limit else ():
        if (value := getattr(limit, field)) is None:
            continue
        try:
            number = max(round(float(value) * unit), least)
        except (TypeError, ValueError, OverflowError):
            raise EngineError(f"the limit's {field} is a finite number, not {value!r}") from None
        words += [word, str(number)] if number or unit > 1 else []
    if root_moves is not None:
        moves = [board.parse_uci(str(move)).uci() for move in root_moves]
        words += ["searchmoves", *(moves or ["0000"])]
    return " ".join(words)


def seconds_allowed(limit: Limit | None) -> float:
    """How long a search may take. A clock sets no deadline: an engine may lose on time."""
    return math.inf if limit is None or limit.time is None else max(float(limit.time), 0)


def position(board: AnyBoard, more: Iterable[AnyMove] = ()) -> str:
    """The command that gives an engine the game so far, and then `more` moves."""
    start, moves = _history(board)
    fen = start.fen(shredder=board.chess960, en_passant="fen")
    moves += [move.uci() for move in more]
    command = "position startpos" if fen == Board.starting_fen else f"position fen {fen}"
    return one_line(f"{command} moves {' '.join(moves)}" if moves else command)


def _history(board: AnyBoard) -> tuple[AnyBoard, list[str]]:
    """After a pass, an illegal move or an edit, the moves would lead an engine somewhere else."""
    root = board.root()
    replay = scratch(root)
    try:
        moves = [replay.push_uci(move.uci()).uci() for move in board.move_stack]
    except ValueError:
        return board, []
    return (root, moves) if replay.fen() == board.fen() and "0000" not in moves else (board, [])
