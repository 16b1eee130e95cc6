"""Text read as a number or a flag, once something has asked for one."""

import re

from tablewright.source import limits
from tablewright.source.findings import Location

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MOST_DIGITS = 100
_WHOLE = re.compile(r"([-+−]?)(\d+)(?:\.0*)?", re.ASCII)
_DECIMAL = re.compile(r"[-+]?(?:\d{1,12}\.\d{0,20}|\.\d{1,20})", re.ASCII)


def read_flag(text: str) -> bool | None:
    return FLAGS.get(text.strip().lower())


def read_whole(text: str, where: Location) -> int | None:
    match = _WHOLE.fullmatch(text.strip())
    if not match:
        return None
    if len(match[2]) > _MOST_DIGITS or int(match[2]) > limits.NUMBER:
        message = f"This number is past the limit of {limits.NUMBER:,}."
        raise limits.LimitError(message, where, "Use a smaller one.")
    return -int(match[2]) if match[1] in ("-", "−") else int(match[2])


def read_decimal(text: str, where: Location) -> int | float | None:
    whole = read_whole(text, where)
    return float(text) if whole is None and _DECIMAL.fullmatch(text.strip()) else whole
