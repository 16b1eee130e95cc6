import json
from functools import partial

import pytest

import tablewright
from tablewright.api.translating import in_language


def _po(*entries, header=""):
    quoted = partial(json.dumps, ensure_ascii=False)
    blocks = (
        f"msgctxt {quoted(context)}\nmsgid {quoted(text)}\nmsgstr {quoted(said)}\n"
        for context, text, said in entries
    )
    return "\n".join([f'msgid ""\nmsgstr {quoted(header)}\n', *blocks])


@pytest.fixture
def po():
    """A catalogue's text from (context, text, translation). Entry N's msgstr is on line 4N + 2."""
    return _po


@pytest.fixture
def translate(write_pack):
    """Write a pack with one catalogue, and load it in that language."""

    def load(body, *entries, lang="de", **options):
        folder = write_pack(body, {f"translations/{lang}.po": _po(*entries, **options).encode()})
        return in_language(tablewright.load(folder), lang)

    return load
