"""Abilities made ready to run: whether a trigger fires, a modifier applies or an action is open."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from tablewright.engine.functions import spend
from tablewright.engine.state import Names, State
from tablewright.engine.steps.costs import affordable, all_of
from tablewright.engine.survey import changed_key
from tablewright.language.rules import Ability, Action, Modifier, Trigger
from tablewright.language.step_tree import walk_steps
from tablewright.program.tree import Expression, Local, Node, Operation, walk
from tablewright.program.types import UNKNOWN

if TYPE_CHECKING:
    from tablewright.engine.program import Program

#: An action's key, its card, and the value of each of its targets.
Move = tuple[str, str, tuple[Any, ...]]


def channels_of(ability: Ability) -> list[str]:
    """What an ability listens for: `when:EFFECT`, `menu:MENU`, or a modified field's own key."""
    match ability:
        case Trigger():
            return [f"{ability.timing}:{ability.effect.id}"]
        case Action():
            return [f"menu:{ability.menu}"]
    assert isinstance(ability, Modifier)
    return list(dict.fromkeys(map(changed_key, ability.changes)))


def _conditions(ability: Ability) -> Iterator[Node]:
    for expression in (*ability.guards, ability.condition):
        if expression is None:
            continue
        node = expression.node
        is_several = isinstance(node, Operation) and node.operator == "and"
        yield from node.operands if isinstance(node, Operation) and is_several else (node,)


class TriggerCode:
    def __init__(self, program: "Program", trigger: Trigger) -> None:
        self.trigger = trigger
        self._holds = program.compiler.conjunction(list(_conditions(trigger)))
        self._affordable = affordable(program, trigger.cost)
        #: The names that it shares with the call that it answers.
        self.shared = (*trigger.effect.takes, *(["result"] if trigger.effect.result else []))
        sources = {name: name for name in self.shared} | {"actor": "you", "source": "this"}
        self._from_call = program.compiler.names(
            {name: Local(UNKNOWN, source) for name, source in sources.items()}
        )

    def capture(self, state: State, card: str, call: Names) -> Names | None:
        """The names for its steps if it fires on this call, which counts against its limit."""
        names: Names = self._from_call(state, call)
        names["you"], names["this"] = state.rows[card].get("@owner") or call["you"], card
        if self._holds is not None and not self._holds(state, names):
            return None
        if self._affordable is not None and not self._affordable(state, names):
            return None
        if self.trigger.limit is not None:
            use = (self.trigger.key, card)
            if state.uses.count(use) >= self.trigger.limit:
                return None
            state.uses += (use,)
        return names


class ModifierCode:
    def __init__(self, program: "Program", modifier: Modifier) -> None:
        things = modifier.things.node
        applies = Operation(things.type, "in", (Local(things.type, modifier.each), things))
        self._applies = program.compiler.conjunction([applies, *_conditions(modifier)])
        self._each = modifier.each
        self._changes = [
            (changed_key(change), change.verb, program.evaluators[change.value])
            for change in modifier.changes
        ]

    def changes(self, state: State, card: str, thing: str, key: str) -> list[tuple[str, Any]]:
        you = state.rows[card].get("@owner") or state.rows[thing].get("@owner", "")
        names = {"you": you, "this": card, self._each: thing}
        if self._applies is None or not self._applies(state, names):
            return []
        return [(verb, value(state, names)) for to, verb, value in self._changes if to == key]


class ActionCode:
    def __init__(self, program: "Program", action: Action) -> None:
        self.action = action
        self._targets = [(name, program.evaluators[e]) for name, e in action.targets.items()]
        # Each condition is tested as soon as the targets that it needs are known.
        stages: list[list[Node]] = [[] for _ in range(len(self._targets) + 1)]
        stage = 0
        for node in _conditions(action):
            stage = max(stage, _targets_needed(node, list(action.targets)))
            stages[stage].append(node)
        self._tests = [program.compiler.conjunction(nodes) for nodes in stages]
        self._affordable = affordable(program, action.cost)
        prices = (part.node for part in walk_steps(action.cost) if isinstance(part, Expression))
        if not any(_targets_needed(price, list(action.targets)) for price in prices):
            self._tests[0], self._affordable = all_of([self._tests[0], self._affordable]), None

    def names_for(self, player: str, move: Move) -> Names:
        names = {"you": player, "this": move[1]}
        if move[2]:
            names.update(zip(self.action.targets, move[2], strict=True))
        return names

    def add_moves(self, state: State, player: str, card: str, moves: list[Any]) -> None:
        action, test = self.action, self._tests[0]
        if (
            action.limit is not None
            and state.uses.count((action.key, card or player)) >= action.limit
        ):
            return
        names = {"you": player, "this": card}
        if test is not None and not test(state, names):
            return
        if self._targets:
            self._fill(state, names, (), moves)
        else:
            moves.append((action.key, card, ()))

    def _fill(self, state: State, names: Names, chosen: tuple[Any, ...], moves: list[Any]) -> None:
        name, candidates = self._targets[len(chosen)]
        test, can_pay = self._tests[len(chosen) + 1], self._affordable
        is_last = len(chosen) + 1 == len(self._targets)
        key, card = self.action.key, names["this"]
        for candidate in spend(state, candidates(state, names)):
            names[name] = candidate
            if test is not None and not test(state, names):
                continue
            if not is_last:
                self._fill(state, names, (*chosen, candidate), moves)
            elif can_pay is None or can_pay(state, names):
                moves.append((key, card, (*chosen, candidate)))


def _targets_needed(node: Node, targets: list[str]) -> int:
    used = [part.name for part in walk(node) if isinstance(part, Local) and part.name in targets]
    return max((targets.index(name) + 1 for name in used), default=0)
