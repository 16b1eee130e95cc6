"""Writes a journal as the YAML that its author would have typed."""

from collections.abc import Iterator, Mapping
from typing import Any

from tablewright.exchange.yaml_writing import entry_lines, inline

_ON_ONE_LINE = ("set", "gain", "lose", "cost")
_WIDTH = 100


def lines_of(node: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    for key, value in node.items():
        head = f"{indent}{inline(key)}:"
        if key == "paragraphs" and indent == "    ":
            yield head
            for number, (id_, paragraph) in enumerate(value.items()):
                yield from [""] * bool(number)
                yield from lines_of({id_: paragraph}, f"{indent}  ")
        elif isinstance(value, Mapping):
            is_brief = key in _ON_ONE_LINE and all(isinstance(v, str) for v in value.values())
            if is_brief and len(value) == 1 and len(line := f"{head} {inline(value)}") <= _WIDTH:
                yield line
            else:
                yield head
                yield from lines_of(value, f"{indent}  ")
        elif isinstance(value, list) and key != "of":
            yield head
            for item in value:
                yield from _item_lines(item, f"{indent}  ")
        else:
            yield from entry_lines(key, value, indent)


def _item_lines(item: Any, indent: str) -> Iterator[str]:
    if isinstance(item, str):
        first, *rest = entry_lines("x", item, indent)
        yield f"{indent}-{first[len(indent) + 2 :]}"
    else:
        first, *rest = lines_of(item, f"{indent}  ")
        yield f"{indent}- {first[len(indent) + 2 :]}"
    yield from rest
