"""Looking into a layout: its frames, where each is written, and the cards that it draws."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from tablewright.api.editing import KeyPath
from tablewright.api.form_options import own_cards
from tablewright.api.previewing import Drawn, Previews
from tablewright.exchange.editing.edits import as_written
from tablewright.exchange.yaml_writing import inline
from tablewright.pack.model import Card, Pack
from tablewright.pack.schema.library import base_definitions
from tablewright.press.fonts import BUILT_IN_FONTS
from tablewright.press.frame_keys import COMMON_KEYS, EDGES, STYLE_KEYS
from tablewright.press.frame_values import COLOR, COLORS, FLAG, FONT, FRAMES, NAMED_COLORS
from tablewright.press.frames import FRAME_TYPES, KEYS
from tablewright.press.layouts import FRAME_LISTS, SIZES, read_layouts
from tablewright.press.measuring import Fit, FramePath, Placed, fits_of, placed_frames
from tablewright.source.findings import Report, UsageError
from tablewright.source.nodes import YamlMap

_MOST_RANKED = 300
_TEXT_KEYS = ("color", "font", "font_size", "bold", "align", "valign")
_USUAL_KEYS = (*EDGES, "width", "height", "fill", "stroke", "radius", "size", *_TEXT_KEYS)

_placed_frames = lru_cache(maxsize=4)(placed_frames)


class FrameEntry(NamedTuple):
    path: FramePath
    #: With all that it takes from a layout that this one extends.
    source: YamlMap
    #: Where this layout writes it, if it does.
    own: KeyPath | None
    #: The type of what places it.
    holder: str

    @property
    def key(self) -> str:
        return ".".join(map(str, self.path))

    @property
    def type(self) -> str:
        return next((key for key in self.source if key in FRAME_TYPES), "shape")

    @property
    def name(self) -> str:
        content = self.source.get(self.type)
        return str(self.source.get("id") or (content if isinstance(content, str) else self.type))


class Setting(NamedTuple):
    key: str
    text: str
    description: str
    options: list[str]
    is_usual: bool
    is_colour: bool


class LayoutInspection:
    def __init__(self, pack: Pack, id_: str, card: str = "") -> None:
        """It is shown on the card of this id, or else on the first that has it, or else on any."""
        if id_ not in pack.definitions["layouts"]:
            raise UsageError(f"There is no layout called '{id_}'.")
        self.pack, self.layout = pack, read_layouts(pack, Report(), id_)[id_]
        self.cards = [each for each in pack.cards.values() if id_ in (each.layout, each.back)]
        sample = self.cards or own_cards(pack)
        self.card = pack.cards.get(card) or next(iter(sample), None)
        self.path: KeyPath = ("layouts", id_)
        written = _written(pack.definitions["layouts"][id_], self.path)
        self._own = {frame.where: path for frame, path in reversed([*written])}
        self.frames = {entry.key: entry for entry in self._entries(self.layout.source, (), "group")}

    @property
    def placed(self) -> dict[FramePath, Placed]:
        return _placed_frames(self.pack, self.card, self.layout.id) if self.card else {}

    @property
    def field_names(self) -> list[str]:
        """Those of the card that a text frame can show."""
        fields = self.card.kind.fields if self.card else {}
        return ["name", "text", "flavor", *(id_ for id_, field in fields.items() if field.printed)]

    def face(self, previews: Previews) -> Drawn | None:
        if (card := self.card) is None:
            return None
        # Drawn as a back, it is spared the nudges that are meant for the card's own front.
        is_other = card.layout != self.layout.id
        shown = replace(card, back=self.layout.id) if is_other else card
        return previews.draw(self.pack, [shown], back=is_other).get(card.id)

    def worst_first(self) -> dict[str, Fit]:
        return _ranked(self.pack, tuple(self.cards), self.layout.id)

    def settings(self, frame: FrameEntry | None) -> list[Setting]:
        """The keys that a frame may have, or that the layout itself may."""
        if frame is None:
            keys = base_definitions()["layouts"]["properties"]
            source = self.layout.source
            names = [key for key in keys if key not in ("frames", "extends", "override")]
        else:
            keys, source, type_ = {}, frame.source, FRAME_TYPES.get(frame.type)
            shared = ("id", "if") if frame.type == "repeat" else (*COMMON_KEYS, *STYLE_KEYS)
            names = [*([frame.type, *type_.keys] if type_ else ()), *shared]
            names = [key for key in names if KEYS[key].value is not FRAMES]
            names = [key for key in names if key not in EDGES or frame.holder == "group"]
        has_text = frame is None or frame.type not in ("shape", "image")
        palette = [
            Setting(f"colors.{name}", str(colour), "A colour that frames can name.", [], True, True)
            for name, colour in (source.get("colors") or {}).items()
        ]
        own = [
            Setting(
                key,
                _as_text(source.get(key)),
                KEYS[key].description if key in KEYS else keys[key].get("description", ""),
                self._options(key),
                (key in source and key != "colors")
                or (key in _USUAL_KEYS and (has_text or key not in _TEXT_KEYS)),
                key in KEYS and KEYS[key].value in (COLOR, COLORS),
            )
            for key in names
        ]
        return own + palette

    def _options(self, key: str) -> list[str]:
        if key not in KEYS:
            return [*SIZES] if key == "size" else []
        value = KEYS[key].value
        if value in (COLOR, COLORS):
            return [*self.layout.colors, *NAMED_COLORS]
        if value == FONT:
            return [*BUILT_IN_FONTS, *self.pack.definitions["fonts"]]
        if key in ("text", "image"):
            names = self.field_names if key == "text" else ["art"]
            return [f"{{{{ {name} }}}}" for name in names]
        return ["true", "false"] if value == FLAG else [*value.schema.get("examples", ())]

    def _entries(self, holder: YamlMap, path: FramePath, placer: str) -> Iterator[FrameEntry]:
        for position, (source, _) in enumerate(frames_in(holder)):
            entry = FrameEntry((*path, position), source, self._own.get(source.where), placer)
            yield entry
            inner = placer if entry.type == "repeat" else entry.type
            yield from self._entries(source, entry.path, inner)


def frames_in(holder: YamlMap) -> Iterator[tuple[YamlMap, KeyPath]]:
    for key in FRAME_LISTS:
        for position, frame in enumerate(holder.get(key) or ()):
            if isinstance(frame, YamlMap):
                yield frame, (key, position)


def _written(holder: YamlMap, path: KeyPath) -> Iterator[tuple[YamlMap, KeyPath]]:
    for frame, at in frames_in(holder):
        yield frame, (*path, *at)
        yield from _written(frame, (*path, *at))


def _as_text(value: Any) -> str:
    value = as_written(value)
    return inline(value) if isinstance(value, list | dict) else value or ""


@lru_cache(maxsize=1)
def _ranked(pack: Pack, cards: tuple[Card, ...], layout_id: str) -> dict[str, Fit]:
    longest = sorted(cards, key=lambda card: -len(card.text + card.flavor))[:_MOST_RANKED]
    fits = fits_of(pack, longest, layout_id)
    return dict(sorted(fits.items(), key=lambda item: item[1], reverse=True))
