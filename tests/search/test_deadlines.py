"""However a game keeps its time, dawdling is no fault and a key thrown away is one."""

import pytest

from tablewright.api.checking import check_without_fitting

LANE = """
terrain: {road: {}}
maps:
  lane: {shape: square, legend: {".": road}, rows: "....", starts: [A1]}
state:
  here: {type: space}
  hour: {type: number, max: 20}
  key: {type: flag, start: true}
kinds:
  player: {fields: {purse: {type: number, start: 3}}}
  candle: {}
zones: {shelf: {holds: candle}}
cards: {stub: {kind: candle, count: LAST}}
rules:
  walk: {action: go, with: {to: neighbours(here)}, do: [set: {here: to}]}
  knock: {action: go, if: here == lane.A1, do: [read: tale.well]}
  enter: {action: go, if: here == lane.D1, do: [read: tale.door]}
scenarios:
  errand: {players: 1, map: lane, do: [set: {here: lane.A1}, CLOCK]}
journal:
  tale:
    paragraphs:
      well: {choices: [WELL{text: Leave, end: back}]}
      door: {choices: [{text: Unlock, if: key, DOORend: victory}, {text: Leave, end: back}]}
"""
LATE = "{if: hour >= LAST, then: [end: defeat]}"
CLOCKS = {
    "counted and then tested": f"{{while: true, do: [offer: go, gain: {{hour: 1}}, {LATE}]}}",
    "tested a choice later": f"{{while: true, do: [gain: {{hour: 1}}, offer: go, {LATE}]}}",
    "tested by the loop": "{while: hour < LAST, do: [gain: {hour: 1}, offer: go]}, end: defeat",
    "so many turns": "{repeat: LAST, do: [offer: go]}, end: defeat",
    "a turn for each": "{for_each: n, in: 1 to LAST, do: [offer: go]}, end: defeat",
    "a pile that runs out": "{move: every(candle), to: shelf}, "
    "{while: any(shelf), do: [{move: top(shelf), to: none}, offer: go]}, end: defeat",
}
ALMS = "{text: Give alms, cost: {you.purse: 1}, end: back}, "


@pytest.fixture
def alarms(load):
    def find(clock, well="", door="", last=8, more=""):
        text = LANE.replace("CLOCK", CLOCKS[clock]).replace("LAST", str(last))
        pack = load(text.replace("WELL", well).replace("DOOR", door) + more)
        codes = ("unused-state", "constant-state", "never-given")
        return [f for f in check_without_fitting(pack) if f.code not in codes]

    return find


@pytest.mark.parametrize("clock", CLOCKS)
def test_dawdling_is_no_fault(alarms, clock):
    assert alarms(clock, ALMS) == []


@pytest.mark.parametrize("clock", CLOCKS)
def test_a_key_thrown_away_is_one(alarms, clock):
    [finding] = alarms(clock, "{text: Drop it, if: key, do: [set: {key: false}], end: back}, ")
    assert finding.code in ("no-return", "soft-lock")
    assert finding.subjects[0] == "tale.well"


@pytest.mark.parametrize("clock", list(CLOCKS)[:-1])
def test_too_little_time_is_told_as_that(alarms, clock):
    [unwon] = [f for f in alarms(clock, last=3) if f.subjects == ("errand",)]
    assert "Time runs out first" in unwon.message


def test_ways_that_meet_on_the_road_to_defeat_do_not_go_round(alarms):
    more = """
      fall: {choices: [{text: Shout, goto: drown}, {text: Pray, goto: drown}]}
      drown: {choices: [{text: Sink, end: defeat}, {text: Swim, end: defeat}]}
"""
    assert alarms("counted and then tested", "{text: Jump, goto: fall}, ", more=more) == []


def test_a_price_is_told_with_the_most_that_was_held_there(alarms):
    toll = """
      toll: {choices: [{text: Pay, cost: {you.purse: 2}, end: back}, {text: Go, end: back}]}
"""
    findings = alarms(
        "so many turns", "{text: Bet, do: [set: {you.purse: 1}], goto: toll}, ", more=toll
    )
    [finding] = findings
    assert "the most purse that any play held there was 1" in finding.message
