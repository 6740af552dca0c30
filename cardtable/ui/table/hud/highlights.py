"""What stands out on the table. It is worked out afresh from the guidance and the pointers."""

from collections.abc import Iterable

from cardtable.table.model.events import Slot
from cardtable.table.model.piles import PileKind
from cardtable.ui.scene.scene import Highlights
from cardtable.ui.table.commands import plays, several
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.input.drag import Drag
from cardtable.ui.table.input.touch import Touch


def highlights(
    display: TableDisplay, drags: Iterable[Drag], touches: Iterable[Touch]
) -> Highlights:
    selection, guidance, hand = display.selection, display.guidance, display.layout.open
    targets = [drag.target for drag in drags if drag.target]
    about_to_combine = (touch.heap or () for touch in touches if touch.waiting)
    playable, lit_cards = None, []
    if guidance and guidance.offers and display.stage.settings.highlights:
        # Where any card will do, lighting them all would hide the one that has been picked.
        for_a_seat = plays.gives_to_a_seat(display, guidance)
        picking = guidance.choosing or (for_a_seat and selection.lifted(hand))
        if hand in guidance.actors and not (picking or guidance.weighs_the_hand):
            playable = several.on_offer(display, hand) or guidance.playable(hand)
    if guidance and _shows_moves(display) and not _would_tell(display):
        lit_cards = [
            Slot(offer.pile, offer.positions[0])
            for offer in guidance.offers
            if offer.pile is not None and offer.positions and not offer.idle
        ]
    if (hinted := selection.hinted) and hinted.pile is not None:
        lit_cards = [Slot(hinted.pile, position) for position in hinted.positions]
    if selection.first is not None:
        lit_cards = [Slot(selection.first, len(display.view.by_id[selection.first].cards) - 1)]
    return Highlights(
        lifted=selection.lifted(hand),
        playable=playable,
        gap=next((target.position for target in targets if target.pile == hand), None),
        gaps=frozenset(
            Slot(t.pile, t.position) for t in targets if t.position is not None and t.pile != hand
        ),
        lit=selection.piles.union(selection.going_under, *about_to_combine),
        marked=display.marked(hand),
        lit_cards=frozenset(slot for slot in lit_cards if slot.pile not in display.layout.seats),
    )


def _would_tell(display: TableDisplay) -> bool:
    """Lying flat, lighting the piles that suit a hand would tell everybody what is in it."""
    held = display.acting is not None and display.view.by_id[display.acting].cards
    return bool(display.in_strips and display.layout.arrangement.blocks and held)


def _shows_moves(display: TableDisplay) -> bool:
    """Where finding the moves is the game, as in a patience, they are lit only when asked for."""
    searching = display.guidance and (display.guidance.timed or display.layout.arrangement.racks)
    return display.selection.moves_shown if searching else display.stage.settings.highlights


def lit_piles(display: TableDisplay, drags: Iterable[Drag]) -> set[int]:
    """Piles and plates to outline: where cards would land, may go, or should come from."""
    guidance, seat = display.guidance, display.acting
    hinted = None if display.in_strips else display.selection.hinted
    drags, view = list(drags), display.view
    lit = {drag.target.pile for drag in drags if drag.target}
    if guidance is None or not guidance.offers or seat is None or _would_tell(display):
        return lit
    offers, guiding = guidance.offers, display.stage.settings.highlights
    targets = guidance.targets(seat, display.selection.lifted(seat))
    if hinted and hinted.positions and hinted.target is not None and not hinted.chooses:
        targets = {hinted.target}
    if (first := display.selection.first) is not None:
        targets = {first}
    for drag in drags if guiding else ():
        targets |= guidance.targets(drag.piles[0], display.scene.positions_of(drag.cards))
    # Hands always play to the play point, so it is pointed out only among others.
    plain = (pile for pile in targets if view.by_id[pile].kind is not PileKind.PLAY_POINT)
    lit.update(targets if len(targets) > 1 else plain)
    only = hinted or (offers[0] if len(offers) == 1 and _shows_moves(display) else None)
    # Lying flat, a light in the middle of the table would tell everybody.
    if only and only.pile is not None and not only.count and display.layout.open is not None:
        lit.add(only.pile)
    return lit
