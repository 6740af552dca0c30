"""Makes the double-clickable app, with PyInstaller. `python run.py build` runs this."""

from pathlib import Path

NAME = "Card Table"
HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK, DIST = ROOT / "build", ROOT / "dist"
ICON, NOTICES = WORK / "icon.png", WORK / "Licences.txt"
