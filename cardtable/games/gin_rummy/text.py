"""What Gin Rummy says: prompts, refusals, the banner, the log and the result."""

from collections.abc import Iterator, Sequence
from itertools import chain

from cardtable.cards import Card
from cardtable.engine.kit.melds import CARD, cards_of, deadwood, grouped, mask_of, unmelded
from cardtable.engine.presentation import (
    Asking,
    Figure,
    Names,
    Narration,
    Outcome,
    Passage,
    Scored,
    Shown,
    Status,
    Tone,
)
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.engine.text import Text
from cardtable.games.gin_rummy.notes import (
    LAST_CARDS,
    Event,
    Phase,
    Round,
    Verb,
    left_without,
    upcard,
)
from cardtable.games.gin_rummy.options import GinRummyOptions
from cardtable.games.gin_rummy.rules import PASS, GinRummyRules
from cardtable.games.gin_rummy.rules_page import passages
from cardtable.games.gin_rummy.showdown import Showdown, showdown
from cardtable.games.gin_rummy.tactics import Sight, lightest
from cardtable.refusal import Refusal
from cardtable.text import Message, Words, joined, numeral, sentences

# The title bar counts down so many draws to the end of the deck.
_FEW_DRAWS = 4


class GinRummyText(Text[GinRummyRules]):
    # Said to one seat

    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        notes, top, sight = known.notes, upcard(known), Sight.of(known, seat, self.rules.options)
        if notes.stage is not Phase.DISCARD:
            if not top or notes.stage is Phase.DECK_ONLY:
                return Message("Draw from the deck.")
            if notes.stage is Phase.OFFER:
                return Message("Take {card:the}, or pass.", card=top)
            return Message("Draw, or take {card:the}.", card=top)
        left, bit = lightest(sight.hand, sight.barred)
        card, limit = CARD[bit], sight.limit
        if not left:
            choice = Message("You can go gin: discard {card:the}.", card=card)
        elif left <= limit:
            choice = Message("You can knock: discard {card:the}.", card=card)
        elif self.rules.options.oklahoma:
            choice = Message("Discard a card. A knock needs {limit}.", limit=limit)
        else:
            choice = Message("Discard a card.")
        drew = Message("You drew {card:the}.", card=notes.drawn) if notes.drawn else ""
        return sentences(drew, choice)

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        phase, top = known.notes.stage, upcard(known)
        if phase is Phase.DISCARD:
            return self._why_not_discard(known, seat, move)
        if phase is Phase.OFFER:
            rule = (
                Message("The first upcard is offered to each player before anyone draws")
                if move.verb == Verb.DRAW
                else Message("The first upcard is offered to each player before anyone discards")
            )
            return Refusal(rule, "take it, or pass")
        remedy = Message("draw from the deck")
        if phase is Phase.PICK_UP and top:
            remedy = Message("draw from the deck, or take the top discard")
        if move.verb == Verb.TAKE and top:
            return Refusal("You have both passed that card", remedy)
        if move.verb == Verb.TAKE:
            return Refusal("There is no discard to take", remedy)
        if move == PASS:
            return Refusal("Only the first upcard may be passed", remedy)
        return Refusal("You must pick up first", remedy)

    def _why_not_discard(self, known: Round, seat: int, move: Move) -> Refusal:
        if not move.cards:
            return Refusal("You have already picked up a card", "discard one to end your turn")
        card = move.cards[0]
        if card not in known.hands[seat]:
            return Refusal("That is not your card", "discard one from your own hand")
        if card == known.notes.taken:
            return Refusal(
                "You may not discard the card that you have just taken", "choose another"
            )
        limit, left = self.rules.options.limit(known.notes.first), left_without(known, seat, card)
        rule = (
            Message(
                "That leaves {n} deadwood, and a knock needs {limit} or less", n=left, limit=limit
            )
            if limit
            else Message("That leaves {n} deadwood, and only gin ends this round", n=left)
        )
        return Refusal(rule, "discard and play on")

    def question(self, known: Round, seat: int, move: Move) -> Asking:
        if left := left_without(known, seat, move.cards[0]):
            return Asking(Message("Knock with deadwood {n}?", n=left))
        return Asking(Message("No deadwood! Go gin?"))

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        if move.verb == Verb.TAKE:
            return Message("take {card:the}", card=upcard(known))
        if not move.cards:
            return Message("pass") if move == PASS else Message("draw from the deck")
        card = move.cards[0]
        if move.verb == Verb.DISCARD:
            return Message("discard {card:the}", card=card)
        if left_without(known, seat, card):
            return Message("discard {card:the} and knock", card=card)
        return Message("discard {card:the} and go gin", card=card)

    def marked(self, known: Round, seat: int) -> Sequence[Card]:
        """The cards that are in melds."""
        hand = mask_of(known.hands[seat])
        return cards_of(hand ^ unmelded(hand))

    def own_figure(self, known: Round, seat: int) -> Figure:
        """With a card to discard, it is the least that the discard can leave."""
        sight = Sight.of(known, seat, self.rules.options)
        discarding = known.notes.stage is Phase.DISCARD and seat == known.notes.turn
        left = lightest(sight.hand, sight.barred)[0] if discarding else deadwood(sight.hand)
        tone = Tone.GOOD if left <= sight.limit else Tone.PLAIN
        return Figure(numeral(left), Message("deadwood"), tone)

    # Said to the room

    def status(self, known: Round, names: Names) -> Status:
        notes, options, draws = known.notes, self.rules.options, len(known.deck) - LAST_CARDS
        limit, stage = options.limit(notes.first), []
        if draws <= 0:
            stage.append(Message("last turn"))
        elif draws <= _FEW_DRAWS:
            stage.append(Message("{count} draw left", "{count} draws left", count=draws))
        if options.oklahoma or limit != GinRummyOptions.knock_limit:
            stage.append(Message("knock at {limit}", limit=limit) if limit else Message("gin only"))
        if options.stake(notes.first) > 1:
            stage.append(Message("double"))
        missed = [event for event in notes.history[-2:] if event.seat != notes.turn]
        story = _story(missed, names) if missed and notes.stage is not Phase.DISCARD else ""
        return Status(stage=joined(stage[:2]), story=story, dealer=True)

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        event = after.notes.history[-1]
        ending = Message("The deck has run down.") if self.rules.blocked(after) else ""
        said = ((At(HANDS, event.seat), PASS.label),) if move == PASS else ()
        return Narration(sentences(_told(event, names), ending), said)

    def outcome(self, state: Round, names: Names) -> Outcome:
        if self.rules.blocked(state):
            hands = enumerate(state.hands)
            return Outcome(
                tuple(_row(seat, grouped(h), deadwood(mask_of(h)), False) for seat, h in hands),
                Message("The deck ran down before anyone knocked, so nobody scores."),
                Message("The round is a draw."),
            )
        shown, rows = showdown(state, self.rules.options), []
        for seat in shown.knocker, 1 - shown.knocker:
            laid = shown.hands[seat]
            groups = [cards_of(group) for group in (*laid.melds, laid.laid_off, laid.left) if group]
            items = list(_sum(shown, names)) if seat == shown.winner else []
            if off := cards_of(laid.laid_off):
                items.insert(0, Scored(Message("Laid off {cards:the}", cards=off)))
            rows.append(_row(seat, groups, laid.deadwood, seat == shown.winner, items))
        return Outcome(tuple(rows), title=_title(shown, names))

    def rules_page(self) -> Sequence[Passage]:
        return passages(self.rules)


def _told(event: Event, names: Names) -> Message:
    who, card = names[event.seat], event.card
    match event.verb:
        case Verb.PASS:
            return Message("{Who} passed {card:the}.", who=who, card=card)
        case Verb.DRAW:
            return Message("{Who} drew from the deck.", who=who)
        case Verb.TAKE:
            return Message("{Who} took {card:the}.", who=who, card=card)
        case Verb.DISCARD:
            return Message("{Who} discarded {card:the}.", who=who, card=card)
        case Verb.KNOCK:
            return Message("{Who} discarded {card:the} and knocked.", who=who, card=card)


def _story(turn: Sequence[Event], names: Names) -> Message:
    """The other player's last turn, in one sentence."""
    if len(turn) == 1:
        return _told(turn[0], names)
    who, taken, card = names[turn[0].seat], turn[0].card, turn[1].card
    if turn[0].verb is Verb.DRAW:
        return Message("{Who} drew from the deck and discarded {card:the}.", who=who, card=card)
    return Message(
        "{Who} took {taken:the} and discarded {card:the}.", who=who, taken=taken, card=card
    )


def _title(shown: Showdown, names: Names) -> Message:
    who, other = names[shown.knocker], names[1 - shown.knocker]
    if shown.big_gin:
        return Message("{Who} went big gin!", who=who)
    if shown.gin:
        return Message("{Who} went gin!", who=who)
    if shown.winner == shown.knocker:
        return Message("{Who} knocked and won!", who=who)
    return Message("{Who} undercut {whom}!", who=other, whom=who)


def _sum(shown: Showdown, names: Names) -> Iterator[Scored]:
    """How the winner's points are made up."""
    winner, loser = shown.winner, 1 - shown.winner
    theirs = Message("{Who:possessive} deadwood", who=names[loser])
    yield Scored(theirs, shown.hands[loser].deadwood)
    if own := shown.hands[winner].deadwood:
        yield Scored(Message("Less {who:possessive} deadwood", who=names[winner]), -own)
    if shown.gin:
        yield Scored(Message("Big gin") if shown.big_gin else Message("Gin"), shown.bonus)
    elif winner != shown.knocker:
        yield Scored(Message("Undercut"), shown.bonus)
    if shown.stake > 1:
        yield Scored(Message("Doubled for the spade"), shown.score - shown.difference - shown.bonus)


def _row(
    seat: int, groups: Sequence[Sequence[Card]], left: int, won: bool, items: Sequence[Scored] = ()
) -> Shown:
    cards, sizes = tuple(chain(*groups)), tuple(map(len, groups))
    return Shown(seat, cards, Message("deadwood {n}", n=left), won, sizes, tuple(items))
