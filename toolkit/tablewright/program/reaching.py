"""All that some links lead to, without the cost of building a graph."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

Item = TypeVar("Item")


def reached_from(starts: Iterable[Item], links: Mapping[Any, Iterable[Item]]) -> set[Item]:
    """The starts are among them."""
    reached = set(starts)
    pending = list(reached)
    while pending:
        fresh = set(links.get(pending.pop(), ())) - reached
        reached |= fresh
        pending += fresh
    return reached
