"""How large the web build of a campaign is, how soon it is ready, and how fast it answers.

    python benchmarks/web.py RUNTIME

RUNTIME is the folder that `export --runtime` takes. The peer is Pyodide alone, started in a worker
from the same files. Times are the CPU time of the tab's process, in a new browser each time. The
exit status is 1 if a target is missed.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from measuring import TABLEWRIGHT, report_targets, run
from playwright.sync_api import Browser, Page, sync_playwright

from studio import QUIET

PACK, SEED = "long-ebb", "5"
MOST_MEGABYTES, MOST_RATIO, MOST_MILLISECONDS = 15, 2, 200

BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));
"""
START_BARE = """() => new Promise((resolve) => {
  new Worker("/bare/worker.js", { type: "module" }).onmessage = () => resolve();
})"""
AWAIT_PAGE = """() => new Promise((resolve) => {
  document.addEventListener("studio:page", () => resolve(), { once: true });
})"""
# It gives whether there was anything to choose, once the answer is on the page.
CHOOSE = """(luck) => new Promise((resolve) => {
  const options = document.querySelectorAll(".options button[name=option]");
  document.addEventListener("studio:page", () => resolve(true), { once: true });
  if (options.length) options[luck % options.length].click();
  else resolve(false);
})"""


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def new_tab() -> Iterator[Page]:
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        with closing(chromium):
            page = chromium.new_page(viewport={"width": 1280, "height": 800})
            page.set_default_timeout(300_000)
            yield page


def seconds_used(browser: Browser) -> float:
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return sum(one["cpuTime"] for one in processes if one["type"] == "renderer")


def time_bare(url: str) -> float:
    with new_tab() as page:
        page.goto(f"{url}/bare/")
        page.evaluate(START_BARE)
        return seconds_used(page.context.browser)


def time_game(url: str, choices: int) -> tuple[float, list[float]]:
    """Until it is ready, and then for each choice."""
    with new_tab() as page:
        used = partial(seconds_used, page.context.browser)
        page.goto(f"{url}/site/")
        page.evaluate(AWAIT_PAGE)
        ready, answers = used(), []
        page.get_by_text("Works offline").wait_for()
        page.locator("[name=seed]").evaluate("(field, seed) => (field.value = seed)", SEED)
        page.get_by_role("button", name="Start").click()
        page.locator("#prompt").wait_for()
        for number in range(choices):
            # A player reads, and meanwhile the last page is painted and the game is saved.
            time.sleep(0.5)
            before = used()
            if page.evaluate(CHOOSE, number * 7919 // 13):
                answers.append(1000 * (used() - before))
        return ready, answers


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("runtime", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--choices", type=int, default=80)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        site, bare = Path(scratch, "site"), Path(scratch, "bare")
        export = ["export", PACK, "--to", "web", "-o", site, "--runtime", options.runtime]
        if run([*TABLEWRIGHT, *export]).status:
            return 1
        (site / "game.zip").unlink()
        megabytes = sum(path.stat().st_size for path in site.rglob("*")) / 1e6
        shutil.copytree(options.runtime, bare)
        (bare / "worker.js").write_text(BARE_WORKER)
        (bare / "index.html").write_text("<!doctype html>")
        with ThreadingHTTPServer(
            ("127.0.0.1", 0), partial(QuietFiles, directory=scratch)
        ) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            url, peers, games = f"http://127.0.0.1:{server.server_port}", [], []
            for number in range(options.runs):
                peers.append(time_bare(url))
                games.append(time_game(url, 0 if number else options.choices))
            server.shutdown()
    peer, ready = statistics.median(peers), statistics.median(ready for ready, _ in games)
    answers = games[0][1]
    usual, slow = statistics.median(answers), statistics.quantiles(answers, n=20)[-1]
    print(f"The site, with its runtime: {megabytes:.1f} MB")
    print(f"Ready in {ready:.1f} s. Pyodide alone: {peer:.1f} s. Ratio: {ready / peer:.2f}")
    print(f"{len(answers)} choices: {usual:.0f} ms, and 95% within {slow:.0f} ms")
    return report_targets(
        {
            f"under {MOST_MEGABYTES} MB": megabytes < MOST_MEGABYTES,
            f"ready in {MOST_RATIO} times Pyodide's own start": ready <= MOST_RATIO * peer,
            f"95% of choices answered in {MOST_MILLISECONDS} ms": slow <= MOST_MILLISECONDS,
        }
    )


if __name__ == "__main__":
    sys.exit(main())
