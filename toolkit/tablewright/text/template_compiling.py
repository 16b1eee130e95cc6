"""Turns an author's template into a function of its names, or says what is wrong with it."""

import warnings
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

import jinja2
from jinja2 import meta, nodes
from jinja2.parser import Parser

from tablewright.source import limits
from tablewright.source.spelling import suggest
from tablewright.text.template_guard import Guard
from tablewright.text.template_sandbox import plain, renew_budget, the_sandbox
from tablewright.text.template_values import TemplateError, check_length, show

Compiled = tuple[frozenset[str], Callable[[Mapping[str, object]], object]]
_MOST_NAMES_LISTED = 30


@contextmanager
def _reading(source: str) -> Iterator[None]:
    if len(source) > limits.EXPRESSION_CHARACTERS:
        raise TemplateError(
            f"This template is past the limit of {limits.EXPRESSION_CHARACTERS:,} characters."
        )
    try:
        yield
    except jinja2.TemplateSyntaxError as error:
        cause = (error.message or "").split(". ")[0].rstrip(".")
        raise TemplateError(
            f"This template cannot be read: {cause[:1].lower()}{cause[1:]}.",
            "Close each {{ with }}, each {% if %} with {% endif %}, "
            "and each {% for %} with {% endfor %}.",
        ) from None
    except (RecursionError, SyntaxError, MemoryError, ValueError):
        raise TemplateError("This template is too deeply nested, or too large.") from None


def _compile(tree: nodes.Template, names: Collection[str], result: str | None) -> Compiled:
    tree = Guard().visit(tree)
    tree.set_environment(the_sandbox())
    written = list(tree.find_all(nodes.Name))
    stored = {name.name for name in written if name.ctx != "load"}
    used = frozenset(name.name for name in written if name.ctx == "load")
    # Jinja2 follows scopes by compiling a second time, which most templates can do without.
    if stored - {result} or not used <= set(names):
        used = frozenset(meta.find_undeclared_variables(tree))
    for name in sorted(used - stored):
        if name not in names:
            some = ", ".join(sorted(names)[:_MOST_NAMES_LISTED])
            more = "..." if len(names) > _MOST_NAMES_LISTED else "."
            hint = suggest(name, names) or (f"The names here are {some}{more}" if names else None)
            raise TemplateError(f"There is nothing called '{name}' here.", hint)
    # Python would warn of odd code, such as a slice of a number, in lines the author never wrote.
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        template = the_sandbox().from_string(tree)

    def run(values: Mapping[str, object]) -> object:
        renew_budget()
        context = template.new_context({name: values.get(name) for name in used}, shared=True)
        pieces, length = [], 0
        try:
            for piece in template.root_render_func(context):
                pieces.append(piece)
                check_length(length := length + len(piece))
        except (TypeError, ValueError, AttributeError, ArithmeticError, jinja2.TemplateError):
            given = ", ".join(f"{n} is '{show(values.get(n))[:40]}'" for n in sorted(used))
            raise TemplateError(
                f"This template cannot be worked out{' when ' if given else ''}{given}.",
                "Compare numbers only with numbers, and give each filter what it expects.",
            ) from None
        return plain(context.vars[result]) if result else "".join(pieces)

    return frozenset(name for name in used if name in names), run


def compile_text(source: str, names: Collection[str]) -> Compiled:
    return _compiled_text(source, frozenset(names))


@lru_cache(maxsize=512)
def _compiled_text(source: str, names: frozenset[str]) -> Compiled:
    """Kept, since this is a third of reading a system, which each reload of a pack does again."""
    with _reading(source):
        return _compile(the_sandbox().parse(source), names, None)


def compile_expression(source: str, names: Collection[str]) -> Compiled:
    return _compiled_expression(source, frozenset(names))


@lru_cache(maxsize=512)
def _compiled_expression(source: str, names: frozenset[str]) -> Compiled:
    with _reading(source):
        parser = Parser(the_sandbox(), source, state="variable")
        expression = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateError(
                f"'{parser.stream.current.value}' is out of place in this expression.",
                "Write one expression, such as `cost > 2`. Compare with ==, not =.",
            )
        keep = nodes.Assign(nodes.Name("_result", "store"), expression, lineno=1)
        return _compile(nodes.Template([keep], lineno=1), names, "_result")
