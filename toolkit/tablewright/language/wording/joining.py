"""Joins clauses: 'gain 2 coins and 1 food', 'draw 2 cards, then discard a card'."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from tablewright.text.grammar import Clause, Grammar

# Two steps share a sentence if it comes to no more characters than this.
_SHORT_SENTENCE = 64
_MOST_AT_ONCE = 4


def as_sentences(grammar: Grammar, clauses: Sequence[Clause]) -> str:
    """As many sentences as read best, but for the first capital and the last stop."""
    merged = _merged(grammar, clauses)
    if len(merged) == 2 and not any(clause.closed for clause in merged):
        pair = grammar.ordered(as_one(grammar, merged))
        if len(pair) <= _SHORT_SENTENCE and merged[0].subject == merged[1].subject:
            return pair
    return grammar.run_on(map(grammar.ordered, merged))


def as_one(grammar: Grammar, clauses: Sequence[Clause]) -> Clause:
    """One sentence, so that a condition before it plainly covers it all."""
    merged = _merged(grammar, clauses)
    if len(merged) < 2:
        return merged[0] if merged else Clause("")
    subject, closed = merged[0].subject, any(clause.closed for clause in merged)
    if subject and all(clause.subject == subject for clause in merged):
        parts = [merged[0].words, *(grammar.agreeing(subject, c.words) for c in merged[1:])]
        return Clause(_in_turn(grammar, parts), subject, closed)
    return Clause(_in_turn(grammar, [grammar.ordered(c) for c in merged]), None, closed)


def _in_turn(grammar: Grammar, parts: list[str]) -> str:
    """Parts with commas of their own are kept further apart."""
    if any("," in part for part in parts[:-1]):
        return grammar.listed(parts, "then_apart", "then_apart")
    return grammar.listed(parts, "then")


def one_act(grammar: Grammar, first: Clause, second: Clause, thing: str) -> Clause | None:
    """'give THING +2 this turn' and 'give it blitz this turn' as one, if they have that shape."""
    verb = first.words.partition(" ")[0]
    starts = (f"{verb} {thing} ", f"{verb} {grammar.it.text} ")
    if first.subject != second.subject or first.closed or second.closed:
        return None
    if not (first.words.startswith(starts[0]) and second.words.startswith(starts[1])):
        return None
    one, other = (
        first.words.removeprefix(starts[0]).split(),
        second.words.removeprefix(starts[1]).split(),
    )
    ends = zip(one[:0:-1], other[:0:-1], strict=False)
    shared = sum(1 for _ in takewhile(lambda words: words[0] == words[1], ends))
    if not shared:
        return None
    both = grammar.listed([" ".join(one[:-shared]), " ".join(other[:-shared])])
    return replace(first, words=" ".join([starts[0] + both, *one[-shared:]]))


def _merged(grammar: Grammar, clauses: Sequence[Clause]) -> list[Clause]:
    """With each run of clauses that happen at once to one subject made into one."""
    runs: list[list[Clause]] = []
    for clause in (clause for clause in clauses if clause.words):
        last = runs[-1][-1] if runs and len(runs[-1]) < _MOST_AT_ONCE else None
        if last and _is_open(last) and _is_open(clause) and last.subject == clause.subject:
            runs[-1].append(clause)
        else:
            runs.append([clause])
    return [
        replace(first, words=grammar.predicates(first.subject, [c.words for c in run], "and"))
        if (first := run[0]).subject and run[1:]
        else first
        for run in runs
    ]


def _is_open(clause: Clause) -> bool:
    return clause.at_once and not clause.closed and clause.subject is not None
