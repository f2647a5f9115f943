"""Nothing that Python code does with a board may crash the interpreter or corrupt the board."""

import contextlib
import inspect
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import destrier
from destrier import Board, Move

ODD_VALUES = [
    *(None, True, -1, 0, 3, 64, 2**32 + 1, 2**64, -(2**70), 1.5, float("nan")),
    *("", "e4", "e4\0", "\udcff", "x" * 5000, b"e4", [], [[0] * 8] * 8, [(1, 99)], {99: "x"}),
    *(object(), Move.null(), Move(0, 63, destrier.KING), destrier.Piece(6, True), Board()),
    destrier.Setup(pieces={0: "K"}),
]


def is_consistent(board):
    replayed = board.root()
    for move in board.move_stack:
        replayed.push(move)
    fresh = Board(board.fen(), chess960=board.chess960)
    return board == replayed and (board.legal_moves, board.piece_map()) == (
        fresh.legal_moves,
        fresh.piece_map(),
    )


@pytest.mark.lengthy
def test_any_argument_gives_an_answer_or_an_ordinary_exception():
    rng = random.Random(1)
    names = [name for name in dir(Board) if name[0] != "_" and callable(getattr(Board, name))]
    assert len(names) > 80
    for name in names:
        parameters = list(inspect.signature(getattr(Board(), name)).parameters.values())
        for _ in range(60 * len(parameters)):
            board = Board()
            board.push("Nf3")
            chosen = [p for p in parameters if p.default is p.empty or rng.random() < 0.3]
            with contextlib.suppress(destrier.Error, TypeError):
                getattr(board, name)(**{p.name: rng.choice(ODD_VALUES) for p in chosen})
            assert is_consistent(board), name


def test_a_side_must_be_white_or_black_because_any_name_would_be_true():
    with pytest.raises(TypeError, match="WHITE"):
        Board().resign("black")


def test_a_board_that_was_never_initialised_raises():
    with pytest.raises(AttributeError):
        Board.__new__(Board).fen()


def test_threads_that_share_a_board_leave_it_consistent():
    board = Board()
    actions = [
        *[lambda rng: board.push(rng.choice(board.legal_moves))] * 4,
        lambda rng: board.pop(),
        lambda rng: board.san(rng.choice(board.legal_moves)),
        lambda rng: (board.piece_map(), board.move_stack, board.copy().outcome(), board.fen()),
        lambda rng: board.perft(1),
        lambda rng: rng.random() < 0.05 and board.__init__(),
    ]

    def meddle(seed):
        rng = random.Random(seed)
        for _ in range(60):
            with contextlib.suppress(destrier.Error, IndexError):
                rng.choice(actions)(rng)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            for round_ in range(60):
                list(pool.map(meddle, range(4 * round_, 4 * round_ + 4)))
                assert is_consistent(board)
    finally:
        sys.setswitchinterval(interval)


def test_a_board_may_be_replaced_in_the_middle_of_its_own_perft():
    board = Board()
    assert board.perft(4, progress=lambda *_: board.__init__("k7/8/8/8/8/8/8/K7")) == 197_281


@pytest.mark.posix
def test_ctrl_c_at_any_moment_leaves_a_board_consistent(interrupt_in):
    board = Board()
    for trial in range(300):
        with pytest.raises(KeyboardInterrupt):
            interrupt_in(5e-5 + trial * 1e-7)
            while True:
                board.push(board.legal_moves[0])
                board.piece_at(0)
                board.pop()
        assert is_consistent(board)
        board.reset()
