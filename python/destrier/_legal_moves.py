"""The moves of a position."""

from destrier._core import Move


class LegalMoves(tuple[Move, ...]):
    """The moves of one position, as a tuple. It does not follow later changes to the board."""

    __slots__ = ()

    def count(self, move: object = None) -> int:
        """How many moves there are; or, given a move, how often it is here."""
        return len(self) if move is None else super().count(move)

    def __contains__(self, move: object) -> bool:
        if type(move) is not Move:
            raise TypeError(
                "only a destrier.Move can be among the moves; board.is_legal takes text"
            )
        return super().__contains__(move)

    def __hash__(self) -> int:
        # From Python 3.14 a tuple keeps its hash, in a field that the extension cannot mark unset.
        return hash(self[:])

    def __repr__(self) -> str:
        return f"<LegalMoves {' '.join(map(str, self))}>"
