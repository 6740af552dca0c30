"""One table's worth of random input, in a data folder of its own."""

import _thread
import os
import signal
import tempfile
import threading
import traceback
from pathlib import Path

from tests.monkey import PAINTS_EVERY, rampage
from tests.windows import Launcher

# A table takes a few seconds, so one that takes this many has hung.
PATIENCE = 300


def one_rampage(seed):
    """How many inputs were thrown, and the fault if there was one."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDTABLE_HOME"] = home
        launch = Launcher(Path(home))
        # A background job starts with Ctrl+C ignored, which would silence the watchdog too.
        inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
        (watchdog := threading.Timer(PATIENCE, _thread.interrupt_main)).start()
        try:
            return rampage(launch, seed, paints_every=PAINTS_EVERY).events, ""
        except (Exception, KeyboardInterrupt) as error:
            if isinstance(error, KeyboardInterrupt) and not watchdog.finished.wait(1):
                raise
            return 0, f"`python -m tests.monkey 1 {seed}` fails:\n{traceback.format_exc(-3)}"
        finally:
            watchdog.cancel()
            signal.signal(signal.SIGINT, inherited)
            launch.close()
