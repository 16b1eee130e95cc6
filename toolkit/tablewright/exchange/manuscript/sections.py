"""Divides a manuscript into its numbered or headed sections."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tablewright.exchange.manuscript.lines import ALONE, NUMBER, as_paragraphs
from tablewright.exchange.manuscript.prose import Manuscript, Prose, TextBlock, manuscript_error
from tablewright.pack.sheets.names import slug, unused
from tablewright.source.findings import Report
from tablewright.source.sheets.headings import fold

_LEADING = re.compile(rf"{NUMBER}(?:([.:)]| [-–—])\s+|\s+)")
_SENDS = re.compile(rf"(?i)\b(?:turn|go) to ?(?:page )?{NUMBER}")
# Anywhere but in a heading, "Page 12" is the foot of a page.
_PAGE = re.compile(r"(?i)page +(?=\d)")
_LETTERED = re.compile(r"\d+[a-zA-Z]\b")
_CONTENTS = ("contents", "tableofcontents")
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
    blocks = list(_without_contents(as_paragraphs(manuscript.blocks)))
    openings = [_opening(block) for block in blocks]
    title = manuscript.title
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


def _without_contents(blocks: list[TextBlock]) -> Iterator[TextBlock]:
    """The links in a table of contents are no choices. Google Docs also names each of its tabs."""
    headings = {fold(block.prose.plain) for block in blocks if block.heading}
    is_listing = False
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        words = block.prose.plain
        if fold(words) in _CONTENTS and following and _is_link(following):
            is_listing = True
            continue
        is_listing = is_listing and _is_link(block)
        paged = re.fullmatch(r"(.+) \d+", words) if _is_link(block) else None
        is_tab = block.heading == 1 and re.fullmatch(r"Tab \d+", words)
        if not (is_listing or is_tab or (paged and fold(paged[1]) in headings)):
            yield block


def _is_link(block: TextBlock) -> bool:
    """Whether all its words can be clicked, and some number if it has none."""
    letters = zip(block.prose.words, block.prose.looks, strict=True)
    is_all = all(look.anchor for letter, look in letters if letter.isalpha())
    return is_all and any(look.anchor for look in block.prose.looks)


def _is_title(blocks: list[TextBlock], opening: _Opening | None) -> bool:
    first, *rest = blocks
    is_top = not any(0 < block.heading <= first.heading for block in rest)
    return bool(first.heading) and is_top and (opening is None or bool(opening.title))


def _opening(block: TextBlock) -> _Opening | None:
    prose = block.prose
    if block.is_bullet or (block.is_nested and not block.heading):
        return None
    if block.heading and (page := _PAGE.match(prose.words)):
        prose = prose[page.end() :]
    if alone := ALONE.fullmatch(prose.words):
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
    ids, level, repeats = {INTRODUCTION}, 0, Counter[int]()
    for block, opening, following in zip(blocks, openings, [*blocks[1:], None], strict=True):
        where, last = manuscript.at(block.prose.line), sections[-1]
        if not opening and last.blocks and _stands_alone(block, following, level):
            sections.append(_titled(block, last, ids))
            continue
        if opening and opening.doubt > most_doubt and opening.number in wanted - seen:
            message = (
                f"This was taken for section {opening.number}, though it is set out otherwise."
            )
            hint = "If it is one, set its number as the others are."
            report.warning("manuscript", message, where, hint=hint)
        elif not opening or opening.doubt > most_doubt:
            last.blocks.append(block)
            continue
        repeats[opening.number] += 1
        nth = repeats[opening.number]
        ids.add(id_ := unused(f"p{opening.number}" + f"_{nth}" * (nth > 1), ids))
        section = Section(id_, where.line, opening.number, opening.title, block.anchors)
        if opening.number in seen:
            message = f"There is already a section {opening.number}, and links lead to that one."
            hint = "Give this one another number. For a list within a section, use bullets."
            report.error("manuscript", message, where, hint=hint)
            section.number, section.title = None, section.title or f"Another {opening.number}"
        seen.add(opening.number)
        section.blocks, level = _last_headings(last), block.heading
        if opening.rest:
            section.blocks.append(TextBlock(opening.rest))
        sections.append(section)
    # A gap in the numbers may be kept for a section that is not written yet.
    sections[0].number = max(seen | wanted, default=0) + 1
    return sections


def _stands_alone(block: TextBlock, following: TextBlock | None, level: int) -> bool:
    """Whether it starts a section such as "12a" or "Epilogue", among numbers set at `level`."""
    if not (block.heading and following):
        return False
    is_level = block.heading <= level and not following.heading
    return is_level or bool(_LETTERED.fullmatch(block.prose.plain))


def _last_headings(section: Section) -> list[TextBlock]:
    """Take them from it, since they head what follows."""
    headings: list[TextBlock] = []
    while section.blocks and section.blocks[-1].heading:
        headings.insert(0, section.blocks.pop())
    return headings


def _titled(heading: TextBlock, last: Section, ids: set[str]) -> Section:
    title = heading.prose.plain
    ids.add(id_ := unused(slug(title) or "section", ids))
    return Section(id_, heading.prose.line, None, title, heading.anchors, _last_headings(last))


def _headed(blocks: list[TextBlock]) -> list[Section]:
    sections, ids = [Section(INTRODUCTION, 1)], set[str]()
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        last = sections[-1]
        # A heading with a lesser one straight under it is a chapter's.
        if not block.heading or (following and following.heading > block.heading):
            last.blocks.append(block)
            continue
        has_introduction = any(not one.heading for one in sections[0].blocks)
        ids |= {INTRODUCTION} if has_introduction else set()
        sections.append(_titled(block, last, ids))
    return sections
