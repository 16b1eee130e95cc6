"""What options can be called, so that a misspelt refusal does not pass by matching nothing."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from glob import escape
from typing import Any

from tablewright.program.types import OUTCOME
from tablewright.source.nodes import YamlMap

_BUILT_IN_IDS = ("pass", "done", "yes", "no", *OUTCOME.options)
_ID_LIKE = re.compile(r"[a-z0-9_-]+")
_TEMPLATE_PART = re.compile(r"\{%.*%\}|\{\{[^{}]*\}\}")


def plain(label: str) -> str:
    """A label without what a test need not repeat: its case, emphasis and final stop."""
    return " ".join(label.replace("*", "").casefold().split()).rstrip(".")


class OptionNames:
    def __init__(self, sections: Mapping[str, Mapping[str, YamlMap]]) -> None:
        self.ids = dict.fromkeys([*_BUILT_IN_IDS, *sections["rules"], *sections["moments"]])
        #: The written labels, by their plain form.
        self.labels: dict[str, str] = {}
        pending: list[Any] = [node for nodes in sections.values() for node in nodes.values()]
        while pending:
            item = pending.pop()
            if isinstance(item, list):
                pending += item
            elif isinstance(item, dict):
                pending += item.values()
                self._note(item)

    def _note(self, node: Mapping[str, Any]) -> None:
        # An action with no id answers to its menu's.
        if isinstance(id_ := node.get("id", node.get("action")), str):
            self.ids[id_] = None
        for key in ("text", "pass"):
            if isinstance(node.get(key), str):
                self.labels[plain(node[key])] = node[key]

    def could_name(self, word: str, *, must_be_written: bool) -> bool:
        """Labels may also be made from rules text, which no list here holds."""
        label = plain(word)
        if word in self.ids or label in self.labels:
            return True
        if _ID_LIKE.fullmatch(word):
            return False
        patterns = (_TEMPLATE_PART.sub("*", escape(text)) for text in self.labels if "{" in text)
        return not must_be_written or any(fnmatchcase(label, pattern) for pattern in patterns)
