"""Conditions, costs and steps, read as typed and put into the book's words."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from tablewright.api.step_headings import PHRASE, heading_of
from tablewright.exchange.editing.edits import as_written
from tablewright.exchange.yaml_writing import inline
from tablewright.language.changes import read_cost
from tablewright.language.expressions import read_value
from tablewright.language.scope import ANYTHING, Context, Scope
from tablewright.language.sentences import sentence_keys
from tablewright.language.step_tree import Block
from tablewright.language.steps import read_block, read_step
from tablewright.pack.model import Pack
from tablewright.pack.targets import Targets
from tablewright.press.book.voice import Voice
from tablewright.program.types import FLAG, Field, Type
from tablewright.source.findings import InputError, Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.yaml_reader import parse_yaml
from tablewright.text.markup import Run

Sort = Literal["condition", "cost", "effect", "loop"]


class Setting(NamedTuple):
    """Where a rule stands, which decides what it may name."""

    section: str | None = None
    this: Type = ANYTHING
    names: Mapping[str, Type] = {}


_ANYWHERE = Setting()
# It stands in for the steps under a heading, to learn what they may name.
_HERE = ["__here__"]


class Reading(NamedTuple):
    #: What goes in the file.
    value: Any = None
    words: Sequence[Run] = ()
    #: Why it cannot be used.
    fault: str = ""


def as_typed(written: Any) -> str:
    """On one line, as `read_rule` takes it."""
    value = as_written(written)
    return inline(value)[1:-1] if isinstance(value, Mapping) else str(value or "")


def read_rule(
    pack: Pack,
    sort: Sort,
    text: str,
    setting: Setting = _ANYWHERE,
    before: Sequence[Any] = (),
    status: Field | None = None,
) -> Reading:
    """`before` are the steps that come before it, and `status` is one that is about to be made."""
    where, voice = pack.manifests[0].where, _voice(pack)
    scope = _scope_after(pack, _context(pack, status), setting, before)
    report = scope.context.report = Report()
    value: Any = text.strip()
    if sort == "condition":
        parsed: Any = read_value(value, where, scope, FLAG)
    elif sort == "effect" and ":" not in value:
        parsed = tuple(read_step(value, where, scope))
    elif (node := _entries(_with_body(value) if sort == "loop" else value, where)) is None:
        example = "for each card in you.hand" if sort == "loop" else "gain: {coins: 1}"
        return Reading(fault=f"This cannot be read. Write it as in `{example}`.")
    elif sort == "cost":
        value, parsed = node["cost"], read_cost(node, scope)
    else:
        value = _step_in(node)
        if sort == "loop" and not ((heading := heading_of(value)) and heading.verb == "loop"):
            return Reading(fault="Write it as in `for each card in you.hand`, or `repeat 3`.")
        parsed = tuple(read_step(value, where, scope))
    for finding in report.findings:
        if finding.severity == "error":
            return Reading(fault=f"{finding.message} {finding.hint or ''}".strip())
    if sort == "loop":
        words = re.sub(r"^repeat (.*)", r"repeat \1 times", text.strip())
        words = "repeat once" if words == "repeat 1 times" else words
        return Reading(as_written(value), [words[0].upper() + words[1:]])
    wording = voice.wording
    word: Any = {"condition": wording.condition, "cost": wording.cost, "effect": wording.steps}
    return Reading(as_written(value), [*map(_unlinked, voice.runs(word[sort](parsed)))] or [text])


def rule_words(
    pack: Pack, sort: Sort, written: Any, setting: Setting, before: Sequence[Any] = ()
) -> Sequence[Run]:
    """As it is typed, if it has a fault."""
    text = as_typed(written)
    return read_rule(pack, sort, text, setting, before).words or [text]


def with_keys(pack: Pack, text: str, setting: Setting) -> str:
    """A step that is a sentence, such as `gold gains 2`, as the vocabulary has it."""
    scope = _scope_after(pack, _context(pack, None), setting, ())
    keys = text and ":" not in text and sentence_keys(text, pack.manifests[0].where, scope)
    if not (keys and any(keys.values())):
        return text
    # After a colon, text has no quotes and is no expression, so it may not mean the same.
    before, after = (read_rule(pack, "effect", one, setting) for one in (text, as_typed(keys)))
    return as_typed(keys) if before.words == after.words else text


def setting_within(pack: Pack, setting: Setting, before: Sequence[Any], step: Any) -> Setting:
    """That of the steps which `step` holds: with the names that it and those before it give."""
    met: list[Scope] = []

    def noting(node: YamlMap, key: str, scope: Scope) -> Block:
        met.extend([scope] if node.get(key) == _HERE else ())
        return () if node.get(key) == _HERE else read_block(node, key, scope)

    heading = heading_of(step)
    marked = [{**step, heading.body: _HERE}] if heading else []
    met.insert(0, _scope_after(pack, _context(pack, None, noting), setting, [*before, *marked]))
    names = {name: local.type for name, local in met[-1].names.items()}
    return setting._replace(names={n: t for n, t in names.items() if n not in ("you", "this")})


def _scope_after(pack: Pack, context: Context, setting: Setting, steps: Sequence[Any]) -> Scope:
    where = pack.manifests[0].where
    scope = Scope.of(context, "this rule", setting.this).inner(**setting.names)
    scope.section = setting.section
    for step in steps:
        if isinstance(step, str):
            read_step(step, where, scope)
        elif earlier := _entries(as_typed(step), where):
            read_step(_step_in(earlier), where, scope)
    return scope


def _with_body(heading: str) -> str:
    """A loop's heading as a whole step, with no steps under it."""
    if PHRASE.fullmatch(heading) and ": " not in heading:
        return f"{inline(heading.removesuffix(':'), True)}: []"
    phrase, blank, rest = heading.partition(": , ")
    return f"{phrase}: [], {rest}" if blank else f"{heading}, do: []"


def _unlinked(run: Run) -> Run:
    """A rule's words are shown as a link themselves."""
    if isinstance(run, str) or "runs" not in run:
        return run
    if run["mark"] == "link":
        return f"{run['runs'][0]} ({run['to']})"
    return {**run, "runs": [*map(_unlinked, run["runs"])]}


def _entries(text: str, where: Location) -> YamlMap | None:
    """The typed keys and values, under `cost`."""
    report = Report()
    try:
        documents = parse_yaml(f"cost: {{{text}}}", where.path, report)
    except InputError:
        return None
    is_sound = not report.findings and len(documents) == 1 and [*documents[0]] == ["cost"]
    return documents[0] if is_sound else None


def _step_in(entries: YamlMap) -> Any:
    step = entries["cost"]
    return next(iter(step)) if [*step.values()] == [None] else step


def _context(
    pack: Pack, status: Field | None, reader: Callable[[YamlMap, str, Scope], Block] = read_block
) -> Context:
    rules = pack.rules
    if status:
        rules = replace(rules, state={**rules.state, status.id: status})

    def find_paragraph(written: str, scope: Scope, where: Location) -> str | None:
        targets = Targets(pack.definitions["journal"], scope.context.report)
        return targets.find_paragraph(written, scope, where)

    context = Context(rules, Report(), find_paragraph, lambda *_: True, reader)
    context.folder, context.folders, context.origins = pack.folder, pack.folders, _origins(pack)
    for node in pack.definitions["maps"].values():
        context.areas |= dict.fromkeys([*(node.get("areas") or ()), *(node.get("starts") or ())])
    return context


@lru_cache(maxsize=1)
def _origins(pack: Pack) -> dict[tuple[str, str], Location]:
    sections = pack.definitions.items()
    return {(name, id_): node.where for name, nodes in sections for id_, node in nodes.items()}


@lru_cache(maxsize=1)
def _voice(pack: Pack) -> Voice:
    return Voice(pack)
