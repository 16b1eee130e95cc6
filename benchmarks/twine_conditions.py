"""The share of real stories' conditions that importing leaves as questions, by story format.

python benchmarks/twine_conditions.py STORY...
"""

import sys
from collections import defaultdict
from pathlib import Path

from tablewright.exchange.twine.journal import Journal
from tablewright.exchange.twine.opening import open_story
from tablewright.source.findings import InputError, Report, UsageError


def main(paths: list[Path]) -> None:
    counts: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for path in paths:
        try:
            journal = Journal(open_story(path, None, Report()), path, (), (), Report())
        except (InputError, UsageError) as refusal:
            print(f"refused: {refusal}")
            continue
        title, written = journal.plot.reader.title, journal.plot.conditions
        # A condition in JavaScript counts only if the reader is asked it.
        written |= journal.plot.script_conditions & journal.unknown
        counts[title].append((unknown := len(written & journal.unknown), len(written)))
        print(f"{unknown} of {len(written)}, {title}: {path}", flush=True)
    for title, stories in sorted(counts.items()):
        unknown, whole = map(sum, zip(*stories, strict=True))
        shares = [part / its for part, its in stories if its]
        print(
            f"{title}: {unknown} of {whole} conditions ({unknown / max(whole, 1):.1%}) in "
            f"{len(stories)} stories; under a tenth in {sum(share < 0.1 for share in shares)} "
            f"of the {len(shares)} that have any"
        )


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
