"""Writing a story in the studio."""

import json

import pytest

from tablewright.api.loading import load
from tablewright.api.story_rules import read_rule
from tablewright.api.story_vocabulary import numbers, offers

pytestmark = pytest.mark.usefixtures("unchecked")

STORY = """\
journal:
  road:
    paragraphs:
      gate:
        text: A pedlar waits.  # for now
        goto: home

      home:
        text: You are home.
        end: victory
"""

WRITTEN = """\
journal:
  road:
    paragraphs:
      gate:
        title: The Gate
        text: A pedlar waits.  # for now
        do:
          - gain: {coins: 2}
        choices:
          - text: Go on
            goto: home
          - text: "Say: hello"
            if: not met_the_pedlar and coins >= 1
            cost: {coins: 1}
            do:
              - set: {met_the_pedlar: true}
            goto: old_mill

      home:
        text: You are home.
        end: victory

      old_mill:
        text: ""
        end: defeat
"""


def test_gestures_write_what_a_person_would(write_pack, author):
    folder = write_pack(files={"story.yaml": STORY})
    writer = author(folder, paragraph="road.gate")
    writer.do("/story/title", name="The Gate")
    writer.do("/story/choice", name="Say: hello", to="Old Mill")
    writer.do("/story/way", paragraph="road.old_mill", to="End: defeat")
    status = {"new": "Met the Pedlar", "type": "flag"}
    writer.do("/story/rule", rule="choices.1.do", phrase="set: {met_the_pedlar: _}", **status)
    writer.do("/story/rule", rule="do", text="gain: {coins: 2}", new="coins", type="number")
    writer.do("/story/rule", rule="choices.1.cost", phrase="coins: _")
    writer.do("/story/rule", rule="choices.1.if", phrase="met_the_pedlar", negated="on")
    writer.do("/story/rule", rule="choices.1.if", phrase="coins _ _")
    assert (folder / "story.yaml").read_text() == WRITTEN
    pack = load(folder)
    assert not pack.blockers
    assert pack.rules.state["met_the_pedlar"].name == "Met the Pedlar"
    assert "Gain 2 coins." in writer.see("/story")
    assert 'value="not met_the_pedlar"' in writer.see("/story", rule="choices.0.if", text="not me")
    assert "Did you mean 'coins'" in writer.refused(
        "/story/rule", rule="do", text="lose: {coin: 1}"
    )
    assert "needs a name" in writer.refused("/story/link", at="choices.0", to="?")
    assert (folder / "story.yaml").read_text() == WRITTEN


def test_every_way_on_is_made_and_linked(write_pack, author):
    folder = write_pack("encounters: {troll: {}}", {"story.yaml": STORY})
    writer = author(folder)
    links = {"branch": "branch.0 goto", "roll": "roll.bands 4-6", "visit": "visit then"}
    for way, link in {**links, "encounter": "encounter lost"}.items():
        writer.do("/story/section", name=way)
        at, key = link.split()
        writer.do("/story/way", paragraph=f"{way}.start", way=way, to="road.home")
        writer.do("/story/link", paragraph=f"{way}.start", at=at, key=key, to="road.Far Bank")
        assert 'value="road.far_bank"' in writer.see("/story", paragraph=f"{way}.start")
    bell = {"new": "Bell", "type": "parts", "phrase": "mark: {bell: _}", "blank0": "5"}
    writer.do("/story/rule", paragraph="road.home", rule="do", **bell)
    assert "part 5 of" in writer.see("/story", paragraph="road.home")
    writer.do("/story/passage", paragraph="road.home")
    writer.do("/story/rule", paragraph="road.home", rule="text.1.if", text='ask("it rains")')
    assert ">If it rains</a>" in writer.see("/story", paragraph="road.home")
    assert not load(folder).blockers


def test_a_system_brings_its_own_vocabulary():
    pack = load("long-ebb")
    for sort, sought, text in [
        ("cost", "pay food", "pay: {food: 1}"),
        ("effect", "lose terror", "lose: {you.terror: 1}"),
        ("condition", "any member courage", "any_member(courage >= 1)"),
    ]:
        assert text in [each.phrase.filled(each.values) for each in offers(pack, sort, sought)]
    assert "best(practicality)" in numbers(pack)
    assert read_rule(pack, "cost", "pay: {food: 1}").words == ["Pay 1 food"]
    sentence = read_rule(pack, "effect", "turn_dial(here, 2)")
    assert sentence.words == read_rule(pack, "effect", "turn_dial: {at: here, days: 2}").words != ()


def test_a_lone_amount_is_written_without_its_name(write_pack):
    pack = load(write_pack("extends: [common]"))
    assert "draw: 1" in [each.phrase.filled() for each in offers(pack, "effect", "draw")]


def test_a_goal_is_offered_with_a_maps_areas_and_a_packs_units():
    pack = load("rookfell")
    for sought, text in [
        ("holding moon", "win_by_holding: rookfell.moon"),
        ("defeating brannoch", "win_by_defeating: brannoch"),
        ("send enemies brannoch", "send_enemies: {units: brannoch, at: "),
    ]:
        found = [each.phrase.filled(each.values) for each in offers(pack, "effect", sought)]
        assert any(one.startswith(text) for one in found), found


def test_a_story_is_written_by_keyboard_and_by_dragging(write_pack, serve, page, expect):
    folder = write_pack(files={"story.yaml": STORY})
    page.goto(serve(folder).url + "/story?paragraph=road.gate")
    page.get_by_label("Text", exact=True).fill('"Halt," he says.')
    page.get_by_label("A new choice").fill("Run")
    expect(page.locator("#edit-note")).to_contain_text("Saved")
    page.reload()
    page.get_by_label("A new choice").press("Tab")
    page.keyboard.type("Ditch\n")
    choice = page.get_by_role("group", name="Choice 2")
    choice.get_by_role("link", name="+ Condition").press("Enter")
    expect(page.get_by_label("Find one")).to_be_focused()
    page.keyboard.type("Afraid")
    page.get_by_role("link", name="New status “Afraid”").press("Enter")
    expect(page.get_by_label("The opposite")).to_be_focused()
    page.keyboard.press("Enter")
    expect(choice.locator(".rule")).to_contain_text("Afraid")
    choice.locator(".link-handle").drag_to(page.locator(".graph").get_by_label("road.home"))
    expect(choice.get_by_label("Leads to")).to_have_attribute("value", "home")
    gate = load(folder).paragraphs["road.gate"]
    assert gate.text[0].text == '"Halt," he says.'
    assert (gate.way.choices[1].text, gate.way.choices[1].condition.text) == ("Run", "afraid")


NESTED = """\
        do:
          - if gold >= 2:
              - for each player in players:
                  - gain: {player.luck: 1}
            else:
              - may:
                  - lose: {gold: 1}
                cost: {gold: 1}
          - choices:
              - text: Rest
                if: gold >= 1
                do:
                  - repeat 2:
                      - gain: {gold: 1}
"""


def test_steps_within_steps_are_picked_and_keep_what_they_hold(write_pack, author):
    rules = "state: {gold: number}\nkinds: {player: {fields: {luck: {type: number, start: 0}}}}"
    folder = write_pack(rules, {"story.yaml": STORY})
    writer, home = author(folder, paragraph="road.home"), ["journal", "road", "paragraphs", "home"]

    def build(*path, **answers):
        writer.do("/story/rule", rule=json.dumps(["do", *path]), **answers)

    build(sort="if", phrase="gold _ _")
    build(0, "if gold >= 1", sort="loop", phrase="for each player in _")
    loop = (0, "if gold >= 1", 0, "for each player in players")
    assert "that player" in writer.see(
        "/story", rule=json.dumps(["do", *loop]), phrase="gain: {_._: _}"
    )
    build(*loop, phrase="gain: {_._: _}", blank0="player")
    build(0, phrase="gold _ _", blank1="2", join="instead")
    writer.edit({"op": "set", "path": [*home, "do", 0, "else"], "value": [{"may": []}]})
    build(0, "else", 0, "may", phrase="lose: {gold: _}")
    build(0, "else", 0, "cost", phrase="gold: _")
    long_loop = {"for_each": "card", "in": "players", "do": [{"gain": {"gold": 1}}]}
    option = {"text": "Rest", "do": [long_loop]}
    writer.edit({"op": "add", "path": [*home, "do"], "value": {"choices": [option]}})
    build(1, "choices", 0, "do", 0, phrase="repeat _", blank0="2")
    build(1, "choices", 0, "if", phrase="gold _ _")
    written = (folder / "story.yaml").read_text()
    assert NESTED in written
    assert not load(folder).blockers
    page = writer.see("/story")
    assert all(words in page for words in ("For each player in players", "Repeat 2 times"))
    for path, text in [(loop[:3], "gain: {gold: 1}"), ((0, "text"), "gold > 1"), ((7, "do"), "")]:
        assert writer.refused("/story/rule", rule=json.dumps(["do", *path]), text=text)
    assert (folder / "story.yaml").read_text() == written


def test_a_value_that_breaks_the_pack_is_mended_where_it_was_typed(write_pack, author):
    folder = write_pack("decks: {old: {cards: []}}", {"story.yaml": STORY})
    writer = author(folder, paragraph="road.gate")
    gate = ["journal", "road", "paragraphs", "gate"]
    writer.edit({"op": "set", "path": [*gate, "do"], "value": ["nonsense"]})
    writer.edit({"op": "remove", "path": ["decks", "old"]})
    writer.do("/story/choice", name="Run", to="home")
    page = writer.see("/story")
    assert all(words in page for words in ("last version", ">nonsense</a>", ">Run</textarea>"))
    assert f'data-stamp="{writer.studio.bench.edition.latest_stamp}"' in page
    assert "id=old" not in writer.see("/scenarios")
    writer.do("/story/rule", rule="do.0", text="end: defeat")
    assert not load(folder).blockers
