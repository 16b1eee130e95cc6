"""Word files as word processors save them."""

import docx
import pytest
import yaml
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tablewright.api.importing import SheetOptions, import_file

LOFT = '<w:bookmarkStart w:id="1" w:name="_Ref7"/>'
DELETED = '<w:pPr><w:rPr><w:del w:id="2" w:author="A"/></w:rPr></w:pPr>'


def run(words):
    return f'<w:r><w:t xml:space="preserve">{words}</w:t></w:r>'


def para(*parts):
    return f"<w:p>{''.join(part if part[:2] == '<w' else run(part) for part in parts)}</w:p>"


def field(shown, *instruction):
    begin, middle, end = (
        f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>' for step in ("begin", "separate", "end")
    )
    parts = (
        f'<w:r><w:instrText xml:space="preserve">{its}</w:instrText></w:r>' for its in instruction
    )
    return begin + "".join(parts) + middle + run(shown) + end


def table(*rows):
    cells = ("".join(f"<w:tc>{para(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


@pytest.fixture
def read(tmp_path):
    def read(first, third=None):
        third = third or para(LOFT, "3") + para("The End")
        document = docx.Document()
        body = para("1") + first + para("2") + para("The End") + third
        document.element.body[:0] = list(parse_xml(f"<w:body {nsdecls('w')}>{body}</w:body>"))
        document.save(path := tmp_path / "mill.docx")
        findings = import_file(path, tmp_path / "pack", SheetOptions()).findings
        journal = yaml.safe_load((tmp_path / "pack/mill.yaml").read_text(encoding="utf-8"))[
            "journal"
        ]
        warnings = [finding.message for finding in findings if finding.severity != "note"]
        return journal["mill"]["paragraphs"]["p1"], warnings

    return read


@pytest.mark.parametrize(
    "written",
    [
        para("Dark. Turn to ", field("2", " REF _R", r"ef7 \r \h "), "."),
        para("Dark. Turn to page ", field("1", r" PAGEREF _Ref7 \h "), "."),
        para("Dark. Turn to ", rf'<w:fldSimple w:instr="REF _Ref7 \r">{run("9")}</w:fldSimple>'),
        para("Dark. Go to ", field("the loft", r'HYPERLINK \l "_Ref7"'), "."),
        para("Dark.") + para('<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>', " 3"),
        para(DELETED, "Dark. Tu") + para("rn to 3."),
        para("Dark. Turn to") + para("3."),
    ],
)
def test_a_link_leads_where_word_would_have_it(read, written):
    assert read(written) == ({"number": 1, "text": "Dark.", "goto": "p3"}, [])


@pytest.mark.parametrize(
    "third",
    [
        LOFT + para("3") + para("The End"),
        para(LOFT) + para("3") + para("The End"),
        para("3") + para(LOFT, "The End"),
    ],
)
def test_a_bookmark_may_be_before_a_sections_number_or_in_its_text(read, third):
    link = f'<w:hyperlink w:anchor="_Ref7"><w:ins w:id="3">{run("Climb")}</w:ins></w:hyperlink>'
    paragraph, warnings = read(para("Dark.") + para(link), third)
    assert (paragraph["choices"], warnings) == ([{"text": "Climb", "goto": "p3"}], [])


def test_a_reference_that_sends_nobody_is_no_link(read):
    paragraph, _ = read(para("Rule ", field("4", "REF _Ref7"), " holds. Turn to 2."))
    assert paragraph == {"number": 1, "text": "Rule 4 holds.", "goto": "p2"}


def test_a_table_of_results_is_a_roll(read):
    results = table(("Roll", "Turn to"), ("1-4", "2"), ("5-6", "3"))
    paragraph, warnings = read(para("Roll one die.") + results)
    assert (paragraph["roll"]["bands"], warnings) == ({"1-4": "p2", "5-6": "p3"}, [])


def test_a_symbol_font_gives_a_bullet_or_a_warning(read):
    paragraph, warnings = read(para("\uf076 Dark.") + para("A \uf04a face. Turn to 2 or to 3."))
    assert paragraph["text"] == "- Dark."
    assert warnings[0].startswith("A character from a symbol font was left out")


def test_a_line_break_parts_lines_but_not_a_link_from_its_words(read):
    lines = ("ORC 5", "RAT 2", "Fight", "Turn to 2", "Run", "Turn to 3")
    first, warnings = read(para("<w:r><w:br/></w:r>".join(map(run, lines))))
    assert first["text"] == "ORC 5\n\nRAT 2"
    assert ([choice["text"] for choice in first["choices"]], warnings) == (["Fight", "Run"], [])
