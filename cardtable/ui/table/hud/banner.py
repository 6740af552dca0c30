"""The banners, which say whose turn it is and what they can do, and the notice in the corner."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from pygame import FRect

from cardtable.cards import Suit
from cardtable.referee.guidance import Guidance, Offer
from cardtable.text import Message, Words
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Point, around
from cardtable.ui.scene import hit_tests
from cardtable.ui.scene.seats.zones import flat_banner
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.commands import hints, plays
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.help.review_opener import ReviewOpener
from cardtable.ui.table.hinted_button import is_gold
from cardtable.ui.table.hud import aid_buttons, banner_text, callout
from cardtable.ui.table.hud.figures import fixed
from cardtable.ui.table.state.notices import Notice
from cardtable.ui.widgets.basics import Column, Label, Row, close_set, fitted, lead_in, run_in
from cardtable.ui.widgets.controls import CHEVRON, DONE, Button, Press

_INDENT = 20
_SUIT = 30
_QUIET = 38
_WIDEST_FLAT = 520
_LEAST_FOR_WORDS = 130
_SLIVER = 70
_FOR_A_TAIL = 8
_FOR_A_HINT = 84
_CALLOUT_WIDTHS = (300, 380, 460, 560)
_pill = partial(Button, radius=theme.TOUCH / 2)


class _Banner(Struct):
    title: Words
    text: Words
    buttons: Sequence[Button] = ()
    ink: str = theme.ACCENT
    suit: Suit | None = None
    # Buttons that a menu also has, and that are left out when room is short.
    optional: Sequence[Button] = ()
    # As a hint it is a callout, which points at these places in its own frame.
    aims: Sequence[Point] | None = None
    # So many of its last buttons keep their places, whatever is said and whichever others come.
    steady: int = 0


def place_banner(
    sheet: Sheet,
    controller: TableController,
    review: ReviewOpener,
    notice: Notice | None,
    *,
    aided: bool,
    hinting: bool,
    on_the_rail: Sequence[Offer],
) -> list[FRect]:
    """Place the banner over the open hand, or over where it would be. A notice replaces its words.

    It has a button for the card tracker, unless the seat is `aided` by one on the felt, and one
    for a hint, unless the table is already `hinting`. What is `on_the_rail` has its button there.
    """
    near, guidance = controller.layout.near, controller.guidance
    asks = hinting and hints.asks_why_not(controller, controller.acting)
    busy = hinting or (notice and not notice.for_a_beginner)
    buttons = _buttons(controller, review, on_the_rail, hint=asks or not busy)
    banner = _Banner(*banner_text.over_the_hand(controller), buttons)
    playing = guidance and guidance.has_hints and not (guidance.result or controller.seeing)
    if notice:
        # A beginner who is told only the aim still needs the prompt.
        text = notice.text or (banner.text if notice.for_a_beginner else "")
        banner = _Banner(notice.title, text, buttons, notice.ink)
        if notice.about and hints.about_the_buttons(controller):
            ask = partial(hints.ask_which_button, controller, "why-not")
            banner.optional = [_pill(Message("Why not?"), ask, key="why-not")]
    elif playing and controller.privacy.open is not None and not aided:
        banner.optional = [aid_buttons.eye_button(controller)]
    if guidance and guidance.places and not (on_the_rail or controller.seeing):
        banner.steady = count = len(guidance.places)
        banner.buttons = [*buttons[count:], *buttons[:count]]
    room, middle = near.banner, near.banner.centerx
    if notice and notice.about:
        aims = callout.from_the_banner(sheet, controller, notice)
        banner.aims = [near.frame.to_local(aim) for aim in aims]
        if banner.aims:
            middle = (min(banner.aims)[0] + max(banner.aims)[0]) / 2
            room = around(room.center, max(room.w, near.hand.w * controller.layout.hands), room.h)
    return _place(sheet, banner, near.frame, room, middle, [])


def place_flat_banners(
    sheet: Sheet, controller: TableController, notice: Notice | None, taken: list[FRect]
) -> None:
    """Place a banner at each edge that somebody sits at, unless it would touch what is `taken`."""
    layout, public = controller.layout, controller.session.guidance(None)
    actors = public.actors if public else ()
    speaking = {notice.seat} if notice else set()
    seats = sorted(layout.seats, key=lambda seat: (seat not in speaking, seat not in actors))
    done = {layout.edge_of(layout.front)} if layout.held else set[Edge]()
    for seat in seats:
        station, person = layout.stations[seat], controller.view.seats[layout.seats.index(seat)]
        if station.side in done or not (person.person or seat in actors):
            continue
        if layout.arrangement.grid and not (notice and notice.seat in (seat, None)):
            continue  # The cards need the room, and the rim round them shows the turn.
        done.add(station.side)
        banner = _Banner(*banner_text.before_a_seat(controller, seat))
        banner.suit = public.marker.suit if public and public.marker else None
        if notice and notice.seat in (seat, None):
            told = notice.in_public
            banner = _Banner(told.title, told.text, (), told.ink)
        own, hinted = controller.session.guidance(seat), notice and notice.seat == seat
        banner.buttons = [
            _pill(
                offer.label,
                _press(controller, own, offer, seat),
                own is None or not hinted or is_gold(controller, own, offer, unhinted=True),
                (offer.id, seat),
            )
            for offer in _pressed_in_the_open(controller, seat)
        ]
        banner.steady = len(banner.buttons) if own and own.places else 0
        if own and own.for_chips and not (layout.hands or notice) and banner.buttons:
            ask = _pill(Message("Hint"), partial(hints.hint, controller, seat), key=("hint", seat))
            banner.optional = [ask] * banner_text.has_a_hint(controller, own)
        roomy = (layout.refereed or layout.chips) and not layout.arrangement.grid
        room = (
            layout.banner_at(station.frame) if roomy else flat_banner(station.frame, refereed=False)
        )
        room.bottom = min(room.bottom, layout.before_shown_hands(seat))
        room = around((station.with_tab.centerx, 0), min(room.w, _WIDEST_FLAT), room.h).clamp(room)
        taken += _place(sheet, banner, station.frame, room, station.with_tab.centerx, taken)


def _press(
    controller: TableController, guidance: Guidance | None, offer: Offer, seat: int | None
) -> Press | None:
    """An act that is only keeping its place has none."""
    greyed = guidance and offer in guidance.places and offer not in guidance.buttons
    return None if greyed else partial(plays.take_offer, controller, offer, seat)


def _pressed_in_the_open(display: TableDisplay, seat: int) -> list[Offer]:
    """With no hands there are no strips, and nothing that a button could give away."""
    open_to_all = not display.layout.hands and display.privacy.may_open(seat)
    guidance = display.session.guidance(seat if open_to_all else None)
    if guidance and guidance.for_chips and display.privacy.may_open(seat):
        own = display.session.guidance(seat)  # What may be bet is no secret either.
        return [offer for offer in own.row if not offer.positions] if own else []
    return guidance.buttons if guidance else []


def _place(
    sheet: Sheet, banner: _Banner, frame: Frame, room: FRect, middle: float, taken: list[FRect]
) -> list[FRect]:
    """Place it in one line if that fits, and otherwise in several. Return what it covers."""
    title, text = banner.title, banner.text
    if not (title or text):
        return []
    quiet = not (title or banner.buttons or banner.optional)
    opening = lead_in(title) if text else title
    style = theme.BODY if quiet else theme.LARGE
    head = _SUIT + 16 if banner.suit else _INDENT
    buttons, widths = _squeezed(sheet, banner, room, head)
    tail = sum(widths) + 6 * len(widths) + (8 if widths else _INDENT)
    lead = sheet.text_width(opening, theme.LARGE_BOLD) + 8 * bool(title and text)
    rect = FRect(0, 0, head + lead + sheet.text_width(text, style) + tail, theme.BANNER)
    rect.h, stacked = _QUIET if quiet else rect.h, None
    widest = (
        room.w if banner.aims is None or banner.steady else _snug(sheet, banner, head + tail, room)
    )
    # Where the buttons would leave only a sliver for the words, they go beneath them.
    cramped = rect.w > widest and widest - head - tail < _SLIVER and len(buttons) > 2
    if banner.steady:
        rect.w = max(rect.w, widest)
        cramped = widest - head - tail < _SLIVER
    beneath = theme.TOUCH if cramped else 0
    if beneath:
        rect.w, inner = widest, widest - head - _INDENT
        stacked = fitted(sheet, title, text, banner.ink, inner, _QUIET - 8)
        rect.h = stacked.height(sheet, inner) + beneath + 12
    elif rect.w > widest:
        rect.w, inner = widest, widest - head - tail
        stacked = fitted(sheet, title, text, banner.ink, inner, room.h - 10)
        if stacked.height(sheet, inner) > room.h:
            stacked = close_set(sheet, run_in(title, text), inner, room.h)
        rect.h = max(rect.h, stacked.height(sheet, inner) + 10)
    rect.centerx = middle
    rect.clamp_ip(room)
    rect.bottom = room.bottom - (min(_FOR_A_TAIL, room.h - rect.h) if banner.aims else 0)
    if frame.rect_to_screen(rect).collidelist(taken) >= 0:
        return []
    with sheet.facing(frame):
        if banner.aims is None:
            sheet.panel(rect, min(rect.h, theme.BANNER) / 2, solid=False)
        else:
            callout.place_bubble(sheet, rect, banner.aims)
        if banner.suit:
            disc = around((rect.x + 8 + _SUIT / 2, rect.centery), _SUIT, _SUIT)
            sheet.box(disc, theme.PAPER, _SUIT)
            sheet.suit(banner.suit, disc.center, _SUIT * 0.62)
        words = FRect(rect.x + head, rect.y, rect.w - head - tail, rect.h)
        row = FRect(words.right + 8, rect.y, tail - 14, rect.h)
        if beneath:
            words.size = rect.w - head - _INDENT, rect.h - beneath - 6
            row = around((rect.centerx, words.bottom + beneath / 2), row.w, beneath)
        if banner.steady:
            row.update(rect.right - tail + 8, rect.bottom - theme.BANNER, row.w, theme.BANNER)
        if stacked:
            stacked.place(sheet, words)
        else:
            sheet.text(opening, words, theme.LARGE_BOLD, banner.ink)
            sheet.text(text, words.move(lead, 0), style)
        Row(buttons, widths, 6).place(sheet, row)
    return [frame.rect_to_screen(rect)]


def _snug(sheet: Sheet, banner: _Banner, ends: float, room: FRect) -> float:
    """The least width at which a callout has its words at full size and reaches all its aims."""
    words = Column([Label(banner.title, theme.LABEL), Label(banner.text)], 0)
    across = [x for x, _ in banner.aims or ()]
    least = max(across, default=0) - min(across, default=0) + 4 * theme.CALLOUT_RADIUS
    widths = (max(least, width + ends - 2 * _INDENT) for width in _CALLOUT_WIDTHS)
    fitting = (width for width in widths if words.height(sheet, width - ends) <= room.h - 10)
    return min(room.w, next(fitting, room.w))


def _squeezed(
    sheet: Sheet, banner: _Banner, room: FRect, head: float
) -> tuple[Sequence[Button], list[float]]:
    """The buttons and their widths. To leave room for words they narrow, and optional ones go."""
    buttons = [*banner.optional, *banner.buttons]
    widths = [button.width(sheet) for button in buttons]
    needed = [*widths[-banner.steady :], _FOR_A_HINT] if banner.steady else widths
    spare = room.w - head - sum(widths) - 6 * len(widths)
    words = Label(run_in(banner.title, banner.text), fixed(sheet, theme.TINY.size, theme.TINY.face))
    if room.w - head - sum(needed) - 6 * len(needed) < _LEAST_FOR_WORDS:
        buttons = list(banner.buttons)
    elif spare < _LEAST_FOR_WORDS:
        return banner.buttons, widths[len(banner.optional) :]
    elif banner.steady or not buttons or words.height(sheet, spare - 8) <= room.h:
        return buttons, widths
    style = fixed(sheet, theme.SMALL.size)
    labels = ("" if button.icon else button.label for button in buttons)
    return buttons, [max(theme.TOUCH, sheet.text_width(label, style) + 22) for label in labels]


def _for_all(controller: TableController, answers: dict[int, Offer]) -> Button:
    """One press lets play go on for everybody here, so the screen need not go round."""

    def answer() -> None:
        for seat, offer in answers.items():
            controller.act(offer.request, seat)

    first, *others = answers.values()
    label = Message("{answer} for all", answer=first.label) if others else first.label
    return _pill(label, answer, primary=True, key=first.label)


def _buttons(
    controller: TableController, review: ReviewOpener, on_the_rail: Sequence[Offer], *, hint: bool
) -> list[Button]:
    guidance, privacy, seat = controller.guidance, controller.privacy, controller.acting
    if controller.seeing:
        return [_pill(DONE, controller.close_hand, primary=True)]
    buttons: list[Button] = []
    if guidance:
        for offer in (offer for offer in guidance.row if not offer.asks):
            if offer in on_the_rail:
                continue
            ready = offer.enough(len(controller.selection.lifted(seat))) or not offer.chooses
            ready &= offer.chooses or seat is None or not guidance.playable(seat)
            ready &= not controller.session.races.looking
            ready = not offer.idle if offer in guidance.asides else ready
            gold = is_gold(controller, guidance, offer, unhinted=ready)
            buttons.append(_pill(offer.label, _press(controller, guidance, offer, seat), gold))
        if (
            hint
            and not plays.needs_a_play_button(controller, seat)
            and banner_text.has_a_hint(controller, guidance)
        ):
            label = Message("Why not?") if hints.asks_why_not(controller, seat) else Message("Hint")
            buttons.append(_pill(label, partial(hints.hint, controller), key="hint"))
        if not (guidance.offers or privacy.flat) and (asked := controller.asked_aloud):
            buttons.append(_for_all(controller, {s: guidance.aloud[s][0] for s in asked}))
        if review.allowed:
            buttons.append(_pill(Message("Review"), review.open))
    if privacy.open is not None and plays.needs_a_play_button(controller, privacy.open):
        meld, hinted = plays.is_a_meld(controller, privacy.open), controller.selection.hinted
        advised = hinted is None or hinted.takes(privacy.open, controller.selection.lifted(seat))
        buttons.append(
            _pill(
                Message("Play"),
                partial(plays.play_lifted, controller, privacy.open),
                primary=advised and not meld,
            )
        )
        if plays.may_lay_down(controller, privacy.open):
            lay_down = partial(plays.lay_down, controller, privacy.open)
            buttons.append(_pill(Message("Lay down"), lay_down, primary=meld))
    held = privacy.open is not None and controller.layout.hands
    if held and (privacy.flat or privacy.out_of_turn):
        buttons.append(
            _pill(Message("Close hand"), controller.close_hand, icon=CHEVRON * privacy.flat)
        )
    return buttons


def place_notice(sheet: Sheet, display: TableDisplay, notice: Notice, pieces: list[FRect]) -> bool:
    """Place it in the corner. Return False, having drawn nothing, if it would cover something.

    With no referee cards may lie where the banner goes, so smaller type is tried first.
    """
    roomy = display.layout.near.right.w > 220
    sizes = [theme.BODY.size if roomy else theme.SMALL.size]
    if display.guidance is None and sheet.settings.text_size > 1:
        sizes += (size / sheet.settings.text_size for size in (16, 14))
    return any(_place_in_the_corner(sheet, display, notice, pieces, size) for size in sizes)


def _place_in_the_corner(
    sheet: Sheet, display: TableDisplay, notice: Notice, pieces: list[FRect], size: float
) -> bool:
    layout, corner = display.layout, display.layout.near.right
    rect = corner.copy()
    bold, style = (theme.Type(each.face, size) for each in (theme.LABEL, theme.BODY))
    content = Column([Label(notice.title, bold, notice.ink), Label(notice.text, style)], 2)
    inner = rect.w - 2 * theme.MARGIN - 4
    rect.h = content.height(sheet, inner) + 2 * theme.MARGIN - 4
    rect.bottom = corner.bottom
    if layout.rail:
        rect.bottom -= layout.rail.h + theme.GAP
    buttons = (control.rect.move(0, -layout.area.y) for control in sheet.controls)
    for button in sorted(buttons, key=lambda button: -button.top):
        in_the_corner = button.top >= corner.top or button.left >= corner.left
        if rect.colliderect(button) and in_the_corner:
            rect.bottom = button.top - 6
    taken = [layout.taken_by(seat) for seat in layout.seats if layout.has_plate(seat)]
    taken += (*hit_tests.in_use(display.scene), *pieces)
    if layout.near.frame.rect_to_screen(rect).collidelist(taken) >= 0:
        return False
    with sheet.facing(layout.near.frame):
        sheet.panel(rect, 14, solid=False)
        if notice.warning:
            sheet.box(FRect(rect.x, rect.y + 14, 4, rect.h - 28), notice.ink, 2)
        content.place(sheet, FRect(rect.x + theme.MARGIN + 4, rect.y, inner, rect.h))
    return True
