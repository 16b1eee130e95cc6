"""What layouts see of a card, and the numbers by which paragraphs are cited."""

import random
import subprocess
import sys

import pytest

from tablewright.pack.faces import card_text, check_wording, face_of
from tablewright.pack.loader import load_pack
from tablewright.pack.numbering import (
    LOCK_NAME,
    check_numbers,
    lock_content,
    paragraph_numbers,
    with_numbers,
)
from tablewright.source.findings import InputError

SPELLS = """
    extends: [common]
    state:
      coins: {type: number}
    kinds:
      spell:
        fields:
          keywords:
            type: list
            of: [swift, first_strike]
            optional: true
            says: "**{{ value | capitalize }}**"
          rare: {type: flag, optional: true, says: One to a deck.}
          needs: {type: condition, optional: true, says: "Play only if {{ value }}."}
          effect: {type: steps, optional: true}
          echo: {type: steps, optional: true, says: "**Echo:** {{ echo }}"}
          secret: {type: steps, optional: true, says: ""}
          power: {type: formula, optional: true}
          results: {type: table, of: steps, optional: true}
          verse: {type: paragraph, optional: true}
    cards:
      bare: {kind: spell, keywords: [], rare: false}
      full:
        kind: spell
        keywords: [swift, first_strike]
        rare: true
        needs: coins >= 2
        effect: [draw: 2]
        echo: [discard]
        secret: [gain: {coins: 1}]
        power: count(you.hand)
        results: {0-2: [discard], 3+: [read: book.psalm]}
        verse: book.psalm
        abilities:
          - {before: turn, do: [draw]}
      written: {like: full, text: "See [](book.psalm).", flavor: "From [](book)."}
    encounters:
      wolf: {deck: wild, difficulty: 1, won: [gain: {coins: 2}], lost: [discard]}
    journal:
      book:
        paragraphs:
          hymn: {end: back}
          psalm: {end: back}
"""


@pytest.fixture
def spells(load):
    pack = load(SPELLS)
    assert pack.blockers == check_wording(pack) == ()
    return pack


def test_text_is_a_line_for_each_field_that_says_something_and_each_ability(spells):
    assert card_text(spells, spells.cards["full"]).splitlines() == [
        "**Swift, first strike**",
        "One to a deck.",
        "Play only if you have at least 2 coins.",
        "Draw 2 cards.",
        "**Echo:** Discard a card.",
        "At the start of each turn, draw a card.",
    ]
    assert card_text(spells, spells.cards["bare"]) == ""


def test_a_face_has_steps_formulas_and_tables_in_words(spells):
    face = face_of(spells, spells.cards["full"])
    assert face["secret"] == "Gain 1 coin."
    assert face["power"] == "the number of cards in your hand"
    assert face["results"] == {"0-2": "Discard a card.", "3+": "Read paragraph 2."}
    assert face["keywords"] == ["swift", "first_strike"]
    assert face["verse"] == 2


def test_written_text_wins_and_citations_are_numbers(spells):
    face = face_of(spells, spells.cards["written"])
    assert (face["text"], face["flavor"]) == ("See 2.", "From 1.")
    assert with_numbers(spells, "[](psalm), [](unwritten)", "book") == "2, ?"


def test_an_encounter_tells_its_outcomes(spells):
    expected = "**Won:** Gain 2 coins.\n**Lost:** Discard a card."
    assert card_text(spells, spells.cards["wolf"]) == expected


def test_a_faulty_field_says_is_reported_though_no_card_uses_it(load):
    pack = load("kinds:\n  item:\n    fields:\n      cost: {type: number, says: '{{ vaule }}'}")
    assert [(f.where.line, f.hint) for f in check_wording(pack)] == [(6, "Did you mean 'value'?")]


def test_plain_cards_need_no_wording_and_no_jinja2(write_pack):
    script = (
        "import sys, pathlib; from tablewright.pack import faces, loader\n"
        "pack = loader.load_pack(pathlib.Path(sys.argv[1]))\n"
        "assert faces.face_of(pack, pack.cards['a'])['text'] == 'Hello'\n"
        "assert faces.face_of(pack, pack.cards['b']) and not faces.check_wording(pack)\n"
        "assert not {'jinja2', 'tablewright.language.wording'} & set(sys.modules)"
    )
    folder = write_pack("cards: {a: {text: Hello}, b: {}}")
    assert subprocess.run([sys.executable, "-c", script, folder], check=False).returncode == 0


def journal(**sections):
    """Each section is its numbering and then its paragraphs, as `name` or `name=PIN`."""
    lines = ["journal:"]
    for id_, written in sections.items():
        numbering, *paragraphs = written.split()
        lines += [f"  {id_}:", f"    numbering: {numbering}", "    paragraphs:"]
        for name, _, pin in (paragraph.partition("=") for paragraph in paragraphs):
            lines.append(f"      {name}: {{end: neutral{f', number: {pin}' if pin else ''}}}")
    return "\n".join(lines)


def printed(load, text):
    pack = load(text)
    (pack.folder / LOCK_NAME).write_text(lock_content(pack))
    return paragraph_numbers(pack)


def test_numbers_run_by_section_or_through_the_book_and_skip_pins(load):
    pack = load(journal(a="section x y=1 z", b="book x y", c="book x=2 y", d="section x"))
    assert list(paragraph_numbers(pack).values()) == [2, 1, 3, 1, 3, 2, 4, 1]


def test_shuffled_numbers_repeat_and_the_story_opens_at_one(load):
    text = journal(a="shuffled " + " ".join(f"p{n}" for n in range(30)))
    numbers = list(paragraph_numbers(load(text)).values())
    assert numbers[0] == 1
    assert numbers != sorted(numbers) == list(range(1, 31))
    assert numbers == list(paragraph_numbers(load(text)).values())


@pytest.mark.parametrize("numbering", ["section", "book", "shuffled"])
def test_through_any_edits_numbers_hold_still_and_none_is_reused(load, numbering):
    chance, names, holders, last = random.Random(1), ["p"], {}, {}
    for edit in range(25):
        names.insert(chance.randint(0, len(names)), f"p{edit}")
        if chance.random() < 0.5:
            names.remove(chance.choice(names))
        for id_, number in printed(load, journal(a=f"{numbering} {' '.join(names)}")).items():
            assert holders.setdefault(number, id_) == id_
            assert last.setdefault(id_, number) == number


def test_a_number_left_for_a_pin_is_not_reused(load):
    printed(load, journal(a="section x y"))
    printed(load, journal(a="section x y=9"))
    assert printed(load, journal(a="section x y=9 z")) == {"a.x": 1, "a.y": 9, "a.z": 3}


def test_a_renamed_paragraph_keeps_its_number(load):
    printed(load, journal(a="section x y"))
    text = journal(a="section x") + "\n      z: {end: neutral, renamed_from: [y]}"
    assert printed(load, text) == {"a.x": 1, "a.z": 2}


def test_a_pin_on_a_printed_number_is_warned_of_and_two_pins_are_refused(load):
    printed(load, journal(a="section x y"))
    pack = load(journal(a="section x y z=1"))
    assert paragraph_numbers(pack) == {"a.x": 3, "a.y": 2, "a.z": 1}
    assert [(f.severity, f.subjects) for f in check_numbers(pack)] == [("warning", ("a.x",))]
    pack = load(journal(a="section x=7 y=7"))
    assert [(f.severity, f.subjects) for f in check_numbers(pack)] == [("error", ("a.y",))]


def test_an_expansion_keeps_the_numbers_of_what_it_extends(load):
    printed(load, journal(a="book x y"))
    printed(load, journal(a="book w x"))
    pack = load("extends: [../pack]\n" + journal(b="book x"), name="more")
    assert paragraph_numbers(pack) == {"a.w": 3, "a.x": 1, "b.x": 4}


@pytest.mark.parametrize("lock", ["a.x: one", "a.x: [1", "<<<<<<< ours\na.x: 1\n", "a.x: []"])
def test_a_damaged_lock_is_reported_and_not_replaced(write_pack, lock):
    pack = load_pack(write_pack(journal(a="section x"), {LOCK_NAME: lock}))
    assert paragraph_numbers(pack) == {"a.x": 1}
    assert {finding.where.path.name for finding in check_numbers(pack)} == {LOCK_NAME}
    with pytest.raises(InputError):
        lock_content(pack)
