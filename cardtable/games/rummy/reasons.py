"""Why a move is good, in words that are true of the position."""

from cardtable.cards import JOKERS, Card
from cardtable.engine.kit import melds as kit
from cardtable.engine.rules.moves import Move
from cardtable.games.rummy.notes import DISCARDS, Round, Verb
from cardtable.games.rummy.outlook import Outlook
from cardtable.games.rummy.rules import RummyRules
from cardtable.games.rummy.tactics import digs, loose, loose_after, outs, plan
from cardtable.text import Message, Words, one_of

_LAYS = Verb.MELD, Verb.ADD
_GOES_OUT = Message("It lets you go out.")
# One discard is called safer than another if it is less likely to be used by this much.
_SAFER = 0.05


class Reasons:
    def __init__(self, rules: RummyRules, known: Round, seat: int) -> None:
        self.rules, self.known, self.options = rules, known, rules.options
        self.outlook = Outlook(rules, known, seat)
        self.holding, self.pile = self.outlook.holding, known.pile(DISCARDS)
        self.loose = loose(self.holding)

    def favouring(self, move: Move, usual: Move) -> Words:
        """The best that can be said for a move. `usual` is Normal's."""
        if move.verb in _LAYS:
            return self._laying(move)
        if move.verb == Verb.TAKE:
            return self._taking(move.argument)
        if move.verb != Verb.DISCARD:
            return self._leaving()
        if usual.verb in _LAYS and self.holding.hand[1:]:
            return self._holding_back(move.cards[0])
        alone = self._discarding(move.cards[0])
        return alone if move == usual else self.between(move, usual) or alone

    def between(self, better: Move, worse: Move) -> Words:
        if better.verb == worse.verb == Verb.DISCARD:
            return self._rather_discard(better.cards[0], worse.cards[0])
        if better.verb in _LAYS and worse.verb in _LAYS:
            ours, theirs = map(self._left_after, (better, worse))
            return Message("It lets you lay more of your cards.") if ours < theirs else ""
        return self.favouring(better, worse)

    # Picking up

    def _leaving(self) -> Words:
        usable = digs(self.rules, self.known, self.holding)
        if self.rules.going_round(self.known):
            return Message("The discards have only been going round.")
        if not usable and (self.options.spread or not self.pile):
            return Message("You could not use any discard at once.")
        if not usable:
            return Message("{Card:the} makes no meld with your cards.", card=self.pile[-1])
        added = min(len(self._left_taking(count)) for count in usable) - 1 - len(self.loose)
        if added < 0:
            return ""
        if not added:
            return Message("Taking a discard would leave you as many loose cards as before.")
        return Message(
            "Taking discards would leave you {count} more card to get rid of.",
            "Taking discards would leave you {count} more cards to get rid of.",
            count=added,
        )

    def _left_taking(self, count: int) -> tuple[Card, ...]:
        return loose_after(self.rules, self.holding, self.pile[-count:])

    def _taking(self, count: int) -> Words:
        card, holding = self.pile[-count], self.holding.taking(self.pile[-count:])
        if len(self._left_taking(count)) <= 1:
            return _GOES_OUT
        if not holding.can_use(card):
            return ""
        if count > 1:
            laid = sum(len(lay.cards) for lay in plan(holding, card))
            return Message(
                "You can then lay {count} card.", "You can then lay {count} cards.", count=laid
            )
        if any(holding.lay_offs(card)):
            return Message("You can lay it off.")
        return Message("It makes a meld with your cards.")

    def _live(self, card: Card) -> list[Card]:
        """The cards that would meld this one, and that may yet be had."""
        there = self.pile if self.options.spread else ()
        wanted = outs(card, self.loose, self.holding.ace_high)
        return [each for each in wanted if self.outlook.unseen[each] or each in there]

    # Laying

    def _left_after(self, move: Move) -> int:
        owed = self.known.notes.owed
        return len(loose(self.holding.after(move.argument), None if owed in move.cards else owed))

    def _laying(self, move: Move) -> Words:
        if self._left_after(move) <= 1:
            return _GOES_OUT
        if (owed := self.known.notes.owed) in move.cards:
            return Message("You have to use {card:the} in this turn.", card=owed)
        if self.outlook.melds_score:
            after = self.holding.after(move.argument)
            points = sum(map(self.options.worth, after.melds)) - sum(
                map(self.options.worth, self.holding.melds)
            )
            return Message("It scores {count} point.", "It scores {count} points.", count=points)
        return Message("Cards on the table cannot count against you.")

    def _holding_back(self, card: Card) -> Words:
        if card not in self.loose:
            return ""
        if self.outlook.may_double and not self.known.notes.laid[self.outlook.seat]:
            return Message("Lay nothing yet: going out all at once would score double.")
        return ""

    # Discarding

    def _discarding(self, card: Card) -> Words:
        if not self.holding.hand[1:]:
            return Message("It is your last card, so you go out.")
        if card in JOKERS or card not in self.loose:
            return ""
        others = kit.without(self.loose, [card])
        if not outs(card, self.loose, self.holding.ace_high):
            lonely = (c for c in others if not outs(c, self.loose, self.holding.ace_high))
            values = list(map(self.options.value, lonely))
            if values and self.options.value(card) > max(values):
                return Message("Of your cards that go with no other, it counts the most.")
            return Message("It goes with none of your other loose cards.")
        if not self._live(card):
            return Message("The cards that would meld it have gone.")
        if all(len(self._live(card)) <= len(self._live(each)) for each in others):
            return Message("None of your other cards has fewer ways into a meld.")
        return ""

    def _rather_discard(self, card: Card, other: Card) -> Words:
        if card in JOKERS or card not in self.loose:
            return ""
        if other in JOKERS:
            return Message("A joker stands for any card.")
        if other not in self.loose:
            return Message("You could lay {card:the}.", card=other)
        if len(live := self._live(other)) > len(self._live(card)):
            cards = one_of([Message("{card:the}", card=each) for each in live])
            return Message("Keep {card:the}, which {cards} would meld.", card=other, cards=cards)
        if self.outlook.chance_of_use(other) > self.outlook.chance_of_use(card) + _SAFER:
            return Message("Another player is more likely to want {card:the}.", card=other)
        if self.options.value(card) > self.options.value(other):
            return Message("It would count more against you than {card:the}.", card=other)
        return ""
