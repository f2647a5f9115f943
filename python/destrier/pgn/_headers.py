"""A game's tags."""

from __future__ import annotations

from collections.abc import MutableMapping
from typing import Any

from destrier import _core

#: The tags that export format puts first.
TAG_ROSTER = ["Event", "Site", "Date", "Round", "White", "Black", "Result"]


class Headers(_core.BaseHeaders, MutableMapping[str, str]):
    """A game's tags, in the order of the file. Changing them changes the game.

    `headers[name]` never fails for the seven standard tags: one that the game lacks is what would
    be written for it, such as "?". `get` and `in` tell whether the game really has the tag.

    "Result" sets the result. "FEN" and "Variant" set the start, which cannot change once the game
    has moves.
    """

    __slots__ = ()

    # MutableMapping's versions would take the "?" of a missing standard tag for its value.
    def setdefault(self, name: str, default: str = "") -> str:
        """Sets a tag that the game lacks, and returns its value."""
        if name not in self:
            self[name] = default
        return self[name]

    def pop(self, name: str, *default: Any) -> Any:
        """Removes a tag and returns its value, or else `default`."""
        if (value := self.get(name)) is not None:
            del self[name]
            return value
        if not default:
            raise KeyError(name)
        return default[0]

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (self.copy(),)

    def __repr__(self) -> str:
        return f"Headers({self.copy()!r})"
