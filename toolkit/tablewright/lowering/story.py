"""Paragraphs and scenarios as routines."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, assert_never

from tablewright.language.step_tree import Block, walk_steps
from tablewright.lowering.steps import cost_words, lower_plainly, lower_steps, outline, phrase
from tablewright.pack import journal_model as story
from tablewright.pack.model import Pack, Scenario
from tablewright.program import ops, routines
from tablewright.program.deferred import Deferred
from tablewright.program.speech import Question
from tablewright.program.tree import Constant, Expression, Named, question_of, walk
from tablewright.program.types import PARAGRAPH, thing
from tablewright.source.findings import Location


def lower_scenario(
    pack: Pack, scenario: Scenario, abilities: tuple[routines.Ability, ...]
) -> routines.Scenario:
    start, end = scenario.start, ops.Leave(scenario.where, "finish", "neutral")
    return routines.Scenario(
        key=f"scenarios.{scenario.id}",
        where=scenario.where,
        do=lower_steps(pack, scenario.do),
        outline=outline(scenario.do),
        id=scenario.id,
        title=scenario.title,
        start=start.target or "" if start else None,
        way=(_reading(start), end) if start else (end,),
        players=scenario.players,
        scripted_seats=scenario.scripted_seats,
        plural_seats=scenario.plural_seats,
        teams=scenario.teams,
        map=scenario.map,
        next=scenario.next,
        abilities=abilities,
        is_own=scenario.where.path.is_relative_to(pack.folder),
    )


def lower_paragraph(pack: Pack, paragraph: story.Paragraph) -> routines.Paragraph:
    written = _written(paragraph)
    early = dict(_questions_in(written[: len(paragraph.text)]))
    times = Counter(words for words, _ in _questions_in(written))
    asked = dict(_questions_in(written)) | early
    return routines.Paragraph(
        key=f"journal.{paragraph.id}",
        where=paragraph.where,
        do=_watched(pack, paragraph.do, paragraph.where),
        outline=outline(written),
        id=paragraph.id,
        title=paragraph.title,
        text=paragraph.text,
        questions=tuple(
            routines.ReaderQuestion(words, at.where, words in early, times[words] > 1)
            for words, at in asked.items()
        ),
        way=_way(pack, paragraph.way, paragraph.where),
    )


def _written(paragraph: story.Paragraph) -> tuple[Any, ...]:
    parts: list[Any] = [*(passage.condition for passage in paragraph.text), paragraph.do]
    match paragraph.way:
        case story.Choices(choices):
            parts += [(choice.condition, choice.cost, choice.do) for choice in choices]
        case story.Branch(arms):
            parts += [arm.condition for arm in arms]
        case story.Roll(plus=plus):
            parts.append(plus)
    return tuple(parts)


def _questions_in(written: tuple[Any, ...]) -> Iterator[tuple[str, Expression]]:
    """Each `ask("...")` in these steps and expressions, with the expression that holds it."""
    for part in walk_steps(written):
        if isinstance(part, Expression) and "ask" in part.text:
            yield from ((words, part) for words in map(question_of, walk(part.node)) if words)


def _watched(pack: Pack, steps: Block, where: Location) -> ops.Block:
    return (*lower_steps(pack, steps), ops.Watch(where)) if steps else ()


def _leaving(to: story.Goto | story.End | None, where: Location) -> ops.Leave:
    if to is None:
        return ops.Leave(where, "finish", "stuck")
    if isinstance(to, story.Goto):
        return ops.Leave(to.where, "goto", to.target or "", written=to.written)
    is_back = to.ending == "back"
    return ops.Leave(to.where, "back") if is_back else ops.Leave(to.where, "finish", to.ending)


def _reading(link: story.Goto) -> ops.Op:
    if link.target is None:
        return _leaving(link, link.where)
    target = Expression(link.written, link.where, Constant(PARAGRAPH, link.target))
    return ops.Enter(link.where, "paragraph", target, {}, None)


def _way(pack: Pack, way: story.WayOn | None, where: Location) -> ops.Block:
    match way:
        case None | story.Goto() | story.End():
            return (_leaving(way, where),)
        case story.Visit(read, then):
            return _reading(read), _leaving(then, where)
        case story.Choices(choices):
            options = tuple(_option(pack, choice, where) for choice in choices)
            question = Question(prompt=phrase(pack, "play_what"))
            return (ops.Decide(where, options, question, False, (_leaving(None, where),)),)
        case story.Branch(arms):
            tried = (ops.Arm(a.where, a.condition, (_leaving(a.then, where),)) for a in arms)
            return (ops.If(where, tuple(tried), (_leaving(None, where),)),)
        case story.Roll():
            bands = tuple((span, _leaving(link, where)) for span, link in way.bands)
            return (ops.Roll(where, way.dice, way.sides, way.plus, bands),)
        case story.Encounter():
            ways = {outcome: _leaving(link, where) for outcome, link in way.outcomes.items()}
            return (ops.Meet(where, _card_met(pack, way), way.deck, None, ways),)
        case _:
            assert_never(way)


def _option(pack: Pack, choice: story.StoryChoice, where: Location) -> ops.Option:
    do = (*_watched(pack, (*choice.cost, *choice.do), where), _leaving(choice.then, where))
    cost, price = lower_plainly(pack, choice.cost), cost_words(pack, choice.cost)
    words = Deferred(str, choice.text)
    return ops.Option(choice.where, choice.id, choice.condition, cost, do, None, None, words, price)


def _card_met(pack: Pack, way: story.Encounter) -> Expression | None:
    deck = pack.decks.get(way.deck or "")
    if deck and (deck.draw or deck.cards):
        return deck.draw
    card = way.card or ""
    return Expression(card, way.where, Named(thing("card"), "card", card))
