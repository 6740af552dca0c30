"""The rules of Blackjack. The dealer is no seat: all that the dealer does is automatic."""

from functools import partial

from msgspec.structs import replace

from cardtable.cards import Card, Pack
from cardtable.engine.rules import Asker, Goal, Move, Rules
from cardtable.engine.rules.moves import Amount, CardGesture, staking
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.zones import DECK, At, Seen, Shape, Zone
from cardtable.games.blackjack.hands import (
    ACE,
    LIMIT,
    POINTS,
    TEN,
    Ending,
    count,
    ending,
    is_21_in_two,
    is_pair,
)
from cardtable.games.blackjack.notes import (
    BET,
    DEAL,
    DOUBLE,
    DRAW,
    HIT,
    HOUSE,
    LEAST,
    MOST,
    PEEK,
    SECOND_CARD,
    SETTLE,
    SPLIT,
    SPOTS,
    STACK,
    STAND,
    STEP,
    SURRENDER,
    TURN_UP,
    BlackjackNotes,
    Round,
    every_hand,
    hands_of,
    hit,
    showing,
    stake_on,
    was_split,
)
from cardtable.games.blackjack.options import BlackjackOptions
from cardtable.refusal import Refused
from cardtable.text import Message

_BET, _USUAL_BETS = Message("Bet"), (10, 20, 50, 100)


class BlackjackRules(Rules[BlackjackOptions, BlackjackNotes]):
    title = Message("Blackjack")
    usual_players = 1
    options_type, notes_type = BlackjackOptions, BlackjackNotes
    chips, house = STACK, True
    tempo = 0.7

    zones = (
        Zone(DECK, Seen.NOBODY, Message("Take a card only to hit."), at=((0.16, 0.1),)),
        Zone(
            HOUSE.zone,
            Seen.EVERYONE,
            Message("The dealer’s cards play themselves."),
            label=Message("Dealer"),
            shape=Shape.FAN,
            at=((0.5, 0.1),),
        ),
        SPOTS,
    )

    def __init__(self, players: int, options: BlackjackOptions) -> None:
        super().__init__(players, options)
        self.pack, rounds = Pack(decks=options.decks), options.rounds
        self.goal = Goal.for_chips(
            Message("Win as many chips as you can in {rounds} rounds.", rounds=rounds),
            short=Message("{count} round", "{count} rounds", count=rounds),
            rounds=rounds,
            house=True,
            buys_in=options.buy_in,
        )

    # Setting out

    def deal(self, state: Round, cards: list[Card]) -> None:
        """Bets come before cards."""
        state.deck.extend(cards)

    def begin(self, state: Round) -> None:
        """A hand that is arranged with no bet has the least one."""
        _check_cards(state)
        hands = [len(hands_of(state, seat)) for seat in range(self.players)]
        wagers = []
        for seat, held in enumerate(hands):
            if held and not state.bets[seat]:
                state.stake(seat, min(LEAST, state.stacks[seat] // held) * held)
            wagers.append(state.bets[seat] // max(1, held))
        state.notes = BlackjackNotes(wagers=tuple(wagers))
        if len(state.pile(HOUSE)) == 2:
            state.down[HOUSE] = 1
        self._pass_on(state)

    def give_turn(self, state: Round, seat: int) -> None:
        """Those before the seat have stood. Bets may be made in any order."""
        before = (hand.number for hand in every_hand(state) if hand < SPOTS.at_seat(seat))
        state.notes.stood = tuple(before)
        self._pass_on(state)
        if seat in self._to_bet(state):
            state.notes.turn = seat

    # What comes next

    def over(self, state: Round) -> bool:
        return bool(state.notes.gains) or not (any(state.notes.wagers) or self._to_bet(state))

    def _to_bet(self, state: Round) -> list[int]:
        if state.pile(HOUSE):
            return []
        wagers = enumerate(state.notes.wagers)
        return [seat for seat, wager in wagers if state.stacks[seat] and not wager]

    def in_play(self, state: Round) -> At | None:
        """The first hand that is not finished, until the dealer's turn."""
        if not state.down.get(HOUSE):
            return None
        return next((hand for hand in every_hand(state) if not self.finished(state, hand)), None)

    def finished(self, state: Round, hand: At) -> bool:
        cards, notes = state.pile(hand), state.notes
        if hand.number in notes.stood + notes.doubled + notes.surrendered or not state.deck:
            return True
        if len(cards) > 1 and POINTS[cards[0]] == ACE and was_split(state, hand):
            return True
        return count(cards).total >= LIMIT

    def automatic(self, state: Round) -> Move | None:
        """It never depends on the hole card: only the dealer's peek reads that."""
        house = state.pile(HOUSE)
        if not house:
            return None if self._to_bet(state) else DEAL
        if not state.down.get(HOUSE):
            drawing = state.deck and self.options.dealer_draws(count(house))
            return DRAW if drawing and self._contested(state) else SETTLE
        if not state.notes.peeked and showing(state) in (ACE, TEN):
            return PEEK
        if (hand := self.in_play(state)) is None:
            return TURN_UP
        return SECOND_CARD if len(state.pile(hand)) == 1 else None

    def _contested(self, state: Round) -> bool:
        """Whether any bet hangs on the dealer's next card."""
        open_endings = (Ending.WON, Ending.PUSH, Ending.LOST)
        return any(self.ending(state, hand) in open_endings for hand in every_hand(state))

    # Moves

    def moves(self, known: Round, seat: int) -> list[Move]:
        if (hand := self.in_play(known)) is None:
            return [self.betting(known, seat)]
        moves, cards = [hit(hand), STAND], known.pile(hand)
        if len(cards) > 2:
            return moves
        split, covered = was_split(known, hand), known.stacks[seat] >= known.notes.wagers[seat]
        if (
            covered
            and self.options.doubles(count(cards))
            and (self.options.double_after_split or not split)
        ):
            moves.append(DOUBLE)
        if covered and is_pair(cards) and len(hands_of(known, seat)) < SPOTS.places:
            moves.append(SPLIT)
        if self.options.surrender and not split:
            moves.append(SURRENDER)
        return moves

    def buttons(self, known: Round, seat: int) -> list[Move]:
        if (hand := self.in_play(known)) is None:
            return []
        return [hit(hand), STAND, DOUBLE, SPLIT, *[SURRENDER] * self.options.surrender]

    def betting(self, known: Round, seat: int) -> Amount:
        """A stack that is short of the least bet may be played whole."""
        stack = known.stacks[seat]
        least = min(LEAST, stack)
        most = max(least, min(MOST, stack - stack % STEP))
        usual = tuple((amount, "") for amount in _USUAL_BETS)
        return Amount(BET, least=least, most=most, step=STEP, usual=usual, label=_BET)

    def notation(self, known: Round, seat: int) -> Notation:
        hand = self.in_play(known) or SPOTS.at_seat(seat)
        return {
            "bet AMOUNT": partial(staking, BET),  # verbatim
            HIT: lambda: hit(hand),
            STAND: lambda: STAND,
            DOUBLE: lambda: DOUBLE,
            SPLIT: lambda: SPLIT,
            SURRENDER: lambda: SURRENDER,
        }

    def attempt(self, known: Round, seat: int | None, gesture: CardGesture) -> Move | None:
        """Taking from the deck is a hit, and pulling a card aside is a split."""
        if seat is None:
            return None
        if gesture.source.zone == DECK and len(gesture.cards) < 2:
            return self.parse(known, seat, HIT)
        aside = gesture.felt and len(gesture.cards) == 1
        return SPLIT if aside and gesture.source == self.in_play(known) else None

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        notes = state.notes
        if seat is None:
            self._for_the_house(state, move)
        elif move.verb == BET:
            state.stake(seat, move.argument)
            notes.wagers = (*notes.wagers[:seat], move.argument, *notes.wagers[seat + 1 :])
        else:
            self._play(state, seat, move)
        self._pass_on(state)

    def _play(self, state: Round, seat: int, move: Move) -> None:
        notes, hand = state.notes, self.in_play(state)
        assert hand, "a seat plays only while it has a hand"
        if move in (DOUBLE, SPLIT):
            state.stake(seat, notes.wagers[seat])
        if move in (HIT, DOUBLE):
            state.pile(hand).append(state.deck.pop())
        if move == STAND:
            notes.stood += (hand.number,)
        elif move == DOUBLE:
            notes.doubled += (hand.number,)
        elif move == SURRENDER:
            notes.surrendered += (hand.number,)
        elif move == SPLIT:
            beside = SPOTS.at_seat(seat, len(hands_of(state, seat)))
            state.pile(beside).append(state.pile(hand).pop())

    def _for_the_house(self, state: Round, move: Move) -> None:
        house = state.pile(HOUSE)
        if move == DEAL:
            wagers = enumerate(state.notes.wagers)
            piles = [state.pile(SPOTS.at_seat(seat)) for seat, wager in wagers if wager]
            for pile in [*piles, house] * 2:
                pile.append(state.deck.pop())
            # The hole card is dealt last, and slid under the other.
            house.reverse()
            state.down[HOUSE] = 1
        elif move == PEEK:
            state.notes.peeked = True
            if is_21_in_two(house):
                del state.down[HOUSE]
        elif move == TURN_UP:
            del state.down[HOUSE]
        elif move == SETTLE:
            self._settle(state)
        else:
            state.pile(self.in_play(state) or HOUSE).append(state.deck.pop())

    def _pass_on(self, state: Round) -> None:
        if hand := self.in_play(state):
            state.notes.turn = SPOTS.seat_of(hand.number)
        elif waiting := self._to_bet(state):
            state.notes.turn = waiting[0]

    # Paying

    def ending(self, state: Round, hand: At) -> Ending:
        """How a hand stands, once the hole card is turned."""
        if hand.number in state.notes.surrendered:
            return Ending.SURRENDERED
        return ending(state.pile(hand), state.pile(HOUSE), was_split(state, hand))

    def gain(self, state: Round, hand: At) -> int:
        """The house keeps any part of a chip."""
        stake, (won, staked) = stake_on(state, hand), self.options.odds
        match self.ending(state, hand):
            case Ending.BLACKJACK:
                return stake * won // staked
            case Ending.WON:
                return stake
            case Ending.PUSH:
                return 0
            case Ending.SURRENDERED:
                return -stake // 2
            case Ending.LOST | Ending.BUST:
                return -stake

    def _settle(self, state: Round) -> None:
        gains = [0] * self.players
        for hand in every_hand(state):
            gains[SPOTS.seat_of(hand.number)] += self.gain(state, hand)
        for seat, gain in enumerate(gains):
            state.stacks[seat] += state.bets[seat] + gain
            state.bets[seat] = 0
        state.pots[0] -= sum(gains)
        state.notes.gains = tuple(gains)

    def scores(self, state: Round) -> tuple[int, ...]:
        return state.notes.gains or (0,) * self.players

    def winners(self, state: Round) -> tuple[int, ...]:
        """All who took chips from the house."""
        return tuple(seat for seat, gain in enumerate(self.scores(state)) if gain > 0)

    # At a table

    def resume(self, state: Round, ask: Asker) -> None:
        """A seat's bet is shared among its hands, unless the notes still account for it."""
        before, turned = state.notes, not state.down.get(HOUSE)
        if not all(state.bets[SPOTS.seat_of(hand.number)] for hand in every_hand(state)):
            raise Refused("Every hand needs a bet.")
        self.begin(state)
        if before.wagers and _accounts_for(state, before):
            state.notes = replace(before, stood=(), peeked=False, gains=())
        if turned:
            state.down.pop(HOUSE, None)
        elif hands := [hand for hand in every_hand(state) if not self.finished(state, hand)]:
            self.give_turn(state, ask.turn({SPOTS.seat_of(hand.number) for hand in hands}))
        self._pass_on(state)

    def check(self, state: Round) -> None:
        _check_cards(state)
        notes, hand = state.notes, self.in_play(state)
        if len(notes.wagers) != self.players or not (notes.gains or _accounts_for(state, notes)):
            raise ValueError(Message("The bets do not go with the hands."))
        turns = [SPOTS.seat_of(hand.number)] if hand else self._to_bet(state)
        if turns and notes.turn not in turns:
            raise ValueError(Message("The turn is with a seat that has nothing to do."))


def _accounts_for(state: Round, notes: BlackjackNotes) -> bool:
    """Whether the bets on the table are just those that the notes tell of."""
    hands = {hand.number for hand in every_hand(state)}
    stakes = [SPOTS.seat_of(number) for number in (*hands, *notes.doubled)]
    due = [wager * max(1, stakes.count(seat)) for seat, wager in enumerate(notes.wagers)]
    return due == list(state.bets) and hands.issuperset(notes.doubled + notes.surrendered)


def _check_cards(state: Round) -> None:
    """Raise `Refused` unless the cards lie as they could in a round."""
    house, hands, down = state.pile(HOUSE), every_hand(state), state.down.get(HOUSE, 0)
    if len(house) == 1 or (hands and not house) or down > (len(house) == 2):
        raise Refused("The dealer starts with two cards, and only one lies face down.")
    if house and not hands:
        raise Refused("Nobody has a hand to play against the dealer.")
    if any(state.down.get(hand) for hand in hands):
        raise Refused("Some cards that should lie face up are face down.")
    numbers = [hand.number for hand in hands]
    if any(number % SPOTS.places and number - 1 not in numbers for number in numbers):
        raise Refused("A seat’s hands lie side by side, with no gap.")
    if not house and len(state.deck) < 2 * len(state.stacks) + 2:
        raise Refused("The deck has too few cards to deal.")
