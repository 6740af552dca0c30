"""Draws the table screen: the cards, everything around them, and what moves above them."""

from collections.abc import Sequence

from cardtable.text import Message
from cardtable.ui.paint.compositor import Sprite
from cardtable.ui.scene.actors import Brush
from cardtable.ui.scene.hit_tests import FELT
from cardtable.ui.scene.painter import Painter
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.clear_felt import ClearFelt
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.effects.painter import EffectPainter
from cardtable.ui.table.help.review_opener import ReviewOpener
from cardtable.ui.table.hud import call_buttons, card_cues, feedback, order_tags
from cardtable.ui.table.hud.bar.toolbar import Toolbar
from cardtable.ui.table.hud.choices import place_choices
from cardtable.ui.table.hud.exchange import place_exchange
from cardtable.ui.table.hud.first_game import FirstGame
from cardtable.ui.table.hud.hand_home import light_the_hand
from cardtable.ui.table.hud.highlights import highlights, lit_piles
from cardtable.ui.table.hud.marker import place_marker
from cardtable.ui.table.hud.peg_board import place_pegs
from cardtable.ui.table.hud.prompts import place_prompts
from cardtable.ui.table.hud.races.get_ready import place_get_ready
from cardtable.ui.table.hud.races.grid_rim import place_rim
from cardtable.ui.table.hud.seats import cover, last_card, peek_demo, peek_strip, plates
from cardtable.ui.table.hud.zoom_buttons import place_zoom_buttons
from cardtable.ui.table.input.pointers import Pointers
from cardtable.ui.table.input.touch import Touch
from cardtable.ui.table.keyboard.focus import TableFocus
from cardtable.ui.table.keyboard.keys import KEYS
from cardtable.ui.table.state.notices import Notice
from cardtable.ui.widgets.panel import Panel


class TablePainter:
    def __init__(
        self,
        controller: TableController,
        pointers: Pointers,
        focus: TableFocus,
        toolbar: Toolbar,
        review: ReviewOpener,
    ) -> None:
        self._controller, self._pointers, self._focus = controller, pointers, focus
        self._toolbar, self._review = toolbar, review
        self._drags, self._touches = pointers.drags.active, pointers.touches.touches
        self._cards = Painter(controller.scene, controller.stage.new_sheet)
        self._effects = EffectPainter(controller)
        self.first_game = FirstGame(controller)
        # How many of the sheet's sprites lie under cards in flight.
        self._under_cards = 0

    def highlight(self) -> None:
        lit = highlights(self._controller, self._drags.values(), self._touches.values())
        self._controller.scene.highlight(lit, self._controller.stage.now)

    def place(self, sheet: Sheet, standing: Notice | None) -> None:
        """Place all but the cards. The `standing` notice shows while there is no other."""
        controller, pieces = self._controller, self._pointers.pieces
        targets = lit_piles(controller, self._drags.values())
        feedback.light_up(sheet, controller, sorted(targets))
        if racks := self._pointers.racks:
            from cardtable.ui.table.hud.races import rack_signs  # Kept out of launch.

            rack_signs.place_around(sheet, controller, racks)
        light_the_hand(sheet, controller, self._drags.values())
        card_cues.light_the_target(sheet, controller)
        card_cues.tag_the_deck(sheet, controller)
        place_exchange(sheet, controller)
        marker = place_marker(sheet, controller)
        place_pegs(sheet, controller)
        place_rim(sheet, controller)
        choices = place_choices(sheet, controller)
        felt = ClearFelt(controller, [*marker, *choices])
        choices += call_buttons.place_calls(sheet, controller, felt)
        bubbles = last_card.place_bubbles(sheet, controller, felt)
        choices += bubbles.values()
        aimed_at = {*targets, *(pieces.aimed_at if pieces else ())}
        if (layout := controller.layout).arrangement.slapping:
            from cardtable.ui.table.hud.races import pads  # Kept out of launch.

            pads.place_pads(sheet, controller)
        else:
            plates.place_plates(sheet, controller, aimed_at, bubbles)
        if pieces:
            pieces.place(sheet)
        plates.place_recap_button(sheet, controller)
        self._toolbar.place_target(sheet)
        cover.place_passing(sheet, controller)
        place_zoom_buttons(sheet, controller)
        if KEYS not in self._drags:
            self._focus.place_ring(sheet)
        notice = controller.notices.notice or standing
        if controller.selection.going_under:
            notice = Notice(
                Message("Under which pile?"),
                Message("Touch the pile, or the felt to leave them be."),
            )
        # A dialog says what to do next, and would only collide with others saying the same.
        asking = any(isinstance(panel, Panel) for panel in controller.stage.panels)
        if layout.flat and layout.arrangement.slapping:
            if notice and not asking:
                pads.place_notice(sheet, controller, notice)
        elif not asking:
            place_prompts(sheet, controller, self._review, notice, pieces, choices, marker)
            self.first_game.place(sheet, [*marker, *choices, *(pieces.taken if pieces else ())])
        picked = {(touch.hit.pile, touch.picked) for touch in self._touches.values()}
        peek_strip.place_strips(sheet, controller, picked, notice)
        self._toolbar.place(sheet)
        self._under_cards = len(sheet.sprites)
        if racks:
            rack_signs.place_above(sheet, controller, racks)
        card_cues.tag_the_cards(sheet, controller)
        order_tags.place_on_the_hand(sheet, controller)
        plates.place_announcements(sheet, controller, [*marker, *choices])
        if layout.arrangement.slapping:
            pads.place_the_first(sheet, controller)
        if controller.session.races.getting_ready:
            place_get_ready(sheet, controller)
        self._effects.lay_out([*sheet.solids, *bubbles.values()])

    def sprites(self, placed: Sheet) -> tuple[Sequence[Sprite], list[Sprite]]:
        """The sprites at rest and those above them, with all that was `placed` in between."""
        stage, laid = self._controller.stage, self._controller.layout.arrangement
        brush = Brush(stage.scale, stage.settings.deck, laid.special, laid.own_special)
        top, rings = stage.new_sheet(), stage.new_sheet()
        cards = self._cards.paint(brush, stage.now, stage.frame_began)
        feedback.show_touches(top, self._touches.values(), stage.now)
        if not stage.settings.reduced_motion:
            last_card.show_rings(rings, self._controller)
            if laid.slapping and self._controller.notices.beckoning:
                from cardtable.ui.table.hud.races import pads  # Kept out of launch.

                pads.show_pulses(rings, self._controller)
            if self._controller.strips:
                peek_demo.show_fingers(top, self._controller, self._touches.values())
        if pieces := self._pointers.pieces:
            pieces.show_moving(top)
            held = (Touch(FELT, None, h.at, h.since, 1) for h in pieces.gestures.waiting)
            feedback.show_touches(top, held, stage.now)
        under, over = placed.sprites[: self._under_cards], placed.sprites[self._under_cards :]
        beneath, tokens = self._effects.paint()
        resting = [*beneath, *cards.resting] if beneath else cards.resting
        under = [*rings.sprites, *under]
        return resting, [*cards.behind, *under, *tokens, *cards.flying, *over, *top.sprites]
