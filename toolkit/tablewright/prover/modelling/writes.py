"""What an operation that writes may do: to the store, and in the eyes of the story."""

from typing import Any, assert_never

from tablewright.program import ops, tree, types
from tablewright.program.primitives import PRIMITIVES, Write
from tablewright.prover.modelling.abstract_values import Evaluator
from tablewright.prover.modelling.naming import Names
from tablewright.prover.modelling.possible import NO_TOKENS, Events, Possible, Tokens
from tablewright.prover.modelling.store import fields_named, is_followed
from tablewright.prover.modelling.value_flow import ValueFlow


def assign(flow: ValueFlow, values: Evaluator, op: ops.Assign, names: Names) -> Events:
    """For a change to state or to a field."""
    place, amount = tree.place_of(op.target.node), tree.constant_number(op.value)
    events: Events = {}
    keys = fields_named(place)
    if isinstance(place, tree.State):
        keys = (f"${place.field.id}",)
        events["write", place.field.id, op.verb, amount is not None and amount >= 0] = NO_TOKENS
    if op.verb != "lose" and is_followed(place.type):
        value = values.value(op.value.node, names)
        remembers = isinstance(place.type, types.ListOf) or not isinstance(place, tree.State)
        for key in keys:
            flow.store.add(key, _remembered(flow, value) if remembers else value.members)
        events |= _moves("put", value)
    return events


def _remembered(flow: ValueFlow, cards: Possible) -> dict[Any, Tokens]:
    """A field may go on naming a card after it is lost, so must not hang on its being held."""
    known = flow.store.program.cards
    return {
        card: frozenset(t for t in tokens if t[:2] != ("named", card) or not t[2:])
        if card in known and known[card].role != "place"
        else tokens
        for card, tokens in cards.members.items()
    }


def act(flow: ValueFlow, values: Evaluator, op: ops.Act, names: Names) -> Events:
    """A primitive that is not known here may write anything to all that it declares."""
    if op.name in ("move", "create", "destroy"):
        things = next(iter(op.arguments.values()))
        cards, to = values.value(things.node, names), op.arguments.get("to")
        if to is None or to.type == types.NOTHING or isinstance(to.node, tree.Constant):
            return _box(flow, cards)
        if isinstance(to.type, types.Zone):
            _put(flow, cards, values.value(to.node, names))
        return _moves("put", cards)
    writes = () if op.name == "shuffle" else PRIMITIVES[op.name].writes
    return {event: NO_TOKENS for write in writes for event in _write_anything(flow, write)}


def _write_anything(flow: ValueFlow, write: Write) -> list[tuple[Any, ...]]:
    store, program = flow.store, flow.store.program
    match write.sort:
        case "state":
            states = [field for id_, field in program.state.items() if write.key in ("", id_)]
            for field in states:
                if is_followed(field.type):
                    store.add(f"${field.id}", store.anything(field.type).members)
            return [("write", field.id, "set", False) for field in states]
        case "field":
            for kind in program.kinds.values():
                for field in (*kind.fields.values(), *kind.built_in.values()):
                    if write.key in ("", field.id) and is_followed(field.type):
                        store.add(field.id, store.anything(field.type).members)
        case "zone" | "existence":
            any_card = types.thing("card")
            _put(flow, store.anything(any_card), store.anything(types.Zone(any_card)))
            flow.taken.update(program.cards)
        case "name" | "log":
            pass
        case _:
            assert_never(write.sort)
    return []


def _put(flow: ValueFlow, cards: Possible, zones: Possible) -> None:
    store = flow.store
    for zone in zones.members:
        holds = store.program.zones[zone[1:]].holds
        store.add(zone, {m: t for m, t in cards.members.items() if m and store.is_a(m, holds)})


def _box(flow: ValueFlow, cards: Possible) -> Events:
    for card, tokens in cards.members.items():
        if held := {token[1] for token in tokens if token[0] == "held"}:
            flow.closers.setdefault(card, set()).update(held)
    return _moves("box", cards)


def _moves(verb: str, cards: Possible) -> Events:
    """Only a card that the story has had a hand in is of interest."""
    return {(verb, card): NO_TOKENS for card, tokens in cards.members.items() if tokens}
