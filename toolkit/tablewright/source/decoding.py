"""Bytes to text, in whichever encoding the author's program saved them."""

import codecs
import re
from collections import Counter
from pathlib import Path

from tablewright.source.findings import Finding, InputError, Location, Report

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_SAMPLE_BYTES = 200_000
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_SAVE_AS_UTF8 = "Save the file as UTF-8 (in a spreadsheet program, 'CSV UTF-8')."

_WESTERN = (
    "àâçéèêëîïôùûœ",
    "äöüßé",
    "áéíóúñü",
    "áâãàçéêíóôõú",
    "àèéìòù",
    "åäöé",
    "æøåé",
    "áðéíóúýþæö",
    "àçèéíïòóúü",
)
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľňóôšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
# Only the commoner letters, since every byte is some letter in these encodings.
_CYRILLIC = ("оеаинтсрвлкмдпуяыьгзбчйі",)
# Each encoding's name and the alphabets written in it. The earlier one wins a tie.
_LEGACY = {
    "cp1252": ("Windows Western", _WESTERN),
    "cp850": ("DOS Western", _WESTERN),
    "mac_roman": ("Mac Roman", _WESTERN),
    "cp1250": ("Windows Central European", _CENTRAL),
    "iso8859_2": ("ISO Central European", _CENTRAL),
    "cp852": ("DOS Central European", _CENTRAL),
    "cp1254": ("Windows Turkish", ("çğıİöşüâ",)),
    "cp1257": ("Windows Baltic", ("ąčęėįšųūž", "āčēģīķļņšūž")),
    "cp1251": ("Windows Cyrillic", _CYRILLIC),
    "cp866": ("DOS Cyrillic", _CYRILLIC),
    "koi8_r": ("KOI8 Cyrillic", _CYRILLIC),
    "cp1253": ("Windows Greek", ("αοιετσνηυρπκμλςίόάέήύώδγ",)),
}
_OTHER_SCRIPTS = ["cp932", "gb18030", "cp949", "cp950", "euc_jp", "cp1255", "cp1256", "cp874"]
_WORDS_OF_ONE_LETTER = "àèéåøíóá"
_COMMON_SIGNS = "‘’“”„«»–—…•·€£¥°×±½¼¾²³©®™§¡¿ºª\xa0"


def decode(data: bytes, path: Path, report: Report) -> str:
    """The text of a file, with `\\n` for every line end. An encoding that is a guess is noted."""
    if encoding := _wide_encoding(data):
        text = _decode_wide(data, encoding, path)
    else:
        text = _decode_narrow(data.removeprefix(codecs.BOM_UTF8), path, report)
    # DOS programs end a file with Ctrl-Z, and some programs add a mark each time that they save.
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    _refuse_binary(text, path)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark or else by where the zero bytes fall."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:4000].rstrip(b"\0")
    if b"\0" not in start:
        return None
    zeros = [start[place::4].count(0) / max(len(start[place::4]), 1) for place in range(4)]
    if zeros[3] == 1 and zeros[2] > 0.8 > zeros[0]:
        return "utf-32-le"
    if zeros[0] == 1 and zeros[1] > 0.8 > zeros[3]:
        return "utf-32-be"
    even, odd = zeros[0] + zeros[2], zeros[1] + zeros[3]
    if max(even, odd) < 0.1 + 4 * min(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _decode_wide(data: bytes, encoding: str, path: Path) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = f"This file starts as {encoding[:6].upper()} text, but is damaged from here on."
        raise _unreadable(message, Location(path, line), _SAVE_AS_UTF8) from None


def _decode_narrow(data: bytes, path: Path, report: Report) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        first_odd_byte = error.start
    _refuse_binary(data[:_SAMPLE_BYTES].decode("latin-1").rstrip("\x1a\0"), path)
    text, name = _decode_legacy(data, first_odd_byte)
    report.note(
        "guess",
        f"This file is not in UTF-8, so it was read as {name}.",
        Location(path, len(data[: first_odd_byte + 1].splitlines())),
        hint=f"Do its letters look wrong? {_SAVE_AS_UTF8}",
    )
    return text


def _decode_legacy(data: bytes, first_odd_byte: int) -> tuple[str, str]:
    """The likeliest text, and the name of its encoding."""
    sample = data[max(0, first_odd_byte - _SAMPLE_BYTES // 2) :][:_SAMPLE_BYTES]
    if _is_mostly_utf8(sample):
        escaped = data.decode(errors="surrogateescape")
        return _STRAY_BYTE.sub(_as_western, escaped), "UTF-8 mixed with Windows Western (cp1252)"
    # Each byte past ASCII, with its neighbours.
    places = Counter(re.findall(rb"(?s)(?=(.[\x80-\xff].))", b" " + sample + b" "))
    scores = {encoding: _plausibility(places, encoding) for encoding in _LEGACY}
    best = max(scores, key=scores.__getitem__)
    if scores[best] < 0.7 and (other := _other_script(sample)):
        return data.decode(other, "replace"), other
    return data.decode(best, "replace"), f"{_LEGACY[best][0]} ({best})"


def _is_mostly_utf8(sample: bytes) -> bool:
    """Whether this is UTF-8 into which a few characters were pasted from an older file."""
    text = sample.decode(errors="surrogateescape")
    stray = len(_STRAY_BYTE.findall(text))
    return len(text) - len(text.encode("ascii", "ignore")) >= 2 * stray


def _as_western(stray: re.Match[str]) -> str:
    return stray[0].encode(errors="surrogateescape").decode("cp1252", "replace")


def _plausibility(places: Counter[bytes], encoding: str) -> float:
    """How much the decoded bytes look like one language's writing, up to 1.

    General detectors need more accents than a list of cards has, and take cp850 for cp1252.
    """
    decoded = [(place.decode(encoding, "replace"), times) for place, times in places.items()]
    best = max(
        sum(_fit(place, alphabet) * times for place, times in decoded)
        for alphabet in _LEGACY[encoding][1]
    )
    return best / places.total()


def _fit(place: str, alphabet: str) -> float:
    """How natural the middle one of three characters is: 1 is usual, and below 0 is garbled."""
    before, character, after = place[0], place[1], place[2]
    if character in _COMMON_SIGNS:
        if before.isalpha() and after.isalpha():
            return 1 if character == "’" else 0.5 if character in "–—…·\xa0" else -1
        starts_word = after.isalpha() and character not in "‘“„«¡¿\xa0"
        return 0.5 if starts_word else 1
    if not character.isalpha():
        return -2
    if (before.islower() and character.isupper()) or (
        character.islower() and character != "ß" and after.isupper()
    ):
        return -1
    known = character in alphabet or character.lower() in alphabet
    letters = [neighbour for neighbour in (before, after) if neighbour.isalpha()]
    if alphabet[0] > "\u036f":
        if any(letter.isascii() for letter in letters):
            return -1
        return (0.8 if character.isupper() else 1) if known else 0
    if not letters:
        return 1 if known and character.lower() in _WORDS_OF_ONE_LETTER else -0.5
    if len(letters) == 2 and not any(letter.isascii() for letter in letters):
        return 0
    if before.isupper() and character.isupper() and after.islower():
        return -0.5
    return 1 if known else 0.2


def _other_script(sample: bytes) -> str | None:
    """An Asian or Middle Eastern encoding, where whole words lie past ASCII."""
    if not re.search(rb"(?:[\x80-\xff][\x40-\xff]){3}", sample):
        return None
    from charset_normalizer import from_bytes

    whole_lines = sample if len(sample) < _SAMPLE_BYTES else sample.rpartition(b"\n")[0]
    match = from_bytes(whole_lines, cp_isolation=_OTHER_SCRIPTS).best()
    return match.encoding if match else None


def _refuse_binary(text: str, path: Path) -> None:
    start = text[:8000]
    if "\0" in text or len(_CONTROL.findall(start)) > 2 + len(start) // 50:
        raise _unreadable(
            "This is not a text file, or it is damaged: it holds codes that are not characters.",
            Location(path, text.count("\n", 0, max(text.find("\0"), 0)) + 1),
            "Open it in the program that made it, and save it as plain text in UTF-8.",
        )


def _unreadable(message: str, where: Location, hint: str) -> InputError:
    code = "yaml" if where.path.suffix.lower() in (".yaml", ".yml") else "sheet"
    return InputError(Finding(code, "error", message, where, (), hint))
