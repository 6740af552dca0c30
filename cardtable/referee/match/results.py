"""The score sheet, the result of a round, and the deals that may follow it."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardtable.engine.presentation import Names, Shown
from cardtable.referee.guidance import AGAIN, DEAL, NEW_MATCH, RESTART, Offer, Result, ScoreSheet
from cardtable.referee.match import seat_changes
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.standings import Standings, Tally
from cardtable.text import Message, Words, joined, numeral, sentences

_DEAL_AGAIN = Offer(DEAL.word, Message("Deal this round again"))
_NEW_DEAL, _NEW_MATCH = Message("New deal"), Message("Start a new match")


def keeps_score(now: TableRound) -> bool:
    return now.match.goal.makes_a_match and not now.referee.lesson


def is_mid_round(now: TableRound) -> bool:
    """Whether a deal would replace a round of a match, and keep the score."""
    return not now.referee.lesson and _DEAL_AGAIN in deals(now)


def deals(now: TableRound) -> tuple[Offer, ...]:
    """Once the round is over, the last of these is the way onward."""
    if now.referee.single and now.referee.record:
        onward = Message("Start a match") if now.game.rules.goal.makes_a_match else _NEW_DEAL
        return Offer(AGAIN.word, Message("Same deal again")), Offer(NEW_MATCH.word, onward)
    if not now.match.goal.makes_a_match:
        restart = [Offer(RESTART.word, Message("Restart this deal"))]
        restart *= now.game.players == 1 and now.referee.record is not None
        restart += [Offer(NEW_MATCH.word, Message("Start again from 0"))] * now.match.goal.running
        if now.over:
            return *restart, Offer(DEAL.word, Message("Play again"))
        return Offer(DEAL.word, _NEW_DEAL), *restart
    if seat_changes.why_a_new_match(now, now.table):
        return (Offer(DEAL.word, _NEW_MATCH),)
    if not now.over:
        return _DEAL_AGAIN, Offer(NEW_MATCH.word, _NEW_MATCH)
    if now.match.over:
        return (Offer(NEW_MATCH.word, Message("Rematch")),)
    label = Message("Next hand") if now.game.rules.goal.by_hands else Message("Next round")
    return (Offer(DEAL.word, label),)


def score_sheet(now: TableRound, names: Names) -> ScoreSheet:
    def by_table(scores: tuple[int, ...]) -> tuple[int | None, ...]:
        return tuple(map(dict(zip(now.seats, scores, strict=True)).get, seats))

    seats, match = [seat.id for seat in now.table.seats], now.match
    title = _match_won(now, names) if match.over else Message("Scores")
    rows, goal = tuple(map(by_table, match.sheet)), _goal(now, names)
    if not (bonuses := match.bonuses):
        return ScoreSheet(title, goal, rows, by_table(match.totals))
    totals = tuple(map(sum, zip(match.totals, bonuses, strict=True)))
    return ScoreSheet(title, goal, rows, by_table(totals), by_table(bonuses))


def _goal(now: TableRound, names: Names) -> Words:
    single = now.referee.single
    said = [Message("This round is not part of a match.") if single else now.match.goal.sentence]
    if now.game.rules.chips:
        said.append(Message("The sheet shows chips won and lost."))
    if teams := now.game.rules.teams:
        sides = joined((Message("{Who}", who=names.of(team)) for team in teams), "; ")
        said.append(Message("Partners share one score, shown under each: {sides}.", sides=sides))
    if why := seat_changes.why_a_new_match(now, now.table):
        said.append(Message("The next deal starts a new match, as {why}.", why=why))
    return sentences(*said)


def result(now: TableRound, names: Names, onward: Offer) -> Result:
    outcome = now.game.text.outcome(now.state, names)
    title, detail = outcome.title or Message("{won}!", won=_round_won(now, names)), outcome.detail
    if now.match.over:
        title, detail = _match_won(now, names), sentences(outcome.title, detail)
    detail = sentences(detail, _for_the_match(now, names))
    triumph = now.game.rules.solitary and bool(now.game.rules.winners(now.state))
    hands = by_id(now, outcome.hands)
    rules, scored = now.game.rules, keeps_score(now)
    showdown = not rules.house and sum(bool(hand.cards) for hand in hands) > 1
    brief = bool(rules.chips) and scored and not (showdown or now.match.over)
    standings = _standings(now)
    if showdown and now.game.rules.goal.by_hands and not standings.final:
        # Those who folded for nothing would only crowd the hands that were shown.
        shown = {hand.seat for hand in hands if hand.cards}
        tallies = tuple(each for each in standings.tallies if each.gain or each.seats[0] in shown)
        hands = tuple(h for h in hands if h.cards or any(h.seat in t.seats for t in tallies))
        standings = replace(standings, tallies=tallies)
    return Result(title, detail, hands, onward, scored, triumph, standings, brief)


def _for_the_match(now: TableRound, names: Names) -> Words:
    """What the round means for the match, where the scores alone would leave a player puzzled."""
    match, goal = now.match, now.match.goal
    if goal.floor is not None and goal.has_sunk(match.totals):
        sunk = names.of([seat for seat, total in enumerate(match.totals) if total <= goal.floor])
        return Message(
            "{Who} fell to {floor} or below, which ends the match.",
            who=sunk,
            floor=numeral(goal.floor),
        )
    if match.cleaned_out and any(match.stacks) and not _has_all(now):
        return Message("No person has chips left, so the largest stack wins.")
    if not (goal.buys_in and match.stacks and keeps_score(now)):
        return ""
    if match.over:
        misleads = match.players > 1 and goal.best(match.stacks) != match.winners
        return Message("Chips that were bought do not count as winnings.") if misleads else ""
    out = names.of([seat for seat, chips in enumerate(match.stacks) if not chips])
    return Message("{Who} will buy in again.", who=out) if out else ""


def _has_all(now: TableRound) -> bool:
    return not now.game.rules.house and sum(map(bool, now.match.stacks)) == 1


def _standings(now: TableRound) -> Standings:
    rules, match, alone = now.game.rules, now.match, now.game.rules.solitary
    winners = match.winners if match.over else rules.winners(now.state)
    if len(winners) == now.game.players and not (alone or match.over or rules.house):
        winners = ()
    lost = rules.house and (match.over or max(rules.scores(now.state)) < 0)
    return Standings(
        winners=tuple(now.seats[seat] for seat in winners),
        final=match.over or not rules.goal.makes_a_match,
        tallies=_tallies(now) if keeps_score(now) else (),
        target=None if match.goal.counts_rounds else match.goal.target,
        lowest_wins=match.goal.lowest_wins,
        failed=not winners and (alone or lost),
        tied=_tied(now, winners),
    )


def _tallies(now: TableRound) -> tuple[Tally, ...]:
    rules, match, tallies = now.game.rules, now.match, []
    gains, bonuses = rules.scores(now.state), match.bonuses or (0,) * match.players
    for side in dict.fromkeys(map(rules.side_of, range(match.players))):
        seats, first = tuple(now.seats[seat] for seat in side), side[0]
        before = match.totals[first] - gains[first]
        if rules.chips and not match.goal.buys_in:
            before = now.state.brought[first]
        tallies.append(Tally(seats, before, gains[first], bonuses[first]))
    return tuple(tallies)


def ending(now: TableRound) -> Words:
    """The end of a round, for the log."""
    won = Message("{won}.", won=_round_won(now, now.names))
    return sentences(won, _match_won(now, now.names) if now.match.over else "")


def _round_won(now: TableRound, names: Names) -> Message:
    """A sentence with no full stop."""
    winners = now.game.rules.winners(now.state)
    who = names.of(winners)
    if _tied(now, winners) and not now.game.text.outcome(now.state, names).title:
        if now.game.rules.goal.makes_a_match:
            return Message("{Who} tied for the round", who=who)
        return Message("{Who} tied for first place", who=who)
    if who and now.game.rules.goal.by_hands:
        return Message("{Who} won the hand", who=who)
    if now.game.rules.goal.makes_a_match:
        return Message("{Who} won the round", who=who) if who else Message("Nobody won the round")
    return Message("{Who} won the game", who=who) if who else Message("Nobody won the game")


def _match_won(now: TableRound, names: Names) -> Message:
    who = names.of(now.match.winners)
    if not (who or now.match.cleaned_out):
        behind = any(now.match.totals)
        return Message("The house won the match.") if behind else Message("The match ended level.")
    if not who:
        return Message("The house has all the chips.")
    if _tied(now, now.match.winners):
        return Message("{Who} tied for the match!", who=who)
    return Message("{Who} won the match!", who=who)


def _tied(now: TableRound, winners: Sequence[int]) -> bool:
    """Those who each beat the house in a round are not level."""
    if now.game.rules.house and not now.match.over:
        return False
    return len(set(map(now.game.rules.side_of, winners))) > 1


def by_id(now: TableRound, rows: tuple[Shown, ...]) -> tuple[Shown, ...]:
    """The rows with the table's id for each seat."""
    return tuple(replace(row, seat=now.seats[row.seat]) for row in rows)
