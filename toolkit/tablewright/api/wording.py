"""Numbers and lists in words, as messages give them, and an author's Markdown as runs of text."""

from collections.abc import Collection

from tablewright.press.markup import Block, Run, to_blocks
from tablewright.source.spelling import counted, join_words

__all__ = ["Run", "counted", "join_words"]


def blocks_of(markdown: str, icons: Collection[str] = ()) -> list[Block]:
    """Paragraphs and list items. A `<name>` that is not among `icons` stays as it is written."""
    return to_blocks(markdown, icons, str)


def runs_of(markdown: str, icons: Collection[str] = ()) -> list[Run]:
    """The same, on one line."""
    blocks = blocks_of(" ".join(markdown.split()), icons)
    return [run for block in blocks for run in block["runs"]]
