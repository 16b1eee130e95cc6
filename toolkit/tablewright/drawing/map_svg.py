"""A map as SVG: the ground as its shape draws it, with portals and faults on top."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from tablewright.drawing import style, svg
from tablewright.drawing.diagram import by_subject
from tablewright.drawing.grid_svg import GridSurface
from tablewright.drawing.map_diagram import portals_touching
from tablewright.drawing.places_svg import PlacesSurface
from tablewright.drawing.table_svg import TableSurface
from tablewright.program.maps import Address, Grid, Map, Places, Portal
from tablewright.source.findings import Finding
from tablewright.source.spelling import join_words

_BADGE_RADIUS = 10
# A portal with more ends than this is shown by its number alone.
_MOST_JOINED = 3
_MOST_KEYED = 60

Surface = GridSurface | PlacesSurface | TableSurface


def map_svg(map_: Map, maps: Mapping[str, Map], findings: Sequence[Finding]) -> str:
    _, picture, key = map_picture(map_, maps, findings)
    return svg.page(map_.name, picture, key, findings)


def map_picture(
    map_: Map, maps: Mapping[str, Map], findings: Sequence[Finding]
) -> tuple[Surface, svg.Picture, list[svg.KeyEntry]]:
    faults = by_subject(findings)
    # A portal may have the same id as a space or a place.
    on_ground = {
        subject.partition(".")[2]: found
        for subject, found in by_subject(f for f in findings if f.code != "broken-portal").items()
        if subject.startswith(f"{map_.id}.")
    }
    surface: Surface
    if isinstance(map_, Grid):
        surface = GridSurface(map_, on_ground)
    elif isinstance(map_, Places):
        surface = PlacesSurface(map_, on_ground)
    else:
        surface = TableSurface(map_, on_ground)
    ground, key = surface.picture(), surface.key()

    lines: list[str] = []
    badges: list[str] = []
    crowd: Counter[str] = Counter()
    for number, (subject, portal) in enumerate(portals_touching(map_, maps), 1):
        is_broken = bool(portal.flaws) and subject in faults
        colour = style.FAULT_COLOURS["error"][0] if is_broken else style.PORTAL
        points = []
        for end in portal.ends + portal.blocked:
            if end.map == map_.id:
                x, y = surface.portal_point(end.name)
                points.append((x - crowd[end.name] * 1.5 * _BADGE_RADIUS, y))
                crowd[end.name] += 1
        if len(points) <= _MOST_JOINED:
            lines += _arcs(points, colour, one_way=_is_one_way(portal) and not portal.flaws)
        badges += [svg.badge(str(number), point, colour) for point in points]
        if number <= _MOST_KEYED:
            key.append(svg.KeyEntry(svg.badge(str(number), (0, 0), colour), _told(portal, map_)))
    markup = "\n".join([ground.markup, *lines, *badges])
    return surface, ground._replace(markup=markup), key


def _is_one_way(portal: Portal) -> bool:
    return portal.entrances != portal.exits


def _arcs(points: Sequence[svg.XY], colour: str, one_way: bool) -> Iterator[str]:
    for start, end in pairwise(complex(*point) for point in points):
        bend = (start + end) / 2 - (end - start) * 0.15j
        if abs(end - bend) <= _BADGE_RADIUS:
            continue
        tip = end - (end - bend) / abs(end - bend) * _BADGE_RADIUS
        first, middle, last = (
            f"{svg.number(p.real)} {svg.number(p.imag)}" for p in (start, bend, tip)
        )
        curve = f"M{first}Q{middle} {last}"
        yield svg.element(
            "path", d=curve, fill="none", stroke=style.PAPER, stroke_width=4, opacity=0.7
        )
        yield svg.element(
            "path", d=curve, fill="none", stroke=colour, stroke_width=2, stroke_dasharray="6 4"
        )
        if one_way:
            yield svg.arrowhead((bend.real, bend.imag), (tip.real, tip.imag), colour)


def _told(portal: Portal, map_: Map) -> str:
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
