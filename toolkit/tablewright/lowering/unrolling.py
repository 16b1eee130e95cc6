"""Writes out a test of each of some words, so that whatever reads a program sees the fields."""

from dataclasses import fields, replace
from typing import Any

from tablewright.language.bundles import amounts_in, is_written_out
from tablewright.pack.model import Pack
from tablewright.program.tree import (
    Constant,
    Expression,
    Function,
    Get,
    Index,
    Lambda,
    Local,
    Node,
    Operation,
)
from tablewright.program.types import FLAG, Choice, Thing


def unrolled(pack: Pack, test: Expression | None) -> Expression | None:
    """`all(every(resource) as what, you[what] > 0)` gives `you.food > 0 and you.gold > 0`."""
    match test and test.node:
        case Function(
            name="all", arguments=(Operation(operator="list") as words, Lambda() as each)
        ):
            if test and len(words.operands) > 1 and all(map(_is_word, words.operands)):
                parts = (_with_word(pack, each.body, each.names[0], w) for w in words.operands)
                return Expression(test.text, test.where, Operation(FLAG, "and", tuple(parts)))
    return test


def _is_word(node: Node) -> bool:
    return isinstance(node, Constant) and isinstance(node.type, Choice)


def _with_word(pack: Pack, part: Any, name: str, word: Node) -> Any:
    if isinstance(part, tuple):
        return tuple(_with_word(pack, item, name, word) for item in part)
    if not isinstance(part, Node) or (isinstance(part, Lambda) and name in part.names):
        return part
    if isinstance(part, Local) and part.name == name:
        return word
    inner = {f.name: _with_word(pack, getattr(part, f.name), name, word) for f in fields(part)[1:]}
    node = replace(part, **inner)
    return _picked(pack, node) if isinstance(node, Index) else node


def _picked(pack: Pack, index: Index) -> Node:
    owner, key = index.owner, index.key
    if not (isinstance(key, Constant) and isinstance(key.value, str)):
        return index
    if is_written_out(owner):
        return amounts_in(owner).get(key.value, index)
    if isinstance(owner.type, Thing) and len(owner.type.kinds) == 1:
        (kind,) = owner.type.kinds
        if field := pack.rules.kinds[kind].fields.get(key.value):
            return Get(index.type, owner, field)
    return index
