"""A score sheet, and how it is ruled on paper."""

from dataclasses import dataclass
from enum import Enum
from html import escape

PAPER, PENCIL, FAINT, RULE, MARGIN = "#fbf5e3", "#27303f", "#5f6570", "#c5d5e4", "#e3a5a0"
SHADE = "#efe6cb"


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


@dataclass(frozen=True)
class Sheet:
    title: str
    subtitle: str
    rows: tuple[Row, ...]
    target: int


STYLE = f"""
    td {{ color: {PENCIL}; padding: 3px 6px; border-bottom: 1px solid {RULE}; }}
    td.label {{ padding-left: 10px; }}
    td.plain-label {{ color: {FAINT}; }}
    td.lead {{ border-bottom: none; padding-bottom: 0; }}
    td.lead, td.heading, td.total {{ font-weight: bold; }}
    td.heading {{ background-color: {SHADE}; }}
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
    label = f'<td class="label {kind} {kind}-label" width="{LABEL_SHARE}%">{_text(row.label)}</td>'
    figures = "".join(
        f'<td class="{kind}" align="center" width="{(100 - LABEL_SHARE) // 2}%">{_text(it)}</td>'
        for it in row.figures
    )
    return f"<tr>{label}{figures}</tr>"


def _text(value: object) -> str:
    return escape("" if value is None else str(value)) or "&nbsp;"
