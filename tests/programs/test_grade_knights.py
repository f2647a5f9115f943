"""`destrier grade distance` and `tour` pass right programs, and name each planted mistake."""

import os

import pytest

from students import assert_all_kept, broken, grade, having, student, together

pytestmark = pytest.mark.posix

CHOICE = "int d = open[rand() % count];"
SCAN = "int d = rand() % 8; while (!is_open(i + DOWN[d], j + RIGHT[d])) d = (d + 1) % 8;"
FEWEST = """int d = open[rand() % count], next[8];
    for (int k = 0; k < count; k++)
        if (list_open(i + DOWN[open[k]], j + RIGHT[open[k]], next)
            < list_open(i + DOWN[d], j + RIGHT[d], next)) d = open[k];"""
CLOCK = "srand(seed());", "srand(time(NULL));"

#: For each mistake: the text replaced, its replacement, and the rule then broken.
DISTANCE_MISTAKES = {
    "row for column": ("a[row - 1][column - 1]", "a[column - 1][row - 1]", "distances"),
    "a pass too few": ("moves < 6", "moves < 5", "distances"),
    "half the leaps": ("abs(down * right)", "down * right", "distances"),
    "one start wrong": (
        "*target = moves + 1",
        "*target = moves + 1 + (row * column == 49)",
        "distances",
    ),
    "a column missing": ("j < 8", "j < 6", "table"),
    "numbers run together": ('" %d"', '"%d"', "table"),
    "row 9 allowed": (
        "row > 8 || column < 1 || column > 8)",
        "(row == 9 ? row-- > 9 : 0) || column < 1 || column > 8)",
        "off-board",
    ),
}
TOUR_MISTAKES = {
    "another corner": ("int i = 0, j = 0", "int i = 7, j = 0", "corner"),
    "a wrong leap": ("board[i][j] = 1;", "board[i++][j++] = 1, board[i][j] = ++visited;", "legal"),
    "visits again": ("&& !board[i][j]", "&& board[i][j] < 2", "legal"),
    "stops with one move left": ("open)) > 0", "open)) > 1", "stuck"),
    "a direction forgotten": ("d < 8", "d < 7", "stuck fair-moves"),
    "counts moves": ('\\n", visited)', '\\n", visited - 1)', "count"),
    "no count": ('printf("Visited: %d\\n", visited);', "", "count"),
    "first move fixed": ("rand() % count", "visited > 1 ? rand() % count : 0", "fair-first-move"),
    "last square never chosen": ("% count", "% (count > 2 ? count - 1 : count)", "fair-moves"),
    "takes the next open direction": (CHOICE, SCAN, "fair-first-move fair-moves"),
    "prints nothing": ("for (i = 0; i < 8; i++)", "for (i = 0; i < 0; i++)", "table"),
}


def test_our_distances_pass(program):
    assert_all_kept(grade("distance", [program("knight_distance")]))


def test_our_tour_passes(program):
    assert_all_kept(grade("tour", [program("knight_tour")]))


@pytest.mark.parametrize("name", ["distance.c", "distance.py", "tour.c"])
def test_a_right_program_in_another_style_passes(name, tmp_path):
    assert_all_kept(grade(name.split(".")[0], student(name, tmp_path)))


SCAN_BOTH = 'if (scanf("%d%d", &row, &column) != 2) continue;'
SCAN_ONE = 'if (scanf("%d", row < 1 || row > 8 ? &row : &column) != 1) continue;'
COUNT = 'printf("Visited: %d\\n", visited);'
FIRST_ROW = "for (i = 0; i < 8; i++)"
#: Right programs with other habits: the program, and its edits.
HABITS = {
    "asks for each number until it is good": ("distance.c", (SCAN_BOTH, SCAN_ONE)),
    "asks again for the wrong number": (
        "distance.c",
        (SCAN_BOTH, f"if (!row && !column) {{ {SCAN_BOTH} }} else {SCAN_ONE}"),
    ),
    "waits for Enter": ("distance.py", ('"moves.")', '"moves.")\ninput("Press Enter")')),
    "count after dots": ("tour.c", ("Visited: ", "Visited...")),
    "count among letters": ("tour.c", ("Visited: %d", "\u5171%d\u683c")),
    "count first, and other numbers last": (
        "tour.c",
        (COUNT, 'puts("A full tour has 64 squares.");'),
        (FIRST_ROW, f"{COUNT}\n    {FIRST_ROW}"),
    ),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_right_program_with_another_habit_passes(habit, tmp_path):
    name, *edits = HABITS[habit]
    assert_all_kept(grade(name.split(".")[0], student(name, tmp_path, *edits)))


def test_a_list_of_the_steps_does_not_excuse_a_wrong_count(tmp_path):
    listing = "= ++visited;", '= ++visited;\n        printf("Step %d\\n", visited);'
    program = student("tour.c", tmp_path, TOUR_MISTAKES["counts moves"][:2], listing)
    assert broken(grade("tour", program)) == {"count"}


def test_the_table_of_another_square_is_called_that(tmp_path):
    program = student("distance.c", tmp_path, ("a[row - 1][column - 1]", "a[row % 8][column % 8]"))
    assert grade("distance", program)["distances"]["message"] == (
        "your program printed the table for row 2, column 2, and not for row 1, column 1"
    )


@pytest.mark.parametrize("mistake", DISTANCE_MISTAKES)
def test_a_mistake_in_the_distances_breaks_its_own_rule(mistake, tmp_path):
    *edit, expected = DISTANCE_MISTAKES[mistake]
    assert broken(grade("distance", student("distance.c", tmp_path, edit))) == {expected}


def test_a_wrong_distance_is_named(tmp_path):
    program = student("distance.c", tmp_path, DISTANCE_MISTAKES["a pass too few"][:2])
    rule = grade("distance", program)["distances"]
    assert rule["input"] == ["1 1"]
    assert rule["message"] == (
        "your program printed 9 for row 8, column 8, but its distance from row 1, column 1 is 6"
    )


@pytest.mark.parametrize("mistake", TOUR_MISTAKES)
def test_a_mistake_in_the_tour_breaks_its_own_rules(mistake, tmp_path):
    *edit, expected = TOUR_MISTAKES[mistake]
    assert broken(grade("tour", student("tour.c", tmp_path, edit))) == set(expected.split())


def test_a_crash_on_one_square_leaves_the_other_rules_judged(tmp_path):
    edit = "    for (int n = 0;", "    if (row * column == 64) abort();\n    for (int n = 0;"
    rules = grade("distance", student("distance.c", tmp_path, edit))
    assert (broken(rules), having("passed", rules)) == (
        {"runs", "distances"},
        {"table", "off-board"},
    )
    assert rules["runs"]["input"] == ["8 8"]


@pytest.fixture(scope="module")
def slow_tours(tmp_path_factory):
    """Without libfaketime these take seconds, mostly of waiting, so they wait together."""
    programs = {
        "clock": ["tour.c", CLOCK],
        "clock and bias": ["tour.c", CLOCK, (CHOICE, SCAN)],
        "clock before every move": ["tour.c", (CHOICE, f"{CLOCK[1]} {CHOICE}")],
        "clock and Warnsdorff": ["tour.c", CLOCK, (CHOICE, FEWEST)],
        "no seed": ["tour.c", ("srand(seed());", "")],
        "fixed seed": ["tour.py", ("import random", "import random\nrandom.seed(1)")],
        "slow start": ["tour.c", (CLOCK[0], f'{CLOCK[0]} if (system("sleep 0.3")) return 1;')],
        "python": ["tour.py"],
    }

    def graded(name, directory):
        source, *edits = programs[name]
        environment = os.environ | {"DESTRIER_FAKETIME": ""}
        return grade("tour", student(source, directory, *edits), env=environment)

    return together(graded, programs, tmp_path_factory)


def test_without_libfaketime_a_seed_from_the_clock_passes_and_fairness_does_not_count(slow_tours):
    rules = slow_tours["clock"]
    assert broken(rules) == set()
    assert having("untried", rules) == {"fair-first-move", "fair-moves"}
    assert "fairness was not judged" in rules["fair-moves"]["message"]
    assert sum(rule["points"] for rule in rules.values()) == 7
    assert sum(rule["possible"] for rule in rules.values()) == 7


@pytest.mark.parametrize(
    "name", ["clock and bias", "clock before every move", "clock and Warnsdorff"]
)
def test_a_strong_bias_is_found_even_in_the_few_walks_that_the_clock_allows(name, slow_tours):
    assert broken(slow_tours[name]) == {"fair-moves"}


@pytest.mark.parametrize(("name", "advice"), [("no seed", "srand"), ("fixed seed", "random.seed")])
def test_a_tour_that_never_changes_fails_with_advice_in_its_language(name, advice, slow_tours):
    assert broken(slow_tours[name]) == {"differs"}
    message = slow_tours[name]["differs"]["message"]
    assert [call for call in ("srand", "random.seed") if call in message] == [advice]


def test_a_slow_start_is_not_taken_for_a_seed_from_the_clock(slow_tours):
    assert_all_kept(slow_tours["slow start"])


def test_a_tour_with_boxes_dots_and_its_count_first_passes(slow_tours):
    assert_all_kept(slow_tours["python"])
