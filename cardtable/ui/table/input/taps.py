"""What a tap on each thing means. A finger, the mouse and the Enter key all arrive here."""

from cardtable.referee.guidance import Guidance, Send
from cardtable.table.actions.card_moves import MoveCards, Onto, Pick
from cardtable.table.actions.draws import DrawToPlace
from cardtable.table.actions.pile_actions import Flip
from cardtable.table.actions.seat_actions import RemovePlayPoint
from cardtable.table.model.piles import PileKind, PileView
from cardtable.text import Message
from cardtable.ui.geometry import Point
from cardtable.ui.scene.hit_tests import Hit, Part
from cardtable.ui.table.commands import grid, hands, hints, piles, plays, several
from cardtable.ui.table.commands.menus import close_menu, open_menu
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.input.drag import Drags

_DOUBLE_TAP = 0.4


class Taps:
    def __init__(self, controller: TableController, drags: Drags) -> None:
        self._controller, self._drags = controller, drags
        self._last_touched: tuple[object, float] = None, 0

    def activate(
        self, hit: Hit, at: Point, *, taps: int = 1, adding: bool = False, by_key: bool = False
    ) -> None:
        """`taps` counts those in quick succession. A key plays a card without lifting it first."""
        controller = self._controller
        pile = controller.view.by_id.get(hit.pile)
        unseen = self._is_yet_to_arrive(hit)
        if hit.pile in controller.layout.arrangement.grid:
            grid.turn(controller, hit.pile)
            return
        if self._only_hurries(hit, unseen=unseen) and not by_key:
            controller.stage.spend_the_click(at)
            return
        if piles.finish_putting_under(controller, pile):
            return
        if pile is None:
            close_menu(controller.stage)
            controller.selection.clear(controller.privacy.open)
            if taps == 3 and not controller.layout.arrangement.fixed:
                piles.make_play_point(controller, at)
        elif hit.part is Part.PLATE:
            if not self._send_lifted_to(pile.id):
                hands.tap_plate(controller, pile.id)
        elif pile.kind is PileKind.HAND:
            if not (adding or by_key or unseen) and self._plays_at_a_click(hit):
                controller.stage.spend_the_click(at)
                plays.play(controller, pile.id, [hit.position])
            elif hit.part is not Part.PEEK:
                self._in_hand(pile.id, hit.position, adding=adding, at_once=by_key)
        elif pile.draws_to_a_place:
            controller.act(DrawToPlace(pile.id, controller.next_card_for))
        elif pile.kind is PileKind.DECK:
            if controller.in_strips:
                plays.point_to_the_strip(controller)
            elif taps == 1 or not controller.session.refereed:
                plays.draw(controller)
        elif pile.place and pile.place.deck and pile.cards:
            plays.draw_from(controller, pile.id)
        elif controller.layout.arrangement.fixed:
            self._in_a_game(hit, pile, taps)
        elif by_key and adding and pile.kind is PileKind.PILE:
            controller.selection.select(controller.selection.piles ^ {pile.id})
        elif by_key:
            open_menu(controller, hit, at)
        else:
            self._on_the_felt(hit, pile, taps)

    def _is_yet_to_arrive(self, hit: Hit) -> bool:
        """A tap finds each card where it belongs, which may not be where it is seen."""
        scene, now = self._controller.scene, self._controller.stage.now
        actors = scene.actors.get(hit.pile, []) if hit.part is Part.CARD else []
        return not all(actor.in_place(now) for actor in actors[hit.position : hit.position + 1])

    def _only_hurries(self, hit: Hit, *, unseen: bool) -> bool:
        """Hurry whatever is moving. Return whether the tap can have meant nothing more."""
        controller = self._controller
        if hit.part in (Part.PEEK, Part.INDEX):
            return False  # The others may still be watching.
        on_the_deck, dealing = hit.pile == controller.view.deck.id, controller.dealing
        paused = controller.hurry() and controller.layout.hands
        return (dealing and unseen) or (on_the_deck and (dealing or paused))

    def _plays_at_a_click(self, hit: Hit) -> bool:
        """A mouse seldom slips, and undo mends it when it does."""
        controller = self._controller
        guidance = controller.session.guidance(hit.pile)
        if hit.part is not Part.CARD or guidance is None or controller.stage.attention.by_touch:
            return False
        lifted = controller.selection.lifted(hit.pile)
        alone = len(lifted) < 2 and hit.position not in several.following(controller, hit.pile)
        forgiven = controller.session.forgives_a_slip
        return forgiven and alone and _goes_one_way(guidance, hit.pile, hit.position)

    def _in_hand(self, seat: int, position: int, *, adding: bool, at_once: bool) -> None:
        controller, selection = self._controller, self._controller.selection
        guidance, lifted = controller.session.guidance(seat), selection.lifted(seat)
        now, (last, when) = controller.stage.input_now, self._last_touched
        twice = last == (seat, position) and abs(now - when) <= _DOUBLE_TAP and position in lifted
        self._last_touched = (seat, position), now
        if several.choose(controller, seat, position, adding=adding, playing=twice or at_once):
            return
        if choosing := guidance and guidance.choosing:
            selection.hint(None)
            if position in lifted or len(lifted) < choosing.count:
                selection.toggle(seat, position)
            else:
                chosen = Message(
                    "You have chosen {count} card",
                    "You have chosen {count} cards",
                    count=choosing.count,
                )
                way = Message("Put one back first, or press {button}.", button=choosing.label)
                controller.say(chosen, way, seat=seat)
        elif (
            guidance
            and position not in lifted
            and (more := guidance.joined(seat, lifted, position))
        ):
            selection.hint(None)
            selection.lift(seat, more)
        elif guidance and position in lifted and len(lifted) > 1:
            if twice or at_once:
                plays.play_lifted(controller, seat)
            else:
                selection.toggle(seat, position)
        elif twice and len(lifted) > 1 and not adding:
            plays.play(controller, seat, [position])
        elif guidance is None and (adding or (self._choosing(seat, position) and not at_once)):
            selection.toggle(seat, position)
        elif position in lifted and not at_once and len(self._seats_to_choose(seat)) > 1:
            controller.say(
                Message("Now choose a player"), Message("Their names are lit up."), seat=seat
            )
        elif position in lifted and controller.session.options.locked and not (twice or at_once):
            selection.lower(seat)
        elif position in lifted or at_once:
            plays.play(controller, seat, selection.with_lifted(seat, position))
        else:
            selection.hint(None)
            selection.lift(seat, [position])

    def _choosing(self, seat: int, position: int) -> bool:
        """With no referee, touching a second card lifts that as well."""
        selection = self._controller.selection
        return bool(selection.lifted(seat) - {position}) or selection.several(seat)

    def _seats_to_choose(self, seat: int) -> set[int | None]:
        """The players to whom one card of this hand may go."""
        guidance, seats = self._controller.session.guidance(seat), self._controller.layout.seats
        offers = guidance.offers if guidance else ()
        return {offer.target for offer in offers if offer.target in seats and offer.count == 1}

    def _send_lifted_to(self, other: int | None) -> bool:
        """Give the lifted cards to a tapped player. Return False if the game has no such move."""
        controller, seat = self._controller, self._controller.acting
        if seat is None or other is None or other == seat or not self._seats_to_choose(seat):
            return False
        if lifted := controller.selection.lifted(seat):
            controller.act(MoveCards(controller.picks(seat, sorted(lifted)), Onto(other)), seat)
        else:
            controller.say(Message("Choose a card first"), Message("Then choose the player."))
        return True

    def _in_a_game(self, hit: Hit, pile: PileView, taps: int) -> None:
        controller = self._controller
        if controller.layout.arrangement.blocks:
            self._in_a_block(hit, pile, taps)
        elif pile.id in controller.layout.arrangement.beside:
            offers = controller.guidance.offers if controller.guidance else ()
            if own := next((offer for offer in offers if offer.pile == pile.id), None):
                plays.take_offer(controller, own, pile.owner)
            elif not self._send_lifted_to(pile.owner):
                hints.recap(controller)
        # The second half of a double-click would send the card that the first uncovered.
        elif hit.part is Part.CARD and pile.cards and taps == 1 and self._drags.may_take(pile):
            run = range(hit.position, len(pile.cards))
            if not self._pair(pile):
                controller.act(Send(controller.picks(pile.id, run)))

    def _in_a_block(self, hit: Hit, pile: PileView, taps: int) -> None:
        """Lifted cards go to it, unless they cannot and its own cards can be played."""
        controller, seat = self._controller, self._controller.acting
        lifted, guidance = sorted(controller.selection.lifted(seat)), controller.guidance
        if taps > 1 or seat is None or guidance is None:
            return
        source = any(offer.pile == pile.id for offer in guidance.offers)
        if lifted and (pile.id in guidance.targets(seat, lifted) or not source):
            controller.act(MoveCards(controller.picks(seat, lifted), Onto(pile.id)), seat)
        elif pile.cards and (source or not controller.layout.hands):
            position = hit.position if hit.part is Part.CARD else len(pile.cards) - 1
            controller.act(Send(controller.picks(pile.id, [position])), seat)

    def _pair(self, pile: PileView) -> bool:
        """The first tap picks a card, and the next its partner. Return False if it is neither."""
        controller = self._controller
        selection, offers = controller.selection, controller.guidance and controller.guidance.offers
        own = [offer for offer in offers or () if offer.pile == pile.id]
        first = selection.first
        selection.pick_first(None)
        controller.stage.refresh()
        if first == pile.id:
            controller.notices.dismiss()
            return True
        if first is not None and (not own or any(offer.target == first for offer in own)):
            top = len(controller.view.by_id[first].cards) - 1
            controller.act(MoveCards(controller.picks(first, [top]), Onto(pile.id)))
            return True
        if not any(offer.paired for offer in own):
            return False
        selection.pick_first(pile.id)
        controller.say(
            Message("Now its partner."), Message("Or choose this card again to put it back.")
        )
        return True

    def _on_the_felt(self, hit: Hit, pile: PileView, taps: int) -> None:
        controller = self._controller
        if hit.part is Part.CARD and taps == 2 and not self._drags.busy(pile.id):
            if pile.id in controller.selection.piles:
                piles.turn_over(controller, pile)
            else:
                controller.act(Flip(Pick.seen(pile, hit.position)))
        elif pile.kind is PileKind.PLAY_POINT and not pile.cards and taps == 3:
            controller.act(RemovePlayPoint(pile.id))


def _goes_one_way(guidance: Guidance, seat: int, position: int) -> bool:
    """Whether a card's only use is to be played alone, to one place."""
    offers = [o for o in guidance.offers if o.pile == seat and position in o.starts]
    return len(offers) == 1 and offers[0].count == 1 and not guidance.choosing
