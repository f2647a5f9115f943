"""Ends, seeds, listings and names, from Python. Rust's tests compare them with brute force."""

from itertools import islice

import pytest

import destrier
from destrier import knight


def test_a_name_does_wherever_a_square_does():
    assert knight.parse_square(5, 6, "b1") == (4, 1) and knight.square_name(5, 6, (4, 1)) == "b1"
    for call in knight.distance, knight.path, knight.count_paths:
        assert call(5, 6, "a1", "f5", ["b3"]) == call(5, 6, (4, 0), (0, 5), [(2, 1)])
    for call in knight.tour, knight.has_tour, knight.distances:
        assert call(5, 6, "a1") == call(5, 6, (4, 0))
    assert knight.distances(5, 6, ["a1", (0, 0)], "b3") == knight.distances(
        5, 6, [(4, 0), (0, 0)], [(2, 1)]
    )
    assert knight.random_walk(5, 6, "c2", 1)["c2"] == 1
    assert knight.walk_lengths(99, 1, start="c2") == knight.walk_lengths(99, 1, start=(6, 2))
    with pytest.raises(destrier.Error, match="g1 is off the 5 × 6 board"):
        knight.tour(5, 6, blocked=["a1", "g1"])


def test_a_reason_names_squares_as_the_caller_does():
    assert "h8 has that colour" in str(knight.why_no_tour(8, 8, "a1", end="h8"))
    assert "(0, 7) has that colour" in str(knight.why_no_tour(8, 8, (7, 0), end=(0, 7)))


@pytest.mark.parametrize(("start", "closed"), [("a1", False), (None, False), ("d5", True)])
def test_a_tour_ends_where_it_is_told_to(start, closed):
    tour = knight.tour(8, 8, start, closed, end="e7" if closed else "h1")
    assert tour.check().complete and tour["e7" if closed else "h1"] == 64
    assert start is None or tour[start] == 1


def test_each_seed_has_a_tour_of_its_own():
    tours = [knight.tour(8, 8, seed=seed) for seed in range(50)]
    assert all(tour.check().complete for tour in tours)
    assert len({str(tour) for tour in tours}) == 50
    assert knight.tour(8, 8, seed=tours[7].seed) == tours[7]


def test_distance_and_has_tour_go_round_blocked_squares():
    assert knight.distance(3, 3, "a3", "a1") == 2
    assert knight.distance(3, 3, "a3", "a1", ["c2"]) == 6
    assert knight.distance(3, 3, "a3", "a1", ["a1"]) is None
    assert not knight.has_tour(3, 3) and knight.has_tour(3, 3, closed=True, blocked=["b2"])
    assert knight.has_tour(6, 6, blocked=[(2, 2)])
    assert not knight.has_tour(6, 6, (0, 0), blocked=[(2, 2)])


def test_tours_lists_what_count_tours_counts():
    options = {"start": "a1", "end": "c3", "blocked": ["e5", "e4"]}
    tours = list(knight.tours(5, 5, **options))
    assert len({str(tour) for tour in tours}) == len(tours) == knight.count_tours(5, 5, **options)
    assert tours and all(tour.check().complete and tour["c3"] == 23 for tour in tours)


def test_tours_come_one_at_a_time_but_a_refusal_at_once():
    assert all(tour.check().closed for tour in islice(knight.tours(8, 8, closed=True), 5))
    with pytest.raises(destrier.Error, match="limit of 64"):
        knight.tours(9, 9)
