"""The pages around the editors, with no pointer."""

import pytest

from tablewright.studio.server import Studio

pytestmark = pytest.mark.usefixtures("unchecked")


def test_a_game_is_started_and_a_card_deleted_by_keyboard(serve, page, expect):
    with Studio(None, port=0) as studio:
        page.goto(studio.url)
        expect(page.get_by_label("Its name")).to_be_focused()
        page.keyboard.type("Salt\n")
        page.wait_for_url("**/cards")
        above, last, *_ = studio.bench.edition.pack.cards
        page.goto(f"{studio.url}/cards/grid?kind=lure")
        page.get_by_label(f"Name of {last}").press("ArrowUp")
        expect(page.get_by_label(f"Name of {above}")).to_be_focused()

        page.goto(f"{studio.url}/delete?id=cards:{last}")
        for key in ("Tab", "Enter", "Tab"):
            page.keyboard.press(key)
        expect(page.get_by_role("button", name="Delete")).to_be_focused()
        page.keyboard.press("Enter")
        page.wait_for_url("**/cards")
        expect(page.locator(f"#card-{last}")).to_have_count(0)
        page.keyboard.press("Control+z")
        expect(page.locator(f"#card-{last}")).to_have_count(1)
