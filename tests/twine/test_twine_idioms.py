"""What real stories do, and the corners in which the formats differ from what one would guess."""

import pytest

from tablewright.api.checking import check_without_fitting
from tablewright.api.exporting import export_pack

ENDS = "\n:: Yes\nyes\n:: No\nno\n"
ASKING = {
    "Harlowe": "(if: {})[ [[Yes]] ](else:)[ [[No]] ]",
    "SugarCube": "<<if {}>>[[Yes]]<<else>>[[No]]<</if>>",
}
REMEMBERING = """
:: Code [script]
$(document).on(':passagestart', function (ev) {
  if (!ev.passage.tags.includes('menu')) { State.variables.back = ev.passage.title; }
});"""


@pytest.mark.parametrize(
    ("format", "before", "test", "holds"),
    [
        ("Harlowe", "(set: $a to true, $b to false)", "$a or $b and $b", False),
        ("Harlowe", "(set: $n to 1)(set: $n to 3, $n to it * 2)", "$n is 2", True),
        ("Harlowe", "(set: $n to 0)(set: $n to 1, $m to $n)", "$m is 1", True),
        ("Harlowe", "(set: $a to True)", "$a IS TRUE", True),
        ("Harlowe", '(set: $ok to (a: "a", "b"), $w to "b")', "$ok contains $w", True),
        ("SugarCube", "<<set $n to ($n || 0) + 1>><<set $n to ($n ?? 5) + 1>>", "$n is 2", True),
        ("SugarCube", "<<set $n to 0>><<set $n to ($n || 4) + 1>>", "$n is 5", True),
        ("SugarCube", "<<if'a b'>><<set $a to true>><</if>>", "$a", True),
        ("Harlowe", "(set: $a to 2, $b to 3)", "$a is 1 or $b", False),
        ("Harlowe", "\n:: Get\n(set: $key to true)", "$key is false", False),
        ("Harlowe", "|secret)[(set: $n to 1)](set: $n to it + 1)", "$n is 1", True),
        ("Harlowe", "(set: $n to 0)(event: when $n > 3)[(set: $n to 9)]", "$n is 9", False),
        ("Harlowe", '(display: "Bit")\n:: Bit\nwords', '(history:) contains "Bit"', False),
        (
            "Harlowe",
            "\n:: B [header]\n(set: $n to 1)\n:: A [header]\n(set: $n to 2)",
            "$n is 1",
            True,
        ),
        (
            "Harlowe",
            '(set: $bag to (a:))(set: $bag to it + (a: "key"))',
            '$bag contains "kye"',
            False,
        ),
        ("SugarCube", "\n:: Get\n<<set $key to true>>", "$key is false", False),
        ("SugarCube", "<<set $n += 1>>", "$n is 1", False),
        ("SugarCube", "<<set _a to true>>", "_a", False),
        ("SugarCube", "<<set $n to -1>>", "$n % 2 is -1", True),
        ("SugarCube", "<<set $n to 0>><<set $n = $n ?? 5>>", "$n is 0", True),
        ("SugarCube", "<<set $key to true>><<unset $key>>", "ndef $key", True),
        ("SugarCube", "<<set $pc to {key: false, n: 2}>><<set $pc.key to true>>", "$pc.key", True),
        (
            "SugarCube",
            '<<cycle "$tap">><<option "off">><<option "on">><</cycle>>',
            '$tap is "on"',
            False,
        ),
        (
            "SugarCube",
            '<<up 2>>\n:: W [widget]\n<<widget "up">><<set $n = _args[0]>><</widget>>',
            "$n is 2",
            True,
        ),
        (
            "SugarCube",
            '\n:: PassageHeader\n<<if passage() is "Go">><<set $a to true>><</if>>',
            "$a",
            True,
        ),
    ],
)
def test_a_condition_holds_as_in_its_format(bring, format, before, test, holds):
    story = bring(f":: Start\n[[Go]]{before}\n:: Go\n{ASKING[format].format(test)}{ENDS}", format)
    assert not story.imported.findings
    assert story.play("Go").options == ["Yes" if holds else "No"]


@pytest.mark.parametrize(
    ("page", "taken", "links"),
    [
        ('<<if true>><<goto "No">><</if>><<goto "On">>\n:: On\n[[Yes]]', [], ["Yes"]),
        ('<<actions "A" "Yes">>\n:: A\n[[Start]]', ["A", "Start"], ["Yes"]),
        ("[[Say [nothing] more->Yes]]", [], ["Say [nothing] more"]),
        ('<<link `"Pay " + $n + f()` "Yes">><</link>>', [], ["Pay (n)…"]),
        ("[[A|B|Go]]\n:: B|Go\n[[No]]", ["A"], ["No"]),
        (
            f'[[Bag]] [[No]]\n:: Bag [menu]\n<<link "Back" $back>><</link>>{REMEMBERING}',
            ["Bag", "Back"],
            ["Bag", "No"],
        ),
        ('<<set $tip to "See [[Yes]]">>[[No]]\n:: PassageFooter\n$tip', [], ["No", "Yes"]),
    ],
)
def test_links_are_offered_as_in_sugarcube(bring, page, taken, links):
    story = bring(f":: Start\n{page}{ENDS}", "SugarCube")
    assert not story.imported.findings
    assert story.play(*taken).options == links


def test_links_behind_a_switch_that_is_never_on_are_dropped_and_reported_once(bring):
    footer = ":: PassageFooter\n<<if $debug>>[[Yes]]<</if>>"
    story = bring(f":: Start\n<<set $debug to false>>[[No]]{ENDS}{footer}", "SugarCube")
    (note,) = story.imported.findings
    assert ("$debug is never true" in note.message, story.play().options) == (True, ["No"])


@pytest.mark.parametrize(
    ("format", "page", "test", "taken"),
    [
        ("SugarCube", '<<textbox "$w" "">>', '$w.trim().toLowerCase() is "ok"', "Type “ok”"),
        ("SugarCube", '<<radiobutton "$w" "a" checked>><<radiobutton "$w" "b">>', '$w is "b"', "b"),
        ("Harlowe", "(input-box: bind $w)", '(lowercase: $w) is "ok"', "Type “ok”"),
        ("Harlowe", '(set: $w to 0)(link: "Take")[(set: $w to "axe")]', "$w is not 0", "Take"),
        ("SugarCube", '<<set $w to 0>><<link "Take">><<set $w to "axe">><</link>>', "$w", "Take"),
    ],
)
def test_what_the_reader_enters_becomes_state(bring, format, page, test, taken):
    story = bring(f":: Start\n{page} [[Go]]\n:: Go\n{ASKING[format].format(test)}{ENDS}", format)
    assert not story.imported.findings
    assert (story.play("Go").options, story.play(taken, "Go").options) == (["No"], ["Yes"])


def test_a_prompt_is_asked_once_and_remembered(bring):
    asking = ASKING["Harlowe"].format('$w is "ok"')
    story = bring(f':: Start\n(set: $w to (prompt: "Word?", ""))[[Go]]\n:: Go\n{asking}{ENDS}')
    assert (story.yaml.count("ask("), story.codes) == (1, [])
    assert 'ask("you answer “ok”")' in story.yaml


def test_only_the_other_uses_of_an_answer_stay_unknown(bring):
    page = '<<textbox "$w" "">><<set $v to $w + "s">>' + ASKING["SugarCube"].format(
        '$w is "a" or $v'
    )
    written = bring(f":: Start\n{page}{ENDS}", "SugarCube").yaml
    assert "Type “a”" in written
    assert 'w == a or ask("v")' in written


@pytest.mark.parametrize(("least", "codes"), [(8, []), (9, ["impossible-choice"])])
def test_chance_within_a_condition_is_proved(bring, least, codes):
    page = f"<<set $n to 2>><<if random(1, 6) + $n gte {least}>>[[Yes]]<</if>> [[No]]"
    story = bring(f":: Start\n{page}{ENDS}", "SugarCube")
    assert (story.codes[:1], "ask(" in story.yaml) == (codes, False)


def test_a_variable_that_nothing_sets_is_reported(bring):
    page = "(set: $outfit to 2)" + ASKING["Harlowe"].format("$outift is 2")
    story = bring(f":: Start\n{page}{ENDS}", "Harlowe")
    assert [finding.hint for finding in story.imported.findings] == ["Did you mean $outfit?"]
    assert story.play().options == ["No"]


def test_pages_may_use_one_temporary_name_for_different_things(bring):
    asking = ASKING["SugarCube"].format("_t gt 1")
    twee = f':: Start\n<<set _t to "a">>_t [[Go]]\n:: Go\n<<set _t to 1>><<set _t++>>{asking}{ENDS}'
    assert bring(twee, "SugarCube").play("Go").options == ["Yes"]


def test_passages_that_only_code_leads_to_cost_no_variable_and_no_false_finding(bring):
    story = bring(
        ":: Start\n<<set $key to false>><<if $key>>[[Out]]<</if>> [[Start]]\n:: Out\n"
        ":: Shed\n<<set $key to true>>[[Start]]\n:: Code [script]\nEngine.play(pick())",
        "SugarCube",
    )
    assert (story.play().options, story.codes) == (["Start"], ["reach-not-judged", "twine"])


def test_links_that_work_once_cannot_be_farmed(bring):
    search = '(link: "{}")[(set: $gold to it + 1)A coin.]'
    story = bring(f"""
        :: Start
        {search.format("Desk")} {search.format("Bed")} [[Ferry]]
        :: Ferry
        (if: $gold >= 3)[ [[Cross]] ](else:)[ [[Stay]] ]
        :: Cross
        :: Stay
        """)
    assert story.play("Desk", "Bed").options == ["Ferry"]
    assert story.codes == ["impossible-choice", "unreachable-paragraph"]


def test_a_chain_of_replaced_questions_is_not_copied(bring):
    link = '<<link "{0}">><<set $n += 1>><<replace "#q{1}">><<include "Q{2}">><</replace>><</link>>'
    questions = "".join(
        f':: Q{n}\n<p id="q{n}">{"".join(link.format(word, n, n + 1) for word in "ABC")}</p>\n'
        for n in range(14)
    )
    story = bring(f':: Start\n<<set $n to 0>><<include "Q0">>\n{questions}:: Q14\n$n', "SugarCube")
    assert len(story.pack.paragraphs) == 16
    assert story.play(*"AB" * 7).words == "14"


def test_a_chain_that_shares_temporary_variables_and_widgets_is_not_copied(bring):
    link = '<<link "{}">><<set _n += 1>><<replace "#q">><<include "Q{}">><</replace>><</link>>'
    questions = "".join(
        f':: Q{n}\n<<say>>Well?<</say>><p id="q">'
        f"{link.format('A', n + 1)}{link.format('B', n + 1)}</p>\n"
        for n in range(20)
    )
    widget = ':: W [widget]\n<<widget "say" container>>Ada: _contents<</widget>>'
    story = bring(f':: Start\n<<set _n to 0>><<include "Q0">>\n{questions}:: Q20\n_n\n{widget}')
    assert (story.play("A").words, story.play(*"AB" * 10).words) == ("Ada: Well?", "20")


def test_code_costs_only_the_variables_that_it_may_change(bring):
    story = bring(
        ':: Start\n<<set $a to true, $b to true, $w to "x">><<if $w.startsWith("x")>>X<</if>>'
        '\n:: Code [script]\nState.setVar("$b", log("a"))',
        "SugarCube",
    )
    assert list(story.pack.definitions["state"]) == ["a", "w"]


def test_a_printed_function_may_lead_to_the_passage_that_it_names(bring):
    story = bring(":: Start\n<%= linker('on', 'Attic') %> [[Out]]\n:: Attic\n:: Out", "Snowman")
    assert story.codes == ["twine"]


def test_check_says_what_it_could_not_judge(bring):
    twee = ":: Start\n<<set $a to true>><<glow $a>><<if $a>>[[End]]<</if>>\n:: End\n:: Attic\n"
    harmless = bring(f"{twee}:: Code [script]\nMacro.add('glow', {{}})", "SugarCube")
    assert sorted(harmless.codes) == ["twine", "unreachable-paragraph"]
    assert harmless.play().options == ["End"]
    leading = bring(f"{twee}:: Code [script]\nEngine.play(pick())", "SugarCube")
    reach, lines = check_without_fitting(leading.pack)
    assert (reach.code, reach.severity) == ("reach-not-judged", "warning")
    assert "tale.twee:4: <<glow $a>>; tale.twee:8: Engine.play(pick())" in lines.message


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("(set: $n to it - 1)Now you have (print: $n) coins.", "Now you have 2 coins."),
        ("(if: $n > 0)[Had $n. (set: $n to it + 1)Have $n.](else:)[None.]", "Had 3. Have 4."),
        ("You are in $room, {{ n }}.", "You are in St Mary's Hall, n ."),
        ('(dialog: "Boo!")(either: "Rain.", "Sun.")', "Boo! Rain."),
        ('<img alt="1 < 2">Ask (link: "$n times")[again].', "(picture: 1 < 2)Ask (n) times again."),
        ('Then (link: "(color: red)[run]")[on].', "Then run on."),
        ("<h3>Kit</h3>(print: $n / 2)(seq-link: 'x')", "**Kit** …"),
    ],
)
def test_a_reader_sees_values_and_no_code(bring, page, words):
    story = bring(f""":: Start\n(set: $n to 3, $room to "St Mary's Hall")[[Go]]\n:: Go\n{page}""")
    assert story.play("Go").words == words


SHOWING = """
    state:
      coins: {type: number, start: 2}
      tide: {type: choice, of: [low_water, high]}
      paid: {type: flag}
    journal:
      ferry:
        paragraphs:
          quay:
            text: Coins *{{ coins }}*, at {{tide}}. Paid? {{ paid }}.
            do: [{gain: {coins: 1}}, {set: {paid: true, tide: high}}]
            choices: [{text: Wait, goto: quay}, {text: Go, end: victory}]
"""


def test_any_pack_shows_a_value_in_play_in_print_and_in_twine(load, reading, bring, tmp_path):
    pack = load(SHOWING)
    assert not check_without_fitting(pack)
    assert reading(pack).words == "Coins *2*, at low water. Paid? no."
    assert reading(pack).take("Wait").words == "Coins *3*, at high. Paid? yes."
    page = export_pack(pack, "html", tmp_path / "page").files[0].read_text()
    assert "at (your <em>Tide</em>)" in page
    twee = export_pack(pack, "twee", tmp_path / "twee").files[0]
    assert "Coins //<<print $coins>>//" in twee.read_text()
    assert bring(twee).play("Wait").words.startswith("Coins *3*, at high")


def test_a_misspelt_value_is_reported(load):
    (finding,) = load(SHOWING.replace("{{ coins }}", "{{ coin }}")).findings
    assert (finding.code, "coins" in finding.hint) == ("unknown-reference", True)


def test_the_export_shows_an_ending_once_and_keeps_its_title_as_words(bring, tmp_path):
    story = bring(":: StoryTitle\nPay $5 <<now>>\n:: Start [victory]\nWon.")
    twee = export_pack(story.pack, "twee", tmp_path / "out").files[0]
    assert "Pay &#36;5 &#60;&#60;now&#62;&#62;" in twee.read_text()
    assert "\np.victory::after" in twee.read_text()
    assert bring(twee).pack.title == "Pay $5 <<now>>"
