"""One search, from `go` to `bestmove`."""

import collections
import contextlib
from dataclasses import dataclass, field

from destrier._any_board import AnyBoard, AnyMove
from destrier._core import Board
from destrier._errors import Error
from destrier.engine._errors import EngineError
from destrier.engine._info import Info, InfoDict, read_info, read_line
from destrier.engine._process import LOGGER

#: How many reports wait to be taken. Past that, the oldest are dropped.
MAX_PENDING = 10_000
#: More lines than any position has moves.
_MAX_LINES = 512


@dataclass
class BestMove:
    """The move that a search chose, and the reply that it expects. Either may be `None`."""

    move: AnyMove | None
    ponder: AnyMove | None


@dataclass
class PlayResult:
    """The engine's move, the reply that it expects, and what it said. UCI has no offers."""

    move: AnyMove | None
    ponder: AnyMove | None
    info: InfoDict = field(default_factory=InfoDict)
    draw_offered: bool = False
    resigned: bool = False


class Search:
    """What the engine has said so far about `board`, which must be a copy that nobody changes."""

    def __init__(self, board: AnyBoard, wanted: Info, *, streams: bool = False) -> None:
        self.board, self.wanted = board, wanted
        #: All that is known of each line, the best first.
        self.lines = [InfoDict()]
        self.pending = collections.deque[InfoDict](maxlen=MAX_PENDING if streams else 0)
        #: The words after `bestmove`, once the search has ended.
        self.answer: list[str] | None = None
        self.is_stopped = False
        #: The engine has said `error`, and has been asked whether it is ready.
        self.is_pinged = False
        #: The words of an engine that has given up the search.
        self.error: str | None = None
        self._has_dropped = False

    def add_report(self, text: str) -> None:
        """Takes the text after `info`."""
        info = read_info(text, self.board, self.wanted) if self.wanted else InfoDict()
        if not info:
            return
        if len(self.pending) == MAX_PENDING and not self._has_dropped:
            LOGGER.warning("%d reports have not been taken: the oldest are dropped", MAX_PENDING)
            self._has_dropped = True
        self.pending.append(info)
        # Some engines give their only line the number 0.
        if not 1 <= (number := info.get("multipv") or 1) <= _MAX_LINES:
            return
        self.lines += [InfoDict() for _ in range(number - len(self.lines))]
        line = self.lines[number - 1]
        if "score" in info:
            line.pop("lowerbound", None)
            line.pop("upperbound", None)
        line.update(info)

    def is_over(self) -> bool:
        """Whether the engine has named its move, or given up."""
        return self.answer is not None or self.error is not None

    def position_error(self) -> Error | None:
        """Why no game could have the position, if none could."""
        try:
            if self.board is not None:
                Board(self.board.fen(), chess960=self.board.chess960)
        except Error as error:
            return error
        return None

    def best(self) -> BestMove:
        """The engine's answer. An illegal move is an `EngineError`."""
        if self.error is not None:
            raise EngineError(f"the engine gave up its search, with {self.error!r}")
        word, *rest = self.answer or [""]
        if word.lower() in ("", "(none)", "none", "null", "0000", "a1a1"):
            return BestMove(None, None)
        try:
            move = self.board.parse_uci(word.lower())
        except ValueError as error:
            message = f"the engine played the illegal move {word[:20]!r} in {self.board.fen()}"
            raise EngineError(f"{message}: {error}") from None
        if rest[:1] == ["ponder"]:
            with contextlib.suppress(ValueError, IndexError):
                return BestMove(move, read_line([move.uci(), rest[1]], self.board)[1] or None)
        return BestMove(move, None)
