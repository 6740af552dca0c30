"""The panel that chooses the cards in use."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardtable.cards import LOWEST_RANKS, MAX_DECKS, Pack
from cardtable.table.setting import UsePack
from cardtable.ui import theme
from cardtable.ui.geometry import Edge
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.widgets.basics import Row, Text, Widget
from cardtable.ui.widgets.controls import Button, Switch, stepper
from cardtable.ui.widgets.menu import Picker
from cardtable.ui.widgets.panel import Panel


class PackPanel(Panel):
    def __init__(self, controller: TableController, edge: Edge = Edge.BOTTOM) -> None:
        super().__init__(controller.stage, edge)
        self._controller, self._pack = controller, controller.view.pack

    def title(self) -> str:
        return "Cards in use"

    def body(self) -> Sequence[Widget]:
        pack = self._pack
        sizes = [
            (rank, f"{len(Pack(lowest=rank).cards)} cards, {rank} to ace") for rank in LOWEST_RANKS
        ]
        lowest = Picker(self.stage, "Each deck", pack.lowest, sizes, partial(self._set, "lowest"))
        return [
            stepper("Decks", pack.decks, range(1, MAX_DECKS + 1), partial(self._set, "decks")),
            Row([Text("Each deck"), lowest], (0, 220)),
            Switch("Two jokers in each deck", pack.jokers, partial(self._set, "jokers")),
            Text(
                "All the cards on the table go back into a new, shuffled deck.",
                theme.SMALL,
                theme.INK_SOFT,
            ),
        ]

    def footer(self) -> Sequence[Widget]:
        return [Button(f"Use {len(self._pack.cards)} cards", self._use, primary=True, key="use")]

    def _set(self, name: str, value: Any) -> None:
        self._pack = replace(self._pack, **{name: value})

    def _use(self) -> None:
        self.close()
        self._controller.act(UsePack(self._pack))
