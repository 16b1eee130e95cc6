"""Lays `when` entries, at only those places where one may have come true."""

from dataclasses import replace
from functools import cached_property, partial

from tablewright.program import ops
from tablewright.program.analysis import state_changed, walk, whole
from tablewright.prover.formulas import (
    TRUE,
    Values,
    evaluator,
    frees,
    make,
    negate,
    reads,
    variable,
)
from tablewright.prover.modelling.graph import Cursor, GraphBuilder, Wording
from tablewright.prover.modelling.links import Links
from tablewright.prover.modelling.naming import story_names
from tablewright.prover.modelling.translating import Translator
from tablewright.prover.modelling.value_flow import ValueFlow


class Watchers:
    def __init__(
        self,
        flow: ValueFlow,
        translator: Translator,
        graph: GraphBuilder,
        links: Links,
        wording: Wording,
    ) -> None:
        self._flow, self._program, self._variables = flow, flow.store.program, translator.variables
        self._graph, self._links, self._wording = graph, links, wording
        self._all = list(self._program.watchers.values())
        self._tests = [translator.formula(w.condition.node, story_names()) for w in self._all]
        #: By state, the entries that a change to it may bring on. Any step may bring on those
        #: under None.
        self._stirs: dict[str | None, set[int]] = {}
        for number, test in enumerate(self._tests):
            keys = [graph.model.variables[index].key[1] for index in reads(test)]
            for key in [None] if frees(test) else keys:
                self._stirs.setdefault(key, set()).add(number)

    def holding(self, values: Values | None) -> frozenset[int]:
        """The entries that may hold with these values, or with any."""
        tests = enumerate(self._tests)
        return frozenset(n for n, t in tests if values is None or frees(t) or evaluator(t)(values))

    def stir(self, here: Cursor, state: str = "") -> Cursor:
        """With no state named, for whatever is changed outside the journal or in a loop."""
        if not self._all:
            return here
        names = [state] if state else self._changed_unseen
        stirred = here.stirred.union(*(self._stirs.get(name, ()) for name in names))
        return replace(here, stirred=stirred)

    @cached_property
    def _changed_unseen(self) -> set[str]:
        # An abort may cut a paragraph short before it has looked at what it changed.
        paragraphs = () if self._flow.is_cut_short else self._program.paragraphs.values()
        own = list(walk(*(block for p in paragraphs for block in (p.do, p.way))))
        seen: set[ops.Op] = {op for op in own if isinstance(op, ops.Assign)}
        for op in own:
            if isinstance(op, ops.Loop | ops.Share | ops.Choose):
                seen.difference_update(walk(op.do))
        changed = state_changed(op for op in walk(*whole(self._program).blocks) if op not in seen)
        return set(self._program.state) if "" in changed else changed

    def watch(self, here: Cursor) -> Cursor | None:
        """Read the paragraph of each entry that holds for the first time."""
        graph, due = self._graph, sorted(here.stirred | self._stirs.get(None, set()))
        due = [n for n in due if ("when", n) not in here.reading.within]
        if not due:
            return replace(here, stirred=frozenset())
        graph.join(here, top := graph.point())
        rest: Cursor | None = here.at(top)
        for place, number in enumerate(due):
            if rest is None:
                break
            watcher, done = self._all[number], self._variables.index(("when", number))
            test = make("and", negate(variable(done)), self._tests[number])
            words = partial(self._wording, watcher.condition)
            now, rest = graph.fork(rest, test, words, cue=("when",))
            if now:
                now = replace(now.making([(done, TRUE)]), stirred=frozenset(due[place + 1 :]))
                target = watcher.paragraph
                if end := self._links.read(now, target, ("when", number)) if target else now:
                    graph.join(end, top)
        return rest and replace(rest, stirred=frozenset())
