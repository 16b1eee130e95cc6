"""The plain values that SugarCube's story script gives before play, as `setup.limit = 3` does."""

import re
from dataclasses import replace

from tablewright.exchange.twine.code import STRING
from tablewright.exchange.twine.formats.expressions import parse_code
from tablewright.exchange.twine.story import Story, TwinePassage

_REMARK = r"//.*|/\*(?:[^*]|\*(?!/))*+(?:\*/)?"
_TOKEN = re.compile(
    rf"(?P<remark>{_REMARK})|{STRING}|`(?:[^`\\]|\\[\s\S])*+`|\\.|[()\[\]{{}};\n\"`]"
)
_GIVING = re.compile(r"\s*+((?:State\.variables|setup)\.(\w++))\s*+=(?!=)([\s\S]+)")
_GOING_ON = re.compile(r"\s*+[-+*/%.,?:&|(\[=<>`]")
_UNFINISHED = re.compile(
    r"(?:[-+*/%.,?:&|=<>]|\b(?:else|do))\Z|\A(?:if|else|for|while)\b[\s\S]*\)\Z"
)
_FIXED = ("value", "fraction", "null", "array", "object")
_LONGEST, _LONGEST_STATEMENT = 200_000, 2_000


def with_script_values(story: Story) -> Story:
    """Those that any passage uses move to one that is run first."""
    passages, scripts = [], []
    used = {word for passage in story.passages for word in re.findall(r"\w++", passage.text)}
    for number, script in enumerate(story.scripts, 1):
        text, moved, left, done = script.text, [], [], 0
        for start, end, bare in _statements(text) if len(text) <= _LONGEST else ():
            if not (giving := _GIVING.fullmatch(bare)):
                continue
            if all(c.form in _FIXED for c in parse_code(giving[3].strip(), "sugarcube").walk()):
                # It keeps its line, so that a finding can give that.
                lines = text.count("\n", start, end) - bare.count("\n")
                moved += ["\n" * (text.count("\n", done, start) + lines)]
                moved += [f"<<run {bare} >>" if giving[2] in used else "\n" * bare.count("\n")]
                left += [text[done:start], "\n" * text.count("\n", start, end)]
                done = end
        if "".join(moved).strip():
            name = f"Script {number} values"
            passages.append(TwinePassage(name, ("init",), "".join(moved), script.where))
        scripts.append(replace(script, text="".join([*left, text[done:]])))
    return replace(story, passages=[*passages, *story.passages], scripts=scripts)


def _statements(text: str) -> list[tuple[int, int, str]]:
    """Those that are within no bracket, each without its comments. It stops at any doubt."""
    found: list[tuple[int, int, str]] = []
    depth = start = done = 0
    bare: list[str] = []
    for token in _TOKEN.finditer(text + "\n"):
        mark = token[0]
        bare += [text[done : token.start()], "\n" * mark.count("\n") if token["remark"] else mark]
        done = token.end()
        depth += (mark in "([{") - (mark in ")]}")
        if mark in '"`':
            return found
        if depth < 0:
            break
        if depth == 0 and mark in ";\n":
            words = "".join(bare[:-1]).strip() if done - start <= _LONGEST_STATEMENT else "…"
            if mark == ";" or not words or not (_UNFINISHED.search(words) or _goes_on(text, done)):
                found.append((start, done - (mark == "\n"), words))
                start, bare = done, []
    return [] if depth else found


def _goes_on(text: str, at: int) -> bool:
    following = _GOING_ON.match(text, at, at + _LONGEST_STATEMENT)
    return following is not None and not text.startswith(("//", "/*"), following.end() - 1)
