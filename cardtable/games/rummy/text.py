"""What Rummy says: prompts, the banner, the log and the result."""

from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from cardtable.cards import JOKERS, Card
from cardtable.engine.kit import melds as kit
from cardtable.engine.presentation import (
    WILD,
    Asking,
    Figure,
    Names,
    Narration,
    Outcome,
    Passage,
    Scored,
    Shown,
    Special,
    Status,
    gain,
)
from cardtable.engine.rules.moves import Move
from cardtable.engine.text import Text
from cardtable.games.rummy import refusals, rules_page
from cardtable.games.rummy.moves import named, stands_for
from cardtable.games.rummy.notes import DISCARDS, MELDS, Event, Phase, Round, Verb
from cardtable.games.rummy.options import EmptyDeck, Scoring
from cardtable.games.rummy.rules import RummyRules
from cardtable.refusal import Refusal
from cardtable.text import Message, Unit, Words, count_cards, numeral, sentences

# The title bar counts down so many draws to the end of the last deck.
_FEW_DRAWS = 4


class RummyText(Text[RummyRules]):
    # Said to one seat

    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        notes, holding = known.notes, self.rules.holding(known, seat)
        if notes.stage is Phase.PICK_UP:
            return self._picking_up(known, self.rules.depths(known, holding))
        if notes.owed:
            return Message("Now use {card:the}: meld it or lay it off.", card=notes.owed)
        new = {each.place == len(holding.melds) for each in holding.lays()}
        if new == {True, False}:
            choice = Message("Lay a meld, lay off or discard.")
        elif True in new:
            choice = Message("Choose cards to meld, or discard.")
        elif new:
            choice = Message("Lay off, or discard.")
        else:
            choice = Message("Discard a card.")
        drew = Message("You drew {card:the}.", card=notes.drawn) if notes.drawn else ""
        return sentences(drew, choice)

    def _picking_up(self, known: Round, depths: Sequence[int]) -> Words:
        if not known.deck:
            if depths:
                return Message("The deck has run out. Take a discard, or end the round.")
            return Message("The deck has run out, so the round ends.")
        if not depths:
            return Message("Draw from the deck.")
        if self.rules.options.spread:
            return Message("Draw, or take discards.")
        return Message("Draw or take a card.")

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        return refusals.why_not(self.rules, known, seat, move)

    def question(self, known: Round, seat: int, move: Move) -> Asking:
        if move.verb == Verb.MELD:
            return Asking(Message("Which card is the joker?"))
        return Asking(Message("Where does {card:the} go?", card=move.cards[0]))

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        if move.verb == Verb.TAKE:
            card = known.pile(DISCARDS)[-move.argument]
            if move.argument > 1:
                return Message("take the discards down to {card:the}", card=card)
            return Message("take {card:the}", card=card)
        if move.verb == Verb.MELD:
            return Message("lay {meld}", meld=_in_full(move.argument.meld))
        if move.verb == Verb.ADD:
            card, meld = move.cards[0], tuple(known.piles[MELDS][move.argument.place])
            if card in JOKERS and (run := kit.as_run(move.argument.meld)):
                meant = run.cards[0 if move.argument.meld[1:] == meld else -1]
                return Message("lay off {card:the} as {meant:the}", card=card, meant=meant)
            return Message("lay off {card:the} on {meld}", card=card, meld=named(meld))
        if move.verb == Verb.DISCARD:
            return Message("discard {card:the}", card=move.cards[0])
        return Message("end the round") if move.verb == Verb.PASS else Message("draw from the deck")

    def marked(self, known: Round, seat: int) -> Sequence[Card]:
        """The cards in melds, and those that can be laid off. One that must be laid is alone."""
        if known.notes.owed and seat == known.notes.turn:
            return [known.notes.owed]
        holding = self.rules.holding(known, seat)
        melded = chain(*kit.best_melds(holding.hand, holding.ace_high))
        return [
            *melded,
            *(card for card in holding.hand if holding.may_lay_off and holding.fits(card)),
        ]

    def own_figure(self, known: Round, seat: int) -> Figure:
        points = self.rules.options.points(known.hands[seat])
        return Figure(numeral(points), Message("point held", "points held", count=points))

    # Said to the room

    def status(self, known: Round, names: Names) -> Status:
        notes, rules, stage = known.notes, self.rules, None
        if rules.refills_left(known) <= 0 and len(known.deck) <= _FEW_DRAWS:
            stage = Message("{count} draw left", "{count} draws left", count=len(known.deck))
        figures = {
            seat: (Figure.of(len(hand), Unit.CARD), Figure(numeral(laid), Message("laid")))
            for seat, (hand, laid) in enumerate(zip(known.hands, notes.laid, strict=True))
            if rules.options.scoring is Scoring.MELDS
        }
        return Status(
            Message("The discards become the deck.") if rules.automatic(known) else "",
            stage or "",
            story=_story(notes.history, names) if notes.stage is Phase.PICK_UP else "",
            dealer=True,
            figures=figures,
        )

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        event = after.notes.history[-1]
        who, cards = names[event.seat], event.cards
        match event.verb:
            case Verb.DRAW:
                words = Message("{Who} drew from the deck.", who=who)
            case Verb.TAKE:
                words = Message("{Who} took {cards:the}.", who=who, cards=cards)
            case Verb.MELD:
                words = Message("{Who} laid {meld}.", who=who, meld=_in_full(cards))
                return Narration(words, effects=gain(event.seat))
            case Verb.ADD:
                meld = named(tuple(before.piles[MELDS][move.argument.place]))
                words = Message(
                    "{Who} laid off {card:the} on {meld}.", who=who, card=cards[0], meld=meld
                )
            case Verb.DISCARD:
                words = Message("{Who} discarded {card:the}.", who=who, card=cards[0])
            case Verb.PASS:
                words = Message("The deck had run out, and {who} ended the round.", who=who)
            case Verb.REFILL:
                words = (
                    Message("The discards were turned over to make a new deck.")
                    if self.rules.options.empty_deck is EmptyDeck.TURN
                    else Message("The discards were shuffled into a new deck.")
                )
        return Narration(words)

    def outcome(self, state: Round, names: Names) -> Outcome:
        rules, options, rows = self.rules, self.rules.options, []
        for seat, hand in enumerate(state.hands):
            groups = kit.grouped(hand, options.ace_high)
            held = Message("{count} point held", "{count} points held", count=options.points(hand))
            held = held if hand else Message("went out")
            items, won = tuple(self._sum(state, seat, names)), seat in rules.winners(state)
            rows.append(
                Shown(seat, tuple(chain(*groups)), held, won, tuple(map(len, groups)), items)
            )
        if rules.blocked(state):
            lowest = Message("The lowest hand collects the difference from each of the others.")
            ending = lowest if options.scoring is Scoring.WINNER else ""
            return Outcome(tuple(rows), sentences(Message("Nobody went out."), ending))
        out = state.hands.index([])
        if rules.doubled(state, out):
            title = Message("Rummy! {Who} went out all at once.", who=names[out])
        elif rules.winners(state) == (out,):
            title = Message("{Who} went out!", who=names[out])
        else:
            return Outcome(tuple(rows), Message("{Who} went out.", who=names[out]))
        return Outcome(tuple(rows), title=title)

    def _sum(self, state: Round, seat: int, names: Names) -> Iterator[Scored]:
        """How a seat's points are made up."""
        rules, score = self.rules, self.rules.scores(state)[seat]
        held = list(map(rules.options.points, state.hands))
        if rules.options.scoring is Scoring.MELDS:
            yield Scored(Message("Laid"), state.notes.laid[seat])
            if held[seat]:
                yield Scored(Message("Left in hand"), -held[seat])
        elif score:
            yield Scored(Message("The other hands"), sum(held) - held[seat])
            if held[seat]:
                own = Message("Less {who:possessive} own, from each", who=names[seat])
                yield Scored(own, -held[seat] * (rules.players - 1))
        if rules.doubled(state, seat):
            yield Scored(Message("Doubled"), score // 2)

    def special(self, known: Round | None = None, seat: int = 0) -> Sequence[Special]:
        wild = Special(WILD, Message("A joker stands for any card."), JOKERS)
        return [wild] if self.rules.options.jokers else []

    def summary(self) -> Words:
        return sentences(*rules_page.in_brief(self.rules.options), super().summary())

    def rules_page(self) -> Sequence[Passage]:
        return rules_page.passages(self.rules)


def _in_full(meld: kit.Meld) -> Words:
    if card := stands_for(meld):
        return Message("{meld}, with a joker as {card:the}", meld=named(meld), card=card)
    if not kit.as_run(meld):
        rank, count = kit.naturals(meld)[0].rank, len(meld)
        return Message("a set of {n:words} {rank:plural}", n=count, rank=rank)
    return named(meld)


def _story(history: Sequence[Event], names: Names) -> Words:
    """The last turn, in one sentence."""
    events = [each for each in reversed(history) if each.verb is not Verb.REFILL]
    turn = list(takewhile(lambda each: each.seat == events[0].seat, events))
    if not (turn[1:] and turn[0].cards):
        return ""
    last, *lays, first = turn
    who, card = names[last.seat], last.cards[0]
    if laid := sum(len(each.cards) for each in lays):
        return Message(
            "{Who} laid {cards} and discarded {card:the}.",
            who=who,
            cards=count_cards(laid),
            card=card,
        )
    if first.cards:
        return Message(
            "{Who} took {taken:the} and discarded {card:the}.",
            who=who,
            taken=first.cards,
            card=card,
        )
    return Message("{Who} drew from the deck and discarded {card:the}.", who=who, card=card)
