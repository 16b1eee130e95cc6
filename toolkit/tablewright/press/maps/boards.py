"""Picks the way to draw a map, and adds what every shape has: its portals and its starts."""

from collections.abc import Sequence

from tablewright.drawing.maps.art import read_art
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack
from tablewright.press.layouts import read_layouts
from tablewright.press.maps.canvas import MIDDLE, Canvas
from tablewright.press.maps.grid import USUAL_SPACE, GridBoard
from tablewright.press.maps.places import PlacesBoard
from tablewright.press.maps.table import TableBoard
from tablewright.press.sheets import Size
from tablewright.program.maps import Address, Grid, Map, Places, Portal
from tablewright.source.findings import Report
from tablewright.text.markup import plain_runs, to_blocks

Board = GridBoard | PlacesBoard | TableBoard

_POKER = (63.5, 88.9)
_SAMPLE_BADGE = 3.4


def board_for(pack: Pack, map_: Map, low_ink: bool) -> Board:
    phrases = wording_of(pack).phrases
    if isinstance(map_, Grid):
        written = pack.definitions["maps"][map_.id]
        space = float(written.get("space_size", USUAL_SPACE))
        art = None if low_ink else read_art(pack, map_.id, Report())
        return GridBoard(map_, space, phrases, low_ink, art, written.get("trim", False))
    if isinstance(map_, Places):
        return PlacesBoard(map_, _largest_card(pack, map_), phrases, low_ink)
    return TableBoard(map_, phrases, low_ink)


def title_of(map_: Map) -> str:
    return map_.name.capitalize() if map_.name == map_.id.replace("_", " ") else map_.name


def draw(pack: Pack, map_: Map, board: Board, scale: float) -> Canvas:
    """The map at true size, to be shown at this scale."""
    canvas, (start_offset, portal_offset, radius) = board.draw(scale), board.badges(scale)
    for name in map_.starts:
        canvas.start(board.scene.spot(name).at + start_offset, radius)
    if map_.starts:
        canvas.explain(wording_of(pack).phrases("map_start")).start(MIDDLE, _SAMPLE_BADGE)
    # A portal has the same number on every map that it touches.
    every = (portal for each in pack.maps.values() for portal in each.portals.values())
    numbers = {portal: number for number, portal in enumerate(every, 1)}
    for _, portal, points in board.scene.portals(pack.maps, portal_offset, 2 * radius):
        for at in points:
            canvas.portal(numbers[portal], at, radius)
        if points:
            sample = canvas.explain(_legend_text(pack, portal, map_))
            sample.portal(numbers[portal], MIDDLE, _SAMPLE_BADGE)
    return canvas


def _largest_card(pack: Pack, map_: Places) -> Size:
    layouts = read_layouts(pack, Report())
    names = {pack.cards[f"{map_.id}.{place}"].layout for place in map_.places}
    sizes = [layouts[name].size if name in layouts else _POKER for name in names] or [_POKER]
    return max(width for width, _ in sizes), max(height for _, height in sizes)


def _legend_text(pack: Pack, portal: Portal, map_: Map) -> str:
    wording = wording_of(pack)
    phrases = wording.phrases

    def named(end: Address) -> str:
        there = pack.maps[end.map]
        name = there.places[end.name].name if isinstance(there, Places) else end.name
        return name if there is map_ else phrases("map_elsewhere", end=name, map=title_of(there))

    def listed(ends: Sequence[Address]) -> str:
        return wording.grammar.listed([named(end) for end in ends], "and")

    name = portal.name[:1].upper() + portal.name[1:]
    if portal.entrances == portal.exits or not (portal.entrances and portal.exits):
        words = phrases("map_portal", name=name, ends=listed(portal.ends))
    else:
        words = phrases(
            "map_one_way", name=name, start=listed(portal.entrances), end=listed(portal.exits)
        )
    if not portal.condition:
        return words
    blocks = to_blocks(wording.condition(portal.condition), {}, str)
    runs = [run for block in blocks for run in block.get("runs", ())]
    return phrases(
        "map_open_if", portal=words, condition="".join(text for text, _ in plain_runs(runs))
    )
