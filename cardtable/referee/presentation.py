"""Turns a round into what a screen shows: the headline, prompts, offers and hints."""

from msgspec.structs import replace

from cardtable.engine import calling, levels
from cardtable.engine.presentation import Carried, Names, Pegs, Recap, Status
from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import Amount, Choose, Move
from cardtable.engine.rules.zones import HANDS
from cardtable.referee import lessons
from cardtable.referee.guidance import Guidance, Hint, Offer
from cardtable.referee.match import results
from cardtable.referee.match.scoreboard import scoreboard
from cardtable.referee.moves import calls, finishing, offers, races
from cardtable.referee.on_table import hand_order
from cardtable.referee.on_table.table_round import TableRound
from cardtable.text import YOU, Message, Words, capitalised, joined, looked_up, sentences


def guide(now: TableRound, seat: int | None, *, personal: bool = False) -> Guidance:
    """If it is `personal`, the seat has a screen of its own and is spoken to as "you"."""
    return lessons.taught(now, seat, _guide(now, seat, personal))


def _guide(now: TableRound, seat: int | None, personal: bool) -> Guidance:
    goal = now.match.goal
    names = now.names.heard_by(now.index(seat) if personal else None)
    number = len(now.match.sheet) + (not now.over)
    stage = Message("round {number}", number=number)
    if now.game.rules.goal.by_hands:
        stage = Message("hand {number}", number=number)
    guidance = Guidance(
        stage=stage if goal.makes_a_match else "",
        goal=goal.short,
        headline="",
        sheet=results.score_sheet(now, names),
        deals=results.deals(now),
        has_hints=now.game.has_advice,
        races=now.game.rules.races,
        for_chips=bool(now.game.rules.chips),
        by_hands=now.game.rules.goal.by_hands,
    )
    if goal.carries:
        carried = Carried(goal.carries, dict(enumerate(n % 10 for n in _running_totals(now))))
        guidance = _carrying(now, guidance, carried, names if personal else None)
    if now.referee.single:
        guidance = replace(guidance, stage=looked_up(now.referee.single), goal="")
    if now.game.rules.solitary and not now.referee.lesson:
        deal = now.referee.record and now.referee.record.deal
        guidance = replace(guidance, timed=True, deal=deal.written if deal else "")
    if now.over:
        result = results.result(now, names, guidance.deals[-1])
        pegs = _pegs(now, now.game.text.outcome(now.state, names).pegs)
        guidance = replace(guidance, scoreboard=scoreboard(now, Status()))
        guidance = replace(guidance, prompt=result.detail if result.brief else "")
        return replace(guidance, headline=result.title, result=result, pegs=pegs, recap=_recap(now))
    return _for_a_seat(now, seat, _in_play(now, names, guidance))


def _running_totals(now: TableRound) -> tuple[int, ...]:
    """Unlike the sheet's, these include what a round played by itself began with."""
    scores = now.game.rules.scores(now.state) if now.over else (0,) * now.game.players
    return tuple(map(sum, zip(now.state.totals, scores, strict=True)))


def _carrying(
    now: TableRound, guidance: Guidance, carried: Carried, names: Names | None
) -> Guidance:
    """The window has a row for it under the totals. A seat's own screen is told it in words."""
    counts = {now.seats[seat]: count for seat, count in carried.counts.items()}
    guidance = replace(guidance, carried=replace(carried, counts=counts))
    if names is None:
        return guidance
    sides = now.game.rules.teams or [(seat,) for seat in carried.counts]
    each = (Message("{Who} {n}", who=names.of(side), n=carried.counts[side[0]]) for side in sides)
    told = Message("{label}: {counts}.", label=carried.label, counts=joined(each, "; "))
    words = sentences(guidance.sheet.goal, told)
    return replace(guidance, sheet=replace(guidance.sheet, goal=words))


def _in_play(now: TableRound, names: Names, guidance: Guidance) -> Guidance:
    status, seats, actors = now.game.text.status(now.known_to(None), names), now.seats, now.actors
    headline: Words = finishing.UNDER_WAY if now.referee.finishing else status.headline
    prompt: Words = ""
    if actors and not headline:
        mover, people = now.table.seat(actors[0]), sum(seat.person for seat in now.table.seats)
        who = YOU if people == 1 and mover.person else names[seats.index(mover.id)]
        headline = Message("{Who:possessive} turn.", who=who)
    elif actors and len(seats) > 1:
        prompt = Message("Waiting for {who}.", who=[names[seats.index(seat)] for seat in actors])
    exchange = status.exchange
    if exchange:
        exchange = replace(exchange, asker=seats[exchange.asker], asked=seats[exchange.asked])
    stage, goal = guidance.stage, guidance.goal
    if status.stage:
        stage, goal = (stage, status.stage) if stage else (status.stage, goal)
    return replace(
        guidance,
        stage=stage,
        goal=goal,
        headline=headline,
        prompt=prompt,
        actors=actors,
        clockwise=status.clockwise,
        marker=status.marker,
        exchange=exchange,
        recap=_recap(now),
        story=status.story,
        stuck=status.stuck,
        takes={now.binding.piles[at].id: ranks for at, ranks in status.takes.items()},
        laid_by={now.binding.piles[at].id: seats[seat] for at, seat in status.laid_by.items()},
        countdown=status.countdown,
        roles=_roles(now, names, status.dealer),
        dealer=now.seats[now.state.dealer] if status.dealer else None,
        pegs=_pegs(now, status.pegs),
        calls=calls.offers(now),
        aloud=calls.aloud(now),
        slaps=races.slaps(now),
        verdict=races.by_id(now, status.verdict) if status.verdict else None,
        last_card=tuple(seats[seat] for seat in status.last_card),
        scoreboard=scoreboard(now, status),
    )


def _recap(now: TableRound) -> Recap | None:
    recap = now.game.text.recap(now.known_to(None))
    return recap and replace(recap, rows=results.by_id(now, recap.rows))


def _roles(now: TableRound, names: Names, dealer: bool) -> dict[int, Words]:
    roles = {}
    for index, seat in enumerate(now.seats):
        partners = [names[other] for other in now.game.rules.side_of(index) if other != index]
        deals = Message("dealer") if dealer and index == now.state.dealer else ""
        if role := joined([deals, Message("with {who}", who=partners) if partners else ""]):
            roles[seat] = capitalised(role)
    return roles


def _pegs(now: TableRound, pegs: Pegs | None) -> Pegs | None:
    if pegs is None:
        return None
    tracks = ((tuple(now.seats[s] for s in side), back, front) for side, back, front in pegs.tracks)
    return replace(pegs, tracks=tuple(tracks))


def _for_a_seat(now: TableRound, seat: int | None, guidance: Guidance) -> Guidance:
    game, index = now.game, now.index(seat)
    if index is None:
        return guidance
    known = now.known_to(seat)
    hand = [placed.card for placed in now.table.pile(now.seats[index]).cards]
    if own := game.text.own_figure(known, index):
        guidance = replace(guidance, scoreboard=replace(guidance.scoreboard, own=own))
    if marked := game.text.marked(known, index):
        positions = (n for n, card in enumerate(hand) if card in marked)
        guidance = replace(guidance, marked=frozenset(positions))
    if (hands := now.binding.zones.get(HANDS)) and hands.grouped:
        guidance = replace(guidance, groups=hand_order.group_sizes(hands, hand))
    if seat not in guidance.actors:
        return guidance
    settled = finishing.is_offered(now, seat)
    return replace(
        guidance,
        prompt=finishing.SETTLED if settled else game.text.prompt(known, index, now.names),
        asides=(finishing.OFFER,) if settled else (),
        offers=offers.offers(now, seat),
        places=tuple(Offer(str(move), move.label) for move in game.rules.buttons(known, index)),
        assisted=game.rules.assist(known, index, False) is not None,
    )


def hint(now: TableRound, seat: int, advice: levels.Advised | None = None) -> Hint | None:
    """Unless it is given the `advice`, it searches here and now, except for a lesson's step."""
    if seat not in now.actors:
        return None
    if now.game.rules.by_memory:
        return Hint(levels.NO_HINTS, Offer(""))
    view = rounds.observe(now.game.rules, now.state, now.seats.index(seat))
    step = lessons.step_for(now, seat)
    advice = advice or levels.advise(now.game, view, now.names, searching=not step)
    move, text = advice.choice.best, advice.words
    if step and move not in (good := lessons.wanted(now, step)):
        move, text = good[0], step.text
    elif ahead := calling.ahead_of(now.game.rules, view.state(), view.seat, move):
        text = sentences(text, Message("Remember to call “{call}” first.", call=ahead[0].label))
    return Hint(text, pointing_at(now, seat, move))


def pointing_at(now: TableRound, seat: int, move: Move) -> Offer:
    """A legal move's offer, with just the cards that it takes."""
    offer = offers.offer_for(now, [move])
    positions = () if move.idle else offer.positions[: offer.count]
    for choice in offers.legal_moves(now, seat):
        if isinstance(choice, Choose) and choice.allows(move):
            offer = offers.offer_for(now, [choice])
        elif isinstance(choice, Amount) and choice.allows(move):
            offer = replace(offers.offer_for(now, [choice]), answer=str(move.argument))
    return replace(offer, positions=positions)
