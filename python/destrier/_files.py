"""Writing a file so that a whole copy, old or new, exists at every moment."""

import codecs
import contextlib
import io
import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from destrier import _core
from destrier._errors import Error, warn


class _DraftFile(io.RawIOBase):
    def __init__(self, draft: _core.Draft) -> None:
        self._draft = draft

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._draft.write(bytes(data))
        return len(data)


def _is_unicode(path: str) -> bool:
    try:
        with Path(path).open("rb") as file:
            if not file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                for _ in codecs.iterdecode(iter(lambda: file.read(1 << 20), b""), "utf-8"):
                    pass
    except UnicodeDecodeError:
        return False
    except (FileNotFoundError, PermissionError):
        pass
    return True


@contextlib.contextmanager
def replace_when_whole(
    target: str | os.PathLike[str] | os.PathLike[bytes],
    *,
    is_book: bool = True,
) -> Iterator[IO[bytes]]:
    """A file whose contents the path gets if the block ends well. Mode, owner and links stay.

    Games that were read in a wrong code page may come back here by any way, such as a list or
    another process. So an old file of games that is not Unicode is kept under another name.
    """
    name = os.fsdecode(target)
    if compression := _core.compression_of(name):
        advice = "" if is_book else ": pass it already open"
        raise Error("invalid_argument", f"a {compression} file is not written by name{advice}")
    if (draft := _core.start_draft(name, is_book)) is None:
        with Path(name).open("ab") as device:
            yield device
        return
    try:
        with io.BufferedWriter(_DraftFile(draft), 64 << 10) as file:
            yield file
        if backup := draft.commit(not is_book and not _is_unicode(name)):
            kept = f"{name!r} was not UTF-8, so the old file is kept as {os.fspath(backup)!r}"
            warn(f"{kept}: it is needed if its text was misread", UnicodeWarning)
    finally:
        draft.discard()
