"""The texts that rules and layouts depend on, which must keep their value in every language."""

import re
from typing import Any, NamedTuple

from tablewright.pack.model import Pack
from tablewright.program.types import Formula

_COMPARED = re.compile(r"""[=!]=\s*(?:'([^']+)'|"([^"]+)")|(?:'([^']+)'|"([^"]+)")\s*[=!]=""")
_LISTED = re.compile(r"\bin\s*\[([^\[\]]*)\]")
_QUOTED = re.compile(r"""'([^']+)'|"([^"]+)["]""")
_NAME = re.compile(r"[^\W\d]\w*")
_PROSE = frozenset(("text", "title", "name", "description", "says", "log", "ask", "say", "pass"))
_NO_RULES = ("layouts", "displays", "phrases", "sheets", "maps", "icons", "fonts", "keywords")


class Tested(NamedTuple):
    #: Those that something is compared with.
    texts: set[str]
    #: The names in expressions, and so every field that a rule may read.
    names: set[str]


def tested_in(pack: Pack) -> Tested:
    tested = Tested(set(), set())
    for section, nodes in pack.definitions.items():
        _search(list(nodes.values()), section not in _NO_RULES, tested)
    for card in pack.cards.values():
        formulas = {id_ for id_, f in card.kind.fields.items() if isinstance(f.type, Formula)}
        parts = (v for key, v in card.source.items() if key in formulas or not isinstance(v, str))
        _search(list(parts), True, tested)
    return tested


def _search(value: Any, is_rule: bool, tested: Tested) -> None:
    if isinstance(value, dict):
        for key, item in value.items():
            # A heading, such as `if side == 'North':`, has its expression in its key.
            _search(key if " " in key else None, is_rule, tested)
            _search(item, is_rule and key not in _PROSE, tested)
    elif isinstance(value, list):
        for item in value:
            _search(item, is_rule, tested)
    elif isinstance(value, str):
        if is_rule:
            tested.names.update(_NAME.findall(value))
        if "'" in value or '"' in value:
            listed = _QUOTED.findall(" ".join(_LISTED.findall(value)))
            tested.texts.update(map("".join, (*_COMPARED.findall(value), *listed)))
