"""Takes one element out of an SVG that has been checked, or makes a stencil of one."""

import io
import re
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement, fromstring, register_namespace, tostring

from PIL import Image

from tablewright.press.svg_checks import REFERENCE, DrawingError
from tablewright.press.typesetter import draw_svg
from tablewright.source.spelling import suggest

_SVG = "{http://www.w3.org/2000/svg}"
_NUMBER = re.compile(r"-?\d*\.?\d+(?:e-?\d+)?")
_HIDDEN = re.compile(r"display\s*:\s*none")
_PAINT = re.compile(r"""\b((?:fill|stroke|stop-color)\s*(?:="|:)\s*)([^;"}]+)""")
_INKS = ({"#000", "#000000", "black"}, {"#fff", "#ffffff", "white"})
# As game-icons.net puts behind each icon.
_BACKGROUND = re.compile(r"M0 0h(\d+)v\1H0z")

register_namespace("", _SVG[1:-1])
register_namespace("xlink", "http://www.w3.org/1999/xlink")


def element_of(drawing: bytes, id_: str) -> bytes:
    """An SVG of just this element: in its own view box if it has one, and otherwise cropped."""
    root = _parsed(drawing)
    by_id = {each.attrib["id"]: each for each in root.iter() if "id" in each.attrib}
    if (wanted := by_id.get(id_)) is None:
        hint = suggest(id_, by_id) or "Give the shape or its group that id, and save it again."
        raise DrawingError(f"has no element with the id '{id_}'", hint)
    if wanted is root:
        return drawing
    if wanted.tag != f"{_SVG}view":
        _isolate(root, wanted, by_id)
    box = _view_box(wanted) if "viewBox" in wanted.attrib else None
    if box and wanted.tag != f"{_SVG}view":
        wanted.attrib |= dict(zip(("x", "y", "width", "height"), map(str, box), strict=True))
        wanted.tag = f"{_SVG}svg"
    _set_view(root, box or _inked_box(root))
    return tostring(root, "unicode").encode()


def as_stencil(drawing: bytes) -> bytes:
    """One that is all black or all white, its background apart, takes the colour of the text."""
    root = _parsed(drawing)
    if len(root) > 1 and _BACKGROUND.fullmatch(root[0].get("d", "")):
        root.remove(root[0])
    paints = {paint.strip().lower() for _, paint in _PAINT.findall(tostring(root, "unicode"))}
    paints -= {"none", "currentcolor"}
    if not any(paints <= ink for ink in _INKS):
        return drawing
    root.attrib.setdefault("fill", "currentColor")
    return _PAINT.sub(
        lambda found: found[0] if found[2].strip() == "none" else f"{found[1]}currentColor",
        tostring(root, "unicode"),
    ).encode()


def _parsed(drawing: bytes) -> Element:
    root = fromstring(drawing.decode())
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = _SVG + element.tag
    return root


def _isolate(root: Element, wanted: Element, by_id: dict[str, Element]) -> None:
    """It keeps the groups that hold it, for their styles and places, and all that it refers to."""
    parents = {child: parent for parent in root.iter() for child in parent}
    lineage = [wanted]
    while lineage[-1] is not root:
        lineage.append(parents[lineage[-1]])
    needed = list(root.iter(f"{_SVG}style"))
    for child, parent in pairwise(lineage):
        parent[:] = [child]
    for element in lineage:
        element.attrib.pop("display", None)
        if "style" in element.attrib:
            element.set("style", _HIDDEN.sub("", element.attrib["style"]))
        is_own_box = element is wanted and "viewBox" in wanted.attrib
        if element.tag in (f"{_SVG}defs", f"{_SVG}symbol") and not is_own_box:
            element.tag = f"{_SVG}g"
        if "viewBox" in wanted.attrib:
            element.attrib.pop("transform", None)
    held, unread = set(root.iter()), [root, *needed]
    while unread:
        for target in filter(None, map(by_id.get, _references(unread.pop()))):
            if target not in held:
                held.update(target.iter())
                needed.append(target)
                unread.append(target)
    SubElement(root, f"{_SVG}defs").extend(needed)


def _references(holder: Element) -> Iterator[str]:
    for element in holder.iter():
        yield from REFERENCE.findall(element.text or "")
        for key, value in element.attrib.items():
            yield from [value.strip()[1:]] if key.endswith("href") else REFERENCE.findall(value)


def _view_box(element: Element) -> list[float] | None:
    size = f"0 0 {element.get('width')} {element.get('height')}"
    box = [float(number) for number in _NUMBER.findall(element.get("viewBox", size))]
    return box if len(box) == 4 and min(box[2:]) > 0 else None


def _set_view(root: Element, box: list[float]) -> None:
    left, top, width, height = (f"{number:.6g}" for number in box)
    root.attrib |= {"viewBox": f"{left} {top} {width} {height}", "width": width, "height": height}


def _inked_box(root: Element) -> list[float]:
    """The second look, from close by, is what makes it exact for a small part of a large sheet."""
    box = _view_box(root) or [0.0, 0.0, 1000.0, 1000.0]
    for _ in range(2):
        _set_view(root, box)
        try:
            drawn = Image.open(io.BytesIO(draw_svg(tostring(root, "unicode"))))
        except RuntimeError:
            raise DrawingError("is not an SVG that can be drawn", "Save it again.") from None
        if not (inked := drawn.getbbox()):
            hint = "Name a shape, a group or a symbol that lies on the page."
            raise DrawingError("shows nothing", hint)
        left, top, right, bottom = inked
        across, down = box[2] / drawn.width, box[3] / drawn.height
        box = [box[0] + left * across, box[1] + top * down]
        box += [(right - left) * across, (bottom - top) * down]
    return box
