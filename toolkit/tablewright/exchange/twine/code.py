"""A story's expressions, in terms that no longer depend on its format."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

STRING = r""""(?:[^"\\]|\\[\s\S])*+"|(?<![\w)])'(?:[^'\\]|\\[\s\S])*+'"""
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
#: What stands before a passage's name to make the variables that `visited` and its like read.
SEEN, VISITS = "seen ", "visits "
#: The `value` of unknown code that picks from its first part by its second.
INDEXED = "[]"
#: That of unknown code that gives its first part the fields of the others.
MERGED = "assign"
MOST_ITEMS = 50
#: What a widget was given.
ARGUMENTS = ("_args", "$args")
#: The `value` of JavaScript's `==`, and of a `defined` for which `null` is not.
LOOSELY = "loosely"
#: SugarCube's `setup`, whose fields are taken for variables.
SETUP = "$setup"
#: Stands between the parts of a link's words that are added together, until it is linked.
JOIN = "\N{WORD JOINER}"
#: What parts the name of a function's own variable from what makes it unique.
LOCAL = "__"
#: What stands before a script's name for something else, lest it be taken for the story's.
FREE = "globalThis."
#: Stands for the name of the page on show, which a header or an included passage does not know.
HERE = "\1here"
#: Harlowe's macros that change only how a hook looks.
STYLES = re.compile(
    r"text(?!$)|font|colou?r|align|css|transition|t8n|background|bg|box|floatbox|border|b4r|corner"
    r"|opacity|hover|charstyle|linestyle|linkstyle|enchant|change|collapse|button|animate|stop"
    r"|nobr|verbatim$|track|masteraudio|playlist|savegame|scroll|action|size$|openurl"
)


class StoryCode(NamedTuple):
    #: `value`, `variable`, `unknown`, `question`, `random`, `either`, or an operator. Others,
    #: such as `here`, `array` and `defined`, last only until the stage that settles them.
    form: str
    value: Any = None
    parts: tuple["StoryCode", ...] = ()
    #: As its author wrote it.
    words: str = ""

    def walk(self) -> Iterator["StoryCode"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def variables(self) -> set[str]:
        return {code.value for code in self.walk() if code.form == "variable"}

    def mapped(self, change: Callable[["StoryCode"], "StoryCode"]) -> "StoryCode":
        """With each part changed, innermost first."""
        return change(self._replace(parts=tuple(part.mapped(change) for part in self.parts)))


UNSET, NULL = StoryCode("unset"), StoryCode("null")


def literal(value: bool | int | str) -> StoryCode:
    return StoryCode("value", value, words=str(value))


def variable(name: str) -> StoryCode:
    return StoryCode("variable", name, words=name)


def unknown(words: str) -> StoryCode:
    return StoryCode("unknown", words=words.strip())


def operation(form: str, *parts: StoryCode) -> StoryCode:
    return StoryCode(form, None, parts)


def chance(form: str, *parts: StoryCode) -> StoryCode:
    """Its `value` is its own, so that copies of it are known for one and the same roll."""
    return StoryCode(form, object(), parts)


def has_chance(code: StoryCode) -> bool:
    return any(part.form in ("random", "either", "pick") for part in code.walk())


def indexed(owner: StoryCode, index: StoryCode) -> StoryCode:
    return StoryCode("unknown", INDEXED, (owner, index))


def is_indexed(code: StoryCode) -> bool:
    return code[:2] == ("unknown", INDEXED)


def is_number(code: StoryCode) -> bool:
    return code.form == "value" and type(code.value) is int


def is_string(code: StoryCode) -> bool:
    return code.form == "value" and type(code.value) is str


def is_worded(code: StoryCode) -> bool:
    """Whether it is a string, or a sum that is sure to make one."""
    return is_string(code) or (code.form == "+" and any(map(is_worded, code.parts)))


def negated(code: StoryCode) -> StoryCode:
    return StoryCode("not", None, (code,), f"not ({code.words})")


def is_ours(name: str) -> bool:
    """Whether a variable is of our own making, and not the story's."""
    return " " in name and name[0] not in "$_"


def owners_of(name: str) -> Iterator[str]:
    """The objects and arrays that a field is within, outermost first."""
    return (name[: dot.start()] for dot in re.finditer(r"\.", name))


def as_written(words: str) -> str:
    """With the names that a function's own variables had."""
    words = words.replace(FREE, "")
    return re.sub(rf"(?<![\w$])_(\w+?){LOCAL}\d++\b", r"\1", words) if LOCAL in words else words


def unquoted(token: str) -> str:
    return re.sub(r"\\([\s\S])", lambda m: "\n" if m[1] == "n" else m[1], token[1:-1])


def split_outside(text: str, separators: str) -> list[str]:
    """Split at the separators that are in no bracket or quotation."""
    parts, depth, start = [], 0, 0
    for match in re.finditer(rf"""{STRING}|`[^`]*+`|[()\[\]{{}}{separators}]|"[\s\S]*+""", text):
        depth += (match[0] in "([{") - (match[0] in ")]}")
        if depth == 0 and match[0] in separators:
            parts.append(text[start : match.start()])
            start = match.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def elided(left: StoryCode, right: StoryCode) -> StoryCode | None:
    """In Harlowe, `$n is 1 or 2` compares $n with both."""
    last = left.parts[-1] if left.form in ("and", "or") else left
    if last.form not in (*COMPARISONS, "contains") or last.form == "!=":
        return None
    return StoryCode(last.form, None, (last.parts[0], right), f"{last.words} … {right.words}")
