"""Small adventures on which a search is easily misled."""

from search.adventures import Adventure, Road
from tablewright import check, load
from tablewright.lowering import program_of
from tablewright.search.survey import survey


def surveyed(adventure, folder):
    return survey(program_of(load(adventure.write(folder))))


def test_a_number_that_only_a_cost_tests_tells_states_apart(tmp_path):
    adventure = Adventure("grid", 1, state={"renown": {"type": "number", "max": 4}})
    adventure.deed(0, "spar", do=[{"gain": {"renown": 1}}])
    adventure.deed(0, "ending", cost={"renown": 3}, way="victory")
    found = surveyed(adventure, tmp_path)
    assert found.states
    assert found.unplayed == []


def test_a_plan_knows_what_the_next_chapter_begins_by_changing(tmp_path):
    adventure = Adventure("grail", 3, chapters=2, roads=[Road(0, 1), Road(0, 2)])
    adventure.once(1, "password", ["chapter.number == 1"])
    adventure.deed(2, "depart", ["chapter.number == 1"], way="victory")
    adventure.once(2, "beacon", ["chapter.number == 2"])
    adventure.deed(1, "ending", ["chapter.number == 2", "password", "beacon"], way="victory")
    found = surveyed(adventure, tmp_path)
    assert found.unplayed == []
    assert {(one.goal.sort, one.goal.id) for one in found.no_returns} == {("win", "two")}
    assert [need.topics for need in found.no_returns[0].lost] == [{"password"}]


def test_a_key_that_is_sold_is_told_once_with_the_loss_and_a_play(tmp_path):
    adventure = Adventure("grid", 1, items=["key"])
    adventure.once(0, "found", do=[{"gain_item": "key"}])
    adventure.deed(0, "sell", cost={"lose_item": "key"})
    adventure.deed(0, "ending", ["has(key)"], way="victory")
    findings = check(load(adventure.write(tmp_path)))
    [finding] = [f for f in findings if f.code in ("soft-lock", "no-return")]
    assert "Key" in finding.message.partition("That needs")[2]
    assert finding.play
