import json

import pytest

from tablewright.source import limits

SYSTEM = """
state:
  paid: {type: flag}
  coins: {type: number}
  tide: {type: choice, of: [low, high]}
  bell: {type: parts, parts: 3}
kinds:
  beast: {fields: {power: number}}
zones:
  pen: {holds: beast}
terms:
  a_beast: {pick: pen}
effects:
  feed: {takes: {who: beast, meals: {type: number, default: 1}}}
"""


@pytest.fixture
def findings(load):
    def of(steps):
        return load(f"{SYSTEM}scenarios:\n  main:\n    do:\n      - {steps}\n").findings

    return of


def condition(text):
    return f"{{if: {json.dumps(text)}, then: []}}"


@pytest.mark.parametrize(
    ("text", "marked", "hint"),
    [
        ("paid and coinz > 1", "coinz", "Did you mean 'coins'?"),
        ("tide == hihg", "hihg", "Did you mean 'high'?"),
        ("coins", "coins", "Compare it, as in `coins >= 1`."),
        ("bell >= 2", "bell", "Write `count(bell)` for how many there are."),
        ("4 in bell", "4", "Name one of those, or raise its `parts`."),
        ("coins = 1", "=", "To compare, write ==."),
        ("paid && paid", "&&", "Write `and`."),
        ("coins > 1.5", "1.5", "Numbers are whole, and names start with a letter."),
        ("(paid or paid", "d", "Add the missing `)`."),
        ("cuont(bell) > 1", "cuont", "Did you mean 'count'?"),
        ("any(pen where powr > 1)", "powr", "Did you mean 'power'?"),
        ("top(pen).powr > 1", "powr", "Did you mean 'power'?"),
        ("coins + paid > 1", "paid", "Put a number here."),
        ("9**9**9 > 1", "**", "There are no powers. Multiply instead."),
        ("you.__class__", "_", "A name belongs here."),
    ],
)
def test_a_faulty_expression_is_marked_with_a_hint(findings, text, marked, hint):
    (finding,) = findings(condition(text))
    line = finding.where.path.read_text().splitlines()[finding.where.line - 1]
    start = finding.where.column - 1
    assert (finding.code, finding.hint) == ("bad-expression", hint)
    assert line[start : start + finding.where.width] == marked


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("fed: a_beast", "There is no step or effect called 'fed'."),
        ("feed: {who: a_beast, meal: 2}", "'feed' takes no 'meal'."),
        ("feed: {meals: 2}", "'feed' needs who."),
        ("feed: you", "'you' is a player, not a beast."),
        ("gain: {paid: 1}", "'paid' is a yes or no, which `gain` cannot change."),
        ("set: {bell: 1}", "'bell' is a status with parts, which `set` cannot change."),
        ("mark: {bell: [1, 7]}", "There is no part 7: this status has parts 1 to 3."),
        ("set: {you.seat: 2}", "'you.seat' is not something that steps can change."),
        ("gain: coins", "'gain' needs names, each with a value."),
        ("{if: paid, than: []}", "'than' does not go with 'if'."),
        ("move: pen", "This 'move' step needs 'to'."),
        ("{move: pen, to: coins}", "'coins' is a number, not a zone or a space."),
        ("abort: fed", "There is no effect called 'fed'."),
        ("let: {you: 1}", "'you' already names something here."),
        ("end: won", "'end' cannot be 'won'."),
        (
            "{while: a_beast, do: []}",
            "'a_beast' asks a player to choose, and nobody can choose here.",
        ),
    ],
)
def test_a_faulty_step_gives_one_finding(findings, step, message):
    assert [finding.message for finding in findings(step)] == [message]


def test_no_word_is_reserved(load):
    names = ["class", "pass", "from", "lambda", "in", "is", "if", "not", "to", "count", "players"]
    state = ", ".join(f"{name}: {{type: flag}}" for name in names)
    pack = load(f"state: {{{state}}}\nterms: {{t: {{is: {' and '.join(names[:7] + names[8:])}}}}}")
    assert pack.findings == ()


def test_brackets_may_go_as_deep_as_the_limit_and_no_deeper(findings):
    def nested(depth):
        return condition("(" * depth + "paid" + ")" * depth)

    assert findings(nested(limits.EXPRESSION_DEPTH)) == ()
    assert [finding.code for finding in findings(nested(limits.EXPRESSION_DEPTH + 1))] == ["limit"]


@pytest.mark.parametrize("text", ["not " * 3000 + "paid", "1+" * 8001 + "1", "1000000000001 > 1"])
def test_past_a_limit_there_is_one_limit_error(findings, text):
    assert [finding.code for finding in findings(condition(text))] == ["limit"]


def test_terms_cannot_go_round_or_double_without_end(load):
    assert "itself" in load("terms: {a: {is: b}, b: {is: a}}").findings[0].message
    doubling = "".join(f"  t{n + 1}: {{is: t{n} + t{n}}}\n" for n in range(30))
    assert [f.code for f in load(f"terms:\n  t0: {{is: 1}}\n{doubling}").findings] == ["limit"]
