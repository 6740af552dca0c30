"""President's hints, and what one move has over another. `tactics.py` has the rules of thumb."""

from collections.abc import Sequence
from random import Random

from cardtable.cards import Card
from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names, Revealed
from cardtable.engine.rules.moves import Move
from cardtable.games.president import tactics
from cardtable.games.president.notes import (
    HEIGHT,
    LADDER,
    TO_BEAT,
    Phase,
    Round,
    by_height,
    counts,
    traded,
    unplayed,
)
from cardtable.games.president.rules import GIVE, PASS, PLAY, PresidentRules
from cardtable.games.president.text import name_set
from cardtable.text import Message, Words, count_rank

# How often Easy plays anything at all.
_WHIM = 0.25


class PresidentAdvice(Advice[PresidentRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, Message]:
        cards, top = known.hands[seat], known.pile(TO_BEAT)
        if known.notes.stage is Phase.GIFT:
            gift = self.rules.gift(known, seat)
            return gift.of(tactics.least_wanted(cards)[: gift.takes]), tactics.GIFT
        fewest = min(len(hand) for other, hand in enumerate(known.hands) if hand and other != seat)
        table = counts(cards), unplayed(known), fewest
        if top:
            sizes, first = list(map(len, known.hands)), tactics.front_runner(known.totals)
            stop = tactics.must_be_stopped(known.notes.leader, sizes, first)
            height, size, why = tactics.follow(*table, HEIGHT[top[0].rank], len(top), stop)
        else:
            height, size, why = tactics.lead(*table)
        return self._move(known, seat, height, size), why

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        """It plays its lowest cards whenever it can, and now and then any that catch its eye."""
        hand, top = counts(known.hands[seat]), known.pile(TO_BEAT)
        if known.notes.stage is Phase.GIFT:
            gift = self.rules.gift(known, seat)
            return gift.of(gift.cards[: gift.takes])
        if chance.random() < _WHIM:
            return chance.choice(moves)
        if top:
            return self._move(
                known, seat, *tactics.follow_eagerly(hand, HEIGHT[top[0].rank], len(top))
            )
        return moves[0]

    def _move(self, known: Round, seat: int, height: int, size: int) -> Move:
        same = sorted(card for card in known.hands[seat] if card.rank is LADDER[height])
        return self.rules.play(seat, same[:size]) if size else PASS

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        hand, live, cards = counts(known.hands[seat]), unplayed(known), better.cards
        if counts(cards) == counts(worse.cards):
            return ""

        def splits(move: Move) -> list[Card]:
            taken = counts(move.cards)
            return [c for c in move.cards if taken[HEIGHT[c.rank]] < hand[HEIGHT[c.rank]]]

        def height(move: Move) -> int:
            return max(HEIGHT[card.rank] for card in move.cards)

        def sure(move: Move) -> bool:
            played = move.verb == PLAY
            return played and tactics.unbeatable(hand, live, height(move), len(move.cards))

        if better.verb == PLAY and len(cards) == sum(hand):
            return tactics.OUT
        if sure(better) and not sure(worse):
            return Message(
                "Nobody can beat {set}, so you start the next pile.", set=name_set(cards)
            )
        if (broken := splits(worse)) and not splits(better):
            rank = broken[0].rank
            return Message("It keeps your {rank:plural} together, to go in one turn.", rank=rank)
        if worse == PASS:
            played = name_set(cards)
            return Message("It gets rid of {set}, and passing gets rid of nothing.", set=played)
        kept = max(worse.cards, key=by_height)
        if better == PASS:
            return Message("It keeps {card:the} for later.", card=kept)
        if height(better) < height(worse):
            return Message("It keeps the higher {card} for later.", card=kept)
        if len(cards) > len(worse.cards):
            return Message("It gets rid of {size:words} cards at once.", size=len(cards))
        if better.verb == PLAY and height(better) > height(worse):
            return Message(
                "It is harder to beat {set}, and if nobody does, you start the next pile.",
                set=name_set(cards),
            )
        if better.verb == GIVE:
            spared = [card for card in worse.cards if card not in cards]
            return Message("It keeps {cards:the}, which you may need.", cards=spared)
        return Message("It keeps some of your {rank:plural} to play later.", rank=kept.rank)

    def revealed(self, known: Round, seat: int, names: Names) -> Sequence[Revealed]:
        ranks = zip(LADDER, unplayed(known), counts(known.hands[seat]), strict=True)
        unseen = [count_rank(live - held, rank) for rank, live, held in ranks if live != held]
        found = []
        if highest := unseen[::-1][:3]:
            words = Message("The highest cards that you have not seen are {sets}.", sets=highest)
            found.append(Revealed(None, words))
        if (trade := traded(known, seat)) and trade[1]:
            other, cards = trade[0], sorted(trade[1], key=by_height)
            words = Message("{Who:has} {cards:the}, from you.", who=names[other], cards=cards)
            found.append(Revealed(other, words))
        return found
