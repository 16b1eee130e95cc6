"""The likely fix for a value that is not of the type that is needed."""

from tablewright.language.assignability import as_list
from tablewright.language.scope import SPACE, Scope
from tablewright.program.tree import Function, Named, Node
from tablewright.program.types import (
    FLAG,
    NUMBER,
    Choice,
    ListOf,
    Parts,
    Thing,
    Type,
    Zone,
    describe,
)
from tablewright.source.spelling import closest, join_words, suggest

_RANKINGS = {"max": "highest", "min": "lowest"}


def how_to_mend(written: str, node: Node, needed: Type) -> str:
    given = node.type
    wanted = needed.item if isinstance(needed, ListOf) else needed
    if isinstance(wanted, Choice) and (hint := suggest(written, wanted.options)):
        return hint
    countable = isinstance(given, Parts) or as_list(node) is not None
    if needed == FLAG and countable:
        return f"Test it, as in `count({written}) >= 1`."
    if needed == FLAG and (given == NUMBER or isinstance(given, Choice)):
        test = f"== {given.options[0]}" if isinstance(given, Choice) else ">= 1"
        return f"Compare it, as in `{written} {test}`."
    if needed == NUMBER and countable:
        return f"Write `count({written})` for how many there are."
    if isinstance(wanted, Thing) and isinstance(node, Function) and node.name in _RANKINGS:
        return f"`{node.name}` gives the number. `{_RANKINGS[node.name]}` gives those with it."
    if isinstance(wanted, Thing) and "player" in wanted.kinds and written.isdecimal():
        return f'For the player in that seat, write `"players[{written}]"`, with the quotes.'
    if isinstance(node, Named) and node.sort == "deck" and isinstance(needed, Zone):
        return f"A deck only lists cards. First `move` or `create` '{node.id}' into a zone."
    return f"Put {describe(needed)} here."


def effect_meant(written: str, scope: Scope) -> str | None:
    """For an effect that is used as a value."""
    effect = scope.rules.effects.get(written)
    if effect is None or effect.result is None:
        return None
    return f"It is an effect. Name its result in a step before this, as in `{written} as outcome`."


def ground_meant(written: str, needed: Type | None, scope: Scope) -> str | None:
    """For an area or a space that is named without its map."""
    if needed not in (SPACE, ListOf(SPACE)):
        return None
    named = scope.rules.named
    area = closest(written, (whole.partition(".")[2] for whole in named["area"]))
    meant = [
        f"`{map_id}.{area or written}`"
        for map_id in named["map"]
        if f"{map_id}.{area}" in named["area"] or scope.context.has_space(map_id, written)
    ]
    return f"Name its map too: {join_words(meant, 'or')}." if meant else None
