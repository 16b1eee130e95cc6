"""Colours for terrain that has no `color` of its own."""

import colorsys
import re
from collections.abc import Iterable
from itertools import count

from tablewright.program.maps import Terrain

_BY_WORD = {
    word: colour
    for words, colour in {
        "grass plain field meadow": "#cfe3a8",
        "forest wood tree jungle": "#7fb283",
        "water river lake pond pool ford stream": "#a3cdee",
        "sea ocean": "#6fa3d4",
        "sand desert beach dune": "#f0e0ac",
        "marsh swamp bog fen": "#a9b994",
        "hill mud dirt earth": "#cfb48c",
        "road path bridge floor": "#e6dfd0",
        "snow ice": "#edf5fa",
        "lava fire": "#f0a070",
        "village town city house": "#e8c1a4",
        "mountain peak rock stone cliff wall": "#aaa7a4",
    }.items()
    for word in words.split()
}
_BLOCKED = "#74787f"
_GOLDEN_TURN = 0.381966


def colours_for(terrains: Iterable[Terrain]) -> dict[Terrain, str]:
    """What its name suggests if that is still free, else a hue well apart from the others."""
    colours = {terrain: terrain.color or "" for terrain in terrains}
    taken = set(colours.values())
    turns = count()
    for terrain, own in colours.items():
        if own:
            continue
        words = re.findall("[a-z]+", terrain.id.lower())
        wishes = [_BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s")) for word in words]
        wishes.append(_BLOCKED if terrain.blocks else None)
        free = next((wish for wish in wishes if wish and wish not in taken), None)
        colours[terrain] = free or _hue(next(turns), dark=terrain.blocks)
        taken.add(colours[terrain])
    return colours


def is_dark(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue < 135


def _hue(turn: int, dark: bool) -> str:
    lightness, saturation = (0.45, 0.15) if dark else (0.84 - 0.07 * (turn % 3), 0.42)
    parts = colorsys.hls_to_rgb((0.13 + turn * _GOLDEN_TURN) % 1, lightness, saturation)
    return "#" + bytes(round(255 * part) for part in parts).hex()
