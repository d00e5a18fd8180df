cimport cython

from netforge.core.splitmix cimport SplitMix
from netforge.kinds.bridges.graph cimport Graph

cdef int UNNUMBERED, DOUBLE_CHANCE, MORE_CHANCE, DROP_CHANCE, LOOP_REACH, THREAD_CHANCE


cdef class Weave:
    cdef Graph graph
    cdef SplitMix random
    cdef int[::1] queue, is_queued, is_barred
    cdef int changed_line, changed_from

    cdef void add_loops(self, int chance) noexcept
    cdef bint change_near(self, int line) noexcept
    cdef bint change(self, int line) noexcept
    cdef bint recount(self, int line, int count) noexcept
    cdef void undo_change(self) noexcept
    cdef int step_from(self, int line) noexcept
    cdef int line_at(self, int node) noexcept
    cdef bint is_free(self, int line) noexcept
    @cython.locals(count=int)
    cdef int new_count(self) noexcept
    cdef int other_count(self, int line) noexcept
    @cython.locals(is_wanted=bint)
    cdef int _changed_count(self, int line) noexcept
    cdef void set_count(self, int line, int count) noexcept
    @cython.locals(is_found=bint, is_new=int, length=int, done=int)
    cdef bint _is_on_loop(self, int line) noexcept
