"""What a player reads, kept as data until the window, a phone or the command line shows it."""

from cardtable.text.language import Language, language_in_use, use_language
from cardtable.text.message import Message, Words, render, render_in, words_of
from cardtable.text.names import YOU
from cardtable.text.phrases import (
    Unit,
    all_of,
    as_sentence,
    capitalised,
    cards_in_words,
    corner,
    count_cards,
    count_rank,
    joined,
    looked_up,
    numeral,
    one_of,
    seat_name,
    sentences,
)

__all__ = [
    "YOU",
    "Language",
    "Message",
    "Unit",
    "Words",
    "all_of",
    "as_sentence",
    "capitalised",
    "cards_in_words",
    "corner",
    "count_cards",
    "count_rank",
    "joined",
    "language_in_use",
    "looked_up",
    "numeral",
    "one_of",
    "render",
    "render_in",
    "seat_name",
    "sentences",
    "use_language",
    "words_of",
]
