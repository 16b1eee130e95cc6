"""The Tainted Grail layouts, measured on pictures of one card of each kind."""

from itertools import groupby
from pathlib import Path

import pytest
from PIL import Image

from tablewright.api.exporting import export_pack
from tablewright.pack.loader import load_pack

SAMPLE = Path(__file__).parent / "grail"
PIXELS_A_MM = 5
KEY_COLOURS = {
    (0xA5, 0x31, 0x2A): "aggression",
    (0xB9, 0x62, 0x1A): "courage",
    (0x6B, 0x54, 0x33): "practicality",
    (0x2F, 0x73, 0x46): "empathy",
    (0x2B, 0x5F, 0x94): "caution",
    (0x1D, 0x70, 0x72): "spirituality",
    (0x6F, 0x3F, 0x9C): "magic",
    (0x5D, 0x58, 0x50): "free",
}
GOLD = (0xCF, 0xA7, 0x52)


@pytest.fixture(scope="module")
def sample():
    return load_pack(SAMPLE)


@pytest.fixture(scope="module")
def drawn(sample, tmp_path_factory):
    return export_pack(sample, "png", tmp_path_factory.mktemp("grail"), dpi=127)


def edge(drawn, card, side):
    """The colours along an edge from its start, each with where it starts and ends, in mm."""
    with Image.open(drawn.output / f"{card}.png") as file:
        picture = file.convert("RGB")
    width, height = picture.size
    points = {
        "west": [(1, y) for y in range(height)],
        "east": [(width - 3, y) for y in range(height)],
        "north": [(x, 2) for x in range(width)],
        "south": [(x, height - 4) for x in range(width)],
    }[side]
    for colour, run in groupby(range(len(points)), lambda at: picture.getpixel(points[at])):
        first, *rest = run
        if len(rest) > 2 * PIXELS_A_MM:
            yield colour, (first / PIXELS_A_MM, rest[-1] / PIXELS_A_MM)


def keys(drawn, card, side):
    return {KEY_COLOURS[c]: span for c, span in edge(drawn, card, side) if c in KEY_COLOURS}


def test_every_kind_has_a_layout_that_its_words_fit(sample, drawn):
    kinds = {kind.id for kind in sample.rules.kinds.values() if "card" in kind.lineage}
    abstract = {"card", "shape", "timed", "usable", "line_card", "encounter"}
    assert kinds - abstract == {card.kind.id for card in sample.cards.values()}
    assert all(card.layout for card in sample.cards.values())
    assert drawn.findings == ()


@pytest.mark.parametrize(
    ("before", "after"),
    [("hound", "lunge"), ("lunge", "lunge"), ("toll", "coax"), ("coax", "coax")],
)
def test_each_key_touches_its_bonus_on_the_next_card(drawn, before, after):
    asked, given = keys(drawn, before, "east"), keys(drawn, after, "west")
    assert len(asked) == 5
    assert list(asked) == list(given)
    for key, span in asked.items():
        assert given[key] == pytest.approx(span, abs=0.25)


def test_a_key_keeps_its_slot_when_the_others_are_absent(drawn):
    assert keys(drawn, "warden", "east") == {"free": keys(drawn, "hound", "east")["free"]}


def test_direction_keys_meet_across_the_edge(drawn):
    def key(place, side):
        return [span for colour, span in edge(drawn, f"coast.{place}", side) if colour == GOLD]

    for side, neighbour, facing in (("east", 102, "west"), ("south", 103, "north")):
        ((ours,), (theirs,)) = key(101, side), key(neighbour, facing)
        assert ours == pytest.approx(theirs, abs=0.25)
    assert key(101, "north") == key(101, "west") == []
