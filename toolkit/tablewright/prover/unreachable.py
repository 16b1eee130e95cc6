"""Findings for what no play ever does: paragraphs, ways on, cards, places and portals."""

from collections.abc import Iterator

from tablewright.graphs.groups import groups_by_cause, reached_from, some_of
from tablewright.graphs.journal_checks import link_graph
from tablewright.graphs.journal_links import ways_in
from tablewright.pack.model import Card
from tablewright.program import ops, types
from tablewright.program.maps import Places
from tablewright.program.routines import Paragraph
from tablewright.prover.forks import ways_of
from tablewright.prover.proof import Proof
from tablewright.prover.reasons import Reasons
from tablewright.source.findings import Finding
from tablewright.source.spelling import counted

_WAY_HINT = "Change what it needs, or let players come by that on the way. Or remove it."
_CARD_HINT = "Add a step that gives it to a paragraph that play can reach, or remove it."


class Unreachable:
    def __init__(self, proof: Proof) -> None:
        self._proof, self._pack, self._reasons = proof, proof.pack, Reasons(proof)
        self._program, self._store = proof.program, proof.story.flow.store
        self._verdicts = {id_: proof.verdict("enter", id_) for id_ in proof.program.paragraphs}
        self.unsure_paragraphs = [id_ for id_, v in self._verdicts.items() if v == "undecided"]
        self.unsure_ways: list[tuple[str, int]] = []
        #: By paragraph, a way to it from one that play reaches, which is never taken.
        self._shut: dict[str, tuple[Paragraph, int]] = {}

    def findings(self) -> Iterator[Finding]:
        yield from self._impossible_ways()
        yield from self._unreachable_paragraphs()
        yield from self._shut_portals()
        if self._program.zones:
            yield from self._cards_never_given()

    def _impossible_ways(self) -> Iterator[Finding]:
        for id_, paragraph in self._program.paragraphs.items():
            is_told = "impossible-choice" not in self._pack.paragraphs[id_].allow
            for number, (name, where, do) in enumerate(ways_of(paragraph), 1):
                verdict = self._proof.verdict("take", id_, number)
                if verdict == "reachable" or self._verdicts[id_] != "reachable":
                    continue
                if verdict == "undecided":
                    self.unsure_ways.append((id_, number))
                    continue
                if isinstance(link := do[-1], ops.Leave) and link.how == "goto":
                    self._shut.setdefault(link.to, (paragraph, number))
                if is_told and not isinstance(paragraph.way[0], ops.Meet):
                    reason = self._reasons.never_taken(paragraph, number)
                    message = f"In '{id_}', {name} can never be taken: {reason}."
                    yield Finding("impossible-choice", "warning", message, where, (id_,), _WAY_HINT)

    def _unreachable_paragraphs(self) -> Iterator[Finding]:
        pack = self._pack
        lost = [
            id_
            for id_, verdict in self._verdicts.items()
            if verdict == "unreachable"
            and "unreachable-paragraph" not in pack.paragraphs[id_].allow
        ]
        if not lost:
            return
        # Those that no link leads to have been reported already.
        graph = link_graph(pack)
        linked = reached_from(graph, (link.target for _, link in ways_in(pack) if link.target))
        for cause, *rest in groups_by_cause(graph, (id_ for id_ in lost if id_ in linked)):
            reason, hint = self._cause(cause, list(graph.predecessors(cause)))
            message = f"No play reaches '{cause}'. {reason}"
            if rest:
                others = counted(len(rest), "paragraph is", "paragraphs are")
                message += f" {others} cut off with it: {some_of(rest, quote=chr(39))}."
            where = pack.paragraphs[cause].where
            yield Finding("unreachable-paragraph", "error", message, where, (cause, *rest), hint)

    def _cause(self, id_: str, linking: list[str]) -> tuple[str, str]:
        if id_ in self._shut:
            paragraph, number = self._shut[id_]
            name = ways_of(paragraph)[number - 1].name
            reason = self._reasons.never_taken(paragraph, number)
            hint = f"Mend {name.partition(' (')[0]} of '{paragraph.id}', or lead here another way."
            return f"The way in is {name} of '{paragraph.id}': {reason}.", hint
        for watcher in self._program.watchers.values():
            if watcher.paragraph == id_:
                reason = self._reasons.never_holds(watcher.condition)
                return f"A `when` of '{watcher.state}' reads it: {reason}.", _WAY_HINT
        for card in self._program.cards.values():
            if id_ in card.printed.values():
                return f"It belongs to {card.name}, and the rules never come to it.", _CARD_HINT
        if linking:
            reason = f"Play never comes to the step of '{linking[0]}' that leads to it."
            return reason, "Look at the conditions and endings that come before that step."
        return "The card or rule that reads it never comes to that step.", _WAY_HINT

    def _shut_portals(self) -> Iterator[Finding]:
        for map_id, map_ in self._program.maps.items():
            for portal in map_.portals.values():
                subject = f"{map_id}.{portal.id}"
                if (
                    portal.condition
                    and ("portal", subject) in self._proof.story.questions
                    and self._proof.verdict("portal", subject) == "unreachable"
                    and "closed-portal" not in portal.allow
                ):
                    reason = self._reasons.never_holds(portal.condition)
                    message = f"The portal '{subject}' never opens: {reason}."
                    where = portal.condition.where
                    yield Finding("closed-portal", "error", message, where, (subject,), _WAY_HINT)

    def _cards_never_given(self) -> Iterator[Finding]:
        """Those of a kind that is meant to come into play, but that no step ever puts in a zone."""
        store, any_card = self._store, types.thing("card")
        zones = [z for z in self._program.zones.values() if z.in_play and z.holds != any_card]
        inherited = [folder for folder in self._pack.folders if folder != self._pack.folder]
        for card in self._pack.cards.values():
            if not card.count or card.role == "encounter":
                continue
            if any(
                card.where.path.is_relative_to(f) and not self._pack.folder.is_relative_to(f)
                for f in inherited
            ):
                continue
            if any(store.is_a(card.id, zone.holds) for zone in zones) and not self._may_come(card):
                yield from self._never_given(card)

    def _may_come(self, card: Card) -> bool:
        ways = self._store.zones_of(card.id).values()
        return any(
            all(t[0] != "named" or self._proof.verdict(*t) != "unreachable" for t in tokens)
            for tokens in ways
        )

    def _never_given(self, card: Card) -> Iterator[Finding]:
        map_id, _, name = card.id.partition(".")
        map_ = self._program.maps.get(map_id)
        if card.role == "place" and isinstance(map_, Places):
            place = map_.places[name]
            if "closed-place" not in place.allow:
                message = f"No play ever brings the place '{card.id}' ({card.name}) onto the map."
                hint = (
                    "Add a step that brings it in to a paragraph that play can reach, or remove it."
                )
                yield Finding("closed-place", "error", message, place.where, (card.id,), hint)
        elif "never-given" not in card.source.get("allow", {}):
            message = f"No play ever gives the {card.kind.name.lower()} '{card.id}' ({card.name})."
            yield Finding("never-given", "warning", message, card.where, (card.id,), _CARD_HINT)
