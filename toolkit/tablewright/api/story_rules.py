"""Conditions, costs and steps, read as typed and put into the book's words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from tablewright.exchange.editing.edits import as_written
from tablewright.exchange.yaml_writing import inline
from tablewright.language.changes import read_cost
from tablewright.language.expressions import read_value
from tablewright.language.scope import ANYTHING, Context, Scope
from tablewright.language.steps import read_block, read_step
from tablewright.pack.model import Pack
from tablewright.pack.targets import Targets
from tablewright.press.book.voice import Voice
from tablewright.program.types import FLAG, Field, Type
from tablewright.source.findings import InputError, Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.yaml_reader import parse_yaml
from tablewright.text.markup import Run

Sort = Literal["condition", "cost", "effect"]


class Setting(NamedTuple):
    """Where a rule stands, which decides what it may name."""

    section: str | None = None
    this: Type = ANYTHING
    names: Mapping[str, Type] = {}


_ANYWHERE = Setting()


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
    scope = Scope.of(_context(pack, status), "this rule", setting.this).inner(**setting.names)
    scope.section = setting.section
    for step in before:
        if isinstance(step, str):
            read_step(step, where, scope)
        elif earlier := _entries(as_typed(step), where):
            read_step(_step_in(earlier), where, scope)
    report = scope.context.report = Report()
    value: Any = text.strip()
    if sort == "condition":
        parsed: Any = read_value(value, where, scope, FLAG)
    elif sort == "effect" and ":" not in value:
        parsed = tuple(read_step(value, where, scope))
    elif (node := _entries(value, where)) is None:
        return Reading(fault="This cannot be read. Write it as in `gain: {coins: 1}`.")
    elif sort == "cost":
        value, parsed = node["cost"], read_cost(node, scope)
    else:
        value = _step_in(node)
        parsed = tuple(read_step(value, where, scope))
    for finding in report.findings:
        if finding.severity == "error":
            return Reading(fault=f"{finding.message} {finding.hint or ''}".strip())
    wording = voice.wording
    word: Any = {"condition": wording.condition, "cost": wording.cost, "effect": wording.steps}
    return Reading(as_written(value), [*map(_unlinked, voice.runs(word[sort](parsed)))] or [text])


def rule_words(
    pack: Pack, sort: Sort, written: Any, setting: Setting, before: Sequence[Any] = ()
) -> Sequence[Run]:
    """As it is typed, if it has a fault."""
    text = as_typed(written)
    return read_rule(pack, sort, text, setting, before).words or [text]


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


def _context(pack: Pack, status: Field | None) -> Context:
    rules = pack.rules
    if status:
        rules = replace(rules, state={**rules.state, status.id: status})

    def find_paragraph(written: str, scope: Scope, where: Location) -> str | None:
        targets = Targets(pack.definitions["journal"], scope.context.report)
        return targets.find_paragraph(written, scope, where)

    context = Context(rules, Report(), find_paragraph, lambda *_: True, read_block)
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
