"""The static library for Microsoft's compiler, as far as it can be tried without that compiler.

Rust builds it as it would there. LLVM's linker joins it to a driver and start-up code from MinGW,
and it runs on Microsoft's own runtime DLLs, which come with Python for Windows.
"""

import os
from pathlib import Path

import pytest

from own_names import write_programs
from tools import CC, ROOT, output

TARGET = "x86_64-pc-windows-msvc"
RUNTIME = Path(os.environ["WINDOWS_PYTHON_HOME"])
#: What the static part of Microsoft's runtime would supply.
GLUE = r"""
void *type_info_methods[1] __asm__("\"??_7type_info@@6B@\"");
int _fltused;
__asm__(".text\n.globl __chkstk\n__chkstk: jmp ___chkstk_ms");
"""


@pytest.fixture(scope="module")
def link(tmp_path_factory):
    build = ["cargo", "rustc", "--profile=programs", f"--target={TARGET}", "--no-default-features"]
    output(*build, "--features=ffi,forwarders", "--lib", "--crate-type=staticlib", cwd=ROOT)
    library = Path(os.environ["CARGO_TARGET_DIR"], TARGET, "programs/destrier.lib")

    directory = tmp_path_factory.mktemp("msvc")
    (directory / "glue.c").write_text(GLUE)
    (directory / "ld").write_text('#!/bin/sh\nexec rust-lld -flavor gnu "$@"\n')
    (directory / "ld").chmod(0o755)
    (directory / "specs").write_text(output(*CC, "-dumpspecs").replace("-lmsvcrt", "-lucrt"))
    options = [f"-B{directory}", "-fno-use-linker-plugin", "-specs=specs", "-D_UCRT", "glue.c"]
    # Those that the manual names, and the DLL that unwinds a panic.
    system = ["-lntdll", "-luserenv", "-lws2_32", "-ldbghelp", RUNTIME / "vcruntime140.dll"]

    def link_driver(source):
        output(*CC, f"-I{ROOT}/include", *options, source, library, *system, cwd=directory)
        return directory / "a.exe"

    return link_driver


def run(program, **options):
    return output("wine", program, env={"WINEPATH": str(RUNTIME)}, cwd=ROOT, **options)


@pytest.mark.parametrize("name", ["chess", "knight", "pgn"])
def test_the_c_tests_pass(link, name):
    assert run(link(ROOT / f"tests/c/{name}.c")).endswith(" passed, 0 failed\n")


def test_a_program_may_define_any_of_the_course_names(link, tmp_path):
    for source in write_programs(tmp_path):
        run(link(source))
    assert run(link(ROOT / "tests/programs/sources/own_reader.c"), input="e2 e4") == "-1 0\n"
