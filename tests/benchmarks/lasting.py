"""Plays 200 rounds against the computer through the window, and reports the memory in use."""

import json

import psutil

from cardtable.engine.bots.bot import Bot
from cardtable.session import starts
from cardtable.storage.files import data_folder
from cardtable.table.model.seats import Guest, Player
from tests import stories
from tests.benchmarks import memory
from tests.windows import Launcher


def beside_the_window():
    """What the thinking processes and their helper hold after a round against Hard."""
    # It reads the whole library, which would count towards the window's peak.
    from tests.end_to_end.test_against_hard import AwaitedThinker

    launch = Launcher(data_folder())
    guests = [Guest(), Guest(player=Player.HARD)]
    window = launch(starts.dealt_game(guests, seed=1), thinker=AwaitedThinker())
    stories.play_until(window, "Score sheet")
    held = sum(child.memory_info().rss for child in psutil.Process().children()) / 2**20
    launch.close()
    return held


def main():
    launch = Launcher(data_folder())
    window = launch(starts.dealt_game(seed=1), keeps=True)
    figures = {}
    # Statistics has every round reviewed. Here that is done in this process, and awaited.
    effort, Bot.effort = Bot.effort, 0.02
    for finished in range(1, 201):
        stories.play_until(window, "Score sheet")
        window.choose("onward")
        if finished in (20, 200):
            figures[finished] = memory.resident()
    launch.close()
    Bot.effort = effort
    print(json.dumps(figures | {"peak": memory.peak(), "thinker": beside_the_window()}))


if __name__ == "__main__":
    main()
