import re
import shutil
from functools import partial
from pathlib import Path

import pytest

from tablewright import Game, load
from tablewright.api.checking import check_without_fitting
from tablewright.lowering import program_of
from tablewright.search.survey import survey

CAMPAIGNS = Path(__file__).parent / "campaigns"
HUNK = re.compile(r"^@@.*\n", re.MULTILINE)


def apply_patch(folder, text):
    for part in text.split("--- a/")[1:]:
        path = folder / part.partition("\n")[0]
        content = path.read_text("utf-8")
        for hunk in HUNK.split(part)[1:]:
            lines = hunk.splitlines(keepends=True)
            old, new = ("".join(x[1:] for x in lines if x[0] != sign) for sign in "+-")
            assert content.count(old) == 1
            content = content.replace(old, new)
        path.write_text(content, "utf-8")


def patched_orchard(parent, patch=None):
    """A copy of the sound campaign, with the patch of this name if one is given."""
    folder = Path(shutil.copytree(CAMPAIGNS / "orchard", parent / "orchard"))
    if patch:
        apply_patch(folder, (CAMPAIGNS / f"{patch}.patch").read_text("utf-8"))
    return folder


@pytest.fixture
def orchard(tmp_path):
    return partial(patched_orchard, tmp_path)


@pytest.fixture
def replay():
    def play_through(pack, play):
        game = Game.start(
            pack, play.scenario, players=play.players, seed=play.seed, story=play.story
        )
        for choice in play.choices:
            game.choose(choice)
        return game

    return play_through


@pytest.fixture
def game(tmp_path):
    """A copy of a sound game, with each of some texts replaced."""

    def make(name, *edits):
        folder = shutil.copytree(CAMPAIGNS / name, tmp_path / name)
        text = (folder / "pack.yaml").read_text("utf-8")
        if "tainted-grail" in text:
            shutil.copytree(CAMPAIGNS / "orchard/characters", folder / "characters")
        for old, new in edits:
            assert text.count(old) == 1
            text = text.replace(old, new)
        (folder / "pack.yaml").write_text(text, "utf-8")
        return load(folder)

    return make


def alarms(pack):
    return [finding for finding in check_without_fitting(pack) if finding.severity != "note"]


def is_sound(pack):
    """A plain flag, since pytest would spend minutes in showing a survey's program."""
    return survey(program_of(pack)).is_sound(())


def choice(before, written):
    return f"- text: {before}\n", f"- {written}\n          - text: {before}\n"
