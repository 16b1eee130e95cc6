import polib
import pytest

from tablewright.api.exporting import export_pack
from tablewright.source.findings import InputError, UsageError

CARDS = """
cards:
  cub: {like: wolf, name: Cub}
  wolf:
    name: Wolf
    text: Deal 2 <flame>.
"""
WOLF = ("cards.wolf.text", "Deal 2 <flame>.", "Inflige 2 <flame>.")


def exported(folder, *arguments, lang="fr"):
    (path,) = export_pack(folder, "po", *arguments, lang=lang).files
    return polib.pofile(str(path))


def by_context(file):
    return {entry.msgctxt: entry for entry in file if not entry.obsolete}


def test_a_template_has_context_place_and_notes(write_pack):
    entries = by_context(exported(write_pack(CARDS), lang=None))
    assert list(entries) == ["pack.title", "cards.cub.name", "cards.wolf.name", "cards.wolf.text"]
    assert entries["cards.wolf.text"].occurrences == [("pack.yaml", "8")]
    assert entries["cards.wolf.text"].comment == "Keep <flame> as typed."


def test_a_new_catalogue_goes_in_the_pack_and_is_the_same_each_time(write_pack):
    folder = write_pack(CARDS)
    assert "n > 1" in exported(folder, lang="pt-br").metadata["Plural-Forms"]
    first = (folder / "translations/pt_BR.po").read_bytes()
    exported(folder, lang="pt_BR")
    assert (folder / "translations/pt_BR.po").read_bytes() == first


def test_a_changed_text_keeps_its_translation_for_review(write_pack, po):
    catalogue = po(WOLF, header="Last-Translator: Me\n").replace("msgctxt", "# Mine.\nmsgctxt")
    file = exported(write_pack(CARDS.replace("2", "3"), {"translations/fr.po": catalogue.encode()}))
    entry = by_context(file)["cards.wolf.text"]
    assert (entry.msgid, entry.previous_msgid, entry.msgstr) == ("Deal 3 <flame>.", *WOLF[1:])
    assert (entry.fuzzy, entry.tcomment, file.metadata["Last-Translator"]) == (True, "Mine.", "Me")


def test_a_renamed_card_keeps_its_translation(write_pack, po):
    folder = write_pack(CARDS.replace("wolf", "hound"), {"translations/fr.po": po(WOLF).encode()})
    assert by_context(exported(folder))["cards.hound.text"].msgstr == WOLF[2]


def test_a_removed_card_is_kept_and_comes_back(write_pack, po):
    folder = write_pack("", {"translations/fr.po": po(WOLF).encode()})
    assert [entry.msgstr for entry in exported(folder).obsolete_entries()] == [WOLF[2]]
    entry = by_context(exported(write_pack(CARDS)))["cards.wolf.text"]
    assert (entry.msgstr, entry.fuzzy) == (WOLF[2], False)


def test_a_file_at_the_destination_loses_nothing(write_pack, po, tmp_path):
    folder = write_pack(CARDS, {"translations/fr.po": po(WOLF).encode()})
    (tmp_path / "fr.po").write_bytes(po((*WOLF[:2], "Brûle 2 <flame>.")).encode())
    entry = by_context(exported(folder, tmp_path))["cards.wolf.text"]
    assert (entry.msgstr, entry.tcomment) == ("Brûle 2 <flame>.", f"Also: {WOLF[2]}")


def test_a_broken_catalogue_is_left_as_it_is(write_pack):
    folder = write_pack(CARDS, {"translations/fr.po": b'msgid "a'})
    with pytest.raises(InputError):
        exported(folder)
    assert (folder / "translations/fr.po").read_bytes() == b'msgid "a'


def test_what_is_inherited_is_not_asked_for_again(write_pack, po):
    write_pack(CARDS, {"translations/fr.po": po(WOLF).encode()}, name="base")
    entries = by_context(exported(write_pack("extends: [../base]")))
    assert "cards.wolf.text" not in entries
    assert entries["cards.wolf.name"].occurrences == [("base/pack.yaml", "7")]


def test_a_code_cannot_name_a_path(write_pack):
    with pytest.raises(UsageError, match="not a language"):
        exported(write_pack(CARDS), lang="../fr")
