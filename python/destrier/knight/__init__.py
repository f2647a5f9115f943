"""Knight puzzles on any rectangle: distances, tours and random walks.

A square is (row, column), counted from 0 at the top left. As an argument it may also be a name as
on a chess board, where "a1" is the bottom left.

>>> from destrier import knight
>>> knight.distance(8, 8, (0, 0), (7, 7))
6
>>> print(knight.tour(3, 4, (0, 0)))
 1  4  7 10
12  9  2  5
 3  6 11  8
"""

from collections.abc import Callable, Iterable, Iterator
from struct import iter_unpack
from typing import Any, SupportsIndex

from destrier import _core
from destrier._errors import Error
from destrier.knight._arguments import Place, Square, mask, one_or_more_squares
from destrier.knight._grids import Distances, Grid, Verdict, Walk

__all__ = [
    "Distances",
    "Grid",
    "Square",
    "Verdict",
    "Walk",
    "check",
    "count_paths",
    "count_tours",
    "distance",
    "distances",
    "endless_distance",
    "has_tour",
    "parse_square",
    "path",
    "random_walk",
    "square_name",
    "tour",
    "tours",
    "walk_lengths",
    "why_no_tour",
]


def parse_square(rows: int, cols: int, name: str) -> Square:
    """The row and column of a name such as "a1". The columns after z are aa, ab and so on."""
    return _core.knight_square((rows, cols), name, True)


def square_name(rows: int, cols: int, square: Square) -> str:
    """A square's name as on a chess board, where "a1" is the bottom left."""
    return _core.knight_square_name((rows, cols), square)


def distance(rows: int, cols: int, start: Place, goal: Place, blocked: Any = None) -> int | None:
    """The fewest moves between two squares, or None if there is no way.

    `blocked` is as for `distances`. Without it, this takes constant time.
    """
    return _core.knight_distance((rows, cols), start, goal, mask((rows, cols), blocked))


def endless_distance(start: Square, goal: Square) -> int:
    """The fewest moves between two squares of a board with no edge. They may be negative."""
    return _core.knight_endless_distance(start, goal)


def distances(
    rows: int, cols: int, start: Place | Iterable[Place], blocked: Any = None
) -> Distances:
    """The fewest moves to every square, or -1 where there is no way.

    `start` is a square, or several, of which the nearest counts. `blocked` is where the knight may
    not land: squares, or a mask of the board's shape that is true there.
    """
    board = rows, cols
    starts, flags = one_or_more_squares(start), mask(board, blocked)
    return Distances._holding(board, _core.knight_distances(board, starts, flags), flags)


def path(
    rows: int, cols: int, start: Place, goal: Place, blocked: Any = None
) -> list[Square] | None:
    """The squares of a shortest way, with both ends, or None if the goal is blocked or cut off."""
    numbers = _core.knight_path((rows, cols), start, goal, mask((rows, cols), blocked))
    return list(iter_unpack("ii", numbers)) or None


def count_paths(rows: int, cols: int, start: Place, goal: Place, blocked: Any = None) -> int:
    """How many shortest ways there are; 0 if there is none. The count must fit in 128 bits."""
    return _core.knight_count_paths((rows, cols), start, goal, mask((rows, cols), blocked))


def why_no_tour(
    rows: int,
    cols: int,
    start: Place | None = None,
    closed: bool = False,
    blocked: Any = None,
    *,
    end: Place | None = None,
) -> Error | None:
    """None if there is such a tour, or else the error "no_tour" that `tour` would raise.

    With nothing blocked, and at most one of `start` and `end`, this takes constant time. Otherwise
    it searches as `tour` does, and may raise "undecided".
    """
    try:
        _core.knight_require_tour((rows, cols), (start, end), closed, mask((rows, cols), blocked))
    except Error as error:
        if error.code != "no_tour":
            raise
        return error.with_traceback(None)
    return None


def has_tour(
    rows: int,
    cols: int,
    start: Place | None = None,
    closed: bool = False,
    blocked: Any = None,
    *,
    end: Place | None = None,
) -> bool:
    """Whether there is such a tour. The cost is that of `why_no_tour`."""
    return why_no_tour(rows, cols, start, closed, blocked, end=end) is None


def tour(
    rows: int,
    cols: int,
    start: Place | None = None,
    closed: bool = False,
    blocked: Any = None,
    *,
    end: Place | None = None,
    seed: int | None = None,
    budget: int = 0,
    progress: Callable[[int, int], object] | None = None,
) -> Walk:
    """A tour of every square that is not blocked. `closed` makes it end a move from its start.

    Without `start` it begins on any square that has a tour: (0, 0), if that has one. `end` is its
    last square, and `blocked` is as for `distances`. A `seed`, from 0 to 2**64 - 1, picks a tour
    at random. Raises an Error with the code "no_tour", and the reason, if there is none.

    With nothing blocked, no end and no seed, the tour is the same in every release. Any other is
    searched for, and the code is "undecided" if `budget` steps are too few; 0 means the usual
    number. Up to 64 free squares, and strips up to 4 wide, are always decided.
    `progress(steps, budget)` stops the search by raising, as does Ctrl-C; its `budget` is 0 while
    the search has no limit.
    """
    board = rows, cols
    flags = mask(board, blocked)
    numbers = _core.knight_tour(board, (start, end), closed, flags, seed, budget, progress)
    walk = Walk._holding(board, numbers, flags)
    walk.seed = seed
    return walk


def tours(
    rows: int,
    cols: int,
    start: Place | None = None,
    closed: bool = False,
    blocked: Any = None,
    *,
    end: Place | None = None,
) -> Iterator[Walk]:
    """Every tour that `count_tours` counts, each found when it is asked for. Up to 64 free squares.

    >>> [tour["a1"] for tour in tours(3, 4, "a3")]
    [3, 3]
    """
    board = rows, cols
    flags = mask(board, blocked)
    grids = _core.KnightTours(board, (start, end), closed, flags)
    return (Walk._holding(board, numbers, flags) for numbers in grids)


def check(grid: Iterable[Iterable[SupportsIndex]], blocked: Any = None) -> Verdict:
    """Judges rows of numbers in which a walk counts from 1, and unvisited squares are 0.

    `blocked` is as for `distances`. A Walk knows its own blocked squares, unless others are given.
    """
    return (grid if isinstance(grid, Walk) and blocked is None else Walk(grid, blocked)).check()


def count_tours(
    rows: int,
    cols: int,
    closed: bool = False,
    start: Place | None = None,
    blocked: Any = None,
    threads: int = 0,
    *,
    end: Place | None = None,
    memory_limit: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> int:
    """Exactly how many tours there are: all, or those from `start`, or to `end`.

    `blocked` is as for `distances`. A tour is a numbering of the squares, so a path and its
    reverse are two. With `closed` it is a cycle, which has no start and no direction; given both
    `start` and `end`, it must have the move between them.

    `threads=0` means every core. `memory_limit` is in bytes, and None means 4 GiB.
    `progress(done, total)` counts squares, and stops the call by raising, as does Ctrl-C.

    Raises an Error with the code "too_large", and the reason, if the board is out of reach or the
    count does not fit in 128 bits.

    >>> count_tours(5, 6), count_tours(5, 6, closed=True)
    (37568, 8)
    """
    # `tour` has the start in this place, and a square would pass for true.
    if isinstance(closed, tuple | list):
        raise TypeError(f"the third argument is closed: for a start, write start={closed!r}")
    board = rows, cols
    ends, flags = (start, end), mask(board, blocked)
    return _core.knight_count_tours(board, closed, ends, flags, threads, memory_limit, progress)


def random_walk(
    rows: int,
    cols: int,
    start: Place = (0, 0),
    seed: int | None = None,
    *,
    warnsdorff: bool = False,
) -> Walk:
    """A walk to unvisited squares, each with the same chance, until the knight is stuck.

    With `warnsdorff` it goes to a square with the fewest onward moves, and chance only breaks
    ties. A seed, from 0 to 2**64 - 1, gives the same walk on every machine and in every release.
    """
    numbers, seed = _core.knight_random_walk((rows, cols), start, seed, warnsdorff)
    walk = Walk._holding((rows, cols), numbers)
    walk.seed = seed
    return walk


def walk_lengths(
    count: int,
    seed: int | None = None,
    threads: int = 0,
    *,
    start: Place = (0, 0),
    warnsdorff: bool = False,
    progress: Callable[[int, int], object] | None = None,
) -> list[int]:
    """How many of `count` random walks on 8 × 8 visit each number of squares, from 0 to 64.

    A seed gives the same list whatever `threads` is; 0 means every core. `progress(done, total)`
    is called now and then, and stops the call by raising, as does Ctrl-C.
    """
    return _core.knight_walk_lengths(count, seed, threads, start, warnsdorff, progress)
