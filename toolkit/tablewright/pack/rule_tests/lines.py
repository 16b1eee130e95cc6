"""Reads the lines of a test's script."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from tablewright.language import step_readers
from tablewright.language.assignability import FAULTY, as_list, converted
from tablewright.language.changes import entries_of
from tablewright.language.checker import Checker
from tablewright.language.expressions import read_optional, read_value, read_with
from tablewright.language.names import find_card
from tablewright.language.scope import CARD, PLAYER, Scope, is_name
from tablewright.language.step_tree import Let
from tablewright.language.syntax import ExpressionError, Syntax, parse
from tablewright.pack.rule_tests.model import ScriptLine
from tablewright.pack.rule_tests.option_names import OptionNames
from tablewright.program.tree import Constant, Expression, Named, Node
from tablewright.program.types import FLAG, NUMBER, ListOf, Type, describe
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.spelling import join_words, suggest

# Each verb, with the keys that may stand beside it.
_VERBS = {
    "take": ("with", "until", "by"),
    "can_take": ("with", "by"),
    "cannot_take": ("with", "by"),
    **dict.fromkeys(("pick", "share", "can_pick", "cannot_pick", "offered", "seen"), ("by",)),
    "hidden": ("from",),
    **dict.fromkeys(("expect", "asked", "ending", "winners", "at"), ()),
    **dict.fromkeys(("logged", "not_logged", "let", "do"), ()),
}
_MAY_BE_EMPTY = ("pick", "share", "offered", "winners")


class LineReader:
    def __init__(self, scope: Scope, option_names: Callable[[], OptionNames]) -> None:
        self._scope, self._option_names = scope, option_names

    def read(self, node: YamlMap) -> Iterator[ScriptLine]:
        verb = self._verb(node)
        if verb is None:
            return
        seat_key = next((key for key in ("by", "from", "asked") if key in node), None)
        seat = self._seat(node[seat_key], node.value_at(seat_key)) if seat_key else None
        line = ScriptLine(verb, node.value_at(verb), seat=seat)
        yield from (replace(line, **parts) for parts in self._parts(verb, node))

    def _verb(self, node: YamlMap) -> str | None:
        scope = self._scope
        verb = next((key for key in node if key in _VERBS), None)
        if verb is None or (node[verb] in ([], {}) and verb not in _MAY_BE_EMPTY):
            # A line whose only key was misspelt has been reported already.
            if not scope.context.report.findings:
                hint = "Start it with a key such as `take`, `pick` or `expect`, and a value."
                scope.error("schema", "This line does nothing.", node.where, hint)
            return None
        for key in (key for key in node if key not in (verb, *_VERBS[verb])):
            hint = "It is a line of its own: put `- ` before it."
            if key not in _VERBS:
                hint = f"It takes {join_words(_VERBS[verb]) or 'nothing else'}."
            scope.error("schema", f"'{key}' does not go with '{verb}'.", node.key_at(key), hint)
        if verb in ("seen", "hidden") and (key := _VERBS[verb][0]) not in node:
            hint = f"Add `{key}: 1`, for the player in seat 1."
            scope.error("schema", f"'{verb}' needs '{key}'.", node.key_at(verb), hint)
        return verb

    def _parts(self, verb: str, node: YamlMap) -> Iterator[dict[str, Any]]:
        scope, written = self._scope, _items(node, verb)
        match verb:
            case "take" | "can_take" | "cannot_take":
                things = tuple(self._thing(*item) for item in _items(node, "with"))
                until = read_optional(node, "until", scope, FLAG)
                for word, where in written:
                    self._check_option(word, where, is_refusal=verb == "cannot_take")
                    yield {"where": where, "word": word, "values": things, "condition": until}
            case "pick" | "can_pick" | "cannot_pick" | "offered":
                things = tuple(self._thing(*item) for item in written)
                lists = (node[verb], *(thing.type for thing in things))
                is_list = any(isinstance(one, list | ListOf) for one in lists)
                yield {"values": things, "is_list": is_list}
            case "share":
                yield self._shares(entries_of(node, verb, scope, "{wolf: 2}"))
            case "expect":
                for text, where in written:
                    condition = read_value(text, where, scope, FLAG)
                    yield {"where": where, "condition": condition, "values": self._sides(condition)}
            case "winners":
                yield {"values": tuple(self._seat(*item, several=True) for item in written)}
            case "seen" | "hidden":
                yield {"values": tuple(read_value(*item, scope, ListOf(CARD)) for item in written)}
            case "at":
                found = scope.context.find_paragraph(node[verb], scope, node.value_at(verb))
                yield {"word": found or node[verb]}
            case "let":
                steps = step_readers.let(node, scope)
                yield {"names": {step.name: step.value for step in steps if isinstance(step, Let)}}
            case "do":
                yield {"steps": scope.context.read_block(node, verb, scope)}
            case _:
                yield {"word": node[verb]}

    def _shares(self, entries: YamlMap) -> dict[str, Any]:
        amounts = (
            read_value(v, entries.value_at(k), self._scope, NUMBER) for k, v in entries.items()
        )
        things = (self._thing(key, entries.key_at(key)) for key in entries)
        return {"values": tuple(things), "amounts": tuple(amounts)}

    def _check_option(self, word: str, where: Location, *, is_refusal: bool) -> None:
        names = self._option_names()
        if names.could_name(word, must_be_written=is_refusal):
            return
        if word in self._scope.names or find_card(word, self._scope):
            hint = f"To choose a thing, write `{'cannot_' * is_refusal}pick: {word}`."
        elif longer := [f"'{id_}'" for id_ in names.ids if word in id_.split("_")]:
            hint = f"Did you mean {join_words(longer[:4], 'or')}?"
        else:
            hint = suggest(word, [*names.ids, *names.labels.values()]) or "Give the option an `id`."
        message = f"No action or option is called '{word}'."
        self._scope.error("unknown-reference", message, where, hint)

    def _thing(self, text: str, where: Location) -> Expression:
        scope = self._scope
        # An id such as `two-handed` is no name that an expression could hold.
        if not (is_name(text) or text.isdigit()) and (card := find_card(text, scope)):
            return Expression(text, where, Named(scope.rules.named["card"][card], "card", card))
        return _with_contents(read_value(text, where, scope, None))

    def _seat(self, text: str, where: Location, *, several: bool = False) -> Expression:
        def reading(checker: Checker, syntax: Syntax) -> Node:
            node = checker.check(syntax)
            fitting: tuple[Type, ...] = (NUMBER, PLAYER)
            for type_ in map(ListOf, fitting) if several else fitting:
                if seat := converted(node, type_, checker.rules):
                    return seat
            message = f"{checker.quote(syntax)} is {describe(node.type)}, not a seat or a player."
            raise ExpressionError(message, syntax, "Write a seat's number, such as 1.")

        return read_with(text, where, self._scope, reading)

    def _sides(self, condition: Expression) -> tuple[Expression, ...]:
        """The values that a condition compares, to show when it fails."""
        if condition.node is FAULTY:
            return ()
        # A side need make no sense alone, as a kind's name does not, so its faults are dropped.
        quiet = replace(self._scope, context=replace(self._scope.context, report=Report()))
        sides = {}
        for part, is_counted in _compared(parse(condition.text, condition.where), False):
            text = condition.text[part.start : part.end]
            side = read_value(text, condition.where, quiet, None)
            is_card = isinstance(side.node, Named) and side.node.sort != "zone"
            if not (isinstance(side.node, Constant) or is_card):
                sides[text] = _with_contents(side) if is_counted else side
        return tuple(sides.values())


def _compared(syntax: Syntax, is_counted: bool) -> Iterator[tuple[Syntax, bool]]:
    """Each value in a condition, and whether it is what a zone holds that matters there."""
    if syntax.form in ("and", "or", "not", "chain"):
        for part in syntax.parts if syntax.form in ("not", "chain") else syntax.parts[::2]:
            yield from _compared(part, False)
    elif syntax.form == "compare":
        yield from _compared(syntax.parts[0], False)
        yield from _compared(syntax.parts[1], "in" in syntax.word.split())
    else:
        yield syntax, is_counted
        if syntax.form == "call" and syntax.word in ("count", "any", "all"):
            yield syntax.parts[0], True


def _with_contents(expression: Expression) -> Expression:
    return replace(expression, node=as_list(expression.node) or expression.node)


def _items(node: YamlMap, key: str) -> list[tuple[Any, Location]]:
    """What is written under a key, whether one value or a list."""
    if isinstance(written := node.get(key), YamlList):
        return _rejoined(written.located())
    return [] if written is None else [(written, node.value_at(key))]


def _rejoined(entries: list[tuple[Any, Location]]) -> list[tuple[Any, Location]]:
    """YAML splits `[max(a, b)]` at its comma, so an entry runs on until its brackets close."""
    whole, start = [], 0
    while start < len(entries):
        end = _closing_entry(entries, start) + 1
        (first, where), *rest = entries[start:end]
        whole.append((", ".join([first, *(text for text, _ in rest)]) if rest else first, where))
        start = end
    return whole


def _closing_entry(entries: list[tuple[Any, Location]], start: int) -> int:
    """The one on the same line that closes this one's round brackets, or else this one."""
    depth = 0
    for index in range(start, len(entries)):
        text, where = entries[index]
        if not isinstance(text, str) or where.line != entries[start][1].line:
            break
        depth += text.count("(") - text.count(")")
        if depth <= 0:
            return index
    return start
