import polib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablewright.pack.translation.po import read_po
from tablewright.source import limits
from tablewright.source.findings import InputError, Report

CLEAN = """\
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

# A note.
#: cards.yaml:3
msgctxt "cards.pot.name"
msgid "Pot"
msgstr "Théière"
"""
# A guess needs more than one word to go by.
REMARK = "\n# À revoir : la théière est déjà traduite.\n"


def read(folder, content):
    path = folder / "fr.po"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_po(path, [folder.resolve()], Report())


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.rstrip(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        (CLEAN + REMARK).encode("cp1252"),
        CLEAN.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        CLEAN.replace("UTF-8", "ISO-8859-1"),
        CLEAN.replace("UTF-8", "macintosh").encode("mac_roman"),
        CLEAN.replace("UTF-8", "CHARSET"),
        (CLEAN + REMARK).replace("UTF-8", "zlib").encode("cp1252"),
        CLEAN.replace("# A note", "#A note"),
        CLEAN.replace('msgstr "Th', '  msgstr"" \n\t"T" "h'),
        CLEAN.replace("é", r"\303\251"),
        CLEAN.replace("\n\n", "\n"),
        CLEAN + "\n# To do: the rest.\n",
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(tmp_path, content):
    (entry,) = read(tmp_path, content)
    assert (entry.msgctxt, entry.msgid, entry.msgstr) == ("cards.pot.name", "Pot", "Théière")
    assert entry.tcomment == "A note."


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"Théière"', '"Théière', 8, "no closing quote"),
        ('"Théière"', '"La "belle" théière"', 8, "a quote inside it"),
        ('"Théière"', "“Théière”", 8, "straight quote"),
        ('msgstr "Théière"', "", 7, "no msgstr"),
        ('msgstr "Théière"', 'msgstr "Thé"\nière', 9, "not part of any entry"),
        ('msgstr "Théière"', 'msgstr "a"\nmsgstr "b"', 9, "no msgid of its own"),
        ('msgid "Pot"\n', "", 7, "no msgid of its own"),
        ("# A note.", "<<<<<<< HEAD", 4, "merge conflict"),
    ],
)
def test_a_broken_file_gives_its_line_and_cause(tmp_path, old, new, line, cause):
    with pytest.raises(InputError) as raised:
        read(tmp_path, CLEAN.replace(old, new))
    (finding,) = raised.value.findings
    assert (finding.code, finding.where.line) == ("catalogue", line)
    assert cause in finding.message


def test_a_compiled_file_is_named_as_one(tmp_path):
    with pytest.raises(InputError, match=r"compiled \.mo"):
        read(tmp_path, polib.pofile(CLEAN).to_binary())


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 50)
    with pytest.raises(limits.LimitError):
        read(tmp_path, CLEAN)


def test_a_link_out_of_the_pack_is_not_followed(tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "other.po").write_bytes(CLEAN.encode())
    (tmp_path / "pack/fr.po").symlink_to(tmp_path / "other.po")
    with pytest.raises(InputError, match="leads out of the pack"):
        read_po(tmp_path / "pack/fr.po", [tmp_path / "pack"], Report())


@settings(max_examples=60)
@given(
    st.lists(st.text('ab é\\"\n\t#-\u2028\xa0', min_size=1, max_size=200), min_size=3, max_size=3)
)
def test_what_is_written_is_read_back(tmp_path_factory, texts):
    file = polib.POFile(wrapwidth=79)
    for is_obsolete in (False, True):
        keys = dict(zip(("msgid", "msgstr", "previous_msgid"), texts, strict=True))
        file.append(polib.POEntry(**keys, flags=["fuzzy"], obsolete=is_obsolete))
    entries = read(tmp_path_factory.mktemp("po"), str(file))
    assert [([e.msgid, e.msgstr, e.previous_msgid], e.fuzzy, e.obsolete) for e in entries] == [
        (texts, True, False),
        (texts, True, True),
    ]


@settings(max_examples=100)
@given(st.lists(st.sampled_from([*CLEAN.split("\n"), '"', "#~", '#| msgid "a"', 'msgstr[0] "a"'])))
def test_any_lines_give_entries_or_findings(tmp_path_factory, lines):
    try:
        places = [entry.linenum for entry in read(tmp_path_factory.mktemp("po"), "\n".join(lines))]
    except InputError as error:
        places = [finding.where.line for finding in error.findings]
    assert all(1 <= line <= len(lines) for line in places)
