"""This engine beside an earlier release's, both playing that release's bundled games.

    python benchmarks/against_release.py speed    # random play, and `check --quick`
    python benchmarks/against_release.py same     # the same choices to the same result
    python benchmarks/against_release.py saves    # the release's saves go on as they did in it

Run it in a git clone. Times are CPU time, taken in short turns so that both meet the same load.
The exit status is 1 if a target is missed.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import geometric_mean, median

from measuring import RELEASE, ROOT, TABLEWRIGHT, report_targets, run, unpacked, use_bytecode

#: How many random games make a turn of about a twentieth of a second.
GAMES_A_TURN = {
    "drovers-road": 2,
    "ember-drift": 2,
    "ember-drift-satellites": 2,
    "empty-throne": 5,
    "long-ebb": 4,
    "night-freight": 10,
    "notice-to-quit": 100,
    "rookfell": 1,
}
WARMING_TURNS, LEAST_MEAN = 15, 2


class Worker:
    def __init__(self, process: subprocess.Popen) -> None:
        self._process = process

    def __call__(self, *request: object) -> object:
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


def environment(tree: Path) -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(tree / "toolkit")}


@contextmanager
def worker(tree: Path) -> Iterator[Worker]:
    command = [sys.executable, Path(__file__).with_name("release_worker.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment(tree), **pipes) as process:
        yield Worker(process)


def with_content(release: Path, folder: Path) -> Path:
    """This toolkit with the release's games, so that corrected rules make no difference."""
    for part in ("toolkit", "schema", "templates"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copytree(release / "content", folder / "content")
    return folder


def speed(old: Worker, new: Worker, turns: int) -> dict[str, bool]:
    print("| Game | Release | Now | Ratio |\n|---|---|---|---|")
    ratios = []
    for name, games in GAMES_A_TURN.items():
        timed = []
        for turn in range(WARMING_TURNS + turns):
            seeds = list(range(turn * games, (turn + 1) * games))
            order = random.Random(turn).sample((old, new), 2)
            took = {one: one("speed", name, seeds) for one in order}
            timed.append((took[old], took[new]))
        then, now = (
            sum(made for made, _ in side) / sum(seconds for _, seconds in side)
            for side in zip(*timed[WARMING_TURNS:], strict=True)
        )
        ratios.append(now / then)
        print(f"| {name} | {then:,.0f} | {now:,.0f} | {now / then:.2f} |", flush=True)
    print(f"| Geometric mean | | | {geometric_mean(ratios):.2f} |")
    return {
        f"random play is {LEAST_MEAN} times as fast": geometric_mean(ratios) >= LEAST_MEAN,
        "no game is slower": min(ratios) >= 1,
    }


def quick_checks(trees: tuple[Path, Path], scratch: str) -> dict[str, bool]:
    use_bytecode(scratch)
    print("\n| `check --quick` | Release | Now | Ratio |\n|---|---|---|---|")
    targets = {}
    for name in ("lantern-market", "long-ebb"):
        command = [*TABLEWRIGHT, "check", "--quick", name]
        runs = [[run(command, env=environment(tree)).seconds for tree in trees] for _ in range(12)]
        then, now = (median(side) for side in zip(*runs[1:], strict=True))
        print(f"| {name} | {then:.2f} s | {now:.2f} s | {then / now:.2f} |", flush=True)
        targets[f"`check --quick {name}` is no slower"] = now <= then
    return targets


def same(old: Worker, new: Worker, seeds: int) -> dict[str, bool]:
    return {
        f"{name} plays the same on {seeds} seeds": all(
            old("course", name, seed) == new("course", name, seed) for seed in range(seeds)
        )
        for name in GAMES_A_TURN
    }


def saves(old: Worker, new: Worker, seeds: int, scratch: str) -> dict[str, bool]:
    targets = {}
    for name in GAMES_A_TURN:
        files = old("save_games", name, list(range(seeds)), scratch)
        alike = all(old("go_on", name, file) == new("go_on", name, file) for file in files)
        targets[f"{name} goes on the same from {len(files)} saves"] = alike
    return targets


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=["speed", "same", "saves"])
    parser.add_argument("--release", default=RELEASE, help="a commit")
    parser.add_argument("--count", type=int, help="of turns, or of seeds, for each game")
    options = parser.parse_args()
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory())
        release = unpacked(options.release, Path(scratch, "release"))
        trees = release, with_content(release, Path(scratch, "now"))
        old, new = (stack.enter_context(worker(tree)) for tree in trees)
        if options.what == "speed":
            targets = speed(old, new, options.count or 60) | quick_checks(trees, scratch)
        elif options.what == "same":
            targets = same(old, new, options.count or 200)
        else:
            targets = saves(old, new, options.count or 6, scratch)
    return report_targets(targets)


if __name__ == "__main__":
    sys.exit(main())
