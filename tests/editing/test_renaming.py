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
    assert "{{ cards.leveret.lanterns }}" in (folder / "translations/fr.po").read_text()


RULES = """\
kinds:
  foe: {layout: plain, fields: {skill: number, size: number}}
  tool: {layout: plain, fields: {size: number}}
zones: {bag: {for_each: player}}
cards:
  troll: {kind: foe, skill: 2, size: 3}
effects:
  fight(foe):
    - say: "A foe of skill {{ foe.skill }} eyes {{ you.bag }}."
    - if foe.skill > count(fen.bank): [end: defeat]
layouts:
  plain:
    frames:
      - {text: "{{ size }}", if: "kind in ['tool', 'foe'] and id != 'troll'"}
terrain: {grass: {}}
maps:
  fen: {shape: square, legend: {g: grass}, rows: [gg], areas: {bank: A1}}
"""


@pytest.fixture
def rules(write_pack):
    inner = "format: 1\ntitle: Tests\nextends: [..]\ndecks: {foes: {cards: [troll]}}\n"
    return write_pack(files={"rules.yaml": RULES, "tests/pack.yaml": inner})


@pytest.mark.parametrize(
    ("old", "written"),
    [
        ("foe", ["fight(foe is fresh):", "['tool', 'fresh']", "{kind: fresh,"]),
        ("troll", ["id != 'fresh'", "{cards: [fresh]}"]),
        ("foe.skill", ["A foe of skill {{ foe.fresh }}", "if foe.fresh >", "fresh: 2"]),
        ("bag", ["{{ you.fresh }}"]),
        ("fen.bank", ["count(fen.fresh)", "{fresh: A1}"]),
    ],
)
def test_templates_arguments_areas_and_inner_packs_follow(rules, old, written):
    rename_id(rules, old, "fresh")
    text = (rules / "rules.yaml").read_text() + (rules / "tests/pack.yaml").read_text()
    assert [part for part in written if part not in text] == []
    assert not load(rules / "tests").blockers


def test_a_field_is_not_taken_from_a_layout_that_another_kind_shares(rules):
    with pytest.raises(UsageError, match=r"rules\.yaml:12\. Another kind has a 'size' too"):
        rename_id(rules, "foe.size", "bulk")
