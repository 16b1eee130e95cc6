"""A sheet that shows how far a printer's second side drifts from its first."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tablewright.press.sheets import Imposition
from tablewright.press.typesetter import Typesetter
from tablewright.source.files import data_folder, write_atomically

_PROGRAM = "calibration.typ"


def write_calibration(path: Path, job: Imposition) -> None:
    with TemporaryDirectory(prefix="tablewright-") as name:
        folder = Path(name).resolve()
        shutil.copyfile(data_folder("templates") / "cards" / _PROGRAM, folder / _PROGRAM)
        settings = {"paper": job.paper, "flip": job.flip}
        write_atomically(path, Typesetter(folder).draw(_PROGRAM, settings))
