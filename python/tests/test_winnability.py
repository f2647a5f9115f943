"""`Board.winnability`, and games that end in a dead position."""

import copy
import os
import pickle
import subprocess
import sys
import threading

import chess
import pytest

import destrier
from destrier import BLACK, WHITE, Board, pgn

NEARLY_LOCKED = "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 1"
MUST_TAKE = "kR6/8/K7/8/8/8/8/8 b - - 0 1"
UNPROVED = "1k6/1P1p1p1p/BP6/1P6/8/1P6/P2P1PKP/8 w"
HARD = "8/4b3/6r1/4q3/ppp5/bkp4Q/qnp5/n1K5 b - - 0 1"


@pytest.mark.parametrize("color", [WHITE, BLACK])
@pytest.mark.parametrize("fen", [chess.STARTING_FEN, NEARLY_LOCKED, "4k3/p7/8/8/8/8/8/1N2K3 b"])
def test_python_chess_finds_mate_at_the_end_of_the_line(fen, color):
    answer, peer = Board(fen).winnability(color), chess.Board(fen)
    assert (answer.verdict, answer.color) == ("winnable", color)
    for move in answer.line:
        peer.push_uci(move.uci())
    assert peer.is_checkmate() and peer.turn != color
    assert f"can mate in {len(answer.line)} plies" in str(answer)
    assert pickle.loads(pickle.dumps(answer)) == answer


def test_the_quick_test_proves_unwinnable_or_nothing():
    answer = Board(MUST_TAKE).winnability(WHITE, quick=True)
    assert (answer.verdict, answer.line) == ("unwinnable", [])
    assert Board().winnability(WHITE, quick=True).verdict == "unknown"


def test_the_budget_can_be_set_and_the_search_stopped():
    board = Board(HARD, lenient=True)
    answer = board.winnability(WHITE, nodes=3000)
    assert (answer.verdict, answer.nodes) == ("unknown", 3000)
    with pytest.raises(ZeroDivisionError):
        board.winnability(WHITE, progress=lambda done, total: done / 0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"nodes": -1}, "nodes"),
        ({"nodes": 50_000_001}, "the most is 50000000"),
        ({"nodes": 5, "quick": True}, "not both"),
    ],
)
def test_a_bad_budget_is_refused(options, cause):
    with pytest.raises(destrier.Error, match=cause):
        Board().winnability(WHITE, **options)


def test_every_cpu_path_gives_the_same_answer():
    fen = "k7/1p6/bPp5/n1P5/N1p5/BpP5/1P6/K7 w"
    program = f"import destrier; print(repr(destrier.Board({fen!r}).winnability(True)))"
    env = os.environ | {"DESTRIER_CPU": "portable", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", program], env=env, text=True)
    assert printed.strip() == repr(Board(fen).winnability(WHITE))


def while_another_thread_runs(call, tries=1):
    """What a call returns. No thread is made to give way, so the other runs only if it does."""
    started, has_run = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: (started.wait(), has_run.set()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        started.set()
        for _ in range(tries):
            result = call()
            if has_run.is_set():
                return result
        pytest.fail("the other thread never ran")
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.parametrize("end", ["flag_fall", "resign"])
def test_without_a_mating_line_there_is_no_win_and_the_draw_says_that_it_is_unproved(end):
    board = Board(UNPROVED)
    outcome = while_another_thread_runs(lambda: getattr(board, end)(WHITE))
    assert (outcome.result(), outcome.unproved) == ("1/2-1/2", True)
    assert pickle.loads(pickle.dumps(outcome)).unproved
    reloaded = Board.from_game(next(pgn.read(str(pgn.Game.from_board(board)).encode())))
    for twin in (board, board.copy(), pickle.loads(pickle.dumps(board)), reloaded):
        assert (twin.outcome(), twin.outcome().unproved) == (outcome, True)
        assert "unproved" in str(twin.why_illegal("a3"))
    assert not getattr(Board(MUST_TAKE), end)(BLACK).unproved


def test_other_threads_run_while_a_move_looks_for_a_dead_position():
    board = Board(NEARLY_LOCKED, dead_positions=True)
    while_another_thread_runs(lambda: (board.push("h4"), board.pop()), tries=100_000)


def dead_board():
    board = Board(NEARLY_LOCKED, dead_positions=True)
    assert board.outcome() is None
    board.push("h4")
    return board


@pytest.mark.parametrize(
    "duplicate",
    [
        copy.copy,
        copy.deepcopy,
        Board.mirror,
        lambda board: board.copy(stack=False),
        lambda board: pickle.loads(pickle.dumps(board)),
        lambda board: eval(repr(board)),
        lambda board: Board.from_setup(board.setup(), dead_positions=True),
        lambda board: Board.from_grid(board.to_grid(), dead_positions=True),
        lambda board: Board.from_epd(board.epd(), dead_positions=True)[0],
    ],
)
def test_a_dead_position_ends_the_game_and_its_copies(duplicate):
    board = duplicate(dead_board())
    assert board.outcome() == destrier.Outcome(destrier.Termination.DEAD_POSITION, None)
    with pytest.raises(destrier.Error, match="drawn by a dead position"):
        board.push(board.legal_moves[0])
    board.reset()
    assert board.dead_positions and board.outcome() is None


def test_its_pgn_is_a_draw():
    assert str(pgn.Game.from_board(dead_board())).rstrip().endswith("1. h4 1/2-1/2")


def test_a_pickle_opens_whose_moves_go_on_in_a_position_now_known_to_be_dead():
    board = Board(NEARLY_LOCKED)
    for text in ["h4", "Kd8"]:
        board.push(text)
    assert pickle.loads(pickle.dumps(board)).outcome() is None
    board.__setstate__(board.__getstate__() | {"dead_positions": True})
    assert len(board.move_stack) == 2 and board.outcome().termination == "dead_position"


def test_a_flag_fall_that_0_2_stored_as_a_draw_opens_as_one():
    board = Board(MUST_TAKE)
    board.__setstate__(board.__getstate__() | {"end": ["flag_fall", BLACK]})
    assert board.outcome() == destrier.Outcome(destrier.Termination.FLAG_FALL, None)


def test_a_pickle_opens_whose_double_check_is_now_refused():
    fen, board = "8/8/8/8/8/2b1k1b1/8/3RKR2 w - - 0 1", Board()
    board.__setstate__(board.__getstate__() | {"fen": fen})
    assert board.fen() == fen and not board.is_valid()


def test_equal_answers_are_one_key():
    assert len({Board().winnability(color) for color in (WHITE, BLACK, WHITE)}) == 2
