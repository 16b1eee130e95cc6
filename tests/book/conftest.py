import io
import re

import pytest
import typst
from PIL import Image, ImageChops
from pypdf import PdfReader

from tablewright.api.printing import print_pack
from tablewright.pack.loader import load_pack
from tablewright.press.book.compose import compose_book
from tablewright.press.book.voice import Voice
from tablewright.text.markup import plain_runs


class Pdf:
    def __init__(self, path):
        self.path = path
        self.reader = PdfReader(path)
        self.pages = [_tidy(page.extract_text()) for page in self.reader.pages]
        self.text = " ".join(self.pages)

    def extent(self, page, colour):
        """The width and height, in millimetres, that this colour spans on a page counted from 1."""
        program = self.path.with_suffix(".typ")
        program.write_text(
            "#set page(width: auto, height: auto, margin: 0pt)\n"
            f'#image("{self.path.name}", page: {page})'
        )
        png = typst.compile(program, format="png", ppi=2 * 25.4, ignore_system_fonts=True)
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        apart = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
        box = apart.convert("L").point(lambda level: 255 * (level < 3)).getbbox()
        return box and ((box[2] - box[0]) / 2, (box[3] - box[1]) / 2)

    def links(self):
        """The page that each link is on, and the page and the height that it leads to."""
        numbers = {page.indirect_reference.idnum: n for n, page in enumerate(self.reader.pages)}
        for number, page in enumerate(self.reader.pages):
            for link in page.get("/Annots", ()):
                goal, _, _, top, _ = link.get_object()["/Dest"]
                yield number, numbers[goal.idnum], float(top)


def _tidy(text):
    return " ".join(re.sub(r"(\s*\.){3,}|\u2060", " ", text).split())


@pytest.fixture
def publish(tmp_path):
    """Print a pack's folder, and read back each PDF by its stem."""

    def run(folder, output="out", **options):
        printout = print_pack(load_pack(folder), tmp_path / output, **options)
        return {path.stem: Pdf(path) for path in printout.files}

    return run


@pytest.fixture
def verses(load):
    """The words of each verse, by id, without setting them."""

    def run(body):
        pack = load(body)
        book = compose_book(pack, Voice(pack), False)
        return {
            verse.id: " | ".join(map(_said, verse.parts))
            for chapter in book.chapters
            for verse in chapter.verses
        }

    return run


def _said(part):
    stretches = [*(block["runs"] for block in (*part.text, *part.note)), part.way]
    words = ("".join(text for text, _ in plain_runs(list(runs))) for runs in stretches)
    return " ".join(filter(None, words))
