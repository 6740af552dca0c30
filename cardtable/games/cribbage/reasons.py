"""Why a discard or a card is good, and what one has over another."""

from collections.abc import Iterable

from cardtable.cards import Card
from cardtable.engine.presentation import Names
from cardtable.engine.rules.moves import Move
from cardtable.games.cribbage import pegging, tactics
from cardtable.games.cribbage.guesses import unseen_by
from cardtable.games.cribbage.notes import ROW, Round, playable
from cardtable.games.cribbage.pegging import OPEN_TO_TENS
from cardtable.games.cribbage.points import (
    FIFTEEN,
    HEIGHT,
    LIMIT,
    Heights,
    Kind,
    heights,
    pegged,
    pips,
    shown,
    total,
)
from cardtable.games.cribbage.rules import CribbageRules
from cardtable.games.cribbage.tactics import Split
from cardtable.games.cribbage.text import itemised
from cardtable.text import Message, Unit, Words, sentences

# Smaller differences between averages are not worth a sentence.
_NOTICEABLE = 0.15
# From this count up, most hands have few cards that fit.
_HIGH_COUNT = 25


def _first(reasons: Iterable[Words]) -> Words:
    return next(filter(None, reasons), "")


class Discarding:
    def __init__(self, rules: CribbageRules, known: Round, seat: int, names: Names) -> None:
        self._ways = {frozenset(way.given): way for way in tactics.splits(rules, known, seat)}
        self._own, self._dealer = rules.owns_crib(known, seat), names.heard_by(seat)[known.dealer]
        self._need = tactics.needs(rules, known)[seat]
        self._pegging_decides = tactics.pegging_decides(rules, known, seat)

    def reason(self, move: Move) -> Words:
        way, ways = self._ways[frozenset(move.cards)], self._ways.values()
        richest = max(ways, key=lambda each: each.hand)
        if words := self._for_pegging_out(way, richest):
            return words
        if not any(way.scores[: self._need]):
            return Message(
                "You need {n} to win, and the four you keep are sure of that.", n=self._need
            )
        if words := self._for_going_out(way, richest):
            return words
        sure = Unit.POINT.counted(total(shown(way.kept, ())))
        if way.hand > richest.hand - 1e-9:
            return Message(
                "You keep {sure}, or {mean:.1f} on average with the starter: the best possible.",
                sure=sure,
                mean=way.hand,
            )
        keeps = Message(
            "You keep {sure}, or {mean:.1f} on average with the starter.",
            sure=sure,
            mean=way.hand,
        )
        if self._crib_gain(way, richest) <= max(_NOTICEABLE, way.pegs - richest.pegs):
            more: Words = Message("These four also peg well.") if way.pegs > richest.pegs else ""
        elif self._own:
            more = Message("What you give is good for {who:possessive} crib.", who=self._dealer)
        else:
            more = Message("Keeping more would help {who:possessive} crib.", who=self._dealer)
        return sentences(keeps, more)

    def contrast(self, better: Move, worse: Move) -> Words:
        good, bad = self._ways[frozenset(better.cards)], self._ways[frozenset(worse.cards)]
        if words := self._for_pegging_out(good, bad) or self._for_going_out(good, bad):
            return words
        hand, crib, pegs = good.hand - bad.hand, self._crib_gain(good, bad), good.pegs - bad.pegs
        if (most := max(hand, crib, pegs)) <= _NOTICEABLE:
            return ""
        if most == hand:
            return Message(
                "The four cards kept then average {mean:.1f} points with the starter, "
                "against {less:.1f}.",
                mean=good.hand,
                less=bad.hand,
            )
        if most == pegs:
            return Message("The four cards kept then tend to do better in the pegging.")
        if self._own:
            return Message("That is likely to add more to {who:possessive} crib.", who=self._dealer)
        return Message("That is likely to add less to {who:possessive} crib.", who=self._dealer)

    def _crib_gain(self, good: Split, bad: Split) -> float:
        return good.crib - bad.crib if self._own else bad.crib - good.crib

    def _for_pegging_out(self, good: Split, bad: Split) -> Words:
        if self._pegging_decides and good.pegs > bad.pegs + _NOTICEABLE:
            return Message(
                "The match may end before your hand is counted, so keep cards that peg well."
            )
        return ""

    def _for_going_out(self, good: Split, bad: Split) -> Words:
        if good.chance_of(self._need) > bad.chance_of(self._need) + 0.05:
            return Message(
                "You need {n} to win, and more starters give you that with these four.",
                n=self._need,
            )
        return ""


class Playing:
    def __init__(self, rules: CribbageRules, known: Round, seat: int) -> None:
        self._row, self._hand = known.pile(ROW), known.hands[seat]
        self._playable, self._unseen = playable(known, seat), unseen_by(known, seat)
        self._needs, self._seat = tactics.needs(rules, known), seat
        holders = (each for each, hand in enumerate(known.hands) if hand)
        self._rivals = [each for each in holders if each not in rules.sides[seat]]
        self._two_players = rules.players == 2

    def reason(self, card: Card, rival: Card | None) -> Words:
        if items := pegged(self._after(card)):
            if total(items) >= self._needs[self._seat]:
                return Message("It pegs {items}, which wins the match.", items=itemised(items))
            return Message("It pegs {items}.", items=itemised(items))
        if len(self._hand) == 1:
            return Message("It is your last card.")
        if len(self._playable) == 1:
            return Message("Nothing else keeps the count within 31.")
        others = [each for each in self._playable if each.rank is not card.rank]
        others.sort(key=lambda each: each != rival)
        if tempting := [each for each in others if pegged(self._after(each))]:
            return _first(self.contrast(card, each) for each in tempting) or self._trap(card)
        if (count := pips([*self._row, card])) < 5:
            return Message(
                "The count will be only {n}, so the next card cannot make fifteen.", n=count
            )
        words = self._trap(card) or _first(self.contrast(card, each) for each in others)
        return words or Message("Nothing that you can play scores.")

    def contrast(self, card: Card, other: Card) -> Words:
        items, fewer = pegged(self._after(card)), pegged(self._after(other))
        if total(items) > total(fewer):
            return Message(
                "{Card:the} pegs {items}, and {other:the} pegs {less}.",
                card=card,
                items=itemised(items),
                other=other,
                less=total(fewer) or Message("nothing"),
            )
        if self._rivals and (risk := self._risk(card, other)):
            return risk
        if total(items) < total(fewer) or card.rank is other.rank:
            return ""
        if trap := not self._trap(other) and self._trap(card):
            return trap
        if pips([card]) <= pips([other]):
            return self._keeping(card, other)
        if self._rivals and _HIGH_COUNT <= (count := pips([*self._row, card])) < LIMIT:
            return Message(
                "{Card:the} takes the count to {n}, so you may get the point for a “Go”.",
                card=card,
                n=count,
            )
        return Message("{Card:the} leaves you a lower card for when the count is high.", card=card)

    def _after(self, card: Card) -> Heights:
        return heights([*self._row, card])

    def _replies(self, card: Card) -> dict[int, int]:
        """The unseen heights that would peg on this card, with their points."""
        return {h: n for h, n in pegging.scoring(self._after(card)).items() if self._unseen[h]}

    def _risk(self, safe: Card, risky: Card) -> Words:
        """What the `risky` card would offer the next player, and the `safe` one does not."""
        mild, worse = self._replies(safe), self._replies(risky)
        most, least = max(worse.values(), default=0), max(mild.values(), default=0)
        if least < (need := min(self._needs[each] for each in self._rivals)) <= most:
            return Message(
                "An opponent needs only {n} to win, and could peg that on {card:the}.",
                n=need,
                card=risky,
            )
        ours, theirs = pips([*self._row, safe]), pips([*self._row, risky])
        if theirs in OPEN_TO_TENS and ours not in OPEN_TO_TENS:
            return Message(
                "{Card:the} would make {n}, which any ten or picture brings to {goal}.",
                card=risky,
                n=theirs,
                goal=theirs + 10,
            )
        if self._offers_a_run(risky) and not self._offers_a_run(safe):
            return Message("{Card:the} would give the next player a chance of a run.", card=risky)
        if most > max(2, least):
            return Message("{Card:the} could let the next player peg {n}.", card=risky, n=most)
        for goal in (FIFTEEN, LIMIT):
            if 0 < goal - theirs <= 10 and not any(0 < n - ours <= 10 for n in (FIFTEEN, LIMIT)):
                return Message(
                    "{Card:the} would make {n}, which one card can bring to {goal}.",
                    card=risky,
                    n=theirs,
                    goal=goal,
                )
        few, many = (sum(self._unseen[height] for height in each) for each in (mild, worse))
        if few < many:
            return Message(
                "Fewer of the cards you have not seen can score on {card:the} than on {other:the}.",
                card=safe,
                other=risky,
            )
        return ""

    def _offers_a_run(self, card: Card) -> bool:
        replies = (pegged((*self._after(card), height)) for height in self._replies(card))
        return any(item.kind is Kind.RUN for items in replies for item in items)

    def _trap(self, card: Card) -> Words:
        """What this hand could peg back, if the other player scored on a card."""
        if not (self._two_players and self._rivals):
            return ""
        row, rest = self._after(card), [each for each in self._hand if each != card]
        for reply in sorted(self._replies(card), key=lambda height: height != HEIGHT[card]):
            answers = pegging.scoring((*row, reply))
            for answer in (each for each in rest if HEIGHT[each] in answers):
                if reply == HEIGHT[card] == HEIGHT[answer]:
                    return Message(
                        "If your opponent plays {rank:a} too, you can play another for 6 or more.",
                        rank=card.rank,
                    )
                if pegging.count_of((*row, reply)) == FIFTEEN and reply < 10:
                    return Message(
                        "If the next card makes fifteen, you can peg back with {card:the}.",
                        card=answer,
                    )
        return ""

    def _keeping(self, card: Card, other: Card) -> Words:
        """What the `other` card may do later, with one that stays in the hand."""
        for mate in (each for each in self._hand if each not in (card, other)):
            if abs(HEIGHT[mate] - HEIGHT[other]) < min(2, abs(HEIGHT[mate] - HEIGHT[card])):
                return Message(
                    "It keeps {card:the} and {other:the} for a pair or run.",
                    card=other,
                    other=mate,
                )
        return ""
