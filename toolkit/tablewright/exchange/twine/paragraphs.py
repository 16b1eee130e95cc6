"""Lays one passage out as paragraphs.

Twine runs a passage from top to bottom. A paragraph tests its text before its steps, and its ways
on after them. So text is tested in terms of the values on entry, a way on whose test has gone stale
remembers it in a flag, and where neither will do the passage goes on in another paragraph.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Any

from tablewright.exchange.twine import prose
from tablewright.exchange.twine.code import StoryCode, literal, variable
from tablewright.exchange.twine.drafts import (
    Guard,
    Node,
    ParagraphDraft,
    Test,
    Values,
    written,
    written_steps,
)
from tablewright.exchange.twine.logic import joined, opposite, substituted
from tablewright.exchange.twine.pieces import (
    BACK,
    CHOICE_WEIGHT,
    RESTART,
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    Shown,
    Text,
    When,
    acts,
    always_leaves,
    is_blank,
    is_read,
    jumps_in,
    walk,
)
from tablewright.exchange.twine.questions import Questions, asked

if TYPE_CHECKING:
    from tablewright.exchange.twine.journal import Journal

_LARGEST_VALUE, _MOST_CHANGES, _DEEPEST = 30, 3, 40


class PassageSplitter:
    def __init__(self, journal: "Journal", id_: str, ending: str, page: str = "") -> None:
        #: The passage, which a click's paragraphs share with the one that offers it.
        self._page = page or id_
        self._journal, self._speller, self._ending = journal, journal.speller, ending
        self._id, self._drafts = id_, [ParagraphDraft(id_)]
        self._links: list[tuple[Guard, Link]] = []
        #: What must hold by now, since play would otherwise have jumped away.
        self._passed: set[tuple[Test, bool]] = set()
        self._ends: dict[str, Node] = {}
        self._clock, self._questions = 0, Questions()
        self._changed_at: dict[str, int] = {}

    def paragraphs(self, pieces: list[Piece], staying: list[Node] | None = None) -> dict[str, Node]:
        """`staying` is the choices that are still on the page when a click has run these pieces."""
        self._lay_all(pieces)
        last = self._drafts[-1]
        clicked: dict[str, Node] = {}
        if always_leaves(pieces) or (last.jumps and not (self._links or staying)):
            last.way = self._branch(last, None)
        else:
            if last.jumps or self._is_hub:
                last = self._go_on()
            choices, clicked = self._choices(staying or [])
            last.way = {"choices": choices} if choices else {"end": self._ending}
        return (
            {draft.id: written(self._journal, draft) for draft in self._drafts}
            | self._ends
            | clicked
        )

    @property
    def _is_hub(self) -> bool:
        """Links that come and go, or many that stay, have a paragraph that clicks lead back to."""
        staying = [link for _, link in self._links if not always_leaves(link.body)]
        is_panel = len(staying) > 1 and all(link.repeats for link in staying)
        return is_panel or any(link.offered for _, link in self._links)

    def _lay_all(self, pieces: list[Piece]) -> None:
        pieces = list(self._unnested(pieces, literal(True)))
        for piece, coming in zip(pieces, _values_to_come(pieces), strict=True):
            if self._must_go_on(piece, coming):
                self._go_on()
            draft = self._drafts[-1]
            self._lay(piece, (), draft.steps, draft.values)
            if always_leaves([piece]):
                return

    def _unnested(self, pieces: list[Piece], outer: StoryCode) -> Iterator[Piece]:
        """A paragraph cannot end within a condition, so one that must be cut is put in a flag."""
        for piece in pieces:
            if isinstance(piece, When) and _tells_its_own_change(piece):
                where = piece.where
                test = self._condition(piece)
                if jumps_in([piece], into_links=False):
                    self._journal.plot.spare.add(self._page)
                flag = self._journal.new_flag(self._id)
                yield Assignment(flag, joined("and", [outer, test]), "", where)
                other = joined("and", [outer, opposite(variable(flag))])
                for arm, holds in ((piece.then, variable(flag)), (piece.otherwise, other)):
                    for stage, run in groupby(arm, _stage_of):
                        if stage == "cut":
                            yield from self._unnested(list(run), holds)
                        elif _tells_its_own_change(whole := When(holds, where, list(run))):
                            yield from (When(holds, where, [each]) for each in whole.then)
                        else:
                            yield whole
            else:
                yield piece

    def _must_go_on(self, piece: Piece, coming: set[str]) -> bool:
        """`coming` is the variables that are shown before anything more is changed."""
        draft = self._drafts[-1]
        inner = [part for part in walk([piece], into_links=False) if not is_blank(part)]
        shows = any(map(is_read, inner))
        if draft.jumps:
            reads = any(isinstance(part, Jump) and part.is_include for part in inner)
            return shows or reads or any(isinstance(part, Assignment) for part in inner)
        shown = (draft.values[name] for name in coming if name in draft.values)
        if shows and any(value is None or value.form != "value" for value in shown):
            return True
        tested = {n for part in inner if isinstance(part, When) for n in part.test.variables()}
        values = (draft.values[name] for name in tested if name in draft.values)
        is_tangled = any(v is None or any(c.form == "if" for c in v.walk()) for v in values)
        return shows and (draft.has_read or is_tangled)

    def _go_on(self) -> ParagraphDraft:
        draft, following = self._drafts[-1], ParagraphDraft(self._journal.ids.fresh(self._id))
        draft.way = self._branch(draft, following.id)
        self._drafts.append(following)
        self._questions = Questions()
        return following

    def _block(self, pieces: list[Piece], guard: Guard, steps: list[Any], values: Values) -> None:
        for index, piece in enumerate(pieces):
            if isinstance(piece, When) and len(guard) < _DEEPEST and jumps_in([piece], False):
                # Nothing after a jump is carried out, so the rest belongs within each arm.
                arms = ([*arm, *pieces[index + 1 :]] for arm in (piece.then, piece.otherwise))
                self._lay(When(piece.test, piece.where, *arms), guard, steps, values)
                return
            self._lay(piece, guard, steps, values)
            if always_leaves([piece]):
                return

    def _lay(self, piece: Piece, guard: Guard, steps: list[Any], values: Values) -> None:
        draft, journal = self._drafts[-1], self._journal
        journal.allowance.spend(1 + len(guard) // 4)
        self._questions.after(piece)
        match piece:
            case Text(text):
                draft.text.append((guard, text))
            case Kept():
                draft.text.append((guard, journal.stand_in(piece)))
            case Shown(code, where):
                is_known = code.form == "variable" and code.value in journal.variables.known
                value = _on_entry(code, values) if is_known else None
                if value and value.form in ("value", "variable"):
                    draft.text.append((guard, journal.shown(value)))
                else:
                    self._lay(Kept(code.words, where, "shown"), guard, steps, values)
            case Assignment(name) if name not in journal.variables.known:
                journal.note_step(piece)
            case Assignment():
                self._assign(piece, steps, values)
            case When(
                StoryCode("question"), _, [Assignment() as tick], [Assignment() as untick]
            ) if tick.words == untick.words and tick.name not in journal.variables.known:
                journal.note_step(tick)
            case When():
                self._when(piece, guard, steps, values)
            case Jump(target, is_include=True):
                steps.append({"read": target})
                draft.has_read = draft.has_read or journal.has_text(str(target))
                for name in journal.changed_by(str(target)):
                    self._changed(name, None, values)
            case Jump(target):
                draft.jumps.append((guard, str(target)))
            case Link(label, body, _, is_shown):
                draft.text += [(guard, prose.shown_link(label))] if is_shown else []
                if acts(body):
                    self._links.append((guard, piece))
                else:
                    self._block([Text(" "), *body], guard, steps, values)

    def _changed(self, name: str, value: StoryCode | None, values: Values) -> None:
        self._clock += 1
        self._changed_at[name] = self._clock
        values[name] = value if value and len(list(value.walk())) <= _LARGEST_VALUE else None

    def _assign(self, assign: Assignment, steps: list[Any], values: Values) -> None:
        value = self._speller.value(assign.value)
        steps.append(replace(assign, value=value))
        is_chance = value.form in ("random", "either")
        self._changed(assign.name, None if is_chance else _on_entry(value, values), values)

    def _condition(self, when: When) -> StoryCode:
        noting = partial(self._journal.note_unknown, where=when.where)
        return self._speller.condition(when.test, noting).mapped(self._questions.told_apart)

    def _when(self, when: When, guard: Guard, steps: list[Any], values: Values) -> None:
        code = self._condition(when)
        if self._id in self._journal.plot.copying and not jumps_in([when], into_links=False):
            # A link that one copy of a passage can never offer is no fault of that passage.
            settled = _on_entry(code, values)
            code = settled if settled and settled.form == "value" else code
        if code.form == "value":
            self._block(when.then if code.value else when.otherwise, guard, steps, values)
            return
        if not (on_entry := _on_entry(code, values)):
            on_entry = asked(when.test)
            if any(map(is_read, walk([when], into_links=False))):
                self._journal.note_unknown(when.test.words, when.where)
        steps.append(test := Test(code, on_entry, self._clock))
        self._journal.allowance.spend(len(values) // 50)
        yes, no = dict(values), dict(values)
        self._block(when.then, (*guard, (test, True)), test.then, yes)
        self._block(when.otherwise, (*guard, (test, False)), test.otherwise, no)
        for name in sorted(n for n in yes | no if yes.get(n, 0) is not no.get(n, 0)):
            first, second = (arm.get(name, variable(name)) for arm in (yes, no))
            either = first and second and StoryCode("if", None, (on_entry, first, second))
            self._changed(name, either, values)

    def _holding(self, guard: Guard, offered: str | None = None) -> Node:
        """The `if` of a way on, which is tested after every step so far."""
        codes = []
        for test, holds in (part for part in guard if part not in self._passed):
            if any(self._changed_at.get(name, 0) > test.clock for name in test.code.variables()):
                test.flag = test.flag or self._journal.new_flag(self._id)
            code = variable(test.flag) if test.flag else test.code
            codes.append(code if holds else opposite(code))
        codes += [variable(offered)] if offered else []
        return {"if": self._speller.text(joined("and", codes))} if codes else {}

    def _branch(self, draft: ParagraphDraft, otherwise: str | None) -> Node:
        arms, passed = [], self._passed
        for guard, target in [*draft.jumps, *([((), otherwise)] if otherwise else [])]:
            left = tuple(part for part in guard if part not in passed)
            arms.append((self._holding(left), target))
            if len(left) == 1:
                passed.add((left[0][0], not left[0][1]))
            elif not left:
                break
        if not arms[0][0]:
            return _going(arms[0][1])
        if arms[-1][0]:
            arms.append(({}, self._place_for({"end": self._ending})))
        return {"branch": [test | {"goto": self._place_for(_going(to))} for test, to in arms]}

    def _place_for(self, way: Node) -> str:
        """A branch can lead only to a paragraph, so an end is given one."""
        if "goto" not in way:
            self._ends[id_ := self._journal.ids.fresh(self._id)] = way
            return id_
        return str(way["goto"])

    def _choices(self, staying: list[Node]) -> tuple[list[Node], dict[str, Node]]:
        journal, clicks = self._journal, []
        for _, link in self._links:
            for piece in () if always_leaves(link.body) else walk(link.body):
                if isinstance(piece, Assignment):
                    self._changed(piece.name, None, {})
                elif isinstance(piece, Jump) and piece.is_include:
                    for name in journal.changed_by(str(piece.target)):
                        self._changed(name, None, {})
        choices: list[Node] = []
        is_hub = self._is_hub
        for guard, link in self._links:
            if is_hub and not always_leaves(link.body):
                where = next(p.where for p in walk(link.body) if isinstance(p, Assignment | Jump))
                link = replace(link, body=[*link.body, Jump(self._drafts[-1].id, where)])
            label, way = link.label, self._at_once(link.body)
            if way is None:
                way = {"goto": journal.ids.fresh(self._id)}
                clicks.append((way["goto"], link, len(choices)))
            text = prose.label_of(label, journal.format) or "Go on"
            holding = self._holding(guard, link.offered)
            choices.append(journal.with_cost({"text": text} | holding | way))
        clicked: dict[str, Node] = {}
        for id_, link, place in clicks:
            offered = () if always_leaves(link.body) else (*choices, *staying)
            journal.allowance.spend(CHOICE_WEIGHT * len(offered))
            rest = [choice for n, choice in enumerate(offered) if n != place or link.repeats]
            clicked |= PassageSplitter(journal, id_, self._ending, self._page).paragraphs(
                link.body, rest
            )
        return list({repr(choice): choice for choice in [*choices, *staying]}.values()), clicked

    def _at_once(self, body: list[Piece]) -> Node | None:
        """The steps and the target of a link that always leads to one place."""
        *before, last = [piece for piece in body if not is_blank(piece)]
        if not isinstance(last, Jump) or last.is_include or any(map(is_read, walk(before))):
            return None
        inner = PassageSplitter(self._journal, self._id, self._ending)
        draft = inner._drafts[0]
        inner._block(before, (), draft.steps, {})
        if draft.jumps or inner._links:
            return None
        steps = list(written_steps(self._journal, draft.steps))
        return ({"do": steps} if steps else {}) | _going(str(last.target))


def _values_to_come(pieces: list[Piece]) -> list[set[str]]:
    """For each piece, the variables that are shown from there up to the next change."""
    coming: list[set[str]] = [set()]
    for piece in reversed(pieces):
        inner = list(walk([piece], into_links=False))
        shown = {
            name for part in inner if isinstance(part, Shown) for name in part.code.variables()
        }
        if not any(isinstance(part, Assignment) for part in inner):
            shown = shown | coming[-1] if shown else coming[-1]
        coming.append(shown)
    return coming[:0:-1]


def _tells_its_own_change(when: When) -> bool:
    """Whether words within it hang on a value that it has just worked out."""
    worked, rolled = Counter[str](), set[str]()
    shows = tests = jumps = False
    for part in walk([when], into_links=False):
        match part:
            case Jump(is_include=False):
                jumps = True
            case Assignment(name, value):
                worked[name] += value.form != "value"
                is_rolled = value.form in ("random", "either") or rolled & value.variables()
                rolled |= {name} if is_rolled or worked[name] > _MOST_CHANGES else set()
            case Shown(code):
                shows = shows or any(worked[name] for name in code.variables())
            case When(test) if not rolled.isdisjoint(test.variables()):
                tests = tests or any(map(is_read, walk([part], into_links=False)))
                rolled |= {p.name for p in walk([part], False) if isinstance(p, Assignment)}
    return tests or (shows and not jumps)


def _stage_of(piece: Piece) -> str:
    if isinstance(piece, When) and _tells_its_own_change(piece):
        return "cut"
    is_changing = any(isinstance(part, Assignment) for part in walk([piece], into_links=False))
    return "change" if is_changing else "words"


def _on_entry(code: StoryCode, values: Values) -> StoryCode | None:
    if any(values.get(name, code) is None for name in code.variables()):
        return None
    return substituted(code, values)


def _going(target: str) -> Node:
    ends = {BACK: "back", RESTART: "neutral"}
    return {"end": ends[target]} if target in ends else {"goto": target}
