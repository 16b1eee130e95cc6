"""What code that is not translated might do: which variables it changes, and where it leads."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache
from typing import TypeGuard

from tablewright.exchange.twine.code import SETUP, StoryCode, is_indexed, owners_of
from tablewright.exchange.twine.pieces import (
    Assignment,
    Kept,
    Link,
    Piece,
    Text,
    code_of,
    is_code,
    loss,
    walk,
)
from tablewright.exchange.twine.shapes import Shapes

#: `%s` is the names by which a script knows the story's variables.
_MENTION = (
    r"(?<![\w$])([$_]\w++)|(?:\b(?:%s)|variables\(\))(?:\??\.|\[[\"'])(\w++)"
    r"|\b(?:setup|this)(?:\??\.|\[[\"'])(\w++)|\btemporary(?:\(\))?\.(\w++)"
)
#: Where many variables are set at once, and the names that follow it.
_MERGE = r"Object\.assign\(\s*+(?:\w++\.){0,4}(?:%s|(temporary))(?:\(\))?\s*+,\s*+(?=\{)"
_KEY, _LONGEST_MERGE = re.compile(r"[{,]\s*+[\"']?(\w++)(?=[\"']?\s*+[:,}])"), 2_000
_STORE_NAMES = ("s", "v", "sv", "state", "variables")
#: Where all of the variables are handed on, and where they are given another name.
_WHOLE_STORE = re.compile(r"(?:\.variables\b|variables\(\))(?!\??\.|\[)|[{,]\s*+variables\b")
_STORE_NAME = re.compile(r"\b(\w++)\s*+=\s*+[\w.]*(?:\.variables\b|variables\(\))(?![.\[])")
_UNPACKED = re.compile(r"\{([^{}]{1,500}+)\}\s*+=\s*+[\w.]*(?:variables|setup)\b(?!\.)")
_WHOLE_SETUP = re.compile(r"(?<!typeof )(?<!!window\.)(?<![!\w])setup(?:\[[^\"']|\s*+[,;)])")
_FIELD = re.compile(r"(?:[\"']\])?(?:\??\.(\w++)|\[[\"']([^\"'.]++)(?=[\"']\]))(\s*+\()?")
_CHANGING = r"\s*+(?:to\b|(?:,\s*+[$_]\w++\s++)?range\b|\+\+|--|(?:[-+*/%&|^?]{1,2}|<<|>>)?=(?!=))"
#: Methods that change nothing.
_READING = (
    *("includes", "includesAny", "includesAll", "indexOf", "count", "first", "last", "join"),
    *("toUpperCase", "toLowerCase", "toUpperFirst", "trim", "startsWith", "endsWith", "toString"),
    *("slice", "concat", "map", "filter", "some", "every", "forEach", "find", "random", "toFixed"),
    *("toLocaleString", "hasOwnProperty"),
)
#: What follows a variable, or else stands before it, where code writes to it.
_AFTER = re.compile(
    rf"(?:[\"']\]|\??\.\w++|'s \w++|\[[^\[\]]{{0,80}}+\])*+(?:{_CHANGING}"
    rf"|{''.join(f'(?<!{method})' for method in _READING)}\()"
)
_BEFORE = re.compile(r"(?:\+\+|--|bind|into|[\"']|delete [\w.]*)\s*\Z")
#: What follows an array, or stands before it or an object, where only its members are handed on.
_SIZED = re.compile(r"(?:[\"']\])?\??\.(?:length|includes\w*+|indexOf|count|join)\b|\s*+\+[^+=]")
_PICKED = re.compile(r"(?:[\"']\])?(?:\??\.\w|\[)")
_LISTED = re.compile(
    r"(?:range|\bof|\.\.\.|(?:Object\.(?:keys|values|entries)|console\.log|stringify)\(|memorize\([^(),]*+,)"
    r"\s*+[\w.]*\Z"
)
#: What stands before and after a variable's name where a script only asks for its value.
_GETTING = re.compile(r"\b(?:State\.getVar|Harlowe\.variable)\(\s*+[\"']\Z")
_GOT = re.compile(r"[\"']\s*+\)(?!\s*+[.\[])")
_FIELD_SET = re.compile(rf"\.(\w++){_CHANGING}")
#: Macros that may write to any variable that they name.
_TAKING = re.compile(r"\((?:move|unpack):|<<(?:unset|capture)\b|[\]}]\s*+=(?!=)")
_BY_NAME = re.compile(
    r"setVar(?!\([\"']\$\w++[\"'],)|variables(?:\(\))?\[[^\"']|evalTwineScript|args\.(?:raw|full)"
)
#: Where a variable's name may be put together from a bare word.
_BY_WORD = re.compile(r"variables(?:\(\))?\[[^\"']|[\"']\$[\"']|`\$\$")
_OWN_MACRO = re.compile(r"<<(?:if|elseif|print|switch|set|link|button|goto|include|/\w++)\b|<<[=-]")
_FUNCTION = re.compile(
    r"\bfunction\b|=>|\(macro:|\bset(?:Timeout|Interval)\b"
    r"|(?<![\w$])(?!(?:if|for|while|switch|catch|function)\b)[\w$]++\s*+\([^()]*+\)\s*+\{"
)
#: A function that an array's method calls there and then.
_AT_ONCE = re.compile(
    r"\.(?:forEach|map|filter|some|every|find\w*+|reduce|sort|deleteWith|countWith)"
    r"\(\s*+(?:function\s*+\(|\(?[\w$, ]*+\)?\s*+=>)"
)
_LEADING = re.compile(
    r"(?:Engine\.(?:play|display)|story\.(?:show|render)|goToPassage|\bgo)\s*+\((?![\"'][^\"']*+[\"']\))"
)
_LINKING = re.compile(
    r"Engine\.play|story\.(?:show|render)|goToPassage|navigation\.override|data-passage"
    r"|\[\[[^\W\d]|<<(?:goto|link|button|include)\b|Story\.get|passages\.start|createInternalLink"
)


class Meddled(set[str]):
    """Variables and fields that untranslated code might change."""

    #: The objects that they are within, as last worked out and for how many. The set only grows.
    _owners: tuple[int, frozenset[str]] = 0, frozenset()

    def covers(self, name: str) -> bool:
        return name in self or not self.isdisjoint(owners_of(name))

    def touches(self, name: str) -> bool:
        """Whether it or anything within it may be changed."""
        if self._owners[0] != len(self):
            self._owners = len(self), frozenset(owner for its in self for owner in owners_of(its))
        return self.covers(name) or name in self._owners[1]


class Meddling:
    """Is given pieces that have been walked, and the names of the widgets among their macros."""

    def __init__(
        self,
        pieces: list[Piece],
        widgets: Mapping[str, list[Piece]],
        scripts: list[str],
        format: str,
    ) -> None:
        self._widgets, self._format = widgets, format
        code = [piece.words for piece in pieces if is_run(piece, widgets)]
        self._reading = _Reading([*code, *scripts], Shapes(pieces), format)
        self._changed_in = cache(self._reading.changed_in)
        #: Whether some code can put a variable's name together.
        self.is_by_word = self._reading.is_by_word
        self._reaches_in = cache(self._changes_arguments)
        #: What may be changed at any time, by a script or by a function that is left to run later.
        self.anywhere = Meddled(n for text in scripts for n in self._changed_in(text, is_run=True))
        #: What may be changed at all.
        self.all = Meddled(self.anywhere)
        for piece in pieces:
            self.all.update(step.name for step in self.losses_at(piece))
            for text, is_statement in self._texts(piece):
                if _is_deferred(text):
                    self.anywhere.update(self._changed_in(text, is_run=is_statement))

    def losses_at(self, piece: Piece) -> list[Assignment]:
        """For the piece's own code, without what it holds."""
        names = {n for text, run in self._texts(piece) for n in self._changed_in(text, is_run=run)}
        is_macro = isinstance(piece, Kept) and piece.macro not in ("", "for")
        if isinstance(piece, Kept) and is_macro and self._reaches_in(piece.macro):
            names.update(self._reading.handed_on(piece.arguments))
        if not names or isinstance(piece, Text | Link):
            return []
        lingers = is_macro or (isinstance(piece, Kept) and piece.sort == "passage")
        lingers |= self._format == "harlowe"
        return [loss(name, piece.where, lingers) for name in sorted(names)]

    def lines_that_change(self, script: str, names: Meddled) -> Iterator[tuple[int, str]]:
        """For each of these variables, the number of the first such line."""
        left = {name for name in self._changed_in(script, is_run=True) if names.touches(name)}
        for number, line in enumerate(script.split("\n") if left else ()):
            found = left & self._reading.changed_in(line, is_run=True) if left else set()
            left -= found
            yield from ((number, name) for name in sorted(found))

    def _texts(self, piece: Piece) -> Iterator[tuple[str, bool]]:
        """Its code that is not followed, and whether each is run or is mostly only read."""
        if is_run(piece, self._widgets):
            yield piece.words, True
        yield from ((words, False) for words in loose_in(piece))

    def _changes_arguments(self, macro: str) -> bool:
        """Whether a macro may do as it likes with an object that it is given."""
        if macro not in self._widgets:
            return True
        inner = list(walk(self._widgets[macro]))
        given = (code for p in inner if isinstance(p, Kept) for code in p.arguments)
        return any(part.form == "argument" for code in given for part in code.walk()) or any(
            "args" in text for piece in inner for text, _ in self._texts(piece)
        )


def is_run(piece: Piece, widgets: Container[str]) -> TypeGuard[Kept]:
    """Whether it is code that is not followed."""
    return isinstance(piece, Kept) and is_code(piece) and piece.macro not in widgets


def loose_in(piece: Piece) -> Iterator[str]:
    """The parts of its expressions that are not followed."""
    for whole in code_of(piece):
        for part in whole.walk():
            # A method that is a whole statement is followed, and an index changes nothing.
            is_statement = part is whole and isinstance(piece, Assignment)
            if (
                not is_indexed(part)
                if part.form == "unknown"
                else (part.form == "method" and not is_statement)
            ):
                yield part.words


def _is_given_to_a_macro(text: str, at: int) -> bool:
    """To one that is not SugarCube's own, and so may take the variable by its name."""
    opening = text.rfind("<<", max(at - 2_000, 0), at)
    return opening >= 0 and not _OWN_MACRO.match(text, opening)


def _is_deferred(text: str) -> bool:
    """Whether it makes a function that may outlast it."""
    return len(_FUNCTION.findall(text)) > len(_AT_ONCE.findall(text))


class _Reading:
    def __init__(self, run: list[str], shapes: Shapes, format: str) -> None:
        self._shapes, self._format = shapes, format
        self._is_by_name = any(map(_BY_NAME.search, run))
        self.is_by_word = self._is_by_name and any(map(_BY_WORD.search, run))
        self._is_open = format != "sugarcube" or any(map(_WHOLE_STORE.search, run))
        known = {name for text in run for name in _STORE_NAME.findall(text)}
        stores = sorted({*known, *_STORE_NAMES}) if self._is_open else ["variables"]
        self._mention = re.compile(_MENTION % "|".join(stores))
        self._merge = re.compile(_MERGE % "|".join(stores))

    def handed_on(self, arguments: Iterable[StoryCode]) -> Iterator[str]:
        """JavaScript gives a macro an object itself, and no copy."""
        return (source for code in arguments for _, source in self._shapes.shared_by("", code))

    def changed_in(self, text: str, is_run: bool) -> set[str]:
        return {*self._named(text, is_run), *(self._unnamed(text) if is_run else ())}

    def _named(self, text: str, is_run: bool) -> Iterator[str]:
        is_by_name = self._is_by_name and not text.startswith("<<for")
        takes_all = is_run and _TAKING.search(text)
        for mention in self._mention.finditer(text):
            bare, stored, kept, brief = mention.groups()
            root = bare or (f"${stored}" if stored else f"{SETUP}.{kept}" if kept else f"_{brief}")
            name, end = self._within(root, text, mention.end())
            before = text[max(mention.start() - 30, 0) : mention.start()]
            is_asked = _GETTING.search(before) and _GOT.match(text, end)
            if is_asked and name not in self._shapes.owners:
                continue
            is_written = _AFTER.match(text, mention.end()) or (is_run and _BEFORE.search(before))
            if (
                (takes_all and not kept)
                or (is_run and is_by_name and bare and _is_given_to_a_macro(text, mention.start()))
                or is_written
                or self._is_handed_on(name, before, text, end)
            ):
                yield from (name, name[1:]) if stored else (name,)

    def _unnamed(self, text: str) -> Iterator[str]:
        """What may be changed by way of the whole store, or by its name in quotes."""
        fields = _FIELD_SET.findall(text) if self._is_open else []
        fields += re.findall(r"[\"'](\w++)[\"']", text) if self.is_by_word else []
        for word in (w for words in _UNPACKED.findall(text) for w in re.findall(r"\w+", words)):
            yield from {f"${word}", f"{SETUP}.{word}"} & self._shapes.owners
        yield from (f"${field}" for field in fields)
        for merge in self._merge.finditer(text):
            keys = _KEY.findall(text, merge.end(), merge.end() + _LONGEST_MERGE)
            yield from (("_" if merge[1] else "$") + key for key in keys)
        yield from [SETUP] if _WHOLE_SETUP.search(text) else []
        yield from re.findall(r"\w+", text) if self._format == "chapbook" else []

    def _within(self, name: str, text: str, end: int) -> tuple[str, int]:
        """The field that a mention comes down to, through objects, and where that ends."""
        while name in self._shapes.owners and (field := _FIELD.match(text, end)):
            values = self._shapes.given.get(name, ())
            is_listed = any(value.form in ("array", "method") for value in values)
            if field[3] or is_listed or field[1] == "length":
                break
            name, end = f"{name}.{field[1] or field[2]}", field.end()
        return name, end

    def _is_handed_on(self, name: str, before: str, text: str, end: int) -> bool:
        if self._format == "harlowe" or name not in self._shapes.owners or _SIZED.match(text, end):
            return False
        return name in self._shapes.nested or not (
            _PICKED.match(text, end) or _LISTED.search(before)
        )


def leads_anywhere(code: list[str], scripts: list[str]) -> bool:
    """Whether it might lead to a passage by some way that is not given a choice."""
    is_built = (re.search(r"""(?:\[\[|->|\||goto:?)\s*+["']\s*+\+""", text) for text in code)
    is_called = not scripts and any(re.search(r"\bsetup\.[\w.]++\(", text) for text in code)
    return (
        any(is_built)
        or is_called
        or any(map(_LEADING.search, (*code, *scripts)))
        or any(map(_LINKING.search, scripts))
    )
