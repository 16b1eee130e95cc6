"""What a companion can work out from the statuses alone, and what else may change them."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from functools import cached_property

from tablewright.program import analysis, ops, tree
from tablewright.program.model import Program
from tablewright.program.routines import Action, Effect, Routine, Trigger
from tablewright.program.tree import Expression, Node
from tablewright.program.types import (
    FLAG,
    NUMBER,
    OUTCOME,
    Choice,
    Field,
    ListOf,
    Parts,
    Thing,
    Type,
)

Names = frozenset[str]
_NO_NAMES: Names = frozenset()
#: These look at nothing but their arguments.
_FUNCTIONS = {"abs", "all", "any", "count", "each", "first", "last", "max", "min", "sum", "where"}


class Knowledge:
    def __init__(self, program: Program, statuses: Iterable[str]) -> None:
        self._program = program
        self.kept = {id_ for id_ in statuses if _can_be_marked(program.state[id_].type)}
        while loose := {id_ for id_ in self.kept if not self._knows_limits(program.state[id_])}:
            self.kept -= loose
        self._effects: dict[str, bool] = {}

    def _knows_limits(self, field: Field) -> bool:
        return self._knows_all((field.start, field.minimum, field.maximum), _NO_NAMES)

    def _knows_all(self, reads: Iterable[Expression | None], names: Names) -> bool:
        return all(self.knows(read.node, names) for read in reads if read)

    def knows(self, node: Node, names: Names = _NO_NAMES) -> bool:
        match node:
            case tree.Constant():
                return not isinstance(node.type, Thing)
            case tree.State(field=field):
                return field.id in self.kept
            case tree.Local(name=name):
                return name in names
            case tree.Lambda():
                return self.knows(node.body, names.union(node.names))
            case tree.TermUse(term=term):
                is_open = term.value and self.knows(term.value.node, frozenset(term.takes))
                parts = node.arguments if is_open else None
            case tree.Function(name=name):
                parts = node.arguments if name in _FUNCTIONS else None
            case tree.Operation(operands=parts):
                pass
            case tree.Arithmetic():
                parts = (node.first, *(operand for _, operand in node.rest))
            case _:
                parts = None
        return parts is not None and all(self.knows(part, names) for part in parts)

    def read_by(self, *reads: Expression | None) -> tuple[str, ...]:
        return tuple(sorted(analysis.state_in(reads) & self.kept))

    def can_run(self, block: ops.Block, names: Names = _NO_NAMES) -> bool:
        """Whether these need and change nothing but statuses."""
        for op in block:
            footprint = op.footprint()
            given = frozenset(key for sort, key in footprint.writes if sort == "name")
            match op:
                case ops.Assign():
                    is_ours = op.verb == "let" or self.knows(op.target.node, names)
                case ops.Call():
                    is_ours = self._can_call(self._program.effects[op.effect])
                case _:
                    is_ours = isinstance(op, ops.If | ops.Loop)
            if not (is_ours and self._knows_all(footprint.reads, names)):
                return False
            names |= given
            if not all(self.can_run(inner, names) for inner in footprint.blocks):
                return False
        return True

    def _can_call(self, effect: Effect) -> bool:
        if effect.id not in self._effects:
            self._effects[effect.id], names = False, frozenset(effect.shared)
            self._effects[effect.id] = (
                # One with no steps is only its words, which are for the group to follow.
                bool(effect.do)
                and not (effect.checkpoint or any(self._triggers_on(effect.id)))
                and all(_is_plain(taken.type) for taken in effect.takes.values())
                and self._knows_all(effect.footprint().reads, names)
                and self.can_run(effect.do, names)
            )
        return self._effects[effect.id]

    def effects(self) -> dict[str, Effect]:
        """Those that `can_run` has found that it can."""
        effects = self._program.effects
        return {id_: replace(effects[id_], log=None) for id_, can in self._effects.items() if can}

    def changed_by(self, block: ops.Block) -> tuple[str, ...]:
        """The statuses that these may change, with all the rules that they may set off."""
        pending, entered, changed = [block], set[Routine](), set[str]()
        while pending:
            operations = list(analysis.walk(pending.pop()))
            changed |= analysis.state_changed(operations)
            fresh = {routine for op in operations for routine in self._started_by(op)} - entered
            entered |= fresh
            pending += (routine.do for routine in fresh)
        return tuple(sorted(changed & self.kept))

    def changed_by_rules(self) -> tuple[str, ...]:
        program = self._program
        homes = (program.abilities, program.scripts, program.scenarios)
        routines = (one for home in homes for one in home.values() if isinstance(one, Routine))
        return self.changed_by(tuple(op for routine in routines for op in routine.do))

    def resolvers(self, op: ops.Meet) -> list[Effect]:
        kinds = (self._program.cards[card].kind for card in self._cards_met(op))
        ids = {kind.resolved_by for kind in kinds if kind.resolved_by}
        return [self._program.effects[id_] for id_ in sorted(ids)]

    def _cards_met(self, op: ops.Meet) -> Iterable[str]:
        program = self._program
        if op.card is None:
            return program.decks[op.deck or ""].cards
        if isinstance(op.card.node, tree.Named):
            return program.cards.keys() & {op.card.node.id}
        return [id_ for id_, card in program.cards.items() if card.role == "encounter"]

    def _started_by(self, op: ops.Op) -> Iterator[Routine]:
        program = self._program
        match op:
            case ops.Call():
                yield program.effects[op.effect]
                yield from self._triggers_on(op.effect)
            case ops.Offer():
                actions = (one for one in program.abilities.values() if isinstance(one, Action))
                yield from (action for action in actions if action.menu in op.menus)
            case ops.Enter(sort="script"):
                node = op.target.node
                homes = {node.field.id} if isinstance(node, tree.Get) else self._fields_passed_on
                scripts = program.scripts.items()
                yield from (one for key, one in scripts if not homes.isdisjoint(key.split(".")))
            case ops.Meet():
                for effect in self.resolvers(op):
                    yield from (effect, *self._triggers_on(effect.id))
                for card in self._cards_met(op):
                    keys = (f"cards.{card}.{outcome}" for outcome in OUTCOME.options)
                    yield from (program.scripts[key] for key in keys if key in program.scripts)

    @cached_property
    def _fields_passed_on(self) -> set[str]:
        """Those that are read for more than being run at once, so that any name may hold them."""
        whole = analysis.whole(self._program)
        entered = (op for op in analysis.walk(*whole.blocks) if isinstance(op, ops.Enter))
        run = {id(op.target.node) for op in entered}
        nodes = analysis.nodes_in(analysis.expressions(whole))
        return {one.field.id for one in nodes if isinstance(one, tree.Get) and id(one) not in run}

    def _triggers_on(self, effect: str) -> Iterator[Trigger]:
        abilities = self._program.abilities.values()
        return (one for one in abilities if isinstance(one, Trigger) and one.effect == effect)


def _can_be_marked(type_: Type) -> bool:
    return type_ in (FLAG, NUMBER) or isinstance(type_, Choice | Parts)


def _is_plain(type_: Type) -> bool:
    return _is_plain(type_.item) if isinstance(type_, ListOf) else _can_be_marked(type_)


def with_values(node: Node, values: dict[str, Node]) -> Node:
    """The node, with these in place of the names that they are given for."""
    if isinstance(node, tree.Local):
        return values.get(node.name, node)
    if isinstance(node, tree.Lambda):
        values = {name: value for name, value in values.items() if name not in node.names}

    def filled(part: object) -> object:
        if isinstance(part, tuple):
            return tuple(map(filled, part))
        return with_values(part, values) if isinstance(part, Node) else part

    return type(node)(*(filled(getattr(node, part.name)) for part in fields(node)))  # type: ignore[arg-type]
