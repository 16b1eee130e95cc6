"""How each terrain looks: a colour, and a picture or its initials to tell it apart without one."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tablewright.drawing.terrain_colours import colours_for, is_dark
from tablewright.press.maps.canvas import INK, PAPER, mixed
from tablewright.program.maps import Terrain
from tablewright.source.files import data_folder


class PrintedTerrain(NamedTuple):
    fill: str
    #: The colour of its picture, and of the words on it.
    ink: str
    motif: str
    initials: str


@cache
def motifs() -> dict[str, str]:
    """Markup, by each word that calls it up."""
    sheet = (data_folder("templates") / "maps" / "motifs.svg").read_text(encoding="utf-8")
    groups = re.findall(r'<g class="([^"]+)">(.*?)</g>', sheet, re.DOTALL)
    return {word: markup for words, markup in groups for word in words.split()}


def looks_of(terrains: Sequence[Terrain], low_ink: bool) -> dict[Terrain, PrintedTerrain]:
    looks: dict[Terrain, PrintedTerrain] = {}
    for terrain, colour in colours_for(terrains).items():
        words = re.findall("[a-z]+", " ".join([terrain.id, *terrain.tags]).lower())
        wishes = (motifs().get(word) or motifs().get(word.removesuffix("s")) for word in words)
        taken = {look.motif for look in looks.values()}
        motif = next((wish for wish in wishes if wish and wish not in taken), "")
        fill = PAPER if low_ink else colour
        ink = mixed(fill, PAPER if is_dark(fill) else INK, 0.62)
        looks[terrain] = PrintedTerrain(
            fill, ink, motif, "" if motif else _initials(terrain, terrains)
        )
    return looks


def _initials(terrain: Terrain, terrains: Sequence[Terrain]) -> str:
    """As few of its first letters as tell it from the others."""
    name = terrain.name.capitalize()
    others = [other.name.capitalize() for other in terrains if other is not terrain]
    beginnings = (name[:length] for length in range(1, len(name)))
    return next((b for b in beginnings if not any(o.startswith(b) for o in others)), name)
