"""The rules of Rummy. `laying.py` knows what may be laid, and `moves.py` how it is written."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from cardtable.cards import Card
from cardtable.engine.kit import melds as kit
from cardtable.engine.kit.watching import give_in_view, take_in_view, watched
from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.moves import CardGesture, Move
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.rounds import OTHER_SEATS
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import DECK, HANDS, At, Seen, Shape, Zone
from cardtable.games.rummy import moves
from cardtable.games.rummy.laying import Holding, Lay
from cardtable.games.rummy.notes import (
    DISCARDS,
    MELDS,
    Event,
    Phase,
    Round,
    RummyNotes,
    Verb,
)
from cardtable.games.rummy.options import EmptyDeck, RummyOptions, Scoring
from cardtable.refusal import Refusal, Refused
from cardtable.text import Message, Unit

# These two end every round. The discards become the deck only so often, and once play has gone
# round so many times on discards alone, the next player may not take one.
REFILLS, IDLE_LAPS = 2, 5

_FROM_THE_HAND = Refusal("A card leaves your hand for a meld or the discards", "drag it to one")
_TOP_OF_THE_DECK = Refusal(
    "Only the top card of the deck is drawn", "tap it, or drag it to your hand"
)
_TOP_DISCARD = Refusal("Only the top discard may be taken", "drag it to your own hand")
_TO_THE_HAND = Refusal("Discards go to your hand first", "tap the deepest one that you want")
_MELDS_STAY = Refusal("Cards never leave a meld", "add to it from your hand")


class RummyRules(Rules[RummyOptions, RummyNotes]):
    title = Message("Rummy")
    options_type = RummyOptions
    notes_type = RummyNotes
    facts = ("stage", "laid", "taken", "owed")

    def __init__(self, players: int, options: RummyOptions) -> None:
        super().__init__(players, options)
        self.pack, self.hand_size = options.pack(players), options.hand_size(players)
        sentence = Message("The first to reach {n} points wins.", n=options.target)
        short = Message("first to {target}", target=options.target)
        self.goal = Goal(Unit.POINT, sentence, options.target, short=short)
        grouped = partial(kit.grouped, ace_high=options.ace_high)
        rule, shape = (
            (_TO_THE_HAND, Shape.SPREAD) if options.spread else (_TOP_DISCARD, Shape.DISCARDS)
        )
        self.zones = (
            Zone(HANDS, Seen.OWNER, _FROM_THE_HAND.words, each_seat=True, grouped=grouped),
            Zone(DECK, Seen.NOBODY, _TOP_OF_THE_DECK.words, at=((0.15, 0.41),)),
            Zone(DISCARDS.zone, Seen.EVERYONE, rule.words, shape=shape, at=((0.32, 0.41),)),
            Zone(
                MELDS,
                Seen.EVERYONE,
                _MELDS_STAY.words,
                Message("Melds"),
                Shape.MELDS,
                at=((0.65, 0.41),),
                grows=True,
            ),
        )

    def holding(self, known: Round, seat: int) -> Holding:
        return Holding.of(known, seat, self.options)

    # Playing a round

    def deal(self, state: Round, cards: list[Card]) -> None:
        for hand in state.hands:
            hand.extend(cards.pop() for _ in range(self.hand_size))
        state.pile(DISCARDS).append(cards.pop())
        state.deck.extend(cards)

    def begin(self, state: Round) -> None:
        state.notes.laid = (0,) * self.players
        self._put_in_order(state)

    def _put_in_order(self, state: Round) -> None:
        for pile in state.piles[MELDS]:
            if not kit.is_meld(tuple(pile), self.options.ace_high):
                if not (found := kit.orders(pile, self.options.ace_high)):
                    raise Refused("This is not a set or a run: {cards:the}.", cards=tuple(pile))
                pile[:] = found[0]

    def over(self, state: Round) -> bool:
        return self.blocked(state) or not all(state.hands)

    def blocked(self, state: Round) -> bool:
        return state.notes.stage is Phase.BLOCKED

    def refills_left(self, state: Round) -> int:
        return 0 if self.options.empty_deck is EmptyDeck.END else REFILLS - state.notes.refills

    def automatic(self, state: Round) -> Move | None:
        due = state.notes.stage is Phase.PICK_UP and not state.deck and state.pile(DISCARDS)[1:]
        return moves.REFILL if due and self.refills_left(state) > 0 else None

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        notes, holding = known.notes, self.holding(known, seat)
        if notes.stage is Phase.PICK_UP:
            takes = [self.take(known, seat, count) for count in self.depths(known, holding)]
            return [moves.draw(seat), *takes] if known.deck else [*takes, moves.PASS]
        lays = (each for each in holding.lays() if holding.allows(each, notes.owed))
        discards = () if notes.owed else self.discardable(holding.hand, notes.taken)
        return [
            *(moves.lay(seat, holding, each) for each in lays),
            *(moves.discard(seat, card) for card in discards),
        ]

    def going_round(self, known: Round) -> bool:
        return known.notes.idle >= IDLE_LAPS * self.players

    def depths(self, known: Round, holding: Holding) -> list[int]:
        """Each number of discards that may be taken."""
        pile = known.pile(DISCARDS)
        reach = 0 if self.going_round(known) else len(pile) if self.options.spread else 1
        return [
            count
            for count in range(1, min(reach, len(pile)) + 1)
            if not self.options.must_use(count)
            or holding.taking(pile[-count:]).can_use(pile[-count])
        ]

    def take(self, known: Round, seat: int, count: int = 1) -> Move:
        return moves.take(seat, count, known.pile(DISCARDS) if self.options.spread else None)

    @staticmethod
    def discardable(hand: Sequence[Card], taken: Card | None) -> list[Card]:
        """A card that was just taken goes back only if there is no other."""
        cards = list(dict.fromkeys(reversed(hand)))
        return [card for card in cards if card != taken] or cards

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        notes, verb, pile = state.notes, Verb(move.verb), state.pile(DISCARDS)
        seat, hand, cards = notes.turn, state.hands[notes.turn], move.cards
        if verb in (Verb.DRAW, Verb.TAKE):
            notes.stage = Phase.PLAY
            notes.whole = len(hand) >= self.hand_size and not notes.laid[seat]
        if verb is Verb.DRAW:
            hand.append(state.deck.pop())
            notes.drawn, notes.idle = hand[-1], 0
        elif verb is Verb.TAKE:
            take_in_view(state, seat, cards := tuple(pile[-move.argument :]))
            del pile[-move.argument :]
            owes = self.options.must_use(len(cards))
            notes.owed, notes.taken = (cards[0], None) if owes else (None, cards[0])
            notes.idle += 1
        elif verb is Verb.DISCARD:
            give_in_view(state, seat, cards)
            pile.append(cards[0])
            notes.taken = notes.drawn = None
            if hand:
                notes.stage, notes.whole = Phase.PICK_UP, False
                state.pass_turn()
        elif verb is Verb.PASS:
            notes.stage = Phase.BLOCKED
        elif verb is Verb.REFILL:
            state.deck[:], pile[:] = pile[-2::-1], pile[-1:]
            if self.options.empty_deck is EmptyDeck.SHUFFLE:
                state.shuffle(state.deck)
            notes.refills += 1
        else:
            self._lay(state, laid := move.argument)
            cards = laid.cards
        notes.history += (Event(verb, seat, cards),)

    def _lay(self, state: Round, laid: Lay) -> None:
        notes, piles, worth = state.notes, state.piles[MELDS], self.options.worth
        points = list(notes.laid)
        before = piles[laid.place] if laid.place < len(piles) else []
        points[notes.turn] += worth(laid.meld) - worth(tuple(before))
        piles[laid.place : laid.place + 1] = [list(laid.meld)]
        give_in_view(state, notes.turn, laid.cards)
        notes.laid, notes.idle, notes.drawn = tuple(points), 0, None
        notes.owed = None if notes.owed in laid.cards else notes.owed
        notes.taken = None if notes.taken in laid.cards else notes.taken

    def doubled(self, state: Round, seat: int) -> bool:
        """Whether this seat went out all at once, and that counts."""
        return self.options.double and state.notes.whole and not state.hands[seat]

    def scores(self, state: Round) -> tuple[int, ...]:
        laid, over = state.notes.laid, self.over(state)
        held = [self.options.points(hand) if over else 0 for hand in state.hands]
        if self.options.scoring is Scoring.MELDS:
            points = [down - left for down, left in zip(laid, held, strict=True)]
        else:
            least = min(held)
            points = [sum(held) - least * self.players if left == least else 0 for left in held]
        return tuple(n * (1 + self.doubled(state, seat)) for seat, n in enumerate(points))

    def conceal(self, notes: RummyNotes, seat: int | None) -> RummyNotes:
        return notes if seat == notes.turn else replace(notes, drawn=None)

    # Reading a move

    def notation(self, known: Round, seat: int) -> Notation:
        holding = self.holding(known, seat)
        add = partial(moves.addition, seat, holding)
        return {
            "draw": partial(moves.draw, seat),
            "take": partial(self.take, known, seat),
            "take NUMBER": partial(self.take, known, seat),
            "meld CARDS": partial(moves.meld_of, seat, holding),
            "add CARD mNUMBER": add,
            "add CARD mNUMBER low": partial(add, end="low"),
            "add CARD mNUMBER high": partial(add, end="high"),
            "discard CARD": partial(moves.discard, seat),
            "pass": lambda: moves.PASS,
        }

    def attempt(self, known: Round, seat: int | None, gesture: CardGesture) -> Move | None:
        source, cards, target = gesture.source, gesture.cards, gesture.target
        if seat is None or gesture.felt:
            return None
        if source == At(HANDS, seat) and cards:
            return self._attempt_from_hand(known, seat, cards, target)
        if target not in (None, At(HANDS, seat)):
            return None
        if source == DISCARDS:
            on_top = list(cards) == known.pile(DISCARDS)[-len(cards) :] or not cards
            return self.take(known, seat, len(cards) or 1) if on_top else None
        return moves.draw(seat) if source.zone == DECK and cards in ((), (UNSEEN,)) else None

    def _attempt_from_hand(
        self, known: Round, seat: int, cards: tuple[Card, ...], target: At | None
    ) -> Move | None:
        holding = self.holding(known, seat)
        if target == At(MELDS, len(holding.melds)) or (target is None and cards[1:]):
            return moves.meld_of(seat, holding, cards)
        if target and target.zone == MELDS:
            if cards[1:]:
                raise Refused("Cards are laid off one at a time", "lay a new meld on the bare felt")
            return moves.addition(seat, holding, cards[0], target.number + 1)
        if target == DISCARDS and cards[1:]:
            raise Refused("Only one card is discarded", "lay a new meld on the bare felt")
        return moves.discard(seat, cards[0]) if target in (None, DISCARDS) else None

    # At a table

    def resume(self, state: Round, ask: Asker) -> None:
        """The history is forgotten, and so is any discard that had to be used."""
        old = state.notes
        self._put_in_order(state)
        state.notes = notes = RummyNotes(laid=self._credited(state, ask), refills=old.refills)
        if not all(state.hands):
            notes.turn = state.hands.index([])
            return
        notes.turn = ask.turn(range(self.players))
        if ask.whether(Message("Has that player picked up yet?")):
            notes.stage = Phase.PLAY

    def _credited(self, state: Round, ask: Asker) -> tuple[int, ...]:
        """Who laid what is on the table. It is asked only where that makes a difference."""
        melds, seats = list(map(tuple, state.piles[MELDS])), range(self.players)
        laid = list(state.notes.laid) or [0] * self.players
        extra = sum(map(self.options.worth, melds)) - sum(laid)
        if not extra or not (self.options.meld_first or self.options.scoring is Scoring.MELDS):
            return tuple(laid)
        if extra > 0 and any(laid):
            question = Message("Who laid the new cards, which count {n}?", n=extra)
            laid[ask.seat(question, seats)] += extra
            return tuple(laid)
        laid = [0] * self.players
        for meld in melds:
            question = Message("Who laid {meld}?", meld=moves.named(meld))
            laid[ask.seat(question, seats)] += self.options.worth(meld)
        return tuple(laid)

    def check(self, state: Round) -> None:
        notes, seats = state.notes, range(self.players)
        sized = len(notes.laid) == self.players == (len(notes.watched) or self.players)
        if not sized or any(event.seat not in seats for event in notes.history):
            raise ValueError(OTHER_SEATS)
        if not {card for event in notes.history for card in event.cards} <= set(self.pack.cards):
            raise ValueError(Message("The notes name a card that is not in the pack."))
        holding, playing = self.holding(state, notes.turn), notes.stage is Phase.PLAY
        if not all(kit.is_meld(meld, holding.ace_high) for meld in holding.melds):
            raise ValueError(Message("A meld is not a set or a run."))
        picked_up = notes.taken, notes.owed, notes.drawn
        if any(card and not (playing and card in holding.hand) for card in picked_up):
            raise ValueError(Message("The card just picked up is not in the hand."))
        if notes.owed and not holding.can_use(notes.owed):
            raise ValueError(Message("The card that must be laid cannot be."))
        if any(Counter(watched(state, seat)) - Counter(state.hands[seat]) for seat in seats):
            raise ValueError(Message("A card that was taken is not in the hand."))

    def without(self, notes: RummyNotes, seat: int) -> RummyNotes:
        laid = (*notes.laid[:seat], *notes.laid[seat + 1 :])
        seen = (*notes.watched[:seat], *notes.watched[seat + 1 :])
        turn = (notes.turn - (notes.turn > seat)) % len(laid)
        going_on = RummyNotes(refills=notes.refills) if seat == notes.turn else notes
        return replace(going_on, turn=turn, laid=laid, watched=seen, history=())
