"""Asking for help: a hint, why not this card, what is known, and what has happened."""

from collections.abc import Callable, Sequence
from functools import partial

from cardtable.referee import explanations
from cardtable.referee.guidance import Hint, Offer
from cardtable.table.model.piles import PileKind, PileView
from cardtable.text import Message, Words
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.help.card_tracker import CardTracker
from cardtable.ui.table.panels.recap import RecapPanel
from cardtable.ui.table.state.notices import Notice
from cardtable.ui.widgets.controls import Press

WHY_NOT = Message("Why not this card?")


def hint(display: TableDisplay, seat: int | None = None, given: Press | None = None) -> None:
    """If the player has lifted cards, explain those instead. `given` is called once it shows."""
    seat = display.guided if seat is None else seat
    if seat is not None and asks_why_not(display, seat):
        why_not(display, seat, sorted(display.selection.lifted(seat)), seat, given)
        return
    _ask(display, Message("Hint"), seat, lambda seat: display.adviser.hint(seat), given)


def asks_why_not(display: TableDisplay, seat: int | None) -> bool:
    """Whether cards are lifted that the hint on show is not about."""
    lifted, notice = display.selection.lifted(seat), display.notices.notice
    about = notice.about if notice else None
    told = about and about.pile == seat and set(about.positions) == lifted
    return bool(lifted) and display.selection.hinted is None and not told


def may_ask_about(display: TableDisplay, pile: PileView, position: int) -> bool:
    """Whether the seat to move can see this card, in its hand or in a patience."""
    if not (display.guidance and display.guidance.offers and display.coaches):
        return False
    if display.guidance.acts and display.guidance.for_chips:
        return False
    on_view = not display.layout.hands and any(pile.cards[position : position + 1])
    return pile.id == display.guided or on_view


def why_not(
    display: TableDisplay,
    pile: int,
    positions: Sequence[int],
    seat: int | None = None,
    given: Press | None = None,
) -> None:
    seat, picks = display.guided if seat is None else seat, display.picks(pile, positions)
    _ask(
        display,
        Message("Why not these?") if pile == seat and positions[1:] else WHY_NOT,
        seat,
        lambda seat: display.adviser.why_not(seat, picks),
        given,
        Offer("", pile=pile, positions=tuple(positions)),
    )


def why_not_at(display: TableDisplay, pile: PileView, position: int) -> None:
    """Ask about a hand's card with any others lifted, or a pile's with all that lie on it."""
    chosen = display.selection.with_lifted(pile.id, position)
    in_hand = pile.kind is PileKind.HAND
    why_not(display, pile.id, chosen if in_hand else range(position, len(pile.cards)))


def about_the_buttons(display: TableDisplay) -> list[tuple[Words, Press]]:
    """Where no card is chosen, Why not? is asked of each act instead."""
    guidance, seat = display.guidance, display.guided
    if not (guidance and guidance.for_chips and guidance.has_hints and display.coaches):
        return []

    def about(act: Offer) -> tuple[Words, Press]:
        title = Message("Why not “{act}”?", act=act.label)
        answer = partial(display.adviser.why_not, picks=act.request)
        return title, partial(_ask, display, title, seat, answer, None)

    return list(map(about, guidance.acts))


def ask_which_button(display: TableDisplay, key: str) -> None:
    """In a menu by the control with this key."""
    from cardtable.ui.widgets.menu import Item, open_menu_under  # Kept out of launch.

    open_menu_under(display.stage, key, [Item(*each) for each in about_the_buttons(display)])


def _ask(
    display: TableDisplay,
    title: Words,
    seat: int | None,
    answer: Callable[[int], Hint | None],
    given: Press | None,
    asked: Offer | None = None,
) -> None:
    """The answer points at the cards that were `asked` about, or else lifts those it advises.

    If it is not ready, it is given when it is, unless the move is made or the hand is put away.
    """
    session, selection = display.session, display.selection
    if display.guidance and not display.coaches:
        display.say(Message("The coach is off"), Message("Menu › Settings switches it on."))
        return
    if seat is None or session.round is None or seat not in session.round.actors:
        display.say(
            "", Message("Hints come from the referee, on your turn and with your hand open.")
        )
        return

    def situation() -> object:
        hand = session.snapshot.table.pile(seat).cards if asked else ()
        return session.decision(seat), display.privacy.open, display.in_strips, hand

    def give(hint: Hint) -> None:
        selection.hint(hint.offer)
        secret, decision = display.in_strips, session.decision(seat)
        about, briefly = asked or hint.offer, hint.text if asked else hint.briefly
        display.tell(
            Notice(title, hint.text, False, seat, secret, decision, about, briefly=briefly)
        )
        # Cards that have been lifted meanwhile may be about to be played.
        if not asked and selection.lifted(seat) == lifted:
            selection.lift(seat, hint.offer.positions if hint.offer.pile == seat else ())
        if given:
            given()

    def stands() -> bool:
        return bool(session.round and seat in session.round.actors) and situation() == began

    began, lifted = situation(), set(selection.lifted(seat))
    slow = partial(display.say, title, Message("Thinking…"), seat=seat)
    display.awaited.ask(display.stage.now, partial(answer, seat), give, stands, slow)


def track_cards(display: TableDisplay) -> None:
    """The card tracker shows the hand, so it closes when the hand does."""
    seat, now = display.privacy.open, display.session.round
    known = explanations.what_is_known(now, seat) if now and seat is not None else None
    if known is None or seat is None:
        display.say(
            "", Message("That needs a round in play under the referee, and your hand open.")
        )
        return
    panel = CardTracker(display, seat, known, partial(catch_up, display, seat))
    display.questions.ask(panel, seat, lambda: display.privacy.open == seat)


def catch_up(display: TableDisplay, seat: int | None = None) -> None:
    from cardtable.ui.table.panels.history import HistoryPanel  # Kept out of launch.

    display.questions.close()
    display.stage.open(HistoryPanel(display, display.privacy.front if seat is None else seat))


def recap(display: TableDisplay) -> None:
    if display.guidance and display.guidance.recap:
        display.stage.open(RecapPanel(display, display.guidance.recap))
