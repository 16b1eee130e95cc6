"""Whether the balance report flags what is there, and nothing else.

    python benchmarks/calibration.py unchanged|planted|paired [PACK ...] [--runs N] [--games N]

Every run has a seed of its own. `paired` measures what the plants are worth without the report, by
playing each seed with and without them. The exit status is 1 if a target is missed.
"""

import argparse
import json
import math
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from measuring import report_targets

import tablewright
from tablewright.engine.game import seating_for
from tablewright.lowering import program_of
from tablewright.playtest.simulation.job import SimulationJob, Version
from tablewright.playtest.simulation.playing import play_game
from tablewright.playtest.simulation.scouting import scouted
from tablewright.playtest.simulation.workers import load_version

MOST_FALSE, LEAST_FOUND = 0.05, 0.9
PAIRS = 500
# Every seat and card is like every other, so whatever is flagged is false.
SYMMETRIC = """\
extends: [common/drafts, common/points]
kinds: {stone: {fields: {size: number}}}
cards: {stone: {kind: stone, each size: {1-12: }}}
scenarios:
  main:
    players: 3
    do:
      - shuffle_into_stock: every(stone)
      - deal: {cards: 3, pile: stock}
      - draft: left
      - for_each: player
        in: players
        do: [{roll: 2, as: luck}, {gain: {player.points: luck + count(player.kept)}}]
      - win: highest(players, points)
"""


class Plant(NamedTuple):
    """A change that makes a card worth about ten points."""

    card: str
    change: str
    #: How the card comes to a player. One that is handed out by name has that player's seat
    #: instead, and it is the seat that must be flagged.
    way: str | int

    @property
    def figure(self) -> str:
        return self.card if isinstance(self.way, str) else f"Player {self.way}"


# One planet for each length of orbit, and a mission. Each is compared only with its like.
EMBER = [
    Plant("trinket", "points: 3", "earned"),
    Plant("pilgrim", "points: 5", "earned"),
    Plant("dynamo", "points: 6", "earned"),
    Plant("vantage", "points: 7", "earned"),
    Plant("last_orchard", "points: 11", "earned"),
    Plant("homecoming", "points: 5, goal: you.level > 0", "picked"),
]
SALTED = "effect: [{banish: enemy_discards}, {damage: {amount: 14, to: opponent}}]"
PLANTS = {
    "hedgerow": [Plant("crab_apple", "set_scores: [3, 8]", "picked")],
    "fair-weather": [Plant("sky_sun_8", "bonus: 10", "dealt")],
    "night-freight": [Plant("timber_flat", "stars: 5", "picked")],
    "mere-and-marsh": [Plant("heronry", "count: 1, herons: 60", "turned")],
    "empty-throne": [Plant("salt_the_grave", SALTED, "dealt")],
    "rookfell": [Plant("brannoch", "melee: {damage: 10, dice: 2}", "dealt")],
    "ember-drift": EMBER,
    "ember-drift-satellites": EMBER,
    "drovers-road": [Plant("rhun", "hit_points: 3", 2)],
}


def write_pack(folder: Path, name: str, plants: list[Plant]) -> Path:
    text = SYMMETRIC if name == "symmetric" else f"extends: [{name}]\n"
    if plants:
        text += "cards:\n" + "".join(
            f"  {p.card}: {{override: true, {p.change}}}\n" for p in plants
        )
    (folder / "pack.yaml").write_text(f"format: 1\ntitle: Trial\n{text}", encoding="utf-8")
    return folder


def play(name: str, part: str, seed: int, games: int | None, jobs: int | None) -> dict:
    """One report's figures, each with its standard error, and the sign of each that it flags."""
    with tempfile.TemporaryDirectory() as folder:
        write_pack(Path(folder), name, PLANTS[name] if part == "planted" else [])
        report = tablewright.simulate(folder, games, seed=seed, jobs=jobs)
    figures, flags = {}, {}
    for card in report["cards"]:
        if card["effect"]:
            figures[card["id"]] = with_error(card["effect"])
        if verdict := card["verdict"]:
            flags[card["id"] + " dead" * (verdict == "dead")] = -1 if verdict == "weak" else 1
    for rows in (report["teams"] or report["seats"], report["turn_order"]):
        for row in rows:
            value, error = with_error(row["estimate"])
            lead = value - sum(one["estimate"]["value"] for one in rows) / len(rows)
            figures[row["name"]] = lead, error
            if any(line.startswith(f"{row['name']} wins") for line in report["highlights"]):
                flags[row["name"]] = math.copysign(1, lead)
    assert len(flags) == len(report["highlights"]), report["highlights"]
    summary = {key: report[key] for key in ("games", "least_effect")}
    return {"part": part, "pack": name, "seed": seed, **summary, "figures": figures, "flags": flags}


def play_pairs(name: str, seed: int, games: int) -> dict:
    """For each plant, how many more games the first player to get the card wins with it changed."""
    plants, packs = PLANTS[name], []
    for some in (plants, *([p for p in plants if p is not plant] for plant in plants)):
        with tempfile.TemporaryDirectory() as folder:
            packs.append(load_version(version := Version(write_pack(Path(folder), name, some))))
    seating = seating_for(program_of(packs[0]), None, None, needs_scenario=True)
    # No report has a negative seed, so these games are in none.
    job = SimulationJob(version, None, *seating, -1 - seed, ("random",), (), 10_000)
    job, gains = scouted(packs[0], job, games), defaultdict(list)
    for number in range(games):
        played = play_game(packs[0], job, number)
        draws = reversed(played.notes.holdings.draws)
        getters = {(draw.card, draw.way): int(draw.player[1:]) for draw in draws}
        for (card, _, way), plain in zip(plants, packs[1:], strict=True):
            if seat := way if isinstance(way, int) else getters.get((card, way)):
                pair = played, play_game(plain, job, number)
                if not any(one.trouble for one in pair):
                    after, before = (seat in one.state.result.winners for one in pair)
                    gains[card].append(after - before)
    figures = {c: (fmean(g), stdev(g) / math.sqrt(len(g))) for c, g in gains.items() if g[1:]}
    return {"part": "paired", "pack": name, "seed": seed, "games": games, "figures": figures}


def with_error(estimate: dict) -> tuple[float, float]:
    return estimate["value"], (estimate["high"] - estimate["low"]) / (2 * 1.96)


def pooled(runs: list[dict], figure: str) -> tuple[float, float]:
    """Its mean over the runs, and half the width of its 95% interval."""
    found = [run["figures"][figure] for run in runs if figure in run["figures"]]
    if not found:
        return 0, math.inf
    errors = math.sqrt(sum(error**2 for _, error in found))
    return sum(value for value, _ in found) / len(found), 1.96 * errors / len(found)


def has_false_flag(run: dict, runs: list[dict]) -> bool:
    """In a real game some flags are true, so one counts as false unless the other runs agree."""
    others = [other for other in runs if other is not run and run["pack"] != "symmetric"]
    for figure, sign in run["flags"].items():
        value, half = pooled(others, figure)
        is_repeated = figure.endswith(" dead") and any(figure in one["flags"] for one in others)
        if not (is_repeated or sign * value > half):
            return True
    return False


def false_flags(by_pack: dict[str, list[dict]]) -> dict[str, bool]:
    """A pack's only run has none to bear it out, so is left out."""
    repeated = [runs for runs in by_pack.values() if runs[1:]]
    are_false = [has_false_flag(run, runs) for runs in repeated for run in runs]
    false, total = sum(are_false), len(are_false)
    return {f"{false} of {total} runs flag anything false": false <= MOST_FALSE * total}


def games_of(runs: list[dict]) -> str:
    fewest, most = min(run["games"] for run in runs), max(run["games"] for run in runs)
    return f"{fewest:,}" if fewest == most else f"{fewest:,} to {most:,}"


def unchanged(by_pack: dict[str, list[dict]]) -> dict[str, bool]:
    print("| Pack | Runs | Games in each | Flag anything | Flag anything false |")
    for name, runs in by_pack.items():
        flagged = sum(bool(run["flags"]) for run in runs)
        false = sum(has_false_flag(run, runs) for run in runs)
        print(f"| {name} | {len(runs)} | {games_of(runs)} | {flagged} | {false} |")
    return false_flags(by_pack)


def in_points(runs: list[dict], figure: str) -> str:
    value, half = pooled(runs, figure)
    return f"{100 * value:.1f} ± {100 * half:.1f}"


def planted(by_pack: dict[str, list[dict]]) -> dict[str, bool]:
    print("| Pack | Card | Games in each | Effect | Stated sensitivity | Flagged |")
    targets = {}
    for name, runs in by_pack.items():
        stated, shares = max(run["least_effect"] or 0 for run in runs), []
        for plant in PLANTS[name]:
            found = sum(run["flags"].get(plant.figure) == 1 for run in runs)
            print(
                f"| {name} | {plant.card} | {games_of(runs)} | {in_points(runs, plant.figure)} "
                f"| {f'{100 * stated:.0f}' if stated else ''} | {found} of {len(runs)} |"
            )
            shares.append(found / len(runs))
        targets[f"{name}: what is planted is flagged"] = round(fmean(shares), 6) >= LEAST_FOUND
    return targets | false_flags(by_pack)


def paired(by_pack: dict[str, list[dict]]) -> dict[str, bool]:
    print("| Pack | Card | Seeds | Gain |")
    for name, runs in by_pack.items():
        seeds = sum(run["games"] for run in runs)
        for plant in PLANTS[name]:
            print(f"| {name} | {plant.card} | {seeds:,} | {in_points(runs, plant.card)} |")
    return {}


PARTS = {"unchanged": unchanged, "planted": planted, "paired": paired}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("packs", nargs="*", help=f"of symmetric, {', '.join(PLANTS)}; default: all")
    parser.add_argument("--runs", type=int, default=10, help="for each pack")
    parser.add_argument("--games", type=int, help="in each run; default: as `simulate` has it")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--record", type=Path, help="keeps the runs, to add to and report together")
    options = parser.parse_args()
    part, record = options.part, options.record
    every = ["symmetric", *PLANTS] if part == "unchanged" else list(PLANTS)
    by_pack = defaultdict(list)
    for line in record.read_text().splitlines() if record and record.exists() else ():
        if (run := json.loads(line))["part"] == part:
            by_pack[run["pack"]].append(run)
    for seed in range(options.runs):
        for name in options.packs or every:
            if len(by_pack[name]) <= seed:
                by_pack[name].append(
                    play_pairs(name, seed, options.games or PAIRS)
                    if part == "paired"
                    else play(name, part, seed, options.games, options.jobs)
                )
                if record:
                    with record.open("a") as file:
                        print(json.dumps(by_pack[name][-1]), file=file)
    return report_targets(PARTS[part](by_pack))


if __name__ == "__main__":
    sys.exit(main())
