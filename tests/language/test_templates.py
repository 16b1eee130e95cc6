import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablewright.text.templates import TemplateError, compile_template, compile_value

VALUES = {
    "n": 2,
    "one": 1,
    "name": "Reed {{ n }}",
    "absent": None,
    "tags": ["wet", "old", "odd"],
    "table": {"0-2": "miss", "3+": "hit"},
}


def render(source):
    return compile_template(source, VALUES).render(VALUES)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("plain\n", "plain\n"),
        ("{{ name }}, {{n}}{{ absent }}", "Reed {{ n }}, 2"),
        ("{{ one | plural('card') }}, {{ n | plural('card') }}", "a card, 2 cards"),
        ("{{ one | plural('ally') }}, {{ n | plural('ally') }}", "an ally, 2 allies"),
        ("{{ one | plural('unit') }}, {{ n | plural('die', 'dice') }}", "a unit, 2 dice"),
        ("{{ ['b', 'c', 'a'] | sort | reverse | join }}", "cba"),
        ("{{ [one, n] | sum }} {{ [one, n] | max }} {{ -n | abs }}", "3 2 2"),
        ("{{ (n / 3) | round(2) }}", "0.67"),
        ("{{ tags }} / {{ tags | listed('or') }}", "wet, old, odd / wet, old or odd"),
        ("{% for k, v in table.items() %}{{ loop.index }}{{ v }}{% endfor %}", "1miss2hit"),
        ("{% for _ in range(n) %}<coin>{% endfor %}{{ '*' * n }}", "<coin><coin>**"),
        ("{% set m = n + 1 %}{{ m | signed }} {{ 4 / n }} {{ n / 0 }}", "+3 2 0"),
        ("{{ absent + 1 }}{{ absent.x }}{{ absent | upper }}{{ absent ~ '!' }}", "!"),
        ("{{ 'big' if absent > 1 else 'no' }} {{ absent | default('-') }}", "no -"),
        ("{{ absent is none }} {{ tags[-1] }} {{ tags[:2] }}", "yes odd wet, old"),
        ("{{ {'a': 'red'}['a'] }}{{ name.__class__ }}{{ tags.append }}", "red"),
    ],
)
def test_renders(source, expected):
    assert render(source) == expected


def test_tells_which_names_it_uses():
    assert compile_template("{% for t in tags %}{{ t ~ n }}{% endfor %}", VALUES).names == {
        "tags",
        "n",
    }


@pytest.mark.parametrize(
    ("source", "expected"),
    [("n > 1", True), ("{{ tags }}", VALUES["tags"]), ("absent.x", None), ("3", 3)],
)
def test_a_value_keeps_its_type(source, expected):
    assert compile_value(source, VALUES).evaluate(VALUES) == expected


def test_a_misspelt_name_is_caught_before_any_card_is_drawn():
    with pytest.raises(TemplateError, match="nothing called 'nmae'") as raised:
        compile_template("{{ nmae }}", VALUES)
    assert raised.value.hint == "Did you mean 'name'?"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{{ 9**9**9 }}", "cannot use"),
        ("{{ 'x' * 10000000000 }}", "too much work"),
        ("{{ tags * 10000000000 }}", "needs two numbers"),
        ("{{ '%9999999999d' % 1 }}", "needs two numbers"),
        ("{{ 9999999 * 9999999 }}", "limit"),
        ("{{ name.upper() }}", "cannot call"),
        ("{% include 'x' %}", "cannot use"),
        ("{{ name | attr('x') }}", "no filter"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "work"),
        ("{% set a = tags %}" + "{% set a = [a, a] %}" * 60 + "{{ a }}", "too much work"),
        ("{% for a in range(9999) %}" + "x" * 999 + "{% endfor %}", "characters"),
        ("{{ " + "(" * 3000 + "1" + ")" * 3000 + " }}", "nested"),
        ("{% if n %}", "cannot be read"),
        ("{{ name > 1 }}", "cannot be worked out"),
    ],
)
def test_refuses(source, cause):
    with pytest.raises(TemplateError, match=cause):
        render(source)


@given(st.lists(st.sampled_from([*VALUES, *"+-*/%~|.,()[]<", "if", "in", "0", "sum", "'a'"])))
def test_any_expression_gives_text_or_a_message(words):
    try:
        outcome = render("{{ " + " ".join(words) + " }}")
    except TemplateError as error:
        outcome = error.message
    assert isinstance(outcome, str)


def test_filling_in_names_does_not_import_jinja():
    script = (
        "import sys; from tablewright.text.templates import compile_template as c;"
        "print(c('{{ a }}!', ['a']).render({'a': 1}), 'jinja2' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1! False\n"
