"""What each story format's code becomes."""

import pytest

from tablewright.pack.faces import wording_of

VAULT = """
    :: Start
    {take} {door}
    :: Shelf
    {set}
    :: Vault
    Gold.
"""
DIALECTS = {
    "Harlowe": {
        "take": '(link-goto: "Look", "Shelf")',
        "door": '(if: $keys > 0 and < 9)[(link: "Open")[(go-to: "Vault")]]',
        "set": "(put: 1 into $keys)[[Back->Start]]",
    },
    "SugarCube": {
        "take": '<<button "Look" "Shelf">><</button>>',
        "door": "<<switch $keys>><<case 1 2>><<link [[Open|Vault]]>><</link>><</switch>>",
        "set": '<<set $keys = 1>><<return "Back">>',
    },
    "Chapbook": {
        "take": "{link to: 'Shelf', label: 'Look'}",
        "door": "\n    [unless keys === 0]\n    > [[Vault<-Open]]",
        "set": "keys (keys < 1): keys + 1\n    --\n    {back link}",
    },
    "Snowman": {
        "take": '<a href="javascript:void(0)" data-passage="Shelf">Look</a>',
        "door": """<% if (s.keys >= 1) { %><b onclick="story.show('Vault')">Open</b><% } %>""",
        "set": "<% story.state.keys = 1; %>[[Back|Start]]",
    },
}


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("format", DIALECTS)
def test_a_key_opens_a_door(bring, format, named):
    story = bring(VAULT.format(**DIALECTS[format]), format if named else None)
    assert format in story.imported.outcome.summary
    assert story.play().options == ["Look"]
    end = story.play("Look", "Back", "Open")
    assert (end.words, end.ending) == ("Gold.", "neutral")
    assert not story.imported.findings
    assert not story.codes


@pytest.mark.parametrize(
    ("format", "source", "words"),
    [
        (
            "Harlowe",
            "''Bold'' and //soft// at http://a.example",
            "**Bold** and *soft* at http://a.example",
        ),
        (
            "Harlowe",
            "{One\n two}\\\n (text-colour: red)+(font: 'x')[three]<!-- no -->",
            "One two three",
        ),
        (
            "Harlowe",
            "(set: $n to 2)(if: $n is 1 or 2)[yes](else-if: true)[no](else:)[never]",
            "yes",
        ),
        ("Harlowe", "(set: $n to 3)(set: $n to it * 2)(unless: $n is not 6)[six]", "six"),
        ("Harlowe", '(link: "More")[and more]', "More and more"),
        ("SugarCube", "!Head\n* a &amp; b /* no */ @@.red;2*3@@ $$1", "**Head** - a & b 2*3 $1"),
        ("SugarCube", '<<set $w to "a>>b">><<if $w neq "a>>b">>no<<elseif !0>>yes<<endif>>', "yes"),
        ("SugarCube", "<<if visited() is 1>>new<<else>>old<</if>>", "new"),
        ("Chapbook", "config.style.x: 1\n--\n[note]\nno\n[align center; if true]\nyes", "yes"),
        ("Snowman", "<% if (1 > 2) { %>a<% } else if (2 > 1) { %>b<% } else { %>c<% } %>", "b"),
    ],
)
def test_markup_and_small_logic(bring, format, source, words):
    assert bring(f":: Start\n{source}", format).play().words == words


def test_links_resolve_past_spaces_case_and_code(bring):
    story = bring(
        """
        :: Start
        [[a -> the HALL ]] [[b|"About"]] [[c|passage()]] [[d|about]] [[e|https://a.example]]
        :: The hall
        Hall. [[back|previous()]]
        :: About
        Upper.
        :: about
        Lower.
        """,
        "SugarCube",
    )
    assert story.play().options == ["a", "b", "c", "d"]
    assert story.play("a", "back", "c", "b").words == "Upper."
    assert story.play("d").words == "Lower."
    assert not story.codes


def test_a_shared_page_leads_back_to_whichever_led_to_it(bring):
    story = bring("""
        :: Start
        One. [[Bag]] [[Map]] [[Two]]
        :: Two
        Two. [[Bag]] [[Map]] [[End]]
        :: Bag
        <<return>>
        :: Map
        <<return>> [[End]]
        :: End
        <<set $done to true>>
        """)
    for page in ("Bag", "Map"):
        assert story.play(page, "Return").words.startswith("One.")
        assert story.play("Two", page, "Return").words.startswith("Two.")
    assert not story.codes


def test_includes_headers_and_footers(bring):
    story = bring("""
        :: Set up [startup]
        (set: $health to 2)
        :: Watch [header]
        (if: $health < 1)[(goto: "Dead")]
        :: Start
        Before. (display: "Hurt") After. (display: "Exits") [[Rest]]
        :: Hurt
        Ouch. (set: $health -= 1)
        :: Exits
        [[Start]]
        :: Rest
        (if: (history:) contains "Hurt")[Sore.]
        :: Dead
        Dead.
        """)
    assert story.play().words == "Before. Ouch. After."
    assert story.play().options == ["Start", "Rest"]
    assert story.play("Start", "Start").words == "Dead."
    assert not story.codes


def test_chance_is_left_to_the_dice(bring):
    story = bring("""
        :: Start
        (set: $die to (random: 1, 6))(if: $die > 4)[High.](goto: (either: "A", "B"))
        :: A
        First.
        :: B
        Second.
        """)
    assert story.play("5").words == "High."
    assert story.play("2", "2").words == "Second."
    assert not story.codes


def test_a_click_that_stays_on_the_page_keeps_the_other_links(bring):
    story = bring("""
        :: Start
        (link: "Search")[A coin. (set: $coin to true)] [[Leave]]
        :: Leave
        (if: $coin)[Rich.](else:)[Poor.]
        """)
    assert (story.play("Search").words, story.play("Search").options) == ("A coin.", ["Leave"])
    assert story.play("Search", "Leave").words == "Rich."
    assert story.play("Leave").words == "Poor."


def test_what_is_not_translated_is_kept_listed_and_asked(bring):
    story = bring("""\
        :: Start
        (set: $bag to (shuffled: "rope", "pin"))(set: $n to $bag's length)
        (if: $bag contains "rope")[[[Climb]]]
        (if: $n > 5)[[[Sink]]]
        :: Climb
        :: Sink
        """)
    places = [(finding.where.line, finding.code) for finding in story.imported.findings]
    assert places == [(line, "twine") for line in (2, 2, 3, 4)]
    assert 'tale.twee:3: $bag contains "rope"' in story.yaml
    assert story.play().words == ""
    assert story.play().game.pending.prompt == 'Does this hold? bag contains "rope"'
    assert story.play("No", "Yes").options == ["Sink"]
    assert story.codes == ["twine"]


@pytest.mark.parametrize(
    "code",
    [
        "<<script>>State.variables.open = roll();<</script>>",
        "<<for _i to 0; _i < count(); _i++>><<set $open to true>><</for>>",
        '<<numberbox "$open" 0>>',
        "\n:: Code [script]\nvariables().open = true",
        "<<later>><<set $open to true>><</later>>",
        "<<if ($open = !$open)>><</if>>",
        "\n:: Code [script]\nconst all = State.variables; all.open = true",
    ],
)
def test_a_variable_that_other_code_can_change_causes_no_false_finding(bring, code):
    twee = ":: Start\n<<set $open to false>>[[Door]]{}\n:: Door\n<<if $open>>[[In]]<</if>>\n:: In\n"
    assert "stuck" in bring(twee.format(""), "SugarCube").codes
    assert bring(twee.format(code), "SugarCube").codes == ["twine"]


def test_a_link_to_a_variable_leads_where_the_variable_names(bring):
    story = bring(':: Start\n<<set $next to "Far">>[[On|$next]]\n:: Far\nFar.', "SugarCube")
    assert story.play("On").words == "Far."
    assert not story.codes


def test_a_story_that_only_begins_again_has_an_end(bring):
    story = bring(":: Start\n[[On]]\n:: On\nThe end. [[Again->Start]]")
    assert story.play("On", "Stop here").ending == "neutral"
    assert not story.codes


def test_ask_is_for_paragraphs_and_is_worded(load):
    pack = load("""
        terms: {odd: {is: 'ask("why")'}}
        journal:
          s:
            paragraphs:
              a: {choices: [{text: Go, if: 'not ask("it *rains*")', end: victory}]}
              b: {choices: [{text: Go, if: ask(3), end: victory}]}
        """)
    assert [finding.code for finding in pack.findings] == ["bad-expression"] * 2
    condition = pack.paragraphs["s.a"].way.choices[0].condition
    assert wording_of(pack).condition(condition) == r"it is not the case that it \*rains\*"


@pytest.mark.parametrize(
    ("words", "said"),
    [("you have the key", "you have the key"), ("Got it?", "you judge that “Got it?” holds")],
)
def test_a_question_is_printed_as_its_own_clause_if_it_is_one(load, words, said):
    way = f"{{text: Go, if: 'ask(\"{words}\")', end: victory}}"
    pack = load(f"journal: {{s: {{paragraphs: {{a: {{choices: [{way}]}}}}}}}}")
    assert wording_of(pack).condition(pack.paragraphs["s.a"].way.choices[0].condition) == said
