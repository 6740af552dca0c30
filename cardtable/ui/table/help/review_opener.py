"""Opens the review of the round that has just ended, for one of the people who played it."""

from functools import partial

from msgspec.structs import replace

from cardtable.engine.record import RecordError
from cardtable.table.model.seats import Seat
from cardtable.text import Message
from cardtable.ui.screens.host import Host
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.state.questions import QuestionPanel, which_seat
from cardtable.ui.widgets.hold_panel import hold_to_go
from cardtable.ui.widgets.menu import Item
from cardtable.ui.widgets.panel import MessagePanel

_BY_HAND = Message("Part of it was played without the referee, or before it kept a record.")
_PRIVATE = Message("Every hand was on a phone, and this match was set up to keep hands hidden.")


class ReviewOpener:
    """A practice table has a `way_back` to the review that it was opened from."""

    def __init__(self, display: TableDisplay, host: Host, way_back: Item | None) -> None:
        self._display, self._host, self.way_back = display, host, way_back

    @property
    def allowed(self) -> bool:
        """A review shows every card, so it waits until the round is over."""
        session, guidance = self._display.session, self._display.guidance
        ended = guidance is not None and (guidance.result is not None or guidance.stuck)
        return ended and not (session.options.locked or session.snapshot.referee.lesson)

    def open(self) -> None:
        from cardtable.session.recorded_round import at_the_table  # Kept out of launch.
        from cardtable.ui.screens.review.panel import CANNOT, ReviewPanel

        display, stage, session = self._display, self._display.stage, self._display.session
        if (played := at_the_table(session)) is None:
            stage.open(MessagePanel(stage, CANNOT, _BY_HAND))
            return
        seats = display.view.seats[: len(played.names)]
        people = [seat for seat in seats if seat.person] or list(seats)
        agreed = session.options.show_hands or not display.privacy.several
        allowed = {str(seat.id): seat for seat in people if agreed or session.may_show(seat.id)}

        def show(seat: Seat) -> None:
            theirs, edge = replace(played, seat=seats.index(seat)), display.layout.edge_of(seat.id)
            portraits = [each.portrait for each in seats]
            sorting = session.snapshot.table.pile(seat.id).sorting
            try:
                panel = ReviewPanel(
                    stage, self._host, theirs, portraits, edge, open_to_all=agreed, sorting=sorting
                )
            except RecordError:
                stage.open(MessagePanel(stage, CANNOT, _BY_HAND))
                return
            stage.open(panel)
            if not agreed:
                session.record(
                    Message("Opened the review of {who:possessive} hand.", who=seat.name)
                )

        def choose(key: str) -> None:
            seat = allowed[key]
            if agreed:
                show(seat)
            else:
                title = Message("{Who}, your review", who=seat.name)
                words = Message("It shows your cards. Everyone else, look away.")
                hold_to_go(stage, title, words, Message("Hold to see it"), partial(show, seat))

        if not allowed:
            stage.open(MessagePanel(stage, CANNOT, _PRIVATE))
        elif len(allowed) > 1:
            question = which_seat(Message("Whose round?"), allowed.values())
            stage.open(QuestionPanel(stage, display.view, question, choose, display.edge))
        else:
            choose(next(iter(allowed)))
