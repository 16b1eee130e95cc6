"""Loops, functions and scripts are followed, and what is not costs only what it must."""

import pytest

ENDS = "\n:: Yes\n:: No\n"
ASKING = "<<if {}>>[[Yes]]<<else>>[[No]]<</if>>"
FIRST = '<<set $n to 1, $pc to {hp: 2}, $hp to [1, 2, 3], $bag to ["key", "key"]>>'


def twee(script, before, test):
    start = f":: Start\n{FIRST}{before}[[Go]]"
    return f":: Code [script]\n{script}\n{start}\n:: Go\n{ASKING.format(test)}{ENDS}"


@pytest.mark.parametrize(
    ("script", "before", "test"),
    [
        ("", "<<for _i to 0; _i lt $hp.length; _i++>><<set $n += $hp[_i]>><</for>>", "$n is 7"),
        ("", "<<for _h range $hp>><<if _h is 3>><<break>><</if>><<set $n++>><</for>>", "$n is 3"),
        (
            "",
            "<<for _i to 0; _i lt $n; _i++>><<continue>><<set $n to 3>><</for>><<set $m to _i>>",
            "$m is 1",
        ),
        ("", "<<for _key, _h range $pc>><<set $w to _key>><</for>>", '$w is "hp"'),
        ("", "<<set _p to $pc>><<set _p.hp-->>", "$pc.hp is 1"),
        ("", '<<run $bag.deleteFirst("key")>>', "$bag.length is 1"),
        ("", "<<script>>const v = variables(); if (v.n) v.n += 2<</script>>", "$n is 3"),
        ("", '<<listbox "$w">><<option "a">><<option "b" selected>><</listbox>>', '$w is "b"'),
        ("", "<<switch $n>><<case 1>><<set $w to `x${$n}`>><</switch>>", '$w is "x1"'),
        (
            "setup.add = (k, by = 2) => { State.variables[k] += by }",
            '<<run setup.add("n")>>',
            "$n is 3",
        ),
        ("window.hurt = function (who) { who.hp-- }", "<<run hurt($pc)>>", "$pc.hp is 1"),
        ("setup.big = function (x) { if (x < 2) return false; return true }", "", "!setup.big($n)"),
        ('Macro.add("up", {handler() { variables().n += this.args[0] }})', "<<up 4>>", "$n is 5"),
        ('$(document).on(":passageend", () => { State.variables.n++ })', "", "$n is 2"),
        ("(function () { function idle() { State.variables.n = f() } })();", "", "$n is 1"),
    ],
)
def test_code_is_followed(bring, script, before, test):
    story = bring(twee(script, before, test), "SugarCube")
    assert not story.imported.findings
    assert "unreachable-paragraph" not in story.yaml
    assert story.play("Go").options == ["Yes"]


@pytest.mark.parametrize(
    ("script", "before"),
    [
        (
            "setup.up = () => { State.variables.n++ }; setInterval(setup.up, 9)",
            "<<run setup.up()>>",
        ),
        ("setup.up = () => { State.variables.n++ }; setup[name]()", ""),
        ("window.up = () => { State.variables.n++ }", '<div onmouseover="up()">x</div>'),
        ("window.onresize = () => { State.variables.n++ }", ""),
        ("setup.up = async () => { State.variables.n++ }", "<<run setup.up()>>"),
        ("setup.up = () => { State.variables.n++; setup.up() }", "<<run setup.up()>>"),
        ("setup.up = () => {}; if (x) setup.up = () => State.variables.n++", "<<run setup.up()>>"),
        (
            "setup.up = () => { State.variables.n++; return true }",
            "<<if !$a and setup.up()>><</if>>",
        ),
        ("setup.up = () => { State.variables.n++ } }", ""),
        ("", "<<for _i to 0; _i lt 1000; _i++>><<set $n++>><</for>>"),
        ("", "<<for>><<set $n++>><</for>>"),
        (
            "",
            '<<link "A">><<script>>setTimeout(() => variables().n++)<</script>><</link>>'
            "<<set $n to 1>>",
        ),
    ],
)
def test_what_may_change_unseen_is_asked(bring, script, before):
    assert 'ask("n is 1")' in bring(twee(script, before, "$n is 1"), "SugarCube").yaml


def test_an_untranslated_change_costs_only_the_conditions_that_it_can_reach(bring):
    story = bring(
        ":: Start\n<<set $n to 1>><<if $n is 1>>[[Dice]]<</if>>\n"
        ":: Dice\n<<set $n to dice()>><<set $m to $n + 1>><<if $m is 2>>[[Reset]]<</if>>\n"
        f":: Reset\n<<set $n to 3>>{ASKING.format('$n is 3')}{ENDS}",
        "SugarCube",
    )
    assert story.yaml.count("ask(") == 1
    assert story.play("Dice", "Yes", "Reset").options == ["Yes"]


def test_a_question_is_put_again_once_its_answer_may_have_changed(bring):
    steps = "<<if $n is 1>>[[A->Yes]]<</if>><<set $n to dice()>>" * 2
    story = bring(
        f":: Start\n<<set $n to dice()>>{steps.replace('A', 'B', 1)}[[No]]{ENDS}", "SugarCube"
    )
    assert story.play("No", "Yes").options == ["A", "No"]


def test_links_in_a_loop_have_their_own_words_and_values(bring):
    story = bring(
        ':: Start\n<<set $gold to 2, $shop to [{name: "Rope", cost: 1}, {name: "Map", cost: 2}]>>'
        '<<for _it range $shop>><<capture _it>><<link `"Buy " + _it.name` "Go">>'
        "<<set $gold -= _it.cost>><</link>><</capture>><</for>>\n"
        ':: Go\n<<print "Left: " + $gold>>',
        "SugarCube",
    )
    assert story.play().options == ["Buy Rope", "Buy Map"]
    assert [story.play(link).words for link in ("Buy Rope", "Buy Map")] == ["Left: 1", "Left: 0"]


def test_an_inventory_is_listed_and_its_order_is_marked(bring):
    story = bring(
        ':: Start\n<<set $bag to ["rope"]>>[[Go][$bag.push("map")]] [[Stay->Go]]\n'
        ":: Go\n<<for _it range $bag>>_it <</for>>",
        "SugarCube",
    )
    assert [story.play(link).words for link in ("Go", "Stay")] == ["rope map", "rope"]
    assert "fixed order" in story.imported.findings[0].message


def test_the_line_of_a_script_that_costs_a_condition_is_told_first(bring):
    script = "const box = $('#box');\nbox.on('click', () => {\n  State.variables.n = 2;\n});"
    first = bring(twee(script, "", "$n is 1"), "SugarCube").imported.findings[0]
    assert (first.where.line, first.message.endswith("may change $n at any time")) == (6, True)


def test_a_style_that_is_never_closed_costs_nothing(bring):
    story = bring(f":: Start\n(set: $n to 1)(if: $n is 1)[ [[Yes]] ]<style>a {{}}{ENDS}", "Harlowe")
    assert (story.play().options, story.imported.findings) == (["Yes"], ())


DIE = "\n:: Code [script]\nsetup.d = () => random(2)"
CHANGING = "setup.g = () => { State.variables.n = 0; return 7 }; setup.f = (a, b) => a + b;"


@pytest.mark.parametrize(
    ("script", "before", "test"),
    [
        (CHANGING, "<<set $m to setup.f($n, setup.g())>>", "$m is 8"),
        (CHANGING, "<<set $hp[$n] to setup.g()>>", "$hp[1] is 7"),
        (
            "setup.up = () => { State.variables.n++; return 3 }",
            "<<switch setup.up()>><<case 1>><<case 2>><<case 3>><</switch>>",
            "$n is 2",
        ),
        (
            "setup.hp = () => State.variables.pc.hp",
            "<<run Object.assign($pc, {hp: 5, mp: setup.hp()})>>",
            "$pc.mp is 2",
        ),
        ("", "<<set $pc to {mp: 4, ...$pc, hp: $pc.mp ?? 9}>>", "$pc.hp is 9"),
        (
            "setup.r = function () { if (State.variables.n > 5) { var t = 4 } return t }",
            "<<for _v range [9, 0]>><<set $n to _v>><<set $m to setup.r()>><</for>>",
            "$m isnot 4",
        ),
        (
            '$(document).on(":passagestart.x", () => { State.variables.n = 9 });'
            '$(document).off(":passagestart")',
            "",
            "$n is 1",
        ),
        ("", "<<set $c to {...$c, on: !$c}>>", "$c.on"),
        ("", "<<run Object.assign(State.variables, {n: Math.pow(2, 2)})>>", "$n is 4"),
        ("", "<<set _n to 1>><<run Object.assign(temporary(), {n: 2})>><<set $n to _n>>", "$n > 1"),
        (
            "",
            "<<script>>for (var i = 0; i < 2; i++) { var t; if (!i) t = 3; variables().n = t }"
            "<</script>>",
            "$n is 3",
        ),
    ],
)
def test_what_holds_in_javascript_is_never_ruled_out(bring, script, before, test):
    story = bring(twee(script, before, test), "SugarCube")
    assert story.play("Go").options in (["Yes"], ["Yes", "No"])


@pytest.mark.parametrize(
    ("format", "code"),
    [
        ("SugarCube", "<<switch random(1, 2)>><<case 1>>[[Yes]]<<case 2>>[[No]]<</switch>>"),
        (
            "SugarCube",
            "<<set $a to [1, 5]>><<set $a[random(1)] += 1>>" + ASKING.format("$a[0] > 1"),
        ),
        ("SugarCube", ASKING.format("Math.abs(random(-1, 1)) is 1")),
        ("SugarCube", ASKING.format("[1, 2].includes(random(1, 3))")),
        ("SugarCube", "<<set $n to setup.d() || 3>>" + ASKING.format("$n > 1") + DIE),
        ("Harlowe", "(if: (random: 1, 3) is 1 or 2)[ [[Yes]] ](else:)[ [[No]] ]"),
        ("Harlowe", "(if: (random: 1, 4) > 1 and it < 4)[ [[Yes]] ](else:)[ [[No]] ]"),
    ],
)
def test_one_roll_is_made_once(bring, format, code):
    story = bring(f":: Start\n{code}{ENDS}", format)
    assert not story.imported.findings
    assert story.yaml.count("by: chance") == 1


def test_two_rolls_that_read_alike_are_both_made(bring):
    code = "<<set $n to setup.d() + setup.d() + random(1, 6)>>"
    story = bring(twee("setup.d = () => random(1, 6)", code, "$n > 9"), "SugarCube")
    assert story.yaml.count("by: chance") == 3
