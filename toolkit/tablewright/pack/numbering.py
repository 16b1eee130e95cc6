"""The printed numbers of paragraphs. `numbers.lock` holds them still from one print to the next."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from pathlib import Path

from tablewright.pack.model import Pack
from tablewright.source.files import is_inside
from tablewright.source.findings import Finding, InputError, Location, Report
from tablewright.source.limits import LimitError
from tablewright.source.nodes import YamlMap
from tablewright.source.yaml_reader import read_yaml
from tablewright.text.markup import CITATION, numbered

LOCK_NAME = "numbers.lock"
_HEADER = """\
# The printed number of each paragraph, then any that it had before. `print` keeps this file.
# Keep it with the pack: without it, adding a paragraph renumbers those that follow.
"""
_LOCK_HINT = "Write each line as `section.paragraph: 12`, or restore the file from a copy."


@dataclass(slots=True)
class _Numbering:
    numbers: dict[str, int] = field(default_factory=dict)
    #: Every number that each paragraph has had, latest first. Deleted paragraphs keep theirs.
    history: dict[str, list[int]] = field(default_factory=dict)
    report: Report = field(default_factory=Report)


def paragraph_numbers(pack: Pack) -> Mapping[str, int]:
    """The number of each paragraph, by `section.paragraph`."""
    return _numbering(pack).numbers


def check_numbers(pack: Pack) -> tuple[Finding, ...]:
    """What is wrong with the lock, and numbers that are pinned twice."""
    return _numbering(pack).report.findings


def lock_content(pack: Pack) -> str:
    """What `numbers.lock` should hold now. A lock that cannot be read is not to be replaced."""
    numbering = _numbering(pack)
    if errors := [f for f in numbering.report.findings if f.severity == "error"]:
        raise InputError(*errors)
    lines = (
        f"{id_}: {numbers[0] if len(numbers) == 1 else json.dumps(numbers)}\n"
        for id_, numbers in sorted(numbering.history.items())
    )
    return _HEADER + "".join(lines)


def with_numbers(pack: Pack, text: str, section: str | None = None) -> str:
    """The text with each `[](paragraph)` as its number. `section` is where the text stands."""
    return numbered(text, citable_numbers(pack), section) if "[](" in text else text


@lru_cache(maxsize=2)
def citable_numbers(pack: Pack) -> Mapping[str, int]:
    """The number of each paragraph, and of each section's first."""
    numbers = paragraph_numbers(pack)
    starts = ((id_, section.start or "") for id_, section in pack.sections.items())
    return {**{id_: numbers[start] for id_, start in starts if start in numbers}, **numbers}


def cited_paragraph(pack: Pack, cited: str, section: str | None) -> str | None:
    """The paragraph that a citation in this section means, if it is written."""
    start = pack.sections[cited].start if cited in pack.sections else None
    return next((i for i in (f"{section}.{cited}", cited, start) if i in pack.paragraphs), None)


@lru_cache(maxsize=2)
def _numbering(pack: Pack) -> _Numbering:
    made = _Numbering()
    for folder in reversed(pack.folders):
        made.history |= _read_lock(folder / LOCK_NAME, pack, made.report)
    for old, new in _renamings(pack):
        if old in made.history and old not in pack.paragraphs and new not in made.history:
            made.history[new] = made.history.pop(old)
    holders = _pinned(pack, made.report)
    made.numbers = {id_: number for (_, number), id_ in holders.items()}
    for id_, paragraph in pack.paragraphs.items():
        if id_ in made.history and id_ not in made.numbers:
            number = made.history[id_][0]
            holder = holders.setdefault((_series(pack, id_), number), id_)
            if holder == id_:
                made.numbers[id_] = number
            else:
                message = f"'{id_}' was printed as {number}, which '{holder}' now has."
                hint = "It gets a new number, so print again whatever cites it."
                made.report.warning("duplicate-id", message, paragraph.where, id_, hint=hint)
    used = {*holders, *((_series(pack, i), n) for i, had in made.history.items() for n in had)}
    unused: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    waiting = [paragraph for id_, paragraph in pack.paragraphs.items() if id_ not in made.numbers]
    # A pack at a time, so that an expansion renumbers nothing even where there is no lock.
    for layer in sorted({paragraph.layer for paragraph in waiting}):
        for id_ in _in_turn(pack, [one.id for one in waiting if one.layer == layer]):
            series = _series(pack, id_)
            made.numbers[id_] = next(n for n in unused[series] if (series, n) not in used)
    made.numbers = {id_: made.numbers[id_] for id_ in pack.paragraphs}
    for id_, number in made.numbers.items():
        made.history[id_] = list(dict.fromkeys([number, *made.history.get(id_, ())]))
    return made


def _renamings(pack: Pack) -> Iterator[tuple[str, str]]:
    for section, node in pack.definitions["journal"].items():
        for name, paragraph in node.get("paragraphs", {}).items():
            written = paragraph.get("renamed_from") if isinstance(paragraph, YamlMap) else None
            for old in written if isinstance(written, list) else [written]:
                if isinstance(old, str):
                    yield old if "." in old else f"{section}.{old}", f"{section}.{name}"


def _series(pack: Pack, paragraph: str) -> str:
    """The section within which its number is unique, or "" for the whole book."""
    section = pack.sections.get(paragraph.partition(".")[0])
    return section.id if section and section.numbering == "section" else ""


def _pinned(pack: Pack, report: Report) -> dict[tuple[str, int], str]:
    holders: dict[tuple[str, int], str] = {}
    for id_, paragraph in pack.paragraphs.items():
        if paragraph.number is not None:
            holder = holders.setdefault((_series(pack, id_), paragraph.number), id_)
            if holder != id_:
                message = f"The number {paragraph.number} is pinned to '{holder}' already."
                hint = "Give one of them another `number`, or none."
                report.error("duplicate-id", message, paragraph.where, id_, hint=hint)
    return holders


def _in_turn(pack: Pack, waiting: list[str]) -> list[str]:
    """As written, but those of shuffled sections change places. The story still opens at 1."""
    opening = next(iter(pack.sections.values())).start if pack.sections else None
    shuffled = {
        id_
        for id_ in waiting
        if pack.sections[pack.paragraphs[id_].section].numbering == "shuffled"
    }
    dealt = iter(
        sorted(shuffled, key=lambda i: (i != opening, hashlib.sha256(i.encode()).digest()))
    )
    return [next(dealt) if id_ in shuffled else id_ for id_ in waiting]


def _read_lock(path: Path, pack: Pack, report: Report) -> dict[str, list[int]]:
    if not path.is_file():
        return {}
    if not is_inside(path, pack.folders):
        message = "This file is a link that leads outside the pack."
        report.error("schema", message, Location(path), hint="Put a copy here in its place.")
        return {}
    if not path.stat().st_size:
        message = "This file is empty, so the paragraphs are numbered afresh."
        hint = "If a book has been printed already, restore the file from a copy."
        report.warning("schema", message, Location(path), hint=hint)
    documents: list[YamlMap] = []
    try:
        documents = read_yaml(path, report)
    except LimitError as error:
        report.add(*error.findings)
    history = {}
    for document in documents:
        for id_, written in document.items():
            had = written if isinstance(written, list) else [written]
            if had and CITATION.fullmatch(f"[]({id_})") and all(map(_is_number, had)):
                history[id_] = [int(number) for number in had]
            else:
                message = f"'{id_}' needs a paragraph's number."
                report.error("schema", message, document.key_at(id_), hint=_LOCK_HINT)
    return history


def _is_number(written: object) -> bool:
    return isinstance(written, str) and written.isdecimal() and len(written) < 14
