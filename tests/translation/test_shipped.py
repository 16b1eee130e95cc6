import tablewright
from tablewright.api.translating import in_language
from tablewright.language.phrases import built_in_phrases, names_for, read_phrases
from tablewright.pack.translation.matching import key_of
from tablewright.pack.translation.messages import mismatch
from tablewright.pack.translation.own_words import phrase_message
from tablewright.pack.translation.po import read_po
from tablewright.source.files import data_folder
from tablewright.source.findings import Report

TEMPLATES = data_folder("templates").resolve()


def test_every_phrase_has_its_french():
    file = read_po(TEMPLATES / "translations/fr.po", [TEMPLATES], Report())
    french = {key_of(entry): entry.msgstr for entry in file}
    messages = [message for id_ in built_in_phrases() for message in phrase_message(id_)]
    lacking = [m.key for m in messages if not m.is_optional and not french.get(m.key)]
    assert lacking == [], "add these to templates/translations/fr.po"
    assert [m.key for m in messages if m.key in french and mismatch(m, french[m.key], ())] == []


def test_every_french_phrase_can_be_worked_out(load):
    pack = load("extends: [rookfell]", {"translations/fr.po": ""})
    own, report = in_language(pack, "fr").definitions["phrases"], Report()
    phrases = read_phrases(own, report)
    numbers = {"number", "times", "count", "dice", "sides"}
    for id_ in own:
        phrases(id_, **{name: 2 if name in numbers else "carte" for name in names_for(id_)})
    assert len(own) > 200
    assert report.findings == ()


def test_lantern_market_is_complete_in_french():
    pack = in_language(tablewright.load("lantern-market"), "fr")
    assert (pack.title, pack.language, pack.findings) == ("Marché aux lanternes", "fr", ())
