"""Why to play a card to a trick that has been led. Each method yields its best reason first."""

from collections.abc import Iterator

from cardtable.cards import Card
from cardtable.engine.presentation import Names
from cardtable.games.tricks.advice.contract_reasons import stakes
from cardtable.games.tricks.advice.contracts.outlook import Outlook
from cardtable.games.tricks.advice.contracts.taking import Aim
from cardtable.text import Message, Words, sentences


class FollowReasons:
    def __init__(self, outlook: Outlook, names: Names) -> None:
        self.at, self.names = outlook, names
        self.winners = [card for card in outlook.legal if outlook.wins(card)]
        self.led = outlook.order.suit[outlook.trick[0]]

    def of(self, card: Card) -> Iterator[Words]:
        at = self.at
        yield from self._about_a_nil(card)
        if at.aim in stakes.TO_LOSE:
            for fact in self._to_lose(card):
                yield sentences(stakes.need(at), fact)
        if at.wins(card):
            yield from self._winning(card)
        else:
            yield from self._losing(card)

    def _about_a_nil(self, card: Card) -> Iterator[Message]:
        at = self.at
        if at.aim is Aim.COVER:
            if at.holder == at.mate:
                if at.wins(card):
                    yield Message("Your partner bid nil and is winning the trick, so take it over.")
            elif at.helped:
                if at.wins(card):
                    yield Message("Your partner bid nil, and this helps them to lose the trick.")
            elif not at.wins(card) and card == at.suit_of(card)[0]:
                yield Message(
                    "Your partner’s nil is safe for now. Keep your high cards to protect it."
                )
        elif at.aim is not Aim.NIL and not at.wins(card):
            if at.holder is not None and at.is_on_nil(at.holder):
                yield Message(
                    "{Who} bid nil and is winning the trick, so do not take it.",
                    who=self.names[at.holder],
                )
            for foe in filter(at.is_on_nil, at.foes):
                if self.winners and not at.lacks(foe, at.trick[0]):
                    yield Message(
                        "{Who} bid nil and is still to play, so keep the trick low.",
                        who=self.names[foe],
                    )

    def _to_lose(self, card: Card) -> Iterator[Message]:
        at = self.at
        if not at.wins(card):
            if not at.follows(card) and at.below(card) > at.above(card):
                yield Message(
                    "You have no {suit}, so throw away a card that might win later.", suit=self.led
                )
            if not at.follows(card) and len(at.suit_of(card)) == 1:
                yield Message(
                    "This cannot win, and with no {suit} left you cannot be made to win one.",
                    suit=at.order.suit[card],
                )
            losers = [each for each in at.suit_of(card) if not at.wins(each)]
            if at.follows(card) and losers[1:] and losers[-1] in at.equals(card):
                yield Message("Lose the trick with a high card, and keep your low ones for later.")
            yield Message("This card cannot take the trick.")
        elif self.winners == at.legal:
            if not at.is_last and at.above(card) and at.legal[0] in at.equals(card):
                yield Message(
                    "All your choices are winning so far, and this is the easiest to beat."
                )
            elif at.legal[-1] in at.equals(card):
                yield Message(
                    "All your choices beat the cards played so far, so use up your highest."
                )
        elif at.aim is not Aim.NIL and at.holder == at.mate and not at.foes:
            yield Message("The trick is your side’s anyway, so use up a high card.")

    def _winning(self, card: Card) -> Iterator[Words]:
        at = self.at
        if at.holder == at.mate and at.best:
            if self.winners == at.legal and at.legal[0] in at.equals(card):
                yield Message("You cannot help beating your partner, so do it cheaply.")
            if not at.foes or not (
                at.above(at.best) or any(at.may_trump(f, at.best) for f in at.foes)
            ):
                yield Message("Overtake your partner, so that you lead next.")
            yield Message("Your partner’s card could still be beaten, and this is harder to beat.")
        yield from stakes.settled_by(at, card, self.names)
        need = stakes.need(at) if at.aim not in stakes.TO_LOSE else ""
        for fact in self._taking(card):
            yield sentences(need, fact)

    def _taking(self, card: Card) -> Iterator[Message]:
        at, cheapest = self.at, self.winners[0] in self.at.equals(card)
        if at.is_last:
            if cheapest and self.winners[1:]:
                yield Message("You play last, and need nothing higher to take the trick.")
            if at.aim is Aim.EXACT and not cheapest:
                yield Message("Win with a high card now, so that it cannot win one too many later.")
            yield Message("You play last, and it takes the trick.")
        if not at.follows(card):
            if not cheapest and at.aim is Aim.EXACT:
                yield Message(
                    "Trump with a high card now, so that it cannot win one too many later."
                )
            if not cheapest and at.above(card) < at.above(self.winners[0]):
                yield Message(
                    "You have no {suit}. Trump high, in case another player trumps too.",
                    suit=self.led,
                )
            yield Message("You have no {suit}, so you can trump the trick.", suit=self.led)
        if at.is_certain(card):
            yield Message("No opponent can beat it.")
        if not at.above(card):
            yield Message("Nobody else has a higher {suit:singular}.", suit=self.led)
        if self.winners == at.legal and cheapest:
            if at.helped:
                yield Message(
                    "Your partner plays after you, so play low and keep your higher cards."
                )
            yield Message(
                "Even your lowest card beats those played so far, so save the higher ones."
            )
        if at.aim is not Aim.EXACT and at.legal[-1] in at.equals(card):
            yield Message("Play high, so that nobody after you can win cheaply.")
        yield Message("It beats the cards played so far.")

    def _losing(self, card: Card) -> Iterator[Words]:
        at, held = self.at, self.at.suit_of(card)
        lowest = held[0] in at.equals(card)
        if at.aim is Aim.EXACT:
            for fact in self._waiting(card, lowest):
                yield sentences(stakes.need(at), fact)
        if at.holder == at.mate and (lowest or self.winners):
            if at.follows(card) or not self.winners:
                yield Message("Your partner is winning the trick, so keep your better cards.")
            yield Message("Your partner is winning the trick, so save your trumps.")
        if self.winners:
            keep = self.winners[-1] if at.follows(card) else self.winners[0]
            if at.helped:
                yield Message(
                    "Your partner plays after you and may win this, so save {card:the}.", card=keep
                )
            if at.foes and at.above(keep) and at.follows(card):
                yield Message("{Card:the} could still be beaten, so save it for later.", card=keep)
            yield Message("Let this trick go, and save {card:the} for another.", card=keep)
        if at.follows(card):
            if lowest:
                yield Message("You cannot win this trick, so play low.")
        elif at.makes_a_void(card):
            yield Message(
                "You cannot win this trick. With no {suit} left, you can trump them later.",
                suit=at.order.suit[card],
            )
        elif lowest and at.above(card):
            yield Message("You cannot win this trick, so throw away a card that you can spare.")
        if at.options.bag_penalty and not lowest:
            yield Message("Be rid of a high card now, so that it does not win a bag later.")
        yield Message("You cannot win this trick, whatever you play.")

    def _waiting(self, card: Card, lowest: bool) -> Iterator[Message]:
        at = self.at
        if (
            at.holder is not None
            and self.winners
            and at.short(at.holder) == 0
            and at.holder != at.mate
        ):
            yield Message(
                "Leave this one to {who}, for whom it is one too many.", who=self.names[at.holder]
            )
        if not lowest or (not at.follows(card) and at.below(card) > at.above(card)):
            yield Message("Be rid of this card now, so that it cannot win one too many.")
        if self.winners:
            yield Message("There is time for that, and winning now risks taking too many.")
