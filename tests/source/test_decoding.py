import random
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tablewright.source.decoding import decode, is_encoding
from tablewright.source.findings import InputError, Report

FRENCH = "nom;texte\nÉpée;Le garçon va à la forêt en août\n"
GERMAN = "Name;Text\nGroßer Bär;Würfle für jede Höhle\n"
SPANISH = "nombre,texto\nDragón,¡Roba una carta más!\nNiño,Daño\n"
POLISH = "nazwa;opis\nŻółw;Zadaj obrażenia, weź kartę i wyjdź z gęstwiny\nMiecz;Błąd śmiałka\n"
CZECH = "název;text\nMeč;Příšera útočí a hráč ztrácí život\n"
RUSSIAN = "имя;текст\nМеч;Нанесите два урона и возьмите карту\n"


def read(data, name="cards.csv", encoding=None):
    report = Report()
    return decode(data, Path(name), report, encoding), report.findings


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", [FRENCH, RUSSIAN, "name: 剣 🗡\n"])
def test_unicode_needs_no_guess(text, encoding, mark):
    assert read((mark + text).encode(encoding)) == (text, ())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[(t, e) for t in (FRENCH, GERMAN, SPANISH) for e in ("cp1252", "cp850", "mac_roman")],
        *[(t, e) for t in (POLISH, CZECH) for e in ("cp1250", "cp852", "iso8859_2")],
        *[(RUSSIAN, e) for e in ("cp1251", "cp866", "koi8_r")],
        ("It’s “free” – wait… 5 €\n", "cp1252"),
        ("It’s “free” – wait…\n", "mac_roman"),
        ("Æble på øen\n", "cp1252"),
        ("Coração,Poção mágica\n", "cp1252"),
        ("Kılıç,Düşmanı öldür ve dağa çık\n", "cp1254"),
        ("όνομα;κείμενο\nΣπαθί;Τράβηξε μία κάρτα από την τράπουλα\n", "cp1253"),
        ("名前,効果\n炎の剣,カードを二枚引いて、相手にダメージを与える。\n", "cp932"),
        ("名称,效果\n火焰之剑,抽两张牌，然后对一个敌人造成三点伤害。\n", "gb18030"),
    ],
)
def test_older_encodings_are_guessed_and_named(text, encoding):
    found, (note,) = read(text.encode(encoding))
    assert found == text
    assert (note.code, note.severity) == ("guess", "note")
    assert encoding in note.message


def test_the_note_points_at_the_first_accent():
    assert read("a\r\nb\r\né\r\n".encode("cp1252"))[1][0].where.line == 3


@pytest.mark.parametrize("encoding", ["cp1252", "cp850"])
def test_one_accent_is_read_and_the_note_shows_how(encoding):
    found, (note,) = read("name\nCafé\n".encode(encoding))
    assert found == "name\nCafé\n"
    assert (note.code, note.severity) == ("guess", "note")
    assert "which gives 'Café'" in note.message


def test_an_accent_far_into_a_file_is_seen():
    text = "Button,1,Gain a coin.\n" * 20_000 + FRENCH
    assert read(text.encode()) == (text, ())
    assert read(text.encode("cp1252"))[0] == text


def test_a_pasted_character_never_garbles_the_rest_in_silence():
    data = FRENCH.encode() + "Café\n".encode("cp1252")
    (note,) = read(data)[1]
    assert (note.code, note.where.line) == ("guess", 2)
    with pytest.raises(InputError) as caught:
        read(data, encoding="utf-8")
    assert caught.value.findings[0].where.line == 3


@pytest.mark.parametrize("encoding", ["cp1252", "cp850", "cp437", "mac_roman", "latin-1"])
def test_a_named_encoding_overrules_the_guess(encoding):
    assert read("£2,Théière\n".encode(encoding), encoding=encoding) == ("£2,Théière\n", ())


@given(
    st.text(st.characters(exclude_categories=["Cc", "Cs"], exclude_characters="\ufeff")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    st.sampled_from([None, "cp1251"]),
)
@example("+AGE- ~{<:Ky2;S{#,NpJ)l6HK!#~}", "utf-8", None)
@example('<meta charset="cp1252">é', "utf-8", None)
@example("%PDF-é", "utf-8", None)
def test_unicode_is_never_misread_however_short(text, saved_as, named):
    assert read(text.encode(saved_as), encoding=named) == (text, ())


def test_unmarked_utf16_too_short_to_be_known_is_refused_until_named():
    data = "Меч\n".encode("utf-16-le")
    with pytest.raises(InputError):
        read(data)
    assert read(data, encoding="utf-16-le") == ("Меч\n", ())


def test_only_encodings_of_text_files_can_be_named():
    assert all(map(is_encoding, ["Windows-1252", "latin1", "Shift-JIS", "macintosh", "UTF8"]))
    assert not any(map(is_encoding, ["", "zlib", "punycode", "utf-7", "unicode_escape", "a\0"]))


def test_line_ends_become_one():
    assert read(b"a\r\nb\rc\n\x1a")[0] == "a\nb\nc\n"


@pytest.mark.parametrize(
    "data", [random.Random(1).randbytes(3000), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xff\xfea\0b"]
)
@pytest.mark.parametrize(("name", "code"), [("a.csv", "sheet"), ("a.yaml", "yaml")])
def test_what_is_not_text_is_refused(data, name, code):
    with pytest.raises(InputError) as caught:
        read(data, name)
    assert caught.value.findings[0].code == code


@given(st.binary(max_size=60))
def test_any_bytes_give_sound_text_or_a_message(data):
    try:
        text, _ = read(data)
    except InputError:
        return
    assert b"\r" not in text.encode()
