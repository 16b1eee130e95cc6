"""Whether a value of one type can stand where another is needed."""

from tablewright.language.bundles import amounts_in, bundle_of, is_bundle, is_written_out
from tablewright.language.rules import Rules
from tablewright.program.tree import Constant, Node, Operation
from tablewright.program.types import (
    FLAG,
    NOTHING,
    PARAGRAPH,
    POINT,
    REGION,
    TEXT,
    UNKNOWN,
    Choice,
    ListOf,
    Parts,
    RangeTable,
    Record,
    Steps,
    Thing,
    Type,
    Zone,
)

FAULTY = Constant(UNKNOWN, 0)
NONE = Constant(NOTHING, "")


def may_be_none(type_: Type) -> bool:
    kinds = Thing | Zone | Choice | Steps | Record
    return isinstance(type_, kinds) or type_ in (PARAGRAPH, POINT, REGION, TEXT, NOTHING)


def is_assignable(given: Type, needed: Type, rules: Rules) -> bool:
    """Things fit if they could be the same thing, so a card may be passed as a champion."""
    match given, needed:
        case _ if UNKNOWN in (given, needed):
            return True
        case _ if given == NOTHING:
            return may_be_none(needed)
        case Thing(), Thing():
            return not set(rules.family(given)).isdisjoint(rules.family(needed))
        case Choice(), Choice():
            return not set(given.options).isdisjoint(needed.options)
        case (ListOf(item), ListOf(other)) | (RangeTable(item), RangeTable(other)):
            return item == NOTHING or is_assignable(item, other, rules)
        case (Record(), Record()):
            has, needs = given.fields.keys(), needed.fields.keys()
            are_bundles = is_bundle(given) and is_bundle(needed)
            return has == needs or (are_bundles and bool(has) and has < needs)
        case (Zone(), Zone()) | (Steps(), Steps()) | (Parts(), Parts()):
            return True
    return given == needed


def converted(node: Node, needed: Type, rules: Rules) -> Node | None:
    """The node as the needed type, or None if it cannot be one."""
    given = node.type
    if isinstance(needed, ListOf) and not isinstance(given, ListOf) and given != UNKNOWN:
        listed = as_list(node) or Operation(ListOf(given), "only", (node,))
        return listed if is_assignable(listed.type, needed, rules) else None
    if is_assignable(given, needed, rules) or (needed == TEXT and isinstance(given, Choice)):
        return node
    if is_written_out(node) and is_bundle(needed):
        fitted = bundle_of(amounts_in(node), needed.fields)
        return fitted if fitted.operands else None
    if needed == FLAG and may_be_none(given) and given != TEXT and not isinstance(given, Choice):
        return Operation(FLAG, "given", (node,))
    return None


def as_list(node: Node) -> Node | None:
    if isinstance(node.type, Zone):
        return Operation(ListOf(node.type.holds), "contents", (node,))
    return node if isinstance(node.type, ListOf) or node.type == UNKNOWN else None


def common_type(first: Type, second: Type) -> Type | None:
    """A type that holds both, if there is one."""
    match first, second:
        case _ if UNKNOWN in (first, second):
            return UNKNOWN
        case Thing(), Thing():
            return Thing(first.kinds | second.kinds)
        case Zone(), Zone():
            return Zone(Thing(first.holds.kinds | second.holds.kinds))
        case Choice(), Choice():
            return Choice(tuple(dict.fromkeys(first.options + second.options)))
        case ListOf(), ListOf():
            if NOTHING in (first.item, second.item):
                return second if first.item == NOTHING else first
            item = common_type(first.item, second.item)
            return item and ListOf(item)
        case _ if NOTHING in (first, second):
            other = second if first == NOTHING else first
            return other if may_be_none(other) else None
        case Steps(), Steps():
            return first
    return first if first == second else None
