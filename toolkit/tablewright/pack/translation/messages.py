"""One thing to translate, and what its translation must keep."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from tablewright.source import limits
from tablewright.source.findings import Location
from tablewright.source.spelling import join_words
from tablewright.text.markup import CITATION, ICON
from tablewright.text.templates import TemplateError, compile_template

Key = tuple[str, str]
#: `noun` and `word` may be given a gender and forms. A `word` is translated in the glossary.
Sort = Literal["text", "noun", "word", "template", "phrase"]

NO_NAMES: frozenset[str] = frozenset()
FIXED_NAME = "A rule or a layout tests for this name, so it cannot change until that tests a tag."

_CODE = re.compile(r"\{\{(?:[^{]|\{(?!\{))*?\}\}|\{%(?:[^{]|\{(?!%))*?%\}")
_QUOTED = re.compile(r"""(==|!=|\bin\s*\[)?\s*(?:'([^']*)'|"([^"]*)")""")
_LETTER = re.compile(r"[^\W\d_]")
_NAME = re.compile(r"[^\W\d]\w*")
_PATH = re.compile(r"(?<![\w.])[^\W\d]\w*+(?:\.[^\W\d]\w*+)+")
_PRINTED = re.compile(r"\{\{-?\s*(\w+)[\w.]*\s*(?:\||-?\}\})")


@dataclass(slots=True, eq=False)
class Message:
    #: The way to it, such as `cards.wolf.name`. Lists are not counted, so they may be reordered.
    context: str
    text: str
    sort: Sort
    where: Location
    #: The places where it is written.
    places: list[Location] = field(default_factory=list)
    #: For a name that is made from an id: the keys under which to write its translation.
    implied_at: tuple[str, ...] = ()
    #: Names that a translation may use besides those that the text does.
    also_names: frozenset[str] = frozenset()
    #: Whether it reads well untranslated, and so is never called missing.
    is_optional: bool = False
    #: Whether a rule or a layout tests for this name, so that it must stay as it is.
    is_fixed: bool = False

    @property
    def key(self) -> Key:
        return self.context, self.text

    @property
    def is_template(self) -> bool:
        return self.sort in ("template", "phrase")


def has_words(text: str) -> bool:
    return _LETTER.search(CITATION.sub("", ICON.sub("", text))) is not None


def template_has_words(source: str) -> bool:
    """Whether it prints any words of its own."""
    code = " ".join(_CODE.findall(source))
    printed = (one or other for compared, one, other in _QUOTED.findall(code) if not compared)
    is_worded = "listed" in code or "plural" in code
    return is_worded or has_words(_CODE.sub("", source)) or any(map(has_words, printed))


def names_in(source: str) -> frozenset[str]:
    """The names that a template uses. TemplateError if it cannot be read."""
    return compile_template(source, set(_NAME.findall(source))).names if "{" in source else NO_NAMES


def marks_in(text: str, icons: Collection[str]) -> list[str]:
    """Its icons and citations, as typed."""
    used = (f"<{name}>" for name in ICON.findall(text) if name in icons)
    return list(dict.fromkeys([*used, *(cited[0] for cited in CITATION.finditer(text))]))


def placeholders_of(message: Message) -> list[str]:
    return [f"{{{{ {name} }}}}" for name in sorted(_source_names(message))]


def mismatch(message: Message, translation: str, icons: Collection[str]) -> str | None:
    """Why the translation cannot stand in for the message, if it cannot."""
    if message.is_fixed and translation != message.text:
        return FIXED_NAME
    had, has = marks_in(message.text, icons), marks_in(translation, icons)
    lost, added = sorted({*had} - {*has}), sorted({*has} - {*had})
    if message.is_template:
        if len(translation) > limits.EXPRESSION_CHARACTERS:
            return (
                f"This template is past the limit of {limits.EXPRESSION_CHARACTERS:,} characters."
            )
        try:
            names = names_in(translation)
        except TemplateError as error:
            return error.message
        known = _source_names(message)
        printed = known.intersection(_PRINTED.findall(message.text))
        strange = names - known - message.also_names
        strange |= {p for p in _paths(translation) - _paths(message.text) if p[:5] != "loop."}
        lost += (f"{{{{ {name} }}}}" for name in sorted(printed - names))
        added += (f"{{{{ {name} }}}}" for name in sorted(strange))
    faults = [f"leaves out {join_words(lost[:9])}"] if lost else []
    faults += [f"adds {join_words(added[:9])}"] if added else []
    return f"This translation {', and '.join(faults)}." if faults else None


def _source_names(message: Message) -> frozenset[str]:
    try:
        return names_in(message.text) if message.is_template else NO_NAMES
    except TemplateError:
        return NO_NAMES  # The pack's own check reports it.


def _paths(source: str) -> set[str]:
    """Such as `to.name`. One that is misspelt would print as nothing."""
    return set(_PATH.findall(_QUOTED.sub(" ", " ".join(_CODE.findall(source)))))
