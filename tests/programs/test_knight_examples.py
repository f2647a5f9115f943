"""full_tour, walk_stats, and the files that are made by programs."""

import sys
from pathlib import Path

import pytest

from destrier import knight
from tools import output


def test_full_tour_counts_from_1(run):
    done = run("full_tour", 3, 4, 1, 1)
    assert (done.returncode, done.stdout) == (0, " 1  4  7 10\n12  9  2  5\n 3  6 11  8\n")
    tour = knight.tour(14, 9, (13, 2), closed=True)
    assert run("full_tour", "--closed", 14, 9, 14, 3).stdout == f"{tour}\n"


def test_full_tour_needs_no_start(run, tmp_path):
    assert run("full_tour", 3, 4).stdout == run("full_tour", 3, 4, 1, 1).stdout
    (tmp_path / "shape").write_text("#..#\n....\n....\n#..#\n")
    assert run("full_tour", "--closed", "--shape", tmp_path / "shape").stdout.startswith(" #  1 ")


def test_full_tour_says_why_there_is_none_and_draws_nothing(run, tmp_path):
    done = run("full_tour", "--svg", tmp_path / "tour.svg", 5, 5, 1, 2)
    assert (done.returncode, done.stdout) == (1, f"no tour: {knight.why_no_tour(5, 5, (0, 1))}\n")
    assert run("full_tour", 5, 5, 1, 1, "--closed").returncode == 1
    assert list(tmp_path.iterdir()) == []


def test_the_picture_in_the_manual_is_what_full_tour_draws(run, root, tmp_path):
    assert run("full_tour", "--closed", "--svg", tmp_path / "t.svg", 8, 8, 1, 1).returncode == 0
    assert (tmp_path / "t.svg").read_bytes() == (root / "docs/images/tour.svg").read_bytes()


@pytest.mark.posix
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_full_tour_reports_a_picture_that_cannot_be_written(run, tmp_path):
    for path in (tmp_path / "missing/tour.svg", "/dev/full"):
        done = run("full_tour", "--svg", path, 5, 5, 1, 1)
        assert done.returncode == 2 and done.stderr.startswith(f"{path}: ")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("full_tour", "ROWS must be"),
        ("full_tour 8 8 1", "COL must be"),
        ("full_tour 0 8 1 1", "ROWS must be"),
        ("full_tour 8 -8 1 1", "COLS must be"),
        ("full_tour 8 8 9 1", "ROW must be a whole number from 1 to 8"),
        ("full_tour 8 6 1 0", "COL must be a whole number from 1 to 6"),
        ("full_tour 4294967304 8 1 1", "ROWS must be"),
        ("full_tour 65536 32768 1 1", "more than the limit of 2147483647"),
        ("full_tour 8 8 1 1 1", "too many"),
        ("full_tour 8 8 1 1 --svg", "needs a FILE"),
        ("full_tour --open 8 8 1 1", "unknown option"),
        ("walk_stats", "COUNT must be"),
        ("walk_stats 0", "COUNT must be"),
        ("walk_stats 1e6", "COUNT must be"),
        ("walk_stats 5 --seed", "S must be"),
        ("walk_stats --threads 1025 5", "N must be"),
        ("walk_stats 5 5", "too many"),
        ("walk_stats --fast 5", "unknown option"),
    ],
)
def test_bad_arguments_are_named(run, command, cause):
    done = run(*command.split())
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr


@pytest.mark.parametrize("name", ["full_tour", "walk_stats"])
def test_help_is_no_error(run, name):
    done = run(name, "--help")
    assert done.returncode == 0 and done.stdout.startswith(f"usage: {name} ")


def test_walk_stats_charts_the_histogram(run):
    _, *rows, _, summary = run("walk_stats", "--seed", 3, 50_000).stdout.splitlines()
    lengths = knight.walk_lengths(50_000, 3)
    counts = {int(row.split()[0]): int(row.split()[1]) for row in rows}
    assert [counts.get(length, 0) for length in range(65)] == lengths
    for row, count in zip(rows, counts.values(), strict=True):
        assert abs(row.count("#") - 50 * count / max(lengths)) <= 0.5
    mean = sum(length * count for length, count in counts.items()) / 50_000
    assert summary == f"walks: 50000, mean length: {mean:.3f}, full tours: 0, seed: 3"


def test_the_seed_that_walk_stats_prints_repeats_it_on_any_path_and_threads(run):
    first = run("walk_stats", 100_000).stdout
    assert run("walk_stats", 100_000).stdout != first
    for path, threads in [("portable", 3), ("avx2", 1), ("avx512", 2)]:
        arguments = "--seed", first.split()[-1], "--threads", threads, 100_000
        assert run("walk_stats", *arguments, env={"DESTRIER_CPU": path}).stdout == first


def test_walk_stats_can_follow_warnsdorffs_rule(run):
    tours = knight.walk_lengths(500, 1, warnsdorff=True)[64]
    assert f"full tours: {tours}," in run("walk_stats", "--warnsdorff", "--seed", 1, 500).stdout


def test_the_table_of_blocks_is_what_its_program_makes(root):
    made = output(sys.executable, root / "src/knight/tour/make_tour_blocks.py")
    assert made == (root / "src/knight/tour/blocks.rs").read_text()
