"""Makes docs/findings.md from templates/findings.yaml: `python tests/checks/findings_page.py`."""

import textwrap
from itertools import groupby
from pathlib import Path

from tablewright.api.explanations import explanations

PAGE = Path(__file__).resolve().parents[2] / "docs" / "findings.md"

INTRODUCTION = """\
# Findings

<!-- Made by `python tests/checks/findings_page.py`. Edit templates/findings.yaml instead. -->

What `tablewright check` can report. `tablewright explain CODE` gives the same in the terminal.

An error fails the check, a warning fails it only with `--strict`, and a note never does. Journal
and map findings do not stop `print` or `graph`, so a draft stays usable. Where one is meant,
`allow: {CODE: the reason}` on a definition silences it for that definition's paragraphs or spaces.
"""


def fill(text):
    return textwrap.fill(text, 100, break_on_hyphens=False) + "\n"


def render():
    entries = explanations().values()
    rows = [f"| [`{e.code}`](#{e.code}) | {e.severity} | {e.summary} |\n" for e in entries]
    parts = [INTRODUCTION, "| Code | Severity | Means |\n|---|---|---|\n" + "".join(rows)]
    for topic, group in groupby(entries, lambda entry: entry.topic):
        parts.append(f"## {topic}\n")
        for entry in group:
            parts += [f"### {entry.code}\n", fill(f"{entry.summary} {entry.meaning}")]
            if entry.example:
                parts.append(f"```yaml\n{entry.example}```\n")
            parts.append(fill(f"**To mend it:** {entry.fix}"))
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8", newline="\n")
