"""Where a passage has JavaScript: in `<<script>>`, in a macro's values, or as a macro itself."""

import re
from collections import ChainMap
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from tablewright.exchange.twine.code import StoryCode
from tablewright.exchange.twine.javascript.program import Program
from tablewright.exchange.twine.javascript.scopes import NotFollowedError, Scope
from tablewright.exchange.twine.javascript.statements import Statements
from tablewright.exchange.twine.javascript.syntax import parsed, plain_name, with_signs
from tablewright.exchange.twine.pieces import Assignment, Jump, Kept, Piece, When, walk
from tablewright.exchange.twine.story import TwinePassage

if TYPE_CHECKING:
    from tablewright.exchange.twine.formats.reader import FormatReader

_CALLED = re.compile(r"([\w$.]++)\s*+\(")
_OVERTAKEN = "what follows this is done only after the next passage has run"


class JavaScript:
    """Each method gives None for what it cannot follow at all."""

    def __init__(
        self, program: Program, reader_of: Callable[[TwinePassage], "FormatReader"]
    ) -> None:
        self._program, self._reader_of = program, cache(reader_of)

    def has_call(self, text: str) -> bool:
        names = map(plain_name, _CALLED.findall(text) if self._program.functions else ())
        return any(map(self._program.function, names))

    def _scope(self, has_sigils: bool) -> Scope:
        return Scope(ChainMap({}, {}, self._program.constants), has_sigils=has_sigils)

    def script(
        self, text: str, passage: TwinePassage, at: int, has_sigils: bool
    ) -> list[Piece] | None:
        if not (tree := parsed(with_signs(text) if has_sigils else text, passage, at)):
            return None
        statements = Statements(self._program, self._reader_of)
        try:
            return _in_order(statements.tidied(statements.block(tree, self._scope(has_sigils))))
        except NotFollowedError:
            return None

    def condition(
        self, text: str, passage: TwinePassage, at: int
    ) -> tuple[list[Piece], StoryCode] | None:
        tree = parsed(f"({with_signs(text)}\n)", passage, at) if self.has_call(text) else None
        if not tree or len(tree.parts) != 1:
            return None
        try:
            statements = Statements(self._program, self._reader_of)
            return statements.value(tree.parts[0].parts[0].bare, self._scope(True))
        except NotFollowedError:
            return None

    def macro(
        self, name: str, values: list[str], passage: TwinePassage, at: int
    ) -> list[Piece] | None:
        """`values` are in the story's own code."""
        function = self._program.function(f"<<{name}")
        tree = parsed(f"[{', '.join(map(with_signs, values))}]", passage, at) if function else None
        if not function or not tree:
            return None
        statements, scope = Statements(self._program, self._reader_of), self._scope(True)
        given = tree.parts[0].parts[0].parts
        pieces = statements.written_out(function, given, scope, is_macro=True)
        return pieces and _in_order(pieces)


def _in_order(pieces: list[Piece]) -> list[Piece]:
    """`Engine.play` does not wait, as `<<goto>>` does."""
    return [Kept(_OVERTAKEN, jump.where, "doubt") for jump in _overtaken(pieces)[:1]] + pieces


def _overtaken(pieces: list[Piece]) -> list[Jump]:
    jumps: list[Jump] = []
    for piece in pieces:
        inner = list(walk([piece], into_links=False))
        if jumps and any(isinstance(part, Assignment | Jump) for part in inner):
            return jumps
        if isinstance(piece, When) and (
            found := _overtaken(piece.then) or _overtaken(piece.otherwise)
        ):
            return found
        jumps += (part for part in inner if isinstance(part, Jump) and not part.is_include)
    return []
