"""Plays generated stories in the real story formats, in Chromium, and notes the links at each step.

    python -m tests.twine.real_formats FOLDER COUNT FILE

records COUNT of each sort and format. FOLDER is `public/story-formats` in Twine's own source.
"""

import html
import json
import shutil
import sys
from pathlib import Path

from . import generated_code, generated_stories, generated_values
from .generated_stories import BATCH

VERSIONS = {"Harlowe": "3.3.9", "SugarCube": "2.37.3"}
WRITERS = (generated_stories, generated_values, generated_code)
STEPS = 12
RECORDING = Path(__file__).with_name("recorded-links.json")
_OPENING = {
    "Harlowe": """window.begin = name => {
        const State = require("state");
        State.reset(); require("engine").goToPassage(name);
    };""",
    "SugarCube": generated_values.SCRIPT
    + "window.begin = name => { State.reset(); Engine.play(name); };",
}
# Once a story is up, its timers run only when asked to, so that a step takes no waiting.
_PLAYER = """<script>
const real = {timeout: setTimeout.bind(window), frame: requestAnimationFrame.bind(window)};
let due = null, failed = false;
// An error within a link is thrown, and is not put on the page.
addEventListener("error", () => failed = true);
window.setTimeout = (run, wait = 0, ...rest) =>
  due ? wait <= 100 && due.push(() => run(...rest)) && 0 : real.timeout(run, wait, ...rest);
window.requestAnimationFrame = run =>
  due ? due.push(() => run(performance.now())) && 0 : real.frame(run);
async function settle() {
  for (let round = 0; round < 12; round++) {
    for (let turn = 0; turn < 9; turn++) await null;
    due.splice(0).forEach(run => run());
  }
}
window.play = async (start, luck, most) => {
  due = [], failed = false;
  window.begin(start);
  const steps = [];
  while (steps.length < most) {
    await settle();
    const pages = [...document.querySelectorAll("tw-passage, #passages .passage")];
    const page = pages.filter(p => !p.closest(".transition-out, .passage-out")).pop();
    if (failed || page.querySelector("tw-error, .error")) break;
    const links = [...page.querySelectorAll("tw-link, a, .enchantment-link")]
      .filter(l => !l.closest(".transition-out"));
    const labels = [...new Set(links.map(link => link.textContent))].sort();
    luck = luck * 48271 % 2147483647;
    const taken = labels[luck % labels.length] ?? "";
    steps.push(`${labels.join(" ")} > ${taken}`);
    if (links.filter(link => link.textContent === taken).length !== 1) break;
    links.find(link => link.textContent === taken).click();
  }
  return steps;
};
</script>"""


def writer_of(seed):
    return next(writer for writer in reversed(WRITERS) if seed >= writer.FIRST)


def _page(folder, format, passages):
    code = (folder / f"{format.lower()}-{VERSIONS[format]}" / "format.js").read_text()
    source = json.JSONDecoder().raw_decode(code, code.index('"', code.index('"source":') + 9))[0]
    own = "".join(text for _, tags, text in passages if tags == "script")
    passages = [("Idle", "", "Idle."), *(its for its in passages if its[1] != "script")]
    data = "".join(
        f'<tw-passagedata pid="{n}" name="{name}" tags="{tags}">'
        f"{html.escape(text)}</tw-passagedata>"
        for n, (name, tags, text) in enumerate(passages, 1)
    )
    script = '<script role="script" id="twine-user-script" type="text/twine-javascript">'
    script += f"{_OPENING[format]}{own}</script>"
    whole = f'<tw-storydata name="Test" startnode="1" ifid="A" hidden>{script}{data}</tw-storydata>'
    source = source.replace("<head>", f"<head>{_PLAYER}", 1).replace("{{STORY_NAME}}", "Test")
    return source.replace("{{STORY_DATA}}", whole)


def _open(page, file, source):
    file.write_text(source)
    page.goto(file.as_uri())
    page.wait_for_selector("tw-passage, #passages .passage", state="attached")
    page.evaluate("document.documentElement.hidden = true; sessionStorage.clear()")


def first_links(page, folder, format, passages, scratch):
    """The links on a story's first two pages."""
    _open(page, scratch / "story.html", _page(folder, format, passages))
    steps = page.evaluate("name => play(name, 1, 2)", passages[0][0])
    page.evaluate("sessionStorage.clear()")
    page.goto("about:blank")
    return [step.partition(" > ")[0] for step in steps]


def played(browser, folder, count, scratch, writers=WRITERS):
    """By format and seed, each story's steps, as `links on offer > the one taken`."""
    page, plays = browser.new_page(), {format: {} for format in VERSIONS}
    for format, steps in plays.items():
        for seeds in (
            range(first + n, first + min(n + BATCH, count))
            for first in (writer.FIRST for writer in writers)
            for n in range(0, count, BATCH)
        ):
            first, writer = seeds[0], writer_of(seeds[0])
            passages = [] if writer is generated_values else writer.surroundings(format, first)
            passages += [passage for seed in seeds for passage in writer.story(format, seed)]
            _open(page, scratch / f"{format}{first}.html", _page(folder, format, passages))
            for seed in seeds:
                steps[seed] = page.evaluate(f"play('Begin{seed}', {seed + 1}, {STEPS})")
            page.evaluate("sessionStorage.clear()")
    page.close()
    return plays


if __name__ == "__main__":
    from tempfile import TemporaryDirectory

    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        quiet = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        plays = played(browser, Path(sys.argv[1]), int(sys.argv[2]), Path(scratch))
    Path(sys.argv[3]).write_text(json.dumps(plays, indent=0) + "\n")
