"""Turning callers' boards, squares and masks into what the library takes."""

import operator
from collections.abc import Iterable
from typing import Any

from destrier import _core
from destrier._errors import Error

#: (row, column), both from 0.
Square = tuple[int, int]
#: A square as an argument, which may also be a name such as "a1".
Place = Square | str
Shape = tuple[int, int]


def one_or_more_squares(value: Any) -> list[Any]:
    if isinstance(value, str):
        return [value]
    items = list(value) if isinstance(value, Iterable) else [None]
    return items if all(isinstance(item, Iterable) for item in items) else [items]


def mask(board: Shape, blocked: Any) -> bytes | None:
    """A byte for each square, from blocked squares or from a mask of the board's shape."""
    if blocked is None:
        return None
    area = _core.knight_area(board)
    if hasattr(blocked, "__array__"):
        blocked = blocked.__array__()
        may_be_squares = blocked.shape[1:] == (2,) and blocked.dtype.kind in "iu"
        if (
            blocked.shape in (board, (area,))
            and blocked.dtype.kind in "biuf"
            and not may_be_squares
        ):
            return bytes((blocked != 0).tobytes())
    if isinstance(blocked, bytes | bytearray) and len(blocked) == area and blocked.strip(b".#"):
        return bytes(blocked)

    listed = [blocked] if isinstance(blocked, str) else _plain(blocked)
    items = [_plain(item) for item in listed]
    if any(isinstance(item, str) and item.strip().isalnum() for item in items):
        return _mask_of_squares(board, area, items)
    lines = [list(item) if isinstance(item, Iterable) else [] for item in items]
    entries = [_plain(entry) for line in lines for entry in line]
    shape = (len(lines), *{len(line) for line in lines})
    # Not text: the "." of a drawn maze would be as true as its "#".
    is_text = any(isinstance(item, bytes) for item in items) and not set(entries) <= {0, 1}
    if not is_text and all(isinstance(entry, int | float) for entry in entries):
        are_squares = shape[1:] in ((), (2,)) and not any(isinstance(n, bool) for n in entries)
        # Where a board has a side of two, a row of a mask looks like a square.
        if are_squares and shape in (board, board[::-1]) and not isinstance(items[0], tuple):
            are_squares = not set(entries) <= {0, 1}
            if not are_squares and shape == board and len(set(map(tuple, lines))) == len(lines):
                message = f"blocked={lines} could be squares or a mask: write tuples or booleans"
                raise Error("invalid_argument", message)
        if are_squares:
            return _mask_of_squares(board, area, lines)
        if shape == board:
            return bytes(map(bool, entries))
    message = f"blocked must be (row, column) pairs, or a mask of {board[0]} × {board[1]}"
    raise Error("invalid_argument", message)


def _plain(value: Any) -> Any:
    """Python's own list or number, for NumPy's."""
    return value.tolist() if hasattr(value, "tolist") else value


def _mask_of_squares(board: Shape, area: int, squares: Iterable[object]) -> bytes:
    try:
        flags = bytearray(area)
    except MemoryError:
        raise Error("out_of_memory", f"there is no memory for {area} bytes") from None
    for square in squares:
        row, col = _core.knight_square(board, square, True)
        flags[row * operator.index(board[1]) + col] = 1
    return bytes(flags)
