"""Turns an expression's syntax into a typed tree, or says what is wrong with it."""

from collections.abc import Callable
from dataclasses import replace

from tablewright.language import calls
from tablewright.language.assignability import (
    FAULTY,
    as_list,
    common_type,
    converted,
    is_assignable,
)
from tablewright.language.fix_hints import effect_meant, ground_meant, how_to_mend
from tablewright.language.names import (
    exact_match,
    field_names,
    field_of,
    fields_called,
    known_names,
    meanings,
)
from tablewright.language.scope import ANYTHING, SPACE, Scope
from tablewright.language.syntax import ExpressionError, Syntax
from tablewright.program.tree import (
    Arithmetic,
    Constant,
    Function,
    Index,
    Lambda,
    Named,
    Node,
    Operation,
    Picked,
    Term,
)
from tablewright.program.types import (
    DECIMAL,
    FLAG,
    NOTHING,
    NUMBER,
    TEXT,
    UNKNOWN,
    Choice,
    ListOf,
    Parts,
    RangeTable,
    Record,
    Thing,
    Type,
    describe,
    item_type,
)
from tablewright.source.findings import Location
from tablewright.source.scalars import read_whole
from tablewright.source.spelling import closest, suggest


class Checker:
    def __init__(
        self, text: str, where: Location, scope: Scope, settle_term: Callable[[Term, Scope], None]
    ) -> None:
        self.text, self.where, self.scope, self.settle_term = text, where, scope, settle_term
        self.rules = scope.rules

    def within(self, scope: Scope) -> "Checker":
        return Checker(self.text, self.where, scope, self.settle_term)

    def quote(self, syntax: Syntax) -> str:
        written = self.text[syntax.start : syntax.end]
        return f"'{written if len(written) < 60 else written[:57] + '...'}'"

    def need(self, syntax: Syntax, needed: Type) -> Node:
        return self.convert(self.check(syntax, needed), needed, syntax)

    def convert(self, node: Node, needed: Type, syntax: Syntax) -> Node:
        if fitted := converted(node, needed, self.rules):
            return fitted
        message = f"{self.quote(syntax)} is {describe(node.type)}, not {describe(needed)}."
        written = self.quote(syntax)[1:-1]
        hint = ground_meant(written, needed, self.scope) or how_to_mend(written, node, needed)
        raise ExpressionError(message, syntax, hint)

    def need_list(self, syntax: Syntax) -> Node:
        return self.listed(self.check(syntax), syntax)

    def listed(self, node: Node, syntax: Syntax) -> Node:
        if isinstance(node.type, Thing):
            return self.convert(node, ListOf(node.type), syntax)
        if listed := as_list(node):
            return listed
        message = f"{self.quote(syntax)} is {describe(node.type)}, not a list."
        raise ExpressionError(message, syntax, "Put a list or a zone here.")

    def each(self, syntax: Syntax, item: Type, result: Type | None, name: str = "it") -> Lambda:
        scope, each = self.scope.about(name, item)
        inner = self.within(scope)
        body = inner.need(syntax, result) if result else inner.check(syntax)
        return Lambda(body.type, (each.name,), body)

    def check(self, syntax: Syntax, hoped: Type | None = None) -> Node:
        """`hoped` settles what an unclear word means. It is not enforced."""
        node = _FORMS[syntax.form](self, syntax, hoped)
        if DECIMAL in (node.type, item_type(node.type)):
            message = f"{self.quote(syntax)} is a decimal, which is only printed."
            hint = "Rules use whole numbers. Make it a `number`, and count in tenths or the like."
            raise ExpressionError(message, syntax, hint)
        return node

    def _literal(self, syntax: Syntax, hoped: Type | None) -> Node:
        word = syntax.word[1:-1] if syntax.form == "text" else syntax.word
        if exact := exact_match(word, hoped, self.scope):
            return exact
        if syntax.form == "text":
            return Constant(TEXT, word)
        number = read_whole(word, self.where)
        if number is None:
            hint = "Numbers are whole, and names start with a letter."
            raise ExpressionError(f"'{word}' is not a whole number.", syntax, hint)
        return Constant(NUMBER, number)

    def _name(self, syntax: Syntax, hoped: Type | None) -> Node:
        name, nearest = syntax.word, None
        wanted = hoped.item if isinstance(hoped, ListOf) else hoped
        for meaning in meanings(name, self.scope, self.where):
            node = calls.use_term(self, meaning, syntax) if isinstance(meaning, Term) else meaning
            if hoped is None or isinstance(node, Picked) or converted(node, hoped, self.rules):
                return node
            nearest = nearest or node
        if found := exact_match(name, hoped, self.scope) or nearest:
            return found
        if name in self.scope.context.report.unread_names or hoped == UNKNOWN:
            return FAULTY
        if hint := ground_meant(name, hoped, self.scope) or effect_meant(name, self.scope):
            raise ExpressionError(f"Nothing is called '{name}' here.", syntax, hint)
        if isinstance(wanted, Choice) and not closest(name, known_names(self.scope)):
            message = f"'{name}' is not {describe(wanted)}."
            raise ExpressionError(message, syntax, suggest(name, wanted.options))
        is_card = isinstance(wanted, Thing) and wanted.kinds.isdisjoint(("player", "space"))
        new = "Write that card under `cards`." if is_card else "Declare it under `state`."
        hint = suggest(name, known_names(self.scope)) or new
        raise ExpressionError(f"Nothing is called '{name}' here.", syntax, hint)

    def _field(self, syntax: Syntax, _hoped: Type | None) -> Node:
        owner_syntax, name = syntax.parts
        owner = self.check(owner_syntax)
        if isinstance(owner, Named) and (on_map := self._on_map(owner.id, name.word)):
            return on_map
        if owner.type == UNKNOWN or item_type(owner.type) == NOTHING:
            return FAULTY
        if found := field_of(owner, name.word, self.scope, self.where):
            return found
        if isinstance(owner, Named) and owner.sort == "map" and item_type(owner.type) == SPACE:
            areas = (area.partition(".") for area in self.rules.named["area"])
            known = [area for map_id, _, area in areas if map_id == owner.id]
            fix = suggest(name.word, known) or "Add it under the map's `areas`."
            raise ExpressionError(f"'{owner.id}' has no area called '{name.word}'.", name, fix)
        message = f"{self.quote(owner_syntax)} is {describe(owner.type)}, with no '{name.word}'."
        hint = suggest(name.word, field_names(owner.type, self.rules))
        raise ExpressionError(message, name, hint or "Add that field to its kind.")

    def _on_map(self, map_id: str, name: str) -> Node | None:
        whole = f"{map_id}.{name}"
        for sort in ("card", "area"):
            if whole in self.rules.named[sort]:
                return Named(self.rules.named[sort][whole], sort, whole)
        if not self.scope.context.has_space(map_id, name):
            return None
        self.scope.context.spaces_named.append((map_id, name, self.where, self.scope.subject))
        return Named(SPACE, "space", whole)

    def _index(self, syntax: Syntax, _hoped: Type | None) -> Node:
        owner_syntax, key_syntax = syntax.parts
        owner = self.check(owner_syntax)
        if isinstance(owner.type, RangeTable):
            return Index(owner.type.item, owner, self.need(key_syntax, NUMBER))
        if not isinstance(owner.type, Thing | Record):
            listed = self.listed(owner, owner_syntax)
            if key_syntax.form == "number" and key_syntax.word == "0":
                message = f"{self.quote(owner_syntax)} is counted from 1, so its item 0 is none."
                hint, scope = "For the first, write [1].", self.scope
                scope.context.report.warning(
                    "bad-expression", message, self.where, scope.subject, hint=hint
                )
            return Index(item_type(listed.type), listed, self.need(key_syntax, NUMBER))
        key = self.check(key_syntax)
        options = key.type.options if isinstance(key.type, Choice) else ()
        types = [f.type for name in options for f in fields_called(owner.type, name, self.rules)]
        if not types or not all(is_assignable(type_, types[0], self.rules) for type_ in types):
            message = f"{self.quote(key_syntax)} does not name fields of one type."
            raise ExpressionError(message, key_syntax, "Use a choice whose words are field names.")
        return Index(types[0], owner, key)

    def _logic(self, syntax: Syntax, _hoped: Type | None) -> Node:
        parts = syntax.parts if syntax.form in ("not", "chain") else syntax.parts[::2]
        operator = "and" if syntax.form == "chain" else syntax.form
        return Operation(FLAG, operator, tuple(self.need(part, FLAG) for part in parts))

    def _sign(self, syntax: Syntax, _hoped: Type | None) -> Node:
        operand = self.need(syntax.parts[0], NUMBER)
        if syntax.word == "+":
            return operand
        if isinstance(operand, Constant):
            return Constant(NUMBER, -int(operand.value))
        return Operation(NUMBER, "negate", (operand,))

    def _arithmetic(self, syntax: Syntax, hoped: Type | None) -> Node:
        operands, operators = syntax.parts[::2], [mark.word for mark in syntax.parts[1::2]]
        first = self.check(operands[0], hoped)
        if syntax.form == "product" or not (as_list(first) or isinstance(first.type, Thing)):
            first = self.convert(first, NUMBER, operands[0])
            numbers = [self.need(operand, NUMBER) for operand in operands[1:]]
            return Arithmetic(NUMBER, first, tuple(zip(operators, numbers, strict=True)))
        if first.type == UNKNOWN:
            return FAULTY
        first = self.listed(first, operands[0])
        type_, rest = first.type, []
        for operator, operand in zip(operators, operands[1:], strict=True):
            node = self.check(operand, type_)
            node = as_list(node) or Operation(ListOf(node.type), "only", (node,))
            joined = self._common(type_, node.type, syntax)
            type_ = joined if operator == "+" else type_
            rest.append((operator, node))
        return Arithmetic(type_, first, tuple(rest))

    def _common(self, first: Type, second: Type, syntax: Syntax) -> Type:
        if common := common_type(first, second):
            return common
        message = f"This mixes {describe(first)} with {describe(second)}."
        raise ExpressionError(message, syntax, "Use values of one type.")

    def _compare(self, syntax: Syntax, _hoped: Type | None) -> Node:
        operator, (left, right) = syntax.word, syntax.parts
        if operator in ("<", "<=", ">", ">="):
            return Operation(FLAG, operator, (self.need(left, NUMBER), self.need(right, NUMBER)))
        if operator in ("==", "!="):
            return self._equality(operator, left, right)
        test = self._within(left, right) if "in" in operator.split() else self._is(left, right)
        return Operation(FLAG, "not", (test,)) if "not" in operator else test

    def _equality(self, operator: str, left: Syntax, right: Syntax) -> Node:
        first = self.check(left)
        if isinstance(first, Constant):
            left, right = right, left
            first = self.check(left)
        second = self.check(right, first.type)
        if isinstance(second.type, ListOf):
            first = as_list(first) or first
        if not is_assignable(first.type, second.type, self.rules):
            second = self.convert(second, first.type, right)
        if isinstance(second, Named) and second.sort == "card":
            test = Operation(FLAG, "is", (first, second))
            return test if operator == "==" else Operation(FLAG, "not", (test,))
        return Operation(FLAG, operator, (first, second))

    def _within(self, left: Syntax, right: Syntax) -> Node:
        if right.form == "list":
            item = self.check(left)
            return Operation(FLAG, "in", (item, self.need(right, ListOf(item.type))))
        container = self.check(right)
        if isinstance(container.type, Parts):
            part = self.need(left, NUMBER)
            refuse_missing_part(part, container.type, left)
            return Operation(FLAG, "in", (part, container))
        listed = self.listed(container, right)
        return Operation(FLAG, "in", (self.need(left, item_type(listed.type)), listed))

    def _is(self, left: Syntax, right: Syntax) -> Node:
        subject = self.check(left)
        if isinstance(subject.type, Thing) and right.word in self.rules.kinds:
            kind = Named(ANYTHING, "kind", right.word)
            return Operation(FLAG, "is", (subject, kind))
        return self._equality("==", left, right)

    def _conditional(self, syntax: Syntax, hoped: Type | None) -> Node:
        condition = self.need(syntax.parts[0], FLAG)
        values = [self.check(part, hoped) for part in syntax.parts[1:]]
        if any(isinstance(value.type, ListOf) for value in values):
            values = [as_list(v) or Operation(ListOf(v.type), "only", (v,)) for v in values]
        type_ = self._common(values[0].type, values[1].type, syntax)
        return Operation(type_, "if", (condition, *values))

    def _span(self, syntax: Syntax, _hoped: Type | None) -> Node:
        return Operation(ListOf(NUMBER), "to", tuple(self.need(p, NUMBER) for p in syntax.parts))

    def _list(self, syntax: Syntax, hoped: Type | None) -> Node:
        wanted = hoped.item if isinstance(hoped, ListOf) else None
        items = [self.need(p, wanted) if wanted else self.check(p) for p in syntax.parts]
        type_ = items[0].type if items else NOTHING
        for item in items[1:]:
            type_ = self._common(type_, item.type, syntax)
        return Operation(ListOf(type_), "list", tuple(items))

    def _stray_name(self, syntax: Syntax, _hoped: Type | None) -> Node:
        message = f"Nothing here can use the name '{syntax.word}'."
        hint = "Name the item before `where`, or in a function such as `sum(LIST as NAME, ...)`."
        raise ExpressionError(message, syntax.parts[1], hint)

    def _where(self, syntax: Syntax, _hoped: Type | None) -> Node:
        source = self.check(syntax.parts[0])
        if isinstance(source, Picked):
            listed = source.candidates
        else:
            listed = self.listed(source, syntax.parts[0])
        test = self.each(syntax.parts[1], item_type(listed.type), FLAG, syntax.word)
        kept = Function(listed.type, "where", (listed, test))
        return replace(source, candidates=kept) if isinstance(source, Picked) else kept


def refuse_missing_part(part: Node, status: Parts, syntax: Syntax) -> None:
    number = int(part.value) if isinstance(part, Constant) and part.type == NUMBER else 1
    if not 1 <= number <= status.count:
        message = f"There is no part {number}: this status has parts 1 to {status.count}."
        raise ExpressionError(message, syntax, "Name one of those, or raise its `parts`.")


_FORMS: dict[str, Callable[[Checker, Syntax, Type | None], Node]] = {
    "number": Checker._literal,
    "text": Checker._literal,
    "name": Checker._name,
    "field": Checker._field,
    "index": Checker._index,
    **dict.fromkeys(("and", "or", "not", "chain"), Checker._logic),
    "sign": Checker._sign,
    "sum": Checker._arithmetic,
    "product": Checker._arithmetic,
    "compare": Checker._compare,
    "if": Checker._conditional,
    "to": Checker._span,
    "list": Checker._list,
    "where": Checker._where,
    "as": Checker._stray_name,
    "call": lambda checker, syntax, _hoped: calls.check_call(checker, syntax),
}
