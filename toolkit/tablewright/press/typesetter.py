"""Runs the Typst programs in a stage folder. As a script, it sets one batch of faces."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import typst

from tablewright.press.fonts import sans_folder

Facts = list[dict[str, Any]]


def families_in(folder: Path) -> list[str]:
    return typst.Fonts(False, False, [folder]).families()


class Typesetter:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._fonts = typst.Fonts(False, True, [sans_folder(), folder / "fonts"])

    def aspect_of(self, file: str) -> float | None:
        """A drawing's width over its height, or None if Typst cannot draw it."""
        try:
            return float(self._report(self._compiler("aspect.typ", file))[0])
        except RuntimeError:
            return None

    def missing_from(self, families: list[str], characters: list[str]) -> list[str]:
        job = json.dumps({"fonts": families, "characters": characters})
        return list(self._report(self._compiler("glyphs.typ", job))[0])

    def set_batch(self, batch: Path, draws: bool, program: str = "cards.typ") -> Facts:
        """Give what the program reports. If it `draws`, leave its pages in a PDF beside it."""
        compiler = self._compiler(program, batch.name)
        if draws:
            compiler.compile(output=batch.with_suffix(".pdf"), timestamp=0, pdf_tags=False)
        facts, face = [], -1
        for entry in self._report(compiler):
            if entry == "next face":
                face += 1
            else:
                facts.append(entry | {"face": face})
        return facts

    def _compiler(self, program: str, job: str) -> typst.Compiler:
        return typst.Compiler(
            self._folder / program, self._folder, self._fonts, sys_inputs={"job": job}
        )

    @staticmethod
    def _report(compiler: typst.Compiler) -> list[Any]:
        return list(json.loads(compiler.query("<report>", field="value")))


def set_batch_apart(batch: Path, draws: bool, program: str = "cards.typ") -> Facts:
    """As `Typesetter.set_batch`, in a process of its own: Typst never gives its memory back."""
    # -P keeps the current folder, which may be a stranger's pack, off the import path.
    task = "draw" if draws else "fit"
    command = [sys.executable, "-P", "-m", __name__, str(batch), task, program]
    result = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    if result.returncode:
        cause = result.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise OSError(f"The typesetter stopped: {cause or 'it may have run out of memory'}")
    return list(json.loads(result.stdout))


if __name__ == "__main__":
    _batch = Path(sys.argv[1])
    _facts = Typesetter(_batch.parent).set_batch(_batch, sys.argv[2] == "draw", sys.argv[3])
    json.dump(_facts, sys.stdout)
