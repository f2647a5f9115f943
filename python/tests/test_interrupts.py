"""Ctrl-C, other threads, and an interpreter that exits."""

import io
import os
import threading
import time

import pytest

import destrier
from destrier import pgn

DATA = b'[Event "a"]\n\n1. e4 e5 2. Nf3 Nc6 *\n\n' * 5000


@pytest.mark.posix
@pytest.mark.parametrize("where", [None, lambda headers: True])
def test_after_ctrl_c_a_reader_gives_the_remaining_games_or_an_error(interrupt_in, where):
    whole = 0
    for trial in range(10):
        reader, games = pgn.read(DATA, where=where), []
        with pytest.raises(KeyboardInterrupt):
            interrupt_in(0.001 + trial * 0.0002)
            games.extend(reader)
            time.sleep(10)
        try:
            games.extend(reader)
        except destrier.Error as error:
            assert error.code == "cancelled"
        else:
            assert len(games) == 5000
            whole += 1
    assert whole > 0


def test_an_interrupt_in_the_source_is_raised_at_once_and_then_is_an_error():
    class Interrupted(io.BytesIO):
        def read(self, size):
            if self.tell() > 1000:
                raise KeyboardInterrupt
            return super().read(min(size, 2000))

    reader = pgn.read(Interrupted(DATA), "skip")
    with pytest.raises(KeyboardInterrupt):
        list(reader)
    with pytest.raises(destrier.Error, match="remaining games cannot be read"):
        list(reader)


class Endless:
    def __init__(self, piece):
        self.piece = piece

    def read(self, size):
        return self.piece


@pytest.mark.posix
@pytest.mark.parametrize(
    "endless",
    [
        lambda: pgn.check(Endless(DATA), threads=1),
        lambda: pgn.check(Endless(DATA), threads=2),
        lambda: pgn.check(Endless(b"1. e5 *\n" * 1000)),
        lambda: next(pgn.read(Endless(b"1. e5 *\n" * 1000), "skip")),
        lambda: next(pgn.read(Endless(b" " * 1000))),
        lambda: destrier.knight.walk_lengths(2**63),
        lambda: destrier.knight.count_tours(8, 14, closed=True),
    ],
)
def test_ctrl_c_stops_a_call_that_would_never_end(interrupt_in, endless):
    with pytest.raises(KeyboardInterrupt):
        interrupt_in(0.05)
        endless()


@pytest.mark.posix
def test_ctrl_c_stops_a_wait_for_a_pipe_or_for_another_thread(interrupt_in):
    source, sink = os.pipe()
    with pgn.read(f"/dev/fd/{source}") as reader, pytest.raises(KeyboardInterrupt):
        interrupt_in(0.02)
        next(reader)
    os.close(source)
    os.close(sink)

    entered, released = threading.Event(), threading.Event()
    reader = pgn.read(DATA, where=lambda headers: entered.set() or released.wait())
    other = threading.Thread(target=next, args=[reader])
    other.start()
    entered.wait()
    with pytest.raises(KeyboardInterrupt):
        interrupt_in(0.02)
        next(reader)
    released.set()
    other.join()
    assert next(reader).number == 2


def test_a_reader_may_be_closed_but_not_read_from_inside_itself():
    reader = pgn.read(DATA, where=lambda headers: next(reader))
    with pytest.raises(destrier.Error, match="its own source"):
        next(reader)
    reader = pgn.read(DATA, where=lambda headers: reader.close())
    assert list(reader) == []


def test_threads_that_share_a_game_get_one_object_for_each_node():
    game, found = pgn.Game(), []

    def edit():
        for _ in range(300):
            node = game.add_variation("e4", comment="a" * 500)
            found.append(node.add_variation("e5").parent is node and node in game.variations)
            game.remove_variation(node)

    threads = [threading.Thread(target=edit) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (found, game.variations) == ([True] * 1200, [])


@pytest.mark.parametrize(
    "call",
    [
        "pgn.check(Endless(), threads=2, progress=lambda done, total: sum(range(999)))",
        "pgn.check(Endless(b'e5 * '))",
        "[0 for game in pgn.read(Endless(), where=lambda tags: sum(range(999)) < 0)]",
        "any(game.error for game in pgn.read(Endless()))",
        "knight.walk_lengths(2**63)",
    ],
)
def test_the_interpreter_exits_cleanly_under_a_daemon_thread(run_python, call):
    done = run_python(f"""
import threading, time
from destrier import knight, pgn

class Endless:
    def __init__(self, game=b"e4 e5 * "):
        self.read = lambda size: game * 500

class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.15)

keeps_the_exit_going = Slow()
threading.Thread(target=lambda: {call}, daemon=True).start()
time.sleep(0.05)
""")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.posix
def test_ctrl_c_does_not_wait_for_a_large_grid_to_be_filled(run_python):
    done = run_python("""
import resource, signal, sys
from destrier import knight
signal.signal(signal.SIGALRM, signal.default_int_handler)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.01)
    knight.tour(20_000, 20_000)
except KeyboardInterrupt:
    unit = 1 if sys.platform == "darwin" else 1024
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit < 4 * 20_000**2)
""")
    assert (done.returncode, done.stdout, done.stderr) == (0, "True\n", "")
