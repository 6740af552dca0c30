import importlib.util
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_a_wheel_runs_from_any_folder_with_all_its_art(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    script = "import cardtable.cli as cli; print(cli.__file__); cli.main(['--screenshot', 'a.png'])"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    ran = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert b"site" in ran and (tmp_path / "site" / "cardtable" / "py.typed").exists()
    assert pygame.image.load(tmp_path / "a.png").get_size() == (1280, 800)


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
        run.set_up(["pygame-ce"], testing=False)
    run.set_up(["pygame-ce"], testing=False)
    run.set_up(["pygame-ce"], testing=False)
    assert ran == ["venv", "pip", "venv", "pip"]

    monkeypatch.setattr(pygame, "IS_CE", False)
    assert run.missing(run.TO_PLAY) == ["pygame-ce"]
