"""Lays a paragraph into a model: its steps, and then its way on."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from tablewright.program import ops, tree, types
from tablewright.program.model import first_copy
from tablewright.program.routines import Paragraph
from tablewright.prover.formulas import FALSE, TRUE, Formula, frees, make, negate
from tablewright.prover.model import OVER, Answer
from tablewright.prover.modelling.bounds import ANY_NUMBER
from tablewright.prover.modelling.context import ModellingContext
from tablewright.prover.modelling.graph import Cursor
from tablewright.prover.modelling.loose import lay_loosely
from tablewright.prover.modelling.naming import Names, story_names
from tablewright.prover.modelling.possible import Possible, one
from tablewright.prover.modelling.steps import lay_block, lay_script, lay_scripts
from tablewright.source import limits

_OUTCOME_WORDS = {"won": "you win {}", "lost": "you lose {}", "escaped": "you escape {}"}


def lay_paragraph(context: ModellingContext, start: Cursor, paragraph: Paragraph) -> None:
    graph, id_, names = context.graph, paragraph.id, story_names()
    graph.paragraph = graph.model.homes[start.point] = id_
    here = lay_block(context, start, paragraph.do, names)
    if here is None:
        return
    match paragraph.way:
        case (ops.Decide() as way,):
            _choices(context, graph.settled(here), id_, way, names)
        case (ops.If() as way,):
            _branch(context, graph.settled(here), id_, way, names)
        case (ops.Roll() as way,):
            _roll(context, graph.settled(here, by_chance=True), id_, way, names)
        case (ops.Meet() as way,):
            _encounter(context, here, id_, way)
        case (ops.Enter(target=tree.Expression(node=tree.Constant(value=read))), *then):
            after = context.links.read(here, read, paragraph, took=(id_, 1))
            lay_block(context, after, tuple(then), names)
        case (ops.Leave() as way, *_):
            context.links.leave(here, way, took=(id_, 1))
        case _:
            raise AssertionError(f"'{id_}' has a way on that cannot be modelled.")


def _take(
    context: ModellingContext,
    here: Cursor,
    guard: Formula,
    do: ops.Block,
    names: Names,
    **details: Any,
) -> None:
    """A plain link is one edge, straight to its paragraph."""
    graph = context.graph
    match do:
        case (ops.Leave(how="goto", to=paragraph),):
            graph.edge(here.point, context.links.entry(here, paragraph), guard, **details)
        case _:
            graph.edge(here.point, point := graph.point(), guard, **details)
            lay_block(context, here.at(point), do, dict(names))


def _stuck(
    context: ModellingContext, here: Cursor, guard: Formula, id_: str, **details: Any
) -> None:
    if guard != FALSE:
        context.graph.edge(here.point, OVER, guard, stuck=id_, **details)


def _choices(
    context: ModellingContext, here: Cursor, id_: str, way: ops.Decide, names: Names
) -> None:
    guards = []
    for number, option in enumerate(way.options):
        guards.append(guard := context.translator.is_open(option, names))
        words, answer = partial(_choice_words, context, option, names), Answer(way.where, number)
        took = (id_, number + 1)
        _take(context, here, guard, option.do, names, words=words, took=took, answer=answer)
    stuck = negate(make("or", *guards))
    _stuck(context, here, stuck, id_, words=lambda: "you can meet none of its choices")


def _choice_words(context: ModellingContext, option: ops.Option, names: Names) -> str:
    words = []
    if option.condition and frees(context.translator.optional(option.condition, names)):
        words.append(context.wording(option.condition, False))
    if frees(context.translator.affordable(option.cost, names)):
        cost = option.cost_words()
        words.append(f"you can {cost[:1].lower()}{cost[1:]}")
    return ", and ".join(words)


def _branch(context: ModellingContext, here: Cursor, id_: str, way: ops.If, names: Names) -> None:
    passed: Formula = TRUE
    loose: list[tree.Expression] = []

    def words(own: tree.Expression | None) -> str:
        return ", and ".join(context.wording(c, c is not own) for c in loose)

    for number, arm in enumerate(way.arms, 1):
        test = context.translator.optional(arm.condition, names)
        if arm.condition and frees(test):
            loose.append(arm.condition)
            context.graph.model.chance.add(here.point)
        guard, took = make("and", passed, test), (id_, number)
        _take(context, here, guard, arm.do, names, words=partial(words, arm.condition), took=took)
        passed = make("and", passed, negate(test))
    _stuck(context, here, passed, id_, words=partial(words, None))


def _roll(context: ModellingContext, here: Cursor, id_: str, way: ops.Roll, names: Names) -> None:
    compare = context.translator.compare
    plus = context.translator.formula(way.plus.node, names) if way.plus else 0
    least, most = way.totals[0], way.totals[-1]
    for low, high, number in _stretches(way):
        guard = make(
            "and",
            compare(">=", plus, low - most) if low > ANY_NUMBER[0] else TRUE,
            compare("<=", plus, high - least) if high < ANY_NUMBER[1] else TRUE,
        )
        details: dict[str, Any] = {
            "answer": Answer(way.where, range(low, high + 1)),
            "words": lambda: "the roll comes to that",
        }
        if number:
            link = way.bands[number - 1][1]
            _take(context, here, guard, (link,), names, took=(id_, number), **details)
        else:
            _stuck(context, here, guard, id_, **details)


def _stretches(way: ops.Roll) -> Iterator[tuple[int, int, int]]:
    """Every total, in stretches, each with the number of its band or 0."""
    spans = [span for span, _ in way.bands]
    cuts = sorted({cut for span in spans for cut in (span.low, span.high + 1)})
    if any(span.high == limits.NUMBER for span in spans):
        cuts.pop()
    for low, after in pairwise([ANY_NUMBER[0], *cuts, ANY_NUMBER[1] + 1]):
        yield low, after - 1, next((n for n, span in enumerate(spans, 1) if span.holds(low)), 0)


def _encounter(context: ModellingContext, here: Cursor, id_: str, way: ops.Meet) -> None:
    graph, cards = context.graph, context.tracer.cards_met(way, story_names())
    if way.card:
        _play_out(context, here, id_, way, cards)
        return
    here = graph.settled(here, by_chance=True)
    for card in cards.members:
        graph.edge(here.point, drawn := graph.point(), answer=Answer(way.where, first_copy(card)))
        _play_out(context, here.at(drawn), id_, way, one(card))


def _play_out(
    context: ModellingContext, here: Cursor, id_: str, way: ops.Meet, cards: Possible
) -> None:
    graph, tracer, ways = context.graph, context.tracer, way.ways or {}
    events, outcomes = tracer.playing_out(cards)
    known = [card for card in map(context.program.cards.get, cards.members) if card]
    if not all(card.kind.resolved_by for card in known) or not outcomes:
        outcomes.update(ways or types.OUTCOME.options)
    here = graph.settled(lay_loosely(context, here, events, lay_script), by_chance=True)
    name = f"the encounter with {known[0].name}" if cards.is_sure and known else "the encounter"
    for outcome in [o for o in types.OUTCOME.options if o in outcomes]:
        way_on = "lost" if outcome == "escaped" and outcome not in ways else outcome
        graph.edge(
            here.point,
            point := graph.point(),
            took=(id_, list(ways).index(way_on) + 1) if way_on in ways else None,
            answer=Answer(way.where, outcome),
            assumes=_OUTCOME_WORDS[outcome].format(name),
        )
        after = lay_scripts(context, here.at(point), tracer.outcome_steps(cards, outcome))
        end = context.watchers.watch(after)
        if end and way_on in ways:
            context.links.leave(end, ways[way_on])
        elif end:
            graph.join(end, OVER, stuck=id_ if ways else None)
