"""Short-lived words: a notice in the corner, and announcements beside the seats."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from cardtable.referee.guidance import Announcement
from cardtable.refusal import Refusal
from cardtable.ui import theme


class Notice(Struct, frozen=True):
    """`discreet` replaces a title that names a card, once that card's hand is hidden."""

    title: str
    text: str
    warning: bool = False
    seat: int | None = None
    discreet: str = ""

    @classmethod
    def of(cls, refusal: Refusal, seat: int | None) -> Notice:
        problem, remedy = refusal.problem, refusal.remedy
        if not remedy:
            return cls("", problem, True, seat)
        return cls(problem, f"{remedy[:1].upper()}{remedy[1:]}.", True, seat, refusal.discreet)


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
        notice = self.notice
        self.notice = (
            replace(notice, title=notice.discreet or notice.title)
            if notice and notice.warning
            else None
        )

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
