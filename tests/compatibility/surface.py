"""Lists the public names. `python tests/compatibility/surface.py` adds new ones to the record."""

import inspect
import io
import json
import re
import shutil
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import typer
import yaml

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])

import tablewright
from manual.reference_pages import keys_of
from tablewright.api.explanations import explanations
from tablewright.cli.app import build_app, main
from tablewright.pack.bundled import bundled_mechanics, bundled_packs
from tablewright.pack.schema.library import base_definitions

HERE = Path(__file__).resolve().parent
RECORD = HERE / "surface.yaml"
HEADING = "# The public names. They may be added to, by surface.py, but never taken away.\n"
KEYED_BY_ID = re.compile(r"unused\.\w+\.|changes\.")
JSON_COMMANDS = {
    "check": [],
    "test": [],
    "graph": ["--of", "journal"],
    "route": [],
    "simulate": ["--games", "20", "--jobs", "1", "--set", "state.coins.start=1"],
}


def python_names():
    names = {"tablewright": list(tablewright.__all__)}
    members = [(name, getattr(tablewright, name)) for name in tablewright.__all__]
    names["Game"] = [name for name in dir(tablewright.Game) if not name.startswith("_")]
    names["Finding"] = list(tablewright.Finding.__annotations__)
    members += [(f"Game.{name}", getattr(tablewright.Game, name)) for name in names["Game"]]
    for name, member in members:
        if inspect.isroutine(member):
            parameters = inspect.signature(member).parameters.values()
            names[f"{name}()"] = [
                one.name if one.kind == one.KEYWORD_ONLY else f"{one.name} at {place}"
                for place, one in enumerate((p for p in parameters if p.name != "self"), 1)
            ]
    return names


def command_options():
    commands = typer.main.get_command(build_app()).commands
    return {
        name: [option for one in command.params for option in one.opts if option.startswith("-")]
        for name, command in commands.items()
    }


def key_paths(value, prefix=""):
    if isinstance(value, list):
        for item in value:
            yield from key_paths(item, prefix)
    elif isinstance(value, dict) and not KEYED_BY_ID.fullmatch(prefix):
        for key, item in value.items():
            yield prefix + key
            yield from key_paths(item, f"{prefix}{key}.")


def json_keys():
    keys = {}
    with tempfile.TemporaryDirectory() as folder:
        pack = shutil.copytree(HERE / "format-1/pack", Path(folder, "pack"))
        (pack / "fault.yaml").write_text("state: {spare: {type: flag}}", encoding="utf-8")
        for command, options in JSON_COMMANDS.items():
            with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()):
                main([command, str(pack), "--format", "json", *options])
            keys[command] = list(key_paths(json.loads(printed.getvalue())))
    with redirect_stdout(io.StringIO()) as printed:
        main(
            [
                "playtests",
                *map(str, (HERE / "playtest-1/sent", HERE / "playtest-1")),
                "--format=json",
            ]
        )
    keys["playtests"] = list(key_paths(json.loads(printed.getvalue())))
    return keys


def vocabulary(name):
    pack = tablewright.load(name)

    def own(section):
        found = pack.definitions[section].items()
        return [id_ for id_, node in found if node.where.path.is_relative_to(pack.folder)]

    sections = ("types", "kinds", "zones", "state", "effects", "terms", "moments", "layouts")
    names = {section: own(section) for section in sections}
    for kind in own("kinds"):
        names["kinds"] += [f"{kind}.{field}" for field in pack.rules.kinds[kind].fields]
    for effect in own("effects"):
        names["effects"] += [f"{effect}.{name}" for name in pack.rules.effects[effect].takes]
    return names


def surface():
    """Sorted names, by area and then by what they belong to."""
    systems = [name for name, path in bundled_packs().items() if path.parent.name == "systems"]
    areas = {
        "python": python_names(),
        "commands": command_options(),
        "json": json_keys(),
        "findings": {"codes": list(explanations())},
        "format": {name: list(dict(keys_of(s))) for name, s in base_definitions().items()},
        "bundled": {"packs": list(bundled_packs())},
        **{name: vocabulary(name) for name in systems},
        **{name: vocabulary(folder) for name, folder in bundled_mechanics().items()},
    }
    return {
        area: {
            owner: sorted(set(names))
            for owner, names in owners.items()
            if names or area == "commands"
        }
        for area, owners in areas.items()
    }


def flattened(areas):
    return {
        (area, owner, name)
        for area, owners in areas.items()
        for owner, names in owners.items()
        for name in ("", *names)
    }


def recorded():
    return yaml.safe_load(RECORD.read_text(encoding="utf-8")) if RECORD.exists() else {}


if __name__ == "__main__":
    now = surface()
    if gone := sorted(flattened(recorded()) - flattened(now)):
        raise SystemExit(f"These have been promised, and are gone: {gone}")
    text = yaml.safe_dump(now, default_flow_style=None, width=100, sort_keys=False)
    RECORD.write_text(HEADING + text, encoding="utf-8", newline="\n")
