"""Books with other tools: Debian's Polyglot builds and reads ours, and we read GNU Chess's."""

import random
import re
from pathlib import Path

import chess
import chess.polyglot
import pytest

from destrier import Board, pgn, polyglot
from tools import game_program, output

GNU_BOOK = Path("/usr/share/games/gnuchess/book.bin")


def book_games(count):
    """Games that follow GNU Chess's book, and so castle and transpose as real ones do."""
    dice = random.Random(1)
    with polyglot.open_reader(GNU_BOOK) as book:
        for _ in range(count):
            board = Board(play_on=True)
            # Polyglot counts a move again when a game comes back to its position.
            while board.ply() < 30 and book.get(board) and not board.is_repetition(2):
                board.push(book.weighted_choice(board, random=dice).move)
            game = pgn.Game.from_board(board)
            game.headers["Result"] = dice.choice(["1-0", "0-1", "1/2-1/2", "*"])
            yield game


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    path = tmp_path_factory.mktemp("archive") / "games.pgn"
    pgn.write(book_games(1500), path)
    return path


def run_polyglot(*arguments, cwd):
    return output(game_program("polyglot"), *arguments, cwd=cwd)


@pytest.mark.parametrize(("plies", "min_games"), [(20, 3), (7, 1), (99, 1)])
def test_our_book_has_the_entries_of_polyglots(archive, tmp_path, plies, min_games):
    polyglot.build(archive, tmp_path / "ours.bin", plies, min_games)
    options = ["-max-ply", plies, "-min-game", min_games]
    run_polyglot("make-book", "-pgn", archive, "-bin", "theirs.bin", *options, cwd=tmp_path)
    ours, theirs = (
        sorted(entry[:4] for entry in polyglot.open_reader(tmp_path / name))
        for name in ("ours.bin", "theirs.bin")
    )
    assert len(ours) > 500
    assert ours == theirs


def test_polyglot_reaches_every_position_of_our_book(archive, tmp_path):
    polyglot.build(archive, tmp_path / "ours.bin", plies=12, min_games=1)
    report = run_polyglot("info-book", "-bin", "ours.bin", "-exact", cwd=tmp_path)
    assert re.search(r"Isolated positions\s*:\s*0\b", report), report


def test_gnu_chesss_book_reads_as_in_python_chess():
    dice, castlings = random.Random(2), 0
    with polyglot.open_reader(GNU_BOOK) as ours, chess.polyglot.open_reader(GNU_BOOK) as theirs:
        assert len(ours) == len(theirs)
        for _ in range(100):
            board, their_board = Board(play_on=True), chess.Board()
            while board.ply() < 40:
                entries = list(ours.find_all(board))
                assert repr(entries) == repr(list(theirs.find_all(their_board)))
                if not entries:
                    break
                move = dice.choice(entries).move
                castlings += board.is_castling(move)
                board.push(move)
                their_board.push_uci(move.uci())
    assert castlings > 10
