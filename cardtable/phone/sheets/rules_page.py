"""The rules as a phone shows them: the game's own, with the phone's controls for the window's."""

from collections.abc import Iterator

from cardtable.engine.presentation import Passage
from cardtable.engine.rules.zones import HANDS, Shape
from cardtable.phone import to_phone
from cardtable.phone.commands import holds_hole_cards
from cardtable.referee.layout.from_zones import draws_by_choice
from cardtable.referee.moves.races import slapping
from cardtable.referee.on_table.table_round import TableRound
from cardtable.session.session import Session
from cardtable.table.model.views import View
from cardtable.text import Message, Words

# A rulebook's sections with these headings are about the window's controls.
_FOR_THE_WINDOW = ("At this table", "Without the referee")  # verbatim
_NO_RULES = Message(
    "Free play has no rules. These are the ones the referee holds, if it is switched on."
)


def rules(session: Session, seat: int, seq: int) -> to_phone.Rules:
    (title, passages), book, now = session.rules_page(), session.book, session.round
    summary = book.shown_summary if book else "" if now else _NO_RULES
    own = zip(book.passages, book.shown_passages, strict=True) if book else ()
    left_out = [shown for written, shown in own if written.heading in _FOR_THE_WINDOW]
    controls = _refereed(now) if now else _free(session.phone_view(seat), seat, session.uses_hands)
    on_the_phone = Passage(Message("On your phone"), "", items=tuple(controls))
    sections = (
        to_phone.Section(p.heading, p.text, tuple(map(to_phone.Face.of, p.cards)), p.items)
        for p in (on_the_phone, *passages)
        if p not in left_out
    )
    return to_phone.Rules(seq, title, summary, tuple(sections))


def _refereed(now: TableRound) -> Iterator[Words]:
    rules = now.game.rules
    if rules.races:
        if slapping(now):
            yield Message("Tap your cards to turn one. To slap, hit the red pad or the pile.")
        else:
            yield Message("Tap a card to play it. Use as many fingers as you like.")
        yield Message("A race goes by how quickly you react, and not by your Wi-Fi.")
        return
    if rules.chips:
        yield Message(
            "On your turn, the strip at the bottom has a button for each thing you may do."
        )
    elif any(zone.shape is Shape.GRID for zone in rules.zones):
        yield Message("Tap a card to turn it.")
    elif rules.players == 1:
        yield Message("Tap a card to move it. If there is a choice, tap where it goes.")
    elif any(zone.name == HANDS for zone in rules.zones):
        yield Message("Tap cards to choose them. The strip by your hand says what to do next.")
        if any(zone.shape in (Shape.DISCARDS, Shape.TRICK) for zone in rules.zones):
            yield Message("To play one card at once, slide it up or tap it twice.")
    else:
        yield Message("Press the gold button to make your move.")
    if draws_by_choice(now):
        yield Message("To draw, tap the deck.")
    if rules.call_verbs:
        yield Message("A call appears above the piles. Tap it, in your turn or not.")
    if rules.players > 1:
        yield Message("Tap the latest moves to see all that has happened.")


def _free(view: View, seat: int, uses_hands: bool) -> Iterator[Words]:
    if holds_hole_cards(view, seat):
        yield Message("Tap cards to choose them, then show them or tap the pile that they go to.")
    elif uses_hands:
        yield Message("Tap cards to choose them, and then play, lay, give or show them.")
        yield Message("To add chosen cards to a pile, tap the pile. To draw, tap the deck.")
    yield Message("Tap a pile to take from it or look at it.")
    if view.deck.draws_to_a_place and view.pieces.stacks:
        yield Message("To turn up the next cards, press More.")
    if view.pieces.stacks:
        yield Message("Betting is in the bar at the bottom. Tap a pot or your bet to settle it.")
    yield Message("Tap your name to fold, show all hands or deal next.")
    yield Message("Shuffling and moving piles are done at the table.")
