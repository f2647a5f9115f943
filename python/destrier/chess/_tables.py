"""The tables of attacks and lines, for programs that do their own look-ups."""

from destrier import (
    BB_FILES,
    BB_RANKS,
    BISHOP,
    BLACK,
    KING,
    KNIGHT,
    PAWN,
    ROOK,
    SQUARES,
    WHITE,
    Bitboard,
    PieceType,
    Square,
)
from destrier._core import piece_attacks, ray
from destrier.chess._values import SquareSet

BB_KNIGHT_ATTACKS = [piece_attacks(KNIGHT, WHITE, square, 0) for square in SQUARES]
BB_KING_ATTACKS = [piece_attacks(KING, WHITE, square, 0) for square in SQUARES]
#: By colour, and then by square.
BB_PAWN_ATTACKS = [
    [piece_attacks(PAWN, color, square, 0) for square in SQUARES] for color in (BLACK, WHITE)
]
#: By two squares.
BB_RAYS = [[ray(a, b) for b in SQUARES] for a in SQUARES]


def _slider(
    kind: PieceType, lines: list[Bitboard]
) -> tuple[list[Bitboard], list[dict[Bitboard, Bitboard]]]:
    """A slider's masks and attacks along `lines`, by square.

    A mask has the squares on which a piece would block the slider. The attacks are a dict, whose
    keys are the occupied squares of the mask.
    """

    def attacks(square: Square, occupied: Bitboard) -> Bitboard:
        return piece_attacks(kind, WHITE, square, occupied) & lines[square]

    masks = [
        sum(1 << at for at in SquareSet(reach) if attacks(square, 1 << at) != reach)
        for square in SQUARES
        for reach in [attacks(square, 0)]
    ]
    return masks, [
        {occupied: attacks(square, occupied) for occupied in SquareSet(mask).carry_rippler()}
        for square, mask in enumerate(masks)
    ]


BB_DIAG_MASKS, BB_DIAG_ATTACKS = _slider(BISHOP, [-1] * 64)
BB_FILE_MASKS, BB_FILE_ATTACKS = _slider(ROOK, [BB_FILES[square % 8] for square in SQUARES])
BB_RANK_MASKS, BB_RANK_ATTACKS = _slider(ROOK, [BB_RANKS[square // 8] for square in SQUARES])
