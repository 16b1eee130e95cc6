"""Writes a section as a journal's paragraph: its text, and its one way on."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tablewright.exchange.manuscript import dice
from tablewright.exchange.manuscript.links import OTHERWISE, Targets
from tablewright.exchange.manuscript.prose import PICTURE, Manuscript, Prose, TextBlock
from tablewright.exchange.manuscript.sections import Section
from tablewright.exchange.manuscript.ways import ENDING, Way, find_ways
from tablewright.exchange.yaml_writing import Value
from tablewright.source.findings import Report
from tablewright.source.sheets.headings import fold
from tablewright.text.grammar import capitalised
from tablewright.text.opposites import are_opposite

_WISH = re.compile(
    r"if,? (?:instead,? )?you(?:['’]d| would| do not| don['’]t)? (?:still |now |instead )?"
    r"(?:want|wish|choose|decide|prefer|rather|like|dare|opt|feel like)\b",
    re.IGNORECASE,
)
# A fact about the reader or the world. Any other "if you ..." is something to do.
_FACT = re.compile(
    r"(?:if|unless) (?!you\b)|unless |(?:if|do|did|have|are) you(?:['’](?:ve|re)\b"
    r"| (?:(?:do not|don['’]t|still|already|now|also|no longer|never) )?"
    r"(?:have|had|has|are|were|was|did|can|cannot|possess|own|carry(?! on)|hold|wear|know|lack"
    r"|make (?:it|[\w -]*\brolls?)(?=,|$)|miss|pass(?! (?:through|by|over|under|between))|win|won"
    r"|lose|lost|die|succeed|fail|survive|defeat|roll|score|made|took|met|found|saw|spoke|gave|bought"
    r"|drank|ate|left|stole|chose|came|\w+[^e]ed)(?:n['’]t)?\b)|(?:did|have|are) you\b",
    re.IGNORECASE,
)
_CONSEQUENCE = re.compile(
    r",? then |: |, (?=(?:you|he|she|it|they|lose|gain|add|deduct|subtract|restore|reduce|take"
    r"|cross|note|mark|pay|use|give|roll|open|unlock|show)\b)"
    r"|(?:(?<= it)|(?<= roll)|(?<= miss)|(?<= win)|(?<= lose)|(?<= fail)), (?!or |and )",
    re.IGNORECASE,
)
_OPTIONAL = re.compile(r"\b(?:may|can|could|want|wish|choose|decide|would like)\b", re.IGNORECASE)
_OFFER = re.compile(r"(?i)^to |\b(?:if|unless|may|can)\b|\?")


class Question(NamedTuple):
    words: str
    section: Section
    line: int


class ParagraphWriter:
    def __init__(self, manuscript: Manuscript, sections: list[Section], report: Report) -> None:
        self._manuscript, self._sections, self._report = manuscript, sections, report
        self._targets = Targets(sections)
        self._section = sections[0]
        self.questions: list[Question] = []
        #: Each "If you ..." that was taken for something that the reader may choose to do.
        self.deeds: list[Question] = []

    def paragraphs(self) -> dict[str, Value]:
        return {section.id: self._paragraph(section) for section in self._sections}

    def _doubt(self, message: str, line: int, hint: str) -> None:
        message = f"In {self._section.called}: {message}"
        self._report.warning("manuscript", message, self._manuscript.at(line), hint=hint)

    def _paragraph(self, section: Section) -> dict[str, Value]:
        self._section = section
        if section.is_introduction:
            blocks, ways = self._introduction(section)
        else:
            blocks, ways = find_ways(section, self._targets, self._doubt)
        for way in ways:
            if way.target and way.target not in self._targets.ids:
                self._report_broken(way.target, way.line)
        words = " ".join(block.prose.plain for block in blocks)
        roll = dice.roll_of(words, ways) if len(ways) > 1 else None
        if roll:
            blocks = _without_last(blocks, dice.is_only_a_roll)
        elif not ways:
            blocks = _without_last(blocks, lambda last: fold(last) == "theend") or blocks
        paragraph: dict[str, Value] = {
            "number": str(section.number or ""),
            "title": section.title,
            "text": "\n\n".join(map(_markdown, blocks)),
        }
        onward: dict[str, Value] = {"roll": roll} if roll else self._way_on(ways, words)
        return {key: value for key, value in paragraph.items() if value} | onward

    def _introduction(self, section: Section) -> tuple[list[TextBlock], list[Way]]:
        """Rules give links as examples, so only those in its last block are followed."""
        last = replace(section, blocks=section.blocks[-1:])
        blocks, ways = find_ways(last, self._targets, self._doubt)
        first = Way(Prose(), self._sections[1].id, section.line)
        return section.blocks[:-1] + blocks, ways or [first]

    def _report_broken(self, target: str, line: int) -> None:
        name = target[1:] if re.fullmatch(r"p\d+", target) else f"'{target}'"
        self._report.error(
            "manuscript",
            f"{capitalised(self._section.called)} leads to {name}, and there is no such section.",
            self._manuscript.at(line),
            hint="Correct the link, or start that section as the others start.",
        )

    def _way_on(self, ways: list[Way], words: str) -> dict[str, Value]:
        if not ways:
            if not ENDING.search(f"{self._section.title} {words}"):
                hint = 'Add a "turn to", or write "The End" if it is one.'
                self._doubt("no link was found, so the story ends here.", self._section.line, hint)
            return {"end": "neutral"}
        if len(ways) == 1 and not ways[0].label:
            return _going(ways[0])
        if any(map(dice.is_result, ways)):
            hint = "For a `roll`, name the dice, and give each total exactly one link."
            self._doubt(
                "these results were not read as a roll, so the reader is asked.", ways[0].line, hint
            )
        for way in ways:
            if way.target is None and not ENDING.search(way.label.plain):
                hint = "If the story goes on, add a link."
                self._doubt(f"'{way.label.plain[:60]}' was made an ending.", way.line, hint)
        return self._alternatives(ways)

    def _alternatives(self, ways: list[Way]) -> dict[str, Value]:
        """A branch, if facts alone decide and no words would be lost by it. Else choices."""
        facts, last = [_fact(way) for way in ways], ways[-1].label.plain
        if len(ways) == 2 and facts[0] and are_opposite(*facts):
            has_otherwise, is_bare = True, _says_only(ways[1], facts[1])
            facts[1] = ""
        else:
            is_rest = not last or bool(OTHERWISE.match(last))
            has_otherwise = len(ways) > 1 and all(facts[:-1]) and is_rest
            is_bare = not last or bool(OTHERWISE.fullmatch(last))
        for way, fact in zip(ways, facts, strict=True):
            if fact:
                self.questions.append(Question(fact, self._section, way.line))
            elif _is_deed(way) and not (has_otherwise and way is ways[-1]):
                self.deeds.append(Question(way.label.plain, self._section, way.line))
        if len(ways) == 1 and facts[0]:
            hint = 'Add "Otherwise, turn to" and a number.'
            self._doubt(f"nothing says where to go unless {facts[0]}.", ways[0].line, hint)
        asked = ways[:-1] if has_otherwise else ways
        says_no_more = all(
            fact and _says_only(way, fact) for way, fact in zip(asked, facts, strict=False)
        )
        if asked and says_no_more and (is_bare or not has_otherwise) and ways[-1].target:
            arms = zip(ways, facts, strict=True)
            return {"branch": [_only_if(_ask(fact)) | _going(way) for way, fact in arms]}
        conditions = list(map(_ask, facts))
        if has_otherwise and not any(_OPTIONAL.search(way.label.plain) for way in asked):
            conditions[-1] = " and ".join(f"not {one}" for one in conditions[:-1])
        wordless = [way for way in ways if not way.label]
        hint = "Say in each link's own sentence who is to follow it."
        if len(wordless) > 1:
            self._doubt("several links have no words to tell them apart.", ways[0].line, hint)
        elif (
            wordless
            and not wordless[0].is_back
            and not any(_OFFER.search(way.label.plain) for way in ways)
        ):
            said = next(way for way in ways if way.label)
            self._doubt(f"'{said.label.plain[:60]}' was taken for a choice.", said.line, hint)
        return {
            "choices": [
                {"text": _text(way)} | _only_if(one) | _going(way)
                for way, one in zip(ways, conditions, strict=True)
            ]
        }


def _text(way: Way) -> str:
    return capitalised(way.label.markdown()) or ("Go back" if way.is_back else "Go on")


def _going(way: Way) -> dict[str, Value]:
    return {"goto": way.target} if way.target else {"end": "neutral"}


def _only_if(condition: str) -> dict[str, Value]:
    return {"if": condition} if condition else {}


def _ask(fact: str) -> str:
    return f'ask("{fact}")' if fact else ""


def _fact(way: Way) -> str:
    """What must be so for the reader to go this way, if anything."""
    label = re.sub(r'"([^"]*)"', r"“\1”", way.label.plain).replace('"', "”").replace("\\", "/")
    if dice.is_result(way) and not label.lower().startswith("if "):
        return f"you rolled {re.sub(r'^[Oo]n ', '', label)}"
    if OTHERWISE.match(label) or _WISH.match(label) or not _FACT.match(label):
        return ""
    if way.target is None:
        label = label.rpartition(",")[0] or label
    opener, _, rest = _CONSEQUENCE.split(label.split(". ")[0].split("?")[0])[0].partition(" ")
    match opener.lower():
        case "if":
            return rest
        case "unless":
            return f"it is not so that {rest}"
        case "do":
            return rest
    return f"you {opener.lower()}{rest[len('you') :]}"


def _says_only(way: Way, fact: str) -> bool:
    label = way.label.plain
    is_all = label.lower() in (f"if {fact}".lower(), f"do {fact}?".lower())
    return (is_all or dice.is_result(way)) and not _OPTIONAL.search(label)


def _is_deed(way: Way) -> bool:
    label = way.label.plain
    return bool(re.search(r"(?i)\bif\b", label)) and not (
        _WISH.match(label) or OTHERWISE.match(label)
    )


def _without_last(blocks: list[TextBlock], is_spare: Callable[[str], bool]) -> list[TextBlock]:
    """Leave out a last sentence that says only what the printed book will say there anyway."""
    if not blocks or not (last := re.search(r"[^.!?]+[.:]?\Z", blocks[-1].prose.words)):
        return blocks
    if PICTURE in last[0] or not is_spare(last[0].strip()):
        return blocks
    rest = blocks[-1].prose[: last.start()]
    return blocks[:-1] + ([replace(blocks[-1], prose=rest)] if rest else [])


def _markdown(block: TextBlock) -> str:
    text = block.prose.markdown()
    return f"### {text}" if block.heading else f"- {text}" if block.is_bullet else text
