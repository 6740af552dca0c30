"""Six-Card Golf's rules of thumb: make the swap that saves most points, if any does."""

from collections.abc import Sequence
from random import Random

from cardtable.cards import Card
from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names
from cardtable.engine.rules import Move
from cardtable.games.six_card_golf.rules import (
    COLUMNS,
    DISCARD,
    DISCARDS,
    DRAW,
    DRAWN,
    POINTS,
    GolfRules,
    Round,
    face_down,
    showing,
    starting,
    turn,
)
from cardtable.text import Message, Words

# What a face-down card counts as, and what a discard must save to be better than a draw.
_UNKNOWN, _WORTH_TAKING = 5.4, 2
_SPREAD_OUT = Message("Cards in different columns give you two chances of a pair.")


def savings(cards: Sequence[Card | None], new: Card) -> list[float]:
    """How many points this card would save in each place, on average."""
    rank, found = new.rank, []
    for place, old in enumerate(cards):
        other = cards[place - COLUMNS]
        rest = POINTS[other.rank] if other else _UNKNOWN
        before = (POINTS[old.rank] if old else _UNKNOWN) + rest
        if old and other and old.rank is other.rank:
            before = 0
        found.append(before if other and other.rank is rank else before - POINTS[rank] - rest)
    return found


class GolfAdvice(Advice[GolfRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, Words]:
        cards, drawn = showing(known, seat), known.pile(DRAWN)
        if not drawn and starting(known, seat):
            place = min(face_down(known, seat), key=lambda n: bool(cards[n - COLUMNS]))
            return turn(seat, place), ""
        if not (pile := drawn or known.pile(DISCARDS)):
            return DRAW, ""
        saved = savings(cards, pile[-1])
        most = max(saved)
        if drawn and most <= 0 and not known.notes.taken:
            return DISCARD, ""
        if not drawn and most < _WORTH_TAKING and known.deck:
            return DRAW, ""
        return self.rules.swap(known, seat, saved.index(most)), ""

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        """It overlooks the discards half the time, and cannot wait to see its face-down cards."""
        hidden, drawn = face_down(known, seat), known.pile(DRAWN)
        if starting(known, seat):
            return chance.choice(moves)
        if chance.random() < 0.5:
            if DRAW in moves:
                return DRAW
            if drawn and hidden and POINTS[drawn[0].rank] < 10:
                return self.rules.swap(known, seat, chance.choice(hidden))
        return self.suggest(known, seat)[0]

    def saving(self, known: Round, seat: int, move: Move) -> float:
        """The points that a move should save. For a draw it is what a discard has to beat."""
        if move.verb not in ("swap", "take"):
            return _WORTH_TAKING if move == DRAW else 0
        saved = savings(showing(known, seat), move.cards[0])
        return max(saved) if move.verb == "take" else saved[move.argument]

    def reason(self, known: Round, seat: int, move: Move, why: Words, names: Names) -> Words:
        """What is good about any move. It is empty if nothing plainly is."""
        cards, place = showing(known, seat), move.argument
        if move.verb == "turn":
            return "" if cards[place - COLUMNS] else _SPREAD_OUT
        if move.verb == "take":
            each = savings(cards, move.cards[0])
            best = self.rules.swap(known, seat, each.index(max(each)))
            return self.reason(known, seat, best, why, names)
        if move.verb != "swap":
            top = (known.pile(DRAWN) or known.pile(DISCARDS))[-1:]
            most = max(savings(cards, top[0])) if top else 0
            if move == DRAW and top and most < _WORTH_TAKING:
                return Message("{Card:the} would save you little or nothing.", card=top[0])
            if move.verb == "discard" and most <= 0:
                return Message("It is no better than the cards that you have, or are likely to.")
            return ""
        card, old, other = move.cards[0], cards[place], cards[place - COLUMNS]
        if (saved := self.saving(known, seat, move)) <= 0:
            return ""
        if other and other.rank is card.rank:
            return Message("Two {rank:plural} in a column score 0.", rank=card.rank)
        if old:
            count = round(saved)
            return Message("That saves {count} point.", "That saves {count} points.", count=count)
        worth = POINTS[card.rank]
        return Message("It counts {n}, and a face-down card is about 5 on average.", n=worth)

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        cards, hidden = showing(known, seat), face_down(known, seat)
        reason = self.reason(known, seat, better, "", names)
        if better.verb == "turn":
            return reason if cards[worse.argument - COLUMNS] else ""
        if "take" in (better.verb, worse.verb) and DRAW not in (better, worse):
            return ""
        closes = [move.verb == "swap" and [move.argument] == hidden for move in (better, worse)]
        if closes[0] != closes[1] and self.rules.closer(known) is None:
            if closes[0]:
                return Message("It ends the round before the others can improve much.")
            return Message("It keeps a card face down, so you have more turns to improve.")
        if self.saving(known, seat, better) > self.saving(known, seat, worse):
            if better.verb == worse.verb:
                return Message("It should leave you with fewer points there.")
            if reason:
                return reason
        after, gift = (seat + 1) % self.rules.players, _left(known, seat, worse)
        wanted = gift and max(savings(showing(known, after), gift)) > _UNKNOWN
        if wanted and better.verb != "take" and face_down(known, after):
            return Message("It keeps {card:the} from {who}.", card=gift, who=names[after])
        return Message("The deck may have a better card.") if better == DRAW else reason


def _left(known: Round, seat: int, move: Move) -> Card | None:
    """What a move leaves on the discards, if that is known."""
    if move.verb == "swap":
        return showing(known, seat)[int(move.argument)]
    return known.pile(DRAWN)[0] if move == DISCARD else None
