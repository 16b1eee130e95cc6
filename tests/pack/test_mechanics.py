"""The mechanics of `common` are there only for a game that names them."""

import pytest

import tablewright
from tablewright.pack.bundled import bundled_mechanics
from tablewright.pack.faces import card_text


@pytest.mark.parametrize("name", bundled_mechanics())
def test_a_mechanic_stands_alone(load, name):
    assert tablewright.check(load(f"extends: [{name}]"), quick=True) == []


def test_common_alone_has_none_of_them(load):
    rules = load("extends: [common]").rules
    assert list(rules.zones) == ["deck", "hand", "discard"]
    assert list(rules.state) == ["first_player", "active_player", "round"]
    assert [kind.fields for kind in rules.kinds.values()] == [{}] * 3


def test_each_pack_may_give_players_fields_but_not_the_same_one(load):
    pack = "extends: [common/coins]\nkinds: {player: {fields: {%s: {type: number, start: 1}}}}"
    assert list(load(pack % "wood").rules.kinds["player"].fields) == ["coins", "wood"]
    (finding,) = load(pack % "coins").findings
    assert (finding.code, "override: true" in finding.hint) == ("duplicate-id", True)


def test_a_mechanic_is_suggested_by_its_bare_name(load):
    (finding,) = load("extends: [tricks]").findings
    assert finding.hint == "Use common/tricks."


@pytest.mark.parametrize(
    ("scores", "text"),
    [
        ("[2]", "Each scores 2."),
        ("[0, 5]", "Scores 0 or 5 for a set of 1 or 2."),
        ("[1, 3, 6, 10, 15]", "Scores 1, 3, 6, 10 or 15 for a set of 1 to 5."),
    ],
)
def test_a_sets_text_is_written_from_its_scores(load, scores, text):
    pack = load(f"extends: [common/sets]\ncards: {{shell: {{set_scores: {scores}}}}}")
    assert card_text(pack, pack.cards["shell"]) == text
