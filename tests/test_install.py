"""Installed away from the checkout, with only its declared dependencies, the app plays."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def built_wheel(source, scratch):
    run(*PIP, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", scratch, source)
    return next(scratch.glob("knock_and_peg-*.whl"))


def git_url(source, _):
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "Everything")
    return f"git+{source.as_uri()}"


def install(requirement, folder):
    """The command, in a new environment."""
    venv.create(folder)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": folder}))
    pins = ROOT / "packaging" / "requirements-app.txt"
    run(*PIP, "--python", folder, "install", "--no-compile", "--constraint", pins, requirement)
    return scripts / "knock-and-peg"


@pytest.mark.slow
@pytest.mark.parametrize("package", [built_wheel, git_url])
def test_an_installed_copy_plays_both_games(package, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    source = shutil.copytree(
        ROOT,
        tmp_path / "source",
        ignore=shutil.ignore_patterns(".*", "__pycache__", "build", "dist"),
    )
    command = install(package(source, tmp_path), tmp_path / "venv")
    source.rename(tmp_path / "gone")
    away = {
        "cwd": tmp_path,
        "env": os.environ | {"KNOCK_AND_PEG_HOME": "home", "QT_QPA_PLATFORM": "offscreen"},
    }
    for game in ("gin", "cribbage"):
        match = run(command, "match", game, "club", "beginner", "--games", "2", "--json", **away)
        assert json.loads(match)["games"] == 2
    for game in ("gin", "cribbage"):
        run(command, "--game", game, "--screenshot", f"{game}.png", **away)
        assert (tmp_path / f"{game}.png").read_bytes().startswith(b"\x89PNG")
    shutil.rmtree(tmp_path / "venv")  # Qt is large, and pytest keeps its folders
