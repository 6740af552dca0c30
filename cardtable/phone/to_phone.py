"""What a phone may be sent, and `encoded`, which renders it. Seats and piles go by their ids."""

from functools import lru_cache, partial
from typing import Literal

import msgspec
from msgspec import Struct

from cardtable.art.colours import Inks
from cardtable.cards import Card, Rank
from cardtable.engine.presentation import Effect, Exchange, Figure, Marker, Pegs
from cardtable.engine.review.move_evaluation import Verdict
from cardtable.engine.rules.moves import Answer
from cardtable.portraits import Mood, Portrait
from cardtable.referee.guidance import Offer, ScoreSheet, Side
from cardtable.referee.standings import Fortune, Tally
from cardtable.table.model.pieces import Die, Stack
from cardtable.text import Language, Message, Words, render_in

Verb = Literal["play", "lay", "give", "take", "draw", "sort", "hint", "rules", "unseen", "score"]
BlockKind = Literal["stack", "spread", "fan", "melds", "cross", "places"]
Dealing = Literal["show", "takeback", "fold", "showall", "nextdeal", "hit"]


class Special(Struct, frozen=True):
    """What the house rules make of a card. Each of its `marks` is a figure, or names a symbol."""

    marks: tuple[str, ...]
    meaning: Words


class Face(Struct, frozen=True):
    """A `card` of None lies face down, and its `back` may name a deck other than the main one.

    `playable` is None where nothing is highlighted. A `special` card wears marks.
    """

    card: Card | None
    name: Words
    playable: bool | None = None
    marked: bool = False
    back: str = ""
    special: Special | None = None

    @classmethod
    def of(cls, card: Card | None, playable: bool | None = None, marked: bool = False) -> "Face":
        return cls(card, _name_of(card), playable, marked)


@lru_cache(maxsize=256)
def _name_of(card: Card | None) -> Message:
    return Message("{card}", card=card) if card else Message("face-down card")


class Design(Struct, frozen=True):
    """A card of somebody's own making. Its `picture` has to be asked for."""

    name: str
    text: str
    inks: Inks
    picture: bool


class Pile(Struct, frozen=True):
    """A pile of `count` cards, of which `cards` are the top ones, as many as can be seen.

    owner: the seat whose own place it is.
    turns, burns: drawing from it turns cards up onto another pile, perhaps after burning one.
    stock, muck: it is a deck, or the place for folded hands.
    row: its cards do not overlap.
    overlaps: it is part of a pyramid.
    gone: the game has finished with it, and it only keeps its room.
    rivals: it is another seat's open hand, which this phone can only look at.
    zone: in a layout, piles of one kind have the same number, as all the foundations do.
    """

    id: int
    label: Words
    x: float
    y: float
    column: bool
    count: int
    cards: tuple[Face, ...]
    spread: bool = False
    owner: int | None = None
    turns: bool = False
    burns: bool = False
    stock: bool = False
    row: bool = False
    shown_by: int | None = None
    overlaps: bool = False
    gone: bool = False
    rivals: bool = False
    muck: bool = False
    zone: int = 0


class Layout(Struct, frozen=True):
    """Piles that lie as a game sets them out, and the most backs and faces in one column."""

    piles: tuple[Pile, ...]
    longest: tuple[int, int]


class Grid(Struct, frozen=True):
    """Single cards in reading order. Once play has `begun`, their rows stay as they are."""

    piles: tuple[Pile, ...]
    begun: bool


class Played(Struct, frozen=True):
    seat: int
    card: Face


class Trick(Struct, frozen=True):
    """`winning` is the seat whose card takes it as it stands."""

    size: int
    played: tuple[Played, ...]
    winning: int | None


class Fan(Struct, frozen=True):
    """Open cards in a game for chips: a `seat`'s, or shared. It keeps `room` for so many."""

    id: int
    label: Words
    seat: int | None
    cards: tuple[Face, ...]
    room: int
    caption: Figure | None
    in_play: bool


class Place(Struct, frozen=True):
    """A block's pile of `count` cards, of which `cards` are the top ones, as many as are in view.

    In a cross it lies a `step` across and down from the deck.
    """

    id: int
    label: Words
    count: int
    cards: tuple[Face, ...]
    caption: Figure | None
    step: tuple[int, int]


class Block(Struct, frozen=True):
    """Piles that lie together in so many `rows`: a `seat`'s own, or shared."""

    kind: BlockKind
    label: Words
    seat: int | None
    rows: int
    places: tuple[Place, ...]


class Felt(Struct, frozen=True):
    """What the game has no use for is None. In free play, `piles` are all that there are.

    A game for several has a `row` of piles, unless a deck and a discard pile are all that it needs.
    The `turned` card is the marker's.
    """

    deck: Pile | None = None
    discard: Pile | None = None
    layout: Layout | None = None
    trick: Trick | None = None
    marker: Marker | None = None
    exchange: Exchange | None = None
    piles: tuple[Pile, ...] | None = None
    row: tuple[Pile, ...] | None = None
    pegs: Pegs | None = None
    turned: Face | None = None
    grid: Grid | None = None
    fans: tuple[Fan, ...] | None = None
    blocks: tuple[Block, ...] | None = None


class Prize(Struct, frozen=True):
    """A pile that is raced for. Its `chance` grows whenever there is something new to react to."""

    pile: int
    chance: int
    laid_by: int | None
    takes: tuple[str, ...]


class Race(Struct, frozen=True):
    """A game of speed. The `row` lies in the middle, and the `stock` and `rack` are the seat's own.

    example: cards that should be slapped, in a game of slaps. A slap is a raced offer with no pile.
    ready: nobody is still getting ready, after a pause or an undo.
    resting: the seat has just tried a card that did not fit, and may enter nothing.
    first, wrong: who has just won a slap or tied for it, and who has slapped this card wrongly.
    head_start: whether one decided that slap.
    looking: whether it is too soon to point at the next turn.
    """

    prizes: tuple[Prize, ...]
    row: tuple[Pile, ...]
    stock: Pile | None
    rack: tuple[Pile, ...]
    example: tuple[Face, ...]
    offers: tuple[Offer, ...]
    ready: bool
    resting: bool
    countdown: int
    first: tuple[int, ...]
    wrong: tuple[int, ...]
    head_start: bool
    looking: bool


class Pot(Struct, frozen=True):
    id: int
    label: Words
    chips: int


class Counter(Struct, frozen=True):
    id: int
    label: Words
    value: int


class Note(Struct, frozen=True):
    id: int
    text: Words


class Pieces(Struct, frozen=True):
    """`button` is the seat that has the dealer's. `to_call` and `may_check` are for the phone's
    own seat, which cannot bet while it has `folded`."""

    stacks: tuple[Stack, ...]
    pots: tuple[Pot, ...]
    bank: int | None
    to_call: int
    button: int | None
    dice: tuple[Die, ...]
    counters: tuple[Counter, ...]
    notes: tuple[Note, ...]
    folded: bool
    may_check: bool


class Look(Struct, frozen=True):
    """Cards that only this seat sees: of a pile, topmost first, or shown from another's hand."""

    pile: int
    cards: tuple[Face, ...]
    search: bool


class Plate(Struct, frozen=True):
    """`sets` are the ranks that lie beside the seat, in a game that lays any there.

    The first of its `figures` decides the game. Its `role` names the dealer and partners, for a
    screen reader. `last_card` makes a hand of one stand out.
    """

    id: int
    number: int
    name: Words
    portrait: Portrait
    cards: int
    figures: tuple[Figure, ...]
    turn: bool
    sets: tuple[Rank, ...] | None
    role: Words = ""
    last_card: bool = False
    dealer: bool = False
    mood: Mood = Mood.CALM


class Scoreboard(Struct, frozen=True):
    """The score, the `target` that ends the match, the `figures` of a patience and a `note`."""

    sides: tuple[Side, ...]
    target: Figure | None
    figures: tuple[Figure, ...]
    note: Words


class Shown(Struct, frozen=True):
    seat: int
    cards: tuple[Face, ...]
    sum: Words
    won: bool
    groups: tuple[int, ...] = ()
    items: tuple[Words, ...] = ()


class Recap(Struct, frozen=True):
    title: Words
    rows: tuple[Shown, ...]


class Result(Struct, frozen=True):
    """How a round ended, and the `fortune` of the phone's own seat in it.

    Results are numbered from 1. It is `unread` until one of the seat's phones has closed it.
    """

    number: int
    title: Words
    detail: Words
    fortune: Fortune
    winners: tuple[int, ...]
    hands: tuple[Shown, ...]
    tallies: tuple[Tally, ...]
    target: int | None
    lowest_wins: bool
    pegs: Pegs | None
    reviewable: bool
    unread: bool


class Held(Struct, frozen=True):
    """A hand of `count` cards in a review. It has no `cards` if they may not be shown."""

    seat: int
    count: int
    cards: tuple[Face, ...]


class Heap(Struct, frozen=True):
    """A pile in a review or, with a `seat`, that seat's card of a trick."""

    caption: Words
    seat: int | None
    cards: tuple[Face, ...]
    column: bool


class Way(Struct, frozen=True):
    """A move that can be tried in a review, by its notation."""

    move: str
    label: Words


class Moment(Struct, frozen=True):
    """A judged move and the table just before it, with the cards `chosen` and any `better`.

    A mistake says what is `at_stake`, and has the `ways` to try that touch no card.
    """

    number: int
    verdict: Verdict
    title: Words
    played: Words
    compared: Words
    why: Words
    hands: tuple[Held, ...]
    heaps: tuple[Heap, ...]
    chosen: tuple[Card, ...]
    better: tuple[Card, ...]
    # What tells the better move from the one chosen, if they have the same cards.
    better_answer: Words = ""
    facts: tuple[Words, ...] = ()
    at_stake: Words = ""
    ways: tuple[Way, ...] = ()


class Entry(Struct, frozen=True):
    """A line of the history, about a `seat`. It names these `cards`, and is `yours` if it names
    the phone's own seat."""

    seat: int | None
    words: Words
    cards: tuple[Face, ...]
    yours: bool


class Section(Struct, frozen=True):
    heading: Words
    text: Words
    cards: tuple[Face, ...]
    items: tuple[Words, ...]


class LobbySeat(Struct, frozen=True):
    """One that is `away` has a phone, which is not connected."""

    id: int
    number: int
    name: Words
    portrait: Portrait
    free: bool
    away: bool


class Claim(Struct, frozen=True):
    """A request for a seat. The window shows the same `code`, so the room knows who is asking."""

    seat: int
    code: int


class Packet(Struct, frozen=True, tag=str.lower):
    pass


class Pong(Packet, frozen=True):
    pass


class Dismissed(Packet, frozen=True):
    pass


class Lobby(Packet, frozen=True):
    """At a `locked` table even a free seat has to be claimed."""

    seats: tuple[LobbySeat, ...]
    can_add: bool
    note: Words
    claim: Claim | None
    locked: bool


class Seated(Packet, frozen=True):
    token: str
    seq: int


class View(Packet, frozen=True):
    """`actions` keep their buttons all through a game, and `can` is what may be done just now.

    There is no `hand` in a game without hands, no `scores` in one that keeps none, and no `calls`
    in one that never has any. `orders` are the positions of cards that may be played together, the
    last on top. There may be thousands, so they are not sent as `offers`.
    """

    title: Words
    you: int
    seats: tuple[Plate, ...]
    hand: tuple[Face, ...] | None
    felt: Felt
    actions: tuple[Verb, ...]
    can: tuple[Verb, ...]
    scores: ScoreSheet | None
    refereed: bool = False
    scoreboard: Scoreboard | None = None
    headline: Words = ""
    prompt: Words = ""
    decision: int = 0
    offers: tuple[Offer, ...] = ()
    buttons: tuple[Offer, ...] = ()
    greyed: tuple[str, ...] = ()
    recap: Recap | None = None
    over: bool = False
    log: tuple[Words, ...] = ()
    since: tuple[Entry, ...] = ()
    locked: bool = False
    pieces: Pieces | None = None
    looks: tuple[Look, ...] = ()
    dealing: tuple[Dealing, ...] = ()
    designs: dict[str, Design] = {}
    backs: dict[str, str] = {}
    groups: tuple[int, ...] = ()
    orders: tuple[tuple[int, ...], ...] = ()
    calls: tuple[Offer, ...] | None = None
    clockwise: bool | None = None
    race: Race | None = None
    # The chips are the game's own, and are moved only by taking its offers.
    for_chips: bool = False
    # The letters that its cards should have, by rank.
    corners: dict[str, Words] = {}


class Effects(Packet, frozen=True):
    """What the moves since the last view did. The view that shows their outcome comes next."""

    effects: tuple[Effect, ...]


class Story(Packet, frozen=True):
    """The history, from the latest line back. The `heading` is that of the `recent` lines."""

    heading: Words
    recent: tuple[Entry, ...]
    earlier: tuple[Entry, ...]


class Ending(Packet, frozen=True):
    """The seat's latest result, which outlasts its round. It is None if undo took it back."""

    result: Result | None


class Judging(Packet, frozen=True):
    """How far the review of a `result` has got."""

    result: int
    judged: int
    moves: int


class Review(Packet, frozen=True):
    """`first` is the place among the `moments` of the one to begin with."""

    result: int
    summary: Words
    moments: tuple[Moment, ...]
    first: int = 0


class Tried(Packet, frozen=True):
    """The answer to a try at a `moment`. While `right` is None, the try needs more cards or one of
    the `ways`."""

    result: int
    moment: int
    right: bool | None
    title: Words = ""
    words: Words = ""
    ways: tuple[Way, ...] = ()


class Reply(Packet, frozen=True):
    """It answers the act with this `seq` or, with None, a message that is no act."""

    seq: int | None


class Done(Reply, frozen=True):
    pass


class Refused(Reply, frozen=True):
    reason: Words


class Late(Reply, frozen=True):
    """A call or an entry came just after its moment, which is nobody's mistake."""

    text: Words


class Question(Reply, frozen=True):
    text: Words
    answers: tuple[Answer, ...]
    detail: Words


class Misgiving(Reply, frozen=True):
    """The coach has held a move back. It is made if it is sent again as `sure`."""

    move: Words
    why: Words


class Hint(Reply, frozen=True):
    text: Words
    pile: int | None
    positions: tuple[int, ...]
    target: int | None
    answer: str = ""
    id: str = ""


class Rules(Reply, frozen=True):
    title: Words
    summary: Words
    sections: tuple[Section, ...]


def encoded(packet: Packet, language: Language | None) -> str:
    """The JSON that is sent. This is the one place where a packet's messages become text."""
    return msgspec.json.encode(packet, enc_hook=partial(_as_text, language)).decode()


def _as_text(language: Language | None, value: object) -> str:
    return render_in(language, value) if isinstance(value, Message) else str(value)
