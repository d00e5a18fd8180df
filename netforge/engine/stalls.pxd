cimport cython

from netforge.engine.reasoner cimport Reasoner

cdef int EASY, MEDIUM, HARD, SHORT_WHAT_IF, LONG_WHAT_IF, WIDE


@cython.final
cdef class Stalls:
    cdef Reasoner solver, scout
    cdef int level, level_below, level_reached, offer
    cdef bint is_scout_abreast
    cdef int[::1] places, open_places

    cpdef int reach_first(self) except -1
    cpdef bint reach_next(self) except -1
    cpdef bint reach_end(self) except -1
    cdef bint _what_if_round(self, int level) except -1
    cdef _try_places(self, int count, int rounds, bint failed_lately)
