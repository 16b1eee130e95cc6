"""JavaScript's statements as pieces. Each that cannot be followed is kept, by itself."""

from dataclasses import replace

from tablewright.exchange.twine.code import FREE, LOCAL, StoryCode, has_chance, is_string, literal
from tablewright.exchange.twine.exits import exit_, without_exits
from tablewright.exchange.twine.javascript.calls import Calls
from tablewright.exchange.twine.javascript.scopes import NotFollowedError, Scope, is_store
from tablewright.exchange.twine.javascript.syntax import FUNCTIONS, Syntax, parameters_of
from tablewright.exchange.twine.logic import joined
from tablewright.exchange.twine.pieces import (
    Assignment,
    Kept,
    Loop,
    Piece,
    Span,
    When,
    steps_in,
    walk,
)
from tablewright.source.findings import Location

_EXITS = ("return_statement", "break_statement", "continue_statement")
_WIKIFYING = {"$.wiki": True, "jQuery.wiki": True, "$(this.output).wiki": False}
_WIKIFYING |= {"jQuery(this.output).wiki": False}
_DEEPEST = 12


class Statements(Calls):
    def block(self, code: Syntax, scope: Scope) -> list[Piece]:
        if code.type not in ("program", "statement_block"):
            return self._statement(code, scope)
        return self._run(code.parts, replace(scope, names=scope.names.new_child()))

    def _run(self, statements: list[Syntax], scope: Scope) -> list[Piece]:
        for inner in statements:
            if inner.type == "function_declaration" and not self.program.is_definition(inner):
                scope.names[inner.at("name").text] = f"{FREE}{inner.at('name').text}"
        return [piece for inner in statements for piece in self._statement(inner, scope)]

    def _statement(self, code: Syntax, scope: Scope) -> list[Piece]:
        self.spend()
        if self.depth > _DEEPEST:
            raise NotFollowedError
        if self.program.is_definition(code):
            return []
        self.depth += 1
        try:
            return self._followed(code, scope)
        except NotFollowedError:
            if any(part.type in _EXITS for part in code.walk(into_functions=False)):
                raise
            return [Kept(scope.text(code), self.place(code))]
        finally:
            self.depth -= 1

    def _followed(self, code: Syntax, scope: Scope) -> list[Piece]:
        match code.type:
            case "empty_statement":
                return []
            case "statement_block":
                return self.block(code, scope)
            case "expression_statement":
                return self.deed(code.parts[0].bare, scope)
            case "lexical_declaration" | "variable_declaration":
                return [p for each in code.parts for p in self._declared(each, code, scope)]
            case "if_statement":
                before, test = self.value(code.at("condition").bare, scope)
                other = code.get("alternative")
                then = self.block(code.at("consequence"), scope)
                otherwise = self.block(other.parts[0], scope) if other else []
                return [*before, *self._when(test, self.place(code), then, otherwise)]
            case "switch_statement":
                return self._switch(code, scope)
            case "for_statement" | "for_in_statement" | "while_statement":
                exits = {"break_statement": "break", "continue_statement": "continue"}
                return self._loop(code, replace(scope, names=scope.names.new_child(), exits=exits))
            case kind if kind in scope.exits and not code.get("label"):
                value = code.parts[0].bare if code.parts else None
                return [*self.returned(value, scope), exit_(scope.exits[kind], self.place(code))]
        raise NotFollowedError

    def deed(self, code: Syntax, scope: Scope) -> list[Piece]:
        """An expression whose value is not used."""
        if code.type == "sequence_expression":
            return [piece for part in code.parts for piece in self.deed(part.bare, scope)]
        if code.type == "string":
            return []
        if code.type == "call_expression":
            callee, given = code.at("function"), code.at("arguments").parts
            if callee.name.startswith("console.") and not self.may_change(code):
                return []
            if callee.name in _WIKIFYING and len(given) == 1:
                return self._wikified(given[0], scope, _WIKIFYING[callee.name])
            if callee.text.endswith(".forEach") and [part.type in FUNCTIONS for part in given] == [
                True
            ]:
                return self._for_each(code, given[0], scope)
            if (pieces := self.called(code, scope)) is not None:
                return pieces
        return self.step(code, scope)

    def _wikified(self, markup: Syntax, scope: Scope, is_silent: bool) -> list[Piece]:
        before, text = self.value(markup, scope)
        if not is_string(text):
            raise NotFollowedError
        where = self.place(markup)
        pieces = self.markup(text.value, where)
        self.conditions.update(piece.where for piece in walk(pieces) if isinstance(piece, When))
        return [*before, *([Span("silent", "", pieces, where)] if is_silent else pieces)]

    def _declared(self, declarator: Syntax, whole: Syntax, scope: Scope) -> list[Piece]:
        name, value = declarator.at("name"), declarator.get("value")
        if value and name.type != "identifier":
            return self._unpacked(name, value, scope)
        is_var = whole.type == "variable_declaration"
        if is_var and name.text in scope.names and LOCAL in scope.names[name.text]:
            return self.assigned(scope.names[name.text], value, declarator, scope) if value else []
        if is_var and not value and "continue_statement" in scope.exits:
            # It keeps its value from the round before.
            raise NotFollowedError
        # A `var` belongs to its whole function.
        home = replace(scope, names=self.outermost(scope)) if is_var else scope
        if value and is_store(text := scope.text(value)):
            home.names[name.text] = text
            return []
        steps = self.assigned(local := self.local(name.text), value, declarator, scope)
        home.names[name.text] = local
        return steps

    def _unpacked(self, pattern: Syntax, value: Syntax, scope: Scope) -> list[Piece]:
        names, steps = [part.text for part in pattern.parts], list[Piece]()
        is_plain = all(name.isidentifier() for name in names)
        is_plain &= pattern.text.strip("[]{} \n").count(",") == len(names) - 1
        if is_plain and value.text == "this.args" and scope.arguments is not None:
            texts = [*scope.arguments, *["undefined"] * len(names)]
        elif (
            is_plain and pattern.type == "object_pattern" and "(" not in (text := scope.text(value))
        ):
            texts = [f"{text}.{name}" for name in names]
        else:
            scope.names.update(
                {p.text: f"{FREE}{p.text}" for p in pattern.walk() if "identifier" in p.type}
            )
            raise NotFollowedError
        for name, text in zip(names, texts, strict=False):
            scope.names[name] = self.local(name)
            steps += self.noted([self.read(f"{scope.names[name]} = {text}", pattern)])
        return steps

    def _when(
        self, test: StoryCode, where: Location, then: list[Piece], otherwise: list[Piece]
    ) -> list[Piece]:
        self.conditions.add(where)
        return [When(test, where, then, otherwise)]

    def _switch(self, code: Syntax, scope: Scope) -> list[Piece]:
        before, subject = self.value(code.at("value").bare, scope)
        inner = replace(
            scope, names=scope.names.new_child(), exits=scope.exits | {"break_statement": "esac"}
        )
        arms: list[tuple[list[StoryCode], list[Piece], Location]] = []
        tests: list[StoryCode] = []
        for case in (cases := code.at("body").parts):
            value, is_last = case.get("value"), case == cases[-1]
            if not (value or is_last) or has_chance(subject):
                raise NotFollowedError
            if value:
                other = self.reader(value).code(scope.text(value))
                tests.append(
                    StoryCode("==", None, (subject, other), f"{subject.words} is {other.words}")
                )
            body = self._run(case.parts[bool(value) :], inner)
            is_closed = body and isinstance(body[-1], Kept) and body[-1].macro
            if body and not (is_closed or is_last):
                raise NotFollowedError
            if body:
                body = without_exits(body, "esac", f"case {next(self.program.numbers)} ended")
                arms.append((tests if value else [], body, self.place(case)))
                tests = []
        pieces: list[Piece] = []
        for its, body, where in reversed(arms):
            pieces = self._when(joined("or", its), where, body, pieces) if its else body
        return before + pieces

    def _loop(self, code: Syntax, scope: Scope) -> list[Piece]:
        head = code.source[code.node.start_byte : code.at("body").node.start_byte].strip()
        if code.type == "for_in_statement":
            if code.at("left").type != "identifier" or code.at("operator").text != "of":
                raise NotFollowedError
            subject = self.pure(code.at("right"), scope)
            name = scope.names[code.at("left").text] = self.local(code.at("left").text)
            loop = Loop(("", name))
        else:
            start, step = code.get("initializer"), code.get("increment")
            is_statement = start and start.type.endswith(("declaration", "statement"))
            first = (
                (self._statement(start, scope) if is_statement else self.deed(start, scope))
                if start
                else []
            )
            between = self.deed(step, scope) if step else []
            if not all(isinstance(piece, Assignment) for piece in first + between):
                raise NotFollowedError
            test = code.get("condition")
            has_test = test and test.type != "empty_statement"
            subject = self.pure(test.bare, scope) if test and has_test else literal(True)
            loop = Loop(None, tuple(steps_in(first)), tuple(steps_in(between)))
        body = self.block(code.at("body"), scope)
        return [When(StoryCode("loop", loop, (subject,), head), self.place(code), body)]

    def _for_each(self, call: Syntax, function: Syntax, scope: Scope) -> list[Piece]:
        subject = self.pure(call.at("function").at("object"), scope)
        parameters = parameters_of(function)
        if (
            parameters[2:]
            or any(p.type != "identifier" for p in parameters)
            or subject.form not in ("variable", "array")
        ):
            raise NotFollowedError
        names = {parameter.text: self.local(parameter.text) for parameter in parameters}
        inner = replace(
            scope,
            names=scope.names.new_child(names),
            exits={"return_statement": "continue"},
            result="",
        )
        item, key = [*names.values(), "", ""][:2]
        code = function.at("body")
        body = (
            self.block(code, inner)
            if code.type == "statement_block"
            else self.deed(code.bare, inner)
        )
        return [
            When(
                StoryCode("loop", Loop((key, item)), (subject,), call.at("function").text),
                self.place(call),
                body,
            )
        ]
