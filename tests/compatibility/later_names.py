"""Run this to list, in each system's pack.yaml, the names that it has gained since 1.0.0."""

import re
from pathlib import Path

import yaml

from tablewright.pack.bundled import bundled_packs
from tablewright.pack.discovery import LayerReader
from tablewright.pack.loader import load_pack
from tablewright.source.findings import Report

FIRST = Path(__file__).with_name("names-1.0.0.yaml")
HEADING = "# Gained since 1.0.0, so a pack's own come first. Made by later_names.py.\n"


def systems():
    return {name: path for name, path in bundled_packs().items() if path.parent.name == "systems"}


def names_in(folder):
    """The ids that a system itself writes, by section, and its fields as `kind.field`."""
    reader, names = LayerReader(Report()), {}
    reader.read(folder)
    for document in reader.layers[-1].documents:
        for section, entries in document.items():
            own = (
                id_ for id_, node in entries.items() if not {"override", "add"} & {*(node or ())}
            )
            names.setdefault(section, []).extend(own)
    kinds = load_pack(folder).definitions["kinds"]
    names["fields"] = [
        f"{id_}.{field}"
        for id_, kind in kinds.items()
        for field in kind.get("fields", ())
        if kind["fields"].key_at(field).path.is_relative_to(folder)
    ]
    return {section: sorted(ids) for section, ids in sorted(names.items()) if section != "tests"}


def gained(name):
    first = yaml.safe_load(FIRST.read_text(encoding="utf-8")).get(name)
    now = names_in(systems()[name]) if first else {}
    new = {s: [id_ for id_ in ids if id_ not in first.get(s, ())] for s, ids in now.items()}
    return {section: ids for section, ids in new.items() if ids}


if __name__ == "__main__":
    for name, folder in systems().items():
        manifest = folder / "pack.yaml"
        listing = rf"\n{re.escape(HEADING)}later_names:.*\n(  .*\n)*"
        text = re.sub(listing, "", manifest.read_text(encoding="utf-8"))
        manifest.write_text(text, encoding="utf-8", newline="\n")
        listed = yaml.safe_dump({"later_names": gained(name)}, default_flow_style=None, width=90)
        manifest.write_text(f"{text}\n{HEADING}{listed}", encoding="utf-8", newline="\n")
