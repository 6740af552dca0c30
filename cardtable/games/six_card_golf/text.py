"""What Six-Card Golf says: prompts, refusals, the log, the result and the rules page."""

from collections.abc import Mapping, Sequence

from cardtable.cards import Card, parse_cards
from cardtable.engine.presentation import (
    Asking,
    Figure,
    Names,
    Narration,
    Passage,
    Status,
    Tone,
    gain,
)
from cardtable.engine.rules import Move
from cardtable.engine.rules.zones import At
from cardtable.engine.text import Text
from cardtable.games.six_card_golf.rules import (
    COLUMNS,
    DISCARDS,
    DRAW,
    DRAWN,
    PATIENCE,
    PLACES,
    RESHUFFLE,
    GolfRules,
    Round,
    columns,
    face_down,
    paired,
    places,
    showing,
    starting,
)
from cardtable.refusal import Refusal
from cardtable.text import Message, Words, numeral, sentences

_LAST_TURN = Message("Last turn!")
_VALUES = Message(
    "An ace is 1, a two −2, a jack or queen 10 and a king 0. The rest count as their numbers."
)
_PAIRS = Message("A pair in a column scores 0.")


class GolfText(Text[GolfRules]):
    groups = (2,) * COLUMNS

    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        if starting(known, seat):
            first = len(face_down(known, seat)) == PLACES
            return Message("Turn up two of your cards.") if first else Message("Turn up one more.")
        if (drawn := known.pile(DRAWN)) and known.notes.taken:
            return Message("Choose the card that {card:the} replaces.", card=drawn[0])
        if drawn:
            return Message("Swap {card:the} for one of your cards, or discard it.", card=drawn[0])
        warning = "" if self.rules.closer(known) is None else _LAST_TURN
        return sentences(warning, Message("Draw a card, or take the top discard."))

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        if (move.argument or 0) >= PLACES:
            return Refusal("There is no such place", "choose one from 0 to 5")
        if starting(known, seat):
            return Refusal("You start with two cards face up", "turn up one that is face down")
        if move.verb == "turn":
            return Refusal(
                "Only two cards are turned up for nothing", "swap a card into that place"
            )
        if not known.pile(DRAWN):
            return Refusal("There is no card there", "draw a card, or take the top discard")
        if move.verb == "discard":
            return Refusal("A discard that you take must be used", "swap it for one of your cards")
        return Refusal("You have picked up a card already", "swap it for one of your cards")

    def question(self, known: Round, seat: int, move: Move) -> Asking:
        return Asking(Message("Where does {card:the} go?", card=move.cards[0]))

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        if move == DRAW:
            return Message("draw a card")
        if move.verb == "take":
            return Message("take {card:the}", card=move.cards[0])
        if move.verb == "discard":
            return Message("discard {card:the}", card=known.pile(DRAWN)[0])
        cards, place = showing(known, seat), move.argument
        old: Words = Message("a face-down card in column {number}", number=place % COLUMNS + 1)
        if card := cards[place]:
            old = Message("{card:the}", card=card)
        elif other := cards[place - COLUMNS]:
            old = Message("the face-down card in line with {card:the}", card=other)
        if move.verb == "turn":
            return Message("turn up {old}", old=old)
        return Message("swap {card:the} for {old}", card=move.cards[0], old=old)

    def status(self, known: Round, names: Names) -> Status:
        scores = enumerate(self.rules.scores(known))
        figures = {seat: (Figure(numeral(n), Message("showing")),) for seat, n in scores}
        headline: Words = ""
        if due := self.rules.automatic(known):
            shuffling = due == RESHUFFLE
            headline = Message("Shuffling the discards.") if shuffling else Message("Cards up!")
        stage = "" if self.rules.closer(known) is None else Message("last turns")
        return Status(headline, stage, figures=figures)

    def captions(self, known: Round) -> Mapping[At, Figure]:
        return {
            places(seat)[COLUMNS + number]: Figure("", Message("Pair"), Tone.GOOD)
            for seat in range(self.rules.players)
            for number, column in enumerate(columns(showing(known, seat)))
            if paired(column)
        }

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        if move == RESHUFFLE:
            return Narration(Message("The discards were shuffled into a new deck."))
        if seat is None:
            stalled = (
                Message("Nobody was getting anywhere.") if self.rules.closer(before) is None else ""
            )
            return Narration(sentences(stalled, Message("The last cards were turned up.")))
        who, top = names[seat], after.pile(DISCARDS)[-1:]
        if move == DRAW:
            return Narration(Message("{Who} drew {card:the}.", who=who, card=after.pile(DRAWN)[0]))
        if move.verb == "take":
            return Narration(Message("{Who} took {card:the}.", who=who, card=move.cards[0]))
        if move.verb == "discard":
            return Narration(Message("{Who} discarded {card:the}.", who=who, card=top[0]))
        at, cards = places(seat)[move.argument], showing(after, seat)
        card = cards[move.argument]
        words: Words = Message("{Who} turned up {card:the}.", who=who, card=card)
        if move.verb == "swap":
            old = top[0]
            words = Message("{Who} swapped {card:the} for {old:the}.", who=who, card=card, old=old)
        if self.rules.closer(before) is None and all(cards):
            words = sentences(words, Message("{Who:has} all six face up.", who=who))
            return Narration(words, ((at, Message("All six!")),))
        made_a_pair = paired(columns(cards)[move.argument % COLUMNS])
        return Narration(words, (), gain(seat) if made_a_pair else ())

    def laid_open(self, state: Round, seat: int) -> Sequence[Card]:
        return [card for column in columns(showing(state, seat)) for card in column]

    def ending(self, state: Round, names: Names) -> Words:
        return _PAIRS

    def summary(self) -> Words:
        return sentences(_VALUES, _PAIRS, self.rules.goal.sentence)

    def rules_page(self) -> Sequence[Passage]:
        deal = Message(
            "Each player has six cards face down, in two rows of three, and turns up any two. "
            "Nobody may look at the others. Five or six players use two packs."
        )
        turn = Message(
            "Draw a card or take the top discard. Swap it, face up, for any of your six, and "
            "discard the card that was there. A card from the deck may be discarded instead."
        )
        end = sentences(
            Message("When one player’s six are all face up, the others have one more turn each.")
            if self.rules.options.last_turn
            else Message("When one player’s six are all face up, the round ends at once."),
            Message("Then every card is turned up and counted."),
        )
        details = (
            Message("If the deck runs out, the discards are shuffled to make a new one."),
            Message(
                "The round also ends if play goes round {n} times with no face-down card replaced.",
                n=PATIENCE,
            ),
        )
        pairs = sentences(_PAIRS, Message("That goes for twos too. A pair in a row is no help."))
        return (
            self.aim(Message("Swap your high cards for low ones.")),
            Passage(Message("The deal"), deal),
            Passage(Message("Your turn"), turn),
            Passage(Message("Scoring"), _VALUES, parse_cards("2H KS AD 5C 9H JS QD")),
            Passage(Message("Pairs"), pairs, parse_cards("9C 9D")),
            Passage(Message("The end"), end, items=details),
        )
