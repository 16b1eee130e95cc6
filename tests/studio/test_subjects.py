"""Each finding is shown with the thing that it is about."""

from itertools import combinations

from tablewright.api.checking import check
from tablewright.api.loading import load
from tablewright.api.map_inspection import Inspection
from tablewright.api.subjects import faults_in
from tablewright.drawing import svg
from tablewright.studio.tasks import print_files

GAME = r"""
state:
  lamp: flag
cards:
  lamp: {text: 'Pay <coinn>, not \<coinn> or <name>.'}
  rope: {art: bad.png}
  net: {art: bad.png}
  tome: {back: cramped, flavor: Far too many words for so small a frame to hold.}
layouts:
  cramped: {frames: [{text: "{{ flavor }}", width: 5, height: 3}]}
maps:
  fen: {shape: square, legend: {g: gras}, rows: [gg], art: lost.png}
journal:
  road:
    paragraphs:
      gate:
        text: A gate.
        choices: [{text: In, if: lamp, end: victory}, {text: Out, end: victory}]
"""


def test_findings_go_to_their_card_status_or_map(write_pack):
    pack = load(write_pack(GAME, {"bad.png": "no picture"}))
    findings = check(pack)
    on_cards = faults_in(pack, findings, "cards")
    assert [fault.hint for fault in on_cards["lamp"]] == ["Did you mean 'coin'?"]
    assert [fault.code for id_ in ("rope", "net") for fault in on_cards[id_]] == [
        "missing-asset"
    ] * 2
    assert [fault.code for fault in faults_in(pack, findings, "state")["lamp"]] == ["unused-state"]
    assert {fault.code for fault in on_cards["tome"]} == {"text-overflow"}
    on_map = " ".join(fault.message for fault in Inspection(pack, "fen", findings).faults["fen"])
    assert "gras" in on_map
    assert "lost.png" in on_map


def test_printing_one_card_leaves_the_whole_printing_alone(write_pack):
    folder = write_pack("cards: {lamp: {}, rope: {}}", {"build/cards.pdf": "all of them"})
    print_files(lambda news: None, folder, {"only": "lamp", "paper": "a4"})
    assert (folder / "build/cards.pdf").read_text() == "all of them"
    assert (folder / "build/selection/cards.pdf").read_bytes().startswith(b"%PDF")


def test_no_label_of_an_area_covers_another(monkeypatch):
    plates = []
    monkeypatch.setattr(svg, "tag", lambda text, at, *_: plates.append((text, at)) or "")
    grid = load("rookfell")
    Inspection(grid, "rookfell", ())
    assert len(plates) >= len(grid.maps["rookfell"].areas) > 5
    for (one, here), (other, there) in combinations(plates, 2):
        is_beside = abs((here - there).real) >= (svg.tag_width(one) + svg.tag_width(other)) / 2
        assert is_beside or abs((here - there).imag) >= svg.TAG_HEIGHT, (one, other)
