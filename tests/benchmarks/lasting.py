"""Plays 200 rounds against the computer through the window, and reports the memory in use."""

import json

from cardtable.session import starts
from cardtable.session.files import data_folder
from tests import stories
from tests.benchmarks import memory
from tests.windows import Launcher


def main():
    launch = Launcher(data_folder())
    window = launch(starts.dealt_game(seed=1), keeps=True)
    figures = {}
    for finished in range(1, 201):
        stories.play_until(window, "See the scores")
        window.choose("See the scores")
        window.choose("onward")
        if finished in (20, 200):
            figures[finished] = memory.resident()
    launch.close()
    print(json.dumps(figures | {"peak": memory.peak()}))


if __name__ == "__main__":
    main()
