"""These tests run under packaging/cross.sh, on what `make` built there: see tests/test.mk."""

import shutil

import pytest

from tools import ROOT, output


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """An installed tree, moved away from where it was installed."""
    directory = tmp_path_factory.mktemp("install")
    output("make", "-C", ROOT, "install", f"PREFIX={directory / 'first'}")
    return (directory / "first").rename(directory / "moved")


@pytest.fixture
def build_consumers(prefix, tmp_path):
    """Builds c_destrier and c_static through find_package, and returns their directory."""

    def build(*options):
        sources = ROOT / "tests/extended/sources"
        for name in ("CMakeLists.txt", "consumer.c"):
            shutil.copy(sources / name, tmp_path)
        options = [f"-DCMAKE_PREFIX_PATH={prefix}", "-DLANGUAGES=C", *options]
        output("cmake", "-S", tmp_path, "-B", tmp_path / "build", *options)
        output("cmake", "--build", tmp_path / "build")
        return tmp_path / "build"

    return build
