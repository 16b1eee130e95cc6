"""Hints for a step that is not known, but is nearly a sentence or a heading."""

import re

from tablewright.language.scope import Scope
from tablewright.language.sentences import VERBS
from tablewright.language.short_steps import Words
from tablewright.source.findings import Location

ONE_STEP_A_LINE = "Start each step on a line of its own, with `- ` before it."
ELSE_IF = "Write `else:`, and indent `- if CONDITION:` under it."
_HEADING = re.compile(r"(?:if|while|repeat|for[ _]each) ")
_PLACE = r"([\w.\[\]]+)"
# What is written, and how to write it instead.
_REWRITES = (
    (r"let (\w+) (?:=|be|is) (.+)", r"let \1: \2"),
    (rf"(?:set )?{_PLACE} ?= ?([^=].*)", r"set \1 to \2"),
    (rf"{_PLACE} ?\+= ?(.+)", r"\1 gains \2"),
    (rf"{_PLACE} ?-= ?(.+)", r"\1 loses \2"),
    (rf"(?:increase|raise) {_PLACE} by (.+)", r"\1 gains \2"),
    (rf"(?:decrease|reduce|lower) {_PLACE} by (.+)", r"\1 loses \2"),
    (rf"{_PLACE} (gain|lose) (\d+) (\w+)", r"\1.\4 \2s \3"),
    (rf"{_PLACE} (gain|lose) (\S+)", r"\1 \2s \3"),
    (rf"{_PLACE} wins?", r"win \1"),
    (r"(mark|unmark) (\d+) (?:in|of|on) (\w+)", r"\1: {\3: \2}"),
    (r"(mark|unmark) (\w+) (\d+)", r"\1: {\2: \3}"),
    (r"(may|together) (.+)", r"\1: \2"),
    (r"(if .+?),? then (.+)", r"\1: \2"),
    (r"(.+) unless (.+)", r"if not (\2): \1"),
)


def hint_for_rewording(text: str) -> str | None:
    """For a step whose meaning is plain, so that this is better than a guess at its spelling."""
    for pattern, form in _REWRITES:
        if found := re.fullmatch(pattern, text):
            return f"Write `{found.expand(form)}`."
    if re.match(r"(?:else if|elif) ", text):
        return ELSE_IF
    if _HEADING.match(text):
        return "End it with a colon, and indent its steps under it, each with `- ` before it."
    if text == "else":
        return "Line `else` up under its `if`, with no `- ` before it."
    return None


def hint_after_verb(text: str, where: Location, scope: Scope) -> str | None:
    """For one that starts as a sentence does."""
    verb = first_word(text)
    if verb in ("set", "gain", "lose"):
        return "Write it as in `set paid to true`, `coins gains 1` or `gain: {coins: 1}`."
    if verb in ("say", "let"):
        return f"Put a colon after '{verb}', and then just its value."
    if verb not in scope.rules.effects:
        return f"Leave out the brackets after '{verb}'." if verb in VERBS else None
    if text.count("(") > text.count(")"):
        return "Close its bracket. Inside [ ] or { }, put the whole step in double quotes."
    values = Words(text, where).part(len(verb))
    if len(values.separated()) > 1:
        return f"For several values, write `{verb}({values.text})`. {ONE_STEP_A_LINE}"
    if any(values.around(word) for word in ("then", "else")):
        return ONE_STEP_A_LINE
    return f"After '{verb}' comes just its value, with any text in quotes."


def hint_for_cut_sentence(key: str) -> str | None:
    """For a sentence with a colon in it, which YAML has taken for a key and its value."""
    if _HEADING.match(key):
        return None
    if key.count("(") > key.count(")") and re.search(r"[(,] *\w+$", key):
        return "Within brackets, name a value with `=`, as in `damage(2, to = rival)`."
    is_open = "{" in key or key.count('"') % 2
    if is_open or re.match(r"set \S+ to ", key):
        return 'A sentence cannot hold a colon. Use keys, as in `set: {title: "Act 1: Dawn"}`.'
    return None


def first_word(step: str) -> str:
    return re.split(r"[ (]", step, maxsplit=1)[0]
