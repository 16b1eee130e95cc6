import re
from pathlib import Path
from textwrap import dedent, indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tablewright
from tablewright.api.checking import check_without_fitting
from tablewright.api.testing import run_tests
from tablewright.api.translating import in_language
from tablewright.language.ranges import parse_range
from tablewright.pack.additions import add_entry
from tablewright.pack.numbering import paragraph_numbers
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap

BASE = """
state:
  coins: {type: number, max: 9}
journal:
  inn:
    numbering: shuffled
    paragraphs:
      door:
        text: A door.
        do: [{let: {tip: 1}}, {gain: {coins: tip}}]
        choices:
          - {text: Dice, if: coins >= 1, goto: dice}
          - {text: Leave, goto: road}
      dice: {roll: {bands: {1-3: road, 4-6: yard}}}
      yard:
        branch: [{if: ask("it rains"), goto: road}, {goto: road}]
  road:
    numbering: book
    paragraphs:
      home: {end: victory}
"""
THINGS = """
kinds:
  item:
    fields:
      words: {type: list, of: text, default: [plain]}
cards:
  axe: {kind: item, tags: [sharp], count: 2}
  saw: {like: axe}
  rope: {}
decks:
  shop: {cards: [axe, saw, rope]}
encounters:
  wolf: {deck: wild}
maps:
  coast:
    shape: places
    starts: [quay]
    places:
      quay: {north: kiln}
      kiln: {south: quay}
"""


def verses(body):
    return "journal:\n  inn:\n    paragraphs:\n" + indent(dedent(body), " " * 6)


def quest(name):
    return verses(f"""
        door:
          add:
            text: A {name} waits.
            do: [{{let: {{tip: 2}}}}, {{gain: {{coins: tip}}}}]
            choices: [{{text: Pet the {name}, goto: {name}}}]
        {name}: {{text: It purrs., goto: road}}
    """)


@pytest.fixture
def expand(write_pack):
    def write(body, base=BASE, name="more", files=None):
        write_pack(base, name="base")
        return write_pack("extends: [../base]\n", {"new.yaml": body, **(files or {})}, name=name)

    return write


def found(folder):
    findings = check_without_fitting(tablewright.load(folder))
    return [(f.code, f.severity, f.where.path.name, f.where.line) for f in findings]


@pytest.mark.parametrize("order", [("cat", "fox"), ("fox", "cat")])
def test_two_expansions_add_to_one_verse_in_the_order_of_extends(expand, write_pack, order):
    for name in order:
        expand(quest(name), name=name)
    both = write_pack(f"extends: [../{order[0]}, ../{order[1]}]", name="both")
    assert found(both) == []
    game = tablewright.Game.start(both)
    assert game.options() == ["Dice", "Leave", *(f"Pet the {name}" for name in order)]
    said = " ".join(line.text for line in game.log(1))
    assert re.findall(r"A (\w+)", said) == ["door", *order]
    game.choose(3)
    assert f"inn.{order[1]}" in [line.paragraph for line in game.log(1)]
    assert game.result.ending == "victory"


def test_a_forgotten_add_is_one_finding_at_the_verse(expand):
    again = "door: {choices: [{text: Pet it, goto: cat}]}\ncat: {text: It purrs., goto: road}"
    assert found(expand(verses(again))) == [("duplicate-id", "error", "new.yaml", 4)]


def test_added_steps_run_after_the_old(expand):
    tests = "tests: {sum: {then: [{expect: coins == 3}]}}"
    pack = tablewright.load(expand(quest("cat"), files={"tests.yaml": tests}))
    assert [outcome.passed for outcome in run_tests(pack)] == [True]


def test_two_expansions_that_give_a_paragraph_one_id_are_told(expand, write_pack):
    body = "journal: {inn: {override: true, paragraphs: {cat: {end: defeat}}}}"
    expand(quest("cat"), name="one")
    expand(body, name="two")
    expand(quest("cat"), name="three")
    for other, severity in (("two", "warning"), ("three", "error")):
        both = write_pack(f"extends: [../one, ../{other}]", name=f"with-{other}")
        (finding,) = tablewright.load(both).findings
        assert (finding.code, finding.severity) == ("duplicate-id", severity)
        assert finding.where.path.parent.name == other


def test_the_base_keeps_its_numbers_with_no_lock(expand):
    more = expand(quest("cat"))
    before = dict(paragraph_numbers(tablewright.load(more.with_name("base"))))
    assert paragraph_numbers(tablewright.load(more)) == before | {"inn.cat": 5}


def test_a_save_from_the_base_goes_on(expand, tmp_path):
    more = expand(quest("cat"))
    tablewright.Game.start(more.with_name("base")).save(tmp_path / "save.json")
    game = tablewright.Game.load(more, tmp_path / "save.json")
    assert game.options()[:2] == ["Dice", "Leave"]
    game.choose(game.options().index("Pet the cat"))
    assert game.result.ending == "victory"


def test_what_is_added_is_translated_by_its_own_pack(expand):
    po = 'msgid ""\nmsgstr ""\n' + "".join(
        f'\nmsgctxt "journal.inn.door.{key}"\nmsgid "{text}"\nmsgstr "{said}"\n'
        for key, text, said in (
            ("text", "A cat waits.", "Katze."),
            ("choices", "Pet the cat", "Ja"),
        )
    )
    pack = tablewright.load(expand(quest("cat"), files={"translations/de.po": po}))
    door = in_language(pack, "de").paragraphs["inn.door"]
    assert [part.text for part in door.text] == ["A door.", "Katze."]
    assert door.way.choices[2].text == "Ja"


@pytest.mark.parametrize(
    ("added", "code"),
    [
        ("choices: [{text: Go, goto: nowhere}]", "unknown-reference"),
        ("choices: [{text: Go, if: coins >= 9, goto: road}]", "impossible-choice"),
        ("choices: [{text: Go}]", "no-exit"),
        ("choices: [{text: Go, goto: road, cots: {coins: 1}}]", "schema"),
        ("text: See [](nowhere).", "unknown-reference"),
        ("do: [{gain: {gems: 1}}]", "bad-expression"),
        ("chioces: [{text: Go, goto: road}]", "schema"),
        ("goto: road", "schema"),
    ],
)
def test_a_fault_in_an_addition_is_found_on_its_own_line(expand, added, code):
    (finding,) = found(expand(verses(f"door:\n  add:\n    {added}")))
    assert (finding[0], *finding[2:]) == (code, "new.yaml", 6)


def test_a_missing_glyph_is_found_in_the_added_part(expand):
    findings = tablewright.check(expand(verses("door:\n  add:\n    text: \U00013000")))
    assert [(f.where.path.name, f.where.line) for f in findings] == [("new.yaml", 6)]


@pytest.mark.parametrize(("right", "wrong"), [("door:", "dooor:"), ("inn:", "innn:")])
def test_a_misspelt_id_to_add_to_is_one_finding(expand, right, wrong):
    (finding,) = check_without_fitting(tablewright.load(expand(quest("cat").replace(right, wrong))))
    assert finding.hint == f"Did you mean '{right[:-1]}'?"


def test_keys_left_beside_add_lose_nothing(expand):
    pack = tablewright.load(expand(verses("door: {add: true, choices: [{text: Go, end: back}]}")))
    assert [finding.code for finding in pack.findings] == ["schema"]
    assert len(pack.paragraphs["inn.door"].way.choices) == 3


def test_a_link_is_added_before_the_one_that_catches_all(expand):
    pack = tablewright.load(expand(verses("yard: {add: {branch: [{if: coins == 0, goto: door}]}}")))
    assert [arm.then.written for arm in pack.paragraphs["inn.yard"].way.arms] == [
        "road",
        "door",
        "road",
    ]


def test_a_band_takes_its_numbers_from_the_old_ones(expand):
    pack = tablewright.load(expand(verses("dice: {add: {roll: {bands: {5: door}}}}")))
    bands = [(str(span), link.written) for span, link in pack.paragraphs["inn.dice"].way.bands]
    assert (bands, pack.findings) == (
        [("1-3", "road"), ("4", "yard"), ("6", "yard"), ("5", "door")],
        (),
    )


@given(st.sets(st.integers(2, 11)), st.integers(1, 12), st.integers(0, 5))
def test_a_row_changes_only_its_own_numbers_or_is_refused(cuts, low, more):
    where, starts, report = Location(Path("a")), [1, *sorted(cuts)], Report()
    old, new, target, added = (YamlMap(where) for _ in range(4))
    for start, end in zip(starts, [*starts[1:], 21], strict=True):
        old.put(f"{start}-{end - 1}", f"from {start}", where)
    new.put(f"{low}-{low + more}", "new", where)
    target["bands"], added["bands"] = old, new
    add_entry(target, added, "bands", "test", report)

    def rows(table, number):
        return [value for key, value in table.items() if parse_range(key).holds(number)]

    assert set(old.values()) <= set(target["bands"].values())
    for number in range(1, 21):
        is_taken = low <= number <= low + more and not report.findings
        assert rows(target["bands"], number) == (["new"] if is_taken else rows(old, number))


def test_a_road_is_added_to_a_place(expand):
    body = "maps: {coast: {places: {quay: {add: {west: shed}}, shed: {east: quay}}}}"
    keys = tablewright.load(more := expand(body, THINGS)).maps["coast"].places["quay"].keys
    assert ({key.direction: key.target for key in keys}, found(more)) == (
        {"north": "kiln", "west": "shed"},
        [],
    )


def test_a_road_that_is_taken_is_kept(expand):
    more = expand("maps: {coast: {places: {kiln: {add: {south: kiln}}}}}", THINGS)
    assert found(more) == [("duplicate-id", "error", "new.yaml", 1)]


@pytest.mark.parametrize(
    ("deck", "added", "cards"),
    [
        ("shop", "[pin]", {"axe": 2, "saw": 2, "rope": 1, "pin": 3}),
        ("shop", "{axe: 1, pin: 1}", {"axe": 3, "saw": 2, "rope": 1, "pin": 1}),
        ("wild", "[pin]", {"wolf": 1, "pin": 3}),
    ],
)
def test_cards_are_added_to_a_deck(expand, deck, added, cards):
    body = f"cards: {{pin: {{count: 3}}}}\ndecks: {{{deck}: {{add: {{cards: {added}}}}}}}"
    pack = tablewright.load(expand(body, THINGS))
    assert (pack.decks[deck].cards, pack.findings) == (cards, ())


def test_a_card_keeps_what_it_inherits(expand):
    body = "cards: {saw: {add: {tags: [long], words: [bent]}}}"
    cards = tablewright.load(expand(body, THINGS)).cards
    assert (cards["saw"].tags, cards["axe"].tags) == (("sharp", "long"), ("sharp",))
    assert list(cards["saw"].fields["words"]) == ["plain", "bent"]


def test_a_field_called_add_is_still_a_field(expand):
    base = "kinds: {sum: {fields: {add: number}}}\ncards: {one: {kind: sum, add: 1}}"
    pack = tablewright.load(expand("cards: {one: {override: true, add: 2}}", base))
    assert (pack.cards["one"].fields, pack.findings) == ({"add": 2}, ())


REPLACING = """\
journal:
  inn:
    override: true
    paragraphs:
      door:
        {head}
        choices:
          - {{text: Sleep, end: victory}}
"""


@pytest.mark.parametrize("head", ["override: true", "title: No text and no override"])
def test_replacing_what_was_to_be_added_is_one_finding_and_still_plays(expand, head):
    more = expand(REPLACING.format(head=head))
    assert found(more) == [("replaced-not-added", "error", "new.yaml", 7)]
    assert tablewright.Game.start(more).options() == ["Sleep"]


def test_its_hint_mends_it(expand):
    body = REPLACING.format(head="add:").replace("choices:", "  choices:").replace("- {", "  - {")
    assert found(expand(body)) == []


def test_other_faults_are_not_hidden_by_a_replacement(expand):
    body = REPLACING.format(head="override: true") + "      attic: {end: defeat}"
    assert [code for code, *_ in found(expand(body))] == [
        "replaced-not-added",
        "unreachable-paragraph",
    ]


def test_a_replacement_that_is_allowed_shows_what_it_cuts_off(expand):
    head = "override: true\n        allow: {replaced-not-added: The inn is shut.}"
    assert {code for code, *_ in found(expand(REPLACING.format(head=head)))} == {
        "unreachable-paragraph"
    }


def test_a_replacement_that_does_no_harm_is_no_finding(expand):
    body = "journal: {inn: {override: true, paragraphs: {door: {override: true, do: [STEP]}}}}"
    assert found(expand(body.replace("STEP", "{gain: {coins: 2}}"))) == []


def test_a_deck_that_is_replaced_by_one_new_card_is_a_warning(expand):
    body = "cards: {pin: {}}\ndecks: {shop: {override: true, cards: [pin]}}"
    assert found(expand(body, THINGS)) == [("replaced-not-added", "warning", "new.yaml", 2)]


def test_a_test_is_like_one_in_a_pack_that_it_extends(expand):
    base = f"""{BASE}
tests:
  rich: {{given: [{{gain: {{coins: 2}}}}]}}
  richer: {{like: rich, given: [{{gain: {{coins: 1}}}}], then: [{{expect: coins == 99}}]}}
"""
    body = """
        tests:
          rich: {like: rich, then: [{expect: coins == 3}]}
          mine: {like: richer, then: [{expect: coins == 4}]}
    """
    outcomes = run_tests(tablewright.load(expand(body, base)))
    assert [outcome.passed for outcome in outcomes] == [True, True]


def test_the_manuals_side_quest_and_another_work_on_one_verse(write_pack):
    page = (Path(__file__).parents[2] / "docs/journals.md").read_text(encoding="utf-8")
    parrot = re.search(r"```yaml\n(format: 1\ntitle: The Purser.*?)```", page, re.DOTALL)[1]
    write_pack(files={"pack.yaml": parrot}, name="parrot")
    write_pack(files={"pack.yaml": parrot.replace("parrot", "gull")}, name="gull")
    both = tablewright.load(write_pack("extends: [../parrot, ../gull]"))
    assert tablewright.check(both, quick=True) == []
    choices = both.paragraphs["wreck.arrive"].way.choices
    assert [choice.text for choice in choices[3:]] == ["Leave", "Feed the parrot", "Feed the gull"]
