"""Spells an id anew where a pack's files use it, and leaves their prose alone."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from tablewright.exchange.editing.edits import Edit, KeyPath
from tablewright.exchange.editing.files import Files
from tablewright.exchange.yaml_text import YamlText
from tablewright.source.findings import Location

PROSE_KEYS = ("text", "flavor", "name", "title", "description", "says", "log", "otherwise")
# The parts of prose that name things: templates, and the targets of citations.
_CODE_IN_PROSE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\]\([^)\s]*", re.DOTALL)
_TEMPLATE_CODE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
#: What a template calls a card's own id, its kind's and its deck's.
_NAMES_IN_TEMPLATES = {"cards": "id", "encounters": "id", "kinds": "kind", "decks": "deck"}


def respell_at(files: Files, places: list[Location], old: str, new: str) -> bool:
    """Respell the id in each value that holds one of these places, and say if there was any."""
    word, is_changed = whole_word(old), False
    for path in {where.path for where in places}:
        # A pack in a folder of this one, such as its tests, is not among its paths.
        is_yaml = path.suffix.lower() in (".yaml", ".yml")
        if not (path in files.paths or (is_yaml and files.include(path))):
            continue
        source = YamlText(path, files.text(path))
        lines = source.line_starts
        marks = [lines[w.line - 1] + w.column - 1 for w in places if w.path == path]
        found = set()
        for start, end, is_prose in _scalars(source):
            if inside := [mark for mark in marks if start <= mark < end]:
                spans = [(start, end)]
                if is_prose:
                    spans = [
                        code.span() for code in _CODE_IN_PROSE.finditer(source.text, start, end)
                    ]
                uses = {use.span() for span in spans for use in word.finditer(source.text, *span)}
                exact = {use for use in uses if use[0] in inside}
                found |= exact if exact and not is_prose else uses
        if found:
            text = source.spliced((start, end, new) for start, end in found)
            files.write(path, text if files.text(path).endswith("\n") else text[:-1])
            is_changed = True
    return is_changed


def respell_rulebook(files: Files, places: list[Location], old: str, new: str) -> bool:
    is_changed = False
    for path, line in {where[:2] for where in places if where.path.suffix == ".md"}:
        if files.include(path) and (lines := files.text(path).split("\n"))[line - 1 :]:
            written = lines[line - 1]
            code = _CODE_IN_PROSE.sub(lambda found: whole_word(old).sub(new, found[0]), written)
            lines[line - 1] = code.replace(f"<{old}>", f"<{new}>")
            is_changed |= lines[line - 1] != written
            _carry_to_translations(files, written, code)
            files.write(path, "\n".join(lines))
    return is_changed


def _carry_to_translations(files: Files, before: str, after: str) -> None:
    """A translation quotes its passage, and has the same code in its own words."""
    changes = zip(_CODE_IN_PROSE.findall(before), _CODE_IN_PROSE.findall(after), strict=True)
    for old, new in changes:
        code = re.compile(re.escape(old) + (r"(?![\w.-])" if old.startswith("]") else ""))
        for file in _translations(files) if old != new else ():
            files.write(file, code.sub(new.replace("\\", r"\\"), files.text(file)))


def _translations(files: Files) -> list[Path]:
    return [file for file in sorted(files.folder.glob("*/*.po")) if files.include(file)]


def respell_translations(files: Files, path: KeyPath, new: str) -> None:
    """A translation knows each text by the id of what it belongs to."""
    above = r"\.".join(re.escape(str(key)) for key in path[:-1])
    context = re.compile(rf'(?m)^(msgctxt "{above}\.){re.escape(str(path[-1]))}(?=[."])')
    for file in _translations(files):
        text = context.sub(lambda found: found[1] + new, files.text(file))
        is_icon = path[0] == "icons"
        files.write(file, text.replace(f"<{path[-1]}>", f"<{new}>") if is_icon else text)


def _scalars(source: YamlText) -> Iterator[tuple[int, int, bool]]:
    """Each key and value, and whether it is prose."""
    pending: list[tuple[yaml.Node | None, str]] = [(source.root, "")]
    while pending:
        node, key = pending.pop()
        if isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                pending += [(name, ""), (value, name.value)]
        elif isinstance(node, yaml.SequenceNode):
            pending += [(item, key) for item in node.value]
        elif node:
            yield source.offset(node.start_mark), source.offset(node.end_mark), key in PROSE_KEYS


def whole_word(id_: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-]){re.escape(id_)}(?![\w-])")


def respell_comparisons(files: Files, path: KeyPath, new: str) -> None:
    """As in `kind == 'ware'`. To a template that is only text, so no check would miss it."""
    if path[2:] or not (name := _NAMES_IN_TEMPLATES.get(str(path[0]))):
        return
    quoted = re.compile(rf"""(?<=['"]){re.escape(str(path[1]))}(?=\\?['"])""")
    test = re.compile(rf"\b{name} *(?:[=!]= *\S+|(?:not )?in *[\[(][^\])\n]*)")
    for file in files.paths:
        files.write(file, test.sub(lambda found: quoted.sub(new, found[0]), files.text(file)))


def type_arguments(files: Files, old: str, new: str) -> None:
    """An argument that is named after its type, as in `fight(foe)`, keeps its name."""
    bare = re.compile(rf"(?<=[(,]) *{re.escape(old)}(?= *[,)=])")
    for file in (file for file in files.paths if bare.search(files.text(file))):
        document = files.document(file)
        for section in ("effects", "terms"):
            for header in [*(document.data.get(section) or ())]:
                if (typed := bare.sub(rf"\g<0> is {new}", header)) != header:
                    document.apply(Edit("rename", (section, header), to=typed))


def attribute_uses(files: Files, name: str) -> Iterator[tuple[Path, int, str]]:
    """Each `owner.name` in a template, which no check follows: its file, offset and owner."""
    use = re.compile(rf"(\w*)\.({re.escape(name)})(?!\w)")
    for file in files.paths:
        for code in _TEMPLATE_CODE.finditer(text := files.text(file)):
            yield from ((file, one.start(2), one[1]) for one in use.finditer(text, *code.span()))


def respell_attributes(files: Files, old: str, new: str) -> None:
    for file, start, _ in reversed([*attribute_uses(files, old)]):
        text = files.text(file)
        files.write(file, text[:start] + new + text[start + len(old) :])
