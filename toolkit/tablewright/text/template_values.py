"""How values read when a template prints them, and the filters that change them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Self

from tablewright.source.findings import HintedError
from tablewright.source.spelling import join_words

MOST_CHARACTERS = 200_000
_MANY = 15
_OPEN_ICON = re.compile(r"<[\w-]{0,100}\Z")


class TemplateError(HintedError):
    """A template that cannot be read, or cannot be worked out for these values."""


class NameWithFields(str):
    """A card that another refers to. It is its name, and `band.army` reaches its fields."""

    __slots__ = ("field",)
    field: Callable[[str], object]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


class Concealable(str):
    """A thing in play, which prints as "a card" to those who cannot see it."""

    __slots__ = ("revealed",)
    revealed: str


class Word(str):
    """A word of a translated pack. It compares as the pack writes it, and prints as it is said."""

    __slots__ = ("said",)
    said: str

    def __new__(cls, written: str, said: str) -> Self:
        word = super().__new__(cls, written)
        word.said = said
        return word

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        return type(self), (str(self), self.said)


class TypedDecimal(float):
    """A number that prints with the digits that its author typed, as 2.50 does."""

    __slots__ = ("digits",)
    digits: str

    def __new__(cls, digits: str) -> Self:
        number = super().__new__(cls, digits)
        number.digits = digits
        return number

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.digits,)


class ShownRecord(dict[str, Any]):
    """A record's values by name, and how its language counts: '2 coins' and '1 coin'."""

    __slots__ = ("_counted",)

    def __init__(
        self, values: Mapping[str, Any], counted: Callable[[int, str], str] | list[str]
    ) -> None:
        """A stored one has its amounts already in words."""
        super().__init__(values)
        self._counted = counted

    def amounts(self) -> list[str]:
        if isinstance(self._counted, list):
            return self._counted
        numbers = ((n, show(name)) for name, n in self.items() if n and type(n) is int)
        return [self._counted(number, name.replace("_", " ")) for number, name in numbers]

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, Any], list[str]]]:
        return type(self), (dict(self), self.amounts())


def check_length(length: int) -> None:
    if length > MOST_CHARACTERS:
        raise TemplateError(
            f"This template makes more than {MOST_CHARACTERS:,} characters.",
            "Repeat less, or shorten what it prints.",
        )


def show(value: object) -> str:
    """A value as players read it. What is absent prints as nothing."""
    match value:
        case str():
            return value.said if isinstance(value, Word) else value
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case TypedDecimal():
            return value.digits
        case float():
            return f"{value:.4f}".rstrip("0").rstrip(".")
        case Mapping():
            return ", ".join(f"{show(key)}: {show(item)}" for key, item in value.items())
        case list() | tuple():
            return ", ".join(map(show, value))
    return str(value)


def joined(parts: Sequence[object]) -> str:
    """What `~` makes. A translated word stays one, unless it is the name of an <icon>."""
    written = [str(part) for part in parts]
    if not any(isinstance(part, Word) for part in parts):
        return "".join(written)
    said = ""
    for part, plain in zip(parts, written, strict=True):
        said += part.said if isinstance(part, Word) and not _OPEN_ICON.search(said) else plain
    return Word("".join(written), said)


def _plural(number: object, noun: object, plural: object = None) -> str:
    """'a card', '2 cards', or 'X cards' for an amount that is given in words."""
    word = show(noun)
    if show(number) == "1":
        return f"{'an' if _starts_with_vowel(word) else 'a'} {word}"
    return f"{show(number)} {show(plural) or _plural_of(word)}"


def plural_form(rule: str, number: object, forms: Sequence[str]) -> str:
    """The form for this number, by a gettext rule such as `n > 1`. X counts as many."""
    count = show(number)
    try:
        index = _compiled_rule(rule)(int(count) if count.isdecimal() else _MANY)
    except (ValueError, ArithmeticError, SyntaxError):
        index = len(forms)
    return forms[max(0, min(index, len(forms) - 1))]


@lru_cache(maxsize=8)
def _compiled_rule(rule: str) -> Callable[[int], int]:
    from gettext import c2py

    return c2py(rule)


def _plural_by(number: object, rule: object, noun: object, *others: object) -> str:
    """What `plural` stands for in a translation."""
    return f"{show(number)} {plural_form(show(rule), number, [*map(show, (noun, *others))])}"


def _starts_with_vowel(word: str) -> bool:
    word = word.lower()
    return word.startswith((*"aeiou", "hour", "hono", "heir")) and not word.startswith(
        ("uni", "use", "one", "eu")
    )


def _plural_of(noun: str) -> str:
    if noun.endswith(("s", "x", "z", "ch", "sh")):
        return noun + "es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + "s"


def _amounts(bundle: object) -> list[str]:
    if not bundle:
        return []
    if not isinstance(bundle, ShownRecord):
        raise TemplateError("`amounts` needs a bundle.", "Use it on a field whose type is one.")
    return bundle.amounts()


def _join(items: Iterable[object], between: object = "") -> str:
    words, separator = [show(item) for item in items], show(between)
    check_length(len(words) * len(separator))
    return separator.join(words)


def _replace(value: object, old: object, new: object) -> str:
    text = show(value)
    check_length(text.count(show(old)) * len(show(new)))
    return text.replace(show(old), show(new))


def _whole(value: Any, otherwise: int = 0) -> int:
    try:
        return int(float(show(value)))
    except (ValueError, OverflowError):
        return otherwise


def _revealed(value: object) -> object:
    if isinstance(value, list):
        return [_revealed(item) for item in value]
    return value.revealed if isinstance(value, Concealable) else value


def _padded(value: object, digits: int = 2) -> str:
    text = show(value)
    return text.zfill(min(digits, 20)) if text else ""


def _signed(value: object) -> str:
    text = show(value)
    return f"+{text}" if text[:1].isdigit() else text


FILTERS: dict[str, Callable[..., object]] = {
    "abs": abs,
    "amounts": _amounts,
    "capitalize": lambda value: show(value)[:1].upper() + show(value)[1:],
    "first": lambda items: next(iter(items), None),
    "int": _whole,
    "items": lambda table: list((table or {}).items()),
    "join": _join,
    "last": lambda items: list(items)[-1] if items else None,
    "length": len,
    "list": list,
    "listed": lambda items, last="and": join_words(map(show, items), show(last)),
    "lower": lambda value: show(value).lower(),
    "max": lambda items: max(items, default=None),
    "min": lambda items: min(items, default=None),
    "padded": _padded,
    "plural": _plural,
    "plural_by": _plural_by,
    "replace": _replace,
    "revealed": _revealed,
    "reverse": lambda items: list(items)[::-1],
    "round": lambda number, places=0: round(number, max(0, min(places, 4))),
    "signed": _signed,
    "sort": lambda items: sorted(items),
    "split": lambda value, at=",": [s.strip() for s in show(value).split(at) if s.strip()],
    "string": show,
    "sum": lambda items: sum(items),
    "title": lambda value: " ".join(w[:1].upper() + w[1:] for w in show(value).split(" ")),
    "trim": lambda value: show(value).strip(),
    "untranslated": lambda value: str(value) if isinstance(value, Word) else value,
    "upper": lambda value: show(value).upper(),
}
