"""Hints that know the game. Each is applied, and what comes of it is checked and played."""

import re
import shutil

import pytest

import tablewright
from tablewright.api.testing import run_tests
from tablewright.pack.bundled import bundled_packs
from tablewright.source.files import data_folder
from tablewright.source.spelling import closest

# Two characters have 2 food each. Only the second, who does not lead, has any caution.
CAMPAIGN = """
state:
  grafts: {type: parts, parts: 3, name: Living Grafts, start: [2], allow: {unused-state: x}}
  sworn: {type: flag, name: The Reeve's Man, allow: {unused-state: x}}
cards:
  knife: {kind: item, name: Salt and Iron, reserved: true}
  true_name: {kind: secret, name: The Burner's Name, number: 2}
  windfall: {override: true, effect: [EVENT]}
journal:
  quay:
    paragraphs:
      arrive:
        add:
          choices:
            - text: Try
              end: back
              CHOICE
tests:
  outcome:
    players: 2
    start:
      - take_character: maren
        by: players[1]
      - take_character: edric
        by: players[2]
      - set: {"players[1].tray": rust_tray, "players[2].tray": slate_tray}
      - set: {party: players, chapter: the_dark_stone}
      - set: {players.food: 2, players.terror: 0, players.experience: 0, players.caution: 0}
      - set: {"players[2].caution": 1}
      - run: windfall.effect
      - read: quay.arrive
    then: THEN
"""


@pytest.fixture
def campaign(tmp_path):
    folder = shutil.copytree(data_folder("templates") / "starters/tainted-grail", tmp_path / "pack")
    (folder / "tests.yaml").unlink()
    (folder / "pack.yaml").write_text("format: 1\ntitle: T\nextends: [tainted-grail]")

    def load(key, written, then="[can_take: Try]"):
        parts = {"EVENT": "", "CHOICE": "", "THEN": then, key: written}
        text = re.sub("EVENT|CHOICE|THEN", lambda mark: parts[mark[0]], CAMPAIGN)
        (folder / "z.yaml").write_text(text)
        return tablewright.load(folder)

    return load


def offer(pack):
    (finding,) = pack.findings
    return (
        re.search(r"`(.*?)`|Did you mean '(.*?)'", finding.hint).group(0).split("mean ")[-1][1:-1]
    )


def taking(*expected):
    return f"[take: Try, expect: [{', '.join(repr(one) for one in expected)}]]"


BOTH_AFRAID = "[expect: 'every_member(terror == 1)']"


# The slip is between « and », and the first thing that its hint offers is put there.
@pytest.mark.parametrize(
    ("key", "written", "then"),
    [
        ("CHOICE", "if: «caution >= 1»", "[can_take: Try]"),
        ("CHOICE", "if: not «caution >= 1»", "[cannot_take: Try]"),
        ("CHOICE", "if: not «grafts 2»", "[cannot_take: Try]"),
        ("CHOICE", "if: «chapter == 1»", "[can_take: Try]"),
        ("CHOICE", "if: «chapter >= 2»", "[cannot_take: Try]"),
        ("CHOICE", "if: not has(«true name»)", "[can_take: Try]"),
        ("CHOICE", "if: has(«The Burner's Name»)", "[cannot_take: Try]"),
        ("CHOICE", 'if: has(«"Salt and Iron"») or sworn', "[cannot_take: Try]"),
        ("CHOICE", "if: not «Reeve's Man»", "[can_take: Try]"),
        ("CHOICE", "if: «xp < 1»", "[can_take: Try]"),
        ("CHOICE", "cost: {«food: 4»}", taking("total(food) == 0")),
        ("CHOICE", "cost: {«rations: 5»}", "[cannot_take: Try]"),
        ("CHOICE", "do: [«set: sworn»]", taking("sworn")),
        ("CHOICE", "do: [gain: {«xp»: 1}]", taking("every_member(experience == 1)")),
        ("CHOICE", "do: [gain: {everyone.«xp»: 1}]", taking("every_member(experience == 1)")),
        ("CHOICE", "do: [gain: {each_member.food: «caution»}]", taking("worst(food) == 3")),
        (
            "CHOICE",
            "do: [gain_item: «Salt and Iron»]",
            "[take: Try, pick: 'players[1]', expect: has(knife)]",
        ),
        ("CHOICE", "do: [«gain: true_name»]", taking("has(true_name)")),
        (
            "CHOICE",
            "do: [«gain: {knife: 1}»]",
            "[take: Try, pick: 'players[1]', expect: has(knife)]",
        ),
        ("EVENT", "gain: {«terror»: 1}", BOTH_AFRAID),
        ("EVENT", "gain: {«fear»: 1}", BOTH_AFRAID),
    ],
)
def test_a_hint_when_applied_checks_and_plays_as_meant(campaign, key, written, then):
    slip = re.search("«(.*)»", written)
    mended = written.replace(slip[0], offer(campaign(key, written.replace(slip[0], slip[1]))))
    pack = campaign(key, mended, then)
    assert pack.findings == ()
    assert [outcome.passed for outcome in run_tests(pack)] == [True], mended


def test_the_first_drafts_other_slips_are_each_given_their_word(load):
    pack = load("""
        extends: [tainted-grail]
        state: {alms: {type: status}}
        cards:
          knife: {kind: item, price: 2, abilities: [{when: combat_begins, do: [add_markers: 1]}]}
          charm:
            kind: item
            name: Lucky Charm
            abilities: [{when: you_eat, do: [lose 1 marker, gain 2 food, gain: {terror: 1}]}]
        decks: {shop: {cards: [Lucky Charm]}}
        encounters:
          wolf: {kind: happening, reward: [receive: {gold: 1}]}
    """)
    assert "Write `gain: {you.food: 2}`." in [finding.hint for finding in pack.findings]
    assert sorted(finding.hint.split(".")[0] for finding in pack.findings) == [
        "An item has no price of its own",
        "Did you mean 'charm'?",
        "Did you mean 'combat_starts'?",
        "Did you mean 'flag'?",
        "Did you mean 'wealth'?",
        "Did you mean 'won'?",
        "Say whose: `you",
        "Write `gain: {you",
        "Write `remove_markers: 1`",
    ]


def test_a_pack_teaches_its_own_words_and_only_where_they_fit(load):
    body = """
        slips: {cost: {written_as: [price]}}
        kinds: {item: {fields: {cost: number}}}
        cards: {axe: {kind: item, price: 1}, map: {price: 1}}
    """
    hints = {finding.subjects[0]: finding.hint for finding in load(body).findings}
    assert hints["axe"] == "Did you mean 'cost'?"
    assert "cost" not in hints["map"]
    assert closest("price", ["cost"]) is None


def test_setting_up_for_several_players_is_offered_all_of_them(load):
    (finding,) = load("""
        kinds: {player: {fields: {coins: {type: number, start: 0}}}}
        scenarios: {duel: {players: 2, do: [gain: {coins: 3}]}}
    """).findings
    assert finding.hint == "Say whose: `players.coins`."


def test_a_games_own_step_is_offered_before_the_bare_field(load):
    (finding,) = load("""
        extends: [epic-card-game]
        cards: {balm: {kind: event, alignment: sun, cost: 0, effect: [gain: {life: 3}]}}
    """).findings
    assert finding.hint == "Write `gain_health: 3` as the step."


@pytest.mark.parametrize(
    ("written", "known", "meant"),
    [
        ("key_2", ["key_1"], None),
        ("unlocked", ["locked"], None),
        ("paid", ["not_paid"], None),
        ("kye_2", ["key_1", "key_2"], "key_2"),
        ("1033", ["103"], "103"),
    ],
)
def test_a_name_is_not_taken_for_its_opposite_or_its_neighbour(written, known, meant):
    assert closest(written, known) == meant


@pytest.mark.parametrize(
    "name", [n for n, p in bundled_packs().items() if (p / "slips.yaml").exists()]
)
def test_each_of_a_systems_slips_leads_to_a_word_of_the_game(name):
    folder, pack = bundled_packs()[name], tablewright.load(name)
    files = [*folder.glob("*.yaml"), *data_folder("schema").glob("*.json")]
    text = " ".join(path.read_text(encoding="utf-8") for path in files if path.stem != "slips")
    words = {*re.findall(r"\w+", text), *pack.rules.effects}
    kinds = pack.rules.kinds
    for id_, slip in pack.definitions["slips"].items():
        assert id_ in words or "hint" in slip
        for kind, _, field in (place.partition(".") for place in slip.get("whose_in", ())):
            assert id_ in pack.rules.terms
            assert kinds[kind].find(field) if field else kind in ("journal", "scenarios")


@pytest.mark.parametrize(
    ("step", "hint"),
    [
        ("win_by_holding: {ground: ford.A1:B2}", "as `my_area: A1:B2`, and write `ford.my_area`"),
        ("send_enemies: {units: {troll: 2}, at: ford.A1}", "List each copy: `[troll, troll]`."),
        ('start_party_at: {ground: ford.A1, side: "players[0]"}', "For the first, write [1]."),
    ],
)
def test_a_scenarios_slips_are_each_given_their_fix(load, step, hint):
    pack = load(f"""
        extends: [tiny-epic-tactics]
        maps:
          ford: {{shape: square, legend: {{.: grass}}, rows: "..\\n.."}}
        cards:
          troll: {{kind: unit, max_health: 8, movement: 2, melee: {{damage: 3, dice: 1}}}}
        scenarios:
          raid: {{players: 2, map: ford, do: [{step}]}}
    """)
    (finding,) = pack.findings
    assert hint in finding.hint
