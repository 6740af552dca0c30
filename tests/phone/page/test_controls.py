"""Buttons, questions and names: they stay put, stay on the screen and cover no card."""

import time

import pytest
from msgspec.structs import replace

from cardtable.phone import acts, to_phone
from cardtable.phone.view import presentation
from cardtable.referee.guidance import Call, Offer
from cardtable.table.actions.seat_actions import RenameSeat
from tests import tables
from tests.browsers import SHORT, SIDEWAYS, SMALL, SMALL_SIDEWAYS, UPRIGHT

pytestmark = pytest.mark.long
SIZES = (UPRIGHT, SHORT, SMALL, SIDEWAYS, SMALL_SIDEWAYS)
# What can be read of each name: the letters that are drawn inside their boxes.
READABLE = """(names) => names.map((name) =>
[...name.querySelectorAll('.head, .tail')].map((part) => {
  const box = part.getBoundingClientRect(), text = part.firstChild, range = new Range();
  const dots = part.scrollWidth > part.clientWidth && part.className === 'head' ? 12 : 0;
  const [left, right] = name.matches(':dir(rtl)') ? [dots, 0] : [0, dots];
  return [...text.data].filter((_, n) => {
    range.setStart(text, n), range.setEnd(text, n + 1);
    const at = range.getBoundingClientRect();
    return at.left >= box.left + left - 1 && at.right <= box.right - right + 1;
  }).join('');
}).join(''))"""


def eights():
    return tables.refereed(["2C 8S 3D KH", "KD 9D"], "7H", rules={"must_play": "no"})


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def test_the_second_tap_of_a_double_tap_hits_nothing_that_the_first_uncovered(sit):
    north = sit(eights())
    before = north.window.session.snapshot
    north.choose("Your seat", times=2)
    north.expect("Change your name")
    draw = north.box("#actions button:nth-child(2)")
    north.tap_at(((draw[0] + draw[2]) / 2, draw[1] + 10), times=2)
    assert "Change your name" not in str(north.words)
    north.tap("8S", times=2)
    north.choose("Cancel", times=2)
    north.catch_up()
    assert north.window.session.snapshot is before and north.lifted == []


def test_a_result_that_appears_under_a_finger_is_not_dismissed_by_it(sit):
    north = sit(tables.refereed(["KH", "KD 9D"], "7H"))
    began = time.time()
    north.window.session.act(Call("KH"), 1)
    north.expect("You won the round!")
    left, top, *_ = north.box("#sheet .primary")
    north.tap_on_its_way((left + 20, top + 20), began)
    assert north.page.get_by_role("dialog").is_visible()
    north.choose("Scores")
    north.expect("rounds")


def test_pass_stays_where_it_is_when_a_card_is_lifted(sit):
    rules = {"draw": "one-and-play"}
    north = sit(tables.refereed(["2C 3D", "KD"], "7H", deck_top="9H", rules=rules), SMALL)
    north.choose("Draw")
    north.until(north.button("Pass").is_visible)
    box = north.button("Pass").bounding_box()
    north.tap("9H")
    assert north.buttons[1:3] == ["Play", "Pass"]
    assert north.button("Pass").bounding_box()["x"] == box["x"]
    north.choose("Pass", times=2)
    north.catch_up()
    assert "East’s turn" in str(north.words) and north.page.inner_text("#notice") == ""


@pytest.mark.parametrize(("card", "words"), [("8S", "Which suit"), ("2C", "does not match")])
def test_a_question_or_a_refusal_leaves_the_hand_and_the_discard_in_view(sit, card, words):
    north = sit(eights())
    for size in SIZES:
        north.resize(size)
        hand = north.boxes(".card")
        north.tap(card, times=2)
        north.expect(words)
        said, discard = north.box("#banner"), north.box("#discard")
        assert not any(overlap(said, each) for each in (*hand, discard)), size
        assert north.boxes(".card") == hand and discard[3] - discard[1] > 80
        assert north.page.locator("dialog[open]").count() == 0
        if card == "8S":
            north.choose("Cancel")


def test_long_and_foreign_names_fit_keep_their_start_and_are_told_apart(sit):
    session, long = tables.dealt("hearts", 5), "Wolfeschlegelsteinhausenbergerdorff"
    names = [long, f"{long} Jr", long[:-5], "عبد الرحمن بن محمد الهاشمي", "<img src=x><b>Zoë"]
    for seat, name in enumerate(names, start=1):
        session.act(RenameSeat(seat, name))
    north = sit(session, seat=f"{long} Sit here")
    for size in SIZES:
        north.resize(size)
        for left, top, right, bottom in north.boxes("#table button, #table .plate, #status"):
            assert 0 <= left < right <= size[0] and 0 <= top < bottom <= size[1], size
        read = north.page.eval_on_selector_all("#you .name, #others .name", READABLE)
        assert len(set(read)) == 5 and min(map(len, read)) >= 4, (size, read)
        assert [each[:1] for each in read] == [name[:1] for name in names], (size, read)
    assert north.page.locator("img:not(.disc)").count() == 0


def test_offers_of_any_shape_can_be_taken(sit, monkeypatch):
    """A pair that is lifted as one, a discard to take, and a move with no pile and no label."""
    session, taken = tables.refereed(["KH KS 2C", "KD"], "7H"), []
    discards, shown = session.view().play_point, presentation.seat_view
    offers = (
        Offer("pair", pile=1, positions=(0, 1), count=2, target=discards),
        Offer("pick-up", pile=discards, positions=(0,), count=1, target=1),
        Offer("knock"),
    )

    def note(self, act, *_):
        taken.append((act.id, [chosen.card for chosen in act.cards]))
        return to_phone.Done(act.seq)

    monkeypatch.setattr(presentation, "seat_view", lambda now: replace(shown(now), offers=offers))
    monkeypatch.setattr(acts.Acts, "reply_to", note)
    north = sit(session)
    north.tap("KH")
    for label in ("Play 2", "Top discard", "knock"):
        north.choose(label)
    north.until(lambda: taken == [("pair", ["KH", "KS"]), ("pick-up", []), ("knock", [])])
