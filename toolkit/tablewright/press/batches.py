"""Has Typst set faces in batches, on every core, measuring only those that it has not met."""

import hashlib
import json
import math
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Literal

from tablewright.press import file_cache, fit_cache
from tablewright.press.pictures import PRINT_DPI
from tablewright.press.print_findings import LEAST_DPI
from tablewright.press.scratch_dir import PictureCopy, ScratchDir
from tablewright.press.text_widths import add_widths
from tablewright.press.typesetter import Facts, page_file, set_batch_apart
from tablewright.source.work import cores

# Typst's memory grows with the frames that it sets and with the pictures that it decodes.
BATCH_FACES = 300
_BATCH_CHARACTERS = 350_000
_BATCH_PIXELS = 30_000_000
_MOST_WORKERS = 3
_FEW_FACES = 50
# A part has fonts of its own, which take a fiftieth as long as it does to reduce this many pixels.
PART_PAINTED = 150_000_000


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


@dataclass(slots=True)
class _Part:
    """Faces that make one PDF, and so are set again together if one of them changes."""

    path: Path
    #: The files that must be brought for Typst.
    stand_ins: set[str]
    #: One for each face, once the fonts are settled.
    keys: list[bytes] = field(default_factory=list)
    #: The places of the faces that Typst must set.
    wanted: list[int] = field(default_factory=list)


class Batches:
    """A batch is the work of one process. Where its parts end never depends on the cache."""

    def __init__(self, scratch: ScratchDir, options: RenderOptions) -> None:
        #: Each part's file, with how many faces it has.
        self.files: list[tuple[Path, int]] = []
        self._scratch = scratch
        self._options = options
        self._batches: list[list[_Part]] = [[]]
        self._here = Lock()
        self._waiting: list[str] = []
        self._stand_ins: set[str] = set()
        self._met: set[str] = set()
        self._faces = self._characters = self._painted = 0
        self._decoded: dict[str, int] = {}

    def add(self, drawing: str, size: tuple[float, float], pictures: Iterable[PictureCopy]) -> None:
        options = self._options
        self._waiting.append(drawing)
        self._faces += 1
        self._characters += len(drawing)
        for picture in pictures:
            if picture.stand_in:
                self._stand_ins.add(picture.stand_in)
            else:
                self._decoded[picture.file] = picture.area
            if picture.pixels and picture.file not in self._met:
                self._met.add(picture.file)
                self._painted += math.prod(picture.pixels)
        if options.form == "png":
            # Drawing takes far longer than setting, so smaller batches share it among the cores.
            self._decoded[drawing] = int(size[0] * size[1] * (options.dpi / 25.4) ** 2)
        if (
            self._faces >= BATCH_FACES
            or self._characters >= _BATCH_CHARACTERS
            or sum(self._decoded.values()) >= _BATCH_PIXELS
        ):
            self._close_part()
            self._batches.append([])
            self._faces, self._characters, self._decoded = 0, 0, {}
        elif options.form == "pdf" and self._painted >= PART_PAINTED:
            self._close_part()

    def pages(self) -> list[Path]:
        """The picture of each face, once they are set."""
        form = self._options.form or ""
        return [page_file(path, page, form) for path, count in self.files for page in range(count)]

    def set(self) -> Iterator[Facts]:
        """What Typst found on each face in turn."""
        self._close_part()
        self._batches = batches = [parts for parts in self._batches if parts]
        workers = ThreadPoolExecutor(min(cores(), _MOST_WORKERS))
        try:
            for batch in (workers.map if len(batches) > 1 else map)(self._set_batch, batches):
                yield from batch
        finally:
            workers.shutdown(cancel_futures=True)

    def _close_part(self) -> None:
        if self._waiting:
            path = self._scratch.folder / f"batch-{len(self.files)}.json"
            path.write_text("\n".join(self._waiting))
            self.files.append((path, len(self._waiting)))
            self._batches[-1].append(_Part(path, self._stand_ins))
            self._waiting, self._stand_ins, self._painted = [], set(), 0

    def _set_batch(self, parts: list[_Part]) -> list[Facts]:
        scratch, options = self._scratch, self._options
        salt = scratch.fingerprint() + b"%d" % LEAST_DPI
        for part in parts:
            drawings = part.path.read_bytes().split(b"\n")
            part.keys = [hashlib.sha256(salt + drawing).digest() for drawing in drawings]
        keys = [key for part in parts for key in part.keys]
        known = fit_cache.recall(keys)
        unset = [part for part in parts if self._write_job(part, known)]
        job = bool(options.form), "cards.typ", options.form or "", options.dpi
        # One part, as after an edit, is not worth a process. More would hold too much memory.
        is_small = len(unset) == 1 < len(parts) and len(unset[0].wanted) <= _FEW_FACES
        if unset and len(self._batches) > 1 and not (is_small and self._here.acquire(False)):
            found = set_batch_apart([part.path for part in unset], *job)
        else:
            found = [scratch.typesetter.set_batch(part.path, *job) for part in unset]
        fresh: dict[bytes, Facts] = {key: [] for key in keys if key not in known}
        for part, facts in zip(unset, found, strict=True):
            for fact in facts:
                if (key := part.keys[part.wanted[fact.pop("face")]]) in fresh:
                    fresh[key].append(fact)
            if options.form == "pdf":
                file_cache.remember(self._pdf_key(part), part.path.with_suffix(".pdf").read_bytes())
        if fresh:
            fit_cache.remember(fresh)
        known |= fresh
        return [known[key] for key in keys]

    def _write_job(self, part: _Part, known: dict[bytes, Facts]) -> bool:
        """False if the cache has all that is wanted of it."""
        scratch, options, keys = self._scratch, self._options, part.keys
        is_known = options.form == "pdf" and all(key in known for key in keys)
        if kept := is_known and file_cache.recall(self._pdf_key(part)):
            part.path.with_suffix(".pdf").write_bytes(kept[0])
            return False
        part.wanted = [face for face, key in enumerate(keys) if options.form or key not in known]
        if not part.wanted:
            return False
        job = {
            "language": scratch.language,
            "fonts": scratch.fonts,
            "frames": sorted(each.stem for each in scratch.folder.glob("frames/*.typ")),
            "least_dpi": LEAST_DPI,
            "bleed": options.bleed,
            "steps": [_steps(known.get(keys[face])) for face in part.wanted],
        }
        drawings = part.path.read_text().split("\n")
        faces = ",".join(_with_widths(drawings[face]) for face in part.wanted)
        part.path.write_text(f'{json.dumps(job)[:-1]},"faces":[{faces}]}}')
        scratch.bring(part.stand_ins)
        return True

    def _pdf_key(self, part: _Part) -> str:
        return hashlib.sha256(b"".join(part.keys) + repr(self._options).encode()).hexdigest()[:32]


def _with_widths(drawing: str) -> str:
    add_widths(node := json.loads(drawing))
    return json.dumps(node, separators=(",", ":"), check_circular=False)


def _steps(facts: Facts | None) -> dict[str, int] | None:
    """How far each frame had to shrink. Those that are not listed fit as they are."""
    return None if facts is None else {str(f["frame"]): f["step"] for f in facts if "step" in f}
