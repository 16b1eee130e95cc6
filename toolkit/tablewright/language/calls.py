"""Checks calls: of the pack's own terms, and of the built-in functions."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language.assignability import FAULTY, as_list, is_assignable
from tablewright.language.fix_hints import effect_meant
from tablewright.language.names import mapped
from tablewright.language.scope import CARD, SPACE
from tablewright.language.signatures import (
    ITEM,
    LIST,
    MAPPED,
    SIGNATURES,
    SPECIAL_USAGE,
    SPOT,
    YIELDING,
    Each,
    EachLeg,
    Generic,
    Parameter,
    Signature,
)
from tablewright.language.spots import as_spot, is_spot
from tablewright.language.syntax import ExpressionError, Syntax
from tablewright.program.tree import (
    Apply,
    Constant,
    Function,
    Get,
    Lambda,
    Local,
    Named,
    Node,
    Operation,
    Picked,
    Term,
    TermUse,
)
from tablewright.program.types import (
    FLAG,
    NUMBER,
    TEXT,
    UNKNOWN,
    Choice,
    ListOf,
    Parts,
    Type,
    describe,
    item_type,
    thing,
)
from tablewright.source.spelling import counted, suggest

if TYPE_CHECKING:
    from tablewright.language.checker import Checker


def check_call(checker: "Checker", call: Syntax) -> Node:
    name, scope = call.word, checker.scope
    if name in scope.abouts and len(call.parts) == 1:
        subject, result = scope.abouts[name]
        return Apply(result, name, checker.need(call.parts[0], subject))
    term = scope.rules.terms.get(name)
    if name in YIELDING and not scope.context.defines("terms", name, checker.where):
        term = None
    if term and (term.takes or name not in SIGNATURES):
        return use_term(checker, term, call)
    if name in SPECIAL_USAGE:
        return _special(checker, call)
    if name in SIGNATURES:
        return _built_in(checker, call)
    if name in scope.context.report.unread_names:
        return FAULTY
    known = [*scope.rules.terms, *SIGNATURES, *SPECIAL_USAGE]
    hint = effect_meant(name, scope) or suggest(name, known)
    at = call._replace(end=call.start + len(name))
    raise ExpressionError(
        f"There is no function called '{name}'.", at, hint or "Define it under `terms`."
    )


def use_term(checker: "Checker", term: Term, syntax: Syntax) -> Node:
    if term in checker.scope.context.open_terms:
        message = f"'{term.id}' is defined by way of itself."
        raise ExpressionError(message, syntax, "Write what repeats as an effect, with a loop.")
    checker.settle_term(term, checker.scope)
    if term.value is None or term.value.type == UNKNOWN:
        return FAULTY
    if len(syntax.parts) != len(term.takes):
        message = f"'{term.id}' takes {counted(len(term.takes), 'value')}."
        usage = f"{term.id}({', '.join(term.takes)})" if term.takes else term.id
        raise ExpressionError(message, syntax, f"Write {usage}.")
    arguments = tuple(
        checker.each(part, taken.about, taken.type)
        if taken.about
        else checker.need(part, taken.type)
        for part, taken in zip(syntax.parts, term.takes.values(), strict=True)
    )
    use = TermUse(term.value.type, term, arguments)
    if not term.picks:
        return use
    if checker.scope.picks is None:
        message = f"'{term.id}' asks a player to choose, and nobody can choose here."
        raise ExpressionError(message, syntax, "Use it as the argument of a step.")
    return Picked(item_type(use.type), checker.scope.made_name(), term, use)


def _wrong_call(call: Syntax, usages: list[str]) -> ExpressionError:
    message = f"'{call.word}' cannot be called with these values."
    return ExpressionError(message, call, f"Write {' or '.join(usages)}.")


def _built_in(checker: "Checker", call: Syntax) -> Node:
    name, parts = call.word, call.parts
    signature = next((s for s in SIGNATURES[name] if len(s.takes) == len(parts)), None)
    item_name = "it"
    if signature and isinstance(signature.takes[-1], Each) and parts[0].form in ("as", "where"):
        item_name = parts[0].word
        parts = (parts[0].parts[0] if parts[0].form == "as" else parts[0], *parts[1:])
    hoped = TEXT if signature and signature.takes[0] == TEXT else None
    first = checker.check(parts[0], hoped) if parts else FAULTY
    if name in ("max", "min") and len(parts) > 1 and as_list(first) is None:
        numbers = [checker.convert(first, NUMBER, parts[0])]
        numbers += [checker.need(part, NUMBER) for part in parts[1:]]
        return Function(NUMBER, name, (Operation(ListOf(NUMBER), "list", tuple(numbers)),))
    if signature is None:
        raise _wrong_call(call, [signature.usage for signature in SIGNATURES[name]])
    rules = checker.rules
    if (
        name == "distance"
        and is_spot(first.type, rules)
        and not is_assignable(first.type, SPACE, rules)
    ):
        signature = SIGNATURES[name][-1]
    if name == "neighbours" and rules.may_be_tile(first.type):
        signature = signature if is_assignable(first.type, SPACE, rules) else SIGNATURES[name][-1]
    if name == "portal_exits" and first.type != UNKNOWN and is_assignable(first.type, CARD, rules):
        return Function(ListOf(first.type), name, (first,))
    if name == "count" and isinstance(first.type, Parts):
        return Function(NUMBER, name, (first,))
    return _by_signature(checker, call._replace(parts=parts), signature, first, item_name)


def _by_signature(
    checker: "Checker", call: Syntax, signature: Signature, first: Node, item_name: str
) -> Node:
    leading = signature.takes[0]
    if leading is SPOT:
        first = as_spot(checker, first, call.parts[0])
    elif isinstance(leading, Generic | Each | EachLeg):
        first = checker.listed(first, call.parts[0])
        if SPOT in signature.takes:
            as_spot(checker, first, call.parts[0], item_type(first.type))
    else:
        first = checker.convert(first, leading, call.parts[0])
    item = item_type(first.type) if leading is LIST else first.type
    others = [
        _argument(checker, part, parameter, item, item_name)
        for part, parameter in zip(call.parts[1:], signature.takes[1:], strict=True)
    ]
    if signature.area_at is not None:
        named = (first, *others)[signature.area_at]
        _check_area(checker, named, call.parts[signature.area_at])
    if signature.gives is MAPPED and isinstance(others[0], Lambda):
        return mapped(first, others[0])
    gives = signature.gives
    if isinstance(gives, Generic):
        gives = item if gives is ITEM else ListOf(item)
    return Function(gives, signature.runs_as or call.word, (first, *others))


def _check_area(checker: "Checker", named: Node, syntax: Syntax) -> None:
    context = checker.scope.context
    # A system names areas that only the maps of its packs have.
    is_own = context.folder and checker.where.path.is_relative_to(context.folder)
    if not (is_own and isinstance(named, Constant) and context.rules.named["map"]):
        return
    if named.value not in context.areas and named.value not in context.report.unread_names:
        hint = suggest(named.value, context.areas) or "Add it under a map's `areas`."
        raise ExpressionError(f"No map has an area called '{named.value}'.", syntax, hint)


def _argument(
    checker: "Checker", part: Syntax, parameter: Parameter, item: Type, item_name: str
) -> Node:
    match parameter:
        case Each(result):
            return checker.each(part, item, result, item_name)
        case EachLeg(result):
            scope, here = checker.scope.about("here", SPACE)
            scope, there = scope.about("there", SPACE)
            return Lambda(result, (here.name, there.name), checker.within(scope).need(part, result))
        case Generic.SPOT:
            return as_spot(checker, checker.check(part), part)
        case Generic():
            return checker.need(part, item)
    return checker.need(part, parameter)


def _special(checker: "Checker", call: Syntax) -> Node:
    name, parts, rules = call.word, call.parts, checker.rules
    if not 1 <= len(parts) <= (2 if name == "times" else 1):
        raise _wrong_call(call, [SPECIAL_USAGE[name]])
    if name == "unmodified":
        read = checker.check(parts[0])
        if not isinstance(read, Get):
            raise _wrong_call(call, [SPECIAL_USAGE[name]])
        return Function(read.type, name, (read,))
    if name == "ask":
        return _question(checker, call)
    named = parts[0].word
    is_kind = checker.scope.context.defines("kinds", named, checker.where)
    if name == "every" and named in rules.types and not is_kind:
        return _every_word(rules.types[named], parts[0])
    what, known = ("kind", rules.kinds) if name == "every" else ("effect", rules.effects)
    if named not in known:
        message = f"There is no {what} called {checker.quote(parts[0])}."
        types = rules.types if name == "every" else {}
        raise ExpressionError(message, parts[0], suggest(named, [*known, *types]))
    if name == "every":
        return Named(ListOf(thing(named)), "kind", named)
    if name == "during":
        return Function(FLAG, name, (Constant(TEXT, named),))
    return Function(NUMBER, name, (Constant(TEXT, named), *_event_test(checker, call)))


def _every_word(type_: Type, name: Syntax) -> Node:
    if type_ == UNKNOWN:
        return FAULTY
    if not isinstance(type_, Choice):
        message = f"'{name.word}' is {describe(type_)}, which has no words to go through."
        raise ExpressionError(message, name, "Name a kind, or a type that is a choice.")
    words = tuple(Constant(Choice((word,)), word) for word in type_.options)
    return Operation(ListOf(type_), "list", words)


def _question(checker: "Checker", call: Syntax) -> Node:
    words = " ".join(call.parts[0].word[1:-1].split())
    if call.parts[0].form != "text" or not words:
        raise _wrong_call(call, [SPECIAL_USAGE["ask"]])
    if checker.scope.section is None:
        hint = "Elsewhere, put a question with the step `choose` or `may`."
        raise ExpressionError("Only a journal's paragraph can use 'ask'.", call, hint)
    return Function(FLAG, "ask", (Constant(TEXT, words),))


def _event_test(checker: "Checker", call: Syntax) -> list[Lambda]:
    """The condition of `times`, which sees a past call's `actor` and then its arguments."""
    if len(call.parts) == 1:
        return []
    scope, effect = checker.scope, checker.rules.effects[call.parts[0].word]
    types = {"actor": scope.names["you"].type} | {n: f.type for n, f in effect.takes.items()}
    names = {name: Local(type_, scope.made_name()) for name, type_ in types.items()}
    inner = checker.within(replace(scope, names=scope.names | names, picks=None))
    made = tuple(local.name for local in names.values())
    return [Lambda(FLAG, made, inner.need(call.parts[1], FLAG))]
