"""Starts an `empty` pygame window, or else the program, and reports when its first frame showed."""

import os
import sys
import time


def report():
    first_frame = time.time()
    from tests.benchmarks import memory

    print(f'{{"first_frame": {first_frame}, "peak": {memory.peak()}}}', flush=True)
    os._exit(0)


if sys.argv[1:] == ["empty"]:
    import pygame

    pygame.display.init()
    window = pygame.Window("Empty", (1280, 800), allow_high_dpi=True)
    window.get_surface().fill("black")
    window.flip()
    report()
elif __name__ == "__main__":  # The thinking process imports this module too.
    from cardtable.cli import main
    from cardtable.ui.window import Window

    show = Window.show
    Window.show = lambda *arguments: (show(*arguments), report())
    main([*sys.argv[1:], "--size", "1280x800"])
