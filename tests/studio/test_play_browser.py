"""Moves in each bundled game, made by clicking its cards and spaces."""

import re

import pytest

pytestmark = pytest.mark.usefixtures("unchecked")


class Table:
    def __init__(self, page, expect):
        self.page, self.expect = page, expect
        self.prompt, self.log = page.locator("#prompt"), page.locator("#log")

    def start(self, studio, *, bot=None, seed=3):
        self.page.goto(f"{studio.url}/play?new=1&seed={seed}")
        if bot:
            self.page.get_by_label("Seat 2").select_option(bot)
        self.page.get_by_role("button", name="Start").click()
        self.expect(self.prompt).to_be_visible()

    def move(self, act):
        """Do something, and wait until the game has changed and no bot is to move."""
        stamp = self.page.locator("#move [name=stamp]")
        before = stamp.get_attribute("value")
        act()
        self.expect(stamp).not_to_have_attribute("value", before)
        self.expect(self.page.locator("#bots")).to_have_count(0)

    def click(self, selector):
        """Click the first such thing that is on offer, and give its name."""
        offered = self.page.locator(f"#table {selector}[data-options]").first
        name = offered.get_attribute("data-name")
        self.move(offered.click)
        return name

    def pick(self, label):
        self.move(self.page.locator(".options button", has_text=label).first.click)

    def reach(self, selector):
        """Take the last option, which most often declines, until such a thing is on offer."""
        for _ in range(20):
            if self.page.locator(f"#table {selector}[data-options]").count():
                return
            self.move(self.page.locator(".options button").last.click)
        pytest.fail(f"{selector} is never on offer")


@pytest.fixture
def table(page, expect):
    return Table(page, expect)


def test_playing_a_card_hot_seat(table, serve, page, expect):
    table.start(serve("empty-throne"))
    for _ in range(2):
        expect(page.locator("[data-zone=hand]")).to_have_count(0)
        page.get_by_role("button", name="I am Player").click()
        expect(page.locator("[data-zone=hand] card-face img")).to_have_count(5)
        table.pick("Done")
    page.get_by_role("button", name="I am Player").click()
    expect(table.prompt).to_have_text("What will you do?")
    card = page.locator("[data-zone=hand] [data-options]").first
    card.hover()
    expect(page.locator("#close-up")).to_contain_text(f"Play {card.get_attribute('data-name')}")
    name = table.click("[data-zone=hand] .face")
    expect(table.log).to_contain_text(f"plays {name}")
    table.move(page.get_by_role("button", name="Undo", exact=True).click)
    expect(table.log).not_to_contain_text(f"plays {name}")


def test_moving_on_a_grid(table, serve, page, expect):
    table.start(serve("rookfell"), bot="random")
    table.click(".space")
    table.reach(".pawn")
    unit = table.click(".pawn")
    expect(page.locator(".worn text").first).to_have_text(re.compile(r"\d+/\d+"))
    space = table.click(".space").partition(",")[0]
    expect(table.log.locator("li", has_text=f"{unit} moves")).to_contain_text(f"to {space}")


def test_travelling_between_places(table, serve, page, expect):
    table.start(serve("long-ebb"))
    table.pick("Begin")
    hero = table.click("#on-offer .face")
    table.reach(".place .face")
    place = table.click(".place:not(:has(.token)) .face")
    there = page.locator(".place", has=page.locator(f'.face[data-name="{place}"]'))
    expect(there).to_contain_text(hero)


def test_spending_a_die_on_a_narrow_screen(table, serve, page, expect):
    page.set_viewport_size({"width": 380, "height": 760})
    table.start(serve("ember-drift-satellites"), bot="random", seed=3)
    table.click("[data-zone=hand] .face")
    table.reach("[data-name=move]")
    table.click("[data-name=move]")
    planet = table.click("[data-zone=weapon] .face")
    card = page.locator(".card", has=page.locator(f'.face[data-name="{planet}"]'))
    expect(card.locator(".spot .seat-1")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_placing_a_figure_on_the_plane(table, serve, page, expect):
    table.start(serve("drovers-road"), bot="random")
    table.pick("Move a band or a figure")
    figure = page.locator(f'.pawn[data-name="{table.click(".pawn")}"]')
    x, y = map(float, re.findall(r"[\d.]+", table.click(".point")))
    expect(figure).to_have_attribute("transform", f"translate({x} {y})")


DUEL = """
zones:
  field: {}
cards:
  archer: {name: Archer}
  ogre: {name: Ogre}
  wolf: {name: Wolf}
rules:
  shoot:
    action: actions
    with:
      who: "[archer]"
      foe: "[ogre, wolf]"
    text: "{{ who }} shoots {{ foe }}"
    do:
      - say: "{{ foe }} is hit."
scenarios:
  main:
    do:
      - move: "[archer, ogre, wolf]"
        to: field
      - repeat: 9
        do:
          - offer: actions
"""


def test_a_card_with_several_options_the_keyboard_and_saves(table, serve, page, expect, write_pack):
    table.start(serve(write_pack(DUEL)))
    lines = table.log.locator("li", has_text="is hit")
    page.locator("[data-name=Archer]").click()
    expect(page.locator("#close-up .menu button")).to_have_count(2)
    table.move(page.locator("#close-up .menu button", has_text="Wolf").click)
    table.move(lambda: page.keyboard.press("1"))
    expect(page.locator(".options button").first).to_be_focused()
    page.keyboard.press("ArrowDown")
    table.move(lambda: page.keyboard.press("Enter"))
    expect(lines).to_have_text(["Wolf is hit.", "Ogre is hit.", "Wolf is hit."])
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save").click()
    table.move(lambda: page.keyboard.press("u"))
    expect(lines).to_have_count(2)
    page.get_by_role("link", name="New").click()
    page.locator("#saved").set_input_files(saved.value.path())
    expect(lines).to_have_count(3)


HANDS = """
zones:
  hand: {for_each: player, seen_by: owner}
cards:
  ruby: {name: Ruby, count: 3}
  jade: {name: Jade}
scenarios:
  main:
    players: 2
    do:
      - {move: copies(ruby), to: first(players).hand}
      - {move: jade, to: last(players).hand}
      - {choose: gems, from: first(players).hand, at_most: 3}
      - {choose: n, from: reversed(0 to 90), by: last(players)}
      - say: "It is {{ n }}."
      - {choose: m, from: 1 to 2, by: last(players)}
"""


def test_picks_double_clicks_the_fold_and_numbers(table, serve, page, expect, write_pack):
    page.set_viewport_size({"width": 390, "height": 844})
    table.start(serve(write_pack(HANDS)))
    page.locator("#hand-over").click()
    table.move(page.locator("[data-zone=hand] .face").nth(1).click)
    expect(page.locator("[data-zone=hand] .face").nth(1)).to_have_attribute("data-chosen", "")
    expect(page.locator("[data-chosen]")).to_have_count(1)
    expect(page.locator("#chosen")).to_contain_text("Ruby")

    table.pick("Done")
    take = page.locator("#hand-over")
    take.hover()
    seized = []
    page.on("request", lambda request: "hand-over" in request.url and seized.append(request))
    # The second click of a pair, however slowly the page came.
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    table.move(page.get_by_role("button", name="Undo", exact=True).click)
    assert not seized
    take.click()
    page.locator(".options button", has_text="Done").hover()
    # A click in the instant that the page changes.
    hits = """() => new Promise((resolve) => {
      document.addEventListener("studio:page", () => {
        const { x, y } = document.getElementById("hand-over").getBoundingClientRect();
        resolve(document.elementFromPoint(x + 20, y + 10).id);
      }, { once: true });
      document.querySelector(".options li:last-child button").click();
    })"""
    assert page.evaluate(hits) == "choice"
    expect(page.locator("[data-name=Jade]")).to_have_count(0)

    take.click()
    more = page.locator("#more")
    expect(more).to_have_text(re.compile(r"\d\d more options"))
    before = more.text_content()
    more.click()
    expect(more).not_to_have_text(before)
    expect(page.locator(".options kbd")).to_have_count(0)
    table.move(lambda: page.keyboard.press("2"))
    expect(table.log).to_contain_text("It is 2.")


def test_a_figure_and_its_board_by_finger_mouse_and_keys(browser, serve, expect):
    size = {"width": 390, "height": 844}
    with browser.new_context(viewport=size, has_touch=True, is_mobile=True) as phone:
        page = phone.new_page()
        table = Table(page, expect)
        table.start(serve("drovers-road"), bot="random")
        table.pick("Move a band or a figure")
        expect(page.locator(".context")).to_contain_text("Move a band or a figure")
        board, figure = page.locator("pan-zoom > svg"), page.locator(".pawn[data-options]").first
        name = figure.get_attribute("data-name")
        figure.tap()
        button = page.locator("#close-up").get_by_role("button", name=f"Choose {name}")
        expect(button).to_be_in_viewport(ratio=1)
        expect(page.locator("#close-up card-face")).to_have_count(0)
        table.move(button.tap)

        board.hover()
        whole = board.bounding_box()
        x, y = whole["x"] + whole["width"] / 2, whole["y"] + whole["height"] / 2
        touches = phone.new_cdp_session(page)
        for step, apart in (("Start", 30), ("Move", 45), ("Move", 60), ("End", 0)):
            points = [{"x": x + side * apart, "y": y} for side in (-1, 1) if apart]
            touches.send(
                "Input.dispatchTouchEvent", {"type": f"touch{step}", "touchPoints": points}
            )
            # A page hears of a finger's move only at its next frame.
            page.evaluate("new Promise(requestAnimationFrame)")
        pinched = board.bounding_box()
        assert pinched["width"] == pytest.approx(2 * whole["width"], rel=0.05)
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 40, y, steps=4)
        page.mouse.up()
        assert board.bounding_box()["x"] == pytest.approx(pinched["x"] + 40, abs=2)
        page.keyboard.press("+")
        assert board.bounding_box()["width"] > pinched["width"]
        page.keyboard.press("0")
        assert board.bounding_box()["width"] == pytest.approx(whole["width"], abs=2)
        expect(table.prompt).to_contain_text(name)


TOLD = """
zones: {tray: {}}
cards:
  ruby: {name: Ruby}
scenarios:
  main:
    do:
      - {move: ruby, to: tray}
      - read: road.gate
      - {choose: gem, from: tray, optional: true}
journal:
  road:
    paragraphs:
      gate: {text: "LONG", end: back}
""".replace("LONG", "The gate stands open. " * 40)


def test_the_close_up_keeps_off_the_story(table, serve, page, expect, write_pack):
    table.start(serve(write_pack(TOLD)))
    page.locator(".options button", has_text="Ruby").hover()
    expect(page.locator("#close-up card-face")).to_be_visible()
    story, close_up = (page.locator(one).bounding_box() for one in ("#story", "#close-up"))
    is_beside = close_up["x"] >= story["x"] + story["width"]
    assert is_beside or close_up["y"] >= story["y"] + story["height"]
