"""The games there are: those built in, and those added to the data folder."""

import os
import re
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from cardtable.assets import ASSETS
from cardtable.referee.referee import HOUSE_REFEREE
from cardtable.rulebooks.names import nearest, one_line, slug_of
from cardtable.rulebooks.parser import parse, read
from cardtable.rulebooks.rulebook import Rulebook, RulebookError
from cardtable.rulebooks.syntax import decoded

BUILT_IN = ASSETS / "rulebooks"
_SUFFIX = ".toml"


class Shelf(Struct, frozen=True):
    """Every sound book, refereed ones first, and a sentence about each file that is not."""

    books: tuple[Rulebook, ...]
    broken: tuple[str, ...]


class Library:
    """It keeps nothing in memory, so files that are added or edited by hand are always seen."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "games"

    def shelf(self) -> Shelf:
        books, broken = self._survey()
        return Shelf(tuple(sorted(books.values(), key=_shelf_order)), tuple(broken.values()))

    def find(self, name: str) -> Rulebook:
        return self._locate(name)[1]

    def path_of(self, book: Rulebook) -> Path:
        return self._locate(book.slug)[0]

    def add(self, file_or_url: str) -> Rulebook:
        if re.match(r"\s*[a-zA-Z][a-zA-Z0-9+.-]+://", file_or_url):
            from cardtable.rulebooks.download import download

            return self.add_text(decoded(download(file_or_url.strip())))
        return self._install(read(Path(file_or_url)))

    def add_text(self, source: str) -> Rulebook:
        return self._install(parse(source))

    def remove(self, name: str) -> None:
        """Remove an added game or, by the name of its file, a broken one."""
        books, broken = self._survey()
        slug = slug_of(name)
        paths = [path for path, book in books.items() if book.slug == slug]
        paths += [path for path in broken if slug in (slug_of(path.stem), slug_of(path.name))]
        if not paths:
            raise _no_such_game(name, books)
        path = next((path for path in paths if path.parent == self.folder), None)
        if path is None:
            raise RulebookError(f"{one_line(name)} is built in, and cannot be removed.")
        try:
            path.unlink()
        except OSError as error:
            raise RulebookError(f"{path} cannot be removed ({error.strerror}).") from None

    def _install(self, book: Rulebook) -> Rulebook:
        for path, other in self._survey()[0].items():
            if other.source == book.source:
                return other
            if other.slug == book.slug and path.parent == BUILT_IN:
                raise RulebookError(f"{other.name} is built in: give this game another name.")
            if other.slug == book.slug:
                raise RulebookError(
                    f"There is already a game called {other.name}: give this one another name, "
                    f"or remove that one with `cardtable games remove {other.slug}`."
                )
        path = self.folder / f"{book.slug}{_SUFFIX}"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if not _created(path, book.source.encode()):
                raise RulebookError(f"{path} is in the way: move it, or use another name.")
        except (OSError, UnicodeError) as error:
            reason = error.strerror if isinstance(error, OSError) else "the name cannot be spelt"
            raise RulebookError(f"It cannot be saved in {self.folder} ({reason}).") from None
        return book

    def _locate(self, name: str) -> tuple[Path, Rulebook]:
        slug, fault = slug_of(name), None
        for path in (folder / f"{slug}{_SUFFIX}" for folder in (BUILT_IN, self.folder)):
            try:
                if os.path.lexists(path) and (book := read(path)).slug == slug:
                    return path, book
            except RulebookError as error:
                fault = RulebookError(f"The file {path} cannot be used.", *error.mistakes)
        books = self._survey()[0]
        for path, book in books.items():
            if book.slug == slug:
                return path, book
        raise fault or _no_such_game(name, books)

    def _survey(self) -> tuple[dict[Path, Rulebook], dict[Path, str]]:
        sound: dict[Path, Rulebook] = {}
        broken: dict[Path, str] = {}
        for folder in (BUILT_IN, self.folder):
            try:
                paths = sorted(filter(_is_rulebook, folder.iterdir()))
            except FileNotFoundError:
                continue
            except OSError as error:
                broken[folder / "*"] = f"{folder} cannot be read ({error.strerror})."
                continue
            for path in paths:
                try:
                    sound[path] = read(path)
                except RulebookError as error:
                    broken[path] = f"{one_line(path.name)}: {error.mistakes[0]}"

        # Of two books with one name, the one that `find` comes to first is kept.
        first: dict[str, Path] = {}
        for path in sorted(sound, key=lambda path: path.stem != sound[path].slug):
            if (kept := first.setdefault(sound[path].slug, path)) != path:
                name = sound.pop(path).name
                other = "a built-in game" if kept.parent == BUILT_IN else one_line(kept.name)
                broken[path] = f"{one_line(path.name)}: The name {name} is taken by {other}."
        return sound, broken


def _is_rulebook(path: Path) -> bool:
    return path.suffix.lower() == _SUFFIX and not path.name.startswith(".")


def _shelf_order(book: Rulebook) -> tuple[bool, bool, str]:
    return book.referee is None, book.slug != HOUSE_REFEREE.game, book.name.casefold()


def _no_such_game(name: str, books: dict[Path, Rulebook]) -> RulebookError:
    slugs = [book.slug for book in books.values()]
    slug = slug_of(name)
    described = [book.slug for book in books.values() if slug in slug_of(book.summary).split("-")]
    advice = f": the nearest is {nearest(slug, described or slugs)}" if slugs else ""
    return RulebookError(f"There is no game {one_line(name)[:60]!r}{advice}.")


def _created(path: Path, content: bytes) -> bool:
    """Make the file appear whole or not at all, unless one of that name is there."""
    beside = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with beside.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        # A link, unlike a rename, never replaces. Not every file system has links.
        with suppress(OSError):
            os.link(beside, path)
            return True
        if os.path.lexists(path):
            return False
        beside.rename(path)
        return True
    finally:
        beside.unlink(missing_ok=True)
