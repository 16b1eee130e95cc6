import io
from typing import NamedTuple

import pytest

from tablewright.cli import main

STORY = """
state:
  coins: {type: number, start: 1, max: 5}
  key: {type: flag}
  bell: {type: parts, parts: 3}
encounters:
  wolf: {name: Wolf}
journal:
  inn:
    title: The Inn
    paragraphs:
      door:
        text: The door is **shut**.
        choices:
          - text: Pay the porter
            cost: {coins: 2}
            goto: hall
          - text: Dig in the yard
            do:
              - gain: {coins: 1}
            goto: yard
          - text: Save the cat
            goto: attic
      yard:
        text: Mud.
        roll: {die: 6, bands: {1-5: door, 6: lane}}
      lane:
        text: Something growls.
        encounter: {card: wolf, won: hall, lost: cellar}
      cellar:
        text: Dark.
        choices:
          - {text: Unlock the hatch, if: key, goto: hall}
      hall:
        text: Warm at last.
        end: victory
"""

DUEL = """
extends: [common]
kinds:
  player:
    fields:
      score: {type: number, start: 0}
  beast:
    fields:
      power: number
zones:
  field: {for_each: player, holds: beast, in_play: true}
  pile: {holds: beast, seen_by: nobody}
cards:
  asp: {kind: beast, name: Asp, power: 1, text: It bites.}
  bat: {kind: beast, name: Bat, power: 2}
  cod: {kind: beast, name: Cod, power: 3}
  doe: {kind: beast, name: Doe, power: 4}
  elk: {kind: beast, name: Elk, power: 5, count: 2}
effects:
  take:
    takes: {card: beast}
    do:
      - move: card
        to: you.hand
      - say: "{{ you }} takes {{ card }}."
  turn:
    override: true
    do:
      - if: not any(you.hand)
        then:
          - win: first(highest(players, score))
      - choose: card
        from: you.hand
        ask: Play which?
        optional: true
      - if: card
        then:
          - move: card
            to: you.field
          - say: "{{ you }} plays {{ card }}."
          - gain: {you.score: 1}
scenarios:
  main:
    players: 2
    do:
      - move: elk
        to: pile
      - take: "[asp, bat]"
      - take: "[cod, doe]"
        by: last(players)
      - take_turns
"""


class Result(NamedTuple):
    status: int
    out: str
    err: str


class Typing(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def story(write_pack):
    return write_pack(STORY, name="story")


@pytest.fixture
def duel(write_pack):
    return write_pack(DUEL, name="duel")


@pytest.fixture
def edit():
    def edited(folder, old, new):
        file = folder / "pack.yaml"
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))

    return edited


@pytest.fixture
def play(capsys, monkeypatch, tmp_path):
    """Run `play` on lines that are piped in or, with `typed`, that a person types."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TABLEWRIGHT_DEBUG", raising=False)

    def played(pack, lines, *options, typed=False):
        monkeypatch.setattr("sys.stdin", (Typing if typed else io.StringIO)(lines))
        return Result(main(["play", str(pack), *map(str, options)]), *capsys.readouterr())

    return played
