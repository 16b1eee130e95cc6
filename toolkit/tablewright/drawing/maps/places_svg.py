"""A map of places on a screen."""

from collections.abc import Iterator, Sequence

from tablewright.drawing import style, svg
from tablewright.drawing.diagram import ROLE_COLOURS, DiagramNode
from tablewright.drawing.map_diagram import place_nodes
from tablewright.drawing.maps.picture import Faults, MapPicture
from tablewright.drawing.maps.places_scene import PlacesScene
from tablewright.drawing.maps.scene import MapShape
from tablewright.program.maps import Places

_CARD = 156 + 76j
_ERROR = style.FAULT_COLOURS["error"][0]


class PlacesPicture(MapPicture):
    def __init__(self, map_: Places, faults: Faults) -> None:
        scene = PlacesScene(map_, _CARD, gap=44, margin=30, radius=8, fan=_CARD.imag + 6)
        super().__init__(scene, scene.extent, _CARD.conjugate() / 2 - 4 + 4j)
        self.parts.append(svg.path(scene.shapes("road"), stroke=style.FAINT, stroke_width=3))
        for shape, node in zip(scene.shapes("place"), place_nodes(map_), strict=True):
            is_later = bool(map_.places[shape.id].replaces)
            self.parts += _card(shape, node._replace(faults=faults.get(shape.id, ())), is_later)
        self.add_to_key(svg.arrowhead(9j, -5j, style.INK), "north")
        self.mark_starts(4 + 4j - _CARD / 2)
        strays = list(scene.shapes("unanswered", "stray"))
        for stray in strays:
            # Set to one side, so that it hides neither a road nor a key that comes the other way.
            self.parts.append(_arrow([point + stray.towards * 16j for point in stray.points]))
        if strays:
            self.add_to_key(_arrow([-12, 12]), "a key that is not answered, or does not fit")

    def caption_point(self, name: str) -> complex:
        return self.scene.spot(name).at + _CARD / 2 - (14 + 13j)


def _card(shape: MapShape, node: DiagramNode, is_later: bool) -> Iterator[str]:
    line, fill = node.colours if node.faults else (ROLE_COLOURS["plain"][0], style.PANEL)
    edge: svg.Look = {
        "stroke_width": 2 if node.faults else 1.2,
        "stroke_dasharray": "5 3" if is_later else "none",
    }
    yield svg.figure(shape.points, shape.radius, fill=fill, stroke=line, **edge)
    rows = [(text, 12, style.INK, "bold") for text in style.wrapped(node.title, 20, 2)]
    rows += [(text, 10, style.FAINT, "normal") for text in style.wrapped(node.note, 25, 1)]
    rows += [(code, 10, line, "bold") for code in node.fault_codes[:2]]
    for number, (text, size, ink, weight) in enumerate(rows):
        at = shape.at + 13.5j * (number - (len(rows) - 1) / 2)
        yield svg.label(text, at, size, fill=ink, font_weight=weight)


def _arrow(ends: Sequence[complex]) -> str:
    return svg.figure(ends, stroke=_ERROR, stroke_width=2) + svg.arrowhead(ends[0], ends[1], _ERROR)
