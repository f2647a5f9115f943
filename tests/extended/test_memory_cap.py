"""Under a cap on memory, a request that is too large is an error, and the host lives on."""

from pathlib import Path

import pytest

from tools import compile_c, output

LARGE = [
    "long_comment",
    "long_record",
    "long_game",
    "perft_table",
    "knight_search",
    "knight_check",
    "holes",
]
THREADED = ["check_on_threads", "many_threads", "count_tours"]
# From 1 MB to 1 GB in small steps, so that each allocation of a request is the one to fail.
KILOBYTES = [round(1024 * 1.5**step) for step in range(18)]


@pytest.fixture(scope="module")
def statuses(tmp_path_factory):
    source = Path(__file__).parent / "sources/memory_cap.c"
    program = compile_c(source, tmp_path_factory.mktemp("cap"))
    return lambda request: [output(program, request, room).strip() for room in KILOBYTES]


@pytest.mark.parametrize("name", LARGE)
def test_a_large_request_fails_until_there_is_room(statuses, name):
    results = statuses(name)
    assert (results[0], results[-1]) == ("out_of_memory", "ok")
    assert set(results) == {"out_of_memory", "ok"}


@pytest.mark.parametrize("name", THREADED)
def test_a_call_makes_do_with_the_threads_that_it_can_start(statuses, name):
    results = statuses(name)
    assert results[-1] == "ok"
    assert set(results) <= {"out_of_memory", "ok"}
