"""The table of phrases: the built-in ones, and a pack's own in their place."""

import re
from collections.abc import Mapping
from functools import cache

from tablewright.source.findings import Location, Report
from tablewright.text.glossary import Glossary
from tablewright.text.templates import Template, TemplateError, compile_template

_MOST_REMEMBERED = 20_000
# The values that hold a noun, and so give a phrase its `gender`.
_NOUNS = ("noun", "nouns", "name")
_WORD = re.compile(r"[a-z_]+")


@cache
def _compiled(source: str) -> Template:
    return compile_template(source, set(_WORD.findall(source)))


def names_of(source: str) -> frozenset[str]:
    """The names that a pack's own wording of this built-in phrase may use."""
    names = _compiled(source).names
    return names if names.isdisjoint(_NOUNS) else names | {"gender"}


class Phrases:
    """A faulty template never stops the wording: it is reported, and plainer words stand in."""

    def __init__(self, built_in: Mapping[str, str], glossary: Glossary, report: Report) -> None:
        self.built_in, self.glossary, self.report = built_in, glossary, report
        self.own: dict[str, tuple[Template, Location]] = {}
        self._said: dict[tuple[object, ...], str] = {}

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_said": {}}

    def __call__(self, id_: str, /, **values: str | int) -> str:
        key = (id_, *values.items())
        if (said := self._said.get(key)) is None:
            if len(self._said) >= _MOST_REMEMBERED:
                self._said.clear()
            said = self._in_own_words(id_, values)
            if said is None:
                said = _compiled(self.built_in[id_]).render(values).strip()
            self._said[key] = said
        return said

    def _in_own_words(self, id_: str, values: Mapping[str, str | int]) -> str | None:
        noun = next((str(values[name]) for name in _NOUNS if name in values), "")
        number = {"singular": 1, "plural": 2}.get(id_)
        if number and (form := self.glossary.counted(noun, number)):
            return form
        if id_ not in self.own:
            return None
        return self.render(*self.own[id_], {**values, "gender": self.glossary.gender_of(noun)}, id_)

    def word(self, id_: str) -> str:
        """What an id is called."""
        return self.glossary.word(id_)

    def words(self, id_: str) -> list[str]:
        return self(id_).split()

    def render(
        self, template: Template, where: Location, values: Mapping[str, object], subject: str
    ) -> str | None:
        try:
            return template.render(values).strip()
        except TemplateError as error:
            self.refuse(error, where, subject)
            return None

    def refuse(self, error: TemplateError, where: Location, *subjects: str) -> None:
        self.report.error("bad-expression", error.message, where, *subjects, hint=error.hint)
