"""`tablewright host`."""

import gc
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from tablewright.cli import options
from tablewright.cli.common import as_typed, open_in_browser, progress, say, say_aside


def host_command(
    pack: options.PackArgument = ".",
    listen: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="This computer's address on the players' network."),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port to listen on.")
    ] = 8800,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="What links start with, behind a tunnel.")
    ] = None,
    lang: options.LangOption = None,
    output: Annotated[
        Path | None,
        options.output_option("DIR", "Where to keep the games. Default: the pack's playtests/."),
    ] = None,
    no_browser: options.NoBrowserOption = False,
) -> None:
    """Serve games to people on their own phones and computers."""
    from tablewright.api.failures import reasons_for
    from tablewright.api.loading import load, locate
    from tablewright.api.output import output_folder, playtests_folder
    from tablewright.api.translating import in_language
    from tablewright.host.server import Host

    path = locate(pack)
    folder = output_folder(output, playtests_folder(path), path)
    with progress("Drawing the cards") as show:
        loaded = in_language(load(path), lang)
        host = Host(loaded, folder, address=listen, port=port, public_url=public_url, progress=show)
    # Garbage is sought often, and only among what is new, so that no choice waits long for it.
    gc.freeze()
    gc.set_threshold(10_000)
    with suppress(KeyboardInterrupt), host:
        say(f"Your own page is at {host.own_link}")
        say("Keep that link to yourself. It makes games, and has a link for each seat.")
        if host.is_local:
            say("Links work only on this computer. For others, use --listen or --public-url.")
        say(f"Every choice is kept in {as_typed(folder)}. Ctrl-C stops, and loses nothing.")
        for file, error in host.lobby.misfits.items():
            say_aside(f"{as_typed(file)} cannot go on. {' '.join(reasons_for(error))}")
        sys.stdout.flush()
        if not no_browser:
            open_in_browser(host.own_link)
        host.wait()
