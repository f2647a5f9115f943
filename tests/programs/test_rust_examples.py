"""Each program in examples/ runs, and gives the right answer."""

import pytest

from tools import ROOT, attempt

pytestmark = pytest.mark.posix


def example(name, *arguments, input=""):
    # With the features of `make test`, this finds the examples built.
    cargo = ["cargo", "run", "-q", "--no-default-features", "--example", name]
    return attempt(*cargo, "--", *arguments, input=input, cwd=ROOT)


def test_the_manual_lists_every_example():
    manual = (ROOT / "docs/rust.md").read_text("utf-8")
    listed = [
        line.split("`")[1] for line in manual.split("## Whole")[1].splitlines() if "| `" in line
    ]
    assert sorted(listed) == sorted(path.stem for path in ROOT.glob("examples/*.rs"))


def test_the_referee_explains_a_refusal_and_prints_the_game():
    lines = example("referee", input="f3 e5\nBc4\ng4 Qh4\na3\n").stdout.strip().splitlines()
    assert lines[:2] == [
        "Bc4: the bishop on f1 is blocked by the pawn on e2",
        "The game is over: Black won by checkmate.",
    ]
    assert lines[-1] == "1. f3 e5 2. g4 Qh4# 0-1"


def test_morphys_problem_has_only_its_published_key():
    assert example("mate_in_two", "kbK5/pp6/1P6/8/8/8/8/R7 w").stdout == "Ra6\n"


def test_openings_are_counted_past_a_faulty_game():
    done = example("openings", input="1. e4 *\n\n1. Ke2 *\n\n1. d4 d5 *\n\n1. e4 c5 *\n")
    assert done.stdout.split() == ["e4", "2", "d4", "1"]
    assert done.stderr.splitlines()[-1].startswith("game 2, line 3: ")


def test_a_closed_tour_is_a_cycle_of_knights_moves():
    rows = [line.split() for line in example("closed_tour", 5, 6).stdout.splitlines()]
    at = {int(step): (r, c) for r, row in enumerate(rows) for c, step in enumerate(row)}
    for step in range(1, 31):
        (r, c), (next_r, next_c) = at[step], at[step % 30 + 1]
        assert abs((r - next_r) * (c - next_c)) == 2


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["closed_tour", 5, 5], "a closed tour needs as many of each"),
        (["closed_tour"], "usage"),
        (["mate_in_two", "8/8/8/8/8/8/8/K7"], "Black has 0 kings"),
    ],
)
def test_a_failure_names_its_cause(command, cause):
    done = example(*command)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
