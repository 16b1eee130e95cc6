"""Editing through the studio's routes. These need no browser."""

import json
import re
from html import unescape
from http.client import HTTPConnection
from urllib.parse import urlencode
from zipfile import ZipFile

import pytest

from tablewright.api.sharing import share
from tablewright.source.work import unwatched
from tablewright.studio.server import Studio

pytestmark = pytest.mark.usefixtures("unchecked")

CARDS = "cards:\n  lamp:\n    name: Lamp  # for now\n"
RENAMED = {"op": "set", "path": ["cards", "lamp", "name"], "value": "Torch"}


def ask(studio, path, form=None, origin=None):
    connection = HTTPConnection(studio.url.removeprefix("http://"))
    method = "GET" if form is None else "POST"
    connection.request(method, path, urlencode(form or {}), {"Origin": origin or studio.url})
    answer = connection.getresponse()
    answer.text = unescape(answer.read().decode())
    connection.close()
    return answer


def stamp_of(studio):
    return re.search(r'data-stamp="(\w+)"', ask(studio, "/findings").text)[1]


def post(studio, *edits, stamp=None, **more):
    form = {"edits": json.dumps(edits), "stamp": stamp or stamp_of(studio)}
    return ask(studio, "/edit", form, **more)


def test_an_edit_shows_at_once_and_can_be_undone(write_pack, serve):
    folder = write_pack(files={"cards.yaml": CARDS})
    studio = serve(folder)
    stamp = stamp_of(studio)
    assert post(studio, RENAMED).status == 200
    assert "Torch" in ask(studio, "/cards").text
    assert post(studio, RENAMED | {"value": "Wick"}, stamp=stamp).status == 409
    assert (folder / "cards.yaml").read_text() == CARDS.replace("Lamp", "Torch")
    assert ask(studio, "/edit", {"step": "undo"}).status == 200
    assert (folder / "cards.yaml").read_text() == CARDS


def test_a_refused_edit_writes_nothing(write_pack, serve):
    folder = write_pack(files={"cards.yaml": CARDS})
    studio = serve(folder)
    for bad in (None, {"op": "burn"}, {"op": "set"}, {"op": "move", "path": ["cards", "lamp", 3]}):
        assert post(studio, RENAMED, bad).status == 400
    assert post(studio, RENAMED, origin="http://other.invalid").status == 403
    with Studio(folder, port=0, read_only=True) as showing:
        assert ask(showing, "/start").status == 404
        assert "edits.js" not in ask(showing, "/cards").text
        assert post(showing, RENAMED, stamp=stamp_of(studio)).status == 403
    assert (folder / "cards.yaml").read_text() == CARDS
    assert serve("lantern-market").bench.editor is None


KINDS = """
kinds:
  relic:
    fields:
      cost: {type: number, min: 1}
      slot: one of hand, head
      cursed: flag
cards:
  orb: {kind: relic, cost: 2, slot: hand}
decks:
  loot: {cards: [orb]}
"""


def button(html, label):
    return json.loads(re.search(rf"data-label=\"{label}\" data-edits='(.*?)'", html)[1])


def test_forms_come_from_the_packs_own_kinds(write_pack, serve):
    studio = serve(write_pack(KINDS))
    form = ask(studio, "/cards?card=orb").text
    assert re.search(r'"cost"\]\'[^>]* value="2"', form)
    assert "<option selected>hand</option><option>head</option>" in form
    new = {"op": "create", "path": ["cards"], "value": {"name": "Iron Crown", "kind": "relic"}}
    assert json.loads(post(studio, new).text)["made"] == ["iron_crown"]
    assert studio.bench.edition.pack.cards["iron_crown"].fields["cost"] == 1
    post(studio, {"op": "set", "path": ["cards", "orb", "cost"], "value": "lots"})
    assert 'value="lots"' in ask(studio, "/cards?card=orb").text
    for page in (
        "/scenarios",
        "/scenarios?section=decks",
        "/cards/grid",
        "/share",
        "/files?file=new",
    ):
        assert ask(studio, page).status == 200


def test_a_paste_fills_cards_and_adds_more(write_pack, serve):
    studio = serve(write_pack(KINDS))
    text = 'Cost\tName\tText\r\n3\tOrb\t"Two\nlines"\r\n5\tRod: old\t\r\n'
    value = {"kind": "relic", "ids": ["orb"], "keys": ["name"], "text": text}
    assert post(studio, {"op": "paste", "path": ["cards"], "value": value}).status == 200
    cards = studio.bench.edition.pack.cards.values()
    assert [(card.name, card.fields["cost"], card.text) for card in cards] == [
        ("Orb", 3, "Two\nlines"),
        ("Rod: old", 5, ""),
    ]


def test_what_is_shared_comes_as_one_file_where_there_would_be_many(write_pack, monkeypatch):
    folder = write_pack(files={"cards.yaml": CARDS})
    assert [file.suffix for file in share(folder, "csv", unwatched).files] == [".csv"]
    monkeypatch.setattr("tablewright.api.sharing._LISTED_FILES", 0)
    (archive,) = share(folder, "csv", unwatched).files
    with ZipFile(archive) as files:
        assert b"Lamp" in files.read(files.namelist()[0])


def test_a_card_from_a_sheet_points_to_its_cell(write_pack, serve):
    sheet = {"deck.csv": "name,text\nLamp,It burns.\n"}
    studio = serve(write_pack("sheets: {deck: {file: deck.csv}}", sheet))
    assert "Change it in deck.csv, cell B2" in ask(studio, "/cards?card=lamp").text
    assert "cell A2 of deck.csv" in post(studio, RENAMED).text


def test_deleting_shows_what_depends_on_the_thing(write_pack, serve):
    studio = serve(write_pack(KINDS))
    assert "<b>loot</b>" in ask(studio, "/delete?id=cards:orb").text
    assert "no broken reference" in ask(studio, "/delete?id=decks:loot").text
    assert "orb" in studio.bench.edition.pack.cards


def test_a_slip_is_mended_by_its_button(write_pack, serve):
    studio = serve(write_pack(KINDS.replace("[orb]", "[orbb]")))
    (fix,) = button(ask(studio, "/findings").text, "Change orbb to orb")
    assert post(studio, fix).status == 200
    assert studio.bench.edition.pack.decks["loot"].cards == {"orb": 1}
    assert post(studio, fix).status == 409


def test_a_broken_file_shows_no_lines_of_another_card(write_pack, serve):
    folder = write_pack(files={"cards.yaml": CARDS})
    studio = serve(folder)
    post(studio, {"op": "write", "file": "cards.yaml", "value": "cards:\n  rope: [\n"})
    panel = ask(studio, "/cards?card=lamp").text.partition("<aside")[2]
    assert "the last version that worked" in panel
    assert "rope" not in panel
    assert "rope: [" in ask(studio, "/files?file=cards.yaml").text


@pytest.mark.parametrize(
    ("form", "title"),
    [
        ({"name": "Salt Road", "system": ""}, "Salt Road"),
        ({"file": "../My Deck.csv", "content": "bmFtZQpMYW1wCg=="}, "My Deck"),
    ],
)
def test_with_no_pack_the_studio_makes_one_and_remembers_it(serve, tmp_path, form, title):
    with Studio(None, port=0) as studio:
        assert ask(studio, "/", {"recent": str(tmp_path)}).status == 400
        assert ask(studio, "/", form, origin="http://other.invalid").status == 403
        assert ask(studio, "/", form).status == 303
        assert title in ask(studio, "/cards").text
        assert studio.bench.path.parent == tmp_path
        first = studio.bench
        assert ask(studio, "/start", {"name": "Another", "system": ""}).status == 303
        assert (studio.bench.path, first.closed.is_set()) == (tmp_path / "another", True)
    with Studio(None, port=0) as studio:
        assert f"<b>{title}</b>" in ask(studio, "/").text
