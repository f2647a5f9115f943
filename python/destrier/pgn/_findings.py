"""What a reading has left out or doubted."""

from __future__ import annotations

import pickle
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple, overload

from destrier._errors import Error, warn

_PACK = 1000


class GameWarning(UserWarning):
    """Games were used that may not be what their authors meant, or a column of a table is empty."""


class Counts(NamedTuple):
    """How many games were left out or doubtful."""

    #: Games that `where` did not want.
    unwanted: int = 0
    #: Games that a Filter dropped because they add nothing to an earlier one.
    duplicates: int = 0
    #: Wanted games with a fault.
    faulty: int = 0
    #: Wanted games with a warning and no fault.
    warned: int = 0


def warn_of_doubts(counts: Counts) -> None:
    """For a result that does not show each game's own warnings."""
    if counts.warned:
        games = "1 game" if counts.warned == 1 else f"{counts.warned} games"
        warn(f"{games} had warnings, which pgn.check lists", GameWarning)


class Findings(Sequence[Error]):
    """Faults or warnings in their order, like a list that cannot be changed. A damaged archive may
    have millions, so they are kept compressed, a thousand at a time."""

    def __init__(self, *parts: Sequence[Error]) -> None:
        self._packs: list[bytes] = []
        self._last: list[Error] = []
        #: The pack that was used last, and its number.
        self._open: tuple[int, list[Error]] = (-1, [])
        for part in parts:
            # So a sum of many reports unpacks each finding once, and not once for each report.
            if not self and isinstance(part, Findings):
                self._packs, self._last = part._packs.copy(), part._last.copy()
                continue
            for finding in part:
                self._append(finding)

    def _append(self, finding: Error) -> None:
        self._last.append(finding)
        if len(self._last) == _PACK:
            self._packs.append(zlib.compress(pickle.dumps(self._last), 1))
            self._last = []

    def _or_list(self) -> Sequence[Error]:
        return self if self._packs else self._last

    def __len__(self) -> int:
        return len(self._packs) * _PACK + len(self._last)

    @overload
    def __getitem__(self, index: int) -> Error: ...
    @overload
    def __getitem__(self, index: slice) -> list[Error]: ...
    def __getitem__(self, index: int | slice) -> Error | list[Error]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        pack, place = divmod(range(len(self))[index], _PACK)
        if pack == len(self._packs):
            return self._last[place]
        opened = self._open
        if opened[0] != pack:
            opened = self._open = pack, pickle.loads(zlib.decompress(self._packs[pack]))
        return opened[1][place]

    def __iter__(self) -> Iterator[Error]:
        return map(self.__getitem__, range(len(self)))

    def __add__(self, other: Sequence[Error]) -> Findings:
        return Findings(self, other)

    def __radd__(self, other: Sequence[Error]) -> Findings:
        return Findings(other, self)

    def __repr__(self) -> str:
        return f"<{len(self)} findings>"
