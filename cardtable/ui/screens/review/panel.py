"""The review: a round stepped through, with a graph and a word on each decision."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from cardtable.cards import Card
from cardtable.engine.record import RecordError
from cardtable.engine.review.move_evaluation import Verdict
from cardtable.engine.rules.zones import At
from cardtable.portraits import Portrait
from cardtable.referee.layout.diagram import Diagram, diagram_of
from cardtable.rulebooks.built_in import game_called
from cardtable.session import practice
from cardtable.session.puzzles.table import SHOW_ME, PuzzleTable
from cardtable.session.recorded_round import RecordedRound
from cardtable.storage import look_notes, records
from cardtable.table.model.piles import Sorting
from cardtable.table.model.seats import Guest, numbered, with_characters
from cardtable.text import YOU, Message, Words, joined, seat_name, sentences, words_of
from cardtable.ui import theme
from cardtable.ui.geometry import Edge
from cardtable.ui.input.gestures import Act, Gesture
from cardtable.ui.input.keys import Key
from cardtable.ui.input.wheel import Wheel
from cardtable.ui.screens.host import BACK_TO_REVIEW, Host, Posed
from cardtable.ui.screens.review import graph
from cardtable.ui.screens.review.board import Board, Tag
from cardtable.ui.screens.review.share_panel import SharePanel
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.stage import Layer, Stage
from cardtable.ui.theme import Type
from cardtable.ui.widgets.basics import Column, Label, Row, Widget
from cardtable.ui.widgets.controls import CLOSE, CROSS, Button, Switch
from cardtable.ui.widgets.panel import MessagePanel

CANNOT = Message("This round cannot be reviewed")
_BACK, _ON = "M14.5 6l-6 6 6 6", "M9.5 6l6 6-6 6"
_FAR_BACK, _FAR_ON = "M17 6l-6 6 6 6M7 6v12", "M7 6l6 6-6 6M17 6v12"
_STEPS = 4 * theme.TOUCH + 3 * 4
_PRIVATE = Message("This match keeps hands hidden, so the deal cannot be replayed or shared.")
_ROOMY = 240
_FIND = Message("Find the better move")
_SHOW_ALL = Message("Show all hands")

_Paragraph = tuple[Words, Type, str]


class _Moment(Button):
    """A decision that mattered."""

    colour: str = theme.INK
    caption: Words = ""
    move: Words = ""

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        if rect.w > _ROOMY:
            line = rect.inflate(-24, 0)
            both = sheet.fits(self.move, theme.SMALL, line.w)
            first = line.move(0, -11 * both)
            sheet.text(self.caption, first, theme.LABEL, self.colour)
            sheet.text(self.label, first, theme.SMALL, theme.INK_OFF, Align.RIGHT)
            if both:
                sheet.text(self.move, line.move(0, 12), theme.SMALL, theme.INK_SOFT)
            return
        line = rect.inflate(-8, 0)
        style = (
            theme.SMALL_BOLD if sheet.fits(self.caption, theme.SMALL_BOLD, line.w) else theme.TINY
        )
        sheet.text(self.caption, line.move(0, -9), style, self.colour, Align.CENTRE)
        sheet.text(self.label, line.move(0, 10), theme.TINY, theme.INK_SOFT, Align.CENTRE)


class ReviewPanel(Layer):
    """It fills the window. Unless hands are `open_to_all`, it shows only what the seat saw.

    Raises `RecordError`.
    """

    def __init__(
        self,
        stage: Stage,
        host: Host,
        played: RecordedRound,
        portraits: Sequence[Portrait] = (),
        edge: Edge = Edge.BOTTOM,
        *,
        open_to_all: bool = True,
        sorting: Sorting | None = None,
    ) -> None:
        super().__init__(stage)
        self._host, self._played, self.edge, self._open_to_all = host, played, edge, open_to_all
        self._sorting = sorting
        guests = with_characters(list(map(Guest, played.names, played.players)))
        self._portraits = portraits or [guest.portrait for guest in numbered(guests)]
        self._work = host.reviews.of(played.referee, played.record, played.seat, played.names)
        self.review = self._work.review
        self.step = next(iter(self.review.decisions), 0)
        self._all_hands, self._judged = False, len(self.review.judgements)
        self._graph, self._steered = FRect(), False
        # The mistakes whose better move has been found or shown.
        self._answered: set[int] = set()
        self.focus = Message("Next move")

    @property
    def moving(self) -> bool:
        return not self._work.done

    def tick(self) -> None:
        self._work.advance(self._host.thinker, self._host.thinker.aside)
        if self._judged != len(self.review.judgements):
            self._judged = len(self.review.judgements)
            self.refresh()
        if self.review.done and not self._steered:
            self.step -= 1
            opening = self.review.opening
            self._go(self._choice(1) if opening is None else opening)
            self.focus = _FIND if self._asking else self.focus

    @property
    def _asking(self) -> bool:
        """Whether this is a mistake whose better move is being kept back."""
        return self.step in self.review.mistakes and self.step not in self._answered

    def close(self) -> None:
        self.stage.close(self)

    def build(self, sheet: Sheet) -> None:
        sheet.wash(self.stage.area, theme.PANEL)
        sheet.solid(self.stage.area)
        with sheet.facing(self.stage.frame(self.edge)):
            room = sheet.frame.rect.inflate(-2 * theme.MARGIN, -2 * theme.GAP)
            self._place_bar(sheet, FRect(room.topleft, (room.w, theme.TOUCH)))
            room.y, room.h = room.y + theme.TOOLBAR - 8, room.h - theme.TOOLBAR + 4
            if room.w >= room.h * 1.15:
                words = FRect(0, room.y, max(290, room.w * 0.3), room.h)
                words.right, room.w = room.right, room.w - words.w - 18
            else:
                words = FRect(room.x, 0, room.w, max(228, room.h * 0.32))
                words.bottom, room.h = room.bottom, room.h - words.h - theme.GAP
            self._place_round(sheet, room)
            self._place_words(sheet, words)

    def _place_bar(self, sheet: Sheet, rect: FRect) -> None:
        played = self._played
        title = Label(
            Message("Review · {game}", game=game_called(played.title)), theme.HEADING, most=1
        )
        cells: list[tuple[Widget, float]] = []
        if self._open_to_all:
            label = _SHOW_ALL if played.names[1:] else Message("Show all cards")
            switch = Switch(label, self._all_hands, partial(setattr, self, "_all_hands"))
            cells.append((switch, sheet.text_width(label, theme.BODY) + 62))
            share = Button(Message("Share"), self._share)
            cells.append((share, share.width(sheet)))
        cells.append((Button(CLOSE, self.close, icon=CROSS), theme.TOUCH))
        widgets, widths = zip(*cells, strict=True)
        if not sheet.fits(title.words, title.style, rect.w - sum(widths) - 14 * len(widths)):
            title.words = Message("Review")
        Row([title, *widgets], (0, *widths), 14).place(sheet, rect)

    def _place_round(self, sheet: Sheet, room: FRect) -> None:
        review, step = self.review, self.step
        self._graph = FRect(room.x, 0, room.w, max(84, room.h * 0.19))
        self._graph.bottom = room.bottom
        steps = FRect(room.x, self._graph.top - theme.TOUCH - 6, room.w, theme.TOUCH)
        board = Board(self._diagram(), review.names, self._portraits, *self._tags())
        board.place(sheet, FRect(room.topleft, (room.w, steps.top - 6 - room.y)))
        self._steps(sheet, steps.w - _STEPS - 10).place(sheet, steps)
        graph.place_graph(sheet, review, step, self._graph)

    def _diagram(self) -> Diagram:
        review, states = self.review, self.review.states_to(self.step)
        return diagram_of(
            review.game, states, review.seat, review.names, self._all_hands, self._sorting
        )

    def _tags(self) -> tuple[dict[Card, Tag], set[At | None]]:
        """The cards of the next move and of any better one, and the piles that they are in."""
        review, step = self.review, self.step
        move = review.moments[step + 1].move if step in review.decisions else None
        found = review.judgements.get(step)
        colour = graph.COLOURS.get(found.verdict, theme.ACCENT) if found else theme.ACCENT
        wrong = step in review.mistakes
        better = found.rival if found and (wrong or step in review.tips) else None
        better = None if self._asking else better
        rival = Tag(Message("Better") if wrong else Message("Hint"), theme.GRANTED)
        if better and (answer := review.better_answer(step)):
            rival = Tag(joined([rival.word, answer], ": "), rival.colour)
            return {better.cards[-1]: rival}, {better.source}
        tags, sources = dict[Card, Tag](), set[At | None]()
        state = review.moments[step].state
        for each, tag in ((better, rival), (move, Tag(seat_name(YOU), colour))):
            if each:
                partner = state.pile(each.target)[-1:] if each.paired and each.target else ()
                tags |= dict.fromkeys((*each.cards, *partner), tag)
                sources |= {each.source, each.target if partner else each.source}
        return tags, sources

    def _steps(self, sheet: Sheet, width: float) -> Widget:
        def button(label: Words, icon: str, to: int) -> Button:
            # At either end it stays, and does nothing, so that the focus is not lost.
            return Button(label, partial(self._go, to), icon=icon)

        buttons = (
            button(Message("Your last choice"), _FAR_BACK, self._choice(-1)),
            button(Message("Last move"), _BACK, self.step - 1),
            button(Message("Next move"), _ON, self.step + 1),
            button(Message("Your next choice"), _FAR_ON, self._choice(1)),
        )
        told = [(self.review.narration(self.step), theme.BODY, theme.INK_SOFT)]
        story = _fitting(sheet, told, width, theme.TOUCH + 8)
        return Row([Row(buttons, gap=4), story], (_STEPS,), 10)

    def _choice(self, way: int) -> int:
        """The nearest decision, before or after, that was not forced."""
        judged = self.review.judgements
        steps = (
            step
            for step in self.review.decisions[::way]
            if (step - self.step) * way > 0
            and not (step in judged and judged[step].verdict is Verdict.FORCED)
        )
        return next(steps, 0 if way < 0 else len(self.review.moments) - 1)

    def _go(self, step: int) -> None:
        self.step, self._steered = max(0, min(len(self.review.moments) - 1, step)), True
        self.refresh()

    def _place_words(self, sheet: Sheet, room: FRect) -> None:
        review, beside = self.review, room.w > room.h * 1.6
        over = review.game.rules.over(review.moments[self.step].state)
        tries = [
            Button(
                Message("Try it from here"), None if over else partial(self._try, self.step), True
            ),
            Button(Message("Same deal again"), partial(self._try, 0)),
        ]
        foot: Widget = Row(tries) if beside else Column(tries)
        if self._asking:
            ways = [Button(_FIND, self._find, True), Button(SHOW_ME.label, self._show)]
            foot = Row(ways) if beside else Column(ways)
        elif not self._open_to_all:
            foot = Label(_PRIVATE, theme.SMALL, theme.INK_OFF)
        buttons = FRect(room.x, 0, room.w, foot.height(sheet, room.w))
        buttons.bottom, room.h = room.bottom, room.h - buttons.h - theme.GAP
        overview = FRect(room.topleft, (room.w * 0.42 if beside else room.w, room.h))
        summary = self._overview(sheet, overview.w, room.h if beside else room.h * 0.42)
        overview.h = summary.height(sheet, overview.w)
        corner = (overview.right + 12, room.y) if beside else (room.x, overview.bottom + 12)
        card = FRect(corner, (room.right - corner[0], room.bottom - corner[1]))
        summary.place(sheet, overview)
        inside = card.inflate(-24, -16)
        comment = _fitting(sheet, self._comment(), inside.w, inside.h)
        inside.h = comment.height(sheet, inside.w)
        sheet.box(card if beside else inside.inflate(24, 16), theme.RAISED)
        comment.place(sheet, inside)
        foot.place(sheet, buttons)

    def _overview(self, sheet: Sheet, width: float, height: float) -> Widget:
        review = self.review
        progress = Message(
            "Going over your moves: {done} of {total}…",
            done=len(review.judgements),
            total=len(review.decisions),
        )
        words = [(review.summary if review.done else progress, theme.LARGE_BOLD, theme.INK)]
        moments = [self._moment(step) for step in review.key_moments]
        summary = _fitting(sheet, words, width, height - theme.TOUCH - 14)
        listed = Column([summary, *moments], 6)
        if listed.height(sheet, width) <= height and width > _ROOMY:
            return listed
        return Column([summary, Row(moments, gap=5)])

    def _moment(self, step: int) -> Button:
        review = self.review
        verdict, comment = review.judgements[step].verdict, review.comment(step)
        return _Moment(
            Message("Move {number}", number=review.number(step)),
            partial(self._go, step),
            fill=theme.RAISED_HOT if step == self.step else theme.RAISED,
            tall=theme.TOUCH + 10,
            move=Message("You chose to {move}", move=comment.played),
            colour=graph.COLOURS.get(verdict, theme.ACCENT),
            caption=comment.title,
        )

    def _comment(self) -> list[_Paragraph]:
        review, step = self.review, self.step
        if step == len(review.moments) - 1:
            return [(Message("The end"), theme.HEADING, theme.INK), _plain(review.ending)]
        if step not in review.decisions:
            mover = review.moments[step + 1].seat
            title = (
                Message("Nobody to move")
                if mover is None
                else Message("{Who} to move", who=review.names[mover])
            )
            return [
                (title, theme.HEADING, theme.INK_SOFT),
                _plain(Message("Step on to see what came next.")),
            ]
        if step not in review.judgements:
            return [
                (Message("Your move"), theme.HEADING, theme.INK),
                _plain(Message("Still working this one out…")),
            ]
        comment, verdict = review.comment(step), review.judgements[step].verdict
        colour = graph.COLOURS.get(verdict, theme.INK)
        compared = theme.INK if verdict is Verdict.GOOD else theme.GRANTED
        title = Message(
            "Move {number}: {verdict}", number=review.number(step), verdict=comment.title
        )
        opening: list[_Paragraph] = [
            (title, theme.HEADING, colour),
            (Message("Your move was to {move}.", move=comment.played), theme.BODY, theme.INK),
        ]
        if self._asking:
            at_stake = review.better_move(step).at_stake
            return [*opening, _plain(sentences(at_stake, Message("Can you find it?")))]
        return [*opening, (comment.compared, theme.BODY, compared), _plain(comment.why)]

    def _find(self) -> None:
        played, step = self._played, self.step
        asked = self.review.better_move(step)
        portraits = dict(enumerate(self._portraits))
        shown = [card for own in self._diagram().hands[:1] for card in own.cards if card]
        onward = Message("Continue")
        table = PuzzleTable(
            asked, played.referee, played.title, onward, portraits, shown, self._sorting
        )
        self._host.open_puzzle(Posed(table, BACK_TO_REVIEW, lambda _: self._answer()))

    def _show(self) -> None:
        self.stage.spend_the_click()
        self._answer()

    def _answer(self) -> None:
        self._answered.add(self.step)
        self.focus = Message("Next move")
        self.refresh()

    def _try(self, step: int) -> None:
        so_far = self.review.moments[step].record
        self._host.open_practice(practice.taken_up(self._played, so_far, self._portraits))

    def _share(self) -> None:
        self.stage.open(SharePanel(self.stage, self._host, self._played, self.edge))

    def key(self, key: Key) -> bool:
        """Tab moves the focus, since the arrows move through the round."""
        steps = {
            pygame.K_LEFT: self.step - 1,
            pygame.K_RIGHT: self.step + 1,
            pygame.K_UP: self._choice(-1),
            pygame.K_DOWN: self._choice(1),
            pygame.K_HOME: 0,
            pygame.K_END: len(self.review.moments),
        }
        if key.code == pygame.K_ESCAPE:
            self.close()
        elif (step := steps.get(key.code)) is not None:
            self._go(step)
        elif key.code == pygame.K_h and self._asking and not key.command:
            self._answer()
        else:
            return False
        return True

    def wheel(self, wheel: Wheel) -> None:
        self._go(self.step + (wheel.notches > 0) - (wheel.notches < 0))

    def gesture(self, gesture: Gesture) -> None:
        frame = self.stage.frame(self.edge)
        if gesture.act in (Act.PRESS, Act.DRAG) and self._graph.collidepoint(
            frame.to_local(gesture.origin)
        ):
            self._go(graph.step_at(self.review, self._graph, frame.to_local(gesture.at)[0]))


def review_record(stage: Stage, host: Host, played: RecordedRound) -> ReviewPanel:
    """Opening a record is noted as a look, since somebody here may be about to play that deal."""
    stage.open(panel := ReviewPanel(stage, host, played))
    if host.keeps:
        look_notes.note_record(host.home, played.record)
    return panel


def review_file(stage: Stage, host: Host, path: Path) -> None:
    try:
        review_record(stage, host, records.load(path))
    except RecordError as error:
        stage.open(MessagePanel(stage, CANNOT, joined([path.name, words_of(error)], ": ")))


def _plain(words: Words) -> _Paragraph:
    return words, theme.BODY, theme.INK_SOFT


def _fitting(sheet: Sheet, paragraphs: Sequence[_Paragraph], width: float, height: float) -> Widget:
    """The paragraphs in the largest type at which they all fit."""
    for percent in range(100, 49, -5):
        share = percent / 100
        texts = [
            Label(w, Type(style.face, style.size * share), ink) for w, style, ink in paragraphs
        ]
        if (column := Column(texts, 6 * share)).height(sheet, width) <= height:
            break
    return column
