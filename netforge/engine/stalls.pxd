cimport cython

from netforge.engine.reasoner cimport Reasoner

cdef int EASY, MEDIUM, HARD, SHORT_WHAT_IF, LONG_WHAT_IF, LATELY


@cython.final
cdef class Stalls:
    cdef Reasoner solver, scout
    cdef int level, level_below, round_number, offer
    cdef bint is_scout_abreast
    cdef int[::1] places, scouted, last_failed

    cpdef int reach_first(self) except -1
    cpdef bint reach_next(self) except -1
    cpdef bint reach_end(self) except -1
    cdef bint _what_if_round(self, int level) except -1
    @cython.locals(count=int, slot=int)
    cdef _try_places(self, int rounds, bint failed_lately)
