"""What is seen between one table and the next."""

import pytest

from cardtable.ui.scene import actors
from tests import tables
from tests.driver import DECK, PLAY_POINT


def drawn(window):
    """Where each card that is not in the deck appears in this frame."""
    scene = window.controller.scene
    piles = (cast for pile, cast in scene.actors.items() if pile != window.table.deck.id)
    return [actor.pose_at(window.stage.now).centre for cast in piles for actor in cast]


@pytest.mark.parametrize(
    ("table", "choice"),
    [
        (lambda: tables.dealt("crazy-eights"), "Deal this round again"),
        (lambda: tables.dealt("hearts"), "Deal this round again"),
        (lambda: tables.dealt("klondike"), "New deal"),
        (lambda: tables.laid_out("klondike"), "Deal again"),
    ],
)
def test_a_fresh_deal_leaves_the_deck_card_by_card(launch, table, choice):
    window = launch(table())
    window.choose("Deal")
    window.choose(choice, settle=False)
    deck, waiting = window.at(DECK), []
    for _ in range(20):
        waiting.append(drawn(window).count(deck))
        window.step(0.1)
    assert waiting[0] >= len(drawn(window)) - 1 and waiting[-1] == 0 and len(set(waiting)) > 5


def test_the_suit_is_not_marked_until_the_starter_is_dealt(launch):
    window = launch(tables.dealt("crazy-eights"))
    window.choose("Deal")
    window.choose("Deal this round again", settle=False)
    while window.at(DECK) in drawn(window):
        assert "are in play" not in window.words
        window.step()
    window.settle()
    assert "are in play" in window.words


def test_a_played_card_stays_face_up_as_its_hand_closes(launch, monkeypatch):
    window = launch(tables.refereed(["KH 2C", "4H 9C"], "7H"))
    window.lift_cover()
    window.up(window.carry("KH", to=PLAY_POINT))
    king, shown = window.controller.scene.actors[window.pile(PLAY_POINT).id][-1], set()
    take = actors.Actor._take_picture

    def watch(actor, wanted, *rest):
        shown.update([wanted.showing.card] if actor is king else [])
        take(actor, wanted, *rest)

    monkeypatch.setattr(actors.Actor, "_take_picture", watch)
    for _ in range(30):
        window.step()
    assert window.open_hand is None and shown == {"KH"}
