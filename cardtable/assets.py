"""Where the art lives: inside the package when installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = _PACKAGE / "_assets"

ASSETS = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "assets"
BUILT_IN = ASSETS / "rulebooks"
FONTS = ASSETS / "fonts"
LANGUAGES = ASSETS / "languages"
