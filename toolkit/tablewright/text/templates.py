"""Templates: the Jinja2 that makes a card's text, checked at load and bounded when it runs."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache

from tablewright.text.template_values import NameWithFields, TemplateError, check_length, show

__all__ = ["Template", "TemplateError", "compile_template", "compile_value"]

_BARE_NAME = re.compile(r"\{\{ *([^\W\d]\w*(?:\.[^\W\d]\w*)*) *\}\}")

Values = Mapping[str, object]


@dataclass(frozen=True, slots=True, eq=False)
class Template:
    source: str
    #: The names that it uses.
    names: frozenset[str]
    #: Works it out. Only `compile_value` gives anything other than text.
    evaluate: Callable[[Values], object]

    def render(self, values: Values) -> str:
        return show(self.evaluate(values))

    def __reduce__(self) -> tuple[object, ...]:
        return _stored_template, (self.source, self.names)


def _stored_template(source: str, names: frozenset[str]) -> Template:
    """A game has hundreds, so each is compiled on first use."""
    compiled = cache(lambda: compile_template(source, names))
    return Template(source, names, lambda values: compiled().evaluate(values))


def compile_template(source: str, names: Collection[str]) -> Template:
    """Text with `{{ values }}` and `{% tags %}` in it, which may use these names."""
    pieces = _BARE_NAME.split(source)
    words, paths = pieces[0::2], [piece.split(".") for piece in pieces[1::2]]
    used = frozenset(path[0] for path in paths)
    # Most templates only fill in names, which is done sooner than Jinja2 can be imported.
    if not any("{" in word for word in words) and all(name in names for name in used):
        return Template(source, used, lambda values: _fill_in(words, paths, values))
    from tablewright.text.template_compiling import compile_text

    return Template(source, *compile_text(source, names))


def compile_value(source: str, names: Collection[str]) -> Template:
    """One expression, with or without braces, that keeps its type: `cost > 2`, `{{ tags }}`."""
    source = source.strip()
    if source.startswith("{{") and source.endswith("}}") and source.count("{{") == 1:
        source = source[2:-2].strip()
    path = source.split(".")
    if path[0] in names and all(step.isidentifier() for step in path):
        return Template(source, frozenset(path[:1]), lambda values: _look_up(path, values))
    from tablewright.text.template_compiling import compile_expression

    return Template(source, *compile_expression(source, names))


def _look_up(path: list[str], value: object) -> object:
    for name in path:
        if isinstance(value, NameWithFields):
            value = value.field(name)
        else:
            value = value.get(name) if isinstance(value, Mapping) else None
    return value


def _fill_in(words: list[str], paths: list[list[str]], values: Values) -> str:
    if not paths:
        return words[0]
    from_values = [show(_look_up(path, values)) for path in paths]
    check_length(sum(map(len, from_values)))
    return "".join(word + value for word, value in zip(words, [*from_values, ""], strict=True))
