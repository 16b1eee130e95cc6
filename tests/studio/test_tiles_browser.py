"""Turning a tile and laying it, by pointer and by keyboard."""

import re

import pytest

pytestmark = pytest.mark.usefixtures("unchecked")

PACK = """
terrain: {lake: {}, wood: {}}
kinds: {land: {tile: square}}
zones: {valley: {}, camp: {for_each: player}}
cards:
  cove: {kind: land, count: 3, edges: [lake, wood, wood, wood]}
  pup: {}
scenarios:
  main:
    do:
      - for each tile in every(land):
          - lay: tile in valley
      - move: pup to you.camp
      - choose: site from regions(valley) where terrain == lake
      - claim: site with pup
"""


def test_turning_and_laying_tiles(serve, write_pack, page, expect):
    page.goto(f"{serve(write_pack(PACK)).url}/play?new=1")
    page.get_by_role("button", name="Start").click()
    lit, tiles, log = page.locator(".cell.fits"), page.locator(".board .tile"), page.locator("#log")
    expect(lit).to_have_count(2)
    page.get_by_role("button", name="Turn it", exact=True).click()
    expect(lit.last).to_have_attribute("aria-label", "Column 0, row 1, turned 90°")

    # The first click on a cell where it does not yet fit only turns it.
    above = page.get_by_role("button", name="Column 0, row -1, turned 180°")
    above.click()
    expect(above).to_have_class(re.compile("fits"))
    expect(tiles).to_have_count(1)
    above.click()
    expect(tiles).to_have_count(2)
    expect(tiles.last.locator("card-face")).to_have_css("rotate", "180deg")
    expect(tiles.last.locator("img")).to_be_visible()

    page.get_by_role("button", name="Turn it", exact=True).focus()
    for key in ("r", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(log).to_contain_text("Cove is laid at column 0, row 1, turned 90°.")

    expect(page.locator("html.settling")).to_have_count(0)
    page.locator(".site").first.click()
    expect(log).to_contain_text("Player 1 claims the lake of 2 tiles.")
    expect(page.locator(".board .figure.seat-1")).to_be_visible()
