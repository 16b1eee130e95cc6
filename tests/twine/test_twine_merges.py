"""`Object.assign` and `{...$pc}` are followed field by field, or else cost what they change."""

import pytest

ASKING = ":: Go\n<<if {}>>[[Yes]]<<else>>[[No]]<</if>>\n:: Yes\n:: No\n"
FILLING = """
:: StoryInit
<<set $pc to {hp: 1, mp: 1, bag: {gold: 1}}>>
:: PassageHeader
<<set $pc to Object.assign({hp: 5, mp: 5, luck: 5}, $pc ?? {})>>
<<set $pc.bag to {gold: 5, gems: 5, ...$pc.bag}>>
"""


@pytest.mark.parametrize(
    ("before", "test"),
    [
        ("", "$pc.hp is 1 and $pc.luck is 5 and $pc.bag.gold is 1 and $pc.bag.gems is 5"),
        ("<<set $pc to {hp: 2}>>", "$pc.hp is 2 and $pc.mp is 5 and $pc.bag.gold is 5"),
        ("<<unset $pc>>", "$pc.hp is 5 and $pc.bag.gold is 5"),
        ("<<set $pc.bag to {gems: 2}>>", "$pc.bag.gold is 5 and $pc.bag.gems is 2"),
    ],
)
def test_a_header_fills_in_what_is_missing(bring, before, test):
    story = bring(f"{FILLING}:: Start\n{before}[[Go]]\n{ASKING.format(test)}", "SugarCube")
    assert not story.imported.findings
    assert story.play("Go").options == ["Yes"]


def test_a_default_that_cannot_apply_is_on_no_page(bring):
    story = bring(f"{FILLING}:: Start\n[[Go]]\n{ASKING.format('$pc.hp is 1')}", "SugarCube")
    assert "pc_hp: 5" not in story.yaml
    assert "pc_luck: 5" in story.yaml


@pytest.mark.parametrize(
    "before",
    [
        "<<run Object.assign($a, {m: $a.n, n: $a.m})>>",
        "<<set _b to $a>><<run Object.assign(_b, {m: 3, n: $a.m})>>",
        "<<set $a.n to undefined>><<set $a to {n: 1, ...$a}>>",
        "<<set $b to {n: 4}>><<set $a to {...$a, ...$b}>>",
        "<<set $b to {n: 4}>><<run Object.assign($a, $b)>>",
        "<<set $b to {in: $a}>><<set $c to {...$b}>><<set $c.in.n to 3>>",
        "<<set $b to Object.assign($a, {n: 3})>>",
        "<<set _b to $a>><<set $a to {...$a}>><<set _b.n to 3>>",
    ],
)
def test_a_merge_that_steps_would_get_wrong_is_asked(bring, before):
    start = f":: Start\n<<set $a to {{n: 1, m: 2}}>>{before}[[Go]]\n"
    story = bring(start + ASKING.format("$a.n is 1"), "SugarCube")
    assert "ask(" in story.yaml
    assert "untranslated" in story.yaml
