"""A whole story as linked pieces: its start, its endings, and the passages around every page."""

from collections.abc import Callable, Iterable, Mapping

from tablewright.exchange.twine.answers import with_answers
from tablewright.exchange.twine.cases import with_cases
from tablewright.exchange.twine.clicks import with_clicks
from tablewright.exchange.twine.code import SETUP
from tablewright.exchange.twine.formats import reader_for
from tablewright.exchange.twine.fractions import with_whole_numbers
from tablewright.exchange.twine.gotos import with_late_gotos
from tablewright.exchange.twine.history import with_history
from tablewright.exchange.twine.inventories import with_inventories
from tablewright.exchange.twine.javascript.scripts import StoryScripts
from tablewright.exchange.twine.links import Linker
from tablewright.exchange.twine.losses import is_unread, read_by, with_loops_as_losses, with_losses
from tablewright.exchange.twine.naming import Directory, Ids
from tablewright.exchange.twine.odd_values import with_odd_values
from tablewright.exchange.twine.pieces import (
    BACK,
    RESTART,
    Assignment,
    Jump,
    Kept,
    Link,
    Piece,
    When,
    all_pieces,
    codes_in,
    is_blank,
    is_loss,
    jumps_in,
    steps_in,
    walk,
)
from tablewright.exchange.twine.presence import without_idle_presence
from tablewright.exchange.twine.returns import with_returns
from tablewright.exchange.twine.rolls import with_rolls
from tablewright.exchange.twine.script import Script, roles_of
from tablewright.exchange.twine.sharing import changed_while_shared
from tablewright.exchange.twine.sorts import never_set, with_one_sort_each
from tablewright.exchange.twine.story import Allowance, Story
from tablewright.exchange.twine.structures import with_plain_variables
from tablewright.exchange.twine.temporaries import with_own_temporaries
from tablewright.source.findings import Report

_MARKS = ("[[", "<<", "<%", ":")
_ASIDE = "Twine kept this outside the run of the story."
_COPIED = "Twine showed this within other passages, which each have a copy."
_HIDDEN = "Code that was not translated may lead to any of these."
_UNSEEN = "Passages that only such code leads to change what is tested."
_EARLY = "the first passage is played too, before this <<goto>> takes effect"
_ENDLESS = "No passage of the Twine story was an ending."


class Plot:
    def __init__(self, story: Story, ids: Ids, allowance: Allowance, report: Report) -> None:
        self.reader = reader_for(story)
        scripts = StoryScripts(story, self.reader, allowance)
        self.directory = Directory(scripts.passages, ids, report)
        written = self.directory.passages
        self._roles = roles_of(written, self.reader.format)
        self.start = self._first(story, report)
        self._roles.pop(self.start, None)
        # A story that is plainly too big is refused before any of it is read.
        allowance.spend(2 * sum(p.text.count(mark) for p in written.values() for mark in _MARKS))
        script = Script(scripts, self.directory, self._roles)
        linker = Linker(script, self.start, ids, allowance, report)
        #: By paragraph id.
        self.passages = linker.linked()
        for where, switch in linker.switched_off.items():
            report.note("twine", f"These links are left out, since {switch} is never true.", where)
        #: The places of the conditions that its author wrote.
        self.conditions = {
            piece.where
            for piece in script.pieces
            if isinstance(piece, When) and piece.test.form not in ("loop", "value", "question")
        } - scripts.conditions
        #: Those of the conditions in its JavaScript that were followed.
        self.script_conditions = scripts.conditions
        #: Passages and scripts whose doings are not followed.
        self.scripts = script.unfollowed
        #: The variables that are not followed at all, since untranslated code might change them.
        self.meddled = script.meddling.anywhere
        #: The passages that were given ways on which play may never take.
        self.spare = linker.targets.spare
        #: Those that go on with the page that led to them, and keep its temporary variables.
        self.parts = linker.parts
        #: Those that hold a copy of another.
        self.copying = linker.copying
        #: The values that variables have as play begins.
        self.starts: dict[str, Assignment] = {}
        self._has_hidden_ways = linker.targets.has_hidden_ways or script.may_lead_anywhere
        self._allowance = allowance
        self.passages = with_loops_as_losses(self.passages)
        lost = {
            id_: {step.name for step in steps_in(pieces) if is_loss(step)}
            for id_, pieces in self.passages.items()
        }
        tested = read_by(all_pieces(self.passages), When)
        #: The lines of those scripts that cost conditions, each with what is to be said of it.
        self.culprits = [
            (
                f"a script may change {name.replace(SETUP, 'setup')} at any time",
                its.where._replace(line=its.where.line + number),
            )
            for its in self.scripts
            for number, name in script.meddling.lines_that_change(its.text, tested)
        ]
        self.lose(is_unread, self._having("opening"))
        objects = self._with_plain_values(script, lost, allowance)
        self.passages = {id_: with_clicks(pieces) for id_, pieces in self.passages.items()}
        allowance.require(sum(len(list(walk(pieces))) for pieces in self.passages.values()))
        pages = self.passages.keys() - self.parts - self._roles.keys()
        self.passages = with_history(self.passages, pages, script)
        #: The variables that are tested though nothing sets them, each with its blank value.
        self.never_set = never_set(self.passages, objects, self.meddled, script, report)
        if self.reader.format == "sugarcube":
            self.passages = with_late_gotos(self.passages, self.spare, allowance)
        self.passages = with_returns(self.passages, self.spare, allowance)
        self._open()
        #: The passages that others read in passing.
        self.read = {p.target for p in walk(self.pieces()) if isinstance(p, Jump) and p.is_include}
        #: Findings that are no fault of the story's, by paragraph; under "" for all of them.
        self.allowed: dict[str, dict[str, str]] = {}
        self._excuse(linker.copied)

    def lose(self, is_lost: Callable[[Assignment], bool], firsts: Iterable[str] = ()) -> None:
        """Give up some assignments. `firsts` are run before play, though nothing leads to them."""
        unreached = self.passages.keys() - self._reached(firsts)
        adrift = [
            id_
            for id_ in unreached
            if (self._roles[id_] == "opening" if id_ in self._roles else self._may_be_named(id_))
        ]
        self.passages = with_losses(
            self.passages, is_lost, self.meddled, self.parts, adrift, self._allowance
        )

    def _may_be_named(self, id_: str) -> bool:
        """Whether code might lead to it. A passage is hidden by an earlier one of its name."""
        passage = self.directory.passages[id_]
        first = self.directory.passages[self.directory.find(passage.name) or id_]
        return self._has_hidden_ways and first is passage

    def _with_plain_values(
        self, script: Script, lost: Mapping[str, set[str]], allowance: Allowance
    ) -> set[str]:
        """Leave only flags, whole numbers and fixed words. Gives the objects that were undone."""
        format, meddled = script.format, self.meddled
        passages = with_rolls(
            with_own_temporaries(self.passages, self.parts, script, meddled), format
        )
        passages = with_cases(passages, meddled, format, allowance)
        meddled |= changed_while_shared(passages, self.parts, script, meddled, lost, allowance)
        passages, objects = with_plain_variables(passages, meddled, format, allowance)
        passages = without_idle_presence(with_inventories(passages, meddled, format))
        passages = with_one_sort_each(passages, format)
        passages = with_odd_values(passages, meddled, format, allowance)
        self.passages = with_whole_numbers(with_answers(passages, meddled, format), meddled)
        return objects

    def pieces(self) -> Iterable[Piece]:
        return (piece for pieces in self.passages.values() for piece in pieces)

    def _first(self, story: Story, report: Report) -> str:
        find, passages = self.directory.find, self.directory.passages
        if story.start and (named := find(story.start)):
            return named
        plain = (id_ for id_ in passages if id_ not in self._roles)
        first = find("Start") or next(plain, next(iter(passages)))
        if story.start:
            message = f"The story starts at '{story.start}', but there is no such passage."
            hint = f"It starts at '{passages[first].name}' for now."
            report.warning("unknown-reference", message, passages[first].where, hint=hint)
        return first

    def _having(self, role: str) -> list[str]:
        return [id_ for id_, its in self._roles.items() if its == role]

    def _open(self) -> None:
        """Plain values set before play become starts. Any other steps are read first."""
        acting, used = [], set()
        for id_ in self._having("opening"):
            rest: list[Piece] = []
            for piece in self.passages[id_]:
                if (
                    isinstance(piece, Assignment)
                    and piece.value.form == "value"
                    and piece.name not in used
                ):
                    self.starts[piece.name] = piece
                    continue
                used |= {p.name for p in walk([piece]) if isinstance(p, Assignment)}
                used |= {name for code in codes_in([piece]) for name in code.variables()}
                rest.append(piece)
            self.passages[id_] = rest
            if all(map(is_blank, rest)):
                del self.passages[id_]
            elif any(_acts(piece) for piece in walk(rest)):
                acting.append(id_)
            if self.reader.format == "sugarcube" and (jumps := jumps_in(rest, into_links=False)):
                rest.insert(0, Kept(_EARLY, jumps[0].where, "doubt"))
            if any(isinstance(piece, Link) for piece in walk(rest)):
                where = self.directory.passages[id_].where
                rest.insert(0, Kept("the links that are shown before play begins", where, "doubt"))
        for id_ in reversed(acting):
            self.passages[id_].append(Jump(self.start, self.directory.passages[id_].where))
            self.start = id_

    def _excuse(self, copied: set[str]) -> None:
        reached = self._reached()
        lost = [id_ for id_ in self.passages if id_ not in reached]
        for id_ in lost:
            if id_ in self._roles or id_ in copied:
                reason = _ASIDE if id_ in self._roles else _COPIED
                self.allowed[id_] = {"unreachable-paragraph": reason}
        if self._has_hidden_ways:
            self.allowed[""] = {"unreachable-paragraph": _HIDDEN}
            hidden = walk(p for id_ in lost if id_ not in self.allowed for p in self.passages[id_])
            changed = {piece.name for piece in hidden if isinstance(piece, Assignment)}
            codes = codes_in(piece for id_ in reached for piece in self.passages[id_])
            if any(name in changed for code in codes for name in code.variables()):
                self.allowed[""] |= dict.fromkeys(("impossible-choice", "soft-lock"), _UNSEEN)
        self._find_an_end(reached)

    def _reached(self, firsts: Iterable[str] = ()) -> list[str]:
        reached = [self.start, *(id_ for id_ in firsts if id_ in self.passages)]
        seen = set(reached)
        for id_ in reached:
            for piece in walk(self.passages[id_]):
                target = piece.target if isinstance(piece, Jump) else None
                if isinstance(target, str) and target in self.passages and target not in seen:
                    seen.add(target)
                    reached.append(target)
        return reached

    def _find_an_end(self, reached: list[str]) -> None:
        """Where no passage stops, those that only offer to begin again are the endings."""
        leads = {id_: {jump.target for jump in jumps_in(self.passages[id_])} for id_ in reached}
        stops = (RESTART in ways or not (ways or id_ in self.read) for id_, ways in leads.items())
        if any(stops):
            return
        firsts = {self.start, *(leads[self.start] if self.start in self._roles else ())}
        last = [id_ for id_ in reached[1:] if leads[id_] and leads[id_] <= firsts - {id_}]
        for id_ in (id_ for id_ in last if id_ not in self._roles and BACK not in leads[id_]):
            where = self.directory.passages[id_].where
            self.passages[id_].append(Link("Stop here", [Jump(RESTART, where)], is_shown=False))
        if not last:
            self.allowed.setdefault(self.start, {})["soft-lock"] = _ENDLESS


def _acts(piece: Piece) -> bool:
    if isinstance(piece, Assignment):
        return all(code.form not in ("unknown", "array", "object") for code in piece.value.walk())
    return isinstance(piece, Jump)
