"""Rows from PGN."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from destrier import _core
from destrier.arrays._batch import FIELDS, Batch, chosen
from destrier.arrays._boards import Policy
from destrier.pgn import Filter
from destrier.pgn._findings import Counts, warn_of_doubts
from destrier.pgn._reader import OnError
from destrier.pgn._sources import Source, Stream


class Positions(Iterator[Batch]):
    """The batches of a source, from `positions`. After raising a game's fault it goes on with the
    next. It closes a file that it opened at the end, on `close`, or on leaving a `with` block."""

    def __init__(self, stream: Stream, rows: _core.ArrayRows) -> None:
        self._stream, self._rows, self._is_closed = stream, rows, False

    @property
    def skipped(self) -> int:
        """How many faulty games on_error has left out or cut short so far."""
        return self._rows.counts()[0]

    @property
    def counts(self) -> Counts:
        """How many games were left out or doubtful. The reading may be ahead of the batches."""
        return Counts(*self._rows.counts()[1])

    def __next__(self) -> Batch:
        if self._is_closed:
            raise StopIteration
        if (rows := self._rows.next()) is None:
            self.close()
            warn_of_doubts(self.counts)
            raise StopIteration
        return Batch(*rows)

    def close(self) -> None:
        """Ends the batches."""
        self._is_closed = True
        self._stream.close()

    def __enter__(self) -> Positions:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def positions(
    source: Source,
    fields: Iterable[str] = ("planes", "legal", "move"),
    *,
    policy: Policy = "lc0",
    batch_size: int = 4096,
    where: Filter | None = None,
    threads: int = 0,
    flip: bool = False,
    on_error: OnError = "raise",
    encoding: str | None = None,
    language: str | None = None,
) -> Positions:
    """Batches with a row for the position before each main-line move, in the order of the source.

    Args:
        source, encoding, language: As for `pgn.read`.
        fields: Any of `FIELDS`; `Batch` describes them.
        policy: How moves are numbered: "lc0" has 1,858 places, and "alphazero" 4,672.
        batch_size: The rows of a batch. The last may have fewer, as may the one before an error.
        where: Only the games that this filter keeps.
        threads: 0 is every core. The batches are the same for any number.
        flip: Show bitboards and planes from the mover's side: with Black to move, the ranks are
            mirrored and the colours swapped.
        on_error: For a game with a fault: "raise" it, "skip" the game, or "keep" the rows before
            the fault. Variations are not checked.
    """
    names, stream = chosen(fields, FIELDS), Stream(source, encoding, language, where)
    rows = _core.ArrayRows(stream, names, policy, flip, batch_size, threads, on_error)
    return Positions(stream, rows)
