"""A file that is being replaced survives a full disk, and a kill or an error at any step."""

import itertools
import os
import shutil
import subprocess
import sys

import pytest

from destrier import pgn
from tools import PYTHONPATH

OLD = b"1. e4 e5 *\n" * 1000
NEW = "".join(f"{game}\n\n" for game in pgn.read(OLD)).encode()
#: The calls that change a file, whichever of them the processor has.
STEPS = "write fchmod fdatasync ftruncate copy_file_range ?rename ?renameat renameat2 linkat"


def prepare(folder, is_linked):
    for file in folder.iterdir():
        file.unlink()
    (folder / "a.pgn").write_bytes(OLD)
    if is_linked:
        os.link(folder / "a.pgn", folder / "link")


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
@pytest.mark.parametrize("is_linked", [False, True])
@pytest.mark.parametrize("mishap", ["signal=KILL", "error=EIO"])
@pytest.mark.parametrize("source", ["a.pgn", "-"])
def test_a_whole_copy_exists_after_a_mishap_at_any_step(
    program, is_linked, mishap, source, tmp_path
):
    folder, log, mishaps = tmp_path / "files", tmp_path / "log", 0
    folder.mkdir()
    for step in STEPS.split():
        for nth in itertools.count(1):
            prepare(folder, is_linked)
            strace = ["strace", "-o", log, "-e", f"inject={step}:{mishap}:when={nth}"]
            command = [*strace, program("destrier"), "filter", source, "-o", "a.pgn"]
            done = subprocess.run(command, cwd=folder, input=OLD, capture_output=True)
            files = {file.name: file.read_bytes() for file in folder.iterdir()}
            if not any(word in log.read_text() for word in ("INJECTED", "SIGKILL")):
                assert (done.returncode, files["a.pgn"]) == (0, NEW)
                break
            mishaps += 1
            assert all(data == OLD for name, data in files.items() if name.endswith(".bak"))
            if files["a.pgn"] not in (OLD, NEW):
                assert is_linked and done.returncode != 0
                (draft,) = [name for name, data in files.items() if data == NEW]
                assert "KILL" in mishap or draft.encode() in done.stderr
    assert mishaps >= 4


@pytest.fixture
def small_disk(tmp_path):
    """It has room for the old file and a draft, but not for two of the new size."""
    size = f"size={len(OLD) + len(NEW) * 3 // 2}"
    mount = ["mount", "-t", "tmpfs", "-o", size, "small", tmp_path]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("no disk can be mounted")
    yield tmp_path
    subprocess.run(["umount", tmp_path], check=True)


@pytest.mark.parametrize("in_python", [False, True])
def test_a_full_disk_leaves_a_linked_file_as_it_was(program, in_python, small_disk):
    prepare(small_disk, is_linked=True)
    code = "from destrier import pgn; pgn.write(pgn.read('a.pgn'), 'a.pgn')"
    words = [program("destrier"), "filter", "-", "-o", "a.pgn"]
    command, env = [sys.executable, "-c", code] if in_python else words, {"PYTHONPATH": PYTHONPATH}
    done = subprocess.run(command, cwd=small_disk, env=env, input=OLD, capture_output=True)
    assert done.returncode != 0 and b"No space left" in done.stderr
    assert [file.read_bytes() for file in small_disk.iterdir()] == [OLD, OLD]
