"""A run of each C program, for the tests that repeat them under valgrind or an emulator."""

from tools import BUILD, ROOT, attempt

#: Each example's arguments and input.
EXAMPLES = {
    "chess_shell": ([], (ROOT / "c_examples/demo/game.txt").read_text()),
    "count_tours": (["--closed", "--threads", 2, "--shape", "-"], "......\n" * 6),
    "full_tour": (["--closed", 10, 12, 3, 4], ""),
    "knight_distance": ([], "2 7\n"),
    "knight_tour": ([7], ""),
    "own_rules": ([], "mv c1 e3\nmv e7 e5\nshow\n"),
    "perft": (["--divide", "--threads", 2, 4], ""),
    "pgn_check": (["--threads", 2, ROOT / "tests/data/two_games.pgn", "-"], "1. e4 e5 2. Ke3 *"),
    "referee": ([], "f3\nKe3\ne5\nundo\ne6\nmoves\nfen\ng4\nQh4\npgn\n"),
    "search": ([3], ""),
    "walk_stats": (["--seed", 1, "--threads", 2, 20000], ""),
}
#: The examples, and the programs of tests/c.
PROGRAMS = [path.stem for path in sorted(ROOT.glob("c_examples/*.c"))]
PROGRAMS += [f"tests/{path.stem}" for path in sorted(ROOT.glob("tests/c/*.c"))]


def assert_same_under(wrapper, name):
    """The program must print and return under `wrapper` what it does natively."""
    arguments, text = ([], "") if name.startswith("tests/") else EXAMPLES[name]
    native = attempt(BUILD / name, *arguments, input=text, cwd=ROOT)
    wrapped = attempt(*wrapper, BUILD / name, *arguments, input=text, cwd=ROOT)
    assert native.stdout
    assert (wrapped.returncode, wrapped.stdout) == (native.returncode, native.stdout), (
        wrapped.stderr
    )
