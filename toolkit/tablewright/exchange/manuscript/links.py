"""Finds the links in a sentence, and the sections that they name."""

import re
from collections.abc import Callable
from itertools import chain, groupby
from typing import NamedTuple

from tablewright.exchange.manuscript.prose import Prose
from tablewright.exchange.manuscript.sections import Section
from tablewright.pack.sheets.names import slug
from tablewright.source.sheets.headings import fold

_ADVERBS = (
    r"(?:\s+(?:back|on|over|ahead|forward|straight|directly|immediately|now|instead|at once))*"
)
_SEND = (
    rf"\b(?:(turn)(?:ing)?|go(?:ing)?|proceed|continue|return|skip|jump|flip|head|read on)"
    rf"{_ADVERBS}(?:\s+(?:to|at)|(?<=go)to|(?<=continue)\s+(?:with|on))(?:\s+|(?=\d))"
)
_NOUN = r"(?:(section|paragraph|passage|para\.?|page|p\.|entry|number|no\.|§|#)\s*)?"
_TARGET = rf"{_NOUN}\[?(\d{{1,6}})\]?(?!\w|[.,:]\d| o['’]clock)"
LINK = re.compile(rf"(?:{_SEND}|(?:→|->|=>|➔|➜)\s*){_TARGET}", re.IGNORECASE)
# As in "go north (12) or south (7)".
_BRACKETED = re.compile(r"(?<=[\w.!?\"”’'] )[(\[](\d{1,6})[)\]]")
_SEE = re.compile(r"(?i)\bsee (\d{1,6})(?=[.,;)](?!\d)|\Z|\n| if )")
# As in "turn to 4, or if not, to 9".
SHORT_LINK = re.compile(rf"(?:(?<=[,;])\s*|\b(?:or|otherwise|not)\s+)(to\s+{_TARGET})", re.I)
_SENDING = re.compile(_SEND + r"(?:the\s+)?(?:section\s+)?[\"“‘']?", re.IGNORECASE)
_SENDING_AT_END = re.compile(_SENDING.pattern + _NOUN + r"\Z", re.IGNORECASE)
# Any other word makes the number an amount, as in "go to 3 shops".
_AMOUNT = re.compile(
    r" +(?!(?:if|and|or|to|for|instead|now|otherwise|when|unless|at|then|but|where|on|with|in"
    r"|again|immediately|should)\b)[a-z]|\s+(?:or (?:more|less|fewer)\b|(?i:stamina|gold|points))"
)
_MENTION = re.compile(
    r"(?:\b(?:section|paragraph|see|read|(?:turn|go|move|advance|refer)(?: \w+){0,3} to)\s+|§\s*"
    r"|[(\[](?=\d+[)\]]))(\d{1,6})[a-z]?\b",
    re.IGNORECASE,
)
# As in "meet him at 276". A number up to 12 is more likely a score or a roll.
_PLACE = re.compile(r"\b(?:to|at) (1[3-9]|[2-9]\d|[1-9]\d{2,5})(?=[.,;)](?!\d)|\Z| or you| if )")
_UNKNOWN_TITLE = re.compile(
    r"\b(?:[Tt]urn|[Gg]o) to (?:[\"“]?[A-Z]|(?:th\w+ )?(?:section|paragraph|page)\b(?!\s*\d)"
    r"|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+[nrfxh]ty)"
    r"\b(?! of))"
)
_NAME = re.compile(r"(?:(?! or )[^,;.()]){1,60}[,(–—-]+ *")
_FORBIDDING = re.compile(r"(?:\b(?:do|must|may|can) ?not|n['’]t|\bnever) \Z", re.IGNORECASE)
_SECOND_NUMBER = re.compile(
    r"\s*(?:,|or|and|/)\s*\d+\s*(?:[.,;)]|\Z|respectively|if\b)|\D{0,200}\bor \d+ (?:to [a-z]|if\b)"
)
OTHERWISE = re.compile(
    r"(?:otherwise|else|failing that|if not|if neither"
    r"|if (?:you|it|they) (?:do|did|have|are|does|is|can) ?n[o'’]?t(?: have (?:it|one|them))?)"
    r"(?:\Z|,| then |(?<=otherwise) |(?<=else) )",
    re.IGNORECASE,
)

#: Reports something doubtful: its message, line and hint.
Doubt = Callable[[str, int, str], None]


class Link(NamedTuple):
    start: int
    end: int
    target: str


class Targets:
    """The sections, by every name that a link may know them."""

    def __init__(self, sections: list[Section]) -> None:
        self.ids = {section.id for section in sections}
        self._names: dict[str, str] = {}
        for section in sections:
            number = "" if section.number is None else str(section.number)
            for name in (*section.anchors, number + section.title, section.title, number):
                self._names.setdefault(fold(name), section.id)
        for section in (section for section in sections if not section.is_introduction):
            headings = (block.prose.plain for block in section.blocks if block.heading)
            for name in chain(*(block.anchors for block in section.blocks), headings):
                self._names.setdefault(fold(name), section.id)
        text = "\n".join(block.prose.words for section in sections for block in section.blocks)
        usual = len(LINK.findall(text))
        #: The looser ways to give a link that this book uses too often to mean anything else.
        self.habits: list[re.Pattern[str]] = []
        for habit, least in ((_BRACKETED, usual), (_SEE, max(usual / 4, 1))):
            named = [f"p{int(number)}" in self.ids for number in habit.findall(text)]
            self.habits += [habit] if sum(named) > max(least, 0.9 * len(named)) else []
        written = {section.title for section in sections if section.title}
        titles = "|".join(sorted(map(re.escape, written), key=len, reverse=True)) or "(?!)"
        titles = titles.replace(r"\ ", r"\s+")
        self.titled = re.compile(
            rf"(?:{_SEND})(?:the\s+)??(?:section\s+)?[\"“‘']?(?P<title>{titles})"
            r"[\"”’']?(?=\s*(?:[.,;!)]|\Z|\n|(?:if|or|instead|now)\b))",
            re.IGNORECASE,
        )

    def anchored(self, anchor: str) -> str | None:
        bare = re.sub(r"^(?:section|paragraph|passage|page|p)(?=\d)", "", fold(anchor))
        return self._names.get(fold(anchor)) or self._names.get(bare)


def links_in(sentence: Prose, targets: Targets, doubt: Doubt) -> list[Link]:
    words, links, taken = sentence.words, list[Link](), set[int]()

    def add(start: int, end: int, target: str) -> None:
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            links.append(Link(start, end, target))

    for found in LINK.finditer(words):
        is_plain = found[2] or (found[1] and f"p{int(found[3])}" in targets.ids)
        if is_plain or not _AMOUNT.match(words, found.end()):
            add(*found.span(), f"p{int(found[3])}")
    for found in SHORT_LINK.finditer(words, links[0].end) if links else ():
        if not _AMOUNT.match(words, found.end()):
            add(*found.span(1), f"p{int(found[3])}")
    for found in chain.from_iterable(habit.finditer(words) for habit in targets.habits):
        add(*found.span(), f"p{int(found[1])}")
    _add_clicks(sentence, links, targets, doubt)
    taken.update(*(range(link.start, link.end) for link in links))
    for found in targets.titled.finditer(words):
        add(*found.span(), targets.anchored(found["title"]) or "nowhere")
    # In "go to Bethel Hall, turn to 4", the name only says where the link leads.
    named = _UNKNOWN_TITLE.finditer(words)
    unnumbered = (
        one for one in named if not any(_NAME.fullmatch(words[one.end() : a]) for a, _, _ in links)
    )
    places = (one for one in _PLACE.finditer(words) if f"p{one[1]}" in targets.ids)
    rest = [*_MENTION.finditer(words), *unnumbered, *places]
    is_missed = any(one.end() - 1 not in taken for one in rest)
    if is_missed or any(_SECOND_NUMBER.match(words, link.end) for link in links):
        doubt(
            f"'{sentence.plain[:80]}' may hold a link that was not taken for one.",
            sentence.line,
            'If so, write it as "turn to" and a section\'s number or exact heading.',
        )
    for link in links:
        before = words[max(link.start - 12, 0) : link.start]
        if _FORBIDDING.search(before) and not OTHERWISE.fullmatch(words[: link.start].strip()):
            message = f"'{sentence.plain[:80]}' was taken for a link, though it may forbid one."
            doubt(message, sentence.line, "If it is none, word it in another way.")
    return sorted(links)


def _add_clicks(sentence: Prose, links: list[Link], targets: Targets, doubt: Doubt) -> None:
    """Add the links that can be clicked, where no number has given them already."""
    words = sentence.words
    for anchor, run in groupby(enumerate(sentence.looks), lambda letter: letter[1].anchor):
        if anchor:
            places = [place for place, _ in run]
            start, end = places[0], places[-1] + 1
            target = targets.anchored(anchor) or slug(anchor) or "nowhere"
            is_reference = sentence.looks[start].is_reference
            if sending := _SENDING_AT_END.search(words, 0, start):
                start = sending.start()
            elif is_reference and not any(one.start <= start < one.end for one in links):
                continue
            elif not (_SENDING.match(words, start) or words[start:end].isdecimal()):
                start = end  # The linked words are the choice.
            covering = [one for one in links if one.start < end and places[0] < one.end]
            if not covering:
                links.append(Link(start, end, target))
            elif is_reference and target in targets.ids:
                links[links.index(covering[0])] = covering[0]._replace(target=target)
            elif covering[0].target != target and target in targets.ids:
                message = f"In '{sentence.plain[:80]}', a click leads elsewhere than the number."
                doubt(message, sentence.line, "The number was followed. Mend one or the other.")
