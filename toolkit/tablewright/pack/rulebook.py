"""A rulebook's Markdown, in the passages that are translated and worked out one at a time."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tablewright.pack.assets import find_asset
from tablewright.pack.model import Pack
from tablewright.source.decoding import decode
from tablewright.source.files import read_bytes
from tablewright.source.findings import InputError, Location, Report

#: What a translator's catalogue files every passage under.
CONTEXT = "rulebook"

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_OPENS, _CLOSES = re.compile(r"\{%-? *(?:for|if)\b"), re.compile(r"\{%-? *end")


class Written(NamedTuple):
    text: str
    where: Location


def declared(pack: Pack, key: str) -> Written | None:
    """The file that pack.yaml names under this key, or else a pack that it extends does."""
    manifest = next((each for each in pack.manifests if key in each), None)
    return Written(manifest[key], manifest.value_at(key)) if manifest and manifest[key] else None


def passages_of(pack: Pack, report: Report) -> list[Written]:
    """As written. There are none if the pack has no rulebook, or its file cannot be read."""
    if not (named := declared(pack, "rulebook")):
        return []
    try:
        path = find_asset(pack.folders, *named)
        text = decode(read_bytes(path), path, report)
    except InputError as error:
        report.add(*error.findings)
        return []
    except OSError as error:
        message = f"'{named.text}' cannot be read ({error.strerror})."
        report.error("missing-asset", message, named.where, hint="Check its permissions.")
        return []
    lines = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text).split("\n")
    starts = list(_starts(lines))
    return [
        Written("\n".join(lines[start:end]).strip(), Location(path, start + 1))
        for start, end in zip(starts, [*starts[1:], None], strict=False)
    ]


def _starts(lines: list[str]) -> Iterator[int]:
    """A blank line ends a passage, unless a list item or a template's loop runs on past it."""
    has_begun, follows_blank, open_tags = False, True, 0
    for number, line in enumerate(lines):
        is_blank = not line.strip()
        if not is_blank and not (has_begun and (line[0] in " \t" or open_tags > 0)):
            yield from [number] if follows_blank else []
            has_begun = True
        open_tags = max(0, open_tags + len(_OPENS.findall(line)) - len(_CLOSES.findall(line)))
        follows_blank = is_blank
