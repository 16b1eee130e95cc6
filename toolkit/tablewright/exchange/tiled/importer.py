"""Putting a Tiled map in a pack, without overwriting what the author has written there."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tablewright.exchange.draft import PackDraft
from tablewright.exchange.outcome import ImportChange, ImportOutcome
from tablewright.exchange.tiled.reading import TiledMap, read_map
from tablewright.exchange.yaml_writing import Value, inline
from tablewright.pack.model import Pack
from tablewright.pack.sheets.names import is_id, slug
from tablewright.source.files import holds
from tablewright.source.findings import Location, Report, UsageError
from tablewright.source.spelling import counted, join_words

#: Tilesets, templates and worlds are here so that the refusal can say what they are.
SUFFIXES = (".tmx", ".tmj", ".json", ".tsx", ".tsj", ".tx", ".tj", ".world")
# What an author may have added in the pack, and only pruning takes away.
_ADDITIONS = ("heights", "walls", "starts", "areas", "portals")
_ART_FOLDER = "art/tiled"
_BY_ID = ("areas", "portals")


def import_tiled(
    path: Path,
    pack: Pack | None,
    draft: PackDraft,
    report: Report,
    *,
    replace: bool,
    prune: bool,
    encoding: str | None,
) -> ImportOutcome:
    """Put the changes in `draft`. `pack` is what its folder holds already, if anything."""
    id_ = path.stem if is_id(path.stem) and path.stem.isprintable() else slug(path.stem) or "map"
    current = draft.definitions("maps").get(id_)
    if pack and id_ in pack.maps and current is None:
        message = f"A pack that this one extends already has a map called '{id_}'."
        raise UsageError(message, "Rename the file: its name becomes the map's id.")
    legend = (current or {}).get("legend")
    tiled = read_map(path, legend if isinstance(legend, dict) else {}, report, encoding)
    home = draft.home_of("maps", id_) or draft.new_file(id_)
    outcome = ImportOutcome(f"{path.name}: {tiled.extent}")
    if tiled.art and current is None and not replace:
        _refuse_other_picture(tiled.art, draft.folder / _ART_FOLDER / f"{id_}.png")
    if tiled.art and (current is None or replace):
        outcome.changes += _add_art(tiled, tiled.art, id_, (current or {}).get("art"), draft)
    if current is not None and not replace:
        # An author may prefer the map without its art or with its margins.
        tiled.definition.pop("trim", None)
        if tiled.art and current.get("art") == (name := f"{_ART_FOLDER}/{id_}.png"):
            _note_other_art(tiled.art, draft.folder / name, path, report)
    if current is None:
        draft.change("maps", id_, tiled.definition, home)
        outcome.changes.append(ImportChange("added", "map", id_))
    elif edits := _edits(current, tiled.definition, prune):
        if not replace:
            raise UsageError(
                f"The pack already has a map called '{id_}', and this one differs in its "
                f"{join_words(edits)}.",
                "Nothing was changed. Add --replace to take those from Tiled, or rename the file.",
            )
        draft.change("maps", id_, edits, home)
        outcome.changes.append(ImportChange("changed", "map", id_, (join_words(edits),)))
    outcome.changes += _add_terrain(tiled, pack, draft, home, replace)
    added = {change.id for change in outcome.changes if change.action == "added"}
    if nameless := [one.id for one in tiled.terrain if one.nameless and one.id in added]:
        report.note(
            "guess",
            f"Each tile that has no class is a terrain of its own, such as '{nameless[0]}': "
            f"{counted(len(nameless), 'terrain')} in all.",
            Location(path),
            hint=f"Give them a `name`, `cost` or `blocks` in {home.name}, or a class in Tiled.",
        )
    return outcome


def _add_art(
    tiled: TiledMap, art: bytes, id_: str, present: object, draft: PackDraft
) -> list[ImportChange]:
    """A picture that the author chose for the map stays."""
    name = f"{_ART_FOLDER}/{id_}.png"
    if present not in (None, name):
        return [ImportChange("kept", "picture", str(present))]
    file = draft.folder / name
    tiled.definition["art"] = name
    if holds(file, art):
        return []
    draft.put(file, art)
    return [ImportChange("changed" if file.exists() else "added", "picture", name)]


def _refuse_other_picture(art: bytes, file: Path) -> None:
    if file.exists() and not holds(file, art):
        message = f"This map's art would go in '{file}', where there is another picture."
        raise UsageError(message, "Nothing was changed. Move that, or add --replace.")


def _note_other_art(art: bytes, file: Path, source: Path, report: Report) -> None:
    if not holds(file, art):
        message = f"This map's art differs from {file.name}, which was left as it is."
        report.note("tiled", message, Location(source), hint="Add --replace to paint it again.")


def _edits(current: Mapping[str, Any], new: Mapping[str, Value], prune: bool) -> dict[str, Any]:
    """The changes that bring a map in the pack up to the one in Tiled."""
    unsuited = {"diagonal"} if new["shape"] == "hex" else {"stagger"}
    gone = unsuited.union(_ADDITIONS if prune else ()) - new.keys()
    edits: dict[str, Any] = {key: None for key in current if key in gone}
    for key, value in new.items():
        mine = current.get(key)
        if isinstance(value, Mapping) and isinstance(mine, dict):
            if inner := _entry_edits(mine, value, prune or key not in _BY_ID):
                edits[key] = inner
        elif value != (mine.rstrip() if isinstance(mine, str) else mine):
            edits[key] = value
    return edits


def _entry_edits(mine: Mapping[str, Any], new: Mapping[str, Value], prune: bool) -> dict[str, Any]:
    edits: dict[str, Any] = {name: None for name in mine if prune and name not in new}
    for name, value in new.items():
        old = mine.get(name)
        if isinstance(value, Mapping) and isinstance(old, dict):
            # A portal takes its ends from Tiled, and keeps its name and anything else it was given.
            ends = {key: None for key in ("between", "from", "to") if key in old.keys() - value}
            if changed := ends | {key: one for key, one in value.items() if old.get(key) != one}:
                edits[name] = changed
        elif value != old:
            edits[name] = value
    return edits


def _add_terrain(
    tiled: TiledMap, pack: Pack | None, draft: PackDraft, home: Path, replace: bool
) -> list[ImportChange]:
    own, changes = draft.definitions("terrain"), []
    inherited = pack.definitions.get("terrain", {}) if pack else {}
    for terrain in sorted(tiled.terrain, key=lambda one: one.nameless.id if one.nameless else -1):
        facts = terrain.facts
        if terrain.id not in own and terrain.id not in inherited:
            tile = terrain.nameless
            if tile and "color" not in facts and (seen := tiled.pictures.colour(tile)):
                facts = facts | {"color": seen}
            draft.change("terrain", terrain.id, facts, home)
            changes.append(ImportChange("added", "terrain", terrain.id))
            continue
        mine = {
            "cost": "1",
            "blocks": "false",
            **own.get(terrain.id, inherited.get(terrain.id, {})),
        }
        differing = {key: value for key, value in facts.items() if not _same(mine.get(key), value)}
        details = tuple(f"{key}: {inline(value)} in Tiled" for key, value in differing.items())
        if differing and replace and terrain.id in own:
            draft.change("terrain", terrain.id, differing, home)
            changes.append(ImportChange("changed", "terrain", terrain.id, details))
        elif differing:
            changes.append(ImportChange("kept", "terrain", terrain.id, details))
    return changes


def _same(mine: object, theirs: Value) -> bool:
    return mine == theirs or str(mine).lower() == theirs
