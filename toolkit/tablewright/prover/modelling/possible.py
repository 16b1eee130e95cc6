"""What a value in the rules may be, and what must have happened for it to be that."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

#: `("named", card)` or `("named", card, step)`: the story has handed that card to the rules.
#: `("held", formula)`: a condition on a card has been found to hold.
Token = tuple[Any, ...]
Tokens = frozenset[Token]
NO_TOKENS: Tokens = frozenset()

#: What may happen, each with what must have happened first: `("read", paragraph)`,
#: `("run", script, card)`, `("write", state, verb, is_plain_amount)`, `("end", ending)`,
#: `("test", formula)`, `("watch",)`, `("abort", effect)`, and `("put", card)` or `("box", card)`.
Events = dict[tuple[Any, ...], Tokens]

#: Members that stand for any player, any space, and any value of a sort that is not followed.
A_PLAYER, A_SPACE, A_VALUE = "@", "%", "?"


class Possible:
    """A thing, or the items of a list: card ids, zones, paragraphs, a card's steps or records."""

    __slots__ = ("_key", "is_sure", "members")

    def __init__(self, members: Mapping[Any, Tokens], is_sure: bool = False) -> None:
        self.members = members
        #: Whether it is its one member. Otherwise it may always be none, or an empty list.
        self.is_sure = is_sure and len(members) == 1
        self._key: Hashable = None

    @property
    def key(self) -> Hashable:
        self._key = self._key or (frozenset(self.members.items()), self.is_sure)
        return self._key

    @property
    def only(self) -> Any:
        return next(iter(self.members)) if self.is_sure else None

    def each(self) -> Iterable[tuple[Any, Tokens, "Possible"]]:
        for member, tokens in self.members.items():
            yield member, tokens, (one(member, tokens) if member else NONE)

    def unsure(self) -> "Possible":
        return Possible(self.members) if self.is_sure else self


NONE = Possible({})
ANY_VALUE = Possible({A_VALUE: NO_TOKENS})


def one(member: Any, tokens: Tokens = NO_TOKENS) -> Possible:
    return Possible({member: tokens}, member != A_VALUE)


def among(members: Iterable[Any]) -> Possible:
    return Possible(dict.fromkeys(members, NO_TOKENS))


def gather(into: dict[Any, Tokens], more: Mapping[Any, Tokens], also: Tokens = NO_TOKENS) -> bool:
    """Add members, and say if that changed anything. One with two ways in needs what both do."""
    changed = False
    for member, tokens in more.items():
        old, new = into.get(member), tokens | also if also else tokens
        if old is None or not old <= new:
            into[member], changed = new if old is None else old & new, True
    return changed


def either(values: Iterable[Possible]) -> Possible:
    members: dict[Any, Tokens] = {}
    for value in values:
        if members:
            gather(members, value.members)
        else:
            members.update(value.members)
    return Possible(members)


def shared(ways: Iterable[Tokens | None]) -> Tokens | None:
    """What all of these ways need, or None if there is no way."""
    open_ways = [tokens for tokens in ways if tokens is not None]
    return frozenset.intersection(*open_ways) if open_ways else None
