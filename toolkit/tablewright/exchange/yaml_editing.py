"""Changing entries in an author's YAML file, and leaving every other character as it is."""

import codecs
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from tablewright.exchange.yaml_writing import DEFINITIONS, Value, block_lines, inline
from tablewright.source.findings import Finding, InputError, Location

#: New values by key. None removes an entry, and a mapping changes entries inside one.
Changes = Mapping[str, "Value | Changes | None"]

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_AFTER_FLOW_ENTRY = re.compile(r"\s*,[ \t]*|")


class YamlFile:
    """A file's text, and its data with every scalar as text."""

    def __init__(self, path: Path, text: str, saved: bytes = b"") -> None:
        self.path = path
        self._saved = saved
        self._text = text if text.endswith("\n") or not text else text + "\n"
        self._line_starts = [0, *(found.end() for found in _LINE_BREAK.finditer(self._text))]
        self._edits: list[tuple[int, int, str]] = []
        try:
            self._root = yaml.compose(self._text, yaml.CBaseLoader)
        except yaml.YAMLError:
            raise self._cannot_edit() from None
        data = _plain(self._root)
        self.data: dict[str, Any] = data if isinstance(data, dict) else {}

    def changed(self, changes: Changes) -> bytes:
        """The new content. It is read back, so that a slip here can never spoil a file."""
        self._edits = []
        if isinstance(self._root, yaml.MappingNode):
            self._change_mapping(self._root, changes, 0)
        else:
            self._insert(len(self._text), _applied({}, changes), "", 0)
        pieces, position = [], 0
        for start, end, replacement in sorted(self._edits, key=lambda edit: edit[:2]):
            pieces += [self._text[position:start], replacement]
            position = max(position, end)
        text = "".join([*pieces, self._text[position:]])
        if _essence(YamlFile(self.path, text).data) != _essence(_applied(self.data, changes)):
            raise self._cannot_edit()
        mark = codecs.BOM_UTF8 if self._saved.startswith(codecs.BOM_UTF8) else b""
        return mark + (text.replace("\n", "\r\n") if b"\r\n" in self._saved else text).encode()

    def _cannot_edit(self) -> InputError:
        message = "This file cannot be updated safely as it is written, so nothing was changed."
        hint = "Write the imported cards without anchors (& and *), in one YAML document."
        return InputError(Finding("yaml", "error", message, Location(self.path), (), hint))

    def _change_mapping(self, node: yaml.MappingNode, changes: Changes, depth: int) -> None:
        entries = {key.value: (key, value) for key, value in node.value}
        added: dict[str, Value] = {}
        for name, change in changes.items():
            if name.startswith("# "):
                self._remove_comment(node, name)
            if name not in entries:
                added |= _applied({}, {name: change})
                continue
            key, value = entries[name]
            if isinstance(change, Mapping) and isinstance(value, yaml.MappingNode) and value.value:
                self._change_mapping(value, change, depth + 1)
            else:
                self._replace(key, value, _applied({}, {name: change}), bool(node.flow_style))
        if added and node.flow_style:
            start = self._offset(node.start_mark) + 1
            self._edits.append((start, start, inline(added)[1:-1] + ", " * (inline(added) != "{}")))
        elif added:
            indent = " " * node.value[0][0].start_mark.column
            self._insert(self._block_end(node), added, indent, depth)

    def _insert(self, offset: int, entries: Mapping[str, Value], indent: str, depth: int) -> None:
        lines = block_lines(entries, DEFINITIONS, indent, depth)
        gap = "\n" if depth in DEFINITIONS.spaced and offset else ""
        self._edits.append((offset, offset, gap + "\n".join(lines) + "\n"))

    def _replace(self, key: yaml.Node, old: yaml.Node, new: dict[str, Value], flow: bool) -> None:
        """Write the one entry in `new`, if it has one, in place of an old one."""
        start, end = self._offset(key.start_mark), self._end(old)
        if flow:
            after = _AFTER_FLOW_ENTRY.match(self._text, end)
            self._edits.append((start, end if new or not after else after.end(), inline(new)[1:-1]))
            return
        indent = " " * key.start_mark.column
        start, line_end = start - len(indent), self._line_end(end)
        comment = self._text[end:line_end].rstrip()
        lines = list(block_lines(new, DEFINITIONS, indent, len(indent) // 2))
        if lines:
            lines[0] += comment
        elif comment:
            lines = [indent + comment.lstrip()]
        if not new and isinstance(old, yaml.MappingNode) and not old.flow_style:
            # A whole definition goes with the comments inside it, and the gap above it.
            lines, line_end = [], self._block_end(old)
            start -= self._text[start - 2 : start] == "\n\n"
        self._edits.append((start, line_end, "".join(line + "\n" for line in lines)))

    def _remove_comment(self, node: yaml.MappingNode, name: str) -> None:
        if node.flow_style:
            return
        start = self._line_starts[node.start_mark.line]
        pattern = re.compile(rf"^ {{{node.start_mark.column}}}{re.escape(name)}: .*\n", re.M)
        if found := pattern.search(self._text, start, self._block_end(node)):
            self._edits.append((*found.span(), ""))

    def _offset(self, mark: Any) -> int:
        return int(self._line_starts[min(mark.line, len(self._line_starts) - 1)] + mark.column)

    def _end(self, node: yaml.Node) -> int:
        """Just past a value's last character. The parser's own mark is at the next entry."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        end = self._offset(node.end_mark)
        while self._text[end - 1] in " \n":
            end -= 1
        return end

    def _line_end(self, offset: int) -> int:
        return self._text.index("\n", offset) + 1

    def _block_end(self, node: yaml.MappingNode) -> int:
        """Past a block mapping's last line, and the comments that are indented as part of it."""
        end = self._line_end(self._end(node))
        comment = re.compile(rf"\n* {{{node.value[0][0].start_mark.column},}}#.*\n")
        while found := comment.match(self._text, end):
            end = found.end()
        return end


def _plain(node: yaml.Node | None) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): _plain(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item) for item in node.value]
    return node.value if node else ""


def _applied(data: Mapping[str, Any], changes: Changes) -> dict[str, Any]:
    result = dict(data)
    for name, change in changes.items():
        if change is None:
            result.pop(name, None)
        elif isinstance(change, Mapping):
            old = result.get(name)
            result[name] = _applied(old if isinstance(old, dict) else {}, change)
        else:
            result[name] = change
    return result


def _essence(data: Any) -> Any:
    """Data without its comments, and with an empty mapping the same as a blank."""
    if not isinstance(data, dict):
        return data
    return {name: _essence(value) for name, value in data.items() if name[:2] != "# "} or ""
