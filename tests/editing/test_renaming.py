"""`rename` follows what a word means, and not how it is spelt."""

import shutil

import pytest

from tablewright.api.checking import check
from tablewright.api.editing import rename_id
from tablewright.api.loading import load
from tablewright.cli import main
from tablewright.pack.bundled import bundled_packs
from tablewright.source.findings import UsageError

GAME = """\
state:
  lamp: flag  # not the card
  lit: flag
  oil: {type: number, max: 3}
cards:
  lamp: {name: Lamp, text: "A lamp. See [](road.gate)."}
  torch: {like: lamp}
decks:
  kit: {cards: {lamp: 2}}
journal:
  road:
    paragraphs:
      gate:
        text: The gate has a lamp. It is lit.
        choices:
          - {text: Light the lamp, if: not lit or (lit and oil > 0), goto: gate}
          - {text: Strike, if: lamp, do: [set: {lit: true}], goto: inn}
          - {text: Go, goto: inn}
  inn:
    paragraphs:
      door:
        text: Back to the gate.
        choices: [{text: Back, goto: road.gate}, {text: Stay, end: victory}]
"""


@pytest.fixture
def game(write_pack):
    folder = write_pack(files={"game.yaml": GAME})
    assert not load(folder).blockers
    return folder / "game.yaml"


@pytest.mark.parametrize(
    ("old", "uses", "left"),
    [
        ("cards:lamp", 3, "renamed_from: [lamp]"),
        ("lit", 4, "renamed_from: [lit]"),
        ("road.gate", 4, "renamed_from: [gate]"),
        ("road", 3, "renamed_from: [road.gate]"),
    ],
)
def test_each_use_is_renamed_and_no_prose(game, old, uses, left):
    assert main(["rename", old, "fresh", str(game.parent)]) == 0
    text = game.read_text()
    assert text.count("fresh") == uses
    assert left in text
    assert all(prose in text for prose in ("A lamp.", "The gate has a lamp.", "# not the card"))
    assert not [f for f in load(game.parent).findings if f.severity == "error"]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("lamp", "x", "Several"),
        ("lmp", "x", "nothing called"),
        ("torch", "lamp", "already"),
        ("torch", "a b", "cannot be an id"),
        ("oil", "lamp-oil", "cannot be"),
        ("state:lamp", "x", "would not mean the same"),
        ("road.gate", "inn", "cannot be renamed"),
    ],
)
def test_a_rename_that_would_change_the_game_is_refused(game, old, new, why):
    with pytest.raises(UsageError, match=why):
        rename_id(game.parent, old, new)
    assert game.read_text() == GAME


def test_translations_and_the_rulebook_follow(tmp_path):
    folder = shutil.copytree(bundled_packs()["lantern-market"], tmp_path / "market")
    rename_id(folder, "cards:hare", "leveret")
    assert "leveret" in (folder / "rules.md").read_text()
    assert 'msgctxt "cards.leveret.name"' in (folder / "translations/fr.po").read_text()
    assert {finding.code for finding in check(folder, quick=True)} <= {"stale-translation"}
