"""Tables: surfaces with no grid, measured in centimetres."""

from tablewright.pack.maps.entries import allowances, mapping_at, name_of
from tablewright.program.maps import Circle, Patch, Point, Polygon, Table
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlMap

_OUTLINES = ("rectangle", "circle", "polygon")


def build_table(id_: str, node: YamlMap, widest_base: float, report: Report) -> Table:
    from tablewright.pack.maps.ground import Ground

    width, height = node["size"]["width"], node["size"]["height"]
    obstacles, starts, others = (
        _patches(id_, mapping_at(node, key), report) for key in ("obstacles", "starts", "areas")
    )
    for name in starts.keys() & others.keys():
        message = f"'{name}' is already the name of a start area."
        hint = "Rename one of them. A start area can be used wherever an area can."
        report.error("duplicate-id", message, others.pop(name).where, f"{id_}.{name}", hint=hint)

    clearance = node.get("clearance", widest_base)
    ground = Ground(width, height, obstacles.values(), clearance)
    for patch in (*obstacles.values(), *others.values()):
        if not ground.touches(patch):
            hint = f"The table is {width:g} by {height:g} cm, measured from its top left corner."
            message = f"No part of '{patch.id}' is on the table."
            report.error("schema", message, patch.where, f"{id_}.{patch.id}", hint=hint)
    pieces = {name: ground.piece_under(area) for name, area in starts.items()}
    pieces |= {name: ground.piece_beside(area) for name, area in others.items()}
    return Table(
        id=id_,
        name=name_of(id_, node),
        starts={},
        portals={},
        allow=allowances(node),
        where=node.where,
        width=width,
        height=height,
        obstacles=obstacles,
        areas=starts | others,
        clearance=clearance,
        pieces={name: piece for name, piece in pieces.items() if piece is not None},
    )


def _patches(map_id: str, written: YamlMap, report: Report) -> dict[str, Patch]:
    patches = {}
    for id_ in written:
        node = mapping_at(written, id_)
        given = [key for key in _OUTLINES if key in node]
        if len(given) == 1:
            outline = _outline(given[0], node)
            patches[id_] = Patch(id_, name_of(id_, node), outline, node.where)
            continue
        report.unread_names.add(f"{map_id}.{id_}")
        # A shape that was written and is gone has been reported as faulty already.
        if given or node.spots.keys().isdisjoint(_OUTLINES):
            message = f"'{id_}' has {'more than one' if given else 'no'} shape."
            hint = "Give it one of rectangle, circle or polygon."
            report.error("schema", message, node.where, f"{map_id}.{id_}", hint=hint)
    return patches


def _outline(key: str, node: YamlMap) -> Circle | Polygon:
    shape = node[key]
    if key == "polygon":
        return Polygon(tuple(Point(corner["x"], corner["y"]) for corner in shape))
    left, top = shape["x"], shape["y"]
    if key == "circle":
        return Circle(Point(left, top), shape["radius"])
    right, bottom = left + shape["width"], top + shape["height"]
    return Polygon((Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)))
