"""A translation's single words: what ids are called, and the gender and forms of nouns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tablewright.text.template_values import NameWithFields, Word, plural_form


class NounForms(NamedTuple):
    #: m, f, n or c. Empty if it is not known.
    gender: str
    #: One for each of the language's plural forms, or none.
    forms: tuple[str, ...]


@dataclass(slots=True)
class Glossary:
    """Empty for a pack in its own language."""

    words: dict[str, str] = field(default_factory=dict)
    #: By each of their forms, in lower case.
    nouns: dict[str, NounForms] = field(default_factory=dict)
    #: The pack's title, and each card's name by its id, as the pack writes them.
    title: str | None = None
    card_names: dict[str, str] = field(default_factory=dict)
    plural_rule: str = "n != 1"
    #: Whether a noun has a capital within a sentence too, as in German.
    keeps_capitals: bool = False
    #: Where to note each word that is asked for, while a pack's words are being gathered.
    asked: dict[str, None] | None = None

    def said(self, words: str) -> str:
        if self.asked is not None:
            self.asked[words] = None
        return self.words.get(words, words)

    def word(self, id_: str) -> str:
        """'first strike' for `first_strike`, or its translation."""
        return self.said(id_.replace("_", " ").strip())

    def in_sentence(self, name: str) -> str:
        return name if self.keeps_capitals else name.lower()

    def spoken(self, value: str) -> str:
        """The same value to a rule or a comparison, but printed as its translation."""
        said = self.words and (
            self.words.get(value.strip()) or self.words.get(value.replace("_", " "))
        )
        return Word(value, said) if said else value

    def all_spoken(self, value: Any) -> Any:
        """The same for a list that a layout spells out, however deep."""
        if type(value) is list and self.words:
            return [self.all_spoken(item) for item in value]
        return self.spoken(value) if type(value) is str else value

    def gender_of(self, words: str) -> str:
        """That of the noun, or else of the first known noun among its words."""
        words = words.lower()
        known = (self.nouns.get(word) for word in (words, *words.split()))
        return next((noun.gender for noun in known if noun), "")

    def counted(self, noun: str, number: object) -> str | None:
        """The form that goes with this number, if the translation gives its forms."""
        known = self.nouns.get(noun.lower()) if self.nouns else None
        return plural_form(self.plural_rule, number, known.forms) if known and known.forms else None


def unspoken(value: Any) -> Any:
    """With each word as the pack writes it, for where it names a colour, an icon or a file."""
    if isinstance(value, Word):
        return str(value)
    if isinstance(value, NameWithFields):
        twin = NameWithFields(value)
        twin.field = lambda name: unspoken(value.field(name))
        return twin
    if isinstance(value, Mapping):
        return {unspoken(key): unspoken(item) for key, item in value.items()}
    return [unspoken(item) for item in value] if isinstance(value, list) else value
