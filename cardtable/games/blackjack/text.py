"""What Blackjack says. Until the hole card is turned, it speaks only of the dealer's other card."""

from collections.abc import Mapping, Sequence

from cardtable.cards import Card
from cardtable.engine.presentation import (
    Effect,
    Figure,
    Names,
    Narration,
    Outcome,
    Passage,
    Scored,
    Shown,
    Status,
    Tone,
    gain,
    setback,
)
from cardtable.engine.rules import Move
from cardtable.engine.rules.zones import At
from cardtable.engine.text import Text
from cardtable.games.blackjack import rules_page
from cardtable.games.blackjack.hands import Ending, count, is_21_in_two, is_pair
from cardtable.games.blackjack.notes import (
    BET,
    DEAL,
    DOUBLE,
    DRAW,
    HIT,
    HOUSE,
    PEEK,
    SECOND_CARD,
    SETTLE,
    SPLIT,
    SPOTS,
    STAND,
    SURRENDER,
    TURN_UP,
    Round,
    every_hand,
    face_up,
    hands_of,
    was_split,
)
from cardtable.games.blackjack.rules import BlackjackRules
from cardtable.refusal import Refusal
from cardtable.text import Message, Unit, Words, joined, numeral, sentences

_BLACKJACK, _BUST = Message("Blackjack"), Message("Bust")
_ENDINGS = {
    Ending.BLACKJACK: _BLACKJACK,
    Ending.WON: Message("Won"),
    Ending.PUSH: Message("Tie"),
    Ending.LOST: Message("Lost"),
    Ending.BUST: _BUST,
    Ending.SURRENDERED: Message("Gave up"),
}
_PHRASES: dict[str, Message] = {
    HIT: Message("hit"),
    STAND: Message("stand", context="take no more cards"),
    DOUBLE: Message("double"),
    SPLIT: Message("split"),
    SURRENDER: Message("surrender"),
}
_DEALING, _DEALERS_TURN = Message("Dealing."), Message("The dealer’s turn.")
_HEADLINES = {
    DEAL: _DEALING,
    SECOND_CARD: _DEALING,
    PEEK: Message("The dealer checks for a blackjack."),
    TURN_UP: _DEALERS_TURN,
    DRAW: _DEALERS_TURN,
}


def total_of(cards: Sequence[Card]) -> Words:
    total, soft = count(cards)
    return Message("soft {total}", total=total) if soft and total < 21 else str(total)


class BlackjackText(Text[BlackjackRules]):
    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        if (hand := self.rules.in_play(known)) is None:
            return Message("Place your bet.")
        return Message(
            "You have {total} against {rank:a}.",
            total=total_of(known.pile(hand)),
            rank=face_up(known)[0].rank,
        )

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        options, hand = self.rules.options, self.rules.in_play(known)
        if hand is None:
            if move.verb == BET:
                return super().why_not(known, seat, move)
            return Refusal("Cards are dealt once everybody has bet", "place your bet")
        cards, instead = known.pile(hand), Message("hit or stand")
        if move.verb == BET:
            return Refusal("Bets are made before the deal", instead)
        if move == SURRENDER and not options.surrender:
            return Refusal("The house rules have no surrender", instead)
        if len(cards) > 2:
            return Refusal("That is allowed only with your first two cards", instead)
        if move == SPLIT and not is_pair(cards):
            return Refusal("Only two cards of one value can be split", instead)
        if move == SPLIT and len(hands_of(known, seat)) == SPOTS.places:
            return Refusal("You may split to four hands at most", instead)
        if move == DOUBLE and not options.doubles(count(cards)):
            return Refusal("You may double only on 9, 10 or 11", instead)
        after_split = move == DOUBLE and was_split(known, hand) and not options.double_after_split
        if move == SURRENDER or after_split:
            return Refusal("That is not allowed after a split", instead)
        return Refusal("You have too few chips to bet as much again", instead)

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        return _PHRASES.get(move) or Message("bet {amount:,}", amount=move.argument)

    def status(self, known: Round, names: Names) -> Status:
        headline: Words = ""
        if (due := self.rules.automatic(known)) == SETTLE:
            headline = _dealer_has(known)
        elif due:
            headline = _HEADLINES[due]
        return Status(headline, draws=False)

    def captions(self, known: Round) -> Mapping[At, Figure]:
        said = {hand: self._caption(known, hand) for hand in every_hand(known)}
        if house := face_up(known):
            said[HOUSE] = _counted(house, is_21_in_two(house), Tone.PLAIN)
        return said

    def _caption(self, known: Round, hand: At) -> Figure:
        cards, notes = known.pile(hand), known.notes
        if notes.gains or hand.number in notes.surrendered:
            won, label = self.rules.gain(known, hand), _ENDINGS[self.rules.ending(known, hand)]
            tone = Tone.GOOD if won > 0 else Tone.BAD if won else Tone.PLAIN
            return Figure(numeral(count(cards).total), label, tone)
        if hand.number in notes.doubled and not count(cards).bust:
            return Figure(numeral(count(cards).total), Message("doubled"))
        return _counted(cards, is_21_in_two(cards) and not was_split(known, hand), Tone.BAD)

    def in_play(self, known: Round) -> At | None:
        return self.rules.in_play(known)

    def opening(self, known: Round, names: Names) -> Words:
        return Message("Shuffled for round {number}.", number=known.number + 1)

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        if seat is None:
            return self._for_the_house(before, move, after, names)
        who, hand = names[seat], self.rules.in_play(before)
        if hand is None:
            return Narration(Message("{Who} bet {amount:,}.", who=who, amount=move.argument))
        cards = after.pile(hand)
        if move == STAND:
            return Narration(Message("{Who} stood on {total}.", who=who, total=total_of(cards)))
        if move == SURRENDER:
            return Narration(Message("{Who} surrendered half of the bet.", who=who))
        if move == SPLIT:
            return Narration(
                Message("{Who} split {cards:the}.", who=who, cards=tuple(before.pile(hand)))
            )
        got = dict(who=who, card=cards[-1], total=total_of(cards))
        if move == DOUBLE:
            words = Message("{Who} doubled and got {card:the}, making {total}.", **got)
        else:
            words = Message("{Who} hit and got {card:the}, making {total}.", **got)
        if count(cards).bust:
            return Narration(sentences(words, Message("Bust!")), effects=setback(seat))
        return Narration(words)

    def _for_the_house(self, before: Round, move: Move, after: Round, names: Names) -> Narration:
        house = face_up(after)
        if move == DEAL:
            words: Words = Message("The dealer dealt, and showed {card:the}.", card=house[0])
            lucky = [
                SPOTS.seat_of(h.number) for h in every_hand(after) if is_21_in_two(after.pile(h))
            ]
            if lucky:
                words = sentences(words, Message("Blackjack for {who}!", who=names.of(lucky)))
            return Narration(words, effects=tuple(each for s in lucky for each in gain(s)))
        if move == SETTLE:
            return self._settled(after, names)
        if move == PEEK and not house[1:]:
            return Narration(Message("The dealer had no blackjack."))
        if hand := move == SECOND_CARD and self.rules.in_play(before):
            who, cards = names[SPOTS.seat_of(hand.number)], after.pile(hand)
            got = dict(who=who, card=cards[-1], total=total_of(cards))
            return Narration(Message("{Who} got {card:the}, making {total}.", **got))
        if move == DRAW:
            words = Message(
                "The dealer drew {card:the}, making {total}.", card=house[-1], total=total_of(house)
            )
        else:
            words = Message(
                "The dealer turned up {card:the}, making {total}.",
                card=house[0],
                total=total_of(house),
            )
        return Narration(words)

    def _settled(self, after: Round, names: Names) -> Narration:
        said = []
        effects: list[Effect] = []
        for seat, won in enumerate(after.notes.gains):
            if hands_of(after, seat):
                said.append(_result_for(names[seat], won))
                effects += gain(seat) if won > 0 else setback(seat) if won else ()
        return Narration(sentences(*said), effects=tuple(effects))

    def outcome(self, state: Round, names: Names) -> Outcome:
        if not state.notes.gains:
            return Outcome(title=Message("Nobody has any chips left."))
        playing = [seat for seat in range(self.rules.players) if hands_of(state, seat)]
        rows = tuple(self._row(state, seat) for seat in playing)
        gains = state.notes.gains
        if len(playing) == 1:
            title = _result_for(names[playing[0]], gains[playing[0]])
        elif len(self.rules.winners(state)) == len(playing):
            title = Message("Everybody beat the dealer!")
        elif winners := self.rules.winners(state):
            title = Message("{Who} beat the dealer!", who=names.of(winners))
        else:
            title = Message("Nobody beat the dealer.")
        return Outcome(rows, _dealer_has(state), title)

    def _row(self, state: Round, seat: int) -> Shown:
        hands, won = hands_of(state, seat), state.notes.gains[seat]
        piles = [state.pile(hand) for hand in hands]
        if len(hands) == 1:
            return Shown(seat, tuple(piles[0]), self._why(state, hands[0]), won > 0)
        scored = tuple(Scored(self._why(state, h), self.rules.gain(state, h)) for h in hands)
        cards = tuple(card for pile in piles for card in pile)
        return Shown(seat, cards, Unit.CHIP.counted(won), won > 0, tuple(map(len, piles)), scored)

    def _why(self, state: Round, hand: At) -> Words:
        ours, house = count(state.pile(hand)).total, state.pile(HOUSE)
        match ending := self.rules.ending(state, hand):
            case Ending.BLACKJACK:
                won, staked = self.rules.options.odds
                return Message("Blackjack pays {won} to {staked}", won=won, staked=staked)
            case Ending.SURRENDERED:
                return _ENDINGS[ending]
            case Ending.BUST:
                why = Message("Bust with {total}", total=ours)
            case _ if is_21_in_two(house):
                why = Message("{total} against a blackjack", total=ours)
            case _ if count(house).bust:
                why = Message("{total} against a bust", total=ours)
            case _:
                why = Message("{total} against {dealer}", total=ours, dealer=count(house).total)
        return joined([why, Message("doubled") if hand.number in state.notes.doubled else ""])

    def summary(self) -> Words:
        return rules_page.summary(self.rules.options, self.rules.goal)

    def rules_page(self) -> Sequence[Passage]:
        return rules_page.passages(self.rules.options, self.rules.goal)


def _counted(cards: Sequence[Card], blackjack: bool, if_bust: Tone) -> Figure:
    held = count(cards)
    if blackjack:
        return Figure("", _BLACKJACK, Tone.GOOD if if_bust is Tone.BAD else Tone.PLAIN)
    if held.bust:
        return Figure(numeral(held.total), _BUST, if_bust)
    soft = held.soft and len(cards) > 1 and held.total < 21
    return Figure(numeral(held.total), Message("soft") if soft else "")


def _dealer_has(known: Round) -> Message:
    house = face_up(known)
    if is_21_in_two(house):
        return Message("The dealer has a blackjack.")
    if count(house).bust:
        return Message("The dealer is bust with {total}.", total=count(house).total)
    return Message("The dealer has {total}.", total=count(house).total)


def _result_for(who: str, won: int) -> Message:
    if won > 0:
        return Message("{Who} won {chips}.", who=who, chips=Unit.CHIP.counted(won))
    if won < 0:
        return Message("{Who} lost {chips}.", who=who, chips=Unit.CHIP.counted(-won))
    return Message("{Who} broke even.", who=who)
