from netforge.core.encoder cimport Encoder
from netforge.engine.maker cimport Maker
from netforge.kinds.bridges.graph cimport Graph
from netforge.kinds.bridges.generator.weave cimport Weave

cdef int MEDIUM, UNNUMBERED, CLIMB_WANDER, HIDING_TRIES


cdef class BridgesMaker(Maker):
    cdef readonly Graph graph
    cdef Weave weave

    cdef bint draft(self) except -1
    cdef bint finish(self) except -1
    cdef bint grow(self) except -1
    cdef bint hide_numbers(self) except -1
    cdef bint hide(self, int wanted) except -1
    cdef bint _is_mended_at(self, int node) except -1
    cdef void mend(self, int line, int passes) noexcept
    cdef void choose_centre(self) noexcept
    cdef bint change_near_centre(self) noexcept
    cdef void undo_change(self) noexcept
    cdef write_board(self, Encoder out)
    cdef write_solution(self, Encoder out)
