"""The table's pages, with no studio and no server."""

import subprocess
import sys

import pytest

from tablewright import load
from tablewright.api.pictures import pictures_of
from tablewright.api.playing import playable_of
from tablewright.table.pages import Request, TablePages
from tablewright.table.shared_game import SharedGame

HANDS = """
zones:
  hand: {for_each: player, seen_by: owner}
cards:
  ruby: {name: Red Ruby}
  jade: {name: Green Jade}
scenarios:
  main:
    players: 2
    do:
      - {move: ruby, to: first(players).hand}
      - {move: jade, to: last(players).hand}
      - for_each: one
        in: players
        do: [{choose: gem, from: one.hand, optional: true, by: one}]
      - end: neutral
"""


@pytest.fixture
def table(write_pack):
    pack = load(write_pack(HANDS))
    table = TablePages(SharedGame(), playable_of(pack), pictures_of(pack))
    table.answer(Request("start", {"open": "on", "seed": "271828"}))
    return table


def test_a_screen_of_ones_own_shows_only_what_its_seat_sees(table):
    onlooker, first, second = (table.answer(Request(seat=seat)).html() for seat in range(3))
    assert ["Ruby" in page for page in (onlooker, first, second)] == [False, True, False]
    assert ["Jade" in page for page in (onlooker, first, second)] == [False, False, True]
    assert "Player 1 is choosing" in second
    assert not any("271828" in page or "play/save" in page for page in (onlooker, first, second))


def test_a_screen_of_ones_own_makes_only_its_seats_choices(table):
    def does_something(action, seat):
        stamp = table.shared.stamp
        table.act(Request(action, {"stamp": stamp, "option": "0"}, seat))
        return table.shared.stamp != stamp

    assert [does_something("choose", seat) for seat in (0, 2, 1)] == [False, False, True]
    assert not any(does_something(action, 2) for action in ("undo", "seats", "start", "other"))
    assert does_something("undo", None)


def test_a_player_cannot_start_elsewhere_or_pick_the_dice(table):
    assert 'name="story"' not in table.answer(Request(fields={"new": "1"})).html()
    assert not table.act(Request("start", {"story": "on", "paragraph": "nowhere"}))
    assert not table.shared.session.now.options.story


def test_the_table_needs_no_pack_and_no_native_library():
    script = (
        "import sys; before = set(sys.modules); import tablewright.table.pages; "
        "print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    packages = {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names
    assert packages == {"tablewright", "jinja2", "markupsafe"}
    layers = {name.split(".")[1] for name in loaded if name.startswith("tablewright.")}
    assert not layers & {"api", "checks", "language", "lowering", "pack", "press", "prover"}
