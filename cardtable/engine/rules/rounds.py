"""Starting a round of any game, seeing it from a seat, and judging and making its moves."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from zlib import crc32

from msgspec.structs import replace

from cardtable.cards import Card, parse_cards
from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.match import Match
from cardtable.engine.rules.moves import Move, spelt_out
from cardtable.engine.rules.state import UNSEEN, N, Observation, State, check_zone
from cardtable.engine.rules.zones import DECK, HANDS, At, Seen, Zone
from cardtable.refusal import Refusal, Refused
from cardtable.text import Message

OTHER_SEATS = Message("The notes are for other seats.")
ROUND_OVER = Refusal("The round is over", "deal again to play on")
OUT_OF_TURN = Refusal("It is not your turn", "wait until it comes round")

MOST_IN_A_STACK = 4_000_000
# The least that the house starts a round with.
_BANK = 10_000

Cards = str | Iterable[str]


def empty(
    rules: Rules[Any, N],
    seed: int = 0,
    dealer: int = -1,
    number: int = 0,
    totals: Sequence[int] = (),
    previous: Sequence[int] = (),
    stacks: Sequence[int] = (),
) -> State[N]:
    """In a game for chips, each seat has the starting stack unless `stacks` are given."""
    players = rules.players
    piles: dict[str, list[list[Card]]] = {
        zone.name: [[] for _ in range(zone.count(players))] for zone in rules.zones
    }
    totals, dealer = tuple(totals) or (0,) * players, -1 if rules.house else dealer
    state = State(
        piles, {}, rules.notes_type(), dealer % players, number, totals, seed, 0, tuple(previous)
    )
    if rules.chips:
        state.brought = tuple(stacks) or (rules.chips,) * players
        state.stacks, state.bets = list(state.brought), [0] * players
        state.pots = [max(_BANK, 2 * sum(state.stacks)) if rules.house else 0]
    return state


def next_in(rules: Rules[Any, N], match: Match, seed: int) -> State[N]:
    """The empty state for a match's next round. A seat that may buy in has done so."""
    previous = match.sheet[-1] if match.sheet else ()
    stacks = [chips or rules.chips * match.goal.buys_in for chips in match.stacks]
    state = empty(rules, seed, match.dealer, len(match.sheet), match.totals, previous, stacks)
    if match.button is not None and not rules.house:
        state.dealer = match.button
        state.dealer = rules.next_dealer(state)
    return state


def recorded(rules: Rules[Any, N], match: Match, state: State[N]) -> Match:
    """The match with a finished round added."""
    sheet, button = (*match.sheet, rules.scores(state)), state.dealer if rules.chips else None
    return replace(match, sheet=sheet, stacks=tuple(state.stacks), button=button)


def check_stacks(rules: Rules[Any, N], stacks: Sequence[int]) -> None:
    """Raise `Refused` unless a round can start with these, or there are none."""
    if stacks and not rules.chips:
        raise Refused("This game is not played for chips.")
    whole = all(type(chips) is int and 0 <= chips <= MOST_IN_A_STACK for chips in stacks)
    if stacks and (len(stacks) != rules.players or not whole):
        raise Refused(
            "Each of the {n} seats needs a stack of 0 to {most:,} chips.",
            n=rules.players,
            most=MOST_IN_A_STACK,
        )
    if stacks and sum(map(bool, stacks)) < rules.goal.needs:
        raise Refused("Too few seats have chips.")


def deal(rules: Rules[Any, N], state: State[N]) -> State[N]:
    """Shuffle and deal into an empty state."""
    cards = list(rules.pack.cards)
    state.shuffle(cards)
    rules.deal(state, cards)
    for zone in rules.zones:
        for pile in state.piles[zone.name] if zone.order else ():
            pile.sort(key=zone.order)
    return _begun(rules, state)


def arrange(rules: Rules[Any, N], state: State[N], zones: Mapping[str, Any]) -> State[N]:
    """Put these cards into an empty state. Raises `ValueError` if they make no round."""
    by_name = {zone.name: zone for zone in rules.zones}
    for written, given in zones.items():
        name = rules.zone_named(written)
        check_zone(name, by_name)
        zone, room = by_name[name], len(state.piles[name])
        if zone.several and isinstance(given, str):
            raise Refused('Give {zone} as a list, as in ["KH 4D", "9H 2D"].', zone=name)
        piles = list(given) if zone.several else [given]
        if zone.grows:
            state.piles[name] = [[] for _ in piles]
        elif zone.places > 1 and len(piles) == rules.players:
            piles = [pile for own in piles for pile in _places(zone, own)]
        elif len(piles) > room or (zone.each_seat and len(piles) < room):
            raise Refused(
                "This game has {room} {zone}, not {n}.", room=room, zone=name, n=len(piles)
            )
        for number, cards in enumerate(piles):
            _lay(state, zone, number, cards)
        if zone.grows and not all(state.piles[name]):
            raise Refused("Each of the {zone} needs a card.", zone=name)
    named = Counter(card for _, pile in state.every_pile() for card in pile)
    for card in named - Counter(rules.pack.cards):
        if named[card] > 1:
            raise Refused("{Card:the} appears more often than the pack has it.", card=card)
        raise Refused("{Card:the} is not in the pack.", card=card)
    return _begun(rules, state)


def _places(zone: Zone, own: str | Iterable[Cards]) -> list[Cards]:
    """One seat's piles, given as a list or with | between them. Any left over are empty."""
    piles: list[Cards] = list(own.split("|") if isinstance(own, str) else own)
    if len(piles) > zone.places:
        values = dict(room=zone.places, zone=zone.name, n=len(piles))
        raise Refused("This game has {room} {zone}, not {n}.", **values)
    return piles + [""] * (zone.places - len(piles))


def _begun(rules: Rules[Any, N], state: State[N]) -> State[N]:
    state.notes.turn = (state.dealer + 1) % rules.players
    rules.begin(state)
    return state


def _lay(state: State[N], zone: Zone, number: int, cards: Cards) -> None:
    written = cards if isinstance(cards, str) else " ".join(cards)
    brackets = re.fullmatch(r"((?:\s*\[[^][]*\],?)*)([^][]*)", written)
    if brackets is None or (brackets[1] and zone.seen is Seen.EVERYONE and not zone.partly_down):
        raise Refused("Face-down cards, written [KS], lie only at the bottom of a column.")
    down = parse_cards(re.sub(r"[][]", " ", brackets[1]))
    state.piles[zone.name][number][:] = down + parse_cards(brackets[2])
    if zone.partly_down:
        state.down[At(zone.name, number)] = len(down)


def known_to(rules: Rules[Any, N], state: State[N], seat: int | None) -> State[N]:
    """A copy with `UNSEEN` for each card that a seat, or the room, may not know."""
    known = state.copy()
    known.notes, known.seed, known.shuffles = rules.conceal(known.notes, seat), 0, 0
    for zone in rules.zones:
        for number, pile in enumerate(known.piles[zone.name]):
            if zone.seen is Seen.NOBODY or (
                zone.seen is Seen.OWNER and zone.seat_of(number) != seat
            ):
                pile[:] = [UNSEEN] * len(pile)
    for at, down in known.down.items():
        known.pile(at)[:down] = [UNSEEN] * down
    return known


def observe(rules: Rules[Any, N], state: State[N], seat: int) -> Observation[N]:
    return in_full(glance(rules, state, seat))


def in_full(view: Observation[N]) -> Observation[N]:
    return replace(view, legal_moves=tuple(spelt_out(view.legal_moves)))


def glance(rules: Rules[Any, N], state: State[N], seat: int) -> Observation[N]:
    """An observation whose choices are yet to be spelt out, since there may be hundreds."""
    known = known_to(rules, state, seat)
    piles = {
        zone: tuple(tuple(None if card is UNSEEN else card for card in pile) for pile in piles)
        for zone, piles in known.piles.items()
    }
    down = {at: count for at, count in known.down.items() if count}
    moves = tuple(rules.moves(known, seat)) if seat in actors(rules, state) else ()
    return Observation(
        seat,
        piles,
        down,
        known.notes,
        known.dealer,
        known.number,
        known.totals,
        moves,
        known.previous,
        tuple(known.stacks),
        tuple(known.bets),
        tuple(known.pots),
        known.brought,
    )


def automatic(rules: Rules[Any, N], state: State[N]) -> Move | None:
    return None if rules.over(state) else rules.automatic(state)


def actors(rules: Rules[Any, N], state: State[N]) -> tuple[int, ...]:
    return () if rules.over(state) or rules.automatic(state) else rules.actors(state)


def calls(rules: Rules[Any, N], state: State[N], seat: int) -> Sequence[Move]:
    """There are none while something happens by itself."""
    return rules.calls(state, seat) if rules.call_verbs and actors(rules, state) else ()


def observe_with_calls(rules: Rules[Any, N], state: State[N], seat: int) -> Observation[N]:
    """`observe` leaves calls out, since they are no decision to weigh."""
    view = observe(rules, state, seat)
    found = calls(rules, state, seat)
    return replace(view, legal_moves=(*view.legal_moves, *found)) if found else view


def settle(rules: Rules[Any, N], state: State[N]) -> State[N]:
    """Let everything happen that happens by itself."""
    while move := automatic(rules, state):
        rules.apply(state, None, move)
    return state


def resume(rules: Rules[Any, N], state: State[N], ask: Asker) -> None:
    """Take up a round from the cards as they lie. Raises `ValueError` if they are no such round."""
    if not (ask.untouched or any(pile for at, pile in state.every_pile() if at.zone != DECK)):
        raise Refused("No cards have been dealt.")
    if rules.always_resumes or not ask.untouched:
        rules.resume(state, ask)
    check(rules, state)


def check(rules: Rules[Any, N], state: State[N]) -> None:
    """Raise `ValueError` if the notes cannot go with these cards."""
    watched = getattr(state.notes, "watched", ())
    if state.notes.turn not in range(rules.players) or len(watched) not in (0, rules.players):
        raise ValueError(OTHER_SEATS)
    rules.check(state)
    if len(rules.scores(state)) != rules.players:
        raise ValueError(OTHER_SEATS)


def lead(rules: Rules[Any, Any], scores: Sequence[int], seat: int) -> float:
    """How much better a seat scored than the average of its opponents, or the chips it won."""
    if rules.chips:
        return scores[seat]
    side = rules.side_of(seat)
    others = (sum(scores) - scores[seat] * len(side)) / max(1, len(scores) - len(side))
    return others - scores[seat] if rules.goal.lowest_wins else scores[seat] - others


def fingerprint(state: State[Any]) -> str:
    """It changes once any chip has been moved, or any card other than along a hand."""
    piles = [sorted(pile) if at.zone == HANDS else pile for at, pile in state.every_pile()]
    down = sorted(column for column in state.down.items() if column[1])
    chips = (state.stacks, state.bets, state.pots, state.dealer) if state.stacks else ()
    return f"{crc32(repr((piles, down, *chips)).encode()):08x}"
