"""Tells when one English clause denies another."""

import re

#: A test or a fight has only these two, so one question settles it.
_OUTCOMES = [
    {f"you {good}", f"you {bad}"}
    for good, bad in (
        ("are lucky", "are unlucky"),
        ("win", "lose"),
        ("win", "are defeated"),
        ("succeed", "fail"),
        ("pass", "fail"),
        ("are successful", "are unsuccessful"),
    )
]
_NEGATION = re.compile(r"\b(?:do not|don['’]t|not|no|an?|the|any)\b|n['’]t")


def are_opposite(one: str, other: str) -> bool:
    if {one.lower(), other.lower()} in _OUTCOMES:
        return True
    is_negative = [bool(re.search(r"\b(?:not|no)\b|n['’]t", fact)) for fact in (one, other)]
    same = _NEGATION.sub("", one).split() == _NEGATION.sub("", other).split()
    return same and is_negative[0] != is_negative[1] and not re.search(r"\b(?:and|or)\b", one)
