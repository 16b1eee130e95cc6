"""What the editors' own tests leave out, with no pointer."""

import pytest

from tablewright.api.loading import load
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


PLACES = """
state: {gold: number}
kinds: {inn: {fields: {arrival: optional steps}}}
maps: {coast: {shape: places, starts: [quay], places: {quay: {kind: inn}}}}
"""


def test_a_place_a_group_of_effects_and_a_field_are_made_by_keyboard(
    write_pack, serve, page, expect
):
    url, keys = serve(folder := write_pack(PLACES)).url, page.keyboard
    page.goto(url + "/maps?map=coast&space=quay")
    page.get_by_label("New place").focus()
    keys.type("Mill\n")
    expect(page.get_by_label("South")).to_have_value("quay")
    page.get_by_role("link", name="+ Effect").press("Enter")
    expect(page.get_by_label("Find one")).to_be_focused()
    page.get_by_role("link", name="If…").press("Enter")
    page.get_by_role("link", name="at least 1 gold").press("Enter")
    expect(page.get_by_role("combobox", name="Is")).to_be_focused()
    page.get_by_role("button", name="Save").press("Enter")
    expect(page.get_by_role("group", name="Then")).to_be_visible()

    page.goto(url + "/scenarios?section=kinds")
    page.get_by_label("Name of a new deck").focus()
    keys.type("Half")
    page.reload()
    expect(page.get_by_label("Name of a new deck")).to_have_value("Half")
    page.get_by_label("Name of a new field").focus()
    keys.type("Beds\n")
    page.get_by_role("group", name="Fields: beds").get_by_label("Default").focus()
    keys.type("2\n")
    expect(page.locator("#edit-note")).to_contain_text("Default")
    mill = load(folder).cards["coast.mill"]
    assert (mill.source["arrival"], mill.fields["beds"]) == ([{"if gold >= 1": []}], 2)
