"""Turns a phone's act into the command that the window would have sent for it."""

from collections.abc import Sequence

from cardtable.cards import Card
from cardtable.phone import from_phone, piece_commands
from cardtable.phone.bare_felt import bare_spot
from cardtable.referee.guidance import Call, Guidance, Offer, Request, Send
from cardtable.refusal import MOVED, Refusal, Refused
from cardtable.table.actions import dealer_actions, shows_and_looks
from cardtable.table.actions.card_moves import AddToDeck, Merge, MoveCards, Onto, Pick, TakeUnseen
from cardtable.table.actions.deals import NextDeal
from cardtable.table.actions.draws import DrawToPlace
from cardtable.table.actions.pile_actions import Sort
from cardtable.table.actions.seat_actions import MakePlayPoint, RenameSeat, SetFace, WriteScore
from cardtable.table.model.action import Action
from cardtable.table.model.piles import Lie, PileKind, PileView
from cardtable.table.model.table import PLAY_POINT_HOME
from cardtable.table.model.views import View
from cardtable.text import Message

MOVED_ON = Message("The table has moved on, and that is no longer possible.")


def command_for(
    act: from_phone.Act, seat: int, view: View, guidance: Guidance | None
) -> Request | Refusal:
    try:
        _keep_off_rivals_hands(act, seat, view)
        return _command(act, seat, view, guidance)
    except Refused as refused:
        return refused.refusal


def offered_call(act: from_phone.CallOut, seat: int, guidance: Guidance | None) -> Offer | None:
    calls = guidance.calls.get(seat, ()) if guidance else ()
    return next((call for call in calls if call.id == act.id), None)


def offered_race(act: from_phone.Enter, seat: int, guidance: Guidance | None) -> Offer | None:
    offers = (*guidance.offers, guidance.slaps.get(seat)) if guidance else ()
    return next((offer for offer in offers if offer and offer.raced and offer.id == act.id), None)


def played_to(view: View, seat: int) -> PileView | None:
    """The play point or, in a game that has none, the seat's own place."""
    if view.play_point is not None:
        return view.by_id[view.play_point]
    return own_place(view, seat)


def own_place(view: View, seat: int) -> PileView | None:
    return next((pile for pile in view.heaps if pile.owner == seat), None)


def holds_hole_cards(view: View, seat: int) -> bool:
    """Whether the game is like poker: it has chips, a dealer's button and no play point."""
    pieces = view.pieces
    return bool(pieces.stacks) and pieces.button is not None and played_to(view, seat) is None


def is_a_rivals_hand(view: View, seat: int, pile: PileView) -> bool:
    """Whether another seat has shown these cards or, as in Blackjack, is betting on them."""
    bet_on = view.dealt_to_places and view.pieces.stacks
    holder = pile.shown_by or (pile.owner if bet_on else None)
    return holder not in (None, seat)


def needs_a_play_point(view: View, seat: int) -> bool:
    return played_to(view, seat) is None and not holds_hole_cards(view, seat)


def first_play_point(view: View) -> MakePlayPoint:
    """A phone cannot tap the felt, so its first play makes the point that it needs."""
    return MakePlayPoint(bare_spot(view, wanted=PLAY_POINT_HOME))


def _keep_off_rivals_hands(act: from_phone.Act, seat: int, view: View) -> None:
    """Every act that takes from a pile, turns it or looks into it names that `pile`."""
    pile = view.by_id.get(getattr(act, "pile", None) or 0)
    if pile and is_a_rivals_hand(view, seat, pile) and not isinstance(act, from_phone.StopLooking):
        raise Refused("Those cards are another player’s hand.")


def _command(act: from_phone.Act, seat: int, view: View, guidance: Guidance | None) -> Request:
    match act:
        case from_phone.Offer() if guidance:
            return _call(act, view, guidance)
        case from_phone.CallOut() if call := offered_call(act, seat, guidance):
            return call.request
        case from_phone.Play() if guidance:
            picks = _own(act, seat, act.more) if act.pile is None else _run(act, view)
            if act.onto is None:
                return Send(picks)
            return MoveCards(picks, Onto(_on_felt(view, act.onto).id))
        case from_phone.Play(pile=None, onto=None) if holds_hole_cards(view, seat):
            raise Refused("Cards are not played in this game. Choose Show to turn them up.")
        case from_phone.Play(pile=None):
            pile = _play_pile(view, seat) if act.onto is None else _on_felt(view, act.onto).id
            return MoveCards(_own(act, seat, act.more), Onto(pile, 0 if act.first else None))
        case from_phone.Lay():
            return MoveCards(_own(act, seat, act.more), bare_spot(view, 1 + len(act.more)), act.up)
        case from_phone.Give() if view.seat(act.to):
            return MoveCards(_own(act, seat, act.more), Onto(act.to))
        case from_phone.Reorder():
            return MoveCards(_own(act, seat), Onto(seat, act.to))
        case from_phone.Draw():
            source = view.deck if act.pile is None else _on_felt(view, act.pile)
            if source.draws_to_a_place:
                return DrawToPlace(source.id, seat)
            if guidance and not view.seats[1:]:  # A patience has no hand to draw to.
                return Send((Pick(source.id),))
            return MoveCards((Pick(source.id),), Onto(seat))
        case from_phone.Take() | from_phone.Sweep() if guidance:
            raise Refused("Played cards stay where they are while the referee is on.")
        case from_phone.Take():
            return MoveCards((_taken(act, seat, view),), Onto(seat))
        case from_phone.Sweep() if len(_on_felt(view, act.pile).cards) == act.count:
            to = Onto(seat) if act.to is None else Onto(_on_felt(view, act.to).id, 0)
            return Merge((act.pile,), to)
        case from_phone.Unseen() if act.giver != seat:
            return TakeUnseen(act.giver, seat)
        case from_phone.Score() if guidance:
            raise Refused("The referee keeps the score.")
        case from_phone.Score():
            return WriteScore(act.seat, act.row, act.score)
        case from_phone.Rename():
            return RenameSeat(seat, act.name)
        case from_phone.Face():
            return SetFace(seat, act.face)
        case from_phone.Sort() if act.by:
            return Sort(seat, act.by)
        case from_phone.PieceAct():
            return piece_commands.command(act, seat, view.pieces)
        case from_phone.DealerAct() if guidance:
            raise Refused("That cannot be done while the referee is on.")
        case from_phone.DealerAct():
            return _as_a_dealer(act, seat, view)
    raise Refused(MOVED_ON)


def _as_a_dealer(act: from_phone.DealerAct, seat: int, view: View) -> Action:
    match act:
        case from_phone.TakeSeveral(to="hand"):
            return dealer_actions.Take(act.pile, act.count, Onto(seat), bottom=act.bottom)
        case from_phone.TakeSeveral(to="row"):
            spot = bare_spot(view, act.count, Lie.ROW)
            return dealer_actions.Take(act.pile, act.count, spot, act.up, act.bottom)
        case from_phone.TakeSeveral() if place := own_place(view, seat):
            return dealer_actions.Take(act.pile, act.count, Onto(place.id), act.up, act.bottom)
        case from_phone.AddToDeck():
            return AddToDeck((act.pile,), act.keep_top)
        case from_phone.Burn():
            return dealer_actions.Burn(act.pile)
        case from_phone.Show() if act.to is None or view.seat(act.to):
            picks = (Pick(seat, each.position, _card(each.card)) for each in act.cards)
            return shows_and_looks.Show(seat, tuple(picks), act.to)
        case from_phone.TakeBack():
            return shows_and_looks.TakeBack(seat)
        case from_phone.Fold():
            return shows_and_looks.Fold(seat)
        case from_phone.ShowAll():
            return shows_and_looks.ShowAllHands()
        case from_phone.Look():
            return shows_and_looks.LookAt(seat, act.pile, _looked_at(act, _on_felt(view, act.pile)))
        case from_phone.TakeSeen():
            return shows_and_looks.TakeSeen(seat, act.pile, _card(act.card))
        case from_phone.StopLooking():
            return shows_and_looks.StopLooking(seat, act.pile)
        case from_phone.NextDeal():
            return NextDeal()
    raise Refused(MOVED_ON)


def _looked_at(act: from_phone.Look, pile: PileView) -> tuple[int, ...]:
    if act.position is not None:
        return (act.position,)
    if act.count is None:
        return ()
    if not 1 <= act.count <= len(pile.cards):
        raise Refused(MOVED)
    return tuple(range(len(pile.cards) - act.count, len(pile.cards)))


def _call(act: from_phone.Offer, view: View, guidance: Guidance) -> Call:
    """Only an offered id is passed on. The referee would read any other as a move or a deal."""
    offer = next((o for o in (*guidance.offers, *guidance.buttons) if o.id == act.id), None)
    if offer is None:
        raise Refused(MOVED_ON)
    if offer.amounts:
        # One that is too long to be read as a move is still refused as too many chips.
        return offer.staking(min(act.amount, offer.amounts.most + 1))
    if offer.pile is None:
        return offer.request
    picks = tuple(Pick(offer.pile, each.position, _card(each.card)) for each in act.cards)
    offered = {(n, view.by_id[offer.pile].cards[n]) for n in offer.positions}
    if any((pick.position, pick.card) not in offered for pick in picks):
        raise Refused(MOVED)
    return Call(offer.id, picks)


def _run(act: from_phone.Play, view: View) -> tuple[Pick, ...]:
    pile = next((pile for pile in view.heaps if pile.id == act.pile), None)
    if pile is None or pile.cards[act.position : act.position + 1] != (_card(act.card),):
        raise Refused(MOVED)
    return tuple(Pick.seen(pile, n) for n in range(act.position, len(pile.cards)))


def _own(
    act: from_phone.WithCard, seat: int, more: Sequence[from_phone.Chosen] = ()
) -> tuple[Pick, ...]:
    cards = [from_phone.Chosen(act.position, act.card), *more]
    return tuple(Pick(seat, each.position, _card(each.card)) for each in cards)


def _taken(act: from_phone.Take, seat: int, view: View) -> Pick:
    """Of cards that lie face down, only the top one can be taken."""
    pile = _play_pile(view, seat) if act.pile is None else _on_felt(view, act.pile).id
    return Pick(pile) if act.card is None else Pick(pile, act.position, _card(act.card))


def _on_felt(view: View, pile_id: int) -> PileView:
    pile = view.by_id.get(pile_id)
    if pile is None or pile.kind is PileKind.HAND:
        raise Refused(MOVED)
    return pile


def _card(notation: str) -> Card:
    try:
        return Card(notation)
    except ValueError:
        raise Refused(MOVED) from None


def _play_pile(view: View, seat: int) -> int:
    pile = played_to(view, seat)
    if pile is None:
        raise Refused("Nothing has been played yet.")
    return pile.id
