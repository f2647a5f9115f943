"""Students' programs, as they are or with a mistake planted, and the grader's reports on them."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

from tools import BUILD, CC, ROOT, attempt, output

STUDENTS = ROOT / "tests/programs/students"
COMMAND = BUILD / "destrier"


def student(name, directory, *edits):
    """The command line of a program in which each (old, new) of `edits` has been replaced."""
    text = (STUDENTS / name).read_text("utf-8")
    for old, new in edits:
        assert text.count(old) == 1, f"{old!r} is not in {name} exactly once"
        text = text.replace(old, new)
    source = directory / name
    source.write_text(text, "utf-8")
    if source.suffix == ".py":
        return [sys.executable, "-S", source]
    output(*CC, source, "-o", source.with_suffix(""))
    return [source.with_suffix("")]


def grade(exercise, program, *options, timeout=120, **settings):
    """The report's rules, by id. The time limit is long enough for a busy machine."""
    options += ("--timeout", timeout)
    done = attempt(COMMAND, "grade", exercise, "--json", *options, "--", *program, **settings)
    assert done.returncode in (0, 1), done.stderr
    report = json.loads(done.stdout)
    rules = {rule["id"]: rule for rule in report["rules"]}
    assert report["passed"] == (done.returncode == 0)
    assert not (report["passed"] and broken(rules))
    assert report["passed"] or broken(rules) or "--waive" in options
    for key in ("points", "possible"):
        assert report[key] == round(sum(rule[key] for rule in rules.values()), 1)
    assert set(report["broken"]) == broken(rules)
    return rules


def together(work, names, tmp_path_factory):
    """`work(name, directory)` for each name, several at a time: grading is partly waiting."""
    directories = [tmp_path_factory.mktemp("student") for _ in names]
    with ThreadPoolExecutor(4) as pool:
        return dict(zip(names, pool.map(work, names, directories), strict=True))


def having(result, rules):
    return {id for id, rule in rules.items() if rule["required"] and rule["result"] == result}


def broken(rules):
    return having("failed", rules)


def assert_all_kept(rules):
    others = [rule for rule in rules.values() if rule["required"] and rule["result"] != "passed"]
    assert not others, others


#: A name, and a line of output, that a spreadsheet or a browser would act on.
MARKUP = "=1+1,\"<b>&amp;]]>'"


def make_class(directory):
    """Folders of submissions for the distances, each with its `program` built if it can be."""
    wrong = "moves < 6", "moves < 5"
    noise = (
        "    do {",
        f'    puts({json.dumps(MARKUP)} "\\001\\357\\277\\277\\377");\n    return 0;\n    do {{',
    )
    for name, edits in {"Dvořák, A": [], "one_mistake": [wrong], MARKUP: [noise]}.items():
        (directory / name).mkdir()
        student("distance.c", directory / name, *edits)[0].rename(directory / name / "program")
    for name in ("no_program", "syntax_error", ".git", "__MACOSX"):
        (directory / name).mkdir()
    (directory / "syntax_error/program").write_text(f"#!{sys.executable}\nprint(\n")
    (directory / "syntax_error/program").chmod(0o755)
    (directory / "loose.c").touch()
    return directory
