"""The links into and within a pack's journal."""

from tablewright.pack.journal_model import Goto, Paragraph, Visit, links_of
from tablewright.pack.model import Pack


def ways_in(pack: Pack) -> list[tuple[str, Goto]]:
    """The links that do not come from a paragraph, each with a few words on what follows it."""
    return [
        *(("start", scenario.start) for scenario in pack.scenarios.values() if scenario.start),
        *(("from a card or rule", link) for link in pack.entrances),
        *(
            (f"when {watcher.condition.text}", watcher.read)
            for variable in pack.state.values()
            for watcher in variable.when
        ),
    ]


def links_from(paragraph: Paragraph) -> list[Goto]:
    return [*paragraph.reads, *links_of(paragraph.way)]


def readings_from(paragraph: Paragraph) -> list[Goto]:
    """The links that are expected to hand back."""
    way = paragraph.way
    return [*paragraph.reads, *([way.read] if isinstance(way, Visit) else [])]
