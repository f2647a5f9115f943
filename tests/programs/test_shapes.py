"""full_tour on a board that is drawn as text."""

import pytest

from destrier import knight

SHAPE = "#....#\n......\n......\n......\n......\n#....#\n"
CORNERS = [(0, 0), (0, 5), (5, 0), (5, 5)]


@pytest.fixture
def tour_of(run):
    def tour_of(shape, *arguments):
        return run("full_tour", "--shape", "-", *(arguments or (1, 2)), input=shape)

    return tour_of


def test_the_tour_and_its_picture_are_the_librarys(run, tmp_path):
    shape, picture = tmp_path / "shape.txt", tmp_path / "tour.svg"
    shape.write_text(SHAPE)
    done = run("full_tour", "--closed", "--svg", picture, "--shape", shape, 2, 3)
    tour = knight.tour(6, 6, (1, 2), True, CORNERS)
    rows = [[str(number or "#") for number in row] for row in tour.tolist()]
    assert (done.returncode, [line.split() for line in done.stdout.splitlines()]) == (0, rows)
    assert picture.read_text(encoding="utf-8").strip() == tour.svg()


def test_a_shape_with_no_hole_is_the_whole_board(run, tour_of):
    assert tour_of("....\n" * 3, 1, 1).stdout == run("full_tour", 3, 4, 1, 1).stdout


def test_a_reason_counts_from_1_as_the_arguments_do(tour_of):
    done = tour_of("#..\n...\n...\n")
    assert (done.returncode, done.stdout) == (1, "no tour: no move leads to or from (2, 2)\n")


def test_a_search_that_runs_out_of_budget_has_a_status_of_its_own(tour_of):
    shape = "#........#\n" + "..........\n" * 9
    done = tour_of(shape, "--budget", 10, 1, 2)
    assert done.returncode == 3 and done.stdout.startswith("undecided: ")
    assert tour_of(shape).returncode == 0


@pytest.mark.parametrize(
    "saved",
    [
        SHAPE.replace("\n", "\r\n"),
        SHAPE.replace("\n", "\r"),
        SHAPE.replace("\n", " \t\n"),
        SHAPE.replace("#", "# ").replace(".", ". "),
        SHAPE.rstrip(),
        "\ufeff" + SHAPE,
        f"\n{SHAPE}\n \n",
    ],
)
def test_a_shape_reads_the_same_however_it_was_saved(tour_of, saved):
    done = tour_of(saved.encode())
    assert (done.returncode, done.stdout.decode()) == (0, tour_of(SHAPE).stdout)


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        (b"", "there is no square"),
        (b"...\r\n.x.\r\n", "line 2: character 2 is neither"),
        (b"...\n..\n", "line 2: this row has 2 squares, the first 3"),
        (b" ..\n.. \n", "line 2: the squares are not under those above"),
        (SHAPE.encode("utf-16"), "save the shape as UTF-8"),
        (b".#.\n", "the start is a blocked square"),
        (b".\n", "COL must be a whole number from 1 to 1"),
    ],
)
def test_a_bad_shape_is_refused_with_the_cause(tour_of, shape, cause):
    done = tour_of(shape)
    assert (done.returncode, done.stdout) == (2, b"") and cause in done.stderr.decode()


def test_a_missing_file_and_a_size_beside_a_shape_are_refused(run, tour_of, tmp_path):
    done = run("full_tour", "--shape", tmp_path / "missing.txt", 1, 1)
    assert done.returncode == 2 and "missing.txt: " in done.stderr
    assert "just the start's ROW and COL" in tour_of(SHAPE, 6, 6, 1, 2).stderr
