"""Ways of keeping and testing state. With a folder of story formats, each is played in its own."""

import os
from pathlib import Path

import pytest

from .real_formats import first_links

ASKING = {
    "Harlowe": "(if: {})[ [[Yes]] ](else:)[ [[No]] ]",
    "SugarCube": "<<if {}>>[[Yes]]<<else>>[[No]]<</if>>",
}
PAIR = '(set: $a to (a: "x", "y"))'
WORDS = "".join(f'(set: $w to "{word}")' for word in "abcde")
#: The format, what its first page does, a condition on the next, and whether that holds.
IDIOMS = [
    ("SugarCube", "<<set $a to {b: {n: 1}}, _c to $a.b>><<set _c.n to 5>>", "$a.b.n is 5", True),
    ("SugarCube", '<<set $a to ["x"]>><<set $a[0] to "y">>', '$a.includes("x")', False),
    ("SugarCube", '<<set $a to ["x"]>><<set $a[0] to "y">>', "$a.length is 1", True),
    ("SugarCube", "<<set $a to [1, 2], $n to 0>><<set $a[$n] to 5>>", "$a[0] is 1", False),
    ("SugarCube", "<<set $a to [1, 2], $n to 2, $m to $a[$n]>>", "ndef $m", True),
    ("SugarCube", "<<set $n to 1>><<print $n += 2>>", "$n is 3", True),
    (
        "SugarCube",
        "<<set $n to 0>><<script>>// One.\nvariables().n = 1\nsetup.m = 2<</script>>",
        "$n lt setup.m",
        True,
    ),
    ("SugarCube", '<<numberbox "$n" 4>>', "$n gt 3 and $n isnot 9", True),
    ("Harlowe", '(input-box: bind $w, "=X=", 1, "a")', '$w is "a"', True),
    ("SugarCube", "<<set $a to [1, 2]>><<set $a[1] += 3>>", "$a[1] is 5 and $a[0] is 1", True),
    ("SugarCube", "<<set $a to new Array(2).fill(-1)>><<set $a[1] to 4>>", "$a[0] lt 0", True),
    ("SugarCube", "<<set $a to [1]>><<set $a[0]++>><<set $a to [7]>>", "$a[0] is 7", True),
    ("SugarCube", '<<set $a to ["x", "y"], $n to 1, $w to $a[$n]>>', '$w is "y"', True),
    ("SugarCube", '<<set $a to ["y", "x"], $w to $a[random(1, 1)]>>', '$w is "x"', True),
    ("SugarCube", "<<set $n to 1>><<set $n to $n += 2>>", "$n is 3", True),
    ("Harlowe", f'{PAIR}(set: $a\'s 1st to "z")', '$a\'s 1st is "z"', True),
    ("SugarCube", "<<set $n to 0>><<if $n>><<set $a to true>><</if>>", "$a is not true", False),
    ("SugarCube", "<<set $n to 0>><<if $n>><<set $a to []>><</if>>", "def $a", False),
    ("SugarCube", '<<if ndef $a>><<set $a to []>><</if>><<run $a.push("x")>>', "def $a", True),
    ("Harlowe", f"{PAIR}(set: $a to (a: 'z'), $w to $a's 1st)", '$w is "z"', True),
    ("Harlowe", f"{PAIR}(set: $a to (a: 'z'), $w to $a's (1))", '$w is "z"', True),
    ("Harlowe", f"{PAIR}(set: $a's 1st to 'z', $w to $a's (1))", '$w is "z"', True),
    ("Harlowe", "(set: $a to (a: 1))(set: $a to (a: 5), $n to $a's 1st + 1)", "$n is 2", True),
    (
        "Harlowe",
        "(set: $a to (dm: 'k', 1))(set: $a to (dm: 'k', 5), $n to $a's k + 1)",
        "$n is 2",
        True,
    ),
    (
        "SugarCube",
        f"<<set $a to {[*range(50)]}, $n to 0, $n to 49, $n to 31, $m to $a[$n]>>",
        "$m is 31",
        True,
    ),
    (
        "SugarCube",
        "<<set $a to [1], $m to 1>><<if !$m>><<set $n to 0>><</if>><<set $m to $a[$n]>>",
        "ndef $m",
        True,
    ),
    ("Harlowe", PAIR, '$a\'s 2nd is "x"', False),
    ("Harlowe", f"{PAIR}(set: $n to 2)(set: $w to $a's ($n))", '$w is "y"', True),
    ("Harlowe", f"{PAIR}(set: $n to 1)(set: $n to 2, $w to $a's ($n))", '$w is "x"', True),
    ("Harlowe", f"{PAIR}(set: $w to $a's (random: 2, 2))", '$w is "y"', True),
    (
        "Harlowe",
        "(set: $n to 0)(if: false)[(if: true)[==x](else:)[(set: $n to 1)]",
        "$n is 1",
        True,
    ),
    ("SugarCube", "<<set $a to Object.assign({n: 1}, $a || {})>>", "$a.n is 1", True),
    ("SugarCube", "<<set $a to {n: 0}, $a to {n: 1, m: 2, ...$a}>>", "$a.n + $a.m is 2", True),
    ("SugarCube", "<<set $a to {n: null}, $a to {n: 1, ...$a}>>", "$a.n is 1", False),
    ("SugarCube", "<<set $a to {n: 1}, $b to {...$a, n: 2}>>", "$a.n + $b.n is 3", True),
    ("SugarCube", "<<set $a to {n: 1}>><<run Object.assign($a, {n: $a.n + 1})>>", "$a.n > 1", True),
    ("SugarCube", '<<textbox "$w" "ada">>', '["Ada", "ada"].includes($w.toLowerCase())', True),
    ("SugarCube", '<<set $w to "Ada">>', '$w.toLowerCase() is "Ada"', False),
    ("SugarCube", '<<set $w to "né’e">>', "$w.length is 4", True),
    ("Harlowe", '(set: $w to "né’e")', "$w's length is 4", True),
    ("Harlowe", "(set: $w to 0)" * 6 + WORDS + "(set: $v to $w)", '$v is "e"', True),
    ("Harlowe", "(set: $n to 0)[(if: false)[==x](set: $n to 1)", "$n is 1", True),
    ("Harlowe", "(set: $n to 0)(if: false)[==x](set: $n to 1)", "$n is 1", False),
    ("Harlowe", "", '(history: where its name contains "tar")\'s length is 1', True),
    ("Harlowe", "", '(history: where its name is "Go")\'s length is 0', True),
    ("Harlowe", "", '(history: where its name contains "o")\'s length > 0', False),
    ("Harlowe", "", '(history: where its tags contains "room")\'s length is 1', True),
    ("Harlowe", "", '(history: where its tags contains "roo")\'s length is 0', True),
    ("Harlowe", '(display: "Bit")', '(history: where its name is "Bit")\'s length is 0', True),
]


def passages(format, before, test):
    pages = [("Start", "room", f"[[Go]] {before}"), ("Go", "room", ASKING[format].format(test))]
    return [*pages, ("Bit", "", "words"), ("Yes", "", "[[Bit]]"), ("No", "", "no")]


def twee(*idiom):
    return "".join(f":: {name} [{tags}]\n{text}\n" for name, tags, text in passages(*idiom))


@pytest.mark.parametrize(("format", "before", "test", "holds"), IDIOMS)
def test_an_idiom_is_translated(bring, format, before, test, holds):
    story = bring(twee(format, before, test), format)
    assert not story.imported.findings
    assert story.play("Go").options == ["Yes" if holds else "No"]


def test_the_real_formats_agree(request, tmp_path):
    if not (folder := os.environ.get("TABLEWRIGHT_STORY_FORMATS")):
        pytest.skip("TABLEWRIGHT_STORY_FORMATS names no folder of story formats")
    page = request.getfixturevalue("browser").new_page()
    steps = [first_links(page, Path(folder), i[0], passages(*i[:3]), tmp_path) for i in IDIOMS]
    page.close()
    assert steps == [["Go", "Yes" if holds else "No"] for *_, holds in IDIOMS]


@pytest.mark.parametrize(
    ("before", "test"),
    [
        ("<<set $a to [1, 2]>><<run $a.reverse()>>", "$a[0] is 1"),
        ('<<set $a to ["x"]>><<run $a.delete("x")>>', '$a[0] is "x"'),
        ('<<set $a to ["x"]>><<set $a[1] to "y">>', "$a.length is 1"),
        ('<<set $a to ["x"], $n to 1>><<run $a.push("y")>>', '$a[$n] is "y"'),
        ("<<set $a to {b: {n: 1}}, $c to $a.b>><<set $c.n to 5>>", "$a.b.n is 1"),
        ('<<set $a to {b: {n: 1}}, $k to "b", _c to $a[$k]>><<set _c.n to 5>>', "$a.b.n is 1"),
        ("<<set $a to {n: 1}>><<set $m to hurt($a)>>", "$a.n is 1"),
        ("<<set $a to {n: 1}>><<run $a.hurt()>>", "$a.n is 1"),
        ("<<set $a to {n: 1}, $l to []>><<run $l.push($a), $l[0].n++>>", "$a.n is 1"),
        ('<<set $a to []>><<if $a.push("x")>><</if>>', '$a.includes("x")'),
        (
            "<<set $a to []>><<script>>let g = State.variables; g.a.push(f())<</script>>",
            "$a.length",
        ),
        (
            "<<set $a to []>><<script>>let {a} = State.variables; a.reverse().pop()<</script>>",
            "$a.length",
        ),
        ("<<set $t to 0.1>><<set $t += 0.2>>", "$t is 0.3"),
        ("<<set $t to 90>>", "Math.floor($t * 0.7) is 63"),
        ("<<set $t to 64>><<set $t /= 2>>", "$t gt 1"),
        ("<<set setup.n to 1>><<script>>setTimeout(() => setup.n++)<</script>>", "setup.n is 1"),
        ("<<set $a to [1], $b to $a>><<set $b[0] to 5>>", "$a[0] is 1"),
        ("<<set $a to [1], $b to {c: $a}>><<set $b.c[0] to 5>>", "$a[0] is 1"),
        ("<<set $a to [{n: 1}], $b to $a[0]>><<set $b.n to 5>>", "$a[0].n is 1"),
        ('<<set $n to 1>><script>State.setVar("$n", State.getVar("$n") + 1)</script>', "$n is 1"),
        ('<<set $a to [1]>><script>State.getVar("$a").pop()</script>', "$a[0] is 1"),
        ('<<textbox "$w" "">><<textbox "$v" "">><<if $v is $w>>x<</if>>', '$w is "a"'),
    ],
)
def test_what_cannot_be_followed_stays_a_question(bring, before, test):
    assert "ask(" in bring(twee("SugarCube", before, test), "SugarCube").yaml.partition("  go:")[2]


@pytest.mark.parametrize(
    ("version", "link"), [("2.36.1", "Yes"), ("2.9.0", "Yes"), ("2.37.0", "No")]
)
def test_is_not_means_what_it_did_in_the_storys_version(bring, version, link):
    data = f':: StoryData\n{{"format": "SugarCube", "format-version": "{version}"}}\n'
    before = '<<set $w to "is not">><<if $w is "isnot">><<set $a to true>><</if>>'
    assert bring(data + twee("SugarCube", before, "$a is not true")).play("Go").options == [link]


def test_a_variable_that_nothing_sets_takes_its_sort_from_any_test(bring):
    story = bring(twee("SugarCube", "<<if ndef $w>>x<</if>>", '$w is "met"'), "SugarCube")
    assert story.play("Go").options == ["No"]


def test_visits_are_counted_for_a_name_with_a_full_stop(bring):
    test = '(history: where its name contains "Talk")\'s length is 2'
    pages = f":: Start\n[[Talk]] [[Talk.]] {ASKING['Harlowe'].format(test)}\n"
    story = bring(pages + ":: Talk\n[[Start]]\n:: Talk.\n[[Start]]\n:: Yes\ny\n:: No\nn", "Harlowe")
    play = story.play()
    offered = [play.take(name, "Start").options[-1] for name in ("Talk", "Talk.", "Talk", "Talk")]
    assert offered == ["No", "Yes", "No", "No"]
    assert story.yaml.count("max: 3") == 2


def test_a_comparison_in_place_of_a_change_is_noted_and_does_nothing(bring):
    story = bring(twee("SugarCube", "<<set $a to [1]>><<set $a[0] == 2>>", "$a[0] is 1"))
    assert [f.message for f in story.imported.findings] == ["This is not translated: $a[0] == 2"]
    assert story.play("Go").options == ["Yes"]


def test_a_startup_passage_is_not_counted_as_visited(bring):
    text = twee("Harlowe", "", '(history: where its name contains "Start")\'s length is 1')
    assert "ask(" in bring(f"{text}:: Startup [startup]\n(set: $n to 1)", "Harlowe").yaml


def test_a_script_that_only_asks_for_a_variable_costs_nothing(bring):
    before = '<<set $n to 1>><script>show(State.getVar("$n"))</script>'
    assert bring(twee("SugarCube", before, "$n is 1"), "SugarCube").play("Go").options == ["Yes"]


def test_a_link_to_an_item_may_lead_where_it_first_did(bring):
    before = '<<set $a to ["Yes"]>><<if false>><<set $a[0] to "No">><</if>>'
    story = bring(twee("SugarCube", f'{before}<<link "On" $a[0]>><</link>>', "true"), "SugarCube")
    assert "the code here leads to Yes" in story.yaml


@pytest.mark.parametrize(("typed", "link"), [("“owl”", "Yes"), ("something else", "No")])
def test_an_answer_is_followed_through_copies(bring, typed, link):
    before = '<<set $word to "owl", $right to $word>><<textbox "$said" "">>'
    text = twee("SugarCube", before, "$kept is $right").replace(
        "<<if", "<<set $kept to $said>><<if"
    )
    assert bring(text, "SugarCube").play(f"Type {typed}", "Go").options == [link]


def test_a_terminals_codes_are_dropped_whole(bring):
    text = "\x1b[1;32mGreen\x1b[0m \x1b]0;title\x07and\x1b(B \x1b[2Kplain [32m."
    play = bring(f":: Start\n{text} [[\x1b[31mOn\x1b[m]]\n:: On\nx", "SugarCube").play()
    assert (play.words, play.options) == ("Green and plain [32m.", ["On"])


def test_a_hook_that_is_a_value_may_hold_odd_quotation_marks(bring):
    before = "(set: $name to [''Mal D'Orso'' (or \"Mal]) (set: $n to 1)"
    assert bring(twee("Harlowe", before, "$n is 1"), "Harlowe").play("Go").options == ["Yes"]


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_a_checkbox_that_shows_its_variable_is_asked_once(bring, answer):
    story = bring(twee("Harlowe", '(checkbox: 2bind $on, "Lamp")', "$on"), "Harlowe")
    assert not story.imported.findings
    assert story.play(answer, "Go").options == [answer]
