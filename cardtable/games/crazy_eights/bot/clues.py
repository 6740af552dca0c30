"""What each thing that the table saw says about one hand, whoever was holding it then."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from cardtable.games.crazy_eights.bot.playout import Playout
from cardtable.games.crazy_eights.bot.powers import PowerMasks
from cardtable.games.crazy_eights.notes import DISCARDS, CrazyEightsState, Entry, Kind, count_of
from cardtable.games.crazy_eights.options import Several

# Not quite 0, since cards that were moved by hand can make any history false.
NEVER = 1e-9


class Step(Struct, frozen=True):
    """One change in a hand, or in what is known of it. Cards are masks.

    played, taken: the cards that left it first, and how many joined it last.
    odds: each card of a mask that was in the hand in between made the step so much as likely.
    chance: how likely the step was apart from that.
    """

    played: tuple[int, ...] = ()
    taken: int = 0
    odds: tuple[tuple[int, float], ...] = ()
    chance: float = 1


def steps_of(
    playout: Playout, known: CrazyEightsState, history: Sequence[Entry], seat: int, careless: bool
) -> list[Step]:
    """The story of the hand that the seat now holds, if it plays at random or if it does not."""
    masks, steps = playout.masks, []
    holders = list(_holders(known, history, seat))[::-1]
    discarded = top = suit = rank = owed = 0
    # No entry records the card that the discards began with.
    laid, discards = sum(len(entry.cards) for entry in history), known.pile(DISCARDS)
    if laid == len(discards) - 1 and not known.notes.reshuffles:
        suit, rank = masks.suits[discards[0].suit], masks.ranks[discards[0].rank]
    for entry, (holder, count) in zip(history, holders, strict=True):
        if entry.kind is Kind.RESHUFFLED:
            # With a second deck, a hand might hold the twin of a card that was shuffled in.
            if masks.decks == 1:
                steps.append(Step(odds=((discarded & ~top, NEVER),)))
            discarded = top
        if entry.top and entry.in_force:
            suit, rank = masks.suits[entry.in_force], masks.ranks[entry.top.rank]
        if entry.seat == holder:
            does = playout.powers[count]
            if entry.kind is Kind.PLAYED:
                matching = 0 if owed or entry.asked else suit | rank
                steps.append(_playing(playout, entry, does, matching, careless))
            elif entry.kind is Kind.COUNTED_DOWN:
                steps.clear()
            elif step := _not_playing(playout, entry, does, suit, rank, top, careless):
                steps.append(step)
        if entry.card:
            top, owed = masks.of_card(entry.card), entry.count
            discarded |= masks.of_cards(set(entry.cards))
            suit, rank = masks.suits[entry.suit or entry.card.suit], masks.ranks[entry.card.rank]
        elif entry.kind is Kind.PAID:
            owed = 0
    return steps


def _holders(
    known: CrazyEightsState, history: Sequence[Entry], seat: int
) -> Iterator[tuple[int, int]]:
    """Who held the hand at each entry, and their count, from the latest entry back."""
    counts = [count_of(known, each) for each in range(len(known.hands))]
    for entry in reversed(history):
        if entry.kind is Kind.SWAPPED and entry.other is not None:
            seat = {entry.seat: entry.other, entry.other: entry.seat}.get(seat, seat)
        elif entry.kind is Kind.COUNTED_DOWN and known.notes.counts:
            counts[entry.seat] = entry.count + 1
        yield seat, counts[seat]


def _playing(
    playout: Playout, entry: Entry, does: PowerMasks, matching: int, careless: bool
) -> Step:
    """A careful player saves wilds, names a suit that it holds, and plays a set whole."""
    masks, options = playout.masks, playout.options
    played, others = tuple(map(masks.of_card, entry.cards)), matching & does.plain
    wild, wilds = played[0] & does.wilds & ~does.penalties, does.wilds if matching else 0
    if careless:
        odds = [(others, 0.8), (wilds, 0.55)] if wild else [(others, 0.6), (wilds, 0.35)]
        return Step(played, odds=tuple(odds), chance=1 if options.must_play else 0.6)
    odds = [(others, 0.2), (wilds, 0.6)] if wild else [(others, 0.6)]
    if options.several is not Several.ONE and played[0] & played[-1] & does.ordinary:
        odds.append((masks.ranks[entry.cards[0].rank] & does.ordinary, 0.2))
    if entry.suit:
        named = masks.suits[entry.suit]
        odds += (named & does.plain, 1.8), (~named & does.plain, 0.7)
    return Step(played, odds=tuple(odds))


def _not_playing(
    playout: Playout, entry: Entry, does: PowerMasks, suit: int, rank: int, top: int, careless: bool
) -> Step | None:
    options, by_choice = playout.options, 0.5 if careless else 0.05
    if entry.kind in (Kind.DREW, Kind.PASSED):
        playable = suit | rank | does.wilds
        if not options.wild_on_wild and any(rank & each.wilds for each in playout.powers):
            playable &= does.plain
        forced = options.must_play and not (entry.kind is Kind.PASSED and options.may_keep_drawn)
        return Step(taken=entry.count, odds=((playable, NEVER if forced else by_choice),))
    if entry.kind is Kind.PAID:
        return Step(taken=entry.count, odds=((does.answering(suit, rank, top), by_choice),))
    if entry.kind is Kind.SKIPPED and entry.asked:
        return Step(odds=((does.skips, by_choice),))
    return Step(taken=entry.count) if entry.kind in (Kind.CAUGHT, Kind.REFILLED) else None
