"""Prints cards that each have a 4,000-pixel painting, then again after one card's text is edited.

    python benchmarks/paintings.py [--cards 300]

The exit status is 1 if a target is missed. Linux only, as memory is read from /proc.
"""

import argparse
import json
import os
import random
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from measuring import TABLEWRIGHT, report_targets, use_bytecode
from PIL import Image, ImageChops

import tablewright
from press import PACK, make_cards, measure, paint

SIZE = (4000, 3000)
#: Cards from all through the pack are edited in turn, and the median reprint is taken.
EDITS = 5
LEAST_RATIO, MOST_LAG = 20, 0.15


def write_paintings(folder: Path, count: int) -> None:
    """Washes of colour under a grain, so that each weighs about what a real painting does."""
    chance = random.Random(3)
    grain = Image.effect_noise((SIZE[0] // 2, SIZE[1] // 2), 12).resize(SIZE).convert("RGB")

    def wash(size: tuple[int, int]) -> Image.Image:
        blots = Image.frombytes("RGB", (40, 30), chance.randbytes(3600))
        return blots.resize(size, Image.Resampling.BILINEAR)

    painting = ImageChops.add(wash(SIZE), grain, 1, -128)
    for number in range(count):
        painting.paste(wash((800, 600)), (1600, 1200))
        painting.save(folder / f"painting-{number}.jpg", quality=90)


def write_cards(folder: Path, count: int, edited: Sequence[int] = ()) -> None:
    cards = make_cards(count)
    for number in edited:
        cards[number]["text"] = f"Edited. {cards[number]['text']}"
    lines = (
        f"  card_{n}: {json.dumps(card | {'kind': 'unit', 'art': f'painting-{n}.jpg'})}\n"
        for n, card in enumerate(cards)
    )
    (folder / "cards.yaml").write_text("cards:\n" + "".join(lines))


def worst_lag(folder: Path) -> float:
    """How far the share that is reported strays from the share of the CPU time that is spent."""
    os.environ["TABLEWRIGHT_CACHE"] = str(folder / ".cache-progress")
    pack, told = tablewright.load(folder), []

    def spent() -> float:
        return time.process_time() + sum(os.times()[2:4])

    start = spent()
    tablewright.print_pack(pack, progress=lambda done, total: told.append((spent(), done / total)))
    whole = spent() - start
    # Each share stays on show until the next is told.
    shown = [0.0, *(share for _, share in told)]
    return max(
        abs((at - start) / whole - share)
        for n, (at, _) in enumerate(told)
        for share in shown[n : n + 2]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cards", type=int, default=300)
    count = parser.parse_args().cards
    command = [*TABLEWRIGHT, "print"]
    with tempfile.TemporaryDirectory() as scratch:
        use_bytecode(scratch)
        (folder := Path(scratch, "pack")).mkdir()
        (folder / "pack.yaml").write_text(PACK)
        paint(folder)
        write_paintings(folder, count)
        write_cards(folder, 1)
        measure(command, folder, "bytecode")
        write_cards(folder, count)
        first = measure(command, folder, "kept")
        edited, reprints = range(0, count, -(-count // EDITS)), []
        for done in range(1, len(edited) + 1):
            write_cards(folder, count, edited[:done])
            reprints.append(measure(command, folder, "kept"))
        again = sorted(reprints)[len(reprints) // 2]
        write_cards(folder, min(count, 40))
        lag = worst_lag(folder)
    print("| Run | CPU | Wall clock | Memory |\n|---|---|---|---|")
    for name, usage in {"First": first, "After one card's edit": again}.items():
        print(f"| {name} | {usage.cpu:.1f} s | {usage.wall:.1f} s | {usage.megabytes:.0f} MB |")
    print("\nEach reprint:", ", ".join(f"{usage.cpu:.2f} s" for usage in reprints))
    ratio = first.cpu / again.cpu
    targets = {
        f"{LEAST_RATIO} times as fast after an edit ({ratio:.1f})": ratio >= LEAST_RATIO,
        f"progress within {MOST_LAG:.0%} of the work ({lag:.0%})": lag <= MOST_LAG,
    }
    return report_targets(targets)


if __name__ == "__main__":
    sys.exit(main())
