"""A map's objects, with all that their templates and tiles give them."""

import math
from dataclasses import dataclass

from tablewright.exchange.tiled.entries import Entry
from tablewright.exchange.tiled.geometry import Point
from tablewright.exchange.tiled.layers import TiledLayer
from tablewright.exchange.tiled.tilesets import MapFiles, Tile, Tiles
from tablewright.source import limits
from tablewright.source.findings import Location

_ELLIPSE_CORNERS = 48


@dataclass(frozen=True, slots=True, eq=False)
class MapObject:
    id: str
    name: str
    #: Its own class, else its tile's, else its layer's.
    class_name: str
    layer_name: str
    properties: Entry
    #: In pixels from the first cell: one point, a line, or an outline that ends where it began.
    points: tuple[Point, ...]
    where: Location

    @property
    def is_outline(self) -> bool:
        return len(self.points) > 3 and self.points[0] == self.points[-1]

    @property
    def middle(self) -> Point:
        xs, ys = zip(*self.points, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def read_objects(
    layers: list[TiledLayer], tiles: Tiles, shelf: MapFiles, origin: Point
) -> list[MapObject]:
    """Text objects are only labels, and are left out."""
    objects: list[MapObject] = []
    templates: dict[str, tuple[Entry, Tiles]] = {}
    corners = 0
    for layer in layers:
        offset = (layer.offset[0] - origin[0], layer.offset[1] - origin[1])
        for own in layer.entry.children("objects"):
            base, base_tiles = Entry({}, own.where), tiles
            if name := own.text("template"):
                if name not in templates:
                    template = shelf.document(own, "template", "template")
                    model = [*template.children("objects"), template.child("object")][0]
                    templates[name] = model, Tiles(template, shelf)
                base, base_tiles = templates[name]
            entry = own.over(base)
            tile = (tiles if "gid" in own else base_tiles)[entry.whole("gid")]
            properties = own.properties.over(base.properties).over(tile.properties)
            if "text" in entry or properties.flag("ignore"):
                continue
            points = _placed(_shape(entry, tile if "gid" in entry else None), entry, offset)
            class_name = own.class_name or base.class_name or tile.entry.class_name
            objects.append(
                MapObject(
                    entry.text("id"),
                    entry.text("name"),
                    class_name or layer.entry.text("class"),
                    layer.name,
                    properties,
                    points,
                    own.where,
                )
            )
            corners += len(points)
            if len(objects) > limits.MAP_OBJECTS or corners > limits.MAP_CORNERS:
                raise _too_many(own.where)
    return objects


def _too_many(where: Location) -> limits.LimitError:
    return limits.LimitError(
        f"This map is past the limit of {limits.MAP_OBJECTS:,} objects, "
        f"with {limits.MAP_CORNERS:,} corners in all.",
        where,
        "Give the property `ignore` to the object layers that the game does not need.",
    )


def _shape(entry: Entry, tile: Tile | None) -> list[Point]:
    """Measured from the object's own position, before it is turned."""
    if points := _points(entry, "polygon"):
        return [*points, points[0]]
    if points := _points(entry, "polyline"):
        return points
    width, height = entry.number("width"), entry.number("height")
    left = top = 0.0
    if tile:
        sheet = tile.tileset.entry
        width, height = width or sheet.number("tilewidth"), height or sheet.number("tileheight")
        anchor = sheet.text("objectalignment").replace("unspecified", "") or "bottomleft"
        left = 0 if "left" in anchor else -width if "right" in anchor else -width / 2
        top = 0 if "top" in anchor else -height if "bottom" in anchor else -height / 2
        # A tileset's drawing offset is stretched with the object.
        own_width = tile.entry.number("imagewidth") or sheet.number("tilewidth")
        own_height = tile.entry.number("imageheight") or sheet.number("tileheight")
        left += tile.offset[0] * (width / own_width if own_width else 1)
        top += tile.offset[1] * (height / own_height if own_height else 1)
    if not width or not height:
        return [(0, 0), (width, height)] if width or height else [(0, 0)]
    if entry.values.get("ellipse"):
        turns = [math.tau * corner / _ELLIPSE_CORNERS for corner in range(_ELLIPSE_CORNERS)]
        points = [(width * (1 + math.cos(t)) / 2, height * (1 + math.sin(t)) / 2) for t in turns]
    else:
        points = [(left + x * width, top + y * height) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
    return [*points, points[0]]


def _points(entry: Entry, key: str) -> list[Point]:
    if written := entry.text(key):
        pairs = (pair.partition(",") for pair in written.split(maxsplit=limits.MAP_CORNERS))
        corners = [Entry({"x": x, "y": y}, entry.where) for x, _, y in pairs]
    else:
        corners = entry.children(key)
    if len(corners) > limits.MAP_CORNERS:
        raise _too_many(entry.where)
    return [(corner.number("x"), corner.number("y")) for corner in corners]


def _placed(points: list[Point], entry: Entry, offset: Point) -> tuple[Point, ...]:
    left, top = entry.number("x") + offset[0], entry.number("y") + offset[1]
    turn = math.radians(entry.number("rotation"))
    cos, sin = math.cos(turn), math.sin(turn)
    return tuple((left + x * cos - y * sin, top + x * sin + y * cos) for x, y in points)
