"""Seeded boards with every option and every ending."""

import contextlib

import destrier
from destrier import Board

STARTS = [
    destrier.STARTING_FEN,
    "4k3/8/8/8/8/8/8/R3K3 w Q - 92 80",
    "4k3/8/8/8/8/8/8/R3K3 b - - 146 80",
    "7k/5K2/8/6Q1/8/8/8/8 w - - 0 1",
    "8/8/8/3k4/2p5/2K5/8/8 w - - 0 1",
    "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/7K w - - 0 1",
]
NINE_PAWNS = "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1"


def ended_boards(dice, count):
    for _ in range(count):
        options = {name: dice.random() < 0.25 for name in ("play_on", "dead_positions")}
        if dice.random() < 0.15:
            board = Board.from_chess960_pos(dice.randrange(960), **options)
        elif dice.random() < 0.15:
            board = Board(dice.choice([NINE_PAWNS, *STARTS]), lenient=True, **options)
        else:
            board = Board(dice.choice(STARTS), **options)
        repeats = dice.random() < 0.4
        for _ in range(dice.randrange(24)):
            with contextlib.suppress(destrier.Error):
                board.push(next_move(dice, board, repeats))
        with contextlib.suppress(destrier.Error):
            end(dice, board)
        yield board


def next_move(dice, board, repeats):
    """With `repeats`, a side takes back its last move. What is chosen may be refused."""
    if repeats and len(board.move_stack) >= 2:
        last = board.move_stack[-2]
        if board.is_legal(back := destrier.Move(last.to_square, last.from_square)):
            return back
    return dice.choice([*board.legal_moves, destrier.Move.null()])


def end(dice, board):
    if board.can_claim_draw() and dice.random() < 0.7:
        for move in board.legal_moves:
            with contextlib.suppress(destrier.Error):
                return board.claim_draw(move)
    side = dice.random() < 0.5
    ends = [
        board.resume,
        board.agree_draw,
        lambda: board.resign(side),
        lambda: board.flag_fall(side),
    ]
    return dice.choice(ends)()
