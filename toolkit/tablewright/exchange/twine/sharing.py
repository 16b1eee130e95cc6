"""JavaScript hands on an object itself, and no copy. SugarCube parts the two at the next page."""

from collections.abc import Mapping

import networkx as nx

from tablewright.exchange.twine.code import owners_of
from tablewright.exchange.twine.meddling import Meddled
from tablewright.exchange.twine.pieces import Assignment, Jump, Passages, all_pieces, walk
from tablewright.exchange.twine.script import Script
from tablewright.exchange.twine.shapes import Shapes
from tablewright.exchange.twine.story import Allowance


def changed_while_shared(
    passages: Passages,
    parts: set[str],
    script: Script,
    meddled: Meddled,
    lost: Mapping[str, set[str]],
    allowance: Allowance,
) -> set[str]:
    """The objects that may be changed while two names hold them, so that no copy will do.

    `lost` is, by passage, what its untranslated code may change.
    """
    shapes = Shapes(all_pieces(passages))
    steps = {
        id_: [piece for piece in walk(pieces) if isinstance(piece, Assignment)]
        for id_, pieces in passages.items()
    }
    pairs = {
        id_: [
            pair
            for step in its
            for pair in shapes.shared_by(step.name, step.value)
            if pair[0] != pair[1]
        ]
        for id_, its in steps.items()
    }
    if script.format == "harlowe" or not any(pairs.values()):
        return set()
    changed: set[str] = set()
    for page in _pages(passages, parts, script):
        allowance.spend(len(page))
        held = nx.Graph(pair for id_ in page for pair in pairs[id_])
        own = [step for id_ in page for step in steps[id_]] if held else []
        within = {owner for step in own for owner in owners_of(step.name)}
        within |= {step.name for step in own if step.value.form in ("method", "store")}
        stored = Meddled(step.name for step in own if step.value.form == "store")
        unread = Meddled(name for id_ in page for name in lost[id_])
        within |= {name for name in held if meddled.touches(name) or unread.touches(name)}
        for group in nx.connected_components(held):
            if any(n in within or stored.covers(n) for n in group):
                changed |= group
    return changed


def _pages(passages: Passages, parts: set[str], script: Script) -> list[set[str]]:
    """The passages that may run with no new page between them."""
    if script.format != "sugarcube":
        return [set(passages)]
    shows: nx.DiGraph[str] = nx.DiGraph()
    shows.add_nodes_from(passages)
    for id_, pieces in passages.items():
        jumps = (piece for piece in walk(pieces) if isinstance(piece, Jump))
        shown = (j.target for j in jumps if j.target in parts or j.is_include)
        shows.add_edges_from((id_, str(target)) for target in shown if target in passages)
    opening = {id_ for id_ in passages if script.roles.get(id_) == "opening"}
    firsts = [opening, *({id_} for id_ in passages.keys() - parts - opening)]
    return [ids.union(*(nx.descendants(shows, id_) for id_ in ids)) for ids in firsts]
