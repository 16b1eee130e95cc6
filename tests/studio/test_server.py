"""The studio's server, asked directly. These need no browser."""

import json
import re
import sys
import time
from html import unescape
from http.client import HTTPConnection

import pytest

from tablewright.cli import main

LAYOUT = """
layouts:
  plain:
    frames:
      - {text: "{{ name }}", left: 4, top: 4, width: 50, height: 9}
cards:
  lamp: {name: Lamp, layout: plain}
"""

MARKUP = "<script>alert(1)</script>"
MARKED_UP = f"""
state:
  seen: {{type: flag, name: "{MARKUP}"}}
terrain:
  grass: {{name: "{MARKUP}"}}
maps:
  fen: {{name: "{MARKUP}", shape: square, legend: {{g: grass}}, rows: [gg], starts: [A1]}}
cards:
  lamp: {{name: "{MARKUP}", tags: ["{MARKUP}"]}}
journal:
  road:
    title: "{MARKUP}"
    paragraphs:
      gate:
        title: "{MARKUP}"
        text: "{MARKUP}"
        do: [{{set: {{seen: true}}}}]
        choices: [{{text: "{MARKUP}", if: seen, end: victory}}]
"""


pytestmark = pytest.mark.usefixtures("unchecked")


def ask(studio, path, method="GET", **headers):
    connection = HTTPConnection(studio.url.removeprefix("http://"))
    connection.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    answer = connection.getresponse()
    answer.text = answer.read().decode(errors="replace")
    connection.close()
    return answer


def until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_only_its_own_pages_are_answered(write_pack, serve):
    studio = serve(write_pack(LAYOUT))
    answer = ask(studio, "/cards")
    assert answer.status == 200
    assert "script-src 'self';" in answer.headers["Content-Security-Policy"]
    assert ask(studio, "/cards", Host="localhost:9000").status == 200
    for host in ("other.invalid", "localhost.other.invalid", "localhost:1@other.invalid"):
        assert ask(studio, "/cards", Host=host).status == 403
    assert ask(studio, "/cards", Origin="http://other.invalid").status == 403
    foreign = {"Sec_Fetch_Site": "cross-site"}
    assert ask(studio, "/cards", **foreign, Sec_Fetch_Dest="image").status == 403
    assert ask(studio, "/cards", **foreign, Sec_Fetch_Dest="document").status == 200
    for origin in ({}, {"Origin": "null"}, {"Origin": "http://localhost:1"}):
        assert ask(studio, "/print", "POST", **origin).status == 403


def test_only_the_packs_assets_are_served(write_pack, serve, tmp_path):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg"><!-- %s --></svg>'
    icons = "icons: {own: {file: own.svg}, far: {file: far.svg}}"
    folder = write_pack(icons, {"own.svg": drawing % "ours", "build/cards.pdf": "private"})
    (tmp_path / "far.svg").write_text(drawing % "private")
    (folder / "far.svg").symlink_to(tmp_path / "far.svg")
    studio = serve(folder)
    own = ask(studio, "/icon?name=own")
    assert "ours" in own.text
    assert "sandbox" in own.headers["Content-Security-Policy"]
    assert "private" not in ask(studio, "/icon?name=far").text
    for path in ("/pack.yaml", "/static/../base.html", "/icon?name=../far", "/made/1/cards.pdf"):
        assert ask(studio, path).status == 404


def test_a_packs_text_stays_text(write_pack, serve):
    studio = serve(write_pack(MARKED_UP))
    pages = ("cards?card=lamp", "story?paragraph=road.gate", "story?status=seen", "maps?space=A1")
    for path in pages:
        html = ask(studio, f"/{path}").text
        assert MARKUP in unescape(html)
        assert "<script>" not in html


def test_no_address_gives_a_fault(write_pack, serve):
    studio = serve(write_pack(MARKED_UP))
    names = "q card kind deck page paragraph near status witness route step map space from movement"
    for value in ("", "-1", "9" * 30, "%00%ff", "nan,inf", "lamp", "road.gate", "A1"):
        query = "&".join(f"{name}={value}" for name in names.split())
        for path in ("cards", "story", "maps", "findings", "print", "simulate", "faces"):
            assert ask(studio, f"/{path}?{query}").status == 200, (path, value)
        assert ask(studio, f"/maps?point={value}").status == 303


@pytest.mark.parametrize(
    "spoilt",
    [LAYOUT + "  - [", LAYOUT.replace("{{ name }}", "{{ name"), None],
    ids=["yaml", "layout", "gone"],
)
def test_the_last_good_version_is_kept(write_pack, serve, spoilt):
    folder = write_pack(LAYOUT)
    studio = serve(folder)
    face = json.loads(ask(studio, "/faces?card=lamp").text)
    write_pack(spoilt) if spoilt else (folder / "pack.yaml").unlink()
    until(lambda: studio.bench.edition.breakage)
    assert json.loads(ask(studio, "/faces?card=lamp").text) == face
    assert "the last version that worked" in ask(studio, "/cards").text
    write_pack(LAYOUT.replace("Lamp", "Torch"))
    until(lambda: not studio.bench.edition.breakage)
    assert json.loads(ask(studio, "/faces?card=lamp").text)["lamp"]["key"] != face["lamp"]["key"]


def test_the_banner_says_where_the_pack_broke(write_pack, serve):
    studio = serve(folder := write_pack(LAYOUT))
    (folder / "draft").write_text('cards:\n  rope: {name: "Rope}\n')
    (folder / "draft").replace(folder / "more.yaml")
    until(lambda: studio.bench.edition.breakage)
    assert "that worked.</b> more.yaml:2: " in ask(studio, "/cards").text


def test_what_a_map_does_not_name_is_shown_in_words(write_pack, serve):
    grid = """
terrain:
  wet_sand: {}
maps:
  low_fen:
    shape: square
    legend: {s: wet_sand}
    rows: [sss]
    starts: [A1]
    areas: {far_end: C1}
    portals: {old_ferry: {between: [A1, C1]}}
"""
    words = re.sub("<[^>]*>", "|", ask(serve(write_pack(grid)), "/maps").text)
    assert all(name in words for name in ("Low fen", "wet sand", "far end", "old ferry"))
    assert "_" not in words


def test_a_pack_that_starts_broken_shows_its_findings(write_pack, serve):
    studio = serve(write_pack("cards: {lamp: {nmae: Lamp}}"))
    assert ask(studio, "/cards").headers["Location"] == "/findings"
    assert "<mark>nmae</mark>" in ask(studio, "/findings").text


def test_a_long_story_is_drawn_a_part_at_a_time(write_pack, serve):
    chain = "".join(f"      p{n}: {{text: On., goto: p{n + 1}}}\n" for n in range(199))
    last = "      p199: {text: Done., end: victory}\n"
    studio = serve(write_pack(f"journal:\n  road:\n    paragraphs:\n{chain}{last}"))
    assert len(re.findall('<a class="cell', ask(studio, "/story").text)) == 200
    drawn = re.findall(r'data-name="road\.p(\d+)"', ask(studio, "/story?paragraph=road.p70").text)
    assert sorted(map(int, drawn)) == list(range(49, 101))


def test_a_section_in_loose_pieces_keeps_its_labels(write_pack, serve):
    pieces = "".join(
        f"      p{n}: {{text: On., choices: [{{text: Way{n}, goto: inn.bed}}]}}\n" for n in range(5)
    )
    inn = "  inn: {paragraphs: {bed: {text: Done., end: victory}}}\n"
    studio = serve(write_pack(f"journal:\n  road:\n    paragraphs:\n{pieces}{inn}"))
    html = ask(studio, "/story?near=road.p0").text
    assert sorted(re.findall(r"Way\d", html)) == [f"Way{n}" for n in range(5)]
    assert html.count('data-name="inn.bed"') == 5


def test_a_port_that_is_in_use_is_named(write_pack, serve, capsys):
    folder = write_pack(LAYOUT)
    port = serve(folder).url.rpartition(":")[2]
    assert main(["studio", str(folder), "--port", port]) == 2
    assert f"Port {port} is in use." in capsys.readouterr().err


def test_without_graphviz_a_story_can_still_be_read(write_pack, serve, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    story = "journal: {weir: {paragraphs: {sluice: {text: Eels slip by., end: victory}}}}"
    studio = serve(write_pack(story + "\nmaps: {coast: {shape: places, places: {quay: {}}}}"))
    answer = ask(studio, "/story?paragraph=weir.sluice")
    assert answer.status == 200
    assert "pip install pygraphviz" in answer.text
    assert "Eels slip by." in answer.text
    assert ask(studio, "/maps?space=quay").status == 200
