"""A finding's hint for someone who has forms before them, and no YAML."""

import re

from tablewright.api.forms import card_path
from tablewright.api.story_editing import paragraph_path
from tablewright.exchange.editing.edits import KeyPath
from tablewright.pack.model import Pack
from tablewright.source.findings import Finding

#: Each piece of a hint that speaks of keys, and what the studio has in their place.
_WORDINGS = {
    r"Add `goto` or `choices`\..*": "Under Way on, add a choice, or name where it leads. "
    "If the story stops here, lead it to “End: victory”.",
    r"Add `goto` with the paragraph.*": "Name the paragraph that it leads to, or “End: victory”.",
    r"from another paragraph, as in `goto: .*`, or remove": "from a choice, or delete",
    r"Give a scenario a `start`": "Under Scenarios, pick a paragraph as the Start",
    r"Add `start`, to name .*": "Pick a paragraph as its Start, or add effects under Do.",
    r"use `goto` if": "lead there in place of visiting if",
    r"`end: (\w+)`": r"“End: \1”",
    r"end in `defeat`": "end in defeat",
    r"an `if` or a `cost`": "a condition or a cost",
    r"no `if` or `cost`": "no condition or cost",
    r"a step such as `set`, `gain` or `mark`": "an effect",
    r"Add `(\w+): (\S+)` to (\S+)\. For one": r"Choose \3, and lay a road \1 to \2. For one",
    r"Give it `\w+: .*?`\. If it is meant to be cut off.*": "On the map, pick its roads.",
    r"give it `replaces: (\S+)`": r"pick \1 under its Replaces",
    r" If it is meant, say why with `allow: .*": "",
    r"Give an encounter `deck: \S+`, or list the deck's `cards`": "Pick this deck on an encounter, "
    "or add Cards to it under Scenarios",
    r"Write its steps under .* move it to `flavor`\.": "Add its effects or abilities in its form. "
    "If it is no rule, move it to Flavor.",
    r"add `manual: true`": "tick Manual, under More keys",
    r"Add `set`, `gain` or `lose`": "Add a field under Gain, Lose or Set",
    r"Add it, as in `\w+: (.*?)`": r"Fill it in, as in \1",
    r"Write that card under `cards`": "Add that card under Cards",
    r"Declare it under `state`": "If it is a status, make it under Scenarios",
    r"^Add `(\w+):`\.": r"Fill in its \1.",
    r"Put the file there\. Paths start .*": "Choose the picture again, or drop it on the card.",
}
#: Findings that an author may mean, which the paragraph or the card can then say.
_EXCUSABLE = ("no-return", "free-loop", "never-given", "no-roads", "unreachable-paragraph")


def form_hint(finding: Finding) -> str:
    hint = finding.hint or ""
    for pattern, words in _WORDINGS.items():
        hint = re.sub(pattern, words, hint)
    return hint


def excuse_path(pack: Pack, finding: Finding) -> KeyPath | None:
    """Where to write the reason for which a finding is meant, if that would silence it."""
    subject, holder = next(iter(finding.subjects), ""), None
    if finding.code == "empty-deck" and subject in pack.definitions["decks"]:
        holder = ("decks", subject)
    elif finding.code == "one-way-trap":
        holder = ("maps", subject.partition(".")[0])
    elif finding.code not in _EXCUSABLE:
        return None
    elif subject in pack.paragraphs:
        return (*paragraph_path(pack, subject), "allow", finding.code)
    elif subject in pack.cards:
        return (*card_path(pack.cards[subject]), "allow", finding.code)
    return holder and (*holder, "allow", finding.code)
