"""Playing a trick: who leads, what may be played, and who takes it."""

from collections.abc import Sequence
from functools import cache

from cardtable.cards import DECK, Card, Suit, by_rank
from cardtable.games.tricks.choices import FirstLead, MustBreak, Trumps
from cardtable.games.tricks.notes import TRICK, WON, Round
from cardtable.games.tricks.options import Rules
from cardtable.games.tricks.ranking import Ranking, ranking

# A sort key, by rank, that never ties: no choice may depend on the order of a hand.
height = {card: place for place, card in enumerate(sorted(DECK, key=by_rank))}.__getitem__


def order(rules: Rules, state: Round) -> Ranking:
    return ranking(state.notes.trump, rules.bowers)


def stays_in_deck(rules: Rules, state: Round) -> bool:
    """Whether the turned card is out of play, and not with the dealer."""
    notes = state.notes
    picked_up = notes.maker is not None and len(notes.passed) < len(state.hands)
    return rules.trumps is Trumps.TURNED or (rules.trumps is Trumps.CALLED and not picked_up)


def sitting_out(state: Round) -> int | None:
    """The partner of a maker who goes alone."""
    notes = state.notes
    return (notes.maker + 2) % 4 if notes.alone and notes.maker is not None else None


def turns(state: Round, leader: int) -> Sequence[int]:
    """The seats that play to a trick, in order."""
    return _turns(len(state.hands), leader, sitting_out(state))


@cache
def _turns(players: int, leader: int, idle: int | None) -> tuple[int, ...]:
    seats = ((leader + place) % players for place in range(players))
    return tuple(seat for seat in seats if seat != idle)


def width(state: Round) -> int:
    """How many cards make a trick."""
    return len(state.hands) - state.notes.alone


def tricks(state: Round) -> list[int]:
    """How many each seat has taken."""
    return [len(won) // width(state) for won in state.piles[WON]]


def size(state: Round) -> int:
    """How many tricks the round has. Arranged hands may be uneven, and the shortest decides."""
    seats, played = turns(state, state.notes.leader), len(state.piles[TRICK][0])
    held = (len(state.hands[seat]) + (place < played) for place, seat in enumerate(seats))
    return sum(tricks(state)) + min(held)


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
    if card:
        return next(holders)
    if rules.first_lead is FirstLead.MAKER and state.notes.maker is not None:
        return state.notes.maker
    return turns(state, state.dealer + (rules.first_lead is not FirstLead.DEALER))[0]


def played_by(state: Round) -> tuple[int, ...]:
    return tuple(turns(state, state.notes.leader)[: len(state.piles[TRICK][0])])


def points_barred(rules: Rules, state: Round) -> bool:
    return rules.avoiding and not rules.first_trick_points and is_first_trick(state)


def held_back(rules: Rules, state: Round) -> Suit | None:
    """The suit that may not be led until it is broken."""
    if rules.must_break is MustBreak.NONE:
        return None
    return Suit.HEARTS if rules.must_break is MustBreak.HEARTS else state.notes.trump


def unbroken(rules: Rules, state: Round) -> Suit | None:
    """The suit that is held back, for as long as it is."""
    if (suit := held_back(rules, state)) is None:
        return None
    breakers = rules.breakers if rules.avoiding else order(rules, state).cards[suit]
    return suit if all(map(breakers.isdisjoint, (*state.piles[WON], *state.piles[TRICK]))) else None


def playable(rules: Rules, state: Round, seat: int) -> list[Card]:
    """The cards that the seat to play may choose from. A limit that would leave none is lifted."""
    cards, trick, ranks = state.hands[seat], state.piles[TRICK][0], order(rules, state)
    suit = ranks.suit
    if trick:
        led = suit[trick[0]]
        following = [card for card in cards if suit[card] is led]
        if rules.must_trump and not following:
            following = [card for card in cards if suit[card] is ranks.trump]
        cards = following or cards
        if rules.must_beat:
            best = ranks.winning(trick)
            cards = [card for card in cards if ranks.beats(card, best)] or cards
    elif opener := opening_card(rules, state, cards):
        return [opener]
    elif barred := unbroken(rules, state):
        cards = [card for card in cards if suit[card] is not barred] or cards
    if points_barred(rules, state):
        cards = [card for card in cards if card not in rules.penalties] or cards
    return cards


def winning_card(trick: Sequence[Card]) -> Card:
    """Where there are no trumps."""
    return ranking(None, False).winning(trick)


def winner(rules: Rules, state: Round) -> int:
    """Who takes the trick as it stands."""
    trick = state.piles[TRICK][0]
    return turns(state, state.notes.leader)[trick.index(order(rules, state).winning(trick))]


def play(rules: Rules, state: Round, seat: int, card: Card) -> None:
    trick, notes, suit = state.piles[TRICK][0], state.notes, order(rules, state).suit
    if not trick or suit[card] is not suit[trick[0]]:
        for lacked in _shown_void(rules, state, card):
            if (seat, lacked) not in notes.voids:
                notes.voids += ((seat, lacked),)
    state.hands[seat].remove(card)
    trick.append(card)


def _shown_void(rules: Rules, state: Round, card: Card) -> Sequence[Suit]:
    """The suits that a seat must lack, to lead or discard this card."""
    trick, ranks = state.piles[TRICK][0], order(rules, state)
    suits = [ranks.suit[trick[0]]] if trick else []
    if not trick and ranks.suit[card] is unbroken(rules, state):
        return [suit for suit in Suit if suit is not ranks.suit[card]]
    if trick and rules.must_trump and ranks.trump and ranks.suit[card] is not ranks.trump:
        suits.append(ranks.trump)
    if card in rules.penalties and points_barred(rules, state):
        if opening_card(rules, state, [card]):
            return suits
        costly = {other.suit for other in rules.penalties - {card}}
        if not trick:
            costly |= {suit for suit in Suit if suit is held_back(rules, state)}
        suits += [suit for suit in Suit if suit not in costly]
    return suits


def sweep(rules: Rules, state: Round) -> None:
    trick, notes, taker = state.piles[TRICK][0], state.notes, winner(rules, state)
    notes.last_trick, notes.last_leader = tuple(trick), notes.leader
    notes.leader = taker
    notes.takers += (taker,)
    state.piles[WON][taker] += trick
    trick.clear()
