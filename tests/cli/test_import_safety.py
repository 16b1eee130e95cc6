"""Imports that run at the same moment, or are killed, as real processes."""

import json
import os
import shutil
import subprocess
import sys

import pytest

import tablewright
from tablewright.cli import main

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="the processes are forked")

# Forking spares each import the second that it takes to start Python.
PREAMBLE = """
import itertools, os, shutil, signal, sys, time
import tablewright.api.importing, tablewright.exchange.twine.importer
from tablewright.cli import main

def start(arguments, before_each_write):
    if pid := os.fork():
        return pid
    for name in ("replace", "rmdir"):
        def write(*paths, real=getattr(os, name), **options):
            before_each_write()
            real(*paths, **options)
        setattr(os, name, write)
    os._exit(main(["import", *arguments]))

def status(pid):
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
"""
TOGETHER = """
pids = [start([file, "-o", "pack"], lambda: time.sleep(0.02)) for file in sys.argv[1:]]
sys.exit(any([status(pid) for pid in pids]))
"""
KILLED = """
for last in itertools.count():
    if os.path.exists("before"):
        shutil.copytree("before", f"killed-{last}")
    writes = itertools.count()
    def die():
        if next(writes) == last:
            os.kill(os.getpid(), signal.SIGKILL)
    if (code := status(start([*sys.argv[1:], "-o", f"killed-{last}"], die))) != -signal.SIGKILL:
        os.rename(f"killed-{last}", "whole")
        sys.exit(code)
    os.makedirs(f"killed-{last}", exist_ok=True)
"""


def sheet(folder, name, edition=1):
    (folder / f"{name}.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" id="e{edition}"/>'
    )
    rows = [f"{name} {number},{number * edition},{name}.svg" for number in range(1, 5 - edition)]
    (folder / f"{name}.csv").write_text("\n".join([f"Name,Might {name},Art", *rows]))
    return f"{name}.csv"


def story(folder, name, edition=1):
    text = f":: StoryTitle\n{name}\n\n:: Start\nEdition {edition}. [[End]]\n\n:: End\nDone.\n"
    (folder / f"{name}.twee").write_text(text)
    return f"{name}.twee"


def tiled_map(folder, name, edition=1):
    layer = {"type": "tilelayer", "name": "Ground", "width": 2, "height": 1, "data": [1, edition]}
    tiles = [{"id": 0, "type": "grass"}, {"id": 1, "type": "sand"}]
    tileset = {"firstgid": 1, "name": "land", "tilecount": 2, "columns": 0, "tiles": tiles}
    sizes = {"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8}
    content = {"type": "map", "orientation": "orthogonal", "layers": [layer], "tilesets": [tileset]}
    (folder / f"{name}.tmj").write_text(json.dumps(content | sizes))
    return f"{name}.tmj"


def run(program, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", PREAMBLE + program, *arguments], capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()


def tree(folder):
    # The editor's files are written one by one, and a kill may leave the scratch copy of one.
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".part")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_imports_of_every_sort_at_once_lose_nothing(tmp_path):
    makers = (sheet, story, tiled_map)
    run(TOGETHER, *(make(tmp_path, name + make.__name__) for make in makers for name in "ab"))
    pack = tablewright.load(tmp_path / "pack")
    assert (len(pack.cards), len(pack.paragraphs), len(pack.maps), pack.findings) == (6, 4, 2, ())
    assert {scenario.start.written for scenario in pack.scenarios.values()} == {"astory", "bstory"}
    records = json.loads((tmp_path / "pack/imports.lock").read_text())["imports"]
    assert sorted(record["file"] for record in records) == ["asheet.csv", "bsheet.csv"]


@pytest.mark.parametrize("is_update", [False, True])
@pytest.mark.parametrize("make", [sheet, story, tiled_map])
def test_an_import_killed_at_any_write_is_finished_by_running_it_again(tmp_path, make, is_update):
    if is_update:
        assert main(["import", make(tmp_path, "foes"), "-o", "before"]) == 0
    arguments = [make(tmp_path, "foes", 2), "--prune", "--replace"]
    run(KILLED, *arguments)
    killed = list(tmp_path.glob("killed-*"))
    assert len(killed) >= 4
    for folder in killed:
        assert main(["import", *arguments, "-o", folder.name]) == 0
        assert tree(folder) == tree(tmp_path / "whole"), folder.name
        assert not (folder / ".unfinished-import").exists()


def test_an_edit_made_after_the_kill_is_kept(tmp_path):
    main(["import", sheet(tmp_path, "foes"), "-o", "before"])
    run(KILLED, sheet(tmp_path, "foes", 2))
    for folder in tmp_path.glob("killed-*"):
        with (folder / "foes.yaml").open("a") as file:
            file.write("  mine: {}\n")
        assert main(["import", "foes.csv", "-o", folder.name]) == 0
        cards = tablewright.load(folder).cards
        assert ("mine" in cards, cards["foes_2"].fields) == (True, {"might_foes": 4})


@pytest.mark.parametrize("plan", ['[["../out", null]]', '[[".git/config", null]]', "[[1, 2]]", "{"])
def test_a_plan_that_no_import_wrote_is_refused(tmp_path, write_pack, plan):
    pack = write_pack(files={".unfinished-import/plan.json": plan, ".unfinished-import/0": "x"})
    file = sheet(tmp_path, "foes")
    before = tree(tmp_path)
    assert main(["import", file, "-o", "pack"]) == 2
    assert tree(tmp_path) == before
    shutil.rmtree(pack / ".unfinished-import")
    assert main(["import", file, "-o", "pack"]) == 0
