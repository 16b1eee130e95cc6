"""Renaming an id everywhere, and finding what depends on one.

The loader is the judge of what a word refers to: with the definition gone, each use is a fault.
"""

import dataclasses
import re
from collections.abc import Callable, Iterator
from pathlib import Path

import yaml

from tablewright.api.checking import check
from tablewright.api.places import relative_name
from tablewright.exchange.editing.definitions import (
    CARD_ROLES,
    DefinitionEditor,
    loaded_value,
    owner_of,
)
from tablewright.exchange.editing.edits import ABSENT, Edit, KeyPath
from tablewright.exchange.editing.files import Files
from tablewright.exchange.yaml_text import YamlText
from tablewright.graphs.journal_links import links_from, ways_in
from tablewright.pack.loader import load_pack
from tablewright.pack.model import Pack
from tablewright.pack.schema.library import NESTED, section_names
from tablewright.press.checks import check_layouts
from tablewright.program.tree import Named, State
from tablewright.source.files import as_if_saved
from tablewright.source.findings import Finding, InputError, Location, UsageError
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import join_words, suggest

Judge = Callable[[Pack], list[Finding]]

_LOST_LINKS = ("unknown-reference", "missing-translation")
_MOST_ROUNDS = 12
_KEEP_OLD_IDS = ("cards", "encounters", "state", "scenarios", "paragraphs", "places")
_PROSE_KEYS = ("text", "flavor", "name", "title", "description", "says", "log", "otherwise")
# The parts of prose that name things: templates, and the targets of citations.
_CODE_IN_PROSE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\]\([^)\s]*", re.DOTALL)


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
            for key in NESTED:
                yield from ((section, id_, key, name) for name in definition.get(key) or ())


def load_unsaved(files: Files, judge: Judge) -> tuple[Pack, list[Finding]]:
    """The pack as it would be, and what `judge` would find in it."""
    with as_if_saved({path: content for path, _, content in files.changes()}):
        pack = load_pack(files.folder)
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
    is_id = path[1:] and path[0] in section_names() and path == owner_of(path)
    if not is_id or loaded_value(before, path) is ABSENT:
        raise UsageError("There is no such id to rename.", "Reload the page.")
    old, renamed = str(path[-1]), (*path[:-1], new)
    is_card = path[0] in CARD_ROLES
    if loaded_value(before, renamed) is not ABSENT or (is_card and new in before.cards):
        raise UsageError(f"There is already a '{new}'.", "Pick another id.")
    editor = DefinitionEditor(before, files)
    editor.rename(path, new)
    _leave_old_ids(before, editor, path, new)
    for file in files.paths if path[0] == "icons" else ():
        files.write(file, files.text(file).replace(f"<{old}>", f"<{new}>"))
    _respell_translations(files, path, new)
    known = {_gist(finding, old, new) for finding in faults}
    # Loading finds most uses, and the slower check those in displays, phrases and the rulebook.
    for judge in (errors_of, faults_of):
        for _ in range(_MOST_ROUNDS):
            after, found = load_unsaved(files, judge)
            fresh = [finding for finding in found if _gist(finding, old, new) not in known]
            places = [finding.where for finding in fresh]
            if not (
                _respell_at(files, places, old, new) or _respell_rulebook(files, places, old, new)
            ):
                break
        for finding in fresh:
            place = f"{relative_name(finding.where.path, after.folder)}:{finding.where.line}"
            message = f"'{old}' cannot be renamed in {place}. {finding.message}"
            raise UsageError(message, "Nothing was changed.")
    if _links(before, old, new) != _links(after, old, new):
        hint = "Nothing was changed. If something else has either id, rename that first."
        raise UsageError(f"With '{new}' for '{old}', the pack would not mean the same.", hint)


def _leave_old_ids(pack: Pack, editor: DefinitionEditor, path: KeyPath, new: str) -> None:
    """So that saved games still open, and paragraphs keep their numbers."""
    old, renamed = str(path[-1]), (*path[:-1], new)
    left = [(renamed, old, new)] if path[-2] in _KEEP_OLD_IDS else []
    for key in ("paragraphs", "places") if path[0] in ("journal", "maps") else ():
        for name in loaded_value(pack, path).get(key) or ():
            left.append(((*renamed, key, name), f"{old}.{name}", f"{new}.{name}"))
    for now, old_id, new_id in left:
        earlier = editor.written((*now, "renamed_from"))
        ids = [id_ for id_ in earlier if id_ != new_id] if isinstance(earlier, list) else []
        editor.apply(Edit("set", (*now, "renamed_from"), [*ids, old_id]))


def _respell_at(files: Files, places: list[Location], old: str, new: str) -> bool:
    """Respell the id in each value that holds one of these places, and say if there was any."""
    word, is_changed = _word(old), False
    for path in {where.path for where in places}.intersection(files.paths):
        source = YamlText(path, files.text(path))
        lines = source.line_starts
        marks = [lines[w.line - 1] + w.column - 1 for w in places if w.path == path]
        found = set()
        for start, end, is_prose in _scalars(source):
            if inside := [mark for mark in marks if start <= mark < end]:
                spans = [(start, end)]
                if is_prose:
                    spans = [
                        code.span() for code in _CODE_IN_PROSE.finditer(source.text, start, end)
                    ]
                uses = {use.span() for span in spans for use in word.finditer(source.text, *span)}
                exact = {use for use in uses if use[0] in inside}
                found |= exact if exact and not is_prose else uses
        if found:
            text = source.spliced((start, end, new) for start, end in found)
            files.write(path, text if files.text(path).endswith("\n") else text[:-1])
            is_changed = True
    return is_changed


def _respell_rulebook(files: Files, places: list[Location], old: str, new: str) -> bool:
    is_changed = False
    for path, line in {where[:2] for where in places if where.path.suffix == ".md"}:
        if files.include(path) and (lines := files.text(path).split("\n"))[line - 1 :]:
            written = lines[line - 1]
            code = _CODE_IN_PROSE.sub(lambda found: _word(old).sub(new, found[0]), written)
            lines[line - 1] = code.replace(f"<{old}>", f"<{new}>")
            is_changed |= lines[line - 1] != written
            files.write(path, "\n".join(lines))
    return is_changed


def _respell_translations(files: Files, path: KeyPath, new: str) -> None:
    """A translation knows each text by the id of what it belongs to."""
    above = r"\.".join(re.escape(str(key)) for key in path[:-1])
    context = re.compile(rf'(?m)^(msgctxt "{above}\.){re.escape(str(path[-1]))}(?=[."])')
    for file in sorted(files.folder.glob("*/*.po")):
        if files.include(file):
            text = context.sub(lambda found: found[1] + new, files.text(file))
            is_icon = path[0] == "icons"
            files.write(file, text.replace(f"<{path[-1]}>", f"<{new}>") if is_icon else text)


def _scalars(source: YamlText) -> Iterator[tuple[int, int, bool]]:
    """Each key and value, and whether it is prose."""
    pending: list[tuple[yaml.Node | None, str]] = [(source.root, "")]
    while pending:
        node, key = pending.pop()
        if isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                pending += [(name, ""), (value, name.value)]
        elif isinstance(node, yaml.SequenceNode):
            pending += [(item, key) for item in node.value]
        elif node:
            yield source.offset(node.start_mark), source.offset(node.end_mark), key in _PROSE_KEYS


def _word(id_: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-]){re.escape(id_)}(?![\w-])")


def _gist(finding: Finding, old: str, new: str) -> tuple[str, Path, str]:
    subjects = _word(new).sub(old, " ".join(finding.subjects))
    return finding.code, finding.where.path, f"{subjects} {_word(new).sub(old, finding.message)}"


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
    used = sorted(_word(new).sub(old, name) for name in _names_used(pack))
    return _word(new).sub(old, repr([links, used]))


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
