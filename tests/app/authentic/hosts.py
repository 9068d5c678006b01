"""A real host with no window, whose computer answers at once."""

from concurrent.futures import Future

from app.host import Host
from app.library import Library
from app.pace import Speed
from app.settings import Settings


class _ThisProcess:
    def submit(self, function, *args):
        future = Future()
        future.set_result(function(*args))
        return future

    def close(self):
        pass


def quick_host(home):
    settings = Settings(home / "settings.ini")
    settings.change(speed=Speed.INSTANT)
    host = Host(Library(home / "library.sqlite"), settings)
    host._worker = _ThisProcess()
    return host
