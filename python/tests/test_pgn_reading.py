"""pgn.read, and python-chess's way of reading."""

import bz2
import gzip
import io
import lzma
import threading
import warnings
import zipfile

import pytest

import destrier
from destrier import pgn

TEXT = (
    '[Event "Zürich"]\n[White "A"]\n\n1. e4 {[%clk 0:03:00]} (1. d4) e5 1-0\n\n'
    '[Event "Two"]\n[White "B"]\n\n1. e4 e5\n2. Ke3 0-1\n\n'
    '[Event "Three"]\n[White "C"]\n\n1. d4 *\n'
)
DATA = TEXT.encode()


def events(games):
    return [game.headers["Event"] for game in games]


def uci(game):
    return [move.uci() for move in game.mainline_moves()]


def test_a_reported_case_is_read_as_expected(pgn_case):
    data = pgn_case["text"].encode(pgn_case["encoding"])
    options = {name: pgn_case.get(name) for name in ("language", "only")}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        games = list(pgn.read(io.BytesIO(data), "keep", encoding=pgn_case.get("told"), **options))
    is_guessed = not ("told" in pgn_case or "utf" in pgn_case["encoding"] or data.isascii())
    assert [warning.category for warning in caught] == [UnicodeWarning] * is_guessed
    for game, expected in zip(games, pgn_case["expect"]["games"], strict=True):
        found = {
            "error_line": game.error and game.error.line,
            "error_token": game.error and game.error.token,
            "moves": uci(game),
            "result": game.result,
            "tags": tags_like(expected.get("tags"), game),
            "written_tags": tags_like(expected.get("written_tags"), game, written=True),
            "clocks": game.clocks(),
            "evals": game.evals(),
            "comments": game.comments,
            "warns": bool(game.warnings),
        }
        assert {name: found[name] for name in expected} == expected
        assert (game.error is not None) == ("error_line" in expected)


def tags_like(expected, game, written=False):
    if expected and written:
        (game,) = pgn.read(str(game).encode())
    return {name: game.headers.get(name) for name in expected or ()}


def test_a_fault_is_raised_with_its_place_and_reading_can_go_on():
    games = pgn.read(DATA)
    assert next(games).number == 1
    with pytest.raises(destrier.Error, match="game 2, line 10: ") as raised:
        next(games)
    error = raised.value
    assert (error.code, error.column, error.token) == ("no_such_move", 4, "Ke3")
    assert [(game.number, game.line) for game in games] == [(3, 12)]


def test_a_faulty_game_can_be_skipped_or_kept():
    skipping = pgn.read(DATA, on_error="skip")
    assert (events(skipping), skipping.skipped) == (["Zürich", "Three"], 1)
    kept = list(pgn.read(DATA, on_error="keep"))
    assert [len(game.errors) for game in kept] == [0, 1, 0]
    assert (uci(kept[1]), kept[1].result) == (["e2e4", "e7e5"], "0-1")


def test_the_fast_lanes_keep_what_they_name():
    assert [(g.result, uci(g)) for g in pgn.read(DATA, only="tags")] == [
        ("1-0", []),
        ("0-1", []),
        ("*", []),
    ]
    game = next(pgn.read(DATA, only="mainline"))
    assert (len(game.variations), game.clocks()) == (1, [180, None])


@pytest.mark.parametrize("only", [None, "tags", "mainline"])
def test_where_sees_each_game_once_and_an_unwanted_game_has_no_fault(only):
    seen = []

    def where(headers):
        seen.append(headers["White"])
        return headers["White"] != "B"

    assert events(pgn.read(DATA, only=only, where=where)) == ["Zürich", "Three"]
    assert seen == ["A", "B", "C"]


def test_skipping_a_faulty_game_does_not_let_the_next_one_past_where():
    assert events(pgn.read(DATA, "skip", where=lambda headers: headers["White"] == "B")) == []


def test_where_can_leave_out_other_variants_but_hides_no_broken_tag():
    text = b'[Variant "Atomic"] e4 * [A "b"] d4 * [A b]\nc4 *'
    games = pgn.read(text, "keep", where=lambda headers: "A" in headers)
    assert [game.error and game.error.code for game in games] == [None, "syntax"]


def zipped(*members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members:
            archive.writestr(name, data)
    return buffer.getvalue()


def zstd(data):
    import zstandard

    return zstandard.compress(data[:50]) + zstandard.compress(data[50:])


PACKERS = {
    ".gz": gzip.compress,
    ".GZ": gzip.compress,
    ".bz2": bz2.compress,
    ".xz": lzma.compress,
    ".zip": lambda data: zipped(("README.txt", "a"), ("games.PGN", data)),
    ".zst": zstd,
}


@pytest.mark.parametrize("suffix", PACKERS)
def test_a_compressed_file_is_unpacked_by_its_name_and_one_cut_short_is_an_error(suffix, tmp_path):
    path = tmp_path / f"games.pgn{suffix}"
    packed = PACKERS[suffix](DATA * 3000)
    path.write_bytes(packed)
    assert events(pgn.read(str(path), "skip")) == ["Zürich", "Three"] * 3000
    path.write_bytes(packed[:-30])
    for consume in (lambda: list(pgn.read(path, "skip")), lambda: pgn.check(path)):
        with pytest.raises(destrier.Error, match="cannot read") as raised:
            consume()
        assert raised.value.code == "io"


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
def test_a_zip_file_gives_all_its_pgn_files_each_in_its_own_encoding(tmp_path):
    encodings = ["cp1252", "utf-16", "utf-8-sig", "utf-8"]
    members = [(f"{name}.pgn", TEXT.rstrip().encode(name)) for name in encodings]
    path = tmp_path / "games.zip"
    path.write_bytes(zipped(*members, ("__MACOSX/._a.pgn", "\0\5")))
    assert events(pgn.read(path, "keep")) == ["Zürich", "Two", "Three"] * len(encodings)
    path.write_bytes(zipped(("a.pgn", "1. e4 *"), ("b.pgn.gz", "")))
    with pytest.raises(destrier.Error, match=r"'b\.pgn\.gz' is packed too"):
        next(pgn.read(path))
    path.write_bytes(zipped(("a.txt", ""), ("b.txt", "")))
    with pytest.raises(destrier.Error, match=r"no \.pgn file"):
        next(pgn.read(path))


def test_any_file_can_be_read_and_is_left_open():
    class Trickle(io.BytesIO):
        def read(self, size):
            return super().read(1)

    class Generous:
        pieces = iter([DATA * 2000, b""])

        def read(self, size):
            return next(self.pieces)

    for file in (Trickle(DATA), io.StringIO(TEXT), gzip.open(io.BytesIO(gzip.compress(DATA)))):  # noqa: SIM115
        assert events(pgn.read(file, "keep")) == ["Zürich", "Two", "Three"]
        assert not file.closed
    assert pgn.check(Generous()).games == 6000


@pytest.mark.parametrize("failure", [ConnectionError, KeyboardInterrupt])
def test_a_source_that_fails_is_never_taken_for_a_short_file(failure):
    class Failing(io.BytesIO):
        def read(self, size):
            if data := super().read(size):
                return data
            raise failure

    games = pgn.read(Failing(b"e4 * d4 d5"), "skip")
    assert uci(next(games)) == ["e2e4"]
    with pytest.raises(failure):
        next(games)


def test_bad_arguments_are_refused_at_once(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        pgn.read(tmp_path / "missing.pgn")
    assert isinstance(raised.value, destrier.Error)
    assert "missing.pgn" in str(raised.value)
    for source, words in [(tmp_path, "directory"), (TEXT, "StringIO"), ("a\0b", "null")]:
        with pytest.raises(destrier.Error, match=words):
            pgn.read(source)
    for options in ({"on_error": "ignore"}, {"only": "moves"}):
        with pytest.raises(destrier.Error, match="not '"):
            pgn.read(DATA, **options)
    for source, options in [(None, {}), (3, {}), (DATA, {"where": "White"})]:
        with pytest.raises(TypeError):
            pgn.read(source, **options)


def test_games_outlive_their_reader():
    with pgn.read(DATA) as games:
        game = next(games)
    assert list(games) == []
    del games
    assert game.final_board().fen().startswith("rnbqkbnr/pppp1ppp/8/4p3/4P3")


def test_threads_that_share_a_reader_get_each_game_once():
    games, numbers = pgn.read(DATA * 2000, "keep"), []
    threads = [
        threading.Thread(target=lambda: numbers.extend(g.number for g in games)) for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(numbers) == list(range(1, 6001))


@pytest.mark.parametrize("mode", ["r", "rb"])
def test_read_game_leaves_a_file_where_tell_and_seek_find_games(mode, tmp_path):
    path = tmp_path / "games.pgn"
    path.write_bytes(DATA.replace(b"\n", b"\r\n") * 200)
    with path.open(mode, encoding=None if "b" in mode else "utf-8") as file:
        offsets = []
        while True:
            offset, headers = file.tell(), pgn.read_headers(file)
            if headers is None:
                break
            offsets.append((offset, headers["Event"]))
        assert len(offsets) == 600
        for offset, event in offsets[::-37]:
            file.seek(offset)
            assert pgn.read_game(file, on_error="keep").headers["Event"] == event


def test_read_game_counts_on_through_a_file_that_cannot_seek():
    with gzip.open(io.BytesIO(gzip.compress(DATA)), "rt", encoding="utf-8") as file:
        assert pgn.skip_game(file)
        with pytest.raises(destrier.Error, match="game 2, line 10"):
            pgn.read_game(file)
        assert pgn.read_game(file, Visitor=lambda: pgn.StringExporter(headers=False)) == "1. d4 *"
        assert (pgn.read_game(file), pgn.skip_game(file)) == (None, False)


def test_a_missing_path_is_not_mistaken_for_pgn_text():
    for path in ["[2020] games.pgn", "1. round.pgn"]:
        with pytest.raises(FileNotFoundError, match="cannot read"):
            pgn.read(path)
    for text in ['[Event "a"] *', "1. e4 e5", "1.Nf3"]:
        with pytest.raises(FileNotFoundError, match="StringIO"):
            pgn.read(text)


def test_a_notebook_shows_a_report_briefly_and_an_error_with_its_place():
    report = pgn.check(b"1. e5 *\n" * 1000)
    assert repr(report) == "<Report: 1000 games, 0 plies, 1000 errors, 0 warnings>"
    assert " no_such_move: game 2, line 2: " in repr(report.errors[1])
