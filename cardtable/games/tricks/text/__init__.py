"""What is said and shown during a round of a trick game, and at its end."""

from collections.abc import Sequence

from cardtable.cards import Card, by_suit
from cardtable.engine.presentation import (
    Asking,
    Names,
    Narration,
    Outcome,
    Passage,
    Recap,
    Shown,
    Special,
    Status,
    gain,
    setback,
)
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.engine.text import Text
from cardtable.games.tricks.notes import CONTRACT_PHASES, TRICK, WON, Phase, Round
from cardtable.games.tricks.options import HEARTS, JACK, QUEEN
from cardtable.games.tricks.options.choices import Bidding, Moon
from cardtable.games.tricks.rules import (
    TricksRules,
    bid_phase,
    blind_phase,
    nil_swap,
    pass_phase,
    play,
)
from cardtable.games.tricks.rules.contract import nil_stake
from cardtable.games.tricks.rules.pass_phase import EXCHANGE, PASS, Direction
from cardtable.games.tricks.rules.play import PLAY, SWEEP
from cardtable.games.tricks.text import contract_text, figures, refusals, rules_page
from cardtable.refusal import Refusal
from cardtable.text import Message, Unit, Words, count_cards, sentences

_PASS_TITLES = {
    Direction.LEFT: Message("pass left"),
    Direction.RIGHT: Message("pass right"),
    Direction.ACROSS: Message("pass across"),
}
# What a seat did in the last trick, by whether it led and whether it won.
_DEEDS = {
    (True, True): Message("led and took it"),
    (True, False): Message("led"),
    (False, True): Message("took it"),
}


class TricksText(Text[TricksRules]):
    def __init__(self, rules: TricksRules) -> None:
        super().__init__(rules)
        self.options = rules.options

    # Said to one seat

    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        options = self.options
        if known.notes.stage is Phase.PASSING:
            receiver = names[pass_phase.receiver(options, known, seat)]
            return Message("Choose three for {who}, and press Pass.", who=receiver)
        if known.notes.stage is Phase.SWAPPING:
            return self._swap_prompt(known, seat, names)
        if known.notes.stage is not Phase.PLAYING:
            return Message("{Moves}.", moves=refusals.legal_calls(options, known, seat))
        hand, trick = known.hands[seat], known.piles[TRICK][0]
        moves, order = refusals.legal_plays(options, known, seat), play.order(options, known)
        if trick and order.cards[led := order.suit[trick[0]]].isdisjoint(hand):
            return Message("You have no {suit}: {moves}.", suit=led, moves=moves)
        suit = play.unbroken(options, known)
        if not trick and suit and order.cards[suit].issuperset(hand):
            return Message("You have only {suit}: {moves}.", suit=suit, moves=moves)
        if new := self._received(known, seat):
            return Message(
                "{Moves}. The blue card is new.",
                "{Moves}. The blue cards are new.",
                moves=moves,
                count=len(new),
            )
        if (blue := self.marked(known, seat)) == (order.left_bower,):
            return Message("{Moves}. The blue jack is a trump.", moves=moves)
        if blue:
            return Message(
                "{Moves}. The blue card is a high trump.",
                "{Moves}. The blue cards are high trumps.",
                moves=moves,
                count=len(blue),
            )
        return Message("{Moves}.", moves=moves)

    def _swap_prompt(self, known: Round, seat: int, names: Names) -> Words:
        cards, who = count_cards(nil_swap.count(self.options, known, seat)), names[(seat + 2) % 4]
        if nil_swap.is_answering(known, seat):
            return Message(
                "Choose {cards} to give back to {who}, and press Pass.", cards=cards, who=who
            )
        return Message("Choose {cards} for {who}, and press Pass.", cards=cards, who=who)

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        if known.notes.stage is Phase.PASSING:
            return refusals.while_passing(move)
        if known.notes.stage is Phase.PLAYING:
            return refusals.in_play(self.options, known, seat, move)
        problem = refusals.broken_bidding_rule(self.options, known, seat, move)
        return Refusal(problem, refusals.legal_calls(self.options, known, seat))

    def question(self, known: Round, seat: int, move: Move) -> Asking:
        options, turned = self.options, known.notes.turned
        if known.notes.stage is Phase.BIDDING:
            if options.bidding is Bidding.AUCTION and options.partners:
                return Asking(Message("How many tricks will your side take?"))
            ask = Message("How many tricks will you take?")
            barred = bid_phase.barred_bid(options, known, seat)
            if barred is None or barred < 0:
                return Asking(ask)
            return Asking(ask, Message("You may not bid {bid}.", bid=barred))
        if known.notes.stage is Phase.BLIND:
            stake = Message("It wins or loses {points}.", points=nil_stake(options, True))
            return Asking(Message("Bid blind nil?"), stake)
        if known.notes.stage is Phase.DEFENDING:
            points = options.defender_points + options.alone_bonus
            stake = Message("Winning alone scores {points}.", points=points)
            trumps = Message("{Suit} are trumps.", suit=known.notes.trump)
            return Asking(Message("Defend alone?"), sentences(trumps, stake))
        if not (turned and bid_phase.is_turned_up(known)):
            return Asking(Message("Which suit is to be trumps?"))
        offer = Message("{Suit} for trumps?", suit=turned.suit)
        if seat == known.dealer:
            return Asking(offer, Message("You would get {card:the}.", card=turned))
        return Asking(offer, Message("The dealer would get {card:the}.", card=turned))

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        if move.verb == PASS:
            return Message("pass {cards:the}", cards=move.cards)
        if known.notes.stage in CONTRACT_PHASES:
            return contract_text.describe(self.options, known, move)
        return super().describe(known, seat, move, names)

    def instruction(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        if move.verb == PLAY and not known.piles[TRICK][0]:
            return Message("Lead {card:the}", card=move.cards[0])
        return super().instruction(known, seat, move, names)

    def marked(self, known: Round, seat: int) -> Sequence[Card]:
        """The cards chosen to pass, those received, or else trumps that do not look their part."""
        if known.notes.stage is Phase.PASSING:
            return next((each.cards for each in known.notes.passes if each.seat == seat), ())
        if known.notes.stage is Phase.SWAPPING:
            return self._received(known, seat)
        order = play.order(self.options, known)
        odd = (order.left_bower, *order.top_trumps) if order.trump else ()
        return self._received(known, seat) or tuple(c for c in known.hands[seat] if c in odd)

    def _received(self, known: Round, seat: int) -> Sequence[Card]:
        """They are new until the seat plays."""
        if not play.is_first_trick(known) or seat in play.played_by(known):
            return ()
        return next((each.cards for each in known.notes.passes if each.receiver == seat), ())

    def held(self, known: Round, seat: int, move: Move) -> int | None:
        """The count includes the jack that would be the left bower."""
        if move.verb != bid_phase.TRUMP:
            return None
        suit = move.argument[0]
        trumps = play.order_with(self.options, suit).cards[suit]
        return len(trumps.intersection(known.hands[seat]))

    # Said to the room

    def status(self, known: Round, names: Names) -> Status:
        options = self.options
        if known.notes.stage is Phase.PASSING and (way := pass_phase.direction(options, known)):
            if pass_phase.choosing(known):
                doing = Message("Pass three cards {way}.", way=way.phrase)
            else:
                doing = Message("Passing {way}.", way=way.phrase)
            ready = {chosen.seat: Message("ready") for chosen in known.notes.passes}
            return Status(doing, _PASS_TITLES[way], ready, figures=figures.while_passing(known))
        headline: Words = ""
        if len(known.piles[TRICK][0]) == play.width(known):
            headline = Message("The trick goes to {who}.", who=names[play.winner(options, known)])
        elif known.notes.stage is Phase.BLIND and not blind_phase.waiting(options, known):
            headline = Message("Dealing.")
        broken = None if play.unbroken(options, known) else play.held_back(options, known)
        taken = enumerate(map(options.points_in, known.piles[WON])) if options.avoiding else ()
        status = Status(
            headline,
            Message("{suit} broken", suit=broken) if broken else "",
            {seat: Unit.POINT.counted(points) for seat, points in taken},
            played_by=play.played_by(known),
            winning=play.winner(options, known) if known.piles[TRICK][0] else None,
            draws=False,
            figures=figures.of_seats(options, known),
            sides=figures.of_sides(options, known),
        )
        return status if options.avoiding else contract_text.with_contract(options, known, status)

    def recap(self, known: Round) -> Recap | None:
        if not (trick := known.notes.last_trick):
            return None
        best = play.order(self.options, known).winning(trick)
        rows = (
            Shown(seat, (card,), _DEEDS.get((card == trick[0], card == best), ""), card == best)
            for seat, card in zip(play.turns(known, known.notes.last_leader), trick, strict=False)
        )
        return Recap(Message("Last trick"), tuple(rows))

    def opening(self, known: Round, names: Names) -> Words:
        dealt = super().opening(known, names)
        if not self.options.avoiding:
            return sentences(dealt, *contract_text.opening(self.options, known, names))
        if way := pass_phase.direction(self.options, known):
            return sentences(dealt, Message("Three cards go {way}.", way=way.phrase))
        return sentences(dealt, Message("Nobody passes."))

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        options = self.options
        if move == EXCHANGE and (way := pass_phase.direction(options, before)):
            return Narration(Message("Everyone passed three cards {way}.", way=way.phrase))
        if move == blind_phase.DEAL:
            return Narration(Message("Everyone picked up their cards."))
        if seat is None:
            return self._narrate_sweep(before, names)
        who = names[seat]
        if before.notes.stage is Phase.SWAPPING:
            cards, partner = count_cards(len(move.cards)), names[(seat + 2) % 4]
            return Narration(
                Message("{Who} passed {cards} to {whom}.", who=who, cards=cards, whom=partner)
            )
        if move.verb == PASS:
            return Narration(Message("{Who} chose three cards to pass.", who=who))
        if move.verb != PLAY:
            return contract_text.narrate(options, before, seat, move, after, names)
        card, follows = move.cards[0], before.piles[TRICK][0]
        if (suit := play.unbroken(options, before)) and not play.unbroken(options, after):
            if follows:
                words = Message(
                    "{Who} played {card:the}, which broke {suit}.", who=who, card=card, suit=suit
                )
            else:
                words = Message(
                    "{Who} led {card:the}, which broke {suit}.", who=who, card=card, suit=suit
                )
            return Narration(words, ((At(TRICK), Message("{Suit} broken", suit=suit)),))
        if follows:
            return Narration(Message("{Who} played {card:the}.", who=who, card=card))
        return Narration(Message("{Who} led {card:the}.", who=who, card=card))

    def _narrate_sweep(self, before: Round, names: Names) -> Narration:
        taker = play.winner(self.options, before)
        if not (points := self.options.points_in(before.piles[TRICK][0])):
            unwanted = self.options.nil_points and before.notes.bids[taker : taker + 1] == (0,)
            felt = () if self.options.avoiding else setback(taker) if unwanted else gain(taker)
            return Narration(Message("{Who} took the trick.", who=names[taker]), effects=felt)
        words = Message(
            "{Who} took the trick, for {points}.",
            who=names[taker],
            points=Unit.POINT.counted(points),
        )
        said = At(HANDS, taker), "+" * (points > 0) + _mark(points)
        return Narration(words, (said,), setback(taker) if points > 0 else gain(taker))

    def recount(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Words:
        trick, order = before.piles[TRICK][0], play.order(self.options, before)
        why: Words = ""
        if move == SWEEP:
            best = order.winning(trick)
            if order.suit[best] is order.trump:
                why = Message("{Card:the} was the highest trump.", card=best)
            else:
                why = Message("{Card:the} was the highest of the suit led.", card=best)
        elif seat is not None and trick and order.suit[move.cards[0]] is not order.suit[trick[0]]:
            why = Message("{Who} had no {suit}.", who=names[seat], suit=order.suit[trick[0]])
        return sentences(self.narrate(before, seat, move, after, names).words, why)

    def outcome(self, state: Round, names: Names) -> Outcome:
        options, winners = self.options, self.rules.winners(state)
        if not options.avoiding:
            return contract_text.outcome(options, state, winners, names)
        scores, rows = self.rules.scores(state), []
        for seat, won in enumerate(state.piles[WON]):
            cards = tuple(sorted((card for card in won if options.points[card]), key=by_suit))
            taken, total = options.points_in(cards), Unit.POINT.counted(scores[seat])
            if taken != scores[seat]:
                total = Message("{taken} taken, {points} with the moon", taken=taken, points=total)
            rows.append(Shown(seat, cards, total, seat in winners))
        if (shooter := self.rules.moon_shooter(state)) is None:
            return Outcome(tuple(rows))
        who, every = names[shooter], options.all_points
        if options.moon is Moon.ADD:
            detail = Message(
                "{Who} took all {points}, so everyone else scores {score}.",
                who=who,
                points=Unit.POINT.counted(every),
                score=every,
            )
        else:
            detail = Message(
                "{Who} took all {points}, so they come off {who:possessive} total.",
                who=who,
                points=Unit.POINT.counted(every),
            )
        return Outcome(tuple(rows), detail, Message("{Who} shot the moon!", who=who))

    def special(self, known: Round | None = None, seat: int = 0) -> Sequence[Special]:
        """Hearts are marked only when they are worth more than the usual point."""
        options, found = self.options, []
        singled = QUEEN, *[JACK] * options.jack_of_diamonds
        for card in (*singled, *sorted(options.dear - {QUEEN}, key=by_suit)):
            if points := options.points[card]:
                meaning = Message(
                    "{Card:the} scores {points}.", card=card, points=Unit.POINT.counted(points)
                )
                found.append(Special(_mark(points), meaning, (card,)))
        hearts = tuple(sorted(HEARTS & options.penalties - options.dear, key=by_suit))
        if hearts and (points := options.heart_points) > 1:
            meaning = Message("Each heart scores {points}.", points=Unit.POINT.counted(points))
            found.append(Special(_mark(points), meaning, hearts))
        return found

    def rules_page(self) -> Sequence[Passage]:
        return list(rules_page.passages(self.rules))


def _mark(points: int) -> str:
    return str(points).replace("-", "−")
