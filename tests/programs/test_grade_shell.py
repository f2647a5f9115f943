"""`destrier grade shell` passes right programs of any style, and names each planted mistake."""

import pytest

from students import COMMAND, assert_all_kept, broken, grade, having, student, together
from tools import attempt

pytestmark = pytest.mark.posix

PIECES = ["pawn", "knight", "bishop", "rook", "queen", "king"]
SLIDERS = "bishop-blocked rook-blocked queen-blocked"
PLAY = "    board[y][x] = piece;"
UPSIDE_DOWN = "    if (i < 0 ||", "    i = 7 - i, y = 7 - y;\n    if (i < 0 ||"
#: The ways in which shell.py draws, and its habits.
STYLES = [
    *("letters slow", "upside-down menu", "turning shows", "compact suffix", "boxes crlf"),
    *("figurines stderr", "shaded", "coloured", "lists", "narrow", "dashes", "words"),
]


def refusing(condition):
    return PLAY, f'if ({condition}) return "no";\n{PLAY}'


def allowing(condition):
    return "if (!may(", f"if (!({condition}) && !may("


#: For each mistake in shell.c: the text replaced, its replacement, and the rules then broken.
MISTAKES = {
    "king and queen swapped": ("QUEEN, KING, BISHOP", "KING, QUEEN, BISHOP", "show"),
    "a pawn missing": ("board[6][j] = PAWN;", "board[6][j] = j ? PAWN : 0;", "show"),
    "a rank not shown": ("int i = 0; i < 8", "int i = 0; i < 7", "show"),
    "black starts": ("turn = 1;", "turn = -1;", "turn"),
    "turn not checked": ("piece * turn < 0", "0", "turn"),
    "turn not checked for cp": ("piece * turn < 0", "!takes && piece * turn < 0", "turn"),
    "turn kept after cp": ("turn = -turn;", "if (!takes) turn = -turn;", "turn"),
    "turn lost by an illegal move": ('return "illegal"', 'return turn = -turn, "no"', "no-change"),
    "turn lost by a wrong word": ('printf("what?");', "turn = -turn;", "no-change"),
    "turn lost by show": ("            show();", "show(), turn = -turn;", "no-change"),
    "piece lost when refused": ('return "occupied"', 'return board[i][j] = 0, "no"', "no-change"),
    "ranks from the top": (*UPSIDE_DOWN, "mv-effect"),
    "source not cleared": ("    board[i][j] = 0;", "", "mv-effect"),
    "cp swaps": ("board[i][j] = 0;", "board[i][j] = victim;", "cp-effect"),
    "cp adds": ("board[y][x] = piece;", "board[y][x] += 10 * victim + piece;", "cp-effect"),
    "mv captures": ("!takes && victim != 0", "!takes && victim * piece > 0", "mv-target"),
    "cp moves": ("takes && victim == 0", "0", "cp-target"),
    "own piece taken": ("takes && victim * piece > 0", "0", "own-piece"),
    "black takes its own": ("victim * piece > 0", "victim > 0 && piece > 0", "own-piece"),
    "empty source": ("piece == 0", "piece == 0 && !takes", "empty-source"),
    "file i": ("x > 7", "x > 8 || (x == 8 && y == 7)", "off-board"),
    "pawn backs": ("return ahead == 1;", "return abs(ahead) == 1;", "pawn-move"),
    "pawn sidles": (
        "if (right != 0) return 0;",
        "if (right) return !down && abs(right) == 1;",
        "pawn-move",
    ),
    "pawn always leaps": ("i == home && ", "", "pawn-double-step"),
    "black pawn never leaps": ("? 6 : 1", "? 6 : 0", "pawn-double-step"),
    "pawn on h never leaps": ("i == home", "j < 7 && i == home", "pawn-double-step"),
    "pawn jumps": (" && is_clear(i, j, down, 0)", "", "pawn-blocked"),
    "pawn takes ahead": ("abs(right) == 1;\n    if", "abs(right) <= 1;\n    if", "pawn-capture"),
    "pawn takes backwards": ("return ahead == 1 &&", "return abs(ahead) == 1 &&", "pawn-capture"),
    "pawn takes one way": ("1 && abs(right) == 1", "1 && right == 1", "pawn-capture"),
    "knight goes three": (
        "abs(down * right) == 2",
        "abs(down) + abs(right) == 3",
        "knight-move knight-capture",
    ),
    "knight lacks abs": (
        "abs(down * right) == 2",
        "down * right == 2",
        "knight-move knight-capture",
    ),
    "bishop jumps": ("diagonal && clear", "diagonal", "bishop-blocked"),
    "bishop takes straight": (
        *allowing("abs(piece) == BISHOP && takes && abs(y - i) + abs(x - j) == 1"),
        "bishop-capture",
    ),
    "rook jumps left": ("straight && clear", "straight && (clear || right < 0)", "rook-blocked"),
    "rook stops short": (*refusing("abs(piece) == ROOK && !takes && abs(y - i) == 7"), "rook-move"),
    "queen leaps": ("clear && (straight || diagonal)", "clear", "queen-move queen-capture"),
    "queen jumps to take": ("return clear &&", "return (clear || takes) &&", "queen-blocked"),
    "last square of a path not looked at": ("k < steps", "k < steps - (steps > 2)", SLIDERS),
    "only white pieces block": ("sign(right)] != 0", "sign(right)] > 0", f"{SLIDERS} pawn-blocked"),
    "king goes two": (
        *allowing("abs(piece) == KING && !takes && x == j && abs(y - i) == 2"),
        "king-move",
    ),
    "black king never takes backwards": (
        *refusing("piece == -KING && takes && y < i"),
        "king-capture",
    ),
}

#: The mistakes that hide other rules, and how many of the 30 must still be kept.
HIDING = {
    "king and queen swapped": 24,  # not those two pieces' five
    "a pawn missing": 0,
    "a rank not shown": 0,
    "black starts": 2,
    "turn kept after cp": 22,  # not the seven of captures, unless one ends a game
    "ranks from the top": 2,
    "source not cleared": 9,  # those that need no move
    "cp swaps": 23,
    "cp adds": 23,
}

#: The same for shell.py, which has the bonus.
BONUS_MISTAKES = {
    "black is not promoted": ("b[1] in (0, 7)", "b[1] == 7", "promotion"),
    "promoted to the wrong side": ("new if white else new.lower()", "new", "promotion"),
    "the passed pawn stays": ("del after[b[0], a[1]]", "pass", "en-passant"),
    "en passant never lapses": ("== 2 else None", "== 2 else passed", "en-passant"),
    "only white's check is announced": (
        "if in_check(board, white):",
        "if not white and in_check(board, white):",
        "check",
    ),
    "check is always announced": ("if in_check(board, white):", "if True:", "check"),
}


def test_our_shell_passes_with_the_bonus(program):
    assert_all_kept(grade("shell", [program("chess_shell")], "--bonus"))


def test_a_shell_without_the_bonus_fails_only_if_that_is_required(tmp_path):
    shell, bonus = student("shell.c", tmp_path), {"promotion", "en-passant", "check"}
    rules = grade("shell", shell)
    assert_all_kept(rules)
    assert {id for id, rule in rules.items() if rule["result"] == "failed"} == bonus
    assert broken(grade("shell", shell, "--bonus")) == bonus


@pytest.fixture(scope="module")
def styled(tmp_path_factory):
    def graded(style, directory):
        return grade("shell", [*student("shell.py", directory), *style.split()], "--bonus")

    return together(graded, STYLES, tmp_path_factory)


@pytest.mark.parametrize("style", STYLES)
def test_a_right_shell_passes_however_it_draws_and_asks(style, styled):
    assert_all_kept(styled[style])


def test_a_greeting_and_a_heading_are_no_announcement_of_check(tmp_path):
    greeting = "    set_up();", '    set_up();\n    puts("Welcome");'
    heading = "            show();", 'puts("board"), show();'
    rules = grade("shell", student("shell.c", tmp_path, greeting, heading))
    assert rules["check"]["result"] == "failed"


def test_pieces_may_have_other_numbers(tmp_path):
    numbering = "KNIGHT, BISHOP, ROOK, QUEEN, KING };", "BISHOP, KNIGHT, ROOK, KING, QUEEN };"
    assert_all_kept(grade("shell", student("shell.c", tmp_path, numbering)))
    shell = student("shell.c", tmp_path, numbering, MISTAKES["pawn backs"][:2])
    assert broken(grade("shell", shell)) == {"pawn-move"}


@pytest.fixture(scope="module")
def mistaken(tmp_path_factory):
    """For each mistake, the shell and its report."""

    def graded(mistake, directory):
        if mistake in MISTAKES:
            shell = student("shell.c", directory, MISTAKES[mistake][:2])
            return shell, grade("shell", shell)
        shell = [*student("shell.py", directory, BONUS_MISTAKES[mistake][:2]), "compact"]
        return shell, grade("shell", shell, "--bonus")

    return together(graded, MISTAKES | BONUS_MISTAKES, tmp_path_factory)


@pytest.mark.parametrize("mistake", MISTAKES)
@pytest.mark.lengthy
def test_a_planted_mistake_breaks_its_own_rules_and_no_other(mistake, mistaken, run):
    shell, rules = mistaken[mistake]
    assert broken(rules) == set(MISTAKES[mistake][2].split())

    for id in broken(rules) - {"show"}:
        # The commands are few, and do show the mistake: our own shell ends on another board.
        commands = rules[id]["input"]
        assert len(commands) <= 30
        typed = "\n".join(commands) + "\n"
        ours = [line.split()[1:] for line in run("chess_shell", input=typed).stdout.splitlines()]
        theirs = attempt(*shell, input=typed).stdout.replace(">>", "\n").split()
        assert [number for rank in ours[-9:-1] for number in rank] != theirs[-64:]
        assert rules[id]["expected"] != rules[id]["printed"]


@pytest.mark.parametrize("mistake", BONUS_MISTAKES)
@pytest.mark.lengthy
def test_a_mistake_in_the_bonus_breaks_its_own_rule(mistake, mistaken):
    assert broken(mistaken[mistake][1]) == set(BONUS_MISTAKES[mistake][2].split())


def test_several_mistakes_are_all_found_and_the_other_rules_still_judged(tmp_path):
    edits = [MISTAKES[name][:2] for name in ("pawn backs", "bishop jumps", "own piece taken")]
    rules = grade("shell", student("shell.c", tmp_path, *edits))
    assert broken(rules) == {"pawn-move", "bishop-blocked", "own-piece"}
    assert having("untried", rules) == set()


def test_a_refusal_that_costs_the_turn_hides_no_other_mistake(tmp_path):
    names = ("turn lost by an illegal move", "bishop jumps", "knight goes three", "pawn backs")
    rules = grade("shell", student("shell.c", tmp_path, *(MISTAKES[name][:2] for name in names)))
    assert broken(rules) == {id for name in names for id in MISTAKES[name][2].split()}
    assert having("untried", rules) == set()


def test_a_refusal_that_costs_the_turn_hides_no_bonus(tmp_path):
    by_mv = 'verb == "cp" and pawn', 'verb == "mv" and pawn'
    costly = 'elif verb == "cp":', 'elif verb == "cp":\n        white ^= b not in board'
    rules = grade("shell", [*student("shell.py", tmp_path, by_mv, costly), "compact"], "--bonus")
    assert broken(rules) == {"no-change"}
    assert {rules[id]["result"] for id in ("promotion", "en-passant", "check")} == {"passed"}


@pytest.mark.lengthy
def test_rules_that_a_mistake_hides_are_not_passed(mistaken):
    assert having("untried", mistaken["cp swaps"][1]) == {f"{piece}-capture" for piece in PIECES}


@pytest.mark.parametrize("mistake", [name for name in MISTAKES if name not in HIDING])
@pytest.mark.lengthy
def test_most_mistakes_hide_no_rule(mistake, mistaken):
    assert having("untried", mistaken[mistake][1]) == set()


@pytest.mark.parametrize("mistake", HIDING)
@pytest.mark.lengthy
def test_the_others_hide_only_what_cannot_be_reached_without_them(mistake, mistaken):
    rules = mistaken[mistake][1]
    assert having("untried", rules)
    assert len(having("passed", rules)) >= HIDING[mistake], having("untried", rules)


def test_pieces_that_are_stuck_leave_the_other_rules_and_the_bonus_judged(tmp_path):
    first_step = "abs(piece) == PAWN && x == j && abs(y - i) == 1 && i == (piece > 0 ? 6 : 1)"
    edit = refusing(f"({first_step}) || abs(piece) == ROOK || abs(piece) == QUEEN")
    shell = student("shell.c", tmp_path, edit)
    rules = grade("shell", shell)
    stuck = {f"{piece}-{verb}" for piece in ("rook", "queen") for verb in ("move", "capture")}
    assert broken(rules) == {"pawn-move", *stuck}
    assert having("untried", rules) == {"rook-blocked", "queen-blocked"}
    assert sum(rule["points"] for rule in rules.values()) == 23
    assert {rules[id]["result"] for id in ("promotion", "en-passant", "check")} == {"failed"}
    assert grade("shell", shell) == rules


def test_a_bonus_is_earned_in_spite_of_a_mistake_in_its_usual_openings(tmp_path):
    edit = "b not in (step, leap)", "b != (leap or step)"
    rules = grade("shell", [*student("shell.py", tmp_path, edit), "upside-down"])
    assert broken(rules) == {"pawn-move"}
    assert sum(rule["points"] for rule in rules.values()) == 29 + 9


def test_a_shell_that_ignores_the_turn_still_has_its_other_mistakes_found(tmp_path):
    edits = [MISTAKES[name][:2] for name in ("turn not checked", "pawn on h never leaps")]
    rules = grade("shell", student("shell.c", tmp_path, *edits))
    assert (broken(rules), having("untried", rules)) == ({"turn", "pawn-double-step"}, set())


@pytest.mark.lengthy
def test_ranks_that_are_counted_from_the_wrong_end_are_called_that(mistaken):
    assert mistaken["ranks from the top"][1]["mv-effect"]["message"] == (
        "your program took mv b8 a6 for mv b1 a3: it counts the ranks from the wrong end"
    )


def test_a_shell_that_refuses_every_move_keeps_no_rule_of_chess(tmp_path):
    rules = grade("shell", student("shell.c", tmp_path, refusing("piece")))
    assert having("passed", rules) == {"runs", "show", "quit"}


def test_the_report_has_the_rule_the_commands_both_boards_and_the_reason(tmp_path):
    shell = student("shell.c", tmp_path, allowing("i == 7 && j == 2 && y == 5 && x == 4"))
    report = attempt(COMMAND, "grade", "shell", "--", *shell).stdout
    assert "BROKEN bishop-blocked: A bishop does not jump over a piece." in report
    assert "accepted mv c1 e3, but the bishop on c1 is blocked by the pawn on d2" in report
    assert "Type this:\n    mv c1 e3\n    show\n    quit\n" in report
    assert "3  .  .  .  . [.] .  .  .      3  .  .  .  . [B] .  .  .\n" in report
