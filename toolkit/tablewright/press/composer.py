"""Fills in a layout for one card, as the plain data that the Typst program draws."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tablewright.pack.model import Card, Pack
from tablewright.press.cuts import RECTANGLE
from tablewright.press.frame import Filled, Frame, FrameTemplate, Node, Values
from tablewright.press.frame_keys import DEFAULT_STYLE, POLYGONS, STYLE_KEYS
from tablewright.press.frames import FRAME_TYPES, KEYS
from tablewright.press.frames.repeat import Expansion
from tablewright.press.icons import Icon
from tablewright.press.keywords import Keywords
from tablewright.press.layouts import Layout
from tablewright.press.scratch_dir import PictureCopy, ScratchDir
from tablewright.source.findings import Finding, Location
from tablewright.text.glossary import unspoken

_FOR_TYPST = frozenset(name for name, key in KEYS.items() if key.for_typst) - STYLE_KEYS.keys()


@dataclass(slots=True)
class Composer:
    """One face of one card."""

    pack: Pack
    scratch: ScratchDir
    icons: Mapping[str, Icon]
    keywords: Keywords
    card: Card
    layout: Layout
    #: Nodes refer to their frames by position in this list.
    frames: list[Frame] = field(default_factory=list)
    #: Its pictures as (path, where it is named), by the position of their frames.
    pictures: dict[int, tuple[Path, Location]] = field(default_factory=dict)
    #: Those that could not be read, likewise.
    damaged: list[tuple[Path, Location]] = field(default_factory=list)
    copies: list[PictureCopy] = field(default_factory=list)
    characters: set[str] = field(default_factory=set)
    warnings: list[Finding] = field(default_factory=list)
    _expansion: Expansion = field(init=False)

    def __post_init__(self) -> None:
        self._expansion = Expansion(self.pack.rules.glossary)

    def compose(self, values: Values) -> Node:
        node = self._node(self.layout.card, values, DEFAULT_STYLE, "card") or {}
        if self.layout.cut != RECTANGLE:
            node["cut"] = self.layout.cut
        return node | {"width": self.layout.size[0], "height": self.layout.size[1]}

    def inner_nodes(self, holder: Filled) -> list[Node]:
        present = self._expansion.present(holder.frame.frames, holder.values)
        nodes = (self._node(frame, its, holder.style, holder.frame.type) for frame, its in present)
        return [node for node in nodes if node]

    def warn(self, frame: Frame, message: str, hint: str) -> None:
        """Of a style that cannot take effect."""
        self.warnings.append(Finding("style-ignored", "warning", message, frame.where, (), hint))

    def _node(self, frame: Frame, values: Values, outer: Values, holder: str) -> Node | None:
        given = frame.fixed | {
            key: self._name(template, values) for key, template in frame.varying.items()
        }
        settings = {key: value for key, value in given.items() if value is not None}
        style = {key: settings.get(key, value) for key, value in outer.items()}
        node = {key: value for key, value in settings.items() if key in _FOR_TYPST}
        style["opacity"] = opacity = outer["opacity"] * settings.get("opacity", 1)
        if opacity < 1:
            node["opacity"] = opacity
        node |= {"type": frame.type, "frame": len(self.frames), "align": style["align"]}
        self.frames.append(frame)
        if (type_ := FRAME_TYPES.get(frame.type)) and type_.compose:
            content = self._content(frame, values)
            node |= type_.compose(Filled(self, frame, content, settings, style, values))
        _settle_shape(node, style)
        _settle_size(node, holder)
        if "file" in node and _has_effects(node):
            node["has_effects"] = True
            if node.pop("stand_in", None):
                # Typst must then decode the photo itself.
                self.copies[-1] = replace(self.copies[-1], stand_in=None)
        return node if holder == "card" or _has_purpose(node) else None

    def _content(self, frame: Frame, values: Values) -> Any:
        if not frame.content:
            return None
        if KEYS[frame.type].value.translation in ("words", "cells"):
            return frame.content.fill(values)
        name = self.pack.rules.glossary.card_names.get(self.card.id)
        if name and values.get("name") == self.card.name:
            values = {**values, "name": name}
        return self._name(frame.content, values)

    def _name(self, template: FrameTemplate, values: Values) -> Any:
        """A setting, an icon or a file is named by the same words in every language."""
        if self.pack.rules.glossary.words:
            values = {name: unspoken(values.get(name)) for name in template.names}
        return template.fill(values)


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


def _has_effects(picture: Node) -> bool:
    if "points" in picture and picture["type"] == "image":
        return True
    has_shadow = "shadow" in picture and not picture.get("fill")
    return has_shadow or any(key in picture for key in ("mask", "tint", "opacity"))


def _settle_size(node: Node, holder: str) -> None:
    is_badge = node.get("shape") not in (None, "rectangle", "line")
    if node.pop("is_square", False) or is_badge:
        for given, other in (("width", "height"), ("height", "width")):
            if isinstance(node.get(given), float):
                node.setdefault(other, node[given])
    if is_badge and node["type"] == "text":
        node.setdefault("valign", "middle")
    if node.pop("is_picture", False) and ("width" if holder == "row" else "height") not in node:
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
