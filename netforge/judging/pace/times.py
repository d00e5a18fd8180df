"""Reading players' times from a CSV, as a program or a spreadsheet saves one."""

from __future__ import annotations

import csv
import os
import re
import warnings
from collections.abc import Iterator
from unicodedata import normalize

from netforge.core.errors import InputError, InputWarning
from netforge.packs.lines import numbered_lines

Solve = tuple[str, float]  # a puzzle's id, and seconds

SEPARATORS = ",;\t|"
COLUMNS = ("id", "seconds")
CLOCK = re.compile(r"(?:(\d{1,3}):)?(\d{1,4}):([0-5]\d(?:[.,]\d+)?)")
PLAIN = re.compile(r"\d{1,9}(?:\.\d*)?(?:e[-+]?\d{1,2})?|\.\d+")
GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")  # This is a thousand or more, or has three decimals.
NO_TIME = {"", "-", "na", "nan", "n/a", "#n/a", "null", "none", "dnf"}


def read_times(path: str | os.PathLike[str]) -> Iterator[Solve]:
    """A row with no time is left out, with a warning. An unreadable time is an InputError."""
    try:
        with open(path, "rb") as stream:
            lines = (line.decode(errors="replace") for _, line in numbered_lines(stream))
            yield from _solves(lines)
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}") from None
    except (InputError, csv.Error) as error:
        raise InputError(f"{path}: {error}") from None


def _solves(lines: Iterator[str]) -> Iterator[Solve]:
    header_line, separator, (id_column, time_column), width = _header(lines)
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    decimal_mark = "," if separator == ";" else "."  # Spreadsheets pair them so.
    untimed = []
    for row in rows:
        cells = [normalize("NFKC", cell).strip().lower() for cell in row] + [""] * width
        line = header_line + rows.line_num
        puzzle, text = cells[id_column].lstrip("'"), cells[time_column]
        if (puzzle, text) in (COLUMNS, ("", "")) or puzzle.startswith("#"):
            continue
        if text in NO_TIME:
            untimed.append(line)
            continue
        if any(cells[width:]):
            raise InputError(f"line {line} has more cells than the header: is a comma unquoted?")
        yield puzzle, _seconds(text, line, decimal_mark)
    if untimed:
        told = f"rows left out as having no time: {len(untimed):,}, the first on line {untimed[0]}"
        warnings.warn(told, InputWarning, stacklevel=2)


def _header(lines: Iterator[str]) -> tuple[int, str, list[int], int]:
    """Find the header's line, its separator, where COLUMNS are, and its number of cells."""
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            names = [cell.strip().lower() for cell in cells]
            if all(column in names for column in COLUMNS):
                if twice := [column for column in COLUMNS if names.count(column) > 1]:
                    raise InputError(f"line {number} has two columns named `{twice[0]}`")
                return number, separator, [names.index(column) for column in COLUMNS], len(names)
    raise InputError("it needs a header row with the columns `id` and `seconds`")


def _seconds(text: str, line: int, decimal_mark: str) -> float:
    if clock := CLOCK.fullmatch(text):
        hours, minutes, seconds = clock.groups("0")
        return 3600 * int(hours) + 60 * int(minutes) + float(seconds.replace(",", "."))
    number = re.sub(r"\s*s(?:ec(?:onds?)?)?$|(?<=\d)[\s'’](?=\d{3}\b)", "", text)
    if GROUPED.fullmatch(number) and decimal_mark not in number:
        raise InputError(
            f"line {line}: {text} may or may not have decimals: "
            "save the times as whole seconds, with no mark for thousands"
        )
    if "," in number and "." in number:  # the first is for thousands
        number = number.replace(min(",.", key=number.index), "")
    number = number.replace(",", ".")
    if not PLAIN.fullmatch(number):
        raise InputError(f"line {line}: {text!r:.40} is not a time such as 83, 83.5 or 1:23")
    return float(number)
