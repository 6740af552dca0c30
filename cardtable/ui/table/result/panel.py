"""The panel that shows how a round ended, and goes on to the next."""

import math
from bisect import bisect_left
from functools import partial

from pygame import FRect, Rect

from cardtable.referee.guidance import Result
from cardtable.referee.match import next_round
from cardtable.referee.standings import Fortune
from cardtable.session.fair_play.round_marks import Mark
from cardtable.table.model.seats import Seat
from cardtable.text import Message, Words, capitalised, joined, numeral, sentences
from cardtable.ui import theme
from cardtable.ui.geometry import Edge
from cardtable.ui.input.gestures import Gesture
from cardtable.ui.input.keys import Key
from cardtable.ui.paint.compositor import Sprite
from cardtable.ui.screens.host import Host
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.help.review_opener import ReviewOpener
from cardtable.ui.table.panels.scores import UNLOCK_FIRST, extras, names_row, round_rows, total_rows
from cardtable.ui.table.panels.shared import TURN_TO_ME, SharedPanel
from cardtable.ui.table.result import confetti, score
from cardtable.ui.table.result.figures import figures_row
from cardtable.ui.table.result.headline import Headline
from cardtable.ui.table.result.looks import LOOKS, Look
from cardtable.ui.table.result.sides import SHORTEST, TALLEST, SideRow, sides_of
from cardtable.ui.widgets.basics import Column, Label, Row, Widget
from cardtable.ui.widgets.controls import CLOSE, CROSS, DONE, Button

_PAD = 16
_STEPS = 15
_ONWARD, _TURN = 52, 104
# The seconds before the first side's points set out, and between sides.
_FIRST, _STAGGER = 0.45, 0.12
_UNROLLS = 0.22
# The winner's face, at its smallest and its largest: after a round, and after a match.
_FACES = {False: (48, 72), True: (76, 150)}


class ResultPanel(SharedPanel):
    """The table stays lit around it, since the players' faces are part of the ending."""

    def __init__(
        self, controller: TableController, host: Host, review: ReviewOpener, result: Result
    ) -> None:
        super().__init__(controller)
        self._controller, self._host, self._review = controller, host, review
        self._first, self.focus = result, "onward"
        people = [seat.id for seat in controller.view.seats if seat.person]
        self.fortune = result.standings.fortune(people)
        # Whether the score sheet has taken the place of this round's lines.
        self._every_round = False
        # Nothing moves before `begin`, or once this many seconds have passed since.
        self._began, self._lasts = self.stage.now, 0.0
        self._scores: list[score.Score] = []
        self._band = FRect()
        # The sprites and texts that do not move.
        self._still: tuple[list[Sprite], list[str]] = [], []

    @property
    def _result(self) -> Result:
        """The way onward changes if somebody joins or leaves meanwhile."""
        guidance = self._controller.guidance
        return (guidance and guidance.result) or self._first

    @property
    def _look(self) -> Look:
        return LOOKS[self.fortune]

    # Time

    def begin(self) -> None:
        """Set the points moving and, after a match that was won, throw confetti."""
        self._began, sides = self.stage.now, len(self._result.standings.tallies)
        if self.stage.settings.reduced_motion:
            return
        if self.fortune is Fortune.MATCH_WON:
            self._lasts = _UNROLLS + confetti.SECONDS
        else:
            counting = _FIRST + _STAGGER * sides + score.FLIES + score.COUNTS
            self._lasts = counting if sides else _UNROLLS

    def hurry(self) -> None:
        self._lasts = 0
        self.refresh()

    @property
    def moving(self) -> bool:
        return self._lasts > 0 and self.stage.top is self

    @property
    def _elapsed(self) -> float:
        return self.stage.now - self._began if self.moving else math.inf

    @property
    def points_landed(self) -> bool:
        return self._elapsed >= _FIRST + _STAGGER * len(self._scores) + score.FLIES

    def tick(self) -> None:
        if self.moving and self._elapsed >= self._lasts:
            self.hurry()
        elif self.moving:
            self._place_what_moves(self.sheet)

    def gesture(self, gesture: Gesture) -> None:
        self.hurry()
        super().gesture(gesture)

    def key(self, key: Key) -> bool:
        self.hurry()
        return super().key(key)

    def pressed_outside(self) -> None:
        self.hurry()

    # What it says

    def title(self) -> Words:
        return self._result.title

    def gist(self, seat: Seat) -> Words:
        for tally in self._result.standings.tallies:
            if seat.id in tally.seats:
                total, gain = numeral(tally.after), tally.after - tally.before
                return (
                    Message("{total} ({gain})", total=total, gain=score.plus(gain))
                    if gain
                    else total
                )
        return next((hand.sum for hand in self._result.hands if hand.seat == seat.id), "")

    def _caption(self) -> Words:
        """Where the match stands or, in a game with none, how it was won."""
        guidance, result = self._controller.guidance, self._result
        if guidance and result.scored:
            return capitalised(joined([guidance.stage, guidance.goal], " · "))
        return result.detail if result.standings.final else ""

    def _notes(self) -> Words:
        session, result = self._controller.session, self._result
        marked, now = session.marks.current, session.snapshot
        return sentences(
            result.detail if result.scored or not result.standings.final else "",
            Message("The solver helped.") if marked and Mark.SOLVER in marked.marks else "",
            next_round.summary(now.referee, now.table),
            "" if self._may_go_on else UNLOCK_FIRST,
        )

    @property
    def _may_go_on(self) -> bool:
        return bool(self._controller.guidance and self._controller.guidance.buttons)

    def _headline(self, face: float, caption: Words) -> Headline:
        standings = self._result.standings
        winners = [seat for seat in self._controller.view.seats if seat.id in standings.winners]
        final, tied = standings.final, standings.tied
        return Headline(self.title(), caption, winners, self._look, face, final, tied)

    def _body(self, tall: float) -> Column:
        controller, result = self._controller, self._result
        small = result.scored and tall <= SHORTEST + 8
        notes = Label(self._notes(), theme.SMALL if small else theme.BODY, theme.INK_SOFT)
        itemised = any(hand.scored for hand in result.hands)
        rows: list[Widget] = [
            SideRow(side, result.standings, self._look.lit, tall, self._scores, itemised)
            for side in sides_of(result, controller.view)
        ]
        if controller.guidance and controller.guidance.timed:
            rows.append(figures_row(controller.session, self._host.progress.statistics.summary))
        return Column([Column(rows, min(6, tall / 14)), notes])

    def _buttons(self, sheet: Sheet) -> Widget:
        controller, scored = self._controller, self._result.scored
        quiet = extras(controller, self._review, players=self._every_round or not scored)
        if scored:
            by_hands = controller.guidance and controller.guidance.by_hands
            this = Message("This hand") if by_hands else Message("This round")
            other = this if self._every_round else Message("Score sheet")
            quiet.insert(0, Button(other, self._turn_over, key="sheet"))
        for button in quiet:
            button.fill, button.tall = self._look.lit, _ONWARD
        label = self._result.onward.label if self._may_go_on else DONE
        onward = Button(label, self._go_on, primary=True, key="onward", tall=_ONWARD)
        return Row([*quiet, onward], [min(150, button.width(sheet)) for button in quiet])

    def _turn_over(self) -> None:
        """The score sheet opens at its latest round."""
        self._every_round = not self._every_round
        self.scroll = math.inf if self._every_round else 0
        self.hurry()

    def _score_sheet(self) -> tuple[Widget, Column, Widget] | None:
        """Its head, its rounds and its foot, if it is being shown. Only the rounds scroll."""
        guidance, seats = self._controller.guidance, self._controller.view.seats
        if not (guidance and self._every_round):
            return None
        goal = Label(guidance.sheet.goal, theme.SMALL, theme.INK_SOFT)
        rounds = Column(round_rows(guidance.sheet), 4)
        names = names_row(seats, by_hands=guidance.by_hands)
        return names, rounds, Column([*total_rows(guidance, seats), goal], 4)

    def _go_on(self) -> None:
        self.close()
        if self._may_go_on:
            self._controller.act(self._result.onward.request)

    # Drawing

    def build(self, sheet: Sheet) -> None:
        self._scores = []
        with sheet.facing(self.stage.frame(self.edge)):
            self._place(sheet, self._free_room(sheet))
        self.place_ribbons(sheet)
        self._still = sheet.sprites, sheet.texts
        self._place_what_moves(sheet)

    def _place_what_moves(self, sheet: Sheet) -> None:
        """Laying out the rest again would take half of each frame."""
        sheet.sprites, sheet.texts = list(self._still[0]), list(self._still[1])
        elapsed = self._elapsed
        with sheet.facing(self.stage.frame(self.edge)):
            with sheet.clipped(self._window), sheet.read_as("", self._window):
                for n, each in enumerate(self._scores):
                    each.place(sheet, elapsed - _FIRST - n * _STAGGER)
            if elapsed < _UNROLLS:
                _unroll(sheet, elapsed / _UNROLLS)
            elif self.fortune is Fortune.MATCH_WON and self.moving:
                self._throw_confetti(sheet, elapsed - _UNROLLS)

    def _throw_confetti(self, sheet: Sheet, elapsed: float) -> None:
        """It passes behind the panel and in front of its band, so that it covers no score."""
        panel, sheet.sprites = sheet.sprites, []
        confetti.throw(sheet, sheet.frame.rect, elapsed)
        sheet.sprites += panel
        with sheet.clipped(self._band):
            confetti.throw(sheet, sheet.frame.rect, elapsed)

    def _free_room(self, sheet: Sheet) -> FRect:
        """It keeps below the toolbar, unless it is pressed for room."""
        room, lines = self.room(sheet), len(self._result.hands)
        below = max(0, theme.TOOLBAR + 6 - room.y)
        if self.edge is Edge.BOTTOM and room.h - below > 215 + lines * (SHORTEST + 4):
            return FRect(room.x, room.y + below, room.w, room.h - below)
        return room if self._controller.layout.flat else room.inflate(0, 2 * theme.MARGIN - 6)

    def _place(self, sheet: Sheet, room: FRect) -> None:
        result, look = self._result, self._look
        wide = any(hand.scored or hand.groups for hand in result.hands)
        inner = min(room.w, 860 if wide else 760 if result.hands else 640) - 2 * _PAD
        face, tall = self._fitting(sheet, inner, room.h - _ONWARD - 3 * _PAD)
        headline, body = self._headline(face, self._caption()), self._body(tall)
        head, full = _band_height(sheet, headline, inner), body.height(sheet, inner)
        height = head + full
        if parts := self._score_sheet():
            # The panel keeps its size if it can, and the band gives way first.
            needed = sum(part.height(sheet, inner) for part in parts) + 2 * _PAD
            if needed > full:
                headline = self._headline(min(face, _FACES[False][1]), self._caption())
                head = _band_height(sheet, headline, inner)
                height = max(height, head + needed)
        rect = FRect(0, 0, inner + 2 * _PAD, min(room.h, height + _ONWARD + 3 * _PAD))
        rect.center = room.center
        sheet.panel(rect, fill=look.body, edge=look.edge)
        self._band = band = FRect(rect.topleft, (rect.w, head))
        words = FRect(rect.x + _PAD + 8, band.y, _headline_width(inner), head)
        with sheet.clipped(band):
            sheet.box(band.inflate(0, 40).move(0, 20), look.band, theme.PANEL_RADIUS)
        # In two parts, which keep off the rounded corner.
        for part in (band.move(8, 0), FRect(band.x, band.y + 10, 8, band.h)):
            with sheet.clipped(part.clip(band)):
                headline.place_rays(sheet, words)
        headline.place(sheet, words)
        foot = FRect(rect.x + _PAD, rect.bottom - _PAD - _ONWARD, inner, _ONWARD)
        window = FRect(foot.x, band.bottom + _PAD, inner, foot.y - band.bottom - 2 * _PAD)
        if parts:
            self._place_score_sheet(sheet, window, *parts)
        else:
            self._place_body(sheet, body, window, full)
        self._buttons(sheet).place(sheet, foot)
        corner = FRect(rect.right - theme.TOUCH - 4, rect.y + 4, theme.TOUCH, theme.TOUCH)
        sheet.control(CLOSE, CLOSE, corner, self.close)
        sheet.icon(CROSS, corner.center, look.ink if sheet.hot(CLOSE) else look.soft)
        sheet.focus_ring(CLOSE, corner)

    def _place_score_sheet(
        self, sheet: Sheet, rect: FRect, names: Widget, rounds: Column, totals: Widget
    ) -> None:
        head, foot = names.height(sheet, rect.w), totals.height(sheet, rect.w)
        names.place(sheet, FRect(rect.topleft, (rect.w, head)))
        window = FRect(rect.x, rect.y + head + 8, rect.w, rect.h - head - foot - 16)
        self._place_body(sheet, rounds, window, rounds.height(sheet, rect.w))
        totals.place(sheet, FRect(rect.x, rect.bottom - foot, rect.w, foot))

    def _fitting(self, sheet: Sheet, width: float, height: float) -> tuple[float, float]:
        """The largest face and lines that fit. The lines shrink first, and at last they scroll."""
        final, cards = self._result.standings.final, any(h.cards for h in self._result.hands)
        (least, most), tallest = _FACES[final], TALLEST if cards else 60

        def sizes(step: int) -> tuple[float, float]:
            left = 1 - step / _STEPS
            face = least + (most - least) * min(1, left * 1.8)
            return face, SHORTEST + (tallest - SHORTEST) * left

        def fits(step: int) -> bool:
            face, tall = sizes(step)
            head = _band_height(sheet, self._headline(face, self._caption()), width)
            return head + self._body(tall).height(sheet, width) <= height

        return sizes(bisect_left(range(_STEPS), True, key=fits))

    def place_ribbon(self, sheet: Sheet, rect: FRect, edge: Edge, gists: Words) -> None:
        look = self._look
        sheet.panel(rect, fill=look.band, edge=look.edge)
        turn = Button(TURN_TO_ME, partial(setattr, self, "edge", edge), key=edge, fill=look.body)
        inside, headline = rect.inflate(-14, 0), self._headline(rect.h - 12, gists)
        headline.trophy = False
        # Where room is short, what matters is who won.
        width = inside.w - _TURN - theme.GAP
        if headline.height(sheet, width) > rect.h:
            headline.caption = ""
        if headline.height(sheet, width) > rect.h:
            headline.winners = ()
        Row([headline, turn], (width, _TURN)).place(sheet, inside)


def _headline_width(inner: float) -> float:
    return inner - theme.TOUCH


def _band_height(sheet: Sheet, headline: Headline, inner: float) -> float:
    return headline.height(sheet, _headline_width(inner)) + 24


def _unroll(sheet: Sheet, share: float) -> None:
    """Show only the top of the sheet. No frame then has the whole of a large panel to paint."""
    boxes = [Rect(sprite.box) for sprite in sheet.sprites]
    shown = boxes[0].unionall(boxes) if boxes else Rect()
    shown.h = round(shown.h * share)
    sheet.sprites = [s.clipped(shown) for s in sheet.sprites if shown.colliderect(s.box)]
