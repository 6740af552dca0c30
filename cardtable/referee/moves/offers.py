"""Offers from a game's moves, and the move that a request means."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from cardtable.cards import Card
from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import Amount, Answer, CardGesture, Choose, Move, Question, among
from cardtable.engine.rules.state import UNSEEN, State
from cardtable.engine.rules.zones import HANDS, At, Shape
from cardtable.referee import lessons
from cardtable.referee.guidance import Amounts, Call, Offer, Send
from cardtable.referee.moves import orders
from cardtable.referee.on_table.table_round import TableRound
from cardtable.refusal import MOVED, Refused
from cardtable.table.actions.card_moves import AddToDeck, Merge, MoveCards, Onto, Pick
from cardtable.table.actions.draws import DrawToPlace
from cardtable.table.model.action import Action
from cardtable.text import (
    Message,
    seat_name,
)


def legal_moves(now: TableRound, seat: int | None) -> Sequence[Move]:
    index = now.index(seat)
    if index is None or seat not in now.actors:
        return ()
    return now.game.rules.moves(now.known_to(seat), index)


def offers(now: TableRound, seat: int | None) -> tuple[Offer, ...]:
    found = []
    for moves in _grouped(legal_moves(now, seat)).values():
        offer, index = offer_for(now, moves), now.index(seat)
        if offer.asks and index is not None:
            asking = now.game.text.question(now.known_to(seat), index, moves[0])
            offer = replace(offer, question=asking.words, short_question=asking.question)
        found.append(offer)
        if offer.paired and offer.target is not None:
            top = len(now.table.pile(offer.target).cards) - 1
            found.append(replace(offer, pile=offer.target, positions=(top,), target=offer.pile))
    return tuple(found)


def _grouped(moves: Sequence[Move]) -> dict[str, list[Move]]:
    """Moves that differ only in their answer are one offer. The keys are the offers' ids."""
    groups: dict[object, list[Move]] = {}
    for move in moves:
        key = (move.source, move.cards, move.target) if move.answer else move
        groups.setdefault(key, []).append(move)
    return {"|".join(group): group for group in groups.values()}


def offer_for(now: TableRound, moves: Sequence[Move]) -> Offer:
    """The offer of moves that differ only in their answers."""
    move, piles = moves[0], now.binding.piles
    pile = piles[move.source] if move.source else None
    cards = [placed.card for placed in pile.cards] if pile else []
    ordered, twins = False, False
    if move.source and move.source.zone != HANDS:
        # On the felt a card may have a hidden twin, and cards come off the top.
        positions = list(range(len(cards) - len(move.cards), len(cards)))
    elif ordered := move.ordered and len(move.cards) > 1:
        positions = orders.positions(cards, move.cards)
    else:
        positions = [position for position, card in enumerate(cards) if card in move.cards]
        whole = not isinstance(move, Choose) and move.takes == len(move.cards)
        if twins := whole and 1 < move.takes < len(positions):
            positions = sorted(orders.positions(cards, move.cards))
    answers = tuple(named(now, each.answer) for each in moves if moves[1:] and each.answer)
    offer = Offer(
        "|".join(moves),
        move.label,
        pile.id if pile else None,
        tuple(positions),
        move.takes,
        piles[move.target].id if move.target else None,
        answers,
        move.idle,
        ordered=ordered,
        twins=orders.twins(tuple(cards)) if ordered or twins else (),
        paired=move.paired,
        raced=move.raced,
        fewest=move.sizes[0] if isinstance(move, Choose) and move.sizes[1:] else 0,
        answer=named(now, move.answer).key if move.answer and not moves[1:] else "",
    )
    return _with_amounts(now, offer, move) if isinstance(move, Amount) else offer


def _with_amounts(now: TableRound, offer: Offer, move: Amount) -> Offer:
    stacks = map(now.table.pieces.stack, now.actors)
    all_in = any(stack.chips + stack.bet == move.most for stack in stacks)
    if move.least == move.most:
        act = Message("All in") if all_in else move.label
        offer = replace(offer, label=Message("{act} {chips:,}", act=act, chips=move.most))
    return replace(offer, amounts=Amounts(move.least, move.most, move.step, move.usual, all_in))


def _answers(now: TableRound, moves: Sequence[Move]) -> tuple[Answer, ...]:
    """A question's answers. Each suit says how many the hand holds, and the best has a hint."""
    answers, source = (
        {each: named(now, each.answer) for each in moves if each.answer},
        moves[0].source,
    )
    if source and source.zone == HANDS and all(answer.suit for answer in answers.values()):
        game, seat = now.game, source.number
        known = now.known_to(now.seats[seat])
        best = game.advice.favourite(known, seat, moves)
        # The nearest rival gives the reason that decided.
        rivals = [each for each in moves if each != best]
        rivals.insert(0, game.advice.favourite(known, seat, rivals))
        whys = [game.advice.contrast(known, seat, best, each, now.names) for each in rivals]
        why = next(filter(None, whys), Message("No suit is better."))
        hint = Message("Name {suit}. {why}", suit=answers[best].suit, why=why)
        for move, answer in answers.items():
            held = game.text.held(known, seat, move)
            answers[move] = replace(answer, held=held, hint=hint if move == best else "")
    return tuple(answers.values())


def named(now: TableRound, answer: Answer) -> Answer:
    """An answer that is a seat, as the table knows it."""
    if answer.seat is None:
        return answer
    seat = now.seats[answer.seat]
    return replace(
        answer, key=str(seat), label=answer.label or seat_name(now.names[answer.seat]), seat=seat
    )


def gesture_of(now: TableRound, request: Action | Send) -> CardGesture | None:
    """The request as cards taken from one of the game's piles, if it is that."""
    table, at = now.table, now.binding.at
    match request:
        case Send(picks) if picks:
            source, cards, target = picks[0].pile, _carried(now, picks), None
        case MoveCards(picks, to, up) if picks:
            source, cards = picks[0].pile, _carried(now, picks)
            target = to.pile if isinstance(to, Onto) and up is not False else None
        case DrawToPlace(source):
            cards, target = _seen(now, [Pick(source)]), None
        case Merge((source,), Onto(target)):
            cards = _seen(now, [Pick(source, n) for n in range(len(table.pile(source).cards))])
        case AddToDeck((source,), keep_top):
            count = len(table.pile(source).cards) - keep_top
            cards, target = _seen(now, [Pick(source, n) for n in range(count)]), table.deck.id
        case _:
            return None
    if not cards and source in now.seats:
        raise Refused(MOVED)
    origin, end = at(source), None if target is None else at(target)
    felt = end is None and not isinstance(request, Send | DrawToPlace)
    if felt and cards[1:] and source in now.seats and (spare := _next_meld(now)):
        end, felt = spare, False
    return CardGesture(origin, cards, end, felt, not isinstance(request, Send)) if origin else None


def _next_meld(now: TableRound) -> At | None:
    growing = (zone.name for zone in now.game.rules.zones if zone.grows)
    return next((At(name, len(now.state.piles[name])) for name in growing), None)


def _carried(now: TableRound, picks: Sequence[Pick]) -> tuple[Card, ...]:
    """A card of a spread pile brings all that lie on it, and one of a cross its whole pile."""
    cards, at = _seen(now, picks), now.binding.at(picks[0].pile)
    shape = at and now.binding.zones[at.zone].shape
    if not cards or shape not in (Shape.SPREAD, Shape.CROSS):
        return cards
    first = min(pick.find(now.table) for pick in picks) if shape is Shape.SPREAD else 0
    return tuple(placed.card for placed in now.table.pile(picks[0].pile).cards[first:])


def _seen(now: TableRound, picks: Sequence[Pick]) -> tuple[Card, ...]:
    """The picked cards, as their picker sees them. A hand's stay in the order of the picks.

    The top of an empty pile is no card.
    """
    if len({pick.pile for pick in picks}) > 1:
        raise Refused("Pick cards from one pile at a time.")
    cards = now.table.pile(picks[0].pile).cards if picks else ()
    found = [pick.find(now.table) for pick in picks if cards or pick.position is not None]
    in_hand = bool(picks) and picks[0].pile in now.seats
    positions = dict.fromkeys(found if in_hand else sorted(found))
    return tuple(cards[n].card if cards[n].up or in_hand else UNSEEN for n in positions)


def narrowed(now: TableRound, seat: int | None, gesture: CardGesture) -> list[Move]:
    """The legal moves that a gesture could be or, if there are none, the one it was meant as."""
    fitting = [
        move.of(gesture.cards) if isinstance(move, Choose) else move
        for move in legal_moves(now, seat)
        if _fits(move, gesture)
    ]
    if fitting := fitting or _put_there(now, seat, gesture):
        return fitting
    attempt = now.game.rules.attempt(now.known_to(seat), now.index(seat), gesture)
    if attempt is None:
        raise Refused(now.binding.zones[gesture.source.zone].rule)
    return [attempt]


def _put_there(now: TableRound, seat: int | None, gesture: CardGesture) -> list[Move]:
    """A tap on one of a seat's places puts a card there, if there is only one to put anywhere."""
    tapped = gesture.target is None and not gesture.felt
    if not tapped or now.binding.zones[gesture.source.zone].places == 1:
        return []
    moves = [move for move in legal_moves(now, seat) if move.source]
    alone = len({(move.source, move.cards) for move in moves}) == 1
    return [move for move in moves if alone and move.target == gesture.source]


def _fits(move: Move, gesture: CardGesture) -> bool:
    if gesture.felt or move.source != gesture.source or gesture.target not in (None, move.target):
        return False
    if not move.cards:
        return gesture.cards in ((), (UNSEEN,))
    if len(gesture.cards) not in (move.sizes if isinstance(move, Choose) else (move.takes,)):
        return False
    if move.ordered and gesture.gathered:
        return sorted(gesture.cards) == sorted(move.cards)
    if move.ordered:
        return gesture.cards == move.cards
    return Counter(gesture.cards) <= Counter(move.cards)


def called(now: TableRound, seat: int | None, call: Call) -> list[Move]:
    """The moves of the offer that is being taken, or the one that is written."""
    index = check_turn(now, seat)
    moves = _grouped(legal_moves(now, seat)).get(call.word)
    if moves is None:
        return [now.game.rules.parse(now.known_to(seat), index, call.word)]
    if isinstance(moves[0], Amount):
        return [moves[0].of(moves[0].least)]
    if isinstance(moves[0], Choose):
        if any(now.binding.at(pick.pile) != moves[0].source for pick in call.picks):
            raise Refused(MOVED)
        return [moves[0].of(_seen(now, call.picks))]
    return moves


def decided(
    now: TableRound, seat: int | None, moves: Sequence[Move], answers: Sequence[str]
) -> Move | Question:
    """The one move to make, or what must be asked first. Raises `Refused` if it is not legal."""
    known: State[Any] = now.known_to(seat)
    move = moves[0]
    if not now.over and move in now.game.rules.free_moves(known):
        return move
    index = check_turn(now, seat)
    if move.ordered:
        settled = orders.settled(moves, answers)
        if isinstance(settled, Question):
            return settled
        moves, answers = settled
        move = moves[0]
    choices = {named(now, each.answer): each for each in moves if each.answer}
    if len(choices) > 1:
        given = [each for answer, each in choices.items() if answer.key in answers[:1]]
        if not given:
            text = now.game.text.question(known, index, move).words
            return Question(text, _answers(now, moves), lessons.advice(now, seat))
        move = given[0]
    if not among(move, legal_moves(now, seat)):
        raise Refused(now.game.text.why_not(known, index, move))
    lessons.check_move(now, seat, move)
    return move


def check_turn(now: TableRound, seat: int | None) -> int:
    """The seat's place in the game, if it may move."""
    index, actors = now.index(seat), rounds.actors(now.game.rules, now.state)
    if index is not None and index in actors:
        return index
    if now.over:
        raise Refused(rounds.ROUND_OVER)
    if len(actors) == 1:
        who = now.names[actors[0]]
        raise Refused("It is {who:possessive} turn", "wait until play comes round to you", who=who)
    if actors:
        raise Refused("Not yet", "wait for the others")
    raise Refused("Not yet", "wait a moment for the cards")
