"""What an author is shown of one paragraph: its text as the book sets it, and its ties."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tablewright.api.tracing import state_used_by
from tablewright.graphs.journal_links import links_from, ways_in
from tablewright.pack.journal_model import Choices, Paragraph, StoryChoice
from tablewright.pack.model import Pack
from tablewright.press.book.model import Verse
from tablewright.press.book.statuses import story_state
from tablewright.press.book.verses import Verses
from tablewright.press.book.voice import Voice


class ParagraphDetails(NamedTuple):
    verse: Verse
    #: The choices that the book leaves out.
    unlisted: list[StoryChoice]
    #: The paragraphs that lead to it, and in words what else does.
    arrivals: list[str]
    entrances: list[str]
    #: Those that it sets or tests.
    statuses: list[str]


def details_of(pack: Pack, id_: str) -> ParagraphDetails:
    used, others = state_used_by(pack, id_), pack.paragraphs.values()
    return ParagraphDetails(
        Verses(pack, Voice(pack)).of(id_),
        [choice for choice in choices_of(pack.paragraphs[id_]) if choice.unlisted],
        [other.id for other in others if any(link.target == id_ for link in links_from(other))],
        list(dict.fromkeys(words for words, link in ways_in(pack) if link.target == id_)),
        [status for status in statuses_of(pack) if status in used],
    )


def choices_of(paragraph: Paragraph) -> Sequence[StoryChoice]:
    return paragraph.way.choices if isinstance(paragraph.way, Choices) else ()


@lru_cache(maxsize=1)
def statuses_of(pack: Pack) -> list[str]:
    return sorted(variable.field.id for variable in story_state(pack))
