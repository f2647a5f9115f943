"""destrier.hpp: it works, suits each compiler at hand, and costs no more than the C calls."""

import re
import shutil
from collections import Counter

import pytest

from tools import CXX, ROOT, STRICT, compile_cpp, output

SOURCES = ROOT / "tests/cpp"
# The header is compiled with its users' warnings, whichever they are.
MORE_WARNINGS = ["-Wconversion", "-Wsign-conversion", "-Wshadow", "-Wold-style-cast"]


def test_the_header_passes_its_tests_with_no_leak_or_undefined_behaviour(tmp_path):
    sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    program = compile_cpp(SOURCES / "header.cpp", tmp_path, *sanitizers, linkage="shared")
    assert output(program, cwd=ROOT / "tests/data").endswith(" passed, 0 failed\n")


@pytest.mark.parametrize(
    ("compiler", "standard"),
    [(CXX, 20), (["clang++"], 17), (["clang++"], 20), (["x86_64-w64-mingw32-g++"], 17)],
    ids=lambda value: value[0] if isinstance(value, list) else None,
)
def test_the_header_compiles_without_warnings(compiler, standard):
    if not shutil.which(compiler[0]):
        pytest.skip(f"{compiler[0]} is not installed")
    flags = [f"-std=c++{standard}", *STRICT, *MORE_WARNINGS, f"-I{ROOT}/include"]
    output(*compiler, *flags, "-fsyntax-only", SOURCES / "header.cpp")


def profile(program, walk):
    """What a walk prints, its calls of other functions by name, and its own instructions."""
    record = program.with_name(f"{walk}.out")
    options = [f"--callgrind-out-file={record}", "--compress-strings=no"]
    printed = output("valgrind", "--tool=callgrind", *options, program, walk)
    calls, instructions = Counter(), 0
    for block in re.findall(rf"(?ms)^fn=walk_in_{walk}\(.*?\n\n", record.read_text()):
        call = r"(?m)^cfn=(\w+).*\ncalls=(\d+) .*\n.*\n"
        for name, count in re.findall(call, block):
            calls[name.replace(f"walk_in_{walk}", "itself")] += int(count)
        instructions += sum(map(int, re.findall(r"(?m)^[-+*\d]+ (\d+)$", re.sub(call, "", block))))
    return printed, calls, instructions


def test_a_loop_makes_the_same_calls_as_in_c_and_as_few_instructions(tmp_path):
    # With names bound at the start, the dynamic linker is not among the calls.
    options = ["-O2", "-Wl,-z,now"]
    program = compile_cpp(SOURCES / "two_loops.cpp", tmp_path, *options, linkage="shared")
    c_printed, c_calls, c_instructions = profile(program, "c")
    printed, calls, instructions = profile(program, "cpp")
    assert printed == c_printed and printed.startswith("97862 leaves, 3 checks")
    assert calls == c_calls and calls["dsr_play_unchecked"] == 48 + 2039
    assert 0 < instructions <= 1.05 * c_instructions
