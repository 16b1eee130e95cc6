"""JavaScript's syntax tree."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from tablewright.exchange.twine.code import STRING
from tablewright.exchange.twine.story import TwinePassage
from tablewright.source.findings import Location

if TYPE_CHECKING:
    from tree_sitter import Language, Node

FUNCTIONS = ("function_expression", "arrow_function", "function_declaration", "method_definition")
CONSTANTS = ("string", "number", "true", "false", "null", "undefined")
_LONGEST = 300_000
_SIGNS = {"to": "=", "is": "===", "isnot": "!==", "eq": "==", "neq": "!=", "gt": ">", "gte": ">="}
_SIGNS |= {"lt": "<", "lte": "<=", "and": "&&", "or": "||", "not": "!"}
_WORDS = re.compile(rf"""{STRING}|`[^`]*+`|["'][\s\S]*+|(?<![$.\w])({"|".join(_SIGNS)})\b(?!:)""")
_GLOBAL = re.compile(r"\A(?:window\.)?(?:SugarCube\.)?")


class Syntax(NamedTuple):
    """A node, with the text that it is in and where that stands in a passage."""

    node: "Node"
    source: str
    passage: TwinePassage
    start: int

    @property
    def type(self) -> str:
        return self.node.type

    @property
    def text(self) -> str:
        return self.source[self.node.start_byte : self.node.end_byte]

    @property
    def name(self) -> str:
        return plain_name(self.text)

    @property
    def offset(self) -> int:
        return self.start + self.node.start_byte

    @property
    def where(self) -> Location:
        start = self.passage.where
        return start._replace(line=start.line + self.passage.text.count("\n", 0, self.offset))

    @property
    def parts(self) -> list["Syntax"]:
        return [self._replace(node=n) for n in self.node.named_children if n.type != "comment"]

    @property
    def bare(self) -> "Syntax":
        """Without any brackets around it."""
        inner = self
        while inner.type == "parenthesized_expression":
            inner = inner.parts[0]
        return inner

    def get(self, field: str) -> "Syntax | None":
        node = self.node.child_by_field_name(field)
        return self._replace(node=node) if node else None

    def at(self, field: str) -> "Syntax":
        part = self.get(field)
        assert part is not None
        return part

    def walk(self, into_functions: bool = True) -> Iterator["Syntax"]:
        pending = [self]
        while pending:
            yield (part := pending.pop())
            if into_functions or part.type not in FUNCTIONS:
                pending += part.parts


@cache
def _language() -> "Language":
    # Few stories have scripts, so the others need not wait for this to load.
    import tree_sitter
    import tree_sitter_javascript

    return tree_sitter.Language(tree_sitter_javascript.language())


def parsed(text: str, passage: TwinePassage, start: int = 0) -> Syntax | None:
    """None if it is very long, or has any fault."""
    if len(text) > _LONGEST:
        return None
    from tree_sitter import Parser

    # With a byte for each character, the tree's offsets are the text's own.
    plain = re.sub(r"[^\x01-\x7f]", lambda found: " " if found[0].isspace() else "x", text)
    root = Parser(_language()).parse(plain.encode()).root_node
    return None if root.has_error else Syntax(root, text, passage, start)


def parameters_of(function: Syntax) -> list[Syntax]:
    listed = function.get("parameters")
    return listed.parts if listed else [function.at("parameter")]


def plain_name(name: str) -> str:
    """Without the `window.` that a global's name may have."""
    return _GLOBAL.sub("", name)


def with_signs(twinescript: str) -> str:
    """With JavaScript's operators for SugarCube's words."""
    return _WORDS.sub(lambda found: _SIGNS.get(found[1], found[0]), twinescript)


def hoisted_in(body: Syntax) -> list[str]:
    """The names that a `var` gives within an inner block, and that are used outside it too."""
    parts = list(body.walk(into_functions=False))
    uses = Counter(part.text for part in parts if part.type == "identifier")
    return [
        name
        for block in parts[1:]
        if block.type in ("statement_block", "if_statement", "else_clause", "switch_case")
        for statement in block.parts
        if statement.type == "variable_declaration"
        for name in (declarator.at("name").text for declarator in statement.parts)
        if sum(part.type == "identifier" and part.text == name for part in block.walk(False))
        < uses[name]
    ]
