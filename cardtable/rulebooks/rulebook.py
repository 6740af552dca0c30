"""A rulebook that has been read and found sound."""

from collections.abc import Mapping

from msgspec import Struct, field

from cardtable.cards import Pack
from cardtable.engine.presentation import Passage
from cardtable.engine.rules.options import for_whom
from cardtable.engine.rules.zones import DECK, HANDS
from cardtable.referee.layout.arrangement import Arrangement, Extent
from cardtable.referee.layout.from_zones import laid_out
from cardtable.referee.referee import Referee
from cardtable.rulebooks.built_in import with_built_in_marked
from cardtable.rulebooks.listing import Family, Listing, family_of, usual_age
from cardtable.table.actions.plans import Plan
from cardtable.table.model.piles import Lie, PileKind
from cardtable.table.model.places import PlacePlan
from cardtable.text import Message, Words, looked_up, sentences
from cardtable.text.own_words import Glossary, Translations, translations_of

# In cards: a row of five, and a fan of two or four.
_WIDTHS = {Lie.ROW: (5.24, 5.24), Lie.FANNED: (1.4, 2.1)}
_RING = 2.05


class RulebookError(Exception):
    """Each of `mistakes` is one sentence, and the message is all of them."""

    def __init__(self, *mistakes: Words) -> None:
        super().__init__(sentences(*mistakes))
        self.mistakes = mistakes


class Extra(Struct, frozen=True):
    """House rules that are off as a game is written, but that many tables add."""

    name: str
    options: Mapping[str, str]
    own: Translations | None = None

    @property
    def shown_name(self) -> Words:
        return looked_up(self.name, self.own)

    def is_in(self, options: Mapping[str, str]) -> bool:
        return self.options.items() <= options.items()


class Rulebook(Struct, frozen=True):
    """It has either a referee, which deals, or a plan for each number of `players`.

    `slug` is its name on the command line. `source` is its text, which a saved table carries.
    `own_summary` is empty if it wrote none. A user's has a `glossary`, and ours has None.
    """

    name: str
    slug: str
    own_summary: str
    players: range
    referee: Referee | None
    plans: Mapping[int, Plan]
    passages: tuple[Passage, ...]
    source: str
    listing: Listing = field(default_factory=Listing)
    extras: tuple[Extra, ...] = ()
    glossary: Glossary | None = None

    def shown(self, text: str) -> Words:
        """One of its texts, as a player reads it."""
        return looked_up(text, translations_of(text, self.glossary))

    @property
    def shown_name(self) -> Words:
        return with_built_in_marked(self.name) if self.glossary is None else self.shown(self.name)

    @property
    def shown_summary(self) -> Words:
        if self.own_summary:
            return self.shown(self.own_summary)
        if self.referee is None:
            return Message("A game to play freely, with no referee.")
        if self.referee.changed_options:
            return Message("{game}, by house rules.", game=self.referee.title)
        return Message("{game}, by the standard rules.", game=self.referee.title)

    @property
    def aim(self) -> Words:
        """Its summary or, where that says only how a variant differs, what all of them are for."""
        if self.referee and self.referee.changed_options and self.family is Family.SHEDDING:
            return Message("Be the first to empty your hand.")
        return self.shown_summary

    @property
    def summary(self) -> str:
        """In English, for the command line."""
        return str(self.shown_summary)

    @property
    def shown_passages(self) -> list[Passage]:
        return [self._shown_passage(passage) for passage in self.passages]

    def _shown_passage(self, passage: Passage) -> Passage:
        texts = (passage.heading, passage.text, *passage.items)
        heading, text, *items = (self.shown(str(each)) for each in texts)
        return Passage(heading, text, passage.cards, tuple(items))

    @property
    def family(self) -> Family:
        if self.listing.family:
            return self.listing.family
        if self.referee:
            return family_of(self.referee.game_for(self.players[0]))
        if self.plans[self.players[0]].chips:
            return Family.BETTING
        return Family.PATIENCE if self.players[-1] == 1 else Family.OTHER

    @property
    def age(self) -> int:
        """The youngest age that it suits."""
        return self.listing.age or usual_age(self.family)

    @property
    def for_whom(self) -> Words:
        return for_whom(self.players)

    @property
    def pack(self) -> Pack | None:
        """The cards that it lists, if no referee chooses them."""
        return self.plans[self.players[0]].pack if self.plans else None

    @property
    def plain_piles(self) -> tuple[PlacePlan, ...]:
        places = self.plans[self.players[0]].places if self.plans else ()
        return tuple(place for place in places if place.kind is PileKind.PILE)

    @property
    def usual_players(self) -> int:
        usual = self.referee.kind.usual_players if self.referee else 0
        return max(self.players[0], min(self.players[-1], usual))

    @property
    def uses_hands(self) -> bool:
        if self.referee:
            return any(
                zone.name == HANDS for zone in self.referee.game_for(self.players[0]).rules.zones
            )
        return any(
            (plan.hand != 0 and not plan.to_places) or not plan.places
            for plan in self.plans.values()
        )

    @property
    def deals_out_the_deck(self) -> bool:
        if self.referee:
            return all(
                zone.name != DECK for zone in self.referee.game_for(self.players[0]).rules.zones
            )
        return all(
            not plan.draws_to
            and (
                plan.hand is None
                or any(place.down is None for place in plan.places)
                or plan.cards_needed(players) == plan.cards_in_the_deck
            )
            for players, plan in self.plans.items()
        )

    @property
    def arrangement(self) -> Arrangement:
        """Where it puts its piles."""
        if self.referee:
            return laid_out(self.referee.game_for(self.players[0]))
        plan = self.plans[self.players[0]]
        homes = ((place.x, place.y) for place in plan.places if not place.each_seat)
        labels = [place.label for place in plan.places]
        piles = (plan.deck, *plan.places) if plan.fit else ()
        fitted = (_extent(pile, labels.count(pile.label) == 1) for pile in piles)
        return Arrangement((plan.deck_at, *homes), fitted=tuple(fitted))


def _extent(place: PlacePlan, unique: bool) -> Extent:
    least, at_ease = _WIDTHS.get(place.lie, (1, 1))
    if place.kind is PileKind.PLAY_POINT:
        least, at_ease = max(least, _RING), max(at_ease, _RING)
    named = bool(place.label and (unique or place.lands_up is False)) and not place.each_seat
    named |= place.kind is PileKind.DECK and not place.draws_to
    return Extent(place.x, place.y, least, at_ease, place.each_seat, named)
