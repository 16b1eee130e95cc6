"""What holds for the repository as a whole."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import typer
import yaml

from tablewright.cli.app import COMMANDS, build_app
from tablewright.pack.bundled import bundled_packs

ROOT = Path(__file__).resolve().parents[1]
SOURCES = {path: path.read_text(encoding="utf-8") for path in ROOT.glob("toolkit/**/*.py")}
# A name on a line that imports it, in a program for a subprocess too, or that looks it up.
IMPORT = re.compile(
    r"^ *(?:from (\w+)[\w.]* import |import ([\w., ]+)$)|find_spec\(.(\w+)", re.MULTILINE
)


def plain(name):
    return re.sub(r"[\W_]+", " ", name).lower()


def test_the_toolkit_names_no_game():
    games = {name: folder for name, folder in bundled_packs().items() if name != "common"}
    manifests = (folder / "pack.yaml" for folder in games.values())
    titles = [yaml.safe_load(path.read_text(encoding="utf-8"))["title"] for path in manifests]
    named = re.compile("|".join(rf"\b{plain(name)}\b" for name in [*games, *titles]))
    assert len(games) >= 10
    found = [(path, name) for path, text in SOURCES.items() for name in named.findall(plain(text))]
    assert found == []


def test_the_examples_of_the_python_page_run(write_pack, monkeypatch, capsys):
    monkeypatch.chdir(write_pack("cards: {a: {like: b}}", name="my-game").parent)
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    for example in re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        exec(example, {})
    finding, winners = capsys.readouterr().out.splitlines()
    assert "3 unknown-reference" in finding
    assert re.fullmatch(r"\([12],\)", winners)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_gives_a_command_exactly_its_options(name):
    page = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    synopsis = page.partition(f"\n## {name}\n\n")[2].partition("\n\n")[0]
    command = typer.main.get_command(build_app([name])).commands[name]
    options = {min(one.opts, key=len) for one in command.params if one.opts[0].startswith("-")}
    assert synopsis.split()[:2] == ["tablewright", name]
    assert set(re.findall(r"(?<=[\[ ])--?[a-z][\w-]*", synopsis)) == options


def test_content_holds_no_python():
    assert list(ROOT.glob("content/**/*.py")) == []


def test_the_dependencies_are_exactly_what_is_imported():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {plain(re.match(r"[\w.-]+", line)[0]) for line in project["dependencies"]}
    lines = (",".join(match) for text in SOURCES.values() for match in IMPORT.findall(text))
    modules = {re.match(r"\w*", name.strip())[0] for line in lines for name in line.split(",")}
    # Dask is an extra, pytest loads the plugin, and zstd is in the library from Python 3.14.
    modules -= {"", "tablewright", "distributed", "pytest", "backports", "compression"}
    homes = packages_distributions()
    imported = {plain(homes[module][0]) for module in modules - sys.stdlib_module_names}
    assert imported | {"backports zstd"} == needed
