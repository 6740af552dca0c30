"""What is said and shown of trumps, bids and tricks won."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cardtable.engine.presentation import Marker, Names, Narration, Outcome, Scored, Shown, Status
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.tricks.notes import Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import BAGS, Bidding, HandSizes, Missed, Scoring, Trumps
from cardtable.games.tricks.rules import bid_phase, blind_phase, play
from cardtable.games.tricks.rules.contract import Contract, Item, Side
from cardtable.games.tricks.text import figures
from cardtable.text import Message, Words, capitalised, count_cards, sentences

_NEVER_CHANGE = Trumps.CLUBS, Trumps.DIAMONDS, Trumps.HEARTS, Trumps.SPADES
_TITLES = {Phase.DISCARDING: Message("discarding"), Phase.SWAPPING: Message("swapping")}


def count_tricks(count: int) -> Message:
    return Message("{count} trick", "{count} tricks", count=count)


def count_bags(count: int) -> Message:
    return Message("{count} bag", "{count} bags", count=count)


def opening(options: TricksOptions, known: Round, names: Names) -> Iterator[Message]:
    notes = known.notes
    if options.hand_sizes is not HandSizes.SAME:
        yield Message("Each has {cards}.", cards=count_cards(play.size(known)))
    if notes.turned:
        yield Message("{Who} turned up {card:the}.", who=names[known.dealer], card=notes.turned)
    if notes.trump:
        yield Message("{Suit} are trumps.", suit=notes.trump)
    elif options.trumps is Trumps.ROTATE:
        yield Message("There are no trumps.")


def describe(options: TricksOptions, known: Round, move: Move) -> Message:
    if known.notes.stage is Phase.BLIND:
        return Message("bid blind nil") if move == blind_phase.BLIND else Message("look first")
    if known.notes.stage is Phase.DEFENDING:
        alone = move == bid_phase.DEFEND_ALONE
        return Message("defend alone") if alone else Message("defend together")
    if move.verb == bid_phase.BID:
        if options.nil_points and not move.argument:
            return Message("bid nil")
        return Message("bid {bid}", bid=move.argument)
    if move.verb == bid_phase.TRUMP:
        suit, alone = move.argument
        if alone:
            return Message("call {suit} and go alone", suit=suit)
        return Message("call {suit}", suit=suit)
    return Message("discard {card:the}", card=move.cards[0]) if move.cards else Message("pass")


def with_contract(options: TricksOptions, known: Round, status: Status) -> Status:
    """Adds the bids, the tricks taken and the trumps to a status."""
    notes, title = known.notes, status.stage
    if options.scoring is Scoring.EXACT:
        total = sum(bid or 0 for bid in notes.bids)
        title = Message("{bids} of {tricks} bid", bids=total, tricks=play.size(known))
    elif notes.stage is not Phase.PLAYING:
        title = _TITLES.get(notes.stage) or Message("bidding")
    facts = {seat: figures.caption(shown) for seat, shown in status.figures.items() if shown}
    return replace(status, stage=title, facts=facts, marker=_marker(options, known), dealer=True)


def _marker(options: TricksOptions, known: Round) -> Marker | None:
    trump, turned = known.notes.trump, known.notes.turned
    if options.trumps in _NEVER_CHANGE:
        return None
    if trump:
        card = turned if play.is_unplayed(known) and options.trumps is not Trumps.CALLED else None
        return Marker(trump, Message("{Suit}", suit=trump), Message("are trumps"), card=card)
    if turned and known.notes.stage is Phase.CALLING:
        title = Message("{Suit}", suit=turned.suit)
        if bid_phase.is_turned_up(known):
            return Marker(turned.suit, title, Message("are offered"), card=turned)
        return Marker(None, title, Message("were turned down"), "?")
    if options.trumps in (Trumps.NONE, Trumps.HIGHEST_BIDDER):
        return None
    return Marker(None, Message("No trumps"), Message("in this round"), "–")


def narrate(
    options: TricksOptions, before: Round, seat: int, move: Move, after: Round, names: Names
) -> Narration:
    who, turned = names[seat], before.notes.turned
    if move.verb == bid_phase.DISCARD:
        return Narration(Message("{Who} discarded a card.", who=who))
    if move == blind_phase.LOOK:
        return Narration(Message("{Who} chose to look before bidding.", who=who))
    if move == blind_phase.BLIND:
        did, spoken = Message("{Who} bid blind nil.", who=who), Message("Blind nil!")
    elif move == bid_phase.DEFEND_ALONE:
        did = Message("{Who} chose to defend alone.", who=who)
        spoken = Message("Defend alone", context="said by a player")
    elif before.notes.stage is Phase.DEFENDING:
        return Narration(Message("{Who} chose not to defend alone.", who=who))
    elif move.verb == bid_phase.DECLINE:
        did = Message("{Who} passed.", who=who)
        spoken = Message("Pass", context="said by a player")
    elif move.verb == bid_phase.BID and options.nil_points and not move.argument:
        did = Message("{Who} bid nil.", who=who)
        spoken = Message("Bid nil", context="said by a player")
    elif move.verb == bid_phase.BID:
        did = Message("{Who} bid {bid}.", who=who, bid=move.argument)
        spoken = Message("Bid {bid}", context="said by a player", bid=move.argument)
    elif after.notes.alone:
        did = Message("{Who} made {suit} trumps, going alone.", who=who, suit=after.notes.trump)
        spoken = Message("{Suit}, alone!", suit=after.notes.trump)
    else:
        did = Message("{Who} made {suit} trumps.", who=who, suit=after.notes.trump)
        spoken = Message("{Suit}!", suit=after.notes.trump)
    then: Words = ""
    if move.verb == bid_phase.TRUMP and bid_phase.must_discard(options, after):
        then = Message("{Who} picked up {card:the}.", who=names[after.dealer], card=turned)
    elif bid_phase.is_turned_up(before) and not bid_phase.is_turned_up(after):
        then = Message("{Card:the} was turned down.", card=turned)
    return Narration(sentences(did, then), ((At(HANDS, seat), spoken),))


def outcome(options: TricksOptions, state: Round, winners: Sequence[int], names: Names) -> Outcome:
    if state.notes.stage is Phase.THROWN_IN:
        detail = Message("Nobody scores, and the deal moves on.")
        return Outcome(detail=detail, title=Message("Everyone passed."))
    contract, tricks, rows = Contract.of(options, state), play.tricks(state), []
    for side in contract.sides:
        lines = tuple(_score_lines(contract, side, tricks))
        for seat in side:
            words, told = _result(options, state, seat), lines if seat == side[-1] else ()
            rows.append(Shown(seat, (), words, seat in winners, scored=told))
    maker = state.notes.maker
    if maker is None or (needs := contract.needs(side := contract.side_of(maker))) is None:
        return Outcome(tuple(rows))
    detail = Message(
        "{Who} needed {tricks}, and took {taken}.",
        who=names[maker] if state.notes.alone or len(side) == 1 else names.of(side),
        tricks=count_tricks(needs),
        taken=contract.counted(side, tricks),
    )
    return Outcome(tuple(rows), detail)


def _score_lines(contract: Contract, side: Side, tricks: Sequence[int]) -> Iterator[Scored]:
    options, bid, taken = contract.options, contract.needs(side), contract.counted(side, tricks)
    bags = contract.bags(side, tricks)
    tens, carried = divmod(contract.bags_before(side) + bags, BAGS)
    won = count_tricks(taken - options.book)
    labels = {
        Item.TRICKS: won,
        Item.MAJORITY: Message("most of the tricks"),
        Item.EVERY_TRICK: Message("every trick"),
        Item.ALONE: Message("alone"),
        Item.MAKER_BEATEN: Message("beating the maker"),
        Item.LONE_DEFENCE: Message("alone"),
        Item.DEFENCE: Message("{tricks} in defence", tricks=won),
        Item.BID_MADE: Message("bid of {bid} made", bid=bid),
        Item.BID_MISSED: Message("bid of {bid} missed", bid=bid),
        Item.NIL_MADE: Message("nil"),
        Item.NIL_MISSED: Message("nil missed"),
        Item.BLIND_MADE: Message("blind nil"),
        Item.BLIND_MISSED: Message("blind nil missed"),
        Item.BAGS: count_bags(bags),
        Item.BAG_PENALTY: Message("{bags} in all", bags=count_bags(tens * BAGS)),
    }
    if options.book:
        labels[Item.TRICKS] = Message("{tricks} over {book}", tricks=won, book=options.book)
    if options.missed is Missed.KEEP_TRICKS:
        labels[Item.BID_MISSED] = Message("bid of {bid} missed, {tricks}", bid=bid, tricks=won)
    if not options.bag_penalty:
        labels[Item.BAGS] = Message("{count} extra trick", "{count} extra tricks", count=bags)
    for item, points in contract.items(side, tricks):
        if points:
            yield Scored(capitalised(labels[item]), points)
    if options.bag_penalty:
        yield Scored(Message("{bags} carried on", bags=count_bags(carried)))


def _result(options: TricksOptions, state: Round, seat: int) -> Message:
    if seat in play.sitting_out(state):
        return Message("sat out")
    taken = play.tricks(state)[seat]
    if options.bidding is not Bidding.EACH:
        return count_tricks(taken)
    if seat in state.notes.blind:
        return Message("bid blind nil, took {taken}", taken=taken)
    if options.nil_points and not state.notes.bids[seat]:
        return Message("bid nil, took {taken}", taken=taken)
    return Message("bid {bid}, took {taken}", bid=state.notes.bids[seat], taken=taken)
