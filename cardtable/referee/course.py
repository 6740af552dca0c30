"""The lessons' files, a folder for each game, and which of them suit a family's house rules."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cardtable.assets import ASSETS, LANGUAGES
from cardtable.decoding import NOT_UNICODE, decode
from cardtable.engine.lesson_file import (
    Lesson,
    LessonError,
    LessonFile,
    adapted,
    check_translations,
)
from cardtable.referee.referee import Progress, Referee
from cardtable.text import Message, Words, words_of

FOLDER = ASSETS / "lessons"
# The lessons that the catalogues translate. Any other is a user's.
CATALOGUED = LANGUAGES / "lessons.txt"


class Course(Struct, frozen=True):
    """The lessons in order, by name, and a sentence for each file that cannot be used.

    Those on rules that the house does not play by come last.
    """

    lessons: Mapping[str, Lesson]
    broken: tuple[Words, ...] = ()


def subject(*names: str) -> str | None:
    """The first of these rulebooks that has lessons."""
    return next((name for name in names if (FOLDER / name).is_dir()), None)


def course(book: str, standard: Referee, house: Referee) -> Course:
    """For a rulebook, whose referee is `standard`, as it is played under the `house` rules."""
    lessons, tasters, broken = dict[str, Lesson](), dict[str, Lesson](), []
    usually = house.game_for(house.nearest_players(1))
    for name, path in _files(FOLDER, book).items():
        try:
            if (lesson := read(path)).suits(usually):
                progress = Progress(name, standard.chosen, house.chosen)
                listed = tasters if lesson.taster and not lesson.teaches(usually) else lessons
                listed[name], _ = prepared(house.game, progress)
        except ValueError as error:
            values = dict(file=f"{book}/{path.name}", why=words_of(error))
            broken.append(Message("The lesson {file} cannot be used. {why}", **values))
    return Course(lessons | tasters, tuple(broken))


def prepared(game: str, progress: Progress) -> tuple[Lesson, Referee]:
    """A lesson in the house's cards, and a referee with its rules. Raises `ValueError`."""
    standard, house = tuple(progress.standard.items()), tuple(progress.house.items())
    return _prepared(FOLDER, game, progress.name, standard, house)


_Options = tuple[tuple[str, str], ...]


@lru_cache(maxsize=64)
def _prepared(
    folder: Path, game: str, name: str, standard: _Options, chosen: _Options
) -> tuple[Lesson, Referee]:
    path = _files(folder, name.partition("/")[0]).get(name)
    if path is None:
        raise LessonError(Message("There is no lesson called {name}.", name=repr(name[:60])))
    lesson, house = read(path), Referee(game, dict(chosen))
    usually = house.game_for(house.nearest_players(1))
    referee = house.with_options({**dict(standard), **lesson.options(usually)})
    return adapted(lesson, referee.game_for(lesson.players), usually), referee


def _files(folder: Path, book: str) -> dict[str, Path]:
    found = sorted(path for path in folder.glob("*/*.toml") if path.parent.name == book)
    return {name_of(path): path for path in found}


@lru_cache(maxsize=128)
def read(path: Path) -> LessonFile:
    try:
        lesson = msgspec.toml.decode(decode(path.read_bytes()), type=LessonFile)
    except UnicodeError:
        raise LessonError(Message("It cannot be read, as {cause}.", cause=NOT_UNICODE)) from None
    except (OSError, ValueError, msgspec.MsgspecError) as error:
        raise LessonError(f"{error}.") from None
    if lesson.game != path.parent.name:
        game = repr(lesson.game)
        raise LessonError(
            Message("It is for {game}, and belongs in a folder of that name.", game=game)
        )
    check_translations(lesson)
    if lesson.translations is None and name_of(path) not in _catalogued():
        return replace(lesson, translations={})
    return lesson


def name_of(path: Path) -> str:
    """The number that puts a file in order is no part of its name, which ticks and saves keep."""
    return f"{path.parent.name}/{re.sub(r'^[0-9]+-', '', path.stem)}"


@cache
def _catalogued() -> frozenset[str]:
    return frozenset(CATALOGUED.read_text("utf-8").splitlines())
