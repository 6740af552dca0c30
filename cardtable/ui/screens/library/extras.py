"""The buttons that switch a rulebook's usual extras on and off."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from cardtable.rulebooks.rulebook import Extra
from cardtable.text import Message, Words
from cardtable.ui import theme
from cardtable.ui.sheet import Sheet
from cardtable.ui.widgets.basics import Widget
from cardtable.ui.widgets.choices import Choice, Spread
from cardtable.ui.widgets.controls import PLUS, TICK


class _Pill(Choice):
    """Round and hollow, to be told from the panel's own buttons just below."""

    radius: float = theme.TOUCH / 2
    fill: str = theme.PANEL

    def _outline(self, sheet: Sheet, rect: FRect) -> None:
        sheet.box(rect, None, self.radius, theme.PANEL_EDGE, 1.5)
        super()._outline(sheet, rect)


def extra_buttons(
    extras: Sequence[Extra],
    usual: Mapping[str, str],
    plain: Mapping[str, str],
    chosen: dict[str, str],
) -> Widget:
    """One for each, and one for all.

    Switching one off puts the `usual` rules back in `chosen` or, if it is among those, the `plain`.
    """

    def without(extra: Extra) -> dict[str, str]:
        rules = plain if extra.is_in(usual) else usual
        return {key: rules[key] for key in extra.options}

    def button(label: Words, key: object, these: Sequence[Extra]) -> Choice:
        on = all(extra.is_in(chosen) for extra in these)
        changes = (without(extra) if on else extra.options for extra in these)
        options = {key: text for change in changes for key, text in change.items()}
        return _Pill(
            label,
            lambda: chosen.update(options),
            key=("extra", key),
            on=on,
            leading=TICK if on else PLUS,
        )

    offered = [extra for extra in extras if without(extra) != extra.options]
    buttons = [button(extra.shown_name, n, [extra]) for n, extra in enumerate(offered)]
    if offered[1:]:
        buttons.insert(0, button(Message("All the usual extras"), None, offered))
    return Spread(buttons)
