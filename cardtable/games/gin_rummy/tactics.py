"""Normal's rules of thumb, on bit masks: which card to take or let go, and when to knock."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from cardtable.engine.kit.melds import (
    BIT,
    PACK,
    bits,
    completing,
    deadwood,
    mask_of,
    points,
    same_rank,
    unmelded,
)
from cardtable.games.gin_rummy.notes import (
    DISCARDS,
    LAST_CARDS,
    Round,
    Verb,
    seen_to_hold,
    turned_down,
    upcard,
)
from cardtable.games.gin_rummy.options import GinRummyOptions
from cardtable.games.gin_rummy.prospects import UP_TO, neighbours, prospects
from cardtable.games.gin_rummy.weights import Findings, weighed, weights

# After so many upcards are taken in a row the computer draws, so that every round ends.
_MOST_TAKES = 8
_FEW_LOOSE = 5
# An upcard that counts more than this is left, unless it melds or goes with a loose card.
_LOW_CARD = 5
# Nearly any knock that wins scores so many points, so a seat that needs no more does not wait.
_ANY_WIN = 6
# Until the round is this `late`, a knock catches the other hand with too much deadwood to wait.
_EARLY = 0.2
# A knock with no more deadwood than this is seldom undercut.
_SAFE = 4


class Sight(Struct, frozen=True):
    """What one seat can see, or remembers.

    unseen: the cards that may be in the deck.
    theirs, unwanted: the upcards that the other player holds, and the cards they turned down.
    barred: the card that may not be discarded.
    late: from 0 at the deal, to 1 once the other player has had ten turns.
    draws: how many more cards can be drawn.
    need: the points that would win the match, at the usual stake.
    """

    hand: int
    upcard: int
    unseen: int
    theirs: int
    unwanted: int
    barred: int
    limit: int
    late: float
    draws: int
    need: float

    @classmethod
    def of(cls, known: Round, seat: int, options: GinRummyOptions) -> "Sight":
        notes, top = known.notes, upcard(known)
        hand, theirs = mask_of(known.hands[seat]), mask_of(seen_to_hold(notes, 1 - seat))
        turns = sum(event.verb is Verb.DISCARD and event.seat != seat for event in notes.history)
        return cls(
            hand,
            BIT[top] if top else 0,
            PACK & ~(hand | theirs | mask_of(known.pile(DISCARDS))),
            theirs,
            mask_of(turned_down(notes, 1 - seat)) & ~theirs,
            BIT[notes.taken] if notes.taken else 0,
            options.limit(notes.first),
            min(turns, 10) / 10,
            len(known.deck) - LAST_CARDS,
            (options.target - known.totals[seat]) / options.stake(notes.first),
        )

    def taking(self) -> "Sight":
        return replace(self, hand=self.hand | self.upcard, upcard=0, barred=self.upcard)

    @property
    def each(self) -> float:
        """How often one unseen card would come in ten draws."""
        return 10 / max(1, self.unseen.bit_count())


def _partners(card: int) -> list[int]:
    """Each two cards that make a meld with this one."""
    others = list(bits(same_rank(card) ^ card))
    runs = card >> 2 | card >> 1, card >> 1 | card << 1, card << 1 | card << 2
    sets = others[0] | others[1], others[0] | others[2], others[1] | others[2]
    return [pair for pair in (*runs, *sets) if (pair & PACK).bit_count() == 2]


PARTNERS = {card: _partners(card) for card in bits(PACK)}


def uses(sight: Sight, card: int) -> list[int]:
    """The pairs that the other player might hold, and meld this card with."""
    return [pair for pair in PARTNERS[card] if not pair & ~(sight.unseen | sight.theirs)]


def _kept(sight: Sight, hand: int) -> Findings:
    """What a hand of ten has, and what the unseen cards would do for it."""
    ahead, unseen, each = prospects(hand, sight.limit), sight.unseen, sight.each
    outs, (saved, later_outs) = ahead.outs & unseen, ahead.gains(unseen)
    knocks, plain = 0 if ahead.can_knock else ahead.knocks & unseen, unseen & ~ahead.useful
    swapped = sum((UP_TO[value] & plain).bit_count() for value in range(1, points(ahead.top)))
    open_pairs = sum(not pair & ~unseen for card in bits(ahead.loose) for pair in PARTNERS[card])
    return {
        "deadwood": ahead.deadwood / 10,
        "loose": ahead.loose.bit_count(),
        "outs": outs.bit_count() * each,
        "out_points": points(outs) * each / 10,
        "any_out": bool(outs),
        "saved_by_melding": saved * each / 10,
        "saved_by_swapping": swapped * each / 100,
        "additions": (ahead.additions & unseen).bit_count() * each,
        "knock_by_meld": (knocks & ahead.useful).bit_count() * each,
        "knock_by_swap": (knocks & plain).bit_count() * each,
        "nearly_knock": (ahead.nearly & unseen).bit_count() * each,
        "later_outs": later_outs * each * each,
        "open_pairs": open_pairs / 10,
        "gins": (ahead.gins & unseen).bit_count() * each,
        "lowest": ahead.lowest[0] / 5,
        "outs_wanted": (outs & neighbours(sight.theirs)).bit_count() * each,
        "lowest_three": ahead.lowest[2] / 7,
        "lowest_four": ahead.lowest[3] / 7,
        "lone_low_cards": (ahead.lone & UP_TO[4]).bit_count(),
        "neighbour_points": points(ahead.neighbours & unseen) * each / 30,
    }


def _given(sight: Sight, card: int) -> Findings:
    """The melds that a discard might give away, by how likely their other two cards are held."""
    found: Counter[str] = Counter()
    for pair in uses(sight, card):
        if pair & sight.theirs == pair:
            found["gives_sure_meld"] = 1
        elif completing(pair) & sight.unwanted:
            found["gives_doubtful_meld"] += 1
        elif pair & sight.theirs:
            found["gives_likely_meld"] += 1
        else:
            found["gives_set" if pair & same_rank(card) else "gives_run"] += 1
    return {
        **found,
        "gives_points": (found["gives_set"] + found["gives_run"]) * points(card) / 10,
        "gives_low_card": max(0, 5 - points(card)),
        "gives_ten": points(card) == 10,
    }


def _worth(sight: Sight, found: Findings) -> float:
    table, few = weights().discard, unmelded(sight.hand).bit_count() <= _FEW_LOOSE
    worth = 0.0
    for name, amount in found.items():
        always, later, closer = table[name]
        worth += amount * (always + later * sight.late + closer * few)
    return worth


def discards(sight: Sight) -> dict[int, float]:
    """The worth of each sensible discard, the best first.

    None breaks up a meld or gives up a safe knock, unless they all do.
    """
    hand, now = sight.hand, deadwood(sight.hand)
    left = {card: deadwood(hand ^ card) for card in bits(hand & ~sight.barred)}
    least = min(left.values())
    most = max(least, min(now, sight.limit) if least <= min(_SAFE, sight.limit) else now)
    worths = {
        card: _worth(sight, {**_kept(sight, hand ^ card), **_given(sight, card)})
        for card in left
        if left[card] <= most
    }
    return dict(sorted(worths.items(), key=lambda item: -item[1]))


def lightest(hand: int, barred: int = 0) -> tuple[int, int]:
    """The least deadwood that a discard can leave, and that discard."""
    return min((points(unmelded(hand ^ card)), card) for card in bits(hand & ~barred))


def ending(sight: Sight) -> tuple[int, bool]:
    """The card that ends this turn, and whether to knock with it."""
    left, card = lightest(sight.hand, sight.barred)
    if left <= sight.limit and _knocks(sight, card):
        return card, True
    return next(iter(discards(sight))), False


def _knocks(sight: Sight, card: int) -> bool:
    ahead = prospects(sight.hand ^ card, sight.limit)
    if not ahead.deadwood or sight.draws <= 1 or sight.need <= _ANY_WIN or sight.late < _EARLY:
        return True
    found = {
        "always": 1,
        "deadwood": ahead.deadwood / 5,
        "late": sight.late,
        "deadwood_late": ahead.deadwood / 5 * sight.late,
        "gins": (ahead.gins & sight.unseen).bit_count() * sight.each,
        "loose": ahead.loose.bit_count() / 2,
        "they_took": sight.theirs.bit_count() / 2,
    }
    return weighed(found, weights().knock) > 0


def going_round(known: Round) -> bool:
    """Whether nobody has drawn from the deck for a long time."""
    recent = known.notes.history[-2 * _MOST_TAKES :]
    return sum(event.verb is Verb.TAKE for event in recent) == _MOST_TAKES


def after_taking(sight: Sight) -> int:
    """The least deadwood that taking the upcard could leave."""
    return lightest(sight.hand | sight.upcard, sight.upcard)[0]


def melds_upcard(sight: Sight) -> bool:
    """Whether the upcard goes into a meld, and so lowers the deadwood."""
    lower = after_taking(sight) < deadwood(sight.hand)
    return lower and not unmelded(sight.hand | sight.upcard) & sight.upcard


def worth_a_look(sight: Sight) -> bool:
    """Whether the upcard lowers the deadwood, and is low or goes with something."""
    wanted = UP_TO[_LOW_CARD] | neighbours(unmelded(sight.hand))
    lower = after_taking(sight) < deadwood(sight.hand)
    return lower and bool(sight.upcard & wanted or melds_upcard(sight) or opens_a_knock(sight))


def opens_a_knock(sight: Sight) -> bool:
    now, after = deadwood(sight.hand), after_taking(sight)
    return after <= sight.limit < now or after == 0 < now


def wants_upcard(sight: Sight) -> bool:
    if not worth_a_look(sight):
        return False
    if opens_a_knock(sight):
        return True
    taken, now = sight.taking(), _kept(sight, sight.hand)
    found = {
        "always": 1,
        "gain": (max(discards(taken).values()) - _worth(taken, now)) / 4,
        "melds": melds_upcard(sight),
        "late": sight.late,
        "knock_by_drawing": now["knock_by_meld"] + now["knock_by_swap"],
        "saved_by_drawing": now["saved_by_melding"],
        "loose": now["loose"] / 4,
    }
    return weighed(found, weights().take) > 0
