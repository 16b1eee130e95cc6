"""Runs the Typst programs in a scratch folder. As a script, it sets one batch of faces.

A process is started for each batch, so this module imports as little as it can.
"""

import json
import os
import sys
from functools import cache
from pathlib import Path
from typing import Any

import typst

Facts = list[dict[str, Any]]

_WORKER_SETTINGS = {
    # Batches run side by side already, and Typst's idle threads would spin.
    "RAYON_NUM_THREADS": "1",
    # On Linux, taking memory in small pages is a tenth of the work.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8388608",
}


def families_in(folder: Path) -> list[str]:
    return typst.Fonts(False, False, [folder]).families()


def sans_folder() -> Path:
    """Where the sans-serif's package keeps it. Typst carries the other typefaces itself."""
    from importlib.util import find_spec

    package = find_spec("fontpkg_fira_sans_condensed")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("fontpkg-fira-sans-condensed is not installed")
    return Path(package.origin).parent / "files"


@cache
def built_in_fonts() -> typst.Fonts:
    """They are read once for all the previews that a studio draws."""
    return typst.Fonts(False, True, [sans_folder()])


def draw_svg(drawing: str) -> bytes:
    """A square PNG of it, clear where it has no ink."""
    from tablewright.source.files import data_folder

    program = (data_folder("templates") / "cards" / "bounds.typ").read_bytes()
    compiler = typst.Compiler(
        program, font_paths=typst.Fonts(False, True), sys_inputs={"job": drawing}
    )
    png = compiler.compile(format="png", ppi=72)
    assert isinstance(png, bytes)
    return png


def page_file(batch: Path, page: int, form: str) -> Path:
    """Where one page of a batch is left as a `png` or an `svg`."""
    return batch.with_name(f"{batch.stem}-{page}.{form}")


class Typesetter:
    def __init__(self, folder: Path, fonts: typst.Fonts | None = None) -> None:
        self._folder = folder
        self._fonts = fonts or typst.Fonts(False, True, [sans_folder(), folder / "fonts"])

    def aspect_of(self, file: str) -> float | None:
        """A drawing's width over its height, or None if Typst cannot draw it."""
        try:
            return float(self._report(self._compiler("aspect.typ", file))[0])
        except RuntimeError:
            return None

    def missing_from(self, families: list[str], characters: list[str]) -> list[str]:
        return list(self._glyphs(fonts=families, characters=characters))

    def families_for(self, candidates: list[str], characters: list[str]) -> list[str]:
        """The earliest of these families that between them have all the characters they can."""
        return list(self._glyphs(candidates=candidates, characters=characters))

    def draw(self, program: str, job: object) -> bytes:
        """The PDF of a small job."""
        pdf = self._compiler(program, json.dumps(job)).compile(timestamp=0, pdf_tags=False)
        assert isinstance(pdf, bytes)
        return pdf

    def set_batch(
        self, batch: Path, draws: bool, program: str = "cards.typ", form: str = "pdf", dpi: int = 0
    ) -> Facts:
        """Give what the program reports. If it `draws`, leave its pages beside the batch."""
        compiler = self._compiler(program, batch.name)
        if draws:
            made: Any = compiler.compile(
                format=form,  # type: ignore[arg-type]
                ppi=dpi or None,
                timestamp=0,
                pdf_tags=False,
            )
            if form == "pdf":
                batch.with_suffix(".pdf").write_bytes(made)
            else:
                for page, content in enumerate(made if isinstance(made, list) else [made]):
                    # Typst starts the id of a letter in a pattern with a NUL, which XML forbids.
                    mended = content.replace(b"\0", b"g") if form == "svg" else content
                    page_file(batch, page, form).write_bytes(mended)
        facts, face = [], -1
        for entry in self._report(compiler):
            if entry == "next face":
                face += 1
            else:
                facts.append(entry | {"face": face})
        return facts

    def _glyphs(self, **job: list[str]) -> Any:
        return self._report(self._compiler("glyphs.typ", json.dumps(job)))[0]

    def _compiler(self, program: str, job: str) -> typst.Compiler:
        return typst.Compiler(
            self._folder / program, self._folder, self._fonts, sys_inputs={"job": job}
        )

    @staticmethod
    def _report(compiler: typst.Compiler) -> list[Any]:
        return list(json.loads(compiler.query("<report>", field="value")))


def set_batch_apart(
    parts: list[Path], draws: bool, program: str = "cards.typ", form: str = "pdf", dpi: int = 0
) -> list[Facts]:
    """`Typesetter.set_batch` for each, in a process apart: Typst never gives its memory back."""
    import subprocess

    # -P keeps the current folder, which may be a stranger's pack, off the import path.
    job = json.dumps([draws, program, form, dpi])
    command = [sys.executable, "-P", __file__, job, *map(str, parts)]
    environment = _WORKER_SETTINGS | os.environ
    result = subprocess.run(
        command, capture_output=True, stdin=subprocess.DEVNULL, env=environment, check=False
    )
    if result.returncode:
        cause = result.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise OSError(f"The typesetter stopped: {cause or 'it may have run out of memory'}")
    return list(json.loads(result.stdout))


if __name__ == "__main__":
    _job, _parts = json.loads(sys.argv[1]), [*map(Path, sys.argv[2:])]
    _typesetter = Typesetter(_parts[0].parent)
    json.dump([_typesetter.set_batch(_part, *_job) for _part in _parts], sys.stdout)
