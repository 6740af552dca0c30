import importlib.util
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest
from hatchling.builders.wheel import WheelBuilder

import run as launcher
from cardtable.assets import LANGUAGES

ROOT = Path(__file__).parents[2]


def test_a_wheel_runs_from_any_folder_with_all_its_art_and_languages(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    script = "import cardtable.cli as cli; print(cli.__file__); cli.main(['--screenshot', 'a.png'])"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    ran = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert b"site" in ran and (tmp_path / "site" / "cardtable" / "py.typed").exists()
    assert pygame.image.load(tmp_path / "a.png").get_size() == (1280, 800)
    script = "import cardtable; print(cardtable.load_game('go-fish', language='ru').name.isascii())"
    ran = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert ran.strip() == b"False"
    carried = tmp_path / "site" / "cardtable" / "_assets" / "languages"
    assert {path.name for path in carried.iterdir()} == {path.name for path in LANGUAGES.iterdir()}


def test_an_interrupted_install_is_done_again_and_a_finished_one_is_not(tmp_path, monkeypatch):
    for name in ("run.py", "pyproject.toml"):
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    ran, statuses = [], iter([0, 1, 0, 0])

    def call(command, **_):
        ran.append(command[2])
        run.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        run.PYTHON.touch()
        return next(statuses)

    monkeypatch.setattr(subprocess, "call", call)
    with pytest.raises(SystemExit, match="run this again"):
        run.set_up(run.requirements(), ["pygame-ce"])
    run.set_up(run.requirements(), ["pygame-ce"])
    run.set_up(run.requirements(), ["pygame-ce"])
    assert ran == ["venv", "pip", "venv", "pip"]


def test_the_other_pygame_counts_as_missing(monkeypatch):
    assert launcher.missing(launcher.requirements("test")) == []
    monkeypatch.setattr(pygame, "IS_CE", False)
    assert launcher.missing(launcher.requirements()) == ["pygame-ce"]


@pytest.mark.parametrize("requirement", launcher.requirements())
def test_an_old_copy_of_any_dependency_counts_as_missing(tmp_path, monkeypatch, requirement):
    name = requirement.partition(">=")[0].replace("-", "_")
    (tmp_path / f"{name}-0.0.0.dist-info").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    assert launcher.missing(launcher.requirements()) == [requirement]
