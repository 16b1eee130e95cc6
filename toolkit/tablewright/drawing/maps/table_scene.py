"""The shapes of a table."""

from collections.abc import Iterator
from math import floor, log10

from tablewright.drawing.maps.scene import Box, MapScene, MapShape, Role
from tablewright.program.maps import Circle, Patch, Table


def round_step(table: Table, most_lines: int) -> float:
    """The centimetres between ruled lines: 1, 2 or 5 times a power of ten."""
    longer = max(table.width, table.height)
    unit = 10.0 ** floor(log10(longer / most_lines))
    return next(unit * n for n in (1, 2, 5, 10) if longer / (unit * n) <= most_lines)


def table_scene(table: Table, step: float, scale: float = 1, origin: complex = 0) -> MapScene:
    """Ruled every `step` centimetres, each of which is `scale` long."""
    ground = MapShape("ground", table.id, 0, Box(0, 0, table.width, table.height).corners)
    shapes = [
        ground,
        *_rules(step, table.width, 1, table.height * 1j),
        *_rules(step, table.height, 1j, table.width),
        *(_patch("area", area, table) for area in table.areas.values()),
        *(_patch("obstacle", obstacle, table) for obstacle in table.obstacles.values()),
    ]
    return MapScene(table, [shape.scaled(scale, origin) for shape in shapes])


def _rules(step: float, length: float, along: complex, line: complex) -> Iterator[MapShape]:
    for distance in (count * step for count in range(floor(length / step) + 1)):
        role: Role = "rule" if 0 < distance < length else "rim"
        start = distance * along
        yield MapShape(role, f"{distance:g}", start, (start, start + line))


def _patch(role: Role, patch: Patch, table: Table) -> MapShape:
    from tablewright.pack.maps.ground import point_within

    at, outline = complex(*point_within(patch, table.width, table.height)), patch.outline
    if isinstance(outline, Circle):
        return MapShape(role, patch.id, at, [complex(*outline.centre)], outline.radius)
    return MapShape(role, patch.id, at, [complex(*corner) for corner in outline.corners])
