"""Lays the rules' doings into a model as one point, from which each may happen at any time."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tablewright.program import types
from tablewright.prover.formulas import TRUE, possibly
from tablewright.prover.modelling.context import ModellingContext
from tablewright.prover.modelling.graph import Cursor
from tablewright.prover.modelling.naming import story_names
from tablewright.prover.modelling.possible import Events, Tokens
from tablewright.prover.modelling.variables import is_plain

#: Lays a script, by its key and its card.
LayScript = Callable[[ModellingContext, Cursor, str, str], Cursor]

_UP, _DOWN = (1,), (-1,)
_ONE_WAY = {"gain": _UP, "mark": _UP, "lose": _DOWN, "unmark": _DOWN}


def lay_loosely(
    context: ModellingContext, here: Cursor, events: Events, lay_script: LayScript
) -> Cursor:
    wanted = sorted((event for event in events if _matters(context, event)), key=str)
    if not wanted:
        return here
    graph, outer = context.graph, here.reading
    # Players can dawdle between readings, but not in what a paragraph or a card sets off.
    graph.join(here, hub := graph.point(by_chance=bool(outer.rules or graph.paragraph)))
    here = context.watchers.stir(here.at(hub))
    graph.edge(hub, after := graph.point())
    inside = replace(here, reading=replace(outer, rules=(*outer.rules, hub)))
    for event in wanted:
        if end := _let_happen(context, inside, event, events[event], lay_script):
            graph.join(end, hub)
    return here.at(after)


def _matters(context: ModellingContext, event: tuple[Any, ...]) -> bool:
    program = context.program
    match event:
        case ("write", id_, *_):
            type_ = program.state[id_].type
            return (
                is_plain(type_) or isinstance(type_, types.Parts) or id_ in context.variables.kept
            )
        case ("watch",):
            return bool(program.watchers)
        case ("read", paragraph):
            return paragraph in program.paragraphs
        case ("end", ending):
            return ending in ("victory", "neutral")
    return event[0] in ("run", "test", "abort")


def _let_happen(
    context: ModellingContext,
    here: Cursor,
    event: tuple[Any, ...],
    tokens: Tokens,
    lay_script: LayScript,
) -> Cursor | None:
    """Where play has come to afterwards, if it has left the hub and may come back."""
    graph, hub, needs = context.graph, here.point, context.variables.having(tokens)

    def set_off() -> Cursor:
        unlikely = context.likely.is_over(event, tokens)
        graph.edge(hub, point := graph.point(), needs, unlikely=unlikely, cue=event)
        return here.at(point)

    match event:
        case ("write", id_, verb, is_plain_amount):
            _let_change(context, hub, context.program.state[id_], verb, is_plain_amount)
        case ("test", key):
            holds = context.translator.formula(context.program.formulas[key].node, story_names())
            held = ((context.variables.index(("held", key)), TRUE),)
            graph.edge(hub, hub, possibly(holds), updates=held, cue=event)
        case ("abort", _):
            for outer in here.reading.rules[:-1]:
                graph.edge(hub, outer, needs, assumes="the rules cut this short")
        case ("read", paragraph):
            return context.links.read(set_off(), paragraph, event)
        case ("run", key, card):
            return lay_script(context, set_off(), key, card)
        case ("watch",):
            return context.watchers.watch(set_off())
        case ("end", ending):
            context.links.finish(set_off(), ending)
    return None


def _let_change(
    context: ModellingContext, hub: int, field: types.Field, verb: str, is_plain_amount: bool
) -> None:
    steps = _ONE_WAY.get(verb, _UP + _DOWN)
    if isinstance(field.type, types.Parts):
        for index in context.variables.boxes(field).values():
            context.graph.loosen(hub, index, types.FLAG, steps)
    else:
        index = context.variables.state(field)
        context.graph.loosen(hub, index, field.type, steps if is_plain_amount else _UP + _DOWN)
