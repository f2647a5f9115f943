"""destrier knight."""

import gzip

import pytest

from destrier import knight

SHAPE = "#..#\n....\n....\n#..#\n"
CORNERS = ["a1", "a4", "d1", "d4"]


@pytest.fixture
def command(run, tmp_path):
    def run_knight(arguments, **options):
        return run("destrier", "knight", *arguments.split(), cwd=tmp_path, **options)

    return run_knight


def test_distance_prints_a_table_or_the_paths_to_an_end(command):
    assert command("distance 5x6 --start b1").stdout == f"{knight.distances(5, 6, 'b1')}\n"
    assert command("distance --shape -", input="#..\n...\n...").stdout == "# 0 3\n2 - 2\n1 4 1\n"
    lines = command("distance 8x8 --start a1 --end h8").stdout.splitlines()
    path = [knight.square_name(8, 8, square) for square in knight.path(8, 8, "a1", "h8")]
    assert lines == ["moves: 6", "shortest paths: 108", f"one of them: {' '.join(path)}"]
    done = command("distance 3x3 --start 1,1 --end 2,2")
    assert (done.returncode, done.stdout) == (1, "no way leads from 1,1 to 2,2\n")


def test_a_distance_is_given_even_if_its_paths_are_too_many_to_count(command):
    done = command("distance 999x999 --start 500,1 --end 500,801")
    assert done.returncode == 0 and done.stdout.startswith(
        "moves: 400\nshortest paths: not counted"
    )


def test_a_tour_is_the_librarys_however_its_squares_are_written(command):
    expected = f"{knight.tour(6, 7, 'a1', end='b1', seed=5)}\n"
    assert command("tour 6x7 --start a1 --end B1 --seed 5").stdout == expected
    assert command("tour 6×7 --start 6,1 --end (6,2) --seed 5").stdout == expected


def test_no_tour_has_status_1_a_reason_in_the_users_names_and_no_picture(command, tmp_path):
    for end, named in ("h8", "h8"), ("1,8", "(1, 8)"):
        done = command(f"tour 8x8 --start {'a1' if end == 'h8' else '8,1'} --end {end} -o t.svg")
        assert done.returncode == 1 and done.stdout.endswith(f"but {named} has that colour\n")
    assert list(tmp_path.iterdir()) == []


def test_all_lists_as_many_tours_as_count_counts(command):
    lines = command("tour 5x5 --start c3 --all").stdout.splitlines()
    assert len(set(lines)) == 64 and command("count 5x5 --start c3").stdout == "64\n"
    assert all(line.startswith("c3 ") and len(set(line.split())) == 25 for line in lines)
    assert command("count 5x5 --start c3 --end a1").stdout == "16\n"
    assert command("count --closed --shape -", input=SHAPE).stdout == "2\n"


def test_pictures_are_the_librarys_and_replace_old_ones(command, tmp_path):
    (tmp_path / "shape.txt").write_text(SHAPE)
    tour = knight.tour(4, 4, closed=True, blocked=CORNERS).svg() + "\n"
    table = knight.distances(4, 4, "b1", CORNERS).svg() + "\n"
    for puzzle, picture in ("tour --closed", tour), ("distance --start b1", table):
        assert command(f"{puzzle} --shape shape.txt -o p.svg").stdout.count("#") == 4
        assert (tmp_path / "p.svg").read_text(encoding="utf-8") == picture
        assert command(f"{puzzle} --shape shape.txt -o -").stdout == picture
    assert command("distance 8x8 --start a1 --end h8 -o p.svg.gz").returncode == 0
    assert b">7</text>" in gzip.decompress((tmp_path / "p.svg.gz").read_bytes())


@pytest.mark.parametrize(
    "saved",
    [
        SHAPE.replace("\n", "\r\n").encode("utf-8-sig"),
        SHAPE.replace("\n", "\r").encode(),
        SHAPE.encode("utf-16"),
        SHAPE.replace("#", "# ").replace(".", ". ").encode(),
        f"\n{SHAPE} \n".encode(),
        SHAPE.rstrip().encode(),
    ],
)
def test_a_shape_reads_the_same_however_it_was_saved(command, saved):
    done = command("tour --shape -", input=saved)
    assert done.returncode == 0
    assert done.stdout.decode() == command("tour --shape -", input=SHAPE).stdout


@pytest.mark.parametrize(
    ("arguments", "shape", "cause"),
    [
        ("tour", "", "ROWSxCOLS"),
        ("tour 8", "", "as in 8x8"),
        ("tour 0x8", "", "a board needs a row and a column"),
        ("tour 8x8 --shape shape.txt", SHAPE, "cannot be used with"),
        ("tour 8x8 --start i1", "", "--start: i1 is off the 8 × 8 board"),
        ("tour 8x8 --end 0,0", "", "whose squares are 1,1 to 8,8"),
        ("tour 8x8 --end 11", "", "write a1, or ROW,COL"),
        ("tour 9x9 --all", "", "limit of 64"),
        ("tour 9x9 --seed 1 --budget 1", "", "a larger --budget may decide"),
        ("tour 8x8 -o t.png", "", "name it .svg"),
        ("tour 2000x2000 -o t.svg", "", "a picture's limit"),
        ("count 8x8", "", "more memory than its limit"),
        ("count --shape missing.txt", "", "missing.txt: "),
        ("count --shape shape.txt --start a1", SHAPE, "--start: a1 is blocked"),
        ("tour --shape shape.txt -o shape.txt", SHAPE, "both read and written"),
        ("tour --shape shape.txt", "", "there is no square"),
        ("tour --shape shape.txt", "...\n.x.\n", "line 2: character 2 is neither"),
        ("tour --shape shape.txt", "...\n..\n", "line 2: this row has 2 squares, the first 3"),
        ("tour --shape shape.txt", " ..\n.. \n", "line 2: the squares are not under"),
        ("tour --shape shape.txt", ".\0.\0", "save the shape as UTF-8"),
    ],
)
def test_a_mistake_is_named_and_changes_no_file(command, tmp_path, arguments, shape, cause):
    (tmp_path / "shape.txt").write_text(shape)
    done = command(arguments)
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == [shape]
