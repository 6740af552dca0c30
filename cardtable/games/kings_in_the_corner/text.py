"""What Kings in the Corner says."""

from collections.abc import Sequence

from cardtable.cards import Card, Rank, by_rank, parse_cards
from cardtable.engine.presentation import Names, Narration, Passage, Status
from cardtable.engine.rules import Move
from cardtable.engine.text import NOT_YOUR_CARD, Text
from cardtable.games.kings_in_the_corner.rules import CORNERS, DONE, SIDES, TAKES, KingsRules, Round
from cardtable.refusal import Refusal
from cardtable.text import Message, Words, sentences

_CORNER, _SIDE = Message("in a corner"), Message("on an empty side")
_KINGS_AT_ONCE = Message("A king must be played before your turn ends")


class KingsText(Text[KingsRules]):
    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        moves = self.rules.moves(known, seat)
        if moves == [DONE]:
            return Message("Nothing more fits, so your turn ends.")
        if any(not known.pile(side) for side in SIDES):
            return Message("Any card may fill an empty side.")
        if moves[0].source in SIDES:
            return Message("A whole pile can be moved onto another place.")
        return Message("Build down, red on black, or put a king in a corner.")

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        if move == DONE:
            return Refusal(_KINGS_AT_ONCE, "put it in a corner")
        if not move.cards:
            return Refusal("That side is empty", "fill it with a card from your hand")
        card, whole = move.cards[0], move.source in SIDES
        if not whole and card not in known.hands[seat]:
            return NOT_YOUR_CARD
        if move.target is None or move.target == move.source:
            remedy = Message("it needs a card one rank higher, of the other colour")
            return Refusal(Message("{Card:the} fits nowhere", card=card), remedy)
        if not (pile := known.pile(move.target)):
            if move.target in CORNERS:
                return Refusal("Only a king can start a corner.")
            return Refusal("An empty side is filled from your hand", "play any card there")
        if not TAKES[pile[-1]]:
            return Refusal("Nothing goes on an ace", "choose another pile")
        problem = Message("{Card:the} does not go on {top:the}", card=card, top=pile[-1])
        first, second = sorted(TAKES[pile[-1]])
        return Refusal(
            problem, "that takes {first:the} or {second:the}", first=first, second=second
        )

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        if move == DONE:
            return Message("end your turn")
        return Message("put {what} {where}", what=_what(move), where=_where(known, move))

    def marked(self, known: Round, seat: int) -> Sequence[Card]:
        return [card for card in known.hands[seat] if card == known.notes.drawn]

    def status(self, known: Round, names: Names) -> Status:
        turn = Message("{Who:possessive} turn.", who=names[known.notes.turn])
        return Status(turn if self.rules.automatic(known) else "", draws=False)

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        if seat is None:
            return super().narrate(before, seat, move, after, names)
        who = names[seat]
        if move == DONE:
            return Narration("" if before.notes.played else Message("{Who} passed.", who=who))
        what, where = _what(move), _where(before, move)
        return Narration(Message("{Who} put {what} {where}.", who=who, what=what, where=where))

    def laid_open(self, state: Round, seat: int) -> Sequence[Card]:
        return sorted(state.hands[seat], key=by_rank)

    def ending(self, state: Round, names: Names) -> Words:
        kings = any(card.rank is Rank.KING for hand in state.hands for card in hand)
        blocked = Message("The deck ran out, and nobody played.") if all(state.hands) else ""
        return sentences(blocked, Message("A king costs 10.") if kings else "")

    def rules_page(self) -> Sequence[Passage]:
        aim = Message(
            "Be the first to play all your cards onto the eight piles around the deck. Each "
            "player is dealt seven, and the four sides start with a card each."
        )
        building = Message(
            "A card goes on one that is a rank higher and of the other colour, like these. Kings "
            "are highest, and nothing goes on an ace."
        )
        turn = Message("Draw one card. Then do any of these, as often as you can and want to.")
        plays = [
            Message("Play a card from your hand onto a pile where it fits."),
            Message("Put a king in an empty corner, from your hand or from a side."),
            Message("Move a whole side pile onto another pile, if its first card fits there."),
            Message("Fill an empty side with any card from your hand."),
        ]
        if self.rules.options.kings_at_once:
            plays.append(Message("{order}.", order=_KINGS_AT_ONCE))
        empty = Message("Play on without drawing. If everybody then passes, the round is over.")
        scoring = Message(
            "The round ends as soon as a player has no cards. Each king that you still hold "
            "costs 10 points, and each other card 1. These three cost 12."
        )
        return (
            Passage(Message("The aim"), aim),
            Passage(Message("Building"), building, parse_cards("9S 8H 7C 6D")),
            Passage(Message("Your turn"), turn, items=tuple(plays)),
            Passage(Message("When the deck runs out"), empty),
            Passage(Message("Scoring"), scoring, parse_cards("KD 9C 2H")),
            Passage(Message("Winning"), self.rules.goal.sentence),
        )


def _what(move: Move) -> Words:
    if move.cards[1:]:
        return Message("the pile that starts with {card:the}", card=move.cards[0])
    return Message("{card:the}", card=move.cards[0])


def _where(known: Round, move: Move) -> Words:
    if move.target and (pile := known.pile(move.target)):
        return Message("on {card:the}", card=pile[-1])
    return _CORNER if move.target in CORNERS else _SIDE
