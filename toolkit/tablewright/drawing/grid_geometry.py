"""The shape of a grid, for all that draw one. Neighbours' middles are 1 apart."""

import cmath
from math import pi, sqrt

from tablewright.program.coordinates import Space, Tiling

#: How far apart lines of hexes lie, where neighbours are 1 apart.
HEX_PITCH = sqrt(3) / 2


def centre_of(space: Space, tiling: Tiling) -> tuple[float, float]:
    """Where a space lies from A1's row and column, with neighbours 1 apart."""
    shift = 0.5 if tiling.is_shifted(*space) else 0
    if not tiling.stagger:
        return space
    if tiling.flat_topped:
        return space.column * HEX_PITCH, space.row + shift
    return space.column + shift, space.row * HEX_PITCH


def corners_of(tiling: Tiling, size: float = 1) -> list[complex]:
    """The corners of a space of this size, around its middle."""
    if tiling.stagger:
        first, sides, reach = 0 if tiling.flat_topped else pi / 6, 6, 1 / sqrt(3)
    else:
        first, sides, reach = pi / 4, 4, 1 / sqrt(2)
    return [cmath.rect(reach * size, first + 2 * pi * n / sides) for n in range(sides)]


def shared_side(one: complex, other: complex, tiling: Tiling) -> tuple[complex, complex]:
    """The ends of the side between two neighbours, given by their middles."""
    half = (other - one) * 0.5j / (sqrt(3) if tiling.stagger else 1)
    return (one + other) / 2 - half, (one + other) / 2 + half
