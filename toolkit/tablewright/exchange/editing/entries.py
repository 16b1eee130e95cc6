"""The splices that rewrite, insert, remove, move or rename one entry of a list or a mapping."""

import re
from typing import Any, NamedTuple

import yaml

from tablewright.exchange.editing.edits import KeyPath
from tablewright.exchange.yaml_text import Splice, YamlText
from tablewright.exchange.yaml_writing import ANY, block_lines, inline, item_lines, scalar_lines
from tablewright.source.nodes import NOTE

_WIDTH = 100
_BETWEEN_ITEMS = re.compile(r"(?:\s|#.*|&\S+)*")
_BLOCK_HEADER = re.compile(r"[|>][-+\d]*")
_COMMA = re.compile(r"\s*,[ \t]*(?:\n *)?")


class Entry(NamedTuple):
    #: Where its key or its dash is.
    start: int
    key: yaml.Node | None
    value: yaml.Node


class Collection:
    """A list or a mapping that has entries, as it is written."""

    def __init__(self, source: YamlText, node: yaml.CollectionNode) -> None:
        self._source, self._text = source, source.text
        self.is_flow = bool(node.flow_style)
        self.entries: list[Entry] = []
        position = source.offset(node.start_mark)
        for item in node.value:
            key, value = item if isinstance(node, yaml.MappingNode) else (None, item)
            if key or self.is_flow:
                start = source.offset((key or value).start_mark)
            else:
                gap = _BETWEEN_ITEMS.match(self._text, position)
                start, position = gap.end() if gap else position, source.end(value)
            self.entries.append(Entry(start, key, value))
        first = self.entries[0].start
        # A list in brackets may hold one key and its value with no braces, as in `[gain: 1]`.
        self._lacks_braces = self.is_flow and first == source.offset(node.start_mark)
        self._indent = " " * (first - source.line_start(first))

    @classmethod
    def at(cls, source: YamlText, path: KeyPath) -> "Collection | None":
        node = node_at(source, path)
        return cls(source, node) if isinstance(node, yaml.CollectionNode) and node.value else None

    def find(self, key: str | int) -> int | None:
        if isinstance(key, int):
            return key
        names = [entry.key.value if entry.key else None for entry in self.entries]
        return names.index(key) if key in names else None

    def rewrite(self, index: int, value: Any) -> list[Splice]:
        start, key, old = self.entries[index]
        name = key.value if key else None
        begin, end = self._source.offset(old.start_mark), self._source.end(old)
        if self.is_flow:
            if begin < end:
                return [(begin, end, inline(value, True))]
            return [(start, end, _inline_entry(name, value))]
        head = self._text[start : self._source.offset(key.end_mark)] + ":" if key else "-"
        line_end = self._source.line_end(end) - 1
        style = getattr(old, "style", None)
        if isinstance(value, str):
            lines = scalar_lines(self._indent + head, value, self._indent + "  ", style == ">")
        else:
            lines = self._lines(name, value, is_brief=_is_filled_flow(old))
        # What follows a value on its first line is a comment, and stays there.
        header = _BLOCK_HEADER.match(self._text, begin) if style in ("|", ">") else None
        is_block = isinstance(old, yaml.CollectionNode) and not old.flow_style
        after = header.end() if header else start + len(head) if is_block and key else end
        comment = self._text[after : self._source.line_end(after) - 1]
        lines[0] += comment if comment.lstrip().startswith("#") else ""
        written = "\n".join(lines).lstrip(" ")
        if len(lines) == 1 and begin < end and not (header or is_block) and value is not None:
            # The spaces that line a value up with its neighbours stay too.
            return [(begin, line_end, written[len(head) :].lstrip(" "))]
        return [(start, line_end, written)]

    def insert(self, index: int, key: str | None, value: Any, is_spaced: bool) -> list[Splice]:
        """`is_spaced` is whether to leave a blank line, where the neighbours give no example."""
        is_last = index == len(self.entries)
        neighbour = self.entries[min(index, len(self.entries) - 1)]
        if self.is_flow:
            is_stacked = self._begins_line(neighbour.start)
            column = neighbour.start - self._source.line_start(neighbour.start)
            comma = ",\n" + " " * column if is_stacked else ", "
            written, end = _inline_entry(key, value), self._source.end(neighbour.value)
            if self._lacks_braces:
                return [(neighbour.start, neighbour.start, "{"), (end, end, f", {written}}}")]
            if is_last:
                return [(end, end, comma + written)]
            return [(neighbour.start, neighbour.start, written + comma)]
        is_brief = all(_is_filled_flow(entry.value) for entry in self.entries[-2:])
        written = "\n".join(self._lines(key, value, is_brief)) + "\n"
        if len(self.entries) > 1:
            is_spaced = self._text.endswith("\n\n", 0, self._top(len(self.entries) - 1))
        gap = "\n" if is_spaced else ""
        if index:
            end = self._bottom(index - 1)
            return [(end, end, gap + written)]
        if self._begins_line(neighbour.start):
            return [(self._top(0), self._top(0), written + gap)]
        return [(neighbour.start, neighbour.start, written.lstrip(" ") + self._indent)]

    def remove(self, index: int) -> list[Splice]:
        """Its note goes too. Other comments above it stay, as they may be about its neighbours."""
        start, _, value = self.entries[index]
        if self.is_flow:
            end = self._source.end(value)
            if comma := _COMMA.match(self._text, end):
                return [(start, comma.end(), "")]
            return [(self._source.end(self.entries[index - 1].value), end, "")]
        end = self._bottom(index)
        if not self._begins_line(start):
            following = self._text[end : self.entries[index + 1].start]
            return [(start, end + len(following) - len(following.lstrip()), "")]
        start = self._top(index, NOTE)
        if self._text.endswith("\n\n", 0, start) and self._text[end : end + 1] in ("\n", ""):
            start -= 1
        elif index == 0 and self._text.startswith("\n", end):
            end += 1
        return [(start, end, "")]

    def remove_note(self, index: int) -> list[Splice]:
        top, start = self._top(index, NOTE), self._source.line_start(self.entries[index].start)
        return [(top, start, "")] if top < start else []

    def move(self, index: int, to: int) -> list[Splice]:
        """An entry takes along the comments above it and within it."""
        spans = [self._span(number) for number in range(len(self.entries))]
        texts = [self._text[start:end] for start, end in spans]
        texts.insert(to, texts.pop(index))
        return [(start, end, text) for (start, end), text in zip(spans, texts, strict=True)]

    def rename(self, index: int, name: str) -> list[Splice]:
        start, key, _ = self.entries[index]
        assert key
        return [(start, self._source.offset(key.end_mark), inline(name, self.is_flow))]

    def nest(self, index: int, name: str) -> list[Splice]:
        """Put an entry's value, which is a list down the page, under a key of its own."""
        start, end = self._source.line_end(self.entries[index].start), self._bottom(index)
        inner = re.sub(r"(?m)^(?=.)", "  ", self._text[start:end])
        return [(start, end, f"{self._indent}  {name}:\n{inner}")]

    def _lines(self, key: str | None, value: Any, is_brief: bool) -> list[str]:
        head = f"{self._indent}{'-' if key is None else inline(key) + ':'}"
        line = f"{head} {inline(value)}".rstrip()
        if is_brief and not isinstance(value, str) and len(line) <= _WIDTH and "\\n" not in line:
            return [line]
        if key is None:
            return item_lines(value, ANY, self._indent, 0)
        return list(block_lines({key: value}, ANY, self._indent))

    def _begins_line(self, offset: int) -> bool:
        return not self._text[self._source.line_start(offset) : offset].strip()

    def _span(self, index: int) -> tuple[int, int]:
        start, _, value = self.entries[index]
        if self.is_flow:
            return start, self._source.end(value)
        top = self._top(index) + len(self._indent) if self._begins_line(start) else start
        return top, self._bottom(index)

    def _top(self, index: int, opening: str = "#") -> int:
        """The start of its line, or of the comments straight above it."""
        top = self._source.line_start(self.entries[index].start)
        # The comment that opens a file is about all of it.
        while top and (self._indent or index):
            above = self._source.line_start(top - 1)
            if not self._text.startswith(self._indent + opening, above):
                break
            top = above
        return top

    def _bottom(self, index: int) -> int:
        end = self._source.line_end(self._source.end(self.entries[index].value))
        return self._source.past_comments(end, len(self._indent) + 1)


def node_at(source: YamlText, path: KeyPath) -> yaml.Node | None:
    node = source.root
    for key in path:
        if isinstance(node, yaml.MappingNode):
            node = next((value for name, value in node.value if name.value == key), None)
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key] if key < len(node.value) else None
        else:
            return None
    return node


def _is_filled_flow(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and bool(node.flow_style and node.value)


def _inline_entry(key: str | None, value: Any) -> str:
    return inline(value, True) if key is None else inline({key: value})[1:-1]
