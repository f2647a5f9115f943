"""EPD on both boards, against python-chess."""

import pickle
import random

import chess
import pytest

import destrier
import destrier.chess

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"


@pytest.fixture(params=[destrier, destrier.chess], ids=["strict", "chess"])
def boards(request):
    return request.param


def test_the_epd_cases(boards, epd_case):
    assert boards.Board.from_epd(epd_case["text"])[0].fen() == epd_case["expect"]["fen"]


def random_operations(dice, board):
    line, moves = board.copy(), list(board.legal_moves)
    while len(line.move_stack) < len(board.move_stack) + 3 and not line.is_game_over():
        line.push(dice.choice(list(line.legal_moves)))
    operations = {
        "bm": dice.sample(moves, dice.randint(0, min(3, len(moves)))),
        "pv": line.move_stack[len(board.move_stack) :],
        "sm": dice.choice(moves),
        "any_move": dice.choice(moves),
        "id": "".join(dice.choices('ab ;"\\\n\r\té“n', k=dice.randint(0, 8))),
        "ce": dice.randint(-(2**70), 2**70) >> dice.randint(0, 70),
        "ratio": dice.uniform(-1, 1) * 10 ** dice.randint(-30, 30),
        "noop": None,
        "hmvc": dice.randint(0, 50),
        "fmvn": dice.randint(1, 500),
    }
    return dict(dice.sample(list(operations.items()), dice.randint(0, 6)))


def test_random_operations_are_read_and_written_as_in_python_chess(boards):
    dice = random.Random(1)
    for number in range(6):
        theirs = chess.Board.from_chess960_pos(number * 150) if number % 2 else chess.Board()
        while theirs.ply() < 50 and not theirs.is_game_over():
            line = theirs.epd(**random_operations(dice, theirs))
            board, operations = boards.Board.from_epd(line, chess960=theirs.chess960)
            expected_board, expected = chess.Board.from_epd(line, chess960=theirs.chess960)
            assert (board.fen(), repr(operations)) == (expected_board.fen(), repr(expected))
            assert board.epd(**operations) == line
            theirs.push(dice.choice(list(theirs.legal_moves)))


@pytest.mark.parametrize(
    "typed",
    [
        f'\ufeff{START} bm e4 O; id "a b";\r\n',
        f'  {START}\tbm  e4, O ;id "a b"',
        f'{START} 0 1 ;bm e2e4 O ;id "a b"',
        f"{START}; bm e4 O;; id “a b”;",
        f'{START} - bm e4 O; id "a b";',
        f'{START} ; bm e4! O + ? ; id "a b"\0\n',
        f'{START[:-1]}– bm\xa0e4 O; id "a b";',
    ],
)
def test_a_line_as_people_type_it_reads_as_the_clean_one(boards, typed):
    board, operations = boards.Board.from_epd(typed.replace(" O", " Nf3"))
    assert board.epd(**operations) == f'{START} bm Nf3 e4; id "a b";'
    assert {type(move) for move in operations["bm"]} == {boards.Move}


def test_a_word_that_is_no_move_is_text_and_a_lone_backslash_stays(boards):
    _, operations = boards.Board.from_epd(rf'{START} id WAC.1; acs 0:01; c0 "C:\games"; c1 e5;')
    assert operations == {"id": "WAC.1", "acs": "0:01", "c0": r"C:\games", "c1": "e5"}


@pytest.mark.parametrize(
    ("odd", "opcode", "value"),
    [
        ("bm #1;", "bm", "#1"),
        ("bm #-1;", "bm", "#-1"),
        ("am ?;", "am", "?"),
        ("sm none;", "sm", "none"),
        ("sm e4 d4;", "sm", "e4 d4"),
        ("pv e4 e5 1-0;", "pv", "e4 e5 1-0"),
        ("c1 wins:  52.5%;", "c1", "wins:  52.5%"),
        ("sv e4 e5;", "sv", "e4 e5"),
        ('tcri "a;" "b";', "tcri", '"a;" "b"'),
        ("ce 1e999;", "ce", "1e999"),
        (f"acn {10**40};", "acn", str(10**40)),
        ("00:35 @ C0/R1;", "00:35 @ C0/R1", None),
        ("0'40\" (slow);", "0'40\" (slow)", None),
    ],
)
def test_what_fits_no_type_is_kept_and_written_back(boards, odd, opcode, value):
    line = f'{START} pm e4; {odd} id "x";'
    board, operations = boards.Board.from_epd(line)
    assert operations == {"pm": boards.Move.from_uci("e2e4"), opcode: value, "id": "x"}
    assert board.epd(**pickle.loads(pickle.dumps(operations))) == line


def test_a_remark_is_not_written_where_it_would_be_a_counter(boards):
    board, operations = boards.Board.from_epd(f"{START} 0 1; 16 pawns")
    again, read = boards.Board.from_epd(board.epd(**operations))
    assert (again.halfmove_clock, read) == (0, {"16 pawns": None})


@pytest.mark.parametrize("moves", ["d7-d5 e5xd6/ep", "2...d5 3. exd6 e.p.", "d5 exd6e.p.!"])
def test_the_marks_of_en_passant_are_read(boards, moves):
    _, operations = boards.Board.from_epd(f"4k3/3p4/8/4P3/8/8/8/4K3 b - - pv {moves};")
    assert [move.uci() for move in operations["pv"]] == ["d7d5", "e5d6"]


def test_a_promotion_may_have_blanks_in_it(boards):
    _, operations = boards.Board.from_epd("4k3/P7/8/8/8/8/8/4K3 w - - bm a8 = R + ;")
    assert operations == {"bm": [boards.Move.from_uci("a7a8r")]}


@pytest.mark.parametrize("rest", ["3", "3;", "12\n"])
def test_a_lone_number_reads_as_in_python_chess(rest):
    ours, theirs = (it.Board.from_epd(f"{START} {rest}") for it in (destrier.chess, chess))
    assert (ours[0].fen(), ours[1]) == (theirs[0].fen(), theirs[1])
    assert destrier.Board.from_epd(f"{START} {rest}")[0].halfmove_clock == int(rest.strip(";"))


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("bm e5;", "e5"),
        ("pv e4 e4;", "e4"),
        ("sm e5;", "e5"),
        ("am Nf9;", "Nf9"),
        ("bm e5 dm 3;", "e5"),
        ('c0 a "b; bm e4;', "no closing quote"),
        ("hmvc -1;", "'hmvc' needs a whole number"),
        (f"bm e4;\n{START}", "several lines"),
        ("a;" * 40_000, "limited to 65536 bytes"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_names_its_fault_and_changes_nothing(boards, rest, message):
    board = boards.Board()
    board.push_san("d4")
    with pytest.raises(ValueError, match=message):
        board.set_epd(f"{START} {rest}")
    assert (board.ply(), len(board.move_stack)) == (1, 1)


@pytest.mark.parametrize(
    "operations",
    [{"a b": 1}, {"a;b": 1}, {"-": 1}, {"": 1}, {"x": float("nan")}, {"hmvc": -1}, {"x": "\0"}],
)
def test_what_could_not_be_read_back_is_not_written(boards, operations):
    with pytest.raises(destrier.Error):
        boards.Board().epd(**operations)


def test_the_strict_board_writes_only_legal_moves_after_the_opcodes_of_moves():
    board = destrier.Board()
    written = board.epd(bm="e4 d2d4", pv="e4 e5", sm="g1f3", c0="e4")
    assert written == f'{START} bm d4 e4; pv e4 e5; sm Nf3; c0 "e4";'
    assert board.epd(bm="#-2") == f"{START} bm #-2;"
    for operations in {"bm": "e5"}, {"pm": "e5"}, {"am": 5}:
        with pytest.raises(destrier.Error):
            board.epd(**operations)


def test_python_chesss_board_takes_operations_as_a_mapping_too():
    assert destrier.chess.Board().epd({"shredder": 1}, id="a") == f'{START} shredder 1; id "a";'


def test_only_python_chesss_board_takes_an_open_quote_and_refuses_a_fen():
    assert destrier.chess.Board().set_epd(f'{START} id "x; y') == {"id": "x; y"}
    with pytest.raises(destrier.Error, match="no closing quote"):
        destrier.Board().set_epd(f'{START} id "x; y')
    assert destrier.Board.from_epd(f"{START} 0 9")[0].fullmove_number == 9
    with pytest.raises(ValueError, match="FEN and not EPD"):
        destrier.chess.Board.from_epd(f"{START} 0 9")


def test_the_strict_board_keeps_its_rules_and_its_class():
    class Mine(destrier.Board):
        pass

    ten_queens = "7k/8/8/8/8/8/QQQQQ3/KQQQQQ2 b - - id 1;"
    with pytest.raises(destrier.Error) as caught:
        Mine.from_epd(ten_queens)
    assert caught.value.code == "too_much_material"
    assert type(Mine.from_epd(ten_queens, lenient=True)[0]) is Mine
    with pytest.raises(destrier.IllegalMoveError, match="blocked"):
        Mine().epd(bm=["Bc4"])
    board, operations = Mine.from_epd("4k3/8/8/8/8/8/3r4/4K3 w - - pv Kxd2 Ke7 -- Ke6;")
    assert board.epd(**operations).endswith("pv Kxd2 Ke7 -- Ke6;")


@pytest.mark.parametrize("rest", [" bm e4", ' id "x";', " 0 1 ;D1 20", "; noop;"])
def test_epd_given_as_fen_is_called_that(boards, rest):
    with pytest.raises(ValueError, match="this is EPD and not FEN"):
        boards.Board(START + rest)


def test_the_corpus_of_perft_counts_reads(corpus):
    for name, chess960 in ("standard.epd", False), ("fischer.epd", True):
        for line in (corpus / "perft" / name).read_text().splitlines():
            board, operations = destrier.Board.from_epd(line, chess960=chess960, lenient=True)
            depth = min(int(opcode[1:]) for opcode in operations)
            assert depth > 3 or board.perft(depth) == operations[f"D{depth}"]


@pytest.mark.parametrize(
    "operation",
    ['c0 "He said "hi" there"', 'c0 "Kasparov" vs Karpov', "bm e4=10, d4=5", "bm e4 or d4"],
)
def test_an_operand_that_only_begins_well_is_kept_whole(operation):
    line = f"{destrier.Board().epd()} {operation};"
    board, operations = destrier.Board.from_epd(line)
    assert operations == dict([operation.split(" ", 1)]) and board.epd(**operations) == line


def test_an_illegal_choice_is_an_error_however_the_choices_are_joined():
    with pytest.raises(destrier.Error, match="e2"):
        destrier.Board.from_epd(f"{destrier.Board().epd()} bm e4 or Ke2;")
