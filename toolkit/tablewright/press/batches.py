"""Has Typst set faces in batches, on every core, measuring only those that it has not met."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tablewright.press import file_cache, fit_cache
from tablewright.press.pictures import PRINT_DPI
from tablewright.press.print_findings import LEAST_DPI
from tablewright.press.scratch_dir import PictureCopy, ScratchDir
from tablewright.press.typesetter import Facts, page_file, set_batch_apart
from tablewright.source.work import cores

# Typst's memory grows with the frames that it sets and with the pictures that it decodes.
BATCH_FACES = 300
_BATCH_CHARACTERS = 500_000
_BATCH_PIXELS = 30_000_000
_MOST_WORKERS = 3


@dataclass(frozen=True, slots=True)
class RenderOptions:
    """What a run makes of its faces. With no `form`, it only fits them."""

    form: Literal["pdf", "png", "svg"] | None = None
    bleed: float = 0.0
    low_ink: bool = False
    dpi: int = PRINT_DPI

    @property
    def needs_pixels(self) -> bool:
        """A PDF gets its photos afterwards, so Typst is spared decoding them."""
        return self.form in ("png", "svg")


class Batches:
    def __init__(self, scratch: ScratchDir, options: RenderOptions) -> None:
        #: Each batch's file, with how many faces it has.
        self.files: list[tuple[Path, int]] = []
        self._scratch = scratch
        self._options = options
        self._waiting: list[str] = []
        self._characters = 0
        self._decoded: dict[str, int] = {}

    def add(self, drawing: str, size: tuple[float, float], pictures: Iterable[PictureCopy]) -> None:
        options = self._options
        self._waiting.append(drawing)
        self._characters += len(drawing)
        self._decoded |= {
            p.file: p.area for p in pictures if options.needs_pixels or not p.stand_in
        }
        if options.form == "png":
            # Drawing takes far longer than setting, so smaller batches share it among the cores.
            self._decoded[drawing] = int(size[0] * size[1] * (options.dpi / 25.4) ** 2)
        if (
            len(self._waiting) >= BATCH_FACES
            or self._characters >= _BATCH_CHARACTERS
            or sum(self._decoded.values()) >= _BATCH_PIXELS
        ):
            self._close()

    def pages(self) -> list[Path]:
        """The picture of each face, once they are set."""
        form = self._options.form or ""
        return [page_file(path, page, form) for path, count in self.files for page in range(count)]

    def set(self) -> Iterator[Facts]:
        """What Typst found on each face in turn."""
        self._close()
        paths = [path for path, _ in self.files]
        workers = ThreadPoolExecutor(min(cores(), _MOST_WORKERS))
        try:
            for batch in (workers.map if len(paths) > 1 else map)(self._set_batch, paths):
                yield from batch
        finally:
            workers.shutdown(cancel_futures=True)

    def _close(self) -> None:
        if self._waiting:
            path = self._scratch.folder / f"batch-{len(self.files)}.json"
            path.write_text("\n".join(self._waiting))
            self.files.append((path, len(self._waiting)))
            self._waiting, self._characters, self._decoded = [], 0, {}

    def _set_batch(self, path: Path) -> list[Facts]:
        scratch, options = self._scratch, self._options
        drawings, salt = path.read_text().split("\n"), scratch.fingerprint() + b"%d" % LEAST_DPI
        keys = [hashlib.sha256(salt + drawing.encode()).digest() for drawing in drawings]
        known = fit_cache.recall(keys)
        wanted = [face for face, key in enumerate(keys) if options.form or key not in known]
        # The PDF of a batch in which no face has changed is kept too.
        whole = hashlib.sha256(b"".join(keys) + repr(options).encode()).hexdigest()[:32]
        is_known = options.form == "pdf" and all(key in known for key in keys)
        if kept := is_known and file_cache.recall(whole):
            path.with_suffix(".pdf").write_bytes(kept[0])
        if kept or not wanted:
            return [known[key] for key in keys]
        job = {
            "language": scratch.language,
            "fonts": scratch.fonts,
            "frames": sorted(each.stem for each in scratch.folder.glob("frames/*.typ")),
            "least_dpi": LEAST_DPI,
            "bleed": options.bleed,
            "stand_ins": not options.needs_pixels,
            "steps": [_steps(known.get(keys[face])) for face in wanted],
        }
        faces = ",".join(drawings[face] for face in wanted)
        path.write_text(f'{json.dumps(job)[:-1]},"faces":[{faces}]}}')
        run = set_batch_apart if len(self.files) > 1 else scratch.typesetter.set_batch
        fresh: dict[bytes, Facts] = {key: [] for key in keys if key not in known}
        for fact in run(path, bool(options.form), "cards.typ", options.form or "", options.dpi):
            if (key := keys[wanted[fact.pop("face")]]) in fresh:
                fresh[key].append(fact)
        if fresh:
            fit_cache.remember(fresh)
        if options.form == "pdf":
            file_cache.remember(whole, path.with_suffix(".pdf").read_bytes())
        known |= fresh
        return [known[key] for key in keys]


def _steps(facts: Facts | None) -> dict[str, int] | None:
    """How far each frame had to shrink. Those that are not listed fit as they are."""
    return None if facts is None else {str(f["frame"]): f["step"] for f in facts if "step" in f}
