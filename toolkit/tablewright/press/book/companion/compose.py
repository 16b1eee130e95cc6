"""Gathers a pack's journal into a companion."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.press.book.companion.knowledge import Knowledge
from tablewright.press.book.companion.script import Script, unlinked
from tablewright.press.book.companion.verses import VerseLowering
from tablewright.press.book.model import Status
from tablewright.press.book.statuses import compose_sheet
from tablewright.press.book.verses import Verses
from tablewright.press.book.voice import Voice
from tablewright.program import analysis, ops
from tablewright.program.companion import WATCHING, Companion, KeptStatus, Line, Link, Place
from tablewright.program.deferred import NO_WORDS, Deferred
from tablewright.program.model import Program
from tablewright.program.routines import Paragraph


def compose_companion(pack: Pack) -> Companion:
    voice, whole = Voice(pack), program_of(pack)
    sheet = compose_sheet(pack, voice)
    printed = [status for group in sheet.groups for status in group.statuses] if sheet else []
    knowledge, book = Knowledge(whole, (status.id for status in printed)), Verses(pack, voice)
    paragraphs, lines, links = {}, dict[str, Line](), dict[str, list[Link]]()
    for plan in voice.plans:
        for id_ in plan.paragraphs:
            voice.here = id_
            script = Script(id_, pack.paragraphs[id_].where, voice, knowledge)
            paragraphs[id_] = VerseLowering(pack, id_, script, book).paragraph(plan.title)
            lines |= script.lines
            links[id_] = script.links
    voice.here = None
    program = _without_table(whole, knowledge, paragraphs)
    shape = "".join(paragraph.outline() for paragraph in paragraphs.values())
    kept = (status for status in printed if status.id in knowledge.kept)
    return Companion(
        program,
        hashlib.sha256(shape.encode()).hexdigest()[:16],
        lines,
        {status.id: _kept(status, program) for status in kept},
        knowledge.changed_by_rules(),
        tuple(status.name for status in printed if status.id not in knowledge.kept),
        tuple(_places(whole, voice)),
        links | {"": list(_ways_in(whole, program, links))},
        unlinked(voice.blocks(voice.phrases("book_notes"))),
    )


def _without_table(
    whole: Program, knowledge: Knowledge, paragraphs: Mapping[str, Paragraph]
) -> Program:
    first = next(iter(paragraphs.values()))
    watching = replace(
        first,
        key=f"journal.{WATCHING}",
        id=WATCHING,
        do=(ops.Watch(first.where),),
        outline=NO_WORDS,
        way=(ops.Leave(first.where, "back"),),
    )
    roots = {id_: kind for id_, kind in whole.kinds.items() if len(kind.lineage) == 1}
    gone = ("zones", "terms", "abilities", "cards", "decks", "scripts", "formulas", "scenarios")
    return replace(
        whole,
        folder=Path("game"),
        kinds={
            id_: replace(kind, family=frozenset({id_}), fields={}, zones=(), abilities=())
            for id_, kind in roots.items()
        },
        state={id_: field for id_, field in whole.state.items() if id_ in knowledge.kept},
        watchers={
            key: watcher
            for key, watcher in whole.watchers.items()
            if watcher.state in knowledge.kept and knowledge.knows(watcher.condition.node)
        },
        effects=knowledge.effects(),
        standing=(),
        paragraphs={**paragraphs, WATCHING: watching},
        tests=ops.Footprint(),
        legends=Deferred(dict),
        **{part: {} for part in (*gone, "terrain", "maps", "measures", "displays")},  # type: ignore[arg-type]
    )


def _kept(status: Status, program: Program) -> KeptStatus:
    numbered = enumerate(status.reminders, 1)
    reminders = {f"{status.id}.{n}": unlinked([{"runs": runs}]) for n, runs in numbered}
    watched = {key: words for key, words in reminders.items() if key in program.watchers}
    return KeptStatus(status.name, [box.label for box in status.boxes], watched)


def _ways_in(whole: Program, kept: Program, links: Mapping[str, list[Link]]) -> Iterator[Link]:
    """With each verse that nothing links to, since a card or a puzzle may give its number."""
    for key, watcher in whole.watchers.items():
        yield Link(watcher.paragraph, watcher.condition if key in kept.watchers else None)
    linked = {link.target for id_, some in links.items() for link in some if link.target != id_}
    linked |= {watcher.paragraph for watcher in whole.watchers.values()}
    starts = (scenario.start for scenario in whole.scenarios.values() if scenario.start)
    yield from map(Link, (*whole.entrances, *starts, *sorted(whole.paragraphs.keys() - linked)))


def _places(whole: Program, voice: Voice) -> Iterator[Place]:
    """Beginnings, then places, then the parts of the book that belong to neither."""
    series: dict[object, dict[int, str]] = {}
    for plan in voice.plans:
        series.setdefault(plan.section, {}).update({voice.numbers[i]: i for i in plan.paragraphs})
    verses_with = {id_: verses for verses in series.values() for id_ in verses.values()}
    starts = [(one.title, one.start) for one in whole.scenarios.values() if one.start]
    for paragraph, card, field in analysis.paragraph_fields(whole):
        if card.role == "place" and field.id.removeprefix("@") == "journal":
            starts.append((f"{card.printed.get('@number') or ''} {card.name}".strip(), paragraph))
    yield from (Place(voice.title(title), start, verses_with[start]) for title, start in starts)
    begun = {start for _, start in starts}
    for plan in voice.plans:
        start = plan.section.start if plan.section else None
        if start not in begun and (plan.section or len(series) > 1 or not starts):
            yield Place(voice.title(plan.title), start, series[plan.section])
