"""The table of phrases: the built-in ones, and a pack's own in their place."""

import re
from collections.abc import Mapping
from functools import cache

from tablewright.language.glossary import Glossary
from tablewright.language.templates import Template, TemplateError, compile_template
from tablewright.source.files import data_folder
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import suggest
from tablewright.source.yaml_reader import read_yaml

_MOST_REMEMBERED = 20_000
# The values that hold a noun, and so give a phrase its `gender`.
_NOUNS = ("noun", "nouns", "name")
_WORD = re.compile(r"[a-z_]+")


@cache
def built_in_phrases() -> YamlMap:
    (table,) = read_yaml(data_folder("templates") / "phrases.yaml", Report())
    return table


@cache
def _built_in(id_: str) -> Template:
    source = built_in_phrases()[id_]
    return compile_template(source, set(_WORD.findall(source)))


def names_for(id_: str) -> frozenset[str]:
    """The names that a pack's own wording of this phrase may use."""
    names = _built_in(id_).names
    return names if names.isdisjoint(_NOUNS) else names | {"gender"}


class Phrases:
    """A faulty template never stops the wording: it is reported, and plainer words stand in."""

    def __init__(
        self, own: Mapping[str, YamlMap], report: Report, glossary: Glossary | None = None
    ) -> None:
        self.report, self.glossary = report, glossary or Glossary()
        self._own: dict[str, tuple[Template, Location]] = {}
        self._said: dict[tuple[object, ...], str] = {}
        for id_, node in own.items():
            if id_ not in built_in_phrases():
                hint = suggest(id_, built_in_phrases()) or "Use an id from the built-in phrases."
                message = f"There is no phrase called '{id_}'."
                report.error("unknown-reference", message, node.where, id_, hint=hint)
            elif template := self.read(node, names_for(id_), id_):
                self._own[id_] = template, node.value_at("says")

    def __call__(self, id_: str, /, **values: str | int) -> str:
        key = (id_, *values.items())
        if (said := self._said.get(key)) is None:
            if len(self._said) >= _MOST_REMEMBERED:
                self._said.clear()
            said = self._in_own_words(id_, values)
            said = self._said[key] = _built_in(id_).render(values).strip() if said is None else said
        return said

    def _in_own_words(self, id_: str, values: Mapping[str, str | int]) -> str | None:
        noun = next((str(values[name]) for name in _NOUNS if name in values), "")
        number = {"singular": 1, "plural": 2}.get(id_)
        if number and (form := self.glossary.counted(noun, number)):
            return form
        if id_ not in self._own:
            return None
        return self.render(
            *self._own[id_], {**values, "gender": self.glossary.gender_of(noun)}, id_
        )

    def word(self, id_: str) -> str:
        """What an id is called."""
        return self.glossary.word(id_)

    def words(self, id_: str) -> list[str]:
        return self(id_).split()

    def read(self, node: YamlMap, names: frozenset[str], subject: str) -> Template | None:
        """An author's `says`, which may use these names."""
        try:
            return compile_template(node["says"], names)
        except TemplateError as error:
            self.refuse(error, node.value_at("says"), subject)
            return None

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
