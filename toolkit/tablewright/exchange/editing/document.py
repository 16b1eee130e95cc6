"""One YAML file under edit. Each edit is read back by the loader's own reader before it counts."""

import json
import re
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import yaml

from tablewright.exchange.editing.edits import ABSENT, Edit, KeyPath, applied, value_at
from tablewright.exchange.editing.entries import Collection, node_at
from tablewright.exchange.yaml_text import Splice, YamlText
from tablewright.exchange.yaml_writing import ANY, block_lines, inline
from tablewright.source.findings import InputError, Report
from tablewright.source.yaml_reader import parse_yaml

# These hold the bulk of a definition, and a key that came after them would be lost to sight.
_LAST_KEYS = ("paragraphs", "places", "bands", "frames")

_KEY_HEAD = re.compile(r"((?: *- )* *)([\w<]+:) +")
_LONGEST_INLINE = 50


class Document:
    def __init__(self, path: Path, text: str) -> None:
        """Raises InputError if the text is not sound YAML."""
        self.path, self.text = path, text
        self.data = read_data(text, path)
        self._source = YamlText(path, text)

    def apply(self, edit: Edit) -> None:
        wanted = applied(self.data, edit)
        if edit.op in ("set", "add") and wanted == self.data:
            return
        self._unshare(edit.path)
        if edit.op not in ("set", "add"):
            self._unmerge(edit.path, always=edit.op == "move")
        *above, key = edit.path
        parent = Collection.at(self._source, tuple(above))
        index = parent.find(key) if parent else None
        items = Collection.at(self._source, edit.path)
        if edit.op == "add" and items:
            position = len(items.entries) if edit.to is None else int(edit.to)
            self._splice(items.insert(position, None, edit.value, False))
        elif edit.op in ("set", "add"):
            self._set(edit.path, wanted)
        elif parent is None or index is None:
            raise self._source.cannot_edit()
        elif edit.op == "move":
            self._splice(parent.move(index, int(edit.to or 0)))
        elif edit.op == "rename":
            self._splice(parent.rename(index, str(edit.to)))
        elif len(parent.entries) > 1 or not above:
            self._splice(parent.remove(index))
        else:
            self._write(tuple(above), value_at(wanted, tuple(above)))
        self._confirm(wanted)

    def nest(self, path: KeyPath, key: str) -> None:
        """Turn the value at `path` into a mapping that holds it under `key`."""
        edit = Edit("set", path, {key: value_at(self.data, path)})
        parent, items = (Collection.at(self._source, at) for at in (path[:-1], path))
        if parent and items and not items.is_flow and (index := parent.find(path[-1])) is not None:
            self._splice(parent.nest(index, key))
            self._confirm(applied(self.data, edit))
        else:
            self.apply(edit)

    def remove_note(self, path: KeyPath) -> bool:
        """Take away the `#:` lines above an entry, and say whether it had any."""
        parent = Collection.at(self._source, path[:-1])
        index = parent.find(path[-1]) if parent else None
        splices = parent.remove_note(index) if parent and index is not None else []
        if splices:
            self._splice(splices)
        return bool(splices)

    def _set(self, path: KeyPath, wanted: Any) -> None:
        """Write from the first key on the path that the file lacks."""
        while path[1:] and node_at(self._source, path[:-1]) is None:
            path = path[:-1]
        if path[1:] and Collection.at(self._source, path[:-1]) is None:
            path = path[:-1]
        self._update(path, value_at(self.data, path), value_at(wanted, path))

    def _update(self, path: KeyPath, old: Any, new: Any) -> None:
        """Change only what differs, so that the comments and the style of the rest are kept."""
        if old == new:
            return
        is_written = Collection.at(self._source, path) is not None
        if is_written and isinstance(old, dict) and isinstance(new, dict) and new:
            for key in new:
                self._update((*path, key), old.get(key, ABSENT), new[key])
            for key in old.keys() - new.keys():
                self._remove((*path, key))
        elif is_written and isinstance(old, list) and isinstance(new, list) and new:
            self._update_items(path, old, new)
        else:
            self._write(path, new)

    def _update_items(self, path: KeyPath, old: list[Any], new: list[Any]) -> None:
        matcher = SequenceMatcher(None, [*map(json.dumps, old)], [*map(json.dumps, new)], False)
        # From the end, so that the positions still to come stay true.
        for _, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
            paired = min(end - start, new_end - new_start)
            for index in reversed(range(start + paired, end)):
                self._remove((*path, index))
            for item in reversed(new[new_start + paired : new_end]):
                self._splice(self._collection(path).insert(start + paired, None, item, False))
            for step in range(paired):
                self._update((*path, start + step), old[start + step], new[new_start + step])

    def _write(self, path: KeyPath, value: Any) -> None:
        key, parent = path[-1], Collection.at(self._source, path[:-1])
        if parent is None:
            end = len(self._source.text)
            self._splice([(end, end, "\n".join(block_lines({str(key): value}, ANY)) + "\n")])
        elif (index := parent.find(key)) is not None:
            self._splice(parent.rewrite(index, value))
        else:
            is_definition = len(path) <= 2 or path[-2] == "paragraphs"
            is_spaced = is_definition and isinstance(value, dict)
            bulk = (parent.find(name) for name in _LAST_KEYS if path[2:] and not is_definition)
            position = next((at for at in bulk if at is not None), len(parent.entries))
            self._splice(parent.insert(position, str(key), value, is_spaced))

    def _remove(self, path: KeyPath) -> None:
        parent = self._collection(path[:-1])
        if (index := parent.find(path[-1])) is None:
            raise self._source.cannot_edit()
        self._splice(parent.remove(index))

    def _collection(self, path: KeyPath) -> Collection:
        if (collection := Collection.at(self._source, path)) is None:
            raise self._source.cannot_edit()
        return collection

    def _unshare(self, path: KeyPath) -> None:
        """Write out each alias through which the edit would change anything else."""
        source = self._source
        if not (aliases := source.labels(yaml.AliasToken)):
            return
        on_the_way = [node_at(source, path[: depth + 1]) for depth in range(len(path))]
        starts = {source.offset(node.start_mark) for node in on_the_way if node}
        target = on_the_way[-1]
        within = range(source.offset(target.start_mark), source.end(target)) if target else ()
        anchors = [a for a in source.labels(yaml.AnchorToken) if a[0] in starts or a[0] in within]
        names = {name for _, _, name in anchors}
        shared = {start: end for start, end, name in aliases if name in names or start in starts}
        splices = [(start - 1, end, "") for start, end, _ in anchors]
        pending: list[tuple[Any, Any, bool]] = [(source.root, source.compose(source.text), False)]
        while pending:
            written, meant, in_flow = pending.pop()
            if isinstance(written, yaml.CollectionNode):
                pairs = zip(_children(written), _children(meant), strict=True)
                pending += ((*pair, bool(written.flow_style)) for pair in pairs)
            elif (start := source.offset(written.start_mark)) in shared:
                splices.append(self._written_out(start, shared[start], _data_of(meant), in_flow))
        self._splice(splices)

    def _written_out(self, start: int, end: int, value: Any, in_flow: bool) -> Splice:
        """A value in place of its alias. A long one goes down the page, if it ends a key's line."""
        text, flat = self._source.text, inline(value, True)
        head = _KEY_HEAD.fullmatch(text, self._source.line_start(start), start)
        is_long = len(flat) > _LONGEST_INLINE and not isinstance(value, str)
        if not (head and is_long and text[end] == "\n") or in_flow:
            return start, end, flat
        indent = " " * len(head[1])
        lines = "\n".join(block_lines({"key": value}, ANY, indent))
        return head.end(2), end, lines.removeprefix(f"{indent}key:")

    def _unmerge(self, path: KeyPath, always: bool) -> None:
        """Write out what `<<` brings, where that is to be taken away or rearranged."""
        for size in range(1, len(path)):
            if node_at(self._source, path[:size]) is None:
                self._write(path[:size], value_at(self.data, path[:size]))
        above, merge = path[:-1], (*path[:-1], "<<")
        if node_at(self._source, merge) and (always or node_at(self._source, path) is None):
            self._unshare(merge)
            for key, value in value_at(self.data, above).items():
                if node_at(self._source, (*above, key)) is None:
                    self._write((*above, key), value)
            self._remove(merge)

    def _splice(self, splices: list[Splice]) -> None:
        if splices:
            self._source = YamlText(self.path, self._source.spliced(splices))

    def _confirm(self, wanted: Any) -> None:
        text = self._source.text
        if self.text and not self.text.endswith("\n"):
            text = text.removesuffix("\n")
        try:
            data = read_data(text, self.path)
        except InputError:
            data = None
        if data != wanted:
            raise self._source.cannot_edit()
        self.text, self.data = text, data


def read_data(text: str, path: Path) -> Any:
    report = Report()
    documents = parse_yaml(text, path, report)
    if errors := [finding for finding in report.findings if finding.severity == "error"]:
        raise InputError(*errors)
    if documents[1:]:
        raise YamlText(path, text).cannot_edit()
    return documents[0] if documents else {}


def _children(node: yaml.Node) -> list[yaml.Node]:
    if isinstance(node, yaml.MappingNode):
        return [value for _, value in node.value]
    return list(node.value)


def _data_of(node: yaml.Node) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {key.value: _data_of(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_data_of(item) for item in node.value]
    return node.value if node.value or getattr(node, "style", None) else None
