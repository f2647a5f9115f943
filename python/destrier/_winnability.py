"""Whether a side can still mate."""

from dataclasses import dataclass, field
from typing import Literal

from destrier._core import Move
from destrier._pieces import Color


@dataclass(frozen=True)
class Winnability:
    """The answer of `Board.winnability`. `str()` gives its reason."""

    #: The side that was asked about.
    color: Color
    verdict: Literal["winnable", "unwinnable", "unknown"]
    #: Legal moves that end in its mate. Empty unless it is "winnable", or if the mate is given.
    line: list[Move] = field(hash=False)
    #: The answer in a player's words.
    reason: str
    #: How much of the budget was spent.
    nodes: int

    def __str__(self) -> str:
        return self.reason
