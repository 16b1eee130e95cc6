"""Writes each paragraph as a passage."""

import re
from collections.abc import Iterator
from functools import partial

from tablewright.engine.survey import paragraph_parts
from tablewright.exchange.twine.export import words
from tablewright.exchange.twine.export.script import BeyondTwineError
from tablewright.exchange.twine.export.shelf import Place, Reading
from tablewright.exchange.twine.export.steps import Steps
from tablewright.exchange.twine.export.words import chain, if_else
from tablewright.language import step_tree as steps
from tablewright.language.questions import questions_in
from tablewright.pack import journal_model as story
from tablewright.pack.faces import numbers_of
from tablewright.pack.model import Pack
from tablewright.source import limits
from tablewright.source.findings import Report

_ONLY_CHANGES = re.compile(r'((?:<<(?:set|if|else|/if)[^<>]*+>>|\\\n)*+)<<include "([^"]++)">>')


def as_twee(pack: Pack, blocks: words.Blocks, report: Report) -> str:
    return "\n\n\n".join(_Writer(pack, blocks, report).passages()) + "\n"


class _Writer(Steps):
    def _paragraph(self, paragraph: story.Paragraph, reading: Reading, name: str) -> str:
        asked = [question for question, _ in questions_in(paragraph_parts(paragraph))]
        twice = [question for question in dict.fromkeys(asked) if asked.count(question) > 1]
        answers = {f"ask {q}": self._script.flag(("ask", q), "answer") for q in twice}
        here = Place(name, paragraph.section, reading, answers)
        parts = [
            f"<<if confirm({words.quoted(q)})>><<set {flag} to true>>"
            f"<<else>><<set {flag} to false>><</if>>\\\n"
            for q, flag in zip(twice, answers.values(), strict=True)
        ]
        if paragraph.title:
            parts.append(f"<h3>{self._label(paragraph.title, here.section)}</h3>")
        for part in paragraph.text:
            text, otherwise = self._text(part.text, here), self._text(part.otherwise, here)
            parts.append(
                if_else(self._test(part.condition, here), text, otherwise)
                if part.condition
                else text
            )
        parts.append(self._watched(paragraph.do, here, partial(self._way, paragraph.way)))
        return "".join(parts)

    def _way(self, way: story.WayOn | None, here: Place) -> str:
        match way:
            case story.Choices(choices):
                return "".join(self._choice(choice, here) for choice in choices)
            case story.Branch(arms):
                tests = (self._test(arm.condition, here) if arm.condition else None for arm in arms)
                return chain(zip(tests, (self._go(arm.then, here) for arm in arms), strict=True))
            case story.Roll():
                return self._roll(way, here)
            case story.Encounter():
                return self._encounter(way, here)
            case story.Visit(read, then):
                after = self._target(then, here.reading)
                return self._read(read.target, after, here) if read.target else self._go(read, here)
            case story.End("back") if self._pack.entrances and not here.reading.back:
                return self._text(self._wording.grammar.sentence(self._phrases("book_close")), here)
            case story.End() if way.ending != "back" or not here.reading.back:
                return self._ending(way.ending.replace("back", "neutral"), here.reading, here.name)
        return "" if way is None else self._go(way, here)

    def _choice(self, choice: story.StoryChoice, here: Place) -> str:
        tests = [self._test(choice.condition, here)] if choice.condition else []
        try:
            for payment in choice.cost:
                if not isinstance(payment, steps.Change):
                    raise BeyondTwineError
                tests.append(self._script.affordable(payment, here.names))
        except BeyondTwineError:
            pass  # The label states the cost, and the reader pays it at the table.
        cost = f" ({self._wording.cost(choice.cost)})" if choice.cost else ""
        label = self._label(choice.text + cost, here.section) or "Go on"
        code = self._watched((*choice.cost, *choice.do), here, partial(self._go, choice.then))
        if plain := _ONLY_CHANGES.fullmatch(code):
            link = words.link(label, plain[2], plain[1].replace("\\\n", ""))
        else:
            link = words.link(label, self._later(here, lambda _: code))
        test = " and ".join(f"({test})" if len(tests) > 1 else test for test in tests)
        return if_else(test, f"{link}\n") if tests else f"{link}\n"

    def _roll(self, roll: story.Roll, here: Place) -> str:
        total, bands = self._script.own("roll", "roll"), sorted(roll.bands, key=lambda b: b[0])
        try:
            plus = f" + ({self._script.code(roll.plus.node, here.names)})" if roll.plus else ""
        except BeyondTwineError:
            assert roll.plus is not None
            bonus = self._wording.value(roll.plus)
            how = self._phrases("book_roll_plus", dice=roll.dice, sides=roll.sides, bonus=bonus)
            ways = (
                (f"{s.low}+" if s.high == limits.NUMBER else f"{s.low}–{s.high}", to)
                for s, to in bands
            )
            return self._text(how, here) + self._links(ways, here)
        arms = (
            (
                f"{total}{plus} gte {span.low}"
                + ("" if span.high == limits.NUMBER else f" and {total}{plus} lte {span.high}"),
                self._go(to, here),
            )
            for span, to in bands
        )
        thrown = " + ".join([f"random(1, {roll.sides})"] * roll.dice)
        return f"<<set {total} to {thrown}>>\\\n{chain(arms)}"

    def _encounter(self, met: story.Encounter, here: Place) -> str:
        if deck := self._pack.decks.get(met.deck or ""):
            meeting = self._phrases("book_meet_deck", deck=deck.name)
        else:
            card = self._pack.cards.get(met.card or "")
            name, numbers = (card.name, numbers_of(self._pack, card.id)) if card else (met.card, "")
            meeting = self._phrases("book_meet", card=name or "", numbers=numbers)
        ways = ((self._phrases(f"book_{outcome}"), to) for outcome, to in met.outcomes.items())
        return self._text(meeting, here) + self._links(ways, here)

    def _links(self, ways: Iterator[tuple[str, story.Goto]], here: Place) -> str:
        targets = ((self._label(label, ""), self._target(to, here.reading)) for label, to in ways)
        return "".join(f"{words.link(label, target)}\n" for label, target in targets)
