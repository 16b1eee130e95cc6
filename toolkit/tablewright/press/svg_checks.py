"""Refuses an SVG that would reach outside itself, or that would take too much to draw."""

import base64
import io
import re
from collections import defaultdict
from dataclasses import dataclass, field
from urllib.parse import unquote_to_bytes
from xml.parsers import expat

from PIL import Image

from tablewright.source import limits

REFERENCE = re.compile(r"""url\(\s*['"]?#([^\s'")]+)""")
_EMBEDDED = ("PNG", "JPEG", "GIF", "WEBP")
_MOST_OCTAVES = 16
_AS_PNG = "Save it as a PNG, or simplify it."
_EMBED = "Save the SVG with its pictures embedded, as PNG or JPEG."


class DrawingError(Exception):
    """Its arguments are a message that follows the drawing's name, and a hint."""


@dataclass(slots=True, eq=False)
class _Element:
    #: Its tag, id and classes, by which a style sheet may pick it.
    names: list[str]
    #: A long path weighs as much as many shapes.
    weight: int
    references: list[str]
    children: list["_Element"] = field(default_factory=list)


def check_svg(content: bytes) -> None:
    _Survey().check(content)


class _Survey:
    def __init__(self) -> None:
        self._open = [_Element([], 0, [])]
        self._by_id: dict[str, list[_Element]] = defaultdict(list)
        self._style: list[str] = []
        self._styled: dict[str, set[str]] = defaultdict(set)
        self._weights: dict[_Element, int] = {}
        self._elements = self._pixels = self._visits = 0

    def check(self, content: bytes) -> None:
        parser = expat.ParserCreate("utf-8")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.CharacterDataHandler = self._text
        try:
            parser.Parse(content, True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise DrawingError(f"is not a sound SVG ({error})", _AS_PNG) from None
        for rule in "".join(self._style).split("}"):
            selector, _, declarations = rule.partition("{")
            if references := set(REFERENCE.findall(declarations)):
                for choice in selector.split(","):
                    names = re.findall(r"[\w-]+", choice)
                    picks_by_name = names and not re.search(r"[*\[:]", choice)
                    self._styled[names[-1] if picks_by_name else "*"] |= references
        self._weigh(self._open[0], 0)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        self._elements += 1
        if self._elements > limits.SVG_SHAPES:
            raise _too_many_shapes()
        if len(self._open) > limits.NESTING:
            raise _too_deep()
        if tag == "feTurbulence" and _is_past(attributes.get("numOctaves", "1"), _MOST_OCTAVES):
            raise DrawingError(f"is past the limit of {_MOST_OCTAVES} octaves of noise", _AS_PNG)
        references: list[str] = []
        for key, value in attributes.items():
            if not key.endswith("href"):
                references += REFERENCE.findall(value)
            elif value.strip().startswith("#") and tag != "a":
                references.append(value.strip()[1:])
            elif tag in ("image", "feImage"):
                self._check_picture(value.strip())
        names = [tag, attributes.get("id", ""), *attributes.get("class", "").split(), "*"]
        outline = attributes.get("d") or attributes.get("points", "")
        element = _Element(names, 1 + len(outline) // 200, references)
        self._by_id[attributes.get("id", "")].append(element)
        self._open[-1].children.append(element)
        self._open.append(element)

    def _text(self, text: str) -> None:
        if self._open[-1].names[:1] == ["style"]:
            self._style.append(text)

    def _check_picture(self, target: str) -> None:
        if not target.startswith("data:"):
            raise DrawingError(f"links to another file, '{target[:80]}'", _EMBED)
        header, _, written = target.partition(",")
        try:
            data = unquote_to_bytes(written)
            data = base64.b64decode(data + b"==") if header.endswith("base64") else data
            with Image.open(io.BytesIO(data), formats=_EMBEDDED) as picture:
                self._pixels += picture.width * picture.height
                if self._pixels <= limits.PIXELS:
                    picture.load()
        except Image.DecompressionBombError:
            self._pixels = limits.PIXELS + 1
        except (OSError, ValueError, SyntaxError, EOFError):
            raise DrawingError("holds a picture that is damaged, or an SVG", _EMBED) from None
        if self._pixels > limits.PIXELS:
            message = f"holds pictures past the limit of {limits.PIXELS // 10**6} million pixels"
            raise DrawingError(message, _AS_PNG)

    def _weigh(self, element: _Element, depth: int) -> int:
        """How many shapes it comes to, once every copy, pattern and mask is drawn."""
        self._visits += 1
        if self._visits > 10 * limits.SVG_SHAPES:
            raise _too_many_shapes()
        if element not in self._weights:
            if depth > 2 * limits.NESTING:
                raise _too_deep()
            self._weights[element] = 1  # What refers to itself is drawn once.
            styled = (id_ for name in element.names for id_ in self._styled.get(name, ()))
            weight = element.weight + sum(self._weigh(one, depth + 1) for one in element.children)
            for id_ in (*element.references, *styled):
                self._visits += 1
                for target in self._by_id.get(id_, ()):
                    drawn = self._weigh(target, depth + 1)
                    # However many shapes it fills, a gradient is cheap.
                    weight += 0 if target.names[0].endswith("Gradient") else drawn
            if weight > limits.SVG_SHAPES:
                raise _too_many_shapes()
            self._weights[element] = weight
        return self._weights[element]


def _is_past(written: str, most: int) -> bool:
    try:
        return float(written) > most
    except ValueError:
        return False


def _too_many_shapes() -> DrawingError:
    return DrawingError(
        f"is past the limit of {limits.SVG_SHAPES:,} shapes, copies included", _AS_PNG
    )


def _too_deep() -> DrawingError:
    return DrawingError(f"is nested past the limit of {limits.NESTING} levels", _AS_PNG)
