"""One verse of a companion: its heading, its text, its steps and its way on."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from tablewright.lowering import program_of
from tablewright.pack import journal_model as story
from tablewright.pack.model import Pack
from tablewright.press.book.companion.conditions import Test
from tablewright.press.book.companion.script import Script
from tablewright.press.book.companion.steps import StepLowering
from tablewright.press.book.verses import Verses
from tablewright.program import analysis, ops
from tablewright.program.companion import Link, slot
from tablewright.program.deferred import Deferred
from tablewright.program.routines import Paragraph
from tablewright.program.speech import Passage
from tablewright.program.types import FLAG, Choice
from tablewright.text.grammar import escaped
from tablewright.text.reflowing import reflowed

_MOST_SLOTS = 200


class VerseLowering:
    def __init__(self, pack: Pack, id_: str, script: Script, book: Verses) -> None:
        self._written, self._played = pack.paragraphs[id_], program_of(pack).paragraphs[id_]
        self._script, self._book, self._steps = script, book, StepLowering(pack, script)

    def paragraph(self, chapter: str) -> Paragraph:
        script, written, played = self._script, self._written, self._played
        title = script.blocks(escaped(written.title or chapter))
        heading = script.say("heading", title, [{"runs": [str(script.voice.numbers[written.id])]}])
        do = (heading, *self._text(), *self._steps.watched(written.do), *self._way())
        sorts = " ".join(type(op).__name__ for op in analysis.walk(do))
        outline = Deferred(str, f"{written.id}{played.outline()}\n{sorts}")
        stuck = ops.Leave(written.where, "finish", "stuck")
        return replace(played, do=do, outline=outline, text=(), questions=(), way=(stuck,))

    def _text(self) -> ops.Block:
        """The questions come between the passages, so that each follows what leads up to it."""
        script, conditions = self._script, self._script.conditions()
        shown: list[ops.Op] = []
        for passage in self._written.text:
            (text, condition, otherwise, _), kept = self._with_slots(passage)
            said = script.story(text, kept)
            if condition is None:
                shown.append(said)
                continue
            test = conditions.test(condition.node)
            other = script.story(otherwise, kept)
            script.settling(conditions, test.asking)
            shown += (*test.asking, conditions.when(test.at_worst, (said,), (other,)))
        return (*conditions.forgetting(), *shown)

    def _with_slots(self, passage: Passage) -> tuple[Passage, list[str]]:
        """For the numbers and choices that it shows and that are kept here, which come too."""
        named = (one for one in passage.shown if one.type != FLAG)
        kept = sorted({one.text for one in named} & self._script.knowledge.kept)[:_MOST_SLOTS]
        slots = {id_: slot(number) for number, id_ in enumerate(kept)}
        return passage.filled(lambda one: slots.get(one.text) or self._book.name_of(one)), kept

    def _way(self) -> ops.Block:
        way, played = self._written.way, self._played.way
        match way:
            case story.Choices():
                return self._choices(way)
            case story.Branch():
                return tuple(self._branch(way))
            case story.Roll():
                onward = self._roll(way)
            case story.Encounter():
                onward = self._encounter(way)
            case None | story.Goto() | story.End() | story.Visit():
                onward = played
            case _:
                assert_never(way)
        self._script.links += (Link(link.target) for link in story.links_of(way) if link.target)
        return onward

    def _choices(self, way: story.Choices) -> ops.Block:
        script, conditions, (played,) = self._script, self._script.conditions(), self._played.way
        assert isinstance(played, ops.Decide)
        options, asking, wording = [], list[ops.Op](), script.voice.wording
        for choice, option in zip(way.choices, played.options, strict=True):
            test = self._steps.open_if(conditions, choice.condition, choice.cost)
            asking += test.asking
            target = choice.then.target or "" if isinstance(choice.then, story.Goto) else ""
            cost = self._steps.own_cost(choice.cost)
            script.links += [Link(target, conditions.gate(test), cost)] if target else []
            if choice.unlisted:
                label = script.line("unlisted", (), target=target)
            else:
                price = wording.grammar.ended(wording.cost(choice.cost))
                note = script.blocks(f"{price} {wording.steps(choice.do)}")
                label = script.line("option", script.blocks(reflowed(choice.text)), note=note)
            do = self._steps.watched((*choice.cost, *choice.do), len(choice.cost))
            offer = script.option(label, (*do, option.do[-1]), conditions.expression(test.at_worst))
            options.append(replace(offer, cost=cost))
        is_puzzle = all(choice.unlisted for choice in way.choices)
        prompt = script.line("way", script.phrase("book_puzzle" if is_puzzle else "play_what"))
        return (*script.settling(conditions, tuple(asking), prompt), script.ask(prompt, options))

    def _branch(self, way: story.Branch) -> Iterator[ops.Op]:
        script, conditions, (played,) = self._script, self._script.conditions(), self._played.way
        assert isinstance(played, ops.If)
        passed, tried = list[Test](), list[ops.Op]()
        for arm, lowered in zip(way.arms, played.arms, strict=True):
            test = self._steps.open_if(conditions, arm.condition, ())
            tried += (*test.asking, conditions.when(test.at_worst, lowered.do))
            if arm.then.target:
                gate = conditions.gate(conditions.joined("and", [*passed, test]))
                script.links.append(Link(arm.then.target, gate))
            passed.append(test.negated())
        yield from script.settling(conditions, tuple(tried))

    def _roll(self, way: story.Roll) -> ops.Block:
        script, (played,) = self._script, self._played.way
        assert isinstance(played, ops.Roll)
        if way.plus and script.knowledge.knows(way.plus.node):
            # The engine adds the bonus, so the group must not.
            rule, *_ = self._book.way_on(replace(way, plus=None))
            return script.say("told", rule.text), played
        rule, *bands = self._book.way_on(way)
        in_order = sorted(played.bands, key=lambda band: band[0])
        options = [
            script.option(script.line("option", band.text), (leave,))
            for band, (_, leave) in zip(bands, in_order, strict=True)
        ]
        asked = script.phrase("play_die" if way.dice == 1 and not way.plus else "companion_total")
        prompt = script.line("way", asked, statuses=script.knowledge.read_by(way.plus))
        return script.say("told", rule.text), script.ask(prompt, options)

    def _encounter(self, way: story.Encounter) -> ops.Block:
        script, (played,) = self._script, self._played.way
        assert isinstance(played, ops.Meet)
        ways, knowledge = dict(played.ways or {}), script.knowledge
        results = (effect.result.type for effect in knowledge.resolvers(played) if effect.result)
        can_escape = any(isinstance(one, Choice) and "escaped" in one.options for one in results)
        if can_escape and "lost" in ways:
            ways.setdefault("escaped", ways["lost"])
        rule, *_ = self._book.way_on(way)
        changed, watch = knowledge.changed_by((played,)), ops.Watch(played.where)
        options = []
        for outcome, leave in ways.items():
            marking = script.marking(changed, "companion_after_encounter")
            options.append(script.answer(f"play_{outcome}", (*marking, watch, leave)))
        prompt = script.line("way", script.phrase("play_outcome", card=""))
        return script.say("told", rule.text), script.ask(prompt, options)
