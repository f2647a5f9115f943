"""The conversation with a UCI engine: what has been said, and how long to wait for an answer."""

import math
import time
from collections.abc import Callable
from typing import Any

from destrier.engine._errors import EngineTerminatedError, EngineTimeoutError
from destrier.engine._options import BUTTONS, ConfigMapping, ConfigValue, Options, setoption
from destrier.engine._process import Process
from destrier.engine._search import Search

#: On Windows, Ctrl-C is noticed only between waits.
_POLL_SECONDS = 0.05
#: An engine that is loading a network, or that hears nothing while it thinks, is slow but working.
#: Where it may be doing either, it gets the timeout so many times.
_BUSY_FACTOR = 6
#: After an `error`, so many seconds of silence from an engine that is ready mean it has given up.
_GRACE = 2.0


class Session:
    """The state of the protocol.

    The reading thread refers to this and not to the `SimpleEngine`, so that an engine which its
    user has dropped can be collected, and is then closed.
    """

    def __init__(self, command: Any, timeout: float | None, options: dict[str, Any]) -> None:
        self.timeout = timeout
        self.id: dict[str, str] = {}
        self.options = Options()
        self._has_uciok = False
        self._search: Search | None = None
        #: The options that have been set, as the engine has them now.
        self._values: dict[str, ConfigValue] = {}
        #: Whether options have been set that the engine may still be acting on.
        self._may_be_loading = False
        #: How many times `isready` is still to be answered.
        self._pings = 0
        #: The engine's `error` line, until it shows that it is searching all the same.
        self._error: str | None = None
        self.process = Process(command, self._on_line, options)

    def _on_line(self, line: str) -> bool:
        word, rest = [*line.split(maxsplit=1), ""][:2]
        if word == "info" and self._search:
            self._search.add_report(rest)
            if rest.startswith("string"):
                return False
            self._error = None
        elif word == "bestmove" and self._search:
            self._search.answer, self._search, self._error = rest.split(), None, None
        elif word == "readyok" and self._pings:
            self._pings -= 1
        elif not self._has_uciok:
            self._read_handshake(word, rest)
            return self._has_uciok
        else:
            if word == "error":
                self._error = line[:1000]
            return False
        return True

    def _read_handshake(self, word: str, rest: str) -> None:
        if word == "id" and len(words := rest.split(maxsplit=1)) == 2:
            self.id[words[0]] = words[1]
        elif word == "option":
            self.options.declare(rest)
        elif word == "uciok":
            self._has_uciok = True

    def handshake(self) -> None:
        """Learns the engine's name and options."""
        self.process.send("uci")
        self.expect(lambda: self._has_uciok, "answer 'uci' (is it a UCI engine?)")

    def ping(self, seconds: float = 0) -> None:
        """Waits until the engine has done all that it was told, which may take `seconds`."""
        self._send_ping()
        self.expect(lambda: not self._pings, "answer 'isready'", seconds, _BUSY_FACTOR)
        self._may_be_loading = False

    def _send_ping(self) -> None:
        with self.process.changed:
            self._pings += 1
            self.process.send("isready")

    def set_options(self, values: ConfigMapping, *, reset_others: bool = False) -> None:
        """Sends those that differ from what the engine has."""
        defaults = {name: self.options[name].default for name in self._values if reset_others}
        for name, value in {**defaults, **values}.items():
            option = self.options[name]
            if option.type in BUTTONS:
                self.process.send(setoption(name, None))
                self._may_be_loading = True
            elif value is not None and value != self._values.get(name, option.default):
                self.process.send(setoption(name, value))
                self._values[name], self._may_be_loading = value, True

    def start(self, search: Search, position: str, go: str) -> None:
        """Starts a search. The engine must be idle."""
        with self.process.changed:
            self.process.send(position)
            self._search, self._error = search, None
            self.process.send(f"go {go}".strip())
            self.process.last_line_at = time.monotonic()

    def stop(self, search: Search) -> None:
        """Tells the engine to end this search, if it is still at it."""
        with self.process.changed:
            if search is self._search and not search.is_stopped:
                search.is_stopped = True
                self.process.send("stop")

    def make_idle(self, seconds: float = 0) -> None:
        """Ends any search, which may take `seconds`, and fails if the engine has ended."""
        self.process.check()
        if search := self._search:
            self.stop(search)
            self._follow(search, lambda: self._search is None, "obey 'stop'", seconds, _BUSY_FACTOR)
        self.expect(lambda: not self._pings, "answer 'isready'", seconds, _BUSY_FACTOR)
        self._error = None

    def finish(self, search: Search, seconds: float) -> None:
        """Waits for the end of a search that should take at most `seconds`."""
        factor = _BUSY_FACTOR if self._may_be_loading else 1
        try:
            self._follow(search, search.is_over, "move, after its time was up,", seconds, factor)
            self._may_be_loading = False
        finally:
            # After Ctrl-C the engine must not search on.
            self.stop(search)

    def follow(self, search: Search, is_done: Callable[[], bool]) -> None:
        """Waits for something in a search, for as long as it takes."""
        self._follow(search, is_done, "", math.inf, 1)

    def _follow(
        self, search: Search, is_done: Callable[[], bool], what: str, seconds: float, factor: int
    ) -> None:
        # A search that has a time limit may use all of it, whatever the engine says meanwhile.
        watch_from = time.monotonic() + (seconds if seconds < math.inf else 0)

        def has_come() -> bool:
            if time.monotonic() >= watch_from:
                self._watch_error(search)
            return is_done()

        try:
            self.expect(has_come, what, seconds, factor)
        except EngineTerminatedError as error:
            # Engines trust their positions: Stockfish crashes on one with no king.
            if why := search.position_error():
                raise type(error)(f"{error}. It was given an impossible position: {why}") from None
            raise

    def _watch_error(self, search: Search) -> None:
        """Ends a search that the engine has given up with an `error` line, as Lc0 does.

        Other engines say `error` and search on. So the engine is first asked whether it is ready,
        which one that is busy does not answer. It has given up if it then stays silent.
        """
        if self._error is None or search is not self._search:
            search.is_pinged = False
            return
        timeout = math.inf if self.timeout is None else self.timeout
        patience = timeout * _BUSY_FACTOR if self._pings else min(_GRACE, timeout / 4)
        if not search.is_pinged:
            search.is_pinged = True
            self._send_ping()
        elif time.monotonic() < self.process.last_line_at + patience:
            return
        elif search.error is None:
            search.error = self._error
            self.stop(search)
            self.process.last_line_at = time.monotonic()
        else:
            # Nor has `stop` brought a move, which the next search could have taken for its own.
            self._search = None

    def expect(
        self, is_done: Callable[[], bool], what: str, seconds: float = 0, factor: int = 1
    ) -> None:
        """Waits for `seconds`, and then `factor` times the timeout. A later engine is killed."""
        due = time.monotonic() + seconds
        with self.process.changed:
            while not is_done():
                if self.timeout is not None and time.monotonic() > due + self.timeout * factor:
                    message = f"the engine did not {what} within {self.timeout * factor:g} s"
                    self.process.end(EngineTimeoutError(message))
                if self.process.failure:
                    break
                self.process.changed.wait(_POLL_SECONDS)
            else:
                return
        self.process.close()
        self.process.check()
