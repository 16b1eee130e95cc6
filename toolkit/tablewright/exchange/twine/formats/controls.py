"""Harlowe's boxes, menus and dialogs, which set a variable to what the reader types or picks."""

import re

from tablewright.exchange.twine.code import JOIN, StoryCode, is_string, literal
from tablewright.exchange.twine.formats.reader import FormatReader, worded
from tablewright.exchange.twine.pieces import Assignment, Piece, Text, When

#: A line such as "=XX=", which gives a box's width.
_WIDTH = re.compile(r"=*+([^=])\1*+=*+")


def control(reader: FormatReader, name: str, values: list[str], words: str, at: int) -> list[Piece]:
    """Empty if the macro is none of these, or is given more than plain values."""
    way, _, bound = values[0].partition(" ") if values else ("", "", "")
    if way not in ("bind", "2bind") or (target := reader.code(bound)).form != "variable":
        return []
    given, where = [reader.code(value) for value in values[1:]], reader.place(at)

    def setting(value: StoryCode) -> list[Piece]:
        return [Assignment(target.value, value, words, where)]

    match name, way, given:
        case (("cyclinglink" | "dropdown"), _, _):
            options = [(str(code.value), code) for code in given]
            return reader.picker(target, options, way == "2bind", words, at)
        case (("input" | "inputbox"), "bind", _) if all(code.form == "value" for code in given):
            texts = [code for code in given if is_string(code)]
            first = texts[bool(texts and _WIDTH.fullmatch(texts[0].value)) :]
            return setting(StoryCode("typed", None, (*first, literal(""))[:1], words))
        case "checkbox", _, [label]:
            question = StoryCode("question", f"you tick “{worded(label).replace(JOIN, '')}”")
            return [
                Text(worded(label).replace(JOIN, "")),
                When(question, where, *(setting(literal(on)) for on in (True, False))),
            ]
        case "dialog", "bind", [_, *buttons] if buttons and all(map(is_string, buttons)):
            steps = setting(buttons.pop())
            for button in reversed(buttons):
                question = StoryCode("question", f"you answer “{button.value}”")
                steps = [When(question, where, setting(button), steps)]
            return [Text("\n\n"), reader.printed(values[1], words, at), Text("\n\n"), *steps]
    return []
