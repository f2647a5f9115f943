"""The engine that users hold."""

from __future__ import annotations

import contextlib
import os
import threading
import weakref
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NoReturn, overload

from destrier._any_board import AnyBoard, AnyMove, scratch
from destrier.engine import _commands
from destrier.engine._analysis import SimpleAnalysisResult
from destrier.engine._commands import Limit
from destrier.engine._errors import EngineError
from destrier.engine._info import Info, InfoDict
from destrier.engine._options import BUTTONS, ConfigMapping, ConfigValue, Opponent
from destrier.engine._search import PlayResult, Search
from destrier.engine._session import Session

_Word = str | os.PathLike[str]
_NO_GAME = object()


class SimpleEngine:
    """A running UCI engine, from `popen_uci`. Leaving a `with` block closes it.

    Threads may share it: their searches take turns. Any call stops a running `analysis`.

    Attributes:
        id: The engine's "name" and "author".
        options: Its `Option`s by name, in any case.
        returncode: A `concurrent.futures.Future` of its exit status.
        transport: Its process, with `get_pid()` and `get_returncode()`.
    """

    def __init__(self, session: Session) -> None:
        self.id, self.options = session.id, session.options
        self.transport, self.returncode = session.process, session.process.returncode
        self._session, self._lock = session, threading.RLock()
        self._configured: dict[str, ConfigValue] = {}
        self._game = _NO_GAME
        weakref.finalize(self, session.process.close)

    @classmethod
    def popen_uci(
        cls,
        command: _Word | Sequence[_Word],
        *,
        timeout: float | None = 10.0,
        debug: bool | None = None,
        setpgrp: bool = False,
        **popen_args: Any,
    ) -> SimpleEngine:
        """Starts an engine.

        Args:
            command: The program, or a list of it and its arguments. No shell reads it.
            timeout: How many seconds late an answer may be, or `None` to wait for ever. Only a
                search whose limit has a `time` can be late.
            debug, setpgrp: Not used: an engine always has a process group of its own.
            popen_args: For `subprocess.Popen`, such as `cwd` or `stderr`.
        """
        words = [command] if isinstance(command, str | bytes | os.PathLike) else list(command)
        engine = cls(Session(words, timeout, popen_args))
        try:
            engine._session.handshake()
        except BaseException:
            engine.close()
            raise
        return engine

    @classmethod
    def popen_xboard(cls, *arguments: object, **keywords: object) -> NoReturn:
        """Not here: only UCI is spoken."""
        raise NotImplementedError("destrier speaks only UCI, and not XBoard: use popen_uci")

    @property
    def timeout(self) -> float | None:
        """How many seconds late an answer may be. It can be changed."""
        return self._session.timeout

    @timeout.setter
    def timeout(self, seconds: float | None) -> None:
        self._session.timeout = seconds

    def configure(self, options: ConfigMapping) -> None:
        """Sets options for all later searches. If one is refused, none is set."""
        values = self.options.parse(options)
        with self._idle():
            self._session.set_options(values)
            for name, value in values.items():
                if self.options[name].type not in BUTTONS:
                    self._configured[name] = value

    def send_opponent_information(
        self, *, opponent: Opponent | None = None, engine_rating: int | None = None
    ) -> None:
        """Tells the engine whom it plays, if it has the option UCI_Opponent."""
        self.configure(self.options.for_opponent(opponent))

    def send_game_result(
        self,
        board: AnyBoard,
        winner: bool | None = None,
        game_ending: str | None = None,
        game_complete: bool = True,
    ) -> None:
        """Stops any pondering. UCI has no way to tell an engine the result."""
        with self._lock:
            self._session.make_idle()

    def ping(self) -> None:
        """Waits until the engine is idle and ready."""
        with self._idle():
            self._session.ping()

    def play(
        self,
        board: AnyBoard,
        limit: Limit,
        *,
        game: object = None,
        info: Info = Info.NONE,
        ponder: bool = False,
        draw_offered: bool = False,
        root_moves: Iterable[AnyMove] | None = None,
        options: ConfigMapping | None = None,
        opponent: Opponent | None = None,
    ) -> PlayResult:
        """Asks for a move, and leaves the board as it is. The move is `None` if the game is over.

        Args:
            board: The game. The engine is given all its moves, so that it sees repetitions.
            limit: When to stop.
            game: Any object. When it differs from the last, the engine is told of a new game.
            info: What to keep of the engine's reports, in the result's `info`.
            ponder: Let the engine think about the reply that it expects, until the next call.
            draw_offered: Not used: UCI has no offers.
            root_moves: Choose among these moves only.
            options, opponent: As for `configure` and `send_opponent_information`, for this search.
        """
        search = Search(scratch(board), info)
        options = {**(options or {}), **self.options.for_opponent(opponent)}
        root_moves = None if root_moves is None else list(root_moves)
        with self._lock:
            self._start(search, board, limit, game, root_moves, options, {"Ponder": ponder})
            self._session.finish(search, _commands.seconds_allowed(limit))
            best = search.best()
            if best.move is None and root_moves != [] and not board.is_game_over(claim_draw=True):
                raise EngineError(f"the engine gave no move in {board.fen()}")
            if ponder and best.ponder:
                position = _commands.position(board, [best.move, best.ponder])
                go = "ponder " + _commands.go(search.board, limit, None)
                self._session.start(Search(None, Info.NONE), position, go)
        return PlayResult(best.move, best.ponder, search.lines[0])

    @overload
    def analyse(
        self,
        board: AnyBoard,
        limit: Limit,
        *,
        multipv: None = None,
        game: object = None,
        info: Info = Info.ALL,
        root_moves: Iterable[AnyMove] | None = None,
        options: ConfigMapping | None = None,
    ) -> InfoDict: ...
    @overload
    def analyse(
        self,
        board: AnyBoard,
        limit: Limit,
        *,
        multipv: int,
        game: object = None,
        info: Info = Info.ALL,
        root_moves: Iterable[AnyMove] | None = None,
        options: ConfigMapping | None = None,
    ) -> list[InfoDict]: ...
    def analyse(
        self,
        board: AnyBoard,
        limit: Limit,
        *,
        multipv: int | None = None,
        game: object = None,
        info: Info = Info.ALL,
        root_moves: Iterable[AnyMove] | None = None,
        options: ConfigMapping | None = None,
    ) -> InfoDict | list[InfoDict]:
        """All that the engine says about its best line, or with `multipv` a list of so many lines.

        The other arguments are as for `play`.
        """
        search = Search(scratch(board), info)
        with self._lock:
            self._start(search, board, limit, game, root_moves, options or {}, _analysing(multipv))
            self._session.finish(search, _commands.seconds_allowed(limit))
        search.best()  # It raises if the engine gave up, or its move is illegal.
        return search.lines[0] if multipv is None else search.lines

    def analysis(
        self,
        board: AnyBoard,
        limit: Limit | None = None,
        *,
        multipv: int | None = None,
        game: object = None,
        info: Info = Info.ALL,
        root_moves: Iterable[AnyMove] | None = None,
        options: ConfigMapping | None = None,
    ) -> SimpleAnalysisResult:
        """As `analyse`, but returns at once. With no limit, the search runs until it is stopped."""
        search = Search(scratch(board), info, streams=True)
        with self._lock:
            self._start(search, board, limit, game, root_moves, options or {}, _analysing(multipv))
        return SimpleAnalysisResult(self, self._session, search)

    def quit(self) -> None:
        """Asks the engine to exit, and waits until it has."""
        try:
            self.transport.check()
            self.transport.send("quit")
            self._session.expect(lambda: self.transport.get_returncode() is not None, "quit")
        finally:
            self.close()

    def close(self) -> None:
        """Ends the engine at once, with every process that it has started."""
        self.transport.close()

    def __enter__(self) -> SimpleEngine:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<SimpleEngine (pid={self.transport.get_pid()})>"

    @contextlib.contextmanager
    def _idle(self) -> Iterator[None]:
        """Ends any search, and keeps other threads away from the engine."""
        with self._lock:
            self._session.make_idle()
            yield

    def _start(
        self,
        search: Search,
        board: AnyBoard,
        limit: Limit | None,
        game: object,
        root_moves: Iterable[AnyMove] | None,
        options: ConfigMapping,
        implied: ConfigMapping,
    ) -> None:
        """Everything is checked before anything is sent."""
        # An engine may lack an implied option, unless the search needs it: Chess960, or more lines.
        implied = {
            name: value
            for name, value in {**implied, "UCI_Chess960": board.chess960}.items()
            if name in self.options
            or (name == "UCI_Chess960" and value)
            or (name == "MultiPV" and value != 1)
        }
        values = self.options.parse(implied, managed=True) | self._configured
        values |= self.options.parse(options)
        position, go = _commands.position(board), _commands.go(search.board, limit, root_moves)
        seconds = _commands.seconds_allowed(limit)
        self._session.make_idle(seconds)
        self._session.set_options(values, reset_others=True)
        if self._game is _NO_GAME or game != self._game:
            self.transport.send("ucinewgame")
            self._session.ping(seconds)
            self._game = game
        self._session.start(search, position, go)


def _analysing(multipv: int | None) -> ConfigMapping:
    """The options that an analysis implies."""
    return {"UCI_AnalyseMode": True} | ({} if multipv is None else {"MultiPV": multipv})
