"""Follows how cards come to players in one game, and who keeps them.

Wherever chance settles which card a player gets, it notes the cards that could have come instead.
Each such draw is a small randomised trial of every one of them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tablewright.engine.state import Frame, State

#: How a card comes to a player: chosen from among others; from a shared pile; from their own;
#: won after it was turned up for all to see; or in any other way.
PICKED, DEALT, DRAWN, EARNED, GIVEN = "picked", "dealt", "drawn", "earned", "given"
#: Or it is turned up in their turn, as an event or a tile is, and never becomes theirs.
TURNED = "turned"
#: Where a choice is put: a routine, a position in it, and the action, if it is one.
ChoiceSite = tuple[str, int, str]
#: Takes one of some options at random.
Lot = Callable[[Sequence[int]], int]


class Draw(NamedTuple):
    way: str
    player: str
    card: str
    #: A card's id for each equal chance that it had, this card's own included.
    among: Sequence[str]


class Pick(NamedTuple):
    site: ChoiceSite
    player: str
    copy: str
    #: The copy that each option of that site was about.
    offered: Sequence[str]
    #: From 1, since the player was last dealt a card.
    number: int
    #: Whether the offer was just the cards dealt last, with no choice of the player's since.
    is_fresh: bool


class Holdings:
    """Cards are followed by copy, as in `wolf#2`. Only cards of one tier stand in for another."""

    def __init__(self, tiers: Mapping[str, int]) -> None:
        self._tiers = tiers
        #: The latest turn to have begun.
        self.turn: Frame | None = None
        self.draws: list[Draw] = []
        self.picks: list[Pick] = []
        self._kept: set[tuple[str, str, str]] = set()
        #: Who has each card and how it came; those that count as kept already; and those that
        #: were given and have not moved since.
        self._holders: dict[str, tuple[str, str]] = {}
        self._settled: set[str] = set()
        self.idle: set[str] = set()
        #: By zone, its shuffled cards in order, as copies and as ids; and by copy, its zone.
        self._piles: dict[str, tuple[list[str], list[str]]] = {}
        self._shared_piles: dict[str, tuple[list[str], list[str]]] = {}
        self._pile_of: dict[str, str] = {}
        #: For a card that chance has named and nobody has yet: the way, and what it was among.
        self._turned_up: dict[str, tuple[str, Sequence[str]]] = {}
        self._by_chance = ""
        self._picks_made: Counter[str] = Counter()
        #: By player: each copy dealt since their last choice, and what it was among.
        self._dealt: defaultdict[str, list[tuple[str, Sequence[str]]]] = defaultdict(list)
        #: By copy, who picked it; and by that player, a copy made of it.
        self._wanted: dict[str, str] = {}
        self.made_from: dict[tuple[str, str], str] = {}

    def shuffled(self, state: State, zone: str) -> None:
        copies = state.contents[zone]
        self._pile_of = {copy: pile for copy, pile in self._pile_of.items() if pile != zone}
        self._piles[zone] = list(copies), list(map(card_of, copies))
        if not state.rows[zone]["@owner"]:
            self._shared_piles[zone] = self._piles[zone]
        self._pile_of.update(dict.fromkeys(copies, zone))

    def drew(self, state: State, answers: Sequence[Any]) -> None:
        if _is_card(state, state.answer) and state.answer not in self._holders:
            self._turned_up[state.answer] = DEALT, [card_of(str(one)) for one in answers]
            self._by_chance = state.answer

    def asked(self, state: State) -> None:
        """A card that is looked at on its pile may go to whoever wants it most, so is earned."""
        for copies, ids in self._shared_piles.values():
            if copies and (top := copies[-1]) not in self._turned_up:
                # The question's own routine, or the one that called it, may have named it.
                own, outer = state.stack[-1].names, state.stack[-2:][0].names
                if top in own.values() or top in outer.values() or "@shown" in state.rows[top]:
                    self._turned_up[top] = EARNED, tuple(ids)
        for copy in [copy for copy in self._wanted if state.rows[copy].get("@zone") == ""]:
            self._spend(copy)
        if self._by_chance in self._turned_up:
            self._turned_up[self._by_chance] = EARNED, self._turned_up[self._by_chance][1]

    def moved(self, state: State, copy: str) -> None:
        zone = state.rows[state.rows[copy]["@zone"]]
        rule, player = state.program.zones[zone["@rule"]], zone["@owner"]
        self.idle.discard(copy)
        if is_off_pile := copy in self._pile_of:
            self._leave_pile(state, copy)
        if player[:1] == "@" and self._holders.get(copy, ("",))[0] != player:
            self._arrive(copy, player)
        if rule.seen_by == "everyone" or rule.in_play:
            self.keep(copy)
        if player[:1] != "@":
            self._spend(copy)
            self._holders.pop(copy, None)
            if rule.seen_by == "nobody":
                self._settled.discard(copy)
                self._turned_up.pop(copy, None)
            elif copy in self._turned_up:
                self._turned_up[copy] = EARNED, (among := self._turned_up[copy][1])
                if is_off_pile and self.turn and self.turn in state.stack:
                    self._note(TURNED, self.turn.names["you"], copy, among)

    def keep(self, copy: str) -> None:
        """Only its first keeper counts: to win a card in a trick is not to have been dealt it."""
        if copy in self._holders and copy not in self._settled:
            self._settled.add(copy)
            self._kept.add((copy, *self._holders[copy]))

    def kept(self, seen: set[str]) -> set[tuple[str, str, str]]:
        """Each copy, player and way: what was played or shown, and what is still held."""
        held = (seen & self._holders.keys()) - self._settled
        return self._kept | {(copy, *self._holders[copy]) for copy in held}

    def choosing(
        self, state: State, option: int, sites: Mapping[ChoiceSite, bool] | None, lot: Lot | None
    ) -> int:
        """Notes a pick at one of these sites, or at any. With a `lot`, that picks the card."""
        assert state.pending is not None
        frame, (seat, answers, _) = state.stack[-1], state.pending
        player, action = state.players[seat - 1], _action_of(answers[option])
        dealt = self._dealt.pop(player, [])
        site = frame.routine.key, frame.next, action
        if (sites is not None and site not in sites) or not _subject(state, answers[option]):
            return option
        subjects = {
            index: copy
            for index, answer in enumerate(answers)
            if _action_of(answer) == action and (copy := _subject(state, answer))
        }
        tier = self._tiers.get(card_of(subjects[option]), 0)
        peers = [n for n, copy in subjects.items() if self._tiers.get(card_of(copy), 0) == tier]
        offered, dealt = [*subjects.values()], dealt[-len(subjects) :]
        is_fresh = len(peers) == len(offered) and _is_one_deal(offered, dealt)
        if lot:
            option = lot(peers)
            among: Sequence[str] = [card_of(subjects[n]) for n in peers]
            if is_fresh and sites and sites[site]:
                # Any card of the pile was as likely to be kept, and more to compare with tell more.
                among = dealt[0][1]
            self._note(PICKED, player, subjects[option], among)
        copy = subjects[option]
        self._picks_made[player] += 1
        self.picks.append(Pick(site, player, copy, offered, self._picks_made[player], is_fresh))
        if self._holders.get(copy, ("",))[0] == player:
            self._holders[copy] = player, PICKED
        elif state.rows[copy].get("@zone") != "":
            self._wanted[copy] = player
        return option

    def _spend(self, copy: str) -> None:
        """A card may be picked from the table and used up, without ever being the player's."""
        if (player := self._wanted.pop(copy, None)) and copy not in self._holders:
            self._kept.add((copy, player, PICKED))

    def _leave_pile(self, state: State, copy: str) -> None:
        zone = self._pile_of.pop(copy)
        copies, ids = self._piles[zone]
        # Nothing tells of a card that goes back to the box.
        while copies[-1] != copy and state.rows[copies[-1]].get("@zone") != zone:
            del self._pile_of[copies.pop()], ids[-1]
        place = len(copies) - 1 if copies[-1] == copy else copies.index(copy)
        # One from the middle was searched for.
        if place in (0, len(copies) - 1):
            if zone in self._shared_piles:
                self._turned_up.setdefault(copy, (DEALT, tuple(ids)))
            elif self._is_own(copy):
                player = self._holders[copy][0]
                self._note(DRAWN, player, copy, [card_of(c) for c in copies if self._is_own(c)])
                self._holders[copy] = player, DRAWN
        del copies[place], ids[place]

    def _is_own(self, copy: str) -> bool:
        """Whether its holder began with it, so that only drawing it is down to chance."""
        return copy in self._holders and self._holders[copy][1] in (GIVEN, DRAWN)

    def _arrive(self, copy: str, player: str) -> None:
        way, among = self._turned_up.pop(copy, (GIVEN, ()))
        if "#+" in copy and self.picks and (last := self.picks[-1]).player == player:
            if card_of(last.copy) == card_of(copy) and self._wanted.pop(last.copy, "") == player:
                way, self.made_from[last.copy, player] = PICKED, copy
        elif self._wanted.pop(copy, None) == player:
            way = PICKED
        if way in (DEALT, EARNED):
            self._note(way, player, copy, among)
        if way == DEALT:
            self._picks_made[player] = 0
            self._dealt[player].append((copy, among))
        elif way == GIVEN:
            self.idle.add(copy)
        self._holders[copy] = player, way

    def _note(self, way: str, player: str, copy: str, among: Sequence[str]) -> None:
        card, tiers = card_of(copy), self._tiers
        if tiers:
            tier = tiers.get(card, 0)
            among = [other for other in among if tiers.get(other, 0) == tier]
        self.draws.append(Draw(way, player, card, among))


def card_of(copy: str) -> str:
    return copy.partition("#")[0]


def _is_one_deal(offered: list[str], dealt: list[tuple[str, Sequence[str]]]) -> bool:
    if sorted(offered) != sorted(copy for copy, _ in dealt):
        return False
    return all(card_of(copy) in dealt[0][1] for copy in offered)


def _is_card(state: State, value: Any) -> bool:
    return type(value) is str and "@card" in state.rows.get(value, ())


def _action_of(answer: Any) -> str:
    return answer[0] if type(answer) is tuple and answer and type(answer[0]) is str else ""


def _subject(state: State, answer: Any) -> str:
    """The card that an option is about: itself, or an action's first target or its own card."""
    if type(answer) is tuple and len(answer) == 3 and type(answer[2]) is tuple:
        return next((value for value in (*answer[2], answer[1]) if _is_card(state, value)), "")
    return answer if _is_card(state, answer) else ""
