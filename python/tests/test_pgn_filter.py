"""pgn.Filter and pgn.table."""

import datetime
import gzip
import pickle
import signal

import chess
import numpy as np
import pytest

import destrier
from destrier import pgn
from plain_archives import AFTER_E4, CONDITIONS, kept, seeded_games, seeded_text

TAGS = ["White", "Black", "WhiteElo", "Date", "UTCDate", "Result", "PlyCount", "Absent"]


def whites(text, on_error="raise", **conditions):
    games = pgn.read(text.encode(), on_error, where=pgn.Filter(**conditions))
    return [game.headers.get("White") for game in games]


def is_kept(text, **conditions):
    return bool(whites(text, **conditions))


@pytest.mark.parametrize("conditions", CONDITIONS, ids=str)
def test_games_and_tables_are_those_of_python_chess(conditions):
    text, wanted = seeded_text().encode(), pgn.Filter(**conditions)
    expected = [game for _, game in kept(seeded_games(), conditions)]
    assert len(text) > 2 * 128 << 10
    assert 0 < len(expected) < len(seeded_games()) or not conditions
    assert [dict(game.headers) for game in pgn.read(text, only="tags", where=wanted)] == [
        game.tags for game in expected
    ]
    assert [game.end().board().board_fen() for game in pgn.read(text, where=wanted)] == [
        game.boards[-1].board_fen() for _, game in kept(seeded_games(), conditions, with_notes=True)
    ]
    for threads in (1, 2):
        table = pgn.table(text, TAGS, where=wanted, threads=threads)
        assert table == {name: [game.cell(name) for game in expected] for name in TAGS}


def test_a_game_that_its_tags_refuse_is_not_replayed():
    assert whites('[White "A"] 1. e5 *\n[White "B"] 1. e4 *', tags={"White": "B"}, unique=True) == [
        "B"
    ]


@pytest.mark.parametrize("only", [None, "mainline", "tags"])
def test_a_fault_is_raised_with_its_place_where_moves_cannot_be_judged(only):
    games = pgn.read(b"1. d4 *\n1. e4 e4 *\n1. e4 e5 *", only=only, where=pgn.Filter(min_plies=2))
    with pytest.raises(destrier.Error, match="game 2, line 2"):
        next(games)
    assert len(list(games)) == 1


@pytest.mark.parametrize("text", ['[White "B]\n\n1. e4 *', '[White "A"]\n\n1. e4 { open'])
def test_a_fault_that_may_hide_wanted_tags_is_reported(text):
    with pytest.raises(destrier.Error, match="game 1"):
        whites(text, tags={"White": "B"})


def test_a_faulty_game_does_not_make_a_sound_one_a_duplicate():
    assert whites('[White "A"] 1. e4 e4 *\n[White "B"] 1. e4 *', "skip", unique=True) == ["B"]


def test_duplicates_have_the_same_start_and_moves_however_they_are_written():
    games = ["1. Nf3 Nf6 2. Nc3", "1. g1f3 {a} (1. e4) Ng8-f6 2. Nc3!", "1. Nc3 Nf6 2. Nf3"]
    games += [f'[FEN "{destrier.Board().fen()}"] 1. Nf3 Nf6 2. Nc3']
    games += [f'[FEN "{destrier.Board().fen().replace("KQkq", "-")}"] 1. Nf3 Nf6 2. Nc3']
    text = "".join(f'[White "{number}"] {game} *\n' for number, game in enumerate(games))
    assert whites(text, same=[]) == ["0", "1", "2", "4"]
    assert pgn.table(text.encode(), ["White"], where=pgn.Filter(same=[]))["White"] == [
        "0",
        "2",
        "4",
    ]


@pytest.mark.parametrize(
    ("rest", "expected"),
    [("", True), (" w", True), (" b", False), (" w KQkq", False), (" w Qq - 50 9", True)],
)
def test_only_the_fields_that_a_fen_has_are_compared(rest, expected):
    text = "1. Nf3 Nf6 2. Rg1 Rg8 3. Rh1 Rh8 4. e3 e6 *"
    board = "rnbqkb1r/pppp1ppp/4pn2/8/8/4PN2/PPPP1PPP/RNBQKB1R"
    assert is_kept(text, reaches=board + rest) == expected


def test_a_placement_alone_may_have_black_in_check():
    assert is_kept("1. e4 f5 2. Qh5+ *", reaches="rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR")


@pytest.mark.parametrize(
    "date", ["2020.05.17", "2020-5-17", "2020/05/17 12:00", "17.05.2020", "07.05.2020"]
)
def test_a_date_is_read_as_far_as_it_is_certain(date):
    text = f'[Date "{date}"] *'
    assert is_kept(text, since=2020, until="2020")
    assert is_kept(text, since=datetime.date(2020, 5, 17)) == (date != "07.05.2020")
    assert not is_kept(text, since="2020.05.18") and not is_kept(text, until="2020-04")


@pytest.mark.parametrize("rating", ["0", "?", "-", "", "-1", "1"])
def test_an_unrated_player_is_not_a_weak_one(rating):
    assert is_kept(f'[WhiteElo "{rating}"] [BlackElo "900"] *', max_elo=1000) == (rating == "1")


def test_a_condition_may_be_a_board_or_a_number_from_numpy():
    for board in (destrier.Board(AFTER_E4), chess.Board(AFTER_E4)):
        assert pgn.Filter(reaches=board) == pgn.Filter(reaches=board.fen())
        assert is_kept("1. e4 e5 *", reaches=board) and not is_kept("1. d4 *", reaches=board)
    wanted = pgn.Filter(min_elo=np.int64(2400), since=np.int64(2020), max_plies=0)
    assert eval(repr(wanted), {"np": np, **vars(pgn)}) == wanted
    assert wanted == pgn.Filter(min_elo=2400, since="2020", max_plies=0)


def test_a_glob_is_matched_against_the_decoded_and_unescaped_value():
    assert is_kept(r'[white "a \"b\" [c]/d"] *', tags={"White": 'a "?" [[]c]**d'})
    saved = '[White "Карпов, Анатолий Евгеньевич"] *'.encode("cp1251")
    wanted = pgn.Filter(tags={"White": "Карпов*"}, unique=True)
    assert len(list(pgn.read(saved, where=wanted, encoding="windows-1251"))) == 1
    with pytest.warns(UnicodeWarning):
        assert pgn.table(saved, ["PlyCount"], where=wanted) == {"PlyCount": [0]}


def test_many_stars_do_not_take_for_ever():
    assert not is_kept(f'[White "{"a" * 2000}"] *', tags={"White": "*a" * 500 + "b"})


@pytest.mark.parametrize(
    ("conditions", "message"),
    [
        ({"tags": {"White Elo": "1"}}, "no name of a tag"),
        ({"tags": {"White": "[a"}}, "not closed"),
        ({"tags": {"White": []}}, "at least one glob"),
        ({"tags": {"White": "a" * 1025}}, "limited to 1024"),
        ({"since": "01/02/2020"}, "no date"),
        ({"until": "2021-02-29"}, "no date"),
        ({"material": "KRP"}, "no material"),
        ({"material": "KX v K"}, "no material"),
        ({"reaches": "8/8/8/8/8/8/8/8"}, "king"),
        ({"min_elo": -1}, "min_elo cannot be negative"),
    ],
)
def test_a_bad_condition_is_refused_at_once(conditions, message):
    with pytest.raises(destrier.Error, match=message):
        pgn.Filter(**conditions)


@pytest.mark.parametrize(
    "call",
    [
        lambda: pgn.Filter(tags={"WhiteElo": 2400}),
        lambda: pgn.Filter(tags="White=Tal"),
        lambda: pgn.Filter(tags=["White=Tal"]),
        lambda: pgn.Filter(min_plies="1"),
        lambda: pgn.table(b"*", "White"),
        lambda: pgn.table(b"*", where=lambda headers: True),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError, match="must be"):
        call()


@pytest.mark.parametrize("conditions", CONDITIONS, ids=str)
def test_a_filter_survives_a_pickle_and_its_repr(conditions):
    wanted = pgn.Filter(**conditions)
    assert {pickle.loads(pickle.dumps(wanted)), eval(repr(wanted), vars(pgn))} == {wanted}


def test_the_tables_of_parts_add_up_to_that_of_the_packed_file(tmp_path):
    (path := tmp_path / "games.pgn").write_bytes(seeded_text().encode())
    wanted = pgn.Filter(min_plies=3)
    tables = [pickle.loads(pickle.dumps(pgn.table(p, where=wanted))) for p in pgn.split(path, 3)]
    whole = pgn.table(gzip.compress(path.read_bytes(), 1), where=wanted)
    assert whole == {name: [cell for table in tables for cell in table[name]] for name in whole}


def test_a_table_raises_a_fault_or_lists_the_games_left_out():
    text = b"1. e4 *\n" * 5000 + b"1. e5 *\n1. d4 d5 1-0"
    with pytest.raises(destrier.Error, match="game 5001"):
        pgn.table(text)
    table = pgn.table(text, ["Result", "PlyCount"], on_error="skip")
    assert table == {"Result": ["*"] * 5000 + ["1-0"], "PlyCount": [1] * 5000 + [2]}
    assert [error.game for error in table.errors] == [5001]


@pytest.mark.parametrize("tags", [[], ["White", "white"], ["A B"]])
def test_columns_need_names_of_tags_that_differ(tags):
    with pytest.raises(destrier.Error, match=r"tag|twice"):
        pgn.table(b"*", tags)


@pytest.mark.parametrize("read", [lambda *a, **k: next(pgn.read(*a, **k)), pgn.table])
def test_ctrl_c_stops_a_search_that_finds_nothing(read):
    class Endless:
        calls = 0

        def read(self, _size):
            self.calls += 1
            if self.calls == 20:
                signal.raise_signal(signal.SIGINT)
            return b"1. e4 *\n" * 100

    with pytest.raises(KeyboardInterrupt):
        read(Endless(), where=pgn.Filter(min_plies=2))
