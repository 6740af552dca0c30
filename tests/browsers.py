"""Phones for tests: Chromium with a phone's screen and touch, beside a running window."""

import shutil
from contextlib import contextmanager
from importlib.util import find_spec

from tests.waiting import until

UPRIGHT, SIDEWAYS = (390, 780), (780, 360)
# Only the table's address leads anywhere.
_FLAGS = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def _chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def lacking():
    needs = {"Chromium": _chromium(), "Playwright": find_spec("playwright")}
    return [name for name, found in needs.items() if not found]


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=_chromium(), args=_FLAGS)
        yield browser
        browser.close()


class Phone:
    """It finds things by role and label, as a screen reader does, and touches them."""

    def __init__(self, browser, window, url, size=UPRIGHT, density=1):
        self.window, self.requests, self.errors = window, [], []
        context = browser.new_context(
            viewport=dict(width=size[0], height=size[1]),
            device_scale_factor=density,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
        )
        self.page = context.new_page()
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self._touchscreen = context.new_cdp_session(self.page)
        self.page.goto(url)

    @property
    def words(self):
        return self.page.inner_text("body")

    @property
    def hand(self):
        return " ".join(self._each(".card", "dataset.card"))

    @property
    def playable(self):
        return self._each(".card[aria-label$=playable]", "dataset.card")

    @property
    def lifted(self):
        return self._each("[data-card][aria-pressed=true]", "dataset.card")

    @property
    def marked(self):
        return self._each(".card.marked", "dataset.card")

    @property
    def buttons(self):
        """The labels of those that are not cards, piles or plates."""
        shown = self.page.locator("#scores, #recap, #banner button, #actions button")
        return shown.locator("visible=true").all_inner_texts()

    def _each(self, selector, attribute):
        return self.page.eval_on_selector_all(selector, f"all => all.map(e => e.{attribute})")

    def until(self, condition):
        until(lambda: self.window.step() or condition())

    def wait_for(self, condition):
        """As `until`, with the table's clock hurried on, for what happens by itself."""
        until(lambda: self.window.step(0.5) or condition())

    def expect(self, words):
        self.until(lambda: words in self.words)

    def expect_hand(self, cards):
        self.until(lambda: self.hand == cards)

    def button(self, label):
        return self.page.get_by_role("button", name=label).last

    def choose(self, label):
        self.until(self.button(label).is_visible)
        self.button(label).tap()

    def sit(self, seat, name=""):
        self.expect("Choose a seat")
        self.page.get_by_label("Your name").fill(name)
        self.choose(seat)
        self.until(self.page.get_by_role("region", name="The table").is_visible)
        return self

    def corner(self, card):
        box = self.page.locator(f'[data-card="{card}"]').first.bounding_box()
        return box["x"] + 28, box["y"] + min(30, box["height"] / 5)

    def touch(self, kind, *points):
        touches = [dict(x=x, y=y) for x, y in points]
        self._touchscreen.send("Input.dispatchTouchEvent", dict(type=kind, touchPoints=touches))

    def tap(self, card, times=1):
        at = self.corner(card)
        for _ in range(times):
            self.page.touchscreen.tap(*at)

    def swipe(self, card, dx, dy):
        x, y = self.corner(card)
        self.touch("touchStart", (x, y))
        for share in (0.25, 0.5, 0.75, 1):
            self.touch("touchMove", (x + dx * share, y + dy * share))
        self.touch("touchEnd")

    def flick(self, card):
        self.swipe(card, 0, -120)
