import random
import re

import pytest
from pypdf import PdfReader

import tablewright
from tablewright.api.translating import in_language
from tablewright.pack.faces import card_text, face_of
from tablewright.pack.numbering import paragraph_numbers
from tablewright.press.checks import check_fit
from tablewright.text.markup import to_blocks
from tablewright.text.template_values import show
from translation.pseudo import write_catalogue

PURSE = """
state:
  coins: {type: number}
kinds:
  gear:
    fields:
      use: {type: steps}
      draws: {type: number, optional: true, says: "Draw {{ value | plural('card') }}."}
cards:
  purse: {kind: gear, use: [{gain: {coins: %d}}], draws: %d}
"""
STORY = """
state:
  tide: {type: choice, of: [low, high]}
journal:
  zoo:
    numbering: shuffled
    paragraphs:
      gate:
        text: A gate.
        do: [{set: {tide: high}}]
        choices:
          - {text: Go in, if: tide == high, goto: pond}
          - {text: Leave, goto: road}
      pond: {text: A pond., goto: road}
      road: {text: A road., end: victory}
"""


@pytest.mark.parametrize(
    ("number", "coins", "cards"),
    [(1, "монету", "карту"), (3, "монеты", "карты"), (11, "монет", "карт")],
)
def test_numbers_take_the_languages_plural_forms(translate, number, coins, cards):
    draw = ("Draw {{ value | plural('card') }}.", "{{ value | plural('карту', 'карты', 'карт') }}")
    pack = translate(
        PURSE % (number, number),
        ("word", "coins", "монеты {f, монету, монеты, монет}"),
        ("phrases.gain", "gain {{ what }}", "получите {{ what }}"),
        ("kinds.gear.fields.draws.says", *draw),
        lang="ru",
    )
    assert card_text(pack, pack.cards["purse"]) == f"Получите {number} {coins}.\n{number} {cards}"


@pytest.mark.parametrize(
    ("lang", "said", "words"),
    [
        ("fr", "Arme {f}", "Retirez cette arme de la partie."),
        ("fr", "Outil {m}", "Retirez cet outil de la partie."),
        ("de", "Waffe {f}", "Remove this Waffe from the game."),
    ],
)
def test_phrases_agree_with_a_noun(translate, lang, said, words):
    body = "kinds: {gear: {fields: {use: steps}}}\ncards: {axe: {kind: gear, use: [destroy: this]}}"
    pack = translate(body, ("kinds.gear.name", "Gear", said), lang=lang)
    assert card_text(pack, pack.cards["axe"]) == words


def test_a_pack_written_in_french_takes_our_french_phrases(load):
    pack = in_language(load("language: fr\n" + (PURSE % (1, 1)).replace("coins", "écus")), None)
    assert card_text(pack, pack.cards["purse"]).startswith("Gagnez 1 écu.")
    assert pack.findings == ()


def test_a_word_prints_translated_but_names_the_same_colour_icon_and_file(write_pack, po):
    body = """
    kinds: {spell: {layout: spell, fields: {school: {type: choice, of: [flame]}}}}
    cards: {spark: {kind: spell, school: flame}}
    layouts:
      spell:
        colors: {flame: "#b3402e"}
        fill: "{{ school | lower }}"
        frames:
          - column:
              - icon: "{{ school }}"
              - image: "{{ name }}.svg"
              - text: "<{{ school }}> {{ '<' ~ school ~ '>' }}"
              - text: "{{ school ~ '!' if school == 'flame' }}"
    """
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'
    catalogue = po(("word", "flame", "Feuer"), ("cards.spark.name", "Spark", "Funke"))
    folder = write_pack(body, {"translations/de.po": catalogue, "Spark.svg": art})
    pack = in_language(tablewright.load(folder), "de")
    assert check_fit(pack) == []
    tablewright.print_pack(folder, lang="de")
    assert text_of(folder / "build/de/cards.pdf").strip() == "Feuer!"


def text_of(path):
    return "\n".join(page.extract_text() for page in PdfReader(path).pages)


def test_words_that_a_layout_lists_are_translated(write_pack):
    body = """
    cards: {mat: {layout: mat}}
    layouts:
      mat:
        frames:
          - column:
              - repeat: "[['flame', 1]]"
                frames: [{text: "<{{ item[0] }}> {{ item[0] | upper }}"}]
    """
    pack = tablewright.load(write_pack(body))
    write_catalogue(pack)
    assert text_of(tablewright.print_pack(pack, lang="ru").cards).strip() == "ФЛАМЕ"


def test_what_a_rule_tests_keeps_its_value(translate):
    body = """
    kinds: {unit: {fields: {side: text}}}
    cards: {wolf: {kind: unit, name: Wolf, side: Red}}
    terms: {is_it: {takes: {unit: unit}, is: "unit.side == 'Red' and unit.name == 'Wolf'"}}
    """
    pack = translate(body, ("word", "Red", "Rot"), ("cards.wolf.name", "Wolf", "Isegrim"))
    wolf = pack.cards["wolf"]
    assert (wolf.fields["side"], show(face_of(pack, wolf)["side"])) == ("Red", "Rot")
    assert wolf.name == "Wolf"
    assert any("tests for this name" in finding.message for finding in pack.findings)


def test_a_card_takes_the_translation_of_what_it_is_like_but_not_its_id(translate):
    body = "cards: {cub: {like: wolf}, wolf: {text: Bites.}}"
    entries = ("cards.wolf.text", "Bites.", "Beißt."), ("cards.wolf.name", "Wolf", "Isegrim")
    cub = translate(body, *entries).cards["cub"]
    assert (cub.name, cub.text) == ("Cub", "Beißt.")


def test_a_spreadsheets_cards_are_translated(write_pack):
    rows = "Name,Text,Lore\nWolf,It bites hard.,Seen at dusk by the old mill.\n"
    pack = tablewright.load(write_pack("sheets: {all: {file: a.csv}}", {"a.csv": rows}))
    write_catalogue(pack, translate=lambda entry: entry.msgid.upper())
    (card,) = in_language(pack, "ru").cards.values()
    assert (card.name, card.text) == ("WOLF", "IT BITES HARD.")


def test_the_nearest_catalogue_wins(write_pack, po):
    def named(**names):
        return po(*((f"cards.{id_}.name", id_.upper(), said) for id_, said in names.items()))

    write_pack("cards: {a: {}, b: {}, c: {}}", {"translations/pt.po": named(a="x", b="x")}, "base")
    files = {"translations/pt.po": named(b="y", c="y"), "translations/PT-br.po": named(c="z")}
    pack = in_language(tablewright.load(write_pack("extends: [../base]", files)), "pt_BR")
    assert [card.name for card in pack.cards.values()] == ["x", "y", "z"]


def test_a_book_is_wholly_translated_and_keeps_its_numbers(load):
    pack = load(STORY)
    write_catalogue(pack)
    assert paragraph_numbers(in_language(pack, "ru")) == paragraph_numbers(pack)
    book, statuses = tablewright.print_pack(pack, lang="ru").files
    assert book == pack.folder / "build/ru/journal.pdf"
    assert "А понд." in text_of(book)
    assert re.findall("[a-z]{4,}", text_of(book) + text_of(statuses)) == []


def test_a_game_is_the_same_game_in_other_words(load):
    pack = load("extends: [rookfell]")
    write_catalogue(pack)
    games = [tablewright.Game.start(one, seed=3) for one in (pack, in_language(pack, "ru"))]
    chance = random.Random(1)
    for _ in range(60):
        counts = [len(game.options()) for game in games]
        assert counts[0] == counts[1]
        assert not re.search("[a-z]{3}", games[1].pending.prompt)
        choice = chance.randrange(counts[0])
        for game in games:
            game.choose(choice)
    assert len(games[0].log(0)) == len(games[1].log(0)) > 20


def test_a_save_goes_on_in_another_language(load, tmp_path):
    pack = load(STORY)
    write_catalogue(pack)
    tablewright.Game.start(pack).save(tmp_path / "game.json")
    game = tablewright.Game.load(in_language(pack, "ru"), tmp_path / "game.json")
    assert (game.pending.prompt, game.notes) == ("Шхат до ыоу до?", ())


def test_greek_capitals_have_no_accents():
    assert to_blocks("Ξύλο", {}, str, uppercase=True)[0]["runs"] == ["ΞΥΛΟ"]


def test_the_studios_own_displays_are_translated(translate):
    body = """
kinds:
  unit: {}
cards:
  scout: {kind: unit}
displays:
  unit:
    line: "{{ name }} is here"
    studio: {line: "{{ name }} waits"}
"""
    pack = translate(body, ("displays.unit.studio.line", "{{ name }} waits", "{{ name }} wartet"))
    assert pack.definitions["displays"]["unit"]["studio"]["line"] == "{{ name }} wartet"
