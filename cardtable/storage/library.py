"""The games there are: those built in, and those added to the data folder."""

import os
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from cardtable.assets import BUILT_IN
from cardtable.referee.referee import HOUSE_REFEREE
from cardtable.rulebooks.built_in import MARK
from cardtable.rulebooks.names import in_order, nearest, one_line, slug_of
from cardtable.rulebooks.parser import parse, parse_file, read
from cardtable.rulebooks.rulebook import Rulebook, RulebookError
from cardtable.rulebooks.syntax import MAX_BYTES, content_of, rulebooks_in
from cardtable.storage.files import TakenError, backup_of, cannot_save, write_safely
from cardtable.storage.migrations import rulebooks
from cardtable.text import Message, Words, as_sentence, words_of

_SUFFIX = ".toml"
_ASIDE = "-built-in"
# A file that has not changed is not checked again.
_parsed = lru_cache(maxsize=128)(parse_file)


class NameTakenError(RulebookError):
    """Another game that was added has this name."""

    def __init__(self, other: Rulebook) -> None:
        super().__init__(
            Message(
                "There is already a game called {name}: give this one another name, "
                "or remove that one with `cardtable games remove {slug}`.",
                name=other.name,
                slug=other.slug,
            )
        )
        self.name = other.name


class Shelf(Struct, frozen=True):
    """Every sound book, refereed ones first, and a sentence about each file that is not."""

    books: tuple[Rulebook, ...]
    broken: tuple[Words, ...]


class Library:
    """The library reads its files afresh each time, so it sees those added or edited by hand.

    A game that was added keeps its name. A built-in game of that name is "Name (built in)".
    """

    def __init__(self, home: Path) -> None:
        self._home, self.folder = home, home / "games"
        self._unconverted = rulebooks.convert_to_utf_8(self.folder) if self.folder.is_dir() else {}

    def shelf(self) -> Shelf:
        books, broken = self._survey()
        return Shelf(tuple(sorted(books.values(), key=_shelf_order)), tuple(broken.values()))

    def built_in(self) -> list[Rulebook]:
        """Each under its own name, even if a game that was added has that name too."""
        return sorted(map(self._read, rulebooks_in(BUILT_IN)), key=_shelf_order)

    def find(self, name: str) -> Rulebook:
        return self._locate(name)[1]

    def path_of(self, book: Rulebook) -> Path:
        return self._locate(book.slug)[0]

    def add(self, file_or_url: str, encoding: str | None = None) -> Rulebook:
        if re.match(r"\s*[a-zA-Z][a-zA-Z0-9+.-]+://", file_or_url):
            return self._install(self._downloaded(file_or_url.strip(), encoding))
        return self._install(read_game(Path(file_or_url), self._home, encoding))

    def _downloaded(self, url: str, encoding: str | None) -> Rulebook:
        # These keep urllib and zipfile out of launch.
        from cardtable.rulebooks.download import download  # Keeps ssl out of launch.
        from cardtable.storage import bundles

        if not re.match(r"[^?#]*\.zip([?#]|$)", url, re.IGNORECASE):
            return parse_file(download(url), encoding)
        too_large = Message("It is over {most} MB.", most=bundles.MAX_MEGABYTES)
        return _unpacked(download(url, bundles.MAX_BYTES, too_large), self._home, encoding)

    def add_text(self, source: str, *, replacing: bool = False) -> Rulebook:
        """A game that is replaced is kept beside the new one, as a backup."""
        return self._install(parse(source), replacing)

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
            raise RulebookError(
                Message("{name} is built in, and cannot be removed.", name=one_line(name))
            )
        try:
            path.unlink()
        except OSError as error:
            raise RulebookError(
                Message("{path} cannot be removed ({cause}).", path=str(path), cause=error.strerror)
            ) from None

    def _install(self, book: Rulebook, replacing: bool = False) -> Rulebook:
        self._check_pictures(book)
        path, old = self.folder / f"{book.slug}{_SUFFIX}", None
        for where, other in self._survey()[0].items():
            if other.source == book.source:
                return other
            if other.slug == book.slug and where.parent != BUILT_IN:
                if not replacing:
                    raise NameTakenError(other)
                old = where
        try:
            if old:
                write_safely(backup_of(old), old.read_bytes())
            write_safely(old or path, book.source.encode(), overwrite=bool(old))
        except TakenError:
            raise RulebookError(
                Message("{path} is in the way: move it, or use another name.", path=str(path))
            ) from None
        except (OSError, UnicodeError) as error:
            raise RulebookError(
                as_sentence(cannot_save(Message("it"), self.folder, error))
            ) from None
        rulebooks.convert_to_utf_8(self.folder)
        return book

    def _check_pictures(self, book: Rulebook) -> None:
        from cardtable.storage import picture_store  # Kept out of launch.

        for face in (face for face, _ in (book.pack.own if book.pack else ()) if face.picture):
            if picture_store.read(self._home, face.picture) is None:
                raise RulebookError(
                    Message(
                        "The picture of {card} is not here: add the game's zip file instead.",
                        card=face.name,
                    )
                )

    def _locate(self, name: str) -> tuple[Path, Rulebook]:
        """The built-in files are all read only if the name is not the stem of one."""
        slug = slug_of(name)
        if found := _called(slug, self._survey([self.folder])[0]):
            return found
        for path in (folder / f"{slug}{_SUFFIX}" for folder in (self.folder, BUILT_IN)):
            try:
                if os.path.lexists(path) and (book := self._read(path)).slug == slug:
                    return path, book
            except RulebookError as error:
                raise RulebookError(
                    Message("The file {path} cannot be used.", path=str(path)), *error.mistakes
                ) from None
        books = self._survey()[0]
        if found := _called(slug, books):
            return found
        for path, book in books.items():
            if slug_of(book.name) == slug:
                return path, book
        raise _no_such_game(name, books)

    def _read(self, path: Path) -> Rulebook:
        return _parsed(self._unconverted.get(path) or content_of(path))

    def _survey(
        self, folders: Sequence[Path] = ()
    ) -> tuple[dict[Path, Rulebook], dict[Path, Words]]:
        sound: dict[Path, Rulebook] = {}
        broken: dict[Path, Words] = {}
        for folder in folders or (BUILT_IN, self.folder):
            try:
                paths = rulebooks_in(folder)
            except FileNotFoundError:
                continue
            except OSError as error:
                broken[folder / "*"] = Message(
                    "{folder} cannot be read ({cause}).", folder=str(folder), cause=error.strerror
                )
                continue
            for path in paths:
                try:
                    sound[path] = self._read(path)
                except RulebookError as error:
                    broken[path] = Message(
                        "{file}: {mistake}", file=one_line(path.name), mistake=error.mistakes[0]
                    )

        theirs = {book.slug for path, book in sound.items() if path.parent != BUILT_IN}
        theirs |= {path.stem for path in broken}
        for path, book in list(sound.items()):
            if path.parent == BUILT_IN and book.slug in theirs:
                sound[path] = replace(book, name=book.name + MARK, slug=book.slug + _ASIDE)

        # Of two books with one name, the one whose file has that name is kept.
        first: dict[str, Path] = {}
        for path in sorted(sound, key=lambda path: path.stem != sound[path].slug):
            if (kept := first.setdefault(sound[path].slug, path)) != path:
                name = sound.pop(path).name
                other = (
                    Message("a built-in game") if kept.parent == BUILT_IN else one_line(kept.name)
                )
                broken[path] = Message(
                    "{file}: The name {name} is taken by {other}.",
                    file=one_line(path.name),
                    name=name,
                    other=other,
                )
        return sound, broken


def _called(slug: str, books: dict[Path, Rulebook]) -> tuple[Path, Rulebook] | None:
    return next(((path, book) for path, book in books.items() if book.slug == slug), None)


def read_game(path: Path, home: Path | None = None, encoding: str | None = None) -> Rulebook:
    """A rulebook, or a zip file with one. Its pictures are copied to `home`, if that is given."""
    return (
        _unpacked(path, home, encoding) if path.suffix.lower() == ".zip" else read(path, encoding)
    )


def _unpacked(source: Path | bytes, home: Path | None, encoding: str | None) -> Rulebook:
    from cardtable.storage import bundles  # Keeps zipfile out of launch.

    try:
        with bundles.opened(source) as bundle:
            if bundles.TABLE in bundle and bundles.GAME not in bundle:
                raise RulebookError(Message("It is a saved table, which `cardtable open` opens."))
            book = parse_file(bundle.read(bundles.GAME, MAX_BYTES), encoding)
            if book.pack:
                bundle.unpack(book.pack, home)
    except bundles.BundleError as error:
        raise RulebookError(as_sentence(words_of(error))) from None
    return book


def _shelf_order(book: Rulebook) -> tuple[bool, bool, str]:
    return book.referee is None, book.slug != HOUSE_REFEREE.game, in_order(book.shown_name)


def _no_such_game(name: str, books: dict[Path, Rulebook]) -> RulebookError:
    slugs = [book.slug for book in books.values()]
    slug = slug_of(name)
    described = [book.slug for book in books.values() if slug in slug_of(book.summary).split("-")]
    typed = repr(one_line(name)[:60])
    if not slugs:
        return RulebookError(Message("There is no game {name}.", name=typed))
    near = nearest(slug, described or slugs)
    return RulebookError(
        Message("There is no game {name}: the nearest is {nearest}.", name=typed, nearest=near)
    )
