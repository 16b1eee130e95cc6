"""Plants slips in The Long Ebb, where plans must do what trying every option does in a small game.

    python benchmarks/long_slips.py [--only WORDS]

It counts false alarms on harmless edits too. The exit status is 1 if any verdict is wrong.
"""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

from measuring import ROOT, report_targets

from tablewright import load
from tablewright.api.checking import check_without_fitting

#: A file, some of its text, and what takes its place.
Edit = tuple[str, str, str]
HALFWAY = "journal/109-halfway.yaml"


def halfway(choice: str) -> Edit:
    """A choice at a place that the first two chapters both come to."""
    return HALFWAY, "- text: Study the", f"- {{{choice}}}\n          - text: Study the"


def dryshod(choice: str) -> Edit:
    old = "- text: Find whoever"
    return "journal/111-dryshod.yaml", old, f"- {{{choice}}}\n          {old}"


def paragraphs(*written: str) -> Edit:
    return HALFWAY, "carving:\n", "\n      ".join((*written, "carving:\n"))


def event(fields: str) -> Edit:
    return "events/chapters.yaml", "cards:\n", f"cards:\n  omen: {{kind: event, {fields}}}\n"


def victory_needs(condition: str) -> Edit:
    """Of the menhir that wins chapter two."""
    return "map.yaml", "needs: vestry_consents", f"needs: vestry_consents and {condition}"


def once(condition: str = "") -> Edit:
    gives = "do: [set: {given: true}, gain_item: token], end: back"
    return halfway(f"text: Take it, if: not given{condition}, {gives}")


def sold(price: str) -> Edit:
    return halfway(f"text: Buy it, cost: {{pay: {{{price}}}}}, do: [gain_item: token], end: back")


DECLARED = [
    ("items/story.yaml", "cards:\n", "cards:\n  token: {kind: item, reserved: true}\n"),
    ("state.yaml", "state:\n", "state:\n  given: flag\n"),
]
TOKEN, UNMARKED = victory_needs("has(token)"), victory_needs("not given")
AGAIN = halfway("text: Take it, if: not has(token), do: [gain_item: token], end: back")
FIRST_EVENT = "chapters.yaml", "[a_long_low_note,", "[omen, a_long_low_note,"
THEFT = [event("effect: [lose_item: token]"), FIRST_EVENT]
CHOICES = "choices: [{text: Take, do: [gain_item: token], end: back}, {text: Refuse, end: back}]"
OFFER = [event("effect: [read: halfway.offer]"), FIRST_EVENT, paragraphs(f"offer: {{{CHOICES}}}")]
KNOCK = halfway("text: Knock, if: not given, do: [set: {given: true}], goto: offer")
ROLL = paragraphs(
    "offer: {roll: {bands: {1-3: missed, 4+: caught}}}",
    "missed: {end: back}",
    "caught: {do: [gain_item: token], end: back}",
)
SELL = dryshod("text: Sell it, cost: {lose_item: token}, end: back")
INSULT = "text: Insult them, do: [set: {given: true}], end: back"
APOLOGY = halfway("text: Apologise, if: given, do: [set: {given: false}], end: back")

#: The words that a warning must have, and the edits.
SLIPS = {
    "a key that can be sold": ("Sell it", [TOKEN, once(), SELL]),
    "a key that an event takes": ("of Omen", [TOKEN, once(), *THEFT]),
    "a key that a random event takes": (
        "of Omen",
        [TOKEN, once(), event("random: true, effect: [lose_item: token]")],
    ),
    "a key that an event offers once": ("Refuse", [TOKEN, *OFFER]),
    "a key that a place offers once": (
        "Refuse",
        [TOKEN, KNOCK, paragraphs(f"offer: {{{CHOICES}}}")],
    ),
    "a key that is rolled for once": ("halfway.missed", [TOKEN, KNOCK, ROLL]),
    "a key in the chapter before": ("Winning", [TOKEN, once(" and chapter.number == 1")]),
    "a key for the first week": ("7 or less", [TOKEN, once(" and day <= 7")]),
    "a key for the first character": ("Oda", [TOKEN, once(" and in_party(oda)")]),
    "a key for another character": ("Jennet", [TOKEN, once(" and in_party(jennet)")]),
    "a menhir for one character": ("Tobit", [victory_needs("in_party(tobit)")]),
    "a key that is too dear": ("40 reputation", [TOKEN, sold("reputation: 40")]),
    "an insult": ("Insult them", [UNMARKED, dryshod(INSULT)]),
    "an insult a chapter before": (
        "Insult them",
        [UNMARKED, halfway(f"if: chapter.number == 1, {INSULT}")],
    ),
    "a deadline too short": ("`time_up` of Let Go", [("quests.yaml", "days: 7", "days: 1")]),
    "an endless reward": (
        "again",
        [halfway("text: Dig, do: [receive: {wealth: 1}], goto: arrive")],
    ),
}
HARMLESS = {
    "a key that is given once": [TOKEN, once()],
    "a key that is sold, and given again": [TOKEN, AGAIN, SELL],
    "a key that is taken, and given again": [TOKEN, AGAIN, *THEFT],
    "a key that is refused, and given again": [TOKEN, AGAIN, *OFFER],
    "a key that can be paid for": [TOKEN, sold("wealth: 3")],
    "an insult that can be mended": [UNMARKED, dryshod(INSULT), APOLOGY],
    "a shorter deadline": [("quests.yaml", "days: 7", "days: 5")],
}


def alarms(edits: list[Edit], scratch: Path) -> list[str]:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
    pack = shutil.copytree(ROOT / "content/packs/long-ebb", folder / "long-ebb")
    for name, old, new in (*DECLARED, *edits):
        text = (pack / name).read_text("utf-8")
        assert old in text, f"{name} no longer has {old!r}"
        (pack / name).write_text(text.replace(old, new, 1), "utf-8")
    findings = (one for one in check_without_fitting(load(pack)) if one.severity != "note")
    # Not every edit uses both of the things that are declared.
    return [one.message for one in findings if {"given", "token"}.isdisjoint(one.subjects)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the edits with these words in their names")
    only, caught, false = parser.parse_args().only, [], []
    with tempfile.TemporaryDirectory() as scratch:
        for name, (words, edits) in SLIPS.items():
            if only in name:
                caught.append(any(words in said for said in alarms(edits, Path(scratch))))
                print(f"{'caught' if caught[-1] else 'MISSED'}: {name}", flush=True)
        for name, edits in HARMLESS.items():
            if only in name:
                false.append(bool(said := alarms(edits, Path(scratch))))
                print(f"{'FALSE ALARM' if said else 'sound'}: {name}", *said, flush=True)
    print(f"\nCaught: {sum(caught)} of {len(caught)}. False alarms: {sum(false)} in {len(false)}.")
    return report_targets({"every slip is caught": all(caught), "no false alarms": not any(false)})


if __name__ == "__main__":
    sys.exit(main())
