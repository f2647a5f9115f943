"""An analysis that is under way."""

from __future__ import annotations

from collections.abc import Iterator

from destrier.engine._errors import AnalysisComplete
from destrier.engine._info import InfoDict
from destrier.engine._search import BestMove, Search
from destrier.engine._session import Session


class SimpleAnalysisResult:
    """Iterate over it for each report of the engine. Leaving a `with` block stops the search."""

    def __init__(self, engine: object, session: Session, search: Search) -> None:
        # While this lives, the engine is not collected.
        self.simple_engine = engine
        self._session, self._search = session, search

    @property
    def multipv(self) -> list[InfoDict]:
        """All that the engine has said so far about each line, the best first."""
        with self._session.process.changed:
            return [line.copy() for line in self._search.lines]

    @property
    def info(self) -> InfoDict:
        """The same for the best line."""
        return self.multipv[0]

    def stop(self) -> None:
        """Tells the engine to stop. Its last reports may still come."""
        self._session.stop(self._search)

    def wait(self) -> BestMove:
        """Waits for the end of the search, and gives its move."""
        self._session.follow(self._search, self._search.is_over)
        return self._search.best()

    def empty(self) -> bool:
        """Whether every report so far has been taken."""
        return not self._search.pending

    def would_block(self) -> bool:
        """Whether `get` would have to wait."""
        return self.empty() and not (self._search.is_over() or self._session.process.failure)

    def next(self) -> InfoDict | None:
        """Waits for the next report; `None` after the last."""
        search = self._search
        while True:
            self._session.follow(search, lambda: not self.empty() or search.is_over())
            with self._session.process.changed:
                if search.pending:
                    return search.pending.popleft()
                if search.is_over():
                    search.best()  # It raises if the engine gave up, or its move is illegal.
                    return None

    def get(self) -> InfoDict:
        """As `next`, but raises `AnalysisComplete` after the last."""
        if (info := self.next()) is None:
            raise AnalysisComplete
        return info

    def __iter__(self) -> Iterator[InfoDict]:
        return self

    def __next__(self) -> InfoDict:
        if (info := self.next()) is None:
            raise StopIteration
        return info

    def __enter__(self) -> SimpleAnalysisResult:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
