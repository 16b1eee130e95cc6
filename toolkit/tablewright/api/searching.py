"""A search finds every word typed, in any order, whatever its case and accents."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def folded(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.replace("’", "'"))).casefold()


def matches(sought: str, folded_text: str) -> bool:
    return all(word in folded_text for word in folded(sought).split())
