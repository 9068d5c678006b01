"""Reading a player's files for either machine, within a limit, and from inside a zip archive."""

import io
import zipfile
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from hw.machine import MachineError
from hw.state import ZIP_ERRORS

LIMIT = 16 * 1024 * 1024  # bytes, of a file or of all that an archive unpacks to
_MOST_MEMBERS = 5000
_MEMBER_MARK, _ARCHIVE_MARKS = b"PK\1\2", (b"PK\3\4", b"PK\5\6")
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without a bound


@dataclass(frozen=True)
class NamedFile:
    name: str
    data: bytes

    @property
    def extension(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def is_archive(self) -> bool:
        return self.extension == ".zip" or self.data.startswith(_ARCHIVE_MARKS)


@dataclass(frozen=True)
class Program:
    """One of the things in a file that can be run."""

    model: str
    file: NamedFile
    place: int  # in the file's directory
    title: str
    size: int  # bytes


def read(path: Path) -> NamedFile:
    """An error gives the cause alone. The caller says which file it was."""
    try:
        if path.exists() and not path.is_file():
            raise MachineError("it is a folder" if path.is_dir() else "it is not an ordinary file")
        with path.open("rb") as stream:
            data = stream.read(LIMIT + 1)
    except FileNotFoundError:
        raise MachineError("there is no such file") from None
    except OSError as error:
        raise MachineError((error.strerror or "it cannot be read").lower()) from None
    if not data:
        raise MachineError("the file is empty")
    if len(data) > LIMIT:
        raise MachineError("the file is over the limit of 16 MB")
    return NamedFile(path.name, data)


def unpack(archive: NamedFile, extensions: Collection[str]) -> list[NamedFile]:
    """The files in an archive that have one of these extensions, in the order of their names."""
    if archive.data.count(_MEMBER_MARK) > _MOST_MEMBERS:
        raise MachineError(f"the zip archive has more than {_MOST_MEMBERS} files")
    try:
        with zipfile.ZipFile(io.BytesIO(archive.data)) as opened:
            members = sorted(opened.infolist(), key=lambda it: it.filename.casefold())
            if sum(it.file_size for it in members) > LIMIT:
                raise MachineError("the zip archive unpacks to more than the limit of 16 MB")
            return [_extract(opened, it) for it in members if _is_wanted(it, extensions)]
    except MachineError:
        raise
    except ZIP_ERRORS as error:
        cause = "has a bad checksum" if "CRC" in str(error) else "is truncated or damaged"
        raise MachineError(f"the zip archive {cause}") from None


def _is_wanted(member: zipfile.ZipInfo, extensions: Collection[str]) -> bool:
    """macOS adds a file of its own for each of the player's, with `._` before the name."""
    path = _path(member)
    return path.suffix.lower() in extensions and not (member.is_dir() or path.name.startswith("._"))


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> NamedFile:
    if member.flag_bits & 1:
        raise MachineError("the zip archive needs a password")
    if member.compress_type not in _METHODS:
        raise MachineError("the zip archive is packed by an unusual method: unpack it first")
    with archive.open(member) as stream:
        return NamedFile(_path(member).name, stream.read(member.file_size + 1))


def _path(member: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))
