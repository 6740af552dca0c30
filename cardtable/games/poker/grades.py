"""How good a hand is at a glance, as a player sizes it up. Cards are bits, as in `ranking.py`."""

from functools import cache

from cardtable.games.poker.ranking import (
    ACE,
    KIND_SHIFT,
    SHIFTS,
    SUIT,
    Kind,
    highest,
    ranks_in,
    straight_in,
    strength,
)

# A hand that is `DRAWING` is worth little yet, but may well become a straight or a flush.
NOTHING, SLIM, DRAWING, FAIR, GOOD, GREAT = GRADES = range(6)
_NINE, _JACK, _KING = 1 << 7, 1 << 9, 1 << 11
_SUITS = tuple(SUIT << shift for shift in SHIFTS)
# Times some ranks, this is every card of them.
_EVERY_SUIT = sum(1 << shift for shift in SHIFTS)
_, _PAIR, _TWO_PAIRS, _THREE, _STRAIGHT, _FLUSH, _FULL_HOUSE, _, _ = map(int, Kind)


@cache
def straight_outs(ranks: int) -> int:
    """The ranks that would make a straight of these."""
    return sum(1 << n for n in range(13) if straight_in(ranks | 1 << n))


def longest_suit(cards: int) -> int:
    return max([cards & suit for suit in _SUITS], key=int.bit_count)


def outs(own: int, board: int = 0) -> int:
    """The cards that would give a seat a straight or a flush which is not just the board's."""
    cards, suited = own | board, longest_suit(own | board)
    found = (straight_outs(ranks_in(cards)) & ~straight_outs(ranks_in(board))) * _EVERY_SUIT
    if suited.bit_count() == 4 and suited & own:
        found |= next(suit for suit in _SUITS if suit & suited)
    return found & ~cards


@cache
def _of_two(own: int) -> int:
    ranks, suited = ranks_in(own), longest_suit(own) == own
    high, low = ranks.bit_length() + 1, (ranks & -ranks).bit_length() + 1
    if high == low:
        return GREAT if high >= 12 else GOOD if high >= 9 else FAIR
    if high + low + suited >= 25:
        return GREAT if low == 13 else GOOD
    if low >= 10 or (high == 14 and (suited or low >= 8)):
        return FAIR
    close = high - low <= 2 and low >= 5
    if high == 14 or (suited and close) or high + low + 2 * suited >= 21:
        return DRAWING
    return SLIM if suited or close or high >= 12 else NOTHING


def with_board(own: int, board: int) -> int:
    """In Hold'em. What the board gives everybody counts for nothing."""
    if not board:
        return _of_two(own)
    made = _made(own, board)
    if made >= FAIR or board.bit_count() == 5:
        return made
    count = outs(own, board).bit_count()
    return DRAWING if count >= 8 else SLIM if count else made


def _made(own: int, board: int) -> int:
    value, (shared, four_suited, four_in_a_row) = strength(own | board), _texture(board)
    kind, shared_kind = value >> KIND_SHIFT, shared >> KIND_SHIFT
    if kind == shared_kind:
        if kind >= _STRAIGHT:
            return GOOD if value > shared else FAIR
        if value >> 13 == shared >> 13:
            return SLIM if ranks_in(own) & ACE else NOTHING
    if kind >= _FULL_HOUSE:
        return GOOD if shared_kind == _THREE else GREAT
    if kind == _FLUSH:
        high = ranks_in(own & longest_suit(own | board)) >= _JACK
        return GREAT if high or not four_suited else FAIR
    if kind == _STRAIGHT:
        return FAIR if four_suited else GOOD if four_in_a_row else GREAT
    mine, theirs, scary = ranks_in(own), ranks_in(board), four_suited or four_in_a_row
    if kind == _THREE or kind - shared_kind == 2:
        return FAIR if scary else GREAT
    above = (theirs >> (mine & theirs or mine).bit_length()).bit_count() + scary
    return SLIM if above > 2 else FAIR if above else GOOD


def _texture(board: int) -> tuple[int, bool, bool]:
    """The board's own strength, and whether one card makes a flush of it, or a straight."""
    four_suited = board.bit_count() > 3 and longest_suit(board).bit_count() > 3
    return strength(board), four_suited, bool(straight_outs(ranks_in(board)))


def of_five(own: int, drawn: bool) -> int:
    """In Five-Card Draw, before or after the draw."""
    value = strength(own)
    kind, pair = value >> KIND_SHIFT, value >> 13 & SUIT
    if kind >= _TWO_PAIRS:
        return GREAT if kind > _TWO_PAIRS else GOOD
    if drawn:
        return FAIR if pair >= _JACK else SLIM if pair else NOTHING
    if pair >= _NINE:
        return GOOD if pair >= _KING else FAIR
    return DRAWING if odd_one_out(own) else SLIM if pair else NOTHING


def each_card(cards: int) -> list[int]:
    found = []
    while cards:
        found.append(cards & -cards)
        cards ^= found[-1]
    return found


def odd_one_out(own: int) -> int:
    """Of five, the card that spoils four of a suit, or a straight that lacks either of two."""
    suited = longest_suit(own)
    if suited.bit_count() == 4:
        return own ^ suited
    if straight_outs(ranks_in(own)).bit_count() > 1:
        for card in each_card(own):
            if straight_outs(ranks_in(own ^ card)).bit_count() > 1:
                return card
    return 0


def unmatched(own: int, most: int) -> int:
    """Of five, the lowest cards that are no part of a pair or better. A high card stays."""
    value = strength(own)
    if value >> KIND_SHIFT >= _STRAIGHT:
        return 0
    singles = value & SUIT
    kept = max(singles.bit_count() - most, value >> KIND_SHIFT == 0)
    return own & (singles ^ highest(singles, kept)) * _EVERY_SUIT


def to_change(own: int, most: int) -> int:
    """What the rules of thumb throw away."""
    drawing = most and of_five(own, False) == DRAWING
    return odd_one_out(own) if drawing else unmatched(own, most)
