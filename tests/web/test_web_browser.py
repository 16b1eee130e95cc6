"""Web builds in a real browser. Starting Pyodide is dear, so each test does much with one start."""

import io
import json
import shutil
import zipfile

import pytest

import tablewright
from tablewright.api.exporting import export_pack
from tablewright.api.previewing import Previews
from tablewright.api.web import runtime
from tablewright.api.web.site import site_files
from tablewright.cli import main
from tablewright.pack.bundled import bundled_packs
from tablewright.source.findings import Report
from tablewright.source.work import unwatched
from tablewright.studio.server import Studio

SEED = 5
NOTE = "Zu viele <b>Hennen</b> 🐔"
# As the page's own button would, but drawing only some of the moves. It never pauses, since the
# worker would spend a pause on rehearsing.
PLAY_EACH = """async (forms) => {
  const { call, edition } = await import("./static/python.js");
  const { show } = await import("./static/live.js");
  const { useFaces } = await import("./static/transport.js");
  const ends = {};
  await show(null);
  for (const { code, game, faces } of edition.languages) {
    await call("open", game);
    useFaces(faces);
    if (await call("act", "start", forms.shift())) throw new Error(`${code} did not start.`);
    for (let moves = 0, last, stamp; (stamp = await call("stamp")) !== last; last = stamp) {
      call("act", "bots", `stamp=${stamp}`);
      if (++moves % 100 === 0) await call("look", "");
    }
    await show(null);
    const hasEnded = Boolean(document.querySelector("#prompt.ending")?.checkVisibility());
    ends[code] = { title: document.title, hasEnded, save: await call("saved") };
  }
  return ends;
}"""
# What a visit would be sent, and the check for a new edition that a browser then makes.
AWAIT_EDITION = """async () => {
  const { caches, fetch, navigator } = frames[0];
  const first = (await caches.keys()).find((name) => name.includes("games/gate"));
  const sent = await (await fetch("index.html")).text();
  await (await navigator.serviceWorker.ready).update();
  while (await caches.has(first)) await new Promise((resolve) => setTimeout(resolve, 100));
  return sent;
}"""
SPOIL_STORAGE = """async () => {
  const { call } = await import("./static/python.js");
  const { remember } = await import("./static/autosave.js");
  // Showing a page waits until the last move has been kept.
  await (await import("./static/live.js")).show(null);
  remember("game", (await call("kept")).replace("victory", "defeat"));
  Storage.prototype.setItem = () => { throw new Error("It is full."); };
}"""


def downloaded(page, link):
    with page.expect_download() as download:
        link.click()
    return download.value.path()


@pytest.fixture
def published(page, pyodide):
    """Stands in for where Pyodide is published. It gives the files, which a test may change."""
    files = {name: (pyodide / name).read_bytes() for name in runtime.FILES}

    def send(route):
        if content := files.get(route.request.url.removeprefix(runtime.PUBLISHED)):
            route.fulfill(body=content, headers={"Access-Control-Allow-Origin": "*"})
        else:
            route.abort()

    page.context.route(f"{runtime.PUBLISHED}*", send)
    return files


def test_every_bundled_game_ends_as_it_does_in_the_terminal(
    page, pyodide, web_host, tmp_path, monkeypatch
):
    folders = {n: f for n, f in bundled_packs().items() if f.parent.name == "packs"}
    packs = {name: tablewright.load(name) for name in folders}
    games = {name: pack for name, pack in packs.items() if pack.scenarios}
    assert len(games) >= 8
    draw = Previews.draw
    monkeypatch.setattr(Previews, "draw", lambda self, pack, cards: draw(self, pack, cards[:1]))
    # Each game stands where a language would, so that one site plays them all.
    for name, content in site_files(games, pyodide, Report(), unwatched).items():
        (web_host.folder / name).parent.mkdir(exist_ok=True)
        (web_host.folder / name).write_bytes(content)
    monkeypatch.setattr("tablewright.cli.play.command.load", games.get)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    forms, expected = [], {}
    for name, pack in games.items():
        save = tmp_path / f"{name}.json"
        assert main(["play", name, "--seed", str(SEED), "--bot", "all", "--save", str(save)]) == 0
        expected[name] = {"title": pack.title, "hasEnded": True, "save": save.read_text()}
        seats = range(1, json.loads(save.read_text())["players"] + 1)
        forms.append(f"seed={SEED}" + "".join(f"&seat.{seat}=random" for seat in seats))

    # Another test has the site keep itself for offline play, which fetches every file again.
    (web_host.folder / "offline.js").unlink()
    page.goto(web_host.url)
    assert page.evaluate(PLAY_EACH, forms) == expected


def leave_a_note_and_send_it(page, game, expect):
    """It plays on to the end, and then takes that back."""
    game.get_by_role("button", name="Note", exact=True).click()
    game.get_by_label("Your note").fill(NOTE)
    game.get_by_role("button", name="Keep the note").click()
    expect(game.get_by_text("Your note is kept")).to_be_visible()
    game.get_by_role("button", name="Knock").click()
    expect(game.locator("#prompt")).to_have_text("Victory.")
    game.get_by_role("button", name="Note", exact=True).click()
    expect(game.locator("#playtest")).to_contain_text("your 1 play and 1 note")
    sent = downloaded(page, game.get_by_role("link", name="Download the file"))
    assert sent.stat().st_size < 4_000
    game.get_by_role("button", name="Close").click()
    game.get_by_role("button", name="Undo").click()
    expect(game.get_by_role("button", name="Knock")).to_be_visible()
    return sent.read_bytes()


def read_the_note_in_the_studio(page, expect, pack, sent):
    (pack / "playtests").mkdir()
    (pack / "playtests/ann.json").write_bytes(sent)
    with Studio(pack, port=0) as studio:
        page.goto(f"{studio.url}/playtests")
        expect(page.locator("main")).to_contain_text("1 play: 1 won.")
        expect(page.locator("main")).not_to_contain_text("other rules")
        expect(page.locator("blockquote")).to_have_text(NOTE)
        expect(page.locator(".player-note .lines")).to_contain_text("text: Hens scatter.")
        page.get_by_role("button", name="Open the play here").click()
        expect(page.locator("#story")).to_contain_text("Hens scatter.")


def begin_in_the_companion(game, expect):
    game.get_by_role("link", name="Companion").click()
    game.get_by_label("Number").fill("1")
    game.get_by_role("button", name="Read").click()
    expect(game.locator("#prompt")).to_contain_text("Is it true that")
    game.get_by_role("link", name="Statuses").click()
    game.get_by_role("spinbutton", name="Coins").fill("3")
    game.get_by_role("button", name="Keep these marks").click()
    expect(game.locator("main nav")).to_contain_text("Coins 3")
    game.locator("#language").select_option("fr")
    game.get_by_role("button", name="Oui").click()
    expect(game.get_by_role("button", name="Bribe")).to_be_visible()
    game.get_by_role("button", name="Note", exact=True).click()
    game.get_by_label("Votre note").fill("Trop cher")
    game.get_by_role("button", name="Garder la note").click()
    expect(game.get_by_text("Votre note est gardée")).to_be_visible()
    game.get_by_role("link", name="Jouer").click()
    expect(game.get_by_role("link", name="Enregistrer")).to_be_visible()


def go_on_in_the_companion(page, expect):
    page.get_by_role("link", name="Companion").click()
    expect(page.locator("main nav")).to_contain_text("Coins 3")
    saved = downloaded(page, page.get_by_role("link", name="Save", exact=True))
    page.get_by_role("link", name="Statuses").click()
    page.get_by_role("button", name="Clear the statuses").click()
    page.get_by_role("link", name="Statuses").click()
    page.locator("#companion-saved").set_input_files(saved)
    page.get_by_role("button", name="Bribe").click()
    expect(page.locator("#prompt")).to_have_text("Victory")
    page.get_by_role("link", name="Play", exact=True).click()


def test_a_phone_keeps_its_game_companion_and_note_through_a_new_edition_and_offline(
    page, expect, published, web_host, story, tmp_path, monkeypatch
):
    def upload():
        export_pack(story, "web")
        with zipfile.ZipFile(story / "build/web/game.zip") as archive:
            archive.extractall(web_host.folder / "games/gate")

    def choose(label):
        game.get_by_role("button", name=label).click()

    (story / "translations/fr.po").touch()
    first_edition = shutil.copytree(story, tmp_path / "first edition")
    upload()
    page.set_viewport_size({"width": 410, "height": 760})
    framing = '<iframe src="games/gate/index.html" width="390" height="700"></iframe>'
    (web_host.folder / "index.html").write_text(framing)
    game = page.frame_locator("iframe")
    story_shown = game.locator("#story")

    page.goto(web_host.url)
    expect(game.get_by_role("progressbar")).to_be_visible()
    choose("Start")
    expect(story_shown).to_contain_text("The gate stands <img src=x onerror=alert(1)> open.")
    expect(game.locator("main")).not_to_contain_text("road.gate")
    face = game.locator("card-face img").first
    game.locator("card-face").first.scroll_into_view_if_needed()
    assert face.evaluate("async (face) => (await face.decode(), face.naturalWidth)") > 0
    choose("Go in")
    expect(story_shown).to_contain_text("Hens scatter.")
    game.get_by_label("Language").select_option(label="Deutsch")
    expect(story_shown).to_contain_text("Hennen stieben davon.")
    sent = leave_a_note_and_send_it(page, game, expect)
    begin_in_the_companion(game, expect)
    game.get_by_label("Langue").select_option(label="English")
    expect(story_shown).to_contain_text("Hens scatter.")
    saved = downloaded(page, game.get_by_role("link", name="Save", exact=True))
    assert tablewright.Game.load(story, saved).options() == ["Knock", "Go back"]
    expect(game.get_by_text("Works offline")).to_be_visible()

    file = story / "pack.yaml"
    file.write_text(file.read_text().replace("Knock", "Hammer").replace("Hens", "Geese"))
    (story / "translations/de.po").unlink()
    upload()
    assert page.evaluate(AWAIT_EDITION) == (story / "build/web/index.html").read_text()

    web_host.is_up = False
    published.clear()
    page.goto(f"{web_host.url}/games/gate/")
    expect(page.locator("#story")).to_contain_text("Geese scatter.")
    expect(page.get_by_role("button", name="Hammer")).to_be_visible()
    expect(page.locator("#playtest")).to_contain_text("your 2 plays and 2 notes")
    earlier = downloaded(page, page.get_by_role("link", name="Download your game as it was"))
    assert earlier.read_text() == saved.read_text()
    go_on_in_the_companion(page, expect)
    page.get_by_role("link", name="New…").click()
    page.locator("#saved").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("This is not a saved game.")
    in_terminal = tablewright.Game.start(story)
    in_terminal.choose(0)
    in_terminal.choose(0)
    in_terminal.save(tmp_path / "won.json")
    page.locator("#saved").set_input_files(tmp_path / "won.json")
    expect(page.locator("#prompt")).to_have_text("Victory.")

    # Another tab leaves a game that this edition cannot take, and then nothing can be stored.
    page.evaluate(SPOIL_STORAGE)
    page.get_by_role("link", name="New…").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot go on in this edition")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("alert")).to_contain_text("will not let the game save itself")
    expect(page.locator("#story")).to_contain_text("The gate stands")

    idle = type("Idle", (), {"close": lambda self: None})()
    monkeypatch.setattr("tablewright.studio.workbench.Worker", lambda *given: idle)
    read_the_note_in_the_studio(page, expect, first_edition, sent)


def test_a_site_that_cannot_start_says_why(page, expect, published, web_host, story):
    export_pack(story, "web", web_host.folder)
    published.update(dict.fromkeys(published, b"// Something else."))
    page.goto(web_host.url)
    expect(page.get_by_role("alert")).to_have_text(
        "Part of the game arrived damaged, so it was not run."
    )

    published.clear()
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("alert")).to_contain_text("Check your connection. (cdn.")

    page.goto((web_host.folder / "index.html").as_uri())
    expect(page.get_by_text("only from a web site, and not from a folder")).to_be_visible()
