"""Learns, from a few random games, what every worker must know before the real ones."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from tablewright.engine.faults import RuleError, RuleFault
from tablewright.engine.game import Game
from tablewright.engine.state import State
from tablewright.engine.teams import teams
from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.playtest.bots import RANDOM
from tablewright.playtest.simulation.holdings import ChoiceSite
from tablewright.playtest.simulation.job import SimulationJob
from tablewright.playtest.simulation.playing import play_game
from tablewright.playtest.simulation.watching import GameNotes
from tablewright.program.measures import TIER

_GAMES, _MOST_CHOICES, _FEWEST_PICKS = 20, 1_000, 8
#: How much likelier a card must be to be kept for being chosen, for the choice to be a pick.
_LEAST_LIFT = 1 / 3


def scouted(pack: Pack, job: SimulationJob, games: int) -> SimulationJob:
    """The job, with its teams, its cards' tiers, and the choices in which cards are picked."""
    try:
        state = Game(program_of(pack), job.scenario, job.players, job.seed, keep_log=False).state
    except RuleFault:
        return job  # The games themselves will report it.
    people = (tuple(seat for seat in team if seat <= job.players) for team in teams(state))
    job = replace(job, teams=tuple(filter(None, people)), tiers=_tiers(state))
    if job.encounters or not pack.cards:
        return job
    most = min(job.most_choices, _MOST_CHOICES)
    scout = replace(job, bots=(RANDOM,), picks=None, most_choices=most)
    noted = [play_game(pack, scout, number).notes for number in range(-min(games, _GAMES), 0)]
    return replace(job, picks=_pick_sites(noted), tiers=_with_lots(job.tiers, pack, noted))


def _tiers(state: State) -> dict[str, int]:
    """By card, as the game begins. A card for which `tier` means nothing has none."""
    tiers: dict[str, int] = {}
    if measure := state.program.measures.get(TIER):
        for copy, row in state.rows.items():
            if "@card" in row:
                state.work, names = 0, {"you": state.players[0], "this": copy}
                with suppress(RuleError):
                    tiers[row["@card"]] = state.evaluate(measure, names)
    return tiers


def _with_lots(tiers: Mapping[str, int], pack: Pack, noted: list[GameNotes]) -> dict[str, int]:
    """Lots are all won in one way, so a kind of them is one tier unless the pack divides it."""
    zones, cards = pack.definitions["zones"], pack.cards
    sold = {kind for notes in noted for zone, kind in notes.visits if zones[zone].get("for_bids")}
    sold -= {cards[id_].kind.id for id_, tier in tiers.items() if tier}
    return {**tiers, **{id_: 1 for id_, card in cards.items() if card.kind.id in sold}}


def _pick_sites(noted: list[GameNotes]) -> dict[ChoiceSite, bool]:
    """To choose a card to discard, pass on or aim at is not to pick it."""
    offers: Counter[tuple[ChoiceSite, bool]] = Counter()
    keeps: Counter[tuple[ChoiceSite, bool]] = Counter()
    fresh_sizes: defaultdict[ChoiceSite, set[int]] = defaultdict(set)
    for notes in noted:
        holdings = notes.holdings
        kept = {(c, player) for c, player, _ in holdings.kept(notes.seen) if c not in holdings.idle}
        for site, player, chosen, offered, _, is_fresh in holdings.picks:
            fresh_sizes[site].add(len(offered) if is_fresh else 0)
            for copy in set(offered):
                is_copied = copy == chosen and (copy, player) in holdings.made_from
                offers[site, copy == chosen] += 1
                keeps[site, copy == chosen] += is_copied or (copy, player) in kept
    return {
        site: len(sizes) == 1 and 0 not in sizes
        for site, sizes in fresh_sizes.items()
        if min(offers[site, True], offers[site, False]) >= _FEWEST_PICKS
        if keeps[site, True] / offers[site, True] - keeps[site, False] / offers[site, False]
        >= _LEAST_LIFT
    }
