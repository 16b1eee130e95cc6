"""Builds the model of a program: scenarios, paragraphs, portals and the rules around them."""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from tablewright.program import ops, tree, types
from tablewright.program.model import Program
from tablewright.program.reaching import reached_from
from tablewright.program.routines import Paragraph, Scenario
from tablewright.prover.formulas import TRUE, reads
from tablewright.prover.model import ASIDE, START, Budget, Edge, Model
from tablewright.prover.modelling.context import ModellingContext
from tablewright.prover.modelling.graph import Cursor, GraphBuilder, Reading, Wording
from tablewright.prover.modelling.likely import Likely
from tablewright.prover.modelling.links import Links
from tablewright.prover.modelling.naming import story_names
from tablewright.prover.modelling.steps import lay_block
from tablewright.prover.modelling.tracing import Tracer
from tablewright.prover.modelling.translating import Translator
from tablewright.prover.modelling.value_flow import ValueFlow
from tablewright.prover.modelling.watchers import Watchers
from tablewright.prover.modelling.ways import lay_paragraph


class StoryModel(NamedTuple):
    program: Program
    flow: ValueFlow
    translator: Translator
    model: Model
    #: The edges behind each question: `("enter", paragraph)`, `("take", paragraph, way)`,
    #: `("stuck", paragraph)`, `("portal", id)`, and `("named", card...)` for a card given.
    questions: dict[Hashable, list[Edge]]
    #: The state that the rules may change in ways that are not followed.
    loosened: Collection[str]
    #: The variables that any guard hangs on. The rest are never changed.
    tested: set[int]


def model_story(program: Program, wording: Wording, budget: Budget) -> StoryModel:
    tracer = Tracer(program)
    translator = Translator(tracer)
    variables, likely = translator.variables, Likely(tracer.flow, translator)
    graph = GraphBuilder(program, variables, likely, budget)
    links = Links(program, graph)
    watchers = Watchers(tracer.flow, translator, graph, links, wording)
    context = ModellingContext(
        program, tracer, translator, variables, likely, wording, graph, links, watchers
    )
    for scenario in program.scenarios.values():
        graph.edge(START, point := graph.point(), cue=("start", scenario.id))
        links.begin(_opening(context, Cursor(point, Reading(), frozenset())), scenario)
    while links.waiting:
        routine, start = links.waiting.popleft()
        if isinstance(routine, Paragraph):
            lay_paragraph(context, start, routine)
        else:
            _lay_scenario(context, start, routine)
    questions = dict(_portals(context)) | _questions(graph.model)
    tested = _drop_dead_updates(graph.model)
    return StoryModel(
        program, tracer.flow, translator, graph.model, questions, graph.loosened, tested
    )


def _opening(context: ModellingContext, start: Cursor) -> Cursor:
    """Give state its starting values."""
    model, fields = context.graph.model, context.program.state.values()
    here = lay_block(context, start, tuple(_starting(f, f.start) for f in fields if f.start), {})
    assert here is not None
    known = [(index, value) for index, value in here.updates if isinstance(value, int)]
    if here.point != start.point or len(known) < len(here.updates):
        return replace(here, stirred=context.watchers.holding(None))
    for index, value in known:
        model.variables[index] = model.variables[index]._replace(start=value)
    return Cursor(here.point, here.reading, context.watchers.holding(model.opening().values))


def _starting(field: types.Field, value: tree.Expression) -> ops.Assign:
    target = tree.Expression(field.id, field.where, tree.State(field.type, field))
    is_status = isinstance(field.type, types.Parts)
    return ops.Assign(field.where, "mark" if is_status else "set", target, value)


def _lay_scenario(context: ModellingContext, start: Cursor, scenario: Scenario) -> None:
    context.graph.paragraph = None
    context.graph.model.homes.pop(start.point, None)
    end = lay_block(context, start, scenario.do, story_names())
    if end and scenario.start is None:
        context.links.finish(end, "neutral")
    elif end:
        context.graph.join(end, context.links.entry(end, scenario.start or ""))


def _portals(context: ModellingContext) -> Iterator[tuple[Hashable, list[Edge]]]:
    """Try each portal's condition at the start, and wherever what it tests has changed."""
    graph = context.graph
    for map_id, map_ in context.program.maps.items():
        for portal in map_.portals.values():
            if portal.condition is None:
                continue
            test = context.translator.formula(portal.condition.node, {})
            tested = set(reads(test))
            changes = {e: sum(i in tested for i, _ in e.updates) for e in graph.model.edges()}
            if any(count > 1 for count in changes.values()):
                continue  # It may be open for a moment, between two changes on one edge.
            points = {e.target: 0 for e, count in changes.items() if count or e.source == START}
            edges = [graph.edge(point, ASIDE, test) for point in points if point > ASIDE]
            yield ("portal", f"{map_id}.{portal.id}"), edges


def _questions(model: Model) -> dict[Hashable, list[Edge]]:
    questions: dict[Hashable, list[Edge]] = {}
    for edge in model.edges():
        given = (model.variables[index].key for index, value in edge.updates if value == TRUE)
        asked: list[Hashable] = [key for key in given if key[0] == "named"]
        if edge.target in model.entries:
            asked.append(("enter", model.entries[edge.target]))
        if edge.took:
            asked.append(("take", *edge.took))
        if edge.stuck:
            asked.append(("stuck", edge.stuck))
        for question in asked:
            questions.setdefault(question, []).append(edge)
    return questions


def _drop_dead_updates(model: Model) -> set[int]:
    """Gives the variables that are left."""
    guards = {g for edge in model.edges() for g in (edge.guard, edge.loose_guard) if g}
    tested = reached_from((index for guard in guards for index in reads(guard)), model.sources())
    for edge in model.edges():
        if edge.updates:
            edge.updates = tuple(update for update in edge.updates if update[0] in tested)
    return tested
