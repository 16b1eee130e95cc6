"""Reads a section's links as the results of a roll, where there can be no doubt of it."""

import re
from itertools import groupby

from tablewright.exchange.manuscript.links import OTHERWISE
from tablewright.exchange.manuscript.ways import Way
from tablewright.exchange.yaml_writing import Value

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORD = re.compile(rf"\b(?:{'|'.join(_WORDS)})\b")
_DICE = re.compile(
    r"\b(?:roll|throw) (?:(?:an?|(\d)) (?:(\d{1,3})-sided )?di(?:ce|e)|(?:an? )?(\d)?d(\d{1,3}))\b"
)
_CHANGED = re.compile(
    r"\b(?:add\w*|plus|minus|subtract\w*|deduct\w*|doubl\w*|again|twice|times|highe\w+|lowe\w+"
    r"|each|re-?roll\w*|compar\w*)\b|d\d+ ?[-+−x×]"
)
_RESULT = re.compile(
    r"(?:if you (?:roll|throw|get|score)(?:ed)?|on(?: a (?:roll|result) of)?"
    r"|if (?:it|the (?:result|total|roll|number|score)) is)? ?(?:an? )?(.+)"
)
_SPAN = re.compile(r"(\d{1,4})(?: ?(?:-|–|—|to) ?(\d{1,4})|(\+| and up)|( and under))?")


def _in_figures(words: str) -> str:
    return _WORD.sub(lambda word: str(_WORDS.index(word[0]) + 1), words.lower())


def is_only_a_roll(sentence: str) -> bool:
    return bool(_DICE.fullmatch(_in_figures(sentence).removeprefix("now ").rstrip(".:")))


def is_result(way: Way) -> bool:
    return _totals(way.label.plain, range(1, 1000)) is not None


def roll_of(text: str, ways: list[Way]) -> dict[str, Value] | None:
    """None unless the dice are named once, and each total has just one way and nothing more."""
    text = _in_figures(text)
    labels = [_in_figures(way.label.plain) for way in ways]
    # As in "Roll a die: on 1-3, turn to 5".
    if lead := _DICE.match(labels[0]):
        text, labels[0] = f"{text} {lead[0]}", labels[0][lead.end() :].lstrip(":,;–— ")
    named = list(_DICE.finditer(text))
    if len(named) != 1 or _CHANGED.search(text, named[0].start()):
        return None
    dice, sides = int(named[0][1] or named[0][3] or 1), int(named[0][2] or named[0][4] or 6)
    possible, leads = range(dice, dice * sides + 1), dict[int, str]()
    for way, label in zip(ways, labels, strict=True):
        is_rest = way is ways[-1] and OTHERWISE.fullmatch(label)
        totals = set(possible) - leads.keys() if is_rest else _totals(label, possible)
        if not totals or not way.target or totals & leads.keys():
            return None
        leads |= dict.fromkeys(totals, way.target)
    if not dice or leads.keys() != set(possible):
        return None
    bands: dict[str, Value] = {}
    for target, run in groupby(possible, leads.__getitem__):
        first, *rest = run
        bands[f"{first}-{rest[-1]}" if rest else str(first)] = target
    return {"dice": str(dice), "die": str(sides), "bands": bands}


def _totals(label: str, possible: range) -> set[int] | None:
    if not (result := _RESULT.fullmatch(_in_figures(label))):
        return None
    if parity := re.fullmatch(r"(odd|even)(?: number)?", result[1]):
        return {total for total in possible if total % 2 == (parity[1] == "odd")}
    spans = re.sub(r" or (?:more|higher|above|over)", "+", result[1])
    spans = re.sub(r" or (?:less|lower|fewer|below|under)", " and under", spans)
    totals: set[int] = set()
    for part in re.split(r",? or (?:an? )?|, ?", spans):
        if not (span := _SPAN.fullmatch(part)):
            return None
        last = possible.stop - 1 if span[3] else int(span[2] or span[1])
        totals.update(range(possible.start if span[4] else int(span[1]), last + 1))
    return totals
