"""Finds where a section sends its reader, and the words that go with each way."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, dropwhile, groupby, pairwise
from typing import NamedTuple

from tablewright.exchange.manuscript.prose import Prose, TextBlock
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
_LINK = re.compile(rf"(?:{_SEND}|(?:→|->|=>|➔|➜)\s*){_TARGET}", re.IGNORECASE)
# As in "go north (12) or south (7)".
_BRACKETED = re.compile(r"(?<=[\w.!?\"”’'] )[(\[](\d{1,6})[)\]]")
# As in "turn to 4, or if not, to 9".
_SHORT_LINK = re.compile(rf"(?:(?<=[,;])\s*|\b(?:or|otherwise|not)\s+)(to\s+{_TARGET})", re.I)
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
_SENTENCE_END = re.compile(
    r"(?<!\b[Nn]o)(?<!\bp)(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?…]+[\"”’')]*\s+(?![a-z(→–—-])"
    r"|(?<=[\d:.)])\n++(?![a-z])"
)
_NEXT_CLAUSE = re.compile(r";|,? +(?:or|but)\b|,? +(?=otherwise\b|if not\b)", re.IGNORECASE)
# As in "if you are unlucky, turn to 4, if you are lucky you walk on. Turn to 9."
_IF, _OTHER_CASE = re.compile(r"(?i)\bif\b"), re.compile(r"\)?[,;] +(?:but +)?(?=if\b)")
_FILLER = r"(?:and|or|but|by|then|now|please|so|you (?:must|should|may|can|will)|must)"
_FILLER_BEFORE = re.compile(r"(?:(?:and|or|but)\b[ ,]*)*", re.IGNORECASE)
_FILLER_AFTER = re.compile(rf"(?:[ ,]*\b{_FILLER})+\Z", re.IGNORECASE)
_PUNCTUATION = ",;:.…()–—-"
_IF_SO = re.compile(r"if (?:so|yes|you (?:do|did|have|are))", re.IGNORECASE)
OTHERWISE = re.compile(
    r"(?:otherwise|else|failing that|if not|if neither"
    r"|if (?:you|it|they) (?:do|did|have|are|does|is|can) ?n[o'’]?t(?: have (?:it|one|them))?)"
    r"(?:\Z|,| then |(?<=otherwise) |(?<=else) )",
    re.IGNORECASE,
)
ENDING = re.compile(
    r"\bthe end\b(?! of)|\bends? here|game over|\b(?:is|are) (?:over|dead|at an end)\b"
    r"|\byou (?:have )?(?:die|died|win|won|lose|lost|failed)\b|\b(?:adventure|quest|story) ends"
    r"|\bcomes? to an end|\bclose the book",
    re.IGNORECASE,
)
# As in "If you lose, your adventure ends here."
_ENDS_IF = re.compile(
    r"(?i)if\b[^,]+,(?!.*\b(?:or|if|unless)\b).*"
    r"(?:\bthe end|\bends(?: here)?|game over|(?:adventure|quest|game) is over"
    r"|\byou (?:die|are dead|will be dead)|\bclose the book)\W*"
)
_AFRESH = re.compile(r"(?i)\b(?:begin|start|play|try) (?:again|over|anew|afresh)\b|\brestart\b")
_BACK = re.compile(r"(?i)return|\w+ back\b")
_LIST_NUMBER = re.compile(r"\d{1,2}[.)] +")

#: Reports something doubtful: its message, line and hint.
Doubt = Callable[[str, int, str], None]


@dataclass(frozen=True, slots=True)
class Way:
    #: What the manuscript says of it, without the "turn to 12".
    label: Prose
    #: A paragraph's id, which need not exist. None ends the story.
    target: str | None
    line: int
    #: Whether it says "return" or "go back".
    is_back: bool = False


class _Link(NamedTuple):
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
        bracketed = [f"p{int(number)}" in self.ids for number in _BRACKETED.findall(text)]
        #: Whether this book gives its links as numbers in brackets, more than in any other way.
        self.are_bracketed = sum(bracketed) > max(len(_LINK.findall(text)), 0.9 * len(bracketed))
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


def find_ways(
    section: Section, targets: Targets, doubt: Doubt
) -> tuple[list[TextBlock], list[Way]]:
    """The section's text without its links, and those."""
    text: list[TextBlock] = []
    ways: list[Way] = []
    late: list[Prose] = []
    is_rolled = any(re.search(r"(?i)\b(?:roll|throw)", one.prose.words) for one in section.blocks)
    blocks = [block if is_rolled else _unnumbered(block) for block in section.blocks]
    read = [
        [(one, _ways_in(one, targets, doubt)) for one in _sentences(block.prose)]
        for block in blocks
    ]
    in_order = list(chain.from_iterable(read))
    if _only_begins_again(in_order):
        return section.blocks, []
    _add_endings(in_order)
    onward = list(dropwhile(lambda pair: not pair[1], in_order))
    count = sum(len(found) for _, found in onward)
    is_alone = sum(len(found) or bool(OTHERWISE.match(one.plain)) for one, found in onward) == 1
    for block, sentences in zip(blocks, read, strict=True):
        waiting: list[Prose] = []
        for sentence, found in sentences:
            if not found:
                waiting.append(sentence)
                continue
            if waiting and _IF_SO.fullmatch(found[0].label.plain):
                found[0] = replace(found[0], label=Prose())
            if waiting and _needs(waiting, found[0], not ways, is_alone):
                taken = len(waiting) if ways or block.is_bullet else 1
                label = sum([*waiting[-taken:], found[0].label], Prose()).stripped(".")
                found[0], waiting = replace(found[0], label=label), waiting[:-taken]
            if waiting:
                text.append(replace(block, prose=sum(waiting, Prose())))
                late += waiting if ways else []
            ways, waiting = ways + found, []
        if waiting and len(ways) >= count > 0 and OTHERWISE.match(waiting[0].plain):
            ways.append(Way(sum(waiting, Prose()).stripped("."), None, waiting[0].line))
        elif waiting:
            is_whole = len(waiting) == len(sentences)
            text.append(block if is_whole else replace(block, prose=sum(waiting, Prose())))
            late += waiting if ways and not block.is_caption else []
    if moved := next((one for one in late if len(one.plain) > len("Or:")), None):
        doubt(
            f"'{moved.plain[:60]}' follows a link, but is now read before all the links.",
            moved.line,
            "If it holds only for those who read on, give it a section of its own.",
        )
    return text, ways


def _unnumbered(block: TextBlock) -> TextBlock:
    """A numbered choice is an item of a list, and its number no part of its words."""
    number = None if block.heading else _LIST_NUMBER.match(block.prose.words)
    if number and (
        _LINK.search(block.prose.words, number.end() + 1) or block.prose.looks[-1].anchor
    ):
        return replace(block, prose=block.prose[number.end() :], is_bullet=True)
    return block


def _only_begins_again(sentences: list[tuple[Prose, list[Way]]]) -> bool:
    """ "The End. To begin again, turn to 1" is an ending, and no way round."""
    ways = [way for _, found in sentences for way in found]
    is_ended = any(ENDING.search(one.plain) and not _IF.search(one.plain) for one, _ in sentences)
    return is_ended and len(ways) == 1 and bool(_AFRESH.search(ways[0].label.plain))


def _add_endings(sentences: list[tuple[Prose, list[Way]]]) -> None:
    """Among links, "If you lose, you die" is one more way, unless a bare link says where you do."""
    is_linked = [bool(found) for _, found in sentences]
    for index, (sentence, found) in enumerate(sentences):
        following = [way for _, ways in sentences[index + 1 : index + 2] for way in ways]
        is_beside = any(is_linked[max(index - 1, 0) : index + 2])
        is_free = is_beside and not found and all(way.label for way in following)
        is_ending = is_free and _ENDS_IF.fullmatch(sentence.plain[:400])
        if is_ending and not OTHERWISE.match(sentence.plain):
            found.append(Way(sentence.stripped("."), None, sentence.line))


def _needs(before: list[Prose], way: Way, is_first: bool, is_alone: bool) -> bool:
    """Whether the sentences before a link say who is to follow it."""
    if OTHERWISE.match(before[0].plain) and not is_first:
        return True
    return not way.label and not is_alone


def _sentences(prose: Prose) -> Iterator[Prose]:
    ends = [0, *(found.end() for found in _SENTENCE_END.finditer(prose.words)), len(prose.words)]
    for start, end in pairwise(ends):
        words = prose.words[start:end]
        last = next(reversed(list(_LINK.finditer(words))), None)
        is_other = (
            last and _IF.search(words, 0, last.start()) and _OTHER_CASE.match(words, last.end())
        )
        cut = start + is_other.end() if is_other and not _SHORT_LINK.search(words) else start
        yield from filter(None, (prose[start:cut].stripped(), prose[cut:end].stripped()))


def _links_in(sentence: Prose, targets: Targets, doubt: Doubt) -> list[_Link]:
    words, links = sentence.words, list[_Link]()

    def add(start: int, end: int, target: str) -> None:
        if not any(start < other.end and other.start < end for other in links):
            links.append(_Link(start, end, target))

    for found in _LINK.finditer(words):
        is_plain = found[2] or (found[1] and f"p{int(found[3])}" in targets.ids)
        if is_plain or not _AMOUNT.match(words, found.end()):
            add(*found.span(), f"p{int(found[3])}")
    for found in _SHORT_LINK.finditer(words, links[0].end) if links else ():
        if not _AMOUNT.match(words, found.end()):
            add(*found.span(1), f"p{int(found[3])}")
    for found in _BRACKETED.finditer(words) if targets.are_bracketed else ():
        add(*found.span(), f"p{int(found[1])}")
    _add_clicks(sentence, links, targets, doubt)
    for found in targets.titled.finditer(words):
        add(*found.span(), targets.anchored(found["title"]) or "nowhere")
    # In "go to Bethel Hall, turn to 4", the name only says where the link leads.
    named = _UNKNOWN_TITLE.finditer(words)
    unnumbered = (
        one for one in named if not any(_NAME.fullmatch(words[one.end() : a]) for a, _, _ in links)
    )
    places = (one for one in _PLACE.finditer(words) if f"p{one[1]}" in targets.ids)
    rest = [*_MENTION.finditer(words), *unnumbered, *places]
    is_missed = any(not any(a < one.end() <= b for a, b, _ in links) for one in rest)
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


def _add_clicks(sentence: Prose, links: list[_Link], targets: Targets, doubt: Doubt) -> None:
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
                links.append(_Link(start, end, target))
            elif is_reference and target in targets.ids:
                links[links.index(covering[0])] = covering[0]._replace(target=target)
            elif covering[0].target != target and target in targets.ids:
                message = f"In '{sentence.plain[:80]}', a click leads elsewhere than the number."
                doubt(message, sentence.line, "The number was followed. Mend one or the other.")


def _ways_in(sentence: Prose, targets: Targets, doubt: Doubt) -> list[Way]:
    if not (links := _links_in(sentence, targets, doubt)):
        return []
    edges = [0, *(edge for link in links for edge in link[:2]), len(sentence.words)]
    gaps = [sentence[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    labels = [_tidied(gaps[0])]
    for gap in gaps[1:-1]:
        # What comes before an "or" is still about the last link.
        clause = _NEXT_CLAUSE.search(gap.words)
        cut = clause.start() if clause else 0 if labels[-1] else len(gap.words)
        labels[-1] += _tidied(gap[:cut], keeps_and=bool(labels[-1]))
        labels.append(_tidied(gap[cut:]))
    labels[-1] += _tidied(gaps[-1], keeps_and=bool(labels[-1]))
    return [
        Way(
            label,
            link.target,
            sentence.looks[link.end - 1].line,
            bool(_BACK.match(sentence.words, link.start)),
        )
        for label, link in zip(labels, links, strict=True)
    ]


def _tidied(label: Prose, keeps_and: bool = False) -> Prose:
    label = label.stripped(_PUNCTUATION)
    if not keeps_and and (before := _FILLER_BEFORE.match(label.words)):
        label = label[before.end() :]
    if not OTHERWISE.fullmatch(label.plain) and (after := _FILLER_AFTER.search(label.words)):
        is_condition = label.words[: after.start()].strip().lower() == "if"
        label = label if is_condition else label[: after.start()]
    label = label.stripped(_PUNCTUATION)
    if label.words.count("(") > label.words.count(")"):
        label = Prose(f"{label.words})", (*label.looks, label.looks[-1]))
    return label if label.words.strip("?!\"”’' ") else Prose()
