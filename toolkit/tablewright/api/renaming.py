"""Renaming an id everywhere, and finding what depends on one.

The loader is the judge of what a word refers to: with the definition gone, each use is a fault.
"""

import dataclasses
from collections.abc import Callable, Iterator
from pathlib import Path

from tablewright.api.checking import check
from tablewright.api.places import relative_name
from tablewright.exchange.editing import respelling
from tablewright.exchange.editing.definitions import (
    CARD_ROLES,
    DefinitionEditor,
    loaded_value,
)
from tablewright.exchange.editing.edits import ABSENT, Edit, KeyPath
from tablewright.exchange.editing.files import Files
from tablewright.exchange.editing.respelling import whole_word
from tablewright.graphs.journal_links import links_from, ways_in
from tablewright.pack.discovery import is_ignored, manifest_in
from tablewright.pack.loader import load_pack
from tablewright.pack.model import Pack
from tablewright.pack.schema.library import NESTED
from tablewright.press.checks import check_layouts
from tablewright.press.layouts import read_layouts
from tablewright.program.tree import Named, State
from tablewright.source.files import as_if_saved
from tablewright.source.findings import Finding, InputError, Location, Report, UsageError
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import join_words, suggest

Judge = Callable[[Pack], list[Finding]]

_LOST_LINKS = ("unknown-reference", "missing-translation")
_MOST_ROUNDS = 12
_KEEP_OLD_IDS = ("cards", "encounters", "state", "scenarios", "paragraphs", "places")


def find_id(pack: Pack, name: str) -> KeyPath:
    """The path of `ID` or `OWNER.ID`, either of which may have `SECTION:` before it."""
    section, _, id_ = name.rpartition(":")
    known = {path: ".".join(map(str, path[1::2])) for path in _paths(pack)}
    found = [path for path in known if known[path] == id_ and section in ("", path[0])]
    if not found:
        raise UsageError(f"There is nothing called '{name}'.", suggest(id_, [*known.values()]))
    if found[1:]:
        meant = join_words((f"{path[0]}:{id_}" for path in found), "or")
        raise UsageError(f"Several things are called '{name}'.", f"Write {meant}.")
    return found[0]


def _paths(pack: Pack) -> Iterator[KeyPath]:
    for section, role in CARD_ROLES.items():
        yield from ((section, id_) for id_, card in pack.cards.items() if card.role == role)
    for section, definitions in pack.definitions.items():
        for id_, definition in definitions.items():
            yield section, id_
            for key in (*NESTED, "areas") if section == "maps" else NESTED:
                yield from ((section, id_, key, name) for name in definition.get(key) or ())


def load_unsaved(
    files: Files, judge: Judge, folder: Path | None = None
) -> tuple[Pack, list[Finding]]:
    """The pack as it would be, and what `judge` would find in it."""
    with as_if_saved({path: content for path, _, content in files.changes()}):
        pack = load_pack(folder or files.folder)
        return pack, judge(pack)


def errors_of(pack: Pack) -> list[Finding]:
    return [f for f in (*pack.findings, *check_layouts(pack)) if f.severity == "error"]


def faults_of(pack: Pack) -> list[Finding]:
    found = check(pack, quick=True)
    return [f for f in found if f.severity == "error" or f.code in _LOST_LINKS]


def dependants(pack: Pack, files: Files, path: KeyPath) -> list[Finding]:
    """The errors that removing a definition would bring. `files` are left without it."""
    old = {(finding.message, finding.subjects) for finding in faults_of(pack)}
    DefinitionEditor(pack, files).apply(Edit("remove", path))
    return [f for f in load_unsaved(files, faults_of)[1] if (f.message, f.subjects) not in old]


def rename(files: Files, path: KeyPath, new: str) -> None:
    """Change `files`, or raise if the pack would not mean what it did."""
    before, faults = load_unsaved(files, faults_of)
    if before.blockers:
        raise InputError(*before.blockers)
    _require_free(before, path, new)
    old = str(path[-1])
    inner = {pack.folder: errors_of(pack) for pack in _extensions_within(files.folder)}
    files.pass_over(f for f in files.paths if is_ignored(f, files.folder, before.manifests[0]))
    editor = DefinitionEditor(before, files)
    editor.rename(path, new)
    _leave_old_ids(before, editor, path, new)
    if path[0] in ("kinds", "types") and not path[2:]:
        respelling.type_arguments(files, old, new)
    for file in files.paths if path[0] == "icons" else ():
        files.write(file, files.text(file).replace(f"<{old}>", f"<{new}>"))
    respelling.respell_comparisons(files, path, new)
    respelling.respell_translations(files, path, new)
    # Loading finds most uses, and the slower check those in displays, phrases and the rulebook.
    for judge in (errors_of, faults_of):
        after = _follow_faults(files, files.folder, judge, faults, old, new)
    if path[0] == "zones" or path[2:3] == ("fields",):
        _follow_field(files, before, after, old, new)
    for folder, known in inner.items():
        _follow_faults(files, folder, errors_of, known, old, new)
    if _links(before, old, new) != _links(after, old, new):
        hint = "Nothing was changed. If something else has either id, rename that first."
        raise UsageError(f"With '{new}' for '{old}', the pack would not mean the same.", hint)


def _require_free(pack: Pack, path: KeyPath, new: str) -> None:
    if path not in _paths(pack):
        raise UsageError("There is no such id to rename.", "Reload the page.")
    is_card = path[0] in CARD_ROLES
    if loaded_value(pack, (*path[:-1], new)) is not ABSENT or (is_card and new in pack.cards):
        raise UsageError(f"There is already a '{new}'.", "Pick another id.")


def _extensions_within(folder: Path) -> Iterator[Pack]:
    """The packs in this one's own folders that extend it, as its tests may."""
    for inner in sorted(folder.iterdir()):
        is_seen = inner.name != "build" and not (inner.name.startswith(".") or inner.is_symlink())
        if is_seen and manifest_in(inner) and folder in (pack := load_pack(inner)).folders:
            yield pack


def _follow_faults(
    files: Files, folder: Path, judge: Judge, earlier: list[Finding], old: str, new: str
) -> Pack:
    """Respell the id wherever the pack in `folder` has a new fault, until it has none."""
    known = {_gist(finding, old, new) for finding in earlier}
    for _ in range(_MOST_ROUNDS):
        pack, found = load_unsaved(files, judge, folder)
        fresh = [finding for finding in found if _gist(finding, old, new) not in known]
        places = [finding.where for finding in fresh]
        ways = (respelling.respell_at, respelling.respell_rulebook)
        if not any(respell(files, places, old, new) for respell in ways):
            break
    for finding in fresh:
        raise _refusal(files, old, finding.where, finding.message)
    return pack


def _follow_field(files: Files, before: Pack, after: Pack, old: str, new: str) -> None:
    """A template shows a field that is not there as a blank, so its uses bring no fault."""
    if not any(kind.find(old) for kind in after.rules.kinds.values()):
        respelling.respell_attributes(files, old, new)
        return
    losers = {i for i, k in before.rules.kinds.items() if k.find(old)}
    losers -= {id_ for id_, kind in after.rules.kinds.items() if kind.find(old)}
    why = f"Another kind has a '{old}' too, and this may mean either."
    for file, start, owner in respelling.attribute_uses(files, old):
        if owner != "you" or "player" in losers:
            line = files.text(file).count("\n", 0, start) + 1
            raise _refusal(files, old, Location(file, line), why)
    layouts = read_layouts(after, Report())
    for card in after.cards.values():
        for layout in (layouts[id_] for id_ in (card.layout, card.back) if id_ in layouts):
            if card.kind.id in losers and old in layout.names:
                raise _refusal(files, old, layout.source.where, why)


def _refusal(files: Files, old: str, where: Location, why: str) -> UsageError:
    place = f"{relative_name(where.path, files.folder)}:{where.line}"
    return UsageError(f"'{old}' cannot be renamed in {place}. {why}", "Nothing was changed.")


def _leave_old_ids(pack: Pack, editor: DefinitionEditor, path: KeyPath, new: str) -> None:
    """So that saved games still open, and paragraphs keep their numbers."""
    old, renamed = str(path[-1]), (*path[:-1], new)
    left = [(renamed, old, new)] if path[-2] in _KEEP_OLD_IDS else []
    for key in ("paragraphs", "places") if path[:-1] in (("journal",), ("maps",)) else ():
        for name in loaded_value(pack, path).get(key) or ():
            left.append(((*renamed, key, name), f"{old}.{name}", f"{new}.{name}"))
    for now, old_id, new_id in left:
        earlier = editor.written((*now, "renamed_from"))
        ids = [id_ for id_ in earlier if id_ != new_id] if isinstance(earlier, list) else []
        editor.apply(Edit("set", (*now, "renamed_from"), [*ids, old_id]))


def _gist(finding: Finding, old: str, new: str) -> tuple[str, Path, str]:
    subjects = whole_word(new).sub(old, " ".join(finding.subjects))
    return (
        finding.code,
        finding.where.path,
        f"{subjects} {whole_word(new).sub(old, finding.message)}",
    )


def _links(pack: Pack, old: str, new: str) -> str:
    """What leads to what, spelt as before. A name can change its meaning without any error."""
    links = [
        [(id_, [*deck.cards.items()]) for id_, deck in pack.decks.items()],
        [(id_, c.kind.id, c.layout, c.back, c.count) for id_, c in pack.cards.items()],
        [(id_, [way.target for way in links_from(p)]) for id_, p in pack.paragraphs.items()],
        [way.target for _, way in ways_in(pack)],
        [(id_, each.next, each.map) for id_, each in pack.scenarios.items()],
        [(id_, each.changed, each.tested) for id_, each in pack.state.items()],
    ]
    used = sorted(whole_word(new).sub(old, name) for name in _names_used(pack))
    return whole_word(new).sub(old, repr([links, used]))


def _names_used(pack: Pack) -> Iterator[str]:
    """What each name in an expression has been taken to mean."""
    pending: list[object] = [pack]
    seen = set()
    while pending:
        if id(value := pending.pop()) in seen or isinstance(value, YamlMap | Location):
            continue
        seen.add(id(value))
        if isinstance(value, Named):
            yield f"{value.sort} {value.id}"
        elif isinstance(value, State):
            yield f"state {value.field.id}"
        elif isinstance(value, dict | list | tuple):
            pending += value.values() if isinstance(value, dict) else value
        elif dataclasses.is_dataclass(value):
            pending += (getattr(value, field.name, None) for field in dataclasses.fields(value))
