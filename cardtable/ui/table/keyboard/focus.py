"""Where the keyboard's focus can rest at the table, and where it goes by itself."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from cardtable.engine.rules.zones import Shape
from cardtable.referee.guidance import Guidance
from cardtable.refusal import Refusal
from cardtable.table.model.piles import Lie, PileKind, PileView
from cardtable.text import numeral
from cardtable.ui.geometry import Pose
from cardtable.ui.scene.hit_tests import Hit, Part
from cardtable.ui.scene.layouts.card_fit import TIGHT_BACK
from cardtable.ui.sheet import Sheet
from cardtable.ui.stage import Screen
from cardtable.ui.table.commands import hints
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hinted_button import advised_button
from cardtable.ui.table.hud import choices, feedback
from cardtable.ui.table.hud.seats.cover import COVER
from cardtable.ui.table.input.pointers import Pointers

TOP = -1


def _reach(pile: PileView, pose: Pose) -> FRect:
    """In a column only a card's top edge counts, so that the arrows go from card to card."""
    bounds = pose.bounds()
    if pile.lie is Lie.COLUMN:
        bounds.h *= TIGHT_BACK
    return bounds


def _first_bet(display: TableDisplay, guidance: Guidance, last_bet: int) -> Hashable:
    """The same amount as last time or, with a hand, the act that stays in without raising."""
    labels = [offer.label for offer in guidance.buttons if not (offer.amounts or offer.positions)]
    if guidance.wager and not guidance.offers[1:]:
        last = numeral(last_bet)
        return last if last in labels else None
    return labels[-1] if labels and display.layout.hands and not guidance.choosing else None


class TableFocus:
    """The focus on a pile is a CARD at position `TOP`, so it stays as cards come and go."""

    def __init__(self, screen: Screen, display: TableDisplay, pointers: Pointers) -> None:
        self._screen, self._display, self._pointers = screen, display, pointers
        self._turn: object = None
        self._chosen = 0
        self._typed = ""
        self._advised: Hashable = None

    def stops(self) -> dict[Hashable, FRect]:
        """The open hand, then the felt from left to right, then the plates."""
        scene, layout = self._display.scene, self._display.layout
        stops: dict[Hashable, FRect] = {}
        piles = [
            pile
            for pile in scene.view.piles
            if (pile.id == layout.open if pile.kind is PileKind.HAND else self._in_use(pile))
        ]
        for pile in sorted(
            piles, key=lambda pile: (pile.kind is not PileKind.HAND, pile.x, pile.y)
        ):
            block = layout.arrangement.block_of(pile.id) if layout.refereed else None
            if block and block.shape is not Shape.SPREAD:
                stops[Hit(Part.CARD, pile.id, TOP)] = layout.base(pile).bounds()
            elif pile.kind is PileKind.HAND or (pile.lie.spread and pile.cards):
                for position, actor in enumerate(scene.actors[pile.id]):
                    if actor.card or not layout.arrangement.fixed:
                        stops[Hit(Part.CARD, pile.id, position)] = _reach(pile, actor.pose)
            else:
                stops[Hit(Part.CARD, pile.id, TOP)] = layout.base(pile).bounds()
        for seat in filter(layout.has_plate, layout.seats):
            stops[Hit(Part.PLATE, seat)] = layout.stations[seat].on_screen
        return stops

    def follow_the_turn(self) -> None:
        """Whenever there is something new to decide, move the focus to where that starts."""
        display, privacy, focus = self._display, self._display.privacy, self._screen.focus
        decision = display.session.decision(display.acting)
        turn = decision, privacy.front, privacy.open, display.covered
        by_keys = display.stage.attention.by_keys and isinstance(focus, Hit)
        if turn != self._turn or (by_keys and focus not in self.stops()):
            self._turn, self._typed = turn, ""
            self._move_to(self._first_stop(focus))
        choosing = display.guidance.choosing if display.guidance else None
        chosen = len(display.selection.lifted(privacy.open))
        if choosing and self._chosen != chosen == choosing.count:
            self._move_to(choosing.label)
        self._chosen = chosen
        if (advised := choices.advised_choice(display)) != self._advised:
            self._advised = advised
            self._move_to(advised or self._screen.focus)

    def ask_for_a_hint(self) -> None:
        hints.hint(self._display, given=partial(self._follow_the_hint, self._screen.focus))

    def _follow_the_hint(self, asked_at: Hashable) -> None:
        """Focus on the hinted move, so that Enter makes it. A strip's hint stays private.

        Whoever has moved the focus while waiting for the hint keeps their place.
        """
        display, hinted = self._display, self._display.selection.hinted
        if hinted and not display.in_strips and self._screen.focus == asked_at:
            self._screen.refresh()
            pile, stops = hinted.pile, self._screen.stops()
            cards = [Hit(Part.CARD, pile, n) for n in (*hinted.positions, TOP) if pile is not None]
            button = display.guidance and advised_button(display, display.guidance)
            wanted = choices.advised_choice(display), (button or hinted).label, *cards
            if stop := next((stop for stop in wanted if stop in stops), None):
                self.show(stop)

    def follow_a_digit(self, digit: str) -> None:
        """Go to the bid of that number, which Enter then makes. A 1 may be the start of 10."""
        asked = choices.on_offer(self._display)
        offered = asked[1].choices if asked else ()
        bids = {each.key: each for each in offered if each.key.isdigit() and not each.back}
        so_far = self._typed if bids.get(self._typed) == self._screen.focus else ""
        self._typed = so_far + digit if so_far + digit in bids else digit
        if self._typed in bids:
            self.show(bids[self._typed])
        elif bids:
            self._display.refuse(Refusal("{digit} is not one of the choices.", digit=digit))

    def show(self, stop: Hashable) -> None:
        self._display.stage.attention.by_keys = True
        self._move_to(stop)

    def place_ring(self, sheet: Sheet) -> None:
        hit, display = sheet.focus, self._display
        if not isinstance(hit, Hit) or (rect := self.stops().get(hit)) is None:
            return
        if hit.part is Part.PLATE:
            sheet.focus_ring(hit, rect, min(rect.size) / 2)
        elif hit.position == TOP:
            feedback.focus_pile(sheet, display, display.view.by_id[hit.pile])
        elif display.view.by_id[hit.pile].lie is Lie.COLUMN:
            run = display.scene.actors[hit.pile][hit.position :]
            feedback.focus_run(sheet, [actor.pose for actor in run])
        else:
            feedback.focus_index(sheet, display.scene.actors[hit.pile][hit.position].pose)

    def _move_to(self, stop: Hashable) -> None:
        self._screen.focus = stop
        self._screen.refresh()

    def _first_stop(self, focus: Hashable) -> Hashable:
        display, guidance = self._display, self._display.guidance
        hand, stops = display.privacy.open, self.stops()
        if display.covered:
            return COVER
        if guidance and (guidance.stuck or guidance.result) and guidance.buttons:
            return guidance.buttons[0].label
        if guidance and not display.privacy.flat and display.turn in guidance.aloud:
            return next(iter(guidance.aloud.values()))[0].label
        if places := display.layout.arrangement.grid:
            on_the_grid = isinstance(focus, Hit) and focus.pile in places
            return focus if on_the_grid else Hit(Part.CARD, places[0], TOP)
        if asked := choices.on_offer(display):
            return asked[1].choices[0]
        pieces = self._pointers.pieces
        last_bet = pieces.last_bet(display.acting) if pieces else 0
        if guidance and guidance.for_chips and (stop := _first_bet(display, guidance, last_bet)):
            return stop
        if guidance and guidance.buttons and not display.layout.hands:
            return guidance.buttons[0].label
        if hand is None and display.acting is not None:
            return Hit(Part.PLATE, display.acting)
        if guidance and guidance.offers and display.stage.settings.highlights:
            worthwhile = (offer for offer in guidance.offers if offer.positions and not offer.idle)
            cards = [Hit(Part.CARD, offer.pile or 0, offer.positions[0]) for offer in worthwhile]
            if display.layout.hands:
                cards.sort(key=lambda card: card.position)
            wanted = [stop for card in cards for stop in (card, card._replace(position=TOP))]
        elif isinstance(focus, Hit) and not display.layout.hands:
            wanted = [focus]
        else:
            last = focus.position if isinstance(focus, Hit) and focus.pile == hand else 0
            wanted = [Hit(Part.CARD, hand or 0, position) for position in range(last, -1, -1)]
        deck = Hit(Part.CARD, display.view.deck.id, TOP)
        return next((stop for stop in (*wanted, deck) if stop in stops), next(iter(stops), None))

    def _in_use(self, pile: PileView) -> bool:
        arrangement = self._display.layout.arrangement
        if arrangement.grid:
            return pile.id in arrangement.grid
        if arrangement.block_of(pile.id) and not self._display.layout.bed_of(pile.id):
            return False
        if arrangement.blocks and (guidance := self._display.guidance):
            return any(pile.id in (offer.pile, offer.target) for offer in guidance.offers)
        in_sight = pile.id not in arrangement.unused
        return in_sight and (not arrangement.fixed or self._pointers.drags.may_take(pile))
