"""Clears imported prose of what no reader should be shown."""

import re
import unicodedata

#: A terminal's codes for colour and the cursor, for titles and links, and for character sets.
_ESCAPES = r"(?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]|\x1b\][^\x07\x1b\n]*+(?:\x07|\x1b\\)|\x1b\([0AB]"
_CONTROLS = re.compile(rf"{_ESCAPES}|[\x00-\x08\x0b-\x1f\x7f\ufeff]")


def tidied(text: str) -> str:
    """With plain line ends and accents, and no control characters: later stages use those."""
    text = unicodedata.normalize("NFC", text)
    return _CONTROLS.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
