"""Reads the declarations of fields, state and arguments into types."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tablewright.language.assignability import may_be_none
from tablewright.language.expressions import read_optional, read_value
from tablewright.language.scope import ANYTHING, NAME_HINT, Context, Scope, is_name
from tablewright.program.tree import Constant, Expression, constant_number
from tablewright.program.types import (
    DECIMAL,
    FLAG,
    NUMBER,
    PARAGRAPH,
    POINT,
    REGION,
    TEXT,
    UNKNOWN,
    Choice,
    Field,
    Formula,
    ListOf,
    Parts,
    RangeTable,
    Record,
    Steps,
    Thing,
    Type,
    Zone,
    describe,
)
from tablewright.source import limits
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import closest, label_of, suggest

_PLAIN_TYPES: dict[str, Type] = {
    "number": NUMBER,
    "flag": FLAG,
    "text": TEXT,
    "paragraph": PARAGRAPH,
    "point": POINT,
    "zone": Zone(ANYTHING),
    "condition": Formula(FLAG),
    "formula": Formula(NUMBER),
}
# Looked up last of all, so that a pack's own kind or type of the same name wins.
_LATER_TYPES: dict[str, Type] = {"decimal": DECIMAL, "region": REGION}
# The key that each of these types cannot do without.
_BUILT_FROM = {"choice": "of", "list": "of", "table": "of", "parts": "parts", "record": "fields"}
TYPE_NAMES = (*_PLAIN_TYPES, *_BUILT_FROM, "steps")


def as_declaration(node: YamlMap, key: str) -> YamlMap:
    """`cost: number` is short for `cost: {type: number}`."""
    if isinstance(node[key], YamlMap):
        declaration: YamlMap = node[key]
    else:
        declaration = YamlMap(node.key_at(key))
        declaration.take("type", node, key)
    return declaration


@dataclass(slots=True)
class FieldReader:
    context: Context
    #: The built-in fields whose words come from the pack, such as `space.terrain`.
    choices: Mapping[str, Choice]
    _borrowing: list[str] = field(default_factory=list)

    def read_all(self, node: YamlMap, key: str, subject: str) -> dict[str, Field]:
        entries = node.get(key) or YamlMap(node.where)
        return {name: self.read(name, as_declaration(entries, name), subject) for name in entries}

    def read(self, name: str, node: YamlMap, subject: str) -> Field:
        if not is_name(name):
            message = f"'{name}' cannot be used in expressions."
            self.context.report.error("schema", message, node.where, subject, hint=NAME_HINT)
        type_ = self._type(node, subject)
        about = (
            self.things(node["about"], node.value_at("about"), subject) if "about" in node else None
        )
        return Field(
            name,
            type_,
            node.where,
            node.get("name") or label_of(name),
            optional=node.get("optional", False),
            printed=not ("start" in node or node.get("kept")) and self._can_be_written(type_),
            about=about if isinstance(about, Thing) else None,
            logged=bool(node.get("logged")),
            named=bool(node.get("name")),
            source=node,
        )

    def things(self, written: str | list[str], where: Location, subject: str) -> Type:
        names = [written] if isinstance(written, str) else written
        if not names:
            hint = "Name a type, such as `number`. For a list, write `{type: list, of: text}`."
            return self._fault("An empty list is not a type.", where, subject, hint)
        unknown = [name for name in names if name not in self.context.rules.kinds]
        kinds = self.context.rules.kinds
        if len(names) > 1 and unknown == names and not any(closest(n, kinds) for n in names):
            hint = f"For one of some words, write `{{type: choice, of: [{', '.join(names)}]}}`."
            message = "A list here names kinds of card, and none of these is a kind."
            self.context.report.error("unknown-reference", message, where, *names, hint=hint)
            return UNKNOWN
        for name in unknown:
            self.context.report.unknown("kind", name, self.context.rules.kinds, where, subject)
        return UNKNOWN if unknown else Thing(frozenset(names))

    def _can_be_written(self, type_: Type) -> bool:
        if isinstance(type_, ListOf):
            return self._can_be_written(type_.item)
        if isinstance(type_, Thing):
            return type_.kinds.isdisjoint(("player", "space"))
        return not isinstance(type_, Zone | Parts) and type_ not in (POINT, REGION)

    def _type(self, node: YamlMap, subject: str) -> Type:
        name, where = node["type"], node.value_at("type")
        if isinstance(name, list) or (name in self.context.rules.kinds and name not in TYPE_NAMES):
            return self.things(name, where, subject)
        if name in _PLAIN_TYPES:
            return _PLAIN_TYPES[name]
        if name in _BUILT_FROM and not node.get(_BUILT_FROM[name]):
            examples = {"choice": "[low, high]", "parts": "3", "record": "{name: text}"}
            hint = f"Add it, as in `{_BUILT_FROM[name]}: {examples.get(name, 'text')}`."
            return self._fault(f"This {name} needs '{_BUILT_FROM[name]}'.", where, subject, hint)
        if name in TYPE_NAMES:
            return self._compound(name, node, subject)
        return self._borrowed(name, where, subject)

    def _compound(self, name: str, node: YamlMap, subject: str) -> Type:
        if name == "parts":
            return Parts(node["parts"])
        if name == "steps":
            return Steps(self.read_all(node, "takes", subject))
        if name == "record":
            return Record(self.read_all(node, "fields", subject))
        if isinstance(node["of"], list):
            item: Type = self._choice(node["of"])
        elif name == "choice":
            hint = "List them, as in `of: [low, high]`."
            return self._fault(
                "A choice needs a list of words.", node.value_at("of"), subject, hint
            )
        else:
            item = self._type(as_declaration(node, "of"), subject)
        return {"choice": item, "list": ListOf(item), "table": RangeTable(item)}[name]

    def _choice(self, words: list[str]) -> Choice:
        choice = Choice(tuple(dict.fromkeys(words)))
        for word in words:
            self.context.rules.words.setdefault(word, choice)
        return choice

    def _borrowed(self, name: str, where: Location, subject: str) -> Type:
        kind, _, field_name = name.partition(".")
        kinds = self.context.rules.kinds
        fields = kinds[kind].source["fields"] if kind in kinds else {}
        if isinstance(fields, YamlMap) and field_name in fields:
            if name in self._borrowing or len(self._borrowing) >= limits.INHERITANCE_DEPTH:
                hint = "Write the type out in one place."
                return self._fault("This type is only ever borrowed.", where, subject, hint)
            self._borrowing.append(name)
            type_ = self._type(as_declaration(fields, field_name), subject)
            self._borrowing.pop()
            return type_
        if name in self.choices or name in self.context.report.unread_names:
            return self.choices.get(name, UNKNOWN)
        if name in _LATER_TYPES:
            return _LATER_TYPES[name]
        types = [*TYPE_NAMES, "bundle", *_LATER_TYPES, *self.context.rules.types, *kinds]
        known = [f"{kind}.{known}" for known in fields] or types
        hint = suggest(name, known) or "Use number, text, flag, choice, list, or a kind's name."
        return self._fault(f"There is no type or kind called '{name}'.", where, subject, hint)

    def _fault(self, message: str, where: Location, subject: str, hint: str) -> Type:
        self.context.report.error("schema", message, where, subject, hint=hint)
        return UNKNOWN


def _blank_start(declared: Field, type_: Type, scope: Scope) -> Expression | None:
    if type_ == NUMBER:
        text = str(max(constant_number(declared.minimum) or 0, 0))
    elif isinstance(type_, ListOf):
        text = "[]"
    elif type_ in (FLAG, TEXT):
        text = "false" if type_ == FLAG else ""
    elif may_be_none(type_) or type_ == UNKNOWN:
        text = "none"
    else:
        hint = "Leave out `kept`, and write it on each card."
        scope.error("schema", f"Play cannot keep {describe(type_)}.", declared.where, hint)
        return None
    return read_value(text, declared.where, scope, type_)


def read_bounds(declared: Field, scope: Scope) -> None:
    """Check a field's `min`, `max` and `start`, once everything they may name is declared."""
    node = declared.source
    assert isinstance(node, YamlMap)
    if declared.type not in (NUMBER, UNKNOWN):
        for key in ("min", "max"):
            if key in node:
                scope.error(
                    "schema", f"Only a number has a '{key}'.", node.key_at(key), "Remove it."
                )
    declared.minimum = read_optional(node, "min", scope, NUMBER)
    declared.maximum = read_optional(node, "max", scope, NUMBER)
    start_type = ListOf(NUMBER) if isinstance(declared.type, Parts) else declared.type
    declared.start = read_optional(node, "start", scope, start_type)
    if declared.start is None and node.get("kept"):
        declared.start = _blank_start(declared, start_type, scope)
    if declared.type != NUMBER:
        return
    if declared.minimum is None and not declared.printed:
        declared.minimum = Expression("0", declared.where, Constant(NUMBER, 0))
    low, high, start = map(constant_number, (declared.minimum, declared.maximum, declared.start))
    for lesser, greater, key, message in (
        (low, high, "max", f"'max' is {high}, below the 'min' of {low}."),
        (low, start, "start", f"'start' is {start}, below the 'min' of {low}."),
        (start, high, "start", f"'start' is {start}, above the 'max' of {high}."),
    ):
        if lesser is not None and greater is not None and lesser > greater:
            scope.error("schema", message, node.value_at(key), "Change one of the two.")
