"""Says why a way on can never be taken, in an author's words."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from tablewright.graphs.groups import some_of
from tablewright.pack.faces import wording_of
from tablewright.pack.journal_model import Choices
from tablewright.program import ops, tree, types
from tablewright.program.routines import Paragraph
from tablewright.prover.formulas import FALSE, Formula, make, negate, possibly, reads
from tablewright.prover.model import START, Edge
from tablewright.prover.modelling.naming import story_names
from tablewright.prover.proof import Proof
from tablewright.prover.shortfalls import Shortfalls
from tablewright.source.spelling import join_words

_MOST_PAIRED = 40


class Need(NamedTuple):
    words: str
    test: Formula
    #: For a plain status, its name.
    noun: str = ""


class Reasons:
    def __init__(self, proof: Proof) -> None:
        self._proof, self._translator = proof, proof.story.translator
        self._words = wording_of(proof.pack)
        self._shortfalls = Shortfalls(proof, lambda index: self._places((index,), live=True))

    @cached_property
    def _changers(self) -> dict[int, list[Edge]]:
        return self._proof.model.changers()

    def never_taken(self, paragraph: Paragraph, number: int) -> str:
        """As in 'it needs Sworn and Outlaw, but ...'."""
        way, edges = paragraph.way[0], self._proof.edges("take", paragraph.id, number)
        if not edges:
            return "play never gets as far as that"
        if isinstance(way, ops.Roll):
            added = f" plus {self._words.value(way.plus)}" if way.plus else ""
            rolled = f"{way.totals[0]} to {way.totals[-1]}"
            return f"a roll of {rolled}{added} never comes to {way.bands[number - 1][0]} here"
        if isinstance(way, ops.Decide):
            option, written = way.options[number - 1], self._proof.pack.paragraphs[paragraph.id].way
            assert isinstance(written, Choices)
            needs = list(self._needs(option.condition))
            for part, step in zip(option.cost, written.choices[number - 1].cost, strict=True):
                price = self._words.cost((step,))
                test = self._translator.affordable((part,), story_names())
                needs.append(Need(f"you can {price[:1].lower()}{price[1:]}", test))
            return self._conflict(needs, edges)
        if not isinstance(way, ops.If):
            return "the encounter never ends that way"
        needs = list(self._needs(way.arms[number - 1].condition))
        earlier = [
            self._translator.optional(arm.condition, story_names())
            for arm in way.arms[: number - 1]
        ]
        if not earlier or (needs and not self._may_hold(needs, edges)):
            return self._conflict(needs, edges)
        for place, test in enumerate(earlier, 1):
            if not self._may_hold([*needs, Need("", negate(test))], edges):
                return (
                    f"branch {place} comes first, and always holds{' when it does' * bool(needs)}"
                )
        when = f" whenever {join_words(need.words for need in needs)}" if needs else ""
        return f"an earlier branch is taken{when or ' every time'}"

    def never_holds(self, condition: tree.Expression) -> str:
        """For a condition that is looked at anywhere."""
        return self._conflict(list(self._needs(condition)), None)

    def never_met(self, condition: tree.Expression, edges: list[Edge]) -> str | None:
        """For one that these edges look at. None unless it is shown that it never holds there."""
        needs = list(self._needs(condition))
        return self._falling_short(needs, edges, "") or (
            None if self._may_hold(needs, edges) else self._conflict(needs, edges)
        )

    def _falling_short(self, needs: list[Need], edges: list[Edge] | None, here: str) -> str | None:
        for need in needs[:_MOST_PAIRED]:
            tested = reads(need.test)
            if len(tested) == 1 and not self._may_hold([need], edges):
                return None  # Its whole range is known, which says more.
            if edges is None:
                every = self._proof.model.edges()
                points = [e.target for e in every if e.updates or e.source == START]
            else:
                points = [edge.source for edge in edges]
            if lack := self._shortfalls.of(need.test, dict.fromkeys(points), here):
                return f"{self._wanting([need])}, but {lack}"
        return None

    def _needs(self, condition: tree.Expression | None) -> Iterator[Need]:
        pending = [condition.node] if condition else []
        while condition and pending:
            node = pending.pop()
            if isinstance(node, tree.Operation) and node.operator == "and":
                pending += reversed(node.operands)
            else:
                words = self._words.condition(tree.Expression("", condition.where, node))
                noun = node.field.name if isinstance(node, tree.State) else ""
                yield Need(words, self._translator.formula(node, story_names()), noun)

    def _facts(self, edges: list[Edge] | None) -> int:
        pairs = self._proof.pairs
        return reduce(or_, pairs.at if edges is None else (pairs.at[e.source] for e in edges), 0)

    def _may_hold(self, needs: list[Need], edges: list[Edge] | None) -> bool:
        test = possibly(make("and", *(need.test for need in needs)))
        if any(index >= len(self._proof.pairs.relaxed.values) for index in reads(test)):
            return True
        return bool(self._proof.pairs.narrow(test, self._facts(edges)))

    def _conflict(self, needs: list[Need], edges: list[Edge] | None) -> str:
        here = "" if edges is None else " here"
        # Beside a need that can never hold, the model has not followed what the others turn on.
        needs = [need for need in needs if need.test == FALSE][:1] or needs
        for pair in combinations(needs[:_MOST_PAIRED], 2):
            tests = [need.test for need in pair]
            if FALSE not in tests and make("and", *tests) == FALSE:
                return f"{self._wanting(pair)}, but the one rules out the other"
        if short := self._falling_short(needs, edges, here):
            return short
        for need in needs:
            if len(needs) == 1 or not self._may_hold([need], edges):
                return f"{self._wanting([need])}, but {self._lack(need.test, edges)}"
        for pair in combinations(needs[:_MOST_PAIRED], 2):
            if len(needs) == 2 or not self._may_hold(list(pair), edges):
                both = make("and", *(need.test for need in pair))
                givers = [self._places(reads(need.test), live=True) for need in pair]
                if givers[0] == givers[1] and len(givers[0]) == 1 and self._are_gifts(pair):
                    why = f"'{givers[0][0]}' gives only one of them"
                else:
                    why = f"no play has both{here}{self._told(reads(both))}"
                return f"{self._wanting(pair)}, but {why}"
        return f"{self._wanting(needs)}, but no play has all of that at once{here}"

    def _wanting(self, needs: Sequence[Need]) -> str:
        if all(need.noun for need in needs):
            return f"it needs {some_of([need.noun for need in needs])}"
        return f"it is only for when {some_of([need.words for need in needs])}"

    def _are_gifts(self, needs: tuple[Need, ...]) -> bool:
        return all(isinstance(t := possibly(need.test), tuple) and t[0] == "var" for need in needs)

    def _lack(self, test: Formula, edges: list[Edge] | None) -> str:
        variables, tested = self._proof.model.variables, reads(test)
        if not tested:
            return "no play ever allows that"
        if len(tested) == 1 and self._is_number(tested[0]):
            low, high = self._proof.pairs.span(tested[0], self._facts(edges))
            if not self._may_hold([Need("", test)], edges):
                amount = f"always {low}" if low == high else f"only ever {low} to {high}"
                return f"'{variables[tested[0]].key[1]}' is {amount}{' here' * bool(edges)}"
        if not any(self._is_live(e) for index in tested for e in self._changers.get(index, ())):
            verb = "changes" if self._is_number(tested[0]) or _is_lack(test) else "gives"
            if places := self._places(tested, live=False):
                verb = verb if len(places) == 1 else verb.removesuffix("s")
                return (
                    f"only {some_of(places, quote=chr(39))} {verb} that, and play never gets there"
                )
            return f"nothing that play can reach {verb} that"
        return f"that is never so{' here' * bool(edges)}{self._told(tested)}"

    def _told(self, variables: tuple[int, ...]) -> str:
        places = self._places(variables, live=True)
        return f" (see {some_of(places, quote=chr(39))})" if places else ""

    def _is_number(self, index: int) -> bool:
        key = self._proof.model.variables[index].key
        return key[0] == "state" and self._proof.program.state[key[1]].type == types.NUMBER

    def _is_live(self, edge: Edge) -> bool:
        return edge not in self._proof.solution.dead

    def _places(self, variables: tuple[int, ...], *, live: bool) -> list[str]:
        """The paragraphs that change any of these variables, as play can or cannot."""
        homes = self._proof.model.homes
        edges = (edge for index in variables for edge in self._changers.get(index, ()))
        return list(
            {homes[e.source]: 0 for e in edges if e.source in homes and self._is_live(e) == live}
        )


def _is_lack(test: Formula) -> bool:
    return isinstance(test, tuple) and test[0] in ("not", "==")
