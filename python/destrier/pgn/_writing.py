"""Writing games as text, to open files and to paths."""

from __future__ import annotations

import errno
import io
import os
from collections.abc import Iterable
from typing import IO, Any, TypeVar

from destrier._errors import Error
from destrier._files import replace_when_whole
from destrier.pgn._game import Game
from destrier.pgn._sources import FilePath
from destrier.pgn._visitors import BaseVisitor

T = TypeVar("T")


class _Exporter(BaseVisitor[T]):
    def __init__(
        self,
        *,
        columns: int | None = 80,
        headers: bool = True,
        comments: bool = True,
        variations: bool = True,
        language: str | None = None,
    ) -> None:
        if columns is not None and columns < 79:
            raise Error("invalid_argument", "columns is 80, or None for lines of any length")
        parts = {"headers": headers, "comments": comments, "variations": variations}
        self._options: dict[str, Any] = {"wrap": columns is not None, "language": language, **parts}
        self._games: list[str] = []


class StringExporter(_Exporter[str]):
    """`game.accept(StringExporter())` is `game.export()`. Used again, it adds to its text."""

    def _visit(self, game: Game) -> None:
        self._games.append(game.export(**self._options))

    def result(self) -> str:
        return "\n\n".join(self._games)

    __str__ = result


class FileExporter(_Exporter[int]):
    """`game.accept(FileExporter(file))` writes the game and an empty line, and returns how many
    characters that was. A binary file gets UTF-8. The options are those of StringExporter."""

    def __init__(self, handle: IO[str] | IO[bytes], **options: Any) -> None:
        super().__init__(**options)
        self._handle: Any = handle
        self._is_binary = isinstance(handle, io.RawIOBase | io.BufferedIOBase)
        self._written = 0

    def _visit(self, game: Game) -> None:
        text = game.export(**self._options) + "\n\n"
        try:
            self._write(text)
        except TypeError:
            # A file of another class shows only by this error whether it takes text or bytes.
            self._is_binary = not self._is_binary
            self._write(text)
        self._written = len(text)

    def _write(self, text: str) -> None:
        if not self._is_binary:
            self._handle.write(text)
            return
        rest = text.encode()
        while rest:
            count = self._handle.write(rest)
            if count is None and isinstance(self._handle, io.RawIOBase):
                raise BlockingIOError(errno.EAGAIN, "the file cannot take the game without waiting")
            if type(count) is not int:
                return
            if count <= 0:
                raise OSError(errno.EIO, "the file takes no more bytes")
            rest = rest[count:]

    def result(self) -> int:
        return self._written


def write(
    games: Game | Iterable[Game],
    target: FilePath | IO[str] | IO[bytes],
    *,
    language: str | None = None,
) -> int:
    """Writes games in export format, to an open file or as UTF-8 to a path. Returns how many.

    A path gets its new contents only when all is written, so the games may be read from it. It
    keeps its mode, owner and links. If it was not UTF-8, and was not read with `encoding=`, the old
    file is kept as NAME.1.bak. `language` names the piece letters, such as "de".
    """
    if not isinstance(target, str | os.PathLike):
        exporter = FileExporter(target, language=language)
        return sum(
            game.accept(exporter) > 0 for game in ([games] if isinstance(games, Game) else games)
        )
    with replace_when_whole(target, is_book=False) as file:
        return write(games, file, language=language)
