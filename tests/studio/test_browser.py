"""The studio as a designer uses it, in Chromium."""

CARDS = """\
cards:
  lamp:
    name: Lamp
    text: It burns.
  rope:
    name: <img src=x onerror=alert(1)> Rope
    tags: [tool]
"""

STORY = """
state:
  coins: {type: number, start: 1, max: 3}
journal:
  road:
    paragraphs:
      gate:
        text: A pedlar waits.
        choices:
          - {text: Buy a ribbon, cost: {coins: 1}, goto: bridge}
          - {text: Walk on, goto: bridge}
      bridge:
        text: The toll is one coin.
        choices:
          - {text: Pay, cost: {coins: 1}, goto: home}
      home: {text: You are home., end: victory}
"""

MAP = """
terrain:
  grass: {}
  bog: {cost: 3}
  rock: {blocks: true}
maps:
  fen:
    shape: square
    legend: {g: grass, b: bog, r: rock}
    rows: [gbgrg]
    starts: [A1]
"""


def save(path, text):
    """As editors do, so that no half-written file is ever read."""
    scratch = path.with_name(".saving")
    scratch.write_text(text)
    scratch.replace(path)


def test_cards_follow_the_files(write_pack, checked_in_a_thread, serve, page, expect):
    folder = write_pack(files={"cards.yaml": CARDS})
    page.goto(serve(folder).url)
    lamp, rope = page.locator("#card-lamp card-face"), page.locator("#card-rope card-face")
    before = [face.locator("img").get_attribute("src") for face in (lamp, rope)]
    expect(page.locator("#card-rope .caption")).to_have_text("<img src=x onerror=alert(1)> Rope")

    save(folder / "cards.yaml", CARDS.replace("It burns.", "It burns low. " * 300))
    expect(lamp.locator("img")).not_to_have_attribute("src", before[0])
    expect(lamp).to_have_attribute("data-overflows", "")
    expect(lamp.locator("img")).not_to_have_js_property("naturalWidth", 0)
    assert rope.locator("img").get_attribute("src") == before[1]
    expect(page.locator("#verdict")).to_have_text("1 warning")

    page.keyboard.press("/")
    page.keyboard.type("TOOL")
    expect(page.locator(".gallery li")).to_have_count(1)
    save(folder / "cards.yaml", CARDS.replace("It burns.", "Ambush: draw"))
    expect(page.locator("#broken")).to_contain_text("the last version that worked")
    expect(page.get_by_role("searchbox")).to_be_focused()
    expect(rope.locator("img")).to_have_attribute("src", before[1])

    page.get_by_role("link", name="See the findings").click()
    expect(page.locator(".source .here")).to_contain_text("text: Ambush: draw")
    save(folder / "cards.yaml", CARDS)
    expect(page.get_by_role("heading", name="No problems")).to_be_visible()


def test_a_finding_is_followed_through_the_story(write_pack, serve, page, expect):
    page.goto(serve(write_pack(STORY)).url + "/findings")
    stuck = page.locator(".finding", has=page.get_by_text("stuck", exact=True))
    stuck.get_by_role("link", name="Step through the play").click()
    panel, current = page.locator("#inspector"), page.locator(".graph .current")
    expect(panel).to_contain_text('Now choose "Buy a ribbon".')
    expect(current).to_have_attribute("data-name", "road.gate")
    page.keyboard.press("n")
    expect(panel).to_contain_text("The toll is one coin.")
    expect(current).to_have_attribute("data-name", "road.bridge")
    expect(panel.get_by_label("The state on arriving")).to_have_text("Coins: 0 (new)")
    expect(current.locator(".verdict-mark")).to_have_text("✓")

    graph = page.locator("svg.graph")
    width = graph.bounding_box()["width"]
    page.get_by_role("button", name="Zoom out").click()
    assert graph.bounding_box()["width"] < 0.9 * width
    graph.get_by_label("road.home").click()
    expect(panel.locator(".steps")).to_contain_text('road.gate choose "Walk on"')
    assert graph.bounding_box()["width"] < 0.9 * width

    page.locator("#index").get_by_role("link", name="coins").click()
    expect(panel.get_by_label("Set").get_by_role("link")).to_have_text(["road.gate", "road.bridge"])
    expect(graph.locator(".lit")).to_have_count(2)


def test_a_space_shows_what_it_reaches_on_a_narrow_screen(
    write_pack, checked_in_a_thread, serve, page, expect
):
    page.set_viewport_size({"width": 380, "height": 760})
    page.goto(serve(write_pack(MAP)).url)
    page.locator(".map").get_by_text("A1").click(force=True)
    expect(page.locator(".map .cost")).to_have_text(["3", "4"])
    page.get_by_label("With movement").fill("3")
    expect(page.get_by_label("It reaches")).to_have_text("1 space of fen")
    expect(page.locator("#inspector")).to_contain_text("No start leads to the space E1")
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_the_buttons_hand_back_files(write_pack, serve, page, expect, unchecked):
    folder = write_pack(STORY, {"cards.yaml": CARDS})
    page.goto(serve(folder).url + "/cards?card=lamp")
    page.get_by_role("link", name="Print this card").click()
    page.get_by_label("Paper").select_option("letter")
    page.get_by_role("button", name="Print").click()
    expect(page.locator(".files")).to_contain_text("1 card on 1 Letter page")
    with page.expect_download() as download:
        page.get_by_label("Download cards.pdf").click()
    assert download.value.path().read_bytes() == (folder / "build/selection/cards.pdf").read_bytes()

    page.get_by_role("link", name="Simulate").click()
    page.get_by_label("Games").fill("100000000")
    page.get_by_role("button", name="Simulate").click()
    expect(page.locator("#outcome")).to_contain_text("of 100,000,000")
    page.get_by_role("button", name="Stop").click()
    expect(page.frame_locator("iframe").locator("header")).to_contain_text("stopped early")
    page.get_by_label("Games").fill("20")
    page.get_by_role("button", name="Simulate").click()
    expect(page.frame_locator("iframe").locator("header")).to_contain_text("20 games")


def test_a_linked_card_and_the_banner_are_in_sight(write_pack, serve, page, expect, unchecked):
    cards = "cards:\n" + "".join(f"  c{number}: {{name: Card}}\n" for number in range(12))
    folder = write_pack(files={"cards.yaml": cards})
    page.goto(serve(folder).url + "/cards?card=c11")
    expect(page.locator("#card-c11")).to_be_in_viewport(ratio=0.9)
    save(folder / "cards.yaml", cards + "  [")
    expect(page.locator("#broken")).to_be_visible()
    page.set_viewport_size({"width": 800, "height": 700})
    expect(page.locator("#chosen").get_by_text("last version that worked")).to_be_in_viewport()
