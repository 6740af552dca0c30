"""Sets and runs.

The first half counts deadwood in one deck, quickly. Its cards are bits: 16 for each suit, with the
ace lowest. The second half has melds as they lie on a table, with twins, jokers and high aces.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from cardtable.cards import DECK, JOKERS, Card, Rank, Suit, by_suit

_SUITS = "SHCD"
_ONE_SUIT = (1 << 13) - 1
# Multiplying one suit's bits by this copies them to all four.
_EACH_SUIT = 1 | 1 << 16 | 1 << 32 | 1 << 48
PACK = _ONE_SUIT * _EACH_SUIT


def _height(card: Card) -> int:
    return 1 if card.rank is Rank.ACE else card.rank.order


def value(card: Card) -> int:
    return min(10, _height(card))


BIT = {card: 1 << 16 * _SUITS.index(card.suit) + _height(card) - 1 for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}
_POINTS = [0]
for _rank in range(1, 14):
    _POINTS += [total + min(10, _rank) for total in _POINTS]


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def bits(cards: int) -> Iterator[int]:
    while cards:
        yield (lowest := cards & -cards)
        cards ^= lowest


def cards_of(cards: int) -> tuple[Card, ...]:
    """From low to high."""
    return tuple(sorted(map(CARD.__getitem__, bits(cards)), key=_height))


def points(cards: int) -> int:
    return (
        _POINTS[cards & 8191]
        + _POINTS[cards >> 16 & 8191]
        + _POINTS[cards >> 32 & 8191]
        + _POINTS[cards >> 48]
    )


def same_rank(card: int) -> int:
    return _EACH_SUIT << (card.bit_length() - 1) % 16


def highest(cards: int) -> int:
    """One of the highest rank, or 0 for no cards."""
    ranks = cards | cards >> 32
    top = cards & _EACH_SUIT << ((ranks | ranks >> 16) & 8191).bit_length() >> 1
    return top & -top


def _in_sets(cards: int) -> int:
    """All four cards of each rank of which there are three or more."""
    both, either = cards & cards >> 32, cards | cards >> 32
    return ((both & either >> 16 | either & both >> 16) & 8191) * _EACH_SUIT


def _in_runs(cards: int) -> int:
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


def completing(cards: int) -> int:
    """The other cards that would make a meld with two of these."""
    both, either = cards & cards >> 32, cards | cards >> 32
    pairs = (both | both >> 16 | either & either >> 16) & 8191
    above, below = cards << 1, cards >> 1
    runs = above & (cards << 2 | below) | below & cards >> 2
    return (pairs * _EACH_SUIT | runs) & PACK & ~cards


def extending(melded: int) -> int:
    """The cards that would lengthen these melds, were each card in every meld that it fits."""
    runs = _in_runs(melded)
    return (_in_sets(melded) | runs << 1 | runs >> 1) & PACK & ~melded


def _choices_of_sets(cards: int) -> list[tuple[int, ...]]:
    """Every way to make sets, or not, of cards that come three or four to a rank."""
    choices: list[tuple[int, ...]] = [()]
    while cards:
        rank = cards & same_rank(cards & -cards)
        cards ^= rank
        sets = [rank, *(rank ^ card for card in bits(rank))] if rank.bit_count() == 4 else [rank]
        choices += [(*chosen, each) for chosen in choices for each in sets]
    return choices


def unmelded(hand: int) -> int:
    """The cards left over by the melds that leave the fewest points."""
    sets, runs = _in_sets(hand) & hand, _in_runs(hand)
    return _contested(hand, sets) if sets & runs else hand & ~(sets | runs)


@lru_cache(maxsize=4096)
def _contested(hand: int, sets: int) -> int:
    """Once the sets are chosen, every card that can be in a run may as well be."""
    rests = (hand - sum(chosen) for chosen in _choices_of_sets(sets))
    return min((rest & ~_in_runs(rest) for rest in rests), key=points)


def deadwood(hand: int) -> int:
    return points(unmelded(hand))


def arrangements(hand: int) -> list[tuple[int, ...]]:
    """Each choice of melds that leaves the least deadwood."""
    least, found = deadwood(hand), []
    for sets in _choices_of_sets(_in_sets(hand) & hand):
        runs, melds = _in_runs(hand - sum(sets)), list(sets)
        while runs:
            melds.append(runs & ~(runs + (runs & -runs)))
            runs ^= melds[-1]
        if points(hand - sum(melds)) == least:
            found.append(tuple(melds))
    return found


# Melds as they lie

# A run from low to high, with each joker in the place that it fills, or a set.
Meld = tuple[Card, ...]
SHORTEST, LONGEST_SET, LONGEST_RUN = 3, 4, 13
_HIGH_ACE = 14
# A hand of Gin Rummy has no more sets than this.
_SETS_TRIED = 3
_AT = {(card.suit, _height(card)): card for card in DECK}
_AT |= {(suit, _HIGH_ACE): _AT[suit, 1] for suit in Suit}
_PLACE = {card: (_height(card), by_suit(card)) for card in DECK + JOKERS}
_OF_RANK = {card.rank: [_AT[Suit(suit), _height(card)] for suit in _SUITS] for card in DECK}


class Run(NamedTuple):
    """Its ends count from 1 for a low ace to 14 for a high one."""

    suit: Suit
    low: int
    high: int

    @property
    def cards(self) -> Meld:
        """What it would be with no jokers."""
        return tuple(_AT[self.suit, height] for height in range(self.low, self.high + 1))


def _top(ace_high: bool) -> int:
    return _HIGH_ACE if ace_high else _HIGH_ACE - 1


def low_to_high(cards: Iterable[Card]) -> tuple[Card, ...]:
    """With aces first, and jokers last."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> tuple[Card, ...]:
    """Of twins, only as many go as are named."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def naturals(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card not in JOKERS]


def is_set(cards: Sequence[Card]) -> bool:
    """No suit may come twice, and at least two cards are not jokers."""
    plain = naturals(cards)
    alike = len({card.rank for card in plain}) == 1 < len(set(plain)) == len(plain)
    return alike and SHORTEST <= len(cards) <= LONGEST_SET


@lru_cache(maxsize=4096)
def as_run(cards: Meld) -> Run | None:
    """The run that these make in this order, if an ace may be high. Two must not be jokers."""
    placed = [(place, card) for place, card in enumerate(cards) if card not in JOKERS]
    if not (placed[1:] and SHORTEST <= len(cards) <= LONGEST_RUN):
        return None
    place, first = placed[0]
    low = _height(first) - place
    run = Run(first.suit, low, low + len(cards) - 1)
    fits = all(_AT.get((run.suit, low + place)) == card for place, card in placed)
    return run if fits and low >= 1 and run.high <= _HIGH_ACE else None


def is_meld(cards: Meld, ace_high: bool) -> bool:
    run = as_run(cards)
    return run.high <= _top(ace_high) if run else is_set(cards)


def melds_with(card: Card, hand: Iterable[Card], ace_high: bool) -> Iterator[Meld]:
    """Every meld of this card and others of a hand, with at most one joker. Some come twice."""
    held = {card, *hand}
    if card in JOKERS:
        yield from (meld for meld in melds_in(held, ace_high) if card in meld)
        return
    jokers = [joker for joker in JOKERS if joker in held]
    same = [each for each in _OF_RANK[card.rank] if each in held]
    for size in range(len(same), 1, -1):
        for chosen in (each for each in combinations(same, size) if card in each):
            if size >= SHORTEST:
                yield chosen
            yield from ((*chosen, joker) for joker in jokers if size < LONGEST_SET)
    for run, missing in _runs_through(card, held, bool(jokers), ace_high):
        if not missing:
            yield run
        for place, replaced in enumerate(run if jokers else ()):
            if replaced != card and missing in (None, replaced):
                yield from ((*run[:place], joker, *run[place + 1 :]) for joker in jokers)


def _runs_through(
    card: Card, held: set[Card], gap: bool, ace_high: bool
) -> Iterator[tuple[Meld, Card | None]]:
    """Each run that has this card, and the one card of it that is not held, if there may be one."""
    suit, top = card.suit, _top(ace_high)
    for height in (1, _HIGH_ACE)[: 1 + ace_high] if card.rank is Rank.ACE else (_height(card),):
        for low in range(height, 0, -1):
            run: Meld = ()
            missing = None
            for high in range(low, min(top, low + LONGEST_RUN - 1) + 1):
                run += (each := _AT[suit, high],)
                if each not in held:
                    if missing or not gap:
                        break
                    missing = each
                if high >= height and len(run) >= SHORTEST:
                    yield run, missing
            if high < height:
                break


def melds_in(hand: Iterable[Card], ace_high: bool) -> list[Meld]:
    """Every meld that a hand could lay with at most one joker, the longest first."""
    held, found = set(hand), dict[Meld, None]()
    for card in low_to_high(naturals(held)):
        found |= dict.fromkeys(melds_with(card, held, ace_high))
    return sorted(found, key=len, reverse=True)


def orders(cards: Sequence[Card], ace_high: bool) -> list[Meld]:
    """Each way in which just these cards are a new meld. A joker may fit either end of a run."""
    plain = naturals(cards)
    found = dict.fromkeys(melds_with(plain[0], cards, ace_high) if plain else ())
    return [meld for meld in found if len(meld) == len(cards)]


@lru_cache(maxsize=4096)
def additions(meld: Meld, ace_high: bool) -> dict[Card, tuple[Meld, ...]]:
    """The cards that can be laid off on a meld, and what each makes of it: the high end first."""
    found: dict[Card, tuple[Meld, ...]] = {}
    if run := as_run(meld):
        for height in (run.high + 1, run.low - 1) if len(meld) < LONGEST_RUN else ():
            for card in (_AT[run.suit, height], *JOKERS) if 1 <= height <= _top(ace_high) else ():
                longer = (*meld, card) if height > run.high else (card, *meld)
                found[card] = (*found.get(card, ()), longer)
    elif len(meld) < LONGEST_SET:
        others = (card for card in _OF_RANK[naturals(meld)[0].rank] if card not in meld)
        found = {card: (low_to_high((*meld, card)),) for card in (*others, *JOKERS)}
    return found


def bridge(meld: Meld, card: Card, hand: Sequence[Card], ace_high: bool) -> list[Meld]:
    """What a meld becomes as a hand lays off cards on it, ending with this one, if it can."""
    if made := additions(meld, ace_high).get(card):
        return [made[0]]
    run = as_run(meld)
    if not run or card.suit is not run.suit:
        return []
    for step, end in (1, run.high), (-1, run.low):
        stages, longer, left = [], meld, list(hand)
        while len(longer) < LONGEST_RUN and 1 <= (end := end + step) <= _top(ace_high):
            due = _AT[run.suit, end]
            if not (laid := next((each for each in (due, *JOKERS) if each in left), None)):
                break
            left.remove(laid)
            stages.append(longer := (*longer, laid) if step > 0 else (laid, *longer))
            if laid == card:
                return stages
    return []


@lru_cache(maxsize=4096)
def _best_melds(hand: tuple[Card, ...], ace_high: bool) -> tuple[Meld, ...]:
    one_each = mask_of(set(naturals(hand)))
    if one_each.bit_count() == len(hand) and not ace_high:
        return tuple(map(cards_of, _arranged(one_each)))
    tops = (Run(suit, _HIGH_ACE - 2, _HIGH_ACE).cards for suit in Suit if ace_high)
    high = [run for run in tops if not mask_of(run) & ~one_each]
    choices = []
    for runs in (runs for count in range(len(high) + 1) for runs in combinations(high, count)):
        rest = one_each - sum(map(mask_of, runs))
        choices.append([*runs, *map(cards_of, _arranged(rest))])
    found = max(choices, key=lambda melds: sum(map(len, melds)))
    left = without(hand, (card for meld in found for card in meld))
    # What is left may hold twins of those cards, or two cards that a joker would meld.
    if found and len(set(hand)) < len(hand):
        more = _best_melds(left, ace_high)
    elif left and left[-1] in JOKERS and (wild := melds_in(left, ace_high)):
        best = max(wild, key=lambda meld: (len(meld), sum(map(value, meld))))
        more = best, *_best_melds(without(left, best), ace_high)
    else:
        more = ()
    left = without(left, (card for meld in more for card in meld))
    return _lengthened([*found, *more], naturals(left), ace_high)


def _arranged(hand: int) -> tuple[int, ...]:
    """Trying every choice of sets would take minutes in a huge hand, so it settles some first."""
    sets = _in_sets(hand) & hand
    ranks = [sets & same_rank(card) for card in bits(_in_sets(hand) & _ONE_SUIT)]
    if len(ranks) <= _SETS_TRIED:
        return arrangements(hand)[0]
    least_missed = max(ranks, key=lambda rank: points(rank | _in_runs(hand ^ rank)))
    return least_missed, *_arranged(hand ^ least_missed)


def _lengthened(melds: list[Meld], cards: list[Card], ace_high: bool) -> tuple[Meld, ...]:
    for place, meld in enumerate(melds):
        while card := next((each for each in additions(meld, ace_high) if each in cards), None):
            cards.remove(card)
            melds[place] = meld = additions(meld, ace_high)[card][0]
    return tuple(melds)


def best_melds(hand: Iterable[Card], ace_high: bool = False) -> tuple[Meld, ...]:
    """Melds that share no card. In a hand of Gin Rummy, no others leave less deadwood."""
    return _best_melds(low_to_high(hand), ace_high)


def grouped(cards: Sequence[Card], ace_high: bool = False) -> list[tuple[Card, ...]]:
    """A hand as it is shown: each meld, and then the deadwood."""
    melds = best_melds(cards, ace_high)
    left = low_to_high(without(cards, (card for meld in melds for card in meld)))
    return [group for group in (*melds, left) if group]
