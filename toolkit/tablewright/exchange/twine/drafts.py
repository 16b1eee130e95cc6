"""A paragraph in the making, and how it is written once its passage has been laid out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, product
from math import prod
from typing import TYPE_CHECKING, Any

from tablewright.exchange.twine import prose
from tablewright.exchange.twine.code import StoryCode, literal, variable
from tablewright.exchange.twine.logic import is_constant, joined, opposite
from tablewright.exchange.twine.pieces import Assignment

if TYPE_CHECKING:
    from tablewright.exchange.twine.journal import Journal

_MOST_WORDINGS = 24

Node = dict[str, Any]
#: Each changed variable's value, in terms of those on entry. None if it cannot be put so.
Values = dict[str, StoryCode | None]


@dataclass(slots=True, eq=False)
class Test:
    code: StoryCode
    on_entry: StoryCode
    clock: int
    then: list[Any] = field(default_factory=list)
    otherwise: list[Any] = field(default_factory=list)
    #: The flag that remembers it, if one must.
    flag: str | None = None


Guard = tuple[tuple[Test, bool], ...]


@dataclass(slots=True)
class ParagraphDraft:
    id: str
    text: list[tuple[Guard, str]] = field(default_factory=list)
    steps: list[Any] = field(default_factory=list)
    jumps: list[tuple[Guard, str]] = field(default_factory=list)
    values: Values = field(default_factory=dict)
    #: Whether it has read another paragraph, which any more text must come after.
    has_read: bool = False
    way: Node = field(default_factory=dict)


def written_steps(journal: "Journal", steps: list[Any]) -> Iterator[Node]:
    for step in steps:
        if isinstance(step, Assignment):
            yield from journal.steps_for(step)
        elif isinstance(step, Test):
            yield from _conditional(journal, step)
        else:
            yield step


def _conditional(journal: "Journal", test: Test) -> Iterator[Node]:
    then, otherwise = (
        list(written_steps(journal, test.then)),
        list(written_steps(journal, test.otherwise)),
    )
    if test.flag:
        flag = journal.variables.known[test.flag].id
        then.insert(0, {"set": {flag: "true"}})
        otherwise.insert(0, {"set": {flag: "false"}})
    if then:
        step = {"if": journal.speller.text(test.code), "then": then}
        yield step | ({"else": otherwise} if otherwise else {})
    elif otherwise:
        yield {"if": journal.speller.text(opposite(test.code)), "then": otherwise}


def written(journal: "Journal", draft: ParagraphDraft) -> Node:
    parts, steps = _text(journal, draft), list(written_steps(journal, draft.steps))
    text = parts[0] if len(parts) == 1 and isinstance(parts[0], str) else parts
    return {key: value for key, value in (("text", text), ("do", steps)) if value} | draft.way


def _text(journal: "Journal", draft: ParagraphDraft) -> list[Any]:
    runs: list[tuple[StoryCode, list[str]]] = []
    for guard, text in draft.text:
        codes = (test.on_entry if holds else opposite(test.on_entry) for test, holds in guard)
        code = joined("and", codes)
        if runs and (runs[-1][0] == code or not text.strip()):
            runs[-1][1].append(text)
        elif not is_constant(code, False):
            runs.append((code, [text]))
    parts: list[Any] = []
    other: StoryCode | None = None
    for code, paragraphs in (each for run in runs for each in _wordings(journal, *run)):
        if is_constant(code, True):
            parts += paragraphs
        elif code == other:
            parts[-1]["else"] = "\n\n".join(paragraphs)
        else:
            parts.append({"if": journal.speller.text(code), "text": "\n\n".join(paragraphs)})
        other = None if code == other else opposite(code)
    return parts


def _wordings(
    journal: "Journal", code: StoryCode, texts: list[str]
) -> Iterator[tuple[StoryCode, list[str]]]:
    """Prose that shows a string is written out for each, as an id would not spell it the same."""

    def strings_in(paragraph: str) -> list[str]:
        ids = dict.fromkeys(re.findall(r"\{\{ (\w+) \}\}", paragraph))
        return [journal.strings[id_] for id_ in ids if id_ in journal.strings]

    for names, run in groupby(prose.paragraphs_of("".join(texts), journal.format), strings_in):
        paragraphs, choices = list(run), [journal.variables.known[name] for name in names]
        if not names or prod(len(made.words) for made in choices) > _MOST_WORDINGS:
            yield code, paragraphs
            continue
        for values in product(*(made.words for made in choices)):
            text, tests = "\n\n".join(paragraphs), [code]
            journal.allowance.spend(1 + len(text) // 100)
            for name, made, value in zip(names, choices, values, strict=True):
                text = text.replace(f"{{{{ {made.id} }}}}", prose.label_of(value, journal.format))
                tests.append(StoryCode("==", None, (variable(name), literal(value))))
            if text.strip():
                yield joined("and", tests), [text]
