"""The file that a drawing is saved in."""

from pathlib import Path

from tablewright.api.drawing import Format
from tablewright.api.places import YAML_SUFFIXES
from tablewright.source.files import SHEET_SUFFIXES, write_atomically
from tablewright.source.findings import UsageError

_BY_SUFFIX: dict[str, Format] = {
    ".svg": "svg",
    ".dot": "dot",
    ".gv": "dot",
    ".mmd": "mermaid",
    ".mermaid": "mermaid",
    ".json": "json",
}
# A drawing under one of these names would be mistaken for something else, or replace a source.
_OTHER_SUFFIXES = {".png", ".jpg", ".jpeg", ".pdf", *YAML_SUFFIXES, *SHEET_SUFFIXES}


def format_for(output: Path) -> Format:
    """By its suffix. UsageError if no drawing may be saved there."""
    if output.is_dir():
        raise UsageError(
            f"'{output}' is a folder.", f"Name a file, as in -o {output / 'graph.svg'}."
        )
    if output.suffix.lower() in _OTHER_SUFFIXES:
        raise UsageError(
            f"A drawing cannot be saved as a {output.suffix} file.",
            f"Use -o {output.with_suffix('.svg')}, which any browser opens and prints.",
        )
    return _BY_SUFFIX.get(output.suffix.lower(), "svg")


def save_drawing(output: Path, drawing: str) -> None:
    format_for(output)
    write_atomically(output, drawing)
