"""What code that is not translated might do: which variables it changes, and where it leads."""

import re
from collections.abc import Iterable, Iterator

from tablewright.exchange.twine.code import SETUP, StoryCode, owners_of
from tablewright.exchange.twine.pieces import Kept, Piece
from tablewright.exchange.twine.shapes import Shapes

#: `%s` is the names by which a script knows the story's variables.
_MENTION = (
    r"(?<![\w$])([$_]\w++)|(?:\b(?:%s)|variables\(\))(?:\??\.|\[[\"'])(\w++)"
    r"|\b(?:setup|this)(?:\??\.|\[[\"'])(\w++)|\btemporary(?:\(\))?\.(\w++)"
)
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
    r"(?:range|\bof|\.\.\.|(?:Object\.(?:keys|values|entries)|console\.log|stringify)\()\s*+[\w.]*\Z"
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


def changed_by(
    code: list[str], loose: list[str], scripts: list[str], pieces: list[Piece], format: str
) -> Meddled:
    """`code` stands in passages, and `loose` is expressions, which are mostly only read."""
    run = [*code, *scripts]
    reading, names = _Reading(run, Shapes(pieces), format), Meddled()
    if format != "harlowe":
        given = (c for p in pieces if isinstance(p, Kept) and p.macro != "for" for c in p.arguments)
        names.update(reading.handed_on(given))
    for text in run:
        names.update(reading.changed_in(text, is_run=True), reading.changed_unnamed(text))
    for text in loose:
        names.update(reading.changed_in(text, is_run=False))
    return names


class _Reading:
    def __init__(self, run: list[str], shapes: Shapes, format: str) -> None:
        self._shapes, self._format = shapes, format
        self._is_by_name = any(map(_BY_NAME.search, run))
        self._is_by_word = self._is_by_name and any(map(_BY_WORD.search, run))
        self._is_open = format != "sugarcube" or any(map(_WHOLE_STORE.search, run))
        known = {name for text in run for name in _STORE_NAME.findall(text)}
        stores = sorted({*known, *_STORE_NAMES}) if self._is_open else ["variables"]
        self._mention = re.compile(_MENTION % "|".join(stores))

    def handed_on(self, arguments: Iterable[StoryCode]) -> Iterator[str]:
        """JavaScript gives a macro an object itself, and no copy."""
        return (source for code in arguments for _, source in self._shapes.shared_by("", code))

    def changed_in(self, text: str, is_run: bool) -> Iterator[str]:
        is_by_name = self._is_by_name and not text.startswith("<<for")
        takes_all = is_run and (is_by_name or _TAKING.search(text))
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
                or is_written
                or self._is_handed_on(name, before, text, end)
            ):
                yield from (name, name[1:]) if stored else (name,)

    def changed_unnamed(self, text: str) -> Iterator[str]:
        """What may be changed by way of the whole store, or by its name in quotes."""
        fields = _FIELD_SET.findall(text) if self._is_open else []
        fields += re.findall(r"[\"'](\w++)[\"']", text) if self._is_by_word else []
        for word in (w for words in _UNPACKED.findall(text) for w in re.findall(r"\w+", words)):
            yield from {f"${word}", f"{SETUP}.{word}"} & self._shapes.owners
        yield from (f"${field}" for field in fields)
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
