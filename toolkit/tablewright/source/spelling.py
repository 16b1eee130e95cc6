"""Guesses at what an author meant, and lists and counts written as a person would write them."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

_MOST_COMPARED = 2_000
_MOST_LISTED = 12


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for."""
    if len(name) > 200:
        return None
    folded = {_fold(candidate): candidate for candidate in islice(known, _MOST_COMPARED)}
    matches = get_close_matches(_fold(name), folded, n=1, cutoff=0.7)
    return folded[matches[0]] if matches else None


def suggest(name: str, known: Iterable[str]) -> str | None:
    """A hint that offers the nearest name or, where there are few, all of them."""
    names = list(islice(known, _MOST_COMPARED))
    if match := closest(name, names):
        return f"Did you mean '{match}'?"
    if 0 < len(names) <= _MOST_LISTED:
        return f"Use {join_words(names, 'or')}."
    return None


def join_words(words: Iterable[str], conjunction: str = "and") -> str:
    """Join as in 'a, b and c'."""
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Count as in '1 card' and '2,000 cards'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def _fold(name: str) -> str:
    return name.casefold().replace("-", "_").replace(" ", "_")


def column_name(column: int) -> str:
    """For a column counted from 0: A to Z, then AA, as in a spreadsheet."""
    name = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        name = chr(ord("A") + letter) + name
        column -= 1
    return name


def column_index(name: str) -> int:
    """The reverse of `column_name`."""
    number = 0
    for letter in name.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def label_of(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ").strip()
    return words[:1].upper() + words[1:]
