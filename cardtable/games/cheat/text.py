"""What Cheat says. The room is told what was claimed, and sees cards only after a challenge."""

from collections.abc import Sequence

from cardtable.cards import Card, parse_cards
from cardtable.engine.presentation import Marker, Names, Narration, Passage, Status, gain, setback
from cardtable.engine.rules import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.engine.text import NOT_YOUR_CARD, Text
from cardtable.games.cheat.rules import CHALLENGE, PASS, PILE, SHOWN, CheatRules, Claim, Round
from cardtable.refusal import Refusal
from cardtable.text import Message, Words, capitalised, count_cards, count_rank, sentences


class CheatText(Text[CheatRules]):
    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        """It says nothing of the hand, since a neighbour may read it."""
        if not known.notes.doubting:
            return Message("Choose up to four cards as {rank:plural}.", rank=known.notes.rank)
        if known.hands[known.notes.turn]:
            return Message("Do you believe it?")
        return Message("Those were the last cards. Do you believe it?")

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        if known.notes.doubting:
            return Refusal("The last play is still in doubt", "challenge it or pass")
        if move in (PASS, CHALLENGE):
            return Refusal("On your turn you must lay cards", "bluff if you have none of the rank")
        if any(move.cards.count(card) > known.hands[seat].count(card) for card in move.cards):
            return NOT_YOUR_CARD
        return Refusal("A play is one to four cards", "choose them, and press Play")

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        if not move.cards:
            return Message("let it pass") if move == PASS else Message("challenge it")
        if all(card.rank is known.notes.rank for card in move.cards):
            return Message("play {cards:the}", cards=move.cards)
        claim = count_rank(len(move.cards), known.notes.rank)
        return Message("play {cards:the} as {claim}", cards=move.cards, claim=claim)

    def marked(self, known: Round, seat: int) -> Sequence[Card]:
        return [card for card in known.hands[seat] if card.rank is known.notes.rank]

    def status(self, known: Round, names: Names) -> Status:
        notes, left = known.notes, self.rules.options.plays - len(known.notes.history)
        stage = Message("{count} play left", "{count} plays left", count=left) if left <= 20 else ""
        headline: Words = ""
        caption = Message("are due")
        if notes.doubting or known.pile(SHOWN):
            claim = notes.history[-1]
            headline = _verdict(claim, names) if claim.shown else _claimed(claim, names)
            caption = Message("were claimed")
        marker = Marker(None, Message("{Rank:plural}", rank=notes.rank), caption, notes.rank.value)
        return Status(headline, stage, marker=marker, draws=False)

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        claim = after.notes.history[-1]
        if move == PASS:
            return Narration("")
        if claim.loser is None or claim.challenger is None:
            said = capitalised(count_rank(claim.count, claim.rank))
            return Narration(_claimed(claim, names), ((At(HANDS, claim.seat), said),))
        if seat is None:
            taken = count_cards(len(before.pile(PILE)) + claim.count)
            return Narration(
                Message("{Who} picked up {cards}.", who=names[claim.loser], cards=taken)
            )
        turned = Message(
            "{Who} challenged, and turned up {cards:the}.", who=names[seat], cards=claim.shown
        )
        right = seat if claim.loser == claim.seat else claim.seat
        cry = At(HANDS, seat), CHALLENGE.label
        effects = gain(right) + setback(claim.loser)
        return Narration(sentences(turned, _verdict(claim, names)), (cry,), effects)

    def counted(self, state: Round, seat: int, score: int) -> Words:
        return count_cards(score) if score else Message("Out")

    def ending(self, state: Round, names: Names) -> Words:
        if all(state.hands):
            return self._limit()
        if state.notes.history and state.notes.history[-1].shown:
            return Message("The last cards were challenged, and were true.")
        return Message("Nobody challenged the last cards.")

    def _limit(self) -> Words:
        plays = self.rules.options.plays
        return Message("If nobody is out after {n} plays, the fewest cards wins.", n=plays)

    def rules_page(self) -> Sequence[Passage]:
        up = self.rules.options.ranks == "up"
        aim = Message("All the cards are dealt. Be the first to get rid of yours.")
        order = Message(
            "The first player lays aces, and each player after that the next rank, in this order. "
            "After the last rank come aces again."
        )
        turn = Message(
            "Lay one to four cards face down, as the rank that is due. They may be any cards: "
            "these three could go down as “three sevens”. You cannot pass, so with none of the "
            "rank you must bluff."
        )
        challenge = Message(
            "Anyone else may call “Cheat!”, and the first to do so is heard. The cards of that "
            "play are turned up for all to see."
        )
        results = (
            Message("If any is not of the rank, whoever laid them picks up the whole pile."),
            Message("If they are all true, the challenger picks it up."),
            Message("Either way, the next player goes on with the next rank."),
        )
        end = Message("You win once your last cards are let pass, or are shown to be true.")
        ranks = parse_cards("AS 2H 3C 4D 5S" if up else "AS KH QC JD 10S")
        return (
            Passage(Message("The aim"), aim),
            Passage(Message("The ranks"), order, ranks),
            Passage(Message("Your turn"), turn, parse_cards("7H 7S QD")),
            Passage(Message("Challenging"), challenge, items=results),
            Passage(Message("The end"), sentences(end, self._limit())),
        )


def _claimed(claim: Claim, names: Names) -> Words:
    cards = count_rank(claim.count, claim.rank)
    return Message("{Who} claimed {cards}.", who=names[claim.seat], cards=cards)


def _verdict(claim: Claim, names: Names) -> Words:
    if claim.loser == claim.seat:
        return Message("{Who} got caught bluffing!", who=names[claim.seat])
    return Message("{Who} told the truth!", who=names[claim.seat])
