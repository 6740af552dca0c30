"""Rules of thumb: tell the truth if you can, and challenge what your own cards make unlikely."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardtable.cards import Card
from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names
from cardtable.engine.rules import Move
from cardtable.games.cheat.rules import CHALLENGE, MOST, PASS, PILE, CheatRules, Round
from cardtable.text import Message, Words, count_cards, count_rank

# Picking up so many cards does little harm.
_SMALL_PILE = 3
_TRUE = Message("It is the truth, so whoever challenges it picks up the pile.")
_LAST = Message("Those were the last cards, so the game is lost unless they are a bluff.")


class CheatAdvice(Advice[CheatRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, Any]:
        notes = known.notes
        if not notes.doubting:
            choice = self.rules.choice(known, seat)
            true = sum(card.rank is notes.rank for card in choice.cards[:MOST])
            pads = true == 1 and len(known.pile(PILE)) <= _SMALL_PILE and len(choice.cards) > 2
            return choice.of(choice.cards[: 2 if pads else max(1, true)]), None
        sure = _to_spare(known, seat) < 0
        return CHALLENGE if sure or not known.hands[notes.turn] else PASS, None

    def casual(self, known: Round, seat: int) -> Move:
        """Normal also acts on a hunch, when little is at stake or somebody is nearly out."""
        if known.notes.doubting:
            spare, nearly_out = _to_spare(known, seat), len(known.hands[known.notes.turn]) <= 2
            if (spare == 0 and len(known.pile(PILE)) <= _SMALL_PILE) or (nearly_out and spare <= 1):
                return CHALLENGE
        return self.suggest(known, seat)[0]

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        """It bluffs with any card, and challenges on a whim."""
        hand, rank = sorted(known.hands[seat]), known.notes.rank
        if known.notes.doubting:
            # Every seat that is asked about one play is given the same seed.
            whim = Random(chance.random() + seat).random() < 0.5 / self.rules.players
            return CHALLENGE if whim or not known.hands[known.notes.turn] else PASS
        true = [card for card in hand if card.rank is rank]
        return self.rules.choice(known, seat).of(true or [chance.choice(hand)])

    def reason(self, known: Round, seat: int, move: Move, why: Any, names: Names) -> Words:
        if known.notes.doubting:
            return _for_an_answer(known, seat, move)
        rank = known.notes.rank
        false = [card for card in move.cards if card.rank is not rank]
        if not false:
            return _TRUE
        spare = [card for card in self.rules.choice(known, seat).cards if card.rank is not rank]
        if set(false) != set(spare[: len(false)]):
            return ""
        if len(move.cards) > 1:
            return Message("This bluff sheds more cards, and those that you will need last.")
        return Message("You must bluff, and this is the rank that you will need last.")

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        rank, reason = known.notes.rank, self.reason(known, seat, better, None, names)
        if known.notes.doubting or better == worse:
            return "" if better == worse else reason
        ours, theirs = (sum(card.rank is not rank for card in m.cards) for m in (better, worse))
        more = len(better.cards) - len(worse.cards)
        if not (ours or theirs):
            return Message("It is just as true, and sheds more cards.") if more > 0 else ""
        if not ours or more > 0:
            return reason
        if more < 0:
            return Message("A smaller bluff is easier to believe.")
        return Message("It keeps the cards that you will need sooner.") if reason and theirs else ""


def _own_in_the_pile(known: Round, seat: int) -> list[Card]:
    """The cards that a seat has laid since the pile was last picked up."""
    cards: list[Card] = []
    for claim, laid in zip(reversed(known.notes.history), reversed(known.notes.laid), strict=True):
        if claim.shown:
            break
        cards += laid if claim.seat == seat else ()
    return cards


def _accounted_for(known: Round, seat: int) -> int:
    rank = known.notes.rank
    return [card.rank for card in known.hands[seat] + _own_in_the_pile(known, seat)].count(rank)


def _to_spare(known: Round, seat: int) -> int:
    """How many of the rank would be left for the others, if the claim were true."""
    return MOST - _accounted_for(known, seat) - known.notes.history[-1].count


def _for_an_answer(known: Round, seat: int, move: Move) -> Words:
    claim, own = known.notes.history[-1], _accounted_for(known, seat)
    spare, pile = _to_spare(known, seat), count_cards(len(known.pile(PILE)))
    if move == PASS:
        risk = Message("It may be true, and then a challenge would cost you {cards}.", cards=pile)
        return risk if spare >= 0 else ""
    if spare < 0:
        cards = count_rank(own, claim.rank)
        return Message("It cannot be true: you hold or have laid {cards} yourself.", cards=cards)
    if not known.hands[claim.seat]:
        return _LAST
    if spare == 0 and len(known.pile(PILE)) <= _SMALL_PILE:
        return Message(
            "It needs all the {rank:plural} that you do not have, and you risk only {cards}.",
            rank=claim.rank,
            cards=pile,
        )
    return Message("From the cards that you have seen, a bluff is likely enough to risk it.")
