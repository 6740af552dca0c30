"""One table's worth of random input, in a data folder of its own."""

import os
import tempfile
import traceback
from pathlib import Path

from tests.monkey import PAINTS_EVERY, rampage
from tests.windows import Launcher


def one_rampage(seed):
    """How many inputs were thrown, and the fault if there was one."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDTABLE_HOME"] = home
        launch = Launcher(Path(home))
        try:
            return rampage(launch, seed, paints_every=PAINTS_EVERY).events, ""
        except Exception:
            return 0, f"`python -m tests.monkey 1 {seed}` fails:\n{traceback.format_exc(-3)}"
        finally:
            launch.close()
