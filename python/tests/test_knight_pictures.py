"""The knight's pictures show what the grid holds."""

import re
from itertools import product
from xml.etree import ElementTree

import pytest

import destrier
from destrier import knight

SQUARE = 40


def elements(grid, tag):
    return list(ElementTree.fromstring(grid.svg()).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def numbers(grid):
    def square(text):
        return tuple(int(float(text.get(axis)) // SQUARE) for axis in "yx")

    return {square(text): int(text.text) for text in elements(grid, "text")}


def drawn_moves(grid):
    moves = []
    for path in elements(grid, "path"):
        if "l" in path.get("d"):
            x, y, *steps = map(int, re.findall(r"-?\d+", path.get("d")))
            for right, down in zip(steps[::2], steps[1::2], strict=True):
                before, x, y = (y // SQUARE, x // SQUARE), x + right, y + down
                moves.append((before, (y // SQUARE, x // SQUARE)))
    return moves


def colours(grid):
    return {
        (int(y) // SQUARE, int(x) // SQUARE): path.get("fill")
        for path in elements(grid, "path")
        for x, y in re.findall(r"M(\d+) (\d+)h", path.get("d"))
    }


def cells(grid, keep):
    squares = product(range(grid.rows), range(grid.cols))
    return {square: grid[square] for square in squares if keep(grid[square])}


@pytest.mark.parametrize(
    "walk",
    [knight.tour(1, 1), knight.tour(5, 7), knight.tour(30, 30), knight.random_walk(9, 6, seed=2)],
)
def test_a_walk_shows_every_number_and_every_move(walk):
    squares = walk.squares()
    ends = squares[1:] + squares[: walk.check().closed]
    assert drawn_moves(walk) == list(zip(squares, ends, strict=False))
    assert numbers(walk) == cells(walk, bool)
    assert elements(walk, "title")[0].text == str(walk.check())


def test_a_board_with_a_side_over_30_has_no_numbers():
    tour = knight.tour(31, 5)
    assert (numbers(tour), len(drawn_moves(tour))) == ({}, 31 * 5 - 1)


def test_a_wrong_walk_is_drawn_as_far_as_it_is_right():
    walk = knight.Walk([[1, 0, 3], [-(2**31), 2**31 - 1, 2]])
    assert drawn_moves(walk) == [((0, 0), (1, 2))]
    assert (list(colours(walk)), numbers(walk)) == ([(0, 2)], cells(walk, bool))
    assert drawn_moves(knight.Walk([[0]])) == []


def test_a_heat_map_has_one_colour_for_each_distance_and_darkens():
    blocked = [(1, 2), (2, 1), (4, 4)]
    table = knight.distances(6, 7, (3, 3), blocked)
    reached, painted = cells(table, lambda moves: moves >= 0), colours(table)
    assert numbers(table) == reached
    assert painted.keys() == {*reached, *blocked} and (0, 0) not in painted

    shades = sorted({(reached.get(square, 99), colour) for square, colour in painted.items()})
    assert len(shades) == len({moves for moves, _ in shades})
    lightness = [sum(bytes.fromhex(colour[1:])) for _, colour in shades]
    assert lightness == sorted(set(lightness), reverse=True)


@pytest.mark.parametrize("rows", [[[0]], [[-1]], [[2**31 - 1, 0, -(2**31)]]])
def test_any_numbers_make_a_heat_map(rows):
    grid = knight.Grid(rows)
    assert numbers(grid) == cells(grid, lambda moves: moves >= 0)


@pytest.mark.parametrize("fill", [knight.tour, knight.distances])
def test_a_picture_has_up_to_a_million_squares(fill):
    assert len(elements(fill(200_000, 5, (0, 0)), "path")) > 200
    with pytest.raises(destrier.Error, match="limit of 1000000") as caught:
        fill(101, 9901, (0, 0)).svg()
    assert caught.value.code == "too_large"


def test_a_notebook_draws_only_small_grids_by_itself():
    small = knight.tour(100, 100)
    assert small._repr_svg_() == small.svg()
    assert knight.tour(100, 101)._repr_svg_() is None


def test_a_walk_shows_its_blocked_squares_as_a_heat_map_does():
    holes = [(0, 0), (2, 3)]
    tour, table = knight.tour(6, 6, (1, 1), blocked=holes), knight.distances(6, 6, (1, 1), holes)
    assert colours(tour) == {square: colours(table)[square] for square in holes}
    assert numbers(tour) == cells(tour, bool) and len(numbers(tour)) == 34
