"""`tablewright play`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from tablewright.api.loading import load
from tablewright.api.types import UsageError
from tablewright.cli.common import show_findings
from tablewright.cli.options import (
    LangOption,
    PackArgument,
    PlayersOption,
    ScenarioOption,
    read_settings,
)


def play_command(
    pack: PackArgument = ".",
    scenario: ScenarioOption = None,
    players: PlayersOption = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same deal and dice.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="SEATS[=NAME]", help="Seat a bot, as in 2, 2,3=random or all."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game in this file.")
    ] = None,
    load_from: Annotated[
        Path | None,
        typer.Option("--load", metavar="FILE", help="Go on with a save, or replay a route."),
    ] = None,
    paragraph: Annotated[
        str | None, typer.Option("--from", metavar="PARAGRAPH", help="Start at this paragraph.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Start with this state. Repeatable."),
    ] = None,
    story: Annotated[
        bool, typer.Option("--story", help="Pick the outcome of each encounter and roll.")
    ] = False,
    is_open: Annotated[
        bool, typer.Option("--open", help="Do not hide the screen between players.")
    ] = False,
    lang: LangOption = None,
) -> None:
    """Play in the terminal, hot-seat or against bots."""
    # Imported here, so that `--help` does not load the engine.
    from tablewright.api.game_files import from_file
    from tablewright.api.playing import holds_a_game, playable_of
    from tablewright.api.translating import in_language
    from tablewright.cli.play.keyboard import Keyboard
    from tablewright.cli.play.loop import PlayLoop
    from tablewright.cli.play.page import Page
    from tablewright.table.session import Session
    from tablewright.table.snapshots import SeatOptions, deal

    loaded, keyboard = in_language(load(pack), lang), Keyboard()
    state = read_settings(settings, "coins=3")
    show_findings([f for f in loaded.findings if f.code.endswith("-translation")], loaded.folder)
    if load_from and (paragraph is not None or state):
        raise UsageError("--from and --set start a new game.", "Leave them out, or --load.")
    is_overruled = load_from and (scenario, players, seed) != (None, None, None)
    if save and holds_a_game(save) and not load_from and keyboard.is_person:
        answer = keyboard.ask("That file holds a game. Go on with it, or start anew? [go/new] ")
        if answer is None:
            return
        load_from = None if answer.lower() == "new" else save
    if seed is None and not keyboard.is_person:
        seed = 0  # Piped choices make sense only if the deal is the same each time.
    options = SeatOptions(story=story, is_open=is_open or not keyboard.is_person)
    if load_from:
        start = from_file(playable_of(loaded), options, load_from)
    else:
        start = deal(playable_of(loaded), options, scenario, players, seed, paragraph, state)
    options = replace(options, bots=_read_bots(bot or (), len(start.seats)))
    page = Page(start.playable, options.bots)
    page.say(loaded.title, "bold")
    advice = " Type a choice's number, or help." if keyboard.is_person else ""
    page.say(f"{'Resumed' if load_from else f'Seed {start.seed}'}.{advice}", "dim")
    if is_overruled:
        page.say("The file has its own scenario, players and seed.", "yellow")
    loop = PlayLoop(Session(replace(start, options=options)), page, keyboard, save)
    if load_from:
        loop.resume(load_from)
    loop.run()


def _read_bots(wishes: Sequence[str], players: int) -> dict[int, str]:
    """Each wish is `SEATS`, `SEATS=BOT`, or `BOT` for every seat but the first."""
    bots: dict[int, str] = {}
    numbers = {str(seat): seat for seat in range(1, players + 1)}
    for wish in wishes:
        seats, is_named, name = (part.strip() for part in wish.partition("="))
        if not is_named and seats.isidentifier() and seats != "all":
            seats, name = ",".join(list(numbers)[1:] or numbers), seats
        for seat in numbers if seats == "all" else seats.replace(",", " ").split() or [""]:
            if seat not in numbers:
                hint = f"This game's seats run from 1 to {players}. `--players` sets how many."
                raise UsageError(f"There is no seat '{seat}' for a bot.", hint)
            bots[numbers[seat]] = name or "random"
    return bots
