import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from tablewright import UsageError, print_pack
from tablewright.cli import main
from tablewright.press import pictures
from tablewright.press.records import Printed, Stock

LAYOUTS = """
layouts:
  plain:
    frames:
      - image: "{{ art }}"
      - text: "{{ name }} {{ text }}"
  back: {fill: navy}
"""
CARDS = {
    "a": {"name": "Ash", "text": "Take **2** <coin>."},
    "b": {"name": "Birch", "tags": ["tree"]},
    "c": {"name": "Cedar", "count": 3, "tags": ["tree"]},
    "d": {"name": "Dogwood"},
}


@pytest.fixture
def edit(write_pack):
    """Write the pack with some cards changed, or taken out with None."""

    def write(layouts=LAYOUTS, **changes):
        cards = {
            key: {"layout": "plain", "back": "back"} | CARDS.get(key, {}) | changes.get(key, {})
            for key in CARDS | changes
            if changes.get(key, {}) is not None
        }
        return write_pack(f"{layouts}cards: {json.dumps(cards)}")

    return write


def names_on(printout):
    words = " ".join(page.extract_text() for page in PdfReader(printout.cards).pages).split()
    return {card["name"]: n for card in CARDS.values() if (n := words.count(card["name"]))}


def test_only_changes_and_extra_copies_print_and_old_cards_are_listed(edit, capsys):
    folder = edit()
    assert print_pack(folder, record="one").record == folder / "records" / "one.json"
    edit(a={"text": "Take 3."}, b={"count": 3}, c={"count": 2}, d=None)
    assert names_on(print_pack(folder, since="one")) == {"Ash": 1, "Birch": 2}
    assert main(["print", str(folder), "--since", "one"]) == 0
    assert capsys.readouterr().out.splitlines()[2:] == [
        f"Wrote {folder / 'build' / 'errata.pdf'}: 2 A4 pages.",
        "Send it to your players: it says what has changed, and holds what they must print.",
        "Take out 3 old cards:",
        "  1 of Dogwood (d): no longer in the pack",
        "  1 of Ash (a): changed",
        "  1 of Cedar (c): too many",
    ]


def test_what_is_not_drawn_is_no_change_and_the_last_printing_is_cleared_away(edit):
    print_pack(edit(), record="one")
    folder = edit(a={"text": "Take __2__ <coin>.", "flavor": "Unseen"}, d=None, e=CARDS["d"])
    printout = print_pack(folder, since="one", paper="letter", bleed=2, low_ink=True)
    assert (printout.files, printout.pulls) == ((), ())
    assert not (folder / "build" / "cards.pdf").exists()


def test_a_changed_back_counts_only_when_backs_are_printed(edit):
    print_pack(edit(), record="one")
    folder = edit(LAYOUTS.replace("navy", "red"))
    assert print_pack(folder, since="one").copies == 0
    assert print_pack(folder, since="one", backs="duplex").copies == 6


def test_art_counts_by_its_content_and_not_by_how_the_press_stores_it(edit, monkeypatch):
    folder = edit(a={"art": "a.png"})
    Image.new("RGB", (900, 1260), "red").save(folder / "a.png")
    print_pack(folder, record="one")
    monkeypatch.setattr(pictures, "PRINT_DPI", 400)
    assert print_pack(folder, since="one").copies == 0
    Image.new("RGB", (900, 1260), "blue").save(folder / "a.png")
    assert names_on(print_pack(folder, since="one")) == {"Ash": 1}


def test_a_selection_leaves_the_rest_of_a_record_as_it_was(edit):
    print_pack(edit(), record="box")
    folder = edit(a={"text": "New"}, b={"text": "New"})
    printout = print_pack(folder, since="box", record="box", only="tag:tree")
    assert (names_on(printout), [pull.id for pull in printout.pulls]) == ({"Birch": 1}, ["b"])
    assert names_on(print_pack(folder, since="box")) == {"Ash": 1}


def test_copies_outside_a_chosen_deck_are_not_spare(edit):
    folder = edit(LAYOUTS + "decks: {small: {cards: {c: 1}}}\n")
    print_pack(folder, record="box")
    assert print_pack(folder, since="box", only="deck:small").pulls == ()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_on_windows_means_the_same(edit, encoding):
    path = print_pack(edit(), record="one", only="a").record
    path.write_text(path.read_text(), encoding, newline="\r\n")
    assert print_pack(edit(), since="one", only="a").copies == 0


def test_digests_stay_as_they_are_in_records_already_made(edit):
    """If this fails, every user's next --since prints every card."""
    saved = json.loads(print_pack(edit(), record="one", only="a").record.read_text())
    card = {"id": "a", "name": "Ash", "copies": 1}
    digests = {"front": "ebc24cea6c484e2b454a", "back": "a331e3600838bba139c0"}
    words = {"cards.pdf": {"a": ["Ash", "Ash Take 2 <coin>.", ""]}}
    assert saved == {"format": 1, "cards": [card | digests], "pages": {}, "words": words}


def test_the_journal_pages_that_changed_are_listed(write_pack, capsys):
    story = "journal: {{a: {{paragraphs: {{p: {{text: {}, end: victory}}}}}}}}"
    print_pack(write_pack(story.format("Rain")), record="one")
    assert main(["print", str(write_pack(story.format("Snow"))), "--since", "one"]) == 0
    assert "In journal.pdf, swap page 1." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no record called"),
        ("<<<<<<< HEAD", "damaged"),
        ('{"format": 1, "pages": {}, "cards": [{"id": "a"}]}', "damaged"),
        ('{"format": 2}', "later Tablewright"),
    ],
)
def test_a_record_that_cannot_be_used_is_named(write_pack, content, cause):
    folder = write_pack("cards: {a: {}}", {"records/one.json": content} if content else {})
    with pytest.raises(UsageError, match=cause):
        print_pack(folder, since="one")


def test_a_record_stays_in_its_folder_and_is_not_made_of_a_faulty_printing(edit):
    with pytest.raises(UsageError, match="cannot be the name"):
        print_pack(edit(), record="../out")
    assert print_pack(edit(a={"art": "absent.png"}), record="one").record is None


BOXES = st.dictionaries(
    st.sampled_from("abcde"), st.tuples(st.integers(1, 4), st.sampled_from("xyz"))
)


@given(BOXES, BOXES)
def test_pulling_and_printing_turn_the_old_box_into_the_new_with_no_waste(then, now):
    old, new = ([Printed(k, k, n, look, None) for k, (n, look) in b.items()] for b in (then, now))
    stock, added, pulled, box, wanted = Stock(old, False), *(Counter() for _ in range(4))
    for card in old:
        box[card.front] += card.copies
    for card in new:
        wanted[card.front] += card.copies
        added[card.front] += stock.claim(card)
    for pull in stock.spare(now):
        pulled[then[pull.id][1]] += pull.copies
    assert (+added, pulled) == (wanted - box, box - wanted)
