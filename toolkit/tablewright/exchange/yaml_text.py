"""Where each value of an author's YAML is written, so that an edit can leave all else as it is."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from tablewright.source.findings import Finding, InputError, Location

#: The start and end of some text, and what goes in its place.
Splice = tuple[int, int, str]

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")


class YamlText:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.text = text if text.endswith("\n") or not text else text + "\n"
        self.line_starts = [0, *(found.end() for found in _LINE_BREAK.finditer(self.text))]

    @cached_property
    def root(self) -> yaml.Node | None:
        """The tree as written. An alias is a word in it, so that it has a position of its own."""
        masks = [(start, start + 1, "_") for start, _, _ in self.labels(yaml.AliasToken)]
        return self.compose(self.spliced(masks))

    def compose(self, text: str) -> yaml.Node | None:
        try:
            root: yaml.Node | None = yaml.compose(text, yaml.CBaseLoader)
        except yaml.YAMLError:
            raise self.cannot_edit() from None
        return root

    def labels(self, sort: type[yaml.AliasToken | yaml.AnchorToken]) -> list[Splice]:
        """Each alias or each anchor, with its name."""
        if "&" not in self.text:
            return []
        return [
            (self.offset(token.start_mark), self.offset(token.end_mark), token.value)
            for token in yaml.scan(self.text, yaml.CBaseLoader)
            if isinstance(token, sort)
        ]

    def spliced(self, splices: Iterable[Splice]) -> str:
        pieces, position = [], 0
        for start, end, replacement in sorted(splices, key=lambda splice: splice[:2]):
            pieces += [self.text[position:start], replacement]
            position = max(position, end)
        return "".join([*pieces, self.text[position:]])

    def cannot_edit(self) -> InputError:
        message = "This file cannot be updated safely as it is written, so nothing was changed."
        hint = "Change it by hand, or write it without anchors (& and *), in one YAML document."
        return InputError(Finding("yaml", "error", message, Location(self.path), (), hint))

    def offset(self, mark: Any) -> int:
        return int(self.line_starts[min(mark.line, len(self.line_starts) - 1)] + mark.column)

    def end(self, node: yaml.Node) -> int:
        """Just past a value's last character. The parser's own mark is at the next entry."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        end = self.offset(node.end_mark)
        while self.text[end - 1] in " \n":
            end -= 1
        return end

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        return self.text.index("\n", offset) + 1

    def block_end(self, node: yaml.MappingNode) -> int:
        """Past a block mapping's last line, and the comments that are indented as part of it."""
        return self.past_comments(self.line_end(self.end(node)), node.value[0][0].start_mark.column)

    def past_comments(self, offset: int, indent: int) -> int:
        comment = re.compile(rf"\n* {{{indent},}}#.*\n")
        while found := comment.match(self.text, offset):
            offset = found.end()
        return offset
