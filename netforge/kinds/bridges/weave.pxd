cimport cython

from netforge.core.splitmix cimport SplitMix
from netforge.kinds.bridges.graph cimport Graph

cdef int UNNUMBERED, DOUBLE_CHANCE, DROP_CHANCE, LOOP_REACH, THREAD_CHANCE


@cython.final
cdef class Weave:
    cdef Graph graph
    cdef SplitMix random
    cdef int[::1] queue, is_queued
    cdef int changed_line, changed_from

    cdef void add_loops(self, int chance) noexcept
    cdef bint change_near(self, int line) noexcept
    cdef void undo_change(self) noexcept
    cdef int step_from(self, int line) noexcept
    cdef int line_at(self, int node) noexcept
    cdef int _new_count(self) noexcept
    cdef int _changed_count(self, int line) noexcept
    cdef void _set(self, int line, int count) noexcept
    @cython.locals(is_found=bint)
    cdef bint _is_on_loop(self, int line) noexcept
