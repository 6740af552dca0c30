"""Chooses between the cover and the banners, and puts a notice wherever it hides nothing."""

from typing import TYPE_CHECKING

from pygame import FRect

from cardtable.ui.sheet import Sheet
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.help import tips
from cardtable.ui.table.help.review_opener import ReviewOpener
from cardtable.ui.table.hud import aid_buttons, banner, callout, sort_button
from cardtable.ui.table.hud.seats import cover
from cardtable.ui.table.state.notices import Notice

if TYPE_CHECKING:
    from cardtable.ui.table.pieces.layer import PieceLayer


def place_prompts(
    sheet: Sheet,
    controller: TableController,
    review: ReviewOpener,
    notice: Notice | None,
    pieces: "PieceLayer | None",
    choices: list[FRect],
    marker: list[FRect],
) -> None:
    """A tip comes last: it gives way to a notice, a strip, a cover, pieces or chosen cards."""
    layout, in_play = controller.layout, [*choices, *(pieces.taken if pieces else ())]
    tip = None if notice or controller.strips or in_play else _tip(controller)
    if _tip(controller) is None:  # The first tips need its corner.
        sort_button.place_sort_button(sheet, controller)
    words = None if layout.flat else notice or tip
    aided = aid_buttons.place_aids(sheet, controller)
    hinting = bool(notice and notice.about)
    if words and words.about:
        if callout.place_on_the_felt(sheet, controller, words, [*in_play, *marker]):
            notice = None
    elif words and banner.place_notice(sheet, controller, words, in_play):
        notice = tip = None
    own = notice if notice and (not layout.flat or notice.seat in (layout.front, None)) else None
    taken = [strip.on_screen for strip in controller.strips.values()]
    taken += (*choices, *(pieces.rail if pieces else ()))
    taken += (rect for panel in controller.stage.panels for rect in panel.sheet.solids)
    if controller.covered:
        taken.append(cover.place_cover(sheet, controller, own and own.in_public))
    elif (layout.held or not layout.flat) and not controller.questions.asks(controller.acting):
        choosing = layout.flat or controller.selection.several(layout.open)
        taken += banner.place_banner(
            sheet,
            controller,
            review,
            own or (None if choosing else tip),
            aided=aided,
            hinting=hinting,
            on_the_rail=pieces.on_the_rail if pieces else (),
        )
        taken.append(layout.near.frame.rect_to_screen(layout.near.hand))
    racing = controller.guidance and controller.guidance.races
    if layout.flat and (notice or not racing):
        banner.place_flat_banners(sheet, controller, notice or tip, taken)


def _tip(display: TableDisplay) -> Notice | None:
    stage = display.stage
    if display.guidance or display.session.book:
        return None
    tip = tips.tip_for(display.view, stage.settings.learned, by_touch=stage.attention.by_touch)
    return tip and Notice(tip.title, tip.text, seat=display.privacy.front)
