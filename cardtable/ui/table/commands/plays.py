"""Drawing cards, and playing them from a hand."""

from collections.abc import Sequence

from cardtable.referee.guidance import FINISH, Call, Guidance, Offer, Send
from cardtable.table.actions.card_moves import MoveCards, Onto, Pick
from cardtable.table.actions.draws import DrawToPlace
from cardtable.table.model.piles import Lie
from cardtable.text import Message
from cardtable.ui.scene import hit_tests
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.display import TableDisplay

# Room beside a row, in cards, for its count and for cards to be added.
_SPARE = 1.6


def draw(controller: TableController) -> None:
    deck, seat = controller.view.deck, controller.acting
    if deck.id in controller.layout.arrangement.unused:
        controller.say("", Message("There is no deck to draw from."))
    elif deck.draws_to_a_place:
        controller.act(DrawToPlace(deck.id, controller.next_card_for))
    elif controller.guidance and not controller.layout.hands and seat is not None:
        controller.act(Send((Pick(deck.id),)))
    elif not deck.cards and not controller.guidance:
        controller.say(
            Message("The deck is empty"),
            Message("Open a pile’s menu and choose “Add to Main Deck”."),
        )
    elif not controller.privacy.visible(seat) and controller.in_strips:
        point_to_the_strip(controller)
    elif seat is not None:
        controller.act(MoveCards((Pick(deck.id),), Onto(seat)))
    elif controller.turn in controller.session.phone_seats:
        controller.say(
            Message("This turn is on a phone"), Message("Draw from there."), warning=True
        )
    elif controller.guidance:
        waiting = controller.covered and controller.turn == controller.privacy.front
        reason = (
            Message("Open your hand first, then draw.")
            if waiting
            else Message("Wait for your turn to draw.")
        )
        controller.say(Message("Not yet"), reason, warning=True)
    else:
        draw_from(controller, deck.id)


def point_to_the_strip(display: TableDisplay) -> None:
    """Lying flat, the deck ignores touches: allowing a draw would tell everybody about the hand."""
    if display.acting in display.strips:
        display.say(
            Message("Not from the deck"), Message("Your moves are here, beside your cards.")
        )
    else:
        display.say(Message("Hold Peek"), Message("Your moves are there, beside your cards."))


def draw_from(controller: TableController, pile: int) -> None:
    """Draw for the acting seat, or ask who is drawing. Then bring that hand to the front."""

    def into(seat: int) -> None:
        drawn = controller.act(MoveCards((Pick(pile),), Onto(seat)))
        if drawn and not controller.privacy.flat and controller.privacy.has_tab(seat):
            controller.open_hand(seat)

    controller.for_a_seat(Message("Who is drawing?"), into)


def play(controller: TableController, hand: int, positions: Sequence[int]) -> None:
    """Play cards from a hand to where the game has them go, or to the play point."""
    picks, point = controller.picks(hand, positions), controller.view.play_point
    if (target := _target_in_any_order(controller, hand, positions)) is not None:
        controller.act(MoveCards(picks, Onto(target)), hand)
    elif controller.guidance:
        controller.act(Send(picks), hand)
    elif point is not None:
        controller.act(MoveCards(picks, Onto(point)), hand)
    else:
        how = (
            Message("Triple-tap the felt to make one, or drag the card out.")
            if controller.stage.attention.by_touch
            else Message("Triple-click the felt to make one, or drag the card out.")
        )
        controller.say(Message("No play point yet"), how)
        controller.selection.lift(hand, positions, adding=len(positions) > 1)


def _target_in_any_order(display: TableDisplay, hand: int, positions: Sequence[int]) -> int | None:
    """Where cards go that need an order, and were gathered without one."""
    guidance = display.session.guidance(hand)
    if guidance is None or guidance.in_order(hand, display.chosen_in_order(hand)):
        return None
    return next((o.target for o in guidance.offers if o.ordered and o.takes(hand, positions)), None)


def lands_in_order(display: TableDisplay, hand: int, positions: Sequence[int], pile: int) -> bool:
    """Whether these cards have been chosen in order, and that pile is where they are played."""
    guidance, order = display.session.guidance(hand), display.chosen_in_order(hand)
    offer = guidance and order and guidance.in_order(hand, order)
    return bool(offer and offer.target == pile) and set(order) == set(positions)


def play_lifted(controller: TableController, hand: int) -> None:
    play(controller, hand, sorted(controller.selection.lifted(hand)))


def needs_a_play_button(display: TableDisplay, seat: int | None) -> bool:
    """Several lifted cards need one. So does one card at a locked table, where a tap lowers it."""
    guidance, lifted = display.session.guidance(seat), display.selection.lifted(seat)
    locked = display.session.options.locked
    if guidance is None:
        return display.selection.several(seat) or (bool(lifted) and locked)
    plain = not guidance.choosing and not gives_to_a_seat(display, guidance)
    if plain and seat is not None and len(lifted) > 1:
        return any(offer.takes(seat, lifted) for offer in guidance.offers)
    return bool(lifted and guidance.offers) and plain and locked


def gives_to_a_seat(display: TableDisplay, guidance: Guidance) -> bool:
    """Whether a move is made by lifting cards and then tapping a player."""
    return any(o.positions and o.target in display.layout.seats for o in guidance.offers)


def take_offer(controller: TableController, offer: Offer, seat: int | None) -> None:
    """Press an offer's button, with the cards that have been lifted for it."""
    if offer.amounts and seat is not None:
        from cardtable.ui.table.pieces.wagers import ask_how_much  # Few games need it.

        ask_how_much(controller, offer, seat)
        return
    chosen = sorted(controller.selection.lifted(seat))
    picks = controller.picks(seat, chosen) if offer.chooses and seat is not None else ()
    controller.act(Call(offer.id, picks), seat)


def may_finish(display: TableDisplay) -> bool:
    """Only the hand that is in view is asked, or trying the key would tell about a covered one."""
    return bool(display.guidance and FINISH in (each.request for each in display.guidance.asides))


def may_lay_down(display: TableDisplay, seat: int | None) -> bool:
    return not display.session.refereed and len(display.selection.lifted(seat)) > 1


def is_a_meld(display: TableDisplay, seat: int | None) -> bool:
    """Several lifted cards are taken for a meld in a game with no play point, or a stacked one."""
    point = display.view.by_id.get(display.view.play_point or -1)
    stacked = point is None or (point.place is not None and point.place.lie is Lie.SQUARED)
    return may_lay_down(display, seat) and display.session.laid_out and stacked


def lay_down(controller: TableController, seat: int) -> None:
    """Lay the lifted cards in a row, on clear felt."""
    scene, chosen = controller.scene, sorted(controller.selection.lifted(seat))
    felt, count = scene.layout.felt, len(chosen)
    # Filling a fitted felt from its corner leaves the most room for later rows.
    near = felt.topright if scene.layout.arrangement.fitted else scene.layout.middle.center
    spot = hit_tests.room_for(scene, near, count, _SPARE) or hit_tests.room_for(
        scene, felt.center, count
    )
    if spot is None:
        controller.say(
            Message("No clear felt"),
            Message("Drag the cards out, or make them smaller."),
            seat=seat,
        )
    elif controller.act(MoveCards(controller.picks(seat, chosen), spot), seat):
        controller.selection.clear(seat)
