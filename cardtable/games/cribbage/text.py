"""What Cribbage says: prompts, refusals, the banner, the board, the log and the result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardtable.cards import Suit
from cardtable.engine.presentation import (
    Asking,
    Figure,
    Marker,
    Names,
    Narration,
    Outcome,
    Passage,
    Pegs,
    Scored,
    Shown,
    Status,
    gain,
)
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.engine.text import Text
from cardtable.games.cribbage.notes import (
    ROW,
    SHOWS,
    STARTER,
    TAKES,
    Event,
    Phase,
    Round,
    in_the_show,
    items_of,
    miscount,
    owed,
    playable,
    since,
    taken_up,
)
from cardtable.games.cribbage.points import LIMIT, Item, Kind, ace_low, heights, pegged, pips, total
from cardtable.games.cribbage.rules import COUNT_FIRST, CRIB_MADE, CribbageRules, how_to_discard
from cardtable.games.cribbage.rules_page import passages
from cardtable.refusal import Refusal
from cardtable.text import (
    Message,
    Unit,
    Words,
    capitalised,
    cards_in_words,
    corner,
    joined,
    one_of,
    sentences,
)

_SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))
_KINDS = {
    Kind.FIFTEEN: Message("fifteen"),
    Kind.THIRTY_ONE: Message("thirty-one"),
    Kind.PAIR: Message("a pair"),
    Kind.THREE: Message("three of a kind"),
    Kind.FOUR: Message("four of a kind"),
    Kind.RUN: Message("a run"),
    Kind.FLUSH: Message("a flush"),
    Kind.NOBS: Message("his nobs"),
}
# The shorter names that are called out in the play.
_CALLS = {**_KINDS, Kind.THIRTY_ONE: "31", Kind.PAIR: Message("pair"), Kind.RUN: Message("run")}


def itemised(items: Sequence[Item]) -> list[Message]:
    """Each as in "2 for fifteen"."""
    return [Message("{n} for {kind}", n=item.points, kind=_KINDS[item.kind]) for item in items]


class CribbageText(Text[CribbageRules]):
    # Said to one seat

    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        if known.notes.step is Phase.DISCARD:
            cards = cards_in_words(owed(known, seat))
            if seat != known.dealer and self.rules.owns_crib(known, seat):
                return Message("Choose {cards} for your partner.", cards=cards)
            return Message("Choose {cards} for it.", cards=cards, context="it is the crib")
        if taken_up(known):
            return Message("Count your four cards with the starter.")
        count = pips(known.pile(ROW))
        if not count:
            return Message("Lead any card.")
        if len(playable(known, seat)) < len(known.hands[seat]):
            room = LIMIT - count
            return Message(
                "The count is {n}. Play a card worth {room} or less.", n=count, room=room
            )
        return Message("The count is {n}. Play any card.", n=count)

    def question(self, known: Round, seat: int, move: Move) -> Asking:
        if known.notes.history[-1].step is Phase.TAKE_CRIB:
            return Asking(Message("What does the crib score?"))
        return Asking(Message("What does your hand score?"))

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        discarding, counting = known.notes.step is Phase.DISCARD, known.notes.step is Phase.COUNT
        if counting and move.verb == Phase.COUNT:
            return Refusal("No hand scores {n}", "count it again", n=move.argument)
        if counting:
            return COUNT_FIRST
        if move.verb == Phase.COUNT and not discarding:
            return Refusal("Hands are counted after the play", "play one card to the middle")
        if discarding and move.verb != Phase.DISCARD:
            return Refusal("The crib comes first", how_to_discard(known, seat))
        if not discarding and move.verb == Phase.DISCARD:
            return CRIB_MADE
        for card in move.cards:
            if card not in known.hands[seat]:
                return Refusal("You do not hold {card:the}", "choose from your own hand", card=card)
        if discarding:
            cards = cards_in_words(owed(known, seat))
            return Refusal(
                "You must give the crib {cards}", how_to_discard(known, seat), cards=cards
            )
        return Refusal(
            "That would make {n}, and the count may not pass 31",
            "play {ranks}",
            n=pips([*known.pile(ROW), *move.cards]),
            ranks=one_of(dict.fromkeys(card.rank for card in playable(known, seat)), "a"),
        )

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        if known.notes.step is Phase.DISCARD:
            return Message("put {cards:the} in the crib", cards=sorted(move.cards, key=ace_low))
        if move.verb == Phase.COUNT:
            return Message("count {n}", n=move.argument)
        return super().describe(known, seat, move, names)

    # Said to the room

    def status(self, known: Round, names: Names) -> Status:
        phase, stage, marker = known.notes.step, Message("the show"), None
        if phase is Phase.DISCARD:
            whose = Message("{Who:possessive} crib.", who=names[known.dealer])
            stage, headline = Message("the crib"), capitalised(whose)
        elif phase is Phase.CUT:
            stage, headline = Message("the crib"), Message("Cutting for the starter.")
        elif taken_up(known):
            headline = "" if phase is Phase.COUNT else _narrate_count(known, names)
            starter = next(iter(known.pile(STARTER)), None)
            marker = Marker(None, Message("Starter"), "", card=starter) if starter else None
        elif in_the_show(known):
            headline, marker = _show_status(known, names)
        elif phase in (*SHOWS, *TAKES):
            headline = Message("Now each hand is counted with the starter.")
        else:
            stage = Message("the play")
            headline = "" if phase is Phase.PLAY else _just_played(known, names)
            marker = Marker(None, Message("Count"), Message("up to 31"), str(pips(known.pile(ROW))))
        holes = self.rules.holes(known)
        return Status(
            headline,
            stage,
            dict(enumerate(map(Unit.POINT.counted, holes))),
            marker=marker,
            draws=False,
            dealer=True,
            pegs=self._pegs(known),
            figures={seat: (Figure.of(hole, Unit.POINT),) for seat, hole in enumerate(holes)},
            scores=holes,
        )

    def _pegs(self, known: Round) -> Pegs:
        holes, target, tracks = self.rules.holes(known), self.rules.options.target, []
        for side in dict.fromkeys(self.rules.sides):
            scored = [e.points for e in known.notes.history if e.points and e.seat in side]
            front = max(holes[seat] for seat in side)
            tracks.append((side, front - sum(scored[-1:]), min(front, target)))
        return Pegs(target, tuple(tracks), self.rules.options.skunk_line)

    def opening(self, known: Round, names: Names) -> Words:
        whose = Message("It is {who:possessive} crib.", who=names[known.dealer])
        return sentences(super().opening(known, names), whose)

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        if seat is not None and before.notes.step is Phase.DISCARD:
            who, cards = names[seat], cards_in_words(owed(before, seat))
            return Narration(Message("{Who} put {cards} in the crib.", who=who, cards=cards))
        if taken_up(after):
            return Narration(_narrate_count(after, names))
        return _narrate_show(after, names) if in_the_show(after) else _narrate_play(after, names)

    def outcome(self, state: Round, names: Names) -> Outcome:
        rules, winners = self.rules, self.rules.winners(state)
        rows, pegs = tuple(_counted(rules, state, names)), self._pegs(state)
        if rules.match_over(state):
            title = _reached(state, names.of(winners), rules.options.target)
            rest = (
                "" if state.notes.step is Phase.DONE else Message("Nothing after that is counted.")
            )
            return Outcome(rows, sentences(_skunk(rules, state, names), rest), title, pegs)
        return Outcome(rows, pegs=pegs)

    def rules_page(self) -> Sequence[Passage]:
        return passages(self.rules)


# The play


def _just_played(known: Round, names: Names) -> Words:
    """The last event, short enough for the banner."""
    if not known.notes.history:
        return Message("The play.")
    event = known.notes.history[-1]
    who, count, points = names[event.seat], event.count, event.points
    if event.step is not Phase.PLAY:
        return _narrate_play(known, names).words or Message("The count starts again.")
    if points:
        return Message("{Who} made {n}, and pegged {points}.", who=who, n=count, points=points)
    return Message("{Who} made {n}.", who=who, n=count)


def _narrate_play(after: Round, names: Names) -> Narration:
    event = after.notes.history[-1]
    who, card = names[event.seat], event.cards[0] if event.cards else None
    match event.step:
        case Phase.CUT if event.points:
            words = Message(
                "The starter is {card:the}: {who} pegged 2 for his heels.", card=card, who=who
            )
            call = Message("His heels +2")
        case Phase.CUT:
            return Narration(Message("The starter is {card:the}.", card=card))
        case Phase.PLAY if event.points:
            items = pegged(heights(after.pile(ROW)))
            words = Message(
                "{Who} played {card:the}, making {n}: {items}.",
                who=who,
                card=card,
                n=event.count,
                items=itemised(items),
            )
            call = Message("{Calls} +{n}", calls=[_CALLS[i.kind] for i in items], n=event.points)
        case Phase.PLAY:
            count = event.count
            return Narration(
                Message("{Who} played {card:the}, making {n}.", who=who, card=card, n=count)
            )
        case Phase.GO:
            words, call = (
                Message("{Who} could not play, and said “Go”.", who=who),
                Message("Go", context="called in Cribbage"),
            )
        case Phase.LAST if any(after.hands):
            words, call = Message("{Who} pegged 1 for the go.", who=who), Message("Go +1")
        case Phase.LAST:
            words, call = (
                Message("{Who} pegged 1 for the last card.", who=who),
                Message("Last card +1"),
            )
        case _:
            return Narration("")
    return Narration(
        words, ((At(HANDS, event.seat), call),), gain(event.seat) if event.points else ()
    )


# The show


def _whose(show: Event, names: Names) -> Message:
    if show.step is Phase.SHOW_CRIB:
        return Message("{who:possessive} crib", who=names[show.seat])
    return Message("{who:possessive} hand", who=names[show.seat])


def _spelt(item: Item) -> Message:
    """As in "Fifteen (5♥ + K♠) for 2"."""
    faces = [joined([corner(card.rank), _SYMBOLS[card.suit]], "") for card in item.cards]
    cards = joined(faces, " + " if item.kind is Kind.FIFTEEN else " ")
    return Message("{Kind} ({cards}) for {n}", kind=_KINDS[item.kind], cards=cards, n=item.points)


def _show_status(known: Round, names: Names) -> tuple[Words, Marker]:
    """The banner, and the running total of the hand that is being counted."""
    show, *called = since(known, *SHOWS)
    whose, items = _whose(show, names), items_of(known, show)
    if called and called[-1].step is not Phase.ITEM:
        points, caption = total(items), Message("in all")
        headline: Words = Message("{Hand} scores {n}.", hand=whose, n=points)
        if miscount(known):
            headline = _narrate_show(known, names).words
        elif not points:
            headline = Message("{Hand} scores nothing.", hand=whose)
    else:
        points, caption = total(items[: len(called)]), Message("so far")
        headline = (
            Message("{item}.", item=_spelt(items[len(called) - 1]))
            if called
            else Message("{Hand}, with the starter.", hand=whose)
        )
    return headline, Marker(None, capitalised(whose), caption, str(points))


def _narrate_show(after: Round, names: Names) -> Narration:
    show, *called = since(after, *SHOWS)
    whose, items = _whose(show, names), items_of(after, show)
    if not called:
        return Narration(Message("{Hand} is {cards:the}.", hand=whose, cards=show.cards))
    if called[-1].step is Phase.ITEM:
        item, so_far = _spelt(items[len(called) - 1]), total(items[: len(called)])
        if len(called) == 1:
            return Narration(Message("{item}.", item=item))
        return Narration(Message("{item}, making {n}.", item=item, n=so_far))
    if miscount(after):
        return _narrate_miscount(after, names)
    if not items:
        return Narration(Message("{Hand} scored nothing.", hand=whose))
    words = Message("{Who} pegged {score}.", who=names[show.seat], score=_score(show, items))
    return Narration(words, ((At(HANDS, show.seat), f"+{total(items)}"),), gain(show.seat))


def _narrate_count(after: Round, names: Names) -> Message:
    event = after.notes.history[-1]
    who = names[event.seat]
    if event.step is Phase.COUNT:
        return Message("{Who} counted {n}.", who=who, n=event.count)
    if event.step is Phase.TAKE_CRIB:
        return Message("{Who} picked up the crib.", who=who)
    return Message("{Who} picked up four cards to count.", who=who)


def _narrate_miscount(after: Round, names: Names) -> Narration:
    event, over = after.notes.history[-1], miscount(after)
    who, n = names[event.seat], event.points
    if event.step is Phase.MUGGINS:
        words = Message("Muggins! {Who} pegged {n}.", who=who, n=n)
    elif over > 0:
        words = Message("{Who} counted {over} too many, and pegged {n}.", who=who, over=over, n=n)
    else:
        words = Message("{Who} missed {missed}, and pegged {n}.", who=who, missed=-over, n=n)
    if not n:
        return Narration(words)
    return Narration(words, ((At(HANDS, event.seat), f"+{n}"),), gain(event.seat))


def _score(show: Event, items: Sequence[Item]) -> Message:
    if show.step is Phase.SHOW_CRIB:
        return Message("{n} for the crib", n=total(items))
    return Message("{n} for the hand", n=total(items))


# The result


def _reached(state: Round, who: tuple[str, ...], target: int) -> Message:
    match state.notes.history[-1].step if state.notes.history else None:
        case None:
            return Message("{Who} reached {target}.", who=who, target=target)
        case Phase.CUT:
            return Message("{Who} reached {target} with his heels.", who=who, target=target)
        case Phase.SCORE if since(state, *SHOWS)[0].step is Phase.SHOW_CRIB:
            return Message("{Who} reached {target} with the crib.", who=who, target=target)
        case Phase.SCORE | Phase.MUGGINS:
            return Message("{Who} reached {target} in the show.", who=who, target=target)
    return Message("{Who} reached {target} in the play.", who=who, target=target)


def _skunk(rules: CribbageRules, state: Round, names: Names) -> Words:
    line = rules.options.skunk_line
    who = names.of([seat for seat, hole in enumerate(rules.holes(state)) if hole < line])
    return Message("A skunk: {who} did not reach {line}.", who=who, line=line) if who else ""


def _counted(rules: CribbageRules, state: Round, names: Names) -> Iterator[Shown]:
    """The hands and the crib in the order they were shown, each with the starter.

    What else a side pegged goes with its first hand, or alone if it showed none.
    """
    starter, winners = tuple(state.pile(STARTER)), rules.winners(state)
    early = {side: _other_points(state, side) for side in rules.sides}
    history = state.notes.history
    for before, show in pairwise((Event(Phase.CLEAR, 0), *history)):
        if show.step not in SHOWS:
            continue
        items, side = items_of(state, show), rules.sides[show.seat]
        what = Message("crib") if show.step is Phase.SHOW_CRIB else Message("hand")
        label = capitalised(_whose(show, names) if side[1:] else what)
        if items:
            label = Message("{Hand} ({kinds})", hand=label, kinds=_kinds(items))
        missed = total(items) - before.count if before.step is Phase.COUNT else 0
        lost = (Scored(Message("Not counted"), -missed),) * (missed > 0)
        yield Shown(
            show.seat,
            show.cards + starter,
            what,
            show.seat in winners,
            (len(show.cards), 1) if starter else (),
            (*early.pop(side, ()), Scored(label, total(items)), *lost),
        )
    for side, lines in early.items():
        if lines:
            yield Shown(side[0], (), "", side[0] in winners, scored=lines)


def _other_points(state: Round, side: Sequence[int]) -> tuple[Scored, ...]:
    own = [event for event in state.notes.history if event.seat in side]
    heels = sum(event.points for event in own if event.step is Phase.CUT)
    play = sum(event.points for event in own if event.step in (Phase.PLAY, Phase.LAST))
    muggins = sum(event.points for event in own if event.step is Phase.MUGGINS)
    lines = (
        Scored(Message("His heels"), heels),
        Scored(Message("In the play"), play),
        Scored(Message("Muggins"), muggins),
    )
    return tuple(line for line in lines if line.points)


def _kinds(items: Sequence[Item]) -> Words:
    """As in "3 fifteens, a pair"."""
    said = []
    for kind, count in Counter(item.kind for item in items).items():
        several = {
            Kind.FIFTEEN: Message("{count} fifteen", "{count} fifteens", count=count),
            Kind.PAIR: Message("{count} pair", "{count} pairs", count=count),
            Kind.RUN: Message("{count} run", "{count} runs", count=count),
        }
        said.append(several[kind] if count > 1 else _KINDS[kind])
    return joined(said, ", ")
