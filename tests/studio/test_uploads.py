"""Files and folders dropped on the start page."""

import base64
import io
import re
from html import unescape
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest

from tablewright.api.loading import load
from tablewright.api.uploads import Upload
from tablewright.studio.server import Studio

MAP = b"""<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="../sets/My Land.tsx"/>
<layer name="ground" width="2" height="1"><data encoding="csv">1,1</data></layer></map>"""
TILESET = b'<tileset name="land" tilewidth="8" tileheight="8"><tile id="0" type="marsh"/></tileset>'
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
STORY = """<tw-storydata name="{0}" startnode="1" format="Harlowe">
<tw-passagedata pid="1" name="Start">A {0}.</tw-passagedata></tw-storydata>"""
MANUSCRIPT = b"## 1\n\n![The mill](pictures/mill.svg)\n\nTurn to 2.\n\n## 2\n\nThe end.\n"


@pytest.fixture
def drop(serve, unchecked):
    """`drop(files, **answers)` goes on from the last page, and gives the next."""
    held = {}

    def send(files=(), **answers):
        sent = [("file", name) for name in files]
        sent += [("content", base64.b64encode(files[name])) for name in files]
        form = urlencode([*sent, *(held | answers).items()]).encode()
        try:
            answer = urlopen(Request(studio.url + "/start", form, {"Origin": studio.url}))
        except HTTPError as refusal:
            answer = refusal
        with answer:
            page = unescape(answer.read().decode())
        held.clear()
        held.update(re.findall(r'name="(held)" value="(.*?)"', page))
        return page

    with Studio(None, port=0) as studio:
        yield send


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def test_a_map_waits_for_its_tileset(drop, tmp_path):
    assert "My Land.tsx' is not there" in drop({"Fen.tmx": MAP})
    assert not (tmp_path / "fen").exists()
    drop({"My Land.tsx": TILESET})
    assert "marsh" in load(tmp_path / "fen").definitions["terrain"]
    assert "by itself" in drop({"a.png": b"", "b.tsx": b"", "c.json": b"", "d.pdf": b""})
    assert "a pack already" in drop({"fen/pack.yaml": b"", "fen/cards.csv": b""})
    assert "Drop them again" in drop(held="old", anyway=1)


def test_a_sheet_a_story_or_a_file_is_chosen(drop, tmp_path):
    from openpyxl import Workbook

    book = Workbook()
    for sheet, name in ((book.active, "Rue"), (book.create_sheet("Tools"), "Hoe")):
        for row in (["Name", "Stock"], [name, 3]):
            sheet.append(row)
    archive = (STORY.format("Moor") + STORY.format("Weir")).encode()
    files = {"README.md": b"Notes", "old/garden.xlsx": saved(book), "old/twine.html": archive}
    assert '<option value="Tools">' in drop(files)
    drop(main="old/garden.xlsx", part="Tools", copies="Stock", anyway=1)
    assert [(c.name, c.count) for c in load(tmp_path / "garden").cards.values()] == [("Hoe", 3)]
    drop(files)
    assert '<option value="2">Weir' in drop(main="old/twine.html", part="Tools", again=1)
    drop(main="old/twine.html", part="2", anyway=1)
    assert load(tmp_path / "weir").title == "Weir"


def test_a_manuscript_finds_its_pictures(drop, tmp_path):
    from docx import Document

    for name, picture in (
        ("loose/mill.md", "mill.svg"),
        ("kept/weir.md", "kept/pictures/mill.svg"),
    ):
        drop({name.removeprefix("loose/"): MANUSCRIPT, picture: PICTURE}, anyway=1)
    assert len([*tmp_path.glob("*/art/*/mill.svg")]) == 2
    document = Document()
    for number, text in (("1", "Turn to 2."), ("2", "The end.")):
        document.add_heading(number, 2)
        document.add_paragraph(text)
    drop({"Low Road.docx": saved(document)}, anyway=1)
    assert len(load(tmp_path / "low-road").paragraphs) == 2


def test_a_name_stays_inside_the_scratch_folder():
    names = ["../../a.csv", "/etc/b.csv", "C:\\x\\..\\c.csv", "..", "d:e/f\0.csv"]
    assert [*Upload(dict.fromkeys(names, b"")).files] == [
        *("a.csv", "etc/b.csv", "x/c.csv", "file", "e/f-.csv")
    ]


def test_a_folder_of_twee_is_dropped_as_one_story(serve, unchecked, page, expect, tmp_path):
    (folder := tmp_path / "drafts/Long Walk/more").mkdir(parents=True)
    (folder.parent / "start.twee").write_text(":: Start\nGo [[On]].\n")
    (folder / "on.twee").write_text(":: On\nHere.\n")
    with Studio(None, port=0) as studio:
        page.goto(studio.url)
        browser = page.context.new_cdp_session(page)
        data = {"items": [], "files": [str(folder.parent)], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            browser.send("Input.dispatchDragEvent", {"type": step, "x": 9, "y": 99, "data": data})
        expect(page.get_by_label("Make it from")).to_have_value("*")
        page.get_by_role("button", name="Make the pack").press("Enter")
        page.wait_for_url("**/story")
    assert len(load(tmp_path / "long-walk").paragraphs) == 2
