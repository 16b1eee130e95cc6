import json
import multiprocessing
import random
import signal

import pytest

import tablewright
from tablewright import simulate
from tablewright.cli import main
from tablewright.playtest.simulation.estimates import average, rate

STORY = """
state: {lamp: {type: flag}}
encounters: {troll: {name: <b>Troll</b>}, wisp: {}}
journal:
  cave:
    paragraphs:
      mouth:
        choices:
          - {text: Fight, goto: bridge}
          - {text: Leave, end: neutral}
          - {text: Look, if: lamp, goto: hoard}
      bridge: {encounter: {card: troll, won: home, lost: grave}}
      hoard: {end: victory}
      home: {end: victory}
      grave: {end: defeat}
"""


def holds(estimate, truth):
    return estimate["low"] <= truth <= estimate["high"]


def test_an_overpowered_card_tops_the_report_and_an_unplayable_one_is_dead(high_card):
    more = "cards: {brick: {kind: runner, power: 3, cost: 1}, spare: {kind: runner, power: 3}}"
    report = simulate(high_card([3] * 5 + [12] + [3] * 6, more), 1200, jobs=1)
    verdicts = {card["id"]: card["verdict"] for card in report["cards"] if card["verdict"]}
    assert verdicts == {"c5": "strong", "brick": "dead"}
    assert report["cards"][0]["id"] == "c5"
    assert report["highlights"][0].startswith("C5 is strong")
    assert report["unused"]["cards_never_played"] == {"brick": "Brick"}


def test_a_card_in_play_for_everyone_is_played_unless_it_waits_to_be_taken(write_pack):
    pack = """
        kinds: {weather: {}, ware: {}}
        cards: {fog: {kind: weather}, salt: {kind: ware}, silk: {kind: ware}}
        zones:
          table: {in_play: true}
          stall: {for_each: player, in_play: true}
        scenarios:
          fair:
            do:
              - {move: [fog, salt, silk], to: table}
              - {move: salt, to: you.stall}
    """
    report = simulate(write_pack(pack), 2, jobs=1)
    assert report["unused"]["cards_never_played"] == {"silk": "Silk"}


@pytest.mark.parametrize("games", [1, 10, 60, 600])
def test_equal_cards_and_seats_give_no_finding(high_card, games):
    folder = high_card()
    assert [simulate(folder, games, seed=seed, jobs=1)["highlights"] for seed in range(3)] == [
        []
    ] * 3


def test_the_report_depends_on_the_seed_and_not_on_the_workers(high_card):
    folder = high_card(range(12))
    one, three, other = (
        simulate(folder, 90, seed=seed, jobs=jobs, bots=["greedy", "random"]) | {"seconds": 0}
        for seed, jobs in ((1, 1), (1, 3), (2, 1))
    )
    assert one == three
    assert one["cards"] != other["cards"]
    assert (one["games"], one["finished"], one["decisions"]) == (90, 90, 360)


def test_a_change_is_compared_on_the_same_seeds(high_card):
    folder = high_card()
    same = simulate(folder, 100, changes={"cards.c0.power": 3}, jobs=1)
    gaps = [change["difference"]["value"] for change in same["comparison"]["changes"]]
    assert (set(gaps), same["highlights"]) == ({0}, [])
    changed = simulate(folder, 500, changes={"cards.c0.power": 20}, jobs=1)
    clear = [change["name"] for change in changed["comparison"]["changes"] if change["is_clear"]]
    assert clear == ["Past ten", "C0's holder wins"]
    other = high_card([20] + [3] * 11, name="other")
    against = simulate(other, 500, against=folder, jobs=1)
    assert against["highlights"] == changed["highlights"]


def test_a_change_reaches_defaults_and_steps_and_spares_the_files(high_card):
    folder = high_card()
    before = {path: path.read_bytes() for path in folder.iterdir()}
    changes = {"scenarios.duel.do.4.repeat": 1, "cards.c1.cost": 1}
    report = simulate(folder, 40, changes=changes, jobs=1)
    assert report["length"]["average"]["value"] == 2
    assert report["unused"]["cards_never_played"] == {"c1": "C1"}
    assert before == {path: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--set", "cards.c0.powr=1"], "'powr' does not belong"),
        (["--set", "cards.c0.power=lots"], "number"),
        (["--set", "cards.cc0.power=1"], "Did you mean 'c0'?"),
        (["--set", "cards.c0"], "has no value"),
        (["--set", "power=1"], "does not name a value"),
        (["--set", "scenarios.duel.do.9.repeat=1"], "from 1 to 5"),
        (["--bot", "gredy"], "Did you mean 'greedy'?"),
        (["--games", "0"], "1 or more"),
        (["--players", "3"], "cannot be played by 3"),
        (["--encounter", "c0"], "no encounter"),
    ],
)
def test_a_wrong_call_says_why(high_card, capsys, arguments, says):
    assert main(["simulate", str(high_card()), *arguments]) == 2
    assert says in capsys.readouterr().err


def test_a_story_has_endings_coverage_and_encounters(write_pack, tmp_path):
    report = simulate(write_pack(STORY), 400, tmp_path / "out", jobs=1)
    endings = {row["name"]: row["estimate"] for row in report["endings"]}
    assert holds(endings["Neutral at cave.mouth"], 0.5)
    assert holds(endings["Victory at cave.home"], 0.25)
    [troll] = report["encounters"]
    assert (troll["id"], troll["party"], holds(troll["won"], 0.5)) == ("troll", 1, True)
    assert [*report["unused"]["paragraphs"], *report["unused"]["encounters"]] == [
        "cave.hoard",
        "wisp",
    ]
    page = (tmp_path / "out/simulation.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Troll" in page
    assert not any(link in page for link in ("<b>Troll", "src=", "href=", "url("))


def test_an_encounter_is_played_alone_by_a_party_that_has_been_set_up():
    pack = tablewright.load("long-ebb")
    card = next(c.id for c in pack.cards.values() if c.kind.id == "combat")
    report = simulate(pack, 10, encounter=card, players=2, jobs=1)
    [row] = report["encounters"]
    assert (row["id"], row["party"], row["won"]["of"], report["finished"]) == (card, 2, 10, 10)
    assert report["seats"][0]["estimate"] == row["won"]


def test_a_game_that_faults_is_counted_and_saved_just_before(high_card, tmp_path, capsys):
    trap = "rules: {trap: {when: discard_card, if: card is c3, do: [{move: card, to: card.space}]}}"
    folder = high_card(more=trap)
    assert main(["simulate", str(folder), "--games", "40", "--format", "json"]) == 1
    report = json.loads(capsys.readouterr().out)
    [trouble] = report["unfinished"]
    assert (trouble["file"], trouble["code"]) == ("more.yaml", "rule-fault")
    assert 0 < trouble["games"] == report["games"] - report["finished"] < 40
    game = tablewright.Game.load(tablewright.load(folder), folder / "build" / trouble["save"])
    with pytest.raises(tablewright.InputError, match="selection is empty"):
        game.choose(trouble["option"] - 1)


def test_a_game_that_never_ends_is_counted_and_saved(write_pack, tmp_path):
    folder = write_pack("journal: {a: {paragraphs: {b: {choices: [{text: On, goto: b}]}}}}")
    report = simulate(folder, 3, tmp_path / "out", max_choices=50, jobs=1)
    [trouble] = report["unfinished"]
    assert (report["finished"], report["decisions"], trouble["games"]) == (0, 150, 3)
    saved = tablewright.Game.load(tablewright.load(folder), tmp_path / "out" / trouble["save"])
    assert saved.options() == ["On"]


def test_an_interruption_reports_what_is_done(high_card):
    def interrupt(done, _total):
        if done > 5:
            raise KeyboardInterrupt

    # Workers must stop even if they inherit a handler for the signal to end, as the studio's do.
    usual = signal.signal(signal.SIGTERM, lambda *_: None)
    try:
        report = simulate(high_card(), 10**7, progress=interrupt, jobs=2)
    finally:
        signal.signal(signal.SIGTERM, usual)
    assert multiprocessing.active_children() == []
    assert report["interrupted"]
    assert 5 < report["games"] == report["seats"][0]["estimate"]["of"] < 10**5


def test_intervals_hold_the_truth_nineteen_times_in_twenty():
    luck, rates, means = random.Random(1), 0, 0
    for _ in range(2000):
        rolls = [luck.randint(1, 6) for _ in range(12)]
        rates += holds(rate(rolls.count(6), 12), 1 / 6)
        means += holds(average(sum(rolls), sum(roll**2 for roll in rolls), 12), 3.5)
    assert 0.93 < rates / 2000 < 0.98
    assert 0.93 < means / 2000 < 0.97
