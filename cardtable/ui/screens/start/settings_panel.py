"""The settings panel. Each change shows at once, and is kept."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardtable.art import Back
from cardtable.cards import parse_cards
from cardtable.session.settings import Coach, Felt, Pace
from cardtable.text import Message, Words, language_in_use, numeral
from cardtable.text.language import codes, name_of
from cardtable.ui import theme
from cardtable.ui.sheet import Align
from cardtable.ui.sound import Sound
from cardtable.ui.widgets import volume
from cardtable.ui.widgets.basics import Cards, Label, Row, Widget, heading
from cardtable.ui.widgets.controls import Button, Switch
from cardtable.ui.widgets.menu import Picker
from cardtable.ui.widgets.panel import Panel
from cardtable.version import __version__

_SAMPLE = (None, *parse_cards("AS QH 7C 10D"))
_TEXT_SIZES = [(1.0, Message("Normal")), (1.15, Message("Large")), (1.3, Message("Largest"))]
_CARD_SIZES = (0.6, 0.8, 1.0, 1.25)
_COACHES = [
    (Coach.OFF, Message("Off")),
    (Coach.ON_REQUEST, Message("On request")),
    (Coach.WARNS, Message("Warns of blunders")),
]
_LONG_PRESSES = [
    (0.35, Message("Short")),
    (0.5, Message("Normal")),
    (0.8, Message("Long")),
    (1.2, Message("Longest")),
]
_BACKS = [
    (Back.CRIMSON, Message("Crimson")),
    (Back.NAVY, Message("Navy")),
    (Back.SLATE, Message("Slate")),
]
_FELTS = [
    (Felt.GREEN, Message("Green")),
    (Felt.BLUE, Message("Blue")),
    (Felt.WINE, Message("Wine")),
    (Felt.CHARCOAL, Message("Charcoal")),
]
PACE_NAMES = [
    (Pace.SLOW, Message("Slow")),
    (Pace.STEADY, Message("Steady")),
    (Pace.QUICK, Message("Quick")),
]


class SettingsPanel(Panel):
    width = 500

    def title(self) -> Words:
        return Message("Settings")

    def body(self) -> Sequence[Widget]:
        settings = self.stage.settings
        deck, forget = settings.deck, partial(self._set, "learned", frozenset())
        sizes = sorted({*_CARD_SIZES, settings.card_size})
        back = Picker(self.stage, "back", deck.back, _BACKS, partial(self._set_deck, "back"))
        loudness = volume.Volume(settings.sound, settings.volume, self._set_volume)
        return [
            Cards(_SAMPLE, 104),
            *self._language_rows(),
            Switch(
                Message("Four-colour suits"),
                deck.four_colour,
                partial(self._set_deck, "four_colour"),
            ),
            Switch(
                Message("Large indices"),
                deck.large_indices,
                partial(self._set_deck, "large_indices"),
            ),
            Row([Label(Message("Card back")), back], (0, 190)),
            self._picker(
                Message("Card size"), "card_size", [(size, numeral(size, ".0%")) for size in sizes]
            ),
            self._picker(Message("Felt"), "felt", _FELTS),
            heading(Message("Comfort")),
            Row([Label(Message("Volume")), loudness], (0, volume.WIDTH)),
            self._picker(Message("Text size"), "text_size", _TEXT_SIZES),
            self._picker(Message("Long press"), "long_press", _LONG_PRESSES),
            self._switch(Message("Reduced motion"), "reduced_motion"),
            heading(Message("With the referee")),
            self._picker(Message("Coach"), "coach", _COACHES),
            self._switch(Message("Highlight playable cards"), "highlights"),
            self._switch(Message("Say what can be played"), "prompts"),
            self._switch(Message("Send safe cards home in patience"), "auto_home"),
            self._picker(Message("The computer’s pace"), "pace", PACE_NAMES),
            Button(Message("Show the tips again"), forget if settings.learned else None),
            Label(
                Message("Card Table {version}", version=__version__),
                theme.SMALL,
                theme.INK_SOFT,
                Align.CENTRE,
            ),
        ]

    def _language_rows(self) -> Iterator[Widget]:
        names: dict[str, Words] = {"": Message("Automatic", context="language")}
        names |= {code: name_of(code) for code in codes()}
        now = self.stage.language_code if self.stage.language_code in names else ""
        picker = Picker(self.stage, "language", now, list(names.items()), self._set_language)
        yield Row([Label(Message("Language")), picker], (0, 190))
        if language_in_use():
            yield self._switch(Message("English corner letters (J, Q, K, A)"), "english_corners")

    def _set_language(self, code: str) -> None:
        self.stage.language_of_the_run = ""
        self._set("language", code)

    def _switch(self, label: Words, field: str) -> Widget:
        return Switch(label, getattr(self.stage.settings, field), partial(self._set, field))

    def _picker(self, label: Words, field: str, values: Sequence[tuple[Any, Words]]) -> Widget:
        value = getattr(self.stage.settings, field)
        return Row(
            [Label(label), Picker(self.stage, field, value, values, partial(self._set, field))],
            (0, 190),
        )

    def _set(self, field: str, value: Any) -> None:
        self.stage.change_settings(**{field: value})

    def _set_volume(self, on: bool, level: int) -> None:
        self.stage.change_settings(sound=on, volume=level)
        self.stage.play(Sound.LAST_CARD)

    def _set_deck(self, field: str, value: Any) -> None:
        self._set("deck", replace(self.stage.settings.deck, **{field: value}))
