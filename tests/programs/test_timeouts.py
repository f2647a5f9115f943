"""`destrier check --timeouts`."""

import re

import pytest

NEARLY_LOCKED = "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 1"
LOCKED = "the pawns are locked, and no {} piece can ever reach the {} king"


def game(termination, moves, fen=NEARLY_LOCKED):
    return f'[Termination "{termination}"]\n[FEN "{fen}"]\n\n{moves}\n\n'


GAMES = [
    game("Time forfeit", "1. h4 (1. Kd1) 1-0"),
    game("Time forfeit", "1. Kd1 (1. h4) 1-0"),
    game("Normal", "1. h4 1-0"),
    game("Time forfeit", "1. h4 1/2-1/2"),
    game("Ben won on time", "1. h4 Kd8 0-1"),
]


@pytest.mark.parametrize("threads", [1, 2])
def test_only_wins_on_time_by_a_side_that_cannot_mate_are_listed(run, threads):
    done = run("destrier", "check", "--timeouts", "--threads", threads, "-", input="".join(GAMES))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "<stdin>:1:1: game 1: 1-0 on time should be a draw: " + LOCKED.format("white", "black"),
        "<stdin>:21:1: game 5: 0-1 on time should be a draw: " + LOCKED.format("black", "white"),
        "<stdin>: 5 games, 6 plies, 0 faults, 0 warnings, 3 timeouts, 2 wrongly lost",
    ]


@pytest.mark.parametrize(
    ("moves", "finding"),
    [
        ("f3 e5 g4 Qh4# 1-0", "1-0 on time should be 0-1: White has been mated"),
        ("e4 f6 d4 g5 Qh5# 0-1", "0-1 on time should be 1-0: Black has been mated"),
    ],
)
def test_a_mate_on_the_board_comes_before_the_flag(run, moves, finding):
    text = f'[Termination "Time forfeit"] {moves}'
    done = run("destrier", "check", "--timeouts", "-", input=text)
    assert f"<stdin>:1:1: game 1: {finding}" in done.stdout.splitlines()


def test_a_faulty_game_is_reported_and_not_judged(run):
    done = run("destrier", "check", "--timeouts", "-", input=game("time forfeit", "1. h4 h4 1-0"))
    assert done.returncode == 1
    assert done.stdout.endswith("1 fault, 0 warnings, 0 timeouts, 0 wrongly lost\n")


def test_without_the_option_no_timeout_is_mentioned(run):
    done = run("destrier", "check", "-", input="".join(GAMES))
    assert done.stdout == "<stdin>: 5 games, 6 plies, 0 faults, 0 warnings\n"


def test_a_win_without_a_mating_line_should_be_a_draw_that_is_unproved(run):
    hard = game("Time forfeit", "1-0", fen="8/6pp/8/8/ppp5/bkp4Q/qnp5/n1K5 b - - 0 1")
    first, last = run("destrier", "check", "--timeouts", "-", input=hard).stdout.splitlines()
    assert "should be a draw, though that is unproved: a search of 1000000 nodes" in first
    assert last.endswith("1 timeout, 1 wrongly lost, 1 of them unproved")


def timeouts(run, games):
    """The numbers of the games that are taken for timeouts. All end in a dead position."""
    output = run("destrier", "check", "--timeouts", "-", input="".join(games)).stdout
    return [int(number) for number in re.findall(r"game (\d+): 1-0 on time", output)]


def test_a_loss_on_time_is_known_by_each_of_its_names_and_no_other(run):
    names = ["time", "TIME_FORFEIT", "Timeout", "outoftime", "Ann won on time", "Flag fall"]
    names += ["Black forfeits on time", "Black loses on time (12ms overrun)", " Time forfeit "]
    others = [
        "time_forfeit won by resignation",
        "Time won by checkmate",
        "unterminated",
        "overtime",
    ]
    games = [game(name, "1. h4 1-0") for name in names + others]
    assert timeouts(run, games) == list(range(1, len(names) + 1))


def test_without_the_tag_the_last_comment_says_that_a_flag_fell(run):
    moves = [
        "1. h4 {Black forfeits on time} 1-0",
        "1. h4 {[%clk 0:00:01]} {White wins on time.} 1-0",
        "1. h4 {Black nearly lost on time} Kd8 1-0",
        "1. h4 (1. Kd1 {Black lost on time}) 1-0",
        "1. h4 {The pawn arrives on time} 1-0",
    ]
    games = [f'[FEN "{NEARLY_LOCKED}"]\n\n{text}\n\n' for text in moves]
    assert timeouts(run, [*games, game("Normal", moves[0])]) == [1, 2]
