"""A measured figure beside its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    bound: float
    is_ceiling: bool = False

    @property
    def is_met(self) -> bool:
        return self.value <= self.bound if self.is_ceiling else self.value >= self.bound

    def __str__(self) -> str:
        target = f"{'≤' if self.is_ceiling else '≥'} {round(self.bound, 4):g}"
        return f"| {self.name} | {self.value:.3g} | {target}{'' if self.is_met else ' MISSED'} |"
