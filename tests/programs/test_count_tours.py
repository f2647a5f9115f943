"""The example count_tours."""

import re

import pytest

RING = "...\n.#.\n...\n"


@pytest.mark.parametrize(
    ("arguments", "tours"),
    [
        ("5 6", 37568),
        ("--closed --threads 1 6 6", 9862),
        ("3 4 --from 2 1", 4),
        ("3 4 --from 1 2", 0),
        ("--shape -", 16),
        ("--shape - --closed", 1),
        ("--shape - --from 1 2", 2),
    ],
)
def test_it_prints_the_count_and_nothing_else(run, arguments, tours):
    done = run("count_tours", *arguments.split(), input=RING)
    assert (done.returncode, done.stdout, done.stderr) == (0, f"{tours}\n", "")


def test_a_shape_may_be_a_file(run, tmp_path):
    (tmp_path / "ring.txt").write_text(RING)
    assert run("count_tours", "--shape", tmp_path / "ring.txt").stdout == "16\n"


def test_progress_goes_to_standard_error(run):
    done = run("count_tours", "--progress", "--closed", 6, 8)
    shown = [int(square) for square in re.findall(r"square (\d+) of 48", done.stderr)]
    assert done.stdout == "55488142\n" and shown[0] == 1 and shown == sorted(set(shown))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("8 8", "the 8 × 8 board takes over"),
        ("--closed --memory 1 8 8", "limit of 1 MiB"),
        ("100 100", "128 bits"),
        ("", "ROWS must be"),
        ("5 0", "COLS must be"),
        ("5 5 5", "too many"),
        ("--shape - 5", "a shape has its own size"),
        ("--shape", "needs a file"),
        ("--shape missing.txt", "missing.txt: "),
        ("--shape - --from 2 2", "blocked"),
        ("5 5 --from 1", "needs a row and a column"),
        ("5 6 --from 6 1", "ROW must be a whole number from 1 to 5"),
        ("5 5 --memory 0", "MIB must be"),
        ("5 5 --threads", "N must be"),
        ("5 5 --open", "unknown option"),
    ],
)
def test_a_refusal_names_its_cause(run, arguments, cause):
    done = run("count_tours", *arguments.split(), input=RING)
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr
