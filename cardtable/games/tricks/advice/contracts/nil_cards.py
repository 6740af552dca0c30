"""Which cards endanger a nil, and so which to pass. Cards are bits (see `card_order`)."""

from cardtable.games.tricks.rules.card_order import HEIGHT_AT, LANES, each_card, top


def risk(hand: int, pack: int, trumps: int) -> float:
    """Roughly how many tricks the hand could be forced to take."""
    total = 0.0
    for lane in LANES:
        held, others = hand & lane, pack & lane & ~hand
        trump = lane == trumps
        for place in range(held.bit_count() if trump else min(3, held.bit_count())):
            low = held & -held
            held ^= low
            exposed = (others & low - 1).bit_count() / max(1, others.bit_count())
            if trump:
                total += 1 if place > 2 else exposed**2 * (1 + 0.3 * place)
            else:
                total += exposed**3 * (0.8, 0.55, 0.25)[place]
    return total


def most_dangerous(hand: int, pack: int, trumps: int, count: int) -> list[int]:
    """So many cards, each the top of the suit that is then the best to shorten."""
    found = []
    for _ in range(min(count, hand.bit_count())):
        tops = (top(hand & lane) for lane in LANES if hand & lane)
        _, _, card = min(
            (risk(hand ^ c, pack, trumps), -HEIGHT_AT[c.bit_length()], c) for c in tops
        )
        found.append(card)
        hand ^= card
    return found


def safest(hand: int, trumps: int, count: int) -> list[int]:
    """The lowest cards, and trumps only if there are no others."""
    cards = sorted(each_card(hand), key=lambda c: (bool(c & trumps), HEIGHT_AT[c.bit_length()]))
    return cards[:count]
