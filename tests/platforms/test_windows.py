"""Drivers built with MinGW's gcc as their users build them, and run under Wine."""

import os
import re
import shlex

import pytest

from headers import Headers
from own_names import write_programs
from shell_model import PROMPT
from tools import BUILD, CC, DRIVER_LIMIT, ROOT, STATIC, STRICT, course_drivers, output

SOURCES = ROOT / "tests/programs/sources"
LINKAGES = {"static": [STATIC], "shared": [f"-L{BUILD}", "-ldestrier"]}


def wine(program, *arguments, libraries=BUILD, **options):
    return output("wine", program, *arguments, env={"WINEPATH": str(libraries)}, **options)


def imports(program):
    return re.findall(r"Name: (.*\.dll)", output("llvm-readobj", "--coff-imports", program))


def gcc(source, directory, *options):
    program = directory / "driver.exe"
    output(*CC, *STRICT, f"-I{ROOT}/include", source, *options, "-o", program)
    return program


def for_ucrt(directory):
    """The options that turn Debian's gcc from msvcrt.dll to the runtime of MSYS2 and of MSVC."""
    specs = directory / "ucrt.specs"
    specs.write_text(output(*CC, "-dumpspecs").replace("-lmsvcrt", "-lucrt"))
    return [f"-specs={specs}", "-D_UCRT"]


def test_the_dll_exports_exactly_what_the_headers_declare():
    table = output("llvm-readobj", "--coff-exports", BUILD / "destrier.dll")
    assert set(re.findall(r"Name: (\w+)", table)) == set(Headers().functions)


@pytest.mark.parametrize("name", ["destrier.dll", "destrier.exe", "chess_shell.exe"])
def test_nothing_needs_a_dll_of_mingw(name):
    assert "KERNEL32.dll" in imports(BUILD / name)
    assert not [library for library in imports(BUILD / name) if library.startswith("lib")]


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("runtime", ["msvcrt", "ucrt"])
def test_getchar_and_printf_interleave_with_the_library_in_each_runtime(tmp_path, linkage, runtime):
    options = for_ucrt(tmp_path) if runtime == "ucrt" else []
    driver = gcc(SOURCES / "original_main.c", tmp_path, *options, *LINKAGES[linkage])
    assert ("msvcrt.dll" in imports(driver)) == (runtime == "msvcrt")
    assert ("destrier.dll" in imports(driver)) == (linkage == "shared")
    printed = wine(driver, input="echo one two\nmv e7 e5\necho three\n")
    refusal = "Turn violation, it's white to move\n"
    assert printed.split(PROMPT) == ["", "one two\n", refusal, "three\n", ""]


@pytest.mark.parametrize("linkage", LINKAGES)
def test_a_program_may_define_any_of_the_course_names(tmp_path, linkage):
    for source in write_programs(tmp_path):
        wine(gcc(source, tmp_path, *LINKAGES[linkage]))
    assert wine(gcc(SOURCES / "own_reader.c", tmp_path, *LINKAGES[linkage]), input="e2 e4") == (
        "-1 0\n"
    )


def test_the_example_with_nothing_but_ctypes_runs(tmp_path):
    (tmp_path / "build").symlink_to(BUILD)
    python = os.environ["WINDOWS_PYTHON_HOME"] + "/python.exe"
    printed = wine(python, ROOT / "python/examples/ctypes_only.py", cwd=tmp_path)
    assert printed.startswith("e2 to e4: 1\nfrom a corner: [0, 3, 2, 3, 2, 3, 4, 5]\n")


def test_programs_build_through_find_package(prefix, build_consumers):
    built = build_consumers("-DCMAKE_SYSTEM_NAME=Windows")
    for name in ("c_destrier.exe", "c_static.exe"):
        assert wine(built / name, libraries=prefix / "bin") == "20 1\n"
        assert ("destrier.dll" in imports(built / name)) == ("destrier" in name)


def test_a_program_builds_through_pkg_config(prefix, tmp_path):
    description = prefix / "lib/pkgconfig/destrier.pc"
    flags = shlex.split(output("pkg-config", "--define-prefix", "--cflags", "--libs", description))
    driver = gcc(ROOT / "tests/extended/sources/consumer.c", tmp_path, *flags)
    assert wine(driver, libraries=prefix / "bin") == "20 1\n"


def test_the_installed_command_passes_the_bundled_shell(prefix):
    driver = BUILD / "chess_shell.exe"
    wine(prefix / "bin/destrier.exe", "grade", "shell", "--timeout=100", "--", driver)


def test_a_driver_that_is_linked_as_in_the_readme_is_small(tmp_path):
    for driver in course_drivers(tmp_path, f"-I{ROOT}/include", STATIC):
        assert driver.stat().st_size < DRIVER_LIMIT
