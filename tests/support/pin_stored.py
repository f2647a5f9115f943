"""Stores samples in tests/data/stored/VERSION. Run it once, with a release's package.

What is expected of each sample is taken from the value that was stored, not from reading it back.
"""

import base64
import io
import json
import pickle
from pathlib import Path

import destrier
import stored
from destrier import BLACK, WHITE, Board, Move, arrays, chess, engine, knight, pgn, polyglot
from destrier._errors import DamagedBookError

PROTOCOLS = (0, 2, 4, 5)
CASTLING_960 = "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w GBgb - 0 1"
WALL = "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 1"
#: Black cannot mate here, but no search has proved it.
UNPROVED = "1k6/1P1p1p1p/BP6/1P6/8/1P6/P2P1PKP/8 w - - 0 1"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "

TAG_VALUES = [
    'a "quoted" word, a back\\slash, \\t, \\" and a last \\',
    "a\ttab, ] and [ and } and {",
    "references are text in a tag: &#125; &#38;# &#9;",
    "Müller, Dvořák, Алёхин, 侯逸凡, 🐴",
    "“typeset” – ½ … ‡ and a no-break\xa0space",
    " blanks at both ends ",
    "Ã© looks like a mistake, and is meant",
    # Their UTF-8 is also a word of Windows-1252 with punctuation after it.
    "blitz黑",
    "Wei\u07c5",
    "CAFɒ",
    "voil\u0805 and caf钔",
    # A word joiner of the user's own.
    "word\u2060joiner",
    "blitz\u2060黑, né",
    "",
]
COMMENTS = [
    *(value.strip() for value in TAG_VALUES),
    "blitz\u2060黑",
    "a } brace, and then blitz黑",
    "&#125; &#91; &#10; &#38;# are text, and so are &#9; &#123; &#38; &amp; &#",
    "two\nlines, and\n\nan empty one",
    'the next game?\n\n[Event "no"]\n[Site "no"]\n\n1. e4 1-0',
    "a line\n% that is no escape",
    "; no rest-of-line comment ( $1 1-0 * )",
    "[%clk 1:02:03.5] [%emt 0:00:07] [%eval #-3,20] [%cal Ge2e4]",
    "longer than a line " * 6 + "is",
    "a zero\u200bwidth space, a soft\xadhyphen and an inner\ufeffmark",
]
ANNOTATED = b"""

[White "Morphy"] [Black "NN"] [Annotator "?"] [Result "1-0"]
{Before it all} 1. e4! {The best} e5 ({Or} 1... c5 $14 $146 2. Nf3 (2. c3 d5 (2... Nf6!?)) d6)
(1... e6 2. d4) 2. f4 exf4 3. g4 fxg3 4. Nf3 g2 5. Bc4 gxh1=N 6. Qe2 Be7 7. d3 Nf6 8. Bg5 O-O
9. Nc3 d6 10. O-O-O 1-0"""


def played(moves, *arguments, **options):
    board = Board(*arguments, **options)
    for move in moves.split():
        board.push(move)
    return board


def ended(board, how, *arguments):
    getattr(board, how)(*arguments)
    return board


def raised(function, *arguments):
    try:
        function(*arguments)
    except destrier.Error as error:
        return error
    raise AssertionError(f"{function} raised nothing")


def read(text, **options):
    return list(pgn.read(text, on_error="keep", **options))[-1]


def games():
    odd_tags = pgn.Game({f"Odd{index}": value for index, value in enumerate(TAG_VALUES)})
    odd_comments, node = pgn.Game(), None
    odd_comments.comment = "blitz黑"
    for text in COMMENTS:
        parent = node or odd_comments
        main, other, *_ = sorted(parent.board().legal_moves, key=Move.uci)
        node = parent.add_variation(main, comment=text)
        parent.add_variation(other, starting_comment=text)
    return {
        "empty": pgn.Game(),
        "variations": read(ANNOTATED),
        "odd_tags": odd_tags,
        "odd_comments": odd_comments,
        "chess960": pgn.Game.from_board(played("O-O O-O-O", CASTLING_960, chess960=True)),
        "black_first": read(b'[FEN "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 40"] 40... dxe3 1/2-1/2'),
        "lenient": read(f'[FEN "{stored.NINE_PAWNS}"] 1. a4 *'.encode()),
        "passes": read(b"1. e4 -- 2. d4 -- *"),
        "past_a_draw": read(f"{SHUFFLE * 5} e4 *".encode()),
        "mate": pgn.Game.from_board(played("f3 e5 g4 Qh4")),
        "fault": read(b'1. d4 *\n\n[Result "0-1"]\n1. e4 e5 {kept} 2. Ke3 Nf6 0-1'),
        "warning": read(b'[Result "1-0"] 1. d4 0-1'),
        "only_tags": read(ANNOTATED, only="tags"),
        "only_mainline": read(ANNOTATED, only="mainline"),
    }


def boards():
    noted, named = played("e4"), stored.NamedBoard("Dvořák", stored.NINE_PAWNS.replace("P7", "8"))
    noted.note = {"seen": [1, 2]}
    named.push("d4")
    return {
        "start": Board(),
        "special_moves": played("e4 d5 e5 f5 exf6 Nc6 fxg7 Nf6 gxh8=R Be6 Nf3 Qd7 Be2 O-O-O O-O"),
        "en_passant_right": Board("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 40"),
        "chess960": played("O-O O-O-O", CASTLING_960, chess960=True),
        "lenient": played("a4", stored.NINE_PAWNS, lenient=True),
        "play_on": played(SHUFFLE * 5 + "e4 0000", play_on=True),
        "mate": played("f3 e5 g4 Qh4"),
        "fivefold": played(SHUFFLE * 4),
        "resigned": ended(played("e4"), "resign", BLACK),
        "agreed": ended(played("e4 e5"), "agree_draw"),
        "flag_fell": ended(played("e4"), "flag_fall", WHITE),
        "flag_fell_to_a_draw": ended(Board("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"), "flag_fall", WHITE),
        "claimed": ended(played(SHUFFLE * 2), "claim_draw"),
        "claimed_by_a_move": ended(played(SHUFFLE + "Nf3 Nf6 Ng1"), "claim_draw", "Ng8"),
        "fifty_moves": ended(Board("4k3/8/8/8/8/8/8/R3K3 w - - 100 90"), "claim_draw"),
        "dead_position": played("h4", WALL, dead_positions=True),
        "flag_fell_unproved": ended(Board(UNPROVED), "flag_fall", WHITE),
        "with_an_attribute": noted,
        "subclass": named,
    }


def values():
    exporter, club_game = pgn.StringExporter(headers=False), stored.ClubGame({"Round": "3"})
    club_game.add_line(["c4", "e5"])
    club_game.accept(exporter)
    kings = {4: destrier.Piece(destrier.KING, WHITE), 60: destrier.Piece(destrier.KING, BLACK)}
    return {
        **{f"board_{name}": board for name, board in boards().items()},
        **{f"game_{name}": game for name, game in games().items()},
        "game_of_a_variant": read(b'[White "Morphy"] [Variant "Atomic"] 1. e4 *'),
        "game_with_a_bad_fen": read(b'[White "Morphy"] [FEN "no FEN"] 1. e4 *'),
        "game_subclass": club_game,
        "headers": club_game.headers,
        "moves": [Move.from_uci("e2e4"), Move.from_uci("a7a8n"), Move.null()],
        "legal_moves": Board("k7/8/8/8/8/8/8/7K w - - 0 1").legal_moves,
        "piece": destrier.Piece.from_symbol("n"),
        "square_set": Board().attacks(destrier.G1) | destrier.SquareSet([destrier.H8]),
        "setup": destrier.Setup(kings | {7: destrier.Piece(destrier.ROOK, WHITE)}, BLACK, 1 << 7),
        "terminations": list(destrier.Termination),
        "outcomes": [played("f3 e5 g4 Qh4").outcome(), Board().agree_draw()],
        "error": raised(Board, "8/8/8/8/8/8/8/8 w - - 0 1"),
        "error_invalid_move": raised(Board().push, "é9"),
        "error_illegal_move": raised(Board().push, "Bc4"),
        "error_ambiguous_move": raised(played("Nf3 a6 d3 a5").push, "Nd2"),
        "error_empty_stack": raised(Board().pop),
        "error_missing_file": raised(pgn.check, "missing.pgn.gz"),
        "error_file": raised(pgn.read, "."),
        "error_subclass": stored.HouseRuleError("own_piece", "touch, move", squares=[1]),
        "report": pgn.check(b'1. e4 e5 2. Ke3 *\n[Result "1-0"] 1. d4 0-1'),
        "part": pgn.Part("/archive/games.pgn", 100, 2000, 3, 40, 5),
        "evals": [pgn.Eval(0.25), pgn.Eval(-1.5, depth=20), pgn.Eval(mate=-3)],
        "exporter": exporter,
        "skip": pgn.SKIP,
        "arrow": destrier.svg.Arrow(12, 28, color="red"),
        "svg": destrier.svg.Svg("<svg>é</svg>"),
        "grid": knight.Grid([[1, -2, 2**31 - 1], [4, 5, 6]]),
        "distances": knight.distances(3, 3, (0, 0)),
        "distances_blocked": knight.distances(4, 4, (0, 0), blocked=[(1, 2)]),
        "tour": knight.tour(5, 6, closed=True),
        "walk": knight.random_walk(4, 4, (0, 0), seed=7),
        "walk_subclass": stored.Puzzle([[1, 0, 0], [0, 0, 2]]),
        "verdicts": [knight.check([[1, 0, 3], [0, 0, 2]]), knight.check([[0]])],
    }


def archive_values():
    faulty = b'[White "Tal"] [WhiteElo "2705"] 1. e4 {[%clk 0:03:00]} e5 1-0  1. Ke2 *  1. d4 *'
    games = arrays.Games(1, start=played("f3 e5 g4"))
    return {
        "filter": pgn.Filter(tags={"Player": ["T*", "X"]}, max_plies=9, unique=True),
        "filter_of_everything_else": pgn.Filter(
            min_elo=1, max_elo=2, since=2020, until="2021-05", reaches=Board(), material="KR v K"
        ),
        "table": pgn.table(faulty, on_error="skip"),
        "batch": next(arrays.positions(ANNOTATED[:-3] + b"0-1", arrays.FIELDS[3:], batch_size=3)),
        "batch_of_planes": next(arrays.positions(b"1. e4 *", arrays.FIELDS[:3])),
        "step": games.step([arrays.move_index(played("f3 e5 g4"), "Qh4")]),
        "book_entry": polyglot.Entry(1 << 63, 796, 3, 4, Move.from_uci("e2e4")),
        "book_report": polyglot.BuildReport(2, 3, pgn.check(faulty).errors),
        "winnability": played("f3 e5 g4").winnability(BLACK),
        "png": destrier.svg.Png(b"\x89PNG"),
        "error_damaged_book": DamagedBookError("damaged_book", "it is not sorted"),
        "tour_round_holes": knight.tour(6, 6, (0, 1), blocked=[(2, 2)]),
    }


def python_chess_values():
    board, odd = chess.Board(), chess.Board(CASTLING_960, chess960=True)
    for move in ["f3", "e5", "g4", "Qh4"]:
        board.push_san(move)
    odd.push_san("O-O")
    game = chess.pgn.read_game(io.StringIO(ANNOTATED.decode().replace("] [", "]\n[")))
    e4, score = chess.Move.from_uci("e2e4"), engine.PovScore(engine.Cp(35), chess.BLACK)
    found = {
        "boards": [board, odd, chess.Board("8/8/8/8/8/8/PQ~6/P7 b - - 3 9"), chess.BaseBoard()],
        "moves": [e4, chess.Move.from_uci("N@f3"), chess.Move.null()],
        "values": [chess.Piece.from_symbol("q"), board.attacks(chess.H4), board.outcome()],
        "status": chess.Board(None).status(),
        "errors": [chess.IllegalMoveError("no"), engine.EngineTerminatedError("gone")],
        "game": game,
        "headers": game.headers,
        "time_control": chess.pgn.Game({"TimeControl": "40/7200:900+30"}).time_control(),
        "arrow": chess.svg.Arrow(12, 28, color="red"),
        "scores": [score, engine.Mate(-3), engine.MateGiven, score.wdl(), engine.Info.PV],
        "limit": engine.Limit(time=0.5, depth=8, white_clock=60),
        "play_result": engine.PlayResult(e4, None, {"score": score, "pv": [e4]}),
        "best_move": engine.BestMove(e4, None),
        "option": engine.Option("Style", "combo", "Calm", None, None, ["Calm", "Wild"]),
        "opponent": engine.Opponent("Tal", "GM", 2705, False),
    }
    return {f"chess_{name}": value for name, value in found.items()}


def epd_lines():
    board, e4 = Board(), Move.from_uci("e2e4")
    samples = [
        {"bm": [Move.from_uci("d2d4"), e4], "pv": [e4, Move.from_uci("e7e5")], "sm": e4},
        {"id": 'a "text"; with \\ and\na line', "c0": "Dvořák", "c1": "e4", "c2": "12"},
        {"ce": -35, "x": 0.5, "draw_offer": None, "hmvc": 0, "fmvn": 1},
    ]
    return [{"line": board.epd(**each), "operations": stored.contents(each)} for each in samples]


def pickled(name, value):
    data = {n: base64.b64encode(pickle.dumps(value, n)).decode() for n in PROTOCOLS}
    # Headers are pickled as a plain dict.
    kept = dict(value) if isinstance(value, pgn.Headers) else value
    return {"name": name, "contents": stored.contents(kept), "pickles": data}


def written(name, game):
    """What a game's PGN holds: the writer says when moves are lacking."""
    parts = stored.game_parts(game)
    lack = {
        "fault": "Incomplete: a fault stopped the reading of this game.",
        "only_tags": "Incomplete: only the tags of this game were read.",
    }
    parts["nodes"][0][-1] = lack.get(name, game.comment)
    return {"name": name, **parts}


def save(path, entries):
    """One entry to a line, in ASCII, so that invisible characters show."""
    path.write_text("[\n" + ",\n".join(map(json.dumps, entries)) + "\n]\n", newline="\n")


if __name__ == "__main__":
    folder = Path(__file__).parents[1] / "data/stored" / destrier.__version__
    folder.mkdir(parents=True)
    everything = values() | archive_values() | python_chess_values()
    save(folder / "pickles.json", [pickled(*named) for named in everything.items()])
    save(folder / "epd.json", epd_lines())
    polyglot.build(ANNOTATED + b" 1. e4 c5 0-1  1. d4 *", folder / "book.bin", min_games=1)
    save(folder / "book.json", stored.book_moves(folder / "book.bin").items())
    save(folder / "games.json", [written(*named) for named in games().items()])
    pgn.write(games().values(), folder / "games.pgn")
    unwrapped = "\n\n".join(game.export(wrap=False) for game in games().values())
    (folder / "unwrapped.pgn").write_bytes(unwrapped.encode())
