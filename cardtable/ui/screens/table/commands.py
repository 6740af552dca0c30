"""Things a player does that can be asked for in several ways: by gesture, menu or key."""

from collections.abc import Callable, Collection, Hashable, Mapping

from cardtable.referee.guidance import Answer, Question
from cardtable.table.drawing import DrawToPlace
from cardtable.table.handling import TurnOver
from cardtable.table.moving import Combine, Merge, MoveCards, Onto, Pick, Slide, Spot
from cardtable.table.piles import PileKind, PileView
from cardtable.table.setting import MakePlayPoint
from cardtable.ui.geometry import Point
from cardtable.ui.scene import finding
from cardtable.ui.screens.table import tips
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.screens.table.question import QuestionPanel


class TableCommands:
    """`tapped` has the index that each peeking seat has tapped once."""

    def __init__(self, controller: TableController) -> None:
        self._controller = controller
        self.tapped: dict[int, int] = {}

    def draw(self) -> None:
        controller = self._controller
        deck, seat = controller.view.deck, controller.acting
        if deck.draws_to_a_place:
            controller.act(DrawToPlace(deck.id))
        elif not deck.cards and not controller.guidance:
            controller.say("The deck is empty", "Open a pile’s menu and choose “Add to Main Deck”.")
        elif (
            seat is not None
            and controller.guidance
            and controller.hands.flat
            and not controller.hands.looked
        ):
            # Whether a draw is allowed says something of the hand, so a stray touch must not ask.
            controller.say("", "Look at your cards first: hold Peek, or tap your name.")
        elif seat is not None:
            controller.act(MoveCards((Pick(deck.id),), Onto(seat)))
        elif controller.guidance and controller.guidance.turn in controller.session.phone_seats:
            controller.say("This turn is on a phone", "Draw from there.", warning=True)
        elif controller.guidance:
            waiting = controller.covered and controller.guidance.turn == controller.hands.front
            reason = (
                "Open your hand first, then draw." if waiting else "Wait for your turn to draw."
            )
            controller.say("Not yet", reason, warning=True)
        else:
            self.ask_whose("Who is drawing?", self._draw_for)

    def _draw_for(self, seat: int) -> None:
        controller = self._controller
        if (
            controller.act(MoveCards((Pick(controller.view.deck.id),), Onto(seat)))
            and not controller.hands.flat
        ):
            controller.open_hand(seat)

    def ask_whose(
        self,
        text: str,
        then: Callable[[int], object],
        but: int | None = None,
        among: Collection[int] = (),
    ) -> None:
        controller = self._controller
        seats = [
            seat
            for seat in controller.view.seats
            if seat.id != but and seat.id in (among or [seat.id])
        ]
        if len(seats) == 1:
            then(seats[0].id)
            return
        question = Question(text, tuple(Answer(str(s.id), s.name, seat=s.id) for s in seats))
        facing = controller.acting if but is None else but
        controller.stage.open(
            QuestionPanel(
                controller.stage,
                controller.layout,
                controller.view,
                question,
                lambda key: then(int(key)),
                facing,
            )
        )

    def make_play_point(self, at: Point) -> None:
        if self._controller.act(MakePlayPoint(self._controller.layout.spot(at))):
            self._controller.learn(tips.PLAY_POINT)

    def together(self, pile: PileView) -> tuple[int, ...]:
        """The pile, and the rest of the selection if it is part of one."""
        selected = self._controller.selected
        return (pile.id, *sorted(selected - {pile.id})) if pile.id in selected else (pile.id,)

    def combinable(self, pile: PileView) -> tuple[int, ...]:
        chosen = self.together(pile)
        return chosen if len(chosen) > 1 else finding.heap(self._controller.scene, pile)

    def combine(self, pile: PileView) -> bool:
        """Return False if there was nothing to combine it with."""
        piles = self.combinable(pile)
        if piles and self._controller.act(Combine(piles)):
            self._controller.learn(tips.COMBINE)
            self.clear_selection()
        return bool(piles)

    def turn_over(self, pile: PileView) -> None:
        self._controller.act(TurnOver(self.together(pile)))

    def turn(self, pile: PileView, degrees: float) -> None:
        if round(degrees):
            piles = (self._controller.view.by_id[each] for each in self.together(pile))
            turned = ((p.id, Spot(p.x, p.y, round(p.angle + degrees))) for p in piles)
            self._controller.act(Slide(tuple(turned)))

    def start_putting_under(self, piles: tuple[int, ...]) -> None:
        self._controller.going_under = piles
        self._controller.dress()

    def finish_putting_under(self, target: PileView | None) -> bool:
        """Return False if no cards were waiting to go under a pile."""
        controller = self._controller
        piles, controller.going_under = controller.going_under, ()
        controller.dress()
        if piles and target and target.kind is not PileKind.HAND and target.id not in piles:
            controller.act(Merge(piles, Onto(target.id, 0)))
        return bool(piles)

    def sweep(self, piles: tuple[int, ...], places: Mapping[int, int]) -> None:
        """Put cards under a seat's own place. `places` has one for each seat that has any."""

        def to(seat: int) -> None:
            self._controller.act(Merge(piles, Onto(places[seat], 0)))

        self.ask_whose("Who takes them?", to, among=places)

    def clear_selection(self) -> None:
        controller = self._controller
        controller.going_under = ()
        controller.selected, controller.lifted, controller.selecting = (
            frozenset(),
            frozenset(),
            False,
        )
        controller.dress()

    def tap_in_hand(self, position: int, *, adding: bool) -> None:
        controller = self._controller
        if adding or (controller.selecting and position not in controller.lifted):
            controller.lifted ^= {position}
        elif position in controller.lifted:
            controller.play(controller.hands.front, list(controller.lifted))
        else:
            controller.lifted = frozenset({position})
        controller.dress()

    def select_more(self, position: int) -> None:
        controller = self._controller
        controller.lifted |= {position}
        controller.selecting = True
        controller.say("Select more", "Each card you touch is lifted too. Touch the felt to stop.")
        controller.dress()

    def tap_index(self, seat: int, position: int) -> None:
        if self.tapped.pop(seat, None) == position:
            self._controller.play(seat, [position])
        else:
            self.tapped[seat] = position

    def tap_plate(self, seat: int) -> None:
        controller = self._controller
        turn = controller.guidance.turn if controller.guidance else seat
        if seat == controller.hands.open:
            controller.close_hand()
        elif seat == controller.hands.front and controller.covered:
            controller.say("", "Hold the button on the cover to open this hand.", seat=seat)
        elif controller.hands.flat and seat != turn and controller.hands.may_open(seat):
            controller.say(
                "", "Hold Peek to see your cards. The full hand opens on your turn.", seat=seat
            )
        else:
            controller.open_hand(seat)

    def next_player(self) -> None:
        controller, seats = self._controller, self._controller.layout.seats
        after = seats.index(controller.hands.front) + 1
        for seat in filter(controller.hands.may_open, seats[after:] + seats[:after]):
            controller.open_hand(seat)
            return

    def peek(self, pointer: Hashable, seat: int) -> None:
        if self._controller.hands.may_open(seat):
            self._controller.hands.peeks[pointer] = seat
            self._controller.sync()

    def stop_peeking(self, pointer: Hashable) -> None:
        controller = self._controller
        if (seat := controller.hands.peeks.pop(pointer, None)) is not None:
            self.tapped.pop(seat, None)
            controller.sync()
