cimport cython

from netforge.engine.groups cimport Groups
from netforge.core.splitmix cimport word_t
from netforge.kinds.bridges.solvers.easy cimport EasySolver
from netforge.kinds.bridges.solvers.lifelines cimport Lifelines

cdef int ISLAND, LIFELINE


cdef class Solver(EasySolver):
    cdef Groups groups
    cdef Lifelines lifelines
    cdef bint counts_are_solved, may_have_lifelines
    cdef int[::1] linked, low
    cdef Py_ssize_t linked_trail

    cdef int network_round(self) except -1
    @cython.locals(is_true=bint, failing=word_t)
    cdef word_t failing_options(self, int line, int rounds) except? 1
    @cython.locals(kept=int)
    cpdef update_links(self)
    cpdef int rounds_to_refute(self, int line, int count, int limit) except -1
    @cython.final
    cdef inline bint _is_open(self, int line) noexcept
    @cython.final
    cdef inline _link_sure_bridges(self)
    @cython.final
    cdef inline _apply_network_rules(self, bint counts)
    @cython.locals(reached=int)
    cdef _apply_lifeline(self, bint counts)
