"""Numbers and lists in words, as messages give them, and an author's Markdown as runs of text."""

from tablewright.source.spelling import counted, join_words, label_of
from tablewright.text.markup import Run, blocks_of, runs_of

__all__ = ["Run", "blocks_of", "counted", "join_words", "label_of", "runs_of"]
