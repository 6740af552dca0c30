"""Why to lead a card. Each method yields its best reason first."""

from collections.abc import Iterator

from cardtable.cards import Card
from cardtable.engine.presentation import Names
from cardtable.games.tricks.advice.contract_reasons import stakes
from cardtable.games.tricks.advice.contracts.outlook import Outlook
from cardtable.games.tricks.advice.contracts.taking import Aim
from cardtable.text import Message, Words, sentences


class LeadReasons:
    def __init__(self, outlook: Outlook, names: Names) -> None:
        self.at, self.names = outlook, names

    def of(self, card: Card) -> Iterator[Words]:
        at = self.at
        yield from self._about_a_nil(card)
        if at.aim in stakes.TO_LOSE:
            facts = self._to_lose(card)
        else:
            yield from stakes.settled_by(at, card, self.names)
            facts = self._exact(card) if at.aim is Aim.EXACT else self._to_win(card)
        for fact in facts:
            yield sentences(stakes.need(at), fact)

    def _about_a_nil(self, card: Card) -> Iterator[Message]:
        at, suit = self.at, self.at.order.suit[card]
        if at.aim is Aim.COVER:
            if at.lacks(at.mate, card):
                yield Message(
                    "Your partner bid nil and has no {suit}, so can throw away a dangerous card.",
                    suit=suit,
                )
            if at.suit_of(card)[-1] in at.equals(card) and at.below(card) >= at.above(card):
                yield Message("Your partner bid nil, and a high lead helps them to lose the trick.")
        elif at.aim is not Aim.NIL and at.above(card) > at.below(card):
            for foe in filter(at.is_on_nil, at.foes):
                if not at.lacks(foe, card):
                    yield Message(
                        "{Who} bid nil, and a low lead may force them to win the trick.",
                        who=self.names[foe],
                    )

    def _to_lose(self, card: Card) -> Iterator[Message]:
        at, suit = self.at, self.at.order.suit[card]
        if at.above(card):
            if not at.below(card):
                yield Message("Anybody who follows suit must beat this.")
            if at.is_trump(card):
                yield Message("Lead a trump while a higher one may still beat it.")
            if at.above(card) >= at.below(card):
                yield Message("Most of the {suit} that you have not seen are higher.", suit=suit)
            yield Message("Lead it while a higher {suit:singular} may still beat it.", suit=suit)
        elif not at.is_trump(card) and at.out & at.order.trumps:
            yield Message("Somebody with no {suit} may trump it and take the trick.", suit=suit)
        else:
            yield Message("This card would win whenever you led it.")

    def _exact(self, card: Card) -> Iterator[Message]:
        at, suit = self.at, self.at.order.suit[card]
        if not at.above(card):
            yield from self._to_win(card)
        if at.makes_a_void(card):
            yield Message("With no {suit} left, you can choose when to trump them.", suit=suit)
        if at.below(card) > at.above(card):
            yield Message("This may or may not win, so find out while you can still adjust.")
        kept = [each for each in at.hand if each != card and at.above(each) < at.above(card)]
        if kept:
            best = min(kept, key=lambda each: (not at.is_trump(each), at.above(each), each))
            yield Message("Lead low for now, and keep {card:the} to win with later.", card=best)
        yield from self._to_win(card)

    def _to_win(self, card: Card) -> Iterator[Message]:
        at, suit = self.at, self.at.order.suit[card]
        if at.is_trump(card):
            yield from self._trump(card)
            return
        trumpers = [foe for foe in at.foes if at.may_trump(foe, card)]
        if at.is_certain(card):
            yield Message("Nobody can beat it.")
        if not at.above(card) and not trumpers:
            yield Message(
                "Nobody else has a higher {suit:singular}, so only a trump can beat it.", suit=suit
            )
        if at.may_trump(at.mate, card) and at.out & at.lane(card) and at.aim is not Aim.COVER:
            yield Message("Your partner has no {suit}, and may be able to trump it.", suit=suit)
        if trumpers:
            yield Message(
                "{Who:has} no {suit}, and must spend a trump to win this.",
                who=self.names[trumpers[0]],
                suit=suit,
            )
        if at.makes_a_void(card):
            yield Message("It is your last {suit:singular}, so you can trump the next.", suit=suit)
        held, equals = at.suit_of(card), at.equals(card)
        if at.above(card) == 1 and equals[1:]:
            other = equals[-2] if card == equals[-1] else equals[-1]
            yield Message(
                "Only one card in its suit beats it. Once that is gone, {card:the} is highest.",
                card=other,
            )
        if at.mate >= 0 and at.bits.opened[at.mate] == at.lane(card):
            yield Message("Your partner led {suit} first, and may have more high ones.", suit=suit)
        if at.above(card) == 1:
            yield Message("Only one {suit:singular} that you have not seen is higher.", suit=suit)
        if len(held) > 3 and all(len(at.suit_of(each)) <= len(held) for each in at.hand):
            yield Message(
                "You have many {suit}, and your low ones may win once the others run out.",
                suit=suit,
            )
        if at.above(held[-1]) < min(3, at.above(card)):
            yield Message(
                "A low lead may draw out the higher {suit}, while you keep {card:the}.",
                suit=suit,
                card=held[-1],
            )
        if any(at.is_trump(each) for each in at.hand) and len(held) == 2:
            yield Message(
                "You have only two {suit}, so you may soon be able to trump them.", suit=suit
            )
        if held[1:] and card == held[0] and at.above(held[-1]) < at.above(card):
            yield Message("A low lead gives little away, and keeps your better {suit}.", suit=suit)
        if at.above(card) > at.below(card):
            yield Message("It is unlikely ever to win, so leading it costs little.")
        if any(at.is_trump(each) for each in at.legal):
            yield Message("It may win, and it keeps your trumps for later.")
        yield Message("It beats at least half of the {suit} that you have not seen.", suit=suit)

    def _trump(self, card: Card) -> Iterator[Message]:
        at = self.at
        if all(at.lacks(foe, card) for foe in at.foes):
            yield Message("No opponent has a trump left, so the trick is yours.")
        if at.mate == at.contract.maker:
            yield Message("Your partner chose trumps, so help to draw out the other side’s.")
        if not at.above(card):
            yield Message("Nobody can beat it, and it draws out the others’ trumps.")
        if all(map(at.is_trump, at.hand)):
            if at.suit_of(card)[-1] in at.equals(card):
                yield Message("You have only trumps, and none has a better chance.")
            yield Message("You have only trumps. A low one may draw out those that beat your best.")
        if any(not at.is_trump(each) and not at.above(each) for each in at.hand):
            yield Message("Draw out the others’ trumps, so that they cannot trump your high cards.")
        yield Message("It makes everybody who has a trump give one up.")
