"""`tablewright check` on a whole campaign, beside release 1.0.0, and on longer ones.

    python benchmarks/campaigns.py --copies 4 10

Each run is a whole process with an empty cache, but for the one after an edit, and is timed by the
CPU that it used. The exit status is 1 if a target is missed. Linux and macOS only.
"""

import argparse
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from grow_campaign import grow
from measuring import RELEASE, ROOT, TABLEWRIGHT, Run, report_targets, run, unpacked, use_bytecode

CAMPAIGN = Path("content/packs/long-ebb")
#: By the number of copies: how many times as long as one it may take.
MOST_TIMES = {4: 5, 10: 14}
MOST_MEGABYTES = 1024


def check(label: str, pack: Path, toolkit: Path, cache: Path) -> Run:
    settings = {"PYTHONPATH": str(toolkit / "toolkit"), "TABLEWRIGHT_CACHE": str(cache)}
    done = run([*TABLEWRIGHT, "check", pack, "--format", "json"], env=os.environ | settings)
    print(f"{label}: {done.seconds:.1f} s, {done.megabytes:.0f} MB", flush=True)
    return done


def is_all_played(done: Run) -> bool:
    result = json.loads(done.output)
    paragraphs = result["played"]["paragraphs"]
    print(f"  {paragraphs['played']} of {paragraphs['of']} in {result['played']['steps']:,} steps")
    return paragraphs["played"] == paragraphs["of"] and result["ok"] and not result["findings"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--copies", type=int, nargs="*", choices=MOST_TIMES, default=[*MOST_TIMES])
    copies = parser.parse_args().copies
    with tempfile.TemporaryDirectory() as name:
        use_bytecode(name)
        scratch = Path(name)
        release, pack = unpacked(RELEASE, scratch / "release"), scratch / "campaign"
        shutil.copytree(ROOT / CAMPAIGN, pack)
        for toolkit in (release, ROOT):
            check("Warming up", toolkit / "templates/starters/plain", toolkit, scratch / "warm")
        old = check("1.0.0", release / CAMPAIGN, release, scratch / "old")
        new = check("Now", pack, ROOT, scratch / "new")
        targets = {
            "everything is played": is_all_played(new),
            "three times 1.0.0's CPU": new.seconds <= 3 * old.seconds,
        }
        page = next(iter(sorted((pack / "journal").glob("*.yaml"))))
        page.write_text(page.read_text("utf-8").replace(" is a ", " was a "), "utf-8")
        again = check("After an edit to its prose", pack, ROOT, scratch / "new")
        targets["a quarter of that after an edit"] = again.seconds <= 3 * old.seconds / 4
        for count in copies:
            grow(ROOT / CAMPAIGN, count, grown := scratch / f"grown-{count}")
            done = check(f"{count} copies", grown, ROOT, scratch / f"cache-{count}")
            targets |= {
                f"{count} copies are all played": is_all_played(done),
                f"in {MOST_TIMES[count]} times as long": done.seconds
                <= MOST_TIMES[count] * new.seconds,
                f"{count} copies in 1 GB": done.megabytes <= MOST_MEGABYTES,
            }
    return report_targets(targets)


if __name__ == "__main__":
    sys.exit(main())
