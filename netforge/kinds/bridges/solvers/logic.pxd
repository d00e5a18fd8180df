cimport cython

from netforge.engine.groups cimport Groups
from netforge.kinds.bridges.solvers.easy cimport EasySolver
from netforge.kinds.bridges.solvers.lifelines cimport Lifelines

cdef int ISLAND, LIFELINE


cdef class Solver(EasySolver):
    cdef Groups groups
    cdef Lifelines lifelines
    cdef bint counts_are_solved, doubts_all, may_have_lifelines
    cdef int[::1] linked, room, low
    cdef Py_ssize_t linked_trail, judged_links

    cdef int network_round(self) except -1
    cdef int doubtful_options(self, int line) except -1
    cpdef update_links(self)
    cpdef int rounds_to_refute(self, int line, int count, int limit) except -1
    @cython.final
    cdef inline void _note_harmless(self, Py_ssize_t first) noexcept
    @cython.final
    cdef inline bint _is_open(self, int line) noexcept
    @cython.locals(kept=int)
    @cython.final
    cdef _take_new_links(self)
    @cython.locals(bridges=int)
    @cython.final
    cdef inline _link_sure_bridges(self)
    @cython.final
    cdef inline void _unlink(self, Py_ssize_t trail_count, int links) noexcept
    @cython.final
    cdef inline int _relink(self, int line) noexcept
    @cython.final
    cdef inline _apply_network_rules(self, bint counts)
    @cython.locals(is_recording=bint, is_even=bint)
    @cython.final
    cdef inline _apply_island(self, bint counts)
    @cython.locals(_=int)
    @cython.final
    cdef inline _judge_group(self, int group, bint counts)
    @cython.final
    cdef _judge_line(self, int line, bint counts)
    @cython.final
    cdef inline _apply_lifeline(self, bint counts)
    @cython.locals(reached=int)
    @cython.final
    cdef _search_for_lifelines(self)
