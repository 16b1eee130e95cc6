"""Finds the characters in a book that no font has."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from tablewright.pack.additions import as_entries
from tablewright.pack.model import Pack
from tablewright.press.book.model import Book, StatusSheet
from tablewright.press.print_findings import missing_glyphs
from tablewright.press.scratch_dir import ScratchDir
from tablewright.source.findings import Finding, Location
from tablewright.source.spelling import counted
from tablewright.text.markup import Run, plain_runs

# What messages call a stretch of words, its subject, and where it is written.
_Owner = tuple[str, str, Location]


def find_missing_glyphs(
    pack: Pack, book: Book, sheet: StatusSheet | None, scratch: ScratchDir
) -> Iterator[Finding]:
    """One finding for the characters that are missing from just the same places."""
    users: dict[str, list[_Owner]] = defaultdict(list)
    for owner, runs in _words(pack, book, sheet):
        unusual = (text for text, _ in plain_runs(list(runs)) if not text.isascii())
        for character in set("".join(unusual)):
            users[character].append(owner)
    by_owners: dict[tuple[_Owner, ...], list[str]] = defaultdict(list)
    for character in scratch.missing(c for c in users if not c.isascii()):
        by_owners[tuple(users[character])].append(character)
    for owners, characters in by_owners.items():
        (called, subject, where), others = owners[0], len(owners) - 1
        where = _added_at(pack, subject, characters[0]) or where
        place = f"in {called} and {counted(others, 'other place')}" if others else f"in {called}"
        subjects = tuple(dict.fromkeys(subject for _, subject, _ in owners if subject))
        yield missing_glyphs(characters, place, where, subjects)


def _added_at(pack: Pack, paragraph: str, character: str) -> Location | None:
    """Where it stands, if that is in a part that another file has added to the paragraph."""
    if paragraph not in pack.paragraphs:
        return None
    section, _, name = paragraph.partition(".")
    node, home = (
        pack.definitions["journal"][section]["paragraphs"][name],
        pack.paragraphs[paragraph],
    )
    parts = (part for key in ("text", "choices") for part in as_entries(node, key).located())
    holders = (at for value, at in parts if character in str(value))
    return next((at for at in holders if at.path != home.where.path), None)


def _words(
    pack: Pack, book: Book, sheet: StatusSheet | None
) -> Iterator[tuple[_Owner, Iterable[Run]]]:
    for group in sheet.groups if sheet else ():
        for status in group.statuses:
            owner = f"the status '{status.id}'", status.id, pack.state[status.id].field.where
            yield owner, [status.name, status.note, *(box.label for box in status.boxes)]
    for chapter in book.chapters:
        section = pack.sections[pack.paragraphs[chapter.verses[0].id].section]
        yield (f"the title of '{section.id}'", section.id, section.where), [chapter.title]
        for verse in chapter.verses:
            where = pack.paragraphs[verse.id].where
            yield (f"the paragraph '{verse.id}'", verse.id, where), verse.runs()
    front: list[Run] = [book.title, book.subtitle, book.contents_title]
    front += [*book.imprint.byline, *book.imprint.credits]
    for notice in book.notices:
        front += [notice.title, *(run for part in notice.parts for run in part.runs())]
    yield ("the book's first pages", "", Location(pack.folder / "pack.yaml")), front
