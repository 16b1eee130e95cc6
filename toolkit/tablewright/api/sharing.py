"""An export as a few files, for a page to offer."""

from pathlib import Path
from typing import NamedTuple

from tablewright.api.export_formats import FORMATS
from tablewright.api.exporting import export_pack
from tablewright.api.web.site import zipped
from tablewright.source.files import replacing
from tablewright.source.findings import Finding
from tablewright.source.spelling import counted
from tablewright.source.work import Progress

_LISTED_FILES = 6
_SITE_ADVICE = (
    "On itch.io, make a project of the kind HTML, upload game.zip, and tick “This file will be "
    "played in the browser”. For any other web site, unpack it there. A folder will not do."
)


class Shared(NamedTuple):
    #: Each with a few words on what it holds.
    files: dict[Path, str]
    findings: tuple[Finding, ...]
    advice: str


def share(pack: Path, to: str, progress: Progress) -> Shared:
    export = export_pack(pack, to, progress=progress)
    files, folder = dict.fromkeys(export.files, ""), export.output
    if to == "web" and files:
        return Shared({folder / "game.zip": "the whole site"}, export.findings, _SITE_ADVICE)
    if len(files) > _LISTED_FILES:
        contents = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
        with replacing(archive := folder.with_suffix(".zip")) as draft:
            draft.write_bytes(zipped(contents))
        files = {archive: counted(len(contents), "file")}
    return Shared(files, export.findings, FORMATS[to].advice)
