"""What stands on the table besides cards: plates, Peek tabs and strips, arrows and markers."""

from pygame import FRect, Vector2

from cardtable.cards import count_cards
from cardtable.table.seats import Seat
from cardtable.ui import theme
from cardtable.ui.geometry import around, point
from cardtable.ui.paint import shapes
from cardtable.ui.scene.layout import RING
from cardtable.ui.scene.stations import Station
from cardtable.ui.screens.table import peeking
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.sheet import Align, Sheet

_PHONE = "M8.5 3h7a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2"
_STRUCK_OUT = "M3 21L21 3"
_POINTER = "M9 6l6 6-6 6"
_SHORTEST_ARROW, _LONGEST_ARROW = 24, 160
_ROOMY_PLATE = 130


def place_plates(sheet: Sheet, controller: TableController, targets: set[int]) -> None:
    _place_arrows(sheet, controller)
    for seat in controller.view.seats:
        if controller.layout.has_plate(seat.id):
            station = controller.layout.stations[seat.id]
            with sheet.facing(station.frame):
                _place_plate(sheet, controller, seat, station, seat.id in targets)


def _place_plate(
    sheet: Sheet, controller: TableController, seat: Seat, station: Station, aimed_at: bool
) -> None:
    guidance, plate = controller.guidance, station.plate
    acting = guidance.actors if guidance else [controller.privacy.open]
    marked = controller.layout.hands and seat.id in acting
    edge, line = (theme.ACCENT, 2.5) if marked else (theme.PANEL_EDGE, 1)
    if aimed_at:
        sheet.box(plate.inflate(14, 14), theme.SELECTION, plate.h, theme.ACCENT, 3.5)
    sheet.box(plate, theme.RAISED_HOT if aimed_at else theme.PANEL, plate.h, edge, line)
    disc = 36 if plate.w >= _ROOMY_PLATE else 22
    sheet.seat_disc(seat.number, (plate.x + 8 + disc / 2, plate.centery), disc)
    words = FRect(plate.x + disc + 15, plate.y + 6, plate.w - disc - 25, 22)
    if controller.whereabouts(seat.id):
        there = seat.id in controller.connected
        path, colour = (_PHONE, theme.INK) if there else (_PHONE + _STRUCK_OUT, theme.WARNING)
        sheet.icon(path, (plate.right - 22, plate.centery), colour)
        words.w -= 22
    sheet.text(seat.name, words, theme.LABEL)
    own = [p for p in controller.view.heaps if p.owner == seat.id]
    counted = [controller.view.by_id[seat.id]] if controller.layout.hands else own
    facts = [count_cards(sum(len(pile.cards) for pile in counted))]
    if guidance and guidance.facts.get(seat.id):
        facts.append(guidance.facts[seat.id])
    elif guidance and not seat.person:
        facts.append(seat.player)
    # Where hands are all of a size, or books are what counts, the game's own fact matters more.
    crowded = sheet.text_width(" · ".join(facts), theme.SMALL) > words.w * 1.05
    if crowded and controller.layout.arrangement.fixed:
        del facts[:-1]
    sheet.text(" · ".join(facts), words.move(0, 19), theme.SMALL, theme.INK_SOFT)
    if guidance and marked:
        # The turn is shown by a shape as well as by a colour.
        sheet.box(around(plate.midleft, 18, 18), theme.ACCENT, 9)
        sheet.icon(_POINTER, plate.midleft, theme.INK_ON_ACCENT, 16)
    if station.peek and controller.privacy.may_open(seat.id):
        held = seat.id in controller.privacy.peeks.values()
        sheet.box(station.peek, theme.ACCENT if held else theme.RAISED, 16, theme.PANEL_EDGE)
        ink = theme.INK_ON_ACCENT if held else theme.INK
        sheet.text("Peek", station.peek, theme.LABEL, ink, Align.CENTRE)


def _place_arrows(sheet: Sheet, controller: TableController) -> None:
    layout, guidance = controller.layout, controller.guidance
    if guidance is None or guidance.clockwise is None or len(layout.seats) < 3:
        return
    taken = [s.frame.rect_to_screen(s.with_tab).inflate(8, 8) for s in layout.stations.values()]
    taken += (
        layout.base(pile).bounds().inflate(2 * layout.card, layout.card / 2)
        for pile in controller.view.heaps
    )
    for seat, following in zip(layout.seats, layout.seats[1:] + layout.seats[:1], strict=True):
        here, there = (
            Vector2(layout.stations[each].on_screen.center) for each in (seat, following)
        )
        way, middle = there - here, (here + there) / 2
        length = min(_LONGEST_ARROW, way.length() - theme.PLATE[0] - 36)
        ends = (point(middle + way.normalize() * length * side) for side in (-0.5, 0, 0.5))
        clear = all(around(end, 1, 1).collidelist(taken) < 0 for end in ends)
        if (
            length >= _SHORTEST_ARROW
            and clear
            and (layout.flat or layout.front not in (seat, following))
        ):
            size, angle = sheet.pixels(length), round(way.as_polar()[1])
            arrow = shapes.arrow(size, 3 * sheet.scale, angle, guidance.clockwise, theme.ARROW)
            sheet.picture(arrow, point(middle))


def place_strips(
    sheet: Sheet, controller: TableController, picked: set[tuple[int, int | None]]
) -> None:
    """The cards of each seat that is peeking. `picked` has seats and positions."""
    for seat in sorted(set(controller.privacy.peeks.values())):
        station, cards = controller.layout.stations[seat], controller.peeked(seat).cards
        guidance = controller.session.guidance(seat)
        guided = guidance and guidance.offers and sheet.settings.highlights
        playable = guidance.playable(seat) if guidance and guided else range(len(cards))
        lifted, marked = controller.selection.lifted(seat), guidance.marked if guidance else ()
        with sheet.facing(station.frame):
            sheet.panel(peeking.extent(station, len(cards)), 12, solid=False)
            for position, chip in enumerate(peeking.chips(station, len(cards))):
                if (card := cards[position]) and not controller.scene.actors[seat][
                    position
                ].carried:
                    chosen = (seat, position) in picked or position in lifted
                    peeking.draw_chip(
                        sheet,
                        chip,
                        card,
                        dimmed=position not in playable,
                        picked=chosen,
                        marked=position in marked,
                    )


def place_announcements(sheet: Sheet, controller: TableController) -> None:
    layout = controller.layout
    for pile, (words, _) in controller.notices.announcements.items():
        width = sheet.text_width(words, theme.LABEL) + 28
        if pile in layout.stations:
            station = layout.stations[pile]
            frame, plate = station.frame, station.plate
            bubble = around((plate.centerx, plate.bottom + 12), width, 32)
            if layout.flat:
                bubble.centery = plate.top - 12
            elif pile == layout.front:
                bubble.midright = plate.right + 10, plate.top + 4
        elif pile in controller.view.by_id:
            frame, bubble = (
                sheet.frame,
                around(layout.base(controller.view.by_id[pile]).centre, width, 32),
            )
        else:
            continue
        with sheet.facing(frame):
            sheet.box(bubble, theme.ACCENT, 16)
            sheet.text(words, bubble, theme.LABEL, theme.INK_ON_ACCENT, Align.CENTRE)


def place_marker(sheet: Sheet, controller: TableController) -> None:
    marker = controller.guidance.marker if controller.guidance else None
    pile = controller.view.play_point
    if marker is None or pile is None or pile in controller.scene.slid:
        return
    base, area = controller.layout.base(controller.view.by_id[pile]), controller.layout.area
    reach = base.height * RING
    disc = around((base.x + reach * 0.86, base.y - reach * 0.56), 52, 52).clamp(area)
    sheet.box(disc, theme.PAPER, 26, theme.ACCENT, 3.5)
    if marker.figure:
        sheet.text(
            marker.figure, disc.inflate(-8, 0), theme.FIGURE, theme.INK_ON_ACCENT, Align.CENTRE
        )
    else:
        sheet.suit(marker.suit, disc.center, 28)
    words = FRect(disc.right + 8, disc.y + 5, min(170, area.right - disc.right - 12), 22)
    for station in controller.layout.stations.values():
        if station.on_screen.inflate(8, 60).colliderect(words.inflate(0, 30)):
            words.w = station.on_screen.left - words.x - 4
    if words.w >= 60:
        sheet.text(marker.title, words, theme.LABEL)
        sheet.text(marker.caption, words.move(0, 20), theme.SMALL, theme.INK_ON_FELT)
