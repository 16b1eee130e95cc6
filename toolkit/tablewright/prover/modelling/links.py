"""Joins up paragraphs, scenarios and calls. What a link leads to is left on a worklist."""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

from tablewright.program import ops, types
from tablewright.program.analysis import returning
from tablewright.program.model import Program
from tablewright.program.reaching import reached_from
from tablewright.program.routines import Paragraph, Scenario
from tablewright.prover.model import DEFEAT, OVER
from tablewright.prover.modelling.graph import Cursor, GraphBuilder, Reading


class Links:
    def __init__(self, program: Program, graph: GraphBuilder) -> None:
        self._program, self._graph = program, graph
        #: What has been linked to but not yet laid, each with where it starts.
        self.waiting: deque[tuple[Paragraph | Scenario, Cursor]] = deque()
        #: Play outside any reading, by the scenario that follows.
        self._tops = {s.next: Reading(s.next) for s in program.scenarios.values()}
        self._starts: dict[Hashable, int] = {}
        self._returning = returning(program)

    def _start_of(self, routine: Paragraph | Scenario, here: Cursor) -> int:
        key = (routine, here.reading, here.stirred)
        if key not in self._starts:
            self._starts[key] = self._graph.point()
            self.waiting.append((routine, here.at(self._starts[key])))
        return self._starts[key]

    def begin(self, here: Cursor, scenario: Scenario) -> None:
        top = replace(here, reading=self._tops[scenario.next])
        self._graph.join(here, self._start_of(scenario, top))

    def entry(self, here: Cursor, id_: str) -> int:
        """The point at which a paragraph is entered from here."""
        if id_ not in self._program.paragraphs:
            return OVER
        if id_ not in self._returning and not here.reading.rules:
            here = replace(here, reading=self._tops[here.reading.sequel])
        entry = self._start_of(self._program.paragraphs[id_], here)
        self._graph.model.entries[entry] = id_
        return entry

    def leave(self, here: Cursor, op: ops.Leave, **details: Any) -> None:
        """For any way of leaving but `abort`."""
        if op.how == "finish":
            self.finish(here, op.to, **details)
        else:
            target = here.reading.back if op.how == "back" else self.entry(here, op.to)
            self._graph.join(here, target, **details)

    def finish(self, here: Cursor, ending: str, **details: Any) -> None:
        graph, sequel = self._graph, self._program.scenarios.get(here.reading.sequel or "")
        if ending != "victory" or sequel is None:
            graph.join(here, DEFEAT if ending == "defeat" else OVER, **details)
            return
        graph.join(here, won := graph.point(), **details)
        graph.edge(won, point := graph.point(), cue=("next", sequel.id))
        self.begin(here.at(point), sequel)
        # If victories lead back to it, they are all the end that it has.
        sequels = {id_: [s.next] for id_, s in self._program.scenarios.items()}
        if sequel.id in reached_from([sequel.next], sequels):
            graph.edge(won, OVER)

    def read(self, here: Cursor, paragraph: str, site: Hashable, **details: Any) -> Cursor | None:
        if paragraph not in self._returning:
            self._graph.join(here, self.entry(here, paragraph), **details)
            return None

        def lay(start: Cursor) -> None:
            self._graph.join(start, self.entry(start, paragraph))

        return self.call(here, site, lay, **details)

    def call(
        self, here: Cursor, site: Hashable, lay: Callable[[Cursor], None], **details: Any
    ) -> Cursor:
        """Lay something that comes back. A call within itself shares the outer one's points."""
        graph, outer = self._graph, here.reading
        after = graph.point()
        if site in outer.within:
            # A `when` is read only once, so a call that comes round by way of one is laid afresh.
            site = site, sum(isinstance(s, tuple) and s[0] == "when" for s in outer.within)
        if site in outer.within:
            entry, back = outer.within[site]
            graph.model.chance.add(back)
            graph.edge(back, after, assumes="a reading within itself comes back")
            # It shares the outer one's names too, so they may be anything afterwards.
            for index, (key, *_) in enumerate(graph.model.variables):
                if key[0] == "name" and key[1] > list(outer.within).index(site):
                    graph.loosen(back, index, types.NUMBER, (1, -1))
        else:
            entry, back = graph.point(), graph.point()
            graph.edge(back, after)
            reading = replace(outer, back=back, within={**outer.within, site: (entry, back)})
            lay(Cursor(entry, reading, here.stirred))
        graph.join(here, entry, **details)
        return here.at(after)
