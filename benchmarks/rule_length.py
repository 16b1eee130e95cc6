"""How long the systems' rules are, beside an earlier release's.

    python benchmarks/rule_length.py

Run it in a git clone. Descriptions count, however they are written. Blank lines, other comments,
tests, and what only draws, prints or hints do not.
"""

import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measuring import RELEASE, ROOT, report_targets, unpacked

RULE_SECTIONS = {
    *("cards", "decks", "effects", "kinds", "measures", "moments", "rules", "scenarios"),
    *("state", "terms", "terrain", "types", "zones"),
}
NO_RULES = re.compile(r"[^/]+/(tests/.*|references?\.yaml)")
MECHANICS = r"common/\w+/"
NEW_FEATURES = r"tiny-epic-tactics/(goals|script)|tainted-grail/(dials|kinds/references)"
#: Each row of the table, with the files that it leaves out.
ROWS = {
    "The files that 1.0.0 had": f"{MECHANICS}|{NEW_FEATURES}",
    "The five games, with all that they have gained": MECHANICS,
    "Those, and the mechanics that `common` has gained": "$",
}
MOST_LEFT = 0.8


def rule_lines(tree: Path, left_out: str) -> Iterator[str]:
    systems = tree / "content" / "systems"
    for path in systems.rglob("*.yaml"):
        name, section = path.relative_to(systems).as_posix(), ""
        if NO_RULES.fullmatch(name) or re.match(left_out, name):
            continue
        for line in path.read_text(encoding="utf-8").splitlines():
            section = heading[1] if (heading := re.match(r"(\w+):", line)) else section
            if section in RULE_SECTIONS and not re.match(r" *($|#(?!:))", line):
                yield line


def lengths(tree: Path, left_out: str) -> tuple[int, int]:
    """In lines, and in characters other than spaces."""
    lines = list(rule_lines(tree, left_out))
    return len(lines), sum(len(line.replace(" ", "")) for line in lines)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        then = lengths(unpacked(RELEASE, Path(scratch, "release")), "$")
    print(f"| Rules | Lines | Characters |\n|---|---|---|\n| 1.0.0 | {then[0]:,} | {then[1]:,} |")
    for row, left_out in ROWS.items():
        pairs = zip(lengths(ROOT, left_out), then, strict=True)
        print(f"| {row} | " + " | ".join(f"{n:,} ({n / old - 1:+.0%})" for n, old in pairs) + " |")
    is_met = lengths(ROOT, MECHANICS)[0] <= MOST_LEFT * then[0]
    return report_targets({"the five games' rules have a fifth fewer lines": is_met})


if __name__ == "__main__":
    sys.exit(main())
