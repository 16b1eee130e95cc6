"""Chance, typed numbers, timers and slips, which generated stories cannot play side by side."""

import pytest

ENDS = "\n:: Yes\nyes\n:: No\nno\n"


def outcomes(story, *taken):
    """The links at the end of each way that chance can go."""
    play = story.play(*taken)
    if not play.options[0].lstrip("-").isdecimal():
        return [" ".join(play.options)]
    return [end for option in play.options for end in outcomes(story, *taken, option)]


@pytest.mark.parametrize(
    ("format", "before", "test", "odds"),
    [
        ("Harlowe", "(set: $n to 4, $r to (random: 4, 1))", "$r > 3", (1, 4)),
        ("Harlowe", "(set: $n to 4)(set: $r to (random: $n, 2))", "$r > 3", (1, 3)),
        ("Harlowe", '(set: $a to (a: "x", "y", "y"))', '(either: ...$a) is "y"', (2, 3)),
        ("Harlowe", "(set: $n to 1)", '(either: $n, 2, "x") is 1', (1, 3)),
        ("SugarCube", "", "Math.random() < .75", (3, 4)),
        ("SugarCube", "<<set $r to Math.floor(Math.random() * 6) + 1>>", "$r gte 5", (2, 6)),
        ("SugarCube", "<<set $a to [1], $a to [1, 2, 3]>>", "$a.random() is 3", (1, 3)),
        ("SugarCube", "<<set $a to [{n: 1}, {n: 2}], $b to either($a)>>", "$b.n is 2", (1, 2)),
    ],
)
def test_chance_keeps_its_odds(bring, format, before, test, odds):
    asking = {
        "Harlowe": f"(if: {test})[ [[Yes]] ](else:)[ [[No]] ]",
        "SugarCube": f"<<if {test}>>[[Yes]]<<else>>[[No]]<</if>>",
    }
    story = bring(f":: Start\n{before}{asking[format]}{ENDS}", format)
    ends = outcomes(story)
    assert (ends.count("Yes"), len(ends)) == odds
    assert "untranslated" not in story.yaml


def test_a_roll_too_wide_for_a_range_plays_and_is_marked(bring):
    story = bring(":: Start\n[[Go]]\n:: Go\n(set: $r to (random: 1, 50000))$r", "Harlowe")
    assert "is kept within 10,000 numbers" in story.yaml
    assert len(story.play("Go").options) == 10_000


def test_a_sum_with_a_roll_is_told_within_a_condition_that_may_leave(bring):
    story = bring(
        ":: Start\n(set: $s to 2)[[Go]]\n:: Go\n(if: $s > 1)[(set: $hit to $s + (random: 1, 2))"
        '(if: $hit > 3)[A hit.(go-to: "Yes")](else:)[A miss.]] [[No]]' + ENDS,
        "Harlowe",
    )
    assert "ask(" not in story.yaml
    assert story.play("Go", "1").words == "A miss."
    assert story.play("Go", "2").words == "A hit. yes"


def test_a_typed_number_is_one_of_the_stretches_that_the_story_tells_apart(bring):
    story = bring(
        ':: Start\n<<numberbox "$age" 0>>[[Go]]\n'
        ":: Go\n<<if $age gte 18 and $age isnot 21>>[[Yes]]<<else>>[[No]]<</if>>" + ENDS,
        "SugarCube",
    )
    ways = {label: story.play(label, "Go").options[0] for label in story.play().options[:-1]}
    assert ways == {
        "Type less than 18": "No",
        "Type 18": "Yes",
        "Type 19 to 20": "Yes",
        "Type 21": "No",
        "Type more than 21": "Yes",
    }


def test_a_dialog_asks_which_button(bring):
    story = bring(
        ':: Start\n(dialog: bind $say, "Well?", "Aye", "Nay")[[Go]]\n'
        ':: Go\n(if: $say is "Aye")[ [[Yes]] ](else:)[ [[No]] ]' + ENDS,
        "Harlowe",
    )
    assert [story.play(answer, "Go").options for answer in story.play().options] == [
        ["Yes"],
        ["No"],
    ]


@pytest.mark.parametrize(
    ("format", "timer", "asking"),
    [
        (
            "Harlowe",
            "(set: $t to 0)(live: 1s)[(set: $t to it + 1)(if: $t is 2)[(stop:)]]",
            "(if: $t is 2)[ [[Yes]] ](else:)[ [[No]] ]",
        ),
        (
            "SugarCube",
            "<<set $t to 0>><<repeat 1s>><<set $t++>><<if $t is 2>><<stop>><</if>><</repeat>>",
            "<<if $t is 2>>[[Yes]]<<else>>[[No]]<</if>>",
        ),
    ],
)
def test_a_timer_counts_while_the_reader_waits_until_it_is_stopped(bring, format, timer, asking):
    story = bring(f":: Start\n{timer}[[Go]]\n:: Go\n{asking}{ENDS}", format)
    ends = [story.play(*["Wait"] * ticks, "Go").options for ticks in range(4)]
    assert ends == [["No"], ["No"], ["Yes"], ["Yes"]]


@pytest.mark.parametrize("made", ["[]", "{}", "[[]]"])
def test_a_link_that_only_makes_something_empty_is_still_a_link(bring, made):
    story = bring(
        f':: Start\n<<link "Pack">><<set $bag to {made} >><</link>>[[Yes]]{ENDS}', "SugarCube"
    )
    assert story.play().options == ["Pack", "Yes"]


@pytest.mark.parametrize(
    ("before", "test"),
    [
        ("<<set $a to {n: 1, m: 1}>><<run log($a.n, $a.m++)>>", "$a.n is 1"),
        ('<<set $a to ["x"]>><<for _i to 0; _i lt $a.length; _i++>>$a[_i]<</for>>', "$a.length"),
        ('<<set $a to ["x"]>><<for _each range $a>>_each<</for>>', '$a.includes("x")'),
        ("<<set $n to 1>><<script>>box.n = 2<</script>>", "$n is 1"),
    ],
)
def test_code_costs_only_what_it_could_change(bring, before, test):
    page = f"{before}<<if {test}>>[[Yes]]<<else>>[[No]]<</if>>"
    assert bring(f":: Start\n{page}{ENDS}", "SugarCube").play().options == ["Yes"]


def test_a_link_outlasts_the_region_whose_link_put_it_elsewhere(bring):
    story = bring(
        ':: Start\n<span id="a"><<link "Out">><<replace "#b">>[[No]]<</replace>><</link>></span>'
        '<span id="b"></span><<link "Wipe">><<replace "#a">><</replace>><</link>>' + ENDS,
        "SugarCube",
    )
    assert story.play("Out", "Wipe").options == ["Wipe", "No"]


def test_harlowes_links_are_called_by_the_words_that_are_clicked(bring):
    story = bring(
        ":: Start\n(set: _way to 1)[the door]<it|(click: ?it)[(set: $n to 1)]"
        "[[Go\non->Yes]] [[Take path _way->No]]" + ENDS,
        "Harlowe",
    )
    assert story.play().options == ["the door", "Go on", "Take path (way)"]


@pytest.mark.parametrize(
    "again", ["[[Again|StoryInit]]", '<<link "Again" "Start">><<include "StoryInit">><</link>>']
)
def test_the_opening_passage_sets_its_values_again_when_it_is_led_to(bring, again):
    story = bring(
        f":: StoryInit\n<<set $n to 0>>{'[[Start]]' * (again[0] == '[')}\n"
        f":: Start\n<<set $n++>><<if $n is 1>>[[Yes]]<<else>>[[No]]<</if>>{again}{ENDS}",
        "SugarCube",
    )
    play = story.play("Again")
    assert (play.take("Start") if again[0] == "[" else play).options == ["Yes", "Again"]


def test_a_macro_that_is_never_closed_costs_no_variable(bring):
    story = bring(
        ":: Start\n<<set $n to 1>><<if $n>>[[Go]]\n:: Go\n<<if $n is 1>>[[Yes]]<</if>>" + ENDS,
        "SugarCube",
    )
    assert "<<if $n>> is never closed" in story.yaml
    assert story.play("Go").options == ["Yes"]


def test_the_script_gives_values_only_where_it_is_sure_to(bring):
    script = (
        "setup.a = 1\nif (x)\n  setup.b = 1\nfunction f() {\nsetup.c = 1;\n}\nsetup.d = 1\n + x"
    )
    tests = "".join(f"<<if setup.{name} is 1>>[[Yes]]<</if>>" for name in "abcd")
    story = bring(f":: Script [script]\n{script}\n:: Start\n{tests}{ENDS}", "SugarCube")
    assert [f'ask("setup.{name} is 1")' in story.yaml for name in "abcd"] == [
        False,
        True,
        True,
        True,
    ]
