"""`tablewright check --quick` against check-jsonschema, on the same pack and the same schema.

    pip install check-jsonschema
    python benchmarks/check_speed.py

Each run is a whole process, start-up included, timed by the CPU that it used so that other work
on the machine matters less. The exit status is 1 if a target is missed. Linux and macOS only.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from measuring import TABLEWRIGHT, WORDS, report_targets, run, use_bytecode

LARGE, SMALL = 10_000, 200
LEAST_RATIO, MOST_MEGABYTES, MOST_SMALL_SECONDS = 10, 300, 0.4

PEER = [sys.executable, "-m", "check_jsonschema"]

HEADER = """\
format: 1
title: Benchmark
kinds:
  creature:
    fields:
      cost: {type: number, min: 0, max: 9}
      power: {type: number, min: 0}
      health: {type: number, min: 1}
      faction: {type: choice, of: [ember, tide, thorn, gale]}
  item:
    fields:
      cost: {type: number, min: 0, max: 9}
      slot: {type: choice, of: [weapon, shield, charm]}
      cursed: {type: flag, optional: true}
"""


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def make_card(number: int, chance: random.Random) -> dict[str, object]:
    """Every card has a name, a text and a flavour of its own, so no cache can stand in for work."""
    name = f"{' '.join(chance.sample(WORDS, 2)).title()} {number}"
    card: dict[str, object] = {
        "kind": "creature" if number % 3 else "item",
        "name": name,
        "count": chance.randint(1, 3),
        "cost": chance.randint(0, 9),
        "tags": f"[{', '.join(chance.sample(WORDS, 2))}]",
        "text": f"When {name} enters play, draw **{chance.randint(1, 3)}** and gain 1 <coin>.",
        "flavor": " ".join(chance.sample(WORDS, 7)).capitalize() + ".",
    }
    if card["kind"] == "item":
        return card | {"slot": chance.choice(["weapon", "shield", "charm"])}
    faction = chance.choice(["ember", "tide", "thorn", "gale"])
    return card | {
        "power": chance.randint(0, 9),
        "health": chance.randint(1, 9),
        "faction": faction,
    }


def write_pack(folder: Path, cards: int) -> Path:
    chance = random.Random(1)
    lines = ["cards:"]
    for number in range(cards):
        lines.append(f"  card_{number}:")
        lines += [f"    {key}: {value}" for key, value in make_card(number, chance).items()]
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text(HEADER)
    (folder / "cards.yaml").write_text("\n".join(lines) + "\n")
    return folder


def measure(command: list[str | Path]) -> Usage:
    """One run, which must succeed."""
    done = run(command)
    if done.status:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return Usage(done.seconds, done.megabytes)


def compare(scratch: Path, cards: int, runs: int) -> tuple[Usage, Usage]:
    """The median run of each tool, taken in turns."""
    pack = write_pack(scratch / str(cards), cards)
    schema = scratch / "schema.json"
    schema.write_bytes(subprocess.check_output([*TABLEWRIGHT, "schema", pack]))
    ours = [*TABLEWRIGHT, "check", pack, "--quick"]
    theirs = [*PEER, "--schemafile", schema, *sorted(pack.glob("*.yaml"))]
    report = json.loads(subprocess.check_output([*ours, "--format", "json"]))
    if report["counts"]["cards"] != cards or report["findings"]:
        sys.exit(f"The pack did not load whole and clean: {report}")
    pairs = [(measure(ours), measure(theirs)) for _ in range(runs)]
    return tuple(Usage(*map(median, zip(*tool, strict=True))) for tool in zip(*pairs, strict=True))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=3, help="runs of each tool on the large pack")
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch:
        use_bytecode(scratch)
        compare(Path(scratch), 1, 1)
        results = {SMALL: compare(Path(scratch), SMALL, 3 * runs)}
        results[LARGE] = compare(Path(scratch), LARGE, runs)
    print("| Cards | Tablewright | check-jsonschema | Ratio |\n|---|---|---|---|")
    for cards, (ours, theirs) in results.items():
        cells = " | ".join(f"{u.seconds:.2f} s, {u.megabytes:.0f} MB" for u in (ours, theirs))
        print(f"| {cards:,} | {cells} | {theirs.seconds / ours.seconds:.1f} |")
    ours, theirs = results[LARGE]
    targets = {
        f"{LARGE:,} cards {LEAST_RATIO} times as fast": theirs.seconds
        >= LEAST_RATIO * ours.seconds,
        f"{LARGE:,} cards in under {MOST_MEGABYTES} MB": ours.megabytes < MOST_MEGABYTES,
        f"{SMALL} cards in {MOST_SMALL_SECONDS} s": results[SMALL][0].seconds <= MOST_SMALL_SECONDS,
    }
    return report_targets(targets)


if __name__ == "__main__":
    sys.exit(main())
