"""The files for macOS. Nothing here can run them, so they are linked and inspected."""

import re

import pytest

from headers import Headers
from own_names import write_programs
from tools import BUILD, CC, DRIVER_LIMIT, ROOT, STATIC, STRICT, course_drivers, output

SHARED = BUILD / "libdestrier.dylib"
SYSTEM = {"/usr/lib/libSystem.B.dylib", "/usr/lib/libiconv.2.dylib", "/usr/lib/libcharset.1.dylib"}
FUNCTIONS = set(Headers().functions)


def defined_names(library):
    listing = output("llvm-nm", "--no-llvm-bc", "--defined-only", "--extern-only", library)
    return set(re.findall(r"(?m)^\w+ \w _(.*)", listing))


def loads(program):
    return set(re.findall(r"\t(\S+)", output("llvm-objdump", "--macho", "--dylibs-used", program)))


def test_the_shared_library_is_named_by_the_run_path_and_needs_only_the_system():
    assert loads(SHARED) - SYSTEM == {"@rpath/libdestrier.dylib"}
    assert defined_names(SHARED) >= FUNCTIONS


def test_the_static_library_hides_the_rust_runtime():
    behind = {f"dsr_classic_{name}" for name in FUNCTIONS if not name.startswith("dsr_")}
    assert defined_names(STATIC) == FUNCTIONS | behind


@pytest.mark.parametrize("name", ["destrier", "chess_shell"], ids=["command", "example"])
def test_a_program_needs_only_the_system(name):
    assert set() < loads(BUILD / name) <= SYSTEM


def test_a_program_may_define_any_of_the_course_names(tmp_path):
    for source in [*write_programs(tmp_path), ROOT / "tests/programs/sources/own_reader.c"]:
        output(*CC, *STRICT, f"-I{ROOT}/include", source, STATIC, "-o", tmp_path / "driver")


def test_programs_link_through_find_package(build_consumers, tmp_path):
    # CMake learns of run paths by asking the machine for its version of macOS.
    rules = tmp_path / "rules.cmake"
    rules.write_text("set(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG -Wl,-rpath,)")
    built = build_consumers("-DCMAKE_SYSTEM_NAME=Darwin", f"-DCMAKE_PROJECT_INCLUDE={rules}")
    assert loads(built / "c_destrier") - SYSTEM == {"@rpath/libdestrier.dylib"}
    assert loads(built / "c_static") <= SYSTEM


def test_a_driver_that_is_linked_as_in_the_readme_is_small(tmp_path):
    # Unlike Apple's compiler, zig adds a sanitizer unasked.
    for driver in course_drivers(tmp_path, f"-I{ROOT}/include", STATIC, "-fno-sanitize=undefined"):
        assert driver.stat().st_size < DRIVER_LIMIT
