"""What must hold of every game at a table, under any options."""

import random
from dataclasses import replace

import pytest
from msgspec import structs

from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import Amount, Choose, Question
from cardtable.referee.guidance import CARRY_ON, Call, Send
from cardtable.referee.moves import chores
from cardtable.session import starts
from cardtable.session.session import Session
from cardtable.session.snapshot import Step, SwitchReferee, step_from
from cardtable.storage import saves
from cardtable.storage.files import encode
from cardtable.table.actions.card_moves import MoveCards, Onto, Pick, Spot
from cardtable.table.actions.seat_actions import AddSeat, RemoveSeat, SetPlayer
from cardtable.table.model.seats import Player
from cardtable.table.model.validation import validate
from tests import tables
from tests.actions import any_action
from tests.conformance.rounds import cases, exchanged, random_referee
from tests.piece_actions import any_piece_action

pytestmark = pytest.mark.parametrize(("name", "seed"), cases(1, 4))


@pytest.fixture
def chance(name, seed):
    return random.Random(f"table {name} {seed}")


@pytest.fixture
def session(name, chance):
    referee, players = random_referee(tables.book(name), chance)
    return starts.dealt_game(tables.guests(players), referee, seed=chance.randrange(999))


def ways(offer, chance):
    """An offer as a button, and as a gesture."""
    if amounts := offer.amounts:
        yield offer.staking(chance.randrange(amounts.least, amounts.most + 1, amounts.step))
        yield offer.staking(chance.choice(amounts.choices)[0])
        return
    count = chance.randint(offer.fewest, offer.count) if offer.fewest else offer.count
    positions = sorted(chance.sample(offer.positions, count))
    picks = tuple(Pick(offer.pile, n) for n in positions) or (Pick(offer.pile),)
    yield Call(offer.id, picks if offer.chooses else ())
    if offer.ordered:
        # Cards that are dragged together have no order, so that would be asked.
        yield Send(tuple(Pick(offer.pile, n) for n in offer.positions))
    elif offer.pile is not None and offer.target is None:
        yield Send(picks)
    elif offer.pile is not None:
        yield MoveCards(picks, Onto(offer.target))


def move_on(session, chance):
    """Make one move at random. Return whether there was one to make."""
    guidance = session.guidance(None)
    if guidance.result:
        return False
    seat, request, answers = None, CARRY_ON, []
    if guidance.calls and chance.random() < 0.3:
        seat = chance.choice(list(guidance.calls))
        request = chance.choice(guidance.calls[seat]).request
    elif guidance.actors:
        seat = chance.choice(guidance.actors)
        offer = chance.choice(session.guidance(seat).offers)
        request = chance.choice(list(ways(offer, chance)))
        answers = [chance.choice(offer.choices).key] if offer.choices else []
    assert isinstance(step := session.act(request, seat, answers), Step), step
    return True


def moments(session, chance, count=14):
    """Stops now and then during a round, and at its end."""
    for _ in range(count):
        yield session.snapshot
        if not sum(move_on(session, chance) for _ in range(chance.randint(1, 12))):
            return


def the_game(snapshot):
    now = Session(snapshot).round
    hands = [sorted(hand) for hand in now.state.piles.get("hands", ())]
    referee = structs.replace(snapshot.referee, record=None)
    alike = {zone: sorted(now.state.piles.get(zone, ())) for zone in ("cells", "foundations")}
    chips = now.state.stacks, now.state.bets, now.state.pots, now.state.dealer
    return now.state.piles | {"hands": hands} | alike, now.state.down, referee, chips


def test_offers_are_accepted_and_nothing_else_changes_the_game(session, chance):
    chips = session.snapshot.table.pieces.total
    for now in moments(session, chance, count=8):
        assert validate(now.table) is None and now.table.pieces.total == chips
        actors = session.guidance(None).actors
        for seat in [*actors[:1], chance.choice(now.table.seats).id]:
            offers = session.guidance(seat).offers
            assert bool(offers) == (seat in actors)
            for offer in offers:
                for request in ways(offer, chance):
                    step = step_from(now, request, seat, [c.key for c in offer.choices[:1]])
                    assert isinstance(step, Step) and step.snapshot != now, (offer, step)
            for _ in range(25):
                with_chips = session.round.game.rules.chips and chance.random() < 0.5
                action = (any_piece_action if with_chips else any_action)(chance, now.table)
                if isinstance(action, MoveCards) and chance.random() < 0.3:
                    action = Send(action.picks)
                step = step_from(now, action, seat, ["H"])
                if isinstance(step, Step) and not isinstance(action, AddSeat | RemoveSeat):
                    legal = outcomes(session, seat, step.move)
                    assert the_game(step.snapshot) in [the_game(now), *legal]


def outcomes(session, seat, made):
    """The game after each move that the seat may make, with an ace on any empty foundation."""
    now, index = session.round, session.round.index(seat)
    known, legal = now.known_to(seat), now.game.rules.free_moves(now.known_to(seat))
    moves = [*legal, *(now.game.rules.moves(known, index) if seat in now.actors else ())]
    for move in moves:
        state = now.state.copy()
        if isinstance(move, Choose | Amount):
            if not made.startswith(f"{move} "):
                continue
            move = now.game.legal(now.state, index, made)
        now.game.rules.apply(state, index, move)
        table, referee = now.laid(state)
        yield the_game(replace(session.snapshot, table=table, referee=referee))


def test_hidden_cards_change_nothing_that_a_seat_is_shown_or_that_the_computer_does(
    session, chance
):
    for now in moments(session, chance, count=8):
        if session.guidance(None).result:
            break
        for seat in [*session.guidance(None).actors[:1], now.table.seats[-1].id]:
            round = session.round
            state = exchanged(round.game, round.state, round.index(seat), chance)
            twin = Session(replace(now, table=round.binding.lay(state)))
            assert twin.view([seat]) == session.view([seat])
            assert twin.guidance(seat) == session.guidance(seat)
            assert twin.guidance(None) == session.guidance(None)
            assert twin.hint(seat) == session.hint(seat)
            if seat in round.actors:
                tasks = [chores.bot_task(each.round, seat) for each in (session, twin)]
                assert tasks[0].args[1:] == tasks[1].args[1:]
            for _ in range(6):
                pile = chance.choice(now.table.piles)
                pick = Pick(pile.id, chance.randrange(7), chance.choice(now.table.pack.cards))
                told = [
                    step_from(each.snapshot, Send((pick,)), seat, ()) for each in (session, twin)
                ]
                assert isinstance(told[0], Step) or told[0] == told[1]


def test_saving_leaves_the_game_the_same(session, chance, tmp_path):
    for now in moments(session, chance):
        off = step_from(now, SwitchReferee(False), None, ()).snapshot
        for snapshot in (now, off):
            (tmp_path / "table.json").write_bytes(encode(saves.save_of(Session(snapshot))))
            opened = saves.load(tmp_path / "table.json").snapshot
            assert opened.referee.options == snapshot.referee.options
            assert opened == snapshot


def test_undo_and_redo_leave_the_game_the_same(session, chance):
    snapshots = [session.snapshot]
    while len(snapshots) < 40 and move_on(session, chance):
        snapshots.append(session.snapshot)
    for snapshot in reversed(snapshots[:-1]):
        session.undo()
        assert session.snapshot == snapshot
    while session.can_redo:
        session.redo()
    assert session.snapshot == snapshots[-1]


def test_switching_off_and_on_leaves_the_game_the_same(session, chance):
    for now in moments(session, chance, count=30):
        guidance = session.guidance(None)
        true = [*map(str, guidance.actors), guidance.marker and guidance.marker.suit]
        off, answers = step_from(now, SwitchReferee(False), None, ()).snapshot, []
        while isinstance(on := step_from(off, SwitchReferee(True), None, answers), Question):
            answers.append(next(answer.key for answer in on.answers if answer.key in true))
        assert on.snapshot == now


def test_players_come_and_go_and_the_round_is_played_out(session, chance):
    game = session.round.game
    for _ in moments(session, chance, count=5):
        seats = session.snapshot.table.seats
        seat = chance.choice(seats).id
        action = chance.choice(
            [AddSeat(), RemoveSeat(seat, Spot(0.5, 0.5)), SetPlayer(seat, Player.EASY)]
        )
        wanted = len(seats) + isinstance(action, AddSeat) - isinstance(action, RemoveSeat)
        referee = session.snapshot.referee
        allowed = game.players > 1 and not referee.conflict(referee.chosen, wanted)
        assert isinstance(session.act(action), Step) == allowed
        assert validate(session.snapshot.table) is None
        rounds.check(session.round.game.rules, session.round.state)
    if game.players > 1:
        # Random play with two decks can run to the last reshuffle, which takes thousands of moves.
        assert not all(move_on(session, chance) for _ in range(10_000))
