"""The two machines side by side: their own games, and the files that each can open."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from hw import files
from hw.c64 import gin
from hw.c64 import opening as c64_files
from hw.c64.machine import C64
from hw.files import NamedFile, Program
from hw.machine import Machine, MachineError
from hw.spectrum import cribbage
from hw.spectrum import opening as spectrum_files
from hw.spectrum.machine import Spectrum

Roms = Mapping[str, bytes]

_MOST_PROGRAMS = 5000


class Model(ABC):
    machine: ClassVar[type[Machine]]
    extensions: ClassVar[tuple[str, ...]]
    state_extension: ClassVar[str]

    def programs(self, file: NamedFile) -> list[Program]:
        """What `file` holds, or a `MachineError` that says what is wrong with it."""
        if not file.data:
            raise MachineError("the file is empty")
        is_state = file.extension == self.state_extension
        listed = [(file.name, len(file.data))] if is_state else self._directory(file)
        return [Program(self.machine.name, file, place, *it) for place, it in enumerate(listed)]

    def open(self, program: Program, roms: Roms) -> Machine:
        """A machine on which the program is starting by itself."""
        if program.file.extension != self.state_extension:
            return self._run(program, roms)
        machine = self.bare(roms)
        machine.restore_state(program.file.data)
        return machine

    @abstractmethod
    def bare(self, roms: Roms) -> Machine:
        """A machine that has just been switched on."""

    @abstractmethod
    def own_game(self, *, is_linked: bool) -> Machine:
        """Our game: the one that talks to the app, or the one that stands alone."""

    @abstractmethod
    def _directory(self, file: NamedFile) -> list[tuple[str, int]]: ...

    @abstractmethod
    def _run(self, program: Program, roms: Roms) -> Machine: ...


class C64Model(Model):
    machine, extensions, state_extension = C64, c64_files.EXTENSIONS, ".c64state"

    def bare(self, roms: Roms) -> Machine:
        return C64(roms)

    def own_game(self, *, is_linked: bool) -> Machine:
        gin.start(machine := C64(), gin.LINK if is_linked else gin.SOLO)
        return machine

    def _directory(self, file: NamedFile) -> list[tuple[str, int]]:
        if not (programs := c64_files.read(file.name, file.data).programs):
            raise MachineError("there is no program in its directory")
        return [(it.title, len(it.content)) for it in programs]

    def _run(self, program: Program, roms: Roms) -> Machine:
        medium = c64_files.read(program.file.name, program.file.data)
        return c64_files.run(medium, program.place, roms)


class SpectrumModel(Model):
    machine, extensions, state_extension = Spectrum, spectrum_files.EXTENSIONS, ".zxstate"

    def bare(self, roms: Roms) -> Machine:
        return Spectrum(roms)

    def own_game(self, *, is_linked: bool) -> Machine:
        cribbage.start(machine := Spectrum(), cribbage.LINK if is_linked else cribbage.SOLO)
        return machine

    def _directory(self, file: NamedFile) -> list[tuple[str, int]]:
        spectrum_files.read(file.name, file.data)
        return [(Path(file.name).stem, len(file.data))]

    def _run(self, program: Program, roms: Roms) -> Machine:
        return spectrum_files.run(spectrum_files.read(program.file.name, program.file.data), roms)


MODELS: dict[str, Model] = {model.machine.name: model for model in (C64Model(), SpectrumModel())}
EXTENSIONS = {
    extension: model
    for model in MODELS.values()
    for extension in (*model.extensions, model.state_extension)
}


def programs_in(path: Path, model: Model | None = None) -> list[Program]:
    """Every program in a file or a zip archive, for `model` or else for either machine."""
    file = files.read(path)
    kinds = {extension: it for extension, it in EXTENSIONS.items() if model in (None, it)}
    if owner := kinds.get(file.extension):
        return owner.programs(file)
    if file.is_archive and file.extension not in EXTENSIONS:
        return _in_archive(file, kinds)
    if other := EXTENSIONS.get(file.extension):
        raise MachineError(f"a {file.extension} file is for the {other.machine.title}")
    raise MachineError(f"its name does not end in {_either(kinds)} or .zip")


def _in_archive(archive: NamedFile, kinds: Mapping[str, Model]) -> list[Program]:
    """A damaged file is an error only if there is no good one beside it."""
    programs, errors = [], [f"the zip archive has no file that ends in {_either(kinds)}"]
    for file in files.unpack(archive, kinds):
        try:
            programs += kinds[file.extension].programs(file)
        except MachineError as error:
            errors.append(f"{file.name}: {error}")
        if len(programs) > _MOST_PROGRAMS:
            raise MachineError(f"the zip archive has more than {_MOST_PROGRAMS} programs")
    if not programs:
        raise MachineError(errors[-1])
    return programs


def _either(kinds: Mapping[str, Model]) -> str:
    return ", ".join(it for it, model in kinds.items() if it != model.state_extension)
