"""What a stored value holds, as JSON's types, found through the public interface alone.

The subclasses are a user's. Pinned pickles name them, so they and this module keep their names.
"""

import enum

import destrier
import destrier.chess.pgn
import destrier.chess.svg
from destrier import arrays, chess, engine, knight, pgn, polyglot

#: Only a lenient board takes nine pawns.
NINE_PAWNS = "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1"


class NamedBoard(destrier.Board):
    def __init__(self, name, *arguments):
        super().__init__(*arguments)
        self.name = name


class ClubGame(pgn.Game):
    pass


class HouseRuleError(destrier.IllegalMoveError):
    pass


class Puzzle(knight.Walk):
    pass


def contents(value):
    match value:
        case enum.Flag():
            return int(value)
        case enum.Enum():
            return value.name
        case _ if type(value) in (list, tuple):
            return [contents(item) for item in value]
        case _ if type(value) is dict:
            return {str(key): contents(item) for key, item in value.items()}
        case _ if value is None or type(value) in (bool, int, float, str):
            return value
    return {"type": type(value).__name__, **parts(value)}


def parts(value):
    match value:
        case destrier.Board():
            return board_parts(value)
        case pgn.Game():
            return game_parts(value) | attributes(value, "number line error warnings")
        case destrier.Error():
            found = attributes(value, "code message squares game line column token")
            return found | {"text": str(value), "is_os_error": isinstance(value, OSError)}
        case destrier.Move():
            return attributes(value, "from_square to_square promotion")
        case destrier.LegalMoves():
            return {"moves": sorted(move.uci() for move in value)}
        case destrier.SquareSet():
            return {"squares": list(value)}
        case destrier.Piece():
            return attributes(value, "piece_type color")
        case destrier.Outcome():
            return attributes(value, "termination winner")
        case destrier.Setup():
            return {"fen": destrier.Board.from_setup(value).fen(en_passant="fen")}
        case knight.Grid():
            # Only its picture tells a blocked square from one that is out of reach.
            shows_more = value.svg() != type(value)(value.tolist()).svg()
            seed = getattr(value, "seed", None)
            return {"rows": value.tolist(), "has_blocked_squares": shows_more, "seed": seed}
        case pgn.Eval():
            return attributes(value, "centipawns mate depth") | {"is_positive": value > 0}
        case pgn.StringExporter():
            return {"text": value.result()}
        case destrier.svg.Svg():
            return {"text": str(value)}
        case destrier.svg.Arrow():
            return attributes(value, "tail head color")
        case knight.Verdict():
            return attributes(value, "kind valid length square message")
        case pgn.Report():
            return attributes(value, "games plies errors warnings")
        case pgn.Part():
            return attributes(value, "path start end games_before lines_before columns_before")
        case pgn.Filter():
            names = "tags min_elo max_elo since until min_plies max_plies reaches material unique"
            kept = pgn.read(b'[White "Tal"] 1. e4 * [White "Euwe"] 1. d4 *', where=value)
            return attributes(value, names) | {"keeps": [game.number for game in kept]}
        case pgn.Table():
            return {"columns": dict(value), "errors": contents(value.errors)}
        case destrier.Winnability():
            return attributes(value, "color verdict line reason nodes")
        case destrier.svg.Png():
            return {"bytes": value.hex()}
        case arrays.Batch():
            ended = attributes(value, "outcomes finished") if isinstance(value, arrays.Step) else {}
            # JSON has no NaN.
            return {name: str(getattr(value, name).tolist()) for name in value.fields} | ended
        case polyglot.Entry():
            return attributes(value, "key raw_move weight learn move")
        case polyglot.BuildReport():
            return attributes(value, "games entries errors")
    return python_chess_parts(value)


def python_chess_parts(value):
    match value:
        case chess.Board():
            found = attributes(value, "chess960 promoted castling_rights ep_square move_stack")
            return found | {"start": value.root().fen(), "fen": value.fen()}
        case chess.BaseBoard():
            return {"fen": value.board_fen()}
        case chess.Move():
            return attributes(value, "from_square to_square promotion drop")
        case chess.Piece():
            return attributes(value, "piece_type color")
        case chess.SquareSet():
            return {"squares": list(value)}
        case chess.Outcome():
            return attributes(value, "termination winner")
        case chess.pgn.Game():
            return {"text": str(value), "fen": value.end().board().fen()}
        case chess.pgn.Headers():
            return {"tags": dict(value)}
        case chess.pgn.TimeControl():
            return attributes(value, "parts type")
        case chess.pgn.TimeControlPart():
            return attributes(value, "moves time increment delay")
        case chess.svg.Arrow():
            return attributes(value, "tail head color")
        case engine.Score():
            return {"score": value.score(), "mate": value.mate(), "text": str(value)}
        case engine.PovScore() | engine.PovWdl():
            return attributes(value, "relative turn")
        case engine.Wdl():
            return attributes(value, "wins draws losses")
        case engine.Limit():
            return attributes(value, "time depth nodes mate white_clock black_inc remaining_moves")
        case engine.PlayResult():
            return attributes(value, "move ponder info draw_offered resigned")
        case engine.BestMove():
            return attributes(value, "move ponder")
        case engine.Option():
            return attributes(value, "name type default min max var")
        case engine.Opponent():
            return attributes(value, "name title rating is_engine")
        case Exception():
            return {"text": str(value)}
    raise TypeError(f"nothing describes a {type(value)}")


def attributes(value, names):
    return {name: contents(getattr(value, name)) for name in names.split()}


def board_parts(board):
    try:
        board.copy().set_fen(NINE_PAWNS)
        is_lenient = True
    except destrier.Error:
        is_lenient = False
    return {
        "start": board.root().fen(),
        "moves": " ".join(move.uci() for move in board.move_stack),
        "fen": board.fen(),
        "chess960": board.chess960,
        "outcome": contents(board.outcome()),
        "repetitions": board.repetitions(),
        "is_lenient": is_lenient,
        "may_pass": board.is_legal(destrier.Move.null()),
        "attributes": {name: getattr(board, name, None) for name in ("name", "note")},
    }


def game_parts(game):
    """A node is its ply, move, starting comment, NAGs and comment; each precedes its children."""
    nodes, stack = [], [game]
    while stack:
        node = stack.pop()
        move = node.move.uci() if node.move is not None else None
        nodes.append([node.ply(), move, node.starting_comment, sorted(node.nags), node.comment])
        stack.extend(reversed(node.variations))
    tags = [list(tag) for tag in game.headers.items()]
    return {"tags": tags, "start": game.board().fen(), "result": game.result, "nodes": nodes}


def book_moves(path):
    """The entries of every position that a book leads to, by the moves that lead there."""
    found, boards = {}, [destrier.Board()]
    with polyglot.open_reader(path) as book:
        for board in boards:
            entries = list(book.find_all(board))
            found[" ".join(move.uci() for move in board.move_stack)] = contents(entries)
            for entry in entries:
                boards.append(board.copy())
                boards[-1].push(entry.move)
    return found
