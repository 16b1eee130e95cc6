"""Losses that no winning play comes near: to an event, a character, luck or one long step."""

import pytest

from search.conftest import alarms, choice, is_sound
from tablewright import load
from tablewright.search.second_opinion import SecondOpinion

LENT_ONCE = "if: trust >= 2 and 3 not in favours"
MAGIC = ("cost: {lose_item: rope}", "cost: {lose_item: rope, pay: {magic: 1}}")
CANDLE = choice("Chop wood", "{text: Light a candle, cost: {pay: {magic: 1}}, end: back}")
THIEF = ("  calm: {", "  thief: {kind: omen, effect: [move: seal to none]}\n  calm: {")
WORD = """      offer:
        choices: [{text: Hear it, do: [set word to true], end: back}, {text: Refuse, end: back}]
  tor:
"""
DICE = """      dice: {roll: {bands: {1-2: cheated, 3+: even}}}
      cheated: {do: [lose_item: rope], end: back}
      even: {end: back}
  tor:
"""


def event(steps):
    """The first of chapter two."""
    card = f"  theft: {{kind: event, effect: [{steps}]}}\n  rain: {{"
    return ("  rain: {", card), ("[q_bridge,", "[theft, q_bridge,")


def jail(days):
    written = f"{{text: Pick a pocket, if: not well_dug, do: [day gains {days}], end: back}}"
    return choice("Buy the seal", written)


#: A game and edits to it; then the subject of its one finding, and some of that finding's words.
LOSSES = {
    "an event takes what was fetched a chapter early": (
        ["moor", *event("lose_item: rope")],
        ["theft", "The `effect` of Theft", "Lose Rope"],
    ),
    "an event takes any item": (
        ["moor", *event("lose_items: 1")],
        ["theft", "The `effect` of Theft", "Lose Rope"],
    ),
    "an event reads a paragraph that takes it": (
        [
            "moor",
            *event("read: inn.robbed"),
            (
                "  tor:\n",
                "      robbed: {do: [lose_item: rope], end: back}\n  tor:\n",
            ),
        ],
        ["inn.robbed", "Reading 'inn.robbed'", "Lose Rope"],
    ),
    "a chapter's set-up takes it": (
        ["moor", ("c2: {kind", "c2: {setup: [lose_item: rope], kind")],
        ["c2", "The `setup` of C2", "Lose Rope"],
    ),
    "a random event takes it": (
        ["moor", ("{gain: {each_member.food: 1}}", "{lose_item: rope}")],
        ["rain", "The `effect` of Rain", "Lose Rope"],
    ),
    "a random event takes the only coin": (
        [
            "moor",
            ("{gain: {each_member.food: 1}}", "{lose: {each_member.wealth: 1}}"),
            ("cost: {lose_item: rope}", "cost: {lose_item: rope, pay: {wealth: 1}}"),
        ],
        ["rain", "The `effect` of Rain", "1 wealth"],
    ),
    "a roll takes it, which was first made without it": (
        [
            "moor",
            choice("Chop wood", "{text: Throw dice, goto: dice}"),
            ("  tor:\n", DICE),
        ],
        ["inn.cheated", "Reading 'inn.cheated'", "Lose Rope"],
    ),
    "only the first character is lent it": (
        ["moor", (LENT_ONCE, f"{LENT_ONCE} and in_party(maren)")],
        ["edric", "Choosing Edric", "Maren is in the party"],
    ),
    "only the second character is lent it": (
        ["moor", (LENT_ONCE, f"{LENT_ONCE} and in_party(edric)")],
        ["maren", "Choosing Maren", "Edric is in the party"],
    ),
    "one character cannot make good what a menhir costs": (
        ["moor", ("cost: {energy: 3}", "cost: {energy: 3, magic: 1}"), CANDLE],
        ["inn.arrive", "Light a candle", "1 magic"],
    ),
    "a card takes the pass just beyond its portal": (
        ["caravan", THIEF],
        ["thief", "The `effect` of Thief", "Seal"],
    ),
    "a card takes what is sold only once": (
        [
            "caravan",
            ("  calm: {", "  storm: {kind: omen, effect: [move: spade to none]}\n  calm: {"),
            ("if: spade not in you.pack", "if: not sold"),
            (
                "- move: spade to you.pack",
                "- move: spade to you.pack\n              - set sold to true",
            ),
            ("state:\n", "state:\n  sold: flag\n"),
        ],
        ["storm", "The `effect` of Storm", "you have Spade"],
    ),
    "a card's offer is declined, and its deck never shuffled again": (
        ["caravan", ("omens):\n        - shuffle: spent into omens", "omens): return")],
        ["road.pilgrim", "Pass by", "favour"],
    ),
    "a choice costs most of the days": (
        ["caravan", jail(13)],
        ["fort.arrive", "Pick a pocket", "raises 'Day' by 13"],
    ),
    "a shop shuts": (
        ["caravan", ("if: well_dug and seal", "if: day <= 5 and well_dug and seal")],
        ["walk", "the day is 5 or less"],
    ),
}
HARMLESS = {
    "what is taken can be fetched again": [
        "moor",
        *event("lose_item: rope"),
        (LENT_ONCE, "if: trust >= 2 and not has(rope)"),
    ],
    "each character has a way": [
        "moor",
        (LENT_ONCE, f"{LENT_ONCE} and in_party(maren)"),
        choice(
            "Borrow a rope", "{text: Steal, if: in_party(edric), do: [gain_item: rope], end: back}"
        ),
    ],
    "a place gives more of what can be squandered": [
        "moor",
        MAGIC,
        CANDLE,
        ("do: [{receive: {food: 1}}]", "do: [{receive: {food: 1, magic: 1}}]"),
    ],
    "a random event makes its offer again": [
        "moor",
        (
            "  rain: {",
            "  pedlar: {kind: event, random: true, effect: [read: inn.offer]}\n  rain: {",
        ),
        ("  tor:\n", WORD),
        ("if: on_quest(q_bridge)", "if: on_quest(q_bridge) and word"),
        ("state:\n", "state:\n  word: flag\n"),
    ],
    "there is a road back from beyond the portal": [
        "caravan",
        THIEF,
        ("name: City,", "name: City, west: fort,"),
        ("name: Fort,", "name: Fort, east: city,"),
    ],
    "a long step leaves time enough": ["caravan", jail(6)],
}


@pytest.mark.parametrize("name", LOSSES)
def test_a_loss_is_laid_to_its_cause(game, replay, name):
    written, (subject, *words) = LOSSES[name]
    pack = game(*written)
    [finding] = alarms(pack)
    assert (finding.code, finding.subjects[0]) == ("no-return", subject)
    assert [word for word in words if word not in finding.message] == []
    assert replay(pack, finding.play).result is None


@pytest.mark.parametrize("name", HARMLESS)
def test_its_harmless_twin_is_sound(game, name):
    assert is_sound(game(*HARMLESS[name]))


def test_what_the_second_character_cannot_make_good(game):
    """The first to be offered has the action that gives magic, and so wins whatever is spent."""
    folder = game("moor", MAGIC, CANDLE).folder
    for name, old, new in (("maren", "health", "magic"), ("edric", "magic", "health")):
        path = folder / f"characters/{name}.yaml"
        path.write_text(path.read_text("utf-8").replace(f"you.{old}: 1", f"you.{new}: 1"), "utf-8")
    [finding] = alarms(load(folder))
    assert "Light a candle" in finding.message


def test_a_price_that_the_way_there_leaves_too_little_for_is_no_mere_note(game):
    dear = ("cost: {lose_item: letter}", "cost: {lose_item: letter, pay: {energy: 6}}")
    found = {finding.subjects[0]: finding.message for finding in alarms(game("moor", dear))}
    assert found.keys() == {"q_letter", "tor.arrive"}
    assert "the most energy that any play held there was 5" in found["tor.arrive"]


TO_OFFER = "]\n            goto: inn.offer"
OFFER = """      offer:
        choices: [{text: Take it, do: [gain_item: rope], end: back}, {text: Refuse, end: back}]
  tor:
"""


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        (
            [("  tor:\n", OFFER), (", {gain_item: rope}]\n            end: back", TO_OFFER)],
            "Refuse",
        ),
        ([(LENT_ONCE, f"{LENT_ONCE} and chapter.number == 1")], "Winning 'one'"),
    ],
)
def test_plans_alone_find_it_as_they_must_in_a_long_campaign(game, monkeypatch, edits, words):
    monkeypatch.setattr(SecondOpinion, "no_returns", lambda *_: ())
    monkeypatch.setattr(SecondOpinion, "review", lambda _, fault: fault)
    [finding] = alarms(game("moor", *edits))
    assert words in finding.message
    assert "Lose Rope" in finding.message


RUIN = """  ruin:
    paragraphs:
      arrive:
        choices: [{text: Cross, if: bridge, end: back}, {text: Leave, end: back}]
  tor:
"""


def test_what_only_follows_from_a_chapter_never_won_is_not_listed(game):
    pack = game(
        "moor",
        ("cost: {lose_item: rope}", "cost: {lose_item: rope, pay: {reputation: 9}}"),
        ("name: Burnt Mill\n", "name: Burnt Mill\n        journal: ruin\n"),
        ("  tor:\n", RUIN),
    )
    found = {finding.subjects[0]: finding.message for finding in alarms(pack)}
    assert found.keys() == {"two", "q_bridge", "ford.arrive"}
    assert "scenarios after it is not listed" in found["two"]


def test_the_card_that_ends_most_plays_is_named(game):
    hurry = ("goal: Mend the bridge.", "goal: Mend it.\n    days: 1\n    time_up: [end: defeat]")
    dear = ("cost: {lose_item: rope}", "cost: {lose_item: rope, pay: {food: 6}}")
    found = {one.subjects[0]: one.message for one in alarms(game("moor", hurry, dear))}
    assert "ended by the `time_up` of Q bridge" in found["two"]


BLESSED = "- {text: Be blessed, do: [set blessed to true], end: back}"


def test_a_key_used_up_on_the_way_out_is_no_mere_note(game):
    """Each thing that the win needs can be had, but never both at once."""
    pack = game(
        "caravan",
        ("text: Domes.", "text: Domes.\n        do: [move: seal to none]"),
        ("- text: See the queen\n            if: favour >= 1\n            goto: queen", BLESSED),
        choice("Sell salt", "{text: Go home, if: blessed, goto: city.queen}"),
        ("state:\n", "state:\n  blessed: flag\n"),
    )
    assert ("no-play", "trip") in {(one.code, one.subjects[0]) for one in alarms(pack)}


def test_a_free_loop_beside_a_choice_that_pays_once(game):
    dig = choice("Buy a spade", "{text: Beg, do: [coins gains 1], goto: arrive}")
    [finding] = alarms(game("caravan", dig, ("start: 2, max: 12", "start: 2")))
    assert (finding.code, finding.subjects) == ("free-loop", ("town.arrive",))
