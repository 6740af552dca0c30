"""Cards as bytes: four times the height, plus the suit, plus `DOWN` if it lies face down."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import TypeVar

from cardtable.cards import DECK, Card, Suit
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import At
from cardtable.games.patience.board import HEIGHT, followers
from cardtable.games.patience.notes import CELLS, COLUMNS, FOUNDATIONS, Round
from cardtable.games.patience.options import Build, Home, PatienceOptions
from cardtable.games.patience.stock import Stock

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

RANK, ACE, KING, DOWN = 4, 4, 52, 64
CODE = {card: HEIGHT[card] * RANK + tuple(Suit).index(card.suit) for card in DECK}
CARD = {code: card for card, code in CODE.items()}
# A card that the player has not seen. It takes no card, and never moves.
BLANK = CODE[UNSEEN] = 60
ALONE = tuple(bytes([code]) for code in range(2 * DOWN))
NO_LIMIT, NO_KIND = 255, 1


class Memo(dict[K, V]):
    """A function's answers, looked up as fast as any dict's."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        self[key] = answer = self._work_out(key)
        return answer


def packed(cards: Iterable[Card], down: int = 0) -> bytes:
    codes = bytes(map(CODE.__getitem__, cards))
    return bytes(code + DOWN for code in codes[:down]) + codes[down:] if down else codes


def packed_columns(state: Round) -> tuple[bytes, ...]:
    return tuple(
        packed(column, state.down.get(At(COLUMNS, number), 0))
        for number, column in enumerate(state.piles[COLUMNS])
    )


def packed_cells(state: Round) -> bytes:
    return packed(card for cell in state.piles.get(CELLS, ()) for card in cell)


def packed_floors(state: Round) -> bytes:
    """The cards that began the foundations."""
    return packed(pile[0] for pile in state.piles[FOUNDATIONS] if pile)


def packed_wanted(options: PatienceOptions, state: Round) -> bytes:
    """The card that each foundation takes next, sorted."""
    if options.home is Home.RUNS:
        return b""
    wanted = [CODE[pile[-1]] + RANK for pile in state.piles[FOUNDATIONS] if pile]
    for suit in map(tuple(Suit).index, options.suits_used):
        wanted += [ACE + suit] * (options.copies - sum(card % RANK == suit for card in wanted))
    return bytes(sorted(wanted))


@cache
def packed_followers(build: Build) -> dict[int, bytes]:
    return {code: packed(followers(build)[card]) for card, code in CODE.items()}


def has_kinds(options: PatienceOptions, state: Round) -> bool:
    """Whether no two cards are the same, and each goes on only one of the `kinds`."""
    single = options.copies == 1 and len(packed_wanted(options, state)) == RANK
    return single and options.build is not Build.OTHER_SUIT


@cache
def kinds(build: Build) -> tuple[bytes, bytes]:
    """Tables to translate cards by: to the kind that each is, and to the kind that it goes on.

    Cards that take the same cards are of one kind, as the red sevens are. The first names it.
    """
    taken = packed_followers(build)
    kind, base = bytearray(256), bytearray([NO_KIND] * 256)
    for card in CARD:
        kind[card] = min(twin for twin in CARD if taken[twin] == taken[card])
        for follower in taken[card]:
            base[follower] = kind[card]
    return bytes(kind), bytes(base)


@cache
def space_fillers(options: PatienceOptions) -> bytes:
    return bytes(code for code, card in CARD.items() if options.fills_a_space(card))


def packed_stock(options: PatienceOptions, state: Round) -> tuple[bytes, int, int]:
    """The waste and deck as one row, how many of it are turned, and the redeals that are left."""
    stock = Stock.of(options, state)
    cards = (*stock.waste, *reversed(state.deck)) if options.has_deck else ()
    return packed(cards), stock.turned, NO_LIMIT if stock.redeals is None else stock.redeals


@cache
def stops(size: int, turned: int, redeals: int, draw: int) -> tuple[tuple[int, int, int], ...]:
    """Each card of a stock that drawing can bring up: its index, the draws, and the redeals left.

    Drawing changes nothing else, so it can always wait until the card is played. A later pass
    brings up the same cards as the next one does, with fewer redeals left.
    """
    found: dict[int, tuple[int, int, int]] = {}
    draws, turned_back = 0, False
    while True:
        if turned:
            found.setdefault(turned, (turned - 1, draws, redeals))
        draws += 1
        if turned < size:
            turned = min(size, turned + draw)
        elif redeals and not turned_back:
            turned, turned_back, redeals = 0, True, redeals - (redeals != NO_LIMIT)
        else:
            return tuple(found.values())


def place_in_stock(size: int, turned: int, redeals: int, draw: int) -> int:
    """With no limit to the redeals, all the places on the ordinary way round are as good."""
    return 0 if redeals == NO_LIMIT and (turned % draw == 0 or turned == size) else turned
