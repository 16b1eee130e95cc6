import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from tablewright import UsageError, print_pack
from tablewright.press.book.page_digests import page_digests
from tablewright.press.records import pages_to_swap

GAME = """
format: 1
title: Ferry
version: "1.0"
authors: [The Ferry Club]
licence: CC0
credits: [Maps by the Harbour Office]
state: {paid: {type: flag}, tide: {type: number, start: 2}, wind: {type: number, start: 1}}
kinds: {player: {fields: {purse: {type: number, start: 3, max: 9}}}}
terms: {fare: 2, crew: 3}
effects: {board: [set: {paid: true}]}
keywords: {afloat: {reminder: It cannot sink.}}
layouts:
  plain: {frames: [{text: "{{ name }}"}, {text: "{{ text }}", top: 20}]}
cards:
  oar: {layout: plain, count: 2, text: "Gain 2 <coin>. #raw(1) $x$", flavor: Unprinted}
  rope: {layout: plain, count: 2}
  lamp: {layout: plain}
decks: {gear: {cards: {oar: 2}}}
journal:
  bank:
    paragraphs:
      start:
        text: The river is high.
        choices: [{text: Pay, goto: toss, do: [set: {paid: true}]}, {text: Leave, goto: home}]
      toss: {roll: {dice: 1, bands: {1-3: home, 4-6: far}}}
      far: {text: FILLER, branch: [{if: paid, goto: home}, {goto: start}]}
      home: {text: You are home by dusk., end: victory}
""".replace("FILLER", "Mist lies on the water. " * 260)

EXPANSION = """
format: 1
title: Eels
version: "2"
extends: [../game]
state:
  bitten: {type: flag}
  tide: {override: true, start: 5}
  slime: {type: number, start: 4}
kinds: {player: {override: true, fields: {purse: {type: number, start: 3, max: 12}}}}
terms: {fare: {override: true, is: 4}, shoal: 9}
effects: {board: {override: true, do: [set: {paid: false}]}}
keywords: {afloat: {override: true, reminder: It sinks slowly.}}
rules: {nip: {when: board, says: Eels nip whoever boards., do: [set: {bitten: true}]}}
cards:
  eel: {layout: plain, count: 2}
  rope: {override: true, count: 3}
  lamp: {override: true, text: Eels fear it.}
decks: {gear: {add: {cards: {eel: 2}}}}
journal:
  bank:
    paragraphs:
      start: {add: {text: Something stirs., choices: [{text: Wade in, goto: bite}]}}
      toss: {add: {roll: {bands: {6: bite}}}}
      bite: {text: It bites., do: [set: {bitten: true}], goto: home}
"""


def write(folder, text):
    folder.mkdir(exist_ok=True)
    (folder / "pack.yaml").write_text(text)
    return folder


def words_on(pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("editions") / "game", GAME)
    print_pack(folder, record="first")
    return folder


@pytest.fixture
def revised(game, tmp_path):
    text = GAME.replace("Gain 2", "Gain 3").replace("by dusk", "by noon")
    folder = write(tmp_path / "game", text.replace("  lamp: {layout: plain}\n", ""))
    (folder / "records").mkdir()
    (folder / "records/first.json").write_bytes((game / "records/first.json").read_bytes())
    return folder


def test_errata_put_old_words_beside_new_and_hold_only_what_is_swapped(revised):
    printout = print_pack(revised, since="first", backs="duplex")
    reader = PdfReader(revised / "build/errata.pdf", strict=True)
    notes = words_on(reader.pages[:1])
    for expected in (
        "Ferry Errata By The Ferry Club · Version 1.0 This is what has changed since version 1.0.",
        "Oar Take out 2 old copies. Put in 2 new copies. Was Now",
        "Oar · Gain 2 . #raw(1) $x$ Oar · Gain 3 . #raw(1) $x$",
        "Lamp Take out 1 old copy.",
        "Print the cards on both sides, flipping on the long edge.",
        "Journal Swap page 2. Paragraph 4 Was Now You are home by dusk. You are home by noon.",
        "Maps by the Harbour Office Licence: CC0",
    ):
        assert expected.replace(" ", "") in notes.replace(" ", "")
    assert [word for word in ("Rope", "Unprinted", "river", "Mist") if word in notes] == []
    # A blank page keeps the sheet of cards and its backs on one leaf.
    _, _, cards, _, page = page_digests(revised / "build/errata.pdf").values()
    assert cards == page_digests(printout.cards)["1"]
    assert page == page_digests(revised / "build/journal.pdf")["2"]
    assert (reader.metadata.author, reader.metadata["/Version"]) == ("The Ferry Club", "1.0")


def test_errata_say_that_an_early_record_holds_no_words(revised):
    path = revised / "records/first.json"
    saved = json.loads(path.read_text())
    path.write_text(json.dumps({key: saved[key] for key in ("format", "cards", "pages")}))
    print_pack(revised, since="first")
    notes = words_on(PdfReader(revised / "build/errata.pdf").pages[:1])
    for expected in ("“first”", "does not hold its words", "Not recorded", "Gain 3", "Swap page 2"):
        assert expected in notes


def test_with_no_change_there_are_no_errata(game, tmp_path):
    (tmp_path / "errata.pdf").write_bytes(b"from an earlier printing")
    print_pack(game, tmp_path, since="first", only="oar")
    assert not (tmp_path / "errata.pdf").exists()


def test_a_new_version_alone_swaps_no_cover_and_no_box(write_pack):
    def since_first(version, text):
        pack = "rulebook: rules.md\ncards: {a: {count: 30}}\nboxes: {b: {}}\nversion: " + version
        folder = write_pack(pack, {"rules.md": f"## Play\n\n{text}"})
        return print_pack(folder, **{"record" if version == "1.9" else "since": "first"})

    since_first("1.9", "Row.")
    same = since_first("1.10", "Row.")
    assert (same.swaps, [path.name for path in same.files]) == ({}, ["rulebook.pdf", "box.pdf"])
    assert all("Version 1.10" in words_on(PdfReader(path).pages) for path in same.files)
    changed = since_first("1.10", "Sail.")
    assert {name: len(swap.changed) for name, swap in changed.swaps.items()} == {"rulebook.pdf": 1}
    assert "only in its version" in words_on(PdfReader(changed.files[-1]).pages)


def test_errata_keep_cards_and_backs_on_one_leaf_whatever_mats_there_are(write_pack):
    game = """
layouts: {mat: {size: [300, 200], frames: [{text: WORD}]}, blue: {fill: blue}}
cards: {mat: {layout: mat}, oar: {text: WORD, back: blue}}
state: {tide: {type: number, start: NUMBER, max: 4}}
journal: {a: {paragraphs: {b: {text: "{{ tide }}", end: victory}}}}
"""
    print_pack(write_pack(game.replace("NUMBER", "1")), record="first", backs="duplex")
    folder = write_pack(game.replace("WORD", "Other").replace("NUMBER", "2"))
    printout = print_pack(folder, since="first", backs="duplex")
    errata = folder / "build/errata.pdf"
    assert [*page_digests(errata).values()][2:4] == [*page_digests(printout.cards).values()]
    notes = words_on(PdfReader(errata).pages[:1])
    assert ("on one side only" in notes, "starts at 1 starts at 2" in notes) == (True, True)


def test_a_supplement_has_a_sheet_for_a_set_up_that_it_changes(tmp_path):
    scenario = "scenarios: {main: {do: [say: WORDS], MORE}}\nformat: 1\n"
    write(tmp_path / "game", scenario.replace("MORE", "") + "title: Game")
    changed = scenario.replace("WORDS", "Deal three.").replace("MORE", "override: true")
    folder = write(tmp_path / "more", changed + "title: More\nextends: [../game]")
    assert "scenarios.pdf" in [path.name for path in print_pack(folder, supplement=True).files]


def test_every_pdf_names_its_edition(game):
    for name in ("cards.pdf", "journal.pdf", "statuses.pdf"):
        info = PdfReader(game / "build" / name).metadata
        assert (info.author, info["/Version"], info["/Licence"]) == ("The Ferry Club", "1.0", "CC0")


@given(st.text("abcd", max_size=6), st.text("abcd", max_size=6))
def test_no_page_is_listed_that_the_old_book_can_supply(old, new):
    then, now = ({str(n): look for n, look in enumerate(book)} for book in (old, new))
    swap = pages_to_swap(then, now)
    printed = [now[label] for label in (*swap.changed, *swap.added)]
    kept = [look for label, look in then.items() if label not in (*swap.changed, *swap.removed)]
    assert sorted(kept + printed) == sorted(new)
    assert len(printed) == sum(max(0, new.count(look) - old.count(look)) for look in "abcd")


def test_a_supplement_has_only_its_own_cards_and_paragraphs_and_their_hooks(game):
    printout = print_pack(write(game.with_name("eels"), EXPANSION), supplement=True)
    assert {path.parent.name for path in printout.files} == {"supplement"}
    cards, notes, statuses = (words_on(PdfReader(path).pages) for path in printout.files)
    assert [cards.split().count(name) for name in ("Eel", "Rope", "Lamp", "Oar")] == [2, 1, 1, 0]
    for expected in (
        "Eels Supplement Version 2 You need Ferry",
        "Lamp Take out 1 old copy. Put in 1 new copy.",
        "Deck: Gear Add 2 × Eel.",
        "Rules Nip New: Eels nip whoever boards. Fare Now: 4. In the game alone: 2.",
        "Board In place of the old rule: ",
        "Afloat In place of the old rule: It sinks slowly.",
        "Starting values Tide Starts at: 5. In the game alone: 2. Slime Starts at: 4.",
        "Purse (Player) At most: 12. In the game alone: 9.",
        "At paragraph 1 After its text, read this: Something stirs.",
        "Add this choice: Wade in turn to 5",
        "At paragraph 2 In place of its ways on, use this: Roll a die: 1–3 turn to 4 4–5 turn to 3",
        "5 It bites.",
    ):
        squeezed = str.maketrans("", "", " .\u2060")
        assert expected.translate(squeezed) in notes.translate(squeezed)
    assert [
        word
        for word in ("river", "Leave", "Mist", "dusk", "Crew", "Shoal", "Wind")
        if word in notes
    ] == []
    assert ("Bitten" in statuses, "Paid" in statuses) == (True, False)


def test_a_game_that_extends_only_a_system_has_no_supplement(write_pack):
    with pytest.raises(UsageError, match="extends no game"):
        print_pack(write_pack("extends: [common]\ncards: {a: {}}"), supplement=True)
