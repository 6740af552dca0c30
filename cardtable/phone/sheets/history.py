"""What a phone is told of the past: the moves since its own, and the whole story when it asks."""

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from cardtable.cards import Card
from cardtable.phone import to_phone
from cardtable.session.log import Line
from cardtable.session.session import Session
from cardtable.session.story import Entry, story_for
from cardtable.text import Message

MOST_SINCE = 40


class Histories:
    """Remembers where in the log each phone's player last moved. The log is the whole room's."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._marks: dict[int, Line | None] = {}
        self._told: dict[int, tuple[int, to_phone.Story]] = {}

    def mark(self, seat: int) -> None:
        """The seat knows all that has happened so far. A move made for it does not count."""
        lines = self._session.log.lines
        self._marks[seat] = lines[-1] if lines else None

    def follow(self) -> None:
        """Call this after each change. A new seat starts from now, and so does a new round."""
        seats = self._session.phone_seats
        self._marks = {seat: line for seat, line in self._marks.items() if seat in seats}
        for seat in seats:
            if seat not in self._marks or (self._session.refereed and self._session.finished):
                self.mark(seat)

    def since(self, seat: int) -> tuple[to_phone.Entry, ...]:
        """The lines after the seat's mark, oldest first or, if there are none, the last line."""
        log, mark = self._session.log, self._marks.get(seat)
        unseen = takewhile(lambda line: line is not mark, reversed(log.lines))
        news = [*islice((line.words for line in unseen if line.cover is None), MOST_SINCE)]
        return self._entries(
            seat, (Entry(None, words) for words in news[::-1] or [log.news] if words)
        )

    def whole(self, seat: int) -> to_phone.Story:
        """The round is replayed for it, so it is kept until the table changes."""
        revision = self._session.revision
        if seat not in self._told or self._told[seat][0] != revision:
            story = story_for(self._session, seat)
            parts = (self._entries(seat, part) for part in (story.recent, story.earlier))
            told = to_phone.Story(story.heading, *parts)
            self._told[seat] = revision, told
        return self._told[seat][1]

    def _entries(self, seat: int, lines: Iterable[Entry]) -> tuple[to_phone.Entry, ...]:
        name = self._session.snapshot.table.seat(seat).name
        entries = []
        for line in lines:
            slots = list(_slots(line.words))
            cards = (value for _, value in slots if isinstance(value, Card) and not value.face)
            yours = any(slot.startswith("who") and value == name for slot, value in slots)
            faces = tuple(map(to_phone.Face.of, dict.fromkeys(cards)))
            entries.append(to_phone.Entry(line.seat, line.words, faces, yours))
        return tuple(entries)


def _slots(value: object, slot: str = "") -> Iterator[tuple[str, object]]:
    """Each slot's name and value, through the messages and lists within a message."""
    if isinstance(value, Message):
        for name, each in value.values.items():
            yield from _slots(each, name)
    elif isinstance(value, tuple | list):
        for each in value:
            yield from _slots(each, slot)
    else:
        yield slot, value
