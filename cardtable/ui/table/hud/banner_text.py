"""What the banners and Peek strips say. Each has a headline, and a line to go with it."""

from cardtable.referee.guidance import Guidance
from cardtable.text import Message, Words, as_sentence, joined, seat_name, sentences
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud import order_tags

Lines = tuple[Words, Words]


def over_the_hand(display: TableDisplay) -> Lines:
    guidance, privacy = display.guidance, display.privacy
    owner, chosen = display.view.seat(privacy.open), display.selection.lifted(privacy.open)
    if guidance is None:
        if display.selection.several(privacy.open) or (chosen and display.session.options.locked):
            return Message("{count} card chosen", "{count} cards chosen", count=len(chosen)), ""
        return seat_name(owner.name) if owner and privacy.flat else "", ""
    if display.seeing:
        headline = Message("Your new cards.") if len(chosen) > 1 else Message("Your draw.")
        return headline, Message("Look before you pass the screen.")
    if owner and privacy.several and guidance.actors and owner.id not in guidance.actors:
        whose = Message("{Who:possessive} hand.", who=owner.name)
        return whose, phone_trouble(display) or _waiting(display)
    prompt: Words = ""
    if guidance.lesson:
        prompt = guidance.prompt
    elif display.stage.settings.prompts:
        prompt = phone_trouble(display) or guidance.prompt
    if display.layout.arrangement.racks and guidance.actors and not guidance.lesson:
        return guidance.headline, phone_trouble(display)  # A prompt would say who has a move.
    if owner is None:
        return guidance.headline, prompt
    return order_tags.lines(display, owner.id, guidance.headline, prompt)


def in_a_strip(display: TableDisplay, seat: int) -> Lines:
    own = display.session.guidance(seat)
    assert own, "only the referee speaks in a strip"
    if seat not in own.actors:
        return _waiting(display) if own.actors else own.headline, news(display)
    headline = own.headline if own.actors[1:] else Message("Your turn.")
    prompt = own.prompt if display.stage.settings.prompts else news(display)
    # Lying flat, the plate is read by everybody. A prompt to bet already names the hand.
    if (figure := own.scoreboard.own) and (figure.value or prompt != own.prompt or not own.acts):
        prompt = sentences(as_sentence(joined([figure.value, figure.label], " ")), prompt)
    return order_tags.lines(display, seat, headline, prompt)


def before_a_seat(display: TableDisplay, seat: int) -> Lines:
    """Lying flat, everybody can read this. Only a seat that is to act is told of a turn."""
    public = display.session.guidance(None)
    if public is None:
        return "", ""
    if not public.actors:
        latest = news(display)
        return "" if latest else public.headline, latest
    if seat not in public.actors:
        return "", news(display)
    if not (display.privacy.may_open(seat) and display.stage.settings.prompts):
        return public.headline, phone_trouble(display) or news(display)
    own, chosen = display.session.guidance(seat), len(display.selection.lifted(seat))
    in_the_open = display.layout.arrangement.blocks or display.layout.arrangement.bidding
    if own and in_the_open and not display.view.by_id[seat].cards:
        return public.headline, own.prompt  # There is nothing to peek at.
    if own and (offer := own.choosing) and offer.enough(chosen):
        return public.headline, Message(
            "Press {button}, or hold Peek to change.", button=offer.label
        )
    if (
        own
        and chosen
        and own.targets(seat, display.selection.lifted(seat)) & {*display.layout.seats}
    ):
        return public.headline, Message("You have chosen a card. Now tap a player.")
    cup = Message("Cup a hand and hold Peek.") if display.peek_lesson.is_for(seat) else None
    if latest := news(display):
        return sentences(public.headline, cup or Message("Hold Peek.")), latest
    return public.headline, cup or Message("Hold Peek, or tap your name.")


def news(display: TableDisplay) -> Words:
    """What the middle of the table shows, in words, for the sides that it does not face."""
    guidance = display.guidance
    if guidance and (marker := guidance.marker):
        words = sentences(marker.title, marker.caption)
        if marker.suit is None and marker.figure:
            return Message("{marker}: {figure}.", marker=words, figure=marker.figure)
        return as_sentence(words)
    if guidance and (exchange := guidance.exchange):
        asker, asked = map(display.view.seat, (exchange.asker, exchange.asked))
        assert asker and asked, "a question ends when either of its seats leaves"
        said = sentences(exchange.question, exchange.answer)
        return Message("{Who} to {whom}: {said}", who=asker.name, whom=asked.name, said=said)
    return ""


def has_a_hint(display: TableDisplay, guidance: Guidance) -> bool:
    choosing = guidance.offers and not (guidance.assisted or guidance.lesson or guidance.stuck)
    choosing = choosing and not guidance.asides
    racing = display.layout.arrangement.racks
    wanted = display.stage.settings.prompts and display.coaches and not racing
    return bool(choosing) and wanted and guidance.has_hints


def phone_trouble(display: TableDisplay) -> Words:
    """Why the turn is not being taken, if that is because a phone is missing."""
    missing = display.turn in display.session.phone_seats - display.connected
    return Message("Their phone is not connected: see Menu › Phones.") if missing else ""


def _waiting(display: TableDisplay) -> Words:
    seat = display.view.seat(display.turn)
    return Message("Waiting for {who}.", who=seat.name) if seat else ""
