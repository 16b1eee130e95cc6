"""Works expressions out loosely: all that they may come to, in any game.

A node that has no case here may be anything of its type, so a new one cannot make a proof false.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tablewright.program import tree, types
from tablewright.prover.modelling.naming import STEP, Names
from tablewright.prover.modelling.possible import (
    A_PLAYER,
    A_SPACE,
    ANY_VALUE,
    NO_TOKENS,
    NONE,
    Possible,
    Tokens,
    either,
    gather,
    one,
    shared,
)
from tablewright.prover.modelling.store import Store, fields_named, is_followed

_KEPT_BY_ENGINE = ("@owner", "@space", "@occupants")
_SOME_OF_FIRST = {"first", "last", "top", "highest", "lowest", "sorted", "reversed", "unique"}


class Truth(NamedTuple):
    #: What must have happened for it to hold, or None if it never does.
    needs: Tokens | None
    may_fail: bool


ALWAYS, EITHER_WAY = Truth(NO_TOKENS, False), Truth(NO_TOKENS, True)


def _known(holds: bool) -> Truth:
    return Truth(NO_TOKENS if holds else None, not holds)


class Evaluator:
    def __init__(self, store: Store, tested: Callable[[str], None]) -> None:
        """`tested` is told of each condition on a card that the rules look at."""
        self.store, self._tested = store, tested
        self._starting: set[tuple[Any, str]] = set()

    def value(self, node: tree.Node, names: Names) -> Possible:
        store = self.store
        match node:
            case tree.Local(name=name) if isinstance(names.get(name), Possible):
                return names[name]  # type: ignore[no-any-return]
            case tree.Constant(value=str(word)) if node.type != types.TEXT:
                return one(word) if word else NONE
            case _ if not is_followed(node.type):
                pass
            case tree.Picked():
                return self.value(node.candidates, names).unsure()
            case tree.State(field=field):
                start = self.value(field.start.node, {}) if field.start else NONE
                return either((start, Possible(store.stored.get(f"${field.id}", {}))))
            case tree.Named():
                return self._named(node, names)
            case tree.Get(owner=owner, field=field) if not isinstance(field.type, types.Formula):
                return self.field(self.value(owner, names), field.id, field.type)
            case tree.Index(owner=owner):
                holder, keys = self.value(owner, names), fields_named(node)
                if isinstance(owner.type, types.Thing | types.Record):
                    return either(self.field(holder, key, node.type) for key in keys)
                return holder.unsure()
            case tree.Arithmetic(first=first, rest=rest):
                parts = (first, *(part for sign, part in rest if sign == "+"))
                return either(self.value(part, names) for part in parts)
            case tree.Operation():
                return self._operation(node, names)
            case tree.Function():
                return self._function(node, names)
            case tree.TermUse(term=term) if term.value:
                return self.value(term.value.node, self.term_names(node, names))
        return store.anything(node.type)

    def term_names(self, use: tree.TermUse, names: Names) -> Names:
        own: Names = {name: names[name] for name in ("you", "this") if name in names}
        if STEP in names:
            own[STEP] = None
        for name, argument in zip(use.term.takes, use.arguments, strict=False):
            if not isinstance(argument, tree.Lambda):
                own[name] = self.value(argument, names)
        return own

    def _named(self, node: tree.Named, names: Names) -> Possible:
        if node.sort == "card":
            step = names.get(STEP)
            tokens = {("named", node.id), ("named", node.id, step)} if step else ()
            return one(node.id, frozenset(tokens))
        if node.sort == "zone":
            return one(f"/{node.id}")
        if node.sort == "deck":
            return Possible(dict.fromkeys(self.store.program.decks[node.id].cards, NO_TOKENS))
        return self.store.anything(node.type)

    def field(self, owners: Possible, key: str, type_: types.Type) -> Possible:
        store = self.store
        if not owners.members:
            return NONE
        if key.startswith("@/"):
            return one(key[1:])
        if key == "@zone":
            zones = (z for z in store.stored if z.startswith("/"))
            return Possible(
                {
                    z: NO_TOKENS
                    for z in zones
                    if not store.stored[z].keys().isdisjoint(owners.members)
                }
            )
        if key in _KEPT_BY_ENGINE or A_SPACE in owners.members or owners is ANY_VALUE:
            return store.anything(type_)
        members = dict(store.stored.get(key, {}))
        is_sure = owners.is_sure and not store.is_written(owners.only, key)
        for owner, tokens in owners.members.items():
            printed = store.printed(owner, key, type_)
            is_sure = is_sure and printed.is_sure
            gather(members, printed.members, tokens)
            gather(members, self._start(owner, key).members, tokens)
        return Possible(members, is_sure)

    def _start(self, owner: Any, key: str) -> Possible:
        if isinstance(owner, int) or not owner:
            return NONE
        field = self.store.program.kinds[self.store.kind_of(owner)].fields.get(key)
        if not field or not field.start or (owner, key) in self._starting:
            return NONE
        self._starting.add((owner, key))
        start = self.value(field.start.node, {"this": one(owner)})
        self._starting.remove((owner, key))
        return start

    def _operation(self, node: tree.Operation, names: Names) -> Possible:
        operands = node.operands
        if node.operator == "if":
            truth = self.truth(operands[0], names)
            ways = (truth.needs is not None, truth.may_fail)
            return either(
                self.value(n, names) for n, w in zip(operands[1:], ways, strict=True) if w
            )
        values = [self.value(operand, names) for operand in operands]
        if node.operator == "contents":
            return either(Possible(self.store.stored.get(zone, {})) for zone in values[0].members)
        if node.operator == "only":
            return values[0]
        if node.operator == "list":
            return either([*values, *(one("") for value in values if not value.is_sure)])
        return self.store.anything(node.type)

    def _function(self, node: tree.Function, names: Names) -> Possible:
        name, arguments = node.name, node.arguments
        if name in _SOME_OF_FIRST or name in ("copies", "unmodified"):
            return self.value(arguments[0], names).unsure()
        members: dict[Any, Tokens] = {}
        if name == "where":
            for member, tokens, own, body in self._each(node, names):
                if (needs := self.truth(body, own).needs) is not None:
                    members[member] = tokens | needs
        elif name == "each":
            for _, _, own, body in self._each(node, names):
                gather(members, self.value(body, own).members)
        elif name in ("previous", "next"):
            zones = self.field(self.value(arguments[0], names), "@zone", node.type)
            return either(Possible(self.store.stored[zone]) for zone in zones.members)
        else:
            return self.store.anything(node.type)
        return Possible(members)

    def _each(
        self, node: tree.Function, names: Names
    ) -> Iterator[tuple[Any, Tokens, Names, tree.Node]]:
        items, each = node.arguments
        assert isinstance(each, tree.Lambda)
        own = dict(names)
        for member, tokens, item in self.value(items, names).each():
            own[each.names[0]] = item
            yield member, tokens, own, each.body

    def truth(self, node: tree.Node, names: Names) -> Truth:
        match node:
            case tree.Constant():
                return _known(bool(node.value))
            case tree.Operation():
                return self._comparison(node, names)
            case tree.TermUse(term=term) if term.value:
                return self.truth(term.value.node, self.term_names(node, names))
            case tree.Function(name="any", arguments=(items,)):
                return Truth(shared(self.value(items, names).members.values()), True)
            case tree.Function(name="any"):
                ways = (
                    None if (needs := self.truth(body, own).needs) is None else tokens | needs
                    for _, tokens, own, body in self._each(node, names)
                )
                return Truth(shared(ways), True)
            case tree.Get():
                return self._flag(node, names)
        return EITHER_WAY

    def _flag(self, node: tree.Get, names: Names) -> Truth:
        field, owners = node.field, self.value(node.owner, names)
        if self.store.is_written(owners.only, field.id) or field.start or field.id.startswith("@"):
            return EITHER_WAY
        if not owners.is_sure or owners.only in (A_PLAYER, A_SPACE):
            return EITHER_WAY
        value = self.store.row(owners.only).get(field.id)
        if not isinstance(field.type, types.Formula):
            return _known(bool(value))
        if not value or STEP in names:
            return EITHER_WAY
        written = self.store.program.formulas[value[0]].node
        if isinstance(written, tree.Constant):
            return _known(bool(written.value))
        self._tested(value[0])
        return Truth(frozenset({("held", value[0])}), True)

    def _comparison(self, node: tree.Operation, names: Names) -> Truth:
        operator, operands = node.operator, node.operands
        if operator in ("and", "or", "not"):
            truths = [self.truth(operand, names) for operand in operands]
            needs, fails = [truth.needs for truth in truths], [t.may_fail for t in truths]
            if operator == "not":
                return Truth(NO_TOKENS if fails[0] else None, needs[0] is not None)
            if operator == "or":
                return Truth(shared(needs), all(fails))
            met = [tokens for tokens in needs if tokens is not None]
            return Truth(NO_TOKENS.union(*met) if len(met) == len(needs) else None, any(fails))
        if operator not in ("given", "is", "in") or not is_followed(operands[0].type):
            return EITHER_WAY
        subject = self.value(operands[0], names)
        members = {member: tokens for member, tokens in subject.members.items() if member}
        if operator == "given":
            return Truth(shared(members.values()), not subject.is_sure)
        other = operands[1]
        if operator == "in":
            held = self.value(other, names).members
            if "" in held or not isinstance(operands[0].type, types.Thing):
                return EITHER_WAY
            return Truth(shared(members[m] | held[m] for m in members if m in held), True)
        assert isinstance(other, tree.Named)
        kind = types.thing(other.id)
        fitting = [
            tokens
            for member, tokens in members.items()
            if (member == other.id if other.sort == "card" else self.store.is_a(member, kind))
        ]
        return Truth(shared(fitting), not (subject.is_sure and fitting))

    def narrowed(self, names: Names, condition: tree.Node) -> Names | None:
        """The names as they may be where a condition holds, or None if it never does."""
        if self.truth(condition, names).needs is None:
            return None
        used = [node for node in tree.walk(condition) if isinstance(node, tree.Local)]
        for name in sorted({node.name for node in used if isinstance(node.type, types.Thing)}):
            value = names.get(name)
            if isinstance(value, Possible) and value.members:
                kept = {
                    member: tokens | needs
                    for member, tokens, item in value.each()
                    if (needs := self.truth(condition, names | {name: item}).needs) is not None
                }
                names = names | {name: Possible(kept, value.is_sure)}
        return names
