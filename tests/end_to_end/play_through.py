"""Plays games to their results with a real pointer under Xvfb, in real time.

`python -m tests.end_to_end.play_through [FOLDER]` keeps a picture of each result in the folder.
"""

import os
import sys
import tempfile
from pathlib import Path
from unittest import mock

import pygame

from cardtable.cli import main
from cardtable.session.settings import Pace
from cardtable.session.thinker import ProcessThinker
from tests import stories
from tests.windows import Launcher, xvfb

SEEDS = {"crazy-eights": 1, "hearts": 1, "klondike": 1, "go-fish": 1}


def play(launch, game):
    with mock.patch("cardtable.ui.launch.run") as run:
        assert main(["play", game, f"--seed={SEEDS[game]}"]) == 0
    window = launch(run.call_args.args[0], by="xdotool", keeps=True, thinker=ProcessThinker())
    window.stage.change_settings(pace=Pace.QUICK)
    while not (window.controller.guidance.result and window.stage.panels):
        assert not window.controller.guidance.stuck, "choose a seed that the hints can win"
        stories.follow_a_hint(window)
    print(f"{game}: {window.stage.top.title()} ({len(window.session.log)} lines in the log)")
    return window


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, xvfb() as display:
        os.environ.update(display, SDL_AUDIODRIVER="dummy", CARDTABLE_HOME=home)
        launcher = Launcher(Path(home))
        for game in SEEDS:
            surface = play(launcher, game).app.window.surface
            for folder in sys.argv[1:]:
                pygame.image.save(surface, Path(folder) / f"{game}.png")
        launcher.close()
        pygame.quit()
