"""Puts one paragraph into words: what to read, what to do, and where to turn."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from tablewright.language.step_tree import Block as Steps
from tablewright.lowering import lower_steps, program_of
from tablewright.pack import journal_model as story
from tablewright.pack.faces import numbers_of
from tablewright.pack.model import Pack, Scenario
from tablewright.press.book.model import Part, Role, Verse
from tablewright.press.book.voice import Voice, draft
from tablewright.program import analysis, ops
from tablewright.program.reaching import reached_from
from tablewright.program.speech import Passage
from tablewright.program.tree import Expression, Node, Operation
from tablewright.program.types import Range
from tablewright.source import limits
from tablewright.text.grammar import escaped
from tablewright.text.markup import Block, Run
from tablewright.text.opposites import are_opposite
from tablewright.text.reflowing import reflowed


class Verses:
    def __init__(self, pack: Pack, voice: Voice) -> None:
        self._pack, self._program, self._voice = pack, program_of(pack), voice
        self._phrases, self._wording = voice.phrases, voice.wording
        self._watchers = [
            (watcher, analysis.state_in([watcher.condition]))
            for variable in pack.state.values()
            for watcher in variable.when
        ]

    def of(self, id_: str) -> Verse:
        paragraph, voice = self._pack.paragraphs[id_], self._voice
        voice.here = id_
        parts = list(self._text(paragraph))
        if rules := self._rules(self._wording.steps(paragraph.do), paragraph.do):
            parts.append(Part("rule", rules))
        parts += self.way_on(paragraph.way)
        title = voice.runs(paragraph.title or "")
        voice.here = None
        return Verse(id_, voice.numbers[id_], title, parts)

    def _text(self, paragraph: story.Paragraph) -> Iterator[Part]:
        """Plain passages that follow one another are one stretch of prose, and indented so."""
        parts = (part for passage in paragraph.text for part in self._passage(passage))
        for role, run in groupby(parts, lambda part: part.role):
            if role == "story":
                yield Part(role, [block for part in run for block in part.text])
            else:
                yield from run

    def name_of(self, shown: Expression) -> str:
        """In place of a value that a passage shows, since the reader keeps the values."""
        return self._phrases("book_shown", name=self._program.state[shown.text].name)

    def _passage(self, passage: Passage) -> Iterator[Part]:
        blocks, passage = self._voice.blocks, passage.filled(self.name_of)
        text, otherwise = blocks(reflowed(passage.text)), blocks(reflowed(passage.otherwise))
        if passage.condition is None:
            yield from [Part("story", text)] if text else ()
        elif text or otherwise:
            condition = self._wording.condition(passage.condition, negated=not text)
            lead = self._phrases("book_text_if", condition=condition)
            yield Part("variant", text or otherwise, blocks(lead))
            if text and otherwise:
                yield Part("variant", otherwise, blocks(self._phrases("book_text_else")))

    def _rules(self, words: str, steps: Steps) -> list[Block]:
        """The words, then a reminder of each `when` that the steps might set off."""
        block = lower_steps(self._pack, steps) if self._watchers else ()
        run = analysis.following_calls(self._program, block)
        changes = [op for op in run if isinstance(op, ops.Assign)]
        changed = analysis.state_changed(changes)
        touched = (watcher for watcher, watched in self._watchers if changed & watched)
        due = (watcher for watcher in touched if analysis.may_make_true(changes, watcher.condition))
        reminders = [{"runs": self._voice.reminder("book_when", watcher)} for watcher in due]
        return self._voice.blocks(words) + reminders

    def _part(self, role: Role, phrase: str, **values: str | int) -> Part:
        return Part(role, self._voice.blocks(self._phrases(phrase, **values)))

    def _outcome(self, words: str, link: story.Goto, phrase: str = "book_turn") -> Part:
        return Part("outcome", self._voice.blocks(words), way=self._voice.sending(phrase, link))

    def way_on(self, way: story.WayOn | None) -> Iterator[Part]:
        match way:
            case story.Choices(choices):
                listed = [choice for choice in choices if not choice.unlisted]
                yield from (self._choice(one, listed[:at]) for at, one in enumerate(listed))
                if not listed:
                    yield self._part("rule", "book_puzzle")
            case story.Branch():
                yield from self._branch(way)
            case story.Roll():
                yield from self._roll(way)
            case story.Encounter():
                yield from self._encounter(way)
            case story.Visit(read, then):
                yield self._outcome(self._phrases("book_visit"), read, "book_read")
                yield self._outcome(self._phrases("book_after_visit"), then)
            case story.End() if (ending := self._ending(way)) not in ("return", "close"):
                yield self._part("ending", f"book_{ending}")
                yield from self._sequel() if ending == "victory" else ()
            case _:
                yield Part("onward", way=self._going(way))

    def _going(self, to: story.Goto | story.End | None) -> list[Run]:
        if to is None:
            return draft(self._voice.runs(self._phrases("book_no_way")))
        if isinstance(to, story.End):
            return self._voice.runs(self._phrases(f"book_{self._ending(to)}"))
        return self._voice.sending("book_turn", to)

    def _choice(self, choice: story.StoryChoice, above: list[story.StoryChoice]) -> Part:
        wording = self._wording
        sentences = (
            self._only_if(choice, above),
            wording.grammar.ended(wording.cost(choice.cost)),
            wording.steps(choice.do),
        )
        note = self._rules(" ".join(filter(None, sentences)), (*choice.cost, *choice.do))
        text = self._voice.blocks(reflowed(choice.text))
        return Part("choice", text, note, self._going(choice.then))

    def _only_if(self, choice: story.StoryChoice, above: list[story.StoryChoice]) -> str:
        """Nothing, if the choice's own words open with its whole condition."""
        if not choice.condition:
            return ""
        text, condition = _bare(choice.text), self._wording.condition(choice.condition)
        openings = [self._phrases("book_if", condition=condition)]
        if denied := _denied(choice.condition.node):
            if denied == [one.condition and one.condition.node for one in above]:
                openings.append(self._phrases("book_else"))
            said = re.match(r"if ([^,.:;]+)", text)
            asked = _bare(self._wording.condition(choice.condition, negated=True))
            if said and len(denied) == 1 and are_opposite(asked, said[1]):
                openings.append(said[0])
        clause_end = r"(?:$|[.:;]|,(?! (?:or|and)\b)| then\b)"
        if any(re.match(re.escape(_bare(opening)) + clause_end, text) for opening in openings):
            return ""
        return self._phrases("book_only_if", condition=condition)

    def _branch(self, branch: story.Branch) -> Iterator[Part]:
        for index, arm in enumerate(branch.arms):
            if arm.condition:
                condition = self._wording.condition(arm.condition)
                phrase = "book_else_if" if index else "book_if"
                yield self._outcome(self._phrases(phrase, condition=condition), arm.then)
                continue
            alone = Part("onward", way=self._going(arm.then))
            yield self._outcome(self._phrases("book_else"), arm.then) if index else alone
            return

    def _roll(self, roll: story.Roll) -> Iterator[Part]:
        if roll.plus:
            bonus = self._wording.value(roll.plus)
            yield self._part(
                "rule", "book_roll_plus", dice=roll.dice, sides=roll.sides, bonus=bonus
            )
        else:
            yield self._part("rule", "book_roll", dice=roll.dice, sides=roll.sides)
        for span, link in sorted(roll.bands, key=lambda band: band[0]):
            yield self._outcome(self._band(span), link)

    def _band(self, span: Range) -> str:
        if span.high == limits.NUMBER:
            return self._phrases("level_or_more", number=span.low)
        if span.low == span.high:
            return str(span.low)
        return self._phrases("book_span", first=span.low, last=span.high)

    def _encounter(self, met: story.Encounter) -> Iterator[Part]:
        if deck := self._pack.decks.get(met.deck or ""):
            yield self._part("rule", "book_meet_deck", deck=escaped(deck.name))
        else:
            card = escaped(self._voice.card_name(met.card or ""))
            numbers = numbers_of(self._pack, met.card or "")
            yield self._part("rule", "book_meet", card=card, numbers=numbers)
        for outcome in ("won", "lost", "escaped"):
            if link := met.outcomes.get(outcome):
                # An escape that is not provided for counts as a loss.
                is_the_rest = outcome == "lost" and met.outcomes.keys() == {"won", "lost"}
                words = self._phrases("book_else" if is_the_rest else f"book_{outcome}")
                yield self._outcome(words, link)

    def _ending(self, end: story.End) -> str:
        """`back` goes to a place in the book, or to the game, or with neither it is the end."""
        if end.ending != "back":
            return end.ending
        if self._voice.here in self._visited:
            return "return"
        return "close" if self._voice.here in self._entered else "neutral"

    def _sequel(self) -> Iterator[Part]:
        """Where a victory leads, if only one scenario can be won here."""
        winners = [scenario for scenario, read in self._stories if self._voice.here in read]
        sequel = self._pack.scenarios.get(winners[0].next or "") if len(winners) == 1 else None
        if sequel and sequel.start:
            yield self._outcome(
                self._phrases("book_next", title=escaped(sequel.title)), sequel.start
            )

    @cached_property
    def _visited(self) -> set[str]:
        paragraphs = self._pack.paragraphs.values()
        links = [p.way.read for p in paragraphs if isinstance(p.way, story.Visit)]
        links += (link for paragraph in paragraphs for link in paragraph.reads)
        links += (watcher.read for watcher, _ in self._watchers)
        return reached_from(
            (link.target for link in links if link.target), analysis.onward(self._program)
        )

    @cached_property
    def _entered(self) -> set[str]:
        return reached_from(self._program.entrances, analysis.onward(self._program))

    @cached_property
    def _stories(self) -> list[tuple[Scenario, set[str]]]:
        scenarios = self._pack.scenarios.values()
        if not any(scenario.next for scenario in scenarios):
            return []
        ways = analysis.onward(self._program)
        return [(s, reached_from([s.start.target or ""], ways)) for s in scenarios if s.start]


def _denied(condition: Node) -> list[Node]:
    """`a` and `b`, for `not a and not b`. Nothing, if it says anything else."""
    match condition:
        case Operation(operator="not", operands=operands):
            return list(operands)
        case Operation(operator="and", operands=operands):
            parts = list(map(_denied, operands))
            return [node for part in parts for node in part] if all(parts) else []
    return []


def _bare(words: str) -> str:
    """Without emphasis, case or the curl of quotation marks."""
    words = re.sub(r"[*_\\\"“”‘]|(?<!\w)['’]|['’](?!\w)", "", words).replace("’", "'")
    return " ".join(words.casefold().split())
