"""Whatever drops or doubts a game says how many, and text comes out as it was meant."""

import gzip
import io
import math
import pickle
import tracemalloc
import zipfile

import pytest

import destrier
from destrier import arrays, pgn, polyglot

DOUBTFUL = b"""[White "Tal"] 1. e4 *  [White "tal"] 1. e4 *  [White "Euwe"] 1. e4 *  1. e5 *
[White "NN"] 1. d4 *  [White "Tal"] [Result "1-0"] 1. f3 e5 2. g4 Qh4# 0-1"""
WANTED = pgn.Filter(tags={"White": ["[Tt]al", "Euwe"]}, unique=True)


def test_every_iterator_counts_what_it_left_out_or_doubted():
    expected = pgn.Counts(unwanted=2, duplicates=1, faulty=0, warned=1)
    reader = pgn.read(DOUBTFUL, where=WANTED)
    assert [game.number for game in reader] == [1, 3, 6] and reader.counts == expected
    with pytest.warns(pgn.GameWarning, match="1 game had warnings"):
        table = pgn.table(DOUBTFUL, ["Result"], where=WANTED)
    assert (table["Result"][-1], pickle.loads(pickle.dumps(table)).counts) == ("0-1", expected)
    rows = arrays.positions(DOUBTFUL, ["result"], where=WANTED)
    with pytest.warns(pgn.GameWarning, match="1 game had warnings"):
        (batch,) = rows
    assert (batch.result.tolist()[2:], rows.counts) == ([-1.0] * 4, expected)
    reader = pgn.read(DOUBTFUL, "skip", where=lambda tags: tags["White"] in ("?", "NN"))
    assert len(list(reader)) == 1 and reader.counts == pgn.Counts(unwanted=4, faulty=1)


def test_a_book_learns_from_the_mate_and_counts_what_it_left_out(tmp_path):
    with pytest.warns(pgn.GameWarning, match="1 game had warnings"):
        report = polyglot.build(DOUBTFUL, tmp_path / "b.bin", min_games=1, where=WANTED)
    assert pickle.loads(pickle.dumps(report)).counts == (2, 1, 0, 1) and report == (3, 3, [])
    moves = {entry.move.uci() for entry in polyglot.open_reader(tmp_path / "b.bin")}
    assert moves == {"e2e4", "e7e5", "d8h4"}


def test_same_chooses_the_tags_that_must_agree():
    for same, numbers in [([], [1, 5, 6]), (["White"], [1, 3, 5, 6])]:
        wanted = pickle.loads(pickle.dumps(pgn.Filter(unique=True, same=same)))
        assert [game.number for game in pgn.read(DOUBTFUL, "skip", where=wanted)] == numbers
    assert repr(pgn.Filter(same=[])) == "Filter(unique=True, same=())"
    with pytest.raises(TypeError, match="list of names"):
        pgn.Filter(same="White")


def test_a_column_that_no_game_fills_is_a_warning():
    with pytest.warns(pgn.GameWarning, match="'Opning'"):
        table = pgn.table(
            b'[Opening "Ruy"] [WhiteElo "0"] * [WhiteElo "9"] *', ["Opning", "WhiteElo"]
        )
    assert table == {"Opning": [None, None], "WhiteElo": [None, 9]}


def test_many_faults_take_little_memory_and_are_all_there():
    text = b'[Event "?"] 1. e4 e5 2. Ke3 *\n' * 5_500
    tracemalloc.start()
    report = pgn.check(text)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 4 * len(text) and len(report.errors) == 5_500 and not report.ok
    assert [error.game for error in report.errors] == list(range(1, 5_501))
    assert (report.errors[-1].line, report.errors[999:1001][1].token) == (5_500, "Ke3")
    twice = sum([report, pickle.loads(pickle.dumps(report))])
    assert (len(twice.errors), twice.errors[5_500].game) == (11_000, 1)


def test_the_nearer_mate_is_the_better_one():
    mates = [pgn.Eval(mate=moves) for moves in (-1, -12, 12, 3)]
    ordered = [*mates[:2], pgn.Eval(-9.0), pgn.Eval(0.5), *mates[2:]]
    backwards = ordered[::-1]
    assert [*map(str, sorted(backwards))] == [*map(str, ordered)]
    assert len(set(ordered)) == 6 and mates[3] != mates[2] and mates[3] >= mates[2]
    assert mates[3] == pgn.Eval(mate=3, depth=9) == math.inf and pgn.Eval(0.5) == 0.5


def test_an_engine_match_s_scores_reach_the_arrays_as_white_s():
    text = b"1. e4 {+0.25/12 0.5s} e5 {+0.50/11 0.4s} 2. d4 *"
    assert next(pgn.read(text)).evals() == [0.25, -0.5, None]
    assert next(arrays.positions(text, ["eval"])).eval.tolist()[1:] == [0.25, -0.5]


def test_a_game_that_was_cut_short_says_so_without_its_tags_and_after_a_pickle():
    (game,) = pgn.read(b"{Note} 1. e4 e5 2. Ke3 0-1", on_error="keep")
    said = "{ Incomplete: a fault stopped the reading of this game. } { Note } 1. e4 e5 0-1"
    for same in [game, game.copy(), pickle.loads(pickle.dumps(game))]:
        assert (same.export(headers=False), same.comment) == (said, "Note")


@pytest.mark.parametrize(
    "name", ["latin-1", "cp850", "mac_roman", "utf-32", "utf_16_le", "utf-8-sig", "cp037", "utf-7"]
)
def test_any_encoding_that_open_takes_is_read_packed_or_not(name):
    saved = ('[White "Hübner"] 1. e4 {très bien} *\n' * 5000).encode(name)
    for source in [saved, gzip.compress(saved)]:
        assert pgn.table(source, ["White"], encoding=name) == {"White": ["Hübner"] * 5000}
    assert next(pgn.read(saved, encoding=name)).next().comment == "très bien"


def test_a_name_that_is_no_text_encoding_is_refused():
    for name in ["base64", "klingon"]:
        with pytest.raises(destrier.Error, match=name):
            pgn.read(b"1. e4 *", encoding=name)
    with pytest.raises(destrier.Error, match="open it as text"):
        pgn.read_game(io.BytesIO(b"1. e4 *"), encoding="cp850")


@pytest.mark.parametrize("threads", [1, 3])
def test_each_member_of_a_zip_archive_has_its_own_code_page(threads):
    names = {"cp1250": "Dvořák, Jiří", "cp1251": "Петров, Иван", "utf-16": "Réti", "cp1252": "Weiß"}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for code, name in names.items():
            archive.writestr(f"{code}.pgn", (f'[White "{name}"] 1. e4 *\n' * 9000).encode(code))
    with pytest.warns(UnicodeWarning) as heard:
        table = pgn.table(packed.getvalue(), ["White"], threads=threads)
    assert table["White"] == [name for name in names.values() for _ in range(9000)]
    assert len(heard) == 1


def test_a_game_that_is_sought_again_is_read_in_the_file_s_code_page():
    first, last = '[White "Петров, Иван"] 1. e4 *\n', '[White "X"] 1. e4 {и} *\n'
    file = io.BytesIO((first + last).encode("cp1251"))
    with pytest.warns(UnicodeWarning):
        pgn.read_game(file)
    assert pgn.skip_game(file)
    file.seek(len(first))
    assert pgn.read_game(file).next().comment == "и"
