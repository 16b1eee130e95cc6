"""The line ends of prose, as typed and as meant."""

import re
from itertools import pairwise

_SENTENCE_END = re.compile(r"[.!?:…。！？—][\"'”’»)*_]*\Z")
_STARTS_BLOCK = re.compile(r"\s*([-+*•] |\d+[.)] |#+ |---|\Z)")
# Lines of verse are shorter than this, and lines wrapped in an editor are longer.
_FULL_LINE = 60


def reflowed(text: str) -> str:
    """Text under `|` has its wrapped lines joined, and text under `>` gets its paragraphs back.

    Short lines, as in a song or an inscription, stay as they are.
    """
    lines = [line.rstrip() for line in text.strip().split("\n")]
    breaks = [(a, b) for a, b in pairwise(lines) if a and not _STARTS_BLOCK.match(b)]
    is_wrapped = any(len(a) >= _FULL_LINE and not _SENTENCE_END.search(a) for a, _ in breaks)
    pieces = lines[:1]
    for line, following in pairwise(lines):
        if not line or _STARTS_BLOCK.match(following):
            joint = "\n"
        elif is_wrapped:
            joint = " " if len(line) >= _FULL_LINE else "\n"
        else:
            is_long = max(len(line), len(following)) >= _FULL_LINE
            joint = "\n\n" if is_long and _SENTENCE_END.search(line) else "\n"
        pieces += [joint, following.lstrip() if joint == " " else following]
    return "".join(pieces)
