"""How soon a saved edit to a 500-card pack shows in the studio, in a real browser.

    python benchmarks/studio.py

The studio is a process of its own, started as a person would. Each time is from just before the
file is written until Chromium has loaded the card's new picture and begun the frame that shows it.
The peer is printing that one card, which is how it would otherwise be seen. The exit status is 1
if a target is missed.

Then `long-ebb` is edited on the page. A card's name is timed from Enter until its face has changed,
and a verse from Ctrl-Enter until the book's wording of it has. Each also gives the processor time
that the server took meanwhile, which means something even on a busy computer.
"""

import argparse
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Page, sync_playwright

from press import write_job
from tablewright.pack.bundled import bundled_packs

CARDS, MOST_MILLISECONDS = 500, 500
MOST_MILLISECONDS_IN_A_FORM = 300
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]

WATCH = """(selector) => {
  const picture = document.querySelector(selector);
  window.shown = new Promise((resolve) => {
    picture.onload = () => requestAnimationFrame(() => resolve(Date.now()));
  });
}"""

WATCH_VERSE = """(words) => {
  window.shown = new Promise((resolve) => document.addEventListener("studio:page", () => {
    if (document.querySelector(".verse").textContent.includes(words)) {
      requestAnimationFrame(() => resolve(Date.now()));
    }
  }));
}"""


class Times(NamedTuple):
    """In milliseconds."""

    shown: list[float]
    server: list[float]

    def __str__(self) -> str:
        return (
            f"{statistics.median(self.shown):.0f} ms "
            f"(from {min(self.shown):.0f} to {max(self.shown):.0f}), "
            f"with {statistics.median(self.server):.0f} ms of the server's CPU"
        )


def edit(cards: Path, number: int) -> None:
    text = cards.read_text()
    cards.write_text(text.replace('"text": "', f'"text": "{number} ', 1))


def time_form(page: Page, _folder: Path, number: int) -> float:
    page.get_by_label("Name", exact=True).fill(f"Crabs {number}")
    page.evaluate(WATCH, "#chosen card-face img")
    began = time.time()
    page.keyboard.press("Enter")
    return page.evaluate("window.shown") - 1000 * began


def time_verse(page: Page, _folder: Path, number: int) -> float:
    # Each is a line longer, so that all below it in the file moves.
    words = f"The tide is out, for the {number}th time."
    page.get_by_label("Text", exact=True).first.fill("\n\n".join([words] * (number + 1)))
    page.evaluate(WATCH_VERSE, words)
    began = time.time()
    page.keyboard.press("Control+Enter")
    return page.evaluate("window.shown") - 1000 * began


def time_edit(page: Page, folder: Path, number: int) -> float:
    page.evaluate(WATCH, "card-face img")
    began = time.time()
    edit(folder / "cards.yaml", number)
    return page.evaluate("window.shown") - 1000 * began


def time_print(folder: Path, number: int) -> float:
    began = time.time()
    edit(folder / "cards.yaml", number)
    command = [sys.executable, "-m", "tablewright", "print", "--only", "card_0"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return 1000 * (time.time() - began)


def time_edits(
    folder: Path, runs: int, timer: Callable[[Page, Path, int], float], address: str = ""
) -> Times:
    command = [sys.executable, "-m", "tablewright", "studio", "--port", "0", "--no-browser"]
    with (
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as studio,
        sync_playwright() as playwright,
    ):
        try:
            url = studio.stdout.readline().split()[-1]
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=QUIET
            )
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.goto(url + address)
            page.wait_for_selector("card-face img, .graph")
            times, server = Times([], []), psutil.Process(studio.pid)
            for number in range(runs):
                # Every other save comes while the last one is still being checked.
                if number % 2 == 0:
                    page.wait_for_selector("#verdict:not(.busy)", timeout=300_000)
                time.sleep(1)
                before = sum(server.cpu_times()[:2])
                times.shown.append(timer(page, folder, number))
                times.server.append(1000 * (sum(server.cpu_times()[:2]) - before))
            return times
        finally:
            studio.send_signal(signal.SIGINT)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=20)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TABLEWRIGHT_CACHE"] = str(Path(scratch, "cache"))
        folder = write_job(Path(scratch, "pack"), CARDS)
        shown = time_edits(folder, runs, time_edit)
        printed = statistics.median(time_print(folder, number) for number in range(3))
        campaign = shutil.copytree(bundled_packs()["long-ebb"], Path(scratch, "campaign"))
        card = time_edits(campaign, runs, time_form, "/cards?card=shore_crabs")
        verse = time_edits(campaign, runs, time_verse, "/story?paragraph=quay.arrive")
    median = statistics.median(shown.shown)
    print(f"The studio: {shown}")
    print(f"Printing the one card: {printed:.0f} ms, {printed / median:.1f} times as long")
    print(f"A card of long-ebb: {card}")
    print(f"A verse of long-ebb: {verse}")
    in_a_form = max(statistics.median(times.shown) for times in (card, verse))
    return int(median > MOST_MILLISECONDS or in_a_form > MOST_MILLISECONDS_IN_A_FORM)


if __name__ == "__main__":
    sys.exit(main())
