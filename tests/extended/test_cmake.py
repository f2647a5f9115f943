"""CMakeLists.txt, as the top project and inside another."""

import shlex
import shutil
from pathlib import Path

import pytest
from test_install import FILES, files_in, loads_destrier

from headers import Headers
from own_names import write_programs
from tools import CC, ROOT, UNOPTIMISED, defined_symbols, output

SOURCES = Path(__file__).parent / "sources"


def build(source, directory, *options):
    output("cmake", "-S", source, "-B", directory, *options, env=UNOPTIMISED)
    output("cmake", "--build", directory, env=UNOPTIMISED)
    return directory


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(ROOT, tmp_path_factory.mktemp("cmake") / "a build", "-DCMAKE_INSTALL_LIBDIR=lib")


def test_cmake_builds_the_libraries_the_examples_and_the_command(built):
    for library in ("libdestrier.a", "libdestrier.so"):
        assert defined_symbols(built / library) == set(Headers().functions)
    for example in ROOT.glob("c_examples/*.c"):
        assert (built / example.stem).is_file()
    assert "0 3 2 3 2 3 4 5" in output(built / "knight_distance", input="1 1\n")
    assert output(built / "destrier", "--version").startswith("destrier ")


def test_a_second_build_does_nothing(built):
    assert "builder" not in output("cmake", "--build", built, "--verbose", env=UNOPTIMISED)


def test_a_program_may_define_any_of_the_course_names(built, tmp_path):
    for source in write_programs(tmp_path):
        output(*CC, source, built / "libdestrier.a", "-o", tmp_path / "driver")
        output(tmp_path / "driver")


def test_cmake_installs_what_make_does(built, tmp_path):
    prefix = tmp_path / "prefix"
    output("cmake", "--install", built, "--prefix", prefix)
    assert files_in(prefix) == FILES
    manifest = (built / "install_manifest.txt").read_text().splitlines()
    assert set(manifest) == {str(prefix / name) for name in FILES}
    flags = output("pkg-config", "--cflags", "--libs", prefix / "lib/pkgconfig/destrier.pc")
    output(*CC, SOURCES / "consumer.c", *shlex.split(flags), "-o", tmp_path / "app")
    assert output(tmp_path / "app", env={"LD_LIBRARY_PATH": str(prefix / "lib")}) == "20 1\n"
    consumer = build(SOURCES, tmp_path / "consumer", f"-DCMAKE_PREFIX_PATH={prefix}")
    assert output(consumer / "c_destrier") == output(consumer / "c_static") == "20 1\n"


def test_fetch_content_gives_both_libraries_and_builds_nothing_else(tmp_path):
    shutil.copy(SOURCES / "CMakeLists.txt", tmp_path)
    shutil.copy(SOURCES / "consumer.c", tmp_path / "consumer.cpp")
    consumer = build(tmp_path, tmp_path / "build", f"-DFETCH_FROM={ROOT}")
    for name in ("cpp_destrier", "cpp_static"):
        assert output(consumer / name) == "20 1\n"
        assert loads_destrier(consumer / name) == name.endswith("destrier")
    assert not list(consumer.rglob("chess_shell*"))
