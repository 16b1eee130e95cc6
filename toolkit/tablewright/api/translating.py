"""A pack in another language, and the files that its translators work on."""

from collections.abc import Iterator
from pathlib import Path

from tablewright.api.loading import require_usable
from tablewright.pack.model import Pack
from tablewright.pack.translation import languages
from tablewright.source.files import data_folder, is_inside
from tablewright.source.findings import Report, UsageError
from tablewright.source.spelling import join_words


def in_language(pack: Pack, lang: str | None) -> Pack:
    """The pack as its players read it: in `lang`, or else in its own language.

    A pack that is not written in English may take our phrases, and its system's words, from
    catalogues of its own language.
    """
    own = languages.read_code(pack.language)
    code = own if lang is None else languages.checked_code(lang)
    paths = languages.catalogue_paths(pack, code) if code else []
    is_translated = any(path.parent.parent in pack.folders for path in paths)
    if code is None or (code == own and not (is_translated or (paths and _uses_phrases(pack)))):
        return pack
    if code != own and not is_translated:
        _refuse_spreadsheet(pack)
        has = {name for folder in pack.folders for name in languages.catalogues_in(folder)}
        hint = f"It has {join_words(sorted(has))}. " if has else ""
        hint += f"Start one with `tablewright export --to po --lang {code}`."
        raise UsageError(f"This pack has no translation into '{code}'.", hint)
    from tablewright.pack.translation.applying import translated

    require_usable(pack)
    return translated(pack, code)


def every_language(pack: Pack) -> dict[str, Pack]:
    """A pack that is as written, in its own language and then in each that it has a file for."""
    packs = {languages.read_code(pack.language) or pack.language: in_language(pack, None)}
    others = sorted(languages.catalogues_in(pack.folder).keys() - packs.keys())
    return packs | {code: in_language(pack, code) for code in others}


def _uses_phrases(pack: Pack) -> bool:
    from tablewright.pack.translation.own_words import has_rules

    return bool(pack.maps) or has_rules(pack)


def po_folder(pack: Pack, lang: str | None) -> Path | None:
    """Where a catalogue belongs, if that is in the pack."""
    if lang is None or is_inside(pack.folder, [data_folder("content").resolve()]):
        return None
    return pack.folder / languages.FOLDER


def po_files(
    pack: Pack, lang: str | None, folder: Path, report: Report
) -> Iterator[tuple[str, bytes]]:
    from tablewright.pack.translation.merging import catalogue_of, template_of

    if lang is None:
        yield "template.pot", str(template_of(pack)).encode()
        return
    _refuse_spreadsheet(pack)
    if folder == pack.folder / languages.FOLDER and not is_inside(folder, [pack.folder]):
        message = f"'{folder}' is a link that leads out of the pack."
        raise UsageError(message, "Make it a plain folder, or name another with -o.")
    code = languages.checked_code(lang)
    own = languages.catalogues_in(pack.folder).get(code)
    name = own.name if own else f"{code}.po"
    yield name, str(catalogue_of(pack, code, folder / name, report)).encode()


def _refuse_spreadsheet(pack: Pack) -> None:
    if languages.is_spreadsheet(pack):
        hint = "Make a pack of it with `tablewright import`, and translate that."
        raise UsageError("A spreadsheet on its own has nowhere to keep a translation.", hint)
