"""Telling many connected subjects as one finding, at its cause."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

import networkx as nx

from tablewright.source.spelling import join_words

Node = TypeVar("Node", bound=Hashable)

_MOST_NAMED = 5


def groups_by_cause(graph: "nx.DiGraph[Node]", nodes: Iterable[Node]) -> list[list[Node]]:
    """These nodes in connected groups, each in the order given but for its cause, which is first.

    The cause is the earliest node that the rest of its group does not lead to, or only in a cycle.
    """
    order = {node: index for index, node in enumerate(nodes)}
    among: nx.DiGraph[Node] = nx.DiGraph()
    among.add_nodes_from(order)
    among.add_edges_from(edge for edge in graph.out_edges(order) if edge[1] in order)
    component_of = strong_components(among)
    led_to = {component_of[b] for a, b in among.edges if component_of[a] != component_of[b]}
    groups = []
    for component in nx.weakly_connected_components(among):
        group = sorted(component, key=order.__getitem__)
        cause = next(index for index, node in enumerate(group) if component_of[node] not in led_to)
        groups.append([group.pop(cause), *group])
    return groups


def strong_components(graph: "nx.DiGraph[Node]") -> dict[Node, int]:
    """A number for each node, shared by those that can all reach one another."""
    components = nx.strongly_connected_components(graph)
    return {node: number for number, component in enumerate(components) for node in component}


def reached_from(graph: "nx.DiGraph[Node]", starts: Iterable[Node]) -> set[Node]:
    return {node for layer in nx.bfs_layers(graph, list(starts)) for node in layer}


def some_of(names: Sequence[str], quote: str = "") -> str:
    """List as in 'a, b and c' or 'a, b, c, d and 96 more'."""
    shown = names if len(names) <= _MOST_NAMED else names[: _MOST_NAMED - 1]
    more = [f"{len(names) - len(shown):,} more"] if len(shown) < len(names) else []
    return join_words([*(f"{quote}{name}{quote}" for name in shown), *more])
