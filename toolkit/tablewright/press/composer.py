"""Fills in a layout for one card, as the plain data that the Typst program draws."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tablewright.pack.model import Card, Pack
from tablewright.press import markup
from tablewright.press.cuts import RECTANGLE
from tablewright.press.emblems import draw_emblem
from tablewright.press.expansion import Expansion, named_at, table_rows
from tablewright.press.frames import CONTAINERS, Blank, Frame, Values
from tablewright.press.icons import PLACEHOLDER, Icon, unknown_icon
from tablewright.press.layouts import Layout
from tablewright.press.scratch_dir import PictureCopy, ScratchDir
from tablewright.press.settings import POLYGONS, STYLE
from tablewright.press.text_widths import most_ems
from tablewright.source.findings import InputError, Location
from tablewright.text.glossary import unspoken
from tablewright.text.template_values import show

Node = dict[str, Any]

_SMALLEST_EMBLEM_MM = 7
_PYTHON_ONLY = frozenset([*STYLE, "markdown", "header", "stripe", "columns"])
# No frame has room for more; setting the rest would only take time.
_MOST_CHARACTERS = 20_000


@dataclass(slots=True)
class Composer:
    """One face of one card."""

    pack: Pack
    scratch: ScratchDir
    icons: Mapping[str, Icon]
    card: Card
    layout: Layout
    #: Nodes refer to their frames by position in this list.
    frames: list[Frame] = field(default_factory=list)
    #: Its pictures as (path, where it is named), by the position of their frames.
    pictures: dict[int, tuple[Path, Location]] = field(default_factory=dict)
    copies: list[PictureCopy] = field(default_factory=list)
    characters: set[str] = field(default_factory=set)
    _expansion: Expansion = field(init=False)

    def __post_init__(self) -> None:
        self._expansion = Expansion(self.pack.rules.glossary)

    def compose(self, values: Values) -> Node:
        node = self._node(self.layout.card, values, STYLE, "card") or {}
        if self.layout.cut != RECTANGLE:
            node["cut"] = self.layout.cut
        return node | {"width": self.layout.size[0], "height": self.layout.size[1]}

    def _node(self, frame: Frame, values: Values, outer: Values, holder: str) -> Node | None:
        given = frame.fixed | {
            key: self._name(blank, values) for key, blank in frame.varying.items()
        }
        settings = {key: value for key, value in given.items() if value is not None}
        style = {key: settings.get(key, value) for key, value in outer.items()}
        node = {key: value for key, value in settings.items() if key not in _PYTHON_ONLY}
        node |= {"type": frame.type, "frame": len(self.frames), "align": style["align"]}
        self.frames.append(frame)
        content = self._filled(frame, values)
        if frame.type in (*CONTAINERS, "table"):
            is_table = frame.type == "table"
            node["type"] = "column" if is_table else frame.type
            inner = table_rows(frame, content, settings) if is_table else frame.frames
            present = self._expansion.present(inner, values)
            nodes = (self._node(child, its, style, node["type"]) for child, its in present)
            node["frames"] = [child for child in nodes if child]
        elif frame.type != "shape":
            node |= self._content(frame, show(content).strip(), settings, style)
        _settle_shape(node, style)
        _settle_size(node, holder)
        return node if holder == "card" or _has_purpose(node) else None

    def _filled(self, frame: Frame, values: Values) -> Any:
        if frame.content and frame.type in ("text", "table"):
            return frame.content.fill(values)
        name = self.pack.rules.glossary.card_names.get(self.card.id)
        if frame.content and name and values.get("name") == self.card.name:
            values = {**values, "name": name}
        return self._name(frame.content, values) if frame.content else None

    def _name(self, blank: Blank, values: Values) -> Any:
        """A setting, an icon or a file is named by the same words in every language."""
        if self.pack.rules.glossary.words:
            values = {name: unspoken(values.get(name)) for name in blank.names}
        return blank.fill(values)

    def _content(self, frame: Frame, written: str, settings: Values, style: Values) -> Node:
        if frame.type == "text":
            return self._text(written, settings, style)
        if not written:
            return {"type": "shape", "blank": True}
        if frame.type == "image":
            return self._image(frame, written, settings)
        if frame.type == "emblem":
            file = self.scratch.add(draw_emblem(written, style["color"]), ".svg")
            self.scratch.origins[file] = f"emblem {style['color']} {written}"
            return {"file": file, "aspect": 1, "fit": "contain", "least": _SMALLEST_EMBLEM_MM}
        if written not in self.icons:
            raise InputError(unknown_icon(written, self.icons, frame))
        icon = self.scratch.icon(self.icons[written], style["color"])
        return {"file": icon.file, "aspect": icon.aspect, "fit": "contain", **_sizes(style)}

    def _text(self, written: str, settings: Values, style: Values) -> Node:
        aspects: dict[str, float] = {}

        def icon_file(name: str) -> str:
            icon = self.scratch.icon(self.icons[name], style["color"])
            aspects[name] = icon.aspect
            return icon.file

        blocks = markup.to_blocks(
            written[:_MOST_CHARACTERS],
            self.icons,
            icon_file,
            markdown=settings.get("markdown", True),
            uppercase=style["uppercase"],
        )
        if not blocks:
            return {"type": "shape", "blank": True}
        for block in blocks:
            self.characters.update(*(text for text, _ in markup.plain_runs(block.get("runs", []))))
        node = {
            **{key: style[key] for key in ("font", "color", "bold", "italic", "line_height")},
            **_sizes(style),
            "tracking": style["letter_spacing"] / style["font_size"],
            "wrap": settings.get("wrap", True),
            "blocks": blocks,
            "depth": max(block.get("depth", 0) for block in blocks),
            "words": markup.longest_words(blocks),
        }
        if markup.is_right_to_left(written):
            node["rtl"] = True
        elif style["font"] == "sans" and "sans" not in self.pack.definitions.get("fonts", {}):
            node |= most_ems(blocks, style["bold"], node["tracking"], aspects)
        return node

    def _image(self, frame: Frame, written: str, settings: Values) -> Node:
        where = named_at(self.card, frame.content, written) if frame.content else frame.where
        width, height = (
            settings[key] if isinstance(settings.get(key), float) else side
            for key, side in zip(("width", "height"), self.layout.size, strict=True)
        )
        try:
            path = self.scratch.find(written, where)
        except InputError:
            # The quick check has reported it.
            return self._placeholder()
        if not (copy := self.scratch.picture(path, where, (width, height))):
            return self._placeholder()
        self.pictures[len(self.frames) - 1] = (path, where)
        node = {"file": copy.file, "aspect": copy.aspect, "fit": settings.get("fit", "cover")}
        self.copies.append(copy)
        if copy.stand_in:
            node["stand_in"] = copy.stand_in
        return node | {"pixels": copy.pixels} if copy.pixels else node

    def _placeholder(self) -> Node:
        file = self.scratch.icon(self.icons[PLACEHOLDER], "#b4b8c0").file
        icon = {"type": "icon", "file": file, "aspect": 1, "fit": "contain"}
        return {
            "type": "group",
            "is_picture": True,
            "fill": "#eef0f3",
            "frames": [icon | {"width": [0.4], "height": [0.4]}],
        }


def _sizes(style: Values) -> Node:
    return {"size": style["font_size"], "floor": min(style["font_size"], style["min_font_size"])}


def _settle_shape(node: Node, style: Values) -> None:
    if "fill" in node:
        colors = node["fill"] if isinstance(node["fill"], list) else [node["fill"]]
        node["fill"] = [color for color in colors if color] or None
    if node.get("shape") in POLYGONS:
        node.setdefault("points", POLYGONS[node["shape"]])
    if ("shape" in node or "points" in node) and not node.get("fill"):
        node.setdefault("stroke", style["color"])
    if node.get("shape") == "line" and node.get("fill"):
        node.setdefault("stroke", node["fill"][0])
    if "padding" in node:
        given = node["padding"] if isinstance(node["padding"], list) else [node["padding"]]
        sides = [side or 0 for side in given]
        node["padding"] = [*sides, sides[1]] if len(sides) == 3 else (sides * 4)[:4]


def _settle_size(node: Node, holder: str) -> None:
    is_badge = node.get("shape") not in (None, "rectangle", "line")
    if node["type"] == "icon" or is_badge:
        for given, other in (("width", "height"), ("height", "width")):
            if isinstance(node.get(given), float):
                node.setdefault(other, node[given])
    if is_badge and node["type"] == "text":
        node.setdefault("valign", "middle")
    is_picture = node["type"] in ("image", "emblem") or node.get("is_picture")
    if is_picture and ("width" if holder == "row" else "height") not in node:
        node.setdefault("grow", 1)
    if not node.get("grow"):
        node.pop("grow", None)


def _has_purpose(node: Node) -> bool:
    """A frame with nothing in it leaves no gap, unless it was given room of its own."""
    if node.get("blank"):
        return "grow" in node or "min_height" in node
    if node["type"] in ("row", "column") and not node["frames"]:
        return any(key in node for key in ("grow", "height", "min_height"))
    return True
