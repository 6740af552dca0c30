"""The command line. It puts the parts together, and imports each only when it is needed."""

import io
import sys
from collections.abc import Sequence

from cardtable.cli.arguments import UsageError, parse

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run Card Table, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A game's name may be in a script that the terminal cannot show.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = parse(argv)
        if arguments.command == "games":
            from cardtable.cli.games import games

            return games(arguments)
        if arguments.command == "simulate":
            from cardtable.cli.simulating import simulate

            simulate(arguments)
        else:
            from cardtable.cli.playing import play

            play(arguments)
    except UsageError as error:
        print("cardtable:", " ".join(str(error).splitlines()), file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
