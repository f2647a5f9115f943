"""Open files of every kind, and paths that are written."""

import bz2
import codecs
import gc
import gzip
import io
import lzma
import os
import tempfile
import warnings
import zipfile

import pytest
import zstandard

from destrier import Error, pgn, polyglot

pytestmark = pytest.mark.filterwarnings("ignore:codecs.open:DeprecationWarning")

DATA = "".join(f'[White "Müller 黑 {n}"]\r\n\r\n1. e4 e5 *\r\n\r\n' for n in range(1000)).encode()
NAMES = [f"Müller 黑 {n}" for n in range(1000)]
GAME = pgn.Game({"White": "Müller"})
WRITTEN = f"{GAME}\n\n".encode()


def names_in(file):
    return [game.headers["White"] for game in iter(lambda: pgn.read_game(file), None)]


class Decoding:
    """A text file whose `tell` counts the bytes that it has taken, and not those handed on."""

    def __init__(self, path):
        self.file = codecs.getreader("utf-8")(io.BytesIO(path.read_bytes()))
        self.read, self.tell, self.seek = self.file.read, self.file.tell, self.file.seek
        self.seekable, self.close = self.file.seekable, self.file.close


@pytest.mark.parametrize(
    "opener",
    [
        lambda path: codecs.open(path, encoding="utf-8"),  # noqa: SIM115
        lambda path: codecs.getreader("utf-8-sig")(path.open("rb")),
        lambda path: codecs.EncodedFile(path.open("rb"), "utf-8"),
        lambda path: zstandard.open(io.BytesIO(zstandard.compress(DATA)), "rt", encoding="utf-8"),
        Decoding,
    ],
)
def test_read_game_finds_every_game_whatever_tell_counts(opener, tmp_path):
    (tmp_path / "a.pgn").write_bytes(DATA)
    file = opener(tmp_path / "a.pgn")
    assert names_in(file) == NAMES
    if file.seekable():
        file.seek(0)
        assert names_in(file) == NAMES
    file.close()


@pytest.mark.parametrize("mode", ["rt", "rb"])
@pytest.mark.parametrize("module", [gzip, bz2, lzma])
def test_tell_and_seek_find_games_again_in_a_compressed_file(module, mode):
    def opened():
        encoding = "utf-8" if "t" in mode else None
        return module.open(io.BytesIO(packed), mode, encoding=encoding)

    packed, offsets = module.compress(DATA), {}
    with opened() as file:
        while (offset := file.tell(), headers := pgn.read_headers(file))[1] is not None:
            offsets[headers["White"]] = offset
    assert list(offsets) == NAMES
    with opened() as file:
        for name in NAMES[::-97]:
            file.seek(offsets[name])
            assert pgn.read_game(file).headers["White"] == name


def test_read_game_unpacks_a_file_a_few_times_and_not_once_for_each_piece():
    class Counted(io.BytesIO):
        rewinds = 0

        def seek(self, *place):
            self.rewinds += 1
            return super().seek(*place)

    packed = Counted(gzip.compress(DATA * 25))
    with gzip.open(packed) as file:
        assert names_in(file) == NAMES * 25
    assert 0 < packed.rewinds < 12


def test_a_compressed_pipe_is_never_asked_to_go_back():
    class Pipe(io.BytesIO):
        def seekable(self):
            return False

        def seek(self, *_):
            raise AssertionError("a pipe cannot seek")

    with gzip.open(Pipe(gzip.compress(DATA)), "rt", encoding="utf-8") as file:
        assert names_in(file) == NAMES


def test_read_game_resumes_where_an_interrupt_stopped_it():
    class Interrupted(io.BytesIO):
        calls = 0

        def read(self, size):
            self.calls += size > 1000
            if size > 1000 and self.calls == 2:
                raise KeyboardInterrupt
            return super().read(size)

    file, names = Interrupted(DATA), []
    with pytest.raises(KeyboardInterrupt):
        while True:
            names.append(pgn.read_game(file).headers["White"])
    assert names + names_in(file) == NAMES


@pytest.mark.filterwarnings("error")
def test_a_reader_that_is_dropped_closes_its_file_without_a_warning(tmp_path):
    (tmp_path / "a.pgn").write_bytes(DATA)
    games = pgn.read(tmp_path / "a.pgn")
    next(games)
    descriptor = games._stream._file.fileno()
    del games
    gc.collect()
    with pytest.raises(OSError):
        os.fstat(descriptor)


def test_games_are_written_to_files_that_do_not_say_whether_they_take_text(tmp_path):
    path = tmp_path / "a"
    for opener, unpack in [
        (lambda: codecs.open(path, "w", "utf-8"), bytes),  # noqa: SIM115
        (lambda: codecs.getwriter("utf-8")(path.open("wb")), bytes),
        (lambda: gzip.open(path, "wb"), gzip.decompress),  # noqa: SIM115
        (lambda: zstandard.open(path, "wb"), lambda data: zstandard.decompress(data, 1000)),
    ]:
        with opener() as file:
            assert pgn.write([GAME, GAME], file) == 2
        assert unpack(path.read_bytes()) == WRITTEN * 2
    with tempfile.SpooledTemporaryFile() as file:
        pgn.write(GAME, file)
        file.seek(0)
        assert file.read() == WRITTEN


@pytest.mark.parametrize(("at_the_end", "error"), [(0, OSError), (None, BlockingIOError)])
def test_a_file_that_takes_part_of_a_write_gets_the_rest_or_is_an_error(at_the_end, error):
    class Narrow(io.RawIOBase):
        taken = b""

        def write(self, data):
            if len(self.taken) > len(WRITTEN):
                return at_the_end
            self.taken += data[:5]
            return len(data[:5])

    file = Narrow()
    assert (pgn.write(GAME, file), file.taken) == (1, WRITTEN)
    with pytest.raises(error):
        pgn.write(GAME, file)


def test_an_error_in_writing_names_the_callers_path(tmp_path):
    (tmp_path / "file").touch()
    for name in ("missing/a.pgn", "file/a.pgn"):
        with pytest.raises(OSError) as raised:
            pgn.write(GAME, tmp_path / name)
        assert raised.value.filename == str(tmp_path / name)


def test_a_path_is_written_while_a_reader_holds_it(tmp_path):
    path = tmp_path / "a.pgn"
    path.write_bytes(WRITTEN * 2)
    with pgn.read(path) as games:
        assert pgn.write(next(games), path) == 1
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (WRITTEN, [path])


@pytest.mark.posix
def test_a_path_keeps_its_mode_owner_and_links(tmp_path):
    path, link = tmp_path / "a.pgn", tmp_path / "b.pgn"
    path.touch(0o640)
    if os.geteuid() == 0:
        os.chown(path, 12345, 54321)
    for make_link in (link.symlink_to, link.hardlink_to):
        path.write_bytes(b"old")
        make_link(path)
        old = path.stat()
        pgn.write(GAME, link)
        new = path.stat()
        assert (new.st_mode, new.st_uid, new.st_gid) == (old.st_mode, old.st_uid, old.st_gid)
        assert (path.read_bytes(), sorted(tmp_path.iterdir())) == (WRITTEN, [path, link])
        link.unlink()


@pytest.mark.posix
def test_a_read_only_file_is_not_replaced(run_python):
    done = run_python("""
import os, pathlib, tempfile
from destrier import pgn
pgn.write(pgn.Game(), os.devnull)
if os.geteuid() == 0:
    os.seteuid(12345)  # Root may write any file.
with tempfile.TemporaryDirectory() as folder:
    path = pathlib.Path(folder, "a.pgn")
    path.write_text("old")
    path.chmod(0o444)
    try:
        pgn.write(pgn.Game(), path)
    except PermissionError as error:
        print(error.filename == str(path), path.read_text(), os.listdir(folder))
""")
    assert (done.stdout, done.stderr) == ("True old ['a.pgn']\n", "")


@pytest.mark.posix
def test_a_dangling_link_gets_its_file_and_a_circle_of_links_is_an_error(tmp_path):
    (tmp_path / "link").symlink_to("new.pgn")
    (tmp_path / "circle").symlink_to("circle")
    pgn.write(GAME, tmp_path / "link")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "new.pgn").read_bytes() == WRITTEN
    with pytest.raises(OSError, match="symbolic links"):
        pgn.write(GAME, tmp_path / "circle")


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="needs a second user")
def test_another_users_file_stays_theirs(run_python):
    done = run_python("""
import os, pathlib, tempfile
from destrier import pgn
with tempfile.TemporaryDirectory() as folder:
    os.chmod(folder, 0o1777)
    path = pathlib.Path(folder, "a.pgn")
    path.write_text("1. e4 *" + " " * 999)
    path.chmod(0o666)
    game = next(pgn.read(path))
    os.seteuid(12345)
    pgn.write(game, path)
    os.seteuid(0)
    print(path.stat().st_uid, path.read_text() == f"{game}\\n\\n", os.listdir(folder))
""")
    assert (done.stdout, done.stderr) == ("0 True ['a.pgn']\n", "")


@pytest.mark.posix
@pytest.mark.parametrize(
    "call", ["pgn.write(pgn.read('a'), 'a')", "polyglot.build('a', 'b', min_games=1)"]
)
def test_a_write_that_fails_leaves_the_old_file(run_python, call, tmp_path):
    (tmp_path / "a").write_bytes(DATA)
    (tmp_path / "b").write_bytes(b"old")
    code = f"""
import resource
from destrier import pgn, polyglot
resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
{call}
"""
    assert "OSError: [Errno 27] File too large: '" in run_python(code, cwd=tmp_path).stderr
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"a": DATA, "b": b"old"}


def test_games_are_written_to_a_device():
    assert pgn.write(GAME, os.devnull) == 1


def test_a_name_may_be_as_long_as_the_system_allows(tmp_path):
    path = tmp_path / ("n" * (255 if os.name == "posix" else 100))
    assert (pgn.write(GAME, path), path.read_bytes()) == (1, WRITTEN)


@pytest.mark.parametrize("name", ["a.pgn.gz", "a.zip", "a.7z", "a.csv", "a.HTML", "a.bin"])
def test_games_are_not_written_under_a_name_that_promises_something_else(name, tmp_path):
    with pytest.raises(Error, match="is not written"):
        pgn.write(GAME, tmp_path / name)
    assert not any(tmp_path.iterdir())


def test_a_book_replaces_no_games_and_takes_no_other_formats_name(tmp_path):
    (tmp_path / "games").write_bytes(DATA)
    for name in ("games", "new.pgn", "book.bin.gz"):
        with pytest.raises(Error, match=r"holds games|is not written"):
            polyglot.build(DATA, tmp_path / name)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [DATA]


CZECH = '[White "Dvořák"] 1. e4 *'


@pytest.mark.parametrize(
    "read",
    [
        pgn.read,
        lambda path: list(pgn.read(path)),
        lambda path: pgn.read(path.read_bytes()),
        lambda path: pgn.read(path, encoding="utf-8"),
        lambda path: [*pgn.read(path), *pgn.read(path, encoding="windows-1250")],
    ],
)
def test_a_guess_never_replaces_the_only_copy(read, tmp_path):
    path = tmp_path / "a.pgn"
    path.write_bytes(CZECH.encode("cp1250"))
    with pytest.warns(UnicodeWarning) as caught:
        pgn.write(read(path), path)
    assert "a.pgn.1.bak" in str(caught[-1].message) and caught[-1].filename == __file__
    assert (tmp_path / "a.pgn.1.bak").read_bytes() == CZECH.encode("cp1250")


@pytest.mark.parametrize("saved", ["utf-8", "utf-16"])
def test_a_file_of_unicode_is_simply_replaced(saved, tmp_path):
    path = tmp_path / "a.pgn"
    path.write_bytes(CZECH.encode(saved))
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        pgn.write(pgn.read(path), path)
    assert "Dvořák" in path.read_text("utf-8") and list(tmp_path.iterdir()) == [path]


@pytest.mark.posix
@pytest.mark.parametrize(
    ("opening", "child_gets"),
    [
        ("pgn.read('a.pgn')", "20000"),
        ("pgn.read('a.zip')", "20000"),
        ("arrays.positions('a.pgn', ['move'], batch_size=2, threads=1)", "20000"),
        ("pgn.read(open('a.pgn', 'rb'))", "invalid_argument"),
        ("pgn.read(os.popen('cat a.pgn'))", "invalid_argument"),
    ],
)
def test_a_child_takes_no_games_from_its_parent(run_python, opening, child_gets, tmp_path):
    (tmp_path / "a.pgn").write_bytes(DATA * 20)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.pgn", DATA * 20)
    code = f"""
import os
from destrier import Error, arrays, pgn
games = {opening}
next(games)
if child := os.fork():
    os.waitpid(child, 0)
try:
    print(1 + sum(1 for _ in games), flush=True)
except Error as error:
    print(error.code, flush=True)
os._exit(0)
"""
    assert run_python(code, cwd=tmp_path).stdout.split() == [child_gets, "20000"]
