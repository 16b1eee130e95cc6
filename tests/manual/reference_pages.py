"""Makes docs/reference/ from the schemas and systems: `python tests/manual/reference_pages.py`.

It first brings the steps' schema up to date with the primitives, and the layouts' schema and page
with the frames.
"""

from pathlib import Path
from textwrap import fill

import tablewright
from tablewright.pack.bundled import bundled_mechanics, bundled_packs
from tablewright.pack.schema.library import base_definitions, referred_name, section_names
from tablewright.program.types import describe

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "reference"
NOTICE = "<!-- Made by `python tests/manual/reference_pages.py`. Edit {} instead. -->\n"


def table(headings, rows):
    def line(cells):
        return "| " + " | ".join(map(cell, cells)) + " |\n"

    return line(headings) + "|---" * len(headings) + "|\n" + "".join(map(line, rows))


def cell(text):
    return " ".join(str(text or "").split()).replace("|", "\\|")


def keys_of(schema, prefix=""):
    """Each key's path with its schema, and those under it, but not those of shared shapes."""
    for key, inner in schema.get("properties", {}).items():
        yield prefix + key, inner
        yield from keys_of(inner, f"{prefix}{key}.")
    parts = (schema.get("items"), schema.get("additionalProperties"), schema.get("then"))
    for part in (*parts, *schema.get("allOf", ())):
        yield from keys_of(part, prefix) if isinstance(part, dict) else ()


def meaning(schema):
    words = schema.get("description", "")
    if options := schema.get("enum"):
        words += f" One of {', '.join(f'`{option}`' for option in options)}."
    return words


def format_page():
    definitions = base_definitions()
    shapes = [name for name in definitions if name != "pack" and name not in section_names()]
    parts = ["# Every key\n", NOTICE.format("schema/")]
    for heading, names in (("Sections", ["pack", *section_names()]), ("Shared shapes", shapes)):
        parts.append(f"## {heading}\n")
        for name in names:
            schema = definitions[name]
            rows = list(dict.fromkeys((f"`{key}`", meaning(s)) for key, s in keys_of(schema)))
            if rows or name in section_names():
                parts += [f"### {name}\n", f"{schema.get('description', '')}\n"]
                if "$ref" in schema:
                    parts.append(f"Its keys are those of `{referred_name(schema)}`, below.\n")
                parts.append(table(("Key", "Meaning"), rows) if rows else "")
    return "\n".join(part for part in parts if part.strip())


def arguments(takes):
    return ", ".join(f"`{id_}` ({describe(taken.type)})" for id_, taken in takes.items())


def about(source):
    says = source.get("says")
    words = f"Reads `{cell(says)}`." if says else ""
    return f"{source.get('description', '')} {words}".replace("\\|", "|")


def vocabulary(pack, level):
    rules = pack.rules

    def own(definitions):
        found = sorted(definitions.items())
        return [(i, d) for i, d in found if d.source.where.path.is_relative_to(pack.folder)]

    sections = {
        "Kinds": (
            ("Kind", "Fields to write", "About"),
            [
                (
                    f"`{id_}`",
                    arguments({i: field for i, field in kind.fields.items() if field.printed}),
                    kind.source.get("description"),
                )
                for id_, kind in own(rules.kinds)
            ],
        ),
        "Moments": (
            ("`when`", "About"),
            [(f"`{id_}`", about(moment.source)) for id_, moment in own(rules.moments)],
        ),
        "Types": (
            ("Type", "Holds", "About"),
            [
                (f"`{id_}`", describe(rules.types[id_]), about(node))
                for id_, node in sorted(pack.definitions["types"].items())
                if node.where.path.is_relative_to(pack.folder)
            ],
        ),
        "Effects": (
            ("Effect", "Takes", "About"),
            [(f"`{id_}`", arguments(e.takes), about(e.source)) for id_, e in own(rules.effects)],
        ),
        "Terms and targets": (
            ("Term", "Takes", "About"),
            [(f"`{id_}`", arguments(t.takes), about(t.source)) for id_, t in own(rules.terms)],
        ),
    }
    for heading, (headings, rows) in sections.items():
        if rows := [row for row in rows if heading != "Kinds" or any(row[1:])]:
            yield from (f"{level} {heading}\n", table(headings, rows))


def system_page(name):
    pack = tablewright.load(name)
    parts = [f"# {pack.title}: vocabulary\n", NOTICE.format(f"content/systems/{name}")]
    parts += vocabulary(pack, "##")
    for id_, folder in bundled_mechanics().items() if name == "common" else ():
        part = tablewright.load(folder)
        about = f"With `extends: [{id_}]`. {part.manifests[0]['description']}"
        parts += [f"## {part.title}\n", f"{fill(about, 100)}\n", *vocabulary(part, "###")]
    return "\n".join(parts)


def pages():
    systems = [name for name, path in bundled_packs().items() if path.parent.name == "systems"]
    return {"format.md": format_page()} | {f"{name}.md": system_page(name) for name in systems}


if __name__ == "__main__":
    from layout_pages import layout_files
    from step_schema import STEPS, step_schema

    STEPS.write_text(step_schema(), encoding="utf-8", newline="\n")
    for path, text in layout_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
