"""Code for whether a trigger fires, a modifier applies or an action is open."""

from collections.abc import Iterable, Iterator
from typing import Any

from tablewright.engine.compiler.expressions import Writer, rows_kept
from tablewright.engine.compiler.unit import Line, Unit, call, dict_of, tuple_of
from tablewright.engine.compiler.values import affordable
from tablewright.program import tree
from tablewright.program.analysis import changed_key, expressions
from tablewright.program.ops import Footprint
from tablewright.program.routines import Ability, Action, Modifier, Trigger
from tablewright.program.types import FLAG

# Python allows only so many loops within each other.
_MOST_LOOPS = 12


def _conditions(ability: Ability) -> Iterator[tree.Node]:
    for expression in ability.conditions:
        node = expression.node
        is_several = isinstance(node, tree.Operation) and node.operator == "and"
        yield from node.operands if isinstance(node, tree.Operation) and is_several else (node,)


def _unless(tests: Iterable[str], otherwise: str, depth: int = 0) -> list[Line]:
    return [Line(depth, f"if not {test}: {otherwise}") for test in tests]


def trigger_test(unit: Unit, key: str) -> Any:
    """Firing counts against its limit."""
    trigger, writer = unit.program.abilities[key], Writer(unit)
    assert isinstance(trigger, Trigger)
    sources = {name: name for name in unit.program.effects[trigger.effect].shared}
    sources |= {"actor": "you", "source": "this"}
    card, you = writer.variable(), writer.variable()
    writer.names = {name: f"event[{source!r}]" for name, source in sources.items()}
    writer.names |= {"you": you, "this": card}
    lines = [Line(0, f"{you} = rows[{card}].get('@owner') or event['you']")]
    tests = [*map(writer.write, _conditions(trigger)), *affordable(unit, writer, trigger.cost)]
    lines += _unless(tests, "return None")
    if trigger.limit is not None:
        use = f"({key!r}, {card})"
        lines += _unless([f"state.uses.count({use}) < {trigger.limit}"], "return None")
        lines.append(Line(0, f"state.uses += ({use},)"))
    return unit.function([card, "event"], [*lines, Line(0, f"return {dict_of(writer.names)}")])


def modifier_changes(unit: Unit, key_and_field: tuple[str, str]) -> Any:
    modifier, writer = unit.program.abilities[key_and_field[0]], Writer(unit)
    assert isinstance(modifier, Modifier)
    card, thing, you = writer.variable(), writer.variable(), writer.variable()
    writer.names = {"you": you, "this": card, modifier.each: thing}
    things = modifier.things.node
    applies = tree.Operation(FLAG, "in", (tree.Local(things.type, modifier.each), things))
    lines = [Line(0, f"{you} = rows[{card}].get('@owner') or rows[{thing}].get('@owner', '')")]
    lines += _unless(map(writer.write, (applies, *_conditions(modifier))), "return ()")
    own = (change for change in modifier.changes if changed_key(change) == key_and_field[1])
    changes = tuple_of(f"({change.verb!r}, {writer.write(change.value.node)})" for change in own)
    return unit.function([card, thing], [*lines, Line(0, f"return {changes}")])


def action_lister(unit: Unit, key: str) -> Any:
    """Each condition is tested as soon as the targets that it needs are known."""
    action, writer = unit.program.abilities[key], Writer(unit)
    assert isinstance(action, Action)
    targets = list(action.targets)
    you, card, *chosen = variables = [writer.variable() for _ in range(len(targets) + 2)]
    writer.names = dict(zip(("you", "this", *targets), variables, strict=True))
    conditions: list[list[tree.Node]] = [[] for _ in variables[1:]]
    stage = 0
    for node in _conditions(action):
        stage = max(stage, _targets_needed([node], targets))
        conditions[stage].append(node)
    prices = (price.node for price in expressions(Footprint(blocks=(action.cost,))))
    paid_at = len(targets) if _targets_needed(prices, targets) else 0

    def tests(stage: int) -> list[str]:
        paying = affordable(unit, writer, action.cost) if stage == paid_at else []
        return [*map(writer.write, conditions[stage]), *paying]

    def filling(first: int) -> list[Line]:
        """A loop for each target from this one on."""
        last = min(first + _MOST_LOOPS, len(targets))
        lines: list[Line] = []
        with writer.looping(*chosen[first:]) as before:
            for depth, number in enumerate(range(first, last)):
                candidates = writer.write(action.targets[targets[number]].node)
                candidates = f"spend(state, {candidates})" if number else candidates
                lines.append(Line(depth, f"for {chosen[number]} in {candidates}:"))
                lines += _unless(tests(number + 1), "continue", depth + 1)
        inmost, given = (
            f"moves.append(({key!r}, {card}, {tuple_of(chosen)}))",
            variables[: last + 2],
        )
        if last < len(targets):
            inmost = call(unit.define([*given, "moves"], filling(last)), "state", *given, "moves")
        return [*(Line(0, text) for text in before), *lines, Line(last - first, inmost)]

    unused = f"state.uses.count(({key!r}, {card} or {you})) < {action.limit}"
    opening = tests(0) if action.limit is None else [unused, *tests(0)]
    return unit.function(
        [you, card, "moves"], rows_kept(_unless(opening, "return") + filling(0), [you, card])
    )


def _targets_needed(nodes: Iterable[tree.Node], targets: list[str]) -> int:
    used = (part.name for node in nodes for part in tree.walk(node) if isinstance(part, tree.Local))
    return max((targets.index(name) + 1 for name in used if name in targets), default=0)
