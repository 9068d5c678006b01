"""A score sheet, and how it is ruled on paper."""

from dataclasses import dataclass
from enum import Enum
from html import escape

PENCIL, FAINT, RULE, MARGIN = "#27303f", "#5f6570", "#a9bed3", "#dc9690"


class Weight(Enum):
    PLAIN = "plain"
    LEAD = "lead"  # of the line after it
    HEADING = "heading"
    TOTAL = "total"


@dataclass(frozen=True)
class Row:
    label: str
    figures: tuple[object, ...] = ("", "")  # the player's, then the computer's
    weight: Weight = Weight.PLAIN
    dot: str = ""  # a colour, when the row is the key to a chart


@dataclass(frozen=True)
class Sheet:
    title: str
    subtitle: str
    rows: tuple[Row, ...]
    target: int


STYLE = f"""
    td {{ padding: 3px 6px; border-bottom: 1px solid {RULE}; }}
    td.label {{ padding-left: 10px; }}
    td.lead {{ border-bottom: none; padding-bottom: 0; }}
    td.lead, td.heading, td.total {{ font-weight: bold; }}
    td.heading {{ background-color: rgba(150, 120, 40, 12%); }}
    td.total {{ border-bottom: 1px solid {PENCIL}; }}
"""
LABEL_SHARE = 48  # of the width, in percent
ROW_PADDING = 8  # pixels, with the rule


def ruled(rows: tuple[Row, ...]) -> str:
    """The rows as an HTML table. Every word in it stays text."""
    lines = "".join(map(_line, rows))
    return f'<table width="100%" style="border-collapse: collapse">{lines}</table>'


def _line(row: Row) -> str:
    kind = row.weight.value
    if not row.figures:
        return f'<tr><td class="label {kind}">{_text(row.label)}</td></tr>'
    name = (f'<span style="color: {row.dot}">●</span> ' if row.dot else "") + _text(row.label)
    label = f'<td class="label {kind}" width="{LABEL_SHARE}%">{name}</td>'
    figures = "".join(
        f'<td class="{kind}" align="center" width="{(100 - LABEL_SHARE) // 2}%">{_text(it)}</td>'
        for it in row.figures
    )
    return f"<tr>{label}{figures}</tr>"


def _text(value: object) -> str:
    return escape("" if value is None else str(value)) or "&nbsp;"
