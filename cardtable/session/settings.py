"""What is kept between runs, apart from the tables."""

from dataclasses import dataclass, field
from typing import Annotated

import msgspec

from cardtable.art import DeckStyle
from cardtable.keywords import Keyword
from cardtable.session.people.household import Household
from cardtable.table.model.seats import MAX_SEATS, Guest

FORMAT = 1
MIN_CARD_SIZE, MAX_CARD_SIZE = 0.5, 1.6
RECENT_GAMES = 6
LOUDEST = 5


class Pace(Keyword):
    SLOW = "slow"
    STEADY = "steady"
    QUICK = "quick"


class Coach(Keyword):
    OFF = "off"
    ON_REQUEST = "on-request"
    WARNS = "warns"


class Felt(Keyword):
    GREEN = "green"
    BLUE = "blue"
    WINE = "wine"
    CHARCOAL = "charcoal"


@dataclass(frozen=True, slots=True)
class LastMatch:
    """The choices last made on a game's set-up screen. `options` go on top of its rulebook's."""

    guests: Annotated[tuple[Guest, ...], msgspec.Meta(min_length=1, max_length=MAX_SEATS)]
    options: dict[str, str]
    undo: bool = True
    flat: bool = False
    show_hands: bool = False


@dataclass(frozen=True, slots=True)
class Settings:
    format: int = FORMAT
    card_size: Annotated[float, msgspec.Meta(ge=MIN_CARD_SIZE, le=MAX_CARD_SIZE)] = 1.0
    deck: DeckStyle = field(default_factory=DeckStyle)
    # A language's code. With none, or one that is not there, it is the system's.
    language: str = ""
    english_corners: bool = False
    felt: Felt = Felt.GREEN
    text_size: Annotated[float, msgspec.Meta(ge=1, le=1.3)] = 1.0
    reduced_motion: bool = False
    long_press: Annotated[float, msgspec.Meta(ge=0.3, le=2)] = 0.5
    sound: bool = True
    volume: Annotated[int, msgspec.Meta(ge=1, le=LOUDEST)] = 3
    highlights: bool = True
    prompts: bool = True
    pace: Pace = Pace.STEADY
    auto_home: bool = True
    coach: Coach = Coach.ON_REQUEST
    learned: frozenset[str] = frozenset()
    # The games, by their rulebooks' names, that are dealt only if the solver can win them.
    winnable_only: frozenset[str] = frozenset()
    last_match: dict[str, LastMatch] = field(default_factory=dict)
    household: Household = field(default_factory=Household)
    recent_games: tuple[str, ...] = ()

    def having_played(self, slug: str) -> tuple[str, ...]:
        """The `recent_games`, with this rulebook first."""
        return tuple(dict.fromkeys((slug, *self.recent_games)))[:RECENT_GAMES]
