"""Rummy's moves: how each is written, and the gesture that makes it."""

from collections.abc import Sequence

from cardtable.cards import JOKERS, Card
from cardtable.engine.kit import melds as kit
from cardtable.engine.kit.melds import Meld
from cardtable.engine.rules.moves import Answer, Move
from cardtable.engine.rules.zones import DECK, HANDS, At
from cardtable.games.rummy.laying import Holding, Lay
from cardtable.games.rummy.notes import DISCARDS, MELDS, Verb
from cardtable.text import Message, Words

PASS = Move("pass", label=Message("End the round"))
REFILL = Move("refill", source=DISCARDS, target=At(DECK), pause=0.6)
_TAKE_LABEL = Message("Take")
_DISCARD = Answer("discard", Message("Discard"))


def draw(seat: int) -> Move:
    return Move("draw", source=At(DECK), target=At(HANDS, seat))


def take(seat: int, count: int = 1, spread: Sequence[Card] | None = None) -> Move:
    """From a stack it names no card, so that it gets a plain button."""
    written = "take" if count == 1 else f"take {count}"  # verbatim
    cards = tuple(spread[-count:]) if spread and count else ()
    label = _TAKE_LABEL if spread is None else ""
    return Move(written, Verb.TAKE, cards, DISCARDS, At(HANDS, seat), argument=count, label=label)


def discard(seat: int, card: Card) -> Move:
    verb = Verb.DISCARD
    return Move(f"{verb} {card}", verb, (card,), At(HANDS, seat), DISCARDS, answer=_DISCARD)


def lay(seat: int, holding: Holding, laid: Lay) -> Move:
    """A meld or a lay-off. Its `answer` tells it from others that the same cards could make."""
    if laid.place == len(holding.melds):
        verb, written, label = Verb.MELD, " ".join(("meld", *laid.meld)), _as_what(laid.meld)
    else:
        verb, card, meld = Verb.ADD, laid.cards[0], holding.melds[laid.place]
        ends = kit.additions(meld, holding.ace_high).get(card, ())
        written = f"add {card} m{laid.place + 1}" + " low" * (laid.meld in ends[1:])  # verbatim
        label = _onto(meld, laid)
    gesture = kit.low_to_high(laid.cards), At(HANDS, seat), At(MELDS, laid.place)
    return Move(written, verb, *gesture, argument=laid, answer=Answer(written, label))


def meld_of(seat: int, holding: Holding, cards: tuple[Card, ...]) -> Move:
    """The meld of these cards, legal or not. Their order matters only to place a joker."""
    if found := kit.orders(cards, holding.ace_high):
        return lay(seat, holding, holding.new(cards if cards in found else found[0]))
    target = At(MELDS, len(holding.melds))
    return Move(" ".join(("meld", *cards)), Verb.MELD, cards, At(HANDS, seat), target)


def addition(seat: int, holding: Holding, card: Card, number: int, end: str = "") -> Move:
    """The lay-off on the meld of this number, legal or not, at the "low" or "high" `end`."""
    for laid in holding.fits(card):
        low = laid.meld[1:] == holding.melds[laid.place] and kit.as_run(laid.meld)
        if laid.place == number - 1 and end in ("", "low" if low else "high"):
            return lay(seat, holding, laid)
    written = f"add {card} m{number} {end}".strip()  # verbatim
    return Move(written, Verb.ADD, (card,), At(HANDS, seat), At(MELDS, number - 1))


def named(meld: Meld) -> Message:
    """As in "the set of sevens" and "the run of hearts from five to seven"."""
    if run := kit.as_run(meld):
        low, *_, high = (card.rank for card in run.cards)
        return Message("the run of {suit} from {low} to {high}", suit=run.suit, low=low, high=high)
    return Message("the set of {rank:plural}", rank=kit.naturals(meld)[0].rank)


def stands_for(meld: Meld) -> Card | None:
    """The card whose place the first joker of a run fills."""
    run = kit.as_run(meld)
    places = zip(meld, run.cards, strict=True) if run else ()
    return next((meant for card, meant in places if card in JOKERS), None)


def _as_what(meld: Meld) -> Words:
    card = stands_for(meld)
    return Message("As {card:the}", card=card) if card else Message("Lay down")


def _onto(meld: Meld, laid: Lay) -> Words:
    if not (run := kit.as_run(meld)):
        return Message("On the {rank:plural}", rank=kit.naturals(meld)[0].rank)
    if kit.as_run(laid.meld) == run._replace(high=run.high + 1):
        return Message("After {card:the}", card=run.cards[-1])
    return Message("Before {card:the}", card=run.cards[0])
