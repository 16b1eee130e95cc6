"""What an entry tells its translator."""

from collections.abc import Collection
from pathlib import Path

from tablewright.pack.model import Pack
from tablewright.pack.translation.messages import FIXED_NAME, Message, marks_in, placeholders_of
from tablewright.source.spelling import join_words

_NOUN = "A noun may be followed by its gender and forms: cheval {m, cheval, chevaux}"
_PLURAL = "Give `plural` a word for each of your language's plural forms."
_LISTED = "Give `listed` your word for 'and', as in listed('et')."
_WORD_LIST = "Not printed: a list of your language's words of this sort, with spaces between."
_BY_CONTEXT = {
    "phrases.book_quotes": "The four marks to print for these, with spaces between.",
    "phrases.verb_you": "Makes a verb agree with 'you'. Other phrases start with the plain verb.",
    "phrases.verb_one": "Makes a verb agree with one thing or person.",
    "phrases.verb_many": "Makes a verb agree with several things or people.",
    "phrases.plural": "Makes the plural of a noun whose forms are not given.",
    "phrases.singular": "Makes the singular of a noun whose forms are not given.",
}


def note_on(message: Message, icons: Collection[str]) -> str:
    kept = [*placeholders_of(message), *marks_in(message.text, icons)]
    notes = [
        FIXED_NAME if message.is_fixed else "",
        _BY_CONTEXT.get(message.context, ""),
        _WORD_LIST if message.context.startswith("phrases.words_") else "",
        f"Keep {join_words(kept)} as typed." if kept else "",
        "`gender` is that of the noun: m, f, n or c." if "gender" in message.also_names else "",
        _PLURAL if message.is_template and "plural(" in message.text else "",
        _LISTED if message.is_template and "listed" in message.text else "",
        _NOUN if message.sort in ("noun", "word") else "",
    ]
    return "\n".join(filter(None, notes))


def reference_to(message: Message, pack: Pack) -> tuple[str, str]:
    """Its file and line. A file of another pack has that pack's name in front."""
    path = message.where.path
    home = next((folder for folder in path.parents if folder in pack.folders), path.parent)
    name = (Path("" if home == pack.folder else home.name) / path.relative_to(home)).as_posix()
    # These marks are how gettext keeps a name with spaces in one piece.
    return f"\u2068{name}\u2069" if " " in name else name, str(message.where.line)
