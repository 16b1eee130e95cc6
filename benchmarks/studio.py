"""How soon a saved edit to a 500-card pack shows in the studio, in a real browser.

    python benchmarks/studio.py

The studio is a process of its own, started as a person would. Each time is from just before the
file is written until Chromium has loaded the card's new picture and begun the frame that shows it.
The peer is printing that one card, which is how it would otherwise be seen. The exit status is 1
if the target is missed.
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
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from press import write_job

CARDS, MOST_MILLISECONDS = 500, 500
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]

WATCH = """() => {
  const picture = document.querySelector("card-face img");
  window.shown = new Promise((resolve) => {
    picture.onload = () => requestAnimationFrame(() => resolve(Date.now()));
  });
}"""


def edit(cards: Path, number: int) -> None:
    text = cards.read_text()
    cards.write_text(text.replace('"text": "', f'"text": "{number} ', 1))


def time_edit(page: Page, cards: Path, number: int) -> float:
    page.evaluate(WATCH)
    began = time.time()
    edit(cards, number)
    return page.evaluate("window.shown") - 1000 * began


def time_print(folder: Path, number: int) -> float:
    began = time.time()
    edit(folder / "cards.yaml", number)
    command = [sys.executable, "-m", "tablewright", "print", "--only", "card_0"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return 1000 * (time.time() - began)


def time_edits(folder: Path, runs: int) -> list[float]:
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
            page.goto(url)
            page.wait_for_selector("card-face img")
            times = []
            for number in range(runs):
                # Every other save comes while the last one is still being checked.
                if number % 2 == 0:
                    page.wait_for_selector("#verdict:not(.busy)", timeout=300_000)
                time.sleep(1)
                times.append(time_edit(page, folder / "cards.yaml", number))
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
        shown = time_edits(folder, runs)
        printed = statistics.median(time_print(folder, number) for number in range(3))
    median = statistics.median(shown)
    print(f"The studio: {median:.0f} ms (from {min(shown):.0f} to {max(shown):.0f})")
    print(f"Printing the one card: {printed:.0f} ms, {printed / median:.1f} times as long")
    return int(median > MOST_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main())
