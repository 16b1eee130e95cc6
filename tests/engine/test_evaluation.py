import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tablewright.engine.game import RuleFault

MAP = """
terrain: {grass: {}, bog: {cost: 3}, rock: {blocks: true}}
maps:
  vale:
    shape: square
    legend: {".": grass, "~": bog, "#": rock}
    rows: ["..#.", ".~#.", "..#."]
    areas: {east: [D1:D3]}
    portals: {cave: {between: [A3, D3]}}
terms:
  best:
    takes: {quality: {type: number, about: beast}}
    is: max(beasts, quality(it))
"""


@pytest.fixture
def value(start):
    def of(text):
        steps = f"""
            - {{move: [cat, ox], to: you.field}}
            - let: {{value: {json.dumps(text)}}}
            - {{choose: pause, from: [1, 2]}}
        """
        return start(steps, MAP).state.stack[0].names["value"]

    return of


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7 / 2", 3),
        ("-7 / 2", -4),
        ("7 / 0 + 7 % 0", 0),
        ("2 + 3 * 4 - 1", 13),
        ("1000000000000 * 1000000000000", 10**12),
        ("1 < 2 < 2", False),
        ("not 1 > 2 and (false or true)", True),
        ("3 if 1 ≥ 2 else 4", 4),
        ("sum(beasts.power)", 6),
        ("beasts where power > 1", ("ox#1",)),
        ("count(players as p where any(beasts, owner == p))", 1),
        ("highest(every(beast), -power)", ("cat#1", "cat#2")),
        ("best(power * 2)", 10),
        ("top(you.field, 5)", ("ox#1", "cat#1")),
        ("previous(ox) is cat and not next(ox)", True),
        ("last(copies(cat)) == cat", True),
        ("(1 to 4) - [2] + 9", (1, 3, 4, 9)),
        ("first(grave).power + max(grave.power)", 0),
        ("players_from(last(players)).seat", (2, 1)),
        ("distance(vale.A1, vale.D3)", 5),
        ("neighbours(vale.B1).name", ("B2", "A1")),
        ("beyond(vale.A1, vale.A2).name", "A3"),
        ("beyond(vale.A1, vale.B2)", ""),
        ("reach(vale.A1, 3, there.cost, true).name", ("B1", "A2", "A3", "B3", "D3")),
        ("path(vale.B1, vale.B3, there.cost, there.terrain != bog).name", ("A1", "A2", "A3", "B3")),
        ("reach(vale.A1, 0, 0 if there == vale.A2 else there.cost, true).name", ("A2",)),
        ("reach(vale.A1, 1, there.cost + 1, true)", ()),
        ("path(vale.A1, vale.D1, 1, here != vale.A3)", ()),
        ("area('east') == vale.east", True),
        ("+".join(["1"] * 7000), 7000),
        ("(0 + -" * 24 + "1" + ")" * 24, 1),
        ("count([1] where 0 < " * 24 + "it" + ")" * 24, 1),
    ],
    ids=lambda part: str(part)[:40],
)
def test_an_expression_has_its_value(value, text, expected):
    assert value(text) == expected


def test_an_authors_text_never_becomes_code(value):
    text = "' + __import__('os').getcwd() + '\\"
    assert value(f'"{text}"') == text


def test_loops_within_loops_are_bounded(value):
    with pytest.raises(RuleFault, match="1,000,000 steps"):
        value("sum(1 to 9000, sum(1 to 9000, sum(1 to 9000)))")


def _joined(parts):
    (left, a), sign, (right, b) = parts
    results = {"+": a + b, "-": a - b, "*": a * b, "/": a // b if b else 0, "%": a % b if b else 0}
    return f"({left} {sign} {right})", results[sign]


sums = st.recursive(
    st.integers(-9, 9).map(lambda n: (str(n), n)),
    lambda inner: st.tuples(inner, st.sampled_from("+-*/%"), inner).map(_joined),
    max_leaves=10,
)


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(sums, min_size=10, max_size=20))
def test_arithmetic_agrees_with_pythons(value, cases):
    assert value(f"[{', '.join(text for text, _ in cases)}]") == tuple(n for _, n in cases)


def test_no_modifier_applies_to_none(start):
    more = "state: {chosen: {type: beast}}\n"
    more += "rules: {boost: {modify: '[ox, chosen]', gain: {power: 2}}}"
    game = start("- let: {powers: '[ox.power, chosen.power]'}\n- may: [{say: Done.}]", more)
    assert game.state.stack[0].names["powers"] == (7, 0)
