"""A dungeon with rules of its own, which is small enough to have every state visited."""

import pytest

from tablewright.api.checking import check_without_fitting, count_played
from tablewright.lowering import program_of
from tablewright.search.survey import survey

DUNGEON = """
    terrain:
      floor: {}
      rock: {blocks: true}
    maps:
      crypt:
        shape: square
        legend: {".": floor, "#": rock}
        rows: |
          ...#..
          ...#..
        starts: [A1]
        portals:
          gate: {between: [C1, E1], if: key}
    state:
      here: {type: space}
      key: {type: flag}
      taken: {type: flag}
      torch: {type: number, start: TORCH}
    rules:
      walk:
        action: turn
        with: {to: neighbours(here) + portal_exits(here)}
        do:
          - set: {here: to}
          - lose: {torch: 1}
          - if: here == crypt.KEY and not taken
            then: [{read: tale.key}]
          - if: here == crypt.B2
            then: [{read: tale.well}]
          - if: here == crypt.F2
            then: [{read: tale.out}]
          - if: torch == 0
            then: [{end: defeat}]
    scenarios:
      delve:
        players: 1
        map: crypt
        do:
          - set: {here: crypt.A1}
          - while: true
            do: [{offer: turn}]
    journal:
      tale:
        paragraphs:
          key: {text: A key., do: [{set: {key: true, taken: true}}], end: back}
          well:
            text: A well.
            choices:
              - {text: Drop the key in, if: key, do: [{set: {key: DROPPED}}], end: back}
              - {text: Walk on, end: back}
          out: {text: Daylight., end: victory}
"""


@pytest.fixture
def dungeon(load):
    def make(key="A2", torch=12, dropped="true"):
        text = DUNGEON.replace("KEY", key).replace("TORCH", str(torch))
        return load(text.replace("DROPPED", dropped))

    return make


def found(pack):
    return {(f.code, f.subjects[0]): f for f in check_without_fitting(pack)}


@pytest.mark.parametrize("torch", [12, 7])
def test_a_deadline_that_can_be_met_is_sound(dungeon, torch):
    pack = dungeon(torch=torch)
    assert found(pack) == {}
    played = count_played(pack)
    assert played["states"] > 20
    assert played["portals"] == {"played": 1, "of": 1}


def test_a_deadline_that_cannot_be_met(dungeon):
    findings = found(dungeon(torch=6))
    assert {("unreachable-paragraph", "tale.out"), ("no-play", "delve")} <= findings.keys()


def test_a_key_behind_its_own_portal(dungeon):
    assert "Key" in found(dungeon(key="E2"))["closed-portal", "crypt.gate"].message


def test_a_key_thrown_away_is_a_point_of_no_return_though_the_torch_ends_the_game(dungeon, replay):
    pack = dungeon(dropped="false")
    [finding] = found(pack).values()
    assert (finding.code, finding.severity) == ("no-return", "error")
    assert "Drop the key in" in finding.message
    assert "Key" in finding.message.partition("That needs")[2]
    assert replay(pack, finding.play).result is None


@pytest.mark.parametrize("dropped", ["true", "false"])
def test_planning_alone_agrees(dungeon, dropped):
    program = program_of(dungeon(torch=40, dropped=dropped))
    planned = survey(program, enumerates=False)
    assert planned.unplayed == []
    assert bool(planned.no_returns) == (dropped == "false")
