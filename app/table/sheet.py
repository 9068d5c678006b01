"""A score sheet, and how it is ruled on paper."""

from dataclasses import dataclass
from enum import Enum
from html import escape

PAPER, PENCIL, FAINT, RULE, MARGIN = "#fbf5e3", "#27303f", "#5f6570", "#c5d5e4", "#e3a5a0"


class Weight(Enum):
    PLAIN = "plain"
    HEADING = "heading"
    TOTAL = "total"


@dataclass(frozen=True)
class Row:
    label: str
    figures: tuple[object, ...] = ("", "")  # the player's, then the computer's
    weight: Weight = Weight.PLAIN


@dataclass(frozen=True)
class Sheet:
    title: str
    subtitle: str
    rows: tuple[Row, ...]


STYLE = f"""
    td {{ color: {PENCIL}; padding: 3px 6px; border-bottom: 1px solid {RULE}; }}
    td.label {{ border-right: 1px solid {MARGIN}; padding-left: 10px; }}
    td.plain-label {{ color: {FAINT}; }}
    td.heading, td.total {{ font-weight: bold; }}
    td.total {{ border-bottom: 1px solid {PENCIL}; }}
"""
LABEL_SHARE = 44  # of the width, in percent


def ruled(rows: tuple[Row, ...], at_least: int = 0) -> str:
    """The rows as an HTML table, with empty lines after them. Every word in it stays text."""
    blank = (Row(""),) * (at_least - len(rows))
    lines = "".join(map(_line, rows + blank))
    return f'<table width="100%" style="border-collapse: collapse">{lines}</table>'


def _line(row: Row) -> str:
    kind = row.weight.value
    label = f'<td class="label {kind} {kind}-label" width="{LABEL_SHARE}%">{_text(row.label)}</td>'
    figures = "".join(
        f'<td class="{kind}" align="center" width="{(100 - LABEL_SHARE) // 2}%">{_text(it)}</td>'
        for it in row.figures
    )
    return f"<tr>{label}{figures}</tr>"


def _text(value: object) -> str:
    return escape("" if value is None else str(value)) or "&nbsp;"
