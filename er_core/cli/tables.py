"""Frames on the terminal."""

from collections.abc import Mapping

import pandas as pd
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text


def printable(text: str) -> str:
    """The text with a space for each character that a terminal would act on."""
    return "".join(c if c.isprintable() else " " for c in text)


def print_table(frame: pd.DataFrame, formats: Mapping[str, str]) -> None:
    """`formats` has a format for each numeric column. Other values stay plain text."""

    def cell(name: str, value: object) -> Text:
        if name in formats:
            return Text("" if pd.isna(value) else format(value, formats[name]))
        return Text(printable(str(value)))

    columns = (
        Column(
            Text(printable(name)), justify="right" if name in formats else "left", overflow="fold"
        )
        for name in frame.columns
    )
    table = Table(*columns, box=box.SIMPLE_HEAD)
    for row in frame.to_dict("records"):
        table.add_row(*(cell(name, value) for name, value in row.items()))
    Console().print(table)
