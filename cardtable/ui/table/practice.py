"""The table for trying a round again. The screen that it was opened from waits behind it."""

from cardtable.session.session import Session
from cardtable.text import Words
from cardtable.ui.screens.host import BACK_TO_REVIEW, Host
from cardtable.ui.stage import Layer, Screen, Stage
from cardtable.ui.table.screen import TableScreen
from cardtable.ui.widgets.menu import Item


class PracticeScreen(TableScreen):
    def __init__(
        self, stage: Stage, host: Host, session: Session, back: Words = BACK_TO_REVIEW
    ) -> None:
        before = stage.screen
        self.behind: tuple[Screen, list[Layer], Layer | None] = (
            before.behind
            if isinstance(before, PracticeScreen)
            else (before, stage.panels, stage.side)
        )
        stage.side = None
        stage.spend_the_click()
        super().__init__(stage, host, session, None, Item(back, self.go_back))

    def go_back(self) -> None:
        super().close()
        screen, panels, self.stage.side = self.behind
        self.stage.show(screen, panels)
        self.stage.spend_the_click()

    def tick(self) -> None:
        super().tick()
        if isinstance(table := self.behind[0], TableScreen) and table.phones.hub:
            table.phones.tick()
            table.phones.hub.publish()

    def close(self) -> None:
        super().close()
        self.behind[0].close()
