"""Prose is wrapped as it is written, and reads back the same."""

import random
from pathlib import Path

from tablewright.exchange.editing.document import read_data
from tablewright.exchange.yaml_writing import scalar_lines

SENTENCES = "The tide is out.  Nobody comes: not one # soul. " * 6 + "Wait."


def test_long_paragraphs_are_wrapped():
    lines = scalar_lines("text:", f"{SENTENCES}\n\n{SENTENCES}", "  ")
    assert lines[0] == "text: >-"
    assert max(map(len, lines)) <= 100


def test_text_that_its_author_wrapped_keeps_its_lines():
    lines = ["word " * 25 + "and", "so on."]
    assert scalar_lines("text:", "\n".join(lines), "") == ["text: |-", *lines]


def test_any_prose_reads_back_the_same():
    chance = random.Random(1)
    pieces = [SENTENCES, "\n", "\n\n", " ", "  ", "- a", "# b", "\xa0", "x" * 120, "---", "\t"]
    for _ in range(1000):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 7)))
        written = "\n".join(scalar_lines("text:", text, "  ", chance.random() < 0.3)) + "\n"
        assert read_data(written, Path("a.yaml")) == {"text": text}
