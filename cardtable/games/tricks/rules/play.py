"""Playing a trick: who leads, what may be played, and who takes it."""

from collections.abc import Sequence
from functools import cache

from cardtable.cards import DECK, JOKERS, Card, Suit, by_rank
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.tricks.notes import TRICK, WON, Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import FirstLead, MustBreak, Trumps
from cardtable.games.tricks.rules.card_order import CardOrder, card_order

PLAY = "play"
SWEEP = Move("sweep", pause=1.3)

# A sort key by rank. It never ties, so that no choice depends on the order of a hand.
height = {card: place for place, card in enumerate(sorted(DECK + JOKERS, key=by_rank))}.__getitem__


@cache
def plays(seat: int) -> dict[Card, Move]:
    """The move that plays each card. Playouts would be slow if they made these afresh."""
    return {card: Move(card, PLAY, (card,), At(HANDS, seat), At(TRICK)) for card in DECK + JOKERS}


def order(options: TricksOptions, state: Round) -> CardOrder:
    return card_order(state.notes.trump, options.bowers, options.top_trumps)


def order_with(options: TricksOptions, trump: Suit | None) -> CardOrder:
    return card_order(trump, options.bowers, options.top_trumps)


def stays_in_deck(options: TricksOptions, state: Round) -> bool:
    """Whether the turned card is out of play, and not with the dealer."""
    notes = state.notes
    picked_up = notes.maker is not None and len(notes.passed) < len(state.hands)
    return options.trumps is Trumps.TURNED or (options.trumps is Trumps.CALLED and not picked_up)


def sitting_out(state: Round) -> tuple[int, ...]:
    """The partners of a maker who goes alone, and of a lone defender."""
    notes = state.notes
    if not notes.alone or notes.maker is None:
        return ()
    if notes.defender is None:
        return ((notes.maker + 2) % 4,)
    return (notes.maker + 2) % 4, (notes.defender + 2) % 4


def turns(state: Round, leader: int) -> tuple[int, ...]:
    """The seats that play to a trick, in order."""
    return _turns(len(state.hands), leader, sitting_out(state))


@cache
def _turns(players: int, leader: int, idle: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in clockwise(leader, players) if seat not in idle)


def width(state: Round) -> int:
    """How many cards make a trick."""
    return len(state.hands) - len(sitting_out(state)) if state.notes.alone else len(state.hands)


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


def is_over(state: Round) -> bool:
    """Arranged hands may be uneven, and then the shortest ends the round."""
    if not state.piles[TRICK][0] and not all(state.hands):
        return state.notes.stage is not Phase.BLIND
    return state.notes.stage is Phase.THROWN_IN


def possible_leaders(state: Round) -> list[int]:
    """The seats that could have led the trick, judging by whose hands are a card short."""
    played = len(state.piles[TRICK][0])

    def fits(leader: int) -> bool:
        seats = enumerate(turns(state, leader))
        return len({len(state.hands[seat]) + (place < played) for place, seat in seats}) == 1

    return list(filter(fits, turns(state, 0)))


def takers(state: Round) -> list[int]:
    """A seat for each trick taken. The cards do not show in what order they were taken."""
    return [seat for seat, count in enumerate(tricks(state)) for _ in range(count)]


def opening_card(options: TricksOptions, state: Round, cards: Sequence[Card]) -> Card | None:
    """Which of these cards must start the round, if any must."""
    if options.first_lead is not FirstLead.LOWEST_CLUB or not is_unplayed(state):
        return None
    return min((card for card in cards if card.suit is Suit.CLUBS), key=height, default=None)


def first_leader(options: TricksOptions, state: Round) -> int:
    card = opening_card(options, state, [card for hand in state.hands for card in hand])
    holders = (seat for seat, hand in enumerate(state.hands) if card in hand)
    if card:
        return next(holders)
    if options.first_lead is FirstLead.MAKER and state.notes.maker is not None:
        return state.notes.maker
    return turns(state, state.dealer + (options.first_lead is not FirstLead.DEALER))[0]


def played_by(state: Round) -> tuple[int, ...]:
    return turns(state, state.notes.leader)[: len(state.piles[TRICK][0])]


def points_barred(options: TricksOptions, state: Round) -> bool:
    return options.avoiding and not options.first_trick_points and is_first_trick(state)


def held_back(options: TricksOptions, state: Round) -> Suit | None:
    """The suit that may not be led until it is broken."""
    if options.must_break is MustBreak.NONE:
        return None
    return Suit.HEARTS if options.must_break is MustBreak.HEARTS else state.notes.trump


def unbroken(options: TricksOptions, state: Round) -> Suit | None:
    """The suit that is held back, or None once it has been broken."""
    if (suit := held_back(options, state)) is None:
        return None
    breakers = options.breakers if options.avoiding else order(options, state).cards[suit]
    return suit if all(map(breakers.isdisjoint, (*state.piles[WON], *state.piles[TRICK]))) else None


def playable(options: TricksOptions, state: Round, seat: int) -> list[Card]:
    """The cards that the seat to play may choose from. A limit that would leave none is lifted."""
    cards, trick, ranks = state.hands[seat], state.piles[TRICK][0], order(options, state)
    suit = ranks.suit
    if trick:
        led = suit[trick[0]]
        following = [card for card in cards if suit[card] is led]
        if options.must_trump and not following:
            following = [card for card in cards if suit[card] is ranks.trump]
        cards = following or cards
        if options.must_beat:
            best = ranks.winning(trick)
            cards = [card for card in cards if ranks.beats(card, best)] or cards
    elif opener := opening_card(options, state, cards):
        return [opener]
    elif barred := unbroken(options, state):
        cards = [card for card in cards if suit[card] is not barred] or cards
    if points_barred(options, state):
        cards = [card for card in cards if card not in options.penalties] or cards
    return cards


def winning_card(trick: Sequence[Card]) -> Card:
    """The card that is winning a trick in a game with no trumps."""
    return card_order(None, False).winning(trick)


def winner(options: TricksOptions, state: Round) -> int:
    """Who takes the trick as it stands."""
    trick = state.piles[TRICK][0]
    return turns(state, state.notes.leader)[trick.index(order(options, state).winning(trick))]


def play(options: TricksOptions, state: Round, seat: int, card: Card) -> None:
    trick, notes, suit = state.piles[TRICK][0], state.notes, order(options, state).suit
    if not trick or suit[card] is not suit[trick[0]]:
        for lacked in _shown_void(options, state, card):
            if (seat, lacked) not in notes.voids:
                notes.voids += ((seat, lacked),)
    state.hands[seat].remove(card)
    trick.append(card)


def _shown_void(options: TricksOptions, state: Round, card: Card) -> Sequence[Suit]:
    """The suits that a seat must lack, to lead or discard this card."""
    trick, ranks = state.piles[TRICK][0], order(options, state)
    suits = [ranks.suit[trick[0]]] if trick else []
    if not trick and ranks.suit[card] is unbroken(options, state):
        return [suit for suit in Suit if suit is not ranks.suit[card]]
    if trick and options.must_trump and ranks.trump and ranks.suit[card] is not ranks.trump:
        suits.append(ranks.trump)
    if card in options.penalties and points_barred(options, state):
        if opening_card(options, state, [card]):
            return suits
        costly = {other.suit for other in options.penalties - {card}}
        if not trick:
            costly |= {suit for suit in Suit if suit is held_back(options, state)}
        suits += [suit for suit in Suit if suit not in costly]
    return suits


def sweep(options: TricksOptions, state: Round) -> None:
    trick, notes, taker = state.piles[TRICK][0], state.notes, winner(options, state)
    notes.last_trick, notes.last_leader = tuple(trick), notes.leader
    notes.leader = taker
    notes.takers += (taker,)
    state.piles[WON][taker] += trick
    trick.clear()
