"""What poker says: prompts, refusals, the plates, the log and the result."""

from collections.abc import Mapping, Sequence

from cardtable.cards import Card
from cardtable.engine.presentation import (
    Figure,
    Names,
    Narration,
    Outcome,
    Passage,
    Shown,
    Status,
    Tone,
    gain,
)
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.engine.text import NOT_YOUR_CARD, Text
from cardtable.games.poker.names import KINDS, kicker, name_hand
from cardtable.games.poker.notes import (
    SHOWN,
    Act,
    Award,
    Phase,
    Round,
    Spot,
    Verb,
    board,
    contenders,
    own_cards,
    still_in,
)
from cardtable.games.poker.ranking import best_five, kind_of, mask_of, strength
from cardtable.games.poker.rules import (
    AWARD,
    COLLECT,
    NEXT_STREET,
    POST,
    SHOW,
    PokerRules,
    is_all_in,
    next_to_show,
    uncalled,
)
from cardtable.games.poker.rules_page import passages, stakes
from cardtable.refusal import Refusal
from cardtable.text import Message, Words, capitalised, cards_in_words, joined, numeral, sentences

_STREETS = (
    Message("before the flop"),
    Message("the flop"),
    Message("the turn"),
    Message("the river"),
)
_SHOWDOWN = Message("The showdown.")


def value_of(known: Round, seat: int) -> int:
    """The strength of a hand that the reader can see."""
    return strength(mask_of(own_cards(known, seat) + board(known)))


class PokerText(Text[PokerRules]):
    # Said to one seat

    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        if known.notes.stage is Phase.DRAW:
            most = cards_in_words(self.rules.most_changed(known))
            return Message("Choose up to {most} to change.", most=most)
        spot = self.rules.spot(known, seat)
        if spot.owed == spot.stack:
            choice = Message("Fold, or call with your last {chips:,}.", chips=spot.owed)
        elif spot.owed and spot.most:
            choice = Message("Fold, call {chips:,} or raise.", chips=spot.owed)
        elif spot.owed:
            choice = Message("Fold, or call {chips:,}.", chips=spot.owed)
        elif spot.most:
            choice = Message("Check, or raise.") if spot.high else Message("Check, or bet.")
        else:
            choice = Message("Nobody has chips left to bet, so you check.")
        return sentences(Message("You have {hand}.", hand=name_hand(value_of(known, seat))), choice)

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        drawing = move.verb in (Verb.CHANGE, Verb.STAND)
        if known.notes.stage is Phase.DRAW:
            return self._why_not_drawn(known, seat, move if drawing else None)
        if drawing:
            return Refusal("Cards are changed between the two rounds of betting", "bet first")
        spot = self.rules.spot(known, seat)
        if move.verb == Verb.CHECK:
            remedy = Message("call {chips:,}, or fold", chips=spot.owed)
            return Refusal("You cannot check when there is a bet to match", remedy)
        if move.verb != Verb.RAISE:
            return Refusal("There is no bet to match", "check, and you stay in for nothing")
        return self._why_not_raised(known, seat, spot, move.argument)

    def _why_not_drawn(self, known: Round, seat: int, move: Move | None) -> Refusal:
        if move is None:
            return Refusal("There is no betting during the draw", "change cards, or keep all five")
        if not set(move.cards) <= set(known.hands[seat]):
            return NOT_YOUR_CARD
        if len(set(move.cards)) < len(move.cards):
            return Refusal("That names a card twice", "name each card once")
        most = cards_in_words(self.rules.most_changed(known))
        return Refusal("You may change {most} at most", "choose fewer", most=most)

    def _why_not_raised(self, known: Round, seat: int, spot: Spot, total: int) -> Refusal:
        instead = Message("call, or fold") if spot.owed else Message("check")
        if spot.owed == spot.stack:
            return Refusal("You have too few chips to raise", instead)
        if not spot.most:
            others = (each for each in still_in(known) if each != seat)
            if all(known.stacks[each] + known.bets[each] <= spot.high for each in others):
                return Refusal("Nobody has the chips to match a raise", instead)
            return Refusal("An all-in for less than a full raise lets nobody raise twice", instead)
        sizes = dict(least=spot.least, most=spot.most)
        remedy = Message("choose from {least:,} to {most:,}", **sizes)
        if spot.least == spot.most:
            remedy = Message("it can only be {least:,}", least=spot.least)
        if total > spot.most and is_all_in(spot, spot.most):
            return Refusal("You do not have that many chips", remedy)
        if total > spot.most:
            return Refusal("You may raise by the size of the pot at most", remedy)
        if spot.high:
            return Refusal("A raise must add at least {step:,}", remedy, step=known.notes.step)
        return Refusal("A bet must be at least {step:,}", remedy, step=known.notes.step)

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        if move.verb == Verb.STAND:
            return Message("keep all five")
        if move.verb == Verb.CHANGE:
            return Message("change {cards:the}", cards=move.cards)
        spot = self.rules.spot(known, seat)
        if move.verb == Verb.CALL:
            return Message("call {chips:,}", chips=spot.owed)
        if move.verb != Verb.RAISE:
            return Message("fold") if move.verb == Verb.FOLD else Message("check")
        if is_all_in(spot, move.argument):
            return Message("go all in for {chips:,}", chips=move.argument)
        if spot.high:
            return Message("raise to {chips:,}", chips=move.argument)
        return Message("bet {chips:,}", chips=move.argument)

    def marked(self, known: Round, seat: int) -> Sequence[Card]:
        return [card for card in known.notes.drawn[seat] if card in known.hands[seat]]

    def own_figure(self, known: Round, seat: int) -> Figure | None:
        return Figure("", KINDS[kind_of(value_of(known, seat))]) if known.hands[seat] else None

    # Said to the room

    def opening(self, known: Round, names: Names) -> Words:
        dealt = Message("Dealt hand {number}.", number=known.number + 1)
        return sentences(dealt, self._rise(known.number))

    def _rise(self, number: int) -> Words:
        """Nothing, unless the stakes are higher than in the hand before."""
        if number and self.rules.stakes(number) != self.rules.stakes(number - 1):
            return sentences(Message("The stakes have risen."), stakes(self.rules, number))
        return ""

    def _rising_stakes(self, number: int) -> tuple[Figure, ...]:
        """Stakes that change are kept in view, and stand out in the hand that raises them."""
        if not self.rules.options.rise:
            return ()
        big, ante = self.rules.stakes(number)
        tone = Tone.BAD if self._rise(number) else Tone.PLAIN
        if not big:
            return (Figure(numeral(ante), Message("ante"), tone),)
        return (Figure(joined([numeral(big // 2), numeral(big)], "/"), Message("blinds"), tone),)

    def status(self, known: Round, names: Names) -> Status:
        notes, figures = known.notes, {}
        acts = {act.seat: act for act in notes.history if _in_this_round(known, act)}
        for seat in range(self.rules.players):
            figures[seat] = _plate(known, seat, acts.get(seat))
        last = notes.history[-1] if notes.history else None
        story = _told(last, names) if last and acts.get(last.seat) is last else ""
        headline, stage = self._headline(known, names), self._stage(known)
        table = self._rising_stakes(known.number)
        return Status(headline, stage, story=story, draws=False, figures=figures, table=table)

    def _stage(self, known: Round) -> Words:
        if not self.rules.options.draws:
            return _STREETS[known.notes.street]
        if known.notes.stage is Phase.DRAW:
            return Message("the draw")
        return Message("after the draw") if known.notes.street else Message("before the draw")

    def _headline(self, known: Round, names: Names) -> Words:
        move, notes = self.rules.automatic(known), known.notes
        if move is None:
            return ""
        if move == POST:
            return self._rise(known.number) or stakes(self.rules, known.number)
        if move == AWARD:
            number = len(known.pots) - 1
            winners = tuple(self.rules.best_of(known, contenders(known, number)))
            return _awarded(known, Award(number, known.pots[-1], winners), names)
        if any(known.piles[SHOWN]) or move == SHOW:
            more = notes.street < self.rules.last_street
            return Message("No more betting: the cards decide.") if more else _SHOWDOWN
        if move == COLLECT and notes.history:
            return _told(notes.history[-1], names)
        return Message("The betting is level.")

    def captions(self, known: Round) -> Mapping[At, Figure]:
        """Each hand that is shown has its name and, once all are, the best stand out."""
        seats = [seat for seat in still_in(known) if not known.hands[seat]]
        best = self.rules.best_of(known, seats) if not any(known.hands) else ()
        return {
            At(SHOWN, seat): Figure(
                "", KINDS[kind_of(value_of(known, seat))], Tone.GOOD if seat in best else Tone.PLAIN
            )
            for seat in seats
        }

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        if seat is not None:
            act = after.notes.history[-1]
            shout = act.spot and act.verb is not Verb.FOLD and not after.stacks[seat]
            cry = ((At(HANDS, seat), Message("All in!")),) if shout else ()
            return Narration(_told(act, names), cry)
        if move == POST:
            return Narration(self._posted(after, names))
        if move == COLLECT:
            return Narration(_collected(before, after, names))
        if move == SHOW:
            seat = next_to_show(before)
            cards, hand = after.piles[SHOWN][seat], name_hand(value_of(after, seat))
            values = dict(who=names[seat], cards=cards, hand=hand)
            return Narration(Message("{Who} showed {cards:the}: {hand}.", **values))
        if move == NEXT_STREET:
            cards, street = board(after)[len(board(before)) :], _STREETS[after.notes.street]
            dealt = Message("{Street}: {cards:the}.", street=street, cards=cards)
            return Narration(dealt if cards else "")
        award = after.notes.awards[-1]
        effects = tuple(effect for seat in award.winners for effect in gain(seat))
        return Narration(_awarded(before, award, names), effects=effects)

    def _posted(self, after: Round, names: Names) -> Words:
        ante = self.rules.stakes(after.number)[1]
        blinds = (seat for seat, _ in self.rules.blinds(after, still_in(after)) if after.bets[seat])
        return sentences(
            Message("The ante of {chips:,} is in.", chips=ante) if ante else "",
            *(
                Message("{Who} posted {chips:,}.", who=names[s], chips=after.bets[s])
                for s in blinds
            ),
        )

    def outcome(self, state: Round, names: Names) -> Outcome:
        """Only hands that were shown are pictured, each as its best five cards."""
        awards, shown = state.notes.awards[::-1], state.piles[SHOWN]
        if not awards:
            return Outcome(title=Message("The hand is over."))
        won = {seat for award in awards for seat in award.winners}
        seats = [seat for seat in still_in(state) if not state.hands[seat]]
        rows = tuple(
            Shown(
                seat,
                best_five(board(state) + shown[seat]),
                capitalised(name_hand(value_of(state, seat))),
                seat in won,
            )
            for seat in sorted(seats, key=lambda seat: -value_of(state, seat))
        )
        main, who = awards[0], names.of(awards[0].winners)
        title = (
            Message("{Who} tied for the hand!", who=who)
            if who[1:]
            else Message("{Who} won the hand!", who=who)
        )
        if not rows:
            detail = Message("The others folded, so no cards are shown.")
            return Outcome(
                (), sentences(Message("The pot held {chips:,}.", chips=main.chips), detail), title
            )
        return Outcome(rows, sentences(*(_awarded(state, each, names) for each in awards)), title)

    def summary(self) -> Words:
        return sentences(stakes(self.rules, 0), self.rules.goal.sentence)

    def rules_page(self) -> Sequence[Passage]:
        return passages(self.rules)


def _in_this_round(known: Round, act: Act) -> bool:
    """How many cards a seat changed is shown until it bets again."""
    notes = known.notes
    return act.spot is None or (notes.stage is Phase.BET and act.spot.street == notes.street)


def _plate(known: Round, seat: int, act: Act | None) -> tuple[Figure, ...]:
    if not own_cards(known, seat):
        return (Figure("", Message("Folded") if known.brought[seat] else Message("Out")),)
    changed = [each.count for each in known.notes.history if each.seat == seat and not each.spot]
    drew = [Figure("", Message("Drew {count}", count=count)) for count in changed]
    if act is None or act.spot is None or not known.notes.waiting or not known.stacks[seat]:
        return tuple(drew)
    if act.verb is Verb.RAISE:
        word = Message("Raised") if act.spot.high else Message("Bet", context="has bet")
    else:
        word = Message("Called") if act.verb is Verb.CALL else Message("Checked")
    return Figure("", word), *drew


def _told(act: Act, names: Names) -> Message:
    who, spot = names[act.seat], act.spot
    if spot is None and act.count:
        return Message("{Who} changed {cards}.", who=who, cards=cards_in_words(act.count))
    if spot is None:
        return Message("{Who} kept all five.", who=who)
    if act.verb is Verb.FOLD:
        return Message("{Who} folded.", who=who)
    if act.verb is Verb.CHECK:
        return Message("{Who} checked.", who=who)
    if act.verb is Verb.CALL and spot.owed == spot.stack:
        return Message("{Who} called {chips:,} and went all in.", who=who, chips=spot.owed)
    if act.verb is Verb.CALL:
        return Message("{Who} called {chips:,}.", who=who, chips=spot.owed)
    if is_all_in(spot, act.count):
        return Message("{Who} went all in for {chips:,}.", who=who, chips=act.count)
    if spot.high:
        return Message("{Who} raised to {chips:,}.", who=who, chips=act.count)
    return Message("{Who} bet {chips:,}.", who=who, chips=act.count)


def _collected(before: Round, after: Round, names: Names) -> Words:
    seat, back = uncalled(before)
    returned = Message(
        "{Who} took back {chips:,} that nobody matched.", who=names[seat], chips=back
    )
    made = (
        Message(
            "A side pot of {chips:,} was made for {who}.",
            chips=after.pots[number],
            who=names.of(contenders(after, number)),
        )
        for number in range(len(before.pots), len(after.pots))
    )
    return sentences(returned if back else "", *made)


def _awarded(known: Round, award: Award, names: Names) -> Words:
    """Who gets a pot, and why."""
    pot = Message("the pot")
    if award.pot:
        pot = Message("the side pot")
    elif any(each.pot for each in known.notes.awards):
        pot = Message("the main pot")
    values = dict(who=names.of(award.winners), pot=pot, chips=award.chips)
    first = award.winners[0]
    losers = [seat for seat in contenders(known, award.pot) if seat not in award.winners]
    if not known.piles[SHOWN][first] or not (losers or award.winners[1:]):
        return Message("{Who} took {pot} of {chips:,}, as the others had folded.", **values)
    best = value_of(known, first)
    if award.winners[1:]:
        return Message(
            "{Who} shared {pot} of {chips:,}, each with {hand}.", hand=name_hand(best), **values
        )
    won = Message("{Who} won {pot} of {chips:,} with {hand}.", hand=name_hand(best), **values)
    rank = kicker(best, max(value_of(known, seat) for seat in losers))
    return sentences(won, Message("The {rank} broke the tie.", rank=rank) if rank else "")
