"""The save format, and the folder of saved tables."""

import secrets
from datetime import datetime
from pathlib import Path

from msgspec import Struct, field

from cardtable.cards import Card, Pack
from cardtable.rulebooks.rulebook import Rulebook, RulebookError
from cardtable.session.files import UnreadableError, convert, read_json
from cardtable.session.phones import Phones
from cardtable.session.saved_referee import SavedReferee, restored, saved
from cardtable.session.session import Session, TableOptions
from cardtable.session.snapshot import Snapshot
from cardtable.table.table import Table
from cardtable.table.validation import validate

FORMAT = 2
MAX_MEGABYTES = 5
MAX_LOG_LINE = 1000
MAX_CARDS = 5000


class Save(Struct, frozen=True):
    """The file, field for field. Any change but a new field with a default needs a new format."""

    format: int
    table: Table
    referee: SavedReferee
    customs: TableOptions = field(default_factory=TableOptions)
    log: tuple[str, ...] = ()
    rulebook: str | None = None
    phones: Phones | None = None


class _Packed(Struct, frozen=True):
    pack: Pack


class _Opening(Struct, frozen=True):
    """What is read first, as the notation of a card of one's own means nothing without its face."""

    table: _Packed


class SaveError(Exception):
    """A table that cannot be opened. `backup` is its previous good copy, if there is one."""

    def __init__(self, path: Path, cause: str, backup: Path | None) -> None:
        super().__init__(f"Cannot open {path.name}: {cause}.")
        self.backup = backup


def save_of(session: Session) -> Save:
    now = session.snapshot
    referee = saved(now.referee, now.refereed)
    source = session.book.source if session.book else None
    return Save(
        FORMAT, now.table, referee, session.options, tuple(session.log), source, session.phones
    )


def load(path: Path) -> Session:
    """Open a table, or raise `SaveError`. The file is never changed."""
    try:
        return _read(path)
    except UnreadableError as error:
        backup = backup_of(path) if is_sound(backup_of(path)) else None
        raise SaveError(path, str(error), backup) from None


def is_sound(path: Path) -> bool:
    try:
        _read(path)
    except UnreadableError:
        return False
    return True


def _read(path: Path) -> Session:
    data = read_json(path, newest_format=FORMAT, megabytes=MAX_MEGABYTES)
    cards_of(convert(data, _Opening).table.pack)
    save = convert(data, Save)
    if fault := validate(save.table):
        raise UnreadableError(fault)
    referee = restored(save.referee, save.table)
    if save.phones and not save.phones.seats.keys() <= {seat.id for seat in save.table.seats}:
        raise UnreadableError("a phone has a seat that is not there")
    snapshot = Snapshot(save.table.with_names_told_apart(), referee, save.referee.on)
    log = (line[:MAX_LOG_LINE] for line in save.log)
    return Session(snapshot, log, save.customs, _book(save.rulebook), save.phones)


def cards_of(pack: Pack) -> tuple[Card, ...]:
    """The cards of a pack from a file, whose notations can be read from then on."""
    counts = [count for _, count in (*pack.counts, *pack.own)]
    if min(counts, default=0) < 0 or sum(counts) > MAX_CARDS:
        raise UnreadableError(f"its pack does not have 0 to {MAX_CARDS:,} cards")
    return pack.cards


def _book(source: str | None) -> Rulebook | None:
    if source is None:
        return None
    from cardtable.rulebooks.parser import parse

    try:
        return parse(source)
    except RulebookError as error:
        raise UnreadableError(
            f"its rulebook is damaged ({error.mistakes[0].rstrip('.')})"
        ) from None


def backup_of(path: Path) -> Path:
    return path.parent / f"{path.name}.bak"


def new_path(home: Path) -> Path:
    return home / "tables" / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}.json"


def own_path(home: Path, opened: Path) -> Path:
    """Where an opened table saves itself. A backup, or a file from elsewhere, is left as it is."""
    ours = opened.suffix == ".json" and opened.resolve().parent == (home / "tables").resolve()
    return opened if ours else new_path(home)


class Recent(Struct, frozen=True):
    path: Path
    saved: datetime


def recent_tables(home: Path) -> list[Recent]:
    """The latest first."""
    found = []
    for path in (home / "tables").glob("*.json"):
        try:
            found.append(Recent(path, datetime.fromtimestamp(path.stat().st_mtime)))
        except OSError:
            continue
    return sorted(found, key=lambda recent: recent.saved, reverse=True)
