"""Divides a manuscript into its numbered or headed sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from tablewright.exchange.manuscript.prose import Manuscript, Prose, TextBlock, manuscript_error
from tablewright.pack.sheets.names import slug, unused
from tablewright.source.findings import Report

_NUMBER = r"(?i:(?:section|paragraph|entry|no\.) *|[§#] *)?\[?(\d{1,6})\]?"
_ALONE = re.compile(rf"[-–— ]*{_NUMBER}[-–—.:) ]*")
_LEADING = re.compile(rf"{_NUMBER}(?:([.:)]| [-–—])\s+|\s+)")
_SENDS = re.compile(rf"(?i)\b(?:turn|go) to ?{_NUMBER}")
_CUT_LINK = re.compile(r"(?i)\b(?:turn(?:ing)?|go|return)(?: to(?: section| paragraph| page)?)?\Z")
_FULL_LINE = 60
INTRODUCTION = "introduction"


@dataclass(slots=True)
class Section:
    id: str
    line: int
    number: int | None = None
    title: str = ""
    anchors: tuple[str, ...] = ()
    blocks: list[TextBlock] = field(default_factory=list)

    @property
    def is_introduction(self) -> bool:
        return self.id == INTRODUCTION and not self.title

    @property
    def called(self) -> str:
        if self.is_introduction:
            return "the introduction"
        return f"'{self.title}'" if self.number is None else f"section {self.number}"


class _Opening(NamedTuple):
    """A block that starts with a number."""

    #: The lower, the surer: a heading, a number alone, a bold one, and one with a full stop.
    doubt: int
    number: int
    title: str = ""
    rest: Prose = Prose()


def divide(manuscript: Manuscript, report: Report) -> tuple[str, list[Section]]:
    """The book's title, and its sections. What comes before the first is an introduction."""
    blocks = [
        part for block in _unwrapped(manuscript.blocks) for part in _split(block) if part.prose
    ]
    openings = [_opening(block) for block in blocks]
    title = ""
    if blocks and _is_title(blocks, openings[0]):
        title, blocks, openings = blocks[0].prose.plain, blocks[1:], openings[1:]
    doubts = [opening.doubt for opening in openings if opening]
    headings = sum(bool(block.heading) for block in blocks)
    # Under headings, numbered lines are steps or choices, unless the text sends its reader to them.
    is_listed = headings < 2 or any(_SENDS.search(block.prose.words) for block in blocks)
    sure = [doubt for doubt in range(4 if is_listed else 3) if doubts.count(doubt) > 1]
    if sure or (doubts and not headings):
        sections = _numbered(blocks, openings, max(min(sure or doubts), 1), manuscript, report)
    else:
        sections = _headed(blocks)
    if len(sections) < 2:
        raise manuscript_error(
            "No sections were found in this manuscript.",
            manuscript.at(1),
            "Start each with its number on a line of its own, or with a heading.",
        )
    return title, sections if sections[0].blocks else sections[1:]


def _with_words(blocks: list[TextBlock]) -> Iterator[TextBlock]:
    """An empty block's anchors belong to the next."""
    anchors: list[str] = []
    for block in blocks:
        anchors += block.anchors
        if block.prose:
            yield replace(block, anchors=tuple(anchors))
            anchors = []


def _unwrapped(blocks: list[TextBlock]) -> Iterator[TextBlock]:
    """Text from a PDF, or typed as on a typewriter, ends its paragraphs in mid-sentence."""
    run: list[TextBlock] = []
    for block in (*_with_words(blocks), None):
        if run and not (block and _goes_on(run[-1], block)):
            runs = (
                zip(f"{one.prose.words} ", (*one.prose.looks, one.prose.looks[-1]), strict=True)
                for one in run
            )
            whole = (
                replace(run[0], prose=Prose.of(chain.from_iterable(runs))) if run[1:] else run[0]
            )
            yield replace(whole, anchors=tuple(name for one in run for name in one.anchors))
            run = []
        run += [block] if block else []


def _goes_on(block: TextBlock, following: TextBlock) -> bool:
    if any(one.heading or one.is_bullet or one.is_caption for one in (block, following)):
        return False
    end, start = block.prose.plain[-_FULL_LINE:], following.prose.plain
    if _CUT_LINK.search(end) and re.match(r"(?:to )?\d+\D", start):
        return True
    is_cut = len(end) == _FULL_LINE and (end[-1].isalpha() or end[-1] == ",")
    return is_cut and re.match(r"[^\W\d]{2}|a ", start) is not None and start[0].islower()


def _split(block: TextBlock) -> Iterator[TextBlock]:
    """A number alone on a line stands apart, unless a wrapped sentence has left it there."""
    start, words = 0, block.prose.words
    for line in re.finditer(r"[^\n]+", words):
        before = words[max(line.start() - 2, 0) : line.start()].strip()
        if _ALONE.fullmatch(line[0]) and not before.isalpha() and line[0] != words:
            yield replace(block, prose=block.prose[start : line.start()].stripped())
            yield replace(block, prose=block.prose[line.start() : line.end()])
            start = line.end()
    yield replace(block, prose=block.prose[start:].stripped())


def _is_title(blocks: list[TextBlock], opening: _Opening | None) -> bool:
    first, *rest = blocks
    is_top = not any(0 < block.heading <= first.heading for block in rest)
    return bool(first.heading) and is_top and (opening is None or bool(opening.title))


def _opening(block: TextBlock) -> _Opening | None:
    prose = block.prose
    if block.is_bullet or (block.is_nested and not block.heading):
        return None
    if alone := _ALONE.fullmatch(prose.words):
        return _Opening(0 if block.heading else 1, int(alone[1]))
    if not (leading := _LEADING.match(prose.words)):
        return None
    number, rest = int(leading[1]), prose[leading.end() :]
    if block.heading:
        return _Opening(0, number, rest.plain) if rest.plain else _Opening(0, number, "", rest)
    if prose.looks[leading.start(1)].bold:
        if all(look.bold for look in rest.looks) and not _SENDS.search(rest.words):
            return _Opening(2, number, rest.plain)
        return _Opening(2, number, "", rest)
    return _Opening(3, number, "", rest) if leading[2] else None


def _numbered(
    blocks: list[TextBlock],
    openings: list[_Opening | None],
    most_doubt: int,
    manuscript: Manuscript,
    report: Report,
) -> list[Section]:
    sure = {one.number for one in openings if one and one.doubt <= most_doubt}
    wanted = {int(n) for block in blocks for n in _SENDS.findall(block.prose.plain)} - sure
    sections, seen = [Section(INTRODUCTION, 1)], set[int]()
    ids = {INTRODUCTION}
    for block, opening in zip(blocks, openings, strict=True):
        where, last = manuscript.at(block.prose.line), sections[-1]
        if opening and opening.doubt > most_doubt and opening.number in wanted - seen:
            message = (
                f"This was taken for section {opening.number}, though it is set out otherwise."
            )
            hint = "If it is one, set its number as the others are."
            report.warning("manuscript", message, where, hint=hint)
        elif not opening or opening.doubt > most_doubt:
            last.blocks.append(block)
            continue
        ids.add(id_ := unused(f"p{opening.number}", ids))
        section = Section(id_, where.line, opening.number, opening.title, block.anchors)
        if opening.number in seen:
            message = f"There is already a section {opening.number}, and links lead to that one."
            hint = "Give this one another number. For a list within a section, use bullets."
            report.error("manuscript", message, where, hint=hint)
            section.number, section.title = None, section.title or f"Another {opening.number}"
        seen.add(opening.number)
        while last.blocks and last.blocks[-1].heading:
            section.blocks.insert(0, last.blocks.pop())
        if opening.rest:
            section.blocks.append(TextBlock(opening.rest))
        sections.append(section)
    # A gap in the numbers may be kept for a section that is not written yet.
    sections[0].number = max(seen | wanted, default=0) + 1
    return sections


def _headed(blocks: list[TextBlock]) -> list[Section]:
    sections, ids = [Section(INTRODUCTION, 1)], set[str]()
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        last = sections[-1]
        # A heading with a lesser one straight under it is a chapter's.
        if not block.heading or (following and following.heading > block.heading):
            last.blocks.append(block)
            continue
        chapter: list[TextBlock] = []
        while last.blocks and last.blocks[-1].heading:
            chapter.insert(0, last.blocks.pop())
        ids |= {INTRODUCTION} if sections[0].blocks else set()
        title = block.prose.plain
        ids.add(id_ := unused(slug(title) or "section", ids))
        sections.append(Section(id_, block.prose.line, None, title, block.anchors, chapter))
    return sections
