"""Leaves out the temporary variables that nothing reads, since their values were put in place."""

import networkx as nx

from tablewright.exchange.twine.pieces import (
    Assignment,
    Jump,
    Link,
    Passages,
    Piece,
    all_pieces,
    code_of,
    rewritten,
    steps_in,
    walk,
)
from tablewright.exchange.twine.temporaries import whole_page

_AT_HAND = ("value", "variable", "array", "object", "null", "unset")


def without_idle_temporaries(passages: Passages, parts: set[str]) -> Passages:
    if not any(map(_is_plain, all_pieces(passages))):
        return passages
    pages = {
        id_: [piece for part in whole_page(id_, passages, parts) for piece in passages[part]]
        for id_ in passages.keys() - parts
    }
    idle: set[Assignment] = set()
    used: set[Assignment] = set()
    unset: set[str] = set()
    for page in pages.values():
        spare, needed = _spare_and_needed(page)
        idle |= spare
        used |= {step for step in spare if step.name in needed}
        unset |= needed - {step.name for step in steps_in(page)}
    # One that some page reads and never sets takes its sort from the others.
    idle = {step for step in idle - used if step.name not in unset or step.value.form != "value"}
    return {
        id_: rewritten(pieces, lambda piece: [] if piece in idle else [piece])
        for id_, pieces in passages.items()
    }


def _is_plain(piece: Piece) -> bool:
    """Whether it only gives a temporary variable a value that is at hand."""
    if not isinstance(piece, Assignment) or piece.name[0] != "_" or "." in piece.name:
        return False
    return all(part.form in _AT_HAND for part in piece.value.walk())


def _spare_and_needed(page: list[Piece]) -> tuple[set[Assignment], set[str]]:
    """The steps that could go, and the variables that the rest of the page needs."""
    spare = set(filter(_is_plain, steps_in(page)))
    for link in (piece for piece in walk(page) if isinstance(piece, Link)):
        # A link that does nothing else would be lost with its steps.
        deeds = [p for p in walk(link.body, into_links=False) if isinstance(p, Assignment | Jump)]
        if all(map(_is_plain, deeds)):
            spare.difference_update(deeds)
    reads: nx.DiGraph[str] = nx.DiGraph()
    reads.add_node("")
    for piece in walk(page):
        taker = piece.name if isinstance(piece, Assignment) and piece in spare else ""
        names = [name for code in code_of(piece) for name in code.variables()]
        names += [piece.name] if isinstance(piece, Assignment) and not taker else []
        reads.add_edges_from((taker, name.partition(".")[0]) for name in names)
    return spare, nx.descendants(reads, "")
