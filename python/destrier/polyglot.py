"""Opening books in the Polyglot format: looking moves up, and building a book from PGN.

with polyglot.open_reader("book.bin") as book:
    board.push(book.weighted_choice(board).move)
"""

from __future__ import annotations

import contextlib
import functools
import itertools
import operator
import os
import random as _random
from collections.abc import Callable, Container, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from destrier import _core
from destrier._any_board import AnyBoard, AnyMove
from destrier._errors import DamagedBookError, Error
from destrier._files import replace_when_whole

if TYPE_CHECKING:
    from destrier.pgn import Counts, Filter
    from destrier.pgn._archives import Progress
    from destrier.pgn._sources import Source

__all__ = [
    "BuildReport",
    "DamagedBookError",
    "Entry",
    "MemoryMappedReader",
    "build",
    "open_reader",
    "zobrist_hash",
]

BookPath: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]

#: A book of this size is kept after it is closed, since many bots open theirs for every move.
_LARGE_BYTES = 1 << 22


class Entry(NamedTuple):
    """One move of one position. `raw_move` is the move's bits, as the book has them."""

    key: int
    raw_move: int
    weight: int
    learn: int
    move: AnyMove


def zobrist_hash(board: AnyBoard) -> int:
    """The key under which books keep a board's position."""
    return _core.book_key(board)


class MemoryMappedReader:
    """An open book, which is also the sequence of all its entries.

    The name is python-chess's. The file is read and checked whole, so a later change to it does
    no harm. Wherever a method takes a board, it also takes a key; moves are then given as they
    are stored, with castling as the king's move onto its rook.
    """

    _move: Callable[..., AnyMove] = _core.Move

    def __init__(self, filename: BookPath) -> None:
        path = Path(os.fsdecode(filename))
        facts = path.stat()
        version = facts.st_dev, facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns
        read = _read_large if facts.st_size >= _LARGE_BYTES else _read
        self._open_book: _core.Book | None = read(path, version)

    def close(self) -> None:
        """Lets go of the book."""
        self._open_book = None

    def __enter__(self) -> MemoryMappedReader:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __len__(self) -> int:
        return len(self._book)

    def __getitem__(self, index: int) -> Entry:
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"the book has {len(self)} entries")
        return self._entry(self._book.get(index % len(self)))

    def __iter__(self) -> Iterator[Entry]:
        return map(self.__getitem__, range(len(self)))

    def __contains__(self, entry: Entry) -> bool:
        return entry in self.find_all(entry.key, minimum_weight=entry.weight)

    def bisect_key_left(self, key: int) -> int:
        """How many entries have a lower key."""
        return self._book.entries_before(max(key, 0)) if key < 1 << 64 else len(self)

    def find_all(
        self,
        board: AnyBoard | int,
        *,
        minimum_weight: int = 1,
        exclude_moves: Container[AnyMove] = (),
    ) -> Iterator[Entry]:
        """The entries for a position whose moves are legal, in the book's order."""
        if hasattr(board, "__index__"):
            found = self._book.entries_of(board) if 0 <= board < 1 << 64 else []
        else:
            found = self._book.moves(board)
        entries = map(self._entry, found)
        return (
            it for it in entries if it.weight >= minimum_weight and it.move not in exclude_moves
        )

    def get(
        self,
        board: AnyBoard | int,
        default: Entry | None = None,
        *,
        minimum_weight: int = 1,
        exclude_moves: Container[AnyMove] = (),
    ) -> Entry | None:
        """The first entry with the highest weight, or `default`."""
        entries = self.find_all(board, minimum_weight=minimum_weight, exclude_moves=exclude_moves)
        return max(entries, key=lambda entry: entry.weight, default=default)

    def find(
        self,
        board: AnyBoard | int,
        *,
        minimum_weight: int = 1,
        exclude_moves: Container[AnyMove] = (),
    ) -> Entry:
        """As `get`, but raises `IndexError` if there is none."""
        return _found(self.get(board, minimum_weight=minimum_weight, exclude_moves=exclude_moves))

    def choice(
        self,
        board: AnyBoard | int,
        *,
        minimum_weight: int = 1,
        exclude_moves: Container[AnyMove] = (),
        random: _random.Random | None = None,
    ) -> Entry:
        """Any of the entries, with equal chances. Raises `IndexError` if there is none."""
        entries = self.find_all(board, minimum_weight=minimum_weight, exclude_moves=exclude_moves)
        # A draw for each entry, so that a seed gives the move that it gives in python-chess.
        chosen = next(entries, None)
        for count, entry in enumerate(entries, 1):
            if (random or _random).randint(0, count) == count:
                chosen = entry
        return _found(chosen)

    def weighted_choice(
        self,
        board: AnyBoard | int,
        *,
        exclude_moves: Container[AnyMove] = (),
        random: _random.Random | None = None,
    ) -> Entry:
        """As `choice`, with chances in proportion to the weights."""
        entries = list(self.find_all(board, exclude_moves=exclude_moves))
        sums = list(itertools.accumulate(entry.weight for entry in entries))
        point = (random or _random).randint(0, sums[-1] - 1) if sums else 0
        return _found(
            next((it for it, end in zip(entries, sums, strict=True) if point < end), None)
        )

    @property
    def _book(self) -> _core.Book:
        if (book := self._open_book) is None:
            raise Error("invalid_argument", "the book is closed")
        return book

    def _entry(self, fields: Any) -> Entry:
        key, raw_move, weight, learn, move = fields
        return Entry(key, raw_move, weight, learn, type(self)._move(*move))


def _found(entry: Entry | None) -> Entry:
    if entry is None:
        raise IndexError("the book has no move for this position")
    return entry


def _read(path: Path, version: object) -> _core.Book:
    with path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        data = file.read(size + 1)
    if len(data) > size:
        raise DamagedBookError("io", f"{str(path)!r} is no regular file, or is still growing")
    try:
        return _core.Book(data)
    except DamagedBookError as error:
        raise DamagedBookError(error.code, f"{str(path)!r}: {error}") from None


_read_large = functools.lru_cache(maxsize=4)(_read)


def open_reader(path: BookPath) -> MemoryMappedReader:
    """Opens a book. One that is cut short, out of order or no book raises `DamagedBookError`."""
    return MemoryMappedReader(path)


class _Built(NamedTuple):
    games: int
    entries: int
    errors: Sequence[Error]


class BuildReport(_Built):
    """How many games were counted and entries written, and the fault of each game skipped."""

    #: How many games were left out or doubtful.
    counts: Counts | None = None


def build(
    source: Source,
    path: str | os.PathLike[str],
    plies: int = 20,
    min_games: int = 3,
    *,
    where: Filter | None = None,
    on_error: Literal["raise", "skip"] = "raise",
    threads: int = 0,
    progress: Progress | None = None,
    encoding: str | None = None,
    language: str | None = None,
) -> BuildReport:
    """Builds a book from the main lines of games. `path` is replaced only when all is written.

    A move's weight is twice the mover's wins, plus the draws and unknown results. A move that
    always lost is left out.

    Args:
        source, where, encoding, language: As for `pgn.read`.
        plies: How many moves of each game are taken, counting both sides'.
        min_games: In how many games a move must have been played.
        on_error: For a game with a fault: "raise" it, or "skip" the game and list it in `errors`.
        threads, progress: As for `pgn.check`.
    """
    # Those who only look moves up need not wait for these.
    from destrier.pgn._archives import in_file_bytes
    from destrier.pgn._findings import Counts, Findings, warn_of_doubts
    from destrier.pgn._sources import Stream

    if isinstance(source, str | os.PathLike) and _is_same_file(source, path):
        raise Error("invalid_argument", "the book would replace the games that it is built from")
    stream, errors = Stream(source, encoding, language, where), Findings()
    with contextlib.closing(stream), replace_when_whole(path) as file:
        tell = in_file_bytes(progress, stream)
        data, games, counts = _core.build_book(
            stream, plies, min_games, on_error, threads, tell, errors
        )
        file.write(data)
    report = BuildReport(games, len(data) // 16, errors._or_list())
    report.counts = Counts(*counts)
    warn_of_doubts(report.counts)
    return report


def _is_same_file(a: BookPath, b: BookPath) -> bool:
    with contextlib.suppress(OSError, ValueError):
        return Path(os.fsdecode(a)).samefile(os.fsdecode(b))
    return False
