"""Gamebooks as people type them."""

import re
from base64 import b64encode
from io import BytesIO
from types import SimpleNamespace

import docx
import pytest
import yaml
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image

from tablewright.api.importing import SheetOptions, import_file
from tablewright.exchange.manuscript.markdown import read_markdown
from tablewright.exchange.manuscript.paragraphs import ParagraphWriter
from tablewright.exchange.manuscript.prose import Manuscript
from tablewright.exchange.manuscript.sections import divide
from tablewright.pack.loader import load_pack
from tablewright.source.findings import InputError, Report, UsageError

KEY = 'ask("you have the key")'
ENDS = "\n\n## 2\n\nThe End\n\n## 3\n\nThe End\n"
BY_KEY = {"branch": [{"if": KEY, "goto": "p2"}, {"goto": "p3"}]}


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "book.md").write_text(text, encoding="utf-8")
        manuscript, report = Manuscript(tmp_path / "book.md", "art"), Report()
        read_markdown(manuscript, report, None)
        _, sections = divide(manuscript, report)
        return ParagraphWriter(manuscript, sections, report).paragraphs(), report.findings

    return read


def test_a_terminals_colour_codes_reach_no_reader(read):
    plain = "## 1\n\nA guard. Turn to 2." + ENDS
    assert read(plain.replace("A guard.", "\x1b[32mA guard.\x1b[0m"))[0] == read(plain)[0]


def choices(*texts):
    return {"choices": [{"text": text, "goto": f"p{n}"} for n, text in enumerate(texts, 2)]}


def roll(dice, **bands):
    return {"roll": {"dice": dice, "die": "6", "bands": {v: k for k, v in bands.items()}}}


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Turn to 2.", {"goto": "p2"}),
        ("Now go to section **2**.", {"goto": "p2"}),
        ("*Turn to\n2*", {"goto": "p2"}),
        ("Turn to [2](#2).", {"goto": "p2"}),
        ("Turn to2.", {"goto": "p2"}),
        ("Climb, turn to 2.\n\nReturn to 3.", choices("Climb", "Go back")),
        ("Climb by going to 2, or wait by going to 3.", choices("Climb", "Wait")),
        ("To climb, see 2. To wait, see 3.", choices("To climb", "To wait")),
        ("Goto 2.", {"goto": "p2"}),
        ("To climb, head to 2. To wait, continue with 3.", choices("To climb", "To wait")),
        ("1. Climb. Turn to 2.\n2. Wait. Turn to 3.", choices("Climb", "Wait")),
        ("Climb (2) or wait (3).", choices("Climb", "Wait")),
        ('- [[#2|Climb]]\n- <a href="#3"><i>Wait</i></a>', choices("Climb", "*Wait*")),
        ("- [Climb](2)\n- [Wait](#page-3)", choices("Climb", "Wait")),
        ("Climb  \nTurn to 2  \nWait  \nTurn to 3", choices("Climb", "Wait")),
        (
            "If you pass through, turn to 2. If you carry on, turn to 3.",
            choices("If you pass through", "If you carry on"),
        ),
        (
            "If you are Lucky, turn to 2. If you are Unlucky, turn to 3.",
            {"branch": [{"if": 'ask("you are Lucky")', "goto": "p2"}, {"goto": "p3"}]},
        ),
        (
            "If you make the roll, turn to 2. If not, turn to 3.",
            {"branch": [{"if": 'ask("you make the roll")', "goto": "p2"}, {"goto": "p3"}]},
        ),
        (
            "If you win, turn to 2. If you lose, your quest ends here.",
            {
                "choices": [
                    {"text": "If you win", "if": 'ask("you win")', "goto": "p2"},
                    {
                        "text": "If you lose, your quest ends here",
                        "if": 'not ask("you win")',
                        "end": "neutral",
                    },
                ]
            },
        ),
        ("If you have the key, turn to\n\n2. Otherwise, turn\n\nto 3.", BY_KEY),
        (
            "Climb (it is high) … turn to 2.\n\nWait … turn to 3.",
            choices("Climb (it is high)", "Wait"),
        ),
        ("Go to Bethel Hall, turn to 2. Wait, turn to 3.", choices("Go to Bethel Hall", "Wait")),
        (
            "If you run, turn to 2, if you stay you tire. Turn to 3.",
            choices("If you run", "If you stay you tire"),
        ),
        ("| To | Turn to |\n|-|-|\n| Climb | 2 |\n| Wait | 3 |", choices("Climb", "Wait")),
        ("If you have the key, turn to 2. Otherwise, turn to 3.", BY_KEY),
        ("If you have the key, turn to 2; if not, to 3.", BY_KEY),
        ("Turn to 2 if you have the key, or to 3 if you don't.", BY_KEY),
        ("Do you have the key? If so, turn to 2. If not, turn to 3.", BY_KEY),
        ("If you have the key, turn to 2.\n\nIf you do not have the key, turn to 3.", BY_KEY),
        ("To climb, turn to 2, or to *wait*, turn to 3.", choices("To climb", "To *wait*")),
        ("Go left (turn to 2) or right (turn to 3)?", choices("Go left", "Right")),
        ("- Climb → 2\n- [Wait](#3)", choices("Climb", "Wait")),
        ("Climb? Turn to 2.\nWait? Turn to 3.", choices("Climb?", "Wait?")),
        ("Climb. Turn to 2.\n\nWait. Turn to 3.", choices("Climb", "Wait")),
        (
            "If you wish to pay, turn to 2. If not, turn to 3.",
            choices("If you wish to pay", "If not"),
        ),
        (
            "If you have the key, you may open it: turn to 2. Otherwise turn to 3.",
            {
                "choices": [
                    {"text": "If you have the key, you may open it", "if": KEY, "goto": "p2"},
                    {"text": "Otherwise", "goto": "p3"},
                ]
            },
        ),
        (
            "If you have the key, turn to 2. Otherwise, lose 2 gold. Turn to 3.",
            {
                "choices": [
                    {"text": "If you have the key", "if": KEY, "goto": "p2"},
                    {"text": "Otherwise, lose 2 gold", "if": f"not {KEY}", "goto": "p3"},
                ]
            },
        ),
        ("Roll a die. On 1-2, turn to 2. On 3 or more, turn to 3.", roll("1", p2="1-2", p3="3-6")),
        (
            "Roll 2d6. If you roll 2, 3 or 4, go to 2. If not, go to 3.",
            roll("2", p2="2-4", p3="5-12"),
        ),
        (
            "Roll one die.\n\n| 1–5 | Turn to 2 |\n|-|-|\n| 6 | Go to 3 |",
            roll("1", p2="1-5", p3="6"),
        ),
    ],
)
def test_links_keep_their_meaning(read, written, meant):
    paragraphs, findings = read(f"## 1\n\nA door.\n\n{written}{ENDS}")
    assert paragraphs["p1"] == {"number": "1", "text": "A door."} | meant
    assert findings == ()


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Turn to 99.", "Section 1 leads to 99, and there is no such section"),
        ("Turn to 2 or 3.", "may hold a link"),
        ("You go to 3 shops. Turn to 2.", "may hold a link"),
        ("Turn to The Loft. Turn to 2.", "may hold a link"),
        ("Turn to [2](#3).", "a click leads elsewhere"),
        ("If you have the key, turn to 2.", "nothing says where to go"),
        ("If you have the key, turn to 2. If not, you drown.", "was made an ending"),
        ("To pay, turn to 2. Otherwise, fight.\n\nIf you win, turn to 3.", "follows a link"),
        ("To run, turn to 2. The roof falls in.", "follows a link"),
        ("Roll a die. On 1-2, turn to 2. On 4-6, turn to 3.", "not read as a roll"),
        ("Roll a die and add 1. On 1-3, turn to 2. On 4+, turn to 3.", "not read as a roll"),
        ("To run, turn to 2. To hide, turn to three.", "may hold a link"),
        ("Turn to 2 to run, or 3 to hide.", "may hold a link"),
        ("To run, move to 2. To hide, turn to 3.", "may hold a link"),
        ("To run, go to 2a. To hide, turn to 3.", "may hold a link"),
        ("Your stamina will return to 3. Turn to 2.", "was taken for a choice"),
        ("[Run](cellar.md), or turn to 2.", "another file"),
        ("Meet him at 40, or turn to 2.\n\n## 40\n\nThe End", "may hold a link"),
        ("If you have it, go to 2. If not then you drown.", "was made an ending"),
        ("For the rules, see 3. Turn to 2.", "may hold a link"),
        ("Do not turn to 2.", "may forbid"),
        ("You wait.", "no link was found"),
        ("![A map](../map.png) Turn to 2.", "was not found"),
        ("## 1", "already a section 1"),
    ],
)
def test_what_is_doubtful_is_reported_at_its_line(read, written, said):
    _, findings = read(f"## 1\n\n{written}{ENDS}")
    (line,) = [finding.where.line for finding in findings if said in finding.message]
    assert line == (1 if said == "no link was found" else 3)


@pytest.mark.parametrize(
    "opening",
    [
        "## Page {}\n",
        "{}\\.  \n",
        "**{}**\n",
        "{}\n\n",
        "{}. ",
        "**{}.** ",
        "### Section {}\n",
        "{}.\n\n",
    ],
)
def test_sections_may_be_numbered_in_many_ways(read, opening):
    first, second = opening.format(1), opening.format(40)
    paragraphs, findings = read(f"# Mill\n\n{first}A door. Turn to 40.\n\n{second}The End\n")
    assert paragraphs == {
        "p1": {"number": "1", "text": "A door.", "goto": "p40"},
        "p40": {"number": "40", "text": "The End", "end": "neutral"},
    }
    assert findings == ()


def test_markdown_from_google_docs(read, tmp_path):
    Image.new("RGB", (2, 2)).save(picture := BytesIO(), "PNG")
    paragraphs, findings = read(
        "# Tab 1\n\n# **The Mill** {#the-mill}\n\n"
        "[1\\. Gate\t1](#1.-gate)\n\n[**2\\. Who?\t2**](#2.-who?)\n\n"
        "## **1\\. Gate** {#1.-gate}\n\nORC 5  \nRAT 2  \n![][image1]  \n"
        "[Knock](#2.-who?)  \nRun, turn to [3](#bookmark=id.x7)\n\n"
        "## 2\\. Who? {#2.-who?}\n\nThe End\n\n## \n\n## 3\n\nThe End\n\n"
        f"[image1]: <data:image/png;base64,{b64encode(picture.getvalue()).decode()}>\n"
    )
    text = "ORC 5\n\nRAT 2\n\n![](art/image.png)"
    assert list(paragraphs) == ["p1", "p2", "p3"]
    assert paragraphs["p1"] == {"number": "1", "title": "Gate", "text": text} | choices(
        "Knock", "Run"
    )
    assert findings == ()


def test_a_list_of_contents_is_no_choice(read):
    paragraphs, _ = read(f"## Contents\n\n- [1](#1)\n- [The end](#3)\n\n## 1\n\nGo to 2.{ENDS}")
    assert list(paragraphs) == ["p1", "p2", "p3"]


def test_a_number_starts_a_section_after_a_line_with_no_full_stop(read):
    paragraphs, _ = read("1\nA gate. Turn to\n2\n2\nTHE END\n3\nThe End\n")
    assert (list(paragraphs), paragraphs["p1"]["goto"]) == (["p1", "p2", "p3"], "p2")


@pytest.mark.parametrize("gap", ["  \n", "\n\n"])
def test_a_sentence_that_is_cut_before_a_name_stays_whole(read, gap):
    cut = f"The door is tall, and it is bound with iron bands. If you have the{gap}Key, go to 2."
    paragraphs, _ = read(f"## 1\n\n{cut} If not, go to 3.{ENDS}")
    assert paragraphs["p1"]["branch"][0]["if"] == 'ask("you have the Key")'


def test_a_numbered_book_may_have_sections_with_other_names(read):
    others = "\n### 3a\n\nTurn to Epilogue.\n\n## Epilogue\n\nThe End\n"
    paragraphs, findings = read(f"## 1\n\nTurn to 3a.{ENDS}{others}")
    assert [one.get("goto") for one in paragraphs.values()] == ["3a", None, None, "epilogue", None]
    assert findings == ()


def test_after_a_roll_a_numbered_choice_keeps_its_number(read):
    paragraphs, _ = read(f"## 1\n\nRoll a d2.\n\n1. Rats. Run! Go to 2.\n2. Gold. Go to 3.{ENDS}")
    assert paragraphs["p1"] == {"number": "1", "text": "Roll a d2."} | choices(
        "1\\. Rats. Run!", "2\\. Gold"
    )


def test_front_matter_gives_the_title_and_no_text(tmp_path):
    (path := tmp_path / "a.md").write_text(f'--- \ntitle: "Mill" \n--- \n## 1\n\nGo to 2.{ENDS}')
    import_file(path, tmp_path / "pack", SheetOptions())
    assert load_pack(tmp_path / "pack").title == "Mill"
    assert "introduction" not in (tmp_path / "pack/a.yaml").read_text()


def test_a_death_may_have_a_section_of_its_own(read):
    paragraphs, _ = read(f"## 1\n\nIf you win, go to 2. If you lose, you die. Go to 3.{ENDS}")
    assert [choice["goto"] for choice in paragraphs["p1"]["choices"]] == ["p2", "p3"]


def test_a_link_to_a_chapter_leads_to_its_first_section(read):
    paragraphs, _ = read("# One\n\n## Gate\n\n[On](#two)\n\n# Two\n\n## Loft\n\nThe End\n")
    assert paragraphs["gate"]["choices"] == [{"text": "On", "goto": "loft"}]


def test_an_offer_to_begin_again_leaves_an_ending_an_ending(read):
    paragraphs, _ = read(f"## 1\n\nThe End. To begin again, turn to 1.{ENDS}")
    assert paragraphs["p1"]["end"] == "neutral"


def test_neither_a_footnote_nor_the_place_of_a_number_in_a_table_is_lost(read):
    table = "| Foe | Skill | Luck |\n|-|-|-|\n| Rat | | 3 |"
    paragraphs, _ = read(f"## 1\n\n{table}\n\n[^1]: Hard.\n\nTurn to 2.{ENDS}")
    assert paragraphs["p1"]["text"].endswith("- Rat – Luck 3\n\n\\[^1\\]: Hard.")


def test_a_name_that_the_terminal_cannot_spell_is_blamed_on_the_terminal(tmp_path, monkeypatch):
    (path := tmp_path / "物語.md").write_text(f"## 1\n\nTurn to 2.{ENDS}", encoding="utf-8")
    ascii_only = SimpleNamespace(fsencode=lambda path: str(path).encode("ascii"))
    monkeypatch.setattr("tablewright.exchange.draft.os", ascii_only)
    with pytest.raises(UsageError, match="language setting"):
        import_file(path, tmp_path / "pack", SheetOptions())


def test_sections_may_have_headings_alone(read):
    paragraphs, _ = read("# Gate\n\nTurn to the Old Loft.\n\n# Old Loft\n\n[Leave](#gate)\n")
    assert paragraphs["gate"]["goto"] == "old_loft"
    assert paragraphs["old_loft"]["choices"] == [{"text": "Leave", "goto": "gate"}]


def test_a_condition_reaches_only_as_far_as_it_should(read):
    paragraphs, _ = read(f"## 1\n\nIf you have a torch, gain 1 luck. Turn to 2.{ENDS}")
    assert paragraphs["p1"]["goto"] == "p2"
    paragraphs, _ = read(f"## 1\n\nIf you have the key, lose 1 and go to 2. Else go to 3.{ENDS}")
    assert [choice["if"] for choice in paragraphs["p1"]["choices"]] == [KEY, f"not {KEY}"]


def test_an_introduction_is_kept_and_its_examples_are_no_links(read):
    paragraphs, findings = read(f"At 'turn to 50', do so.\n\nGood luck.\n\n## 1\n\nGo to 2.{ENDS}")
    assert (paragraphs["introduction"]["goto"], findings) == ("p1", ())


def test_text_stays_text(read):
    paragraphs, _ = read(f"## 1\n\n{{{{ 7 }}}} <coin> 2 \\* 3 ***loud***. Turn to 2.{ENDS}")
    assert paragraphs["p1"]["text"] == r"\{\{ 7 }} \<coin> 2 \* 3 ***loud***."


def test_a_word_file_keeps_its_automatic_numbers_emphasis_and_pictures(tmp_path):
    Image.new("RGB", (90, 60), "teal").save(picture := BytesIO(), "PNG")
    document = docx.Document()
    document.add_heading("The Mill", 0)
    first = document.add_paragraph("A ", "List Number")
    first.add_run("locked ").italic = True
    first.add_run("door.")
    document.add_picture(picture)
    links = document.add_paragraph("If you have the key, turn to ")
    cut = f"<w:del {nsdecls('w')}><w:r><w:t>9</w:t></w:r></w:del>"
    links._p.append(parse_xml(cut))
    links.add_run("2").bold = True
    links.add_run(". Otherwise, turn to 3.")
    document.add_paragraph("The End", "List Number")
    document.add_paragraph("Turn to 44.", "List Number")
    document.save(path := tmp_path / "mill.docx")
    imported = import_file(path, tmp_path / "pack", SheetOptions())
    assert [f.where.line for f in imported.findings if f.code == "manuscript"] == [6, 4]
    written = (file := tmp_path / "pack/mill.yaml").read_text(encoding="utf-8")
    text = "A *locked* door.\n\n![](art/mill/image1.png)"
    paragraphs = yaml.safe_load(written)["journal"]["mill"]["paragraphs"]
    assert paragraphs["p1"] == {"number": 1, "text": text} | BY_KEY
    assert "#   you have the key: p1" in written
    assert (tmp_path / "pack/art/mill/image1.png").read_bytes() == picture.getvalue()
    assert load_pack(tmp_path / "pack").title == "The Mill"
    assert import_file(path, tmp_path / "pack", SheetOptions()).outcome.changes == []
    file.write_text(written.replace("door", "gate"), encoding="utf-8")
    with pytest.raises(UsageError, match="differs"):
        import_file(path, tmp_path / "pack", SheetOptions())


@pytest.mark.parametrize(("name", "said"), [("a.docx", "damaged"), ("a.md", "No sections")])
def test_what_is_no_manuscript_is_refused(tmp_path, name, said):
    (tmp_path / name).write_text("Milk and eggs")
    with pytest.raises(InputError) as refusal:
        import_file(tmp_path / name, tmp_path / "pack", SheetOptions())
    assert said in refusal.value.findings[0].message


def test_a_caption_may_follow_a_link_and_a_blank_bullet_is_none(tmp_path):
    document = docx.Document()
    for words, style in (("1", "Heading 1"), ("Dark.", "List Bullet"), ("Turn to 2.", None)):
        document.add_paragraph(words, style)
    for words, style in (("The mill", "Caption"), ("2", "Heading 1"), ("The End", None)):
        document.add_paragraph(words, style)
    for bullet in document.part.numbering_part.element.xpath(".//w:lvlText"):
        bullet.set(*bullet.keys(), " ")
    document.save(path := tmp_path / "mill.docx")
    assert not import_file(path, tmp_path / "pack", SheetOptions()).findings
    journal = yaml.safe_load((tmp_path / "pack/mill.yaml").read_text())["journal"]
    assert journal["mill"]["paragraphs"]["p1"]["text"] == "Dark.\n\n**The mill**"


def test_html_pictures_are_kept_and_its_layout_is_not_printed(read, tmp_path):
    Image.new("RGB", (2, 2)).save(tmp_path / "a b.png")
    page = '<center><img width="9" src="a b.png"></center>\n\nDark<br>and <cold>. Turn to 2.'
    paragraphs, findings = read(f"## 1\n\n{page}{ENDS}")
    assert not findings
    assert re.fullmatch(r"!\[\]\(art/a.b\.png\)\n\nDark and \\<cold>\.", paragraphs["p1"]["text"])


def test_an_accent_is_the_same_however_it_was_typed(read):
    paragraphs, _ = read("## Door\n\nTurn to Caf\u00e9.\n\n## Cafe\u0301\n\nCafe\u0301. The End")
    assert paragraphs[paragraphs["door"]["goto"]]["text"] == "Caf\u00e9."
