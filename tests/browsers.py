"""Phones for tests: Chromium with a phone's screen and touch, beside a running window."""

import shutil
import time
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from tests.waiting import until

UPRIGHT, SIDEWAYS = (390, 720), (720, 360)
SMALL, SHORT, SMALL_SIDEWAYS = (320, 568), (375, 553), (568, 320)
AXE = Path(__file__).parent.parent / "node_modules" / "axe-core" / "axe.min.js"
_WATCH = Path(__file__).parent / "phone" / "page" / "watch.js"
# A browser times a long press by the real clock, whatever times the touches carry.
_SURELY_A_TAP = 0.3
# Only the table's address leads anywhere.
_FLAGS = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Otherwise each new phone also loads pages for an address bar that nobody sees.
_FLAGS += ["--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"]


def _chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def lacking():
    needs = {"Chromium": _chromium(), "Playwright": find_spec("playwright")}
    return [name for name, found in needs.items() if not found]


def launch_options():
    return dict(executable_path=_chromium(), args=_FLAGS)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield browser
        browser.close()


# Of the points that a finger could touch, the middle one of those that reach an element.
_EXPOSED = """(target) => {
  const box = target.getBoundingClientRect(), xs = [], ys = [];
  for (let y = box.top + 2; y < box.bottom; y += box.height / 9)
    for (let x = box.left + 2; x < box.right; x += box.width / 7)
      if (target.contains(document.elementFromPoint(x, y))) xs.push(x), ys.push(y);
  const middle = (all) => all.sort((a, b) => a - b)[all.length >> 1];
  return xs.length ? [middle(xs), middle(ys)] : null;
}"""


class Phone:
    """It finds things by role and label, as a screen reader does, and touches them.

    Each touch carries its own time, so a double tap is one however busy the machine is, and two
    separate taps never are. It takes aim only once the page has caught up with the table.
    """

    def __init__(self, browser, window, url, size=UPRIGHT, density=1, context=None, locale=None):
        self.window, self.requests, self.errors = window, [], []
        self.context = context or browser.new_context(
            viewport=dict(width=size[0], height=size[1]),
            device_scale_factor=density,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
            locale=locale or "en-US",
        )
        self.page = self.context.new_page()
        self.page.add_init_script(path=_WATCH)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self._touchscreen, self._clock = self.context.new_cdp_session(self.page), 0.0
        self.page.goto(url)

    def visit(self, window, url, size):
        """Go to another table, which is much quicker than starting a new phone."""
        self.window = window
        self.page.set_viewport_size(dict(width=size[0], height=size[1]))
        self.page.goto(url)
        return self

    def another_tab(self):
        return Phone(None, self.window, self.page.url, context=self.context)

    def resize(self, size):
        self.page.set_viewport_size(dict(width=size[0], height=size[1]))
        self.page.evaluate(
            "new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    @property
    def words(self):
        """What can be seen, less the marks that set a name's direction."""
        seen = self._each("#connection, main:not([hidden]), dialog[open]", "innerText")
        return "\n".join(seen).replace("\u2068", "").replace("\u2069", "")

    @property
    def announced(self):
        return self._each("[aria-live] p", "textContent")

    @property
    def hand(self):
        return " ".join(self._each(".card", "dataset.card"))

    @property
    def playable(self):
        return self._each(".card.playable", "dataset.card")

    @property
    def lifted(self):
        return self._each("[data-card][aria-pressed=true]", "dataset.card")

    @property
    def marked(self):
        return self._each(".card.marked", "dataset.card")

    @property
    def buttons(self):
        """The labels of those that are not cards, piles or plates."""
        shown = self.page.locator("#scores:enabled, #recap, #banner button, #actions button")
        # The scoreboard is all figures, so it goes by the first word of its name.
        label = "e => e.querySelector('[role=img]')?.ariaLabel.split(/\\W/)[0] ?? e.innerText"
        return shown.locator("visible=true").evaluate_all(f"all => all.map({label})")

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

    def catch_up(self):
        """Wait until the table has answered all that was sent, and the page shows the outcome."""

        def caught_up():
            self.window.step(0)
            hub = self.window.stage.screen.phones.hub
            views = [phone.shown for phone in hub._phones.values()] if hub else []
            return self.page.evaluate("views => watch.shows(views)", views)

        until(caught_up)

    def lose_patience(self):
        """Let the page time out, as a real one does."""
        self.page.evaluate("watch.patient = false")

    def button(self, label):
        return self.page.get_by_role("button", name=label).last

    def choose(self, label, times=1):
        self._await(button := self.button(label))
        button.evaluate("button => button.scrollIntoView({block: 'nearest', inline: 'nearest'})")
        self.tap_at(self.exposed(button), times)

    def press(self, selector, words=None):
        self._await(target := self.page.locator(selector, has_text=words).first)
        self.tap_at(self.exposed(target))

    def _await(self, target):
        self.until(lambda: self.catch_up() or (target.is_visible() and target.is_enabled()))

    def sit(self, seat, name=""):
        self.until(self.page.locator("#free-seats button").first.is_visible)
        if name:
            self.page.get_by_label("Your name").fill(name)
        self.choose(seat)
        self.until(self.page.locator("#table").is_visible)
        return self

    def box(self, selector):
        """Left, top, right and bottom."""
        return self.boxes(selector)[0]

    def boxes(self, selector):
        rects = self._each(selector, "getBoundingClientRect()")
        return [(r["left"], r["top"], r["right"], r["bottom"]) for r in rects if r["width"]]

    def exposed(self, target):
        at = target.evaluate(_EXPOSED)
        assert at, f"no finger can reach {target}"
        return at

    def at(self, card):
        """The middle of what shows of a card."""
        self.catch_up()
        return self.exposed(self.page.locator(f'[data-card="{card}"]').first)

    def touch(self, kind, *points, after=0.02):
        self._clock = max(self._clock, time.time()) + after if after >= 1 else self._clock + after
        touches = [dict(x=x, y=y, id=n) for n, (x, y) in enumerate(points)]
        event = dict(type=kind, touchPoints=touches, timestamp=self._clock)
        self._touchscreen.send("Input.dispatchTouchEvent", event)

    def put_down(self, *points):
        self.touch("touchStart", *points, after=1)

    def touch_now(self, *points):
        """Fingers that land at the real time, by which a page measures a reaction."""
        self._clock = time.time()
        self.touch("touchStart", *points, after=0)

    def tap_at(self, at, times=1):
        for tap in range(times):
            self._tap(at, after=0.15 if tap else 1)

    def _tap(self, at, after):
        """Again, if the machine stalled for so long that the browser took it for a hold."""
        for _ in range(10):
            self.page.evaluate("watch.clicked(0)")
            began = time.monotonic()
            self.touch("touchStart", at, after=after)
            self.touch("touchEnd")
            brisk = time.monotonic() - began < _SURELY_A_TAP
            if self.page.evaluate("watch.clicked(2000)") or brisk:
                return
            after = 0

    def tap_again(self, at, after):
        """A tap that begins this long after the last one ended."""
        self._tap(at, after)

    def tap_on_its_way(self, at, began):
        """A tap by a finger that set off at that time."""
        self._clock = began
        self._tap(at, after=0)

    def tap(self, card, times=1):
        self.tap_at(self.at(card), times)

    def carry(self, card, to):
        x, y = self.at(card)
        self.put_down((x, y))
        for share in (0.25, 0.6, 1):
            self.touch("touchMove", (x + (to[0] - x) * share, y + (to[1] - y) * share))

    def drag(self, card, to):
        self.carry(card, to)
        self.touch("touchEnd")

    def flick(self, card):
        """Slide a card up out of the hand."""
        self.drag(card, (self.at(card)[0], 30))

    def findings(self):
        """What axe-core has against the page as it stands."""
        if self.page.evaluate("typeof axe") == "undefined":
            self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(each["impact"], each["id"], each["nodes"][0]["html"][:120]) for each in found]
