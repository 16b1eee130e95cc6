"""Each effect is a card 20 mm square, whose pixels are read from the PDF, the PNG and the SVG."""

import io

import pytest
import typst
from PIL import Image, ImageChops
from pypdf import PdfReader

from tablewright.api.printing import print_pack
from tablewright.pack.loader import load_pack
from tablewright.press.batches import RenderOptions
from tablewright.press.run import press_run
from tablewright.source.work import unwatched

DPI, BLEED = 254, 3.175
RED, BLUE, WHITE, BLACK, GREY = (255, 0, 0), (0, 0, 255), (255,) * 3, (0, 0, 0), (128,) * 3
PINK, PURPLE = (255, 128, 128), (128, 0, 128)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {}">{}</svg>'
SHEET = """
<defs><linearGradient id="paint"><stop stop-color="#00f"/></linearGradient></defs>
<symbol id="half" viewBox="0 0 2 2"><path d="M0 0h1v2H0z" fill="#f00"/></symbol>
<g fill="url(#paint)" transform="translate(60)"><path id="dot" d="M5 5h4v4H5z"/></g>
<path d="M0 0h100v50H0z" fill="#0f0"/>"""
MIDDLE, BAR = "width: 10, height: 10", 'text: "I", font_size: 50, bold: true, align: center'

#: A frame, and the colours at points that are millimetres from the card's top left.
CASES = {
    "hexagon": ("image: halves.png, shape: hexagon", {(1, 1): WHITE, (5, 10): RED}),
    "mask": ("image: halves.png, mask: top.svg", {(5, 5): RED, (15, 5): BLUE, (5, 15): WHITE}),
    "grey_mask": ("image: halves.png, mask: grey.png", {(5, 5): PINK}),
    "clip": (
        "shape: diamond, clip: true, group: [{fill: '#f00'}, {text: words}]",
        {(18, 18): WHITE, (10, 16): RED},
    ),
    "round_clip": (
        f"{MIDDLE}, radius: 4, clip: true, group: [{{fill: '#f00', left: -5}}]",
        {(2, 10): WHITE, (5.4, 5.4): WHITE, (6, 10): RED},
    ),
    "opacity": ("image: halves.png, opacity: 50%", {(5, 5): PINK}),
    "inner_opacity": ("opacity: 0.5, group: [{fill: black}]", {(5, 5): GREY}),
    "faint_icon": ("text: <block>, font_size: 40, color: black, opacity: 0.5", {(7, 7): GREY}),
    "tint": (
        "image: grey.png, tint: '#f00', mask: top.svg",
        {(5, 5): (128, 0, 0), (5, 15): WHITE},
    ),
    "flip": ("image: halves.png, flip: horizontal", {(1, 5): BLUE, (19, 5): RED}),
    "focus": ("image: halves.png, focus: [90, 50]", {(1, 5): BLUE, (19, 5): BLUE}),
    "flipped_focus": ("image: halves.png, focus: left, flip: both", {(1, 5): RED, (19, 5): RED}),
    "shadow": (
        f"{MIDDLE}, fill: '#f00', shadow: black, shadow_offset: [2, 3]",
        {(16, 17): BLACK, (6, 17): WHITE, (14, 14): RED},
    ),
    "blur": (
        f"{MIDDLE}, fill: '#f00', shadow: black, shadow_offset: [3, 0], shadow_blur: 2",
        {(18, 10): GREY, (1, 1): WHITE},
    ),
    "polygon_blur": (
        f"{MIDDLE}, fill: '#f00', shape: banner, shadow: black, shadow_offset: [3, 0], "
        "shadow_blur: 2",
        {(18, 9): GREY, (1, 1): WHITE},
    ),
    "picture_shadow": (
        "image: top.svg, shadow: '#00f', shadow_offset: [0, 4]",
        {(5, 12): BLUE, (5, 16): WHITE},
    ),
    "text_shadow": (
        f"{BAR}, color: '#f00', shadow: '#00f', shadow_offset: [5, 0]",
        {(10, 9): RED, (15, 9): BLUE},
    ),
    "outline": (
        f"{BAR}, color: '#f00', outline: '#00f', outline_width: 2",
        {(10, 9): RED, (12.3, 9): BLUE, (15, 9): WHITE},
    ),
    "span": (
        "text: '[I]{ #00f }', font_size: 50, bold: true, align: center",
        {(10, 9): BLUE},
    ),
    "angle": (
        "fill: ['#f00', '#00f'], gradient: 90",
        {(0.3, 10): RED, (10, 2): PURPLE, (19.7, 2): BLUE},
    ),
    "diagonal": (
        "fill: ['#f00', '#00f'], gradient: 45",
        {(0.3, 19.7): RED, (2, 2): PURPLE, (18, 18): PURPLE},
    ),
    "radial": (
        "fill: ['#f00', '#00f'], gradient: radial",
        {(10, 10): RED, (15, 10): PURPLE, (-2, -2): BLUE},
    ),
    "dash": (
        "shape: line, stroke: black, stroke_width: 2, dash: [4, 2]",
        {(2, 10): BLACK, (5, 10): WHITE, (8, 10): BLACK},
    ),
    "corners": (
        f"{MIDDLE}, fill: '#f00', radius: [4, 0, 4, 0]",
        {(5.4, 5.4): WHITE, (14.6, 5.4): RED, (14.6, 14.6): WHITE, (5.4, 14.6): RED},
    ),
    "rules": (
        "table: [[a, b], [c, d]], row_rule: '#f00', column_rule: '#00f', rule_width: 1",
        {(7, 4.7): RED, (10, 2): BLUE, (7, 2): WHITE},
    ),
    "pixels": ("left: 0, width: 118px, fill: '#f00'", {(9.7, 5): RED, (10.3, 5): WHITE}),
    "offset": (f"{MIDDLE}, fill: '#f00', offset: [4, -4]", {(18, 2): RED, (6, 14): WHITE}),
    "symbol": ("image: 'sheet.svg#half'", {(5, 10): RED, (15, 10): WHITE}),
    "element": ("image: 'sheet.svg#dot', fit: contain", {(0.5, 0.5): BLUE, (19.5, 19.5): BLUE}),
    "folder": ("icon: top-half, color: '#00f'", {(10, 5): BLUE, (10, 15): WHITE}),
    "overhang": (
        "image: halves.png, left: -3, top: -3, right: -3, bottom: -3",
        {(-3.15, -3.15): RED, (23.1, 23.1): BLUE},
    ),
    "overhanging_fade": ("fill: ['#f00', '#f00'], left: -3", {(-3.15, 5): RED}),
    "thin_fade": ("fill: ['#f00', '#f00'], top: 0, height: 1", {(5, -3): RED}),
}
SEAMLESS = {
    "fade": "fill: ['#00000000', '#000000ee']",
    "veil": "image: veil.png",
    "glass": "fill: '#0008', points: [[0, 0], [100, 0], [100, 100], [50, 80], [0, 100]]",
}
FRAMES = {name: frame for name, (frame, _) in CASES.items()} | SEAMLESS


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("effects")
    halves = Image.new("RGB", (400, 200), RED)
    halves.paste(BLUE, (200, 0, 400, 200))
    halves.save(folder / "halves.png")
    Image.new("L", (200, 200), 128).save(folder / "grey.png")
    Image.new("RGBA", (200, 200), (0, 0, 0, 128)).save(folder / "veil.png")
    (folder / "set" / "artist").mkdir(parents=True)
    white_on_black = '<path d="M0 0h512v512H0z"/><path fill="#fff" d="M0 0h512v256H0z"/>'
    for name, content in {
        "top.svg": SVG.format("2 2", '<path d="M0 0h2v1H0z"/>'),
        "sheet.svg": SVG.format("100 50", SHEET),
        "set/block.svg": SVG.format("2 2", '<path d="M0 0h2v2H0z"/>'),
        "set/artist/top-half.svg": SVG.format("512 512", white_on_black),
        "pack.yaml": "format: 1\ntitle: Effects\nicons: {set: {folder: set}}\ncards:\n"
        + "".join(f"  {name}: {{layout: {name}}}\n" for name in FRAMES)
        + "layouts:\n"
        + "".join(f"  {n}: {{size: [20, 20], frames: [{{{f}}}]}}\n" for n, f in FRAMES.items()),
    }.items():
        (folder / name).write_text(content)
    return load_pack(folder)


def rasterised(files, dpi=DPI):
    """Typst can draw an SVG, or a PDF's first page, at its own size."""
    pages = "#pagebreak()".join(f'#image("{file.name}")' for file in files)
    program = files[0].with_name("look.typ")
    program.write_text(f"#set page(width: auto, height: auto, margin: 0pt)\n{pages}")
    fonts = typst.Fonts(False, False)
    drawn = typst.Compiler(program, font_paths=fonts).compile(format="png", ppi=dpi)
    return [opened(png) for png in (drawn if isinstance(drawn, list) else [drawn])]


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def drawn_as(pack, form):
    with press_run(pack, RenderOptions(form, BLEED, dpi=DPI)) as run:
        for card in pack.cards.values():
            run.add(run.compose(card, card.layout))
        run.typeset(unwatched)
        assert run.findings == []
        pages = run.batches.pages()
        return rasterised(pages) if form == "svg" else [opened(p.read_bytes()) for p in pages]


def cut_from_pdf(pack):
    path = print_pack(pack, bleed=BLEED).cards
    (sheet,), (page,) = rasterised([path], DPI / 2), PdfReader(path).pages
    sheet = sheet.resize((2 * sheet.width, 2 * sheet.height), Image.Resampling.NEAREST)
    side, scale = (20 + 2 * BLEED) * DPI / 25.4, DPI / 72
    for operands, operator in page.get_contents().operations:
        if operator == b"cm":
            left, bottom = operands[4] * scale, (page.mediabox.height - operands[5]) * scale
            yield sheet.crop((left, bottom - side, left + side, bottom))


@pytest.fixture(scope="module", params=["pdf", "png", "svg"])
def faces(pack, request):
    drawn = cut_from_pdf(pack) if request.param == "pdf" else drawn_as(pack, request.param)
    return request.param, dict(zip(FRAMES, drawn, strict=True))


def pixel(point):
    return tuple(int((mm + BLEED) * DPI / 25.4) for mm in point)


@pytest.mark.parametrize("name", CASES)
def test_an_effect_has_its_colours_in_every_output(faces, name):
    form, by_name = faces
    for point, color in CASES[name][1].items():
        # The others are drawn a second time, which blurs their outermost pixels.
        at = pixel(point if form == "png" else [max(-2.8, min(mm, 22.8)) for mm in point])
        assert by_name[name].getpixel(at) == pytest.approx(color, abs=16), point


@pytest.mark.parametrize("name", SEAMLESS)
def test_what_can_be_seen_through_runs_into_the_bleed_without_a_seam(faces, name):
    form, by_name = faces
    strip = by_name[name].crop((*pixel((-2, 10)), *pixel((22, 10.15)))).convert("L")
    darkest, lightest = strip.getextrema()
    assert 100 < darkest < 150
    # A PDF's reader may soften the edges at which a picture's reflections meet.
    assert lightest - darkest <= (24 if (form, name) == ("pdf", "veil") else 3)


def test_low_ink_leaves_out_shadows_and_still_fades_a_masked_picture(pack):
    with press_run(pack, RenderOptions("png", BLEED, low_ink=True, dpi=DPI)) as run:
        for name in ("shadow", "mask"):
            run.add(run.compose(pack.cards[name], name))
        run.typeset(unwatched)
        shadow, mask = (opened(page.read_bytes()) for page in run.batches.pages())
    assert shadow.getpixel(pixel((16, 17))) == WHITE
    assert 20 < max(ImageChops.invert(mask).getpixel(pixel((5, 5)))) < 60
