"""Snowman: Markdown, with JavaScript between `<%` and `%>`."""

import re

from tablewright.exchange.twine.code import StoryCode
from tablewright.exchange.twine.formats.reader import HTML, LINK, FormatReader, TangledError
from tablewright.exchange.twine.pieces import Jump, Kept, Piece, When

_MARKS = re.compile(rf"<%(?P<script>[=-]?)|{LINK}|{HTML}|(?P<remark>/\*)")
_IF = re.compile(r"if\s*+\(([^{}]+)\)\s*+\{")
_ELSE = re.compile(r"\}\s*+else\s*+(if\b[^{}]++)?\{")
_CLOSE = re.compile(r"\}[\s);]*+")
_RENDER = re.compile(r"(?:window\.)?story\.render\(([^()]+)\);?")


class Snowman(FormatReader):
    format, title = "snowman", "Snowman"

    def whole(self) -> list[Piece]:
        pieces, closing = self._pieces()
        if closing:
            raise TangledError
        return pieces

    def _pieces(self) -> tuple[list[Piece], str]:
        """Up to the script that closes a brace, and that script."""
        pieces: list[Piece] = []
        while match := self.next_mark(_MARKS, pieces):
            if match["remark"]:
                self.until("*/")
                continue
            if match["script"] is None:
                pieces += self.shared(match)
                continue
            script, at = self.until("%>").strip(), match.start()
            if script.startswith("}"):
                return pieces, script
            if rendered := _RENDER.fullmatch(script):
                pieces.append(Jump(self.target(rendered[1]), self.place(at), is_include=True))
            elif match["script"]:
                pieces.append(self.printed(script, script, at))
            elif script.endswith("{"):
                pieces += self._block(script, at)
            else:
                pieces += self.statements(script, at)
        return pieces, ""

    def _block(self, opening: str, at: int) -> list[Piece]:
        test, where = _IF.fullmatch(opening), self.place(at)
        with self.deeper():
            body, closing = self._pieces()
            if test is None:
                loop = StoryCode("loop", words=opening)
                return [Kept(f"{opening} … {closing}", where), When(loop, where, body)]
            when = When(self.code(test[1]), where, body)
            if otherwise := _ELSE.fullmatch(closing):
                if otherwise[1]:
                    when.otherwise = self._block(f"{otherwise[1]}{{", self.at - 1)
                    return [when]
                when.otherwise, closing = self._pieces()
        if not _CLOSE.fullmatch(closing):
            raise TangledError
        return [when]
