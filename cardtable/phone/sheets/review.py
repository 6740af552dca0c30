"""A seat's review of its own round, as its phone is sent it."""

from collections.abc import Sequence

from cardtable.cards import Card
from cardtable.engine.review.move_evaluation import Verdict
from cardtable.engine.review.round_review import Review
from cardtable.engine.rules.moves import Move
from cardtable.phone import from_phone, to_phone
from cardtable.phone.sheets.results import Kept
from cardtable.phone.sheets.tries import Tries, ways
from cardtable.phone.to_phone import Face, Moment
from cardtable.referee.layout.diagram import Heap, diagram_of
from cardtable.session.background.reviews import Reviews
from cardtable.session.background.thinker import Thinker

MOST_MOMENTS = 24


class OwnReview:
    """The thinker judges the moves, and each `advance` then puts one of them into words.

    It shows only what the seat could see, unless it has `all_hands`. Raises `RecordError`.
    """

    def __init__(self, seat: int, kept: Kept, reviews: Reviews, *, all_hands: bool) -> None:
        played = kept.played
        assert played, "only a recorded round is reviewed"
        self.seat, self.number = seat, kept.result.number
        self._seats, self._sorting, self._all_hands = kept.seats, kept.sorting, all_hands
        self._work = reviews.of(played.referee, played.record, played.seat, played.names)
        self._steps: list[int] | None = None
        self._moments: list[Moment] = []
        self._tries: Tries | None = None

    def advance(self, thinker: Thinker) -> to_phone.Packet | None:
        """What there is to tell, if anything. After the `Review` come answers to tries."""
        if self._tries:
            return self._tries.advance(thinker)
        review = self._work.review
        if not review.done:
            judged = self._work.advance(thinker)
            progress = self.number, len(review.judgements), len(review.decisions)
            return to_phone.Judging(*progress) if judged else None
        if self._steps is None:
            self._steps = _worth_showing(review)
        elif waiting := self._steps[len(self._moments) :]:
            self._moments.append(self._moment(waiting[0]))
        else:
            self._tries = Tries(review, self._steps)
            first = 0 if review.opening is None else self._steps.index(review.opening)
            return to_phone.Review(self.number, review.summary, tuple(self._moments), first)
        return None

    def take(self, tried: from_phone.Try) -> None:
        if self._tries:
            self._tries.take(tried)

    def _moment(self, step: int) -> Moment:
        review, seats = self._work.review, self._seats
        found, comment = review.judgements[step], review.comment(step)
        state, states = review.moments[step].state, review.states_to(step)
        diagram = diagram_of(
            review.game, states, review.seat, review.names, self._all_hands, self._sorting
        )
        hands = (
            to_phone.Held(
                seats[hand.seat],
                len(hand.cards),
                _faces(hand.cards)
                if self._all_hands or hand.seat == review.seat or all(hand.cards)
                else (),
            )
            for hand in diagram.hands
        )
        improvable = found.verdict is not Verdict.GOOD and comment.compared

        def cards(move: Move | None) -> tuple[Card, ...]:
            if move is None:
                return ()
            partner = state.pile(move.target)[-1:] if move.paired and move.target else ()
            return *move.cards, *partner

        asked = review.better_move(step) if found.verdict is Verdict.MISTAKE else None
        return Moment(
            review.number(step),
            found.verdict,
            comment.title,
            comment.played,
            comment.compared,
            comment.why,
            tuple(hands),
            tuple(_heap(heap, seats) for heap in diagram.heaps if heap.cards),
            chosen=cards(found.played),
            better=cards(found.rival if improvable else None),
            better_answer=review.better_answer(step) if improvable else "",
            facts=diagram.facts,
            at_stake=asked.at_stake if asked else "",
            ways=ways(asked, (m for m in asked.moves if not m.cards)) if asked else (),
        )


def _worth_showing(review: Review) -> list[int]:
    """The moves where there was a choice, in order. If they are many, those that teach most."""
    judged = review.judgements
    chosen = [step for step in review.decisions if judged[step].verdict is not Verdict.FORCED]
    good = (step for step in chosen if judged[step].verdict is Verdict.GOOD)
    ranked = dict.fromkeys((*review.key_moments, *review.mistakes, *review.tips, *good, *chosen))
    return sorted(list(ranked)[:MOST_MOMENTS])


def _heap(heap: Heap, seats: Sequence[int]) -> to_phone.Heap:
    """A column's faces, or else the top card."""
    faces = [card for card in heap.cards if card] if heap.column else []
    seat = None if heap.seat is None else seats[heap.seat]
    return to_phone.Heap(heap.caption, seat, _faces(faces or heap.cards[-1:]), heap.column)


def _faces(cards: Sequence[Card | None]) -> tuple[Face, ...]:
    return tuple(map(Face.of, cards))
