"""Nouns and clauses, and how they are made to agree and are joined. The words are all phrases."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from typing import Literal

from tablewright.text.phrases import Phrases

_MARKDOWN = re.compile(r"[\\*`~]|(?<!\w)_|_(?!\w)")
_FIRST_LETTER = re.compile(r"\A([*_(“\"]*)(\w)")
_FIRST_WORD = re.compile(r"([*_]*)([\w']+)(.*)", re.DOTALL)
_ENDED = re.compile(r"[.!?:。][*_)”\"]*\Z")
# What may stand before the start of a sentence: a stop, an arrow, a bullet or a label in bold.
_BEFORE_SENTENCE = re.compile(r"(\A|[.!?:→—–•\n]|->|\S\*\*\s)[\s*_]*\Z")
_AFTER_SENTENCE = re.compile(r"\Z|\s*\n|\s+[*_]*[(A-Z]")


@dataclass(frozen=True, slots=True)
class Noun:
    text: str
    person: Literal["you", "one", "many"] = "one"
    #: Its possessive, where that is a word of its own.
    whose: str | None = None


@dataclass(frozen=True, slots=True)
class Clause:
    #: With a subject, this starts with a verb that does not agree yet. Without, it is all there is.
    words: str
    subject: Noun | None = None
    #: Whether it must end its sentence, as one with a condition must.
    closed: bool = False
    #: Whether it happens at once with its neighbours, so is joined by "and" instead of "then".
    at_once: bool = False


def escaped(name: str) -> str:
    """A name that stays as typed in Markdown."""
    return _MARKDOWN.sub(r"\\\g<0>", name)


def capitalised(text: str) -> str:
    return _FIRST_LETTER.sub(lambda start: start[1] + start[2].upper(), text)


class Grammar:
    def __init__(self, phrases: Phrases) -> None:
        self.phrases = phrases
        self.you = Noun(phrases("you"), "you", phrases("your"))
        self.it = Noun(phrases("it"), "one", phrases("its"))
        self.them = Noun(phrases("them"), "many", phrases("their"))
        self.they = Noun(phrases("they"), "many", phrases("their"))

    def listed(self, items: Sequence[str], last: str = "and", between: str = "comma") -> str:
        """'a, b and c'. `last` is the phrase that joins the final two."""
        if len(items) < 2:
            return "".join(items)
        # Joined by halves, so that a long list is not copied once for each item.
        most = list(items[:-1])
        while len(most) > 1:
            pairs = zip(most[::2], most[1::2], strict=False)
            odd = most[-1:] if len(most) % 2 else []
            most = [
                self.phrases(between, first=first, second=second) for first, second in pairs
            ] + odd
        return self.phrases(last, first=most[0], second=items[-1])

    def followed(self, noun: str, rest: Iterable[str]) -> str:
        return reduce(
            lambda a, b: self.phrases("followed", noun=a, rest=b), filter(None, rest), noun
        )

    def belonging(self, owner: Noun, noun: str) -> str:
        if owner.whose is None and len(owner.text.split()) > 3:
            return self.phrases("of", noun=noun, owner=owner.text)
        whose = owner.whose or self.phrases(
            "possessive", owner=owner.text, many=owner.person == "many"
        )
        return self.phrases("belonging", whose=whose, noun=noun)

    def counted(self, number: str | int, name: str) -> str:
        """'2 coins' and '1 coin', from the name 'coins'."""
        return self.phrases("amount", number=number, name=self.after_number(number, name))

    def after_number(self, number: str | int, name: str) -> str:
        form = self.phrases.glossary.counted(name, number)
        return form or (self.phrases("singular", noun=name) if number == 1 else name)

    def is_plural(self, noun: str) -> bool:
        return self.phrases("singular", noun=noun) != noun

    def agreeing(self, subject: Noun, words: str) -> str:
        parts = _FIRST_WORD.match(words)
        if parts is None:
            return words
        if parts[2] in self.phrases.words("words_before_verbs"):
            return f"{parts[1]}{parts[2]} {self.agreeing(subject, parts[3].lstrip())}"
        return parts[1] + self.phrases(f"verb_{subject.person}", verb=parts[2]) + parts[3]

    def shared(self, parts: Sequence[str], joint: str) -> str:
        """Joined, with a first word that all have said once: 'with blitz and offense 3'."""
        return self._factored(parts, joint) or self.listed(parts, joint)

    def predicates(self, subject: Noun, parts: Sequence[str], joint: str) -> str:
        """What one subject does, joined. Only the first verb is left to agree with it."""
        joined: list[str] = []
        for _, alike in groupby(parts, lambda part: part.partition(" ")[0]):
            run = list(alike)
            factored = self._factored(run, joint)
            joined += [factored] if factored else run
        first, *rest = joined
        return self.listed([first, *(self.agreeing(subject, part) for part in rest)], joint)

    def _factored(self, parts: Sequence[str], joint: str) -> str | None:
        split = [part.split(" ", 1) for part in parts]
        # "have not marked" shares no verb with "have 2 coins", though they start alike.
        apart = self.phrases.words("words_that_keep_their_verb")
        if not parts or any(len(p) < 2 or p[0] != split[0][0] for p in split):
            return None
        seconds = {rest.partition(" ")[0] for _, rest in split}
        if not seconds.isdisjoint(apart) or split[0][0] in apart:
            return None
        return f"{split[0][0]} {self.listed([rest for _, rest in split], joint)}"

    def stated(self, clause: Clause) -> str:
        """'you draw a card', 'it gets +1 offense'."""
        if clause.subject is None:
            return clause.words
        subject = self.they if clause.subject == self.them else clause.subject
        return self.phrases(
            "clause", subject=subject.text, does=self.agreeing(subject, clause.words)
        )

    def ordered(self, clause: Clause) -> str:
        """The same, but what you do is told to you: 'draw a card'."""
        return clause.words if clause.subject == self.you else self.stated(clause)

    def in_the_past(self, clause: Clause, *, negated: bool = False) -> str:
        if clause.subject is None:
            return clause.words
        verb, _, rest = clause.words.partition(" ")
        is_one = clause.subject.person == "one"
        past = self.phrases("verb_past_not" if negated else "verb_past", verb=verb, one=is_one)
        return self.phrases("clause", subject=clause.subject.text, does=self.followed(past, [rest]))

    def negative(self, words: str) -> str:
        verb, _, rest = words.partition(" ")
        return self.phrases("negative", verb=verb, rest=rest)

    def either_way(self, id_: str, negated: bool, /, **values: str | int) -> str:
        if not negated:
            return self.phrases(id_, **values)
        if f"{id_}_not" in self.phrases.built_in:
            return self.phrases(f"{id_}_not", **values)
        return self.negative(self.phrases(id_, **values))

    def parsed(self, text: str, subjects: Iterable[Noun]) -> Clause:
        """An author's clause, taken apart if it starts with one of these subjects and a verb."""
        for subject in sorted(subjects, key=lambda noun: -len(noun.text)):
            if text.startswith(f"{subject.text} "):
                verb, gap, rest = text[len(subject.text) + 1 :].partition(" ")
                if plain := self._plain_verb(verb, subject):
                    return Clause(plain + gap + rest, subject)
        return Clause(text)

    def with_plural_name(self, text: str, name: str) -> str:
        """'The Trolls roll', for words that were written for one: 'The Trolls rolls'."""
        one, many = Noun(name), Noun(name, "many")

        def agreed(found: re.Match[str]) -> str:
            plain = self._plain_verb(found[1], one)
            return self.stated(Clause(plain, many)) if plain else found[0]

        # Elsewhere it need not be the subject: "A scout of The Trolls falls".
        text = re.sub(rf"(?:\A|(?<=[.!?:,] )){re.escape(name)} (\w+)", agreed, text)
        ones, theirs = (self.phrases("possessive", owner=name, many=m) for m in (False, True))
        return text.replace(ones, theirs) if ones else text

    def _plain_verb(self, verb: str, subject: Noun) -> str | None:
        irregular = [self.phrases(id_, what="") for id_ in ("be", "have")]
        # "goes" would be made from "goe" too.
        guesses = (
            *irregular,
            "do",
            "go",
            self.phrases("singular", noun=verb),
            verb[:-2],
            verb[:-1],
            verb,
        )
        for person in ("one", subject.person):
            for guess in filter(None, guesses):
                if self.phrases(f"verb_{person}", verb=guess) == verb:
                    return guess
        return None

    def ended(self, words: str) -> str:
        return words if not words or _ENDED.search(words) else self.phrases("sentence", words=words)

    def sentence(self, words: str) -> str:
        return capitalised(self.ended(words))

    def run_on(self, parts: Iterable[str]) -> str:
        """Sentences, but for the first one's capital and the last one's stop."""
        text = ""
        for part in filter(None, parts):
            if not text:
                text = part
            elif "\n" in text:
                text = f"{self.ended(text)}\n{capitalised(part)}"
            else:
                text = self.phrases("sentences", first=self.ended(text), second=capitalised(part))
        return text

    def settled(self, text: str, part: str) -> str:
        """Give `part` its capital and its stop, if it stands as a sentence in the text."""
        before, found, after = text.rpartition(part) if part else ("", "", text)
        if found and _AFTER_SENTENCE.match(after):
            found = self.ended(found)
        return before + (capitalised(found) if _BEFORE_SENTENCE.search(before) else found) + after
