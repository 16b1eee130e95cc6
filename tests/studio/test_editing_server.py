"""Editing through the studio's routes. These need no browser."""

import json
import re
from html import unescape
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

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
        assert "edits.js" not in ask(showing, "/cards").text
        assert post(showing, RENAMED, stamp=stamp_of(studio)).status == 403
    assert (folder / "cards.yaml").read_text() == CARDS
    assert serve("lantern-market").bench.editor is None
