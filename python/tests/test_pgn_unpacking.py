"""Compressed archives, as Python's modules and the usual programs write them."""

import bz2
import gzip
import io
import lzma
import random
import shutil
import struct
import subprocess
import warnings
import zipfile
from itertools import pairwise

import pytest
import zstandard

import destrier
from destrier import pgn

PACKERS = {
    "gz": gzip.compress,
    "bz2": bz2.compress,
    "xz": lzma.compress,
    "zst": zstandard.ZstdCompressor(write_checksum=True).compress,
}
each_format = pytest.mark.parametrize("suffix", PACKERS)


def text(rounds):
    return "".join(f'[Round "{number}"]\n\n1. e4 e5 *\n\n' for number in rounds).encode()


def rounds_of(source, **options):
    """The rounds that are read, and the code of the error that ends them."""
    found = []
    try:
        found.extend(int(game.headers["Round"]) for game in pgn.read(source, **options))
    except destrier.Error as error:
        return found, error.code
    return found, None


class Pipe:
    """Cannot seek, and gives a few bytes at a time."""

    def __init__(self, data, most):
        self.file, self.most = io.BytesIO(data), most

    def read(self, size):
        return self.file.read(min(size, self.most))


@each_format
@pytest.mark.parametrize("seed", range(8))
def test_all_streams_are_read_whatever_may_stand_between_and_after_them(suffix, seed, tmp_path):
    dice, data = random.Random(seed), text(range(300))
    cuts = sorted([0, len(data), *(dice.randrange(len(data)) for _ in range(4)), len(data)])
    packed = b""
    for start, end in pairwise(cuts):
        if suffix == "zst" and dice.random() < 0.5:
            size = dice.choice([0, 3, 70_000])
            packed += struct.pack("<II", 0x184D2A50 + dice.randrange(16), size) + b"e" * size
        packed += PACKERS[suffix](data[start:end]) + bytes(dice.choice([0, 0, 4, 512, 70_000]))
    path = tmp_path / f"games.{suffix}"
    path.write_bytes(packed)
    for source in (path, packed, Pipe(packed, dice.choice([7, 4096]))):
        assert rounds_of(source) == (list(range(300)), None)
    assert pgn.check(path).games == 300


@each_format
def test_damage_to_a_later_stream_is_an_error_after_the_games_before_it(suffix):
    first, second = PACKERS[suffix](text(range(50))), PACKERS[suffix](text(range(50, 60)))
    flipped = [bytes([byte]) + second[1:] for byte in (0, second[0] ^ 1, 0xFF)]
    cut = [second[:size] for size in (1, 3, 11)]
    for tail in [*flipped, *cut, b"\0\0\0\0rubbish", text([50])]:
        assert rounds_of(first + tail) == (list(range(50)), "io")


@each_format
def test_no_cut_and_no_changed_byte_passes_for_other_games(suffix, tmp_path):
    packed, path = PACKERS[suffix](text(range(9))), tmp_path / f"games.{suffix}"
    for at in range(len(packed)):
        path.write_bytes(packed[:at])
        assert rounds_of(path)[1] == "io", at
        path.write_bytes(packed[:at] + bytes([packed[at] ^ 0x10]) + packed[at + 1 :])
        try:
            report = pgn.check(path)
        except destrier.Error as error:
            assert error.code == "io" and isinstance(error, OSError) and path.name in str(error)
        else:
            assert (report.games, report.plies, report.ok) == (9, 18, True), at


@pytest.mark.parametrize(
    "command",
    ["gzip -9", "bzip2", "xz -T2 --block-size=999 -C sha256", "zstd --long=31", "pzstd -p2", "zip"],
)
def test_what_the_usual_programs_write_to_a_pipe_is_read(command):
    if not shutil.which(command.split()[0]):
        pytest.skip(f"{command.split()[0]} is not installed")
    done = subprocess.run(command.split(), input=text(range(900)), capture_output=True, check=True)
    assert rounds_of(done.stdout) == (list(range(900)), None)


def test_a_zstandard_frame_may_have_the_largest_window():
    # A header with a window of 2 ** 31 bytes, and one last block that is not compressed.
    block = (len(text([1])) << 3 | 1).to_bytes(3, "little") + text([1])
    assert rounds_of(b"\x28\xb5\x2f\xfd\x00" + bytes([31 - 10 << 3]) + block) == ([1], None)


def test_the_first_bytes_say_the_format_but_plain_text_cannot_have_a_packed_name(tmp_path):
    for name, data, expected in [
        ("a.pgn", gzip.compress(text([1])), ([1], None)),
        ("a.gz", bz2.compress(text([1])), ([1], None)),
        ("a.xz", lzma.compress(text([1]), lzma.FORMAT_ALONE), ([1], None)),
        ("a.gz", text([1]), ([], "io")),
        ("a.zip", text([1]), ([], "io")),
    ]:
        (tmp_path / name).write_bytes(data)
        assert rounds_of(tmp_path / name) == expected


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name, data in members:
            archive.writestr(name, data)
    return buffer.getvalue()


@pytest.mark.parametrize("method", ["STORED", "DEFLATED", "BZIP2", "LZMA"])
def test_every_pgn_member_is_read_even_if_it_is_empty_or_shares_its_name(method):
    members = [("a.pgn", text([1]) + b"; no line end"), ("b/", ""), ("e.pgn", ""), ("c.txt", "c")]
    members += [("a.pgn", text([2])), ("b/é.PGN", text([3]))]
    assert rounds_of(zipped(members, getattr(zipfile, f"ZIP_{method}"))) == ([1, 2, 3], None)


def test_a_damaged_member_is_an_error_and_a_zip_archive_in_a_pipe_says_what_to_do():
    archive = zipped([("a.pgn", text([1])), ("b.pgn", text([2]))], zipfile.ZIP_STORED)
    assert rounds_of(archive.replace(b'"2"', b'"7"'))[1] == "io"
    with pytest.raises(destrier.Error, match="give the file's name"):
        next(pgn.read(Pipe(archive, 4096)))


def test_zip_archives_that_were_joined_or_added_to_are_an_error():
    first, second = zipped([("a.pgn", text([1]))]), zipped([("b.pgn", text([2]))])
    for tail in (second, first, second[:-30], text([2]), zipped([])):
        assert rounds_of(first + tail) == ([], "io")
    assert rounds_of(first + bytes(512)) == ([1], None)


def test_a_zip_archive_may_have_a_comment_and_follow_a_program(tmp_path):
    path = tmp_path / "a.zip"
    path.write_bytes(b"MZ, a program that extracts it")
    with zipfile.ZipFile(path, "a") as archive:
        archive.comment = b"The week in chess"
        with archive.open("a.pgn", "w", force_zip64=True) as member:
            member.write(text([1]))
    assert rounds_of(path) == ([1], None)


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
def test_no_changed_bit_in_a_zip_directory_loses_a_member_unseen():
    archive = zipped([("a.pgn", text([1])), ("b.pgn", text([2])), ("c.pgn", text([3]))])
    for at in range(archive.index(b"PK\1\2"), len(archive)):
        for bit in range(8):
            changed = archive[:at] + bytes([archive[at] ^ 1 << bit]) + archive[at + 1 :]
            found, error = rounds_of(changed)
            assert error == "io" or (found, error) == ([1, 2, 3], None), (at, bit)


@pytest.mark.parametrize("named", ["windows-1250", "utf-16le"])
def test_a_named_encoding_is_that_of_each_member_without_a_byte_order_mark(named):
    game = '[White "Dvořák"] *'
    members = [(f"{name}.pgn", game.encode(name)) for name in (named, "utf-16", "utf-8-sig", named)]
    for some in (members, members[:1], members[2:]):
        games = pgn.read(zipped(some), encoding=named)
        assert [game.headers["White"] for game in games] == ["Dvořák"] * len(some)
