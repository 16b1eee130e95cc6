"""`tablewright route`."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NoReturn

import typer

from tablewright.api.loading import is_pack, load
from tablewright.api.types import Pack, UsageError
from tablewright.api.wording import counted
from tablewright.cli.common import command_to_load, say, say_aside, show_findings
from tablewright.cli.failures import FAILED
from tablewright.cli.options import REPORT_FORMAT, BudgetOption, PackArgument

if TYPE_CHECKING:
    from tablewright.api.routing import Route


def route_command(
    pack: PackArgument = ".",
    paragraph: Annotated[
        str | None,
        typer.Argument(
            metavar="PARAGRAPH",
            help="As section.paragraph. Default: a set of plays that visit them all.",
            show_default=False,
        ),
    ] = None,
    form: Annotated[Literal["text", "json"], REPORT_FORMAT] = "text",
    fault: Annotated[
        bool, typer.Option("--fault", help="The play that shows its stuck or soft-lock finding.")
    ] = False,
    save: Annotated[
        Path | None,
        typer.Option("--save", metavar="FILE", help="Save a game there, for `play --load`."),
    ] = None,
    budget: BudgetOption = None,
) -> None:
    """Show how a player gets to a paragraph, or plays that visit them all."""
    # Imported here, so that `--help` does not wait for the prover.
    from tablewright.api import routing
    from tablewright.api.playing import holds_a_game

    if paragraph is None and "." in pack and not Path(pack).exists() and is_pack(Path()):
        pack, paragraph = ".", pack
    if paragraph is None and (save or fault):
        option = "--save" if save else "--fault"
        raise UsageError(f"{option} needs a paragraph.", "Name one, as in `route . ferry.landing`.")
    if save:
        holds_a_game(save)  # A file that must not be replaced is refused before the search.
    loaded = load(pack)
    if paragraph is None:
        plays = routing.covering(loaded, budget)
    elif fault:
        plays = [routing.fault_at(loaded, paragraph, budget)]
    else:
        plays = [routing.route(loaded, paragraph, budget) or _no_route(loaded, paragraph, budget)]
    if form == "json":
        typer.echo(json.dumps({"routes": [_as_data(one) for one in plays]}, indent=2))
    else:
        _write_text(loaded, plays, is_set=paragraph is None)
    if save and paragraph:
        if play := plays[0].play:
            routing.save_play(loaded, play, save)
        elif not (fault and routing.save_fault(loaded, paragraph, save, budget)):
            hint = f"To start there anyway, use `tablewright play --from {paragraph}`."
            raise UsageError("This route could not be played through and saved.", hint)
        say_aside(f"Saved. To play on from there: {command_to_load(pack, save)}")


def _as_data(route: "Route") -> dict[str, object]:
    return {
        "scenario": route.scenario,
        "steps": [step._asdict() for step in route.steps],
        "play": route.play and route.play._asdict(),
    }


def _no_route(pack: Pack, paragraph: str, budget: int | None) -> NoReturn:
    from tablewright.api.routing import why_no_route

    findings, conclusion = why_no_route(pack, paragraph, budget)
    show_findings(findings, pack.folder)
    say_aside(conclusion)
    raise typer.Exit(FAILED)


def _write_text(pack: Pack, plays: Sequence["Route"], is_set: bool) -> None:
    from tablewright.api.routing import is_played

    for number, play in enumerate(plays, 1):
        title = pack.scenarios[play.scenario].title
        start = f"{title} ({play.scenario})" if len(pack.scenarios) > 1 else title
        if play.play and len(set(pack.scenarios[play.scenario].players)) > 1 and is_played(pack):
            start += f", with {counted(play.play.players, 'player')}"
        say(f"Play {number} of {len(plays)}: {start}" if is_set else f"From the start of {start}:")
        for line in _lines(pack, play):
            say(line)
        if is_set:
            say("")
    if is_played(pack) and any(route.play for route in plays):
        say("At any other question, pass. Cards drawn at the table may call for a detour.")
    if is_set:
        visited = len({step.at for play in plays for step in play.steps})
        verb = "visits" if len(plays) == 1 else "visit"
        total = counted(len(pack.paragraphs), "paragraph")
        say(f"{counted(len(plays), 'play')} {verb} {visited:,} of {total}.")
        if visited < len(pack.paragraphs):
            say("To see why the rest are left out, run `tablewright check`.")


def _lines(pack: Pack, route: "Route") -> Iterator[str]:
    from tablewright.api.routing import directions, is_played, step_words, verse_words

    lines, turn = directions(pack, route), ""
    names = {line.step.at: line.step.at for line in lines if line.step}
    if is_played(pack):
        names = {id_: f"Read {verse_words(pack, id_)} ({id_})" for id_ in names}
    width = 0 if is_played(pack) else max(map(len, names.values()), default=0)
    for number, line in enumerate(lines, 1):
        if line.turn != turn:
            yield f"  {(turn := line.turn)}"
        words = line.words
        if step := line.step:
            assumed = step.assumes and f"(assuming {step.assumes})"
            doing = " ".join(filter(None, (step_words(pack, step), assumed)))
            words = f"{names[step.at]:<{width}}  {doing}"
        yield f"  {number:>{len(str(len(lines)))}}. {words}".rstrip()
