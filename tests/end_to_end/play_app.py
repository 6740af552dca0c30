"""Plays the built app from outside, under Xvfb, with no Python on its PATH.

`python -m tests.end_to_end.play_app [--pictures FOLDER] APP`, where an APP that ends in .exe is run
by Wine. To know where to click, each move is first made at an unseen copy of the saved table.
"""

import argparse
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
from PIL import ImageGrab

from cardtable import __version__
from cardtable.storage import saves
from cardtable.text.language import codes
from tests import browsers, stories, tables, workbooks
from tests.devices import Mouse
from tests.waiting import until
from tests.windows import Launcher, xvfb

PATIENCE = 120
PHOTO = Path(__file__).parents[1] / "samples" / "photo-on-its-side.heic"


class Rehearsal(Mouse):
    """Notes each click as words for xdotool."""

    def __init__(self, window):
        super().__init__()
        self.window, self.words, self._last = window, [], None

    def down(self, at, finger=0, button=1):
        super().down(at, finger, button)
        pause = 0.05 if self._last in (None, at) else 1.5
        self.words += ["sleep", pause, "mousemove", "--window", self.window, *map(round, at)]
        self.words += ["click", button]
        self._last = at


class BuiltApp:
    def __init__(self, path, folder, display, pictures):
        self.home, self.display, self.pictures = folder / "Zoë’s tables", display, pictures
        self.command = [str(path.resolve())]
        self.environment = {"DISPLAY": display, "HOME": str(folder), "PATH": str(folder)}
        self.environment |= {"LC_ALL": "C.UTF-8", "CARDTABLE_HOME": str(self.home)}
        self.environment["SDL_PREFERRED_LOCALES"] = "en"
        if path.suffix == ".exe":
            self.command.insert(0, shutil.which("wine"))
            # Debian's `wine` is a shell script. Windows programs never see this PATH.
            self.environment |= {"PATH": os.defpath, "CARDTABLE_HOME": f"Z:{self.home}"}
            self.environment |= {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
            setting_up = [self.command[0], "winecfg", "-v", "win10"]
            subprocess.run(setting_up, env=self.environment, timeout=300, check=True)

    def says(self, *words, status=0, on_stderr=False):
        command = [*self.command, *words]
        done = subprocess.run(
            command, env=self.environment, input=b"", capture_output=True, timeout=PATIENCE
        )
        assert done.returncode == status and b"Traceback" not in done.stderr, done.stderr
        return (done.stderr if status or on_stderr else done.stdout).decode("utf-8", "replace")

    @contextmanager
    def running(self, *words):
        """As from a double click: nothing that it prints is read."""
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        with subprocess.Popen([*self.command, *words], env=self.environment, **nowhere) as program:
            try:
                until(self.window, PATIENCE)
                yield program
            finally:
                program.kill()
        until(lambda: not self.window() and not self.thinkers(), PATIENCE)

    def xdotool(self, *words):
        environment = os.environ | {"DISPLAY": self.display}
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=environment, capture_output=True, timeout=60).stdout

    def window(self):
        found = self.xdotool("search", "--onlyvisible", "--class", "^Card Table").split()
        return int(found[0]) if found else None

    def thinkers(self):
        return [
            each
            for each in psutil.process_iter(["cmdline", "environ"])
            if "--multiprocessing-fork" in (each.info["cmdline"] or ())
            and (each.info["environ"] or {}).get("DISPLAY") == self.display
        ]

    def photograph(self, name):
        time.sleep(4)
        if self.pictures:
            ImageGrab.grab(xdisplay=self.display).save(self.pictures / f"{name}.png")

    def table(self):
        until(lambda: saves.recent_tables(self.home), PATIENCE)
        return saves.load(saves.recent_tables(self.home)[0].path)


def every_game_loads(app):
    assert app.says("--version").split() == ["cardtable", __version__]
    listed = [line.split()[0] for line in app.says("games", "list").splitlines()]
    assert set(tables.REFEREED) <= set(listed)
    families = {tables.book(game).referee.game: game for game in tables.REFEREED}
    for game in families.values():
        app.says("play", game, "--screenshot", str(app.home.parent / "table.png"))
    app.says("simulate", "hearts", "--players=@easy,@easy,@normal", "--rounds=40", "--jobs=2")
    with app.running():
        app.photograph("start")
    print(f"{len(listed)} games are listed, and {len(families)} referees deal.", flush=True)


def every_language_shows(app):
    pictures = set()
    for code in codes():
        app.says("--language", code, "--screenshot", str(path := app.home.parent / "start.bmp"))
        pictures.add(path.read_bytes())
    assert len(pictures) == len(codes())
    print(f"The start screen differs in each of {len(pictures)} languages.", flush=True)


def an_old_encoding_is_named(app):
    book = app.home.parent / "old.toml"
    book.write_text('format = 1\nname = "Café Mémé: grand-mère’s règle"\n', "mac_roman")
    assert "UTF-8" in app.says("games", "add", str(book), status=1)


def own_cards_open(app):
    """The libraries for these files, and for Hebrew, are imported late and could be missing."""
    folder = app.home.parent
    rows = [["name", "count", "text"], ["Książę", "3", "Weź kartę od sąsiada"], ["Eel", "1", ""]]
    (folder / "list.csv").write_text("\n".join(map(",".join, rows[:2])), "cp1250")
    (folder / "list.xlsx").write_bytes(workbooks.workbook("xlsx", Cards=rows))
    (folder / "photos").mkdir()
    shutil.copy(PHOTO, folder / "photos")
    for name, guess in (("list.csv", "1250"), ("list.xlsx", "4 cards"), ("photos", "1 card")):
        picture = (app.pictures or folder) / f"{name}.png"
        words = ("play", "--cards", str(folder / name), "--screenshot", str(picture))
        said = app.says(*words, "--players=דנה 2,Ann", on_stderr=True)
        assert guess in said and picture.exists(), said
    print("A Windows-1250 list, a workbook and a HEIC photo open.", flush=True)


def a_round_against_hard(app):
    launch, thinkers = Launcher(app.home), set()
    with app.running("play", "crazy-eights", "--players=Zoë,@hard", "--seed=1", "--size=1280x800"):
        app.photograph("dealt")
        for _ in range(200):
            copy = launch(app.table())
            if copy.controller.guidance.result:
                break
            copy.device = clicks = Rehearsal(app.window())
            if copy.controller.guidance.offers:
                copy.settle()
                stories.follow_a_hint(copy)
            app.xdotool(*clicks.words, "sleep", 2)
            thinkers |= {each.pid for each in app.thinkers()}
        assert copy.controller.guidance.result, "the round never ended"
        assert len(thinkers) == 2, (
            f"Hard and the hints were thought in {len(thinkers)} other processes"
        )
        app.photograph("result")
    print(f"{copy.session.log[-1]} ({len(copy.session.log)} lines)", flush=True)
    launch.close()


def a_phone_takes_a_seat(app):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    with app.running("open", "--listen", address), browsers.chromium() as browser:
        until(lambda: app.table().phones, PATIENCE)
        app.photograph("invitation")
        page = browser.new_page(viewport=dict(width=390, height=720))
        page.goto(f"http://{address}/{app.table().phones.secret}/")
        page.get_by_role("button", name="Zoë").click()
        page.locator("#table").wait_for()
        if app.pictures:
            page.screenshot(path=app.pictures / "phone.png")
    print("A phone took a seat.", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("app", type=Path)
    parser.add_argument("--pictures", type=Path)
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_PREFERRED_LOCALES="en")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, xvfb() as display:
        built = BuiltApp(arguments.app, Path(folder), display["DISPLAY"], arguments.pictures)
        every_game_loads(built)
        every_language_shows(built)
        an_old_encoding_is_named(built)
        own_cards_open(built)
        a_round_against_hard(built)
        a_phone_takes_a_seat(built)
