"""Reads a YAML value as a checked expression. A faulty one is reported, and fits anywhere."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from tablewright.language.assignability import FAULTY, NONE, converted
from tablewright.language.bundles import bundle_of, is_bundle
from tablewright.language.checker import Checker
from tablewright.language.names import exact_match, meanings
from tablewright.language.rewrites import Rewriter
from tablewright.language.scope import PLAYER, Scope
from tablewright.language.short_steps import InSentence
from tablewright.language.syntax import JOIN_HINT, ExpressionError, Syntax, parse
from tablewright.program.tree import (
    Constant,
    Expression,
    Local,
    Node,
    Picked,
    State,
    Term,
    TermUse,
    walk,
)
from tablewright.program.types import NUMBER, PARAGRAPH, TEXT, ListOf, Record, Thing, Type
from tablewright.source import limits
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import closest, join_words, suggest
from tablewright.text.templates import Template, TemplateError, compile_template

# Terms that each use the one before twice would otherwise double the work at every level.
_MOST_NODES_WRITTEN_OUT = 100_000

_QUOTES_HINT = (
    'In a sentence, text goes in "quotes". If it holds `: ` or ` #`, write the step with keys.'
)

Reading = Callable[[Checker, Syntax], Node]


def read_expression(node: YamlMap, key: str, scope: Scope, needed: Type | None) -> Expression:
    return read_value(node.get(key), node.value_at(key), scope, needed)


def read_optional(node: YamlMap, key: str, scope: Scope, needed: Type | None) -> Expression | None:
    return read_expression(node, key, scope, needed) if key in node else None


def read_list(node: YamlMap, key: str, scope: Scope) -> Expression:
    return read_with(node.get(key), node.value_at(key), scope, Checker.need_list)


def read_for_each(node: YamlMap, key: str, scope: Scope, item: Type) -> Expression | None:
    """A number that is worked out for each candidate, as `it`."""
    if key not in node:
        return None
    return read_with(node[key], node.value_at(key), scope, lambda c, s: c.each(s, item, NUMBER))


def read_value(value: Any, where: Location, scope: Scope, needed: Type | None) -> Expression:
    if needed is None:
        return read_with(value, where, scope, Checker.check)
    if isinstance(value, YamlMap) and is_bundle(needed):
        return _read_bundle(value, where, scope, needed)
    # Unquoted, `Death by water` could not be told from a step with a `by`.
    needs_quotes = needed == TEXT and isinstance(value, InSentence)
    is_plain = isinstance(value, str) and not needs_quotes
    if is_plain and (plain := _plain_value(value, where, scope, needed)):
        return Expression(str(value), where, plain)
    return read_with(
        value,
        where,
        scope,
        lambda checker, syntax: checker.need(syntax, needed),
        advise=lambda hint: (hint or _QUOTES_HINT) if needs_quotes else None,
    )


def _read_bundle(written: YamlMap, where: Location, scope: Scope, needed: Record) -> Expression:
    amounts = {}
    for name in written:
        if name in needed.fields:
            amounts[name] = read_expression(written, name, scope, NUMBER)
        else:
            hint = suggest(name, needed.fields) or f"It has {join_words(needed.fields)}."
            scope.error("schema", f"This bundle has no '{name}'.", written.key_at(name), hint)
    text = ", ".join(f"{name}: {amount.text}" for name, amount in amounts.items())
    node = bundle_of({name: amount.node for name, amount in amounts.items()}, needed.fields)
    return Expression(f"{{{text}}}", where, node)


def read_with(
    value: Any,
    where: Location,
    scope: Scope,
    reading: Reading,
    *,
    is_target: bool = False,
    advise: Callable[[str | None], str | None] = lambda _hint: None,
) -> Expression:
    """If it is faulty, `advise` is given any rewriting of it, and may give a better hint."""
    text = _as_text(value)
    if text is None:
        plainly = "Write a number, a name or a condition here, with no colon in it."
        hint: str | None = _as_copies(value, scope) or plainly
        scope.error("bad-expression", "An expression belongs here.", where, hint)
        return Expression("", where, FAULTY)

    def check(written: str) -> Node:
        return reading(Checker(written, where, scope, settle_term), parse(written, where))

    try:
        node = check(text)
    except ExpressionError as error:
        hint = Rewriter(text, where, scope, check).hint(error.at)
        own = _hint_in_sentence(error) if isinstance(value, InSentence) else error.hint
        error.hint = advise(hint) or hint or own
        _report(error, text, where, scope)
        return Expression(text, where, FAULTY)
    for part in walk(node):
        if isinstance(part, State) and is_target and part is node:
            scope.context.changed.add(part.field.id)
        elif isinstance(part, State):
            scope.context.tested.add(part.field.id)
        elif isinstance(part, Picked) and scope.picks is not None:
            scope.picks.append(part)
    return Expression(text, where, node)


def _hint_in_sentence(error: ExpressionError) -> str | None:
    if error.at.word == "by":
        return "Only a call or a question has a `by`. Say whose it is, as in `rival.gold`."
    if error.hint == JOIN_HINT:
        return "A sentence ends with its value. Start another step on a line of its own."
    return error.hint


def _as_text(value: Any) -> str | None:
    if isinstance(value, list):
        items = [_as_text(item) for item in value]
        return None if None in items else f"[{', '.join(map(str, items))}]"
    return str(value) if isinstance(value, str) else None


def _as_copies(value: Any, scope: Scope) -> str | None:
    """The hint for cards that are counted as a deck's are, where a list is wanted."""
    if not (
        isinstance(value, YamlMap) and value and value.keys() <= scope.rules.named["card"].keys()
    ):
        return None
    if not all(count in tuple("123456789") for count in value.values()):
        return None
    copies = (id_ for id_, count in value.items() for _ in range(int(count)))
    return f"List each copy: `[{', '.join(copies)}]`."


def _plain_value(text: str, where: Location, scope: Scope, needed: Type) -> Node | None:
    """Text, a paragraph, a word or a card's id, written as it is and not as an expression."""
    if needed == NUMBER:
        return None
    head = text.partition(".")[0].partition("(")[0]
    meaning = next(meanings(head, scope, where), None)
    if needed == PARAGRAPH:
        if text == "none":
            return NONE
        if head in scope.names or isinstance(meaning, Term) or _is_state(meaning, text):
            return None
        return Constant(PARAGRAPH, scope.context.find_paragraph(text, scope, where) or "")
    if needed == TEXT:
        names_text = isinstance(meaning, Local | State) and (head != text or meaning.type == TEXT)
        return None if names_text and " " not in text else Constant(TEXT, text)
    exact = exact_match(text, needed, scope) if meaning is None else None
    return exact and converted(exact, needed, scope.rules)


def _is_state(meaning: Node | Term | None, text: str) -> bool:
    """Whether the text starts with state that could give a paragraph."""
    if not isinstance(meaning, State):
        return False
    return meaning.type == PARAGRAPH or ("." in text and isinstance(meaning.type, Thing))


def _report(error: ExpressionError, text: str, where: Location, scope: Scope) -> None:
    if where.width == len(text):
        width = max(error.at.end - error.at.start, 1)
        where = where._replace(column=where.column + error.at.start, width=width)
    scope.error("bad-expression", error.message, where, error.hint)
    # It may have meant any state that it mentions, which must not be called unused as well.
    meant = closest(text[error.at.start : error.at.end], scope.rules.state)
    for name in scope.rules.state:
        if name in text or name == meant:
            scope.context.tested.add(name)
            scope.context.changed.add(name)


def read_template(node: YamlMap, key: str, scope: Scope, names: Iterable[str]) -> Template | None:
    source = node.get(key)
    if source is None:
        return None
    if not isinstance(source, str):
        hint = 'Text that starts with {{ needs "double quotes".'
        scope.error("schema", f"'{key}' must be text.", node.value_at(key), hint)
        return None
    try:
        return compile_template(source, set(names))
    except TemplateError as error:
        scope.error("bad-expression", error.message, node.value_at(key), error.hint)
        return None


def settle_term(term: Term, user: Scope) -> None:
    """Check a term's own expression, if that has not been done."""
    if term.value is not None:
        return
    context, source = user.context, term.source
    if len(context.open_terms) >= limits.INHERITANCE_DEPTH:
        message = f"Terms use each other past the limit of {limits.INHERITANCE_DEPTH} deep."
        raise limits.LimitError(message, source.where, "Write some of them out.")
    plain = {name: taken.type for name, taken in term.takes.items() if not taken.about}
    abouts = {name: (taken.about, taken.type) for name, taken in term.takes.items() if taken.about}
    scope = replace(Scope.of(context, term.id).inner(**plain), abouts=abouts)
    context.open_terms.append(term)
    if term.picks:
        value = read_list(source, "pick", scope)
        item = value.type.item if isinstance(value.type, ListOf) else value.type
        bare = Scope.of(context, term.id)
        term.by = read_optional(source, "by", bare, PLAYER)
        term.prefer = read_for_each(source, "prefer", bare, item)
        term.ask = read_template(source, "ask", bare, bare.shown_names())
        term.text = read_template(source, "text", bare, ["it", *bare.shown_names()])
    else:
        value = read_expression(source, "is", scope, None)
    context.open_terms.pop()
    term.value = value
    term.says = read_template(source, "says", scope, [*term.takes, "where", "negated"])
    term.weight = sum(n.term.weight + 1 if isinstance(n, TermUse) else 1 for n in walk(value.node))
    if term.weight > _MOST_NODES_WRITTEN_OUT:
        message = f"Written out, this term is past the limit of {_MOST_NODES_WRITTEN_OUT:,} parts."
        raise limits.LimitError(message, source.where, "Use fewer terms within terms.")
