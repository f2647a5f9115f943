"""Programs written against destrier_classic.h, built as their users build them."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from test_chess_shell_input import SAVED_FORMS, SCRIPT

from own_names import write_programs
from shell_model import PROMPT
from students import assert_all_kept, grade
from tools import (
    CC,
    DRIVER_LIMIT,
    LINKAGES,
    ROOT,
    STATIC,
    attempt,
    compile_c,
    course_drivers,
    output,
)

SOURCES = Path(__file__).parent / "sources"
DEMO_GAME = (ROOT / "c_examples/demo/game.txt").read_text()
pytestmark = pytest.mark.posix
each_linkage = pytest.mark.parametrize("linkage", LINKAGES)


@each_linkage
@pytest.mark.parametrize(
    ("name", "arguments", "text"),
    [("chess_shell", [], DEMO_GAME), ("knight_distance", [], "1 1\n"), ("knight_tour", [7], "")],
    ids=["chess_shell", "knight_distance", "knight_tour"],
)
def test_a_driver_links_with_a_plain_compiler_command(
    run, tmp_path, linkage, name, arguments, text
):
    driver = compile_c(ROOT / f"c_examples/{name}.c", tmp_path, linkage)
    assert output(driver, *arguments, input=text) == run(name, *arguments, input=text).stdout != ""


def test_a_driver_that_is_linked_as_in_the_readme_is_small(tmp_path):
    for driver in course_drivers(tmp_path, f"-I{ROOT}/include", STATIC):
        assert driver.stat().st_size < DRIVER_LIMIT


@each_linkage
def test_an_original_main_prints_the_same_and_gains_the_mended_reader(run, tmp_path, linkage):
    driver = compile_c(SOURCES / "original_main.c", tmp_path, linkage)
    expected = run("chess_shell", input=SCRIPT).stdout
    for form in ("crlf", "byte_order_mark", "capitals", "padding", "no_last_newline"):
        assert output(driver, input=SAVED_FORMS[form](SCRIPT).decode()) == expected


def ported(heading, name, directory, *edits):
    """A course program after the manual's steps, whose code `edits` pick from the manual itself."""
    steps = (ROOT / "docs/classic.md").read_text("utf-8").partition(f"**{heading}**")[2]
    includes = re.findall(r"`(#include .+?)`", steps.partition("\n2. ")[0])
    text = "\n".join([*includes, re.sub(r"#include.*", "", (SOURCES / name).read_text())])
    for old, start_of_new in edits:
        assert old in text
        text = text.replace(old, re.search(rf"`({re.escape(start_of_new)}.*?)`", steps)[1])
    (directory / "ported.c").write_text(text)
    flags = ["-std=c99", "-Wall", "-Werror", f"-I{ROOT}/include", f"-I{ROOT}/include/course"]
    output(*CC, *flags, directory / "ported.c", *LINKAGES["shared"], "-o", directory / "ported")
    return directory / "ported"


@pytest.fixture(scope="module")
def ported_distances(tmp_path_factory):
    edits = [
        ("void main()", "int main"),
        ("/* i is not declared */", "int i;"),
        ('if (i <= 0 || j <= 0) printf("Location is out of ChessBoard");', "if (ith"),
    ]
    directory = tmp_path_factory.mktemp("ported")
    # Before it is ported, it does not compile.
    return ported("The distances", "course_knight_distance.txt", directory, *edits)


def test_a_shell_that_is_ported_by_the_manual_passes_the_grader(tmp_path):
    assert_all_kept(grade("shell", [ported("The shell", "original_main.c", tmp_path)], "--bonus"))


def test_distances_that_are_ported_by_the_manual_pass_the_grader(ported_distances, run):
    assert_all_kept(grade("distance", [ported_distances]))
    for square in ("1 1\n", "9 9\n"):
        ours, theirs = run("knight_distance", input=square), attempt(ported_distances, input=square)
        assert (theirs.returncode, theirs.stdout) == (ours.returncode, ours.stdout)


def test_on_a_terminal_clrscr_clears_and_getch_takes_one_key_unseen(ported_distances):
    import pty
    import termios

    terminal, device = pty.openpty()
    usual = termios.tcgetattr(device)
    with subprocess.Popen([ported_distances], stdin=device, stdout=device) as process:
        os.write(terminal, b"1 1\n")
        while termios.tcgetattr(device) == usual:
            assert process.poll() is None, "getch did not wait"
            time.sleep(0.01)
        os.write(terminal, b"x")
        assert process.wait(60) == 0
    os.write(device, b"end")
    shown = b""
    while not shown.endswith(b"end"):
        shown += os.read(terminal, 4096)
    assert b"\x1b[2J" in shown and shown.endswith(b"5 6 \r\nend")
    assert termios.tcgetattr(device) == usual
    os.close(terminal)
    os.close(device)


def test_getchar_and_printf_interleave_with_the_library(tmp_path):
    driver = compile_c(SOURCES / "original_main.c", tmp_path)
    printed = output(driver, input="echo  Élan Vital\nmv e7 e5\necho €2\n")
    refusal = "Turn violation, it's white to move\n"
    assert printed.split(PROMPT) == ["", "Élan Vital\n", refusal, "€2\n", ""]


@each_linkage
def test_a_program_may_define_the_course_names_itself(tmp_path, linkage):
    assert output(compile_c(SOURCES / "own_names.c", tmp_path, linkage)) == "20 7 8 9\n"


@each_linkage
def test_a_program_may_define_any_of_them_and_use_the_others(tmp_path, linkage):
    for source in write_programs(tmp_path):
        output(compile_c(source, tmp_path, linkage))


@each_linkage
def test_replacing_one_course_function_leaves_the_others_as_they_are(tmp_path, linkage):
    assert output(compile_c(SOURCES / "own_reader.c", tmp_path, linkage), input="e2 e4") == "-1 0\n"


def test_the_demo_shows_a_game_a_distance_table_and_a_tour():
    printed = output("make", "--silent", "-C", ROOT, "demo")
    for part in (
        "board\ta",
        "checkmate, white wins\n",
        "0 3 2 3 2 3 4 5 \n",
        "squares were visited",
    ):
        assert part in printed


def test_the_example_with_nothing_but_ctypes_runs():
    example = ROOT / "python/examples/ctypes_only.py"
    assert len([line for line in example.read_text().splitlines() if line]) <= 10
    legal, distances, tour = output(sys.executable, "-S", example, cwd=ROOT).splitlines()
    assert (legal, distances) == ("e2 to e4: 1", "from a corner: [0, 3, 2, 3, 2, 3, 4, 5]")
    assert 1 < int(tour.split()[0]) <= 64
