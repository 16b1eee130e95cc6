"""Language codes, their plural rules, and where a pack's catalogues are."""

import re
from pathlib import Path

from tablewright.pack.model import Pack
from tablewright.source.files import data_folder
from tablewright.source.findings import UsageError

FOLDER = "translations"

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?", re.I | re.A)
_FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
_PLURAL_FORMS = {
    "id ja ko ms th vi zh": "nplurals=1; plural=0;",
    "bg ca da de el en es et fi he hu it nb nl nn no pt sv tr": "nplurals=2; plural=(n != 1);",
    "fa fr hi pt_BR": "nplurals=2; plural=(n > 1);",
    "be bs hr ru sr uk": f"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : {_FEW} ? 1 : 2);",
    "pl": f"nplurals=3; plural=(n==1 ? 0 : {_FEW} ? 1 : 2);",
    "cs sk": "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);",
    "ar": "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : "
    "n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);",
}


def read_code(written: str) -> str | None:
    """`pt_BR`, as gettext spells it, from `pt-br`."""
    parts = _CODE.fullmatch(written.strip())
    if parts is None:
        return None
    language, script, region = parts.groups("")
    return "_".join(filter(None, (language.lower(), script.title(), region.upper())))


def checked_code(written: str) -> str:
    if lang := read_code(written):
        return lang
    hint = "Use two or three letters, with a region if you like: fr, de, pt_BR, zh_Hans."
    raise UsageError(f"'{written}' is not a language's code.", hint)


def with_broader(lang: str) -> list[str]:
    """`pt_BR`, then `pt`."""
    parts = lang.split("_")
    return ["_".join(parts[:length]) for length in range(len(parts), 0, -1)]


def usual_plural_forms(lang: str) -> str | None:
    known = ((name, rule) for name in with_broader(lang) for rule in _PLURAL_FORMS.items())
    return next((rule for name, (names, rule) in known if name in names.split()), None)


def po_files(folder: Path) -> list[Path]:
    """Those of one pack, whatever they are called."""
    try:
        paths = sorted((folder / FOLDER).iterdir())
    except OSError:
        return []
    return [p for p in paths if p.suffix.lower() == ".po" and not p.name.startswith(".")]


def catalogues_in(folder: Path) -> dict[str, Path]:
    return {lang: path for path in po_files(folder)[::-1] if (lang := read_code(path.stem))}


def homes_of(pack: Pack) -> tuple[Path, ...]:
    """The folders whose catalogues serve a pack, nearest first. The last has our own phrases."""
    return (*(() if is_spreadsheet(pack) else pack.folders), data_folder("templates").resolve())


def catalogue_paths(pack: Pack, lang: str) -> list[Path]:
    """Nearest first."""
    homes = map(catalogues_in, homes_of(pack))
    return [found[name] for found in homes for name in with_broader(lang) if name in found]


def is_spreadsheet(pack: Pack) -> bool:
    return pack.manifests[0].where.path.suffix.lower() not in (".yaml", ".yml")
