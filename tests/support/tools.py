"""Running compilers and other tools that are expected to succeed."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DESTRIER_BUILD", ROOT / "build"))
_GIVEN_PATHS = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
#: For a new interpreter in any directory: the package, and then whatever this one was given.
PYTHONPATH = os.pathsep.join(str(Path(path).resolve()) for path in [ROOT / "python", *_GIVEN_PATHS])
STATIC = BUILD / "libdestrier.a"
_SHARED_NAMES = {"win32": "destrier.dll", "darwin": "libdestrier.dylib"}
SHARED = BUILD / _SHARED_NAMES.get(sys.platform, "libdestrier.so")
CC = shlex.split(os.environ.get("CC", "cc"))
CXX = shlex.split(os.environ.get("CXX", "c++"))
STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
#: The linker's arguments for each of the libraries in build/.
LINKAGES = {"static": [STATIC], "shared": [f"-L{BUILD}", "-ldestrier", f"-Wl,-rpath,{BUILD}"]}
#: The most bytes that a course program may have.
DRIVER_LIMIT = 800_000
#: For builds whose speed is not at issue. They share their dependencies, and leave `make`'s alone.
UNOPTIMISED = {
    "CARGO_TARGET_DIR": str(ROOT / "build/cargo/packaging"),
    "CARGO_PROFILE_RELEASE_LTO": "off",
    "CARGO_PROFILE_RELEASE_OPT_LEVEL": "0",
}


def attempt(*command, input="", env=None, cwd=None):
    """Runs a command, and returns its CompletedProcess. `env` is added to the environment."""
    return subprocess.run(
        [str(word) for word in command],
        input=input,
        env={**os.environ, **(env or {})},
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=1200,
    )


def output(*command, **options):
    """What a command prints. It must succeed."""
    result = attempt(*command, **options)
    assert result.returncode == 0, f"{result.args}\n{result.stdout[-4000:]}{result.stderr[-4000:]}"
    return result.stdout


def copy_checkout(directory):
    """Copies the checkout's files as they are now, committed or not."""
    listing = output(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT
    )
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, directory / name)
    return directory


def course_drivers(directory, *flags):
    """The three course programs, each linked with these flags."""
    for name in ("chess_shell", "knight_distance", "knight_tour"):
        # MinGW would add this suffix, and no other system minds it.
        output(*CC, ROOT / f"c_examples/{name}.c", *flags, "-o", directory / f"{name}.exe")
        yield directory / f"{name}.exe"


def game_program(name):
    """The path of a program that Debian keeps among the games."""
    return shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/games") or name


def compile_c(source, directory, linkage="static"):
    """Builds a program in `directory` against one of the libraries, and returns its path."""
    program = directory / f"{source.stem}-{linkage}"
    output(*CC, *STRICT, f"-I{ROOT}/include", source, *LINKAGES[linkage], "-o", program)
    return program


def compile_cpp(source, directory, *options, linkage="static"):
    """The same for C++17."""
    program = directory / f"{source.stem}-{linkage}"
    flags = ["-std=c++17", *STRICT, f"-I{ROOT}/include", *options]
    output(*CXX, *flags, source, *LINKAGES[linkage], "-o", program)
    return program


def defined_symbols(library):
    """The global names that a library defines."""
    table = "--dynamic" if ".so" in library.suffixes else "--extern-only"
    lines = output("nm", "--defined-only", table, library).splitlines()
    return {fields[2] for fields in map(str.split, lines) if len(fields) == 3}
