"""Input that is past each limit, at its real size.

`python tests/limits/oversized.py [NAME...]` measures how long each takes to be refused, and in
how much memory. The tests run those that are quick to build.
"""

import base64
import json
import os
import resource
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tablewright.source import limits

MB = limits.MEGABYTE
MANIFEST = "format: 1\ntitle: Large\n"
MOST_SECONDS, MOST_MEGABYTES = 10, 1024
CASES, QUICK = {}, []


def case(quick=False):
    """Each writes its files in the current folder, and gives the command that must refuse them."""

    def register(build):
        CASES[build.__name__] = build
        QUICK.extend([build.__name__] * quick)
        return build

    return register


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def pack(body, command="check"):
    write("pack.yaml", MANIFEST + body)
    return [command, "."]


def lines(pattern, count):
    return "".join(pattern.format(n=n, m=n + 1) + "\n" for n in range(count))


def sparse(name, size):
    with Path(name).open("wb") as file:
        file.truncate(size)


def condition(text):
    return pack(
        f"journal:\n  a:\n    paragraphs:\n      b:\n"
        f"        branch:\n        - if: {text}\n          goto: b\n"
    )


@case(quick=True)
def one_file():
    sparse("big.yaml", limits.FILE_BYTES + 1)
    return pack("")


@case()
def all_yaml():
    for number in range(5):
        sparse(f"{number}.yaml", 60 * MB)
    return pack("")


@case()
def all_yaml_with_extends():
    for number in range(5):
        cards = lines(f"  c{number}_{{n}}: {{{{text: {'word ' * 300}}}}}", 40_000)
        further = f"extends: [../p{number + 1}]\n" * (number < 4)
        write(f"p{number}/pack.yaml", MANIFEST + further)
        write(f"p{number}/cards.yaml", f"cards:\n{cards}")
    return ["check", "p0"]


@case(quick=True)
def nesting():
    return pack("cards: " + "[" * 100_000)


@case(quick=True)
def aliases():
    return pack("a0: &a0 [x, x]\n" + lines("a{m}: &a{m} [*a{n}, *a{n}, *a{n}]", 60))


@case()
def merged_aliases():
    keys = ", ".join(f"k{n}: x" for n in range(20_000))
    return pack(f"a: &a {{{keys}}}\n" + lines("b{n}: {{<<: *a}}", 20_000))


@case()
def yaml_values():
    return pack("cards:\n  a:\n    tags: [" + "a," * (30 * MB) + "a]")


@case()
def yaml_lists():
    return pack("cards:\n  a:\n    tags: [" + "[]," * (20 * MB) + "a]")


@case()
def cards():
    return pack(
        "cards:\n" + lines("  c{n}:\n    name: Card {n}\n    text: Draw.", limits.CARDS + 1)
    )


@case()
def far_too_many_cards():
    return pack("cards:\n" + lines("  c{n}:\n    name: A", 2_500_000))


@case(quick=True)
def copies():
    return pack(f"cards:\n  a: {{count: {limits.COPIES + 1}}}", "print")


@case()
def paragraphs():
    written = lines("      p{n}:\n        text: On.\n        goto: p{m}", limits.PARAGRAPHS + 1)
    return pack("journal:\n  a:\n    paragraphs:\n" + written)


@case()
def far_too_many_paragraphs():
    return pack(
        "journal:\n  a:\n    paragraphs:\n" + lines("      p{n}:\n        goto: p0", 1_800_000)
    )


@case(quick=True)
def spaces():
    rows = lines("      " + "." * 1001, 1000)
    return pack(
        "terrain: {a: {}}\nmaps:\n  a:\n    shape: square\n    legend: {.: a}\n    rows: |\n" + rows
    )


@case(quick=True)
def extends_depth():
    for number in range(40):
        write(f"p{number}/pack.yaml", f"{MANIFEST}extends: [../p{number + 1}]")
    return ["check", "p0"]


@case(quick=True)
def like_depth():
    return pack("cards:\n  c0: {}\n" + lines("  c{m}: {{like: c{n}}}", 40))


@case(quick=True)
def expression_length():
    return condition("1 + " * 100_000 + "1 > 1")


@case(quick=True)
def expression_depth():
    return condition("(" * 5000 + "true" + ")" * 5000)


@case(quick=True)
def number():
    return condition("9" * 10_000 + " > 1")


@case()
def steps_between_choices():
    return pack("journal:\n  a:\n    paragraphs:\n      b: {goto: c}\n      c: {goto: b}", "play")


@case()
def csv_rows():
    return ["check", write("a.csv", "Name,Text\n" + "a,b\n" * (15 * MB))]


@case()
def csv_columns():
    return ["check", write("a.csv", "Name,Text\n" + "ab," * (20 * MB))]


@case()
def csv_quoted_columns():
    return ["check", write("a.csv", "Name,Text\n" + '"a",' * (15 * MB))]


@case()
def csv_cells():
    return ["check", write("a.csv", "Name,Text\n" + ("ab," * 1000 + "\n") * 20_000)]


@case()
def csv_ragged():
    return [
        "check",
        write(
            "a.csv", "Name," + lines("h{n}", 10_000).replace("\n", ",") + "\n" + "a,b\n" * 100_000
        ),
    ]


def workbook(name, parts):
    """Each part is a list of pieces, each with the number of times that it is repeated."""
    with ZipFile(name, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for part, pieces in parts.items():
            with archive.open(part, "w") as stream:
                for piece, times in pieces:
                    for done in range(0, times, 100_000):
                        stream.write(piece.encode() * min(100_000, times - done))
    return ["check", name]


def xlsx(*rows, member="sheet1.xml", strings=()):
    relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = f'<Relationship Id="r" Type="{relation}/{{}}" Target="{{}}"/>'
    link = f"<Relationships>{link}</Relationships>"
    sheets = '<sheets><sheet name="A" sheetId="1" r:id="r"/></sheets>'
    book = f'<workbook xmlns:r="{relation}">{sheets}</workbook>'
    return workbook(
        "a.xlsx",
        {
            "_rels/.rels": [(link.format("officeDocument", "xl/workbook.xml"), 1)],
            "xl/workbook.xml": [(book, 1)],
            "xl/_rels/workbook.xml.rels": [(link.format("worksheet", f"worksheets/{member}"), 1)],
            "xl/sharedStrings.xml": [("<sst>", 1), *strings, ("</sst>", 1)],
            f"xl/worksheets/{member}": [
                ("<worksheet><sheetData>", 1),
                *rows,
                ("</sheetData></worksheet>", 1),
            ],
        },
    )


def ods(*rows):
    opening = (
        '<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body>'
        '<office:spreadsheet><table:table table:name="A">'
    )
    closing = "</table:table></office:spreadsheet></office:body></office:document-content>"
    return workbook(
        "a.ods",
        {
            "mimetype": [("application/vnd.oasis.opendocument.spreadsheet", 1)],
            "META-INF/manifest.xml": [("<manifest/>", 1)],
            "content.xml": [(opening, 1), *rows, (closing, 1)],
        },
    )


def ods_row(rows, columns, text="a"):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'office:value-type="string" table:number-columns-repeated="{columns}">'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
    )


@case()
def xlsx_unpacked():
    return xlsx((" " * 100, 3 * MB))


@case()
def xlsx_unpacked_under_another_name():
    return xlsx((" " * 100, 12 * MB), member="sheet1.bin")


@case()
def xlsx_elements():
    return xlsx(("<row>", 1), ("<c/>", 60 * MB), ("</row>", 1))


@case()
def xlsx_rows():
    return xlsx(("<row><c><v>1</v></c></row>", 9_000_000))


@case()
def xlsx_cards():
    return xlsx(("<row>" + "<c><v>1</v></c>" * 8 + "</row>", limits.CARDS + 1000))


@case()
def ods_cards():
    cell = '<table:table-cell office:value-type="string"><text:p>a</text:p></table:table-cell>'
    return ods((f"<table:table-row>{cell * 8}</table:table-row>", limits.CARDS + 1000))


@case(quick=True)
def xlsx_far_cell():
    return xlsx(
        ('<row><c><v>1</v></c></row><row r="1000000"><c r="XFD1000000"><v>1</v></c></row>', 1)
    )


@case(quick=True)
def xlsx_repeated_text():
    return xlsx(
        ('<row><c t="s"><v>0</v></c></row>', 3000),
        strings=[("<si><t>", 1), ("a", MB), ("</t></si>", 1)],
    )


@case(quick=True)
def ods_repeated_cells():
    return ods((ods_row(1_000_000, 1000), 1))


@case(quick=True)
def ods_repeated_text():
    return ods((ods_row(5000, 1, "a" * MB), 1))


@case(quick=True)
def ods_repeated_spaces():
    return ods((ods_row(2, 2, 'a<text:s text:c="2000000000"/>b'), 1))


@case(quick=True)
def ods_many_sheets():
    return ods((ods_row(9000, 1000) + '</table:table><table:table table:name="B">', 20))


def picture(name, content):
    write(name, content)
    return pack(f"cards:\n  a: {{art: {name}}}", "print")


def svg(body, prologue=""):
    opening = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
    return picture("a.svg", f"{prologue}{opening}{body}</svg>")


@case(quick=True)
def pixels():
    def chunk(content):
        return (
            struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))
        )

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", 10_000, 10_000, 8, 2, 0, 0, 0))
    return picture("a.png", b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(b"\0")))


@case(quick=True)
def svg_copies():
    uses = lines('<g id="g{m}">' + '<use href="#g{n}"/>' * 4 + "</g>", 20)
    return svg(f'<defs><rect id="g0" width="1" height="1"/>{uses}</defs><use href="#g20"/>')


@case(quick=True)
def svg_patterns():
    shapes = '<rect width="5" height="5" fill="url(#p{n})"/>' * 4
    patterns = lines('<pattern id="p{m}" width="1" height="1">' + shapes + "</pattern>", 20)
    return svg(f'<defs>{patterns}</defs><rect width="9" height="9" fill="url(#p20)"/>')


@case(quick=True)
def svg_nesting():
    return svg("<g>" * 50_000 + "</g>" * 50_000)


@case()
def svg_elements():
    return svg('<path d="M0 0h1v1z"/>' * 900_000)


@case(quick=True)
def svg_embedded_pixels():
    pixels()
    data = base64.b64encode(Path("a.png").read_bytes()).decode()
    return svg(f'<image width="9" height="9" href="data:image/png;base64,{data}"/>')


@case(quick=True)
def svg_entities():
    entities = '<!ENTITY e0 "aaaa">' + lines('<!ENTITY e{m} "&e{n};&e{n};&e{n};&e{n};">', 20)
    return svg("<text>&e20;</text>", f"<!DOCTYPE svg [{entities}]>")


@case()
def save_values():
    write("save.json", '{"tablewright_save": 1, "a": [' + "[]," * (21 * MB) + "1]}")
    return [*pack("journal: {a: {paragraphs: {b: {end: victory}}}}", "play"), "--load", "save.json"]


@case()
def record_values():
    write("records/a.json", "[" + "[]," * (21 * MB) + "1]")
    return [*pack("cards: {a: {}}", "print"), "--since", "a"]


@case()
def import_lock_values():
    write("imports.lock", "[" + "[]," * (21 * MB) + "1]")
    pack("")
    return ["import", write("a.csv", "Name,Text\na,b\n"), "-o", "."]


def tmx(side, body):
    head = f'<map orientation="orthogonal" width="{side}" height="{side}">'
    return ["import", write("a.tmx", f"{head}{body}</map>"), "-o", "pack"]


def tile_layer(raw):
    data = base64.b64encode(zlib.compress(raw, 1)).decode()
    return f'<layer><data encoding="base64" compression="zlib">{data}</data></layer>'


def objects(side, body):
    return tmx(side, tile_layer(b"\1\0\0\0" * side**2) + f"<objectgroup>{body}</objectgroup>")


@case(quick=True)
def tiled_cells():
    return tmx(100_000, "")


@case()
def tiled_spaces():
    return tmx(3100, tile_layer(b"\1\0\0\0" * 3100**2))


@case(quick=True)
def tiled_different_tiles():
    return tmx(200, tile_layer(struct.pack("<40000I", *range(40_000))))


@case()
def tiled_elements():
    return tmx(1, "<a/>" * (15 * MB))


@case()
def tiled_attributes():
    return tmx(1, "<a " + lines('a{n}=""', 5_000_000) + "/>")


@case()
def tiled_tile_elements():
    return tmx(2000, "<layer><data>" + "<tile/>" * 4_000_000 + "</data></layer>")


@case(quick=True)
def tiled_nesting():
    return tmx(1, "<group>" * 10_000)


@case()
def tiled_objects():
    return objects(10, '<object name="a"/>' * 400_000)


@case()
def tiled_corners():
    return objects(10, '<object name="a"><polygon points="' + "1,1 " * (15 * MB) + '"/></object>')


@case()
def tiled_covered_spaces():
    return objects(1000, lines('<object name="a{n}" width="1000" height="1000"/>', 1000))


@case()
def tiled_json_values():
    return ["import", write("a.tmj", json.dumps({"layers": [1] * 20_000_000})), "-o", "pack"]


def measure(name):
    """Build a case and run it apart: its exit status, seconds of CPU, megabytes and output."""

    def fence():
        resource.setrlimit(resource.RLIMIT_CPU, (2 * MOST_SECONDS,) * 2)
        resource.setrlimit(resource.RLIMIT_DATA, (3 * MOST_MEGABYTES * MB,) * 2)

    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as output:
        words = json.loads(
            subprocess.check_output([sys.executable, __file__, "--build", name], cwd=folder)
        )
        streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
        command = [sys.executable, "-m", "tablewright", *words]
        process = subprocess.Popen(command, cwd=folder, preexec_fn=fence, **streams)
        _, status, usage = os.wait4(process.pid, 0)
        output.seek(0)
        seconds = usage.ru_utime + usage.ru_stime
        return (
            os.waitstatus_to_exitcode(status),
            seconds,
            usage.ru_maxrss // 1024,
            output.read(2000),
        )


def main(names):
    missed = 0
    for name in names or CASES:
        status, seconds, megabytes, output = measure(name)
        met = (
            status == 1
            and "limit" in output
            and seconds < MOST_SECONDS
            and megabytes < MOST_MEGABYTES
        )
        missed += not met
        remark = "" if met else f"  MISSED (exit {status}) {output[:160]!r}"
        print(f"{name:34}{seconds:5.1f} s{megabytes:6} MB{remark}", flush=True)
    return int(missed > 0)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--build"]:
        print(json.dumps(CASES[sys.argv[2]]()))
    else:
        sys.exit(main(sys.argv[1:]))
