"""A player who cannot see, and has only the keys and what a screen reader is told.

An ear gives the `focus` as a name and a description, and everything that has been `heard`.
"""

import re

from cardtable.ui.access_tree import Tree


class Ear:
    """Stands where AccessKit would."""

    def __init__(self, wanted=True):
        self.wanted, self.tree = wanted, Tree({}, 0, 0)
        self.trees, self.heard, self.asked = [], [], []

    def show(self, tree):
        fresh = (node for number, node in tree.nodes.items() if number not in self.tree.nodes)
        self.heard += (node.name for node in fresh if node.live)
        self.tree = tree
        self.trees.append(tree)

    def requests(self):
        asked, self.asked = self.asked, []
        return asked

    def follow_the_window(self):
        pass

    def close(self):
        pass

    @property
    def focus(self):
        node = self.tree.nodes[self.tree.focus]
        return node.name, node.description

    def find(self, name):
        """The number and node of the last thing whose name begins so."""
        found = [pair for pair in self.tree.nodes.items() if not pair[1].live]
        return [pair for pair in found if pair[1].name.startswith(name)][-1]


def listen(window, wanted=True):
    ear = window.app.window.bridge = Ear(wanted)
    window.step()
    return ear


class BlindPlayer:
    def __init__(self, window, ear):
        self._window, self.ear = window, ear

    def press(self, *keys, wait=0.0):
        """Returns what was announced."""
        before = len(self.ear.heard)
        self._window.key(*keys)
        self._window.wait(wait)
        return " ".join(self.ear.heard[before:])

    def tab_to(self, name):
        passed = []
        while not self.ear.focus[0].startswith(name):
            passed.append(self.ear.focus[0])
            assert len(passed) < 80, f"Tab never came to {name}: {passed}"
            self.press("tab")

    def choose(self, name):
        self.tab_to(name)
        return self.press("return", wait=1)

    def play_crazy_eights(self):
        """Returns the result as it was read out."""
        for _ in range(400):
            name, _ = self.ear.focus
            if name == "Next round":
                self.press(wait=3)
                return self.ear.heard[-1]
            acts = name.endswith("playable") or name in ("Hearts", "Clubs", "Spades", "Diamonds")
            turns = re.findall(r"[^.]*(?: turn|thinking)\b", " ".join(self.ear.heard[-3:]))
            mine = turns and "Your turn" in turns[-1]
            self.press(*["return"] if acts else ["d"] * bool(mine), wait=0.5)
        raise AssertionError(f"no result: {self.ear.heard[-5:]}")

    def play_klondike(self):
        """The focus goes by itself to a card that can move, or else to the deck."""
        for _ in range(250):
            if "You won" in self.press("return"):
                return self.press(wait=8)
        raise AssertionError(f"no result: {self.ear.heard[-5:]}")
