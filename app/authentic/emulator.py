"""The window's end of the process that runs a machine. Nothing here waits for that process."""

import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

from PySide6.QtCore import QObject, Qt, Signal

from app.authentic import messages as m


class Emulator(QObject):
    reported = Signal(object)
    lost = Signal()  # the process has died. The next `Start` brings another.
    _arrived = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._line: _Line | None = None
        self.controls = m.Controls()
        self._commands = self._settled_at = self._starts_due = 0
        self._arrived.connect(self._take, Qt.ConnectionType.QueuedConnection)

    @property
    def is_settled(self) -> bool:
        return self._line is not None and self._settled_at == self._commands

    @property
    def process_id(self) -> int | None:
        return self._line.process.pid if self._line else None

    def start(self, start: m.Start) -> None:
        if not self._line:
            self._line = _Line(self)
            self._commands = self._settled_at = self._starts_due = 0
            self.send(self.controls)
        self._starts_due += 1
        self.send(start)

    def control(self, controls: m.Controls) -> None:
        if controls != self.controls:
            self.controls = controls
            self.send(controls)

    def send(self, command: m.Command) -> None:
        if self._line:
            self._commands += 1
            self._line.send(command)

    def close(self) -> None:
        if self._line:
            self._line.close()
            self._line = None

    def _take(self, line: "_Line", report: m.Report | None) -> None:
        if line is not self._line:
            return
        match report:
            case None:
                self.close()
                self.lost.emit()
                return
            case m.Picture():
                line.send(m.Button.PICTURE_SEEN)
            case m.Started() | m.NotStarted():
                self._starts_due -= 1
            case m.Settled(commands):
                self._settled_at = commands
            case m.PortBytes():
                self._settled_at = -1
        # What a machine says once another has been asked for is of no use to anyone.
        if not self._starts_due or isinstance(report, m.Started | m.NotStarted):
            self.reported.emit(report)


class _Line:
    """One process, with a thread to write to it and a thread to listen."""

    def __init__(self, emulator: Emulator) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()
        self._writer = ThreadPoolExecutor(1, "machine writer")
        threading.Thread(target=self._listen, args=(emulator,), daemon=True).start()

    def send(self, command: m.Command) -> None:
        self._writer.submit(self._pipe.send, command)

    def close(self) -> None:
        self._writer.shutdown(wait=False, cancel_futures=True)
        self.process.kill()

    def _listen(self, emulator: Emulator) -> None:
        with suppress(RuntimeError):  # the window has gone
            with suppress(OSError, EOFError):
                while True:
                    emulator._arrived.emit(self, self._pipe.recv())
            self.process.join()
            emulator._arrived.emit(self, None)


def _serve(pipe: Connection) -> None:
    from app.authentic.runner import serve  # the window's process has no need of the machines

    serve(pipe)
