import re
from pathlib import Path

import pytest

import tablewright
from campaign.recordings import PACK, PLAYS, read, replay, take
from systems.random_games import play
from tablewright.engine.game import Game
from tablewright.engine.saves import SavedGame, read_save, write_save
from tablewright.engine.state import Settings
from tablewright.lowering import program_of
from tablewright.pack.faces import card_text
from tablewright.pack.numbering import paragraph_numbers
from tablewright.playtest.rule_tests.runner import run_test

MANUAL = Path(__file__).parents[2] / "docs" / "systems" / "tainted-grail.md"
CHOICES_BETWEEN_SAVES = 37


@pytest.fixture(scope="module")
def campaign():
    return tablewright.load(PACK)


@pytest.fixture
def manual(load):
    """The pack that the manual's examples make."""
    files = {f"{n}.yaml": text for n, text in enumerate(examples()[:-1])}
    return load("extends: [tainted-grail]", files)


def examples():
    return re.findall(r"^```yaml\n(.*?)^```$", MANUAL.read_text("utf-8"), re.M | re.S)


def test_the_manuals_added_chapter_keeps_the_old_numbers(load):
    added = load("", {"pack.yaml": examples()[-1]})
    assert [finding.message for finding in tablewright.check(added, quick=True)] == []
    assert added.scenarios["chapter_three"].next == "chapter_four"
    old, new = paragraph_numbers(tablewright.load("long-ebb")), paragraph_numbers(added)
    assert old.items() <= new.items()
    assert new.keys() - old.keys() == {"book.slack_water", "lost_property.arrive"}


def test_the_manuals_examples_make_a_campaign_that_plays(manual):
    assert [finding.message for finding in manual.findings] == []
    for seed in range(5):
        play(manual, "chapter_one", 1, seed)


def test_cards_are_worded_for_the_table(manual):
    words = {id_: card_text(manual, card) for id_, card in manual.cards.items()}
    assert words["gaff"] == "**On enemy attack:** Prevent 1 damage.\n**Delayed:** Draw a card."
    assert words["thick_skin"].endswith("Do this only once a day.")
    assert words["high_water"] == "Swap in location 122 (The Burst Kiln)."
    assert "You win the chapter." in words["find_the_bell"]


def test_a_campaign_that_is_saved_and_resumed_all_along_ends_the_same(campaign, tmp_path):
    recorded, file = read(PLAYS / "three.yaml"), tmp_path / "campaign.save"
    game, saved_in = (
        Game(program_of(campaign), players=recorded["players"], seed=recorded["seed"]),
        set(),
    )
    for made, name in enumerate(name for day in recorded["days"].values() for name in day):
        if made % CHOICES_BETWEEN_SAVES == 0:
            saved_in |= {game.state.scenario, bool(game.state.variables["enemy"])}
            write_save(file, SavedGame(game.state, recorded["seed"], made))
            game = Game.from_state(read_save(file, program_of(campaign), Settings(True)).state)
        take(game, name)
    unbroken = replay(campaign, recorded)
    assert saved_in == {*campaign.scenarios, True, False}, "in each chapter, and in an encounter"
    assert game.result == unbroken.result
    assert game.state.variables == unbroken.state.variables
    assert game.log()[-50:] == unbroken.log()[-50:]


def test_the_long_ebbs_failures_and_attacks_are_not_shared_out(campaign):
    files = (campaign.folder / "encounters").iterdir()
    assert [file.name for file in files if "forfeit:" in file.read_text("utf-8")] == []


def test_reference_cards_follow_a_changed_value(manual):
    def text(card):
        return card_text(manual, manual.cards[card])

    assert "With 2 or less you are exhausted, and regain only 4." in text("reference_day")
    assert "no more than 1 if you are playing alone, otherwise 2." in text("you_are_dying")
    assert text("you_are_going_insane").endswith("At nightfall, lose 1 reputation.")


@pytest.mark.parametrize(
    "addition",
    [
        "types: {keyword: {add: {of: [book]}}}",
        "kinds: {shape: {override: true, fields: {keyword: {type: choice, of: [book]}}}}",
    ],
)
def test_a_campaign_adds_a_keyword_by_either_name_of_its_type(load, addition):
    psalter = "cards: {psalter: {kind: item, keywords: [book]}}"
    pack = load(f"extends: [tainted-grail]\n{addition}\n{psalter}")
    assert [finding.message for finding in pack.findings] == []


def test_a_new_resource_is_received_and_paid_like_the_others(load):
    pack = load("""
        extends: [long-ebb]
        types: {resource: {add: {of: [salt]}}}
        tests:
          salt:
            players: 2
            start:
              - set: {party: players}
              - receive: {salt: 3}
              - choices:
                  - {id: cheap, cost: {pay_each: {salt: 1}}, do: [brace]}
                  - {id: dear, cost: {pay: {salt: 4}}, do: [brace]}
                  - {id: free, do: [brace]}
            then:
              - cannot_take: dear
              - take: cheap
              - expect: players.salt == [1, 0]
    """)
    assert not pack.blockers
    assert run_test(pack, pack.tests["salt"]).passed


def test_two_secrets_with_one_number_are_found(load):
    pack = load("""
        extends: [tainted-grail]
        cards:
          song: {kind: secret, number: 1, count: 2}
          name: {kind: secret, number: 1}
          echo: {like: song}
          unprinted: {kind: secret, number: 1, count: 0}
          map: {kind: secret, number: 2}
        """)
    found = [(f.code, f.severity, f.subjects) for f in pack.findings]
    assert found == [("duplicate-value", "warning", (id_, "song")) for id_ in ("name", "echo")]


def test_an_unknown_keyword_is_told_how_to_be_added(load):
    secret = "extends: [tainted-grail]\ncards: {tome: {kind: secret, number: 1, keywords: [book]}}"
    (finding,) = load(secret).findings
    assert "relic" in finding.hint
    assert load(f"{secret}\n{finding.hint.split('`')[1]}").findings == ()
