"""Reads a map, a tileset or a template, from XML or JSON."""

from pathlib import Path
from typing import Any
from xml.parsers import expat

from tablewright.exchange.tiled.entries import LINE, SAVE_AGAIN, Entry, tiled_error
from tablewright.source import limits
from tablewright.source.findings import Location, Report
from tablewright.source.json_reader import parse_json, read_text

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
# The JSON list that each repeated element belongs to.
_LISTS = dict.fromkeys(_LAYER_TYPES, "layers") | {
    "tileset": "tilesets",
    "tile": "tiles",
    "object": "objects",
    "property": "properties",
    "terrain": "terrains",
    "wangset": "wangsets",
    "wangcolor": "colors",
    "wangtile": "wangtiles",
    "chunk": "chunks",
    "item": "value",
}
# Elements that only gather others, and that JSON does without.
_WRAPPERS = ("properties", "terraintypes", "wangsets")


def read_document(path: Path, report: Report, encoding: str | None) -> Entry:
    text = read_text(path, "tiled", report, encoding)
    if text.lstrip().startswith("<"):
        values = _XmlReader(path).read(text)
    elif text.lstrip().startswith(("{", "[")):
        values = parse_json(text, path, "tiled", SAVE_AGAIN)
    else:
        what = "is not in either of Tiled's formats" if text.strip() else "is empty"
        hint = "In Tiled, use File > Save As, and choose TMX or JSON."
        raise tiled_error(f"This file {what}.", Location(path), hint)
    return Entry({"root": values}, Location(path)).child("root")


def path_beside(entry: Entry, key: str) -> Path:
    """A file that an entry names, from the folder of the file that it is in."""
    written = entry.text(key).replace("\\", "/").replace("\0", "")
    # Two slashes would name another computer.
    return entry.where.path.parent / (written.lstrip("/") if written[:2] == "//" else written)


class _XmlReader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._top: dict[str, Any] = {}
        self._open: list[tuple[str, dict[str, Any]]] = []
        self._pieces: list[str] = []
        self._elements = self._tiles = 0
        self._parser = expat.ParserCreate("utf-8")
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._pieces.append
        self._parser.StartDoctypeDeclHandler = self._doctype

    def read(self, text: str) -> dict[str, Any]:
        if text.count("=") > limits.XML_ATTRIBUTES:
            raise self._past(limits.XML_ATTRIBUTES, "attributes")
        start = len(text) - len(text.lstrip())
        try:
            self._parser.Parse(text[start:].encode(errors="replace"), True)
        except expat.ExpatError as error:
            where = Location(
                self._path, error.lineno + text.count("\n", 0, start), error.offset + 1
            )
            cause = expat.ErrorString(error.code).replace("no element found", "it stops part-way")
            raise tiled_error(f"This file's XML is damaged: {cause}.", where) from None
        return self._top

    @property
    def _here(self) -> Location:
        return Location(self._path, self._parser.CurrentLineNumber)

    def _doctype(self, _name: str, _system: str | None, _public: str | None, own: bool) -> None:
        if own:
            message = "This file declares XML entities or rules of its own, which are not read."
            raise tiled_error(message, self._here)

    def _start(self, tag: str, attributes: dict[str, Any]) -> None:
        self._pieces.clear()
        if len(self._open) >= limits.NESTING:
            raise self._past(limits.NESTING, "levels of nesting")
        if not self._open:
            self._top = {**attributes, "type": tag, LINE: self._here.line}
            self._open.append((tag, self._top))
            return
        inside, parent = self._open[-1]
        if inside in ("data", "chunk") and tag == "tile" and len(self._open) > 1:
            self._tiles += 1
            if self._tiles > limits.XML_TILES:
                raise self._past(limits.XML_TILES, "tiles written as XML elements")
            parent["data"].append(attributes.get("gid", "0"))
            self._open.append((tag, {}))
            return
        self._elements += 1
        if self._elements > limits.XML_ELEMENTS:
            raise self._past(limits.XML_ELEMENTS, "XML elements")
        self._open.append((tag, self._attach(tag, attributes, parent)))

    def _attach(self, tag: str, values: dict[str, Any], parent: dict[str, Any]) -> dict[str, Any]:
        """Put an element where JSON has it, and give the entry that its children belong to."""
        if tag in _WRAPPERS:
            return parent
        if tag == "data":
            parent.update(values, data=[])
            return {"data": parent["data"], "chunks": parent.setdefault("chunks", [])}
        if tag == "chunk":
            values["data"] = []
        values[LINE] = self._parser.CurrentLineNumber
        if tag in _LAYER_TYPES:
            values["type"] = _LAYER_TYPES[tag]
        if tag in _LISTS:
            if not isinstance(parent.get(_LISTS[tag]), list):
                parent[_LISTS[tag]] = []
            parent[_LISTS[tag]].append(values)
        elif tag == "image":
            parent.update(image=values.get("source"), transparentcolor=values.get("trans"))
            parent.update(imagewidth=values.get("width"), imageheight=values.get("height"))
        elif tag in ("polygon", "polyline"):
            parent[tag] = values.get("points", "")
        else:
            parent[tag] = values
        return values

    def _end(self, tag: str) -> None:
        _, values = self._open.pop()
        if tag == "data" and self._open and not values["data"]:
            self._open[-1][1]["data"] = "".join(self._pieces)
        elif tag == "chunk" and not values.get("data"):
            values["data"] = "".join(self._pieces)
        elif tag in ("property", "item"):
            values.setdefault("value", "".join(self._pieces))

    def _past(self, most: int, what: str) -> limits.LimitError:
        hint = "Set the map's Tile Layer Format to CSV or Base64 in Tiled, or split the map."
        message = f"This file is past the limit of {most:,} {what}."
        return limits.LimitError(message, self._here, hint)
