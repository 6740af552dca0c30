"""Short-lived words: a notice in the corner, and announcements beside the seats."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardtable.referee.guidance import Announcement
from cardtable.ui import theme
from cardtable.ui.geometry import Edge


@dataclass(frozen=True, slots=True)
class Notice:
    title: str
    text: str
    warning: bool = False
    edge: Edge = Edge.BOTTOM


class Notices:
    def __init__(self) -> None:
        self.notice: Notice | None = None
        self.announcements: dict[int, tuple[str, float]] = {}
        self._until = 0.0

    def post(self, notice: Notice, now: float) -> None:
        self.notice = notice
        self._until = now + theme.NOTICE + theme.NOTICE_PER_LETTER * len(notice.text)

    def announce(self, announcements: Iterable[Announcement], now: float) -> None:
        for each in announcements:
            self.announcements[each.pile] = each.text, now + theme.ANNOUNCEMENT

    def expire(self, now: float) -> bool:
        """Return whether anything went."""
        gone = [pile for pile, (_, until) in self.announcements.items() if now >= until]
        for pile in gone:
            del self.announcements[pile]
        if self.notice and now >= self._until:
            self.notice = None
            return True
        return bool(gone)
