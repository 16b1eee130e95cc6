"""A sentence and its keys give the same program, however like keywords its names are."""

import dataclasses
import json
import random

import jsonschema
import yaml

from tablewright.api.story_rules import Setting, with_keys
from tablewright.lowering.steps import lower_steps
from tablewright.pack.editor_schema import editor_schema
from tablewright.pack.faces import wording_of
from tablewright.program.tree import Expression
from tablewright.source.findings import Location

GAME = """
extends: [common]
state: {to: number, by: number, gains: number, into: number, as: number, title: text}
zones: {under: {}, from: {}}
effects:
  hit(amount, to is player = you, by = 1) gives number: return amount
  place(words is text, in = 1): []
"""
NUMBERS = (
    *("2", "-1", "to", "by", "gains", "into", "as", "max(to, by)", "count(1 to to)"),
    *("to + 1", "1 + by", "(as + 1) * 2", "1 if to in 1 to 2 else 3", "[1, 2][1]"),
    "sum(players as by, by.seat)",
)
PLAYERS = ("you", "next_player", "players[to]", "you if by > 1 else next_player")
CARDS = ("this", "top(under)", "you.hand where to in 1 to 2", "from as to where to != this")
ZONES = ("under", "from", "you.deck", "top(from).zone")
TEXTS = ("Death by water", "Who gains, if known as Bob?", "a = b (or c", "It's up to you")


def both_forms(rng):
    n, m = rng.choices(NUMBERS, k=2)
    player, cards, zone, text = (rng.choice(each) for each in (PLAYERS, CARDS, ZONES, TEXTS))
    name = rng.choice(NUMBERS[2:7])
    return rng.choice(
        [
            (f"set {name} to {n}", {"set": {name: n}}),
            (f"{name} gains {n}", {"gain": {name: n}}),
            (f"{name} loses {n}", {"lose": {name: n}}),
            (f'set title to "{text}"', {"set": {"title": text}}),
            (f'place "{text}" by {player}', {"place": text, "by": player}),
            (f'place("{text}", in = {n})', {"place": {"words": text, "in": n}}),
            (f"draw({n}) by {player}", {"draw": n, "by": player}),
            (f"hit({n}, {player}) as k", {"hit": {"amount": n, "to": player}, "as": "k"}),
            (f"hit({n}, by = {m})", {"hit": {"amount": n, "by": m}}),
            (f"move ({cards}) to {zone}", {"move": cards, "to": zone}),
            (f"shuffle {cards} into {zone}", {"shuffle": cards, "into": zone}),
            (f"choose k from {cards} by {player}", {"choose": "k", "from": cards, "by": player}),
            (f"destroy {cards}", {"destroy": cards}),
        ]
    )


def meaning(part):
    """Without its positions, its spelling or what is worded later."""
    if isinstance(part, Expression):
        return meaning(part.node)
    if dataclasses.is_dataclass(part):
        names = (field.name for field in dataclasses.fields(part))
        return [type(part), *(meaning(getattr(part, name)) for name in names if name != "source")]
    if isinstance(part, dict | list | tuple) and not isinstance(part, Location):
        return [*map(meaning, part.items() if isinstance(part, dict) else part)]
    return part if isinstance(part, str | int | frozenset) else None


def test_a_sentence_is_its_keys(load):
    rng = random.Random(1)
    pairs = [both_forms(rng) for _ in range(200)]
    lines = (
        f"  short_{number}: {json.dumps(short)}\n  long_{number}: [{json.dumps(long)}]\n"
        for number, (short, long) in enumerate(pairs)
    )
    pack = load(GAME + "".join(lines))
    assert pack.findings == ()
    for number, pair in enumerate(pairs):
        short, long = (pack.rules.effects[f"{form}_{number}"].do for form in ("short", "long"))
        assert meaning(lower_steps(pack, short)) == meaning(lower_steps(pack, long)), pair
        assert wording_of(pack).steps(short) == wording_of(pack).steps(long), pair


def test_an_editor_takes_a_sentence_with_keys_under_it(load):
    steps = "  busy:\n    - by gains 1:\n      if: to > 1\n    - hit(1, you):\n      says: Hit\n"
    pack = load(GAME + steps)
    assert pack.findings == ()
    jsonschema.validate(yaml.safe_load(GAME + steps), editor_schema(pack))


def test_the_studio_gives_a_sentence_its_keys_only_if_they_mean_the_same(load):
    pack, quoted = load(GAME), 'set title to "Dawn"'
    assert with_keys(pack, "into gains 2", Setting()) == "gain: {into: 2}"
    assert with_keys(pack, quoted, Setting()) == quoted
