"""The grader with other tools: libfaketime for a tour's clock, and xmllint for its XML."""

import pytest

from students import COMMAND, assert_all_kept, broken, grade, make_class, student
from tools import attempt, output

pytestmark = pytest.mark.posix

CLOCK = "srand(seed());", "srand(time(NULL));"
CHOICE = "int d = open[rand() % count];"
SCAN = "int d = rand() % 8; while (!is_open(i + DOWN[d], j + RIGHT[d])) d = (d + 1) % 8;"


def test_a_fair_tour_that_is_seeded_by_the_clock_is_judged_in_full(tmp_path):
    assert_all_kept(grade("tour", student("tour.c", tmp_path, CLOCK)))


@pytest.mark.parametrize(
    ("edits", "ids", "message"),
    [
        ([CLOCK, (CHOICE, SCAN)], "fair-first-move fair-moves", "that is next to a closed one"),
        ([(CHOICE, f"{CLOCK[1]} {CHOICE}")], "fair-moves", "seeded again before every move"),
        ([(CLOCK[0], "srand(time(NULL) % 10);")], "fair-moves", "gave only 9 different walks"),
    ],
)
def test_an_unfair_one_fails_with_the_same_report_every_time(edits, ids, message, tmp_path):
    tour = student("tour.c", tmp_path, *edits)
    rules = grade("tour", tour)
    assert broken(rules) == set(ids.split())
    assert message in rules["fair-moves"]["message"]
    assert grade("tour", tour) == rules


def test_xmllint_reads_the_junit_report(tmp_path):
    arguments = ["--class", make_class(tmp_path), "--format", "junit", "--", "./program"]
    report = attempt(COMMAND, "grade", "distance", *arguments).stdout
    assert output("xmllint", "--xpath", "count(//failure)", "-", input=report).strip() == "4"
