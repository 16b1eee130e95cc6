"""Every file of a web build."""

import hashlib
import io
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

from tablewright.api.page_files import sans_folder, static_folder
from tablewright.api.web import runtime
from tablewright.api.web.data_files import DataFiles
from tablewright.api.web.game_files import game_files
from tablewright.api.web.python_files import LIBRARIES, python_files
from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.source.findings import Report
from tablewright.source.work import Progress
from tablewright.table.pages import templates

_FONTS = ("FiraSansCondensed-Regular.ttf", "FiraSansCondensed-SemiBold.ttf")
_LICENSED = ("tablewright", *LIBRARIES, "fontpkg-fira-sans-condensed")


def site_files(
    packs: Mapping[str, Pack], runtime_folder: Path | None, report: Report, progress: Progress
) -> dict[str, bytes]:
    """`packs` are the game in each language, by its code, with its own first."""
    copies = runtime.read_runtime(runtime_folder) if runtime_folder else {}
    data, pyodide, first = DataFiles(), DataFiles(), next(iter(packs.values()))
    languages = [
        {"code": code, **game_files(one, data, report, progress)} for code, one in packs.items()
    ]
    edition = {
        "name": first.written_title,
        "languages": languages,
        "python": data.pack_json(python_files()),
        "lock": runtime.LOCK,
        "runtime": {
            name: file._asdict()
            | (pyodide.pack(copies[name]) if copies else {"address": runtime.PUBLISHED + name})
            for name, file in runtime.FILES.items()
        },
    }
    files = {**dict(_page_files()), **data}
    edition["id"] = _digest(*files.values())
    pages = templates("web")
    index = pages.get_template("index.html").render(
        title=first.title, language=first.language, say=program_of(first).phrase, edition=edition
    )
    files = {"index.html": index.encode(errors="replace"), **files}
    # The worker keeps Pyodide itself, wherever it came from.
    offline = pages.get_template("offline.js").render(files=[*files], id=_digest(*files.values()))
    return files | pyodide | {"offline.js": offline.encode(), "licenses.txt": _licenses().encode()}


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            is_packed = name.endswith(".bin")
            archive.writestr(
                entry, content, zipfile.ZIP_STORED if is_packed else zipfile.ZIP_DEFLATED
            )
    return written.getvalue()


def _page_files() -> Iterator[tuple[str, bytes]]:
    """Of two with one name, the later stands."""
    for owner in ("table", "web"):
        for path in sorted(static_folder(owner).iterdir()):
            yield f"static/{path.name}", path.read_bytes()
    for name in _FONTS:
        yield f"fonts/{name}", (sans_folder() / name).read_bytes()


def _digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:20]


def _licenses() -> str:
    parts = [
        "The game belongs to its author. These are the programs and the typeface that show it.",
        f"Pyodide {runtime.VERSION}\n\nUnder the Mozilla Public License 2.0, with Python under the "
        "PSF License. Its source and both licenses are at https://github.com/pyodide/pyodide.",
    ]
    for name in _LICENSED:
        files = distribution(name).files or ()
        texts = (file.read_text("utf-8") for file in files if file.name.startswith("LICENSE"))
        parts.append("\n\n".join([name, *dict.fromkeys(texts)]))
    return f"\n\n{'-' * 72}\n".join(parts) + "\n"
