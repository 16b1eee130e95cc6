"""A map's scene as a screen shows it."""

from collections.abc import Iterable, Mapping, Sequence

from tablewright.drawing import style, svg
from tablewright.drawing.maps.scene import MapScene
from tablewright.source.findings import Finding

#: By the name of the space, place or area that they are about, errors first.
Faults = Mapping[str, Sequence[Finding]]


class MapPicture:
    """Each sort of map draws itself into `parts`, from back to front, and explains itself."""

    def __init__(self, scene: MapScene, size: complex, portal_offset: complex) -> None:
        self.scene, self.size, self.portal_offset = scene, size, portal_offset
        self.parts: list[str] = []
        self.key: list[svg.KeyEntry] = []

    @property
    def whole(self) -> svg.Picture:
        return svg.Picture("\n".join(self.parts), self.size.real, self.size.imag)

    def add_to_key(self, sample: str, meaning: str) -> None:
        self.key.append(svg.KeyEntry(sample, meaning))

    def mark_starts(self, offset: complex) -> None:
        starts = map(self.scene.spot, self.scene.map.starts)
        self.parts += [svg.badge("S", start.at + offset, style.START) for start in starts]
        if self.scene.map.starts:
            self.add_to_key(svg.badge("S", 0, style.START), "start")

    def cover(self, names: Iterable[str]) -> str:
        """Markup that covers these spaces, places or areas, with no colour of its own."""
        return "".join(svg.figure(spot.points, spot.radius) for spot in map(self.scene.spot, names))

    def caption_point(self, name: str) -> complex | None:
        """Where a number can be written on one, if there is room."""
        return None
