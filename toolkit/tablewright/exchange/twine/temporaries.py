"""Temporary variables, such as `_door`, which last for one page."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import partial

import networkx as nx

from tablewright.exchange.twine.code import StoryCode
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.pieces import (
    Assignment,
    Jump,
    Passages,
    Piece,
    recoded,
    rewritten,
    walk,
)
from tablewright.exchange.twine.script import Script


def whole_page(id_: str, passages: Passages, parts: set[str]) -> list[str]:
    """A passage, and the parts that it goes on with."""
    page, left = [id_], parts - {id_}
    for each in page:
        for piece in walk(passages[each]) if left else ():
            if isinstance(piece, Jump) and isinstance(piece.target, str) and piece.target in left:
                left.remove(piece.target)
                page.append(piece.target)
    return page


def with_own_temporaries(
    passages: Passages, parts: set[str], script: Script, meddled: Meddled
) -> Passages:
    """A name that pages use for different sorts of thing becomes a variable for each page."""
    sorts = defaultdict(set)
    for name, values in script.given.items():
        if re.fullmatch(r"_\w+", name) and not meddled.touches(name):
            sorts[name] = {_sort(name, value) for value in values}
    mixed = {name for name, its in sorts.items() if len(its) > 1}
    if not mixed:
        return passages
    sharing: nx.Graph[str] = nx.Graph()
    for id_ in passages.keys() - parts:
        nx.add_star(sharing, whole_page(id_, passages, parts))
    own = dict(passages)
    for ids in nx.connected_components(sharing):
        names = {name: f"{name} at {min(ids)}" for name in mixed}
        own |= {id_: rewritten(passages[id_], partial(_renamed, names=names)) for id_ in ids}
    return own


def _sort(name: str, value: StoryCode) -> object:
    """Equal for values that are sure to be of one sort."""
    first = value.parts[0] if value.form in ("random", "either") else value
    if value.form in ("+", "-") and value.variables() == {name}:
        first = value.parts[1]
    return type(first.value) if first.form == "value" else value.words


def _renamed(piece: Piece, names: dict[str, str]) -> list[Piece]:
    def own(name: str) -> str:
        root, dot, field = name.partition(".")
        return names.get(root, root) + dot + field

    piece = recoded(piece, lambda c: c._replace(value=own(c.value)) if c.form == "variable" else c)
    return [replace(piece, name=own(piece.name)) if isinstance(piece, Assignment) else piece]
