"""Changing many entries of an author's YAML file in one pass, as an import does."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from tablewright.exchange.yaml_text import Splice, YamlText
from tablewright.exchange.yaml_writing import DEFINITIONS, Value, block_lines, inline
from tablewright.source.decoding import encode_like

#: New values by key. None removes an entry, and a mapping changes entries inside one.
Changes = Mapping[str, "Value | Changes | None"]

_AFTER_FLOW_ENTRY = re.compile(r"\s*,[ \t]*|")


class YamlFile(YamlText):
    """A file's text, and its data with every scalar as text."""

    def __init__(self, path: Path, text: str, saved: bytes = b"") -> None:
        super().__init__(path, text)
        self._saved = saved
        data = _plain(self.compose(self.text))
        self.data: dict[str, Any] = data if isinstance(data, dict) else {}

    def changed(self, changes: Changes) -> bytes:
        """The new content. It is read back, so that a slip here can never spoil a file."""
        self._edits: list[Splice] = []
        if isinstance(self.root, yaml.MappingNode):
            self._change_mapping(self.root, changes, 0)
        else:
            self._insert(len(self.text), _applied({}, changes), "", 0)
        text = self.spliced(self._edits)
        if _essence(YamlFile(self.path, text).data) != _essence(_applied(self.data, changes)):
            raise self.cannot_edit()
        return encode_like(text, self._saved, self.path)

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
            start = self.offset(node.start_mark) + 1
            self._edits.append((start, start, inline(added)[1:-1] + ", " * (inline(added) != "{}")))
        elif added:
            indent = " " * node.value[0][0].start_mark.column
            self._insert(self.block_end(node), added, indent, depth)

    def _insert(self, offset: int, entries: Mapping[str, Value], indent: str, depth: int) -> None:
        lines = block_lines(entries, DEFINITIONS, indent, depth)
        gap = "\n" if depth in DEFINITIONS.spaced and offset else ""
        self._edits.append((offset, offset, gap + "\n".join(lines) + "\n"))

    def _replace(self, key: yaml.Node, old: yaml.Node, new: dict[str, Value], flow: bool) -> None:
        """Write the one entry in `new`, if it has one, in place of an old one."""
        start, end = self.offset(key.start_mark), self.end(old)
        if flow:
            after = _AFTER_FLOW_ENTRY.match(self.text, end)
            self._edits.append((start, end if new or not after else after.end(), inline(new)[1:-1]))
            return
        indent = " " * key.start_mark.column
        start, line_end = start - len(indent), self.line_end(end)
        comment = self.text[end:line_end].rstrip()
        lines = list(block_lines(new, DEFINITIONS, indent, len(indent) // 2))
        if lines:
            lines[0] += comment
        elif comment:
            lines = [indent + comment.lstrip()]
        if not new and isinstance(old, yaml.MappingNode) and not old.flow_style:
            # A whole definition goes with the comments inside it, and the gap above it.
            lines, line_end = [], self.block_end(old)
            start -= self.text[start - 2 : start] == "\n\n"
        self._edits.append((start, line_end, "".join(line + "\n" for line in lines)))

    def _remove_comment(self, node: yaml.MappingNode, name: str) -> None:
        if node.flow_style:
            return
        start = self.line_starts[node.start_mark.line]
        pattern = re.compile(rf"^ {{{node.start_mark.column}}}{re.escape(name)}: .*\n", re.M)
        if found := pattern.search(self.text, start, self.block_end(node)):
            self._edits.append((*found.span(), ""))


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
