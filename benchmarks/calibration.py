"""Whether the balance report flags what is there, and nothing else.

    python benchmarks/calibration.py unchanged|planted [PACK ...] [--runs N] [--games N]

Every run has a seed of its own. The exit status is 1 if a target is missed.
"""

import argparse
import json
import math
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from measuring import report_targets

import tablewright

MOST_FALSE, LEAST_FOUND = 0.05, 0.9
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
#: For each competitive pack: a card, and a change that makes it worth about ten points.
PLANTS = {
    "night-freight": ("timber_flat", "stars: 5"),
    "hedgerow": ("crab_apple", "set_scores: [3, 7]"),
    "fair-weather": ("sky_sun_8", "bonus: 10"),
    "empty-throne": (
        "salt_the_grave",
        "effect: [{banish: enemy_discards}, {damage: {amount: 14, to: opponent}}]",
    ),
    "mere-and-marsh": ("heronry", "count: 2, herons: 60"),
    "rookfell": ("brannoch", "melee: {damage: 8, dice: 2}"),
    "ember-drift": ("scrap", "points: 5"),
    "ember-drift-satellites": ("scrap", "points: 5"),
    # Its armies and orders are not handed out by chance, so no card of its is judged.
    "drovers-road": None,
}


def play(name: str, part: str, seed: int, games: int | None, jobs: int | None) -> dict:
    """One report's figures, each with its standard error, and the sign of each that it flags."""
    text = SYMMETRIC if name == "symmetric" else f"extends: [{name}]\n"
    if part == "planted":
        card, change = PLANTS[name]
        text += f"cards: {{{card}: {{override: true, {change}}}}}\n"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pack.yaml").write_text(f"format: 1\ntitle: Trial\n{text}", encoding="utf-8")
        report = tablewright.simulate(folder, games, seed=seed, jobs=jobs)
    figures, flags = {}, {}
    for card in report["cards"]:
        for key, name_ in (("effect", card["id"]), ("wins", f"{card['id']} kept")):
            if card[key]:
                figures[name_] = with_error(card[key])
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


def games_of(runs: list[dict]) -> str:
    fewest, most = min(run["games"] for run in runs), max(run["games"] for run in runs)
    return f"{fewest:,}" if fewest == most else f"{fewest:,} to {most:,}"


def unchanged(by_pack: dict[str, list[dict]]) -> dict[str, bool]:
    print("| Pack | Runs | Games in each | Flag anything | Flag anything false |")
    false = total = 0
    for name, runs in by_pack.items():
        flagged, wrong = (
            sum(bool(r["flags"]) for r in runs),
            [has_false_flag(r, runs) for r in runs],
        )
        print(f"| {name} | {len(runs)} | {games_of(runs)} | {flagged} | {sum(wrong)} |")
        false, total = false + sum(wrong), total + len(runs)
    return {f"{false} of {total} runs flag anything false": false <= MOST_FALSE * total}


def planted(by_pack: dict[str, list[dict]]) -> dict[str, bool]:
    print("| Pack | Games in each | Worth | Wins when kept | Stated sensitivity | Flagged |")
    targets = {}
    for name, runs in by_pack.items():
        card, _ = PLANTS[name]
        found = sum(run["flags"].get(card) == 1 for run in runs)
        (worth, half), (wins, _) = pooled(runs, card), pooled(runs, f"{card} kept")
        stated = max(run["least_effect"] for run in runs)
        print(
            f"| {name} | {games_of(runs)} | {100 * worth:.1f} ± {100 * half:.1f} | {wins:.0%} "
            f"| {100 * stated:.0f} | {found} of {len(runs)} |"
        )
        targets[f"{name}: the planted card is flagged"] = found >= LEAST_FOUND * len(runs)
    return targets


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=("unchanged", "planted"))
    parser.add_argument("packs", nargs="*", help=f"of symmetric, {', '.join(PLANTS)}; default: all")
    parser.add_argument("--runs", type=int, default=10, help="for each pack")
    parser.add_argument("--games", type=int, help="in each run; default: as `simulate` has it")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--record", type=Path, help="keeps the runs, to add to and report together")
    options = parser.parse_args()
    part, record = options.part, options.record
    every = (
        [name for name in PLANTS if PLANTS[name]] if part == "planted" else ["symmetric", *PLANTS]
    )
    by_pack = defaultdict(list)
    for line in record.read_text().splitlines() if record and record.exists() else ():
        if (run := json.loads(line))["part"] == part:
            by_pack[run["pack"]].append(run)
    for seed in range(options.runs):
        for name in options.packs or every:
            if len(by_pack[name]) <= seed:
                by_pack[name].append(play(name, part, seed, options.games, options.jobs))
                if record:
                    with record.open("a") as file:
                        print(json.dumps(by_pack[name][-1]), file=file)
    return report_targets((planted if part == "planted" else unchanged)(by_pack))


if __name__ == "__main__":
    sys.exit(main())
