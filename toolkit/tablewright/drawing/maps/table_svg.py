"""A table on a screen, to scale."""

from tablewright.drawing import style, svg
from tablewright.drawing.maps.picture import Faults, MapPicture
from tablewright.drawing.maps.table_scene import round_step, table_scene
from tablewright.program.maps import Table

_LONGER_SIDE = 720
_MARGIN = 36
_MOST_TICKS = 12
_OBSTACLE: svg.Look = {"fill": "#74787f", "stroke": style.INK}


def table_picture(table: Table, faults: Faults) -> MapPicture:
    scale = _LONGER_SIDE / max(table.width, table.height)
    scene = table_scene(table, round_step(table, _MOST_TICKS), scale, _MARGIN * (1 + 1j))
    size = complex(table.width * scale + 2 * _MARGIN, table.height * scale + _MARGIN + 4)
    picture, ground = MapPicture(scene, size, 20j), next(scene.shapes("ground")).points
    picture.parts.append(svg.element("clipPath", svg.figure(ground), id="table"))
    picture.parts.append(svg.figure(ground, fill=style.PANEL))
    measures = f"{table.width:g} by {table.height:g} cm"
    picture.add_to_key(svg.swatch(fill=style.PANEL, stroke=style.INK), measures)
    for rule in scene.shapes("rule", "rim"):
        offset, anchor = (-14j, "middle") if rule.points[1].real == rule.at.real else (-8, "end")
        picture.parts.append(svg.figure(rule.points, stroke=style.RULE, stroke_width=0.6))
        picture.parts.append(
            svg.label(rule.id, rule.at + offset, 11, fill=style.FAINT, text_anchor=anchor)
        )

    patches, tags, meanings = [], [], []
    for area in scene.shapes("area"):
        colour, meaning = _area_colour(table, area.id, faults)
        look: svg.Look = {"fill": colour, "fill_opacity": 0.16, "stroke": colour, "stroke_width": 2}
        patches.append(svg.figure(area.points, area.radius, **look))
        tags.append(svg.tag(table.areas[area.id].name, area.at, colour))
        meanings.append(svg.KeyEntry(svg.swatch(**look), meaning))
    obstacles = list(scene.shapes("obstacle"))
    patches += [svg.figure(shape.points, shape.radius, **_OBSTACLE) for shape in obstacles]
    picture.parts += [
        svg.element("g", "\n".join(patches), clip_path="url(#table)"),
        svg.figure(ground, fill="none", stroke=style.INK, stroke_width=1.5),
        *(svg.tag(table.obstacles[shape.id].name, shape.at, style.INK) for shape in obstacles),
        *tags,
    ]
    if obstacles:
        picture.add_to_key(svg.swatch(**_OBSTACLE), "obstacle")
    picture.key += dict.fromkeys(meanings)
    return picture


def _area_colour(table: Table, name: str, faults: Faults) -> tuple[str, str]:
    """An area's colour, and what that means."""
    if found := faults.get(name):
        return style.FAULT_COLOURS[found[0].severity][0], found[0].code
    return (style.START, "start area") if name in table.starts else (style.AREA, "area")
