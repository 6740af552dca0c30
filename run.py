"""Starts Card Table: `python run.py [ARGS]` plays, and `python run.py test` runs the tests.

`python run.py test --long` runs the slow ones, which that leaves out.

If this Python lacks the dependencies, they are installed into .venv and the program runs there.
"""

import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so an install that was cut short is done again from the start.
RECEIPT = VENV / "installed.txt"

TO_PLAY = ["pygame", "msgspec", "platformdirs", "filelock", "tqdm"]
TO_PLAY += ["websockets", "segno", "ifaddr", "PIL", "charset_normalizer"]
TO_PLAY += ["font_source_sans_pro", "font_source_serif_pro"]
TO_TEST = ["pytest", "xdist", "hypothesis", "hatchling", "psutil"]


def missing(modules: "list[str]") -> "list[str]":
    absent = [name for name in modules if importlib.util.find_spec(name) is None]
    if "pygame" not in absent:
        try:
            pygame = importlib.import_module("pygame")
            usable = getattr(pygame, "IS_CE", False) and pygame.vernum >= (2, 5, 7)
        except ImportError:
            usable = False
        absent += [] if usable else ["pygame"]
    return ["pygame-ce" if name == "pygame" else name for name in absent]


def set_up(absent: "list[str]", testing: bool) -> None:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["test"] * testing
    have = RECEIPT.read_text("utf-8").splitlines() if RECEIPT.exists() and PYTHON.exists() else []
    if set(wanted) <= set(have):
        return
    print(f"This Python lacks {', '.join(absent)}. Installing into .venv ...", file=sys.stderr)
    RECEIPT.unlink(missing_ok=True)
    if not have and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv and try again.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, *wanted], stdout=sys.stderr):
        sys.exit("Could not install the dependencies. Check the network and run this again.")
    RECEIPT.write_text("\n".join(wanted), "utf-8")


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Card Table needs Python 3.11 or later.")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    testing = sys.argv[1:2] == ["test"]
    if absent := missing(TO_PLAY + TO_TEST * testing):
        if Path(sys.prefix).resolve() == VENV.resolve():
            RECEIPT.unlink(missing_ok=True)
            sys.exit(f".venv lacks {', '.join(absent)}. Run this again from outside it to mend it.")
        set_up(absent, testing)
        command = [str(PYTHON), str(ROOT / "run.py"), *sys.argv[1:]]
        if os.name != "nt":
            os.execv(command[0], command)
        # Windows has no exec. The child hears Ctrl+C too, and needs time to save.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call(command)
    if testing:
        pytest = [sys.executable, "-m", "pytest", "-n", "auto", "--maxprocesses=4"]
        chosen = "long" if "--long" in sys.argv else "not long"
        rest = [word for word in sys.argv[2:] if word != "--long"]
        return subprocess.call([*pytest, "-m", chosen, *rest], cwd=ROOT)
    from cardtable.cli import main as play

    return play()


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
