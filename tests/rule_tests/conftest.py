from textwrap import dedent, indent

import pytest

from tablewright.pack.loader import load_pack

GAME = """
extends: [common]
kinds:
  player:
    fields:
      gold: {type: number, start: 1}
  beast:
    fields:
      wounds: {type: number, start: 0}
zones:
  field: {holds: beast, in_play: true}
cards:
  wolf: {kind: beast, count: 2}
  bear: {kind: beast}
  red-fox: {kind: beast}
effects:
  turn:
    override: true
    do:
      - offer: main
        pass: End the turn
rules:
  summon:
    action: main
    with: {beast: you.hand}
    cost: {you.gold: 1}
    text: "Summon {{ beast }}"
    do:
      - move: beast
        to: field
  resign:
    action: main
    text: Give up
    do:
      - win: others
scenarios:
  duel:
    players: 2-3
    do:
      - take_turns
  tale: {start: ferry}
journal:
  ferry:
    paragraphs:
      landing:
        text: A boat waits.
        choices:
          - {text: Pay the fare, cost: {you.gold: 1}, goto: far_bank}
          - {id: swim, text: Swim for it, end: defeat}
          - {id: wait, text: Wait, goto: landing}
      far_bank: {text: Dry land., end: victory}
"""


@pytest.fixture
def game_with(write_pack):
    """The folder of a small game. `body` is its one test, `it`, and starts on line 3."""

    def write(body, others="", files=None):
        tests = "tests:\n  it:\n" + indent(dedent(body).strip("\n"), "    ") + "\n"
        tests += indent(dedent(others), "  ")
        rules = "# Rules\n- `turn.summon` Summoning costs 1 gold.\n"
        return write_pack(GAME, {"tests.yaml": tests, "RULES.md": rules, **(files or {})})

    return write


@pytest.fixture
def load_test(game_with):
    return lambda *arguments, **options: load_pack(game_with(*arguments, **options))
