"""The licence texts of everything that the app carries, as one file."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import Distribution, distributions
from pathlib import Path

from bundle import HERE, NAME
from bundle.native_libraries import without_a_notice
from cardtable.assets import FONTS

_LICENCE = re.compile(
    r"(licen[cs]e|copying|notice|lgpl)[^.]*(\.(txt|md|rst|lesser|apache|bsd|mit|chromium))?",
    re.IGNORECASE,
)
_RULE = "=" * 78


def notices(contents: Iterable[tuple[str, str, str]]) -> str:
    """For PyInstaller's list of what goes in: each thing's name, its source file and its kind.

    Stops the build if anything there has no licence to go with it.
    """
    sources = {Path(source).resolve(): kind for _, source, kind in contents if source}
    packages = _packages_of(set(sources))
    # Most wheels, and some builds of Python, leave out the licences of their C libraries.
    kept_here = sorted((HERE / "licences").glob("*.txt"))
    names = ["python", *(each.name.lower() for each in packages), *(f.stem for f in kept_here)]
    libraries = (source.name for source, kind in sources.items() if kind == "BINARY")
    if unknown := without_a_notice(libraries, names):
        sys.exit(
            f"The app was not built: there is no notice for {', '.join(unknown)}. "
            "Put the licence in bundle/licences, and name it in bundle/native_libraries.py."
        )
    homes = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    pythons = [path for home in homes for path in home.glob("LICENSE*.txt")]
    sections = [
        _section("Source Sans Pro and Source Serif Pro", [FONTS / "LICENSE.txt"]),
        _section(f"Python {platform.python_version()}", pythons[:1]),
        *map(_package_section, packages),
        *(_section(path.stem, [path]) for path in kept_here),
    ]
    return "\n".join([f"{NAME} carries these fonts and libraries, each unchanged.\n", *sections])


def _packages_of(sources: set[Path]) -> list[Distribution]:
    """The installed packages that any of these files came from, other than our own."""
    found = {
        package.name.lower(): package
        for package, files in _installed()
        if not sources.isdisjoint(files) and package.name != "cardtable"
    }
    return [found[name] for name in sorted(found)]


@cache
def _installed() -> list[tuple[Distribution, set[Path]]]:
    return [(package, set(_files(package))) for package in distributions()]


def _files(package: Distribution) -> list[Path]:
    folder = Path(str(package.locate_file(""))).resolve()
    return [folder / file for file in package.files or ()]


def _package_section(package: Distribution) -> str:
    files = _files(package)
    licences = [file for file in files if _LICENCE.fullmatch(file.name)]
    section = _section(f"{package.name} {package.version}", licences)
    if crates := sorted(_rust_libraries(files)):
        section += "\nCompiled into it (see rust-libraries):\n" + "".join(crates)
    return section


def _rust_libraries(files: list[Path]) -> Iterator[str]:
    """A line for each, from the bill of materials that a wheel built from Rust comes with."""
    for bill in (file for file in files if file.match("sboms/*.json")):
        for part in json.loads(bill.read_bytes()).get("components", ()):
            if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
                licence = ", ".join(each.get("expression", "") for each in part.get("licenses", ()))
                author = f", by {part['author']}" if part.get("author") else ""
                yield f"  {part['name']} {part['version']}{author}: {licence}\n"


def _section(title: str, paths: list[Path]) -> str:
    if not paths:
        sys.exit(f"The app was not built: this copy of {title} has no licence file to carry.")
    texts = "\n\n".join(path.read_text("utf-8", "replace").strip() for path in paths)
    return f"{_RULE}\n{title}\n{_RULE}\n\n{texts}\n"
