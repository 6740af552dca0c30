import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.end_to_end.conftest import need

pytestmark = pytest.mark.long

BARE_BUS = """<busconfig><type>session</type><listen>unix:tmpdir={}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""


@pytest.fixture
def run():
    """Runs a part of `at_spi.py`, well away from the desktop's own bus and settings."""
    has = {
        "dbus-run-session": shutil.which("dbus-run-session"),
        "at-spi2-core": Path("/usr/share/dbus-1/services/org.a11y.Bus.service").exists(),
        "jeepney": find_spec("jeepney"),
    }
    need([name for name, found in has.items() if not found])
    # A socket's path must be short.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:

        def run(part, *prefix, **more):
            desktops = ("DISPLAY", "WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "DBUS_")
            env = {name: v for name, v in os.environ.items() if not name.startswith(desktops)}
            env |= {"XDG_RUNTIME_DIR": folder, "GSETTINGS_BACKEND": "memory", "LC_ALL": "C.UTF-8"}
            log = Path(folder, "log")
            with log.open("w") as output:
                done = subprocess.run(
                    [*prefix, sys.executable, "-m", "tests.end_to_end.at_spi", part],
                    cwd=Path(__file__).parents[2],
                    env=env | more,
                    stdout=output,
                    stderr=output,
                    timeout=400,
                )
            assert done.returncode == 0, log.read_text()

        yield run


def test_the_program_is_read_pressed_and_heard(run, display):
    run("the_program", "dbus-run-session", **display)


def test_crazy_eights_and_klondike_are_played_to_their_results(run):
    run("both_games", "dbus-run-session")


def test_a_machine_with_no_bus_is_unaffected(run, display):
    run("nobody_listening", **display)


def test_a_bus_with_no_accessibility_service_is_no_trouble(run, display, tmp_path):
    (config := tmp_path / "bus.conf").write_text(BARE_BUS.format("/tmp"))
    run("nobody_listening", "dbus-run-session", f"--config-file={config}", **display)
