"""How soon an edit shows in the studio, in a real browser.

    python benchmarks/studio.py [card] [verse] [file]

`card` and `verse` edit `long-ebb` on the page. A card's name is timed from Enter until its face has
changed, and a verse from Ctrl-Enter until the book's wording of it has. `file` saves a change to a
500-card pack, and is timed from just before the write until the card's new picture shows. Its peer
is printing that one card, which is how it would otherwise be seen.

The studio is a process of its own, started as a person would. The first edit comes once the pack
has been checked, and each other while the last is being checked. The server's processor time means
something even on a busy computer. The exit status is 1 if a target is missed.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from measuring import TABLEWRIGHT, report_targets, use_bytecode
from playwright.sync_api import Browser, Page, sync_playwright

from press import write_job
from tablewright.pack.bundled import bundled_packs

CARDS = 500
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
PAUSE_SECONDS, CHECK_SECONDS = 1.5, 300
WINDOW = {"width": 1440, "height": 900}

# Each resolves, when the next frame begins, to the time since `window.began`.
WATCH = """([selector, words]) => {
  window.shown = new Promise((resolve, reject) => {
    const done = () => requestAnimationFrame(() => resolve(Date.now() - window.began));
    const has = () => document.querySelector(selector).textContent.includes(words);
    if (words) document.addEventListener("studio:page", () => has() && done());
    else document.querySelector(selector).onload = done;
    setTimeout(() => reject(new Error("The edit never showed.")), 30_000);
  });
  onkeydown = () => (window.began = Date.now());
}"""


def time_card(page: Page, _folder: Path, number: int) -> float:
    page.get_by_label("Name", exact=True).fill(f"Crabs {number}")
    page.evaluate(WATCH, ["#chosen card-face img", ""])
    page.keyboard.press("Enter")
    return page.evaluate("window.shown")


def time_verse(page: Page, _folder: Path, number: int) -> float:
    # Each is a line longer, so that all below it in the file moves.
    words = f"The tide is out, for the {number}th time."
    page.get_by_label("Text", exact=True).first.fill("\n\n".join([words] * (number + 1)))
    page.evaluate(WATCH, [".verse", words])
    page.keyboard.press("Control+Enter")
    return page.evaluate("window.shown")


def time_file(page: Page, folder: Path, number: int) -> float:
    page.evaluate(WATCH, ["card-face img", ""])
    page.evaluate("window.began = Date.now()")
    edit_file(folder, number)
    return page.evaluate("window.shown")


def edit_file(folder: Path, number: int) -> None:
    cards = folder / "cards.yaml"
    cards.write_text(cards.read_text().replace('"text": "', f'"text": "{number} ', 1))


def time_print(folder: Path, number: int) -> float:
    began = time.time()
    edit_file(folder, number)
    command = [*TABLEWRIGHT, "print", "--only", "card_0"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return 1000 * (time.time() - began)


def copy_campaign(folder: Path) -> Path:
    return shutil.copytree(bundled_packs()["long-ebb"], folder)


class Trial(NamedTuple):
    about: str
    make: Callable[[Path], Path]
    address: str
    timer: Callable[[Page, Path, int], float]
    most_milliseconds: int


TRIALS = {
    "card": Trial("A card of long-ebb", copy_campaign, "/cards?card=shore_crabs", time_card, 300),
    "verse": Trial(
        "A verse of long-ebb", copy_campaign, "/story?paragraph=quay.arrive", time_verse, 300
    ),
    "file": Trial(f"A file of {CARDS} cards", lambda to: write_job(to, CARDS), "", time_file, 500),
}


@contextmanager
def studio_on(folder: Path) -> Iterator[tuple[str, psutil.Process]]:
    command = [*TABLEWRIGHT, "studio", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as studio:
        server = psutil.Process(studio.pid)
        try:
            yield studio.stdout.readline().split()[-1], server
        finally:
            # Not Ctrl-C, which a shell's background job is made to ignore.
            for process in (*server.children(recursive=True), server):
                with suppress(psutil.NoSuchProcess):
                    process.kill()


def median_of(trial: Trial, browser: Browser, folder: Path, runs: int) -> float:
    print(f"{trial.about}, in ms:", end="", flush=True)
    with studio_on(folder) as (url, server), browser.new_page(viewport=WINDOW) as page:
        page.goto(url + trial.address)
        page.wait_for_selector("#verdict:not(.busy)", timeout=1000 * CHECK_SECONDS)
        shown, cpu = [], []
        for number in range(runs):
            time.sleep(PAUSE_SECONDS)
            before = sum(server.cpu_times()[:2])
            shown.append(trial.timer(page, folder, number))
            cpu.append(1000 * (sum(server.cpu_times()[:2]) - before))
            print(f" {shown[-1]:.0f}", end="", flush=True)
    median = statistics.median(shown)
    print(f"\n  median {median:.0f} ms, with {statistics.median(cpu):.0f} ms of the server's CPU")
    return median


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("trials", nargs="*", metavar="|".join(TRIALS), help="by default, all")
    parser.add_argument("--runs", type=int, default=20)
    options, targets = parser.parse_args(), {}
    if unknown := set(options.trials).difference(TRIALS):
        parser.error(f"there is no trial called {unknown.pop()}")
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        os.environ["TABLEWRIGHT_CACHE"] = str(Path(scratch, "cache"))
        use_bytecode(scratch)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for name in dict.fromkeys(options.trials or TRIALS):
            trial = TRIALS[name]
            folder = trial.make(Path(scratch, name))
            median = median_of(trial, browser, folder, options.runs)
            most = trial.most_milliseconds
            targets[f"{trial.about} shows in {most} ms"] = median <= most
            if name == "file":
                peer = statistics.median(time_print(folder, number) for number in range(3))
                print(f"  printing the one card: {peer:.0f} ms, {peer / median:.1f} times as long")
    return report_targets(targets)


if __name__ == "__main__":
    sys.exit(main())
