"""Lays out what a window would draw, without drawing it, and finds whatever cannot be read."""

from itertools import combinations
from typing import NamedTuple

import pygame
from pygame import FRect

from cardtable.table.model.piles import Lie, PileKind
from cardtable.text import language_in_use, render
from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.paint import text
from cardtable.ui.scene import marks
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.screen import TableScreen
from cardtable.ui.table.state.questions import RowQuestion
from tests.own_text import own_text
from tests.text.made_up import english_in, spoken


class Mark(NamedTuple):
    """Something on the screen. It may have to be `read`, and it may `hide` what lies under it."""

    name: str
    rect: FRect
    read: bool = False
    hides: bool = False
    pile: int | None = None


class Survey(Sheet):
    def __init__(self, stage):
        super().__init__(stage.scale, stage.settings, stage.attention, None, stage.frame())
        self.marks, self.cut, self.card_height = [], [], 0

    def _note(self, name, rect, **kind):
        rect = self.frame.rect_to_screen(rect)
        if self._clip is not None:
            rect = rect.clip(self._clip)
        if rect.w > 0 and rect.h > 0:
            self.marks.append(Mark(name, rect, **kind))

    def _line(self, words, style, rect, colour, align):
        if words != self.texts[-1]:
            self.cut.append(self.texts[-1])
        width = text.width_of(words, style.face, style.size) / self.scale
        x = rect.x + (rect.w - width) * align.value + width / 2
        ink = around((x, rect.centery), width - 1, 0.8 * style.size / self.scale)
        self._note(repr(words), ink, read=True, hides=True)

    def box(self, rect, fill, radius=theme.RADIUS, edge=None, line=1):
        if fill and pygame.Color(fill).a > 200:
            corner = 0.5 * min(radius, *(side / 2 for side in rect.size))
            self._note(f"a box at {rect}", rect.inflate(-corner, -corner), hides=True)

    def wash(self, rect, colour):
        self.box(rect, colour, 0)

    def picture(self, picture, centre):
        """Of the pictures on the felt only the arrows are small, and they keep to their middles."""
        width = picture.get_width() / self.scale
        if width < self.card_height * 0.8:
            self._note("an arrow", around(centre, width / 3, width / 3), read=True, hides=True)

    def _stretch(self, *_):
        pass

    def icon(self, *_):
        pass

    def suit(self, *_):
        pass

    def card(self, *_):
        pass


class Transcript(Survey):
    """Keeps every text, even one scrolled out of sight. It only guesses widths, to be quick."""

    def out_of_sight(self, rect):
        return False

    def text_width(self, words, style):
        return len(self.rendered(words)) * style.size / 2

    def fits(self, words, style, width):
        return True

    def lines(self, words, style, width):
        return tuple(self.rendered(words).split("\n"))

    def text(self, words, *_, **__):
        self.texts.append(self.rendered(words))

    def _note(self, *_, **__):
        pass


def faults(stage, own=()):
    """Whatever cannot be read or pressed and, in English, what would stay so in any language."""
    return _unreadable(stage) + ([] if language_in_use() else untranslated(stage, own))


def untranslated(stage, own=()):
    """Lays the window out in the made-up language. `own` is more text that people wrote."""
    transcript, before = Transcript(stage), [dict(vars(layer)) for layer in stage.layers]
    with spoken():
        _lay_out(transcript, stage)
        texts = {*transcript.texts, *(render(control.label) for control in transcript.controls)}
        suspects = sorted(filter(english_in, texts))
        own = set(filter(english_in, {*own, *own_text(stage)})) if suspects else ()
    # A panel remembers where it was put and how far it had scrolled.
    for layer, attributes in zip(stage.layers, before, strict=True):
        vars(layer).update(attributes)
    return [
        f"{words!r} is not translated"
        for words in suspects
        if english_in(words, own) and not any(words.strip("…") in whole for whole in own)
    ]


def _lay_out(survey, stage):
    """A dialog dims the rest, so is laid out alone. Returns the plates and tabs on the felt."""
    dialog = stage.panels and not isinstance(stage.top, RowQuestion)
    controls = []
    if not dialog and isinstance(stage.screen, TableScreen):
        controls = _lay_the_table(survey, stage.screen.controller)
    for layer in [stage.top] if dialog else stage.layers:
        layer.build(survey)
    return controls


def _unreadable(stage):
    """What is cut short, off the screen or covered."""
    survey = Survey(stage)
    controls = _lay_out(survey, stage)
    found = [f"{words!r} is cut short" for words in survey.cut]
    window = stage.area.inflate(1, 1)
    for index, mark in enumerate(survey.marks):
        if mark.read and mark in survey.marks[index + 1 :]:
            continue  # It is drawn again on top.
        if mark.read and not window.contains(mark.rect):
            found.append(f"{mark.name} is off the screen")
        for above in survey.marks[index + 1 :] if mark.read else ():
            own = mark.pile is not None and mark.pile == above.pile
            if above.hides and not own and above.rect.colliderect(mark.rect):
                found.append(f"{mark.name} is under {above.name}")
    for control in survey.controls:
        if control.shown.h > 1:
            controls.append((render(control.label), control.shown))
        if min(control.rect.size) < theme.TOUCH - 0.1:
            found.append(f"{render(control.label)} is too small to touch")
    found += [f"{name} is off the screen" for name, rect in controls if not window.contains(rect)]
    for (name, rect), (other, there) in combinations(controls, 2):
        if rect.inflate(-1, -1).colliderect(there) and rect != there:
            found.append(f"{name} overlaps {other}")
    return found


def _lay_the_table(survey, controller):
    """Survey the felt, and return the plates and tabs, which are pressed like controls."""
    layout, view, scene = controller.layout, controller.view, controller.scene
    survey.card_height = layout.card
    # With no referee cards lie anywhere, so a strip that is held open is bound to cover some.
    protected = layout.refereed or not (controller.strips or (layout.flat and layout.held))
    for pile in view.heaps if protected else ():
        if pile.kind is not PileKind.PILE and not layout.is_trick(pile):
            marks.under(survey, layout, view, pile)
    for pile in view.piles:
        actors = scene.actors[pile.id]
        spread = pile.lie.spread or pile.id == layout.open or layout.is_trick(pile)
        for actor in actors if spread else actors[-1:]:
            pose = actor.pose
            if (pile.kind is PileKind.HAND and not spread) or not layout.area.colliderect(
                pose.bounds()
            ):
                continue
            name = f"the {actor.card or 'top card'} of {pile.kind} {pile.id}"
            survey.marks.append(Mark(name, pose.bounds().scale_by(0.8), hides=True, pile=pile.id))
            books = pile.id in layout.arrangement.beside and controller.strips
            if actor.card and protected and not books:
                index = pose.along(-pose.width * 0.36, -pose.height * 0.38)
                side = pose.height * (0.1 if pile.lie is Lie.COLUMN else 0.16)
                survey.marks.append(
                    Mark(name, around(index.centre, side, side), True, pile=pile.id)
                )
        if protected:
            marks.badge(survey, layout, pile)
    return [
        (f"the {part} of {view.seat(seat).name}", station.frame.rect_to_screen(rect))
        for seat, station in layout.stations.items()
        for part, rect in (("plate", station.plate), ("tab", station.peek))
        if rect and layout.has_plate(seat)
    ]
