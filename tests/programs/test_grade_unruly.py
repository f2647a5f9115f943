"""Programs that hang, crash, flood or leave children are stopped, and the report says so."""

import os
import signal
import subprocess
import sys

import pytest

from students import COMMAND, broken, grade, having, student
from tools import attempt

pytestmark = pytest.mark.posix

PLAY = "    board[y][x] = piece;"
QUIT = 'if (strcmp(word, "quit") == 0) return 7;'
#: A child that sleeps, and says through the pipe named by its argument that it lives.
FORK = """
import os, sys, time
if os.fork() == 0:
    os.write(os.open(sys.argv[1], os.O_WRONLY), b"x")
    time.sleep(60)
"""


def python(code, *arguments):
    return [sys.executable, "-S", "-c", code, *arguments]


@pytest.fixture
def children(tmp_path):
    """A named pipe for children to hold open, and its reading end."""
    path = tmp_path / "pipe"
    os.mkfifo(path)
    reader = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    yield path, reader
    os.close(reader)


def read_until_all_are_gone(reader):
    """Reading ends only when every child has closed the pipe; otherwise this times out."""
    os.set_blocking(reader, True)
    done = subprocess.run(["cat"], stdin=reader, capture_output=True, timeout=20)
    return done.stdout


@pytest.mark.parametrize("exercise", ["shell", "distance", "tour"])
@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import time; time.sleep(60)", "was still running after 0.2 s, and was stopped"),
        ("import os; os.abort()", "crashed"),
        ("1 / 0", "crashed (an uncaught exception)"),
        ("print(", "failed before it printed anything"),
        ("while True: print('x' * 999)", "flooded its output, and was stopped; does it go on"),
        ("import sys\nwhile True: sys.stderr.write('x' * 999)", "flooded its output"),
    ],
)
def test_an_unruly_program_is_reported(exercise, code, message):
    rules = grade(exercise, python(code), timeout=0.2 if "sleep" in code else 60)
    assert broken(rules) == {"runs"}
    assert message in rules["runs"]["message"]
    assert having("passed", rules) == set()


@pytest.mark.parametrize(
    ("deed", "message"),
    [
        ("abort();", "crashed"),
        ("exit(3);", "ended too soon"),
        ("for (;;) {}", "was still running"),
        ('for (;;) puts("again");', "flooded"),
    ],
)
def test_trouble_in_a_game_is_traced_to_its_command_though_no_output_was_flushed(
    deed, message, tmp_path
):
    edit = PLAY, f"if (takes && abs(piece) == KNIGHT) {{ {deed} }}\n{PLAY}"
    rules = grade("shell", student("shell.c", tmp_path, edit), timeout=1 if "{}" in deed else 60)
    assert broken(rules) == {"runs", "knight-capture"}
    *_, last, _, _ = rules["runs"]["input"]
    assert last.startswith("cp")
    assert f"after {last}, your program {message}" in rules["runs"]["message"]
    assert having("untried", rules) == set()


def test_each_crash_is_blamed_on_its_own_command_and_hides_nothing(tmp_path):
    off_board = 'x > 7) return "no such square"', "x > 7) abort()"
    own_piece = 'return "that is yours"', "abort()"
    rules = grade("shell", student("shell.c", tmp_path, off_board, own_piece))
    assert (broken(rules), having("untried", rules)) == ({"runs", "off-board", "own-piece"}, set())
    for id in ("off-board", "own-piece"):
        command, _, _ = rules[id]["input"]
        assert rules[id]["message"].startswith(f"after {command}, your program crashed")


def test_a_crash_that_comes_later_is_blamed_on_the_command_that_did_the_damage(tmp_path):
    damage = 'x > 7) return "no such square"', 'x > 7) return damaged = 1, "no"'
    edits = damage, ("turn = 1;", "turn = 1, damaged;"), (PLAY, f"if (damaged) abort();\n{PLAY}")
    rules = grade("shell", student("shell.c", tmp_path, *edits))
    assert (broken(rules), having("untried", rules)) == ({"runs", "off-board"}, set())
    assert rules["runs"]["message"].startswith(f"after {rules['runs']['input'][0]}, ")


def test_a_crash_in_long_games_is_blamed_on_no_piece(tmp_path):
    edits = ("turn = 1;", "turn = 1, played;"), (PLAY, f"if (++played > 100) abort();\n{PLAY}")
    rules = grade("shell", student("shell.c", tmp_path, *edits))
    assert (broken(rules), having("untried", rules)) == ({"runs"}, set())
    assert rules["runs"]["message"].startswith("after 101 commands your program crashed")


def test_a_crash_at_quit_hides_nothing_though_no_output_was_flushed(tmp_path):
    rules = grade("shell", student("shell.c", tmp_path, ("return 7;", "abort();")))
    assert (broken(rules), having("untried", rules)) == ({"runs", "quit"}, set())
    assert rules["quit"]["message"].startswith("after quit, your program crashed")


def test_a_crash_at_show_is_blamed_on_it(tmp_path):
    rules = grade("shell", student("shell.c", tmp_path, ("            show();", "abort();")))
    assert broken(rules) == {"runs", "show"}


def test_ignoring_quit_is_reported_when_the_shell_then_loops(tmp_path):
    rules = grade("shell", student("shell.c", tmp_path, (QUIT, "")))
    assert broken(rules) == {"quit"}
    assert "was stopped" in rules["quit"]["message"]
    assert having("untried", rules) == set()


def test_ignoring_quit_is_reported_when_the_shell_ends_with_its_input(tmp_path):
    rules = grade("shell", student("shell.c", tmp_path, (QUIT, ""), ("continue;", "return 0;")))
    assert broken(rules) == {"quit"}
    assert having("untried", rules) == set()


@pytest.mark.parametrize(
    ("ending", "message"), [("", "left a child running"), ("time.sleep(60)", "still running")]
)
def test_children_are_stopped(ending, message, children):
    path, reader = children
    rules = grade("tour", python(FORK + ending, path), timeout=1)
    assert message in rules["runs"]["message"]
    assert read_until_all_are_gone(reader)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_interrupting_the_grader_stops_the_program_and_its_children(name, children):
    path, reader = children
    held = os.open(path, os.O_WRONLY)
    program = python(FORK + "time.sleep(60)", path)
    with subprocess.Popen([COMMAND, "grade", "tour", "--timeout", "60", "--", *program]) as grader:
        os.set_blocking(reader, True)
        assert os.read(reader, 1) == b"x"
        grader.send_signal(getattr(signal, name))
    os.close(held)
    assert grader.returncode == 130
    read_until_all_are_gone(reader)


@pytest.mark.parametrize("exercise", ["shell", "distance", "tour"])
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_what_a_program_prints_stays_text(exercise, options):
    noise = b"\x1b]0;title\x07\x1b[2Jhello\x00\x08\xff\xc2\x9b\xe2\x80\xae!\n"
    code = f"import os; os.write(1, {noise}); os.write(2, {noise})"
    done = attempt(COMMAND, "grade", exercise, *options, "--", *python(code, "\x1b[2J"))
    assert done.returncode == 1
    assert "hello" in done.stdout
    assert "8 lines" in done.stdout
    assert done.stdout.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("name", "advice"),
    [("missing", "cannot start missing"), ("a.c", "compile it"), ("a.out", "write ./a.out")],
)
def test_a_program_that_cannot_be_started_is_not_graded(name, advice, tmp_path):
    (tmp_path / "a.c").touch()
    (tmp_path / "a.out").touch()
    done = attempt(COMMAND, "grade", "shell", "--", name, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr


@pytest.mark.parametrize(
    "arguments", ["", "grade", "grade shell", "grade queens -- x", "grade tour --timeout 0 -- x"]
)
def test_bad_arguments_give_status_2(arguments):
    done = attempt(COMMAND, *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert "--help" in done.stderr
