"""A round's record as a small text file, to keep, send or read in a program."""

import re
from collections import Counter
from itertools import count
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from cardtable import games
from cardtable.decoding import NOT_UNICODE, decode
from cardtable.engine.presentation import Names
from cardtable.engine.record import Record, RecordError, Turn, replay
from cardtable.engine.rules import rounds
from cardtable.engine.rules.options import RulesError
from cardtable.referee.referee import Referee
from cardtable.rulebooks import syntax
from cardtable.rulebooks.names import slug_of
from cardtable.rulebooks.rulebook import RulebookError
from cardtable.rulebooks.toml_text import toml_of
from cardtable.session.recorded_round import RecordedRound
from cardtable.shuffler import DealNumber
from cardtable.storage.conversion import convert, format_of
from cardtable.storage.files import UnreadableError, cannot_read, too_new, write_new
from cardtable.table.model.names import clean_name
from cardtable.table.model.seats import MAX_SCORE, MAX_SEATS, Player, default_name, free_name
from cardtable.text import Message, as_sentence, one_of, words_of

FORMAT = 1
MAX_KILOBYTES = 256
MAX_MOVES = 5000
_SUFFIX = ".toml"
_MOVE = re.compile(r"\s*(?:([0-9]{1,2})\s*:)?\s*(.*?)\s*", re.DOTALL)


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    format: int
    game: str
    names: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    deal: dict[str, str | tuple[str, ...]]
    moves: tuple[str, ...]
    title: str = ""
    players: tuple[Player, ...] = ()
    seat: int = 0
    round: Annotated[int, Meta(ge=1, le=10_000_000)] = 1
    dealer: int | None = None
    totals: tuple[Annotated[int, Meta(ge=-MAX_SCORE, le=MAX_SCORE)], ...] = ()
    previous: tuple[Annotated[int, Meta(ge=-MAX_SCORE, le=MAX_SCORE)], ...] = ()
    stacks: tuple[int, ...] = ()
    seed: Annotated[str, Meta(pattern=r"^(-?[0-9]{1,400}/[0-9]{1,9})?$")] = ""
    shuffles: tuple[Annotated[str, Meta(max_length=100)], ...] = ()
    rules: dict[str, Any] = {}


def text_of(played: RecordedRound) -> str:
    record, deal = played.record, played.record.deal
    head = {
        "format": FORMAT,
        "title": played.title,
        "game": played.referee.game,
        "names": list(played.names),
        "players": list(played.players),
        "seat": played.seat,
        "round": record.number + 1,
        "dealer": record.dealer,
        "totals": list(record.totals),
        "previous": list(record.previous) or None,
        "stacks": list(record.stacks) or None,
        "seed": f"{deal.seed}/{deal.uses}" if deal else None,
        "shuffles": record.shuffles or None,
        "moves": tuple(t.move if t.seat is None else f"{t.seat}: {t.move}" for t in record.turns),
    }
    piles = {zone: piles if piles[1:] else piles[0] for zone, piles in record.piles.items()}
    return toml_of({**head, "deal": piles, "rules": played.referee.options})


class RecordFolder:
    """Writes records under one name, numbered on from any that are there."""

    def __init__(self, folder: Path, title: str) -> None:
        self._names = (folder / f"{slug_of(title)}-round-{n:04}{_SUFFIX}" for n in count(1))

    def write(self, played: RecordedRound) -> Path:
        """Raises OSError."""
        return write_new(self._names, text_of(played).encode())


def load(path: Path) -> RecordedRound:
    """Raises `RecordError`, having replayed every move."""
    try:
        if path.is_file() and path.stat().st_size > MAX_KILOBYTES * 1024:
            raise RecordError(
                Message(
                    "It is over {most} KB, which is too large for a record.", most=MAX_KILOBYTES
                )
            )
        return parse(decode(syntax.content_of(path)))
    except UnicodeError:
        raise RecordError(Message("It cannot be used, as {cause}.", cause=NOT_UNICODE)) from None
    except OSError as error:
        raise RecordError(as_sentence(cannot_read(error))) from None
    except RulebookError as error:
        raise RecordError(words_of(error)) from None


def is_a_record(path: Path) -> bool:
    """As opposed to a rulebook, which is TOML too."""
    try:
        content = syntax.content_of(path).replace(b"\0", b"")  # As if UTF-16 were ASCII.
    except RulebookError:
        return False
    return bool(re.search(rb"(?im)^[^\S\n]*moves\s*=\s*\[", content))


def parse(text: str) -> RecordedRound:
    try:
        if text.lstrip().startswith("{"):
            raise RecordError(
                Message("It is not a record. A saved table opens with `cardtable open`.")
            )
        played = _recorded(_file(syntax.tables_in(syntax.tidied(text))))
        game = played.referee.game_for(len(played.names))
    except (RulebookError, RulesError) as error:
        raise RecordError(words_of(error)) from None
    moments = replay(game, record := played.record)
    start = next(moments)
    dealt = Counter(card for _, pile in start.state.every_pile() for card in pile)
    for card in Counter(game.rules.pack.cards) - dealt:
        raise RecordError(Message("Its deal is wrong. {Card:the} is missing.", card=card))
    *_, last = start, *moments
    piles, deal = Record.of(start.state).piles, record.deal
    # Once the cards have been edited, the seed would give a code for others.
    rules = game.rules
    seeded = deal and rounds.deal(rules, record.empty(rules, rules.numbering.seed_of(deal)))
    deal = deal if seeded and Record.of(seeded).piles == piles else None
    return replace(played, record=replace(last.record, piles=piles, deal=deal))


def _file(data: dict[str, object]) -> _File:
    version = format_of(data)
    if "moves" not in data:
        raise RecordError(
            Message("It is not a record of a round, or is cut short: it has no moves.")
        )
    if not version:
        raise RecordError(Message("It has no format number, such as format = 1."))
    if version > FORMAT:
        raise RecordError(as_sentence(too_new(version)))
    try:
        return convert(data, _File)
    except UnreadableError as error:
        raise RecordError(
            Message("It cannot be used, as {cause}.", cause=words_of(error))
        ) from None


def _recorded(file: _File) -> RecordedRound:
    seats, game = len(file.names), slug_of(file.game)
    players = file.players or (Player.PERSON,) * seats
    if game not in games.names():
        known = one_of(games.names())
        raise RecordError(
            Message(
                "This version has no referee for {game}: it has {known}.",
                game=repr(file.game[:40]),
                known=known,
            )
        )
    if len(players) != seats or file.seat not in range(seats):
        raise RecordError(
            Message("Its players and seat do not fit its {seats} names.", seats=seats)
        )
    if len(file.moves) > MAX_MOVES:
        raise RecordError(Message("It has more than {most:,} moves.", most=MAX_MOVES))
    names: list[str] = []
    for number, (name, player) in enumerate(zip(file.names, players, strict=True), 1):
        names.append(free_name(clean_name(name) or default_name(player, number), names))
    seed, _, uses = file.seed.partition("/")
    record = Record(
        {zone: (p,) if isinstance(p, str) else p for zone, p in file.deal.items()},
        (file.round - 2) % seats if file.dealer is None else file.dealer,
        file.round - 1,
        file.totals or (0,) * seats,
        DealNumber(seed, int(uses)) if seed else None,
        tuple(map(_turn, file.moves)),
        file.shuffles,
        file.previous,
        file.stacks,
    )
    referee = Referee(game).with_options(file.rules)
    title = clean_name(file.title) or str(referee.title)
    referee = replace(referee, chosen=referee.options)
    return RecordedRound(title, referee, record, Names(names), players, file.seat)


def _turn(text: str) -> Turn:
    found = _MOVE.fullmatch(text[:100])
    assert found, "the pattern takes any text"
    return Turn(int(found[1]) if found[1] else None, found[2])
