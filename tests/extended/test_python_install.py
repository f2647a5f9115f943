"""The Python package installs and runs in a new environment, however it is delivered."""

import os
import subprocess
import sys
import zipfile

import pytest

from tools import UNOPTIMISED, copy_checkout

SMOKE_TEST = """
import importlib.metadata, pkgutil, destrier
for module in pkgutil.walk_packages(destrier.__path__, "destrier."):
    importlib.import_module(module.name)
assert importlib.metadata.version("destrier") == destrier.__version__
assert all("extra ==" in need for need in importlib.metadata.requires("destrier"))
print(destrier.Board().perft(3), destrier._core.__file__)
"""


@pytest.fixture(scope="module")
def shell():
    env = {**os.environ, **UNOPTIMISED}
    env.pop("PYTHONPATH", None)

    def run(*command, cwd=None):
        return subprocess.run(
            command, cwd=cwd, env=env, check=True, stdout=subprocess.PIPE, text=True
        ).stdout

    return run


@pytest.fixture(scope="module")
def repository(shell, tmp_path_factory):
    copy = copy_checkout(tmp_path_factory.mktemp("repository"))
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--message", "Snapshot"]):
        shell("git", *command, cwd=copy)
    return copy


@pytest.fixture
def build(shell, repository, tmp_path):
    def build_with(*command):
        directory = tmp_path / "dist"
        shell(sys.executable, "-m", "maturin", *command, "--out", directory, cwd=repository)
        (artifact,) = directory.iterdir()
        return artifact

    return build_with


@pytest.fixture
def install(shell, tmp_path):
    """Installs in a new environment, tries the package, and returns the library that it loads."""

    def install_and_try(*requirement):
        python = tmp_path / "env/bin/python"
        shell(sys.executable, "-m", "venv", tmp_path / "env")
        shell(python, "-m", "pip", "install", "--quiet", "--no-cache-dir", *requirement)
        count, library = shell(python, "-c", SMOKE_TEST, cwd=tmp_path).strip().split(" ", 1)
        assert count == "8902"
        assert "tour" in shell(python.with_name("destrier"), "grade", "--help")
        return library

    return install_and_try


def test_a_wheel_installs_and_suits_every_python_of_its_platform(build, install):
    wheel = build("build", "--release")
    assert "-cp310-abi3-" in wheel.name
    assert {"destrier/py.typed", "destrier/_core.pyi"} <= set(zipfile.ZipFile(wheel).namelist())
    assert "site-packages" in install("--no-index", wheel)


def test_an_sdist_installs(build, install):
    assert "site-packages" in install(build("sdist"))


def test_a_git_url_installs(repository, install):
    assert "site-packages" in install(f"git+{repository.as_uri()}")


def test_an_editable_install_loads_the_library_that_make_builds(repository, install):
    assert install("--editable", repository).startswith(str(repository / "python"))
