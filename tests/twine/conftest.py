import re
from itertools import count
from textwrap import dedent

import pytest

from tablewright import Game
from tablewright.api.checking import check_without_fitting
from tablewright.api.importing import import_file
from tablewright.exchange.spreadsheet import SheetOptions
from tablewright.pack.loader import load_pack


class Reading:
    """One play of a pack: the words since the last choice, and the choices."""

    def __init__(self, pack):
        self.game, self._read = Game.start(pack, story=True), 0

    @property
    def words(self):
        entries = self.game.log(1)[self._read :]
        text = " ".join(entry.text for entry in entries if entry.sort == "story")
        return " ".join(re.sub(r"\\(.)", r"\1", text).split())

    @property
    def options(self):
        return self.game.options() if self.game.pending else []

    @property
    def ending(self):
        return self.game.result and self.game.result.ending

    def take(self, *labels):
        for label in labels:
            self._read = len(self.game.log(1))
            self.game.choose(self.options.index(label))
        return self


class Brought:
    def __init__(self, imported, folder):
        self.imported, self.folder, self.pack = imported, folder, load_pack(folder)
        assert not self.pack.blockers, self.yaml

    @property
    def yaml(self):
        return "".join(path.read_text() for path in sorted(self.folder.glob("*.yaml")))

    @property
    def codes(self):
        return [finding.code for finding in check_without_fitting(self.pack)]

    def play(self, *labels):
        return Reading(self.pack).take(*labels)


@pytest.fixture
def reading():
    return Reading


@pytest.fixture
def bring(tmp_path):
    """Import a file, or Twee in a story format, into a new pack."""
    numbers = count()

    def run(story, /, format=None, folder=None, **options):
        number = next(numbers)
        if isinstance(story, str):
            data = f':: StoryData\n{{"format": "{format}"}}\n' if format else ""
            text, story = data + dedent(story), tmp_path / "tale.twee"
            story.write_text(text)
        folder = folder or tmp_path / f"brought{number}"
        sheets = SheetOptions(None, None, None, {}, False)
        return Brought(import_file(story, folder, sheets, **options), folder)

    return run
