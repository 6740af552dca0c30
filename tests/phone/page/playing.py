"""Makes the move that a hint means, by touching what the page shows, in any game."""

from dataclasses import replace

from cardtable.referee.moves import chores
from cardtable.referee.on_table.table_round import TableRound
from cardtable.table.model.seats import Player

NORTH = 1


def north_is_due(phone):
    """Let the others move until North has a choice, or the round has a result."""
    session = phone.window.session

    def due():
        guidance = session.guidance(NORTH)
        return guidance.result or guidance.stuck or (guidance.offers and not guidance.assisted)

    for _ in range(500):
        if due():
            break
        now = session.round
        if chore := chores.automatic(now):
            session.act(chore.call)
        elif seat := next((seat for seat in now.actors if seat != NORTH), None):
            session.act(chores.bot_task(now, seat)(), seat)
        else:
            phone.window.step(1)
    phone.catch_up()
    guidance = session.guidance(NORTH)
    return not (guidance.result or guidance.stuck)


def as_a_computer(now):
    north = replace(now.table.seat(NORTH), player=Player.HARD)
    return TableRound(now.referee, now.table.with_seat(north))


def follow_a_hint(phone, seat=NORTH):
    """A game of memory has no hints, so there it is the computer's move."""
    session = phone.window.session
    offer, before = session.hint(seat).offer, session.snapshot
    hand = phone.hand.split()
    if grid := session.arrangement.grid:
        move = chores.bot_task(as_a_computer(session.round), NORTH)()
        place = next(each.pile for each in session.guidance(NORTH).offers if each.id == move.word)
        phone.press(f"#card-grid .cell:nth-child({grid.index(place) + 1})")
    elif offer.pile is None and offer.answer and phone.page.locator("#choices").is_visible():
        phone.press(f'#choices [data-answer="{offer.answer}"]')
    elif offer.amounts:
        stake(phone, offer, int(offer.answer))
    elif offer.pile is not None and not offer.label and phone.page.locator("#blocks").is_visible():
        _among_blocks(phone, offer, hand, seat)
    elif offer.pile == seat:
        _from_the_hand(phone, offer, [hand[position] for position in offer.positions])
    elif phone.page.locator("#layout").is_visible():
        _on_the_layout(phone, offer)
    elif offer.label:
        phone.press("#banner-actions button", str(offer.label))
    else:
        phone.press("#deck" if offer.pile == phone.window.table.deck.id else "#discard")
    if offer.answer and offer.pile is not None:
        answer = f'#question [data-answer="{offer.answer}"]'
        phone.until(lambda: session.snapshot is not before or phone.page.locator(answer).count())
        if session.snapshot is before:
            phone.press(answer)
    phone.until(lambda: session.snapshot is not before)


def stake(phone, offer, amount):
    """By the amount's own button if the banner has one, and otherwise by typing it."""
    if phone.page.locator(own := f'#banner [data-same="{offer.id} {amount}"]').count():
        phone.press(own)
        return
    phone.press(f'#banner [data-same="{offer.id}"]')
    if offer.amounts.least == offer.amounts.most:
        phone.press("#sheet .choices button")
        return
    if not phone.page.locator("#sheet input:visible").count():
        phone.choose("Other amount")
    phone.page.locator("#sheet input").fill(str(amount))
    phone.press("#sheet footer .primary")


def race_on(phone):
    """In a game of speed, touch the card that North can turn or play."""
    session = phone.window.session
    before, offer = session.snapshot, session.guidance(NORTH).offers[0]
    target = f'#rack [data-place="{offer.pile}"]' if offer.raced else "#stock"

    def touched():
        # A card that is due to be slapped cannot be covered at once.
        phone.press(target)
        phone.window.step(0.25)
        return session.snapshot is not before

    phone.until(touched)


def _among_blocks(phone, offer, hand, seat):
    session, source = phone.window.session, f'#blocks [data-pile="{offer.pile}"]'
    before, target = session.snapshot, f'#blocks [data-pile="{offer.target}"].lit'
    if offer.pile == seat:
        _lift(phone, [hand[position] for position in offer.positions])
    elif not phone.page.locator(target).count():
        card = f"{source} button >> nth={offer.positions[0] if offer.positions else 0}"
        phone.press(card if phone.page.locator(card).count() else source)
    phone.catch_up()
    if session.snapshot is before:
        phone.press(target if offer.target != seat else "#banner-actions .primary")


def _lift(phone, cards):
    for card in cards:
        if card not in phone.lifted:
            phone.tap(card)
    for card in set(phone.lifted) - set(cards):
        phone.tap(card)


def _from_the_hand(phone, offer, cards):
    _lift(phone, cards)
    if not offer.chooses and (seat := phone.window.session.view().seat(offer.target)):
        phone.press("#others button", seat.name)
    else:
        phone.press("#banner-actions button", str(offer.label) if offer.chooses else "Play")


def _on_the_layout(phone, offer):
    session, place = phone.window.session, f'[data-pile="{offer.pile}"] .laid'
    if not offer.positions or offer.pile == phone.window.table.deck.id:
        phone.press('#layout [data-same="deck"]')
        return
    from_the_top = offer.positions[0] - len(session.view().by_id[offer.pile].cards)
    phone.press(f"{place} >> nth={phone.page.locator(place).count() + from_the_top}")
    if phone.page.locator(".target").count():
        aimed = f'[data-pile="{offer.target}"] .target'
        phone.press(aimed if phone.page.locator(aimed).count() else ".target")
