"""`tablewright print` against protograf, on the same cards with art, icons and fitted text.

    python -m venv peer && peer/bin/pip install protograf==0.5.2
    python benchmarks/press.py peer/bin/python

Each run is a whole process with its children, start-up included, and starts with an empty cache.
The exit status is 1 if a target is missed. Linux only, as memory is read from /proc.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from measuring import TABLEWRIGHT, WORDS, report_targets, use_bytecode
from PIL import Image, ImageDraw, ImageFilter
from pypdf import PdfReader

SMALL, LARGE, PICTURES = 540, 5_400, 54
LEAST_RATIO, MOST_GROWTH, MOST_MEGABYTES = 10, 11, 600

ICONS = {"coin": "#c9972a", "heart": "#b3402e", "sword": "#4b5563"}
COLORS = ["#27547d", "#9c3d2b", "#35693f", "#654287"]

PACK = """\
format: 1
title: Benchmark
icons:
  coin: {file: coin.png}
  heart: {file: heart.png}
  sword: {file: sword.png}
kinds:
  unit:
    layout: unit
    fields:
      cost: {type: number}
      color: {type: text}
layouts:
  unit:
    frames:
      - {left: 2, top: 2, right: 2, bottom: 2, radius: 2, fill: "{{ color }}"}
      - {text: "{{ name }}", left: 4, top: 4, width: 46, height: 7, font_size: 12, color: white}
      - {text: "{{ cost }}", right: 4, top: 3.5, width: 7, shape: circle, fill: white,
         align: center, font_size: 12}
      - {image: "{{ art }}", left: 4, top: 12, right: 4, height: 37}
      - {text: "{{ text }}", left: 4, top: 51, right: 4, bottom: 4, fill: white, padding: 1.5,
         font_size: 10, min_font_size: 5}
"""

PEER = """\
from protograf import *
Create(filename="peer.pdf", paper="A4", margin=0.5)
Data(filename="cards.csv")
Deck(width=6.35, height=8.89, grid_marks=True, stroke=None)
Card("*", rectangle(x=0.2, y=0.2, width=5.95, height=8.49, rounding=0.2, fill=T("{{ color }}")))
Card("*", text(text=T("{{ name }}"), x=0.4, y=0.9, font_size=12, stroke="white", align="left"))
Card("*", circle(cx=5.6, cy=0.7, radius=0.35, fill="white", label=T("{{ cost }}"), label_size=12))
Card("*", image(T("{{ art }}"), x=0.4, y=1.2, width=5.55, height=3.7))
Card("*", rectangle(x=0.4, y=5.1, width=5.55, height=3.39, fill="white"))
Card("*", text(text=T("{{ text }}"), x=0.55, y=5.25, width=5.25, height=3.09, html=True,
               font_size=10))
Save()
"""


class Usage(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def make_cards(count: int) -> list[dict[str, object]]:
    """Every card has a name and a text of its own. About a fifth are too long at full size."""
    chance = random.Random(1)

    def sentence() -> str:
        words = " ".join(chance.sample(WORDS, chance.randint(3, 7)))
        return f"Pay {chance.randint(1, 9)} <{chance.choice(list(ICONS))}> to **take** {words}."

    return [
        {
            "name": f"{' '.join(chance.sample(WORDS, 2)).title()} {number}",
            "cost": chance.randint(0, 9),
            "color": chance.choice(COLORS),
            "art": f"art-{number % PICTURES}.jpg",
            "text": " ".join(sentence() for _ in range(chance.randint(1, 7))),
        }
        for number in range(count)
    ]


def paint(folder: Path) -> None:
    chance = random.Random(2)
    for number in range(PICTURES):
        blots = Image.frombytes("RGB", (30, 20), chance.randbytes(1800))
        painting = blots.resize((750, 500), Image.Resampling.BICUBIC).filter(ImageFilter.DETAIL)
        painting.save(folder / f"art-{number}.jpg", quality=88)
    for name, color in ICONS.items():
        icon = Image.new("RGBA", (96, 96))
        ImageDraw.Draw(icon).ellipse((4, 4, 92, 92), color)
        icon.save(folder / f"{name}.png")


def write_job(folder: Path, count: int) -> Path:
    """One folder holds the pack, the peer's script and spreadsheet, and the art that both use."""
    folder.mkdir(parents=True)
    paint(folder)
    cards = make_cards(count)
    (folder / "pack.yaml").write_text(PACK)
    lines = (
        f"  card_{n}: {json.dumps({'kind': 'unit', **card})}\n" for n, card in enumerate(cards)
    )
    (folder / "cards.yaml").write_text("cards:\n" + "".join(lines))
    (folder / "peer.py").write_text(PEER)
    with (folder / "cards.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(cards[0]))
        writer.writeheader()
        for card in cards:
            text = str(card["text"]).replace("<", "|:").replace(">", " 10:|")
            writer.writerow(card | {"text": text.replace("**take**", "<b>take</b>")})
    return folder


def megabytes_in_use(process: int) -> float:
    """Of a process and all its children at this moment."""
    total = 0.0
    with suppress(OSError):
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
        total += pages * os.sysconf("SC_PAGE_SIZE") / 2**20
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            total += sum(megabytes_in_use(int(child)) for child in children.read_text().split())
    return total


def measure(command: list[str], folder: Path, cache: str) -> Usage:
    start, peak = time.monotonic(), 0.0
    environment = os.environ | {"TABLEWRIGHT_CACHE": str(folder / f".cache-{cache}")}
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        peak = max(peak, megabytes_in_use(process.pid))
        time.sleep(0.03)
    process.returncode = os.waitstatus_to_exitcode(ended[1])
    if process.returncode:
        sys.exit(f"This failed: {' '.join(command)}")
    return Usage(ended[2].ru_utime + ended[2].ru_stime, time.monotonic() - start, peak)


def check_pdf(path: Path, cards: int) -> int:
    """Gives the number of paintings stored, having seen that every card is there."""
    pages = PdfReader(path).pages
    if len(pages) != cards // 9 or f" {cards - 1}" not in pages[-1].extract_text():
        sys.exit(f"{path} does not hold {cards} cards.")
    return path.read_bytes().count(b"/DCTDecode")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("peer", type=Path, help="a Python that has protograf 0.5.2")
    parser.add_argument("--runs", type=int, default=3, help="runs of each tool on 540 cards")
    options = parser.parse_args()
    ours = [*TABLEWRIGHT, "print"]
    theirs = [str(options.peer.absolute()), "peer.py"]
    with tempfile.TemporaryDirectory() as scratch:
        use_bytecode(scratch)
        first, small, large = (write_job(Path(scratch, str(n)), n) for n in (9, SMALL, LARGE))
        for command in (ours, theirs):
            measure(command, first, "first")
        pairs = [
            (measure(ours, small, str(run)), measure(theirs, small, ""))
            for run in range(options.runs)
        ]
        cold, peer = (sorted(tool)[len(tool) // 2] for tool in zip(*pairs, strict=True))
        warm, many = measure(ours, small, "0"), measure(ours, large, "0")
        check_pdf(small / "peer.pdf", SMALL)
        check_pdf(small / "build" / "cards.pdf", SMALL)
        stored = check_pdf(large / "build" / "cards.pdf", LARGE)
    print("| Run | CPU | Wall clock | Memory |\n|---|---|---|---|")
    for name, usage in {
        f"protograf, {SMALL} cards": peer,
        f"Tablewright, {SMALL} cards": cold,
        f"Tablewright, {SMALL} cards again, with its cache": warm,
        f"Tablewright, {LARGE:,} cards": many,
    }.items():
        print(f"| {name} | {usage.cpu:.1f} s | {usage.wall:.1f} s | {usage.megabytes:.0f} MB |")
    ratio, growth = peer.cpu / cold.cpu, many.cpu / cold.cpu
    targets = {
        f"{LEAST_RATIO} times the peer's speed ({ratio:.1f})": ratio >= LEAST_RATIO,
        f"ten times the cards in {MOST_GROWTH} times as long ({growth:.1f})": growth <= MOST_GROWTH,
        f"{LARGE:,} cards in {MOST_MEGABYTES} MB": many.megabytes <= MOST_MEGABYTES,
        f"{PICTURES} pictures stored once each ({stored})": stored == PICTURES,
    }
    return report_targets(targets)


if __name__ == "__main__":
    sys.exit(main())
