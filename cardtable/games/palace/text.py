"""What Palace says: prompts, refusals, the log, the result and the rules page."""

from collections.abc import Sequence

from cardtable.cards import Card, Rank, by_rank, parse_cards
from cardtable.engine.presentation import (
    AGAIN,
    WILD,
    Asking,
    Figure,
    Names,
    Narration,
    Outcome,
    Passage,
    Special,
    Status,
    gain,
    setback,
)
from cardtable.engine.rules import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.engine.text import NOT_YOUR_CARD, Text
from cardtable.games.palace.rules import (
    BURN,
    PATIENCE,
    PILE,
    READY,
    PalaceRules,
    Round,
    face_up,
    held,
    in_use,
    places,
    played,
)
from cardtable.refusal import Refusal
from cardtable.text import Message, Words, count_cards, count_rank, numeral, sentences

_SAFE, _IN_HAND = Message("Safe!"), Message("in hand")
_STALEMATE = Message("The same cards kept going round, so the most cards loses.")
_ON_A_TWO = Message("A two goes on anything, and anything goes on a two.")
_SEEN_THROUGH = Message("An eight goes on anything, and the card under it still counts.")
_TWOS, _EIGHTS = Special.of(Rank.TWO, WILD, _ON_A_TWO), Special.of(Rank.EIGHT, WILD, _SEEN_THROUGH)
_TENS = Special.of(Rank.TEN, AGAIN, Message("A ten goes on anything and burns the pile."))
_SEVENS = Special.of(Rank.SEVEN, "7−", Message("After a seven, play a seven or lower."))


def name_set(move: Move) -> Message:
    cards = played(move)
    return count_rank(len(cards), cards[0].rank)


class PalaceText(Text[PalaceRules]):
    def needed(self, known: Round) -> Words:
        """What goes on the pile, apart from the cards that go on anything."""
        rank = self.rules.to_beat(known)
        if rank in (None, Rank.TWO):
            return Message("any card")
        if rank is Rank.SEVEN and self.rules.options.sevens == "lower":
            return Message("{rank:a} or lower", rank=rank)
        if rank is Rank.ACE:
            return Message("{rank:a}", rank=rank)
        return Message("{rank:a} or higher", rank=rank)

    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        if known.notes.swapping:
            return Message("Swap your best cards face up, then press Ready.")
        if not (cards := in_use(known, seat)):
            return Message("Choose a face-down card to play unseen.")
        if self.rules.assist(known, seat, False):
            return Message("Nothing of yours can be played, so you take the pile.")
        in_order, needed = self.rules.in_order(self.rules.to_beat(known)), self.needed(known)
        others = self.rules.wild.difference(in_order)
        if wild := [card for card in sorted(cards, key=by_rank) if card.rank in others]:
            return Message("Play {needed}, or {rank:a}.", needed=needed, rank=wild[0].rank)
        return Message("Play {needed}.", needed=needed)

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        cards, usable = played(move), in_use(known, seat)
        if known.notes.swapping:
            if move.verb == "swap":
                return Refusal(
                    "A swap takes one card from your hand and one of your face-up cards."
                )
            return Refusal(
                "Play has not begun",
                "put a card from your hand on a face-up one to swap them, or press Ready",
            )
        if move == READY or move.verb == "swap":
            return Refusal("Cards are swapped only before play begins", "play to the pile")
        if not usable:
            return Refusal(
                "Only your face-down cards are left", "choose one of them to play unseen"
            )
        if move.verb == "take":
            return Refusal("There is no pile to take", "play any card")
        if not set(cards) <= {*usable, *face_up(known, seat)}:
            return NOT_YOUR_CARD
        if move.verb == "flip" or not set(cards) <= set(usable):
            return Refusal("That card must wait", "play your hand first, then your face-up cards")
        if len(set(cards)) < len(cards):
            return Refusal("That names a card twice", "name each card once")
        if len({card.rank for card in cards}) > 1:
            return Refusal(
                "A set is all of one rank", "choose cards that match, such as two sevens"
            )
        values = dict(rank=cards[0].rank, top=self.rules.to_beat(known), needed=self.needed(known))
        return Refusal(
            "{Rank:a} does not go on {top:a}", "play {needed}, or take the pile", **values
        )

    def question(self, known: Round, seat: int, move: Move) -> Asking:
        if move.verb == "swap":
            return Asking(Message("Swap {card:the} for which card?", card=move.cards[0]))
        return Asking(Message("Which {rank:plural} do you play?", rank=move.cards[0].rank))

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        if move.verb == "swap":
            old = Message("{card:the}", card=move.argument)
            return Message("swap {card:the} for {old}", card=move.cards[0], old=old)
        if move.verb == "flip":
            return Message("play a face-down card")
        if move.verb == "play":
            return Message("play {set}", set=name_set(move))
        return Message("take the pile") if move.verb == "take" else Message("press Ready")

    def status(self, known: Round, names: Names) -> Status:
        headline: Words = ""
        if known.notes.swapping:
            headline = Message("Build your palace.")
        elif known.notes.unlucky:
            headline = Message("{Card:the} cannot be played.", card=known.pile(PILE)[-1])
        elif self.rules.automatic(known):
            headline = Message("The pile burns!")
        figures = {
            seat: (
                Figure(numeral(len(hand)), _IN_HAND) if held(known, seat) else Figure("", _SAFE),
            )
            for seat, hand in enumerate(known.hands)
        }
        return Status(headline, figures=figures, draws=False)

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        mover = before.notes.turn if seat is None else seat
        who, cards = names[mover], count_cards(len(before.pile(PILE)))
        if move == READY:
            return Narration(Message("{Who:is} ready.", who=who))
        if move.verb == "swap":
            values = dict(who=who, card=move.cards[0], old=move.argument)
            return Narration(Message("{Who} swapped {card:the} for {old:the}.", **values))
        if move == BURN:
            return Narration(Message("{Who} burnt {cards}.", who=who, cards=cards), (), gain(mover))
        if move.verb == "take":
            taken = Message("{Who} picked up {cards:the}.", who=who, cards=cards)
            return Narration(taken, (), setback(mover))
        if move.verb == "flip":
            card = after.pile(PILE)[-1]
            words: Words = Message("{Who} turned up {card:the}.", who=who, card=card)
        else:
            words = Message("{Who} played {set}.", who=who, set=name_set(move))
        if held(after, mover):
            return Narration(words)
        words = sentences(words, Message("That made {who} safe.", who=who))
        return Narration(words, ((At(HANDS, mover), _SAFE),), gain(mover))

    def laid_open(self, state: Round, seat: int) -> Sequence[Card]:
        palace = (card for at in places(seat) for card in state.pile(at))
        return sorted([*state.hands[seat], *palace], key=by_rank)

    def counted(self, state: Round, seat: int, score: int) -> Words:
        return count_cards(left) if (left := held(state, seat)) else Message("Safe")

    def outcome(self, state: Round, names: Names) -> Outcome:
        rows = super().outcome(state, names).hands
        if self.rules.blocked(state):
            return Outcome(rows, _STALEMATE)
        losers = (names[seat] for seat in self.rules.holders(state))
        last = (Message("{Who:has} the last cards!", who=who) for who in losers)
        return Outcome(rows, self.rules.goal.sentence, sentences(*last))

    def special(self, known: Round | None = None, seat: int = 0) -> Sequence[Special]:
        lower, invisible = self.rules.options.sevens == "lower", bool(self.rules.invisible)
        return [_TWOS, _TENS, *[_SEVENS] * lower, *[_EIGHTS] * invisible]

    def rules_page(self) -> Sequence[Passage]:
        deal = Message(
            "Your palace is three face-down cards, which nobody may look at, with a face-up card "
            "on each. Before play, swap any of those with the three in your hand."
        )
        turn = Message(
            "Play one or more cards of one rank, equal to the top of the pile or higher. Aces are "
            "high. Then draw back up to three. If you cannot or will not play, take the whole pile."
        )
        burning = Message(
            "Four of a rank on top of the pile burn it too, whoever played them. A burnt pile is "
            "out of the game, and you play again."
        )
        palace = Message(
            "When the deck and your hand are gone, play your face-up cards, and then the face-down "
            "ones, one at a time and unseen. If one cannot be played, take it with the pile."
        )
        stalemate = Message(
            "If the pile is taken {n} times with no card drawn, burnt or played from a palace, "
            "the most cards loses.",
            n=PATIENCE,
        )
        meanings = sentences(*(each.meaning for each in self.special()))
        examples = tuple(each.cards[-1] for each in self.special())
        return (
            self.aim(Message("Get rid of all your cards.")),
            Passage(Message("The deal"), deal),
            Passage(Message("Your turn"), turn, parse_cards("5C 5H 9D 9S KC")),
            Passage(Message("Special cards"), meanings, examples),
            Passage(Message("Four alike"), burning, parse_cards("6C 6D 6H 6S")),
            Passage(Message("The end"), palace, items=(stalemate,)),
        )
