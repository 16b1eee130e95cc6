"""What each finding means and how to mend it, from `templates/findings.yaml`."""

from dataclasses import dataclass
from functools import cache

import yaml

from tablewright.source.files import data_folder
from tablewright.source.findings import UsageError
from tablewright.source.spelling import closest


@dataclass(frozen=True, slots=True)
class Explanation:
    code: str
    topic: str
    #: In words, since some findings are errors in one case and warnings in another.
    severity: str
    summary: str
    meaning: str
    fix: str
    #: Part of a pack that gives this finding.
    example: str | None = None


@cache
def explanations() -> dict[str, Explanation]:
    topics = yaml.safe_load((data_folder("templates") / "findings.yaml").read_bytes())
    return {
        code: Explanation(code, topic, **entry)
        for topic, entries in topics.items()
        for code, entry in entries.items()
    }


def explain(code: str) -> Explanation:
    """Takes the code bare, or as a finding shows it: `error[no-exit]:`."""
    bare = code.rpartition("[")[2].strip(" ]:").lower().replace("_", "-")
    if explanation := explanations().get(bare):
        return explanation
    match = closest(bare, explanations())
    hint = f"Did you mean '{match}'?" if match else "`tablewright explain` lists them all."
    raise UsageError(f"There is no finding called '{code}'.", hint)
