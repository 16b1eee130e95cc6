"""Makes paragraphs of a manuscript's lines, wherever its program or its typist broke them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from tablewright.exchange.manuscript.prose import LINE_BREAK, Prose, TextBlock

NUMBER = r"(?i:(?:section|paragraph|passage|entry|no\.) *|[§#] *)?\[?(\d{1,6})\]?"
ALONE = re.compile(rf"[-–— ]*{NUMBER}[-–—.:) ]*")
_CUT_LINK = re.compile(r"(?i)\b(?:turn(?:ing)?|go|return)(?: to(?: section| paragraph| page)?)?\Z")
_BREAK = re.compile(rf"(?<! ) *+{LINE_BREAK}\s*")
# A line of its own would part these from the words that they belong to.
_ATTACHED = re.compile(r"[a-z(→➔➜]|[-=]>|(?:Turn|Go) to \S+(?: \d+)?\.? *(?:\n|\Z)")
_NUMBERED = re.compile(r"\d+(?:[.)]|\n|\Z)")
_UNFINISHED = re.compile(r"\b(?:the|an?|of|your|and)\Z")
_FULL_LINE = 60


def as_paragraphs(blocks: list[TextBlock]) -> list[TextBlock]:
    lines = [line for block in blocks for line in _lines(block)]
    return [part for block in _unwrapped(lines) for part in _split(block) if part.prose]


def _lines(block: TextBlock) -> Iterator[TextBlock]:
    """Google Docs ends a paragraph in Markdown with a mere line break, as some typists do."""
    prose, start, anchors = block.prose, 0, block.anchors
    for gap in () if block.heading or block.is_bullet else _BREAK.finditer(prose.words):
        end = prose.words[max(start, gap.start() - _FULL_LINE) : gap.start()]
        is_wrapped = _is_cut(end) and not _NUMBERED.match(prose.words, gap.end())
        if end and not is_wrapped and not _ATTACHED.match(prose.words, gap.end()):
            yield replace(block, prose=prose[start : gap.start()], anchors=anchors)
            start, anchors = gap.end(), ()
    yield replace(block, prose=prose[start:], anchors=anchors)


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
    is_lower = re.match(r"[^\W\d]{2}|a ", start) is not None and start[0].islower()
    return _is_cut(end) and (is_lower or bool(_UNFINISHED.search(end) and start[:1].isalpha()))


def _is_cut(line: str) -> bool:
    return len(line) >= _FULL_LINE and (line[-1].isalpha() or line[-1] == ",")


def _split(block: TextBlock) -> Iterator[TextBlock]:
    """A number alone on a line stands apart, unless a wrapped sentence has left it there."""
    start, words = 0, block.prose.words
    lines = [] if block.heading else list(re.finditer(r"[^\n]+", words))
    for above, line in pairwise([None, *lines] if lines[1:] else ()):
        before = above[0].strip()[-_FULL_LINE:] if above else ""
        if line and ALONE.fullmatch(line[0]) and not (_CUT_LINK.search(before) or _is_cut(before)):
            yield replace(block, prose=block.prose[start : line.start()].stripped())
            yield replace(block, prose=block.prose[line.start() : line.end()])
            start = line.end()
    yield replace(block, prose=block.prose[start:].stripped())
