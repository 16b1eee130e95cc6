"""Reads a pack's boxes, and works out how large each must be."""

from collections import Counter
from dataclasses import dataclass

from tablewright.pack.model import Pack
from tablewright.press.book.voice import Voice
from tablewright.press.frame_values import SettingError, read_color
from tablewright.press.layouts import read_layouts, standard_layout
from tablewright.press.sheets import Size
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.text.markup import Block, Run

# In millimetres. The thickness is that of a shop's playing card.
_CARD_THICKNESS, _CLEARANCE, _LEAST_DEPTH, _MOST_DEPTH = 0.32, 1.5, 6.0, 300.0
_COLOR = "#7a2a1e"


@dataclass(frozen=True, slots=True)
class TuckBox:
    name: str
    where: Location
    cards: int
    card: Size
    #: Its width, height and depth, between the folds.
    inside: tuple[float, float, float]
    color: str
    #: A picture for each, or none.
    front: list[Run]
    back: list[Run]
    text: list[Block]


def read_boxes(pack: Pack, voice: Voice, report: Report) -> list[TuckBox]:
    """If the pack defines none, a plain one."""
    nodes = pack.definitions["boxes"] or {"box": YamlMap(pack.manifests[0].where)}
    boxes = (_read_box(pack, id_, node, voice, report) for id_, node in nodes.items())
    return [box for box in boxes if box]


def _read_box(pack: Pack, id_: str, node: YamlMap, voice: Voice, report: Report) -> TuckBox | None:
    if "deck" in node and node["deck"] not in pack.decks:
        report.unknown("deck", node["deck"], pack.decks, node.value_at("deck"), id_)
        return None
    if not (sizes := _sizes(pack, node.get("deck"))):
        hint = "Give the pack some cards, or name a `deck` that has some."
        report.error("schema", f"The box '{id_}' has no cards to hold.", node.where, id_, hint=hint)
        return None
    count, clearance = sizes.total(), node.get("clearance", _CLEARANCE)
    width, height = (max(size[side] for size in sizes) for side in (0, 1))
    depth = max(_LEAST_DEPTH, count * node.get("card_thickness", _CARD_THICKNESS) + clearance)
    if depth > _MOST_DEPTH:
        message = f"The box '{id_}' would be {depth:,.0f} mm deep, past the limit of 300."
        hint = "Give each `deck` a box of its own."
        report.error("limit", message, node.where, id_, hint=hint)
        return None
    try:
        color = read_color(node.get("color", _COLOR), {})
    except SettingError as error:
        report.error("schema", error.message, node.value_at("color"), id_, hint=error.hint)
        color = _COLOR
    front, back = (
        [voice.figures.filling(node[key], node.value_at(key))] if key in node else []
        for key in ("front", "back")
    )
    # A game's only box is the game's, whichever deck it holds.
    deck = pack.decks.get(node.get("deck", "")) if len(pack.definitions["boxes"]) > 1 else None
    return TuckBox(
        voice.title(node.get("name", deck.name if deck else pack.title)),
        node.where,
        count,
        (width, height),
        (width + clearance, height + clearance, depth),
        color,
        front or voice.figures.cover(),
        back,
        voice.blocks(node.get("text", "")),
    )


def _sizes(pack: Pack, deck: str | None) -> Counter[Size]:
    """Copies by upright size. With no deck, only the commonest, to leave out mats and tokens."""
    copies = pack.decks[deck].cards if deck else {i: card.count for i, card in pack.cards.items()}
    layouts, sizes = read_layouts(pack, Report()), Counter[Size]()
    for id_, count in copies.items():
        name = pack.cards[id_].layout or ""
        size = (layouts.get(name) or standard_layout(name)).size
        sizes[min(size), max(size)] += count
    return +sizes if deck else +Counter(dict(sizes.most_common(1)))
