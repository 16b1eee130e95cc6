"""What the reader is asked in place of a condition that is not followed."""

import re
from collections import Counter

from tablewright.exchange.twine.code import StoryCode, as_written
from tablewright.exchange.twine.pieces import Assignment, Kept, Piece

_SAID = {
    r"(?:SugarCube\.)?(?:State\.variables|variables\(\))\.": "",
    r"!==?|\b(?:isnot|neq)\b": " is not ",
    r">=|\bgte\b": " is at least ",
    r"<=|\blte\b": " is at most ",
    r"===?|\beq\b": " is ",
    r">|\bgt\b": " is more than ",
    r"<|\blt\b": " is less than ",
    r"&&": " and ",
    r"\|\|": " or ",
    r"!(?=[$\w(])": " not ",
    r"\$|\b_|\(\)": "",
}


def asked(code: StoryCode) -> StoryCode:
    """A question for the reader, with words in place of the code's signs."""
    if code.form == "loop":
        name = re.search(r"[^\W\d][\w-]*", code.words)
        sort = name[0] if name else ""
        what = "loop here is run" if sort in ("for", "while") else f"{sort} code here takes effect"
        return StoryCode("question", f"the {what}")
    words = re.sub(r"\A<<|>>\Z", "", as_written(code.words))
    for signs, said in _SAID.items():
        words = re.sub(signs, said, words)
    return StoryCode("question", words, words=code.words)


class Questions:
    """A paragraph puts the same words only once, so they must differ if the answer may."""

    def __init__(self) -> None:
        self._times = Counter[str]()
        #: By its words, the code of each question whose last answer still holds.
        self._standing: dict[str, str] = {}

    def after(self, step: Piece) -> None:
        if isinstance(step, Kept) and step.sort in ("code", "passage", "doubt"):
            self._standing = {}
        elif isinstance(step, Assignment):
            name = re.split(r"[. ]", step.name)[0].removeprefix("$setup")
            if name[:1] in ("$", "_", ""):
                self._standing = {q: its for q, its in self._standing.items() if name not in its}

    def told_apart(self, code: StoryCode) -> StoryCode:
        if code.form != "question" or not code.words:
            return code
        self._times[code.value] += code.value not in self._standing
        self._standing[code.value], times = code.words, self._times[code.value]
        again = "" if times == 1 else " by now" if times == 2 else f" by now ({times})"
        return code._replace(value=code.value.strip() + again if again else code.value)
