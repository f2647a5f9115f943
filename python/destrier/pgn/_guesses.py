"""Keeping text whose encoding was guessed from replacing the only copy of its bytes.

Games reach `write` by any way: through a list, from another process, or rebuilt from their tags. So
the question is put to the file that they are to replace, and not to the games.
"""

import codecs
import contextlib
import os
from pathlib import Path

#: For each file that was read with `encoding=` or with a guess, whether it was ever guessed.
_WAS_GUESSED: dict[tuple[int, ...], bool] = {}


def _identity(status: os.stat_result) -> tuple[int, ...]:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


def note_reading(path: str, *, guessed: bool) -> None:
    """Remembers that a file's encoding has been guessed, or else named."""
    with contextlib.suppress(OSError):
        key = _identity(Path(path).stat())
        _WAS_GUESSED[key] = guessed or _WAS_GUESSED.get(key, False)


def may_be_guessed(path: str) -> bool:
    """Whether reading the file takes a guess, unless it was only ever read with `encoding=`."""
    try:
        with Path(path).open("rb") as file:
            if (known := _WAS_GUESSED.get(_identity(Path(path).stat()))) is not None:
                return known
            if file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                return False
            for _ in codecs.iterdecode(iter(lambda: file.read(1 << 20), b""), "utf-8"):
                pass
    except UnicodeDecodeError:
        return True
    except (FileNotFoundError, PermissionError):
        pass
    return False
