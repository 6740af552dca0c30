"""What the table says to the player: the banner, the cover, the suit marker and notices."""

from functools import partial

from pygame import FRect

from cardtable.referee.guidance import Guidance
from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.scene.layout import RING
from cardtable.ui.scene.stations import FAN_ROOM
from cardtable.ui.screens.table import peeking
from cardtable.ui.screens.table.deeds import Deeds
from cardtable.ui.screens.table.notices import Notice
from cardtable.ui.screens.table.sitting import Sitting
from cardtable.ui.widgets.basics import Column, Row, Text, Widget
from cardtable.ui.widgets.controls import Button, HoldButton, Switch
from cardtable.ui.widgets.sheet import Align, Sheet

COVER = "cover"
_WIDEST_COVER = 560


def place_banner(sheet: Sheet, sitting: Sitting) -> None:
    guidance, layout, hands = sitting.guidance, sitting.layout, sitting.hands
    buttons = _banner_buttons(sitting, guidance) if guidance else []
    seat = hands.open if hands.open is not None else sitting.acting
    if hands.flat and hands.open is not None:
        buttons.append(Button("Close hand", sitting.close_hand))
    if sitting.covered or not (guidance or buttons):
        return
    owner = sitting.view.seat(seat)
    headline = guidance.headline if guidance else owner.name if owner else ""
    prompt = guidance.prompt if guidance and sheet.settings.prompts else ""
    if guidance and guidance.turn is not None and hands.several and not guidance.prompt:
        waiting = hands.may_open(guidance.turn) and hands.flat and hands.open is None
        prompt = "Hold Peek, or tap your name." if waiting else ""

    zones = layout.zones(layout.edge_of(seat))
    widths = [button.width(sheet) for button in buttons]
    tail = sum(widths) + 6 * len(widths) + (8 if widths else 24)
    lead, rest = sheet.text_width(headline, theme.LARGE_BOLD), sheet.text_width(prompt, theme.LARGE)
    one_line = 24 + lead + (rest + 8 if prompt else 0) + tail <= zones.banner.w
    rect = zones.banner.copy()
    stacked = Column([Text(headline, theme.LABEL, theme.ACCENT, most=1), Text(prompt, most=2)], 0)
    if one_line:
        rect.w = 24 + lead + (rest + 8 if prompt else 0) + tail
    else:
        rect.h = max(rect.h, stacked.height(sheet, rect.w - 24 - tail) + 16)
    rect.midbottom = zones.banner.midbottom
    if hands.flat and hands.open is None:
        rect.midbottom = _beside_the_seat(sitting, seat)
        rect.clamp_ip(zones.frame.rect.inflate(-2 * (theme.PLATE[1] + theme.MARGIN), 0))

    with sheet.facing(zones.frame):
        sheet.panel(rect, theme.BANNER / 2, solid=False)
        words = FRect(rect.x + 24, rect.y, rect.w - 24 - tail, rect.h)
        if one_line:
            sheet.text(headline, words, theme.LARGE_BOLD, theme.ACCENT)
            sheet.text(prompt, words.move(lead + 8, 0), theme.LARGE)
        else:
            stacked.place(sheet, words)
        for button in buttons:
            button.radius = theme.TOUCH / 2
        Row(buttons, widths, 6).place(sheet, FRect(words.right + 8, rect.y, tail - 14, rect.h))


def _banner_buttons(sitting: Sitting, guidance: Guidance) -> list[Button]:
    offers = [guidance.result.onward] if guidance.result else guidance.offers
    buttons = [
        Button(offer.label, partial(sitting.act, offer.request), primary=True)
        for offer in offers
        if offer.label
    ]
    if guidance.offers and not guidance.forced and sitting.stage.settings.prompts:
        buttons.append(Button("Hint", sitting.hint))
    return buttons


def _beside_the_seat(sitting: Sitting, seat: int | None) -> tuple[float, float]:
    layout = sitting.layout
    if seat is None:
        room = layout.zones(layout.edge_of(None)).frame.rect
        return room.centerx, room.bottom - theme.PLATE[1] - FAN_ROOM - theme.GAP
    station = layout.stations[seat]
    top = station.plate.top - FAN_ROOM + 6
    if seat in sitting.hands.peeks.values():
        top = peeking.extent(station, len(sitting.view.by_id[seat].cards)).top
    return station.with_tab.centerx, top - 4


def place_cover(sheet: Sheet, sitting: Sitting) -> None:
    seat, guidance, zones = (
        sitting.view.seat(sitting.hands.front),
        sitting.guidance,
        sitting.layout.near,
    )
    if seat is None or not sitting.covered:
        return
    their_turn = guidance is not None and guidance.turn == seat.id
    title = f"{seat.name}, it’s your turn" if their_turn else f"{seat.name}, your hand"
    story = guidance.story if guidance and their_turn else "Everyone else, look away."
    keep_holding = partial(
        sitting.say, "Keep holding", "The hand opens when the button is full.", seat=seat.id
    )
    hold = HoldButton("Hold to see your cards", sitting.lift_cover, keep_holding, COVER)
    buttons = Row([Widget(), hold, Widget()], (0, 300))
    if sitting.hands.flat:
        buttons = Row([Button("Not now", sitting.close_hand), hold], (110,))
    roomy = zones.frame.rect.h > 640
    content = Column(
        [
            Text(title, theme.TITLE if roomy else theme.HEADING, align=Align.CENTRE, most=1),
            Text(story, theme.BODY if roomy else theme.SMALL, theme.INK_SOFT, Align.CENTRE, most=3),
            buttons,
        ],
        6,
    )
    rect = FRect(0, 0, min(_WIDEST_COVER, zones.hand.w), 0)
    inner = rect.w - 2 * theme.MARGIN
    height = content.height(sheet, inner)
    rect.h = height + 50
    rect.midbottom = zones.hand.midbottom
    with sheet.facing(zones.frame):
        sheet.panel(FRect(rect.x, rect.y, rect.w, rect.h + 30), 22)
        sheet.box(around(rect.midtop, 54, 54), theme.PANEL, 27)
        sheet.seat_disc(seat.number, rect.midtop, 44)
        content.place(sheet, FRect(rect.x + theme.MARGIN, rect.y + 28, inner, height))


def place_passing(sheet: Sheet, sitting: Sitting, deeds: Deeds) -> None:
    """Above the front seat's plate: the controls for sharing one screen."""
    hands, corner = sitting.hands, sitting.layout.near.left
    if hands.flat or len(sitting.view.seats) < 2:
        return
    step = theme.TOUCH + 6
    cell = FRect(corner.x, corner.bottom - theme.PLATE[1] - step, corner.w, theme.TOUCH)
    with sheet.facing(sitting.layout.near.frame):
        if not sitting.guidance:
            next_player = Button("Next player", deeds.next_player, radius=22, fill=theme.PANEL)
            next_player.place(sheet, cell.copy())
            cell.y -= step
        if hands.several:
            sheet.box(cell, theme.PANEL, 22)
            on = sitting.session.customs.open_hands
            Switch("Open hands", on, lambda on: sitting.agree(open_hands=on), inset=13).place(
                sheet, cell
            )


def place_marker(sheet: Sheet, sitting: Sitting) -> None:
    marker = sitting.guidance.marker if sitting.guidance else None
    if marker is None or marker.pile in sitting.scene.slid:
        return
    base, area = sitting.layout.base(sitting.view.by_id[marker.pile]), sitting.layout.area
    reach = base.height * RING
    disc = around((base.x + reach * 0.86, base.y - reach * 0.56), 52, 52).clamp(area)
    sheet.box(disc, theme.PAPER, 26, theme.ACCENT, 3.5)
    sheet.suit(marker.suit, disc.center, 28)
    words = FRect(disc.right + 8, disc.y + 5, min(170, area.right - disc.right - 12), 22)
    for station in sitting.layout.stations.values():
        if station.on_screen.inflate(8, 60).colliderect(words.inflate(0, 30)):
            words.w = station.on_screen.left - words.x - 4
    if words.w >= 60:
        sheet.text(marker.title, words, theme.LABEL)
        sheet.text(marker.caption, words.move(0, 20), theme.SMALL, theme.INK_ON_FELT)


def place_notice(sheet: Sheet, sitting: Sitting, notice: Notice) -> None:
    zones = sitting.layout.zones(notice.edge)
    accent = theme.WARNING if notice.warning else theme.ACCENT
    bold, style = (
        (theme.LABEL, theme.BODY) if zones.right.w > 220 else (theme.SMALL_BOLD, theme.SMALL)
    )
    content = Column([Text(notice.title, bold, accent), Text(notice.text, style, most=9)], 2)
    rect, inner = zones.right.copy(), zones.right.w - 2 * theme.MARGIN - 4
    rect.h = content.height(sheet, inner) + 2 * theme.MARGIN - 4
    rect.bottom = zones.right.bottom
    with sheet.facing(zones.frame):
        sheet.panel(rect, 14, solid=False)
        if notice.warning:
            sheet.box(FRect(rect.x, rect.y + 14, 4, rect.h - 28), accent, 2)
        content.place(sheet, FRect(rect.x + theme.MARGIN + 4, rect.y, inner, rect.h))
