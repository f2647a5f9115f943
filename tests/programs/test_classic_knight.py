"""The course's two knight programs, to the byte."""

import csv
import ctypes
import os
import select
import subprocess
from collections import Counter
from itertools import pairwise, product

import pytest

from tools import BUILD, ROOT, SHARED, compile_c

PROMPT = "\nEnter the initial value: "
SQUARES = list(product(range(1, 9), repeat=2))


def neighbours(square):
    return [to for to in SQUARES if abs((to[0] - square[0]) * (to[1] - square[1])) == 2]


def searched_table(start):
    moves, queue = {start: 0}, [start]
    for square in queue:
        for to in neighbours(square):
            if to not in moves:
                moves[to] = moves[square] + 1
                queue.append(to)
    return "".join(f"{moves[i, j]} " + "\n" * (j == 8) for i, j in SQUARES)


def test_all_64_tables_equal_a_breadth_first_search(run):
    assert searched_table((1, 1)).startswith("0 3 2 3 2 3 4 5 \n")
    for i, j in SQUARES:
        done = run("knight_distance", input=f"{i} {j}\n")
        assert (done.returncode, done.stdout) == (0, PROMPT + searched_table((i, j)))


@pytest.mark.posix
def test_a_driver_with_its_own_loops_around_ch_prints_the_same_tables(run, tmp_path):
    driver = compile_c(ROOT / "tests/programs/sources/own_loops.c", tmp_path)
    for i, j in SQUARES:
        assert run(driver, input=f"{i} {j}\n").stdout == PROMPT + searched_table((i, j))


@pytest.mark.parametrize(
    "text",
    ["2 7", "2,7\n", "2 , 7\r\n", "\t2\n\n7\n", "02 +7\n", "\ufeff2 7\n", "2\xa07\n"],
)
def test_the_two_numbers_may_be_typed_in_any_usual_way(run, text):
    assert run("knight_distance", input=text).stdout == PROMPT + searched_table((2, 7))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1",
        "9 9",
        "0 1",
        "1 9",
        "-1 1",
        "a 1",
        "1 1x",
        "1»1",
        "1 1¿",
        "1.5 2",
        "1,,1",
        ",1 1",
        "4294967297 1",
    ],
)
def test_anything_that_is_not_a_square_is_refused(run, text):
    done = run("knight_distance", input=text)
    assert (done.returncode, done.stdout) == (1, PROMPT + "Location is out of ChessBoard\n")


@pytest.mark.posix
def test_the_prompt_comes_before_the_program_waits():
    pipe = subprocess.PIPE
    with subprocess.Popen([BUILD / "knight_distance"], stdin=pipe, stdout=pipe) as program:
        assert select.select([program.stdout], [], [], 120)[0]
        assert os.read(program.stdout.fileno(), 100) == PROMPT.encode()


def test_a_seed_prints_the_same_tour_everywhere(run):
    assert run("knight_tour", "1").stdout == (
        "      1  2  3  4  5  6  7  8\n"
        "   1  1 38  0 16  0 14  0  0\n"
        "   2  0 17  0 11  0  0  0 13\n"
        "   3 37  2  7 18 15 12  0  0\n"
        "   4  6 19  4  0 10  0  0  0\n"
        "   5  3 36 25  8 29  0  0  0\n"
        "   6 26  5 20 33 24  9 22  0\n"
        "   7 35 32  0 28 21 30  0  0\n"
        "   8  0 27 34 31  0 23  0  0\n"
        "\n"
        "   38 squares were visited\n"
    )


def test_every_run_is_a_new_walk_that_ends_only_when_the_knight_is_stuck(run):
    outputs = [run("knight_tour").stdout for _ in range(20)]
    # Two very short walks are now and then the same.
    assert len(set(outputs)) >= 18
    for output in outputs:
        lines = output.splitlines()
        numbers = {(i, j): int(lines[i].split()[j]) for i, j in SQUARES}
        walk = sorted(filter(numbers.get, SQUARES), key=numbers.get)
        assert walk[0] == (1, 1)
        assert [numbers[square] for square in walk] == list(range(1, len(walk) + 1))
        assert all(to in neighbours(square) for square, to in pairwise(walk))
        assert all(numbers[to] for to in neighbours(walk[-1]))
        assert lines[9:] == ["", f"   {len(walk)} squares were visited"]


@pytest.mark.parametrize("arguments", [["x"], [""], ["-1"], ["1x"], ["4294967296"], ["1", "2"]])
def test_a_bad_seed_is_refused(run, arguments):
    done = run("knight_tour", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == run("knight_tour", "--help").stdout != ""


def test_the_least_and_the_greatest_seed_are_taken(run):
    assert [run("knight_tour", seed).returncode for seed in ("0", "4294967295")] == [0, 0]


def test_the_lengths_of_random_tours_fit_those_of_a_billion_walks():
    library, board = ctypes.CDLL(str(SHARED)), (ctypes.c_int * 64)()
    library.seedTour(2024)
    walks = 200_000
    seen = Counter(min(library.randomTour(board), 60) for _ in range(walks))
    expected = Counter()
    with (ROOT / "tests/data/walk_lengths.csv").open() as file:
        for row in csv.DictReader(file):
            expected[min(int(row["length"]), 60)] += int(row["count"]) * walks / 1e9
    assert min(seen) == 8
    chi_squared = sum((seen[n] - expected[n]) ** 2 / expected[n] for n in range(8, 61))
    assert chi_squared < 89.3  # The 0.999 quantile for 52 degrees of freedom.
