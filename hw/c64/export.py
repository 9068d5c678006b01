"""Our game as a file for a real C64: the program alone, or a 1541 disk that holds it."""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from hw.c64 import gin
from hw.c64.d64 import DIRECTORY_TRACK, FIRST_SECTOR, SECTOR, SECTORS

_TRACKS = range(1, 36)
_DATA_IN_A_SECTOR = SECTOR - 2  # after the link to the next
_INTERLEAVE = 10  # the disk has turned about this far when a 1541 is ready for another sector
_CLOSED_PRG = 0x82
_BAM, _DIRECTORY = (DIRECTORY_TRACK, 0), (DIRECTORY_TRACK, 1)

Place = tuple[int, int]  # a track and a sector


def write_d64(disk_name: str, file_name: str, content: bytes) -> bytes:
    parts = [content[at:][:_DATA_IN_A_SECTOR] for at in range(0, len(content), _DATA_IN_A_SECTOR)]
    places = list(islice(_free_places(), len(parts)))
    links = [*places[1:], (0, len(parts[-1]) + 1)]  # the last says where the file ends
    sectors = {at: bytes(link) + part for at, link, part in zip(places, links, parts, strict=True)}
    entry = bytes([_CLOSED_PRG, *places[0]]) + _padded(file_name, 16) + bytes(9)
    sectors[_DIRECTORY] = b"\0\xff" + entry + len(parts).to_bytes(2, "little")
    sectors[_BAM] = _bam(disk_name, used={_BAM, *sectors})
    disk = bytearray(FIRST_SECTOR[_TRACKS.stop] * SECTOR)
    for (track, sector), data in sectors.items():
        start = (FIRST_SECTOR[track] + sector) * SECTOR
        disk[start : start + len(data)] = data
    return bytes(disk)


def _free_places() -> Iterator[Place]:
    """From the directory's track outwards, and then inwards."""
    for track in chain(range(DIRECTORY_TRACK - 1, 0, -1), _TRACKS[DIRECTORY_TRACK:]):
        free, sector = set(range(SECTORS[track])), 0
        while free:
            sector = min(free, key=lambda it: (it < sector, it))
            free.remove(sector)
            yield track, sector
            sector = (sector + _INTERLEAVE) % SECTORS[track]


def _bam(disk_name: str, used: set[Place]) -> bytes:
    """The block availability map: for each track, how many sectors are free, and which."""
    bam = bytes(_DIRECTORY) + b"A\0"
    for track in _TRACKS:
        free = sum(1 << it for it in range(SECTORS[track]) if (track, it) not in used)
        bam += bytes([free.bit_count()]) + free.to_bytes(3, "little")
    return bam + _padded(disk_name, 18) + _padded("KP", 3) + _padded("2A", 6)


def _padded(name: str, size: int) -> bytes:
    return name.encode("ascii").ljust(size, b"\xa0")


FORMATS: dict[str, Callable[[], bytes]] = {
    ".prg": lambda: gin.prg(gin.SOLO),
    ".d64": lambda: write_d64("KNOCK & PEG", "GIN RUMMY", gin.prg(gin.SOLO)),
}
