"""Words that pass: a notice in the corner, a hint at its card, announcements on the plates."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from msgspec import Struct

from cardtable.referee.guidance import Announcement, Offer
from cardtable.refusal import Refusal
from cardtable.text import Message, Words, as_sentence, render
from cardtable.ui import theme

_SECRET_LETTERS = 60


class Notice(Struct, frozen=True):
    """A notice is for one `seat`, or for everybody. A `secret` one tells of that seat's hand.

    A hint has the number of its `decision`, and stays until that has been made. It points at
    what it is `about`. One `for_a_beginner` leaves the Hint button in the banner. One that
    `beckons` makes the pads pulse. Where there is little room, it may be said `briefly`.
    """

    title: Words
    text: Words
    warning: bool = False
    seat: int | None = None
    secret: bool = False
    decision: int | None = None
    about: Offer | None = None
    for_a_beginner: bool = False
    beckons: bool = False
    briefly: Words = ""

    @classmethod
    def of(cls, refusal: Refusal, seat: int | None, *, secret: bool = False) -> Notice:
        problem, remedy = refusal.problem, refusal.remedy
        if not remedy:
            return cls("", problem, True, seat, secret)
        return cls(problem, as_sentence(remedy), True, seat, secret)

    @property
    def ink(self) -> str:
        return theme.WARNING if self.warning else theme.ACCENT

    @property
    def in_public(self) -> Notice:
        if not self.secret:
            return self
        if self.warning:
            return Notice(Message("Not yet"), Message("Hold Peek to see why."), True, self.seat)
        return Notice(Message("Hint"), Message("Hold Peek to read it."), False, self.seat)


class Notices:
    def __init__(self) -> None:
        self._passing: Notice | None = None
        self._hint: Notice | None = None
        self.announcements: dict[int, tuple[Words, float]] = {}
        self._until = 0.0

    @property
    def notice(self) -> Notice | None:
        """A hint gives way to any other notice, and comes back after it."""
        return self._passing or self._hint

    @property
    def beckoning(self) -> bool:
        return bool(self._passing and self._passing.beckons)

    @property
    def announced(self) -> list[tuple[int, Words]]:
        return [(pile, words) for pile, (words, _) in self.announcements.items()]

    def post(self, notice: Notice, now: float) -> None:
        if notice.decision is not None:
            self._passing, self._hint = None, notice
            return
        self._passing = notice
        # How long a secret one stays must not tell what it says.
        letters = _SECRET_LETTERS if notice.secret else len(render(notice.text))
        self._until = now + theme.NOTICE + theme.NOTICE_PER_LETTER * letters

    def dismiss(self) -> None:
        self._passing = self._hint = None

    def follow(self, decision_of: Callable[[int | None], int]) -> None:
        if self._hint and self._hint.decision != decision_of(self._hint.seat):
            self._hint = None

    def announce(self, announcements: Iterable[Announcement], now: float) -> None:
        for each in announcements:
            self.announcements[each.pile] = each.text, now + theme.ANNOUNCEMENT

    def withdraw(self, piles: Iterable[int]) -> None:
        for pile in piles:
            self.announcements.pop(pile, None)

    def expire(self, now: float) -> bool:
        """Return whether anything went."""
        gone = [pile for pile, (_, until) in self.announcements.items() if now >= until]
        for pile in gone:
            del self.announcements[pile]
        if self._passing and now >= self._until:
            self._passing = None
            return True
        return bool(gone)
