"""Starts Card Table: `python run.py [ARGS]` plays, and `python run.py test` runs the tests.

`python run.py test --long` runs the slow ones, which that leaves out.
`python run.py build` makes an app for this system, in dist.
`python run.py translate` updates, checks and compiles the translations.

If a dependency is missing or too old, they are all installed into .venv and the program runs there.
"""

import os
import signal
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so an install that was cut short is done again from the start.
RECEIPT = VENV / "installed.txt"

# The commands that are not the program's own, and the extra of pyproject.toml that each needs.
EXTRAS = {"test": "test", "build": "app", "translate": "test"}


def requirements(*extras: str) -> "list[str]":
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted: list[str] = project["dependencies"]
    return wanted + [each for extra in extras for each in project["optional-dependencies"][extra]]


def missing(wanted: "list[str]") -> "list[str]":
    """Those that are absent or too old."""
    have = installed()

    def met(requirement: str) -> bool:
        name, lowest = requirement.split(">=")
        version = have.get(name.replace("-", "_"))
        return version is not None and release(version) >= release(lowest)

    return [each for each in wanted if not met(each)] or ([] if pygame_is_ce() else ["pygame-ce"])


def installed() -> "dict[str, str]":
    """The version that each import would find. importlib.metadata would slow every launch."""
    records = (
        record for folder in reversed(sys.path) for record in Path(folder).glob("*-*.*-info")
    )
    return {name.lower(): version for name, version, *_ in (r.stem.split("-") for r in records)}


def release(version: str) -> "list[int]":
    numbers = takewhile(str.isdigit, version.split("."))
    return [*map(int, numbers), 0, 0, 0][:4]


def pygame_is_ce() -> bool:
    """pygame installs over pygame-ce, and leaves the record of its version behind."""
    try:
        import pygame
    except ImportError:
        return False
    return bool(getattr(pygame, "IS_CE", False))


def set_up(wanted: "list[str]", absent: "list[str]") -> None:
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
    RECEIPT.write_text("\n".join(sorted({*have, *wanted})), "utf-8")


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Card Table needs Python 3.11 or later.")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    errand = sys.argv[1] if sys.argv[1:] else ""
    wanted = requirements(EXTRAS[errand]) if errand in EXTRAS else requirements()
    if absent := missing(wanted):
        if Path(sys.prefix).resolve() == VENV.resolve():
            RECEIPT.unlink(missing_ok=True)
            sys.exit(f".venv lacks {', '.join(absent)}. Run this again from outside it to mend it.")
        set_up(wanted, absent)
        command = [str(PYTHON), str(ROOT / "run.py"), *sys.argv[1:]]
        if os.name != "nt":
            os.execv(command[0], command)
        # Windows has no exec. The child hears Ctrl+C too, and needs time to save.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call(command)
    if module := {"build": "bundle", "translate": "bundle.translations"}.get(errand):
        return subprocess.call([sys.executable, "-m", module, *sys.argv[2:]], cwd=ROOT)
    if errand == "test":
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
