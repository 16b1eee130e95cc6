"""Gathers the story's state into a sheet for players to mark."""

import unicodedata
from pathlib import Path

from tablewright.lowering import program_of
from tablewright.pack.model import Pack, Variable
from tablewright.press.book.model import Status, StatusGroup, StatusSheet, TickBox
from tablewright.press.book.voice import Voice
from tablewright.program import analysis
from tablewright.program.routines import Routine
from tablewright.program.tree import Constant, constant_number, walk
from tablewright.program.types import FLAG, NUMBER, Choice, Field, Parts
from tablewright.text.markup import plain_runs

_LONGEST_TRACK = 21


def compose_sheet(pack: Pack, voice: Voice) -> StatusSheet | None:
    """None if the story has nothing to remember."""
    marks: list[Status] = []
    counters: list[Status] = []
    for variable in sorted(story_state(pack), key=lambda variable: _sorting(variable.field.name)):
        field = variable.field
        boxes = _boxes(field, voice)
        reminders = [voice.reminder("sheet_when", watcher) for watcher in variable.when]
        status = Status(
            field.id,
            voice.title(field.name),
            boxes,
            "" if boxes else _note(field, voice),
            reminders,
            has_marks=field.type == FLAG or isinstance(field.type, Parts),
        )
        (marks if status.has_marks else counters).append(status)
    phrases = voice.phrases
    groups = [
        StatusGroup(phrases("sheet_marks"), marks),
        StatusGroup(phrases("sheet_counters"), counters),
    ]
    groups = [group for group in groups if group.statuses]
    return (
        StatusSheet(pack.title, phrases("sheet_title"), phrases("sheet_how"), groups)
        if groups
        else None
    )


def story_state(pack: Pack) -> list[Variable]:
    """State is the story's, and not a system's bookkeeping, on any two of three counts.

    The journal names it; no effect or rule changes it; it is declared in a pack with a journal.
    """
    program = program_of(pack)
    paragraphs = program.paragraphs.values()
    story = [op for paragraph in paragraphs for op in analysis.walk(paragraph.do, paragraph.way)]
    reads = [passage.condition for paragraph in paragraphs for passage in paragraph.text]
    reads += (shown for p in paragraphs for passage in p.text for shown in passage.shown)
    reads += (read for op in story for read in analysis.own_reads(op))
    named = analysis.state_in(reads) | analysis.state_changed(story)
    named |= {watcher.state for watcher in program.watchers.values()}
    rules = (r.do for r in (*program.effects.values(), *program.standing) if isinstance(r, Routine))
    ruled = analysis.state_changed(analysis.walk(*rules))
    storied = {_pack_of(pack, path) for path in {paragraph.where.path for paragraph in paragraphs}}

    def counts(id_: str, declared: Path) -> int:
        return (id_ in named) + (id_ not in ruled) + (_pack_of(pack, declared) in storied)

    return [v for id_, v in pack.state.items() if counts(id_, v.field.where.path) >= 2]


def _pack_of(pack: Pack, path: Path) -> Path | None:
    return next((folder for folder in path.parents if folder in pack.folders), None)


def _sorting(name: str) -> str:
    return unicodedata.normalize("NFKD", name).casefold()


def _boxes(field: Field, voice: Voice) -> list[TickBox]:
    nodes = walk(field.start.node) if field.start else ()
    start = [node.value for node in nodes if isinstance(node, Constant)]
    match field.type:
        case Parts(count):
            return [TickBox(str(part), part in start) for part in range(1, count + 1)]
        case Choice(options):
            return [
                TickBox(voice.phrases.word(word), word in (start or options[:1]))
                for word in options
            ]
    if field.type == FLAG:
        return [TickBox("", any(start))]
    low, high = constant_number(field.minimum), constant_number(field.maximum)
    if field.type != NUMBER or low is None or high is None or high - low >= _LONGEST_TRACK:
        return []
    first = constant_number(field.start) if field.start else min(max(0, low), high)
    return [] if first is None else [TickBox(str(n), n == first) for n in range(low, high + 1)]


def _note(field: Field, voice: Voice) -> str:
    least = field.minimum if constant_number(field.minimum) != 0 else None
    facts = (("sheet_starts", field.start), ("sheet_least", least), ("sheet_most", field.maximum))
    said = [voice.phrases(id_, value=voice.wording.value(value)) for id_, value in facts if value]
    if field.type == NUMBER and not field.start:
        said.insert(0, voice.phrases("sheet_starts", value=max(0, constant_number(least) or 0)))
    words = voice.wording.grammar.listed(said, "comma")
    return "".join(text for text, _ in plain_runs(voice.runs(words)))
