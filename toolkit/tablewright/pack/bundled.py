"""The packs and systems that come with Tablewright."""

from pathlib import Path

from tablewright.source.files import data_folder


def bundled_packs() -> dict[str, Path]:
    manifests = sorted(data_folder("content").glob("*/*/pack.yaml"))
    return {manifest.parent.name: manifest.parent for manifest in manifests}


def bundled_mechanics() -> dict[str, Path]:
    """The parts of `common` that a game has only if it extends them, as `common/NAME`."""
    manifests = sorted(data_folder("content").glob("systems/common/*/pack.yaml"))
    return {f"common/{m.parent.name}": m.parent for m in manifests if m.parent.name != "tests"}
