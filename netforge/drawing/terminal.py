"""A sheet of characters, for boards drawn in a terminal."""


class Characters:
    """The sheet grows to hold whatever is put on it, at any column and row."""

    def __init__(self) -> None:
        self._rows: dict[int, dict[int, str]] = {}

    def put(self, column: int, row: int, characters: str) -> None:
        self._rows.setdefault(row, {}).update(enumerate(characters, column))

    def frame(self, left: int, top: int, right: int, bottom: int, *, dashed: bool) -> None:
        across, down = "╌╎" if dashed else "─│"
        self.put(left, top, "╭" + across * (right - left - 1) + "╮")
        self.put(left, bottom, "╰" + across * (right - left - 1) + "╯")
        for row in range(top + 1, bottom):
            self.put(left, row, down)
            self.put(right, row, down)

    def __str__(self) -> str:
        left = min(min(row) for row in self._rows.values())
        rows = (self._rows.get(row, {}) for row in range(min(self._rows), max(self._rows) + 1))
        return "\n".join(
            "".join(row.get(column, " ") for column in range(left, max(row, default=left) + 1))
            for row in rows
        )
