import io

import pytest
from PIL import Image
from pypdf import PdfReader

import tablewright
from tablewright.api.pictures import ScreenPictures
from tablewright.api.printing import print_pack
from tablewright.api.serving import picture_response
from tablewright.pack.chapters import plan_chapters
from tablewright.pack.faces import wording_of
from tablewright.pack.numbering import paragraph_numbers
from tablewright.press.book.rulebook import compose_rulebook
from tablewright.press.book.scenario_sheets import compose_scenario
from tablewright.press.book.voice import Voice
from tablewright.press.book.web_page import journal_page
from tablewright.source.findings import Report
from tablewright.text.markup import blocks_of, plain_runs

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
GAME = """
rulebook: rules.md
state: {gold: {type: number, start: 7}}
terms: {hand_limit: 5}
keywords: {armor: {reminder: "Block {{ n }}."}}
kinds: {beast: {fields: {might: number}}}
layouts: {blue: {fill: "#0000ff", frames: [{text: "face of {{ name }}", color: white}]}}
decks: {wild: {cards: {wolf: 2}}}
cards:
  wolf: {kind: beast, name: Grey *Wolf*, might: 4, count: 3, layout: blue, text: "a | b\\nc"}
"""
IMPRINT = "cover: cover.svg\nversion: 1.2\nauthors: [Ash, Elm]\nlicence: CC0\ncredits: Our cat\n"


def svg(colour):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">'
        f'<rect width="2" height="1" fill="{colour}"/></svg>'
    )


def words(runs):
    return "".join(text for text, _ in plain_runs(list(runs)))


def test_a_rulebook_prints_its_contents_pictures_and_the_games_own_cards(write_pack, publish):
    rules = """\
        # How to hunt

        ## Pieces

        A wolf has {{ cards.wolf.might }} might,
        and see [the end](#the-end). #panic("x") $y$ <heart>

        ![The leader](card:wolf)

        ![](red.svg "50%")

        [Beware the pack]{ #00ff00 } at [our den](https://example.com/den/).

        | Beast | Might |
        |---|--:|
        {% for beast in kinds.beast.cards %}
        | {{ beast }} | {{ beast.might }} |
        {% endfor %}
        """
    rules += "\n        Walk on.\n" * 40 + "\n        ## The end\n"
    files = {"rules.md": rules, "red.svg": svg("#f00"), "cover.svg": svg("#0f0")}
    pdf = publish(write_pack(GAME + IMPRINT, files), only="rulebook")["rulebook"]
    assert pdf.pages[0] == "Test How to hunt By Ash and Elm Version 1.2"
    assert pdf.pages[1].startswith("Contents Pieces 2 The end 3")
    assert "A wolf has 4 might, and see the end (page 3). #panic(“x”) $y$" in pdf.pages[1]
    assert "face of Grey Wolf" in pdf.pages[1]
    assert b"0 1 0 scn" in pdf.reader.pages[1].get_contents().get_data()
    assert (
        "The leader Beware the pack at our den (example.com/den). Beast Might Grey *Wolf* 4"
        in pdf.pages[1]
    )
    assert "The end Credits Our cat Licence: CC0" in pdf.pages[2]
    assert pdf.extent(1, GREEN) == pytest.approx((190, 190), abs=2)
    assert pdf.extent(2, BLUE) == pytest.approx((63.5, 88.9), abs=2)
    assert pdf.extent(2, RED) == pytest.approx((71, 35.5), abs=2)


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("{{ state.gold.start }} {{ terms.hand_limit + 1 }}", "7 6"),
        ("{{ cards.wolf.count }} {{ decks.wild.count }} {{ game.count }}", "3 2 3"),
        ("{{ cards.wolf }}: {{ cards.wolf.text }}", "Grey *Wolf*: a | bc"),
        ("{% for card in cards %}\n\n{{ card.id }}\n\n{% endfor %}", "wolf"),
        ("{{ keywords.armor }}: {{ keywords.armor.reminder }}", "Armor: Block X."),
        ("a <!-- b\n\n{{ c }} -->", "a"),
    ],
)
def test_values_come_from_the_game(load, written, printed):
    pack, report = load(GAME, {"rules.md": written}), Report()
    [block] = compose_rulebook(pack, Voice(pack, report, live=True), report).blocks
    assert (words(block["runs"]), report.findings) == (printed, ())


def test_whatever_leads_nowhere_is_reported_at_its_line(load):
    faults = [
        ("{{ cards.wulf.might }}", "unknown-reference", "'wolf'"),
        ("{{ cards.wolf.mite }}", "unknown-reference", "might"),
        ("{{ cards.wolf.might.max }}", "unknown-reference", "spelling"),
        ("{{ crads.wolf }}", "unknown-reference", "'cards'"),
        ("![](card:wulf)", "unknown-reference", "'wolf'"),
        ("![](back:wolf)", "unknown-reference", "`back`"),
        ("![](map:moor)", "unknown-reference", "map"),
        ("![a](gone.png)", "missing-asset", "Put the file"),
        ("![a](../outside.svg)", "missing-asset", "Copy the file"),
        ("![a](broken.png)", "missing-asset", "Save it again"),
        ("[it](#rulse)", "unknown-reference", "'#rules'"),
        ("[](story.end)", "unknown-reference", "paragraph"),
        ("<haert>", "unknown-reference", "'heart'"),
    ]
    rules = "# Rules\n" + "".join(f"\nFirst line,\nthen {written}\n" for written, *_ in faults)
    pack = load(GAME, {"rules.md": rules, "broken.png": "no", "../outside.svg": svg("red")})
    found = [each for each in tablewright.check(pack) if each.where.path.name == "rules.md"]
    assert [(each.where.line, each.code) for each in found] == [
        (4 + 3 * index, code) for index, (_, code, _) in enumerate(faults)
    ]
    assert [hint for (*_, hint), f in zip(faults, found, strict=True) if hint not in f.hint] == []


def test_a_rulebook_is_translated_a_passage_at_a_time(load, tmp_path):
    po = 'msgctxt "rulebook"\nmsgid "Might: {{ cards.wolf.might }}"\n'
    po += 'msgstr "Force {{ cards.wolf.might }}"\n'
    pack = load(
        GAME, {"rules.md": "Might: {{ cards.wolf.might }}\n\nRun.", "translations/fr.po": po}
    )
    printout = print_pack(pack, tmp_path / "out", lang="fr", only="rulebook")
    cover, page = (page.extract_text() for page in PdfReader(printout.files[0]).pages)
    assert "Livret de règles" in cover
    assert page.startswith("Force 4\nRun.")
    assert any("rulebook" in finding.subjects for finding in printout.findings)


PICTURED = """
journal:
  s:
    paragraphs:
      a:
        text: |
          You find a map.
          ![the moor](red.png) Run![](a)
        end: victory
"""


def test_a_journal_shows_its_pictures_and_its_cover(write_pack, publish):
    Image.new("RGB", (300, 150), RED).save(png := io.BytesIO(), "PNG")
    folder = write_pack(IMPRINT + PICTURED, {"red.png": png.getvalue(), "cover.svg": svg("#0f0")})
    pdf = publish(folder)["journal"]
    assert "You find a map. Run!1" in pdf.pages[2]
    assert pdf.pages[0] == "Test Journal By Ash and Elm Version 1.2"
    assert "Our cat Licence: CC0" in pdf.pages[1]
    assert pdf.extent(1, GREEN) == pytest.approx((190, 190), abs=2)
    # No larger than it can be at 150 dots an inch.
    assert pdf.extent(3, RED) == pytest.approx((50.8, 25.4), abs=2)
    page = journal_page(tablewright.load(folder), Report())
    assert page.count('<img src="data:image/') == 2
    assert 'alt="the moor"' in page
    assert "Our cat" in page


@pytest.mark.parametrize("quick", [True, False])
def test_a_journals_missing_picture_is_reported_at_its_line(load, quick):
    [found] = tablewright.check(load(PICTURED), quick=quick)
    assert (found.code, found.where.line) == ("missing-asset", 10)


def test_a_page_is_served_only_the_pictures_that_the_journal_names(load):
    Image.new("RGB", (300, 150), RED).save(png := io.BytesIO(), "PNG")
    pictures = ScreenPictures(load(PICTURED, dict.fromkeys(["red.png", "b.png"], png.getvalue())))
    assert pictures.figure("red.png") == "play/picture?figure=red.png"
    shown, hidden = (picture_response(pictures, {"figure": name}) for name in ("red.png", "b.png"))
    assert (Image.open(io.BytesIO(shown.body)).size, hidden.status_code) == ((300, 150), 404)


def test_play_gives_a_pictures_words():
    [block] = blocks_of("Look. ![a map](art/map.svg)![](b.png)")
    assert words(block["runs"]) == "Look. [a map]"


@pytest.mark.parametrize(
    ("start", "order"), [("town", ["Town", "Secrets"]), ("secrets", ["Secrets", "Town"])]
)
def test_secrets_come_last_unless_they_are_the_story(load, start, order):
    files = {
        "a.yaml": "journal: {secrets: {numbering: shuffled, paragraphs: {p: {goto: q}, q: {}}}}",
        "b.yaml": "journal: {town: {paragraphs: {p: {goto: secrets.p}}}}",
        "numbers.lock": "secrets.p: 9\nsecrets.q: 4\ntown.p: 2\n",
    }
    pack = load(f"scenarios: {{main: {{start: {start}}}}}", files)
    assert [plan.title for plan in plan_chapters(pack, wording_of(pack).phrases)] == order
    assert paragraph_numbers(pack) == {"secrets.p": 9, "secrets.q": 4, "town.p": 2}


SCENARIOS = """
state: {gold: number, round: number}
terrain: {lava: {}}
maps: {moor: {shape: square, legend: {".": lava}, rows: ".."}}
effects:
  tally: {goal: true, says: The richest wins., do: [{end: victory}]}
  hoard(number): {goal: true, says: "hold {{ number }} gold.", do: []}
  play: [{gain: {round: 1}}, tally]
scenarios:
  usual: {map: moor, players: 2-3, text: A cold night., do: [{gain: {gold: 4}}, play]}
  own:
    do: [{hoard: 9}, play]
    abilities:
      - {when: play, do: [{gain: {gold: 1}}]}
      - {when: hoard, if: gold > 20, do: [{end: defeat}]}
"""


def test_a_scenario_has_a_sheet_with_its_map_set_up_and_goal(write_pack, publish):
    first, second = publish(write_pack(SCENARIOS), only="scenarios")["scenarios"].pages
    assert first.startswith("Usual 2–3 players Test A cold night. A1")
    assert first.endswith(
        "Lava Set-up 1. Gain 4 gold. 2. Increase the round by 1. Goal The richest wins."
    )
    assert "A1" not in second


def test_a_scenarios_own_goal_replaces_the_usual_one(load):
    pack = load(SCENARIOS)
    sheet = compose_scenario(pack, pack.scenarios["own"], Voice(pack, live=True))
    told = {topic.title: [words(block["runs"]) for block in topic.blocks] for topic in sheet.topics}
    assert [len(lines) for lines in told.values()] == [1, 2, 1]
    assert told["Goal"][0] == "Hold 9 gold."
    assert "more than 20 gold, you lose" in told["Goal"][1]
    assert "1 gold" in told["Special rules"][0]
