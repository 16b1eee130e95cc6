"""Guesses at what an author meant, and lists and counts written as a person would write them."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from itertools import islice

_MOST_COMPARED = 2_000
_MOST_LISTED = 12
_NEGATION = re.compile(r"^(?:un|not?_)")

Synonyms = Callable[[str], Iterable[str]]
_synonyms: ContextVar[Synonyms | None] = ContextVar("synonyms", default=None)


@contextmanager
def knowing(synonyms: Synonyms) -> Iterator[None]:
    """Meanwhile, every guess first tries the names that `synonyms` gives for what was written."""
    token = _synonyms.set(synonyms)
    try:
        yield
    finally:
        _synonyms.reset(token)


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for."""
    if len(name) > 200:
        return None
    names, synonyms = _collected(known), _synonyms.get()
    if meant := next((one for one in (synonyms(name) if synonyms else ()) if one in names), None):
        return meant
    folded = {_fold(candidate): candidate for candidate in islice(names, _MOST_COMPARED)}
    matches = get_close_matches(_fold(name), folded, cutoff=0.7)
    return next((folded[one] for one in matches if not _is_another(_fold(name), one)), None)


def suggest(name: str, known: Iterable[str]) -> str | None:
    """A hint that offers the nearest name or, where there are few, all of them."""
    names = _collected(known)
    if match := closest(name, names):
        return f"Did you mean '{match}'?"
    if 0 < len(names) <= _MOST_LISTED:
        return f"Use {join_words(names, 'or')}."
    return None


def _collected(known: Iterable[str]) -> Collection[str]:
    return known if isinstance(known, Collection) else list(islice(known, _MOST_COMPARED))


def _is_another(name: str, match: str) -> bool:
    """Alike in spelling, but surely not the same thing: `key_2` and `key_1`, `unlit` and `lit`."""
    is_renumbered = re.sub(r"\d", "0", name) == re.sub(r"\d", "0", match)
    is_opposite = _NEGATION.sub("", name) == match or _NEGATION.sub("", match) == name
    return name != match and (is_renumbered or is_opposite)


def as_words(name: str) -> str:
    """In small letters and without marks, so that `true_name` and "True Name" are the same."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.casefold())))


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
