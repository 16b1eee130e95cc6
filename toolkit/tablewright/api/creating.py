"""Starting a pack from one of the starters in `templates/starters`, or from a bundled game."""

import os
import re
from pathlib import Path

from tablewright.api.editor import modeline, set_up_editor
from tablewright.api.places import YAML_SUFFIXES
from tablewright.exchange.yaml_writing import inline
from tablewright.pack.bundled import bundled_packs
from tablewright.source.files import data_folder, holds, write_atomically
from tablewright.source.findings import UsageError
from tablewright.source.spelling import join_words, suggest

_WITHOUT_SYSTEM = "plain"
_MANIFEST = Path("pack.yaml")


def create_pack(folder: Path, system: str | None = None, like: str | None = None) -> list[Path]:
    """Write a starter into `folder`, and name the files that are the author's to edit."""
    if system and like:
        raise UsageError("A game brings its own system.", "Give --system or --like, not both.")
    starter = _find_game(like) if like else _find_starter(system)
    found = (path.relative_to(starter) for path in starter.rglob("*") if path.is_file())
    names = sorted(name for name in found if not name.as_posix().startswith((".", "build/")))
    title = title_from(folder.resolve().name)
    contents = {name: _personalised(starter, name, title) for name in names}
    _write_pack(folder, contents)
    return names


def create_empty_pack(folder: Path) -> None:
    title = inline(title_from(folder.resolve().name))
    contents = {_MANIFEST: f"{modeline(_MANIFEST)}format: 1\ntitle: {title}\n".encode()}
    _write_pack(folder, contents)


def _write_pack(folder: Path, contents: dict[Path, bytes]) -> None:
    _refuse_to_overwrite(folder, contents)
    # With the manifest last, a run that was cut short can be told from a pack, and finished.
    for name in sorted(contents, key=lambda name: name == _MANIFEST):
        write_atomically(folder / name, contents[name])
    if not os.path.lexists(folder / ".gitignore"):
        write_atomically(folder / ".gitignore", "build/\n")
    set_up_editor(folder)


def games() -> dict[str, Path]:
    return {name: path for name, path in bundled_packs().items() if path.parent.name == "packs"}


def _find_game(name: str) -> Path:
    if name not in games():
        hint = suggest(name, games()) or "`tablewright list` names them."
        raise UsageError(f"There is no bundled game called '{name}'.", hint)
    return games()[name]


def starters() -> dict[str, Path]:
    """By the system that each is for."""
    folders = sorted((data_folder("templates") / "starters").iterdir())
    return {folder.name: folder for folder in folders if folder.name != _WITHOUT_SYSTEM}


def _find_starter(system: str | None) -> Path:
    if system is None:
        return data_folder("templates") / "starters" / _WITHOUT_SYSTEM
    if system not in starters():
        if system in games():
            raise UsageError(f"'{system}' is a game, not a system.", f"Write --like {system}.")
        hint = suggest(system, starters()) or "Leave out --system for a pack that stands alone."
        raise UsageError(f"There is no starter for a system called '{system}'.", hint)
    return starters()[system]


def _refuse_to_overwrite(folder: Path, contents: dict[Path, bytes]) -> None:
    hint = "Nothing was changed. Name a folder that is new or empty."
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"'{folder}' is a file.", hint)
    taken = [name for name in contents if os.path.lexists(folder / name)]
    if _MANIFEST in taken or not all(holds(folder / name, contents[name]) for name in taken):
        names = join_words(name.as_posix() for name in taken)
        raise UsageError(f"'{folder}' already has {names}.", hint)


def title_from(name: str) -> str:
    """A pack whose folder or source is `salt-road` is called Salt Road."""
    words = re.findall(r"[^\s_-]+", name)
    return " ".join(w[0].upper() + w[1:] for w in words if w.isprintable()) or "My Game"


def _personalised(starter: Path, name: Path, title: str) -> bytes:
    content = (starter / name).read_bytes()
    if name.suffix not in YAML_SUFFIXES:
        return content
    text = content.decode()
    if name == _MANIFEST:
        line = f"title: {inline(title)}"
        text = re.sub(r"(?m)^title: .*$", lambda _: line, text, count=1)
    return (modeline(name) + text).encode()
