"""What a home game does for its players between one act and the next."""

import pytest

from cardtable.referee.referee import HOUSE_REFEREE
from cardtable.rulebooks.parser import parse, without_referee
from cardtable.rulebooks.rulebook import RulebookError
from cardtable.rulebooks.table_plan import plans_of
from cardtable.rulebooks.writer import laid_out
from cardtable.session import starts
from cardtable.session.session import Session
from cardtable.session.snapshot import Snapshot
from cardtable.table.actions import deals
from cardtable.table.actions.card_moves import Spot
from cardtable.table.actions.piece_actions import AddPiece
from cardtable.table.actions.place_actions import MakePlace, PlaceSettings
from cardtable.table.chips.bet_actions import AllIn
from cardtable.table.model.pieces import Counter
from cardtable.table.model.piles import Lie, Place
from cardtable.text import Message
from cardtable.ui.scene import hit_tests
from cardtable.ui.screens.start.miniature import sketch_of
from cardtable.ui.table.pieces.places import Kind
from tests import survey, tables
from tests.driver import DECK, HOLD, PLAY_POINT
from tests.own_decks import lantern_market
from tests.table.test_stakes import cleaned_out, holdem
from tests.ui.screens.test_home_games import at, chips, dealt

BARE = 'format = 1\nname = "Market"\nplayers = "2-4"\n[deal]\nhand = 3\n'


def fresh(game, players):
    book = parse(game) if "\n" in game else tables.book(game)
    return starts.from_book(book, tables.guests(players), seed=2, refereed=False)


def free():
    return starts.free_play(tables.guests(2), seed=2)


def front(window):
    return window.table.seat(window.controller.privacy.front).name


def bets(window):
    return [stack.bet for stack in window.table.pieces.stacks]


def extent(window, pile):
    return hit_tests.extent(window.controller.scene, window.controller.view.by_id[pile.id])


def test_each_deal_posts_the_blinds_and_starts_after_them(launch):
    window = launch(fresh("texas-holdem", 4))
    assert (bets(window), front(window)) == ([0, 5, 10, 0], "West")
    window.choose("Bet")
    window.choose(("to", 30))
    assert bets(window) == [0, 5, 10, 30]
    window.choose("Next deal")
    assert (bets(window), front(window)) == ([0, 0, 5, 10], "North")
    assert "its 45 stays in" in window.words


def test_between_two_the_button_has_the_small_blind_and_starts(launch):
    window = launch(fresh("texas-holdem", 2))
    assert (bets(window), front(window)) == ([5, 10], "North")


def test_the_ante_is_put_in_and_the_dealers_left_starts(launch):
    window = launch(fresh("five-card-draw", 3))
    assert (chips(window), front(window)) == ([995] * 3, "East")
    window.choose("Next deal")
    assert front(window) == "South"


@pytest.mark.parametrize("blinds", ["5", "[0]", "[1, 2, 3, 4]", '["a"]'])
def test_blinds_are_a_few_amounts(blinds):
    with pytest.raises(RulebookError, match="blinds"):
        parse(f"{BARE}[chips]\neach = 10\nblinds = {blinds}")


def test_folded_seats_are_passed_over_and_the_last_one_takes_the_pot(launch):
    window = launch(fresh("texas-holdem", 3))
    window.choose("Fold")
    assert front(window) == "East" and "Folded" in window.words
    window.key("n", "n")
    assert front(window) == "East"
    window.choose("Fold")
    window.choose("Next deal")
    assert "South took the pot of 15" in window.words and "Folded" not in window.words
    assert [a + b for a, b in zip(chips(window), bets(window), strict=True)] == [1000, 995, 1005]


def test_what_became_of_the_pot_is_announced_however_the_deal_is_worded(launch, monkeypatch):
    monkeypatch.setattr(deals, "DEALT_AGAIN", Message("Collected the cards and dealt."))
    window = launch(fresh("texas-holdem", 2))
    window.choose("Fold")
    window.choose("Next deal")
    assert "Collected the cards" in str(window.session.log[-1])
    told = str(window.controller.notices.notice.text)
    assert told == "East took the pot of 15, as the others had folded."


def holdem_with(*stacks):
    """North has the button, and the blinds are out of these stacks already."""
    return Session(
        Snapshot(holdem(*stacks), HOUSE_REFEREE), book=without_referee(tables.book("texas-holdem"))
    )


def test_a_short_stack_that_everybody_folds_to_takes_only_the_pot_that_it_is_in(launch):
    window = launch(holdem_with(50, 1000, 1000))
    for label in ("All in", "Bet"):
        window.choose(label)
    window.type("195")
    for label in ("Done", "Call"):
        window.choose(label)
    window.tap(DECK)
    assert [pot.chips for pot in window.table.pieces.pots] == [150, 300]
    window.choose("Fold")
    window.choose("Fold")
    window.choose("Next deal")
    assert "North took the pot of 150" in window.words
    assert "South took the side pot of 300" in window.words
    assert [a + b for a, b in zip(chips(window), bets(window), strict=True)] == [150, 800, 1100]


def test_a_seat_with_no_chips_is_passed_over_until_it_buys_in(launch):
    window = launch(holdem_with(100, 0, 100, 100))
    window.choose("Next deal")
    assert (window.count("East"), bets(window), front(window)) == (0, [10, 0, 0, 5], "South")
    assert "No chips" in window.words
    window.key("n", "n", "n")
    assert front(window) == "South"
    window.tap(at(window, Kind.STACK, 2))
    window.choose("Done")
    window.choose("Next deal")
    assert window.count("East") == 2 and "No chips" not in window.words


def test_with_one_stack_left_the_deal_menu_says_what_to_do(launch):
    session = holdem_with(100, 100)
    table = cleaned_out(session.snapshot.table, 2, 1)
    window = launch(Session(Snapshot(table, HOUSE_REFEREE), book=session.book))
    window.choose("Deal")
    window.choose("Next deal")
    assert "Only one player has chips" in window.words and window.table == table


@pytest.mark.parametrize("key", "kca")
def test_no_key_bets_for_a_seat_that_has_folded(launch, key):
    window = launch(fresh("texas-holdem", 3))
    window.choose("Fold")
    window.move(at(window, Kind.STACK, 1))
    window.key(key)
    assert "A hand that has folded cannot bet" in window.words
    assert bets(window) == [0, 5, 10] and not window.stage.panels


def test_a_seat_stays_all_in_and_a_showdown_uncovers_every_hand(launch):
    window = launch(fresh("texas-holdem", 3))
    window.choose("All in")
    window.choose("Call")
    before = window.words.count("All in")
    window.tap(DECK)
    assert not any(bets(window)) and window.words.count("All in") == before
    window.key("shift+v")
    window.settle()
    plates = [station.on_screen for station in window.controller.layout.stations.values()]
    assert HOLD not in window.labels and len(window.loose_piles()) == 3
    assert all(extent(window, pile).collidelist(plates) < 0 for pile in window.loose_piles())


def test_melds_are_laid_down_clear_of_each_other_and_counted_in_the_light(launch):
    melds = ["5S 6S 7S", "4H 4D 4C", "KD KH KS", "9C 10C JC"]
    window = launch(dealt("rummy", 2, hand=f"{' '.join(melds)} 2D"), by="finger")
    for meld in melds:
        for card in meld.split():
            window.tap(card)
        window.choose("Lay down")
    assert [window.cards(meld[:2]) for meld in melds] == melds
    piles = [*window.loose_piles(), window.pile(DECK), window.pile(PLAY_POINT)]
    rects = [extent(window, pile) for pile in piles]
    assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
    window.key("shift+v")
    assert "1 shown" in window.words and "0 cards" not in window.words
    window.settle()
    at = window.at("2D")
    bright = window.app.window.surface.get_at(at)
    window.choose("Scores")
    assert window.app.window.surface.get_at(at) == bright


def test_the_deck_hits_whoever_is_in_front_until_the_dealer_turns_up(launch):
    window = launch(fresh("blackjack", 3))
    window.tap(DECK)
    window.tap("East")
    window.key("d")
    window.tap(DECK)
    places = window.places("cards")
    assert [len(place.cards) for place in places] == [3, 4, 2]
    for place, name in zip(places, ("North", "East", "South"), strict=True):
        assert abs(window.middle(place)[0] - window.at(name)[0]) < 30
    assert not survey.faults(window.stage)


def test_a_place_keeps_its_name_unless_others_share_it(launch):
    places = [("Stall", 0.1), ("Side", 0.6), ("Side", 0.8)]
    source = "".join(f'[[place]]\nlabel = "{n}"\nat = [{x}, 0.4]\nup = 1\n' for n, x in places)
    window = launch(fresh(BARE + source, 2))
    assert window.stage.side is None
    texts = []
    new_sheet = window.stage.screen._painter._cards._new_sheet
    window.stage.screen._painter._cards._new_sheet = lambda: texts.append(new_sheet()) or texts[-1]
    window.controller.scene.stale.update(window.controller.scene.actors)
    window.step()
    names = {text for sheet in texts for text in sheet.texts}
    assert "Stall" in names and "Side" not in names


def test_a_saved_row_keeps_off_the_deck_in_a_small_window(launch):
    session = free()
    session.act(MakePlace(Spot(0.72, 0.41), PlaceSettings(Place("Row", Lie.ROW, up=5))))
    plans = plans_of(session.snapshot.table, None, range(2, 3), lying=False)
    window = launch(fresh(laid_out("Market", "", plans, ()), 2), (800, 600))
    assert not extent(window, window.places("Row")[0]).colliderect(
        extent(window, window.pile(DECK))
    )


def test_saving_in_mid_game_leaves_out_what_was_played(launch):
    session = free()
    session.act(AddPiece(Counter(0, 0.1, 0.1, "Round", 3)))
    window = launch(session)
    window.controller.open_hand(1)
    window.lift_cover()
    window.tap(DECK)
    window.drag(DECK, (900, 400))
    window.choose("Menu")
    window.choose("Save as a game…")
    assert "It starts with" not in window.words
    window.choose("Start with piles as they are now")
    assert "It starts with 1 card on the felt, Round at 3." in window.words


def test_typing_names_a_new_place(launch):
    window = launch(free())
    window.right_click((900, 400))
    window.choose("New place here…")
    window.type("Stall")
    window.choose("Done")
    window.choose("Done")
    assert window.places("Stall")


def test_a_split_lies_in_one_line(launch):
    window = launch(free())
    window.key("3")
    window.choose("A row, face up")
    window.key("4")
    window.choose("Split into 4")
    x, y = zip(*(window.middle(p) for p in window.loose_piles() if len(p.cards) > 3), strict=True)
    assert len(set(y)) == 1 and x[1] - x[0] == pytest.approx(x[2] - x[1], abs=1)


def test_ones_own_cards_have_their_own_backs_and_no_borrowed_rules(launch):
    window = launch(lantern_market(tables.guests(2)))
    assert len({back for _, _, back in sketch_of(window.session).cards}) == 2
    window.choose("Rules")
    assert "Your own cards" in window.words and "Crazy Eights" not in window.words


def test_a_seat_that_is_all_in_is_not_said_to_be_out_of_chips(launch):
    window = launch(holdem_with(100, 100))
    window.session.act(AllIn(2))
    window.controller.sync()
    window.choose("Deal")
    window.choose("Next deal")
    assert "Nobody has won the bets yet" in window.words
