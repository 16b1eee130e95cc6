"""Values within values, fields and kinds, all made without typing YAML."""

import json
import re

import pytest

from tablewright.api.forms import card_path, form_for
from tablewright.api.loading import load
from tablewright.api.story_rules import as_typed, read_rule
from tablewright.exchange.yaml_writing import ANY, block_lines

pytestmark = pytest.mark.usefixtures("unchecked")

RULES = """
state: {gold: number}
effects:
  hurt: {takes: {amount: number}, do: [lose: {gold: amount}]}
kinds:
  beast:
    fields:
      number: number
      levels: list of number
      attacks: {type: table, of: steps}
      flees_if: {type: condition, default: false}
      moods:
        type: list
        of: {type: record, fields: {name: text, do: optional steps}}
      armour: {type: record, optional: true, fields: {front: optional number}}
"""
WOLF = """\
encounters:
  wolf:
    kind: beast
    number: 4
    levels: [1]
    attacks:
      0+:
        - hurt: 1  # a nip
    armour: {front: 1}
"""
WRITTEN = """\
encounters:
  wolf:
    kind: beast
    number: 4
    levels: [1]
    attacks:
      0-2:
        - hurt: 2  # a nip
      3+:
        - gain: {gold: 1}
    flees_if: gold >= 3
    moods:
      - name: Wolf 1
        do:
          - hurt: 1
    abilities:
      - when: hurt
        do:
          - gain: {gold: amount}
"""


def at(*keys):
    return json.dumps(["encounters", "wolf", *keys])


def press(writer, label):
    found = re.search(f'data-edits="([^<]*?)" data-label="{label}"', writer.see("/cards"))
    writer.edit(*json.loads(found[1]))


def test_nested_values_are_built_from_the_form(write_pack, author):
    folder = write_pack(RULES, {"wolf.yaml": WOLF})
    writer = author(folder, card="wolf")
    page = writer.see("/cards", rule=at("attacks", "0+", 0))
    assert 'name="phrase" value="hurt: _"' in page
    writer.do("/cards/rule", rule=at("attacks", "0+", 0), phrase="hurt: _", blank0="2")
    writer.do("/cards/rename-row", at=at("attacks", "0+"), name="0 - 2")
    assert "not a span" in writer.refused("/cards/add-row", at=at("attacks"), name="many")
    writer.do("/cards/add-row", at=at("attacks"), name="3+")
    writer.do("/cards/rule", rule=at("attacks", "3+"), phrase="gain: {gold: _}")
    writer.do("/cards/rule", rule=at("flees_if"), phrase="gold _ _", blank1="3")
    press(writer, "Add to moods")
    writer.do("/cards/rule", rule=at("moods", 0, "do"), phrase="hurt: _")
    press(writer, "Add to abilities")
    writer.edit({"op": "set", "path": json.loads(at("abilities", 0, "when")), "value": "hurt"})
    writer.do("/cards/rule", rule=at("abilities", 0, "do"), text="gain: {gold: amount}")
    # A record goes with its last key.
    removal = re.search(r"\"front\"\]' data-removal='(.*?)'", writer.see("/cards"))[1]
    writer.edit({"op": "remove", "path": json.loads(removal)})
    assert (folder / "wolf.yaml").read_text() == WRITTEN
    assert not load(folder).blockers
    for rule in ("[", "[1]", at("name"), at("flees_if", 0), '["x", "y", "z"]'):
        assert "no longer there" in writer.refused("/cards/rule", rule=rule, text="gold > 1")


def test_a_step_is_added_to_those_written_though_they_are_faulty(write_pack, author):
    folder = write_pack(RULES, {"wolf.yaml": WOLF})
    writer = author(folder, card="wolf")
    writer.edit({"op": "set", "path": json.loads(at("won")), "value": [["oops"], {"hurt": 1}]})
    writer.do("/cards/rule", rule=at("won"), text="hurt: 2")
    assert 'name="blank0" value="1"' in writer.see("/cards", rule=at("won", 1))
    writer.edit({"op": "set", "path": json.loads(at("lost")), "value": "gold loses 3"})
    assert 'name="blank0" value="3"' in writer.see("/cards", rule=at("lost", 0))
    assert "- [oops]\n      - hurt: 1\n      - hurt: 2\n" in (folder / "wolf.yaml").read_text()


def test_steps_and_costs_are_written_as_briefly_as_by_hand():
    choice = {"cost": {"pay": {"food": "1"}, "gold": "2"}, "do": [{"receive": {"magic": "1"}}]}
    lines = ["cost:", "  pay: {food: 1}", "  gold: 2", "do:", "  - receive: {magic: 1}"]
    assert [*block_lines(choice, ANY)] == lines


def test_a_new_card_takes_after_its_kind(write_pack, author):
    folder = write_pack(RULES, {"wolf.yaml": WOLF})
    text = "Name\tSpeed\tHabitat\nBear\t2\tWoods\nPike\t\t7\n"
    writer = author(folder)
    assert "starts with number <b>5</b>." in writer.see("/cards/grid")
    writer.edit({"op": "paste", "path": ["cards"], "value": {"kind": "beast", "text": text}})
    pack = load(folder)
    assert not pack.blockers
    made = [
        (card.role, *map(card.fields.get, ("number", "speed", "habitat")))
        for card in pack.cards.values()
    ]
    assert made[1:] == [("encounter", 5, 2, "Woods"), ("encounter", 6, None, "7")]


def test_a_kind_its_fields_and_a_deck_of_it_are_made(write_pack, author):
    folder = write_pack()
    writer = author(folder)
    for section, name in (("kinds", "Herb"), ("decks", "Herbs")):
        writer.edit({"op": "create", "path": [section], "value": {"name": name}})
    writer.do("/scenarios/field", kind="herb", name="Sale price", type="optional number")
    assert "already" in writer.refused("/scenarios/field", kind="herb", name="Text", type="flag")
    for text in ("Id\tName\nrue\tWild Rue\n", "id\tname\tsale price\nrue\tWild Rue\t3\n"):
        writer.edit({"op": "paste", "path": ["cards"], "value": {"kind": "herb", "text": text}})
    assert '["decks", "herbs", "where", "kind"]' in writer.see("/scenarios", section="decks")
    writer.edit({"op": "set", "path": ["decks", "herbs", "where", "kind"], "value": "herb"})
    assert 'value="optional number"' not in writer.see("/scenarios")
    assert "sale_price" in writer.see("/scenarios", section="kinds")
    pack = load(folder)
    assert (pack.decks["herbs"].cards, pack.cards["rue"].fields) == ({"rue": 1}, {"sale_price": 3})


def test_text_that_must_be_there_starts_as_the_name(write_pack, author):
    folder = write_pack("kinds: {herb: {fields: {latin: text}}}")
    made = {"kind": "herb", "name": "St John's Wort"}
    author(folder).edit({"op": "create", "path": ["cards"], "value": made})
    assert [card.fields for card in load(folder).cards.values()] == [{"latin": "St John's Wort"}]


def test_a_modifier_a_nudge_and_a_default_have_fields(write_pack, author):
    wolf = WOLF + "    abilities:\n      - modify: this\n"
    folder = write_pack(RULES, {"wolf.yaml": wolf})
    writer = author(folder, card="wolf")
    gain = at("abilities", 0, "gain")
    assert "Did you mean" in writer.refused("/cards/add-row", at=gain, name="numbr")
    writer.do("/cards/add-row", at=gain, name="Number")
    assert "no frame" in writer.refused("/cards/add-row", at=at("nudge"), name="nothing")
    writer.do("/cards/add-row", at=at("nudge"), name="tiles")
    assert at("nudge", "tiles", "font_size") in writer.see("/cards")
    assert "As YAML" not in writer.see("/cards")
    pack = load(folder)
    assert not pack.blockers
    assert "gain: {number: 1}" in (folder / "wolf.yaml").read_text()
    widgets = {c.path[3:]: c.widget for c in within(form_for(pack, ("kinds", "beast"), {}))}
    defaults = [widgets[name, "default"] for name in ("flees_if", "attacks", "armour")]
    assert defaults == ["condition", "table", "record"]


@pytest.mark.parametrize("type_", ["parts", "choice", "number"])
def test_a_status_is_still_sound_with_another_type(type_, write_pack, author):
    folder = write_pack("state: {bell: flag}")
    author(folder).edit({"op": "set", "path": ["state", "bell", "type"], "value": type_})
    assert not load(folder).blockers


def within(controls):
    return [each for control in controls for each in (control, *within(control.parts))]


@pytest.mark.parametrize("name", ["long-ebb", "empty-throne"])
def test_every_effect_on_a_card_has_its_words(name):
    pack, read = load(name), 0
    for card in [*pack.cards.values()][::3]:
        for control in within(form_for(pack, card_path(card), {})):
            assert control.widget != "yaml" or control.is_seldom
            steps = control.value or () if control.widget == "steps" else ()
            for number, step in enumerate(steps):
                reading = read_rule(pack, "effect", as_typed(step), control.setting, steps[:number])
                assert (reading.value, reading.fault) == (step, "")
                read += 1
    assert read > 30


def test_a_field_stays_short_until_it_has_more_than_a_type(write_pack, author):
    kinds = "kinds:\n  herb:\n    fields:\n      price: number  # in pence\n      uses: text\n"
    folder = write_pack(files={"kinds.yaml": kinds})
    writer, fields = author(folder, section="kinds"), ["kinds", "herb", "fields"]
    for path, value in [(["price", "default"], 2), (["uses"], "list"), (["uses", "of"], "text")]:
        page = writer.see("/scenarios")
        assert f"data-path='{json.dumps([*fields, *path])}'" in page
        assert "As YAML" not in page
        writer.edit({"op": "set", "path": [*fields, *path], "value": value})
    assert not (pack := load(folder)).blockers
    assert pack.definitions["kinds"]["herb"]["fields"]["uses"] == {"type": "list", "of": "text"}
    assert "# in pence" in (folder / "kinds.yaml").read_text()
