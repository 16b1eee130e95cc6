"""A tile's face, drawn from its edges, so that it needs no art."""

from cmath import rect
from collections.abc import Iterator, Mapping
from math import cos, pi, tau

from tablewright.drawing import svg
from tablewright.press import frame_values as v
from tablewright.press.frame import BLANK, Filled, FrameKey, FrameType, Node
from tablewright.press.maps.canvas import INK, PAPER, mixed
from tablewright.press.maps.motifs import PrintedTerrain, looks_of
from tablewright.program.tiles import TileFace

#: From the middle of a tile to the middle of an edge.
_REACH = 50
#: For what lies between pieces, which must not pass for a terrain.
_HATCHING = "".join(f"M{x} -50l100 100" for x in range(-150, 50, 5))
_Piece = tuple[int, ...]


def _compose(edges: Filled) -> Node:
    face, tile = edges.face, edges.face.card.tile
    if not tile or edges.written.lower() in ("", "false", "no"):
        return BLANK
    looks = looks_of(list(face.pack.terrain.values()), low_ink=False)
    drawing = _Drawing(tile, {terrain.id: look for terrain, look in looks.items()})
    file = face.scratch.add(drawing.svg().encode(), ".svg")
    face.scratch.origins[file] = f"edges {tile[1:]} {[look.fill for look in drawing.looks]}"
    aspect = _REACH / drawing.half_height
    return {"type": "image", "file": file, "aspect": aspect, "fit": "contain", "is_picture": True}


class _Drawing:
    """Each piece takes up the whole of its edges, so tiles match wherever their terrain does."""

    def __init__(self, tile: TileFace, looks: Mapping[str, PrintedTerrain]) -> None:
        self._tile, self._sides = tile, len(tile.edges)
        self.looks = [looks[terrain] for terrain in tile.edges]
        plain = [terrain for terrain, look in looks.items() if not look.motif]
        self._motifs = [looks[edge].motif or _pips(plain.index(edge) + 1) for edge in tile.edges]
        first, radius = -pi / 2 if self._sides == 6 else -3 * pi / 4, _REACH / cos(pi / self._sides)
        self._corners = [rect(radius, first + tau * n / self._sides) for n in range(self._sides)]
        self.half_height = -self._corners[0].imag

    def svg(self) -> str:
        pieces = sorted(self._tile.pieces, key=len, reverse=True)
        covered = [
            piece
            for number, piece in enumerate(pieces)
            if any(_cross(piece, later) for later in pieces[number + 1 :])
        ]
        box = f"{-_REACH} {-self.half_height:.3f} {2 * _REACH} {2 * self.half_height:.3f}"
        parts = [
            svg.element("circle", r=2 * _REACH, fill=PAPER),
            svg.element("path", d=_HATCHING, stroke=mixed(PAPER, INK, 0.35), stroke_width=0.6),
            *(shape for piece in pieces for shape in self._area(piece)),
            *(shape for piece in covered for shape in self._bridge(piece)),
            *map(self._motif, range(self._sides)),
        ]
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(parts)}</svg>'

    def _ends(self, side: int) -> tuple[complex, complex]:
        return self._corners[side], self._corners[(side + 1) % self._sides]

    def _area(self, piece: _Piece) -> Iterator[str]:
        """It runs on past its edges, so that a cut that strays shows no other colour."""
        outline, borders = f"M{_at(self._corners[piece[0]])}", ""
        for side, following in zip(piece, (*piece[1:], piece[0]), strict=True):
            (start, end), onward = self._ends(side), self._corners[following]
            outline += f"L{_at(2 * start)} {_at(2 * end)} {_at(end)}"
            if onward != end:
                curve = f"C{_at(end * 0.3)} {_at(onward * 0.3)} {_at(onward)}"
                outline, borders = outline + curve, f"{borders}M{_at(end)}{curve}"
        yield svg.element("path", d=outline, fill=self.looks[piece[0]].fill)
        yield svg.element("path", d=borders, fill="none", stroke=INK, stroke_width=0.8)

    def _bridge(self, piece: _Piece) -> Iterator[str]:
        """Shows that a piece goes on where another crosses it."""
        spokes = "".join(f"M0 0L{_at(sum(self._ends(side)) * 0.25)}" for side in piece)
        yield svg.element("path", d=spokes, stroke=INK, stroke_width=11.6)
        fill = self.looks[piece[0]].fill
        yield svg.element("path", d=spokes, stroke=fill, stroke_width=10, stroke_linecap="round")

    def _motif(self, side: int) -> str:
        """It stands on its own edge, since a tile may lie any way up."""
        look, middle = self.looks[side], sum(self._ends(side)) * 0.38
        turn = 180 + 360 * side / self._sides + (30 if self._sides == 6 else 0)
        return svg.element(
            "g",
            self._motifs[side],
            transform=f"translate({_at(middle)}) rotate({turn:g}) scale(.29)",
            fill=mixed(look.fill, look.ink, 0.28),
            stroke=look.ink,
            stroke_width=2.5,
        )


def _cross(piece: _Piece, other: _Piece) -> bool:
    """Whether the other has sides in two of the gaps between this one's."""
    return len({sum(side < one for side in piece) % len(piece) for one in other}) > 1


def _pips(count: int) -> str:
    """For terrain that has no picture: it can be told apart without its colour."""
    places = [rect(18 if count > 1 else 0, tau * n / count) for n in range(count)]
    return "".join(svg.element("circle", cx=at.real, cy=at.imag, r=8) for at in places)


def _at(point: complex) -> str:
    return f"{point.real:.2f} {point.imag:.2f}"


TYPE = FrameType(FrameKey(v.FLAG, "Set to true to draw a tile's face from its edges."), _compose)
