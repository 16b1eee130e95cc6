"""What code that is not translated might do: which variables it changes, and where it leads."""

import re

from tablewright.exchange.twine.code import StoryCode, owners_of
from tablewright.exchange.twine.pieces import Assignment, Kept, Piece, code_of

_MENTION = re.compile(
    r"(?<![\w$])([$_]\w++)|(?:\b(?:s|v|sv|state|variables)|variables\(\))(?:\.|\[[\"'])(\w++)"
)
_CHANGING = r"\s*+(?:to\b|range\b|\+\+|--|(?:[-+*/%&|^?]{1,2}|<<|>>)?=(?!=))"
#: Methods that change nothing.
_READING = (
    *("includes", "includesAny", "includesAll", "indexOf", "count", "first", "last", "join"),
    *("toUpperCase", "toLowerCase", "toUpperFirst", "trim", "startsWith", "endsWith", "toString"),
)
#: What follows a variable, or else stands before it, where code writes to it.
_AFTER = re.compile(
    rf"(?:[\"']\]|\.\w++|'s \w++|\[[^\[\]]{{0,80}}+\])*+(?:{_CHANGING}"
    rf"|{''.join(f'(?<!{method})' for method in _READING)}\()"
)
_BEFORE = re.compile(r"(?:\+\+|--|bind|into|[\"'`]|delete [\w.]*)\s*\Z")
#: What stands before and after a variable's name where a script only asks for its value.
_GETTING = re.compile(r"\b(?:State\.getVar|Harlowe\.variable)\(\s*+[\"']\Z")
_GOT = re.compile(r"[\"']\s*+\)(?!\s*+[.\[])")
_FIELD_SET = re.compile(rf"\.(\w++){_CHANGING}")
#: Macros that may write to any variable that they name.
_TAKING = re.compile(r"\((?:move|unpack):|<<(?:unset|capture)\b|\brange\b|[\]}]\s*+=(?!=)")
_BY_NAME = re.compile(
    r"setVar(?!\([\"']\$\w++[\"'],)|variables(?:\(\))?\[[^\"']|evalTwineScript|args\.(?:raw|full)"
)
_LEADING = re.compile(
    r"(?:Engine\.(?:play|display)|story\.(?:show|render)|goToPassage|\bgo)\s*+\((?![\"'][^\"']*+[\"']\))"
)
_LINKING = re.compile(
    r"Engine\.play|story\.(?:show|render)|goToPassage|navigation\.override|data-passage"
    r"|\[\[[^\W\d]|<<(?:goto|link|button|include)\b|Story\.get|passages\.start|createInternalLink"
)


def changed_by(
    code: list[str], loose: list[str], scripts: list[str], pieces: list[Piece], format: str
) -> set[str]:
    """`code` stands in passages, and `loose` is expressions, which are mostly only read."""
    owners, passed = _owners(pieces), set[str]()
    if format != "harlowe":
        # JavaScript hands on an object itself, and no copy.
        wholes = (c for p in pieces if isinstance(p, Assignment | Kept) for c in code_of(p))
        held = (part for whole in wholes for part in _stored(whole))
        passed = {
            c.value.partition(".")[0] for c in held if c.form == "variable" and c.value in owners
        }
    names, is_by_name = passed, any(map(_BY_NAME.search, (*scripts, *code)))
    for text, is_run in (
        *((text, True) for text in (*code, *scripts)),
        *((t, False) for t in loose),
    ):
        takes_all = is_run and (is_by_name or _TAKING.search(text))
        for mention in _MENTION.finditer(text):
            name, start = mention[1] or f"${mention[2]}", mention.start()
            is_asked = _GETTING.search(text, max(start - 30, 0), start)
            if is_asked and _GOT.match(text, mention.end()) and name not in owners:
                continue
            is_handed_on = is_run and name in owners and format != "harlowe"
            is_written = _AFTER.match(text, mention.end()) or (
                is_run and _BEFORE.search(text[max(start - 30, 0) : start])
            )
            if takes_all or is_handed_on or is_written:
                names |= {name, name[1:]} if mention[2] else {name}
        fields = _FIELD_SET.findall(text) if is_run else []
        fields += re.findall(r"[\"'](\w++)[\"']", text) if is_by_name else []
        names.update(f"${field}" for field in fields)
        if format == "chapbook" and is_run:
            names.update(re.findall(r"\w+", text))
    return names


def _stored(code: StoryCode) -> list[StoryCode]:
    """A value, and those that it has as items or fields."""
    parts = code.parts if code.form in ("array", "object") else ()
    return [code, *(inner for part in parts for inner in _stored(part))]


def _owners(pieces: list[Piece]) -> set[str]:
    """The variables and fields that hold objects or arrays."""
    owners: set[str] = set()
    for piece in pieces:
        if isinstance(piece, Assignment):
            owners.update(owners_of(piece.name))
            if piece.value.form in ("array", "object", "method"):
                owners.add(piece.name)
    return owners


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
