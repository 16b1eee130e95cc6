"""`tablewright check` on generated hub campaigns with planted faults, and on forward stories.

    python benchmarks/prover.py [--seeds N]

No other tool proves a story, so the peer is `check --quick`, which reads the same pack and follows
only its links. The exit status is 1 if a target is missed. Linux and macOS only.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from statistics import median

from forward_stories import write_forward
from hub_stories import LOCATIONS, Campaign
from measuring import TABLEWRIGHT, run

#: Paragraphs, and the most seconds and megabytes that they may take.
TARGETS = ((2_000, 5, 1_024), (20_000, 60, 1_024))
MOST_UNDECIDED = 0.01
#: Forward stories of 2,000 paragraphs and 300 flags, each with the share that may be undecided.
FORWARD = (({}, MOST_UNDECIDED), ({"counters": 20}, 0.03), ({"hubs": 10}, 0.05))


def run_check(folder: Path, *options: str) -> tuple[float, float, dict]:
    """CPU seconds, megabytes and the report of one whole process."""
    done = run([*TABLEWRIGHT, "check", folder, "--format", "json", *options])
    return done.seconds, done.megabytes, json.loads(done.output)


def measure(size: int, seed: int, with_faults: bool) -> tuple[float, float, float, bool]:
    """Seconds, megabytes, the peer's seconds, and whether the findings are the right ones."""
    campaign = Campaign(size + LOCATIONS - 1, seed, with_faults=with_faults)
    with tempfile.TemporaryDirectory() as scratch:
        campaign.write(Path(scratch))
        seconds, megabytes, report = run_check(Path(scratch))
        quick = run_check(Path(scratch), "--quick")[0]
    found = {(f["code"], subject) for f in report["findings"] for subject in f["subjects"]}
    undecided = {subject for code, subject in found if code == "undecided"}
    # The choice that leads to a planted paragraph is rightly reported along with it.
    false = {f for f in found - campaign.planted if f[0] not in ("undecided", "impossible-choice")}
    paragraphs = report["counts"]["paragraphs"]
    print(
        f"{paragraphs:,} paragraphs, seed {seed}: {seconds:.1f} s, {megabytes:.0f} MB, "
        f"{len(campaign.planted & found)} of {len(campaign.planted)} faults, {len(false)} others, "
        f"{len(undecided)} undecided; --quick {quick:.1f} s",
        flush=True,
    )
    is_right = campaign.planted <= found and not false
    return seconds, megabytes, quick, is_right and len(undecided) < MOST_UNDECIDED * paragraphs


def measure_forward(seed: int, extras: dict[str, int]) -> float:
    """The share of the paragraphs that are left undecided."""
    with tempfile.TemporaryDirectory() as scratch:
        write_forward(Path(scratch), 2_000, 300, seed, **extras)
        seconds, megabytes, report = run_check(Path(scratch))
        quick = run_check(Path(scratch), "--quick")[0]
    undecided = {s for f in report["findings"] if f["code"] == "undecided" for s in f["subjects"]}
    shape = "".join(f", {count} {name}" for name, count in extras.items())
    print(
        f"Forward{shape}, seed {seed}: {seconds:.1f} s, {megabytes:.0f} MB, "
        f"{len(undecided)} undecided; {seconds / quick:.1f} times --quick",
        flush=True,
    )
    return len(undecided) / report["counts"]["paragraphs"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=3, help="how many stories of each size")
    seeds, is_met = range(parser.parse_args().seeds), True
    for size, most_seconds, most_megabytes in TARGETS:
        runs = [measure(size, seed, True) for seed in seeds] + [measure(size, 0, False)]
        seconds, megabytes, quick, _ = map(median, zip(*runs, strict=True))
        print(f"Median: {seconds:.1f} s, {megabytes:.0f} MB, {seconds / quick:.1f} times --quick\n")
        is_met &= all(one[3] for one in runs)
        is_met &= seconds <= most_seconds and megabytes <= most_megabytes
    for extras, most_undecided in FORWARD:
        is_met &= max(measure_forward(seed + 1, extras) for seed in seeds) < most_undecided
    print("Every target is met." if is_met else "A target is missed.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
