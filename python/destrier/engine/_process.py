"""An engine's process: lines in and lines out. No call waits for the engine to read or write."""

import collections
import contextlib
import logging
import os
import queue
import re
import subprocess
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import IO, Any

from destrier.engine import _process_group
from destrier.engine._errors import EngineError, EngineTerminatedError

LOGGER = logging.getLogger("destrier.engine")

#: The rest of a longer line is dropped.
MAX_LINE_BYTES = 1 << 16
#: An engine floods if, with no report on a search in between, it has written for so many seconds,
#: so many lines in all, and so many a second. A long line counts once more for each 256 bytes.
FLOOD_SECONDS, FLOOD_LINES, FLOOD_RATE = 10, 200_000, 1_000

_OWN_OPTIONS = ("stdin", "stdout", "text", "universal_newlines", "encoding", "errors")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def one_line(text: str) -> str:
    """Refuses a text in which an engine could find a second command."""
    if _CONTROL.search(text):
        raise EngineError(f"{text[:80]!r} has a line break or another control character")
    return text


class Process:
    """One thread writes to the engine, one reads from it, and one waits for its end.

    `changed` guards all that these threads and the callers share, and `on_line` runs under it. That
    returns whether the line was part of the protocol; any other is a remark.
    """

    def __init__(
        self, command: Any, on_line: Callable[[str], bool], options: dict[str, Any]
    ) -> None:
        self.changed = threading.Condition()
        #: Why nothing more can be asked of the engine.
        self.failure: EngineTerminatedError | None = None
        self.returncode: Future[int] = Future()
        self.last_line_at = time.monotonic()
        #: The engine's last line, after any remarks that came just before it.
        self._last_lines = collections.deque[str](maxlen=10)
        self._on_line = on_line
        #: How many remarks have come in a row, faster than FLOOD_RATE, and since when.
        self._remarks, self._remarks_since = 0, 0.0
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._owner = os.getpid()
        for name in _OWN_OPTIONS:
            if options.get(name):
                raise ValueError(f"popen_uci takes no {name}=: it sets up the engine's pipes")
        if options.get("stderr") == subprocess.PIPE:
            del options["stderr"]  # Nobody would read it.
        self._child, kill = _process_group.start(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options
        )
        self._kill: Callable[[], None] | None = kill
        self._writer = _thread(self._write, self._child.stdin)
        self._reader = _thread(self._read, self._child.stdout)
        self._waiter = _thread(self._wait)

    def get_pid(self) -> int:
        """The process's id."""
        return self._child.pid

    def get_returncode(self) -> int | None:
        """Its exit status, once it has ended."""
        return self._child.returncode

    def check(self) -> None:
        """Raises the reason why the engine cannot be used, if there is one."""
        if os.getpid() != self._owner:
            raise EngineError("the engine belongs to the parent process: open one in each worker")
        if self.failure:
            raise type(self.failure)(*self.failure.args)

    def send(self, line: str) -> None:
        """Sends one command."""
        LOGGER.debug("%d << %s", self._child.pid, line)
        self._lines.put(one_line(line).encode() + b"\n")

    def end(self, failure: EngineTerminatedError) -> None:
        """Kills the engine and its children. Later calls fail with the first reason given."""
        with self.changed:
            self._kill_group()
            self.failure = self.failure or failure
            self.changed.notify_all()

    def close(self) -> None:
        """Kills the engine, and waits until it has gone. A forked copy leaves it alone."""
        if os.getpid() == self._owner:
            self.end(EngineTerminatedError("the engine has been closed"))
            # The garbage collector may call this on one of our own threads, which must not wait.
            if threading.current_thread() not in (self._writer, self._reader, self._waiter):
                self._waiter.join(5)

    def _kill_group(self) -> None:
        with self.changed:
            kill, self._kill = self._kill, None
            if kill:
                kill()

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while line := self._lines.get():
                pipe.write(line)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            is_start = True
            while not self.failure and (raw := pipe.readline(MAX_LINE_BYTES)):
                line = raw.decode(errors="replace").strip().removeprefix("\ufeff")
                with self.changed:
                    self._take(line if is_start else "", 1 + len(raw) // 256)
                is_start = raw.endswith(b"\n")

    def _take(self, line: str, weight: int) -> None:
        self.last_line_at = time.monotonic()
        if line:
            LOGGER.debug("%d >> %s", self._child.pid, line)
            self.changed.notify_all()
            if self._on_line(line):
                self._remarks = 0
                self._last_lines.clear()
                self._last_lines.append(line)
                return
            self._last_lines.append(line)
        if self._remarks < FLOOD_RATE * (self.last_line_at - self._remarks_since):
            self._remarks, self._remarks_since = 0, self.last_line_at
        self._remarks += weight
        if self._remarks > FLOOD_LINES and self.last_line_at > self._remarks_since + FLOOD_SECONDS:
            self.end(EngineTerminatedError(f"the engine floods its output{self._last_words()}"))

    def _last_words(self) -> str:
        with self.changed:
            quoted = ", ".join(repr(line[:300]) for line in self._last_lines)
        return f"; its last words were {quoted}" if quoted else ""

    def _wait(self) -> None:
        status = self._child.wait()
        # Kill its children too, or they could keep the pipes open.
        self._kill_group()
        self._lines.put(b"")
        self._reader.join(2)
        self._writer.join(2)
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        self.end(EngineTerminatedError(f"the engine {how}{self._last_words()}"))
        self.returncode.set_result(status)


def _thread(work: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, name="destrier.engine", daemon=True)
    thread.start()
    return thread
