"""Every screen of every game, seating, number of seats, size of card and text, and window."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from cardtable.referee.guidance import CARRY_ON, Announcement, Send
from cardtable.referee.moves import chores
from cardtable.referee.on_table.table_round import TableRound
from cardtable.session import starts
from cardtable.session.background.adviser import Misgiving
from cardtable.session.session import Session, TableOptions
from cardtable.table.actions.card_moves import Deal
from cardtable.table.model.seats import Guest, Player
from cardtable.text import Message
from cardtable.ui.table.commands import hands, hints
from cardtable.ui.table.help.coach import CoachPanel
from cardtable.ui.table.panels.scores import MatchSheet, ScorePad
from cardtable.ui.table.result.panel import ResultPanel
from tests import survey, tables

WINDOWS = [(800, 600), (600, 800), (1280, 800), (1080, 1920), (3840, 2160)]
SIZES = [(0.5, 1.0), (1.0, 1.0), (1.6, 1.3)]
FAMILY = ("Grandma", "Christopher", "Mia", "Dad", "Amélie", "Jo", "Uncle Bob", "Maximilian")
GAMES = ["free play", *tables.LIBRARY]


def tables_of(game):
    book = None if game == "free play" else tables.book(game)
    for players, flat in product(book.players if book else range(1, 9), (False, True)):
        if players > 1 or not flat:
            yield book, [Guest(name) for name in FAMILY[:players]], TableOptions(flat=flat)


def start(book, guests, options):
    session = starts.from_book(book, guests, seed=2) if book else starts.free_play(guests, seed=2)
    if book is None:
        session.act(Deal(session.view().deck.id, 5, tuple(s.id for s in session.view().seats)))
    session.agree(options)
    return session


def moments(window, moves):
    """Take the table through all that it can show, pausing at each."""
    controller, stage = window.controller, window.stage
    yield "the deal"
    if not controller.guidance:
        yield from a_look(window, controller.privacy.front)
        stage.open(ScorePad(controller))
        yield "the score pad"
        return
    for move in range(max(moves) + 1):
        round, seat = controller.session.round, controller.turn
        if round.over:
            break
        if seat and move in moves:
            yield from a_look(window, seat)
        controller.witness(controller.session.act(any_move(round, seat), seat))
        controller.close_hand()
        if move in moves or move + 1 in moves:
            yield f"move {move}"
    book, seats = controller.session.book, controller.layout.seats
    window.app.open_table(
        Session(finished(book.slug, len(seats)), (), controller.session.options, book)
    )
    controller = window.controller
    yield "the end"
    if result := controller.guidance.result:
        review = stage.screen.review
        for panel in (
            ResultPanel(controller, window.app, review, result),
            MatchSheet(controller, review),
        ):
            for edge in panel.sides:
                panel.edge, stage.panels[:] = edge, [panel]
                yield type(panel).__name__


@cache
def finished(game, players):
    session = start(tables.book(game), [Guest(name) for name in FAMILY[:players]], TableOptions())
    return tables.play_on(session, 2000 if players > 1 else 100).snapshot


def any_move(now, seat):
    if seat is None:
        return CARRY_ON
    easy = now.table.with_seat(replace(now.table.seat(seat), player=Player.EASY))
    return chores.bot_task(TableRound(now.referee, easy), seat)()


def a_look(window, seat):
    controller = window.controller
    if controller.layout.flat:
        for other in controller.layout.seats:
            hands.peek(controller, other, other)
        yield "everybody peeking"
        for other in set(controller.layout.seats) - {seat}:
            hands.stop_peeking(controller, other)
        yield from a_turn(window, seat, "in the strip")
        hands.stop_peeking(controller, seat)
        yield "the strip shut"
    controller.open_hand(seat)
    yield "the cover"
    if controller.covered:
        controller.lift_cover()
    yield from a_turn(window, seat, "with the hand open")
    controller.close_hand()


def a_turn(window, seat, where):
    controller = window.controller
    yield f"a turn {where}"
    if not controller.guidance:
        return
    hints.hint(controller, seat)
    yield f"a hint {where}"
    for position in range(len(controller.view.by_id[seat].cards)):
        play = Send(controller.picks(seat, [position]))
        if not controller.session.allows(play, seat):
            controller.act(play, seat)
            yield f"a refusal {where}"
            break
    for offer in controller.session.guidance(seat).offers:
        if offer.choices and not offer.asks:
            controller.act(offer.request, seat)
            yield f"a question {where}"
            controller.questions.close()
            break


def faults(launch, seatings, size, sizes, moves=(0, 6)):
    window, found = launch(size=size), {}
    for (card, text), (book, guests, options) in product(sizes, seatings):
        window.stage.change_settings(card_size=card, text_size=text, reduced_motion=True)
        window.app.open_table(start(book, guests, options))
        table = f"{len(guests)} seats, flat={options.flat}, cards {card}, text {text}"
        for moment in moments(window, moves):
            window.stage.refresh()
            found |= dict.fromkeys(survey.faults(window.stage), f"{table}: {moment}")
    return "\n".join(f"{fault} ({where})" for fault, where in found.items())


@pytest.mark.parametrize(
    "game",
    ["free play", "switch", "hearts", "go-fish", "klondike", "blackjack", "kings-in-the-corner"],
)
def test_the_fullest_table_in_the_smallest_window(launch, game):
    assert faults(launch, list(tables_of(game))[-2:], (800, 600), SIZES[-1:]) == ""


@pytest.mark.long
@pytest.mark.parametrize("size", WINDOWS, ids=str)
@pytest.mark.parametrize("game", GAMES)
def test_every_table(launch, game, size):
    assert faults(launch, list(tables_of(game)), size, SIZES) == ""


def cards_and_plates(controller):
    layout, scene = controller.layout, controller.scene
    for pile, actors in scene.actors.items():
        if pile not in layout.arrangement.unused:
            yield from ((f"a card of pile {pile}", a.pose.bounds().inflate(-6, -6)) for a in actors)
    for seat in filter(layout.has_plate, layout.seats):
        yield f"plate {seat}", layout.stations[seat].on_screen


def boxes(stage):
    sheet = survey.Survey(stage)
    for layer in stage.layers:
        layer.build(sheet)
    return {tuple(mark.rect) for mark in sheet.marks if mark.hides and not mark.read}


def advice(window):
    """Bring up each thing that the table may tell the seat to move."""
    controller, stage, seat = window.controller, window.stage, window.controller.turn
    hints.hint(controller, seat)
    yield "a hint"
    for offer in [offer for offer in controller.guidance.offers if offer.positions][-1:]:
        hints.why_not(controller, offer.pile, offer.positions[: offer.count], seat)
        yield "why not"
    controller.notices.dismiss()
    if pile := controller.view.play_point:
        controller.notices.announce([Announcement(pile, Message("Reshuffled"))], stage.now)
        yield "an announcement"
        controller.notices.withdraw([pile])
    why = Misgiving(Message("Reshuffled"), controller.session.hint(seat).text)
    edge, public = controller.layout.edge_of(seat), controller.layout.flat
    stage.open(CoachPanel(controller, edge, why, print, public=public))
    yield "the coach"
    stage.top.close()


def covered_by_advice(launch, seatings, size, text):
    window, found = launch(size=size), set()
    window.stage.change_settings(text_size=text, reduced_motion=True)
    for (book, guests, options), moves in product(seatings, (0, 9)):
        window.app.open_table(tables.play_on(start(book, guests, options), moves))
        controller, stage = window.controller, window.stage
        if not (controller.turn and controller.guidance.has_hints):
            continue
        if not options.flat:
            controller.open_hand(controller.turn)
            controller.lift_cover()
        stage.refresh()
        before = boxes(stage)
        for told in advice(window):
            stage.refresh()
            for box, (name, rect) in product(boxes(stage) - before, cards_and_plates(controller)):
                # A card's own outline and number lie on it, and are small.
                if max(box[2:]) > 60 and rect.colliderect(box) and not rect.contains(box):
                    found.add(f"{told} covers {name} ({len(guests)} seats, flat={options.flat})")
            found |= {f"{fault} ({told})" for fault in survey.faults(stage)}
    return sorted(found)


@pytest.mark.parametrize("game", ["crazy-eights", "hearts", "klondike"])
def test_advice_covers_no_card_or_plate(launch, game):
    assert covered_by_advice(launch, list(tables_of(game))[-2:], (800, 600), 1.0) == []


@pytest.mark.long
@pytest.mark.parametrize(("size", "text"), [(WINDOWS[0], 1.3), (WINDOWS[1], 1.3), (WINDOWS[2], 1)])
@pytest.mark.parametrize(
    "game", ["switch", "spades", "euchre", "cribbage", "gin-rummy", "go-fish", "spider", "pyramid"]
)
def test_advice_covers_nothing_at_any_table(launch, game, size, text):
    assert covered_by_advice(launch, list(tables_of(game)), size, text) == []


MENUS = [
    *(["Menu", item] for item in ("House rules…", "Players…", "Gestures and keys", "Settings…")),
    *(["Menu"], ["Menu", "Game library"], ["Deal"], ["Rules"], ["Scores"], ["History"]),
    *(["Menu", "Lock the table"], ["Deal", "Start a new match"], ["Menu", "Start screen"]),
    ["Menu", "Start screen", "Set up Crazy Eights"],
    ["Menu", "House rules…", "Start from", "Mau-Mau", "All the usual extras"],
    ["Menu", "Start screen", "Who is here?"],
    ["Menu", "Players…", "Grandma"],
    *(["Menu", "Use phones"], ["Menu", "Play on a tablet"]),
    ["Referee off", "Deal"],
    ["Referee off", "Menu", "Cards in use…"],
]


@pytest.mark.long
@pytest.mark.parametrize("text", [1.0, 1.3])
@pytest.mark.parametrize("size", WINDOWS[:3], ids=str)
def test_every_menu_and_panel(launch, size, text):
    assert faults_in_menus(launch, size, text) == ""


def faults_in_menus(launch, size, text):
    window, found = launch(size=size, by="finger"), []
    window.stage.change_settings(text_size=text)
    for labels in MENUS:
        window.app.open_table(start(*list(tables_of("crazy-eights"))[-2]))
        for label in labels:
            if label == "Referee off":
                window.long_press(window.control("Referee"))
            else:
                window.choose(label)
        found += [f"{fault} ({labels})" for fault in survey.faults(window.stage)]
    return "\n".join(found)
