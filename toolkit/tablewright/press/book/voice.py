"""The book's way with words: rules text whose paragraph numbers are links."""

from collections.abc import Mapping

from tablewright.language.wording import Lookups, Wording
from tablewright.pack.chapters import plan_chapters
from tablewright.pack.journal_model import Goto
from tablewright.pack.model import Pack, Watcher
from tablewright.pack.numbering import cited_paragraph, paragraph_numbers
from tablewright.press.book.figures import Figures
from tablewright.press.book.prose import curled
from tablewright.press.frames.text import span_mark
from tablewright.press.icons import read_icons
from tablewright.source.findings import Location, Report
from tablewright.text.grammar import escaped
from tablewright.text.markup import Block, Run, to_blocks, unstyled


class Voice:
    def __init__(self, pack: Pack, report: Report | None = None, *, live: bool = False) -> None:
        """`report` is told of pictures that lead nowhere. If `live`, they may be cards and maps."""
        self._pack, self.report = pack, report or Report()
        self.icons = read_icons(pack, Report())
        self.figures = Figures(pack, self.report, live=live)
        self.numbers = paragraph_numbers(pack)
        lookups = Lookups(self.card_name, self._look_up, "book_name")
        self.wording = Wording(pack.rules, pack.definitions["phrases"], lookups)
        self.phrases = self.wording.phrases
        marks = self.phrases("book_quotes").split()
        self._quotes = marks if len(marks) == 4 else []
        self.plans = plan_chapters(pack, self.phrases)
        self._plan_of = {id_: plan for plan in self.plans for id_ in plan.paragraphs}
        #: Whether the same number can stand in two chapters.
        self.repeats_numbers = len({plan.section for plan in self.plans}) > 1
        #: The paragraph being worded, or None for words that stand outside the chapters.
        self.here: str | None = None

    def card_name(self, id_: str) -> str:
        return self._pack.cards[id_].name if id_ in self._pack.cards else id_

    def blocks(self, markdown: str) -> list[Block]:
        pack = self._pack
        where = pack.paragraphs[self.here].where if self.here else pack.manifests[0].where
        return self._blocks(markdown, where, False)

    def document(self, markdown: str, where: Location) -> list[Block]:
        """With headings, tables, quotations and links as well."""
        return self._blocks(markdown, where, True)

    def _blocks(self, markdown: str, where: Location, document: bool) -> list[Block]:
        def picture(words: str, file: str, size: str) -> Run:
            return self.figures.add(file, where, words, size)

        blocks = to_blocks(
            markdown,
            self.icons,
            lambda name, _color=None: name,
            cite=self._cite,
            picture=picture,
            document=document,
            span=_span if document else None,
        )
        for block in blocks if self._quotes else ():
            if "runs" in block:
                block["runs"] = curled(block["runs"], self._quotes)
            for row in block.get("rows", ()):
                row[:] = [curled(cell, self._quotes) for cell in row]
        return blocks

    def title(self, plain: str) -> str:
        return str(curled([plain], self._quotes)[0]) if self._quotes else plain

    def runs(self, markdown: str) -> list[Run]:
        """The same, as one line."""
        blocks = self.blocks(" ".join(markdown.split()))
        return blocks[0]["runs"] if blocks else []

    def place(self, paragraph: str) -> str:
        """Its number, after its chapter's title if the reader must go there first."""
        number, title = f"[]({paragraph})", self.title_for(paragraph)
        return (
            self.phrases("book_place", section=escaped(title), number=number) if title else number
        )

    def sending(self, phrase: str, link: Goto, **values: str) -> list[Run]:
        """A phrase that names where a link leads."""
        if link.target:
            return self.runs(self.phrases(phrase, place=self.place(link.target), **values))
        unwritten = self.phrases("book_unwritten", name=escaped(link.written))
        return draft(self.runs(self.phrases(phrase, place=unwritten, **values)))

    def reminder(self, phrase: str, watcher: Watcher) -> list[Run]:
        condition = self.wording.condition(watcher.condition)
        return self.sending(phrase, watcher.read, condition=condition)

    def title_for(self, paragraph: str) -> str | None:
        there = self._plan_of[paragraph]
        is_near = self.here is not None and self._plan_of[self.here].section is there.section
        return there.title if self.repeats_numbers and not is_near else None

    def _look_up(self, paragraph: str) -> tuple[str, str | None] | None:
        if paragraph not in self.numbers:
            return None
        return f"[]({paragraph})", self.title_for(paragraph)

    def cited(self, cited: str) -> str | None:
        section = self._pack.paragraphs[self.here].section if self.here else None
        return cited_paragraph(self._pack, cited, section)

    def _cite(self, cited: str) -> Run:
        if target := self.cited(cited):
            return {"mark": "link", "to": target, "runs": [str(self.numbers[target])]}
        return draft([self.phrases("book_unwritten", name=cited)])[0]


def _span(style: str) -> Mapping[str, str] | None:
    """A card's text may also name its layout's own colours, which a book does not have."""
    return span_mark(style, {}) or unstyled(style)


def draft(runs: list[Run]) -> list[Run]:
    return [{"mark": "draft", "runs": runs}]
