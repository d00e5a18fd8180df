"""Where a web's knots and lines lie, around a hub at 0, 0."""

import math

from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import Point, Run, between
from netforge.kinds.bridges.picture import Line

SPACING = 1.25  # the least distance between two knots
_CURVE_PARTS = 12


class Layout:
    def __init__(self, puzzle: Puzzle) -> None:
        self.rings: int = puzzle["rings"]
        self.spokes: int = puzzle["spokes"]
        self._half_angle = math.pi / self.spokes
        first = max(SPACING, SPACING / 2 / math.sin(self._half_angle))
        self.radii = [first + ring * SPACING for ring in range(self.rings)]
        self.frame_radius = self.radii[-1] + max(0.9, 0.7 / math.cos(self._half_angle))
        self.knots = [(0.0, 0.0), *(knot for radius in self.radii for knot in self.ring(radius))]
        self.anchors = self.ring(self.frame_radius)

    def at(self, spoke: float, radius: float) -> Point:
        angle = 2 * self._half_angle * spoke
        return radius * math.sin(angle), -radius * math.cos(angle)

    def ring(self, radius: float) -> list[Point]:
        return [self.at(spoke, radius) for spoke in range(self.spokes)]

    def frame_threads(self) -> list[Run]:
        return list(zip(self.knots[-self.spokes :], self.anchors, strict=True))

    def frame_sides(self) -> list[Run]:
        return list(zip(self.anchors, [*self.anchors[1:], self.anchors[0]], strict=True))

    def is_spoke(self, line: Line) -> bool:
        return line[0] == 0 or line[1] - line[0] == self.spokes

    def course(self, line: Line) -> Run:
        """Spokes are taut, and a ring's lines sag toward the hub."""
        start, end = self.knots[line[0]], self.knots[line[1]]
        if self.is_spoke(line):
            return [start, between(start, end), end]
        pull = between(between(start, end), self.knots[0], min(0.16, 0.3 * self._half_angle))
        shares = (part / _CURVE_PARTS for part in range(_CURVE_PARTS + 1))
        return [between(between(start, pull, t), between(pull, end, t), t) for t in shares]

    def middle(self, line: Line) -> Point:
        course = self.course(line)
        return course[len(course) // 2]
