"""Tours round blocked squares, from Python. The search itself is tested in Rust."""

import pickle
from itertools import pairwise, product

import numpy as np
import pytest

import destrier
from destrier import knight

HOLES = [(3, 3), (3, 4), (4, 3), (4, 4)]
CORNERS = [(0, 0), (0, 19)]


def refusal(*arguments, **options):
    with pytest.raises(destrier.Error) as caught:
        knight.tour(*arguments, **options)
    return caught.value.code, str(caught.value)


def test_a_tour_visits_each_free_square_once():
    squares = knight.tour(8, 8, (2, 5), True, HOLES).squares()
    assert squares[0] == (2, 5)
    assert sorted(squares + HOLES) == list(product(range(8), repeat=2))
    assert all(abs((a[0] - b[0]) * (a[1] - b[1])) == 2 for a, b in pairwise([*squares, (2, 5)]))


def test_without_a_start_any_square_that_has_a_tour_will_do():
    assert knight.tour(6, 6, blocked=[(2, 2)]).check().complete
    assert knight.tour(20, 20, closed=True, blocked=CORNERS).check().closed
    assert knight.tour(8, 8, blocked=HOLES)[0, 0] == 1


def test_a_mask_does_as_well_as_squares():
    mask = np.zeros((8, 8), bool)
    mask[3:5, 3:5] = True
    assert knight.tour(8, 8, blocked=mask) == knight.tour(8, 8, blocked=HOLES)


@pytest.mark.parametrize("nothing", [[], bytes(42)])
def test_with_nothing_blocked_the_tour_is_the_whole_boards(nothing):
    assert knight.tour(6, 7, (1, 2), blocked=nothing) == knight.tour(6, 7, (1, 2))


def test_a_walk_remembers_its_blocked_squares_and_plain_rows_do_not():
    tour = knight.tour(8, 8, closed=True, blocked=HOLES)
    copies = pickle.loads(pickle.dumps(tour)), knight.Walk(tour), eval(repr(tour), vars(knight))
    for walk in tour, *copies, knight.Walk(tour.tolist(), HOLES):
        assert (
            str(knight.check(walk)) == "a closed tour of the 8 × 8 board, round 4 blocked squares"
        )
    assert knight.check(tour.tolist(), HOLES).closed
    assert not knight.check(tour.tolist()).complete


def test_a_step_on_a_blocked_square_is_wrong():
    tour = knight.tour(8, 8)
    verdict = knight.check(tour, blocked=[(5, 5)])
    assert (verdict.kind, verdict.valid) == ("blocked_square", False)
    assert (verdict.square, verdict.wrong_step) == ((5, 5), tour[5, 5])


def test_each_refusal_has_its_code_and_cause():
    assert refusal(3, 3, blocked=[(2, 0)]) == ("no_tour", "no move leads to or from (1, 1)")
    assert refusal(4, 4, blocked=[(1, 1)])[1].startswith("no square starts a tour; ")
    code, message = refusal(20, 20, (5, 5), blocked=CORNERS, budget=100)
    assert code == "undecided" and "budget of 100 steps" in message
    code, message = refusal(20, 20, (0, 0), blocked=CORNERS)
    assert code == "invalid_argument" and "blocked" in message
    code, message = refusal(20, 20, (5, 5), blocked=CORNERS, budget=-1)
    assert code == "invalid_argument" and "budget" in message
    code, message = refusal(2001, 2000, (5, 5), blocked=CORNERS)
    assert code == "too_large" and "4000000" in message


def test_an_exception_in_progress_stops_the_search():
    def stop(steps, budget):
        raise OverflowError(budget)

    with pytest.raises(OverflowError, match="900000"):
        knight.tour(20, 20, (5, 5), blocked=CORNERS, budget=900_000, progress=stop)
