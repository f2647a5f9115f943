"""A whole class is built and graded, with points, and each format reads back as it was meant."""

import csv
import io
import json
import os
import shlex
import sys
from xml.etree import ElementTree

import pytest

from students import COMMAND, MARKUP, STUDENTS, broken, grade, make_class, student
from tools import CC, attempt

pytestmark = pytest.mark.posix

BUILD = f"{shlex.join(map(str, CC))} *.c -o program"
#: In the order of their names: whether each passes, its points of 4, and its broken rules.
ROWS = {
    MARKUP: (False, 1, ["table"]),
    "Dvořák, A": (True, 4, []),
    "no_program": (False, 0, ["runs"]),
    "one_mistake": (False, 3, ["distances"]),
    "syntax_error": (False, 0, ["runs"]),
}


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    return make_class(tmp_path_factory.mktemp("class"))


def graded(directory, *options):
    arguments = ["--class", directory.name, "--timeout", 60, *options, "--", "./program"]
    return attempt(COMMAND, "grade", "distance", *arguments, cwd=directory.parent)


def test_the_csv_has_a_row_for_every_folder_and_no_formula(directory):
    done = graded(directory, "--format", "csv")
    names, *rows = csv.reader(io.StringIO(done.stdout), strict=True)
    assert (done.returncode, names) == (1, ["submission", "passed", "points", "possible", "broken"])
    assert rows == [
        ["'" * (name == MARKUP) + name, str(passed).lower(), str(points), "4", " ".join(ids)]
        for name, (passed, points, ids) in ROWS.items()
    ]
    assert "loose.c is not graded" in done.stderr
    assert "no_program: cannot start ./program" in done.stderr


def test_json_has_a_line_for_every_folder(directory):
    reports = map(json.loads, graded(directory, "--format", "json").stdout.splitlines())
    assert {r["submission"]: (r["passed"], r["points"], r["broken"]) for r in reports} == ROWS


def test_the_text_has_a_line_for_every_folder_and_a_total(directory):
    lines = graded(directory).stdout.splitlines()
    assert lines[1] == "PASSED    4 of 4  Dvořák, A"
    assert lines[3] == "FAILED    3 of 4  one_mistake: distances"
    assert lines[5:] == ["1 of 5 passed"]


def test_junit_has_a_suite_for_every_folder_with_true_counts_and_its_text_intact(directory):
    suites = ElementTree.fromstring(graded(directory, "--format", "junit").stdout)
    assert [suite.get("name") for suite in suites] == list(ROWS)
    for suite, (_, points, ids) in zip(suites, ROWS.values(), strict=True):
        assert [case.get("name") for case in suite.findall("testcase/failure/..")] == ids
        assert suite.find("properties/property[@name='points']").get("value") == str(points)
        for count, path in [
            ("tests", "testcase"),
            ("failures", "*/failure"),
            ("skipped", "*/skipped"),
        ]:
            assert int(suite.get(count)) == len(suite.findall(path))
    assert MARKUP in suites[0].find("*/failure").text


def test_each_folder_is_built_and_a_failed_build_is_never_graded_by_an_old_program(tmp_path):
    right = (STUDENTS / "distance.c").read_text()
    for name in ("new", "stale"):
        (tmp_path / name).mkdir()
    student("distance.c", tmp_path / "stale")[0].rename(tmp_path / "stale/program")
    (tmp_path / "stale/distance.c").write_text(right + "#error unfinished\n")
    (tmp_path / "new/distance.c").write_text(right)
    new, stale = map(json.loads, graded(tmp_path, "--json", "--build", BUILD).stdout.splitlines())
    assert (new["points"], stale["points"], stale["possible"]) == (4, 0, 4)
    assert stale["rules"][0]["message"].startswith("the build failed")
    assert "unfinished" in "".join(stale["rules"][0]["stderr"])


def test_a_class_that_all_passes_gives_status_0(directory, tmp_path):
    (tmp_path / "link").symlink_to(directory / "Dvořák, A")
    assert graded(tmp_path).returncode == 0


def test_the_progress_bar_is_drawn_on_a_terminal_and_stays_out_of_the_rows(directory):
    import pty
    import subprocess

    terminal, device = pty.openpty()
    arguments = [COMMAND, "grade", "distance", "--class", directory, "--json", "--", "./program"]
    environment = os.environ | {"TERM": "xterm"}
    done = subprocess.run(arguments, stdout=subprocess.PIPE, stderr=device, env=environment)
    assert b" of 5, " in os.read(terminal, 1 << 16)
    assert len([json.loads(line) for line in done.stdout.splitlines()]) == 5
    os.close(terminal)
    os.close(device)


def gradescope(exercise, program, *options):
    options += ("--format", "gradescope", "--timeout", 60)
    return json.loads(attempt(COMMAND, "grade", exercise, *options, "--", *program).stdout)


def test_gradescope_gets_a_test_for_each_rule_and_the_bonus_as_extra_credit(program):
    # Without the library's reasons, the shell passes for a student's own work.
    quiet = ["sh", "-c", 'exec "$0" 2>/dev/null', program("chess_shell")]
    results = gradescope("shell", quiet, "--waive", "off-board")
    scores = [(test["score"], test["max_score"], test["status"]) for test in results["tests"]]
    assert scores == 29 * [(1, 1, "passed")] + 3 * [(2.9, 0, "passed")]
    assert results["score"] == pytest.approx(29 * 1.3)


def test_gradescope_is_told_that_no_text_is_html(directory):
    results = gradescope("distance", [directory / MARKUP / "program"])
    formats = ("output_format", "test_output_format", "test_name_format")
    assert [results[key] for key in formats] == 3 * ["text"]
    assert MARKUP in results["tests"][1]["output"]


@pytest.mark.parametrize("options", [[], ["--build", "exit 1"]])
def test_gradescope_gets_results_for_a_program_that_is_not_there(options):
    results = gradescope("tour", ["./missing"], *options)
    assert (results["score"], sum(test["max_score"] for test in results["tests"])) == (0, 9)


def test_a_required_bonus_is_part_of_what_is_possible(tmp_path):
    rules = grade("shell", student("shell.c", tmp_path), "--bonus", "--waive", "check")
    assert [sum(rule[key] for rule in rules.values()) for key in ("points", "possible")] == [30, 36]


def test_a_waived_rule_costs_nothing_even_if_it_is_broken_by_a_crash(tmp_path):
    crash = 'x > 7) return "no such square"', "x > 7) abort()"
    shell = student("shell.c", tmp_path, crash, ("? 6 : 1", "? 6 : 0"))
    rules = grade("shell", shell, "--waive", "off-board", "--waive", "pawn-double-step")
    assert broken(rules) == set()
    assert [sum(rule[key] for rule in rules.values()) for key in ("points", "possible")] == [28, 28]


def test_waiving_a_mistake_does_not_pass_the_rules_that_it_hides():
    done = attempt(COMMAND, "grade", "shell", "--waive", "show", "--", "true")
    assert done.returncode == 1
    assert done.stdout.endswith("Points: 0 of 29\nFAILED shell: 0 kept, 0 broken\n")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--waive offboard", "its rules are runs, table, distances, off-board"),
        ("--class nowhere", "cannot read nowhere"),
        ("--class .", "has no folders"),
        ("--class . --format gradescope", "leave out --class"),
        ("--json --format csv", "cannot be used with"),
    ],
)
def test_options_that_cannot_work_are_refused_before_anything_is_written(options, cause, tmp_path):
    done = attempt(COMMAND, "grade", "distance", *options.split(), "--", "true", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have only Unicode names")
def test_folders_whose_names_are_not_utf_8_keep_different_names(tmp_path):
    for name in (b"M\xf6ller", b"M\xfcller"):
        (tmp_path / os.fsdecode(name)).mkdir()
    rows = csv.DictReader(io.StringIO(graded(tmp_path, "--format", "csv").stdout))
    assert [row["submission"] for row in rows] == ["M\\xf6ller", "M\\xfcller"]
