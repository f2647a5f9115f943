"""Positions and moves as arrays, for training a network.

>>> from destrier import arrays
>>> batch = next(arrays.positions(b"1. e4 e5 2. Nf3 1-0"))
>>> batch.planes.shape, batch.legal.shape, batch.move.tolist()
((3, 18, 8, 8), (3, 1858), [322, 322, 159])

Every array is a memoryview, which `numpy.asarray` takes without a copy.
"""

from destrier import _public
from destrier.arrays._batch import FIELDS, Batch
from destrier.arrays._boards import WIDTHS, move_at, move_index, planes
from destrier.arrays._games import Games, Step
from destrier.arrays._positions import Positions, positions

__all__ = [
    "FIELDS",
    "WIDTHS",
    "Batch",
    "Games",
    "Positions",
    "Step",
    "move_at",
    "move_index",
    "planes",
    "positions",
]
_public.publish(globals())
