"""A command that is killed at any write leaves whole files, and can be run again."""

import itertools
import shutil
from pathlib import Path

import pytest

from tablewright.cli import main

SHEET = "Name,Cost\nRope,1\nTorch,2\n"
MAP = (
    '<map orientation="orthogonal" width="1" height="1">'
    '<layer><data encoding="csv">1</data></layer></map>'
)


class Killed(BaseException):
    pass


def kept_files(folder):
    files = (path for path in folder.rglob("*") if path.suffix in (".yaml", ".lock"))
    return {path.name: path.read_bytes() for path in files}


def kill_at(monkeypatch, writes):
    """Stop as a kill would: with that write's scratch file left behind, and nothing after it."""
    replace, counter = Path.replace, itertools.count()

    def replace_or_die(scratch, path):
        if next(counter) >= writes:
            shutil.copyfile(scratch, scratch.with_name(f"{scratch.stem}0.part"))
            raise Killed
        return replace(scratch, path)

    monkeypatch.setattr(Path, "replace", replace_or_die)


@pytest.mark.parametrize(
    ("before", "words"),
    [
        (None, ["new", "game"]),
        (None, ["import", "a.csv", "-o", "game"]),
        (None, ["import", "a.tmx", "-o", "game"]),
        (["import", "old/a.csv", "-o", "game"], ["import", "a.csv", "-o", "game"]),
    ],
    ids=["new", "sheet", "map", "sheet again"],
)
def test_running_it_again_finishes_the_work(tmp_path, monkeypatch, before, words):
    monkeypatch.chdir(tmp_path)
    Path("old").mkdir()
    for name, text in {"a.csv": SHEET, "old/a.csv": SHEET.replace("2", "3"), "a.tmx": MAP}.items():
        Path(name).write_text(text)

    def start_afresh():
        shutil.rmtree("game", ignore_errors=True)
        assert before is None or main(before) == 0
        return kept_files(Path("game"))

    old = start_afresh()
    assert main(words) == 0
    whole = kept_files(Path("game"))
    for writes in range(len(whole.items() - old.items())):
        start_afresh()
        with monkeypatch.context() as patch, pytest.raises(Killed):  # noqa: PT012
            kill_at(patch, writes)
            main(words)
        assert kept_files(Path("game")).items() <= whole.items() | old.items()
        assert main(words) == 0
        finished = kept_files(Path("game"))
        assert finished.keys() == whole.keys()
        assert all(finished[name] == whole[name] for name in whole if name.endswith(".yaml"))
