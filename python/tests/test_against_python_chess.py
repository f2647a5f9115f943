"""The same random games, played here and by python-chess. DESTRIER_THOROUGH=1 plays 10,000."""

import os
from collections import Counter

import chess
import chess.polyglot
import pytest
import random_games

import destrier

GAMES = 10_000 if os.environ.get("DESTRIER_THOROUGH") else 200

POSITION_FACTS = """
    turn castling_rights ep_square halfmove_clock fullmove_number chess960 occupied occupied_co
    pawns knights bishops rooks queens kings
""".split()  # noqa: SIM905
POSITION_QUESTIONS = """
    shredder_fen epd board_fen castling_xfen castling_shredder_fen ply checkers_mask is_check
    is_checkmate is_stalemate is_insufficient_material has_legal_en_passant is_fifty_moves
    is_seventyfive_moves is_fivefold_repetition is_repetition is_game_over result is_valid __str__
""".split()  # noqa: SIM905
SIDE_QUESTIONS = """
    king has_insufficient_material has_castling_rights has_kingside_castling_rights
    has_queenside_castling_rights
""".split()  # noqa: SIM905
MOVE_QUESTIONS = """
    san lan uci is_legal is_capture is_en_passant is_castling is_kingside_castling
    is_queenside_castling gives_check is_zeroing
""".split()  # noqa: SIM905


def ucis(moves):
    return sorted(move.uci() for move in moves)


def ending(outcome):
    return outcome and (outcome.termination.name, outcome.winner, outcome.result())


def compare_every_ply(ours, theirs, history):
    assert ours.fen() == theirs.fen()
    assert ucis(ours.legal_moves) == ucis(theirs.legal_moves)
    assert ours.zobrist_hash() == chess.polyglot.zobrist_hash(theirs)
    assert ending(ours.outcome()) == ending(theirs.outcome())

    if theirs.halfmove_clock == 0:
        history.clear()
    key = theirs._transposition_key()
    history[key] += 1
    assert ours.repetitions() == history[key]
    # python-chess replays the game to answer, so it is spared where nothing has repeated.
    threefold = max(history.values()) > 1 and theirs.can_claim_threefold_repetition()
    # Under FIDE 9.3.1 a claim may rest on a move that would end the game; python-chess says not.
    fifty = theirs.can_claim_fifty_moves() or (
        theirs.halfmove_clock == 99 and not all(map(theirs.is_zeroing, theirs.legal_moves))
    )
    assert ours.can_claim_threefold_repetition() == threefold
    assert ours.can_claim_fifty_moves() == fifty
    assert ours.can_claim_draw() == (threefold or fifty)
    assert ours.can_claim_draw_now() == (history[key] >= 3 or theirs.is_fifty_moves())


def compare_in_depth(ours, theirs):
    for name in POSITION_FACTS:
        assert getattr(ours, name) == getattr(theirs, name), name
    for name in POSITION_QUESTIONS:
        assert getattr(ours, name)() == getattr(theirs, name)(), name
    assert ours.fen(en_passant="fen") == theirs.fen(en_passant="fen")
    assert ours.mirror().fen() == theirs.mirror().fen()
    assert ours.unicode(empty_square="⭘") == theirs.unicode()
    assert ours == destrier.Board(theirs.fen(), chess960=theirs.chess960)
    assert ours == destrier.Board(theirs.shredder_fen(), chess960=theirs.chess960)
    assert ours == destrier.Board.from_setup(ours.setup(), chess960=theirs.chess960)
    assert ucis(ours.legal_captures()) == ucis(theirs.generate_legal_captures())
    assert [(at, str(piece)) for at, piece in ours.piece_map().items()] == [
        (at, str(piece)) for at, piece in theirs.piece_map().items()
    ]
    for color in chess.COLORS:
        for name in SIDE_QUESTIONS:
            assert getattr(ours, name)(color) == getattr(theirs, name)(color), name
        for kind in chess.PIECE_TYPES:
            assert list(ours.pieces(kind, color)) == list(theirs.pieces(kind, color))
    for square, piece in theirs.piece_map().items():
        assert ours.attacks_mask(square) == theirs.attacks_mask(square)
        assert int(ours.pin(piece.color, square)) == theirs.pin_mask(piece.color, square)
        for color in chess.COLORS:
            assert ours.attackers_mask(color, square) == theirs.attackers_mask(color, square)
        from_here = theirs.generate_legal_moves(1 << square)
        assert ucis(ours.legal_moves_from(square)) == ucis(from_here)
    for their_move in theirs.legal_moves:
        move = destrier.Move.from_uci(their_move.uci())
        for name in MOVE_QUESTIONS:
            assert getattr(ours, name)(move) == getattr(theirs, name)(their_move), (name, move)
        assert ours.parse_san(ours.san(move), strict=True) is move
        assert ours.parse_uci(move.uci(), strict=True) is move
        assert ours.parse(ours.lan(move)) is move


def replay(seed):
    """Plays one game on both boards, and returns how it ended."""
    history, fens = Counter(), []
    for ply, theirs in enumerate(random_games.positions(seed)):
        if ply == 0:
            ours = destrier.Board(theirs.fen(), chess960=theirs.chess960)
        else:
            move = theirs.pop()
            san = theirs.san_and_push(move)
            assert ours.san(move.uci()) == san
            ours.push(san if ply % 2 else destrier.Move.from_uci(move.uci()))
        compare_every_ply(ours, theirs, history)
        if (seed + ply) % 50 == 0:
            compare_in_depth(ours, theirs)
        fens.append(ours.fen())
    compare_in_depth(ours, theirs)
    termination = ours.outcome().termination
    assert [move.uci() for move in ours.move_stack] == [move.uci() for move in theirs.move_stack]
    for fen in reversed(fens[:-1]):
        ours.pop()
        assert ours.fen() == fen
    return termination


@pytest.mark.lengthy
def test_random_games_agree_with_python_chess_at_every_ply():
    endings = Counter()
    for seed in range(GAMES):
        try:
            endings[replay(seed)] += 1
        except AssertionError as error:
            raise AssertionError(f"the game with seed {seed} differs") from error
    print(dict(endings))
    assert len(endings) == 5, "the games must reach every automatic end"


def test_the_chess960_positions_have_their_standard_numbers():
    for number in range(960):
        ours = destrier.Board.from_chess960_pos(number)
        assert ours.shredder_fen() == chess.Board.from_chess960_pos(number).shredder_fen()
        assert ours.chess960_pos() == number


def test_constants_have_the_values_of_python_chess():
    names = [name for name in destrier.__all__ if name.isupper()]
    assert len(names) > 90
    for name in names:
        assert getattr(destrier, name) == getattr(chess, name), name


@pytest.mark.parametrize("name", ["square_name", "square_file", "square_rank", "square_mirror"])
def test_square_functions_agree(name):
    assert list(map(getattr(destrier, name), range(64))) == list(
        map(getattr(chess, name), range(64))
    )


def test_square_distances_and_names_agree():
    for a in range(64):
        assert destrier.parse_square(chess.square_name(a)) == destrier.square(a % 8, a // 8) == a
        for b in range(64):
            assert destrier.square_distance(a, b) == chess.square_distance(a, b)
            assert destrier.square_manhattan_distance(a, b) == chess.square_manhattan_distance(a, b)


def everyday_script(chess):
    """What users of python-chess write. It runs unchanged on either package."""
    board = chess.Board()
    yield board.legal_moves.count(), chess.Move.from_uci("a8a1") in board.legal_moves
    yield board.variation_san([chess.Move.from_uci(uci) for uci in ["e2e4", "e7e5", "g1f3"]])
    for san in ["e4", "e5", "Qh5", "Nc6", "Bc4"]:
        yield repr(board.push_san(san))
    yield board.variation_san([chess.Move(chess.G7, chess.G6), chess.Move(chess.H5, chess.F3)])
    yield len(board.copy(stack=2).move_stack), board.root().fen(), str(board.peek())
    board.push_uci("g8f6")
    board.push(board.find_move(chess.H5, chess.F7))
    yield board.outcome().termination == chess.Termination.CHECKMATE, board.outcome().winner
    yield repr(board), repr(board.piece_at(chess.F7)), board.piece_at(chess.F7).unicode_symbol()
    attackers = board.attackers(chess.WHITE, chess.F7) | chess.SquareSet([chess.A1, chess.H2])
    yield str(attackers), repr(~attackers), list(attackers.mirror()), attackers.tolist()
    yield len(attackers & chess.BB_RANKS[0]), attackers.issuperset([chess.A1]), attackers.pop()
    yield attackers.isdisjoint(1), attackers.issubset(~0), int(attackers ^ 5), int(attackers - 5)
    yield str(board.pop()), board.is_attacked_by(chess.BLACK, chess.H5)
    yield sorted(map(str, board.generate_legal_moves(board.knights, chess.BB_RANKS[2])))
    yield sorted(map(str, board.generate_legal_captures(board.queens, board.pawns)))
    for text in ["Ke3", "Zz9", "Qxe"]:
        try:
            board.push_san(text)
        except (chess.IllegalMoveError, chess.InvalidMoveError) as error:
            yield type(error).__name__, isinstance(error, ValueError)
    yield str(board.remove_piece_at(chess.H1)), board.move_stack, board.fen()
    board.set_piece_at(chess.H3, chess.Piece(chess.ROOK, chess.WHITE))
    board.turn = chess.BLACK
    board.fullmove_number, board.halfmove_clock = 40, 7
    board.set_castling_fen("k")
    yield board.fen(), board.color_at(chess.H3), board.piece_type_at(chess.H4)
    board.set_board_fen("4k3/P7/8/8/8/8/8/4K2R")
    board.turn = chess.WHITE
    board.castling_rights = chess.BB_SQUARES[chess.H1]
    yield board.fen(), str(board.find_move(chess.A7, chess.A8)), str(board.parse_uci("e1h1"))
    yield str(board.find_move(chess.E1, chess.H1))
    board.reset()
    yield board == chess.Board(chess.STARTING_FEN), bool(chess.Move.null()), board.chess960_pos()


def test_an_everyday_script_ports_by_changing_the_import():
    assert list(everyday_script(destrier)) == list(everyday_script(chess))
