"""A number as its cell shows it, from the format codes in an XLSX file."""

import operator
import re
from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from itertools import pairwise

from tablewright.source.sheets.cells import whole_number

#: Those that a file does not spell out. The rest are dates with a year or a month's name.
BUILT_IN_FORMATS = {
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
    "20": "h:mm",
    "21": "h:mm:ss",
    "45": "mm:ss",
    "37": "#,##0",
    "38": "#,##0",
    "39": "#,##0.00",
    "40": "#,##0.00",
    "46": "[h]:mm:ss",
}
_TOKEN = re.compile(
    r"""(?ix) "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^]-]*)[^]]*]
    | \[(?P<test>[<>=]+-?\d+(?:\.\d+)?)] | (?P<time>\[[hms]+]|d+|m+|h+|s+)
    | (?P<unseen>[_*].|\[[^]]*]) | (?P<general>general)
    | (?P<fraction>(?:[#0]+\\?\ )?[?#]+/(?:[?#]{1,3}|[1-9]\d{0,2}))
    | (?P<digits>[#0?][#0?,]*(?:\.[#0?]*,*)?|\.[#0?]+)
    | (?P<unknown>[ye@]|a/p|am/pm) | (?P<percent>%) | (?P<end>;) | (?P<letter>.)"""
)
# The formats that make a column text: `$0.00`, `+0`, `000`, `0%`, `0 "gold"`. Packs do sums on
# columns in any other, so this must never match more.
_LABEL = re.compile(r'([$€£¥+ ]*|".*")(#,##)?0+(\.0+)?([%$€£¥ ]*| ?".*")')
_WORDS = ("quoted", "escaped", "currency", "percent", "letter")
_NUMBERS = ("general", "fraction", "digits")
_TESTS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}

_Token = tuple[str, str]


class NumberFormat:
    def __init__(self, written: str, is_from_1904: bool = False) -> None:
        self._first_day = datetime(1904, 1, 1) if is_from_1904 else datetime(1899, 12, 30)
        self._sections: list[list[_Token]] = [[]]
        for token in _TOKEN.finditer(written[:255]):
            if (kind := token.lastgroup or "") == "end":
                self._sections.append([])
            elif kind != "unseen":
                self._sections[-1].append((kind, token[kind]))
        # Whether it does more than round a positive number and group its digits.
        self._is_dressed = any(
            kind in ("time", "fraction")
            or (kind in _WORDS and text.strip())
            or (kind == "digits" and text.startswith("00"))
            for kind, text in self._sections[0]
        )
        first = re.sub(r"\[\$([^]-]*)[^]]*]|\\|_.", r"\1", written.split(";")[0][:100])
        self._makes_labels = self._is_dressed and bool(_LABEL.fullmatch(first))

    def is_label(self, value: float) -> bool:
        """Whether the cell is text, unless a number is asked of it. `-2` in `+0` is not."""
        if self._makes_labels:
            return not whole_number(self._written(value, self._sections[0], has_own_sign=False))
        return "time" in dict(self._section_for(value)[0])

    def show(self, value: float) -> str:
        """Empty if the stored value is to be taken: it is hidden, or the format is not known."""
        return self._written(value, *self._section_for(value))

    def _written(self, value: float, tokens: list[_Token], has_own_sign: bool) -> str:
        kinds = [kind for kind, _ in tokens]
        if "unknown" in kinds or sum(map(kinds.count, _NUMBERS)) > 1 or not abs(value) < 1e15:
            return ""
        if "time" in kinds:
            return _moment(tokens, value, self._first_day)
        size = Decimal(f"{abs(value):.15g}") * (100 if "percent" in kinds else 1)
        number = "".join(_number(kind, text, size) for kind, text in tokens if kind in _NUMBERS)
        shown = "".join(number if k in _NUMBERS else text * (k in _WORDS) for k, text in tokens)
        if value < 0 and not has_own_sign and number.strip("0."):
            return "-" + shown.strip().removeprefix("+")
        return shown.strip()

    def _section_for(self, value: float) -> tuple[list[_Token], bool]:
        """With whether it is the one for negative numbers, which shows its own sign or none."""
        sections = self._sections[:3]
        tests = [dict(tokens).get("test", "") for tokens in sections]
        if any(tests):
            passed = (one for one, test in zip(sections, tests, strict=True) if _holds(test, value))
            return next(passed, []), False
        if value < 0 and len(sections) > 1:
            return (sections[1], True) if self._is_dressed else (sections[0], False)
        return sections[2 if value == 0 and len(sections) > 2 and self._is_dressed else 0], False


def _holds(test: str, value: float) -> bool:
    bound = test.lstrip("<>=")
    return not test or _TESTS.get(test.removesuffix(bound), operator.eq)(value, float(bound))


def _number(kind: str, written: str, size: Decimal) -> str:
    if kind == "general":
        return f"{size.normalize():f}"
    if kind == "fraction":
        return _fraction(written, Fraction(size))
    size /= 1000 ** (len(written) - len(written := written.rstrip(",")))
    whole, _, decimals = written.partition(".")
    with localcontext(rounding=ROUND_HALF_UP):
        number = f"{size:{',' if ',' in whole else ''}.{len(decimals)}f}"
    whole_part, _, rest = number.partition(".")
    rest = rest.rstrip("0").ljust(decimals.count("0"), "0")
    # Only the dash of an accountant's format stands before places that are left blank.
    if set(written) == {"?"} and not size:
        return ""
    return whole_part.zfill(whole.count("0")) + (rest and f".{rest}")


def _fraction(written: str, size: Fraction) -> str:
    below = written.partition("/")[2]
    if below.isdecimal():
        parts = int(below)
    else:
        parts = size.limit_denominator(10 ** len(below) - 1).denominator
    whole, above = divmod(round(size * parts), parts)
    if " " not in written:
        return f"{whole * parts + above}/{parts}"
    return f"{whole or ''} {above}/{parts}".strip() if above else str(whole)


def _moment(tokens: list[_Token], value: float, first_day: datetime) -> str:
    """What a spreadsheet made of a typed `2/3`, `1-4` or `1:30`, and still shows so."""
    codes = [text.lower() for kind, text in tokens if kind == "time"]
    is_named = any(len(code) > 2 and code[0] != "[" for code in codes)
    if is_named or not 0 <= value < 1e6 or any(kind in _NUMBERS for kind, _ in tokens):
        return ""
    seconds = round(value * 86_400)
    moment = first_day + timedelta(seconds=seconds)
    units = [code.lstrip("[")[0] for code in codes]
    is_clock = any(pair in (("h", "m"), ("m", "s")) for pair in pairwise(units))
    parts = {"d": moment.day, "h": moment.hour, "s": moment.second}
    parts["m"] = moment.minute if is_clock else moment.month
    spans = {"h": seconds // 3600, "m": seconds // 60, "s": seconds}
    numbers = (
        str((spans if code[0] == "[" else parts)[unit]).zfill(len(code.strip("[]")))
        for code, unit in zip(codes, units, strict=True)
    )
    return "".join(next(numbers) if kind == "time" else text for kind, text in tokens).strip()
