import pytest

from tablewright.api.importing import import_file
from tablewright.exchange.spreadsheet import SheetOptions
from tablewright.pack.loader import load_pack


@pytest.fixture
def bring(tmp_path):
    """Write a map, and any files beside it, and import it into `tmp_path / "pack"`."""

    def bring(content, files=None, name="vale.tmx", prune=False, replace=False):
        for relative, text in {name: content, **(files or {})}.items():
            path = tmp_path / "maps" / relative
            path.parent.mkdir(parents=True, exist_ok=True)
            path.resolve().write_bytes(text if isinstance(text, bytes) else text.encode())
        options = SheetOptions(prune=prune)
        return import_file(tmp_path / "maps" / name, tmp_path / "pack", options, replace=replace)

    return bring


@pytest.fixture
def grid(bring, tmp_path):
    """Import a map, and give it as the pack then has it."""

    def grid(*arguments, **options):
        imported = bring(*arguments, **options)
        assert not [finding for finding in imported.findings if finding.severity == "error"]
        return next(iter(load_pack(tmp_path / "pack").maps.values()))

    return grid
