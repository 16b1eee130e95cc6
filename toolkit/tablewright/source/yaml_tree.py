"""Builds YamlMaps and YamlLists straight from the C parser's events.

That is five times quicker than PyYAML's own constructors, keeps every position, and is where
duplicate keys, depth and alias growth are caught.
"""

import re
from pathlib import Path
from typing import Any

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from tablewright.source import limits
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import NOTE, YamlList, YamlMap
from tablewright.source.yaml_errors import QUOTE_HINT

_KEYED_BY_ID = frozenset({"paragraphs", "places", "portals", "fields"})
_PROSE_KEYS = frozenset({"text", "flavor"})
_TIGHT_COMMENT = re.compile(r"[ \t]+#(\S)")
_COLOUR = re.compile(r"[ \t]+(#(?:[0-9a-f]{3,4}){1,2})(?:\s*$|\s+#)", re.IGNORECASE)
_MERGED_UNCOUNTED = 200_000


def too_deep(where: Location) -> limits.LimitError:
    message = f"The nesting here is past the limit of {limits.NESTING} levels."
    return limits.LimitError(message, where, "Look for brackets that are opened and never closed.")


class TreeBuilder:
    def __init__(self, text: str, path: Path, report: Report, merges: bool = True) -> None:
        self._text, self._merges, self._keys_merged = text, merges, 0
        self._next: Any = yaml.CBaseLoader(text).get_event
        self._lines = re.split("[\n\x85\u2028\u2029]", text)
        self._has_tight_comments = re.search(r"[ \t]#\S", text) is not None
        self._has_notes = NOTE in text
        self._path = path
        self._report = report
        # By name: the node, how many nodes it stands for, and how deep it goes.
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        # Anchors on text that no alias has used, which may be the text's own first word.
        self._idle_anchors: dict[tuple[str, int], Location] = {}
        self._anchored_at: dict[str, int] = {}
        self._written = 0
        self._aliased = 0
        self._deepest = 0

    def documents(self) -> list[tuple[Any, Location]]:
        found = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                where = self._locate(event)
                found.append((self._node(event, where, "", 1), where))
        if self._written + self._aliased > limits.ALIAS_GROWTH * max(self._written, 1):
            raise limits.LimitError(
                f"Aliases make this file more than {limits.ALIAS_GROWTH} times as large as it is "
                "written, which is the limit.",
                Location(self._path),
                "Use fewer aliases within aliases. Cards can share values with `like`.",
            )
        for (anchor, _), where in self._idle_anchors.items():
            message = f"YAML takes &{anchor} for a label, so it is left out of this text."
            hint = f"{QUOTE_HINT} If it is a label, nothing uses it, so remove it."
            self._report.warning("yaml", message, where, hint=hint)
        return found

    def _node(self, event: Any, where: Location, parent_key: str, depth: int) -> Any:
        kind = type(event)
        if kind is AliasEvent:
            return self._alias(event, depth)
        before = self._written + self._aliased
        deepest, self._deepest = self._deepest, depth
        self._written += 1
        self._refuse_depth(depth, event)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:str"):
            message = "YAML takes a value that starts with ! for a tag, and packs have no tags."
            self._report.error("yaml", message, self._locate(event), hint=QUOTE_HINT)
        node: Any
        if kind is ScalarEvent:
            node = event.value if event.value or event.style else None
        elif kind is MappingStartEvent:
            node = self._mapping(where, parent_key, depth, event.flow_style)
        else:
            node = YamlList(where)
            while type(item := self._next()) is not SequenceEndEvent:
                item_at = self._locate(item)
                node.put(self._node(item, item_at, "", depth + 1), item_at)
        if event.anchor:
            size = self._written + self._aliased - before
            self._anchors[event.anchor] = (node, size, self._deepest - depth)
            self._anchored_at[event.anchor] = (start := event.start_mark).index
            if kind is ScalarEvent and not (event.style or event.value.isdecimal()):
                at = Location(self._path, start.line + 1, start.column + 1, len(event.anchor) + 1)
                self._idle_anchors[event.anchor, start.index] = at
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            problem = "found undefined alias"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        node, size, height = self._anchors[event.anchor]
        self._idle_anchors.pop((event.anchor, self._anchored_at[event.anchor]), None)
        self._written += 1
        self._aliased += size - 1
        self._deepest = max(self._deepest, depth + height)
        self._refuse_depth(depth + height, event)
        return node

    def _refuse_depth(self, depth: int, event: Any) -> None:
        if depth > limits.NESTING:
            raise too_deep(self._locate(event))

    def _mapping(self, where: Location, parent_key: str, depth: int, flow: bool) -> YamlMap:
        node, path, previous = YamlMap(where), self._path, ""
        merged: list[Any] = []
        while type(key_event := self._next()) is not MappingEndEvent:
            key, event = self._key(key_event, depth), self._next()
            key_line, key_column = key_event.start_mark.line + 1, key_event.start_mark.column + 1
            value: Any
            if type(event) is ScalarEvent and event.value and not (event.anchor or event.tag):
                self._written += 1
                value = event.value
            else:
                key_at = Location(path, key_line, key_column, len(key))
                value = self._node(event, key_at, key, depth + 1)
                if value is None and flow and self._split_at_comma(node, previous, key_event):
                    continue
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
            elif key in node:
                key_at = Location(path, key_line, key_column, len(key))
                self._duplicate(node, key, key_at, value, depth == 2 or parent_key in _KEYED_BY_ID)
            else:
                node[key] = value
                node.spots[key] = (path, key_line, key_column, *self._extent(event))
                if self._has_tight_comments and type(event) is ScalarEvent and not event.style:
                    self._warn_of_cut_text(key, event)
            previous = key
        if self._has_notes and not flow:
            node.notes = {key: note for key in node if (note := self._note(node.key_at(key)))}
        self._merge(node, merged)
        return node

    def _note(self, key: Location) -> str:
        opening, top = " " * (key.column - 1) + NOTE, key.line - 1
        while top and self._lines[top - 1].startswith(opening):
            top -= 1
        return " ".join(line[len(opening) :].strip() for line in self._lines[top : key.line - 1])

    def _key(self, event: Any, depth: int) -> str:
        if type(event) is ScalarEvent and not (event.anchor or event.tag):
            self._written += 1
            return str(event.value)
        key = self._node(event, self._locate(event), "", depth + 1)
        if not isinstance(key, str):
            problem = "found a key that is not text"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        return key

    def _merge(self, node: YamlMap, sources: list[Any]) -> None:
        for source in sources:
            if not isinstance(source, YamlMap):
                hint = "Write `<<: *name`, where `&name` marks keys and values."
                self._report.error("yaml", "`<<` needs keys to merge.", node.where, hint=hint)
                continue
            before, self._keys_merged = self._keys_merged, self._keys_merged + len(source)
            if self._merges and before <= _MERGED_UNCOUNTED < self._keys_merged:
                # Merging is the one way that aliases cost time, so first see if they grow too far.
                TreeBuilder(self._text, self._path, Report(), merges=False).documents()
            for key in source if self._merges else ():
                if key not in node:
                    node.take(key, source)

    def _duplicate(self, node: YamlMap, key: str, where: Location, value: Any, is_id: bool) -> None:
        message = f"'{key}' is written twice. The first is on line {node.key_at(key).line}."
        if is_id:
            hint = "Give one of them another id, or remove it."
            self._report.error("duplicate-id", message, where, key, hint=hint)
            return
        self._report.error("yaml", message, where, hint="Join the two, or remove one.")
        if isinstance(value, YamlMap) and isinstance(node[key], YamlMap):
            node[key] = value.merged_with(node[key])

    def _split_at_comma(self, node: YamlMap, previous: str, key_event: Any) -> bool:
        """Report and rejoin `{text: Wait, then run}`, which YAML reads as two keys."""
        end = key_event.end_mark
        if not isinstance(node.get(previous), str) or self._rest(end).lstrip().startswith(":"):
            return False
        self._report.error(
            "yaml",
            f"Inside {{ }} a comma ends the value, so '{previous}' stops short of this.",
            self._locate(key_event),
            hint='Put the whole value in "double quotes", or give each key a line of its own.',
        )
        node[previous] += ", " + key_event.value
        return True

    def _warn_of_cut_text(self, key: str, event: Any) -> None:
        rest = self._rest(event.end_mark)
        comment = _TIGHT_COMMENT.match(rest)
        if comment and (comment[1].isdigit() or key in _PROSE_KEYS or not event.value):
            line, column = event.end_mark.line + 1, event.end_mark.column + comment.end() - 1
            if not event.value and (colour := _COLOUR.match(rest)):
                self._report.error(
                    "yaml",
                    f"YAML takes # for the start of a comment, so '{key}' is left with no colour.",
                    Location(self._path, line, column, len(colour[1])),
                    hint=f'Put it in quotes: `{key}: "{colour[1]}"`.',
                )
                return
            self._report.warning(
                "yaml",
                f"YAML takes # for the start of a comment, so '{key}' loses the rest of the line.",
                Location(self._path, line, column, len(self._lines[line - 1]) - column + 1),
                hint=f"{QUOTE_HINT} If it is a comment, put a space after the #.",
            )

    def _rest(self, mark: Any) -> str:
        line = self._lines[mark.line] if mark.line < len(self._lines) else ""
        return line[mark.column : mark.column + 200]

    def _extent(self, event: Any) -> tuple[int, int, int]:
        """The line, column and width of a scalar's content, as far as its first line goes."""
        start, end = event.start_mark, event.end_mark
        if type(event) is not ScalarEvent or not event.value:
            return start.line + 1, start.column + 1, 0
        if event.style in ("|", ">") and start.line + 1 < len(self._lines):
            content = event.value.lstrip("\n")
            blank_lines = len(event.value) - len(content)
            line = self._lines[min(start.line + 1 + blank_lines, len(self._lines) - 1)]
            indent = len(line) - len(
                content.partition("\n")[0] if event.style == "|" else line.lstrip()
            )
            return start.line + 2, indent + 1, max(len(line) - indent, 1)
        quote = 1 if event.style else 0
        last = end.column - quote if end.line == start.line else len(self._lines[start.line])
        return start.line + 1, start.column + quote + 1, max(last - start.column - quote, 1)

    def _locate(self, event: Any) -> Location:
        line, column, width = self._extent(event)
        return Location(self._path, line, column, width or 1)
