"""The command line. It puts the parts together, and imports each only when it is needed."""

import sys
from collections.abc import Sequence

from cardtable.cli.arguments import UsageError, parse

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run Card Table, and return its exit status."""
    try:
        arguments = parse(argv)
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
