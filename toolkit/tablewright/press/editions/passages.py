"""The words of each printed book, in passages that a record keeps for later errata."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tablewright.pack.model import Pack
from tablewright.press.book.model import Part
from tablewright.press.book.rulebook import compose_rulebook
from tablewright.press.book.scenario_sheets import compose_scenario
from tablewright.press.book.statuses import compose_sheet
from tablewright.press.book.verses import Verses
from tablewright.press.book.voice import Voice
from tablewright.press.records import Passage, Passages
from tablewright.text.markup import Block, as_typed


def passages_in(pack: Pack, files: Iterable[str]) -> dict[str, Passages]:
    """For those of these files that are mostly words."""
    return {name: dict(_READERS[name](pack)) for name in files if name in _READERS}


def verse_title(voice: Voice, id_: str) -> str:
    """As in 'paragraph 12 of The Wreck'."""
    section = voice.title(voice.title_for(id_) or "")
    return voice.phrases("edition_paragraph", number=voice.numbers[id_], section=section)


def _journal(pack: Pack) -> Iterator[tuple[str, Passage]]:
    voice = Voice(pack)
    verses = Verses(pack, voice)
    for plan in voice.plans:
        for verse in map(verses.of, plan.paragraphs):
            lines = [as_typed(verse.title), *(line for part in verse.parts for line in _part(part))]
            title = verse_title(voice, verse.id)
            yield verse.id, Passage(title[:1].upper() + title[1:], tuple(filter(None, lines)))


def _part(part: Part) -> list[str]:
    if part.role == "story":
        return _lines(part.text)
    words = (*part.note, *part.text) if part.role == "variant" else (*part.text, *part.note)
    return [" — ".join(filter(None, [" ".join(_lines(words)), as_typed(part.way)]))]


def _statuses(pack: Pack) -> Iterator[tuple[str, Passage]]:
    sheet = compose_sheet(pack, voice := Voice(pack))
    for status in (
        status for group in (sheet.groups if sheet else ()) for status in group.statuses
    ):
        boxes = " ".join(f"[{box.label or ' '}]" for box in status.boxes)
        marked = [box.label or voice.phrases("yes") for box in status.boxes if box.marked]
        start = [voice.phrases("sheet_starts", value=", ".join(marked))] if marked else []
        lines = (boxes or status.note, *start, *map(as_typed, status.reminders))
        yield status.id, Passage(status.name, lines)


def _rulebook(pack: Pack) -> Iterator[tuple[str, Passage]]:
    """A passage for each heading."""
    voice = Voice(pack, live=True)
    if not (rulebook := compose_rulebook(pack, voice, voice.report)):
        return
    sections: list[tuple[str, list[Block]]] = [(rulebook.subtitle, [])]
    for block in rulebook.blocks:
        if block.get("heading"):
            sections.append((as_typed(block["runs"]), []))
        else:
            sections[-1][1].append(block)
    seen: Counter[str] = Counter()
    for title, blocks in sections:
        seen[title] += 1
        yield f"{title} {seen[title]}", Passage(title, tuple(_lines(blocks)))


def _scenarios(pack: Pack) -> Iterator[tuple[str, Passage]]:
    voice = Voice(pack, live=True)
    for scenario in pack.scenarios.values():
        sheet = compose_scenario(pack, scenario, voice)
        blocks = [*sheet.text, *(block for topic in sheet.topics for block in topic.blocks)]
        yield scenario.id, Passage(sheet.title, (sheet.players, *_lines(blocks)))


def _lines(blocks: Iterable[Block]) -> list[str]:
    rows = (row for block in blocks for row in block.get("rows", [[block.get("runs", ())]]))
    return [line for row in rows if (line := " · ".join(map(as_typed, row)))]


_READERS = {
    "journal.pdf": _journal,
    "supplement.pdf": _journal,
    "statuses.pdf": _statuses,
    "rulebook.pdf": _rulebook,
    "scenarios.pdf": _scenarios,
}
