"""destrier.knight: what goes in, what comes out, and the errors."""

import copy
import os
import pickle
import sys
from itertools import pairwise, product

import numpy as np
import pytest

import destrier
from destrier import knight

MAX = 2**31 - 1
WALL = [(0, 2), (1, 2), (2, 1)]
WALL_MASK = [[(row, col) in WALL for col in range(5)] for row in range(4)]
FILLERS = [knight.distances, knight.tour, knight.random_walk]


def refusal(function, *arguments, **options):
    with pytest.raises(destrier.Error) as caught:
        function(*arguments, **options)
    return caught.value.code, str(caught.value)


def is_walk(squares):
    return all(abs((a[0] - b[0]) * (a[1] - b[1])) == 2 for a, b in pairwise(squares))


def test_a_distance_is_a_number_or_none():
    assert knight.distance(8, 8, (0, 0), (1, 1)) == 4
    assert knight.distance(3, 3, [0, 0], np.array([1, 1])) is None
    assert knight.distance(MAX, MAX, (0, 0), (MAX - 1, MAX - 1)) == (MAX - 1) // 3 * 2
    assert knight.endless_distance((-1, -1), (0, 0)) == 2
    assert knight.endless_distance((0, 2**62), (0, -(2**61))) == 3 * 2**60
    assert refusal(knight.endless_distance, (0, 2**62), (0, -(2**62)))[0] == "too_large"


def test_a_table_has_minus_1_where_there_is_no_way():
    assert knight.distances(3, 3, (0, 0)).tolist() == [[0, 3, 2], [3, -1, 1], [2, 1, 4]]


@pytest.mark.parametrize("form", [list, tuple, set, iter, np.array])
def test_of_several_starts_the_nearest_counts(form):
    starts = [(0, 0), (6, 8)]
    nearest = np.minimum(*(knight.distances(7, 9, start) for start in starts))
    assert knight.distances(7, 9, form(starts)).tolist() == nearest.tolist()


@pytest.mark.parametrize(
    "blocked",
    [
        WALL,
        set(WALL),
        [list(square) for square in WALL],
        np.argwhere(WALL_MASK),
        WALL_MASK,
        [[int(flag) for flag in row] for row in WALL_MASK],
        np.array(WALL_MASK),
        np.array(WALL_MASK) * 256,
        np.array(WALL_MASK) * 0.5,
        np.asfortranarray(WALL_MASK),
        np.array(WALL_MASK).ravel(),
        np.array(WALL_MASK).tobytes(),
        memoryview(np.array(WALL_MASK)),
    ],
)
def test_blocked_squares_come_as_squares_or_as_a_mask(blocked):
    moves, queue = {(2, 0): 0}, [(2, 0)]
    for square in queue:
        for to in product(range(4), range(5)):
            if is_walk([square, to]) and to not in moves and to not in WALL:
                moves[to] = moves[square] + 1
                queue.append(to)
    expected = [[moves.get((row, col), -1) for col in range(5)] for row in range(4)]
    assert knight.distances(4, 5, (2, 0), blocked=blocked).tolist() == expected


def test_on_a_board_two_wide_tuples_are_squares_and_rows_of_flags_are_a_mask():
    def reached(blocked):
        return np.argwhere(np.asarray(knight.distances(3, 2, (0, 0), blocked)) > 0).tolist()

    assert reached([]) == reached([(0, 1), (1, 0), (1, 1)]) == [[2, 1]]
    assert reached([[False, False], [False, False], [False, True]]) == []
    assert reached([[0, 0], [0, 0], [0, 1]]) == reached(np.array([[0, 0], [0, 0], [0, 1]])) == []
    assert reached([[0, 1], [1, 0], [2, 1]]) == []
    assert reached(np.array([[0, 1], [1, 0], [2, 0]])) == reached(list(np.zeros((3, 2), bool)))
    assert reached(np.array([[0, 1], [1, 0], [2, 0]])) == [[2, 1]]


def test_rows_that_could_be_squares_or_a_mask_are_refused():
    code, message = refusal(knight.distances, 3, 2, (2, 0), [[0, 1], [1, 0], [1, 1]])
    assert code == "invalid_argument" and "could be squares or a mask" in message


def test_a_copy_of_a_table_keeps_its_blocked_squares():
    table = knight.distances(4, 4, (0, 0), [(3, 3)])
    assert knight.Distances(table).svg() == table.svg() != knight.Distances(table.tolist()).svg()


def test_a_transposed_mask_is_not_taken_for_squares():
    mask = np.zeros((2, 7), int)
    mask[1, 4] = 1
    assert knight.path(2, 7, (0, 2), (0, 6), mask) is None
    assert refusal(knight.path, 2, 7, (0, 2), (0, 6), mask.T)[0] == "invalid_argument"


@pytest.mark.parametrize(
    "blocked",
    [
        np.zeros((5, 4)),
        np.zeros((3, 2), bool),
        b"\0" * 19,
        (1, 2),
        ["....."] * 4,
        [[0] * 5] * 3,
        [b"....#"] * 4,
        np.array([list("....#")] * 4),
    ],
)
def test_a_mask_of_another_shape_is_refused(blocked):
    message = "blocked must be (row, column) pairs, or a mask of 4 × 5"
    assert refusal(knight.distances, 4, 5, (0, 0), blocked) == ("invalid_argument", message)


def test_a_blocked_square_must_be_on_the_board_and_not_the_start():
    assert "(-1, 0) is off the 4 × 5 board" in refusal(knight.distances, 4, 5, (0, 0), [(-1, 0)])[1]
    assert "(1, 2): it is blocked" in refusal(knight.distances, 4, 5, (1, 2), WALL)[1]
    assert "no square to start from" in refusal(knight.distances, 4, 5, [])[1]


def test_a_path_has_both_ends_or_is_none():
    assert knight.path(8, 8, (3, 3), (3, 3)) == [(3, 3)]
    assert knight.path(4, 4, (0, 0), (3, 3), blocked=[(1, 2)]) == [(0, 0), (2, 1), (3, 3)]
    assert knight.path(4, 5, (0, 0), (3, 3), blocked=WALL) is None
    long = knight.path(MAX, MAX, (5, 0), (5, 20_000))
    assert (len(long), long[0], long[-1]) == (10_001, (5, 0), (5, 20_000)) and is_walk(long)


def test_a_closed_tour_visits_every_square_and_returns():
    squares = knight.tour(13, 22, (4, 17), closed=True).squares()
    assert squares[0] == (4, 17) and len(set(squares)) == 13 * 22
    assert is_walk([*squares, squares[0]])


def test_no_tour_is_an_error_with_the_reason():
    code, message = refusal(knight.tour, 5, 5, (0, 1))
    assert code == "no_tour" and message.endswith("must start on the corner's colour")
    assert str(knight.why_no_tour(5, 5, (0, 1))) == message
    assert knight.why_no_tour(5, 5) is None
    assert knight.has_tour(MAX, MAX) and not knight.has_tour(MAX, MAX, closed=True)
    assert refusal(knight.has_tour, 5, 5, (5, 5))[0] == "invalid_argument"


@pytest.mark.parametrize(
    ("rows", "kind", "length", "square"),
    [
        (knight.tour(6, 6, closed=True), "closed_tour", 36, (2, 1)),
        (np.array(knight.tour(3, 4), np.uint8), "open_tour", 12, (1, 0)),
        ([[1, 0, 0], [0, 0, 2]], "stuck", 2, (1, 2)),
        ([[1, 0, 0], [0, 0, 0]], "unfinished", 1, (0, 0)),
        ([[0]], "missing_number", 0, None),
        ([[1, 1]], "repeated_number", 0, (0, 1)),
        ([[1, 2]], "not_a_move", 1, (0, 1)),
        ([[1, -1]], "negative_number", 1, (0, 1)),
    ],
)
def test_the_checker_gives_each_verdict(rows, kind, length, square):
    verdict = knight.check(rows)
    valid = kind in ("closed_tour", "open_tour", "stuck", "unfinished")
    assert (verdict.kind, verdict.length, verdict.square) == (kind, length, square)
    assert (verdict.valid, verdict.wrong_step) == (valid, None if valid else length + 1)
    flags = verdict.complete, verdict.closed, verdict.stuck
    assert flags == (kind.endswith("tour"), kind == "closed_tour", kind == "stuck")


@pytest.mark.parametrize("rows", [[], [[]], [[1, 2], [3]], [[2**32 + 1]]])
def test_the_checker_refuses_what_is_no_grid(rows):
    assert refusal(knight.check, rows)[0] == "invalid_argument"


def test_a_walk_without_a_seed_is_new_and_can_be_repeated():
    walk = knight.random_walk(30, 30, (15, 15))
    assert walk.seed != knight.random_walk(30, 30, (15, 15)).seed
    assert walk == knight.random_walk(30, 30, (15, 15), seed=walk.seed)
    assert walk.check().stuck and walk.length == np.count_nonzero(walk) == len(walk.squares())
    assert knight.random_walk(8, 8, seed=1, warnsdorff=True).length == 64


@pytest.mark.posix
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_walks_its_own_way():
    knight.random_walk(8, 8)
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.write(writer, b"%d" % knight.random_walk(8, 8).seed)
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        assert int(pipe.read()) != knight.random_walk(8, 8).seed
    os.waitpid(child, 0)


def test_a_seed_is_any_64_bit_number():
    assert knight.random_walk(8, 8, seed=0) != knight.random_walk(8, 8, seed=2**64 - 1)
    for seed in (-1, 2**64):
        assert refusal(knight.random_walk, 8, 8, seed=seed)[0] == "invalid_argument"


def test_walk_lengths_are_a_list_indexed_by_length():
    lengths = knight.walk_lengths(100_000, seed=5)
    assert (len(lengths), sum(lengths), sum(lengths[:8])) == (65, 100_000, 0)
    assert lengths == knight.walk_lengths(100_000, 5, 3) != knight.walk_lengths(100_000)
    assert sum(knight.walk_lengths(100_000, 5, start=(3, 3))[:8]) > 0
    assert knight.walk_lengths(100, 5, warnsdorff=True)[64] > 90
    assert knight.walk_lengths(0) == [0] * 65
    assert refusal(knight.walk_lengths, -1)[0] == "invalid_argument"


def test_an_exception_in_progress_stops_the_walks():
    def interrupt(done, total):
        if done > 0:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        knight.walk_lengths(2**64 - 1, progress=interrupt)


@pytest.mark.parametrize("fill", FILLERS)
@pytest.mark.parametrize(
    ("rows", "cols", "start", "code"),
    [
        (0, 8, (0, 0), "invalid_argument"),
        (8, -(2**32) + 8, (0, 0), "invalid_argument"),
        (8, 8, (8, 0), "invalid_argument"),
        (8, 8, (0, -1), "invalid_argument"),
        (8, 8, (2**32, 0), "invalid_argument"),
        (2**16, 2**15, (0, 0), "too_large"),
        (2**32 + 8, 8, (0, 0), "too_large"),
    ],
)
def test_a_bad_board_or_start_is_refused(fill, rows, cols, start, code):
    assert refusal(fill, rows, cols, start)[0] == code


@pytest.mark.parametrize("fill", FILLERS)
@pytest.mark.parametrize("start", [3, b"a", (1, 2, 3), (1.0, 2)])
def test_a_square_is_a_pair_of_integers(fill, start):
    with pytest.raises(TypeError, match="must be"):
        fill(8, 8, start)


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS")
@pytest.mark.parametrize("side", [30_000, 10_000], ids=["for the grid", "for the search"])
def test_a_lack_of_memory_is_an_error(run_python, monkeypatch, side):
    # A free-threaded Python would find room in the gigabyte that its allocator reserves at first.
    monkeypatch.setenv("MIMALLOC_ARENA_RESERVE", "0")
    done = run_python(f"""
import resource, destrier
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 450_000_000,) * 2)
try:
    destrier.knight.distances({side}, {side}, [(0, 0), (1, 1)])
except destrier.Error as error:
    print(error.code)
""")
    assert (done.stdout, done.stderr) == ("out_of_memory\n", "")


def test_numpy_shares_a_grids_memory_and_keeps_it_alive():
    grid = knight.tour(3, 4)
    view = np.asarray(grid)
    assert (view.shape, view.dtype, view.tolist()) == ((3, 4), np.int32, grid.tolist())
    view[0, 0] = 99
    assert grid[0, 0] == 99
    del grid
    assert view.sum() == 78 + 98


def test_a_grid_reads_like_a_list_of_rows():
    grid = knight.Grid([[1, -20, 3], [4, 5, 6]])
    assert (grid.shape, grid.rows, grid.cols, len(grid)) == ((2, 3), 2, 3, 2)
    assert (grid[1], grid[0][1], grid[1, 2], grid[-1, -3]) == ([4, 5, 6], -20, 6, 4)
    assert (str(grid), repr(grid)) == ("  1 -20   3\n  4   5   6", f"Grid({grid.tolist()})")
    assert grid != knight.Grid([[1, -20], [3, 4], [5, 6]])
    assert repr(knight.tour(200, 300)) == "<Walk of 200 × 300>"
    for place in (2, -3, (0, 3), (2, 0)):
        with pytest.raises(IndexError):
            grid[place]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda grid: pickle.loads(pickle.dumps(grid))])
def test_a_grid_survives_copying(clone):
    for grid in (knight.random_walk(5, 5), knight.distances(4, 5, (2, 0), WALL)):
        assert (type(clone(grid)), vars(clone(grid))) == (type(grid), vars(grid))


def test_a_verdict_has_no_truth_that_could_pass_an_unfinished_tour():
    with pytest.raises(TypeError, match="may be unfinished"):
        bool(knight.check([[1, 0, 0], [0, 0, 0], [0, 0, 0]]))
