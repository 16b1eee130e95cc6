"""What operations read and write, gathered from their footprints."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tablewright.program import ops, tree
from tablewright.program.model import Card, Program
from tablewright.program.ops import Block, Footprint, Op
from tablewright.program.reaching import reached_from
from tablewright.program.routines import Ability, Action, Modifier, Trigger
from tablewright.program.tree import Expression
from tablewright.program.types import PARAGRAPH, Field, ListOf, Thing, blank_value, item_type


def walk(*blocks: Block) -> Iterator[Op]:
    """Every operation in these blocks, at any depth and in order. Effects are not entered."""
    return (op for op, _ in footprints(*blocks))


def footprints(*blocks: Block) -> Iterator[tuple[Op, Footprint]]:
    pending = [op for block in reversed(blocks) for op in reversed(block)]
    while pending:
        op = pending.pop()
        yield op, (footprint := op.footprint())
        for block in reversed(footprint.blocks):
            pending += reversed(block)


def expressions(footprint: Footprint) -> Iterator[Expression]:
    """All that it reads, and that its blocks do. Terms and effects are not entered."""
    yield from filter(None, footprint.reads)
    for _, inner in footprints(*footprint.blocks):
        yield from filter(None, inner.reads)


def following_calls(program: Program, *blocks: Block) -> Iterator[Op]:
    """Every operation in these blocks, and in the effects that they call, at any remove."""
    pending, entered = list(blocks), set()
    while pending:
        for op in walk(pending.pop()):
            yield op
            if isinstance(op, ops.Call) and op.effect not in entered:
                entered.add(op.effect)
                pending.append(program.effects[op.effect].do)


def state_changed(operations: Iterable[Op]) -> set[str]:
    """The state that these change themselves, apart from the blocks within them."""
    return {key for op in operations for sort, key in op.footprint().writes if sort == "state"}


def nodes_in(reads: Iterable[Expression | None]) -> Iterator[tree.Node]:
    """Every node of these, and then of the terms that they use."""
    pending = list(filter(None, reads))
    entered: set[tree.Term] = set()
    for read in pending:
        for node in tree.walk(read.node):
            yield node
            if isinstance(node, tree.TermUse) and node.term.value and node.term not in entered:
                entered.add(node.term)
                pending.append(node.term.value)


def state_in(reads: Iterable[Expression | None]) -> set[str]:
    """The state that these name, or that their terms do."""
    return {node.field.id for node in nodes_in(reads) if isinstance(node, tree.State)}


def may_make_true(changes: Iterable[ops.Assign], condition: Expression) -> bool:
    """Gaining health cannot make it run out, and losing coins cannot make a fortune."""
    harmless = _harmless_verb(condition)
    others = (c for c in changes if c.verb != harmless or (tree.constant_number(c.value) or 0) <= 0)
    return not state_changed(others).isdisjoint(state_in([condition]))


def _harmless_verb(condition: Expression) -> str | None:
    match condition.node:
        case tree.Operation(operator="<" | "<=", operands=(tree.State(), tree.Constant())):
            return "gain"
        case tree.Operation(operator=">" | ">=", operands=(tree.State(), tree.Constant())):
            return "lose"
        case tree.Operation(
            operator="==", operands=(tree.State(field=field), tree.Constant(value=value))
        ):
            bounds = {
                tree.constant_number(field.maximum): "lose",
                tree.constant_number(field.minimum): "gain",
            }
            return bounds.get(value)
    return None


def own_reads(op: Op) -> Iterable[Expression]:
    """What it reads that is written in its own step, and not in a target's term or in a deck."""
    match op:
        case ops.Choose(how="target") | ops.Meet(deck=str()):
            return ()
    return filter(None, op.footprint().reads)


def onward(program: Program) -> dict[str, list[str]]:
    """By paragraph, each paragraph that it turns to, or how else it leaves."""
    return {
        id_: [
            op.to if op.how == "goto" else op.how for op in walk(p.way) if isinstance(op, ops.Leave)
        ]
        for id_, p in program.paragraphs.items()
    }


def returning(program: Program) -> set[str]:
    """The paragraphs from which a reading may come back to whatever asked for it."""
    before: dict[str, list[str]] = {}
    for id_, ways in onward(program).items():
        for way in ways:
            before.setdefault(way, []).append(id_)
    return reached_from(before.get("back", ()), before)


def whole(program: Program) -> Footprint:
    """Every block that play can run, and every expression outside those."""
    homes = (program.effects, program.abilities, program.scenarios, program.scripts)
    parts = [one.footprint() for home in (*homes, program.paragraphs) for one in home.values()]
    reads = [
        *(deck.draw for deck in program.decks.values()),
        *(kind.outcome_by for kind in program.kinds.values()),
        *(term.value for term in program.terms.values()),
        *program.formulas.values(),
        *(watcher.condition for watcher in program.watchers.values()),
        *program.measures.values(),
        *(portal.condition for map_ in program.maps.values() for portal in map_.portals.values()),
    ]
    for fields in (program.state, *(kind.fields for kind in program.kinds.values())):
        reads += (part for f in fields.values() for part in (f.minimum, f.maximum, f.start))
    parts.append(program.tests)
    reads += (expression for part in parts for expression in part.reads)
    return Footprint(tuple(reads), blocks=tuple(block for part in parts for block in part.blocks))


def names_written(block: Block) -> set[str]:
    """The names that it gives or changes."""
    return {key for _, part in footprints(block) for sort, key in part.writes if sort == "name"}


def kinds_written(program: Program) -> dict[str, set[str]]:
    """By field, the kinds for which a step or a modifier changes it. Under "" is any field."""
    written: dict[str, set[str]] = {}
    for op, footprint in footprints(*whole(program).blocks):
        place = tree.place_of(op.target.node) if isinstance(op, ops.Assign) else None
        owners = place.owner.type if isinstance(place, tree.Get | tree.Index) else None
        kinds = owners.kinds if isinstance(owners, Thing) else program.kinds
        for key in (write.key for write in footprint.writes if write.sort == "field"):
            written.setdefault(key, set()).update(*(program.kinds[k].family for k in kinds))
    return written


def cards_named(footprint: Footprint) -> list[str]:
    """The cards that it and its blocks call by their ids, in order."""
    nodes = (node for read in expressions(footprint) for node in tree.walk(read.node))
    return list({n.id: 0 for n in nodes if isinstance(n, tree.Named) and n.sort == "card"})


def paragraph_fields(program: Program) -> Iterator[tuple[str, Card, Field]]:
    """Each paragraph that is printed in a field of a card, with the card and the field."""
    for card in program.cards.values():
        for key, value in card.printed.items():
            field = card.kind.find(key.removeprefix("@"))
            if value and field and field.type == PARAGRAPH:
                yield value, card, field


def changed_key(change: ops.Assign) -> str:
    """The field that one of a modifier's changes is to."""
    assert isinstance(change.target.node, tree.Get)
    return change.target.node.field.id


def channels_of(ability: Ability) -> Iterable[str]:
    """What an ability listens for: `when:EFFECT`, `menu:MENU`, or a modified field's own key."""
    match ability:
        case Trigger():
            return [f"{ability.timing}:{ability.effect}"]
        case Action():
            return [f"menu:{ability.menu}"]
    return dict.fromkeys(map(changed_key, ability.changes))


class Survey:
    """What a game's rules ever do, so that nothing need look out for what cannot happen."""

    def __init__(self, program: Program) -> None:
        abilities = program.abilities.values()
        self.heard = {channel for ability in abilities for channel in channels_of(ability)}
        #: The fields that any modifier changes.
        self.modifiable = {c for a in abilities if isinstance(a, Modifier) for c in channels_of(a)}
        #: The effects that `times` asks about, that `during` does, and that are aborted.
        self.counted: set[str] = set()
        self.tested: set[str] = set()
        self.aborted: set[str] = set()
        #: The kinds of card that steps create or destroy.
        self.transient: set[str] = set()
        #: The effects that a modifier may last until. A save may name any checkpoint.
        self.durations = {id_ for id_, effect in program.effects.items() if effect.checkpoint}
        everything = whole(program)
        self._note_reads(everything)
        for op, footprint in footprints(*everything.blocks):
            self._note_reads(footprint)
            if isinstance(op, ops.Modify):
                self.modifiable.update(map(changed_key, op.changes))
                self.durations.add(op.until or "")
            elif isinstance(op, ops.Leave) and op.how == "abort":
                self.aborted.add(op.to)
            elif any(write.sort == "existence" for write in footprint.writes):
                cards = next(filter(None, footprint.reads)).type
                cards = cards.item if isinstance(cards, ListOf) else cards
                self.transient |= cards.kinds if isinstance(cards, Thing) else {"card"}

    def _note_reads(self, footprint: Footprint) -> None:
        for read in footprint.reads:
            if read and ("times" in read.text or "during" in read.text):
                for node in tree.walk(read.node):
                    match node:
                        case tree.Function(name="times", arguments=(tree.Constant() as effect, *_)):
                            self.counted.add(effect.value)
                        case tree.Function(name="during", arguments=(tree.Constant() as effect,)):
                            self.tested.add(effect.value)


@lru_cache(maxsize=8)
def survey_of(program: Program) -> Survey:
    return Survey(program)


def names_given(program: Program, op: ops.Op) -> Iterator[tuple[str, object]]:
    """The names that later steps may use, each with its blank for if this one is passed over."""
    match op:
        case ops.Choose():
            is_one = op.how in ("one", "target")
            yield op.name, blank_value(item_type(op.candidates.type)) if is_one else ()
            for step in op.do:
                yield from names_given(program, step)
        case ops.Assign(verb="let"):
            yield op.target.text, blank_value(op.target.type)
        case ops.Call(result=str(name)) if result := program.effects[op.effect].result:
            yield name, blank_value(result.type)
        case ops.Act(result=str(name)):
            yield name, () if isinstance(next(iter(op.arguments.values())).type, ListOf) else ""
        case ops.Meet(result=str(name)) | ops.Offer(result=str(name)):
            yield name, False if isinstance(op, ops.Offer) else ""
