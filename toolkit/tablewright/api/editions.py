"""Printing an expansion as a supplement to the game that it extends."""

from dataclasses import replace
from pathlib import Path

from tablewright.api.loading import load, require_usable
from tablewright.api.translating import in_language
from tablewright.pack.bundled import bundled_packs
from tablewright.pack.model import Pack
from tablewright.press.editions.additions import Expansion
from tablewright.source.files import data_folder, is_inside
from tablewright.source.findings import UsageError


def expansion_of(pack: Pack) -> Expansion:
    """Its base is the first pack under `extends` that is not one of our systems."""
    systems = [(data_folder("content") / "systems").resolve()]
    folders = (_folder_of(pack, name) for name in pack.manifests[0].get("extends", ()))
    folder = next((each for each in folders if each and not is_inside(each, systems)), None)
    if folder is None:
        hint = "Name the game that it adds to under `extends`, or leave out --supplement."
        raise UsageError("This pack extends no game, so it has no supplement.", hint)
    base = load(folder)
    require_usable(base)
    try:
        return Expansion(
            pack, in_language(base, None if base.language == pack.language else pack.language)
        )
    except UsageError:
        message = f"'{base.title}' has no translation into '{pack.language}', to compare this with."
        raise UsageError(message, "Print the whole game, without --supplement.") from None


def with_own_only(expansion: Expansion, section: str) -> Pack:
    """The pack, less the maps, scenarios or boxes that the base game has printed already."""
    pack, own = expansion.pack, expansion.own(section)
    if section == "maps":
        return replace(pack, maps={id_: each for id_, each in pack.maps.items() if id_ in own})
    if section == "scenarios":
        return replace(pack, scenarios={i: each for i, each in pack.scenarios.items() if i in own})
    return replace(pack, definitions={**pack.definitions, section: own})


def _folder_of(pack: Pack, name: str) -> Path | None:
    beside = (pack.folder / name.replace("\\", "/")).resolve()
    return beside if beside in pack.folders else bundled_packs().get(name)
