"""A phone's tries at the better move of a mistake in its review."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from typing import cast

from cardtable.cards import Card
from cardtable.engine.review.better_move import BetterMove
from cardtable.engine.review.move_evaluation import Judgement
from cardtable.engine.review.round_review import Review
from cardtable.engine.rules.moves import CardGesture, Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.phone.from_phone import Try
from cardtable.phone.to_phone import Tried, Way
from cardtable.refusal import Refused
from cardtable.session.background.thinker import Thinker
from cardtable.text import Message, Words

_NO_MOVE = Message("No move can be made with that.")


class Tries:
    """Only the latest is kept, so a phone can have but one waiting for the thinker."""

    def __init__(self, review: Review, steps: Sequence[int]) -> None:
        self._review, self._steps = review, steps
        self._latest: tuple[Try, BetterMove] | None = None
        self._weighing: Future[Judgement] | None = None

    def take(self, tried: Try) -> None:
        """One at a moment that was no mistake is dropped."""
        steps = self._steps[tried.moment : tried.moment + 1]
        if steps and steps[0] in self._review.mistakes:
            if self._weighing:
                self._weighing.cancel()
            self._latest, self._weighing = (tried, self._review.better_move(steps[0])), None

    def advance(self, thinker: Thinker) -> Tried | None:
        if self._latest is None:
            return None
        tried, asked = self._latest
        if self._weighing is None:
            move = _meant(tried, asked)
            if isinstance(move, Tried):
                self._latest = None
                return move
            if (found := asked.judged(move)) is None:
                self._weighing = thinker.submit(asked.task(move))
                return None
        elif self._weighing.done():
            found = self._weighing.result()
        else:
            return None
        self._latest = self._weighing = None
        reply = asked.reply(found)
        return Tried(tried.result, tried.moment, reply.right, reply.title, reply.words)


def ways(asked: BetterMove, moves: Iterable[Move]) -> tuple[Way, ...]:
    """A button's own label is short. Moves with cards are told apart by their whole words."""
    known, seat, text = asked.view.state(), asked.view.seat, asked.game.text

    def label(move: Move) -> Words:
        short = move.answer.label if move.answer and asked.view.hand else ""
        own = "" if move.cards else move.label
        return short or own or text.instruction(known, seat, move, asked.names)

    return tuple(Way(str(move), label(move)) for move in moves)


def _meant(tried: Try, asked: BetterMove) -> Move | Tried:
    """Cards are some of a hand's, in the order chosen or, with no hands, all of a pile's."""
    cards, more = tried.cards, False
    legal = dict.fromkeys([*asked.moves, *_in_ranges(asked, cards or tried.move.split())])
    if tried.move or not cards:
        whole = [move for move in legal if move == tried.move]
    elif asked.view.hand:
        begun = [m for m in legal if all(cards.count(c) <= m.cards.count(c) for c in cards)]
        begun = [m for m in begun if not m.ordered or m.cards[: len(cards)] == cards]
        whole = [move for move in begun if move.takes == len(cards)]
        more = any(move.takes > len(cards) for move in begun)
    else:
        piles = asked.view.piles
        partners = {
            m: piles[m.target.zone][m.target.number][-1:] for m in legal if m.paired and m.target
        }
        whole = [m for m in legal if any(c in cards for c in (*m.cards, *partners.get(m, ())))]
    if len(whole) == 1 and not more:
        return whole[0]
    if not (whole or more):
        return Tried(tried.result, tried.moment, False, "", _why_not(asked, cards))
    words: Words = Message("Choose another card to go with it.")
    if whole:
        words = Message("Add a card, or choose a move.") if more else _question(asked, whole)
    return Tried(tried.result, tried.moment, None, "", words, ways(asked, whole))


def _in_ranges(asked: BetterMove, named: Sequence[str]) -> Iterator[Move]:
    """A choice of these cards, and of one more, since a range lists only some of its ways."""
    for choice in asked.ranges:
        cards = sorted(choice.cards, key=lambda card: card not in named)
        count = sum(card in named for card in cards)
        yield from filter(choice.allows, (choice.of(cards[:n]) for n in (count, count + 1)))


def _question(asked: BetterMove, moves: Sequence[Move]) -> Words:
    """The table's own, if the moves differ only in their answers."""
    if all(move.answer and move.cards == moves[0].cards for move in moves):
        return asked.game.text.question(asked.view.state(), asked.view.seat, moves[0]).words
    return Message("Which move?")


def _why_not(asked: BetterMove, written: Sequence[str]) -> Words:
    game, view = asked.game, asked.view
    cards = tuple(cast(Card, card) for card in view.hand if card in written)
    if not cards:
        return _NO_MOVE
    known, gesture = view.state(), CardGesture(At(HANDS, view.seat), cards)
    try:
        move = game.rules.attempt(known, view.seat, gesture)
    except Refused as refused:
        return refused.refusal.words
    illegal = move is not None and move not in view.legal_moves
    return game.text.why_not(known, view.seat, move).words if move and illegal else _NO_MOVE
