"""Prints the speed and memory figures: `python -m tests.benchmarks.run [GROUP ...]`.

Each is a ratio of two things measured in this run, in a real window: on the desktop or, on a
machine without one, under Xvfb.
"""

import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.windows import xvfb

ROOT = Path(__file__).parents[2]
LAUNCHES = 9
SCREENS = {"animating": "3840x2160", "tablet": "2048x1536"}


def measure(script, *arguments):
    """Run a measurement in a process of its own. Return its figures, and when it started."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"CARDTABLE_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        environment["SDL_PREFERRED_LOCALES"] = "en"
        # Python keeps compiled modules unless told not to, and pygame's were compiled by pip.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [sys.executable, "-m", f"tests.benchmarks.{script}", *arguments]
        started = time.time()
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment)), started


def launch_times(*words):
    figures, started = measure("launching", *words)
    return {moment: (time - started) * 1000 for moment, time in figures.items()}


def row(name, ours, theirs, unit, limit):
    verdict = f"  limit {limit:<4} {'ok' if ours / theirs <= limit else 'OVER'}" if limit else ""
    figures = f"{ours:7.2f} /{theirs:7.2f} {unit} = {ours / theirs:5.2f}"
    print(f"{name:46}{figures}{verdict}", flush=True)


def dragging():
    frames, _ = measure("dragging")
    row(
        "median drag frame, 52 cards / full repaint", frames["median"], frames["repaint"], "ms", 0.2
    )
    row("99th percentile drag frame / full repaint", frames["p99"], frames["repaint"], "ms", 1)
    row("median drag frame, 416 cards / 52", frames["median_416"], frames["median"], "ms", 1.5)
    row("median drag frame, ten fingers / one", frames["ten"], frames["one"], "ms", 3.5)
    print(f"{'frames drawn by an idle table in two seconds':46}{frames['idle']:7}")


def pictures():
    frames, _ = measure("dragging", "pictures")
    row("median drag frame, 500 picture cards / 52", frames["500"], frames["52"], "ms", 1.5)
    for kind in ("jpg", "png"):
        times, _ = measure("importing", kind)
        name = f"500 {kind} files, drop to a face / decoding"
        row(name, times["drop"], times["decoding"], "s ", 1.5)


def animating():
    frames, _ = measure("animating")
    for scene in ("dealing", "sweeping", "celebrating"):
        row(f"99th percentile, {scene} at 4K / repaint", frames[scene], frames["repaint"], "ms", 1)


def thinking():
    bots, _ = measure("thinking")
    row("median drag frame, Hard thinking / Easy", bots["hard"], bots["easy"], "ms", 1.5)
    row(
        "longest frame, Hard thinking / Easy", bots["longest_hard"], bots["longest_easy"], "ms", 1.5
    )
    review, _ = measure("reviewing", "20")
    times = review["hard_reviewing"], review["hard_playing"]
    row("reviewing a round / Hard playing it", *times, "s ", 2)


def playouts():
    for name, times in measure("playouts")[0].items():
        row(f"{name}: own playout / the engine's", *times, "ms", 0.33)


def phones():
    frames, _ = measure("phoning")
    row("median drag frame, eight phones / none", frames["shared"], frames["alone"], "ms", 1.5)
    row("a move to the other phones / a 60 Hz frame", frames["trip"], 1000 / 60, "ms", 2)


def tablet():
    figures, _ = measure("mirroring")
    window, near, far = figures["window"], figures["loopback"], figures["slow"]
    row("median drag frame, tablet / window", near["frame"], window["frame"], "ms", 1.5)
    row("the same, the mean work of all threads", near["work"], window["work"], "ms", None)
    for link, seen in ("loopback", near), ("30 ms each way, 10 Mbit/s", far):
        print(f"{link}:")
        limit = 2 if seen is near else None
        row("  a touch to the canvas / a 60 Hz frame", seen["painted"], 1000 / 60, "ms", None)
        row("  to the browser's next frame / the same", seen["shown"], 1000 / 60, "ms", limit)
        row("  a drag's first move / its median", seen["lift"], seen["shown"], "ms", None)
        row("  a drag's last move / its median", seen["last"], seen["shown"], "ms", None)
        row("  a drag, with its lift and drop / 2 Mbit/s", seen["rate"], 2, "  ", 1)
        for name, key in ("Crazy Eights", "first_of_a_game"), ("52 askew cards", "first"):
            print(f"{f'  consent to the first picture, {name}':46}{seen[key]:7.0f} ms")


def counting():
    opening, _ = measure("counting")
    row("opening Statistics, 100,000 rounds / 1,000", opening["100000"], opening["1000"], "ms", 1.5)


def launching():
    for game in ("crazy-eights", "", "spades", "spider", "cribbage"):
        words = ["play", game, "--seed", "1"] if game else []
        runs = [(launch_times(*words), launch_times("empty")) for _ in range(LAUNCHES)]
        empty = statistics.median(theirs["first_frame"] for _, theirs in runs)
        for moment, limit in ("first_frame", 2.3), ("ready", None), ("at_rest", None):
            ours = statistics.median(ours[moment] for ours, _ in runs)
            row(f"{game or 'start screen'}: {moment} / empty window", ours, empty, "ms", limit)
    for words in [], ["play", "crazy-eights", "--seed", "1"]:
        runs = [
            [launch_times(*words, "--language", code)["ready"] for code in ("de", "en")]
            for _ in range(LAUNCHES)
        ]
        german, english = map(statistics.median, zip(*runs, strict=True))
        name = f"{words[1] if words else 'start screen'}: ready in German / in English"
        row(name, german, english, "ms", 1.05)


def memory():
    empty, _ = measure("launching", "empty")
    rounds, _ = measure("lasting")
    row("peak memory over 200 rounds / empty window", rounds["peak"], empty["peak"], "MB", 2.2)
    both = rounds["peak"] + rounds["thinker"]
    row("the same, with the thinking processes", both, empty["peak"], "MB", None)
    row("memory after 200 rounds / after 20", rounds["200"], rounds["20"], "MB", 1.1)


_GROUPS = [dragging, pictures, animating, thinking, playouts, phones, tablet]
_GROUPS += [counting, launching, memory]
GROUPS = {group.__name__: group for group in _GROUPS}

if __name__ == "__main__":
    headless = sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    for name in sys.argv[1:] or GROUPS:
        if name not in GROUPS:
            sys.exit(f"There is no group {name}. Choose from {', '.join(GROUPS)}.")
        screen = SCREENS.get(name, "1920x1080")
        with xvfb(screen) if headless else contextlib.nullcontext({}) as display:
            os.environ.update(display)
            GROUPS[name]()
