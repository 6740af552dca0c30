"""What a phone is sent. It is made from one seat's view and guidance, and from nothing else."""

from collections.abc import Iterable, Mapping
from itertools import islice, zip_longest
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cardtable.cards import Card
from cardtable.engine.presentation import REVERSE, Special
from cardtable.engine.rules.moves import Answer
from cardtable.phone import to_phone
from cardtable.phone.commands import holds_hole_cards, own_place
from cardtable.phone.sheets import results
from cardtable.phone.to_phone import Dealing, Face, Plate, Verb
from cardtable.phone.view import betting, designs, felt, plates, race_view
from cardtable.portraits import Mood
from cardtable.referee.guidance import Guidance, ScoreSheet
from cardtable.referee.layout.arrangement import Arrangement
from cardtable.referee.layout.from_zones import draws_by_choice
from cardtable.referee.match.results import keeps_score
from cardtable.session.session import Session
from cardtable.table.actions.seat_actions import WriteScore
from cardtable.table.model.pieces import NO_PIECES, Counter, Die, Note
from cardtable.table.model.views import View
from cardtable.table.turns import whose_turn
from cardtable.text import Message, Words, sentences

_Verb = TypeVar("_Verb")
_LOG_LINES = 6


class SeatKnowledge(Struct, frozen=True):
    """All that one seat may know. `away` are the seats whose phones are not connected.

    It is `showing` while another seat is looking at cards of its hand. `turn` is the seat to play
    in a game that passes turns with no referee. A game of speed has `chances`, and counts
    down while everybody is `getting_ready`.
    """

    seat: int
    view: View
    guidance: Guidance | None
    arrangement: Arrangement
    decision: int
    title: Words
    log: tuple[Words, ...]
    uses_hands: bool
    draws: bool
    scored: bool
    may_score: bool
    highlights: bool
    prompts: bool
    away: frozenset[int]
    locked: bool
    showing: bool
    moods: Mapping[int, Mood]
    coaches: bool = True
    has_calls: bool = False
    turn: int | None = None
    may_check: bool = False
    chances: Mapping[int, int] = {}
    getting_ready: int = 0
    resting: bool = False
    looking: bool = False

    @classmethod
    def of(
        cls,
        session: Session,
        seat: int,
        guided: tuple[bool, bool],
        away: frozenset[int],
        coaches: bool = True,
    ) -> "SeatKnowledge":
        round, moods, (highlights, prompts) = session.round, session.moods, guided
        return cls(
            seat,
            session.phone_view(seat),
            session.guidance(seat),
            session.arrangement,
            session.decision(seat),
            session.title,
            log=tuple(islice(reversed(session.log), _LOG_LINES))[::-1],
            uses_hands=session.uses_hands,
            draws=round is not None and draws_by_choice(round),
            scored=round is not None and keeps_score(round),
            may_score=round is None and session.allows(WriteScore(seat, 0, 0), seat),
            highlights=highlights,
            prompts=prompts,
            away=away,
            locked=session.options.locked,
            showing=any(look.pile == seat for look in session.snapshot.table.looks),
            coaches=coaches,
            moods={each.id: moods.of(each.id) for each in session.view().seats},
            has_calls=round is not None and bool(round.game.rules.call_verbs),
            turn=whose_turn(session.snapshot.table) if session.passes_turns else None,
            may_check=session.may_check(seat),
            chances={pile: session.races.chance(pile) for pile in session.races.piles},
            getting_ready=session.races.countdown,
            resting=seat in session.races.resting,
            looking=session.races.looking,
        )


def unadvised(answers: tuple[Answer, ...]) -> tuple[Answer, ...]:
    return tuple(replace(answer, hint="") for answer in answers)


def seat_view(now: SeatKnowledge) -> to_phone.View:
    shown = _under_the_referee(now, now.guidance) if now.guidance else _in_free_play(now)
    if now.guidance and now.guidance.races:
        shown = _as_a_race(shown, now, now.guidance)
    shown = replace(shown, pieces=_pieces(now.view, now.seat, now.may_check))
    return _with_designs(shown, now.view) if now.view.pack.own else shown


def _pieces(view: View, seat: int, may_check: bool) -> to_phone.Pieces | None:
    pieces = view.pieces
    folded = seat in view.folded and not pieces.bets_before_the_deal
    if pieces == NO_PIECES:
        return None
    return to_phone.Pieces(
        pieces.stacks,
        tuple(to_phone.Pot(pot.id, pot.title, pot.chips) for pot in pieces.pots),
        bank=pieces.bank.id if pieces.bank else None,
        to_call=0 if pieces.bank or folded else pieces.to_call(seat),
        button=pieces.button,
        dice=tuple(piece for piece in pieces.felt if isinstance(piece, Die)),
        counters=tuple(
            to_phone.Counter(piece.id, piece.title, piece.value)
            for piece in pieces.felt
            if isinstance(piece, Counter)
        ),
        notes=tuple(
            to_phone.Note(piece.id, piece.words) for piece in pieces.felt if isinstance(piece, Note)
        ),
        folded=folded,
        may_check=may_check,
    )


def _with_designs(shown: to_phone.View, view: View) -> to_phone.View:
    """Designs are added only for the cards in the packet, so they give no hidden card away."""
    faces = [
        *(shown.hand or ()),
        *(face for look in shown.looks for face in look.cards),
        *(face for pile in shown.felt.piles or () for face in reversed(pile.cards)),
    ]
    return replace(shown, designs=designs.of(faces), backs=designs.backs(faces, view.pack))


def _in_free_play(now: SeatKnowledge) -> to_phone.View:
    view, piles = now.view, felt.in_free_play(now.view, now.seat)
    hand = tuple(map(Face.of, view.by_id[now.seat].cards))
    rows = tuple(zip_longest(*(seat.scores for seat in view.seats)))
    can: dict[Verb, object] = {
        "play": not holds_hole_cards(view, now.seat),
        "lay": True,
        "give": view.seats[1:],
        "take": piles.discard and piles.discard.count,
        "unseen": any(view.by_id[seat.id].cards for seat in view.seats if seat.id != now.seat),
        "score": now.may_score,
        "rules": True,
        "draw": view.deck.cards or view.deck.draws_to_a_place,
        "sort": hand or now.uses_hands,
    }
    return to_phone.View(
        title=now.title,
        you=now.seat,
        seats=_plates(now),
        hand=hand if hand or now.uses_hands else None,
        felt=piles,
        log=now.log,
        locked=now.locked,
        actions=("sort", "draw", "take", "rules"),
        can=_those(can),
        scores=ScoreSheet(Message("Score pad"), "", rows, tuple(seat.total for seat in view.seats)),
        looks=tuple(
            to_phone.Look(seen.pile, tuple(map(Face.of, seen.cards)), seen.search)
            for seen in view.seen
        ),
        dealing=_dealing(now),
        headline=_whose_turn(now),
    )


def _whose_turn(now: SeatKnowledge) -> Words:
    if now.turn == now.seat:
        return Message("Your turn.")
    due = now.view.seat(now.turn)
    return Message("{Who:possessive} turn.", who=due.name) if due else ""


def _dealing(now: SeatKnowledge) -> tuple[Dealing, ...]:
    view, hand = now.view, now.view.by_id[now.seat].cards
    shown = any(pile.shown_by == now.seat for pile in view.piles)
    to_places = view.last_deal and view.last_deal.to_places
    possible: dict[Dealing, object] = {
        "show": hand and view.seats[1:],
        "takeback": shown or now.showing,
        "fold": hand or shown,
        "showall": not now.locked and any(view.by_id[seat.id].cards for seat in view.seats),
        "nextdeal": not now.locked and view.last_deal,
        "hit": to_places and own_place(view, now.seat),
    }
    return _those(possible)


def _under_the_referee(now: SeatKnowledge, guidance: Guidance) -> to_phone.View:
    deck, recap = now.view.deck, guidance.recap
    own = None if now.uses_hands else now.seat
    piles = felt.under_the_referee(now.view, own, guidance, now.arrangement, now.highlights)
    if piles.row and not now.draws:
        piles = replace(piles, row=tuple(pile for pile in piles.row if pile.id != deck.id))
    deciding = guidance.offers and not guidance.assisted
    hints = now.prompts and now.coaches and guidance.has_hints
    actions: dict[Verb, object] = {
        "sort": now.uses_hands and not guidance.for_chips,
        "draw": now.draws,
        "hint": hints,
        "rules": True,
    }
    can: dict[Verb, object] = {
        "play": deciding and (not guidance.for_chips or guidance.playable(now.seat)),
        "draw": any(offer.pile == deck.id for offer in guidance.offers),
        "sort": now.uses_hands,
        "hint": deciding and hints,
        "rules": True,
    }
    unordered = (offer for offer in guidance.offers if not offer.ordered)
    return to_phone.View(
        title=now.title,
        you=now.seat,
        seats=_plates(now),
        hand=_hand(now, guidance) if now.uses_hands else None,
        felt=piles,
        log=now.log,
        locked=now.locked,
        actions=_those(actions),
        can=_those(can),
        scores=guidance.sheet if now.scored else None,
        refereed=True,
        scoreboard=plates.scoreboard(guidance),
        headline=guidance.headline,
        prompt=_prompt(now, guidance),
        decision=now.decision,
        offers=tuple(unordered),
        orders=tuple(offer.positions for offer in guidance.offers if offer.ordered),
        calls=guidance.calls.get(now.seat, ()) if now.has_calls else None,
        clockwise=_direction(now, guidance),
        groups=guidance.groups,
        buttons=tuple(betting.with_every_choice(o) for o in guidance.row if not o.asks),
        greyed=tuple(o.id for o in guidance.row if o not in guidance.buttons),
        for_chips=guidance.for_chips,
        recap=to_phone.Recap(recap.title, results.shown(recap.rows)) if recap else None,
        over=guidance.result is not None,
    )


def _as_a_race(shown: to_phone.View, now: SeatKnowledge, guidance: Guidance) -> to_phone.View:
    """The race takes the place of the felt, the hand and the offers. There are no hints."""
    race = race_view.race(
        now.view,
        now.seat,
        guidance,
        now.arrangement,
        chances=now.chances,
        getting_ready=now.getting_ready,
        resting=now.resting,
        looking=now.looking,
        highlights=now.highlights,
    )
    return replace(
        shown,
        race=race,
        felt=to_phone.Felt(),
        hand=None,
        offers=(),
        buttons=shown.buttons if shown.over else (),
        calls=None,
        actions=("rules",),
        can=("rules",),
    )


def _direction(now: SeatKnowledge, guidance: Guidance) -> bool | None:
    """Play that can only run clockwise, or between two, needs no arrows."""
    turns = any(each.mark == REVERSE for each in now.arrangement.special)
    matters = len(now.view.seats) > 2 and (turns or not guidance.clockwise)
    return guidance.clockwise if matters else None


def _those(verbs: Mapping[_Verb, object]) -> tuple[_Verb, ...]:
    return tuple(verb for verb, holds in verbs.items() if holds)


def _hand(now: SeatKnowledge, guidance: Guidance) -> tuple[Face, ...]:
    """While cards are being chosen, only the chosen ones stand out."""
    sources = {offer.pile for offer in guidance.offers}
    # A hand that is being read, for a bid or for a choice between piles, is not dimmed.
    reading = now.seat not in sources and (
        len(sources) != 1 or bool(guidance.aloud) or any(o.asks for o in guidance.offers)
    )
    lit = now.highlights and not (reading or guidance.choosing or guidance.for_chips)
    playable = guidance.playable(now.seat)
    special = now.arrangement.special_for(now.seat)
    return tuple(
        replace(
            Face.of(card, position in playable if lit else None, position in guidance.marked),
            special=_special(card, special),
        )
        for position, card in enumerate(now.view.by_id[now.seat].cards)
    )


def _special(card: Card | None, special: Iterable[Special]) -> to_phone.Special | None:
    if not (own := [each for each in special if card in each.cards]):
        return None
    marks = tuple(dict.fromkeys(each.mark for each in own))
    return to_phone.Special(marks, sentences(*(each.meaning for each in own)))


def _prompt(now: SeatKnowledge, guidance: Guidance) -> Words:
    if now.seat not in guidance.actors and now.away.intersection(guidance.actors):
        if len(guidance.actors) == 1:
            return Message("Their phone is not connected.")
        return Message("Waiting for a phone that is not connected.")
    return guidance.prompt if now.prompts else ""


def _plates(now: SeatKnowledge) -> tuple[Plate, ...]:
    calm = plates.plates(now.view, now.seat, now.guidance, now.arrangement, now.uses_hands)
    return tuple(
        replace(plate, mood=now.moods[plate.id], turn=plate.turn or plate.id == now.turn)
        for plate in calm
    )
