"""Things a player does that can be asked for in several ways: by gesture, menu or key."""

from collections.abc import Callable, Collection, Hashable, Mapping

from cardtable.referee.guidance import Answer, Question
from cardtable.table.drawing import DrawToPlace
from cardtable.table.handling import TurnOver
from cardtable.table.moving import Combine, Merge, Move, Onto, Pick, Slide, Spot
from cardtable.table.piles import Kind, PileView
from cardtable.table.setting import MakePlayPoint
from cardtable.ui.geometry import Point
from cardtable.ui.scene import finding
from cardtable.ui.screens.table import tips
from cardtable.ui.screens.table.question import QuestionPanel
from cardtable.ui.screens.table.sitting import Sitting


class Deeds:
    """`tapped` has the index that each peeking seat has tapped once."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.tapped: dict[int, int] = {}

    def draw(self) -> None:
        sitting = self._sitting
        deck, seat = sitting.view.deck, sitting.acting
        if deck.draws_to_a_place:
            sitting.act(DrawToPlace(deck.id))
        elif not deck.cards and not sitting.guidance:
            sitting.say("The deck is empty", "Open a pile’s menu and choose “Add to Main Deck”.")
        elif (
            seat is not None
            and sitting.guidance
            and sitting.hands.flat
            and not sitting.hands.looked
        ):
            # Whether a draw is allowed says something of the hand, so a stray touch must not ask.
            sitting.say("", "Look at your cards first: hold Peek, or tap your name.")
        elif seat is not None:
            sitting.act(Move((Pick(deck.id),), Onto(seat)))
        elif sitting.guidance and sitting.guidance.turn in sitting.session.phone_seats:
            sitting.say("This turn is on a phone", "Draw from there.", warning=True)
        elif sitting.guidance:
            waiting = sitting.covered and sitting.guidance.turn == sitting.hands.front
            reason = (
                "Open your hand first, then draw." if waiting else "Wait for your turn to draw."
            )
            sitting.say("Not yet", reason, warning=True)
        else:
            self.ask_whose("Who is drawing?", self._draw_for)

    def _draw_for(self, seat: int) -> None:
        sitting = self._sitting
        if sitting.act(Move((Pick(sitting.view.deck.id),), Onto(seat))) and not sitting.hands.flat:
            sitting.open_hand(seat)

    def ask_whose(
        self,
        text: str,
        then: Callable[[int], object],
        but: int | None = None,
        among: Collection[int] = (),
    ) -> None:
        sitting = self._sitting
        seats = [
            seat
            for seat in sitting.view.seats
            if seat.id != but and seat.id in (among or [seat.id])
        ]
        if len(seats) == 1:
            then(seats[0].id)
            return
        question = Question(text, tuple(Answer(str(s.id), s.name, seat=s.id) for s in seats))
        facing = sitting.acting if but is None else but
        sitting.stage.open(
            QuestionPanel(
                sitting.stage,
                sitting.layout,
                sitting.view,
                question,
                lambda key: then(int(key)),
                facing,
            )
        )

    def make_play_point(self, at: Point) -> None:
        if self._sitting.act(MakePlayPoint(self._sitting.layout.spot(at))):
            self._sitting.learn(tips.PLAY_POINT)

    def together(self, pile: PileView) -> tuple[int, ...]:
        """The pile, and the rest of the selection if it is part of one."""
        selected = self._sitting.selected
        return (pile.id, *sorted(selected - {pile.id})) if pile.id in selected else (pile.id,)

    def combinable(self, pile: PileView) -> tuple[int, ...]:
        chosen = self.together(pile)
        return chosen if len(chosen) > 1 else finding.heap(self._sitting.scene, pile)

    def combine(self, pile: PileView) -> bool:
        """Return False if there was nothing to combine it with."""
        piles = self.combinable(pile)
        if piles and self._sitting.act(Combine(piles)):
            self._sitting.learn(tips.COMBINE)
            self.clear_selection()
        return bool(piles)

    def turn_over(self, pile: PileView) -> None:
        self._sitting.act(TurnOver(self.together(pile)))

    def turn(self, pile: PileView, degrees: float) -> None:
        if round(degrees):
            piles = (self._sitting.view.by_id[each] for each in self.together(pile))
            turned = ((p.id, Spot(p.x, p.y, round(p.angle + degrees))) for p in piles)
            self._sitting.act(Slide(tuple(turned)))

    def start_putting_under(self, piles: tuple[int, ...]) -> None:
        self._sitting.going_under = piles
        self._sitting.dress()

    def finish_putting_under(self, target: PileView | None) -> bool:
        """Return False if no cards were waiting to go under a pile."""
        sitting = self._sitting
        piles, sitting.going_under = sitting.going_under, ()
        sitting.dress()
        if piles and target and target.kind is not Kind.HAND and target.id not in piles:
            sitting.act(Merge(piles, Onto(target.id, 0)))
        return bool(piles)

    def sweep(self, piles: tuple[int, ...], places: Mapping[int, int]) -> None:
        """Put cards under a seat's own place. `places` has one for each seat that has any."""

        def to(seat: int) -> None:
            self._sitting.act(Merge(piles, Onto(places[seat], 0)))

        self.ask_whose("Who takes them?", to, among=places)

    def clear_selection(self) -> None:
        sitting = self._sitting
        sitting.going_under = ()
        sitting.selected, sitting.lifted, sitting.selecting = frozenset(), frozenset(), False
        sitting.dress()

    def tap_in_hand(self, position: int, *, adding: bool) -> None:
        sitting = self._sitting
        if adding or (sitting.selecting and position not in sitting.lifted):
            sitting.lifted ^= {position}
        elif position in sitting.lifted:
            sitting.play(sitting.hands.front, list(sitting.lifted))
        else:
            sitting.lifted = frozenset({position})
        sitting.dress()

    def select_more(self, position: int) -> None:
        sitting = self._sitting
        sitting.lifted |= {position}
        sitting.selecting = True
        sitting.say("Select more", "Each card you touch is lifted too. Touch the felt to stop.")
        sitting.dress()

    def tap_index(self, seat: int, position: int) -> None:
        if self.tapped.pop(seat, None) == position:
            self._sitting.play(seat, [position])
        else:
            self.tapped[seat] = position

    def tap_plate(self, seat: int) -> None:
        sitting = self._sitting
        turn = sitting.guidance.turn if sitting.guidance else seat
        if seat == sitting.hands.open:
            sitting.close_hand()
        elif seat == sitting.hands.front and sitting.covered:
            sitting.say("", "Hold the button on the cover to open this hand.", seat=seat)
        elif sitting.hands.flat and seat != turn and sitting.hands.may_open(seat):
            sitting.say(
                "", "Hold Peek to see your cards. The full hand opens on your turn.", seat=seat
            )
        else:
            sitting.open_hand(seat)

    def next_player(self) -> None:
        sitting, seats = self._sitting, self._sitting.layout.seats
        after = seats.index(sitting.hands.front) + 1
        for seat in filter(sitting.hands.may_open, seats[after:] + seats[:after]):
            sitting.open_hand(seat)
            return

    def peek(self, pointer: Hashable, seat: int) -> None:
        if self._sitting.hands.may_open(seat):
            self._sitting.hands.peeks[pointer] = seat
            self._sitting.sync()

    def stop_peeking(self, pointer: Hashable) -> None:
        sitting = self._sitting
        if (seat := sitting.hands.peeks.pop(pointer, None)) is not None:
            self.tapped.pop(seat, None)
            sitting.sync()
