"""Short-lived words: a notice in the corner, and announcements beside the seats."""

import re
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from cardtable.cards import DECK
from cardtable.referee.guidance import Announcement
from cardtable.ui import theme


class Notice(Struct, frozen=True):
    title: str
    text: str
    warning: bool = False
    seat: int | None = None


class Notices:
    def __init__(self) -> None:
        self.notice: Notice | None = None
        self.announcements: dict[int, tuple[str, float]] = {}
        self._until = 0.0

    def post(self, notice: Notice, now: float) -> None:
        self.notice = notice
        self._until = now + theme.NOTICE + theme.NOTICE_PER_LETTER * len(notice.text)

    def be_discreet(self) -> None:
        """A hand has been hidden. A hint goes with it, and a refusal stops naming its card."""
        notice, self.notice = self.notice, None
        if notice and notice.warning:
            named = re.compile("|".join(f"the {card.name}" for card in DECK), re.IGNORECASE)
            title, text = (named.sub("That card", words) for words in (notice.title, notice.text))
            self.notice = replace(notice, title=title, text=text)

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
