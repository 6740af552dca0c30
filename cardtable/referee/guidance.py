"""What the referee is asked, and all that it tells a screen. Seats and piles go by their ids.

It is plain data, so the window and the phones hold no rule of any game.
"""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from cardtable.cards import Card, Rank
from cardtable.engine.presentation import (
    Carried,
    Exchange,
    Figure,
    Marker,
    Pegs,
    Recap,
    Revealed,
    Shown,
    Verdict,
)
from cardtable.engine.rules.moves import Amount, Answer
from cardtable.referee.standings import Standings
from cardtable.table.actions.card_moves import Pick
from cardtable.table.model.action import Action
from cardtable.text import Message, Words, numeral


class Call(Struct, frozen=True):
    """Takes an offer by its id, with the cards chosen for it, or makes a move by its notation."""

    word: str
    picks: tuple[Pick, ...] = ()


class Send(Struct, frozen=True):
    """Plays cards to wherever the game has them go."""

    picks: tuple[Pick, ...]


class Tie(Struct, frozen=True):
    """These seats were as quick as each other. Only the judge of a race says so."""

    seats: tuple[int, ...]


Request = Action | Call | Send | Tie

# The referee's own words. No game's notation begins with a slash.
DEAL = Call("/deal")
NEW_MATCH = Call("/new-match")
AGAIN = Call("/again")
RESTART = Call("/restart")
LESSON = Call("/lesson")
NEXT_LESSON = Call("/next-lesson")
CARRY_ON = Call("/carry-on")
FINISH = Call("/finish")


class Amounts(Struct, frozen=True):
    """A bet may be made up to any number from the `least` by `step`s, or to the `most`.

    The `usual` ones may each have a word. With `all_in`, the most takes the whole stack.
    """

    least: int
    most: int
    step: int = 1
    usual: tuple[tuple[int, Words], ...] = ()
    all_in: bool = False

    def allows(self, chips: int) -> bool:
        return Amount("", least=self.least, most=self.most, step=self.step).covers(chips)

    @property
    def choices(self) -> list[tuple[int, Words]]:
        """Those worth a button, from the least up."""
        most = Message("All in") if self.all_in else dict(self.usual).get(self.most, "")
        return sorted({self.least: "", **dict(self.usual), self.most: most}.items())


class Offer(Struct, frozen=True):
    """One thing that a seat may do: take `count` of a pile's `positions` to the `target`.

    With a pile and no positions it takes the unseen top card. One with a label has a button, and
    one with `choices` asks which. An `idle` one gets nowhere. A hint's may name its `answer`.
    """

    id: str
    label: Words = ""
    pile: int | None = None
    positions: tuple[int, ...] = ()
    count: int = 0
    target: int | None = None
    choices: tuple[Answer, ...] = ()
    idle: bool = False
    question: Words = ""
    short_question: Words = ""
    answer: str = ""
    # Its card goes with the target's top card, from which the same move is offered too.
    paired: bool = False
    # Its `positions` are in the order of play, and the last ends on top.
    ordered: bool = False
    # If it takes several, the positions of each card that the pile holds more than once.
    twins: tuple[tuple[int, ...], ...] = ()
    # Other seats may try for its `target` too, so it goes to `Session.enter`.
    raced: bool = False
    # It is taken by `staking` one of these. A hint's `answer` is the amount.
    amounts: Amounts | None = None
    # If it is not 0, any number of cards will do from this up to `count`.
    fewest: int = 0

    @property
    def request(self) -> Call:
        return Call(self.id)

    def staking(self, chips: int) -> Call:
        return Call(f"{self.id} {chips}")

    @property
    def chooses(self) -> bool:
        """Whether its cards are chosen one by one, and then its button is pressed."""
        return bool(self.label and self.positions)

    @property
    def asks(self) -> bool:
        """Whether it is only a `question`, as a bid is, and no card is touched."""
        return bool(self.choices) and self.pile is None

    @property
    def starts(self) -> tuple[int, ...]:
        """The positions that may be touched first."""
        first = self.positions[:1] if self.ordered else self.positions
        return tuple(dict.fromkeys(twin for position in first for twin in self.alike(position)))

    def alike(self, position: int) -> tuple[int, ...]:
        """A position and those of its twins, any of which will do."""
        return next((each for each in self.twins if position in each), (position,))

    def enough(self, cards: int) -> bool:
        """Whether it can be taken with so many cards."""
        return (self.fewest or self.count) <= cards <= self.count

    def takes(self, pile: int, positions: Collection[int]) -> bool:
        """Whether these are its cards, in whatever order."""
        if pile != self.pile or not self.enough(len(positions)):
            return False
        if self.twins:
            return sorted(map(self.alike, positions)) == sorted(map(self.alike, self.positions))
        return all(position in self.positions for position in positions)

    def begins_with(self, pile: int, chosen: Sequence[int]) -> bool:
        """Whether it is ordered, and these are its first cards or all of them."""
        if not self.ordered or pile != self.pile or len(chosen) > self.count:
            return False
        pairs = zip(chosen, self.positions, strict=False)
        return all(mine == its or mine in self.alike(its) for mine, its in pairs)


class Hint(Struct, frozen=True):
    """`offer` has just the cards that the hint means."""

    text: Words
    offer: Offer

    @property
    def briefly(self) -> Words:
        """The reason alone, if marking the cards shows all that is to be done."""
        offer, text = self.offer, self.text
        shown = offer.positions and not offer.answer
        return text.values.get("reason", text) if shown and isinstance(text, Message) else text


class Knowledge(Struct, frozen=True):
    """Each card of the pack, where one seat knows it to be, and what the play has shown it."""

    hands: Mapping[int, tuple[Card, ...]]
    seen: tuple[Card, ...]
    unseen: tuple[Card, ...]
    revealed: tuple[Revealed, ...]


class Announcement(Struct, frozen=True):
    """A word or two to show as it happens, beside a pile or a seat's hand."""

    pile: int
    text: Words


class Result(Struct, frozen=True):
    """If it is `scored`, the round is on a score sheet. A `triumph` is a lone player's win.

    One that is `brief` needs no panel, since the table shows all that there is to it.
    """

    title: Words
    detail: Words
    hands: tuple[Shown, ...]
    onward: Offer
    scored: bool = True
    triumph: bool = False
    standings: Standings = field(default_factory=Standings)
    brief: bool = False


class ScoreSheet(Struct, frozen=True):
    """One row a round, and one column for each seat at the table."""

    title: Words
    goal: Words
    rows: tuple[tuple[int | None, ...], ...]
    totals: tuple[int | None, ...]
    bonuses: tuple[int | None, ...] = ()


class Side(Struct, frozen=True):
    """One seat or a partnership, its score, and the figures that go with that."""

    seats: tuple[int, ...]
    score: int
    figures: tuple[Figure, ...] = ()


class Slapping(Struct, frozen=True):
    """The `pile` that everybody slaps. As many of its cards show as the `example` has."""

    pile: int
    example: tuple[Card, ...]


class Scoreboard(Struct, frozen=True):
    """What decides the game. The whole room may know all of it but `own`.

    sides: in the order of the seats. A game that keeps no score has none.
    target: what ends the match.
    figures: those that are no one seat's, such as the moves of a patience.
    seats: the figures for each plate, with the deciding one first.
    on_plates: whether those figures already include the scores.
    teams: the partners.
    note: a few words on the round, such as "hearts broken".
    own: what only the seat that is being guided may know, such as its deadwood.
    """

    sides: tuple[Side, ...] = ()
    target: Figure | None = None
    figures: tuple[Figure, ...] = ()
    seats: Mapping[int, tuple[Figure, ...]] = field(default_factory=dict)
    teams: tuple[tuple[int, ...], ...] = ()
    note: Words = ""
    own: Figure | None = None
    on_plates: bool = False

    def side_of(self, seat: int) -> Side | None:
        return next((side for side in self.sides if seat in side.seats), None)


class Guidance(Struct, frozen=True):
    """The state of play as one seat, or the room, may know it.

    `stage` and `goal` follow the game's name in the title. `offers` and `marked` are that seat's
    own; if it is `assisted`, the table is about to make its only move. `story` tells the seat to
    move what it has missed. The `marker` belongs to the pile that hands play to. `roles` name
    the dealer and partners. The seat's hand lies in `groups` of so many cards.
    """

    stage: Words
    goal: Words
    headline: Words
    sheet: ScoreSheet
    deals: tuple[Offer, ...]
    actors: tuple[int, ...] = ()
    clockwise: bool | None = None
    prompt: Words = ""
    offers: tuple[Offer, ...] = ()
    assisted: bool = False
    marked: frozenset[int] = frozenset()
    marker: Marker | None = None
    exchange: Exchange | None = None
    recap: Recap | None = None
    story: Words = ""
    lesson: bool = False
    stuck: bool = False
    result: Result | None = None
    roles: Mapping[int, Words] = field(default_factory=dict)
    dealer: int | None = None
    pegs: Pegs | None = None
    groups: tuple[int, ...] = ()
    carried: Carried | None = None
    # A game for one has a clock, and may be dealt again by its number.
    timed: bool = False
    deal: str = ""
    has_hints: bool = True
    # The seat that played the top card of each pile that is raced for.
    laid_by: Mapping[int, int] = field(default_factory=dict)
    # The ranks that go on each such pile, the lowest first.
    takes: Mapping[int, tuple[Rank, ...]] = field(default_factory=dict)
    # How many beats are left before the table turns new cards.
    countdown: int = 0
    # What each seat may call out, in its turn or not. Everybody may know this. A catch has a
    # `target`: the hand or pile that it is aimed at.
    calls: Mapping[int, tuple[Offer, ...]] = field(default_factory=dict)
    # The offers of each actor that may answer with its hand covered. The first lets play go on.
    aloud: Mapping[int, tuple[Offer, ...]] = field(default_factory=dict)
    # Whether this is a game of speed, and the slap that each seat may try, rightly or not.
    races: bool = False
    slaps: Mapping[int, Offer] = field(default_factory=dict)
    verdict: Verdict | None = None
    # The seats whose plates show that they are down to one card.
    last_card: tuple[int, ...] = ()
    scoreboard: Scoreboard = field(default_factory=Scoreboard)
    # The seat's own buttons that are no move of the game, such as Finish it.
    asides: tuple[Offer, ...] = ()
    # The chips on the table are the game's, so nobody moves them by hand.
    for_chips: bool = False
    # A round is one of betting, so a deal is called a hand.
    by_hands: bool = False
    # The id and label of each act that keeps its place through a hand, on offer or not.
    places: tuple[Offer, ...] = ()

    @property
    def wager(self) -> Offer | None:
        """The offer that takes an amount of chips."""
        return next((offer for offer in self.offers if offer.amounts), None)

    def may_be_caught(self, seat: int) -> bool:
        return any(call.target == seat for calls in self.calls.values() for call in calls)

    @property
    def buttons(self) -> list[Offer]:
        """The offers that are pressed, and not made by handling cards alone."""
        if self.result or self.stuck:
            return list(self.deals[-1:] if self.result else self.deals[:1])
        if (wager := self.wager) and wager.amounts and wager.amounts.usual and not self.offers[1:]:
            # With nothing to decide but how much, the usual amounts need no asking.
            usual = (Offer(wager.staking(n).word, numeral(n)) for n, _ in wager.amounts.usual)
            return [*usual, replace(wager, label=Message("Other…", context="amount")), *self.asides]
        return [offer for offer in (*self.offers, *self.asides) if offer.label]

    @property
    def row(self) -> list[Offer]:
        """The `buttons` as they are laid out. Any that is not one of them is greyed out."""
        buttons = {offer.id: offer for offer in self.buttons}
        return [*(buttons.pop(place.id, place) for place in self.places), *buttons.values()]

    @property
    def acts(self) -> list[Offer]:
        """In a choice that handles no card and names no amount, the buttons to choose among."""
        if any(offer.positions for offer in self.offers) or not self.offers[1:]:
            return []
        return [offer for offer in self.offers if offer.label and not (offer.amounts or offer.asks)]

    @property
    def choosing(self) -> Offer | None:
        return next((offer for offer in self.offers if offer.chooses), None)

    @property
    def weighs_the_hand(self) -> bool:
        """Whether the choice is made by reading the whole hand, as a bid is, and plays none."""
        considered = (o.asks or bool(o.label and o.pile is not None) for o in self.offers)
        weighed = self.for_chips or bool(self.aloud) or any(considered)
        return weighed and not any(offer.positions for offer in self.offers)

    def playable(self, pile: int) -> frozenset[int]:
        """The cards of a pile that a worthwhile offer starts from."""
        return frozenset(
            position
            for offer in self.offers
            if offer.pile == pile and not offer.idle
            for position in offer.starts
        )

    @property
    def orders(self) -> bool:
        """Whether some cards may be played together, in an order that matters."""
        return any(offer.ordered for offer in self.offers)

    def following(self, pile: int, chosen: Sequence[int]) -> frozenset[int]:
        """The cards that may come next, after those that have been chosen in this order."""
        longer = (offer for offer in self.offers if offer.count > len(chosen))
        return frozenset(
            position
            for offer in longer
            if offer.begins_with(pile, chosen)
            for position in offer.alike(offer.positions[len(chosen)])
        ).difference(chosen)

    def in_order(self, pile: int, chosen: Sequence[int]) -> Offer | None:
        """The offer that plays just these cards, in this order. One card is in any order."""
        for offer in self.offers:
            if offer.count == len(chosen) and (
                offer.begins_with(pile, chosen) if offer.ordered else offer.takes(pile, chosen)
            ):
                return offer
        return None

    def joined(self, pile: int, lifted: Collection[int], position: int) -> frozenset[int]:
        """Where cards go together in no order, those to lift once another is touched."""
        offers = [
            o for o in self.offers if o.pile == pile and position in o.starts and not o.ordered
        ]
        if all(offer.count == 1 for offer in offers):
            return frozenset()
        together = frozenset((*lifted, position))
        if lifted and any(together <= set(o.starts) and len(together) <= o.count for o in offers):
            return together
        only = offers[0]
        whole = not offers[1:] and only.count == len(only.starts)
        return frozenset(only.positions if whole else [position])

    def targets(self, pile: int, positions: Collection[int]) -> set[int]:
        """Where these cards may go."""
        found = (offer for offer in self.offers if offer.takes(pile, positions))
        return {offer.target for offer in found if offer.target is not None and not offer.chooses}
