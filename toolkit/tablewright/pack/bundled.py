"""The packs and systems that come with Tablewright."""

from pathlib import Path

from tablewright.source.files import data_folder


def bundled_packs() -> dict[str, Path]:
    manifests = sorted(data_folder("content").glob("*/*/pack.yaml"))
    return {manifest.parent.name: manifest.parent for manifest in manifests}
