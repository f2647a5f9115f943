"""A number for each square of a board, and what it says about a walk."""

import operator
import sys
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeVar, overload

from destrier import _core
from destrier._errors import Error
from destrier.knight._arguments import Place, Shape, Square, mask

G = TypeVar("G", bound="Grid")

#: A notebook draws grids up to this size by itself, and `repr` lists them.
_SHOWN_SQUARES = 10_000


class Grid:
    """An int32 for each square of a board.

    `grid[row, col]` and `grid["a1"]` are numbers, and `grid[row]` is a list. `numpy.asarray(grid)`
    shares its memory.
    """

    __module__ = "destrier.knight"
    _blocked: bytes | None = None

    def __init__(self, rows: Iterable[Iterable[SupportsIndex]], blocked: Any = None) -> None:
        """Copies a list of lists, an array or another grid. `blocked` is as for `distances`."""
        lines = [_int32s(row) for row in (rows.tolist() if hasattr(rows, "tolist") else rows)]
        self._shape = len(lines), len(lines[0]) if lines else 0
        if any(len(line) != self.cols for line in lines):
            raise Error("invalid_argument", "the rows of a grid must all have the same length")
        _core.knight_area(self._shape)
        self._bytes = bytearray().join(lines)
        if blocked is None and isinstance(rows, Grid):
            blocked = rows._blocked
        self._blocked = mask(self._shape, blocked)

    @classmethod
    def _holding(cls: type[G], board: Shape, numbers: bytearray, blocked: bytes | None = None) -> G:
        grid = cls.__new__(cls)
        grid._shape, grid._bytes = (operator.index(board[0]), operator.index(board[1])), numbers
        grid._blocked = blocked
        return grid

    def _numbers(self) -> memoryview:
        return memoryview(self._bytes).cast("i")

    @property
    def shape(self) -> Shape:
        """(rows, cols)."""
        return self._shape

    @property
    def rows(self) -> int:
        return self._shape[0]

    @property
    def cols(self) -> int:
        return self._shape[1]

    def tolist(self) -> list[list[int]]:
        """A list of rows."""
        return list(self)

    def __len__(self) -> int:
        return self.rows

    def __iter__(self) -> Iterator[list[int]]:
        return (self[row] for row in range(self.rows))

    @overload
    def __getitem__(self, at: SupportsIndex) -> list[int]: ...
    @overload
    def __getitem__(self, at: Place) -> int: ...
    def __getitem__(self, at: SupportsIndex | Place) -> list[int] | int:
        if isinstance(at, tuple | str):
            row, col = _core.knight_square(self._shape, at, False)
            return self._numbers()[_place(row, self.rows) * self.cols + _place(col, self.cols)]
        first = _place(operator.index(at), self.rows) * self.cols
        return self._numbers()[first : first + self.cols].tolist()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return (self._shape, self._bytes) == (other._shape, other._bytes)

    @property
    def __array_interface__(self) -> dict[str, Any]:
        order = "<" if sys.byteorder == "little" else ">"
        return {"version": 3, "shape": self._shape, "typestr": f"{order}i4", "data": self._bytes}

    def __buffer__(self, flags: int) -> memoryview:
        return memoryview(self._bytes).cast("i", self._shape)

    def __str__(self) -> str:
        width = max(len(str(extreme(self._numbers()))) for extreme in (min, max))
        return "\n".join(" ".join(f"{number:{width}}" for number in row) for row in self)

    def __repr__(self) -> str:
        if self.rows * self.cols > _SHOWN_SQUARES:
            return f"<{type(self).__name__} of {self.rows} × {self.cols}>"
        return f"{type(self).__name__}({self.tolist()})"

    def svg(self) -> str:
        """A heat map of the numbers. Up to a million squares can be drawn."""
        return self._draw()

    def _draw(self, is_walk: bool = False) -> str:
        return _core.knight_svg(self._shape, bytes(self._bytes), is_walk, self._blocked)

    def _repr_svg_(self) -> str | None:
        return self.svg() if self.rows * self.cols <= _SHOWN_SQUARES else None


def _int32s(row: Iterable[SupportsIndex]) -> "array[int]":
    try:
        return array("i", map(operator.index, row))
    except OverflowError:
        raise Error("invalid_argument", "the numbers of a grid must fit 32 bits") from None
    except TypeError:
        raise TypeError("a grid must be rows of integers") from None


def _place(index: int, count: int) -> int:
    """A negative index counts from the end, as in a list."""
    if not -count <= index < count:
        raise IndexError("the square is off the grid")
    return index % count


class Distances(Grid):
    """The fewest moves to each square, or -1 where there is no way."""

    __module__ = "destrier.knight"


@dataclass(frozen=True)
class Verdict:
    """What `check` found. `str` gives it in words. It is neither true nor false: ask it which.

    Attributes:
        kind: For a valid walk "closed_tour", "open_tour", "stuck" or "unfinished"; for a wrong
            one "missing_number", "repeated_number", "not_a_move", "negative_number" or
            "blocked_square".
        valid: Whether every step is right. The walk need not be complete.
        length: How many steps are right, counting the start.
        square: The square at fault, or else the last right one; None if there is neither.
        message: The sentence.
    """

    __module__ = "destrier.knight"

    kind: str
    valid: bool
    length: int
    square: Square | None
    message: str

    @property
    def complete(self) -> bool:
        """Whether it is a tour: valid, and on every square that is not blocked."""
        return self.kind in ("closed_tour", "open_tour")

    @property
    def closed(self) -> bool:
        """Whether it is a tour that ends a move from its start."""
        return self.kind == "closed_tour"

    @property
    def stuck(self) -> bool:
        """Whether it is valid and squares are left, but none is in reach."""
        return self.kind == "stuck"

    @property
    def wrong_step(self) -> int | None:
        """The number of the first step that is wrong, or None."""
        return None if self.valid else self.length + 1

    def __bool__(self) -> bool:
        raise TypeError("a right walk may be unfinished: ask a verdict for .valid or .complete")

    def __str__(self) -> str:
        return self.message


class Walk(Grid):
    """The squares of a walk or a tour, numbered from 1, with 0 where the knight has not been."""

    __module__ = "destrier.knight"

    #: The seed that repeats a random walk or tour; otherwise None.
    seed: int | None = None

    def check(self) -> Verdict:
        """Whether it is valid, and how it ends."""
        return Verdict(*_core.knight_check(self._shape, bytes(self._bytes), self._blocked))

    @property
    def length(self) -> int:
        """How many squares it visits, so far as it is right."""
        return self.check().length

    def squares(self) -> list[Square]:
        """Those squares, in order."""
        steps = [(0, 0)] * self.length
        for index, number in enumerate(self._numbers()):
            if 0 < number <= len(steps):
                steps[number - 1] = divmod(index, self.cols)
        return steps

    def __repr__(self) -> str:
        if not any(self._blocked or ()) or self.rows * self.cols > _SHOWN_SQUARES:
            return super().__repr__()
        holes = [divmod(index, self.cols) for index, flag in enumerate(self._blocked or ()) if flag]
        return f"{type(self).__name__}({self.tolist()}, blocked={holes})"

    def svg(self) -> str:
        """The walk as a line, with any square at fault in red. Up to a million squares."""
        return self._draw(is_walk=True)
