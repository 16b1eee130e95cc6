"""What a bare name, or a name after a dot, stands for."""

from collections.abc import Iterator

from tablewright.language.assignability import NONE, as_list, common_type
from tablewright.language.bundles import arguments_bundle
from tablewright.language.rules import Kind, Rules
from tablewright.language.scope import ANYTHING, PLAYER, SPACE, Scope
from tablewright.program.tiles import REGION_FIELDS
from tablewright.program.tree import (
    Constant,
    Function,
    Get,
    Index,
    Lambda,
    Named,
    Node,
    Operation,
    State,
    Term,
)
from tablewright.program.types import (
    FLAG,
    REGION,
    Choice,
    Field,
    Formula,
    ListOf,
    Record,
    Thing,
    Type,
    Zone,
    item_type,
)
from tablewright.source.findings import Location

_CONSTANTS = {
    **{word: Constant(FLAG, True) for word in ("true", "True", "TRUE", "yes", "Yes")},
    **{word: Constant(FLAG, False) for word in ("false", "False", "FALSE", "no", "No")},
    "none": NONE,
}


def meanings(name: str, scope: Scope, where: Location) -> Iterator[Node | Term]:
    """All that `name` could mean here, nearest first. An author's names precede built-in ones."""
    rules = scope.rules
    if name in scope.names:
        yield scope.names[name]
    declared = list(_declared(name, rules))
    yielding = []
    for subject in reversed(scope.implied):
        if found := field_of(subject, name, scope, where):
            if _gives_way(subject.type, name, scope, where):
                yielding.append(found)
                continue
            if isinstance(found, Get) and found.field.id.startswith("@"):
                # What a later pack declares must not change the meaning of a system's rules.
                yield from (one for one, at in declared if scope.context.is_known_at(at, where))
            yield found
    if name == "amounts" and scope.effect and not _is_taken(name, scope, where):
        yield arguments_bundle(scope.effect.takes)
        return
    yield from (one for one, _ in declared)
    for sort in ("deck", "card", "map"):
        if name in rules.named[sort]:
            yield Named(rules.named[sort][name], sort, name)
    yield from yielding
    if name in _CONSTANTS:
        yield _CONSTANTS[name]
    if name in ("players", "spaces", "scenario"):
        scenarios = Choice(tuple(rules.named["scenario"]))
        types: dict[str, Type] = {
            "players": ListOf(PLAYER),
            "spaces": ListOf(SPACE),
            "scenario": scenarios,
        }
        yield Function(types[name], name, ())
    if name in rules.words:
        yield Constant(Choice((name,)), name)


def _gives_way(owner: Type, name: str, scope: Scope, where: Location) -> bool:
    """Whether a pack has this name for its own, and the field is one that its system gained."""
    later = scope.context.later
    if name not in later.own or where.path in later.files or not isinstance(owner, Thing):
        return False
    holders = [kind for kind in scope.rules.family(owner) if name in kind.fields]
    return bool(holders) and all(_is_gained(kind, name, scope) for kind in holders)


def _is_gained(kind: Kind, name: str, scope: Scope) -> bool:
    later = scope.context.later
    return later.has_gained(kind, name) and kind.fields[name].where.path in later.files


def _is_taken(name: str, scope: Scope, where: Location) -> bool:
    sections = ("state", "terms", "zones", "decks", "cards", "encounters", "maps")
    return any(scope.context.defines(section, name, where) for section in sections)


def _declared(name: str, rules: Rules) -> Iterator[tuple[Node | Term, Location]]:
    if field := rules.state.get(name):
        yield State(field.type, field), field.where
    if term := rules.terms.get(name):
        yield term, term.source.where
    if (zone := rules.zones.get(name)) and zone.for_each is None:
        yield Named(Zone(zone.holds), "zone", name), zone.where


def holders_of(name: str, scope: Scope) -> list[str]:
    """The names at hand of things with a field of this name, which an author may have left off."""
    return [
        holder
        for holder, local in scope.names.items()
        if local.type != ANYTHING and fields_called(local.type, name, scope.rules)
    ]


def known_names(scope: Scope) -> Iterator[str]:
    rules = scope.rules
    yield from (name for name in scope.names if scope.section is None or rules.effects)
    for subject in scope.implied:
        yield from field_names(subject.type, rules)
    yield from rules.state
    yield from rules.terms
    yield from (zone.id for zone in rules.zones.values() if zone.for_each is None)
    yield from rules.words
    yield from rules.named["deck"]
    yield from rules.named["card"]
    yield from rules.named["map"]


def field_of(owner: Node, name: str, scope: Scope, where: Location) -> Node | None:
    """`owner.name`. A list's field is the list of its items' fields."""
    by_kind = _fields_meant(owner.type, name, scope, where)
    found = list(by_kind.values()) or fields_called(owner.type, name, scope.rules)
    if found:
        type_ = value_type(found[0].type)
        for other in found[1:]:
            type_ = common_type(type_, value_type(other.type)) or type_
        if len({field.id for field in by_kind.values()}) > 1:
            return Index(type_, owner, _id_by_kind(owner, by_kind))
        return Get(type_, owner, found[0])
    listed = as_list(owner)
    if listed is None or not isinstance(listed.type, ListOf):
        return None
    _, each = scope.about("it", listed.type.item)
    body = field_of(each, name, scope, where)
    return body and mapped(listed, Lambda(body.type, (each.name,), body))


def _fields_meant(owner: Type, name: str, scope: Scope, where: Location) -> dict[str, Field]:
    """By kind, where a pack has the name of a field that its system gained: each means its own."""
    later = scope.context.later
    if name not in later.own or not isinstance(owner, Thing):
        return {}
    family = scope.rules.family(owner)
    if where.path not in later.files:
        holders = (kind for kind in family if name in kind.fields)
        return {k.id: k.fields[name] for k in holders if not _is_gained(k, name, scope)}
    ids = later.field_ids.get(name, {})
    nearest = ((k, next((ids[id_] for id_ in k.lineage if id_ in ids), None)) for k in family)
    return {kind.id: kind.fields[id_] for kind, id_ in nearest if id_ in kind.fields}


def _id_by_kind(owner: Node, fields: dict[str, Field]) -> Node:
    ids = Choice(tuple(dict.fromkeys(field.id for field in fields.values())))
    key: Node = Constant(ids, ids.options[0])
    for kind, field in fields.items():
        if field.id != ids.options[0]:
            test = Operation(FLAG, "is", (owner, Named(ANYTHING, "kind", kind)))
            key = Operation(ids, "if", (test, Constant(ids, field.id), key))
    return key


def mapped(listed: Node, each: Lambda) -> Function:
    """The list of `each`'s values. Values that are themselves lists are joined."""
    body = as_list(each.body)
    if body is None:
        return Function(ListOf(each.type), "each", (listed, each))
    joined = Lambda(body.type, each.names, body)
    return Function(ListOf(item_type(body.type)), "each", (listed, joined))


def fields_called(owner: Type, name: str, rules: Rules) -> list[Field]:
    match owner:
        case Thing():
            family = rules.family(owner)
            found = [kind.fields[name] for kind in family if name in kind.fields]
            return found or [kind.built_in[name] for kind in family if name in kind.built_in]
        case Record(fields) if name in fields:
            return [fields[name]]
        case Zone() if name == "owner":
            where = rules.kinds["card"].source.where
            return [Field("@owner", ANYTHING, where, "owner")]
    if owner == REGION and name in REGION_FIELDS:
        terrain = rules.kinds["space"].built_in["terrain"]
        type_ = terrain.type if name == "terrain" else REGION_FIELDS[name]
        return [Field(f"@{name}", type_, terrain.where, name)]
    return []


def field_names(owner: Type, rules: Rules) -> list[str]:
    match owner:
        case Thing():
            family = rules.family(owner)
            return list(dict.fromkeys(n for k in family for n in (*k.fields, *k.built_in)))
        case Record(fields):
            return list(fields)
        case Zone(item) | ListOf(item):
            return field_names(item, rules)
    return list(REGION_FIELDS) if owner == REGION else []


def value_type(declared: Type) -> Type:
    return declared.result if isinstance(declared, Formula) else declared


def exact_match(word: str, hoped: Type | None, scope: Scope) -> Node | None:
    """A choice's word or a card's id, which may hold what no name can, as `two-handed` does."""
    wanted = hoped.item if isinstance(hoped, ListOf) else hoped
    if isinstance(wanted, Choice) and word in wanted.options:
        return Constant(Choice((word,)), word)
    if isinstance(wanted, Thing) and (card := find_card(word, scope)):
        return Named(scope.rules.named["card"][card], "card", card)
    return None


def find_card(written: str, scope: Scope) -> str | None:
    """A card by its id, or a place by its id alone if only one map has it."""
    named = scope.rules.named
    if written in named["card"]:
        return written
    places = [f"{map_id}.{written}" for map_id in named["map"]]
    found = [place for place in places if place in named["card"]]
    return found[0] if len(found) == 1 else None
