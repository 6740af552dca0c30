"""What a phone needs to draw cards of one's own: only for the cards that it is being sent."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cardtable.art import DeckBack
from cardtable.art.colours import inks_for
from cardtable.cards import Pack
from cardtable.phone.to_phone import Design, Face

# A view must stay well within what may wait to be sent to a phone.
MOST_TEXT_BYTES = 200_000
_inks = lru_cache(maxsize=256)(inks_for)


def of(faces: Iterable[Face]) -> dict[str, Design]:
    """Past the limit, the later cards go without their text."""
    designs, room = {}, MOST_TEXT_BYTES
    for card in dict.fromkeys(face.card for face in faces):
        if card and (own := card.face):
            room -= len(own.text.encode())
            text = own.text if room >= 0 else ""
            designs[str(card)] = Design(own.name, text, _inks(own.colour), bool(own.picture))
    return designs


def backs(faces: Sequence[Face], pack: Pack) -> dict[str, str]:
    names = {face.back for face in faces}
    decks = (DeckBack(name, number) for number, name in enumerate(pack.named_decks))
    return {deck.name: deck.colour for deck in decks if deck.name in names}
