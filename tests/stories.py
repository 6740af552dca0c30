"""Longer runs of play, shared by tests that tell them through different devices."""

from cardtable.engine.rules.moves import Choose
from cardtable.referee import lessons
from cardtable.ui.table.pieces.wagers import WagerEntry
from tests.driver import DECK, HOLD, PLAY_POINT

BESIDE_THE_DECK, ASIDE = (740, 370), (1040, 400)


def index_of(window, seat, position):
    """A card's place in the strip of a seat that is peeking."""
    strip = window.controller.strips[seat]
    return strip.frame.to_screen(strip.chips[position].center)


def push_from_the_strip(window, seat, position, finger=0):
    """With a finger on the Peek tab: slide it to a card, and on to the play point."""
    at = index_of(window, seat, position)
    station = window.controller.layout.stations[seat]
    x, y = station.frame.to_local(at)
    window.move(station.frame.to_screen((x, station.plate.centery)), finger)
    window.move(at, finger)
    window.step(0.3)
    window.move(station.frame.to_screen((x, y - 260)), finger)
    window.move(PLAY_POINT, finger)
    window.step(0.15)
    window.up(PLAY_POINT, finger)


def take_a_turn(window):
    """Do whatever the window is waiting for, playing the first card that it offers."""
    controller = window.controller
    if controller.in_strips and controller.questions.asks(controller.turn):
        window.peek(controller.view.seat(controller.turn).name)
        answer = window.control("Hearts")
        window.move(answer, finger=1)
        return window.up(answer, finger=1)
    for label in ("Hearts", "Next round"):
        if label in window.labels and window.stage.panels:
            return window.choose(label)
    if HOLD in window.labels:
        return window.lift_cover()
    seat = controller.view.seat(controller.turn)
    peeks = controller.privacy.flat and seat and seat.person
    if peeks:
        window.peek(seat.name)
    offer = controller.guidance.offers[0] if controller.guidance.offers else None
    if offer and offer.positions and peeks:
        return push_from_the_strip(window, seat.id, offer.positions[0], finger=1)
    if offer and offer.positions:
        window.tap(window.slot(seat.id, offer.positions[0]), times=2)
    elif offer and not offer.label:
        window.choose("Draw") if peeks else window.tap(DECK)
    elif offer and not controller.guidance.assisted:
        window.choose("Pass")
    else:
        window.wait(0.5)
    if peeks:
        window.up(window.peek_tab(seat.name), finger=1)
    return None


def play_until(window, words, turn=take_a_turn):
    for _ in range(1500):
        if words in window.words:
            return
        turn(window)
    raise AssertionError(f"{words!r} never appeared, and the window says: {window.words}")


def walk_through(start):
    """From the start screen to a refereed win. `start` opens the program, quitting it first."""
    window = start()
    window.choose("Free play")
    window.choose("Deal")
    window.choose("Players: more")
    window.choose("deal")
    players = [seat.name for seat in window.table.seats]
    assert [window.count(name) for name in players] == [5, 5, 5]

    window.tap(BESIDE_THE_DECK, times=3)
    window.drag(DECK, to=PLAY_POINT)
    assert window.faces(PLAY_POINT) == [True]

    for name in players:
        window.tap(name)
        assert window.open_hand is None
        window.lift_cover()
        card = window.cards(name).split()[0]
        window.tap(card, times=2)
        assert window.cards(PLAY_POINT).endswith(card)
    window.tap(DECK)
    assert window.count("Player 3") == 5

    window.drag(PLAY_POINT, to=ASIDE)
    window.long_press(PLAY_POINT)
    assert window.pile(PLAY_POINT).lie == "squared"
    in_order = f"{window.cards(DECK)} {window.cards(PLAY_POINT)}"
    window.long_press(PLAY_POINT)
    window.choose("Add to Main Deck")
    assert sorted(window.cards(DECK).split()) == sorted(in_order.split())
    assert window.cards(DECK) != in_order
    assert window.faces(DECK) == [False] * 38
    window.drag(ASIDE, to=PLAY_POINT)
    assert window.cards(PLAY_POINT) == card

    as_it_was = window.table
    window.choose("Undo")
    assert window.count(PLAY_POINT) == 0
    window.choose("Redo")
    window.choose("Menu")
    window.choose("Quit")
    assert not window.app.running
    window = start()
    window.choose("Continue")
    assert window.table == as_it_was

    window.choose("Open hands")
    window.choose("Referee")
    window.choose("Player 1")
    before = window.table
    playable = window.controller.guidance.playable(window.pile("Player 1").id)
    wrong = next(n for n in range(4) if n not in playable)
    window.drag(window.slot(window.pile("Player 1").id, wrong), to=PLAY_POINT)
    assert window.table == before
    assert "does not match" in window.words
    play_until(window, "Which suit do you name?")
    window.choose("Spades")
    assert "named by" in window.words
    play_until(window, "won the round!")
    assert any(window.count(name) == 0 for name in players)
    return window


def follow_a_hint(window):
    """Take a turn at any game by pointing, doing what the referee would suggest."""
    controller = window.controller
    if HOLD in window.labels:
        return window.lift_cover()
    if window.stage.panels or not controller.guidance.offers or controller.guidance.assisted:
        return window.wait(0.5)
    offer = window.session.hint(controller.acting).offer
    if asked := next((each for each in controller.guidance.offers if each.asks), None):
        return window.choose(next(each for each in asked.choices if each.key == offer.answer))
    if (
        offer.count > 1
        and offer.pile == controller.acting
        and offer.target not in controller.layout.seats
    ):
        for position in offer.positions:
            if position not in controller.selection.lifted(offer.pile):
                window.tap(window.slot(offer.pile, position))
        return window.choose(offer.label or "Play")
    if offer.chooses:
        for position in offer.positions:
            window.tap(window.slot(offer.pile, position))
    if offer.amounts and not controller.guidance.offers[1:]:
        return window.choose(offer.answer)
    if offer.label:
        return window.choose(offer.label)
    if not offer.positions:
        own = offer.pile != window.table.deck.id and controller.layout.arrangement.block_of(
            offer.pile
        )
        return window.tap(
            window.middle(window.table.pile(offer.pile)) if own else DECK, settle=False
        )
    card = window.slot(offer.pile, offer.positions[0])
    if other := controller.view.seat(offer.target):
        window.tap(card, settle=False)
        return window.tap(other.name, settle=False)
    window.settle()
    if (hint := window.session.hint(controller.acting)) is None or hint.offer != offer:
        return None
    if controller.layout.hands:
        times = 2 if offer.pile == controller.acting else 1
        window.tap(window.slot(offer.pile, offer.positions[0]), times=times, settle=False)
        return window.choose(offer.answer, settle=False) if window.stage.panels else None
    here = controller.scene.actors[offer.pile][offer.positions[0]].pose
    there = window.middle(window.table.pile(offer.target))
    return window.drag(card, to=(there[0] + card[0] - here.x, there[1] + card[1] - here.y))


def _take_a_childs_step(window):
    """In a game of speed or of memory, where every move is one tap."""
    now, arrangement = window.session.round, window.session.arrangement
    offers = window.session.guidance(now.seats[0]).offers
    step = lessons.step_for(now, now.seats[0])
    if window.stage.panels or not (offers or step):
        return
    if arrangement.slapping:
        window.choose((lessons.wanted(now, step)[0].verb, window.table.seats[0].name))
        return
    places = [window.table.pile(offer.pile) for offer in offers]
    if arrangement.grid:
        on_show = window.session.view().by_id
        turned = {card for pile in arrangement.grid for card in on_show[pile].cards}
        places.sort(key=lambda place: place.cards[0].card not in turned)
    window.tap(window.middle(places[0]))


def take_a_lesson(window, look=lambda: None):
    """Make each step's move by pointing, until the result is shown."""
    for _ in range(200):
        now = window.session.round
        step = lessons.step_for(now, now.seats[0])
        if isinstance(window.stage.top, WagerEntry):
            look()
            window.choose(next(label for label in window.labels if "pot" in label.lower()))
            continue
        if window.stage.panels:
            return look()
        if window.session.arrangement.grid or now.game.rules.races:
            window.wait(2)
            look()
            _take_a_childs_step(window)
            continue
        if step is None:
            follow_a_hint(window) if window.controller.guidance.offers else window.wait(0.5)
            continue
        window.settle()
        look()
        move = lessons.wanted(now, step)[0]
        legal = now.game.rules.moves(now.known_to(now.seats[0]), 0)
        choice = next((m for m in legal if isinstance(m, Choose) and m.allows(move)), None)
        if now.game.rules.is_call(move):
            window.choose(move.label)
        elif choice or (move.cards[1:] and move.source.zone == "hands" != move.target.zone):
            hand = [each.card for each in window.table.pile(now.seats[0]).cards]
            for card in move.cards:  # One tap may lift a whole meld.
                if hand.index(card) not in window.controller.selection.lifted(now.seats[0]):
                    window.tap(card)
            window.choose((choice and choice.label) or "Play")
        elif None in (move.source, move.target) or not (move.cards or move.source.zone == "deck"):
            follow_a_hint(window)
        else:
            source, target = (now.binding.piles[at] for at in (move.source, move.target))
            held = [each.card for each in source.cards]
            card = window.slot(source.id, held.index(move.cards[0])) if move.cards else DECK
            seat = window.controller.view.seat(target.id)
            window.drag(card, to=seat.name if seat else window.middle(target))
            if window.session.round is now:
                window.choose(move.answer.label or now.names[move.answer.seat])
    raise AssertionError(f"the lesson did not end: {window.words}")
