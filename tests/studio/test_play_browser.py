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
    table.move(page.get_by_role("button", name="Undo").click)
    expect(table.log).not_to_contain_text(f"plays {name}")


def test_moving_on_a_grid(table, serve, page, expect):
    table.start(serve("rookfell"), bot="random")
    table.click(".space")
    table.reach(".pawn")
    unit = table.click(".pawn")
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
    expect(card.locator("[data-zone=orbit] .seat-1")).to_have_count(1)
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
    expect(page.locator("#close-up button")).to_have_count(2)
    table.move(page.locator("#close-up button", has_text="Wolf").click)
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
