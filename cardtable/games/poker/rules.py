"""The rules of poker."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from cardtable import pots
from cardtable.cards import Card, by_rank, by_suit
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.moves import Amount, Choose, Move, staking
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.rounds import OTHER_SEATS
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.poker.betting import Betting
from cardtable.games.poker.notes import (
    BOARD_SIZES,
    MUCK,
    SHOWN,
    Act,
    Award,
    Phase,
    PokerNotes,
    Round,
    Spot,
    Verb,
    board,
    contenders,
    own_cards,
    still_in,
    with_item,
    zones,
)
from cardtable.games.poker.options import PokerOptions
from cardtable.games.poker.ranking import mask_of, strength
from cardtable.refusal import Refused
from cardtable.text import Message, Words, sentences

FOLD = Move(Verb.FOLD.value, label=Message("Fold"))
CHECK = Move(Verb.CHECK.value, label=Message("Check"), pause=0.6)
STAND = Move(Verb.STAND.value, label=Message("Keep all"))
POST, COLLECT = Move("post", pause=0.6), Move("collect", pause=0.7)
NEXT_STREET, SHOW = Move("deal", pause=0.5), Move("show", pause=0.9)
# With nobody left to bet, each card is given time to be seen.
_RUN_OUT = Move(NEXT_STREET, pause=1.8)
AWARD, _WALK_OVER = Move("award", pause=2.2), Move("award", pause=0.6)
_BET, _RAISE, _CHANGE = Message("Bet"), Message("Raise"), Message("Change")
_LEAST = Message("Least", context="size of bet")
_HALF, _POT = Message("Half", context="size of bet"), Message("Pot", context="size of bet")


class PokerRules(Rules[PokerOptions, PokerNotes]):
    title = Message("Poker")
    last_resort = CHECK
    usual_players = 4
    options_type = PokerOptions
    notes_type = PokerNotes
    facts = ("street",)
    tempo = 0.9

    def __init__(self, players: int, options: PokerOptions) -> None:
        super().__init__(players, options)
        self.chips, self.zones = options.chips, zones(options.draws)
        self.hand_size, self.last_street = (5, 1) if options.draws else (2, 3)
        self.goal = _goal(options)

    def stakes(self, number: int) -> tuple[int, int]:
        """The big blind and the ante after so many hands. They stop rising at a first stack."""
        options = self.options
        highest = (self.chips // max(options.big_blind, options.ante)).bit_length() - 1
        times = 2 ** min(highest, number // options.rise) if options.rise else 1
        return options.big_blind * times, options.ante * times

    def least_bet(self, state: Round) -> int:
        big_blind, ante = self.stakes(state.number)
        return big_blind or 2 * ante

    def blinds(self, state: Round, seats: Sequence[int]) -> list[tuple[int, int]]:
        big = self.stakes(state.number)[0]
        return pots.blinds(seats, (big // 2, big) if big else ())

    # The deal

    def next_dealer(self, state: Round) -> int:
        """When a seat drops out, the button goes one further if that spares a second big blind."""
        first = super().next_dealer(state)
        if not state.previous:
            return first

        def big_blind(dealer: int, stacks: Sequence[int]) -> list[int]:
            seats = [seat for seat in clockwise(dealer + 1, self.players) if stacks[seat] > 0]
            return [seat for seat, _ in self.blinds(state, seats)[1:]]

        before = [now - gain for now, gain in zip(state.stacks, state.previous, strict=True)]
        if (posts := big_blind(first, state.stacks)) and posts == big_blind(state.dealer, before):
            return super().next_dealer(replace(state, dealer=first))
        return first

    def deal(self, state: Round, cards: list[Card]) -> None:
        for seat in clockwise(state.dealer + 1, self.players) * self.hand_size:
            if state.stacks[seat]:
                state.hands[seat].append(cards.pop())
        state.deck.extend(cards)

    def begin(self, state: Round) -> None:
        """An arranged seat that has no chips is dealt out."""
        for seat, chips in enumerate(state.stacks):
            if not chips:
                _muck(state, seat)
        self._check_cards(state)
        if not still_in(state)[1:]:
            raise Refused("At least two players need cards.")
        state.notes = self._blank(state)

    def _blank(self, state: Round) -> PokerNotes:
        return PokerNotes(
            turn=still_in(state)[0],
            street=BOARD_SIZES.index(len(board(state))),
            matched=(-1,) * self.players,
            pots_in=(0,) * self.players,
            drawn=((),) * self.players,
        )

    def give_turn(self, state: Round, seat: int) -> None:
        """The betting starts with this seat, once the blinds are in."""
        if state.notes.stage is Phase.POST:
            self._post(state)
        self._open(state, seat - 1)

    # What happens by itself

    def over(self, state: Round) -> bool:
        return state.notes.stage is Phase.OVER

    def automatic(self, state: Round) -> Move | None:
        notes = state.notes
        if notes.waiting:
            return None
        if notes.stage is Phase.POST:
            return POST
        if any(state.bets):
            return COLLECT
        seats = still_in(state)
        if not seats[1:]:
            return _WALK_OVER
        more, all_in = notes.street < self.last_street, sum(state.stacks[s] > 0 for s in seats) < 2
        if more and (self.options.draws or not all_in):
            return NEXT_STREET
        if any(state.hands):
            return SHOW
        return _RUN_OUT if more else AWARD

    def _post(self, state: Round) -> None:
        """In a hand that is arranged with a board, everybody has called the big blind."""
        seats, (big_blind, ante) = still_in(state), self.stakes(state.number)
        for seat in seats:
            state.stake(seat, ante + big_blind * bool(state.notes.street))
        _collect(state)
        posting = [] if state.notes.street else self.blinds(state, seats)
        for seat, chips in posting:
            state.stake(seat, chips)
        self._open(state, posting[-1][0] if posting else state.dealer)

    def _open(self, state: Round, after: int) -> None:
        """Once a hand has been shown, there is no more betting."""
        betting, order = self.betting(state), still_in(state, after)
        betting.open(
            state.notes.street, () if any(state.piles[SHOWN]) else order, self.least_bet(state)
        )
        state.notes.stage = Phase.BET
        _note(state, betting)

    def _next_street(self, state: Round) -> None:
        notes = state.notes
        if self.options.draws:
            notes.stage, notes.waiting = Phase.DRAW, tuple(still_in(state))
            notes.turn = notes.waiting[0]
            return
        notes.street += 1
        while state.deck and len(board(state)) < BOARD_SIZES[notes.street]:
            board(state).append(state.deck.pop())
        self._open(state, state.dealer)

    def _award(self, state: Round) -> None:
        """The last side pot is paid first, and the main pot last."""
        number, notes = len(state.pots) - 1, state.notes
        winners, chips = self.best_of(state, contenders(state, number)), state.pots.pop()
        for seat, share in pots.equal_shares(chips, winners).items():
            state.stacks[seat] += share
        notes.awards += (Award(number, chips, tuple(winners)),)
        if not state.pots:
            state.pots.append(0)
            notes.stage = Phase.OVER

    def best_of(self, state: Round, seats: Sequence[int]) -> Sequence[int]:
        """Those of these seats that have the best hand. One alone need not show its cards."""
        if not seats[1:]:
            return seats
        values = [strength(mask_of(own_cards(state, seat) + board(state))) for seat in seats]
        return [seat for seat, value in zip(seats, values, strict=True) if value == max(values)]

    # A seat's move

    def actors(self, state: Round) -> tuple[int, ...]:
        return state.notes.waiting[:1]

    def betting(self, state: Round) -> Betting:
        notes, pot_limit = state.notes, self.options.limit == "pot"
        betting = Betting(still_in(state), state.stacks, state.bets, sum(state.pots), pot_limit)
        betting.street, betting.step, betting.raises = notes.street, notes.step, notes.raises
        betting.waiting, betting.matched = notes.waiting, list(notes.matched)
        return betting

    def spot(self, known: Round, seat: int) -> Spot:
        return self.betting(known).spot(seat)

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        if known.notes.stage is Phase.DRAW:
            hand, most = tuple(sorted(known.hands[seat], key=by_suit)), self.most_changed(known)
            verb, source = Verb.CHANGE.value, At(HANDS, seat)
            some = Choose(verb, verb, hand, source, MUCK, takes=most, fewest=1, label=_CHANGE)
            return [some, STAND] if most else [STAND]
        spot = self.spot(known, seat)
        moves = [FOLD, call(spot)] if spot.owed else [CHECK]
        return [*moves, raising(spot)] if spot.most else moves

    def buttons(self, known: Round, seat: int) -> Sequence[Move]:
        if known.notes.stage is Phase.DRAW:
            return ()
        spot = self.spot(known, seat)
        more = Move(Verb.RAISE.value, label=_RAISE if spot.high else _BET)
        return FOLD, call(spot) if spot.owed else CHECK, more

    def takes_part(self, state: Round, seat: int) -> bool:
        return seat in still_in(state)

    def most_changed(self, known: Round) -> int:
        return min(self.options.change, len(known.deck) + len(known.pile(MUCK)))

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        if seat is not None:
            (self._draw if state.notes.stage is Phase.DRAW else self._bet)(state, seat, move)
        elif move == POST:
            self._post(state)
        elif move == COLLECT:
            _collect(state)
        elif move == NEXT_STREET:
            self._next_street(state)
        elif move == SHOW:
            seat = next_to_show(state)
            state.piles[SHOWN][seat].extend(sorted(state.hands[seat], key=by_rank, reverse=True))
            state.hands[seat].clear()
        else:
            self._award(state)

    def _bet(self, state: Round, seat: int, move: Move) -> None:
        betting, verb = self.betting(state), Verb(move.verb)
        spot = betting.spot(seat)
        if verb is Verb.FOLD:
            betting.fold(seat)
            _muck(state, seat)
        else:
            betting.bet(seat, move.argument if verb is Verb.RAISE else state.bets[seat] + spot.owed)
        state.notes.history += (Act(seat, verb, state.bets[seat], spot),)
        _note(state, betting)

    def _draw(self, state: Round, seat: int, move: Move) -> None:
        """If the deck runs short, the muck is shuffled under it before these cards join it."""
        notes, hand, muck = state.notes, state.hands[seat], state.pile(MUCK)
        if len(state.deck) < len(move.cards):
            state.shuffle(muck)
            state.deck[:0], muck[:] = muck, []
        drawn = tuple(state.deck.pop() for _ in move.cards)
        hand[:] = [*(card for card in hand if card not in move.cards), *drawn]
        muck.extend(move.cards)
        notes.drawn = (*notes.drawn[:seat], drawn, *notes.drawn[seat + 1 :])
        notes.history += (Act(seat, Verb(move.verb), len(drawn)),)
        notes.waiting = notes.waiting[1:]
        if notes.waiting:
            notes.turn = notes.waiting[0]
        else:
            notes.street += 1
            self._open(state, state.dealer)

    def scores(self, state: Round) -> tuple[int, ...]:
        return state.gains

    def winners(self, state: Round) -> tuple[int, ...]:
        """Those who won the main pot or, if it was paid without the referee, the most."""
        awards = state.notes.awards
        return tuple(sorted(awards[-1].winners)) if awards else super().winners(state)

    def conceal(self, notes: PokerNotes, seat: int | None) -> PokerNotes:
        if not any(notes.drawn):
            return notes
        return replace(
            notes, drawn=tuple(c if s == seat else () for s, c in enumerate(notes.drawn))
        )

    # At a table

    def notation(self, known: Round, seat: int) -> Notation:
        betting: Notation = {
            "fold": lambda: FOLD,
            "check": lambda: CHECK,
            "call": lambda: call(self.spot(known, seat)),
            "raise AMOUNT": partial(staking, Verb.RAISE.value),
        }
        drawing: Notation = {"change CARDS": partial(change, seat), "stand": lambda: STAND}
        return {**betting, **drawing} if self.options.draws else betting

    def resume(self, state: Round, ask: Asker) -> None:
        """The cards show which round of betting it is. Checks made in it are forgotten."""
        self._check_cards(state)
        old, seats = state.notes, still_in(state)
        if not seats:
            raise Refused("No cards have been dealt.")
        state.notes = notes = self._blank(state)
        shown = any(state.piles[SHOWN])
        if not (any(state.bets) or any(state.pots)):
            played = shown or board(state) or state.pile(MUCK) or not seats[1:]
            if played or not all(state.stacks[seat] for seat in seats):
                notes.stage = Phase.OVER
            return
        for seat in seats:
            if not (state.stacks[seat] or state.bets[seat]):
                notes.pots_in = with_item(notes.pots_in, seat, _pots_in(state, old, seat))
        if self.options.draws and (
            old.street or shown or ask.whether(Message("Has everybody drawn?"))
        ):
            notes.street = 1
        self._open(state, state.dealer)
        second, high = sorted(state.bets)[-2:]
        raised = high > (0 if notes.street else self.stakes(state.number)[0])
        due = [seat for seat in notes.waiting if not raised or state.bets[seat] < high]
        notes.waiting = ()
        if due:
            notes.turn = ask.turn(due)
            notes.waiting = tuple(seat for seat in still_in(state, notes.turn - 1) if seat in due)
            notes.step, notes.raises = max(notes.step, high - second), int(raised)

    def without(self, notes: PokerNotes, seat: int) -> PokerNotes | None:
        def moved(seats: Iterable[int]) -> tuple[int, ...]:
            return tuple(each - (each > seat) for each in seats if each != seat)

        if seat not in notes.done or notes.awards:
            return None
        acts = (act for act in notes.history if act.seat != seat)
        return replace(
            notes,
            history=tuple(replace(act, seat=act.seat - (act.seat > seat)) for act in acts),
            turn=(*moved([notes.turn]), 0)[0],
            waiting=moved(notes.waiting),
            done=moved(notes.done),
            matched=notes.matched[:seat] + notes.matched[seat + 1 :],
            pots_in=notes.pots_in[:seat] + notes.pots_in[seat + 1 :],
            drawn=notes.drawn[:seat] + notes.drawn[seat + 1 :],
        )

    def _check_cards(self, state: Round) -> None:
        if any(len(own_cards(state, seat)) != self.hand_size for seat in still_in(state)):
            raise Refused("A player who is still in holds {n:words} cards.", n=self.hand_size)
        if len(board(state)) not in BOARD_SIZES:
            raise Refused("The board has three, four or five cards, or none.")

    def check(self, state: Round) -> None:
        notes, seats = state.notes, still_in(state)
        named = {*notes.waiting, *(act.seat for act in notes.history)}
        named.update(*(award.winners for award in notes.awards))
        lengths = {len(notes.matched), len(notes.pots_in), len(notes.drawn)}
        if lengths != {self.players} or not named <= set(range(self.players)):
            raise ValueError(OTHER_SEATS)
        if any(len(own_cards(state, seat)) != self.hand_size for seat in seats) or not seats:
            raise ValueError(Message("A hand is the wrong size."))
        drawing = notes.stage is Phase.DRAW
        able = [seat for seat in seats if state.hands[seat] and (drawing or state.stacks[seat])]
        if not set(notes.waiting) <= set(able) or notes.waiting[:1] not in ((), (notes.turn,)):
            raise ValueError(Message("The turn is with a seat that cannot play."))
        sound = 0 <= notes.street <= self.last_street - drawing and drawing <= self.options.draws
        if not sound or len(board(state)) > BOARD_SIZES[notes.street] or notes.step < 0:
            raise ValueError(Message("The notes are for another round of betting."))


def _goal(options: PokerOptions) -> Goal:
    sentence: Words = Message("Win all the chips.")
    short: Words = ""
    if options.hands:
        sentence = Message("Whoever has won the most after {n} hands wins.", n=options.hands)
        short = Message("match of {rounds}", context="hands of poker", rounds=options.hands)
    elif options.buy_in:
        sentence = Message("Win all that you can, for as long as you like.")
    again = Message("A player who runs out buys in again.") if options.buy_in else ""
    words = sentences(sentence, again)
    return Goal.for_chips(words, short=short, rounds=options.hands, buys_in=options.buy_in)


def call(spot: Spot) -> Move:
    label = Message("Call {chips:,}", chips=spot.owed)
    return Move(Verb.CALL.value, label=label, argument=spot.owed)


def part_of_pot(spot: Spot, share: float) -> int:
    """The bet that calls, and then raises by this share of the pot, as far as that is allowed."""
    total = spot.high + int(share * (spot.pot + spot.owed))
    return max(spot.least, min(spot.most, total - total % 5))


def is_all_in(spot: Spot, total: int) -> bool:
    return total == spot.high - spot.owed + spot.stack


def raising(spot: Spot) -> Amount:
    usual = {part_of_pot(spot, 0.5): _HALF, part_of_pot(spot, 1): _POT, spot.least: _LEAST}
    sizes = sorted(size for size in usual.items() if not is_all_in(spot, size[0]))
    label = _RAISE if spot.high else _BET
    return Amount(Verb.RAISE.value, least=spot.least, most=spot.most, usual=sizes, label=label)


def change(seat: int, cards: Iterable[Card]) -> Move:
    chosen, verb = tuple(sorted(cards, key=by_suit)), Verb.CHANGE.value
    return Move(" ".join((verb, *chosen)), verb, chosen, At(HANDS, seat), MUCK)


def next_to_show(state: Round) -> int:
    """The last to raise in the last round of betting shows first."""
    street = state.notes.street
    raised = [
        act.seat - 1
        for act in state.notes.history
        if act.verb is Verb.RAISE and act.spot and act.spot.street == street
    ]
    return next(seat for seat in still_in(state, *raised[-1:]) if state.hands[seat])


def uncalled(state: Round) -> tuple[int, int]:
    """The seat with the highest bet, and how much of it nobody has matched."""
    second, high = sorted(state.bets)[-2:]
    return state.bets.index(high), high - second


def _collect(state: Round) -> None:
    notes, bets, (bettor, back) = state.notes, state.bets, uncalled(state)
    state.stake(bettor, -back)
    seats = still_in(state)
    all_in = [seat for seat in seats if bets[seat] and not state.stacks[seat]]
    for level, chips in pots.layers(bets, (bets[seat] for seat in all_in)):
        if len(state.pots) in notes.pots_in:
            state.pots.append(0)
        state.pots[-1] += chips
        for seat in all_in:
            if bets[seat] == level:
                notes.pots_in = with_item(notes.pots_in, seat, len(state.pots))
    bets[:] = [0] * len(bets)


def _note(state: Round, betting: Betting) -> None:
    notes = state.notes
    notes.waiting, notes.matched = tuple(betting.waiting), tuple(betting.matched)
    notes.step, notes.raises = betting.step, betting.raises
    notes.turn = notes.waiting[0] if notes.waiting else notes.turn
    notes.done = tuple(s for s, bet in enumerate(state.bets) if not bet and s not in betting.seats)


def _muck(state: Round, seat: int) -> None:
    state.pile(MUCK).extend(state.hands[seat])
    state.hands[seat].clear()


def _pots_in(state: Round, old: PokerNotes, seat: int) -> int:
    """For a seat that is all in. If the notes do not say, the smaller stacks closed the first."""
    if len(old.pots_in) > seat and 0 < old.pots_in[seat] <= len(state.pots):
        return old.pots_in[seat]
    spent = {state.brought[s] for s in still_in(state) if not (state.stacks[s] or state.bets[s])}
    return min(len(state.pots), sorted(spent).index(state.brought[seat]) + 1)
