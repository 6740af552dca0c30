"""Which of a family's own cards take the place of those that a lesson was written with."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import permutations, product

from msgspec import Struct

from cardtable.cards import DECK, JOKERS, RANKS, Card, Rank, Suit
from cardtable.engine.game import Game
from cardtable.engine.rules.options import Options

Suits = Mapping[Suit, Suit]


class Part(Struct, frozen=True):
    """The cards of one rank that an option names, and the number that it gives them, if any."""

    option: str
    cards: tuple[Card, ...]
    number: int | None = None

    @property
    def rank(self) -> Rank:
        return self.cards[0].rank

    @property
    def whole(self) -> bool:
        return self.cards == _cards_of(self.rank)

    @property
    def written(self) -> str:
        """As a value of its option."""
        number = "" if self.number is None else f"={self.number}"
        return " ".join(f"{item}{number}" for item in ([self.rank] if self.whole else self.cards))


class Script(Struct, frozen=True):
    """What a lesson needs of its cast.

    cards: those in its position. stand_ins: the options that each such rank may stand for.
    joker: the stand-in that a joker may play. run: ranks that must stay in sequence.
    """

    cards: tuple[Card, ...]
    stand_ins: Mapping[Rank, Sequence[str]]
    joker: Rank | None = None
    run: tuple[Rank, ...] = ()

    def cards_of(self, rank: Rank) -> list[Card]:
        return [card for card in self.cards if card.rank is rank]


class Cast(Struct, frozen=True):
    """The house's rank and suit for each written one, and the part that each stand-in plays."""

    ranks: Mapping[Rank, Rank] = {}
    suits: Suits = {}
    parts: Mapping[Rank, Part] = {}
    # Every part that the house has, for words that list them all.
    known: tuple[Part, ...] = ()

    def rank(self, written: Rank) -> Rank:
        return self.ranks.get(written, written)

    def suit(self, written: Suit) -> Suit:
        return self.suits.get(written, written)

    def card(self, written: Card) -> Card:
        rank = self.rank(written.rank)
        if rank is Rank.JOKER and written.rank in self.parts:
            return self.parts[written.rank].cards[0]
        return Card(rank + self.suit(written.suit))

    def alike(self, written: Rank) -> list[Card]:
        """All the house's cards that do just what this stand-in does."""
        part = self.parts[written]
        same = (p for p in self.known if (p.option, p.number) == (part.option, part.number))
        return [card for each in (part, *same) for card in each.cards]


@lru_cache(maxsize=4)
def in_force(options: Options) -> Mapping[str, str]:
    """Those that make a difference. Every lesson of a course asks, several times."""
    written = options.as_text()
    return {rule.key: written[rule.key] for rule in options.house_rules(written)}


@lru_cache(maxsize=4)
def _every_part(options: Options) -> tuple[Part, ...]:
    return tuple(part for key in in_force(options) for part in _parts(key, getattr(options, key)))


def cast(script: Script, house: Game, *, borrow: bool = False) -> Cast | None:
    """None if the house has no cards for a stand-in that is played.

    A stand-in borrows a plain rank if it may `borrow`, or if the house sets its options aside.
    """
    options, known = in_force(house.options), _every_part(house.options)
    played = [rank for rank in script.stand_ins if script.cards_of(rank)]
    lent = [
        rank
        for rank in script.stand_ins
        if options.keys().isdisjoint(script.stand_ins[rank])
        or (borrow and rank in played and _best(script, [rank], known) is None)
    ]
    best = _best(script, [rank for rank in played if rank not in lent], known)
    if best is None:
        return None
    parts, suits = best
    for rank in script.stand_ins:
        taken = {part.rank for part in parts.values()}
        free = (part for part in _candidates(script, rank, known) if part.rank not in taken)
        if rank not in played and (part := next(free, None)):
            parts[rank] = part
    given = {rank: part.rank for rank, part in parts.items()}
    ranks = _exchanged(script, given, {*lent, *(card.rank for card in script.cards)}, house)
    parts |= {rank: Part(script.stand_ins[rank][0], _cards_of(ranks[rank])) for rank in lent}
    return Cast(ranks, suits, parts, known)


@cache
def _cards_of(rank: Rank) -> tuple[Card, ...]:
    return tuple(card for card in DECK + JOKERS if card.rank is rank)


def _parts(option: str, value: object) -> Iterator[Part]:
    """An option may be a rank, or list ranks and cards, each alone or paired with a number."""
    groups: dict[tuple[Rank, int | None], list[Card]] = {}
    for entry in value if isinstance(value, tuple) else [value]:
        item, number = entry if isinstance(entry, tuple) else (entry, None)
        if isinstance(item, Rank | Card) and number != 0:
            cards = _cards_of(item) if isinstance(item, Rank) else (item,)
            groups.setdefault((cards[0].rank, number), []).extend(cards)
    for (rank, number), named in groups.items():
        yield Part(option, tuple(card for card in _cards_of(rank) if card in named), number)


def _candidates(script: Script, rank: Rank, known: Sequence[Part]) -> list[Part]:
    return [
        part
        for option in script.stand_ins[rank]
        for part in known
        if part.option == option and (part.rank is not Rank.JOKER or rank is script.joker)
    ]


def _best(
    script: Script, ranks: Sequence[Rank], known: Sequence[Part]
) -> tuple[dict[Rank, Part], Suits] | None:
    """The parts and the suits with which fewest cards also do something else in the house."""
    best, fewest = None, len(DECK)
    for parts in product(*(_candidates(script, rank, known) for rank in ranks)):
        if len({part.rank for part in parts}) < len(parts):
            continue
        for order in permutations(Suit):
            suits = dict(zip(Suit, order, strict=True))
            shown = [
                (
                    part,
                    part.cards[0] if part.rank is Rank.JOKER else Card(part.rank + suits[c.suit]),
                )
                for rank, part in zip(ranks, parts, strict=True)
                for c in script.cards_of(rank)
            ]
            if any(card not in part.cards for part, card in shown):
                continue
            clashes = sum(card in p.cards for part, card in shown for p in known if p != part)
            if clashes < fewest:
                best, fewest = (dict(zip(ranks, parts, strict=True)), suits), clashes
            if not clashes:
                return best
    return best


def _exchanged(
    script: Script, ranks: dict[Rank, Rank], written: set[Rank], house: Game
) -> dict[Rank, Rank]:
    """With every other written rank as well. Plain ranks stay plain, where the pack allows."""
    # An option names the pack's lowest rank, but gives it no power.
    special = {part.rank for part in _every_part(house.options) if part.option != "lowest_rank"}
    plain = {card.rank for card in house.rules.pack.cards} - special
    if script.run:
        runs = [RANKS[n : n + len(script.run)] for n in range(len(RANKS) - len(script.run) + 1)]
        free = (run for run in (script.run, *runs) if not {*run} & {*ranks.values()})
        run = min(free, key=lambda run: len({*run} - plain))
        ranks |= dict(zip(script.run, run, strict=True))
    used = written - ranks.keys()
    ranks |= {rank: rank for rank in used & plain - {*ranks.values()}}
    spare = sorted(RANKS, key=lambda rank: (rank not in plain, rank in special, -rank.order))
    left = (rank for rank in spare if rank not in ranks.values())
    return ranks | dict(zip(sorted(used - ranks.keys()), left, strict=False))
