"""A pack's layouts, each with all that it extends."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache, reduce
from typing import Any

from tablewright.pack.faces import face_names
from tablewright.pack.model import Card, Pack
from tablewright.pack.tiles import TILE_LAYOUTS
from tablewright.press.cuts import CUTS, RECTANGLE
from tablewright.press.fonts import BUILT_IN_FONTS
from tablewright.press.frame import Frame
from tablewright.press.frame_reader import FrameReader
from tablewright.press.frame_values import FRAMES, SettingError, Theme, millimetres, read_color
from tablewright.press.frames import FRAME_TYPES, KEYS
from tablewright.press.imprint import IMPRINT_NAMES, kinds_of
from tablewright.source import limits
from tablewright.source.files import data_folder
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import suggest
from tablewright.source.yaml_reader import read_yaml
from tablewright.text.template_values import show

STANDARD = "standard"
_BUILT_IN = (STANDARD, *TILE_LAYOUTS.values())

#: Width and height in millimetres.
SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "square": (63.5, 63.5),
}

_SHORTEST_SIDE, _LONGEST_SIDE = 5, 2000
FRAME_LISTS = [name for name, key in KEYS.items() if key.value is FRAMES]


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    id: str
    size: tuple[float, float]
    cut: str
    card: Frame
    #: The names that its templates use.
    names: frozenset[str]
    #: Whether it is the built-in layout, or extends it.
    is_standard: bool
    colors: Mapping[str, str]
    #: The definition, with all that it extends.
    source: YamlMap


def read_layouts(pack: Pack, report: Report, only: str | None = None) -> dict[str, Layout]:
    """The layouts that the pack defines, or `only` the one named."""
    definitions = pack.definitions.get("layouts", {})
    if not definitions:
        return {}
    names, fonts = _vocabulary(pack)
    layouts = {}
    for layout_id in definitions if only is None else definitions.keys() & {only}:
        lineage = _lineage(layout_id, definitions, report)
        merged = reduce(_extended, reversed(lineage))
        is_standard = lineage[-1].where.path.parent == data_folder("templates") / "cards"
        layouts[layout_id] = _read_layout(layout_id, merged, names, fonts, is_standard, report)
    return layouts


def sizes_of_layouts(pack: Pack) -> dict[str, tuple[float, float]]:
    """By id, without the work of reading their frames."""
    definitions, report = pack.definitions.get("layouts", {}), Report()
    lineages = {id_: reversed(_lineage(id_, definitions, report)) for id_ in definitions}
    return {
        id_: _turned_size(id_, reduce(YamlMap.merged_with, lineage), report)
        for id_, lineage in lineages.items()
    }


def frame_ids(pack: Pack, layout_id: str | None) -> list[str]:
    """Those that a card may nudge, without the work of reading the frames."""
    definitions = pack.definitions.get("layouts", {})
    if (id_ := layout_id or STANDARD) not in definitions:
        return [*_ids_in(_standard_source(id_ if id_ in _BUILT_IN else STANDARD))]
    return [*_ids_in(reduce(_extended, reversed(_lineage(id_, definitions, Report()))))]


def nudged(pack: Pack, card: Card, layout: Layout, report: Report) -> Layout:
    """The layout of a card's front, with the changes that the card asks for."""
    nudges = None if "nudge" in card.kind.fields else card.source.get("nudge")
    if not nudges:
        return layout
    changes = {id_: change for id_, change in nudges.items() if isinstance(change, YamlMap)}
    source, used = layout.source.merged_with(layout.source), set[int]()
    source["frames"] = _changed(source.get("frames"), changes, used)
    for id_, change in changes.items():
        if id(change) not in used:
            known = list(_ids_in(source))
            hint = suggest(id_, known) or f"Give the frame `id: {id_}` in its layout."
            message = f"The layout '{layout.id}' has no frame with the id '{id_}'."
            report.error("unknown-reference", message, nudges.key_at(id_), card.id, hint=hint)
    own = Report()
    changed = _read_layout(card.id, source, *_vocabulary(pack), layout.is_standard, own)
    # The layout's own faults are reported once, and not for each card.
    places = set(_places_in(nudges))
    report.add(*(finding for finding in own.findings if finding.where in places))
    return replace(changed, id=layout.id)


def numbered_cards(pack: Pack, layout: Callable[[str | None], Layout]) -> Iterator[Card]:
    """A mat or a token whose layout has no number is not one of the eighty in "12/80"."""

    def is_numbered(side: Layout) -> bool:
        return not (is_built_in(side) or side.names.isdisjoint(("number", "total", "this")))

    for card in pack.cards.values():
        if (
            is_numbered(front := layout(card.layout))
            or (card.back and is_numbered(layout(card.back)))
            or is_numbered(nudged(pack, card, front, Report()))
        ):
            yield card


def is_built_in(layout: Layout) -> bool:
    """Whether it is one of ours, unchanged. Those print nothing of the edition."""
    return layout.is_standard and layout.source is _standard_source(
        layout.id if layout.id in _BUILT_IN else STANDARD
    )


def _ids_in(holder: YamlMap) -> Iterator[str]:
    for frame in (frame for key in FRAME_LISTS for frame in holder.get(key) or ()):
        if isinstance(frame, YamlMap):
            yield from [show(frame["id"])] if "id" in frame else ()
            yield from _ids_in(frame)


def _places_in(value: Any) -> Iterator[Location]:
    for key, inner in value.items() if isinstance(value, YamlMap) else ():
        yield from (value.key_at(key), value.value_at(key))
        for item in inner if isinstance(inner, list) else [inner]:
            yield from _places_in(item)


@lru_cache(maxsize=1)
def _vocabulary(pack: Pack) -> tuple[set[str], tuple[str, ...]]:
    """The names and fonts that a layout may use. Kinds share layouts, so any kind's will do."""
    names = {*_standard_names(), *IMPRINT_NAMES}.union(*map(face_names, kinds_of(pack)))
    return names, (*BUILT_IN_FONTS, *pack.definitions.get("fonts", {}))


@cache
def standard_layout(name: str = STANDARD) -> Layout:
    """The built-in layout of this name, or else the one that shows all of any card."""
    name, fonts = name if name in _BUILT_IN else STANDARD, tuple(BUILT_IN_FONTS)
    return _read_layout(name, _standard_source(name), _standard_names(), fonts, True, Report())


@cache
def plain_back() -> Layout:
    source, fonts = _standard_source("plain_back"), tuple(BUILT_IN_FONTS)
    return _read_layout("plain_back", source, ("name",), fonts, True, Report())


@cache
def _standard_source(layout_id: str = STANDARD) -> YamlMap:
    (document,) = read_yaml(data_folder("templates") / "cards" / "standard.yaml", Report())
    source: YamlMap = document["layouts"][layout_id]
    return source


def _standard_names() -> tuple[str, ...]:
    return ("this", "id", "name", "kind", "kind_name", "count", "text", "flavor", "art", "tags")


def _lineage(layout_id: str, definitions: Mapping[str, YamlMap], report: Report) -> list[YamlMap]:
    """A layout's definition, then those it extends, as far as they can be followed."""
    ids, lineage = [layout_id], [definitions[layout_id]]
    while "extends" in lineage[-1]:
        parent, where = show(lineage[-1]["extends"]), lineage[-1].value_at("extends")
        if parent in _BUILT_IN and (parent not in definitions or ids[-1] == parent):
            return [*lineage, _standard_source(parent)]
        if parent not in definitions:
            report.unknown("layout", parent, [*definitions, STANDARD], where, ids[-1])
        elif parent in ids:
            if parent == layout_id == min(ids):
                message = f"This layout extends itself: {' > '.join([*ids, parent])}."
                report.error("schema", message, where, *ids, hint="Take out one `extends`.")
        elif len(ids) > limits.INHERITANCE_DEPTH:
            if not any(finding.code == "limit" for finding in report.findings):
                message = f"Layouts extend past the limit of {limits.INHERITANCE_DEPTH} deep."
                report.error("limit", message, where, layout_id, hint="Shorten the chain.")
        else:
            ids.append(parent)
            lineage.append(definitions[parent])
            continue
        break
    return lineage


def _extended(base: YamlMap, later: YamlMap) -> YamlMap:
    merged = base.merged_with(later)
    if "colors" in base and "colors" in later:
        merged["colors"] = base["colors"].merged_with(later["colors"])
    frames = [frame for frame in later.get("frames", ()) if isinstance(frame, YamlMap)]
    changes = {show(frame["id"]): frame for frame in frames if "id" in frame}
    used: set[int] = set()
    kept = _changed(base.get("frames", ()), changes, used)
    merged["frames"] = kept + [frame for frame in frames if id(frame) not in used]
    return merged


def _changed(frames: Any, changes: Mapping[str, YamlMap], used: set[int]) -> list[YamlMap]:
    """Copies of these frames, at any depth, with the changes that name them written over them."""
    copies = []
    for frame in frames or ():
        if not isinstance(frame, YamlMap):
            continue
        copy = frame.merged_with(frame)
        copy.update(
            {key: _changed(frame[key], changes, used) for key in FRAME_LISTS if key in frame}
        )
        if (change := changes.get(show(frame.get("id")))) is not None:
            used.add(id(change))
            if any(key in change for key in FRAME_TYPES):
                for key in FRAME_TYPES:
                    copy.pop(key, None)
            copy = copy.merged_with(change)
        copies.append(copy)
    return copies


def _read_layout(
    layout_id: str,
    source: YamlMap,
    names: Collection[str],
    fonts: tuple[str, ...],
    is_standard: bool,
    report: Report,
) -> Layout:
    palette: dict[str, str] = {}
    for name, written in source.get("colors", {}).items():
        try:
            palette[name.lower()] = read_color(show(written), palette)
        except SettingError as error:
            where = source["colors"].value_at(name)
            report.error("schema", error.message, where, layout_id, hint=error.hint)
    card = FrameReader(layout_id, Theme(palette, fonts), report).read_card(source, names)
    size = _turned_size(layout_id, source, report)
    cut = source["cut"] if source.get("cut") in CUTS else RECTANGLE
    filled = (t for f in card.walk() for t in (f.condition, f.content, *f.varying.values()) if t)
    used = frozenset(name for template in filled for name in template.names)
    return Layout(layout_id, size, cut, card, used, is_standard, palette, source)


def _turned_size(layout_id: str, source: YamlMap, report: Report) -> tuple[float, float]:
    size = _read_size(layout_id, source, report)
    return (max(size), min(size)) if source.get("landscape") else size


def _read_size(layout_id: str, source: YamlMap, report: Report) -> tuple[float, float]:
    size = source.get("size", "poker")
    if isinstance(size, list):
        with suppress(SettingError, ValueError):
            width, height = (millimetres(str(s), _SHORTEST_SIDE, _LONGEST_SIDE) for s in size)
            return round(width, 9), round(height, 9)
        message = f"A card's sides must be from {_SHORTEST_SIDE} to {_LONGEST_SIDE} mm long."
        hint = "Give the width and height in millimetres, as in [63, 88]."
    elif size in SIZES:
        return SIZES[size]
    else:
        message = f"There is no card size called '{size}'."
        hint = f"{suggest(size, SIZES)} Millimetres are written as a list, as in [63, 88]."
    report.error("schema", message, source.value_at("size"), layout_id, hint=hint)
    return SIZES["poker"]
