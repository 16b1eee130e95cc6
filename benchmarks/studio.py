"""How soon a saved edit to a 500-card pack shows in the studio, in a real browser.

    python benchmarks/studio.py

The studio is a process of its own, started as a person would. Each time is from just before the
file is written until Chromium has loaded the card's new picture and begun the frame that shows it.
The peer is printing that one card, which is how it would otherwise be seen. The exit status is 1
if a target is missed.

Then a card of `long-ebb` is edited in its form, and timed from Enter until its face has changed.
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


def edit(cards: Path, number: int) -> None:
    text = cards.read_text()
    cards.write_text(text.replace('"text": "', f'"text": "{number} ', 1))


def time_form(page: Page, _folder: Path, number: int) -> float:
    page.get_by_label("Name", exact=True).fill(f"Crabs {number}")
    page.evaluate(WATCH, "#chosen card-face img")
    began = time.time()
    page.keyboard.press("Enter")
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
) -> list[float]:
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
            page.wait_for_selector(f"{'#chosen' if address else ''} card-face img")
            times = []
            for number in range(runs):
                # Every other save comes while the last one is still being checked.
                if number % 2 == 0:
                    page.wait_for_selector("#verdict:not(.busy)", timeout=300_000)
                time.sleep(1)
                times.append(timer(page, folder, number))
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
        in_form = statistics.median(
            time_edits(campaign, runs, time_form, "/cards?card=shore_crabs")
        )
    median = statistics.median(shown)
    print(f"The studio: {median:.0f} ms (from {min(shown):.0f} to {max(shown):.0f})")
    print(f"Printing the one card: {printed:.0f} ms, {printed / median:.1f} times as long")
    print(f"A form of long-ebb: {in_form:.0f} ms")
    return int(median > MOST_MILLISECONDS or in_form > MOST_MILLISECONDS_IN_A_FORM)


if __name__ == "__main__":
    sys.exit(main())
