"""What a Linux desktop reads: the menu entry, the file type, icons, AppStream data and manual."""

import gzip
from pathlib import Path
from xml.sax.saxutils import escape

from installers import icons, manual, product
from installers.product import IDENTIFIER, PACKAGING, PROGRAM
from installers.work import fill, release_time, write

MENU_ENTRY = f"applications/{PROGRAM}.desktop"
FILE_TYPE = f"mime/packages/{PROGRAM}.xml"
APPSTREAM = f"metainfo/{IDENTIFIER}.metainfo.xml"
MANUAL = f"man/man6/{PROGRAM}.6.gz"

_TEMPLATES = PACKAGING / "linux"


def share(folder: Path) -> None:
    """Fills a folder that stands for /usr/share."""
    plain = {
        "name": product.NAME,
        "summary": product.SUMMARY,
        "description": product.DESCRIPTION,
        "authors": product.AUTHORS,
        "identifier": IDENTIFIER,
        "version": product.VERSION,
        "date": release_time().date().isoformat(),
        "record_name": product.RECORD_NAME,
        "record_suffix": product.RECORD_SUFFIX,
        "record_type": product.RECORD_TYPE,
    }
    marked_up = {name: escape(value) for name, value in plain.items()}
    homepage = escape(product.homepage())
    marked_up["homepage"] = homepage and f'<url type="homepage">{homepage}</url>'
    write(folder / MENU_ENTRY, fill(_TEMPLATES / f"{PROGRAM}.desktop", plain))
    write(folder / FILE_TYPE, fill(_TEMPLATES / "file-type.xml", marked_up))
    write(folder / APPSTREAM, fill(_TEMPLATES / "metainfo.xml", marked_up))
    write(folder / MANUAL, gzip.compress(manual.page().encode(), mtime=0))
    theme = folder / "icons" / "hicolor"
    write(theme / "scalable" / "apps" / f"{PROGRAM}.svg", icons.SOURCE.read_bytes())
    for size in icons.SIZES:
        (place := theme / f"{size}x{size}" / "apps").mkdir(parents=True)
        icons.drawn(size).save(place / f"{PROGRAM}.png")
