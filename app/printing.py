"""The score sheet on a page of its own, for a printer or a PDF file."""

from datetime import date
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QSizeF
from PySide6.QtGui import QFont, QPagedPaintDevice, QPageLayout, QPdfWriter, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from app.host import Host
from app.record_files import save_file
from app.table import sheets
from app.table.sheet import FAINT, PENCIL, STYLE, Row, Weight, ruled
from app.words import player_names, tr

_MARGINS = QMarginsF(35, 22, 35, 22)  # millimetres


def document(host: Host) -> QTextDocument:
    sheet = sheets.sheet(host.setup, host.view, host.series)
    day = QLocale().toString(date.today(), QLocale.FormatType.LongFormat)  # type: ignore[call-overload]
    names = Row("", player_names(host.setup), Weight.HEADING)
    score = () if host.view.result else (Row(tr("So far"), host.view.scores, Weight.TOTAL),)
    page = QTextDocument(defaultStyleSheet=STYLE, defaultFont=QFont(QFont().family(), 11))
    page.setHtml(
        f'<h1 style="font-family: Georgia, serif; color: {PENCIL}">{escape(sheet.title)}</h1>'
        f'<p style="color: {FAINT}">{escape(sheet.subtitle)}<br>{escape(day)}</p>'
        + ruled((names, *sheet.rows, *score))
    )
    return page


def save_pdf(host: Host, path: Path) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Knock & Peg")
    _print(host, writer)
    save_file(bytes(buffer.data().data()), path)


def ask_to_print(parent: QWidget, host: Host) -> None:
    printer = QPrinter()
    if QPrintDialog(printer, parent).exec():
        _print(host, printer)


def _print(host: Host, device: QPagedPaintDevice) -> None:
    device.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    page = document(host)
    page.setPageSize(QSizeF(device.pageLayout().paintRectPixels(96).size()))
    page.print_(device)
