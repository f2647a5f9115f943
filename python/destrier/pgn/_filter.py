"""Saying which games are wanted."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from numbers import Integral
from typing import Protocol, runtime_checkable

from destrier import _core
from destrier._errors import Error

_Tags = Mapping[str, str | Iterable[str]] | Iterable[tuple[str, str]]
_Date = str | int | datetime.date


@runtime_checkable
class _Board(Protocol):
    def fen(self) -> str: ...


@dataclass(frozen=True, init=False, repr=False)
class Filter:
    """Conditions that a game must all meet, for the `where` of `read`, `table` and others. It never
    changes, and can be pickled.

    Args:
        tags: For a tag's name, a glob that its whole value must fit, or several of which one must.
            `*` is any text, `?` any character, `[a-c]` one of a set. "Player" is White or Black.
        min_elo, max_elo: Limits for both players' ratings, which must be known.
        since, until: The first and the last year, month or day, such as "2020" or "2020-05-17".
        min_plies, max_plies: Limits for the length of the main line.
        reaches: A position in the main line: a board, or a FEN with the fields that are to count.
        material: The pieces that the sides have at some point, whichever is White: "KRP v KR".
        unique: Drop a game that adds nothing: one that was kept has its start, main line and seven
            standard tags, case and blanks aside, and each of its notes that is read.
        same: As `unique`, but these are the tags that must agree. With [], the moves alone decide.
    """

    tags: tuple[tuple[str, str], ...]
    min_elo: int | None
    max_elo: int | None
    since: str | None
    until: str | None
    min_plies: int | None
    max_plies: int | None
    reaches: str | None
    material: str | None
    unique: bool
    same: tuple[str, ...] | None = None

    def __init__(
        self,
        *,
        tags: _Tags | None = None,
        min_elo: int | None = None,
        max_elo: int | None = None,
        since: _Date | None = None,
        until: _Date | None = None,
        min_plies: int | None = None,
        max_plies: int | None = None,
        reaches: str | _Board | None = None,
        material: str | None = None,
        unique: bool = False,
        same: Iterable[str] | None = None,
    ) -> None:
        if isinstance(same, str):
            raise TypeError('same must be a list of names, such as ["White", "Black"], not str')
        vars(self).update(
            tags=_pairs(tags or ()),
            min_elo=min_elo,
            max_elo=max_elo,
            since=_date(since),
            until=_date(until),
            min_plies=min_plies,
            max_plies=max_plies,
            reaches=reaches.fen() if isinstance(reaches, _Board) else reaches,
            material=material,
            unique=bool(unique) or same is not None,
            same=None if same is None else tuple(same),
        )
        _core.check_filter(self)

    def __repr__(self) -> str:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        unset = {"tags": (), "unique": False}
        given = (f"{name}={v!r}" for name, v in values if v != unset.get(name))
        return f"Filter({', '.join(given)})"


def _pairs(tags: _Tags) -> tuple[tuple[str, str], ...]:
    pairs: list[tuple[str, str]] = []
    for pair in tags.items() if isinstance(tags, Mapping) else tags:
        if isinstance(pair, str):
            kind = type(tags).__name__
            raise TypeError(f'tags must be a dict such as {{"White": "Carlsen*"}}, not {kind}')
        name, given = pair
        globs = [given] if isinstance(given, str) or not isinstance(given, Iterable) else [*given]
        if not globs:
            raise Error("invalid_argument", f"the tag {name!r} needs at least one glob")
        pairs += ((name, glob) for glob in globs)
    return tuple(pairs)


def _date(date: _Date | None) -> str | None:
    if isinstance(date, datetime.date):
        return date.isoformat()[:10]
    return str(date) if isinstance(date, int | Integral) else date
