"""Writes what the frames declare into the layouts' schema and into their page of the manual."""

import json
import re
from collections import defaultdict
from pathlib import Path

from tablewright.press.frame_keys import COMMON_KEYS, STYLE_KEYS
from tablewright.press.frames import FRAME_TYPES, KEYS

ROOT = Path(__file__).resolve().parents[2]
SCHEMA, PAGE = ROOT / "schema" / "layouts.json", ROOT / "docs" / "layouts.md"
SHORT_LIST = re.compile(r'\[\n((?: +"[\w-]+",?\n)+) *\]')
FRAME_TABLE = re.compile(r"^\| Key \| Draws \|.*?\n\n", re.MULTILINE | re.DOTALL)


def declared():
    for name, type_ in FRAME_TYPES.items():
        yield name, type_.content
        yield from type_.keys.items()
    yield from (COMMON_KEYS | STYLE_KEYS).items()


def frame_properties():
    properties, descriptions = {}, defaultdict(dict)
    for name, key in declared():
        assert key.value == KEYS[name].value, f"`{name}` takes two sorts of value."
        descriptions[name][key.description] = None
        properties[name] = {"description": " ".join(descriptions[name]), **key.value.schema}
        if key.value.translation:
            properties[name]["x-translation"] = key.value.translation
    return properties


def schema_text():
    """The rest of the file, which is about a layout as a whole, is written by hand."""
    schema, properties = json.loads(SCHEMA.read_text(encoding="utf-8")), frame_properties()
    schema["definitions"]["frame"]["properties"] = properties
    schema["properties"] |= {name: properties[name] for name in ("fill", "gradient", *STYLE_KEYS)}
    text = json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
    return SHORT_LIST.sub(lambda found: f"[{' '.join(found[1].split())}]", text)


def page_text():
    rows = ["| Key | Draws | Its own keys |", "|---|---|---|"]
    for name, type_ in FRAME_TYPES.items():
        own = "<br>".join(f"`{key}`: {its.description}" for key, its in type_.keys.items())
        rows.append(f"| `{name}` | {type_.content.description} | {own} |")
    return FRAME_TABLE.sub(lambda _: "\n".join(rows) + "\n\n", PAGE.read_text(encoding="utf-8"))


def layout_files():
    return {SCHEMA: schema_text(), PAGE: page_text()}
