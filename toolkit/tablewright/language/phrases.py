"""Reads phrases: the built-in ones, and a pack's own in their place."""

from collections.abc import Mapping
from functools import cache

from tablewright.source.files import data_folder
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import suggest
from tablewright.source.yaml_reader import read_yaml
from tablewright.text.glossary import Glossary
from tablewright.text.phrases import Phrases, names_of
from tablewright.text.templates import Template, TemplateError, compile_template


@cache
def built_in_phrases() -> YamlMap:
    (table,) = read_yaml(data_folder("templates") / "phrases.yaml", Report())
    return table


def names_for(id_: str) -> frozenset[str]:
    return names_of(built_in_phrases()[id_])


def read_phrases(
    own: Mapping[str, YamlMap], report: Report, glossary: Glossary | None = None
) -> Phrases:
    phrases = Phrases(dict(built_in_phrases()), glossary or Glossary(), report)
    for id_, node in own.items():
        if id_ not in phrases.built_in:
            hint = suggest(id_, phrases.built_in) or "Use an id from the built-in phrases."
            message = f"There is no phrase called '{id_}'."
            report.error("unknown-reference", message, node.where, id_, hint=hint)
        elif template := read_says(phrases, node, names_for(id_), id_):
            phrases.own[id_] = template, node.value_at("says")
    return phrases


def read_says(
    phrases: Phrases, node: YamlMap, names: frozenset[str], subject: str
) -> Template | None:
    """An author's `says`, which may use these names."""
    try:
        return compile_template(node["says"], names)
    except TemplateError as error:
        phrases.refuse(error, node.value_at("says"), subject)
        return None
