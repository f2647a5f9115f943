"""`make install`, and programs outside the checkout that are built against what it installs."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from headers import Headers
from tools import (
    CC,
    CXX,
    DRIVER_LIMIT,
    ROOT,
    STRICT,
    attempt,
    course_drivers,
    defined_symbols,
    output,
)

VERSION = re.search(r'(?m)^version = "(.*)"', (ROOT / "Cargo.toml").read_text())[1]
COMPILERS = {"c": [*CC, "-std=c99"], "cpp": [*CXX, "-std=c++11"]}
FILES = {
    "bin/destrier",
    *(str(path.relative_to(ROOT)) for path in ROOT.glob("include/**/*.*")),
    "lib/libdestrier.a",
    "lib/libdestrier.so",
    "lib/libdestrier.so.0",
    f"lib/libdestrier.so.{VERSION}",
    "lib/pkgconfig/destrier.pc",
    "lib/cmake/destrier/destrier-config.cmake",
    "lib/cmake/destrier/destrier-config-version.cmake",
}


def make(target, **variables):
    output("make", "-C", ROOT, target, *(f"{name}={value}" for name, value in variables.items()))


def files_in(directory):
    return {str(path.relative_to(directory)) for path in directory.rglob("*") if not path.is_dir()}


def pkg_config(prefix, *options):
    env = {"PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")}
    return shlex.split(output("pkg-config", *options, "destrier", env=env))


def loads_destrier(program):
    return "[libdestrier.so.0]" in output("readelf", "--dynamic", program)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    directory = tmp_path_factory.mktemp("install") / "odd R&D, C# and O'Kelly prefix"
    make("install", PREFIX=directory)
    return directory


@pytest.fixture
def project(tmp_path):
    sources, directory = Path(__file__).parent / "sources", tmp_path / "project"
    directory.mkdir()
    shutil.copy(sources / "CMakeLists.txt", directory)
    for language in COMPILERS:
        shutil.copy(sources / "consumer.c", directory / f"consumer.{language}")
    return directory


def configure(project, prefix, wanted, *options):
    options = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DWANTED={wanted}", *options]
    return attempt("cmake", "-S", project, "-B", project / "build", *options)


def test_install_writes_the_libraries_headers_and_package_files(prefix):
    assert files_in(prefix) == FILES
    assert pkg_config(prefix, "--modversion") == [VERSION]


def test_the_installed_library_has_a_soname_and_exports_what_the_headers_declare(prefix):
    library = prefix / "lib/libdestrier.so"
    assert "Library soname: [libdestrier.so.0]" in output("readelf", "--dynamic", library)
    assert defined_symbols(library) == set(Headers(prefix / "include").functions)


@pytest.mark.parametrize("language", COMPILERS)
@pytest.mark.parametrize("linkage", ["shared", "static"])
def test_a_program_builds_through_pkg_config(prefix, project, language, linkage):
    static = linkage == "static"
    flags = pkg_config(prefix, "--cflags", "--libs", *["--static"] * static) + ["-static"] * static
    output(*COMPILERS[language], *STRICT, f"consumer.{language}", *flags, "-o", "app", cwd=project)
    assert output(project / "app", env={"LD_LIBRARY_PATH": str(prefix / "lib")}) == "20 1\n"
    assert loads_destrier(project / "app") != static


def test_a_course_driver_is_small_through_pkg_config(prefix, tmp_path):
    shared = pkg_config(prefix, "--cflags", "--libs")
    static = pkg_config(prefix, "--cflags", "--libs", "--static")
    only_ours = [flag.replace("-ldestrier", "-l:libdestrier.a") for flag in static]
    # `-static` adds the C library, which is nearly that large by itself.
    output(*CC, "-static", "-xc", "-", "-o", tmp_path / "empty", input="int main(void) {}")
    c_library = (tmp_path / "empty").stat().st_size
    for flags, allowance in [(shared, 0), (only_ours, 0), (["-static", *static], c_library)]:
        for driver in course_drivers(tmp_path, *flags):
            assert driver.stat().st_size < DRIVER_LIMIT + allowance
            assert loads_destrier(driver) == (flags is shared)


@pytest.mark.parametrize("name", ["chess_shell", "knight_distance", "knight_tour", "perft"])
def test_a_program_pays_only_for_what_it_calls_through_find_package(prefix, project, name):
    shutil.copytree(ROOT / "c_examples", project, dirs_exist_ok=True)
    (project / f"{name}.c").replace(project / "consumer.c")
    assert configure(project, prefix, VERSION).returncode == 0
    output("cmake", "--build", project / "build", "--target", "c_static")
    half = (prefix / "lib/libdestrier.so").stat().st_size // 2
    assert (project / "build/c_static").stat().st_size < (half if name == "perft" else DRIVER_LIMIT)


def test_the_installed_cpp_header_serves_a_program(prefix, tmp_path):
    flags = pkg_config(prefix, "--cflags", "--libs")
    source = ROOT / "tests/cpp/two_loops.cpp"
    output(*CXX, "-std=c++17", *STRICT, source, *flags, "-o", tmp_path / "app")
    printed = output(tmp_path / "app", "cpp", env={"LD_LIBRARY_PATH": str(prefix / "lib")})
    assert printed.startswith("97862 leaves")


def test_programs_build_through_find_package_after_the_tree_is_moved(project, tmp_path):
    make("install", PREFIX=tmp_path / "first")
    moved = (tmp_path / "first").rename(tmp_path / "moved elsewhere")
    result = configure(project, moved, VERSION.rpartition(".")[0])
    assert result.returncode == 0, result.stderr
    output("cmake", "--build", project / "build")
    for name in ("c_destrier", "cpp_destrier", "c_static", "cpp_static"):
        assert output(project / "build" / name) == "20 1\n"
        assert loads_destrier(project / "build" / name) == name.endswith("destrier")


@pytest.mark.parametrize("wanted", ["0.1", "0.1.0"])
def test_find_package_serves_a_project_that_asks_for_an_earlier_release(prefix, project, wanted):
    result = configure(project, prefix, wanted)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("wanted", ["999", f"0.0.1...<{VERSION}"])
def test_find_package_refuses_a_version_that_was_not_asked_for(prefix, project, wanted):
    result = configure(project, prefix, wanted)
    assert result.returncode != 0
    assert f"version: {VERSION}" in result.stderr


@pytest.mark.parametrize(
    ("components", "found"),
    [
        ("COMPONENTS;static;shared", True),
        ("OPTIONAL_COMPONENTS;engine", True),
        ("COMPONENTS;static;engine", False),
    ],
)
def test_find_package_refuses_a_component_that_does_not_exist(prefix, project, components, found):
    result = configure(project, prefix, components)
    assert (result.returncode == 0) == found
    assert ("no component 'engine'" in " ".join(result.stderr.split())) != found


def test_find_package_refuses_a_project_with_pointers_of_another_size(prefix, project):
    # Nothing is linked, so the 32-bit C library need not be installed.
    options = ["-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY", "-DCMAKE_C_FLAGS=-m32"]
    result = configure(project, prefix, VERSION, *options, "-DCMAKE_CXX_FLAGS=-m32")
    assert result.returncode != 0
    assert "pointers of 8 bytes" in result.stderr


def test_pkg_config_follows_a_tree_that_has_moved(tmp_path):
    make("install", PREFIX=tmp_path / "first")
    moved = (tmp_path / "first").rename(tmp_path / "moved elsewhere")
    flags = pkg_config(moved, "--define-prefix", "--cflags", "--libs")
    assert flags == [f"-I{moved}/include", f"-L{moved}/lib", "-ldestrier"]


def test_the_installed_command_runs(prefix):
    assert output(prefix / "bin/destrier", "--version") == f"destrier {VERSION}\n"


def test_destdir_stages_the_files_and_is_named_in_none(tmp_path):
    make("install", DESTDIR=tmp_path, PREFIX="/opt/chess", LIBDIR="/opt/chess/lib64")
    assert files_in(tmp_path) == {"opt/chess/" + re.sub("^lib/", "lib64/", name) for name in FILES}
    description = next(tmp_path.rglob("*.pc"))
    assert output("pkg-config", "--variable=libdir", description) == "/opt/chess/lib64\n"
    for name in files_in(tmp_path):
        assert bytes(tmp_path) not in (tmp_path / name).read_bytes()


def test_a_tilde_in_the_prefix_is_the_home_directory(tmp_path):
    command = ["make", "-C", ROOT, "install", "PREFIX=~/.local", f"DESTDIR={tmp_path}"]
    output(*command)
    assert files_in(Path(f"{tmp_path}{Path.home()}/.local")) == FILES


def test_uninstall_removes_all_that_was_installed_and_nothing_else(tmp_path):
    for _ in range(2):
        make("install", DESTDIR=tmp_path, PREFIX="/usr")
    (tmp_path / "usr/lib/libother.so").touch()
    for _ in range(2):
        make("uninstall", DESTDIR=tmp_path, PREFIX="/usr")
    assert files_in(tmp_path) == {"usr/lib/libother.so"}
    assert not (tmp_path / "usr/lib/cmake/destrier").exists()
