"""`knight.count_tours`. The Rust tests compare the counts with brute force."""

from collections import Counter
from itertools import combinations

import pytest

import destrier
from destrier import knight


def join(ends, a, b):
    """Adds an edge. `ends` maps a path's end to its other end, and an inner square to None."""
    far_a, far_b = ends.get(a, a), ends.get(b, b)
    if far_b is None or far_a == b:
        return False
    ends.update({a: None, b: None})
    ends.update({far_a: far_b, far_b: far_a})
    return True


def closed_tours(rows, cols):
    """Counts with Python's own integers, which cannot overflow.

    The first square has two neighbours, so a closed tour is a path from one of them to the other.
    Each is given a partner outside the board, and the two partners must end up on one path.
    """
    squares = [(row, col) for row in range(rows) for col in range(cols)][1:]
    first = {(1, 2): "in", "in": (1, 2), (2, 1): "out", "out": (2, 1)}
    layer = Counter({frozenset(first.items()): 1})
    for place, here in enumerate(squares):
        ahead = [to for to in squares[place:] if abs((to[0] - here[0]) * (to[1] - here[1])) == 2]
        old, layer = layer, Counter()
        for state, ways in old.items():
            far = dict(state).get(here, here)
            for chosen in combinations(ahead, {None: 0, here: 2}.get(far, 1)):
                ends = dict(state)
                if all(join(ends, here, to) for to in chosen):
                    del ends[here]
                    layer[frozenset(ends.items())] += ways
    return layer.total()


def test_a_count_past_64_bits_is_exact():
    assert closed_tours(12, 3) == 176
    assert knight.count_tours(3, 48, closed=True) == closed_tours(48, 3) > 2**64


def test_a_start_is_a_row_and_a_column():
    counts = [[knight.count_tours(3, 4, start=(row, col)) for col in range(4)] for row in range(3)]
    assert counts == [[2, 0, 0, 2], [4, 0, 0, 4], [2, 0, 0, 2]]


@pytest.mark.parametrize("blocked", [[(1, 1)], [[0, 0, 0], [0, 1, 0], [0, 0, 0]]])
def test_blocked_squares_are_a_list_or_a_mask(blocked):
    assert knight.count_tours(3, 3, blocked=blocked) == 16
    assert knight.count_tours(3, 3, True, (0, 0), blocked, 1) == 1


def test_a_start_in_the_place_that_tour_has_for_it_is_not_taken_for_closed():
    with pytest.raises(TypeError, match=r"write start=\(0, 0\)"):
        knight.count_tours(5, 5, (0, 0))


@pytest.mark.parametrize("drawn", [b"....#....", [b"...", b".#.", b"..."], "....#...."])
def test_a_drawn_shape_is_not_taken_for_a_mask_that_blocks_every_square(drawn):
    with pytest.raises(destrier.Error, match="or a mask of 3 × 3"):
        knight.count_tours(3, 3, blocked=drawn)


def test_progress_counts_free_squares_and_stops_the_count_by_raising():
    def stop(done, total):
        raise LookupError(done, total)

    with pytest.raises(LookupError) as caught:
        knight.count_tours(8, 8, closed=True, blocked=[(3, 3), (3, 4)], progress=stop)
    assert caught.value.args == (0, 62)


@pytest.mark.parametrize(
    ("options", "code", "cause"),
    [
        ({}, "too_large", "limit of 4 GiB: the 8 × 8 board takes over"),
        ({"closed": True, "memory_limit": 2**20}, "too_large", "limit of 1 MiB"),
        ({"memory_limit": -1}, "invalid_argument", "memory_limit"),
        ({"threads": -1}, "invalid_argument", "threads"),
        ({"start": (8, 0)}, "invalid_argument", "off the 8 × 8 board"),
        ({"start": (1, 2), "blocked": [(1, 2)]}, "invalid_argument", "blocked"),
    ],
)
def test_a_refusal_names_its_cause(options, code, cause):
    with pytest.raises(destrier.Error, match=cause) as caught:
        knight.count_tours(8, 8, **options)
    assert caught.value.code == code
