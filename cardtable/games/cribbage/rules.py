"""The rules of Cribbage. `phases.py` says what happens next, and `points.py` what cards score."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from cardtable.cards import DECK, Card, Rank
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.moves import Answer, CardGesture, Choose, Move
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.rounds import OTHER_SEATS
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.cribbage.notes import (
    CRIB,
    KEPT,
    PLAYED,
    ROW,
    SHOWS,
    STARTER,
    ZONES,
    CribbageNotes,
    Event,
    Phase,
    Round,
    dealt_each,
    in_the_show,
    items_of,
    miscount,
    owed,
    playable,
    since,
    taken_up,
    this_count,
)
from cardtable.games.cribbage.options import CribbageOptions
from cardtable.games.cribbage.phases import due
from cardtable.games.cribbage.points import HEELS, LIMIT, ace_low, heights, pegged, pips, total
from cardtable.refusal import Refusal, Refused
from cardtable.text import Message, Unit, cards_in_words

CRIB_MADE = Refusal("The crib has been made", "play one card to the middle")
COUNT_FIRST = Refusal("These cards are to be counted", "choose what they score")
_BUTTON, _COUNT = Message("To the crib"), Message("Count", context="verb")
# No five cards score 19, 25, 26 or 27.
HAND_SCORES = (*range(19), *range(20, 25), 28, 29)
# Seconds before each phase, for players to take in the one before it.
_PAUSES = {
    Phase.CUT: 0.9,
    Phase.GO: 1.0,
    Phase.LAST: 1.1,
    Phase.CLEAR: 1.5,
    Phase.TAKE_HAND: 1.7,
    Phase.TAKE_CRIB: 1.7,
    Phase.SHOW_HAND: 1.7,
    Phase.SHOW_CRIB: 1.7,
    Phase.ITEM: 2.0,
    Phase.SCORE: 2.0,
    Phase.MUGGINS: 2.0,
}
_AUTOMATIC = {phase: Move(phase.value, pause=pause) for phase, pause in _PAUSES.items()}

# Given a question and the seats that could be its answer, the likeliest first, it picks one.
_Pick = Callable[[Message, list[int]], int]


def count_as(points: int) -> Move:
    verb, answer = Phase.COUNT.value, Answer(str(points), str(points))
    return Move(f"{verb} {points}", verb, argument=points, answer=answer, label=_COUNT)


def how_to_discard(known: Round, seat: int) -> Message:
    cards = cards_in_words(owed(known, seat))
    return Message("choose {cards}, and press “{button}”", cards=cards, button=_BUTTON)


class CribbageRules(Rules[CribbageOptions, CribbageNotes]):
    title = Message("Cribbage")
    options_type = CribbageOptions
    notes_type = CribbageNotes
    facts = ("step",)
    zones = ZONES

    def __init__(self, players: int, options: CribbageOptions) -> None:
        super().__init__(players, options)
        self.teams = ((0, 2), (1, 3)) if players == 4 else ()
        self.sides = [self.side_of(seat) for seat in range(players)]
        self.goal = Goal(
            Unit.POINT,
            Message("The first to reach {target} wins, at once.", target=options.target),
            options.target,
            short=Message("first to {target}", target=options.target),
            kept_with=() if self.teams else (2, 3),
        )

    def owns_crib(self, state: Round, seat: int) -> bool:
        return state.dealer in self.sides[seat]

    def holes(self, state: Round) -> tuple[int, ...]:
        """Each seat's score in the match, as it stands."""
        return tuple(map(sum, zip(state.totals, self.scores(state), strict=True)))

    def match_over(self, state: Round) -> bool:
        return max(self.holes(state)) >= self.options.target

    # Playing a round

    def deal(self, state: Round, cards: list[Card]) -> None:
        for seat in clockwise(state.dealer + 1, self.players) * dealt_each(self.players):
            state.hands[seat].append(cards.pop())
        if self.players == 3:
            state.pile(CRIB).append(cards.pop())
        state.deck.extend(cards)

    def begin(self, state: Round) -> None:
        """In an arranged round, cards already in the middle count as having been played in turn."""
        self._rebuild(state, lambda _, seats: seats[0])

    def give_turn(self, state: Round, seat: int) -> None:
        """Until the crib is made, everybody may move at once."""
        if state.notes.step is not Phase.DISCARD:
            state.notes.history = ()
            self._rebuild(state, lambda _, seats: seats[0], leader=seat - len(state.pile(ROW)))

    def over(self, state: Round) -> bool:
        return state.notes.step is Phase.DONE or self.match_over(state)

    def automatic(self, state: Round) -> Move | None:
        return _AUTOMATIC.get(state.notes.step)

    def actors(self, state: Round) -> tuple[int, ...]:
        if state.notes.step in (Phase.PLAY, Phase.COUNT):
            return (state.notes.turn,)
        return tuple(seat for seat in range(self.players) if owed(state, seat))

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        if known.notes.step is Phase.DISCARD:
            return [self.discards(known, seat)]
        if known.notes.step is Phase.COUNT:
            return [count_as(points) for points in HAND_SCORES]
        return [self.play(seat, (card,)) for card in playable(known, seat)]

    def discards(self, known: Round, seat: int) -> Choose:
        hand, verb = tuple(sorted(known.hands[seat], key=ace_low)), Phase.DISCARD.value
        return Choose(
            verb, verb, hand, At(HANDS, seat), CRIB, takes=owed(known, seat), label=_BUTTON
        )

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        notes = state.notes
        if notes.step is Phase.DISCARD:
            assert seat is not None
            # A discard adds no history, or one seat's choice would make the others' offers stale.
            state.hands[seat][:] = [card for card in state.hands[seat] if card not in move.cards]
            state.pile(CRIB).extend(move.cards)
            given = notes.given
            notes.given = (*given[:seat], given[seat] + move.cards, *given[seat + 1 :])
        else:
            notes.history += (_carry_out(state, notes.step, notes.turn, move),)
        notes.step, notes.turn = due(self.options, state)

    def scores(self, state: Round) -> tuple[int, ...]:
        points = [0] * self.players
        for event in state.notes.history:
            for seat in self.sides[event.seat] if event.points else ():
                points[seat] += event.points
        return tuple(points)

    def winners(self, state: Round) -> tuple[int, ...]:
        """A round that ends the match goes to whoever reached the target."""
        if not self.match_over(state):
            return super().winners(state)
        return self.sides[self.goal.best(self.holes(state))[0]]

    def conceal(self, notes: CribbageNotes, seat: int | None) -> CribbageNotes:
        given = tuple(cards if giver == seat else () for giver, cards in enumerate(notes.given))
        return replace(notes, given=given)

    # Reading a move

    def notation(self, known: Round, seat: int) -> Notation:
        counting = {} if self.options.counting == "table" else {"count NUMBER": count_as}
        return {
            "CARD": lambda card: self.play(seat, (card,)),
            "crib CARDS": self.discards(known, seat).of,
            **counting,
        }

    def attempt(self, known: Round, seat: int | None, gesture: CardGesture) -> Move | None:
        zone, owner = gesture.source
        if zone != HANDS or seat not in (owner, None) or not gesture.cards:
            return None
        if known.notes.step is Phase.DISCARD:
            if not owed(known, owner):
                raise Refused("Your cards are in the crib", "wait for the others")
            if gesture.felt or gesture.target not in (CRIB, None):
                raise Refused("The crib comes first", how_to_discard(known, owner))
            return self.discards(known, owner).of(gesture.cards)
        if taken_up(known):
            raise Refused(COUNT_FIRST)
        if gesture.target == CRIB:
            raise Refused(CRIB_MADE)
        if gesture.felt or gesture.target not in (ROW, None):
            raise Refused("A card is played to the middle", "drag it there, or tap it twice")
        if len(gesture.cards) > 1:
            raise Refused("Cards are played one at a time", "choose just one")
        return self.play(owner, gesture.cards)

    # At a table

    def resume(self, state: Round, ask: Asker) -> None:
        """A show whose notes still fit the cards goes on where it was."""
        if in_the_show(state) or taken_up(state):
            with suppress(ValueError):
                self.check(state)
                return
        kept = sum(map(len, (*state.hands, *state.piles[PLAYED], state.pile(ROW))))
        to_come = sum(owed(state, seat) for seat in range(self.players))
        if kept - to_come < KEPT * self.players or len(state.pile(CRIB)) + to_come < KEPT:
            raise Refused("Too few cards are in play", "each player and the crib must come to four")
        self._rebuild(state, ask.seat)

    def _rebuild(self, state: Round, pick: _Pick, leader: int | None = None) -> None:
        """Write a history that leads to these cards. The `leader` began the current count."""
        _check_sizes(state)
        notes, players, row = state.notes, self.players, state.pile(ROW)
        if pips(row) > LIMIT:
            raise Refused(
                "The cards in the middle add up to more than 31",
                "move those of earlier counts to their players’ piles",
            )
        history = [_cut(state)] if state.pile(STARTER) else []
        history += _earlier_counts(state, pick)
        if leader is not None:
            history.append(Event(Phase.CLEAR, (leader - 1) % players))
        owners = {e.cards[0]: e.seat for e in notes.history if e.step is Phase.PLAY}
        room = [KEPT - len(state.hands[s]) - len(state.piles[PLAYED][s]) for s in range(players)]
        for count, card in enumerate(row, 1):
            last = history[-1].seat if history else state.dealer
            seats = [seat for seat in clockwise(last + 1, players) if room[seat] > 0]
            if not seats:
                raise Refused("Too many cards are in play", "leave each player four in all")
            if (seat := owners.get(card, -1)) not in seats:
                seat = pick(Message("Who played {card:the}?", card=card), seats)
            room[seat] -= 1
            history.append(_last_played(row[:count], seat))
        given = notes.given if len(notes.given) == players else ((),) * players
        notes.given = tuple(tuple(c for c in cards if c in state.pile(CRIB)) for cards in given)
        notes.history = tuple(history)
        notes.step, notes.turn = due(self.options, state)

    def check(self, state: Round) -> None:
        notes, seats = state.notes, range(self.players)
        if len(notes.given) != self.players or any(e.seat not in seats for e in notes.history):
            raise ValueError(OTHER_SEATS)
        if not (taken := taken_up(state)):
            _check_sizes(state)
        for event in notes.history:
            if event.step in (Phase.CUT, Phase.PLAY, Phase.LAST, *SHOWS):
                most, real = KEPT if event.step in SHOWS else 1, set(event.cards) & set(DECK)
                if not 1 <= len(real) == len(event.cards) <= most:
                    raise ValueError(Message("The notes name the wrong cards."))
        cut = [card for event in notes.history if event.step is Phase.CUT for card in event.cards]
        if cut != state.pile(STARTER):
            raise ValueError(Message("The starter is not as noted."))
        if not {card for cards in notes.given for card in cards} <= set(DECK):
            raise ValueError(Message("The crib is not as noted."))
        if taken:
            held = [len(hand) for hand in state.hands]
            fits = 0 < held[taken.seat] == sum(held) <= KEPT and not state.pile(ROW)
        elif in_the_show(state):
            fits = list(since(state, *SHOWS)[0].cards) == state.pile(ROW) and not any(state.hands)
        else:
            row = [event.cards[0] for event in this_count(state)]
            fits = row == state.pile(ROW) and pips(row) <= LIMIT
        if not fits or (notes.step, notes.turn) != due(self.options, state):
            raise ValueError(Message("The cards were not played as noted."))


def _carry_out(state: Round, phase: Phase, seat: int, move: Move) -> Event:
    """Move the cards for one phase of the cut, the play or the show."""
    row = state.pile(ROW)
    match phase:
        case Phase.CUT:
            state.pile(STARTER).append(state.deck.pop())
            return _cut(state)
        case Phase.PLAY:
            state.hands[seat].remove(move.cards[0])
            row.append(move.cards[0])
            return _last_played(row, seat)
        case Phase.GO:
            return Event(phase, seat, count=pips(row))
        case Phase.LAST:
            return Event(phase, seat, (row[-1],), 1, pips(row))
        case Phase.CLEAR:
            for event in this_count(state):
                state.pile(At(PLAYED, event.seat)).extend(event.cards)
            row.clear()
        case Phase.TAKE_HAND | Phase.TAKE_CRIB:
            state.hands[seat].extend(_next_to_count(state, phase, seat))
        case Phase.COUNT:
            return Event(phase, seat, count=move.argument)
        case Phase.SHOW_HAND | Phase.SHOW_CRIB:
            row.extend(_next_to_count(state, phase, seat))
            return Event(phase, seat, tuple(row))
        case Phase.SCORE:
            points = total(items_of(state, since(state, *SHOWS)[0]))
            return Event(phase, seat, points=points + min(0, miscount(state)))
        case Phase.MUGGINS:
            return Event(phase, seat, points=abs(miscount(state)))
    return Event(phase, seat)


def _next_to_count(state: Round, phase: Phase, seat: int) -> list[Card]:
    """Put away the hand that was on show, and lift the next."""
    if row := state.pile(ROW):
        state.pile(At(PLAYED, since(state, *SHOWS)[0].seat)).extend(row)
        row.clear()
    crib = phase in (Phase.TAKE_CRIB, Phase.SHOW_CRIB)
    source = state.hands[seat] or state.pile(CRIB if crib else At(PLAYED, seat))
    cards, source[:] = sorted(source, key=ace_low), []
    return cards


def _cut(state: Round) -> Event:
    (starter,) = state.pile(STARTER)
    return Event(Phase.CUT, state.dealer, (starter,), HEELS * (starter.rank is Rank.JACK))


def _last_played(row: list[Card], seat: int) -> Event:
    return Event(Phase.PLAY, seat, (row[-1],), total(pegged(heights(row))), pips(row))


def _earlier_counts(state: Round, pick: _Pick) -> list[Event]:
    """The plays of the cards that are back with their players, with what they were seen to peg."""
    piles = dict(enumerate(state.piles[PLAYED]))
    seen = [
        event
        for event in state.notes.history
        if event.step in (Phase.PLAY, Phase.LAST) and event.cards[0] in piles.get(event.seat, ())
    ]
    noted = {event.cards[0] for event in seen}
    unseen = [
        Event(Phase.PLAY, seat, (card,))
        for seat, pile in piles.items()
        for card in pile
        if card not in noted
    ]
    if not seen and not unseen:
        return []
    last = (seen + unseen)[-1].seat
    if unseen and any(state.hands) and not state.pile(ROW):
        seats = clockwise(state.dealer + 1, len(piles))[::-1]
        last = pick(Message("Who played the last card?"), [seat for seat in seats if piles[seat]])
    return [*seen, *unseen, Event(Phase.CLEAR, last)]


def _check_sizes(state: Round) -> None:
    seats, piles = range(len(state.hands)), state.piles[PLAYED]
    if len(state.pile(STARTER)) > 1:
        raise Refused("There is more than one starter", "put the others back in the deck")
    started = state.pile(ROW) or any(piles)
    most = KEPT if started else dealt_each(len(seats))
    if any(len(state.hands[seat]) + len(piles[seat]) > most for seat in seats):
        raise Refused("A player has too many cards", "leave each at most {most}", most=most)
    if len(state.pile(CRIB)) + sum(owed(state, seat) for seat in seats) > KEPT:
        raise Refused("The crib would have more than four cards", "put the others back")
