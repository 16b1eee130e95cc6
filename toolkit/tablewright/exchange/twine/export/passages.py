"""Writes what each passage holds: a paragraph, a scenario's opening or an ending."""

import re
from collections.abc import Iterable
from functools import partial

from tablewright.exchange.twine.export import words
from tablewright.exchange.twine.export.narrator import TextWriter
from tablewright.exchange.twine.export.script import BeyondTwineError, ScriptWriter
from tablewright.exchange.twine.export.shelf import (
    Content,
    Destination,
    Shelf,
    ending_of,
    paragraph_read,
)
from tablewright.exchange.twine.export.steps import StepWriter
from tablewright.exchange.twine.export.words import chain, if_else
from tablewright.pack.faces import numbers_of
from tablewright.program import ops
from tablewright.program.model import Program
from tablewright.program.routines import Paragraph, Scenario
from tablewright.program.speech import Passage
from tablewright.program.tree import Expression
from tablewright.program.types import FLAG, Choice
from tablewright.source import limits

_ONLY_CHANGES = re.compile(r'((?:<<(?:set|if|else|/if)[^<>]*+>>|\\\n)*+)<<include "([^"]++)">>')


class Passages:
    def __init__(
        self, program: Program, shelf: Shelf, script: ScriptWriter, narrator: TextWriter
    ) -> None:
        self._program, self._shelf, self._script, self._narrator = program, shelf, script, narrator
        self._steps, self._phrases = StepWriter(program, shelf, script, narrator), narrator.phrases
        #: By the passage's name.
        self.tags: dict[str, str] = {}

    def write(self, content: Content, here: Destination) -> str:
        match content:
            case Paragraph():
                return self._paragraph(content, here)
            case Scenario():
                return self._steps.write(content.do, here, partial(self._shelf.go, content.way[0]))
            case str():
                return self._ending(content, here)
        return content(here)

    def _paragraph(self, paragraph: Paragraph, here: Destination) -> str:
        twice = [question.words for question in paragraph.questions if question.is_repeated]
        answers = {f"ask {q}": self._script.flag(("ask", q), "answer") for q in twice}
        here, narrator = here._replace(names=answers), self._narrator
        parts = [
            f"<<if confirm({words.quoted(q)})>><<set {flag} to true>>"
            f"<<else>><<set {flag} to false>><</if>>\\\n"
            for q, flag in zip(twice, answers.values(), strict=True)
        ]
        if paragraph.title:
            parts.append(f"<h3>{narrator.label(paragraph.title, here.section)}</h3>")
        for part in paragraph.text:
            text, otherwise = self._texts(part, here)
            parts.append(if_else(self._steps.test(part.condition, here), text, otherwise))
        parts.append(self._steps.write(paragraph.do, here, partial(self._way, paragraph.way)))
        return "".join(parts)

    def _texts(self, part: Passage, here: Destination) -> list[str]:
        """Each value passes through the Markdown as a mark that no rule of it touches."""
        marks = {value.text: f"\ue000{number}\ue001" for number, value in enumerate(part.shown)}
        marked = part.filled(lambda value: marks[value.text])
        texts = [self._narrator.text(t, here.section) for t in (marked.text, marked.otherwise)]
        for value in part.shown:
            texts = [text.replace(marks[value.text], self._printed(value)) for text in texts]
        return texts

    def _printed(self, value: Expression) -> str:
        name = self._script.code(value.node, {})
        if value.type == FLAG:
            yes, no = (words.plain(self._phrases(f"play_{word}").lower()) for word in ("yes", "no"))
            return if_else(name, yes, no)
        if isinstance(value.type, Choice) and any("_" in word for word in value.type.options):
            return chain(
                (f"{name} is {words.quoted(word)}", words.plain(word.replace("_", " ")))
                for word in value.type.options
            )
        return f"<<print {name}>>"

    def _way(self, way: ops.Block, here: Destination) -> str:
        shelf, test = self._shelf, self._steps.test
        match way:
            case (ops.Decide(options=options),):
                return "".join(self._choice(option, here) for option in options)
            case (ops.If(arms=arms),):
                return chain((test(arm.condition, here), shelf.go(arm.do[0], here)) for arm in arms)
            case (ops.Roll() as roll,):
                return self._roll(roll, here)
            case (ops.Meet() as met,):
                return self._encounter(met, here)
            case (ops.Leave() as leave,):
                return self._leave(leave, here)
        visit, then = way
        after, id_ = shelf.target(then, here.reading), paragraph_read(visit)
        return shelf.read(id_, after, here) if id_ else shelf.go(visit, here)

    def _leave(self, leave: ops.Leave, here: Destination) -> str:
        if leave.how == "goto" or (leave.how == "back" and here.reading.back):
            return self._shelf.go(leave, here)
        if leave.how == "back" and self._program.entrances:
            close = self._narrator.wording.grammar.sentence(self._phrases("book_close"))
            return self._narrator.text(close, here.section)
        return "" if leave.to == "stuck" else self._ending(ending_of(leave), here)

    def _ending(self, ending: str, here: Destination) -> str:
        sequel = self._program.scenarios.get(here.reading.sequel or "")
        if sequel and ending == "victory":
            label = self._narrator.label(self._phrases("book_next", title=sequel.title))
            return words.link(label, self._shelf.opening(sequel))
        if ending != "neutral":
            self.tags[here.name] = ending
        return f'<p class="{ending}"></p>'

    def _choice(self, option: ops.Option, here: Destination) -> str:
        tests = [self._steps.test(option.condition, here)] if option.condition else []
        try:
            for payment in option.cost:
                if not isinstance(payment, ops.Assign):
                    raise BeyondTwineError
                tests.append(self._script.affordable(payment, here.names))
        except BeyondTwineError:
            pass  # The label states the cost, and the reader pays it at the table.
        cost = f" ({option.cost_words()})" if option.cost else ""
        label = self._narrator.label(option.words() + cost, here.section) or "Go on"
        code = self._steps.write(option.do[:-1], here, partial(self._shelf.go, option.do[-1]))
        if plain := _ONLY_CHANGES.fullmatch(code):
            link = words.link(label, plain[2], plain[1].replace("\\\n", ""))
        else:
            link = words.link(label, self._shelf.later(here, lambda _: code))
        test = " and ".join(f"({test})" if len(tests) > 1 else test for test in tests)
        return if_else(test, f"{link}\n") if tests else f"{link}\n"

    def _roll(self, roll: ops.Roll, here: Destination) -> str:
        total, bands = self._script.variable("roll", "roll"), sorted(roll.bands, key=lambda b: b[0])
        try:
            plus = f" + ({self._script.code(roll.plus.node, here.names)})" if roll.plus else ""
        except BeyondTwineError:
            assert roll.plus is not None
            bonus = self._narrator.wording.value(roll.plus)
            how = self._phrases("book_roll_plus", dice=roll.dice, sides=roll.sides, bonus=bonus)
            ways = (
                (f"{s.low}+" if s.high == limits.NUMBER else f"{s.low}–{s.high}", to)
                for s, to in bands
            )
            return self._at_the_table(how, ways, here)
        arms = (
            (
                f"{total}{plus} gte {span.low}"
                + ("" if span.high == limits.NUMBER else f" and {total}{plus} lte {span.high}"),
                self._shelf.go(to, here),
            )
            for span, to in bands
        )
        thrown = " + ".join([f"random(1, {roll.sides})"] * roll.dice)
        return f"<<set {total} to {thrown}>>\\\n{chain(arms)}"

    def _encounter(self, met: ops.Meet, here: Destination) -> str:
        if deck := self._program.decks.get(met.deck or ""):
            meeting = self._phrases("book_meet_deck", deck=deck.name)
        else:
            id_ = met.card.text if met.card else ""
            name = self._program.cards[id_].name if id_ in self._program.cards else id_
            numbers = numbers_of(self._narrator.pack, id_)
            meeting = self._phrases("book_meet", card=name, numbers=numbers)
        ways = ((self._phrases(f"book_{outcome}"), to) for outcome, to in (met.ways or {}).items())
        return self._at_the_table(meeting, ways, here)

    def _at_the_table(
        self, task: str, ways: Iterable[tuple[str, ops.Leave]], here: Destination
    ) -> str:
        """Tells the reader what to do, with a link for each way that it can turn out."""
        links = (
            words.link(self._narrator.label(label), self._shelf.target(to, here.reading))
            for label, to in ways
        )
        return self._narrator.text(task, here.section) + "".join(f"{link}\n" for link in links)
