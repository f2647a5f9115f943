"""Talking to a UCI engine such as Stockfish, under python-chess's names.

    with SimpleEngine.popen_uci("stockfish") as engine:
        board.push(engine.play(board, Limit(time=0.1)).move)

A board may be a `destrier.Board` or a `destrier.chess.Board`, and gets moves of its own kind.
"""

from typing import TYPE_CHECKING

from destrier.engine._analysis import SimpleAnalysisResult
from destrier.engine._commands import Limit
from destrier.engine._engine import SimpleEngine
from destrier.engine._errors import (
    AnalysisComplete,
    EngineError,
    EngineTerminatedError,
    EngineTimeoutError,
)
from destrier.engine._info import Info, InfoDict
from destrier.engine._options import MANAGED_OPTIONS, ConfigMapping, ConfigValue, Opponent, Option
from destrier.engine._process import LOGGER
from destrier.engine._scores import Cp, Mate, MateGiven, MateGivenType, PovScore, Score
from destrier.engine._search import BestMove, PlayResult
from destrier.engine._wdl import PovWdl, Wdl, WdlModel

INFO_NONE = Info.NONE
INFO_BASIC = Info.BASIC
INFO_SCORE = Info.SCORE
INFO_PV = Info.PV
INFO_REFUTATION = Info.REFUTATION
INFO_CURRLINE = Info.CURRLINE
INFO_ALL = Info.ALL

_ASYNCIO = (
    "popen_uci popen_xboard Protocol UciProtocol XBoardProtocol AnalysisResult BaseCommand "
    "EventLoopPolicy MockTransport run_in_background"
)


class _NotHereError(AttributeError, NotImplementedError):
    """An `AttributeError`, so that `hasattr` answers."""


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Says plainly which of python-chess's names are not here."""
        if name in _ASYNCIO.split():
            raise _NotHereError(
                f"destrier has no engine.{name}, since it has neither the asyncio interface nor "
                "XBoard: use SimpleEngine.popen_uci, and asyncio.to_thread to await its calls"
            )
        raise AttributeError(f"module 'destrier.engine' has no attribute {name!r}")


__all__ = [
    "INFO_ALL",
    "INFO_BASIC",
    "INFO_CURRLINE",
    "INFO_NONE",
    "INFO_PV",
    "INFO_REFUTATION",
    "INFO_SCORE",
    "LOGGER",
    "MANAGED_OPTIONS",
    "AnalysisComplete",
    "BestMove",
    "ConfigMapping",
    "ConfigValue",
    "Cp",
    "EngineError",
    "EngineTerminatedError",
    "EngineTimeoutError",
    "Info",
    "InfoDict",
    "Limit",
    "Mate",
    "MateGiven",
    "MateGivenType",
    "Opponent",
    "Option",
    "PlayResult",
    "PovScore",
    "PovWdl",
    "Score",
    "SimpleAnalysisResult",
    "SimpleEngine",
    "Wdl",
    "WdlModel",
]
