"""Reading what an engine says while it searches."""

import enum
import itertools
import re
from typing import Any, TypedDict, cast

from destrier._any_board import AnyBoard, AnyMove
from destrier.engine._process import LOGGER
from destrier.engine._scores import Cp, Mate, PovScore
from destrier.engine._wdl import PovWdl, Wdl


class Info(enum.IntFlag):
    """Which information to read. With any of them come the plain numbers, such as the depth."""

    NONE = 0
    BASIC = 1
    SCORE = 2
    PV = 4
    REFUTATION = 8
    CURRLINE = 16
    ALL = 31


class InfoDict(TypedDict, total=False):
    """What an engine has said, under UCI's names. `time` is in seconds; `pv` is the best line."""

    score: PovScore
    lowerbound: bool
    upperbound: bool
    pv: list[AnyMove]
    depth: int
    seldepth: int
    time: float
    nodes: int
    nps: int
    tbhits: int
    multipv: int
    currmove: AnyMove
    currmovenumber: int
    hashfull: int
    cpuload: int
    movesleft: int
    refutation: dict[AnyMove, list[AnyMove]]
    currline: dict[int, list[AnyMove]]
    ebf: float
    wdl: PovWdl
    string: str


_COUNTS = "depth seldepth nodes nps tbhits multipv currmovenumber hashfull cpuload movesleft"
_FIELDS = {
    **dict.fromkeys([*_COUNTS.split(), "time", "ebf", "wdl", "currmove"], Info.ALL),
    "score": Info.SCORE,
    "pv": Info.PV,
    "refutation": Info.REFUTATION,
    "currline": Info.CURRLINE,
}
_BOUNDS = ("lowerbound", "upperbound")
_MOVE = re.compile(r"([a-h][1-8]){2}[nbrqNBRQ]?|0000")


def read_info(text: str, board: AnyBoard, wanted: Info) -> InfoDict:
    """Reads what follows `info`. A field that makes no sense is logged, and left out."""
    text, *remark = re.split(r"(?:^|\s)string(?:\s|$)", text, maxsplit=1)
    words: dict[str, list[str]] = {}
    current: list[str] = []
    for word in text.split():
        if word in _FIELDS:
            current = words[word] = []
        else:
            current.append(word)
    info: dict[str, Any] = {}
    for name, values in words.items():
        if wanted & _FIELDS[name]:
            try:
                info[name] = _field(name, values, board)
            except (ValueError, LookupError, OverflowError) as error:
                LOGGER.warning("ignored the engine's %s in %.200r: %s", name, text, error)
    if "score" in info:
        info |= {bound: True for bound in _BOUNDS if bound in words["score"]}
    if remark:
        info["string"] = remark[0]
    return cast(InfoDict, info)


def _field(name: str, words: list[str], board: AnyBoard) -> object:
    match name:
        case "time":
            return int(words[0]) / 1000
        case "ebf":
            return float(words[0])
        case "score":
            kind, value, *_ = (word for word in words if word not in _BOUNDS)
            return PovScore({"cp": Cp, "mate": Mate}[kind](int(value)), board.turn)
        case "wdl":
            return PovWdl(Wdl(int(words[0]), int(words[1]), int(words[2])), board.turn)
        case "currmove":
            return board.parse_uci(words[0].lower())
        case "pv":
            return read_line(words, board)
        case "refutation":
            first, *rest = read_line(words, board)
            return {first: rest}
        case "currline":
            # The number of the processor may be left out.
            cpu = int(words.pop(0)) if words[0].isdigit() else 1
            return {cpu: read_line(words, board)}
    return int(words[0])


def read_line(words: list[str], board: AnyBoard) -> list[AnyMove]:
    """The moves with which the words begin. They must be legal, one after the other."""
    board = board.copy(stack=False)
    return [board.push_uci(word.lower()) for word in itertools.takewhile(_MOVE.fullmatch, words)]
