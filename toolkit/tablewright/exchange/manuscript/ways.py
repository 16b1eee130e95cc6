"""Finds where a section sends its reader, and the words that go with each way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, dropwhile, pairwise

from tablewright.exchange.manuscript.links import (
    LINK,
    OTHERWISE,
    SHORT_LINK,
    Doubt,
    Targets,
    links_in,
)
from tablewright.exchange.manuscript.prose import Prose, TextBlock
from tablewright.exchange.manuscript.sections import Section

_SENTENCE_END = re.compile(
    r"(?<!^\d)(?<!^\d\d)"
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
_ROLLING = re.compile(r"(?i)\b(?:roll|dice|(?:a|one) die|\d?d\d+)\b")
_LIST_NUMBER = re.compile(r"\d{1,2}[.)] +")


@dataclass(frozen=True, slots=True)
class Way:
    #: What the manuscript says of it, without the "turn to 12".
    label: Prose
    #: A paragraph's id, which need not exist. None ends the story.
    target: str | None
    line: int
    #: Whether it says "return" or "go back".
    is_back: bool = False


def find_ways(
    section: Section, targets: Targets, doubt: Doubt
) -> tuple[list[TextBlock], list[Way]]:
    """The section's text without its links, and those."""
    text: list[TextBlock] = []
    ways: list[Way] = []
    late: list[Prose] = []
    is_rolled = any(_ROLLING.search(one.prose.words) for one in section.blocks)
    blocks = [_as_item(block, is_rolled) for block in section.blocks]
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


def _as_item(block: TextBlock, is_rolled: bool) -> TextBlock:
    """A numbered choice is an item of a list. Its number means something only after a roll."""
    number = None if block.heading else _LIST_NUMBER.match(block.prose.words)
    if number and (
        LINK.search(block.prose.words, number.end() + 1) or block.prose.looks[-1].anchor
    ):
        return replace(block, prose=block.prose[0 if is_rolled else number.end() :], is_bullet=True)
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
        last = next(reversed(list(LINK.finditer(words))), None)
        is_other = (
            last and _IF.search(words, 0, last.start()) and _OTHER_CASE.match(words, last.end())
        )
        cut = start + is_other.end() if is_other and not SHORT_LINK.search(words) else start
        yield from filter(None, (prose[start:cut].stripped(), prose[cut:end].stripped()))


def _ways_in(sentence: Prose, targets: Targets, doubt: Doubt) -> list[Way]:
    if not (links := links_in(sentence, targets, doubt)):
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
