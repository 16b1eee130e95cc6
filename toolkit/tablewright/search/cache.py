"""Keeps a search's plays with the user, so that an edit to the prose costs no second search.

A result is used again, with whatever it found wrong, if neither the rules nor this toolkit have
changed. Otherwise the old plays are hunches, which count only as far as they still replay.
"""

import json
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

from tablewright.program import tree
from tablewright.program.deferred import Deferred
from tablewright.program.model import Card, Program
from tablewright.program.speech import Passage
from tablewright.program.types import TEXT, Field
from tablewright.search.gates import Gates
from tablewright.search.playing import PlayTrail
from tablewright.search.stored import Codec
from tablewright.search.story import Goal, Storyline
from tablewright.search.survey import PlaySurvey, survey
from tablewright.source.files import cache_folder, write_atomically
from tablewright.source.findings import Location, Play
from tablewright.source.work import Progress, unwatched
from tablewright.text.templates import Template

_MOST_KEPT = 200
_PLAIN = frozenset((str, int, bool, float, type(None)))
_TROUBLE = (OSError, RuntimeError, ValueError, TypeError, LookupError)
#: What plays no part in where a choice leads.
_WORDS = frozenset(
    ("source", "wording", "text", "title", "written_title", "folder", "glossary", "displays")
) | {"locate", "tests", "measures", "allow", "color"}


def cached_survey(
    program: Program,
    budget: int | None = None,
    progress: Progress = unwatched,
    skip: Collection[Goal] = (),
) -> PlaySurvey:
    """As `survey`. A cache that is absent, damaged or read-only only makes it slower."""
    name = _hash(rules_digest(program), _toolkit_digest(), budget, sorted(skip))
    latest = f"latest-{_hash(str(program.folder))}"
    gates = cache(lambda: Gates(Storyline(program)))
    with suppress(*_TROUBLE):
        return PlaySurvey(**_read(name, gates))
    hunches: list[Play] = []
    with suppress(*_TROUBLE):
        hunches = _longest_plays(_read(latest, gates))
    found = survey(program, budget, progress, skip=skip, hunches=hunches, gates=gates())
    with suppress(*_TROUBLE):
        _write(latest, list(found.trails.values()), gates)
        paths = sorted(_path(name).parent.iterdir(), key=lambda path: -path.stat().st_mtime)
        for path in paths[_MOST_KEPT:]:
            path.unlink()
        # A fault in the rules cannot be stored, for its message and position may have changed.
        kept = {one.name: getattr(found, one.name) for one in fields(found)}
        kept["misses"] = {goal: ms for goal, ms in found.misses.items() if goal not in found.trails}
        _write(name, kept, gates)
    return found


def recall_proof(program: Program, terms: object) -> set[Goal] | None:
    """The goals that were remembered with a proof on these terms, if one was."""
    with suppress(*_TROUBLE):
        return {Goal(*goal) for goal in json.loads(_proof_path(program, terms).read_bytes())}
    return None


def remember_proof(program: Program, terms: object, skipped: Collection[Goal]) -> None:
    with suppress(*_TROUBLE):
        write_atomically(_proof_path(program, terms), json.dumps(sorted(skipped)))


def _proof_path(program: Program, terms: object) -> Path:
    return _path(f"proof-{_hash(rules_digest(program), _toolkit_digest(), terms)}")


@lru_cache(maxsize=1)
def rules_digest(program: Program) -> str:
    """The same for two programs that differ only in their words, and where things are written."""
    parts: list[object] = []
    seen: dict[int, int] = {}
    prose: list[tuple[str, object]] = []
    tested: set[str] = set()
    pending: list[Any] = [program]
    while pending:
        item = pending.pop()
        sort = item.__class__
        if sort in _PLAIN:
            parts.append(item)
        elif sort in (Location, Deferred, Template):
            continue
        elif names := _names_in(sort):
            if (number := seen.setdefault(id(item), len(parts))) < len(parts):
                parts.append(("as", number))
                continue
            parts.append(sort.__name__)
            pending += (
                _parts_of(item, prose)
                if sort in (Card, Field)
                else [getattr(item, n) for n in names]
            )
            if sort is tree.Get:
                tested.add(item.field.id)
        elif sort is Passage:
            pending.append(item.condition)
        elif isinstance(item, Mapping):
            parts.append(("map", *item))
            pending += item.values()
        elif isinstance(item, set | frozenset):
            parts.append(sorted(item))
        elif isinstance(item, str | int | float):
            parts.append(item)
        else:
            parts.append((sort.__name__, len(item)))
            pending += item
    return _hash(parts, [pair for pair in prose if pair[0] in tested])


def _parts_of(item: Any, prose: list[tuple[str, object]]) -> list[object]:
    """A card's printed words are put aside, to count only if some expression reads them."""
    values = {name: getattr(item, name) for name in _names_in(item.__class__)}
    if isinstance(item, Card):
        found = ((key, item.kind.find(key) or item.kind.find(key[1:])) for key in item.printed)
        words = {key for key, field in found if field and field.type == TEXT} - {"@card", "@kind"}
        prose += ((key, item.printed[key]) for key in sorted(words))
        values["printed"] = {key: v for key, v in item.printed.items() if key not in words}
    del values["name"]
    return list(values.values())


@cache
def _names_in(sort: Any) -> list[str]:
    return (
        [one.name for one in fields(sort) if one.name not in _WORDS] if is_dataclass(sort) else []
    )


@cache
def _toolkit_digest() -> str:
    files = sorted(Path(__file__).parents[1].rglob("*.py"))
    return _hash([blake2b(path.read_bytes()).digest() for path in files])


def _hash(*values: object) -> str:
    return blake2b(ascii(values).encode(), digest_size=16).hexdigest()


def _path(name: str) -> Path:
    return cache_folder() / "plays" / f"{name}.json"


def _write(name: str, value: object, gates: Callable[[], Gates]) -> None:
    write_atomically(_path(name), json.dumps(Codec(gates).encode(value)))


def _read(name: str, gates: Callable[[], Gates]) -> Any:
    return Codec(gates).decode(json.loads(_path(name).read_bytes()))


def _longest_plays(trails: list[PlayTrail]) -> list[Play]:
    passed: set[int] = set()
    for trail in trails:
        while trail.before and id(trail.before) not in passed:
            passed.add(id(trail := trail.before))
    return [t.play() for t in {id(t): t for t in trails}.values() if id(t) not in passed]
