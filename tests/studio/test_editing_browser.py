"""Each editor, by keyboard, in Chromium."""

import pytest

pytestmark = pytest.mark.usefixtures("unchecked")

CARDS = "cards:\n  lamp:\n    name: Lamp\n"
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'


@pytest.fixture
def cards(write_pack):
    return write_pack(files={"cards.yaml": CARDS}) / "cards.yaml"


def test_a_card_is_edited_beside_its_face(cards, serve, page, expect):
    page.goto(serve(cards.parent).url + "/cards?card=lamp")
    name, note = page.get_by_label("Name", exact=True), page.locator("#edit-note")
    name.press("End")
    page.keyboard.type("light")
    page.reload()
    expect(name).to_have_value("Lamplight")
    cards.write_text(CARDS.replace("Lamp", "Theirs"))
    expect(page.locator("#chosen h2")).to_have_text("Theirs")
    name.press("Enter")
    page.get_by_role("button", name="Use mine").press("Enter")
    expect(page.locator("#chosen h2")).to_have_text("Lamplight")
    page.keyboard.press("Control+z")
    expect(name).to_have_value("Theirs")

    picture = {"name": "my lamp.svg", "mimeType": "image/svg+xml", "buffer": PICTURE}
    page.locator("[data-picture-for]").set_input_files(picture)
    expect(page.get_by_label("Art", exact=True)).to_have_value("art/my-lamp.svg")
    assert (cards.parent / "art/my-lamp.svg").read_bytes() == PICTURE
    page.get_by_label("Id", exact=True).fill("wick")
    page.keyboard.press("Enter")
    expect(note).to_contain_text("Rename lamp to wick")
    expect(page.locator("#card-wick [aria-current]")).to_be_visible()


def test_the_grid_a_scenario_and_a_file_are_edited(cards, serve, page, expect):
    url = serve(cards.parent).url
    page.goto(url + "/cards/grid")
    page.get_by_label("Name of lamp").evaluate("""(cell) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "Wick\\t2\\nRope\\t3\\n");
      cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }""")
    expect(page.get_by_label("Count of rope")).to_have_value("3")

    page.goto(url + "/scenarios")
    page.get_by_label("Name of a new scenario").fill("First Night")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Title")).to_have_value("First Night")
    steps = page.get_by_role("group", name="Do", exact=True)
    steps.locator(".rule").press("Enter")
    expect(page.get_by_label("Ending")).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(page.get_by_label("Or type it")).to_have_value("end: defeat")
    page.get_by_role("button", name="Save").press("Enter")
    expect(steps.get_by_role("link", name="+ Effect")).to_be_focused()
    assert "      - end: defeat\n" in cards.with_name("scenarios.yaml").read_text()

    page.goto(url + "/files?file=cards.yaml&line=3")
    expect(page.get_by_role("textbox", name="cards.yaml")).to_be_focused()
    page.keyboard.press("End")
    page.keyboard.type("\nflavr: Old")
    page.keyboard.press("Control+s")
    page.get_by_role("button", name="Change it to flavor").press("Enter")
    expect(page.locator("#edit-note")).to_contain_text("Change flavr to flavor")
    assert "    name: Wick\n    flavor: Old\n" in cards.read_text()
