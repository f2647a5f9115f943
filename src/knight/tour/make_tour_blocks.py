"""Finds the small knight's paths from which every tour is put together.

    python3 src/knight/tour/make_tour_blocks.py > src/knight/tour/blocks.rs

The output is always the same, and must stay so: it decides which tour the library gives.
src/knight/tour/mod.rs explains how the blocks fit together.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise, product
from random import Random

Square = tuple[int, int]
Path = list[Square]
Block = tuple[int, int, Path | None]

#: The same order as MOVES in src/knight/board.rs.
MOVES = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
#: The sides that a block of a board at least 5 wide can have.
SIDES = range(5, 12)


class OutOfPatience(Exception):
    """A search that starts badly rarely recovers, so it is better begun again."""


class Search:
    """Backtracking for a path over all `squares`, which tries the most hemmed-in square first."""

    def __init__(
        self, squares: set[Square], end: Square | None, accept: Callable[[Path], bool]
    ) -> None:
        self.end, self.accept = end, accept
        self.neighbours = {
            (row, col): {(row + down, col + right) for down, right in MOVES} & squares
            for row, col in squares
        }
        self.patience = 0
        self.tie_break: dict[Square, float] = {}

    def path_from(self, start: Square) -> Path | None:
        """None if there is no such path: patience grows until a search runs to its end."""
        attempt = 0
        while True:
            # Python promises that `random()` gives the same numbers for a seed in every version.
            dice = Random(attempt)
            self.tie_break = {square: dice.random() for square in sorted(self.neighbours)}
            self.patience = 300 << attempt // 16
            try:
                return self.extend([start], self.neighbours.keys() - {start})
            except OutOfPatience:
                attempt += 1

    def extend(self, path: Path, free: set[Square]) -> Path | None:
        if not free:
            return path if self.accept(path) else None
        self.patience -= 1
        if self.patience < 0:
            raise OutOfPatience
        if self.is_hopeless(path[-1], free):
            return None

        def rank(square: Square) -> tuple[int, float]:
            return len(self.neighbours[square] & free), self.tie_break[square]

        for square in sorted(self.neighbours[path[-1]] & free, key=rank):
            if square == self.end and len(free) > 1:
                continue
            if found := self.extend([*path, square], free - {square}):
                return found
        return None

    def is_hopeless(self, head: Square, free: set[Square]) -> bool:
        """A square with one way in and none out must be the last, and only one can be."""
        usable = free | {head}
        last = {square for square in free if len(self.neighbours[square] & usable) < 2}
        return len(last if self.end is None else last | {self.end}) > 1


def rectangle(rows: int, cols: int) -> set[Square]:
    return set(product(range(rows), range(cols)))


def can_grow(rows: int, cols: int, path: Path) -> bool:
    """Whether the path has the corner moves that branches replace, on each side that may grow."""
    moves = {frozenset(move) for move in pairwise(path)}

    def count_moves(inward: Square, corners: list[Square]) -> int:
        def reach(at: int, step: int) -> int:
            return at + step if at == 0 else at - step

        return sum(
            frozenset([(row, col), (reach(row, inward[0]), reach(col, inward[1]))]) in moves
            for row, col in corners
        )

    ends = [count_moves((2, 1), [(0, col), (rows - 1, col)]) for col in (0, cols - 1)]
    flanks = [count_moves((1, 2), [(row, 0), (row, cols - 1)]) for row in (0, rows - 1)]
    if rows == 3:
        return cols < 9 or min(ends) > 0
    if rows == 4:
        return cols < 6 or min(ends) == 2
    return rows == 1 or min(ends + flanks) > 0


def open_roots() -> Iterator[Block]:
    """A tour from each start in the top left quarter, for the shapes with no closed tour."""
    narrow = [(1, 1), *product([3], [4, 7, 8, 9, 11]), *product([4], range(5, 9))]
    odd = [(rows, cols) for rows, cols in product(SIDES[::2], repeat=2) if rows <= cols]
    for rows, cols in narrow + odd:
        search = Search(rectangle(rows, cols), None, partial(can_grow, rows, cols))
        for row, col in sorted(rectangle((rows + 1) // 2, (cols + 1) // 2)):
            wrong_colour = rows * cols % 2 == 1 and (row + col) % 2 == 1
            if not wrong_colour and (rows, row) != (4, 1):
                yield rows, cols, search.path_from((row, col))


def closed_roots() -> Iterator[Block]:
    """A tour that comes back to its start, for each shape that has one."""
    for rows, cols in [(3, 10), (3, 12), *product(SIDES, repeat=2)]:
        if rows <= cols and rows * cols % 2 == 0:
            path = Search(rectangle(rows, cols), (2, 1), lambda _: True).path_from((0, 0))
            yield rows, cols, path and [*path, (0, 0)]


def branches() -> Iterator[Block]:
    """Paths that can replace the move from (0, -1) to (2, -2) in a block to their left."""
    for rows, cols in [(3, 4), *product(SIDES, [6, 8, 10])]:
        yield rows, cols, Search(rectangle(rows, cols), (1, 0), lambda _: True).path_from((2, 0))
        if rows == 3:
            # Four rows allow no such path. This covers half, and its mirror image the rest.
            yield 4, 3, [(1, 1), (3, 2), (2, 0), (0, 1), (2, 2), (3, 0)]


def print_table(name: str, comment: str, blocks: Iterator[Block]) -> None:
    print(f"\n/// {comment}\n#[rustfmt::skip]\npub static {name}: &[Block] = &[")
    for rows, cols, path in blocks:
        if path is not None:
            steps = ((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path))
            moves = "".join(str(MOVES.index(step)) for step in steps)
            print(f'    Block::new({rows}, {cols}, {path[0]}, b"{moves}"),')
    print("];")


if __name__ == "__main__":
    print("//! Written by `make_tour_blocks.py`. Each table is sorted by shape and start.")
    print("\nuse super::block::Block;")
    print_table("OPEN_ROOTS", "Tours from the top left quarter of a block.", open_roots())
    print_table("CLOSED_ROOTS", "Tours whose last move returns to the start.", closed_roots())
    print_table("BRANCHES", "Paths that join a block on their left.", branches())
