"""A map as SVG: the ground as its shape draws it, with portals and faults on top."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tablewright.drawing import style, svg
from tablewright.drawing.diagram import by_subject
from tablewright.drawing.maps.art import read_art
from tablewright.drawing.maps.grid_svg import GridPicture
from tablewright.drawing.maps.picture import MapPicture
from tablewright.drawing.maps.places_svg import PlacesPicture
from tablewright.drawing.maps.table_svg import table_picture
from tablewright.pack.model import Pack
from tablewright.program.maps import Address, Grid, Map, Places, Portal
from tablewright.source.findings import Finding, Report
from tablewright.source.spelling import join_words

_BADGE_RADIUS = 10
# A portal with more ends than this is shown by its number alone.
_MOST_JOINED = 3
_MOST_KEYED = 60


def map_svg(map_: Map, pack: Pack, findings: Sequence[Finding]) -> str:
    picture = map_picture(map_, pack, findings)
    return svg.page(map_.name, picture.whole, picture.key, findings)


def map_picture(map_: Map, pack: Pack, findings: Sequence[Finding]) -> MapPicture:
    maps = pack.maps
    faults = by_subject(findings)
    # A portal may have the same id as a space or a place.
    on_ground = {
        subject.partition(".")[2]: found
        for subject, found in by_subject(f for f in findings if f.code != "broken-portal").items()
        if subject.startswith(f"{map_.id}.")
    }
    picture: MapPicture
    if isinstance(map_, Grid):
        picture = GridPicture(map_, on_ground, read_art(pack, map_.id, Report()))
    elif isinstance(map_, Places):
        picture = PlacesPicture(map_, on_ground)
    else:
        picture = table_picture(map_, on_ground)

    badges: list[str] = []
    portals = picture.scene.portals(maps, picture.portal_offset, 1.5 * _BADGE_RADIUS, blocked=True)
    for number, (subject, portal, points) in enumerate(portals, 1):
        is_broken = bool(portal.flaws) and subject in faults
        colour = style.FAULT_COLOURS["error"][0] if is_broken else style.PORTAL
        if len(points) <= _MOST_JOINED:
            picture.parts += _arcs(points, colour, _is_one_way(portal) and not portal.flaws)
        badges += [svg.badge(str(number), point, colour) for point in points]
        if number <= _MOST_KEYED:
            picture.add_to_key(svg.badge(str(number), 0, colour), _key_text(portal, map_))
    picture.parts += badges
    return picture


def _is_one_way(portal: Portal) -> bool:
    return portal.entrances != portal.exits


def _arcs(points: Sequence[complex], colour: str, one_way: bool) -> Iterator[str]:
    for start, end in pairwise(points):
        bend = (start + end) / 2 - (end - start) * 0.15j
        if abs(end - bend) <= _BADGE_RADIUS:
            continue
        tip = end - (end - bend) / abs(end - bend) * _BADGE_RADIUS
        curve = f"M{svg.pair(start)}Q{svg.pair(bend)} {svg.pair(tip)}"
        yield svg.element(
            "path", d=curve, fill="none", stroke=style.PAPER, stroke_width=4, opacity=0.7
        )
        yield svg.element(
            "path", d=curve, fill="none", stroke=colour, stroke_width=2, stroke_dasharray="6 4"
        )
        if one_way:
            yield svg.arrowhead(bend, tip, colour)


def _key_text(portal: Portal, map_: Map) -> str:
    def listed(ends: Sequence[Address]) -> str:
        return join_words(end.name if end.map == map_.id else str(end) for end in ends)

    if portal.flaws:
        route = "broken"
    elif _is_one_way(portal):
        route = f"from {listed(portal.entrances)} to {listed(portal.exits)}"
    else:
        route = f"between {listed(portal.ends)}"
    condition = f", if {portal.condition.text}" if portal.condition else ""
    return f"{portal.name}: {route}{condition}"
