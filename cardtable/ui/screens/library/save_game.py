"""Puts a game that was made at the table into the library, and says how to share it."""

from collections.abc import Callable
from functools import partial

from cardtable.rulebooks.rulebook import Rulebook, RulebookError
from cardtable.storage import bundles, exports
from cardtable.storage.library import Library, NameTakenError
from cardtable.text import Message, Words, joined, sentences, words_of
from cardtable.ui.screens.host import Host
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.controls import Button
from cardtable.ui.widgets.panel import MessagePanel

NOT_SAVED = Message("The game was not saved")
_MOST_MISTAKES = 3


def save_game(
    stage: Stage,
    host: Host,
    source: str,
    saved: Callable[[Rulebook], Button | None] = lambda _: None,
    *,
    replacing: bool = False,
) -> None:
    """`saved` is told of the game, and may offer something to do next."""
    library = Library(host.home)
    if replacing:
        stage.close(stage.top)
    try:
        book = library.add_text(source, replacing=replacing)
    except NameTakenError as error:
        again = Button(
            Message("Replace it"), partial(save_game, stage, host, source, saved, replacing=True)
        )
        words: Words = Message(
            "You already have a game called {game}. Replace it, or use another name.",
            game=error.name,
        )
        stage.open(MessagePanel(stage, NOT_SAVED, words, again))
    except RulebookError as error:
        stage.open(MessagePanel(stage, NOT_SAVED, joined(error.mistakes[:_MOST_MISTAKES], "\n")))
    else:
        words = sentences(Message("It is in the game library."), _how_to_share(host, library, book))
        offer = saved(book)
        stage.open(MessagePanel(stage, Message("Saved {game}", game=book.shown_name), words, offer))


def _how_to_share(host: Host, library: Library, book: Rulebook) -> Message:
    file = library.path_of(book)
    if book.pack and bundles.pictures_in(book.pack):
        try:
            file = exports.export_game(host.home, book)
        except bundles.BundleError as error:
            return Message("No file to share was made, as {why}.", why=words_of(error))
    return Message("To share it, send this file:\n{file}", file=str(file))
