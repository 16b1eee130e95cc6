"""What is nearly sure of a game's cards shows no fault, and clears none either."""

import json

import pytest

from tablewright.api import routing
from tablewright.prover.findings import check_story

RULES = """
kinds:
  spot:
    fields:
      arrival: {type: paragraph}
  token: {}
  errand:
    fields:
      done_when: {type: condition}
      late: {type: steps}
zones:
  laid: {holds: spot, in_play: true}
  pouch: {holds: token, in_play: true}
  errands: {holds: errand, in_play: true}
state:
  rung: {type: flag}
  lit: {type: flag}
  late: {type: flag}
cards:
  key: {kind: token}
  ring_it:
    kind: errand
    done_when: rung
    late:
      - drop: ring_it
      - set: {late: true}
maps:
  isle:
    shape: places
    places:
      mill: {kind: spot, arrival: s.mill, east: hall}
      ruin: {kind: spot, arrival: s.ruin, east: hall, replaces: mill}
      hall: {kind: spot, arrival: s.hall, west: mill}
scenarios:
  main:
    do:
      - wander
effects:
  give:
    takes: {card: token}
    do:
      - {move: card, to: pouch}
  drop:
    takes: {card: errand}
    do:
      - {move: card, to: none}
  swap_in:
    takes: {place: spot}
    do:
      - {move: place.replaces, to: none}
      - {move: place, to: laid}
  wander:
    do:
      - {move: every(spot) where not replaces, to: laid}
      - {move: every(errand), to: errands}
      - while: true
        do:
          - take_turn
  take_turn:
    checkpoint: true
    do:
      - {choose: place, from: laid}
      - read: place.arrival
      - {move: errands where done_when, to: none}
      - for_each: errand
        in: errands
        do:
          - may:
              - run: errand.late
"""
BACK, WIN = {"text": "Leave", "end": "back"}, {"text": "Win", "end": "victory"}
BURN = BACK | {"do": [{"set": {"lit": True}}, {"swap_in": "isle.ruin"}]}
ON = {"text": "On", "goto": "vault"}


@pytest.fixture
def game(load):
    def make(mill, hall, of_section=None):
        paragraphs = {"mill": {"choices": [BURN, *mill]}, "hall": {"choices": [BACK, *hall]}}
        paragraphs["ruin"] = {"do": [{"give": "key"}], "end": "back"}
        paragraphs["vault"] = {"end": "victory"}
        journal = {"journal": {"s": {"paragraphs": paragraphs, **(of_section or {})}}}
        pack = load(RULES, {"story.yaml": json.dumps(journal, indent=1)})
        assert not pack.blockers
        return pack

    return make


def ringing(*more):
    return BACK | {"if": "not late", "do": [{"set": {"rung": True}}, *more]}


@pytest.mark.parametrize(
    ("mill", "hall", "doubt"),
    [
        ([ON | {"if": "lit"}], [WIN], "you come to the arrival of Mill"),
        ([], [WIN, ringing(), ON | {"if": "rung and late"}], "the 'late' steps of Ring"),
        (
            [],
            [WIN, ringing({"give": "key"}), ON | {"if": "rung and key not in pouch"}],
            "though the story has seen to it otherwise",
        ),
    ],
)
def test_what_only_a_far_fetched_play_reaches_is_undecided(game, mill, hall, doubt):
    pack = game(mill, hall)
    findings = check_story(pack)
    assert {finding.code for finding in findings} == {"undecided"}
    assert findings[0].subjects == ("s.vault",)
    assert doubt in findings[0].message
    assert routing.route(pack, "vault") is None


def test_a_way_out_that_was_swapped_away_is_suspected(game):
    (finding,) = check_story(game([ON], []))
    assert (finding.code, *finding.subjects) == ("undecided", "s.mill")
    assert "lost for good" in finding.message


def test_a_doubt_that_is_allowed_is_not_told(game):
    allow = {"allow": {"undecided": "The rules bring the mill back."}}
    assert check_story(game([ON], [], allow)) == []


def test_a_route_keeps_to_what_is_likely(game):
    pack = game([ringing()], [WIN, ON | {"if": "lit and rung"}])
    assert check_story(pack) == []
    taken = [step[:2] for step in routing.route(pack, "vault").steps]
    assert taken[:2] == [("s.mill", 2), ("s.mill", 1)]
