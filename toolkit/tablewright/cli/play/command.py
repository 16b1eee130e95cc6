"""`tablewright play`."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from tablewright.api.loading import load
from tablewright.cli.common import show_findings
from tablewright.cli.options import (
    LangOption,
    PackArgument,
    PlayersOption,
    ScenarioOption,
    read_settings,
)
from tablewright.source.findings import UsageError

_SEEDS = 1_000_000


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
    from tablewright.api.playing import Game
    from tablewright.api.translating import in_language
    from tablewright.cli.play.keyboard import Keyboard
    from tablewright.cli.play.loop import Session
    from tablewright.cli.play.page import Page
    from tablewright.cli.play.seats import seat_bots
    from tablewright.engine.saves import require_replaceable

    loaded, keyboard = in_language(load(pack), lang), Keyboard()
    state = read_settings(settings, "coins=3")
    show_findings([f for f in loaded.findings if f.code.endswith("-translation")], loaded.folder)
    if load_from and (paragraph is not None or state):
        raise UsageError("--from and --set start a new game.", "Leave them out, or --load.")
    is_overruled = load_from and (scenario, players, seed) != (None, None, None)
    if save:
        require_replaceable(save)
    if save and not load_from and keyboard.is_person and save.exists() and save.stat().st_size:
        answer = keyboard.ask("That file holds a game. Go on with it, or start anew? [go/new] ")
        if answer is None:
            return
        load_from = None if answer.lower() == "new" else save

    def resumed(file: Path) -> Game:
        return Game.load(loaded, file, story=story)

    if seed is None:
        # Piped choices make sense only if the deal is the same each time.
        seed = secrets.randbelow(_SEEDS) if keyboard.is_person else 0
    if load_from:
        game = resumed(load_from)
    else:
        game = Game.start(
            loaded,
            scenario,
            players=players,
            seed=seed,
            paragraph=paragraph,
            state=state,
            story=story,
        )
    bots = seat_bots(bot or (), sum(not player["scripted"] for player in game.view()["players"]))
    page = Page(loaded, bots)
    page.say(loaded.title, "bold")
    advice = " Type a choice's number, or help." if keyboard.is_person else ""
    page.say(f"{'Resumed' if load_from else f'Seed {seed}'}.{advice}", "dim")
    if is_overruled:
        page.say("The file has its own scenario, players and seed.", "yellow")
    session = Session(game, page, keyboard, bots=bots, load=resumed, save=save, is_open=is_open)
    if load_from:
        session.resume(game, load_from)
    session.run()
