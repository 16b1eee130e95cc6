"""What an author does to the nested parts of a form, planned as edits."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from tablewright.api.edit_recipes import new_field
from tablewright.api.editing import ABSENT, Edit, KeyPath, loaded_value
from tablewright.api.form_options import FIELD_TYPES, card_kinds
from tablewright.api.forms import FIELD_CHANGES, Control, form_for
from tablewright.api.plans import GONE, Answers, Plan, id_for, path_in
from tablewright.api.rule_builder import RuleBuilder
from tablewright.exchange.editing.definitions import owner_of
from tablewright.language.ranges import parse_range
from tablewright.pack.model import Pack
from tablewright.pack.schema.library import section_names
from tablewright.program.types import FLAG, Choice, ListOf
from tablewright.source.findings import UsageError
from tablewright.source.spelling import suggest


class Forms(NamedTuple):
    pack: Pack
    #: What the pack's own files say at a path, which may be too faulty to have been loaded.
    written: Callable[[KeyPath], Any]

    def control_at(self, path: KeyPath, or_steps: bool = False) -> Control:
        """With `or_steps`, the path may go on into a list of steps."""
        owner = owner_of(path) if path[0] == "maps" else path[:2]
        if path[0] in section_names():
            written = self.written(owner)
            is_there = written is not ABSENT or loaded_value(self.pack, owner) is not ABSENT
            for control in _within(form_for(self.pack, owner, written) if is_there else ()):
                is_open = or_steps and control.widget == "steps"
                if control.path == (path[: len(control.path)] if is_open else path):
                    return control
        raise UsageError(*GONE)


def rule_builder(forms: Forms, answers: Answers) -> RuleBuilder:
    """`rule` is the whole path, as JSON."""
    path = _path(answers.get("rule", ""))
    control = forms.control_at(path, or_steps=True)
    pack, setting = forms.pack, control.setting
    if control.widget == "steps":
        return RuleBuilder.in_steps(pack, answers, control.path, path, setting, control.value)
    if control.widget not in ("condition", "cost"):
        raise UsageError(*GONE)
    return RuleBuilder(pack, answers, path, control.widget, setting, control.value)


def _path(text: str) -> KeyPath:
    if not (path := path_in(text))[2:]:
        raise UsageError(*GONE)
    return path


def _within(controls: Iterable[Control]) -> Iterator[Control]:
    for control in controls:
        yield control
        yield from _within(control.parts)


def _row_key(table: Control, typed: str) -> str:
    key = typed.strip()
    if table.has_ranges:
        key = key.replace(" ", "").replace("\N{EN DASH}", "-")
        if parse_range(key) is None:
            raise UsageError(f"'{typed}' is not a span of numbers.", "Type one as 3, 0-2 or 5+.")
    if not key or key in (table.value or ()):
        raise UsageError("A row needs a name that no other has.", "Nothing was changed.")
    return key


def _offered(table: Control, typed: str, noun: str) -> str:
    """A row may be given by its name."""
    ids = {name.casefold(): id_ for id_, name in table.options.items()}
    key = typed if typed in table.options else ids.get(typed.casefold())
    if key is None:
        hint = suggest(typed, table.options) or "Pick one from the list."
        raise UsageError(f"There is no {noun} called '{typed}'.", hint)
    return _row_key(table, key)


def _first_change(pack: Pack, key: str) -> Any:
    match next(kind.fields[key].type for kind in pack.rules.kinds.values() if key in kind.fields):
        case ListOf():
            return []
        case Choice(options):
            return options[0]
        case type_:
            return "true" if type_ == FLAG else "1"


def _add_row(forms: Forms, answers: Answers) -> Plan:
    table = forms.control_at(_path(answers.get("at", "")))
    if table.widget != "table" or not table.new_entry:
        raise UsageError(*GONE)
    key = _row_key(table, answers.get("name", ""))
    value = table.new_entry.least
    if table.path[-1] == "nudge" and not table.has_ranges:
        key = _offered(table, key, "frame")
    elif table.path[-1] in FIELD_CHANGES and not table.has_ranges:
        key = _offered(table, key, "field")
        value = _first_change(forms.pack, key)
    elif table.path[0] == "decks":
        value = "1"
    return Plan("Add a row", [Edit("set", (*table.path, key), value)])


def _rename_row(forms: Forms, answers: Answers) -> Plan:
    path, typed = _path(answers.get("at", "")), answers.get("name", "")
    if typed.strip() == path[-1]:
        return Plan("", [])
    key = _row_key(forms.control_at(path[:-1]), typed)
    return Plan("Change the row", [Edit("rename", path, to=key)])


def _add_field(forms: Forms, answers: Answers) -> Plan:
    kind, type_ = card_kinds(forms.pack).get(answers.get("kind", "")), answers.get("type", "")
    if kind is None or type_ not in FIELD_TYPES:
        raise UsageError(*GONE)
    return Plan(
        "Add a field", [new_field(forms.pack, kind, id_for(answers.get("name", "")), type_)]
    )


GESTURES = {
    "rule": lambda forms, answers: rule_builder(forms, answers).plan(),
    "add-row": _add_row,
    "rename-row": _rename_row,
    "field": _add_field,
}
