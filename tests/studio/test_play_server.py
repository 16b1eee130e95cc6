"""The Play page as the server sends it. These need no browser."""

import base64
import html
import json
import random
import re
import time
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tablewright import check, load
from tablewright.api.playing import playable_of
from tablewright.table.scene import scene_of
from tablewright.table.session import Session
from tablewright.table.shared_game import SharedGame
from tablewright.table.snapshots import SeatOptions, deal

pytestmark = pytest.mark.usefixtures("unchecked")

STORY = """
state:
  coins: {type: number, start: 1}
scenarios:
  main: {start: road}
journal:
  road:
    paragraphs:
      gate:
        text: The gate stands <b>open</b>, and **nobody** is near.
        choices:
          - {text: Go in, goto: yard}
          - {text: Bribe, if: coins > 2, goto: hall}
      yard:
        text: Hens scatter.
        choices:
          - {text: Knock, goto: hall}
          - {text: Dig, goto: pit}
      pit:
        text: The sides are steep.
        choices:
          - {text: Climb, if: coins > 5, goto: yard}
      hall:
        text: You are expected.
        end: victory
"""

HANDS = """
zones:
  hand: {for_each: player, seen_by: owner}
  shown: {}
cards:
  ruby: {name: Red Ruby}
  jade: {name: Green Jade}
scenarios:
  main:
    players: 2
    do:
      - move: ruby
        to: first(players).hand
      - move: jade
        to: last(players).hand
      - for_each: one
        in: players
        do:
          - choose: gem
            from: one.hand
            optional: true
            by: one
          - say: "{{ one }} looks at {{ gem }}."
      - end: neutral
"""


class Player:
    """Asks for pages as the studio's own script would."""

    def __init__(self, studio):
        self.studio, self.page = studio, ""

    def get(self, path="/play", form=None):
        body = None if form is None else urlencode(form).encode()
        request = Request(self.studio.url + path, body, {"Origin": self.studio.url})
        try:
            response = build_opener(ProxyHandler({})).open(request)
        except HTTPError as error:
            response = error
        with response:
            self.page = response.read().decode()
        return self.page

    @property
    def stamp(self):
        return re.search(r'name="stamp" value="(\w+)"', self.page)[1]

    def start(self, **form):
        return self.get("/play/start", form)

    def do(self, move, **form):
        return self.get(f"/play/{move}", {"stamp": self.stamp, **form})

    def edit(self, old, new):
        bench = self.studio.bench
        file, edition = bench.path / "pack.yaml", bench.edition.number
        draft = bench.path.parent / "draft"
        draft.write_text(file.read_text().replace(old, new))
        draft.replace(file)
        deadline = time.monotonic() + 60
        while bench.edition.number == edition:
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return self.get()


@pytest.fixture
def player(serve, write_pack):
    return lambda body: Player(serve(write_pack(body)))


def story(page):
    return re.search(r"<article.*</article>", page, re.DOTALL)[0]


def test_a_story_is_set_as_text_and_can_be_undone(player):
    me = player(STORY)
    assert "stands &lt;b&gt;open&lt;/b&gt;, and <strong>nobody</strong>" in story(me.start())
    page = story(me.do("choose", option=0))
    assert "Hens scatter." in page
    assert "The gate" not in page
    assert "Victory." in me.do("choose", option=0)
    assert "Hens scatter." in story(me.do("undo"))


def test_an_area_is_named_where_nothing_stands(write_pack):
    yard = """
terrain: {grass: {}}
maps:
  yard: {shape: square, legend: {g: grass}, rows: [ggg], areas: {hen_run: "A1:C1", nest: C1}}
cards:
  hen: {}
scenarios:
  main:
    map: yard
    do:
      - {move: hen, to: yard.B1}
      - {choose: number, from: [1, 2]}
"""
    pack = load(write_pack(yard))
    (board,) = scene_of(Session(deal(playable_of(pack), SeatOptions(), seed=0))).grids
    assert {name: at.real for name, at in board.labels} == {"hen run": 0, "nest": 2}


def test_a_click_on_an_outdated_page_does_nothing(player):
    me = player(STORY)
    me.start()
    stamp = me.stamp
    me.do("choose", option=0)
    assert "Victory." not in me.do("choose", option=0, stamp=stamp)
    assert "not one of the choices" in me.do("choose", option=9)


def test_a_new_game_can_be_undone(player):
    me = player(STORY)
    me.start(paragraph="yard")
    assert "Hens" not in me.start()
    assert "Hens" in story(me.do("undo"))


def test_play_from_here_with_other_state(player):
    me = player(STORY)
    assert 'value="road.gate"' in me.get("/play/new?paragraph=road.gate")
    assert "Bribe" in me.start(paragraph="road.gate", **{"state.coins": "3"})


@pytest.mark.parametrize(
    ("form", "told"),
    [
        ({"paragraph": "yord"}, "Did you mean 'yard'?"),
        ({"seed": "lucky"}, "The seed cannot be 'lucky'."),
        ({"state.coins": "lots"}, "'coins' cannot be 'lots'."),
        ({"seat.1": "clever"}, "clever"),
        ({"saved": base64.b64encode(b"name,cost")}, "This is not a saved game."),
    ],
)
def test_a_wrong_start_is_explained_and_loses_nothing(player, form, told):
    me = player(STORY)
    me.start(paragraph="yard")
    page = html.unescape(me.start(**form))
    assert told in page
    assert 'id="set-up"' in page
    assert "Hens" in me.get()


def test_standing_at_a_witness(player):
    me = player(STORY)
    stuck = next(f for f in check(me.studio.bench.edition.pack) if f.code == "stuck")
    witness = json.dumps(stuck.witness)
    assert "Play is stuck at road.pit" in me.start(scenario=stuck.scenario, witness=witness)
    page = story(me.start(scenario=stuck.scenario, witness=witness, step=2))
    assert "Dig" in page
    assert "steep" not in page
    assert "The gate" not in page
    assert "not a play through the story" in me.start(witness="[1]")


def test_a_save_loads_in_any_encoding(player):
    me = player(STORY)
    me.start(paragraph="yard")
    saved = me.get("/play/save")
    me.start()
    assert "Hens" in story(me.start(saved=base64.b64encode(saved.encode("utf-16"))))


def test_the_game_and_its_undo_carry_on_through_an_edit(player):
    me = player(STORY)
    me.start()
    me.do("choose", option=0)
    assert "Geese scatter." in story(me.edit("Hens", "Geese"))
    me.edit("start: 1}", "start: 1, name: Groats}")
    page = me.do("undo")
    assert "The gate" in story(page)
    assert "Groats" in page


def test_a_game_that_no_longer_fits_goes_on_as_it_was(player):
    me = player(STORY)
    me.start(paragraph="yard")
    assert "cannot take your last edit" in me.edit("yard", "court")
    assert "Victory." in me.do("choose", option=0)


def test_no_page_holds_another_seats_cards(player):
    def gems(page):
        return set(re.findall("ruby|jade", page.lower()))

    me = player(HANDS)
    assert gems(me.start()) == set()
    assert "Pass to Player 1." in me.do("choose", option=0)
    assert gems(me.do("hand-over")) == {"ruby"}
    assert gems(me.do("choose", option=0)) == set()
    page = me.do("hand-over")
    assert gems(page) == {"jade"}
    assert "Player 1 looks at a card." in page
    assert gems(me.do("undo")) == set()


def test_bots_keep_their_cards_and_a_seat_can_be_taken_back(player):
    me = player(HANDS)
    page = me.start(**{"seat.1": "random"})
    assert "Green Jade" in page
    assert "ruby" not in page.lower()
    assert "Player 1 is choosing" in me.start(**{"seat.1": "random", "seat.2": "random"})
    assert "Player 2 is choosing" in me.do("bots")
    assert "Green Jade" in me.do("seats", **{"seat.1": "random"})


def test_a_new_game_and_undo_keep_the_bots(player):
    me = player(HANDS)
    me.start(open="on")
    me.do("choose", option=0)
    me.do("seats", **{"seat.2": "greedy"})
    assert "greedy bot</span>" in me.do("undo")
    assert re.findall(r'<option value="(\w+)" selected>', me.get("/play?new=1")) == [
        "main",
        "greedy",
    ]
    assert '"greedy" selected' not in me.get("/play?scenario=main&players=2")


def test_the_game_and_its_bots_outlast_the_studio(serve, write_pack):
    pack = write_pack(HANDS)
    Player(serve(pack)).start(seed=5, **{"seat.1": "random"})
    page = Player(serve(pack)).get()
    assert all(text in page for text in ("Green Jade", "random bot</span>", "Seed 5"))


def test_a_kept_game_that_no_longer_fits_is_told_of(serve, write_pack):
    pack = write_pack(STORY)
    Player(serve(pack)).start(paragraph="yard")
    write_pack(STORY.replace("yard", "court"))
    assert "cannot go on under your edits" in Player(serve(pack)).get()


def test_a_fault_in_the_rules_is_shown_and_changes_nothing(player):
    me = player(
        """
        scenarios:
          main:
            do:
              - choose: n
                from: 1 to 2
                ask: How many?
              - choose: m
                from: (1 to 2) where it > 5
        """
    )
    me.start()
    page = me.do("choose", option=0)
    assert "There is nothing to choose from" in page
    assert "pack.yaml, line" in page
    assert "How many?" in page


@pytest.mark.parametrize(
    "name", ["empty-throne", "rookfell", "long-ebb", "ember-drift-satellites", "drovers-road"]
)
def test_every_option_about_a_card_or_a_space_can_be_clicked(serve, name):
    me, luck = Player(serve(name)), random.Random(name)
    shared = me.studio.bench.kept(SharedGame)
    snapshot = deal(
        playable_of(me.studio.bench.edition.pack), SeatOptions(is_open=True), players=2, seed=1
    )
    for turn in range(60):
        if turn % 4 == 0:
            shared.begin(snapshot)
            options = shared.session.view()["choice"]["options"]
            pointed = " ".join(re.findall(r'data-options="([\d ]+)"', me.get())).split()
            assert me.page.count('name="option"') == len(options) + 1
            assert set(map(int, pointed)) >= {
                number
                for number, option in enumerate(options)
                if option["things"] or option["spaces"] or option["points"]
            }
        snapshot = snapshot.after(luck.randrange(len(snapshot.game.options())))


@pytest.mark.parametrize(("shape", "corners"), [("square", 4), ("hex", 6)])
def test_a_large_grid_is_cut_to_where_the_choice_is(write_pack, shape, corners):
    rows = "".join(f"\n      {'.' * 60}" for _ in range(2))
    pack = load(
        write_pack(f"""
maps:
  vale:
    shape: {shape}
    legend: {{".": grass}}
    rows: |{rows}
    walls:
      - between: [BA1, BB1]
terrain:
  grass: {{}}
scenarios:
  main:
    map: vale
    do:
      - choose: spot
        from: "[vale.BB2, vale.BC2]"
""")
    )
    (board,) = scene_of(Session(deal(playable_of(pack), SeatOptions(), seed=0))).grids
    assert board.is_cut
    assert len(board.corners) == corners
    assert len(board.walls) == 1
    assert {cell.space["name"] for cell in board.cells if cell.options} == {"BB2", "BC2"}


def test_a_line_stays_text_in_an_attribute_and_an_icon_is_named_there(player):
    me = player(
        """
        kinds: {gem: {}}
        zones: {tray: {}}
        cards: {ruby: {kind: gem}}
        displays: {gem: {line: '**2** <drop> "a" <b>'}}
        scenarios:
          main:
            do:
              - {move: ruby, to: tray}
              - {choose: n, from: 1 to 2}
        """
    )
    page = me.start()
    assert 'data-line="2 drop &#34;a&#34; &lt;b&gt;"' in page
    (caption,) = re.findall(r"<b>Ruby</b> <span>(.*)</span>", page)
    assert 'title="drop"' in caption
    assert caption.endswith(" &#34;a&#34; &lt;b&gt;")
