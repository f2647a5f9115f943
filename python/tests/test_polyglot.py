"""Opening books, against python-chess's reader and a plain builder on python-chess."""

import collections
import gzip
import io
import pickle
import random
import struct

import chess
import chess.pgn
import chess.polyglot
import pytest

import destrier
import destrier.chess
import destrier.chess.polyglot
from destrier import Board, Error, pgn, polyglot

ENTRY = struct.Struct(">QHHI")
NAMESPACES = [(destrier, polyglot), (destrier.chess, destrier.chess.polyglot)]
STARTS = [
    (chess.STARTING_FEN, False),
    ("r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R w KQkq c6 0 1", False),
    ("1r2k1r1/8/8/8/8/8/8/1R3KR1 w GBgb - 0 1", True),
    ("4k3/8/8/8/8/8/8/K3R3 w - - 0 1", False),
]


@pytest.fixture(scope="module")
def games():
    dice, games = random.Random(1), []
    for _ in range(300):
        fen, chess960 = dice.choice(STARTS[:3])
        board = chess.Board(fen, chess960=chess960)
        while len(board.move_stack) < 7 and not board.is_game_over():
            moves = sorted(board.legal_moves, key=chess.Move.uci)
            special = [it for it in moves if it.promotion or board.is_castling(it)]
            board.push(dice.choice(moves[:3] + special))
        game = chess.pgn.Game.from_board(board)
        if not board.is_game_over():
            game.headers["Result"] = dice.choice(["1-0", "0-1", "1/2-1/2", "*"])
        game.add_variation(list(game.board().legal_moves)[-1], comment="no part of the book")
        games.append(game)
    return games


@pytest.fixture(scope="module")
def archive(games):
    return "\n\n".join(map(str, games)).encode()


@pytest.fixture(scope="module")
def book(archive, tmp_path_factory):
    path = tmp_path_factory.mktemp("book") / "book.bin"
    polyglot.build(archive, path, min_games=1)
    return path


def plain_book(games, plies, min_games):
    points = collections.defaultdict(list)
    for game in games:
        board, white = game.board(), {"1-0": 2, "0-1": 0}.get(game.headers["Result"], 1)
        played = {}
        for move in list(game.mainline_moves())[:plies]:
            stored = chess.Move.from_uci(board.uci(move, chess960=True))
            raw = stored.to_square | stored.from_square << 6 | ((move.promotion or 1) - 1) << 12
            played[chess.polyglot.zobrist_hash(board), raw] = white if board.turn else 2 - white
            board.push(move)
        for step, earned in played.items():
            points[step].append(earned)
    kept = [(key, -sum(it), raw) for (key, raw), it in points.items() if len(it) >= min_games]
    return b"".join(ENTRY.pack(key, raw, -weight, 0) for key, weight, raw in sorted(kept) if weight)


@pytest.mark.parametrize(("plies", "min_games"), [(20, 1), (3, 3), (0, 1)])
def test_a_book_is_what_a_plain_builder_makes(games, archive, tmp_path, plies, min_games):
    expected = plain_book(games, plies, min_games)
    report = polyglot.build(archive, tmp_path / "book.bin", plies, min_games)
    assert (tmp_path / "book.bin").read_bytes() == expected
    assert report == (len(games), len(expected) // 16, [])


def test_threads_and_compression_do_not_change_a_book(archive, tmp_path):
    (tmp_path / "games.gz").write_bytes(gzip.compress(archive * 20, 1))
    polyglot.build(io.BytesIO(archive * 20), tmp_path / "one", threads=1)
    polyglot.build(tmp_path / "games.gz", tmp_path / "two", threads=2)
    assert (tmp_path / "one").read_bytes() == (tmp_path / "two").read_bytes() != b""


def moves_in(path):
    return [(entry.move.uci(), entry.weight) for entry in polyglot.open_reader(path)]


def test_large_weights_are_scaled_down_together_and_none_becomes_zero(tmp_path):
    polyglot.build(b"e4 1-0\n" * 40_000 + b"d4 *\n" * 400 + b"c4 *", tmp_path / "b", min_games=1)
    assert moves_in(tmp_path / "b") == [("e2e4", 65_535), ("d2d4", 327), ("c2c4", 1)]


def test_a_game_counts_once_for_a_move_that_it_repeats(tmp_path):
    game = b"Nf3 Nf6 Ng1 Ng8 " * 2 + b"Nf3 1-0\n"
    assert polyglot.build(game * 2, tmp_path / "b", min_games=3).entries == 0
    polyglot.build(game * 3, tmp_path / "b", min_games=3)
    assert sorted(moves_in(tmp_path / "b")) == [("f3g1", 6), ("g1f3", 6)]


def test_a_filter_chooses_the_games_and_a_pass_ends_an_opening(tmp_path):
    text = b'[White "Tal"] 1. e4 -- 2. d4 1-0  [White "Euwe"] 1. d4 1-0'
    polyglot.build(text, tmp_path / "b", min_games=1, where=pgn.Filter(tags={"White": "Tal"}))
    assert moves_in(tmp_path / "b") == [("e2e4", 2)]


def test_a_failed_build_leaves_the_old_book_and_a_skipped_game_is_reported(tmp_path):
    path, text = tmp_path / "book.bin", b"1. e4 1-0\n1. d4 d5 2. Ke3 1-0"
    path.write_bytes(b"old")

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(Error, match="game 2, line 2"):
        polyglot.build(text, path)
    with pytest.raises(KeyboardInterrupt):
        polyglot.build(b"1. e4 *\n" * 50_000, path, progress=interrupt)
    for options in {"plies": -1}, {"min_games": -1}, {"on_error": "keep"}, {"threads": 9999}:
        with pytest.raises(Error):
            polyglot.build(b"1. e4 *", path, **options)
    with pytest.raises(Error, match="would replace the games"):
        polyglot.build(path, path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]

    report = polyglot.build(text, path, min_games=1, on_error="skip")
    assert (report.games, [error.token for error in report.errors]) == (1, ["Ke3"])
    assert moves_in(path) == [("e2e4", 2)]


def answers(reader, board, seed):
    def attempt(method, **keywords):
        try:
            return method(board, **keywords)
        except IndexError:
            return "none"

    entries = list(reader.find_all(board, minimum_weight=0))
    others = {"exclude_moves": [entry.move for entry in entries[:1]]}
    return repr(
        [
            [entries, list(reader.find_all(board, minimum_weight=3, **others))],
            [attempt(reader.find), attempt(reader.find, **others), reader.get(board)],
            attempt(reader.choice, random=random.Random(seed)),
            attempt(reader.weighted_choice, random=random.Random(seed), **others),
            [entry in reader for entry in entries],
        ]
    )


@pytest.mark.parametrize(("boards", "module"), NAMESPACES)
def test_lookups_and_seeded_choices_are_those_of_python_chess(games, book, boards, module):
    with module.open_reader(book) as ours, chess.polyglot.open_reader(book) as theirs:
        assert repr([*ours, ours[-1]]) == repr([*theirs, theirs[-1]])
        assert type(ours[0].move) is boards.Move
        for seed, game in enumerate(games[:40]):
            their_board = game.board()
            board = boards.Board(their_board.fen(), chess960=their_board.chess960)
            for move in game.mainline_moves():
                key = chess.polyglot.zobrist_hash(their_board)
                assert module.zobrist_hash(board) == key
                assert ours.bisect_key_left(key) == theirs.bisect_key_left(key)
                assert answers(ours, board, seed) == answers(theirs, their_board, seed)
                assert answers(ours, key, seed) == answers(theirs, key, seed)
                their_board.push(move)
                board.push_uci(move.uci())


@pytest.mark.parametrize(("boards", "module"), NAMESPACES)
def test_only_a_king_castles_and_illegal_moves_are_left_out(tmp_path, boards, module):
    board = boards.Board("3k4/8/8/8/8/8/8/K3R3 w")
    key = module.zobrist_hash(board)
    entries = [ENTRY.pack(key, raw, 1, 7) for raw in (0, 4 << 6 | 7, 4 << 6 | 13)]
    (tmp_path / "b").write_bytes(bytes(8) + b"@PG@\n1.0" + b"".join(entries))
    found = module.open_reader(tmp_path / "b").find_all(board)
    assert [(entry.move.uci(), entry.learn) for entry in found] == [("e1h1", 7)]


def test_any_arrangement_has_python_chesss_key():
    dice, module = random.Random(3), destrier.chess.polyglot
    assert module.POLYGLOT_RANDOM_ARRAY == chess.polyglot.POLYGLOT_RANDOM_ARRAY
    hasher = module.ZobristHasher(module.POLYGLOT_RANDOM_ARRAY)
    for _ in range(500):
        board = chess.Board(None)
        for square in dice.sample(chess.SQUARES, 30):
            board.set_piece_at(square, chess.Piece.from_symbol(dice.choice("PPPpppRRrrNbqKk")))
        turn, rights = dice.choice("wb"), dice.choice(["-", "KQkq", "Kq", "Bg"])
        passed = dice.choice("abcdefgh") + "36"[turn == "w"]
        passed = "-" if board.piece_at(chess.parse_square(passed)) else passed
        fen, chess960 = f"{board.board_fen()} {turn} {rights} {passed} 0 1", dice.random() < 0.5
        ours = destrier.chess.Board(fen, chess960=chess960)
        expected = chess.polyglot.zobrist_hash(chess.Board(fen, chess960=chess960))
        assert module.zobrist_hash(ours) == hasher(ours) == expected, (fen, chess960)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-3], "not whole entries"),
        (lambda data: data[16:] + data[:16], "out of order"),
        (lambda data: data[:160] + bytes(160), "entry 11 is out of order"),
        (lambda data: data + data[-160:-1] + b"\1", "out of order"),
        (lambda data: b"only-sixteenlong", "no entry has a move"),
        (lambda data: bytes(len(data)), "all its bytes are zero"),
        (lambda data: gzip.compress(data, mtime=0)[:1600], "no Polyglot book"),
    ],
)
def test_a_damaged_book_is_an_error(book, tmp_path, damage, message):
    (tmp_path / "bad.bin").write_bytes(damage(book.read_bytes()))
    with pytest.raises(OSError, match=f"bad.bin.*{message}") as caught:
        polyglot.open_reader(tmp_path / "bad.bin")
    assert pickle.loads(pickle.dumps(caught.value)).code == "damaged_book"


@pytest.mark.parametrize("counts", [[1], [2], [5], [1, 3, 1, 1], [1] * 600, [10**9]], ids=len)
def test_entries_that_are_repeated_at_the_end_change_no_answer(book, tmp_path, counts):
    data = book.read_bytes()
    (tmp_path / "b").write_bytes(data + b"".join(data[-16 * count :] for count in counts))
    clean, repeated = polyglot.open_reader(book), polyglot.open_reader(tmp_path / "b")
    for key in {entry.key for entry in clean}:
        assert list(repeated.find_all(key)) == list(clean.find_all(key))


@pytest.mark.parametrize(("boards", "module"), NAMESPACES)
def test_a_promotion_to_no_piece_costs_only_its_entry(tmp_path, boards, module):
    board = boards.Board("4k3/P7/8/8/8/8/8/4K3 w")
    moves = [code << 12 | step for code in (4, 5, 6, 7) for step in (48 << 6 | 56, 4 << 6 | 5)]
    entries = (ENTRY.pack(module.zobrist_hash(board), raw, 1, 0) for raw in moves)
    (tmp_path / "b").write_bytes(b"".join(entries))
    reader = module.open_reader(tmp_path / "b")
    assert [entry.move.uci() for entry in reader.find_all(board)] == ["a7a8q"]
    assert [entry.raw_move for entry in reader] == moves


def test_an_open_book_outlives_its_file_and_a_changed_one_is_read_again(tmp_path):
    path, key = tmp_path / "large.bin", Board().zobrist_hash()
    path.write_bytes(ENTRY.pack(1, 1, 1, 0) * (1 << 18) + ENTRY.pack(key, 12 << 6 | 28, 1, 0))
    with polyglot.open_reader(path) as reader:
        path.write_bytes(ENTRY.pack(1, 1, 1, 0) * (1 << 18))
        assert reader.find(Board()).move.uci() == "e2e4"
        assert polyglot.open_reader(path).get(Board()) is None
    with pytest.raises(Error, match="closed"):
        reader.get(Board())


@pytest.mark.posix
def test_an_endless_file_is_refused():
    with pytest.raises(OSError, match="no regular file"):
        polyglot.open_reader("/dev/zero")
