"""A search finds every word typed, in any order, whatever its case and accents."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from tablewright.api.paragraphs import choices_of
from tablewright.pack.faces import card_text
from tablewright.pack.journal_model import Paragraph
from tablewright.pack.model import Card, Pack
from tablewright.source.findings import InputError

_ACCENTS = re.compile("[\u0300-\u036f]")


def find_cards(pack: Pack, sought: str) -> list[str]:
    return _found(sought, _words_of_cards(pack))


def find_paragraphs(pack: Pack, sought: str) -> list[str]:
    return _found(sought, _words_of_paragraphs(pack))


def find_state(pack: Pack, sought: str) -> list[str]:
    return _found(sought, {id_: _folded(id_ + one.field.name) for id_, one in pack.state.items()})


def _found(sought: str, texts: dict[str, str]) -> list[str]:
    words = _folded(sought).split()
    return [id_ for id_, text in texts.items() if all(word in text for word in words)]


def _folded(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.replace("’", "'"))).casefold()


@lru_cache(maxsize=1)
def _words_of_cards(pack: Pack) -> dict[str, str]:
    def words(card: Card) -> str:
        written = [value for value in card.source.values() if isinstance(value, str | int)]
        with suppress(InputError):
            written.append(card_text(pack, card))
        return _folded(
            " ".join(map(str, [card.id, card.name, card.kind.name, *card.tags, *written]))
        )

    return {id_: words(card) for id_, card in pack.cards.items()}


@lru_cache(maxsize=1)
def _words_of_paragraphs(pack: Pack) -> dict[str, str]:
    def words(paragraph: Paragraph) -> str:
        text = [f"{passage.text} {passage.otherwise}" for passage in paragraph.text]
        choices = [choice.text for choice in choices_of(paragraph)]
        return _folded(" ".join([paragraph.id, paragraph.title or "", *text, *choices]))

    return {id_: words(paragraph) for id_, paragraph in pack.paragraphs.items()}
