"""Playing a trick: who leads, what may be played, and who takes it."""

from collections.abc import Sequence

from cardtable.cards import DECK, Card, Suit, by_rank
from cardtable.games.tricks.notes import TRICK, WON, Round
from cardtable.games.tricks.options import HEARTS, FirstLead, MustBreak, Rules

# A sort key, by rank, that never ties: no choice may depend on the order of a hand.
height = {card: place for place, card in enumerate(sorted(DECK, key=by_rank))}.__getitem__


def is_first_trick(state: Round) -> bool:
    return not any(state.piles[WON])


def is_unplayed(state: Round) -> bool:
    """Whether no card has been played."""
    return not state.piles[TRICK][0] and is_first_trick(state)


def opening_card(rules: Rules, state: Round, cards: Sequence[Card]) -> Card | None:
    """Which of these cards must start the round, if any must."""
    if rules.first_lead is not FirstLead.LOWEST_CLUB or not is_unplayed(state):
        return None
    return min((card for card in cards if card.suit is Suit.CLUBS), key=height, default=None)


def first_leader(rules: Rules, state: Round) -> int:
    card = opening_card(rules, state, [card for hand in state.hands for card in hand])
    holders = (seat for seat, hand in enumerate(state.hands) if card in hand)
    return next(holders, (state.dealer + 1) % len(state.hands))


def played_by(state: Round) -> tuple[int, ...]:
    leader, players = state.notes.leader, len(state.hands)
    return tuple((leader + place) % players for place in range(len(state.piles[TRICK][0])))


def points_barred(rules: Rules, state: Round) -> bool:
    return not rules.first_trick_points and is_first_trick(state)


def hearts_barred(rules: Rules, state: Round) -> bool:
    """Whether hearts are still to be broken before they may be led."""
    piles = (*state.piles[WON], *state.piles[TRICK])
    return rules.must_break is MustBreak.HEARTS and all(map(rules.breakers.isdisjoint, piles))


def playable(rules: Rules, state: Round, seat: int) -> list[Card]:
    """The cards that the seat to play may choose from. A limit that would leave none is lifted."""
    cards, trick = state.hands[seat], state.piles[TRICK][0]
    if trick:
        led = trick[0].suit
        cards = [card for card in cards if card.suit is led] or cards
    elif opener := opening_card(rules, state, cards):
        return [opener]
    elif hearts_barred(rules, state):
        cards = [card for card in cards if card not in HEARTS] or cards
    if points_barred(rules, state):
        cards = [card for card in cards if card not in rules.penalties] or cards
    return cards


def winning_card(trick: Sequence[Card]) -> Card:
    best = trick[0]
    for card in trick:
        if card.suit is best.suit and height(card) > height(best):
            best = card
    return best


def winner(state: Round) -> int:
    """Who takes the trick as it stands."""
    trick = state.piles[TRICK][0]
    return (state.notes.leader + trick.index(winning_card(trick))) % len(state.hands)


def play(rules: Rules, state: Round, seat: int, card: Card) -> None:
    trick, notes = state.piles[TRICK][0], state.notes
    if not trick or card.suit is not trick[0].suit:
        for suit in _shown_void(rules, state, card):
            if (seat, suit) not in notes.voids:
                notes.voids += ((seat, suit),)
    state.hands[seat].remove(card)
    trick.append(card)


def _shown_void(rules: Rules, state: Round, card: Card) -> Sequence[Suit]:
    """The suits that a seat must lack, to lead or discard this card."""
    trick = state.piles[TRICK][0]
    suits = [trick[0].suit] if trick else []
    if not trick and card in HEARTS and hearts_barred(rules, state):
        return [suit for suit in Suit if suit is not Suit.HEARTS]
    if card in rules.penalties and points_barred(rules, state):
        costly = {other.suit for other in rules.penalties - {card}}
        suits += [suit for suit in Suit if suit not in costly]
    return suits


def sweep(state: Round) -> None:
    trick, notes, taker = state.piles[TRICK][0], state.notes, winner(state)
    notes.last_trick, notes.last_leader = tuple(trick), notes.leader
    notes.leader = taker
    notes.takers += (taker,)
    state.piles[WON][taker] += trick
    trick.clear()
