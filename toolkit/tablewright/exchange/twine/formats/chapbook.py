"""Chapbook: variables above `--`, `[modifiers]` on their own lines, and `{inserts}`."""

import re

from tablewright.exchange.twine.code import literal, negated, split_outside
from tablewright.exchange.twine.formats.reader import HTML, LINK, FormatReader
from tablewright.exchange.twine.pieces import (
    BACK,
    RESTART,
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    Text,
    When,
)

_DIVIDER = re.compile(r"^--[ \t]*+$", re.MULTILINE)
_VARIABLE = re.compile(r"\s*+([$\w.]++)\s*+(?:\((.{1,500}?)\)\s*+)?:(.+)")
_MODIFIER = r"^\[(?P<modifiers>[^\[\n].*)\][ \t]*+$"
_MARKS = re.compile(
    rf"{LINK}|{HTML}|{_MODIFIER}|(?<!\\)\{{(?P<insert>[^{{}}\n]++)\}}|(?P<fork>^>[ \t]*+(?=\[\[))",
    re.MULTILINE,
)
_NEXT_MODIFIER = re.compile(_MODIFIER, re.MULTILINE)
_DECOR = re.compile(
    r"after |align |append$|cont(?:inued?|'d|’d)?$|ifalways\b|fork\b|t8n|transition"
)
_UNSHOWN = ("note", "note to self", "note to myself", "n.b.", "todo", "fixme", "css")


class Chapbook(FormatReader):
    format, title = "chapbook", "Chapbook"

    def whole(self) -> list[Piece]:
        pieces = self._variables()
        block, latest = pieces, None
        while match := self.next_mark(_MARKS, block):
            if match["modifiers"]:
                block, latest = self._modified(match, pieces, latest)
            elif match["insert"]:
                block += self._insert(match)
            elif not match["fork"]:
                block += self.shared(match)
        return pieces

    def _variables(self) -> list[Piece]:
        pieces: list[Piece] = []
        if not (divider := _DIVIDER.search(self.text)):
            return pieces
        self.at = divider.end()
        for line in re.finditer(r"\S.*", self.text[: divider.start()]):
            where, match = self.place(line.start()), _VARIABLE.fullmatch(line[0])
            if not match or (match[1].startswith("config.") and "[[" in match[3]):
                pieces.append(Kept(line[0], where))
            elif not match[1].startswith(("config.", "sound.")):
                assign = Assignment(match[1], self.code(match[3]), line[0], where)
                pieces.append(When(self.code(match[2]), where, [assign]) if match[2] else assign)
        return pieces

    def _modified(
        self, match: re.Match[str], pieces: list[Piece], latest: When | None
    ) -> tuple[list[Piece], When | None]:
        """Where the text under a line of modifiers goes, and the latest `if`."""
        block, where = pieces, self.place(match.start())
        modifiers = split_outside(match["modifiers"], ";")
        with self.deeper(len(modifiers)):
            for modifier in modifiers:
                word, _, rest = modifier.partition(" ")
                if word.lower() in ("if", "unless", "ifnever"):
                    test = literal(False) if word == "ifnever" else self.code(rest)
                    latest = When(negated(test) if word.lower() == "unless" else test, where)
                    block.append(latest)
                    block = latest.then
                elif modifier.lower() == "else" and latest:
                    block = latest.otherwise
                elif modifier.lower() in (*_UNSHOWN, "javascript"):
                    following = _NEXT_MODIFIER.search(self.text, self.at)
                    start, self.at = self.at, following.start() if following else len(self.text)
                    if modifier.lower() == "javascript":
                        block.append(Kept(self.text[start : self.at].strip(), where))
                elif not _DECOR.match(modifier.lower()):
                    block.append(Text(f"\n[{modifier}]"))
        block.append(Text("\n"))
        return block, latest

    def _insert(self, match: re.Match[str]) -> list[Piece]:
        where = self.place(match.start())
        pairs = [part.partition(":") for part in split_outside(match["insert"], ",")]
        given = {key.strip().lower(): self.target(value) for key, _, value in pairs}
        name = next(iter(given), "")
        value, label = given.get(name, ""), given.get("label")
        label = label if isinstance(label, str) else None
        if name in ("embed passage", "embed passage named"):
            return [Jump(value, where, is_include=True)]
        if name in ("back link", "restart link"):
            target = BACK if name == "back link" else RESTART
            return [Link(label or name.split()[0].title(), [Jump(target, where)])]
        if name == "link to" and not str(value).startswith("http"):
            words = value if isinstance(value, str) else value.words
            return [Link(label or words, [Jump(value, where)])]
        if name == "reveal link" and isinstance(value, str):
            if "passage" in given:
                return [Link(value, [Jump(given["passage"], where, is_include=True)])]
            if isinstance(text := given.get("text"), str):
                return [Text(text)]
        if name.startswith(("ambient sound", "sound effect", "no ambient")):
            return []
        if re.fullmatch(r"[\w.]++", match["insert"].strip()):
            return [self.printed(match["insert"], match[0], match.start())]
        if "image" in name:
            return [Kept(f"picture: {given.get('alt', '')}".strip(": "), where, "picture")]
        return [Kept(match[0], where, "code" if " for" in name else "shown")]
