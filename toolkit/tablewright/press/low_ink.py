"""Redraws a face for a draft: outlines for fills, dark words on white, and faded pictures."""

from collections.abc import Callable
from typing import Any

from tablewright.press.frame import Node

_INK, _FAINT_LINE, _PAPER = "#1d1f24", "#a4a8b0", "#ffffff"
_PALE = 0.5
_LARGEST_PIP_MM = 12


def spare_ink(face: Node, repaint: Callable[[str, Callable[[str], str]], str]) -> Node:
    """`repaint` gives the file of an icon whose colour has been put through a function."""

    def words(run: Any) -> Any:
        if isinstance(run, dict) and "icon" in run:
            return {"icon": repaint(run["icon"], _legible)}
        if isinstance(run, dict) and "runs" in run:
            color = {"color": _legible(run["color"])} if "color" in run else {}
            return run | color | {"runs": [words(inner) for inner in run["runs"]]}
        return run

    def spare(original: Node) -> Node:
        node = {key: value for key, value in original.items() if key not in ("shadow", "outline")}
        if "stroke" in node:
            node["stroke"] = _as_line(node["stroke"])
            node["stroke_width"] = min(node.get("stroke_width", 0.3), 0.3)
        if node.get("fill"):
            _hollow(node)
        if "color" in node:
            node["color"] = _legible(node["color"])
        if "blocks" in node:
            node["blocks"] = list(map(words, node["blocks"]))
        elif node["type"] == "icon":
            node["file"] = repaint(node["file"], _legible)
        elif "file" in node:
            node["faded"] = True
        if "frames" in node:
            node["frames"] = [spare(child) for child in node["frames"]]
        return node

    return spare(face | {"fill": None})


def _hollow(node: Node) -> None:
    """A fill still hides what lies under it, and its colour lives on in its outline."""
    color = node["fill"][0]
    if _channels(color)[3] < 0.5:
        node["fill"] = None
        return
    sides = [node.get("width"), node.get("height")]
    is_small = all(isinstance(side, float) and side <= _LARGEST_PIP_MM for side in sides)
    # A filled pip must not come to look like an empty one.
    node["fill"] = [_tint(color) if is_small and node["type"] == "shape" else _PAPER]
    if "stroke" not in node:
        node |= {"stroke": _as_line(color), "stroke_width": 0.2}


def _channels(color: str) -> list[float]:
    digits = color[1:] if len(color) > 5 else "".join(digit * 2 for digit in color[1:])
    return [level / 255 for level in bytes.fromhex(digits.ljust(8, "f"))]


def _lightness(color: str) -> float:
    red, green, blue, _ = _channels(color)
    return 0.3 * red + 0.59 * green + 0.11 * blue


def is_pale(color: str) -> bool:
    return _lightness(color) > _PALE


def _legible(color: str) -> str:
    return _INK if is_pale(color) else color


def _as_line(color: str) -> str:
    return _FAINT_LINE if _lightness(color) > 0.8 else color


def _tint(color: str) -> str:
    return "#" + bytes(round(255 - (1 - level) * 90) for level in _channels(color)[:3]).hex()
