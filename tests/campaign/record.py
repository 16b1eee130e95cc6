"""Records the plays of The Long Ebb again, after a change to its rules or its cards.

python tests/campaign/record.py [ROUTE...]             # keeps each route's first winning seed
python tests/campaign/record.py --games 20 [ROUTE...]  # only reports how often each wins
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

import yaml

import tablewright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from campaign.guide import Guide
from campaign.recordings import PACK, PLAYS, ROUTES, paragraphs_read, read

MOST_SEEDS = 40


def attempt(pack, route, seed):
    guide = Guide(pack, route, seed)
    result = guide.play()
    ending = paragraphs_read(guide.game)[-1] if result else "unfinished"
    if result and result.ending == "defeat" and ending != "book.rope_parts":
        ending = "death"
    print(f"  seed {seed}: {ending}, day {guide.game.state.variables['day']}", flush=True)
    return guide, ending


def record(pack, path):
    route = read(path)
    for seed in range(MOST_SEEDS):
        guide, ending = attempt(pack, route, seed)
        if ending == route["ending"]:
            play = {"players": len(route["characters"]), "seed": seed, "days": dict(guide.days)}
            text = yaml.safe_dump(play, default_flow_style=None, sort_keys=False, width=90)
            (PLAYS / path.name).write_text(f"# Written by record.py.\n{text}", encoding="utf-8")
            return
    sys.exit(f"{path.stem} did not reach {route['ending']} in {MOST_SEEDS} games.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("routes", nargs="*", help="by default, all of them")
    parser.add_argument("--games", type=int)
    asked = parser.parse_args()
    pack = tablewright.load(PACK)
    if pack.blockers:
        sys.exit(str(tablewright.InputError(*pack.blockers)))
    for path in [ROUTES / f"{name}.yaml" for name in asked.routes] or sorted(ROUTES.iterdir()):
        print(path.stem)
        if asked.games:
            endings = Counter(attempt(pack, read(path), seed)[1] for seed in range(asked.games))
            print(", ".join(f"{count} {ending}" for ending, count in endings.most_common()))
        else:
            record(pack, path)


if __name__ == "__main__":
    main()
