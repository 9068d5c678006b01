import pytest

from tests.app.authentic.hosts import quick_host
from tests.hw.spectrum.program.console import LinkedConsole


@pytest.fixture
def host(qapp, home):
    host = quick_host(home)
    yield host
    host.close()


@pytest.fixture
def sit_down(host):
    """Switches on with a game in play."""

    def sit_down(game):
        host.start(game)
        return LinkedConsole(host).wait()

    return sit_down
