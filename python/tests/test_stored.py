"""What a release stored opens whole. tests/support/pin_stored.py wrote the data."""

import base64
import json
import pickle
from pathlib import Path

import pytest

from destrier import Board, pgn
from stored import book_moves, contents, game_parts

STORED = Path(__file__).parents[2] / "tests/data/stored"
PICKLES = [
    pytest.param(data, entry["contents"], id=f"{path.parent.name}-{entry['name']}-{protocol}")
    for path in sorted(STORED.glob("*/pickles.json"))
    for entry in json.loads(path.read_bytes())
    for protocol, data in entry["pickles"].items()
]
FILES = [
    pytest.param(path, id=f"{path.parent.name}-{path.name}")
    for path in sorted(STORED.glob("*/*.pgn"))
]
BOOKS = sorted(STORED.glob("*/book.bin"))
EPD = [entry for path in STORED.glob("*/epd.json") for entry in json.loads(path.read_bytes())]


def test_the_stored_data_is_found():
    assert PICKLES and FILES and BOOKS and EPD


@pytest.mark.parametrize("path", BOOKS)
def test_a_stored_book_opens_whole(path):
    assert book_moves(path) == dict(json.loads(path.with_suffix(".json").read_bytes()))


@pytest.mark.parametrize("entry", EPD)
def test_stored_epd_opens_whole(entry):
    board, operations = Board.from_epd(entry["line"])
    assert (board.fen(), contents(operations)) == (Board().fen(), entry["operations"])


@pytest.mark.parametrize(("data", "expected"), PICKLES)
def test_a_stored_pickle_opens_whole_and_can_be_stored_again(data, expected):
    value = pickle.loads(base64.b64decode(data))
    assert contents(value) == expected
    assert contents(pickle.loads(pickle.dumps(value))) == expected


@pytest.mark.parametrize("path", FILES)
def test_stored_pgn_opens_whole(path):
    expected = json.loads(path.with_name("games.json").read_bytes())
    for wanted, game in zip(expected, pgn.read(path), strict=True):
        found = {"name": wanted["name"], **game_parts(game)}
        # The writer added the standard tags that a game lacked.
        found["tags"] = [[tag, game.headers.get(tag)] for tag, _ in wanted["tags"]]
        assert found == wanted
