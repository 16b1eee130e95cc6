"""What a report must say, or leave unsaid, so as not to mislead."""

import pytest

from tablewright import simulate
from tablewright.cli import main
from tablewright.cli.simulating import wrapped
from tablewright.playtest.simulation.cards import Judgement, games_to_see, least_effects
from tablewright.playtest.simulation.effects import Effect
from tablewright.playtest.simulation.wording import shown

FIRST_WINS = """
extends: [common]
effects: {turn: {override: true, do: [{win: you}]}}
scenarios: {race: {players: 3, do: [pick_first_player, take_turns]}}
"""
TOGETHER = """
encounters: {troll: {}, wisp: {}, toad: {}}
scenarios: {trek: {players: 3, do: [{end: victory}]}}
"""
TRAP = "rules: {trap: {when: discard_card, if: card.power > 9, do: [{move: card, to: card.space}]}}"


def test_going_first_shows_although_the_first_player_is_drawn_by_lot(write_pack):
    report = simulate(write_pack(FIRST_WINS), 600, jobs=1)
    assert [row["estimate"]["value"] for row in report["turn_order"]] == [1, 0, 0]
    assert report["highlights"][0].startswith("Whoever goes first wins more than an even 33%")
    assert not any("Player" in finding for finding in report["highlights"])


def test_players_who_win_as_one_have_one_row(write_pack):
    report = simulate(write_pack(TOGETHER), 4, jobs=1)
    assert ([row["name"] for row in report["seats"]], report["turn_order"]) == (["The team"], [])


def test_all_encounters_are_played_in_turn_by_every_bot(write_pack):
    bots = ["random", "greedy"]
    report = simulate(write_pack(TOGETHER), 12, encounter="all", bots=bots, jobs=1)
    met = {row["id"]: row["won"]["of"] for row in report["encounters"]}
    assert met == {"troll": 4, "wisp": 4, "toad": 4}


def test_a_card_is_judged_against_its_tier(high_card):
    more = "measures: {tier: {is: this.power / 20 if this is runner else 0}}"
    report = simulate(high_card([0] * 5 + [19] + [20] * 6, more), 500, jobs=1)
    assert [card["id"] for card in report["cards"] if card["verdict"] == "strong"] == ["c5"]
    assert report["highlights"][0].endswith("the usual runner of tier 0.")
    assert [row["id"] for row in report["measures"]] == ["past_ten"]


def test_lots_at_auction_are_judged_with_no_tier(write_pack):
    pack = write_pack("""
        extends: [common/auctions]
        kinds: {vase: {fields: {worth: number, size: optional number}}}
        cards:
          plain: {kind: vase, worth: 1, each size: {1-5: }}
          fine: {kind: vase, worth: 9}
        scenarios:
          sale:
            players: 2
            do:
              - set: {players.coins: 3}
              - shuffle_into_stock: every(vase)
              - repeat 3:
                  - sealed_auction: top(stock)
              - win: highest(players, sum(kept.worth))
        """)
    cards = simulate(pack, 200, jobs=1)["cards"]
    assert [(card["id"], card["way"]) for card in cards if card["verdict"]] == [("fine", "earned")]


def test_cards_that_are_drawn_often_do_not_speak_for_a_rarer_kind():
    def judged(**errors):
        effects = {kind: Effect(0, error, 100) for kind, error in errors.items()}
        sizes = {"tactic": 20, "unit": 8}
        return {
            f"{kind}{n}": Judgement("dealt", effect, kind)
            for kind, effect in effects.items()
            for n in range(sizes[kind])
        }

    mixed, all_rare = judged(tactic=0.01, unit=0.03), judged(tactic=0.03, unit=0.03)
    assert least_effects(mixed) == least_effects(all_rare)
    assert games_to_see(0.1, mixed, 1000) == games_to_see(0.1, all_rare, 1000)
    # The games that it asks for are just enough, and half as many are not.
    games, _ = games_to_see(0.1, mixed, 1000)
    errors = [0.03 * (1000 / n) ** 0.5 for n in (games, games / 2)]
    enough, too_few = (least_effects(judged(tactic=0.01, unit=error))[0] for error in errors)
    assert enough == 0.1 < too_few


def test_a_short_run_says_how_much_it_could_miss(high_card):
    few, many = (simulate(high_card(), games, jobs=1)["least_effect"] for games in (20, 500))
    assert 0.05 < many < 0.2 < few


def test_a_fault_that_comes_of_a_change_says_so(high_card, capsys):
    call = ["simulate", str(high_card(more=TRAP)), "--games", "40", "--jobs", "1"]
    assert main([*call, "--set", "cards.c3.power=10"]) == 1
    said = capsys.readouterr().out
    assert "Of 40 games, 40 finished before and" in said
    assert "make the same changes in your files" in said


def test_versions_are_told_apart(high_card, capsys):
    folder = str(high_card())
    assert main(["simulate", folder, "--against", folder]) == 2
    assert "names the same pack" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("rate", "says"), [(0, "0%"), (0.002, "<1%"), (0.998, ">99%"), (1, "100%")]
)
def test_rare_is_not_shown_as_never(rate, says):
    assert shown(rate, True) == says


def test_sentences_are_wrapped_and_commands_are_not():
    assert wrapped("  one two three", 10) == ["  one two", "    three"]
    assert wrapped("    play a b c d", 10) == ["    play a b c d"]


def test_an_encounter_that_cannot_be_won_is_a_finding(write_pack):
    pack = """
        kinds: {foe: {resolved_by: fight, fields: {strength: number}}}
        encounters: {troll: {kind: foe, strength: 9}, toad: {kind: foe, strength: 1}}
        effects:
          fight:
            takes: {card: foe}
            result: {type: choice, of: [won, lost, escaped]}
            do: [{set: {result: won if card.strength < 5 else lost}}]
        scenarios: {trek: {do: [{end: victory}]}}
    """
    report = simulate(write_pack(pack), 120, encounter="all", jobs=1)
    assert report["highlights"] == ["Troll is hardly ever won by a party of 1: 0% (0% to 6%)."]
    assert report["length"]["unit"] == "choices"
