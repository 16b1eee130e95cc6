"""Ids for cards, fields and kinds, made from what a designer typed."""

import re
import unicodedata
from collections.abc import Container

from tablewright.pack.definitions import ID

_CARD_KEYS = frozenset(
    ("id", "kind", "like", "override", "name", "count", "text", "flavor", "art", "tags", "layout")
) | {"back", "abilities", "manual", "allow", "renamed_from", "owner", "zone", "space"}
_TYPE_NAMES = frozenset(
    ("card", "player", "space", "zone", "number", "text", "flag", "choice", "list")
)
_LONGEST = 48
# A hyphen between words is a space, but the ones in `-1` and `Luck--` tell cards apart.
_MINUS = re.compile(r"(?<![\w ])-(?=\d)|(?<= )-(?=\d)|(?<=\w)-+$")
_NOT_IN_ID = re.compile(r"[^\w-]")


def slug(text: str) -> str:
    """`Rusty Sword +1` is `rusty_sword_plus_1`. Letters of other scripts are kept."""
    joined = _joined_words(text)
    if ID.fullmatch(joined):
        return joined
    # An emoji leaves a mark behind, and Hebrew and Arabic have vowel signs, which no id may hold.
    return "_".join(filter(None, "".join(ID.findall(joined)).split("_")))


def _joined_words(text: str) -> str:
    text = _MINUS.sub(lambda signs: " minus " * len(signs[0]), text[:200]).replace("+", " plus ")
    text = (
        re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", text)
        .lower()
        .replace("'", "")
        .replace("’", "")
    )
    if not text.isascii():
        text = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", text).lower()
    words = "".join(c if f"a{c}".isidentifier() else " " for c in text).replace("_", " ").split()
    joined = "_".join(words)
    return joined if len(joined) <= _LONGEST else joined[:_LONGEST].rsplit("_", 1)[0]


def is_id(text: str) -> bool:
    return bool(text) and not _NOT_IN_ID.search(text)


def unused(name: str, taken: Container[str], start: int = 2) -> str:
    """The name itself if it is free, else with the first number that makes it so."""
    candidate = name
    while candidate in taken:
        candidate, start = f"{name}_{start}", start + 1
    return candidate


def field_id(heading: str, letters: str, taken: Container[str]) -> str:
    name = _as_name(heading) or f"column_{letters.lower()}"
    needs_prefix = name in _CARD_KEYS or not name[0].isalpha()
    return unused(f"card_{name}" if needs_prefix else name, taken)


def can_name_kind(name: str) -> bool:
    return name[:1].isalpha() and name.isidentifier() and name not in _TYPE_NAMES


def kind_id(title: str, taken: Container[str]) -> str:
    name = _as_name(title) or "sheet"
    name = name if name[0].isalpha() else f"cards_{name}"
    return unused(f"{name}_card" if name in _TYPE_NAMES or name in taken else name, taken)


def _as_name(text: str) -> str:
    return re.sub(r"\W", "", _joined_words(text))
