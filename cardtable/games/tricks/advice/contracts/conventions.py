"""What a partner may rely on. Normal and Hard both keep to it, and the rules page states it."""

from collections.abc import Sequence

from cardtable.cards import Card, Rank
from cardtable.engine.rules.moves import Move
from cardtable.games.tricks.advice.contracts.hand_value import HandValue
from cardtable.games.tricks.advice.contracts.outlook import Outlook
from cardtable.games.tricks.advice.contracts.taking import Aim
from cardtable.games.tricks.notes import Round
from cardtable.games.tricks.options.choices import Bidding
from cardtable.games.tricks.rules import play

_FOR_TRICKS = (Aim.WIN, Aim.SET)
# A joker is the best bower.
_BOWERS = (Rank.JACK, Rank.JOKER)


def bids(values: HandValue, known: Round, seat: int, moves: Sequence[Move]) -> Sequence[Move]:
    """No nil opposite a nil, and no bid of fewer tricks than the hand must take."""
    options = values.options
    if options.bidding is not Bidding.EACH:
        return moves
    opposite_nil = options.nil_points and options.partners and known.notes.bids[(seat + 2) % 4] == 0
    least = 1 if opposite_nil or values.must_take_one(known, seat) else 0
    if values.exact:
        least = values.sure(known, seat)
    return [move for move in moves if move.argument >= least] or moves


def cards(outlook: Outlook, wanted: Sequence[Card]) -> list[Card]:
    """The wanted cards that keep the conventions, in their order. If none does, some that do."""
    if outlook.mate < 0:
        return list(wanted)
    allowed = _allowed(outlook) or outlook.legal
    kept = [card for card in wanted if card in allowed] or allowed
    if outlook.aim in _FOR_TRICKS:
        kept = [_among_equals(outlook, card) for card in kept]
    return list(dict.fromkeys(kept))


def _allowed(outlook: Outlook) -> list[Card]:
    legal, mate, best = outlook.legal, outlook.mate, outlook.best
    if best is None:
        return [legal[-1]] if owes_a_bower(outlook) else legal
    if outlook.holder != mate:
        return legal
    if outlook.aim is Aim.COVER:
        return [card for card in legal if outlook.wins(card)]
    in_danger = any(outlook.may_trump(foe, best) for foe in outlook.foes)
    if outlook.aim in _FOR_TRICKS and not outlook.above(best) and not in_danger:
        return [card for card in legal if not outlook.is_trump(card)]
    return legal


def owes_a_bower(outlook: Outlook) -> bool:
    """Whether this is the first lead, to a partner who called trumps, from a hand with a bower."""
    highest = outlook.legal[-1]
    for_maker = outlook.mate == outlook.contract.maker and play.is_unplayed(outlook.known)
    is_bower = outlook.options.bowers and outlook.is_trump(highest) and highest.rank in _BOWERS
    return for_maker and is_bower


def _among_equals(outlook: Outlook, card: Card) -> Card:
    equals = outlook.equals(card)
    high = equals[-1].rank.order >= Rank.JACK.order or equals[-1] in outlook.order.top_trumps
    shows_the_rest = high and not outlook.trick
    return equals[-1] if shows_the_rest else equals[0]
