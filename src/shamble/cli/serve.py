import threading
import webbrowser
from contextlib import closing, suppress
from typing import Annotated

import typer

from shamble.cli.data import data_folder, refusing_store_errors
from shamble.cli.flags import Data


def serve(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default, the first free from 8613.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    lan: Annotated[
        bool,
        typer.Option("--lan", help="Listen on this machine's private networks from the start."),
    ] = False,
    public_url: Annotated[
        str, typer.Option(metavar="URL", help="Where a reverse proxy or a tunnel shows Shamble.")
    ] = "",
    data: Data = None,
) -> None:
    """Serve the game to this machine's browser, and to anyone whom you invite."""
    # The web stack takes longer to import than the other commands take to run.
    from shamble.table.database import sole_server
    from shamble.web.network import public_origin
    from shamble.web.server import Server, listen

    public = public_url and public_origin(public_url)
    folder = data_folder(context, data)
    with refusing_store_errors(), sole_server(folder), listen(port) as bound:
        server = Server(folder, bound, lan, public)
        # The server closes its store as it stops, but a signal can come before it has started.
        with closing(server.services.store), suppress(KeyboardInterrupt):
            link = server.link
            print(f"Shamble is at {link}\nGames are kept in {folder}\nCtrl-C stops it.", flush=True)
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
            server.run()
