"""The table's pages, with no studio and no server."""

import html
import random
import re
import subprocess
import sys
from itertools import permutations

import pytest

from tablewright import load
from tablewright.api.pictures import pictures_of
from tablewright.api.playing import playable_of
from tablewright.api.translating import in_language
from tablewright.table.pages import Request, TablePages, drawing_once
from tablewright.table.recorder import Recorder
from tablewright.table.session import Session
from tablewright.table.shared_game import SharedGame
from tablewright.table.snapshots import SeatOptions, deal
from tablewright.text.phrases import Phrases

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


@pytest.mark.parametrize("name", ["ember-drift", "rookfell"])
def test_drawings_that_are_kept_change_no_page(name):
    pack, luck, drawing = load(name), random.Random(3), drawing_once()
    table = TablePages(SharedGame(), playable_of(pack), pictures_of(pack))
    table.answer(Request("start", {"open": "on", "seed": "3"}))
    session = table.shared.session
    for _ in range(18):
        for seat in 1, 2:
            page = table.look(Request(seat=seat))
            assert page.values["scene"].view == session.now.game.view(seat, pictured=True)
            assert page.html(drawn=drawing) == page.html()
        session.choose(luck.randrange(len(session.now.game.options())))


SEEN_APART = """
kinds:
  player:
    fields:
      pick: {type: card, optional: true, start: none}
  sign:
    fields:
      at: {type: card, optional: true, start: none}
  lamp: {}
terms:
  held: count(you.hand)
displays:
  sign: {line: "at {{ at }}"}
  lamp: {line: "you hold {{ held }}"}
zones:
  hand: {for_each: player, seen_by: owner}
  field: {seen_by: everyone}
cards:
  ruby: {name: Red Ruby}
  post: {kind: sign}
  lamp: {kind: lamp}
scenarios:
  main:
    players: 2
    do:
      - {move: ruby, to: last(players).hand}
      - {move: post, to: field}
      - {move: lamp, to: field}
      - {for_each: one, in: players, do: [set: {one.pick: ruby}]}
      - set: {post.at: ruby}
      - {choose: gem, from: field}
      - end: neutral
"""


@pytest.mark.parametrize("seats", list(permutations(range(3))))
def test_seats_that_share_work_are_each_shown_their_own_view(write_pack, seats):
    session = Session(deal(playable_of(load(write_pack(SEEN_APART))), SeatOptions(is_open=True)))
    views = {seat: session.seen_from(seat).view() for seat in seats}
    assert views == {seat: session.now.game.view(seat) for seat in seats}
    lines = [[card["line"] for card in views[seat]["zones"][0]["cards"]] for seat in (1, 2)]
    assert lines == [["at a card", "you hold 0"], ["at Red Ruby", "you hold 1"]]
    assert ["Ruby" in str(views[seat]) for seat in range(3)] == [False, False, True]


def test_faults_and_saves_are_told_of_in_the_players_language(write_pack):
    faulty = HANDS.replace("end: neutral", "{while: true, do: [shuffle: first(players).hand]}")
    pack = in_language(load(write_pack(faulty, {"translations/fr.po": ""})), "fr")
    table = TablePages(SharedGame(), playable_of(pack), pictures_of(pack))

    def notice(action, **fields):
        page = table.answer(Request(action, {"stamp": table.shared.stamp, **fields})).html()
        found = re.search(r'<div class="notice.*?>(.*?)(?:<details>|</div>)', page, re.DOTALL)
        return found and html.unescape(found[1])

    assert "ne peut pas être chargé" in notice("start", saved="{}")
    assert "nombre entier" in notice("start", seed="x")
    assert not notice("start", open="on")
    saved = table.shared.session.now.saved()
    assert not notice("choose", option="0")
    assert "ont un défaut" in notice("choose", option="0")
    pack = load(write_pack(faulty.replace("main:", "duel:"), {"translations/fr.po": ""}))
    table = table._replace(playable=playable_of(in_language(pack, "fr")))
    assert "autre édition" in notice("start", saved=saved)


def test_every_word_that_a_player_reads_can_be_translated(write_pack, monkeypatch):
    said = Phrases.__call__
    monkeypatch.setattr(
        Phrases, "__call__", lambda self, id_, **values: said(self, id_, **values) and "§"
    )
    pack = load(write_pack(HANDS.replace("end: neutral", "win: first(players)")))
    table = TablePages(SharedGame(Recorder()), playable_of(pack), pictures_of(pack))
    pages = [table.answer(Request()).html("web")]
    table.answer(Request("start", {"seat.2": "random", "seed": "1"}))
    for _ in range(2):
        pages += (table.answer(Request(seat=n)).html("host", own_seat=n) for n in (0, 1))
        pages.append(table.answer(Request()).html("web"))
        table.act(Request("choose", {"stamp": table.shared.stamp, "option": "0"}))
    assert 'class="ending"' in pages[-1]
    read = re.findall(r'>([^<]+)<|(?:title|aria-label|placeholder)="([^"]*)"', "".join(pages))
    words = set(re.findall("[A-Za-z]+", html.unescape(" ".join(map("".join, read)))))
    assert words <= {"Test", "Main", "Hand", "Red", "Ruby"}


def test_a_player_is_not_told_where_in_the_source_a_draft_stops(write_pack):
    pack = load(write_pack("journal: {road: {paragraphs: {gate: {text: Shut., goto: cellar}}}}"))
    page = TablePages(SharedGame(), playable_of(pack), pictures_of(pack)).answer(Request("start"))
    assert "The story stops here." in page.html()
    assert "cellar" not in page.html()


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
