"""Every card's face, drawn beforehand: a quick answer would tell that another seat had asked."""

from typing import NamedTuple

from tablewright.api.previewing import Drawn, Previews
from tablewright.pack.model import Pack
from tablewright.source.work import Progress

_DRAWN_AT_ONCE = 400


class Face(NamedTuple):
    drawn: Drawn
    svg: bytes


def all_faces(pack: Pack, progress: Progress) -> dict[str, Face]:
    cards, faces = list(pack.cards.values()), {}
    for start in range(0, len(cards), _DRAWN_AT_ONCE):
        progress(start, len(cards))
        previews = Previews()
        for id_, drawn in previews.draw(pack, cards[start : start + _DRAWN_AT_ONCE]).items():
            faces[id_] = Face(drawn, previews.svg(drawn.key) or b"")
    return faces
