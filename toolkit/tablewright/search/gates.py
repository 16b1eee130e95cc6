"""The conditions that are written on the way to each paragraph and choice."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from tablewright.program import ops, tree
from tablewright.program.model import first_copy
from tablewright.program.routines import Action
from tablewright.program.speech import Question
from tablewright.search.needs import Clause, Needs, any_of
from tablewright.search.story import Goal, Storyline
from tablewright.source.findings import Location


class Gate(NamedTuple):
    #: The key of the routine that it is in. Empty if it may be passed at any time.
    routine: str
    goal: Goal
    needs: tuple[Clause, ...]
    where: Location
    #: The question that comes first, if any, and the answer to give.
    after: Question | ops.Roll | ops.Meet | None = None
    answer: int | str | None = None


class Gates:
    def __init__(self, story: Storyline) -> None:
        self._story, self._program = story, story.program
        self.needs = Needs(story.program)
        self.within = cache(self._within)
        self.between = cache(self._between)
        #: By question in the story: what each of its options needs.
        self.options: dict[Question, list[list[Clause]]] = {}

    def at_any_time(self) -> Iterator[Gate]:
        """Those of `when` entries, and of quests that say when they are done."""
        for watcher in self._program.watchers.values():
            if watcher.paragraph:
                yield self._free(Goal("read", watcher.paragraph), watcher.condition, "")
        for id_ in self._story.quests:
            for condition in self._story.conditions_of(self._program.cards[id_]).values():
                yield self._free(Goal("finish", id_), condition, first_copy(id_))

    @cached_property
    def actions(self) -> dict[Goal, Gate]:
        """The pack's own rules that are actions. In a game with no journal, they are the story."""
        found = {}
        for action in self._program.standing:
            if isinstance(action, Action) and self._story.is_own(action.where):
                needs = [
                    c for one in action.conditions for c in self.needs.of_condition(one, True, "")
                ]
                needs += self.needs.of_cost(action.cost, "", action.cost_words)
                goal = Goal("act", action.key)
                found[goal] = Gate("", goal, tuple(filter(_is_plain, needs)), action.where)
        return found

    @cached_property
    def clauses(self) -> dict[Goal, list[Clause]]:
        """By goal, those of its gates that can be judged anywhere."""
        found: dict[Goal, list[Clause]] = {}
        for gate in self.everywhere():
            found.setdefault(gate.goal, []).extend(filter(_is_plain, gate.needs))
        return found

    def everywhere(self) -> Iterator[Gate]:
        yield from self.at_any_time()
        yield from self.actions.values()
        for key in self._story.routines:
            yield from self.within(key)
        for id_, portal in self._story.portals.items():
            needs = self.needs.of_condition(portal.condition, True, "")
            yield Gate("", Goal("portal", id_), tuple(needs), portal.where)

    def every_gate(self) -> Iterator[Gate]:
        """With those of places, in an order that only the rules decide."""
        yield from self.everywhere()
        for card in self._program.cards.values():
            yield from self.at_place(card.id) if card.role == "place" else ()

    def at_place(self, place: str) -> Iterator[Gate]:
        """Those of a place's own steps, by the conditions written beside them, and of portals."""
        if card := self._program.cards.get(place):
            conditions = self._story.conditions_of(card)
            for key in self._story.scripts_of(card):
                record = key.rpartition(".")[0]
                beside = (c for k, c in conditions.items() if k.rpartition(".")[0] == record)
                copy = first_copy(place)
                needs = (n for one in beside for n in self.needs.of_condition(one, True, copy))
                yield Gate("", Goal("run", key), tuple(needs), card.where)
        for id_, portal in self._story.portals.items():
            if place in map(str, portal.entrances):
                needs_ = self.needs.of_condition(portal.condition, True, "")
                yield Gate("", Goal("portal", id_), tuple(needs_), portal.where)

    def _free(self, goal: Goal, condition: tree.Expression, card: str) -> Gate:
        needs = self.needs.of_condition(condition, True, card)
        return Gate("", goal, tuple(needs), condition.where)

    def _within(self, key: str) -> list[Gate]:
        routine, owner = self._story.routines[key], self._story.owners.get(key)
        card = first_copy(owner.id) if owner else ""
        start = Gate(key, Goal("run", key), (), routine.where)
        return [g for block in routine.footprint().blocks for g in self._in(block, start, card)]

    def _between(self, key: str, paragraph: str, answer: object) -> list[Clause] | None:
        """What leads from a routine to a paragraph. None if nothing there names it."""
        gates = [gate for gate in self.within(key) if gate.goal == Goal("read", paragraph)]
        ways = [list(g.needs) for g in gates if g.answer == answer]
        return (any_of(ways) or []) if gates and ways else [] if gates else None

    def _in(self, block: ops.Block, gate: Gate, card: str) -> Iterator[Gate]:
        for op in block:
            match op:
                case ops.Leave(how="goto", to=to) if to:
                    yield gate._replace(goal=Goal("read", to))
                case ops.Enter(
                    sort="paragraph", target=tree.Expression(node=tree.Constant() as to)
                ):
                    yield gate._replace(goal=Goal("read", to.value))
                case ops.If():
                    yield from self._in_arms(op, gate, card)
                case ops.Decide():
                    yield from self._in_options(op, gate, card)
                case ops.Roll():
                    yield from self._in_bands(op, gate)
                case ops.Meet(ways=ways) if ways:
                    for outcome, link in ways.items():
                        met = gate._replace(after=op, answer=outcome, where=link.where)
                        yield from self._in((link,), met, card)
                case _:
                    for inner in op.footprint().blocks:
                        yield from self._in(inner, gate, card)

    def _in_arms(self, op: ops.If, gate: Gate, card: str) -> Iterator[Gate]:
        passed = gate.needs
        for arm in op.arms:
            needs = (*passed, *self.needs.of_condition(arm.condition, True, card))
            yield from self._in(arm.do, gate._replace(needs=needs, where=arm.where), card)
            passed += tuple(self.needs.of_condition(arm.condition, False, card))
        yield from self._in(op.otherwise, gate._replace(needs=passed), card)

    def _in_options(self, op: ops.Decide, gate: Gate, card: str) -> Iterator[Gate]:
        self.options[op.question] = [self.needs.of_option(option, card) for option in op.options]
        paragraph = self._program.paragraphs.get(gate.routine.removeprefix("journal."))
        for number, option in enumerate(op.options):
            needs = (*gate.needs, *self.options[op.question][number])
            chosen = Gate(gate.routine, gate.goal, needs, option.where, op.question, number)
            if paragraph and op is paragraph.way[0]:
                yield chosen._replace(goal=Goal("choice", paragraph.id, number + 1))
            yield from self._in(option.do, chosen, card)
        yield from self._in(op.otherwise, gate, card)

    def _in_bands(self, op: ops.Roll, gate: Gate) -> Iterator[Gate]:
        least, most = op.totals[0], op.totals[-1]
        for (low, high), link in op.bands:
            total, needs = max(least, min(low, most)), []
            if op.plus and low > most:
                needs = self.needs.of_bonus(op.plus, ">=", low - most)
            elif op.plus and high - least < op.sides:
                total, needs = least, self.needs.of_bonus(op.plus, "<=", high - least)
            rolled = Gate(gate.routine, gate.goal, tuple(needs), link.where, op, total)
            yield from self._in((link,), rolled, "")


def _is_plain(clause: Clause) -> bool:
    return not any(need.is_local for need in clause)
