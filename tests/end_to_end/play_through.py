"""Plays games with a real pointer under Xvfb, in real time, by following the hints.

`python -m tests.end_to_end.play_through [--pictures FOLDER] [GAME ...]` plays a round of each to
its result, or the first moves of a patience, and keeps a picture of where it ended.
"""

import argparse
import os
import tempfile
from pathlib import Path
from unittest import mock

import pygame

from cardtable.cli import main
from cardtable.session.background.thinker import ProcessThinker
from cardtable.session.settings import Pace
from tests import stories, tables
from tests.windows import Launcher, xvfb

PATIENCE_MOVES = 15


def play(launch, game):
    with mock.patch("cardtable.ui.launch.run") as run:
        assert main(["play", game, "--seed=1"]) == 0
    window = launch(run.call_args.args[0], by="xdotool", keeps=True, thinker=ProcessThinker())
    window.stage.change_settings(pace=Pace.QUICK)
    while not (window.controller.guidance.result and window.stage.panels):
        now = window.session.round
        enough = len(now.referee.record.turns) >= PATIENCE_MOVES or window.controller.guidance.stuck
        if now.game.players == 1 and enough:
            break
        stories.follow_a_hint(window)
    print(f"{game}: {window.session.log[-1]} ({len(window.session.log)} lines)", flush=True)
    return window


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=tables.REFEREED)
    parser.add_argument("--pictures", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, xvfb() as display:
        os.environ.update(
            display, SDL_AUDIODRIVER="dummy", SDL_PREFERRED_LOCALES="en", CARDTABLE_HOME=home
        )
        launcher = Launcher(Path(home))
        for game in arguments.games:
            surface = play(launcher, game).app.window.surface
            if arguments.pictures:
                pygame.image.save(surface, arguments.pictures / f"{game}.png")
        launcher.close()
        pygame.quit()
