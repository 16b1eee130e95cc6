"""Games that are written unlike those which the planner was made for."""

import shutil

import pytest

from search.conftest import alarms, choice, is_sound
from tablewright import load
from tablewright.api.checking import check_without_fitting, count_played
from tablewright.api.routing import directions, fault_at
from tablewright.lowering import program_of
from tablewright.search.second_opinion import SecondOpinion
from tablewright.search.story import Goal
from tablewright.search.survey import survey


def action(written):
    return "  climb_out:\n", f"  {written}\n  climb_out:\n"


SHOUT = "{text: Shout, if: not scared, do: [set: {scared: true}], end: back}"
WELL = "well: {action: go, if: you.space == upper.E2, cost: {gold: 1}, do: [say: Plop.]}"
#: A game and edits to it; then a finding's code, its subject and some of its words.
SLIPS = {
    "a portal between places with too dear a key": (
        ["island-post", ("you.coins: 2}", "you.coins: 3}")],
        ["no-play", "isles.ferry", "Ferry Pass"],
    ),
    "a one-way portal between places": (
        ["island-post", ("between: [pier, landing]", "from: pier\n        to: landing")],
        ["no-return", "isles.ferry", "The Parcel", "Post Office"],
    ),
    "a deadline among shuffled cards": (
        ["island-post", ("day > 20", "day > 9")],
        ["no-play", "round", "Time runs out first", "'Day'"],
    ),
    "a quest that the rules put away in a loop": (
        [
            "island-post",
            choice("Take the parcel", SHOUT),
            ("  lent: {", "  scared: {type: flag}\n  lent: {"),
            ("if: find_cat in errands", "if: find_cat in errands and not scared"),
        ],
        ["no-return", "office.desk", "Find the Cat", "Scared"],
    ),
    "a chapter that wins itself as days go by": (
        [
            "snow-road",
            ("chapter.number >= 2 and not warden_met", "chapter.number <= 2 and not warden_met"),
            ("done_when: menhir_lit(304)", "done_when: menhir_lit(304) or day >= 6"),
        ],
        ["no-return", "three", "Letting time pass", "The Fire Word"],
    ),
    "an action that is too dear": (
        ["salt-crypt", ("cost: {gold: 3}", "cost: {gold: 4}")],
        ["no-play", "oil_lever", "Pay 4 Gold", "was 3"],
    ),
    "an action that squanders the price of another": (
        ["salt-crypt", action(WELL)],
        ["no-return", "well", 'the cost "Pay 3 Gold"'],
    ),
    "an action that burns too much of the torch": (
        [
            "salt-crypt",
            action("flare: {action: go, cost: {torch: 12}, do: [say: Oh.]}"),
        ],
        ["no-return", "flare", "lowers 'Torch' by 12"],
    ),
    "an item that its own action uses up": (
        [
            "fen",
            ("Iron Crank, ", "Iron Crank, action: {name: Throw it, do: [use_up]}, "),
            ("widow_told and not has(crank)", "not given"),
            (
                "      crank:\n        text: He hands it over.\n        do:\n",
                "      crank:\n        do:\n          - set: {given: true}\n",
            ),
            ("state:\n", "state:\n  given: flag\n"),
        ],
        ["no-return", "crank", "The `action` of Iron Crank", "you have Iron Crank"],
    ),
    "a menhir that is too dear": (
        [
            "snow-road",
            (
                "cost: {energy: 1, magic: 1}",
                "cost: {energy: 99}\n          do: [complete_quest: light_beacon]",
            ),
            ("    done_when: menhir_lit(304)\n", ""),
        ],
        ["no-play", "light_beacon", "the `menhir` of The Saddle"],
    ),
    "a rope that only the chapter before lends": (
        ["moor", ("if: trust >= 2", "if: chapter.number == 1 and trust >= 2")],
        ["no-return", "one", "Winning 'one'", "Lose Rope"],
    ),
    "a rope in a mill that the next chapter burns": (
        ["moor", ("c2: {kind", "c2: {setup: [replace_location: 14], kind")],
        ["no-return", "one", "Winning 'one'", "Lose Rope"],
    ),
    "a torch that is too short": (
        ["salt-crypt", ("start: 30", "start: 20")],
        ["no-play", "delve", "Time runs out first", "'Torch'"],
    ),
}


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_named(game, replay, name):
    written, (code, subject, *words) = SLIPS[name]
    pack = game(*written)
    [finding] = [f for f in alarms(pack) if (f.code, f.subjects[0]) == (code, subject)]
    assert [word for word in words if word not in finding.message] == []
    assert code == "no-play" or replay(pack, finding.play).result is None


@pytest.mark.parametrize(
    "written",
    [("island-post", ("day > 20", "day > 10")), ("salt-crypt", ("start: 30", "start: 21"))],
)
def test_a_deadline_that_can_only_just_be_met_is_sound(game, written):
    pack = game(*written)
    assert alarms(pack) == []
    portals = count_played(pack)["portals"]
    assert portals["played"] == portals["of"] > 0


def test_a_quest_that_a_later_chapter_deals_is_played_though_the_first_cannot_be_won(game):
    pack = game("snow-road", ("party_size >= 2", "party_size >= 3"))
    assert survey(program_of(pack), only=[Goal("finish", "lost_goat")]).unplayed == []


def test_an_action_that_pays_for_nothing_is_a_free_loop(game):
    dig = action("dig: {action: go, if: you.space == upper.E2, do: [gain: {gold: 1}]}")
    pack = game("salt-crypt", dig, ("number, max: 9,", "number,"))
    [loop] = survey(program_of(pack), enumerates=False).free_loops
    assert (loop.routine, loop.number) == ("rules.dig", "gold")


def test_portals_that_are_not_searched_are_named(game):
    anyone = "each(players, neighbours(it.space) + portal_exits(it.space))"
    pack = game(
        "salt-crypt",
        ("{to: neighbours(you.space) + portal_exits(you.space)}", f'{{to: "{anyone}"}}'),
        ("cost: {torch: 1}", "cost: {torch: 31}"),
        action("wait: {action: go, do: [end: defeat]}"),
    )
    [note] = [finding for finding in check_without_fitting(pack) if finding.severity == "note"]
    assert note.subjects == ("upper.bone_door", "upper.stairs")


def test_a_game_with_no_journal_has_a_route_to_its_fault(game, replay):
    pack = game("salt-crypt", action(WELL))
    route = fault_at(pack, "well")
    assert replay(pack, route.play).result is None
    assert len(directions(pack, route)) >= len(route.play.choices) > 5


def test_nothing_beyond_a_fault_in_the_rules_is_called_out_of_reach(game):
    pack = game("island-post", ("      - move: every(weather)\n        to: sky\n", ""))
    assert [finding.code for finding in alarms(pack)] == ["rule-fault"]


def test_what_misleads_a_plan_is_found_by_trying_every_option(game):
    pack = game(
        "fen",
        ("has(crank) and 2 in feathers", "has(crank)"),
        choice("Return the goat", "{text: Boast, cost: {pay: {reputation: 1}}, end: back}"),
    )
    found = {(f.code, f.subjects[0]): f.message for f in alarms(pack)}
    assert found.keys() == {("no-return", "town.arrive"), ("no-return", "one")}
    assert "Pay 1 reputation" in found["no-return", "town.arrive"]
    assert "Grey Feathers" in found["no-return", "one"]


def test_an_ending_for_each_side_and_a_tool_that_is_only_lent_are_sound(game):
    lend = "{text: Lend it, cost: {lose_item: crowbar}, do: [set: {lent: true}], end: back}"
    back = "{text: Ask, if: lent, do: [set: {lent: false}, gain_item: crowbar], end: back}"
    edits = [choice("Hear the news", lend), choice("Hear the news", back)]
    pack = game("salt-road", *edits, ("state:\n", "state:\n  lent: flag\n"))
    assert is_sound(pack)


@pytest.mark.parametrize("condition", ["any_member(health <= 2)", "any_member(terror >= 2)"])
def test_a_choice_for_the_hurt_or_the_frightened_is_played(game, condition):
    pack = game("fen", choice("Return the goat", f"{{text: Rest, if: {condition}, end: back}}"))
    assert survey(program_of(pack), only=[Goal("choice", "town.arrive", 2)]).unplayed == []


def test_what_a_later_chapter_shows_to_be_lost(game):
    """The side that was taken bars the last door, and the last chapter burns the goat's hill."""
    pack = game(
        "salt-road",
        ("and has(lamp)\n", "and has(lamp) and side == miners\n"),
        ("coughing\n            if: on_quest", "coughing\n            if: not on_quest"),
    )
    blessed = Goal("read", "mine.blessed")
    found = survey(program_of(pack), skip=[blessed]).no_returns
    assert {(one.goal.id, *one.lost[0].topics) for one in found} == {
        ("three", "side"),
        ("lost_goat", "goat_found"),
    }


def test_a_quest_that_a_status_finishes_is_not_stranded_by_the_next_chapter(game, monkeypatch):
    # In a long campaign, trying every option cannot make up for what a plan has missed.
    monkeypatch.setattr(SecondOpinion, "review", lambda _, fault: fault)
    heard = "{type: parts, parts: 2, when: [{if: count(heard) == 2, read: inn.found}]}"
    pack = game(
        "snow-road",
        ("state:\n", f"state:\n  heard: {heard}\n"),
        ("    days: 3\n", ""),
        ("    time_up:\n      - drop_quest: lost_goat\n", ""),
        ("do: [{complete_quest: lost_goat}]", "do: [mark: {heard: 1}]"),
        ("do: [{gain_item: goat_bell}]", "do: [gain_item: goat_bell, mark: {heard: 2}]"),
        (
            "      warden:\n",
            "      found: {do: [complete_quest: lost_goat], end: back}\n      warden:\n",
        ),
    )
    assert is_sound(pack)


def test_a_campaign_that_only_a_larger_party_can_win_is_not_sound(game):
    pack = game(
        "fen", ("if: widow_told and not has(crank)", "if: party_size > 1 and not has(crank)")
    )
    [finding] = alarms(pack)
    assert "wins 'one' with 1 player, though 2 did" in finding.message
    assert "Ask for the crank" in finding.message


MARKET = """
state:
  coins: {type: number, start: 2}
  favour: {type: number, max: 3}
kinds:
  good: {}
  omen: {fields: {effect: steps}}
zones: {bag: {}, omens: {seen_by: nobody}}
cards:
  spade: {kind: good}
  calm: {kind: omen, count: 2, effect: [say: Nothing stirs.]}
  pilgrim: {kind: omen, effect: [read: road.pilgrim]}
rules:
  wait: {action: main, do: [for each omen in omens: [run: omen.effect]]}
  look: {action: main, do: [read: road.market]}
scenarios:
  trip:
    players: 1
    do:
      - shuffle: every(omen) into omens
      - while true: [offer: main]
journal:
  road:
    paragraphs:
      pilgrim:
        choices:
          - {text: Walk with him, do: [gain: {favour: 1}], end: back}
          - {text: Pass by, end: back}
      market:
        choices:
          - {text: Buy, if: spade not in bag, cost: {coins: 2}, do: [move: spade to bag], end: back}
          - {text: Sell, if: spade in bag, do: [move: spade to none, gain: {coins: 2}], end: back}
          - {text: See the queen, if: favour >= 1, end: victory}
          - {text: Leave, end: back}
"""


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("Leave", "Go", []),
        ("gain: {coins: 2}", "gain: {coins: 3}", [("free-loop", "road.market")]),
        (
            "[read: road.pilgrim]",
            "[read: road.pilgrim, destroy: this]",
            [("no-return", "road.pilgrim")],
        ),
    ],
)
def test_selling_dear_and_passing_by_a_card_that_comes_once(write_pack, old, new, found):
    pack = load(write_pack(MARKET.replace(old, new)))
    assert [(finding.code, finding.subjects[0]) for finding in alarms(pack)] == found


def test_a_turn_with_nothing_to_offer_is_not_waited_for_again_and_again(write_pack):
    stalls = MARKET.replace("{action: main,", "{action: main, cost: {coins: 1},")
    found = survey(program_of(load(write_pack(stalls))))
    assert [fault.code for fault in found.faults] == ["limit"]


def test_a_deal_that_puts_the_key_behind_its_door(game, replay):
    def deal(spaces):
        steps = f"""- shuffle: "[bone_key, purse] into pile"
      - for each spot in [{spaces}]:
          - let dealt: top(pile)
          - move dealt to none
          - move dealt to spot
"""
        laid = "- move: bone_key\n        to: upper.A2\n      - move: purse\n        to: upper.C2\n"
        return (laid, steps), ("zones:\n", "zones:\n  pile: {}\n")

    pack = game("salt-crypt", *deal("upper.A2, upper.E2"))
    [finding] = alarms(pack)
    assert (finding.code, finding.subjects) == ("no-return", ("delve",))
    assert replay(pack, finding.play).result is None
    shutil.rmtree(pack.folder)
    assert alarms(game("salt-crypt", *deal("upper.A2, upper.C2"))) == []


def test_a_route_says_where_one_chapter_gives_way_to_the_next(game):
    cut = "{text: Cut it, if: on_quest(q_bridge), cost: {lose_item: rope}, end: back}"
    pack = game("moor", choice("Lash the bridge", cut))
    told = [line.words for line in directions(pack, fault_at(pack, "ford.arrive"))]
    assert [words for words in told if "is won" in words] == ["One is won. Go on to Two"]
