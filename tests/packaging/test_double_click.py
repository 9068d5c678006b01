"""The smoke tests' sign that a record has opened, tried on the app as it is in the source."""

import subprocess
import sys
from contextlib import ExitStack

import pytest

from installers.product import ROOT
from installers.smoke import stage
from installers.smoke.play import double_clicked
from installers.work import PackagingError

pytestmark = pytest.mark.slow


@pytest.fixture
def start():
    def start(*words):
        app = subprocess.Popen([sys.executable, "-m", "app", "--from-desktop", *words], cwd=ROOT)
        stack.callback(app.wait)
        stack.callback(app.kill)

    with ExitStack() as stack:
        yield start


def test_an_app_that_is_given_the_record_is_seen_to_open_it(start, tmp_path, home):
    with double_clicked(start, tmp_path, home):
        assert not (home / "errors.log").exists()


def test_an_app_that_only_starts_is_not(start, tmp_path, home, monkeypatch):
    monkeypatch.setattr(stage, "_PATIENCE", 10)
    with pytest.raises(PackagingError, match="did not open"), ExitStack() as stack:
        stack.enter_context(double_clicked(lambda _: start(), tmp_path, home))
