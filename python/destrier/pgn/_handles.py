"""python-chess's way of reading: one call for each game of an open file."""

from __future__ import annotations

import codecs
import weakref
from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar, overload

from destrier._errors import Error
from destrier.pgn._game import Game
from destrier.pgn._headers import Headers
from destrier.pgn._reader import OnError, Only, Reader
from destrier.pgn._sources import Readable, Stream, encoded
from destrier.pgn._visitors import BaseVisitor

T = TypeVar("T")

_FIRST_PIECE, _LARGEST_PIECE = 16 << 10, 64 << 20
#: The encoding and the language.
_Names = tuple[str | None, str | None]


class _ReadAhead(Stream):
    """Reads ahead in a file, yet leaves its position after the last game that was delivered, so
    that `tell` and `seek` find games again."""

    unpacks = False

    def __init__(self, file: Any, names: _Names, has_warned: bool) -> None:
        super().__init__(weakref.proxy(file), names[0])
        self.names, self.has_warned = names, has_warned
        #: Where the file was left.
        self.left_at = _tell(file)
        self.goes_back = self.left_at is not None and _can_go_back(file)
        self._ahead_at, self._piece = self.left_at, _FIRST_PIECE
        #: The text from where the file was left, and how much of it the library has been given.
        self._unshown, self._given = bytearray(), 0
        self._shown_bytes, self._is_text = 0, False

    def read(self, size: int) -> bytes:
        if not self.goes_back:
            return super().read(size)
        if self._given == len(self._unshown):
            self._look_ahead()
        piece = bytes(self._unshown[self._given : self._given + size])
        self._given += len(piece)
        return piece

    def _look_ahead(self) -> None:
        started = perf_counter()
        try:
            self._file.seek(self._ahead_at)
            piece = self._file.read(self._piece)
            self._ahead_at, turned = self._file.tell(), perf_counter()
        finally:
            self._file.seek(self.left_at)
        # A compressed file goes back by unpacking all over again, so that must become rare.
        if perf_counter() - turned > 2 * (turned - started):
            self._piece = min(2 * self._piece, _LARGEST_PIECE)
        self._is_text = isinstance(piece, str)
        self._unshown += encoded(piece, self._encoding)

    def show(self, passed_bytes: int) -> None:
        """Moves the file on to where the library has come."""
        if self.goes_back:
            passed = self._unshown[: passed_bytes - self._shown_bytes]
            del self._unshown[: len(passed)]
            self._given, self._shown_bytes = self._given - len(passed), passed_bytes
            count = len(passed.decode(errors="surrogateescape") if self._is_text else passed)
            while count > 0 and (piece := self._file.read(count)):
                count -= len(piece)
        self.left_at = _tell(self._file)

    def warn(self) -> None:
        if not self.has_warned:
            self.has_warned = True
            super().warn()


def _tell(file: Any) -> int | None:
    try:
        return int(file.tell())
    except (AttributeError, OSError):
        return None


def _can_go_back(file: Any) -> bool:
    """Whether `seek(tell())` leads back to the very character that is due."""
    try:
        # gzip says that it can seek even in a pipe.
        below = getattr(getattr(file, "buffer", file), "fileobj", None) or file
        if not (file.seekable() and below.seekable()) or isinstance(file, codecs.StreamRecoder):
            return False
        # Only the text files of `io` promise it. Others, such as those of `codecs`, tell the place
        # of the bytes that they have taken, some of which they have not handed on.
        return hasattr(file, "newlines") or not isinstance(file.read(0), str)
    except (AttributeError, OSError):
        return False


_OPEN: weakref.WeakKeyDictionary[Any, tuple[_ReadAhead, Reader]] = weakref.WeakKeyDictionary()


def _reader_of(file: Readable, names: _Names) -> tuple[_ReadAhead, Reader]:
    """The reader of the last call, unless the file has moved or is to be read in another way."""
    known = _OPEN.get(file)
    if known is not None and known[0].left_at == _tell(file):
        if known[0].names == names:
            return known
        if not known[0].goes_back:
            message = "in a file that cannot seek, the encoding and the language cannot change"
            raise Error("invalid_argument", message)
    ahead = _ReadAhead(file, names, has_warned=known is not None and known[0].has_warned)
    reader = Reader(ahead, encoding=names[0], language=names[1])
    if known is not None and names[0] is None:
        reader._share_guess(known[1])
    _OPEN[file] = ahead, reader
    return ahead, reader


def _step(
    file: Readable, step: Callable[[Reader], T], on_error: OnError, only: Only, names: _Names
) -> T:
    if not hasattr(file, "read"):
        raise TypeError(f"this needs an open file, not {type(file).__name__}: use pgn.read")
    ahead, reader = _reader_of(file, names)
    reader._choose(on_error, only)
    try:
        result = step(reader)
    except BaseException as exception:
        if ahead.goes_back and not isinstance(exception, Error):
            # The file still stands before the game, and the next call starts afresh from there.
            ahead.left_at = -1
        else:
            ahead.show(reader._tell())
        raise
    ahead.show(reader._tell())
    return result


@overload
def read_game(
    handle: Readable,
    *,
    on_error: OnError = "raise",
    encoding: str | None = None,
    language: str | None = None,
) -> Game | None: ...
@overload
def read_game(
    handle: Readable,
    *,
    Visitor: Callable[[], BaseVisitor[T]],
    on_error: OnError = "raise",
    encoding: str | None = None,
    language: str | None = None,
) -> T | None: ...
def read_game(
    handle: Readable,
    *,
    Visitor: Callable[[], BaseVisitor[T]] | None = None,
    on_error: OnError = "raise",
    encoding: str | None = None,
    language: str | None = None,
) -> Game | T | None:
    """The next game of an open file, text or binary; None at the end. `read` is faster.

    With `Visitor`, returns what a new one makes of the game. After a `seek`, games and lines are
    counted from there. The other arguments are as for `read`.
    """
    game = _step(handle, Reader._next, on_error, None, (encoding, language))
    return game if game is None or Visitor is None else game.accept(Visitor())


def read_headers(
    handle: Readable,
    *,
    on_error: OnError = "raise",
    encoding: str | None = None,
    language: str | None = None,
) -> Headers | None:
    """The tags of the next game of an open file; None at the end."""
    game = _step(handle, Reader._next, on_error, "tags", (encoding, language))
    return None if game is None else game.headers


def skip_game(
    handle: Readable, *, encoding: str | None = None, language: str | None = None
) -> bool:
    """Passes over the next game of an open file. False at the end."""
    return _step(handle, Reader._skip, "raise", None, (encoding, language))
