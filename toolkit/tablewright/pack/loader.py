"""Loads a pack. Bad content never raises: it is reported, and left out."""

import gc
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from tablewright.pack.builder import PackBuilder, Reword
from tablewright.pack.discovery import FORMAT, Layer, LayerReader
from tablewright.pack.later_names import has_later_names
from tablewright.pack.memo import Forgetful, Memo
from tablewright.pack.model import Pack
from tablewright.pack.what_if import apply_changes
from tablewright.source.findings import Location, Report
from tablewright.source.limits import LimitError
from tablewright.source.nodes import YamlMap

_RECURSION_LIMIT = 40_000


def load_pack(
    path: Path,
    changes: Mapping[str, str] | None = None,
    reword: Reword | None = None,
    adds_instead: bool = False,
    tab: str | None = None,
    memo: Memo | None = None,
) -> Pack:
    """`path` is a pack's folder, or a spreadsheet to be read as a pack of its sheet `tab`.

    `adds_instead` gives the pack as it would be if each of its `replacements` added. With the
    same `memo` each time, the pack is the same as without, and shares what has not changed.
    """
    path, kept = path.resolve(), memo or Forgetful()
    kept.begin()

    def begin(sheets: Sequence[YamlMap]) -> tuple[list[Layer], PackBuilder]:
        report = Report()
        layers = _read_layers(path, tab, report, kept)
        apply_changes(layers, changes or {})
        return layers, PackBuilder(layers, report, reword, adds_instead, sheets, kept)

    # Loading makes many objects and frees few, so collecting meanwhile would double its time.
    was_collecting, recursion_limit = gc.isenabled(), sys.getrecursionlimit()
    gc.disable()
    # The deepest steps, terms and brackets allowed, all at once, need more than the usual depth.
    sys.setrecursionlimit(max(recursion_limit, _RECURSION_LIMIT))
    is_sound = False
    try:
        layers, builder = begin(())
        # A sheet is read by the systems' kinds, so its names are known too late for them to yield.
        if has_later_names(builder.sheets, layers):
            layers, builder = begin(builder.sheets)
        pack = builder.build()
        is_sound = not any(finding.code == "schema" for finding in pack.findings)
        return pack
    except LimitError as error:
        report = Report()
        report.add(*error.findings)
        folder = path if path.is_dir() else path.parent
        return PackBuilder([Layer(folder, YamlMap(Location(path)), [])], report).build()
    finally:
        # A value that fails its schema is mended or taken out where it stands.
        if not is_sound:
            kept.forget()
        sys.setrecursionlimit(recursion_limit)
        if was_collecting:
            gc.enable()


def _read_layers(path: Path, tab: str | None, report: Report, memo: Forgetful) -> list[Layer]:
    if path.is_dir():
        reader = LayerReader(report, memo)
        reader.read(path)
        return reader.layers
    where = Location(path)
    manifest, document, sheets, sheet = (YamlMap(where) for _ in range(4))
    manifest.update(format=FORMAT, title=path.stem)
    sheet.put("file", path.name, where)
    if tab:
        sheet.put("sheet", tab, where)
    sheets.put("".join(c if c.isalnum() else "_" for c in path.stem), sheet, where)
    document.put("sheets", sheets, where)
    return [Layer(path.parent, manifest, [document])]
